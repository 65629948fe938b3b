//! What `--html` shows besides the reports.

use std::path::Path;

use anyhow::Result;
use nqueens::internal::compare;
use nqueens::{Owner, Plan, Rng, Run, Settings, Transcript, Value, displayboard};

use super::args::CheckArgs;
use super::build::BuildArgs;
use crate::export::html::{Evidence, Origin};
use crate::submission::{Judgement, MAX_PACKED_BYTES};

/// The check that is running, for either page.
pub fn origin(check: &CheckArgs, build: &BuildArgs) -> Origin {
    Origin::here(check.assignment(), check.settings(), check.strict, build.wanted().is_some())
}

pub fn gather<'a>(judgement: &'a Judgement, owner: Owner, input: &'a Path, origin: Origin) -> Result<Evidence<'a>> {
    let unmatched = judgement.output.as_deref().filter(|_| judgement.report.values.is_empty());
    let beside_reference = match unmatched.and_then(|output| Transcript::parse(output).ok()) {
        Some(output) => beside_reference(&output, owner, &origin.settings)?,
        None => Vec::new(),
    };
    Ok(Evidence { judgement, owner, input, archive: archive(input, judgement)?, beside_reference, origin })
}

/// The input's bytes, if the files came out of it.
fn archive(input: &Path, judgement: &Judgement) -> Result<Option<Vec<u8>>> {
    let is_small_file = input.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_PACKED_BYTES as u64);
    if !is_small_file || input == Path::new("-") {
        return Ok(None);
    }
    let bytes = std::fs::read(input)?;
    Ok(judgement.files.iter().all(|file| file.bytes.as_ref() != Ok(&bytes)).then_some(bytes))
}

/// The output's values, against the reference's if there is a seed to run it with.
fn beside_reference(output: &Transcript, owner: Owner, settings: &Settings) -> Result<Vec<Value>> {
    let judged = settings.judged_sizes();
    let mut values = compare(output, output, *judged.end());
    values.iter_mut().for_each(|value| (value.expected, value.agrees) = (None, false));
    let largest = values.iter().map(|value| value.size).max().filter(|size| judged.contains(size));
    let (Some(&seed), Some(largest)) = (owner.seeds(settings.seed_rule).first(), largest) else { return Ok(values) };

    let mut plan = Plan::new(seed);
    (plan.sizes, plan.trials, plan.reading.rng) = (*judged.start()..=largest, settings.trials, Rng::Glibc);
    let (outcome, mut reference) = (Run::new(&plan, &settings.options)?.finish()?, Vec::new());
    outcome.sizes.iter().try_for_each(|size| displayboard(&size.board, &mut reference))?;
    outcome.write_table(&mut reference)?;
    Ok(compare(output, &Transcript::parse(&reference)?, largest))
}
