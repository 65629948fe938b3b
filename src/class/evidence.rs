//! What one student's page shows besides the assessment. It is small enough to keep for a whole class.

use anyhow::Result;
use hmac_sha256::Hash;

use crate::assess::{Assessment, Judgement, ProgramStatus, Remark, Selection};
use crate::facts::Compared;
use crate::plan::Plan;
use crate::reading::Rng;
use crate::sorting::Sort;
use crate::submission::{File, is_report_page};
use crate::transcript::Transcript;
use crate::verify::{Replayer, values_of};

/// How many of a submission's files are listed. An archive may hold thousands.
const LISTED: usize = 12;

#[derive(Default)]
pub struct Evidence {
    /// The one that was judged comes first, and then the programs.
    pub files: Vec<ListedFile>,
    pub unlisted_files: usize,
    pub lines_are_of: LinesOf,
    /// They name no classmate.
    pub remarks: Vec<Remark>,
    /// Where the output follows another seed or none: its values beside what the student's own seed gives.
    pub beside_own_seed: Vec<Compared>,
}

pub struct ListedFile {
    pub path: String,
    pub is_judged_output: bool,
    /// Or why it was not read.
    pub digest: Result<Digest, String>,
}

pub struct Digest {
    pub bytes: usize,
    pub sha256: [u8; 32],
}

/// The text whose lines the values name.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum LinesOf {
    #[default]
    File,
    /// A document's text, or several files joined.
    TakenText,
    WhatWasPrinted,
}

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self { bytes: bytes.len(), sha256: Hash::hash(bytes) }
    }
}

impl Evidence {
    /// It may have to replay the student's own seed.
    pub fn gather(Judgement { assessment, selection }: &Judgement, replayer: &Replayer) -> Result<Self> {
        let is_verbatim = |file: &File| file.bytes.as_ref().ok() == selection.output.as_ref();
        let lines_are_of =
            if selection.output.is_none() || assessment.program_status() == Some(ProgramStatus::OnlySource) {
                LinesOf::WhatWasPrinted
            } else if selection.files.iter().any(is_verbatim) {
                LinesOf::File
            } else {
                LinesOf::TakenText
            };
        let is_judged = |file: &File| Some(&file.path) == selection.file.as_ref();
        let mut files: Vec<&File> = selection.files.iter().collect();
        files.extend(selection.source_files().iter().filter(|file| file.attempt != selection.attempt));
        files.retain(|file| !file.bytes.as_deref().is_ok_and(is_report_page));
        files.order_by_key(|file| (!is_judged(file), !file.is_program()));
        let listed = |file: &&File| ListedFile {
            path: file.path.clone(),
            is_judged_output: is_judged(file) && lines_are_of != LinesOf::WhatWasPrinted,
            digest: file.bytes.as_deref().map(Digest::of).map_err(ToString::to_string),
        };
        Ok(Self {
            files: files.iter().take(LISTED).map(listed).collect(),
            unlisted_files: files.len().saturating_sub(LISTED),
            lines_are_of,
            remarks: selection.remarks.iter().cloned().map(without_classmates).collect(),
            beside_own_seed: beside_own_seed(assessment, selection, replayer)?,
        })
    }
}

fn without_classmates(mut remark: Remark) -> Remark {
    if let Remark::OtherOutput { classmates, .. } = &mut remark {
        classmates.clear();
    }
    remark
}

/// The run is that of a program which works as this one does, or where that is not known, the C reference's.
fn beside_own_seed(assessment: &Assessment, selection: &Selection, replayer: &Replayer) -> Result<Vec<Compared>> {
    let settings = &assessment.settings;
    let mut values = match &selection.output {
        Some(output) if assessment.values.is_empty() => {
            values_of(&Transcript::parse(output)?, *settings.judged_sizes().end())
        }
        _ if assessment.is_held_to_another_seed() => assessment.values.clone(),
        _ => Vec::new(),
    };
    // Planted draws are no seed's.
    values.retain(|value| assessment.planted_from.is_none_or(|size| value.size < size));
    let Some(seed) = assessment.own_seed().filter(|_| !values.is_empty()) else { return Ok(values) };
    let plan = match &assessment.replay {
        Some(replay) => Plan { seed, ..replay.plan.clone() },
        None => {
            let mut plan = Plan { sizes: settings.judged_sizes(), trials: settings.trials, ..Plan::new(seed) };
            plan.reading.rng = Rng::Glibc;
            plan
        }
    };
    Ok(replayer.beside(&plan, &values)?)
}
