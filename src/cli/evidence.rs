//! What the pages say of the command that made them.

use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;

use super::args::CheckArgs;
use super::build::BuildArgs;
use crate::assess::Selection;
use crate::class::{Digest, Student};
use crate::export::html::Provenance;
use crate::submission::MAX_PACKED_BYTES;

/// The check that is running.
pub fn provenance(check: &CheckArgs, build: &BuildArgs) -> Provenance {
    Provenance {
        settings: check.settings(),
        strict: check.strict,
        files: check.assignment().paths.clone(),
        builds: build.wanted().is_some(),
        arguments: arguments_without_html(),
        time: SystemTime::now(),
    }
}

/// The check of one student of a class, as `verify` would repeat it. The class's own command takes everyone's files.
pub fn provenance_of(student: &Student, check: &CheckArgs, build: &BuildArgs) -> Provenance {
    let mut arguments = vec!["verify".to_owned(), "FOLDER".to_owned()];
    arguments.extend(student.id.iter().map(|id| format!("--id={id}")));
    arguments.extend(check.flags().into_iter().chain(build.flags()));
    Provenance { arguments, ..provenance(check, build) }
}

fn arguments_without_html() -> Vec<String> {
    let mut given = std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned());
    let mut arguments = Vec::new();
    while let Some(argument) = given.next() {
        if argument == "--html" {
            given.next();
        } else if !argument.starts_with("--html=") {
            arguments.push(argument);
        }
    }
    arguments
}

/// The input's digest, if the files came out of it.
pub fn archive(input: &Path, selection: &Selection) -> Result<Option<Digest>> {
    let is_small_file = input.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_PACKED_BYTES as u64);
    if !is_small_file || input == Path::new("-") {
        return Ok(None);
    }
    let bytes = std::fs::read(input)?;
    Ok(selection.files.iter().all(|file| file.bytes.as_ref() != Ok(&bytes)).then(|| Digest::of(&bytes)))
}
