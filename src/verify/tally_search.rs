//! Which slips a program's statistics have: those under which most of its values agree. A slip must hold at every
//! size, so none can excuse one changed value.

use super::align::{Aligner, is_running};
use super::shown::named_field;
use super::slips::{SlipSite, Tally, is_usual_constant};
use crate::facts::{Field, Slip};
use crate::sorting::Sort;
use crate::transcript::{Label, Slot};

/// What a right value scores in the statistic's own slot. Elsewhere it scores 1, so that it cannot hide a slip in the
/// own slot: where all counts are one number a min is the mean too, and a count that runs on ends at the max.
const IN_OWN_SLOT: usize = 2;

struct Scored {
    tally: Tally,
    score: usize,
}

/// The slips in counting change every statistic. Given those, the slips in the min and max and the slips in the mean
/// are independent, so each group is searched on its own.
pub fn best_tally(aligner: &Aligner) -> Tally {
    let mut best = Scored { tally: Tally::PLAIN, score: 0 };
    if aligner.shown.slots.is_empty() || aligner.counts.is_empty() {
        return best.tally;
    }
    let mut plain_extremes = None;
    for counting in Tally::PLAIN.variations(|formula| SlipSite::COUNTS.contains(&formula.site)) {
        if !has_solves_for(aligner, &counting) {
            continue;
        }
        let extremes = best_of(aligner, with_slips_in_extremes(aligner, &counting), &[Field::Min, Field::Max]);
        // A slip in the counts shows in all three. One that mends the mean and spoils the others is the mean's own.
        if extremes.score < *plain_extremes.get_or_insert(extremes.score) {
            continue;
        }
        let mean = best_of(aligner, with_slips_in_mean(aligner, &extremes.tally), &[Field::Mean]);

        let score = extremes.score + mean.score;
        let is_plainer = mean.tally.slip_count() < best.tally.slip_count();
        if score > best.score || score == best.score && is_plainer {
            best = Scored { tally: mean.tally, score };
        }
        // Every later way of counting has a slip, so none can be plainer than this.
        if best.score == full_score(aligner, &Field::STATISTICS) && best.tally.slip_count() <= 1 {
            break;
        }
    }
    best.tally
}

/// Whether the record has a solve to spare, if this way of counting leaves one out.
fn has_solves_for(aligner: &Aligner, counting: &Tally) -> bool {
    let solves = aligner.counts.values().next().map_or(0, Vec::len);
    let may_skip_first = solves >= aligner.trials.max(2);
    let may_skip_last = solves == aligner.trials + 1;
    (may_skip_first || !counting.skips_first) && (may_skip_last || !counting.skips_last)
}

/// Every way to slip in the min and max. A min may start at any usual constant that the output shows.
fn with_slips_in_extremes(aligner: &Aligner, counting: &Tally) -> Vec<Tally> {
    let slots = aligner.shown.slots.iter().filter(|slot| slot.label() != Label::Other);
    let numbers = slots.flat_map(|slot| slot.values()).map(|(_, number)| number.value);
    let mut constants: Vec<f64> = numbers.filter(|&number| is_usual_constant(number)).collect();
    constants.order_by(f64::total_cmp);
    constants.dedup();

    let mut tallies = Vec::new();
    for tally in counting.variations(|formula| SlipSite::EXTREMES.contains(&formula.site)) {
        if tally.min_from_constant {
            tallies.extend(constants.iter().map(|&constant| tally.clone().starting_min_at(constant)));
        } else {
            tallies.push(tally);
        }
    }
    tallies
}

/// One solve, a min of 0 and a tenth for the mean are what a reused board gives, and that is the likelier cause.
fn with_slips_in_mean(aligner: &Aligner, extremes: &Tally) -> Vec<Tally> {
    let is_like_reused_board = extremes.constant == 0.0 && aligner.counts.values().all(|counts| counts.len() == 1);
    extremes.variations(|formula| {
        SlipSite::MEAN.contains(&formula.site) && !(is_like_reused_board && formula.slip == Slip::DivisorOfTen)
    })
}

/// The first of the tallies that scores most in these fields.
fn best_of(aligner: &Aligner, tallies: Vec<Tally>, fields: &[Field]) -> Scored {
    let mut best: Option<Scored> = None;
    for tally in tallies {
        let score = score(aligner, &tally, fields);
        if best.as_ref().is_none_or(|best| score > best.score) {
            best = Some(Scored { tally, score });
        }
        if score == full_score(aligner, fields) {
            break;
        }
    }
    best.expect("the tally with no more slips is always tried")
}

/// Each field scores by its best slot.
fn score(aligner: &Aligner, tally: &Tally, fields: &[Field]) -> usize {
    let series = tally.series(aligner.counts);
    let mut total = 0;
    for &field in fields {
        let of_slot = |&slot: &Slot| Some(weight(slot, field) * aligner.holds(slot, field, &series)?);
        total += aligner.shown.slots.iter().filter_map(of_slot).max().unwrap_or(0);
    }
    total
}

fn full_score(aligner: &Aligner, fields: &[Field]) -> usize {
    IN_OWN_SLOT * fields.len() * aligner.counts.len()
}

fn weight(slot: Slot, field: Field) -> usize {
    let is_own = named_field(slot).is_none_or(|named| named == field) && !is_running(slot);
    if is_own { IN_OWN_SLOT } else { 1 }
}
