//! What a student handed in, small enough to keep for the whole class.

use hmac_sha256::Hash;

use crate::sorting::Sort;
use crate::submission::{File, fingerprint, is_report_page};

#[derive(Default)]
pub struct Fingerprints {
    pub output: Option<u64>,
    pub programs: Vec<u64>,
}

impl Fingerprints {
    pub fn of(files: &[File], output: Option<&[u8]>) -> Self {
        let programs = files.iter().filter(|file| file.is_program());
        let written = programs.filter_map(|file| file.bytes.as_deref().ok()).filter(|it| !it.trim_ascii().is_empty());
        let mut programs: Vec<u64> = written.map(fingerprint).collect();
        programs.order_by(Ord::cmp);
        programs.dedup();
        Self { output: output.map(fingerprint), programs }
    }
}

/// Eight digits that tell one submission from another, whatever its files are called and however they are packed.
///
/// Assignment files hold it, so no release may work it out otherwise.
pub fn submission_id(files: &[File]) -> String {
    let contents = files.iter().map(|file| file.bytes.as_deref().unwrap_or_default());
    let mut digests: Vec<[u8; 32]> = contents.filter(|bytes| !is_report_page(bytes)).map(Hash::hash).collect();
    digests.order_by(Ord::cmp);
    Hash::hash(digests.as_flattened())[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}
