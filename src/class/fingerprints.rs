//! What a student handed in, small enough to keep for the whole class.

use crate::assess::Selection;
use crate::submission::fingerprint;

#[derive(Default)]
pub struct Fingerprints {
    pub output: Option<u64>,
    pub programs: Vec<u64>,
}

impl Fingerprints {
    pub fn of(selection: &Selection) -> Self {
        let programs = selection.files.iter().filter(|file| file.is_program());
        let written = programs.filter_map(|file| file.bytes.as_deref().ok()).filter(|it| !it.trim_ascii().is_empty());
        let mut programs: Vec<u64> = written.map(fingerprint).collect();
        programs.sort_unstable();
        programs.dedup();
        Self { output: selection.output.as_deref().map(fingerprint), programs }
    }
}
