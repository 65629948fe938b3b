//! What `--html` shows besides the assessments.

use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;

use super::args::CheckArgs;
use super::build::BuildArgs;
use crate::assess::{Judgement, Selection};
use crate::class::Grade;
use crate::export::html::{Evidence, Provenance};
use crate::submission::MAX_PACKED_BYTES;
use crate::verify::beside_reference;

/// The check that is running, for either page.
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

pub fn gather<'a>(
    judgement: &'a Judgement,
    grade: &'a Grade,
    input: &'a Path,
    provenance: Provenance,
) -> Result<Evidence<'a>> {
    let Judgement { assessment, selection } = judgement;
    let beside_reference = match &selection.output {
        Some(output) if assessment.values.is_empty() => {
            beside_reference(output, assessment.owner, &assessment.settings)?
        }
        _ => Vec::new(),
    };
    Ok(Evidence {
        assessment,
        selection,
        grade,
        input,
        archive: archive(input, selection)?,
        beside_reference,
        provenance,
    })
}

/// The input's bytes, if the files came out of it.
fn archive(input: &Path, selection: &Selection) -> Result<Option<Vec<u8>>> {
    let is_small_file = input.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_PACKED_BYTES as u64);
    if !is_small_file || input == Path::new("-") {
        return Ok(None);
    }
    let bytes = std::fs::read(input)?;
    Ok(selection.files.iter().all(|file| file.bytes.as_ref() != Ok(&bytes)).then_some(bytes))
}
