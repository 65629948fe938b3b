//! A fit, summed up as plain facts.

use super::boards::Solves;
use super::doubts::doubt;
use super::drawings::drawings;
use super::fit::Fit;
use super::printed::agrees;
use super::shown::{Shown, named_field};
use super::spread::spread;
use crate::facts::{Comparison, Field, NotCompared};
use crate::settings::Settings;

/// `why_not_compared` is the cause if a value was not.
pub fn comparison(
    shown: &Shown,
    fit: &Fit,
    solves: Solves,
    settings: &Settings,
    why_not_compared: NotCompared,
) -> Comparison {
    let tally = &fit.alignment.tally;
    Comparison {
        values: fit.values().cloned().collect(),
        spread: spread(fit),
        doubt: doubt(shown, fit, settings, why_not_compared),
        slips: tally.slips().collect(),
        min_start: tally.constant,
        trials_counted: trials_counted(fit),
        orientation: fit.styles.orientation(),
        // A solve that is made after the trials, only to be shown, is the last by design.
        shows_last_solution: fit.styles.shows_last() && !tally.skips_last,
        drawings: drawings(shown, solves, fit.styles.is_mirrored()),
        swapped_labels: swapped_labels(fit),
        ambiguous_mean: ambiguous_mean(fit),
    }
}

fn trials_counted(fit: &Fit) -> Option<usize> {
    let statistics = fit.values().filter(|value| !value.is_board());
    let counts = statistics.filter_map(|value| fit.counts.get(&value.size));
    counts.map(|counts| fit.alignment.tally.trials(counts).len()).min()
}

fn swapped_labels(fit: &Fit) -> Option<(Field, Field)> {
    let labelled = fit.alignment.claimed.iter().filter(|claim| !claim.slot.is_presumed());
    let pairs: Vec<(Field, Field)> =
        labelled.filter_map(|claim| Some((claim.field, named_field(claim.slot)?))).collect();
    pairs.iter().copied().find(|&(holds, called)| holds != called && pairs.contains(&(called, holds)))
}

/// `printf` rounds 98.5 to even, which gives 98, and so does integer division.
fn ambiguous_mean(fit: &Fit) -> Option<(f64, Box<str>)> {
    let means =
        || fit.numbers(Field::Mean).filter_map(|(row, shown)| Some((fit.expected(Field::Mean, row.size)?, shown)));
    let (mean, shown) = means().find(|(mean, shown)| mean - shown.value == 0.5 && shown.unit == 1.0)?;
    let may_be_integer_division = means().all(|(mean, shown)| agrees(shown, mean.trunc(), fit.ties));
    may_be_integer_division.then(|| (mean, shown.text.clone()))
}
