//! An output that no run explains, beside the C reference's. It is only shown, and no verdict rests on it.

use anyhow::Result;

use super::compare::{compare, values_of};
use crate::engine::{Run, displayboard};
use crate::facts::Compared;
use crate::plan::Plan;
use crate::reading::Rng;
use crate::settings::{Owner, Settings};
use crate::transcript::Transcript;

/// The output's values, against the reference's if there is a seed to run it with.
pub fn beside_reference(output: &[u8], owner: Owner, settings: &Settings) -> Result<Vec<Compared>> {
    let (output, judged) = (Transcript::parse(output)?, settings.judged_sizes());
    let values = values_of(&output, *judged.end());
    let largest = values.iter().map(|value| value.size).max().filter(|size| judged.contains(size));
    let (Some(&seed), Some(largest)) = (owner.seeds(settings.seed_rule).first(), largest) else { return Ok(values) };

    let mut plan = Plan { sizes: *judged.start()..=largest, trials: settings.trials, ..Plan::new(seed) };
    plan.reading.rng = Rng::Glibc;
    let (outcome, mut reference) = (Run::new(&plan, &settings.options)?.finish()?, Vec::new());
    for size in &outcome.sizes {
        displayboard(&size.board, &mut reference)?;
    }
    outcome.write_table(&mut reference)?;
    Ok(compare(&output, &Transcript::parse(&reference)?, largest))
}
