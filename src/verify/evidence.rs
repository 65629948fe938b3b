//! How unlikely an agreement is by chance, in bits. `docs/verdicts.md` has the reckoning.

use super::observed::{Observed, STATISTICS};
use super::report::{Difference, Field};
use crate::board::{expected_count, solutions};
use crate::reading::{Reading, Reset};

/// A match may be due to chance in one file of this many.
const ODDS: f64 = 1e6;

/// What each slip that an explanation needs is charged.
const BITS_FOR_A_SLIP: f64 = 4.0;

/// The bits that an exact copy of the reference's bytes needs. It has half of the odds to itself.
pub fn needed_for_identical() -> f64 {
    (2.0 * ODDS).log2()
}

/// The bits that the guess with this rank, from 1, needs.
pub fn needed(rank: usize) -> f64 {
    // 1/rank sums to less than 16 over all guesses, and the slips' weights to less than 4. A run of agreement is
    // scored in 2 ways.
    needed_for_identical() + (16.0 * 4.0 * 2.0 * rank as f64).log2()
}

/// What it is worth that a value agrees, if its last printed digit is worth `unit`.
pub fn bits(field: Field, size: usize, trials: usize, unit: f64) -> f64 {
    let (boards, trials) = (expected_count(size), trials as f64);
    let chance = match field {
        Field::Board => 1.0 / solutions(size),
        Field::Min => unit.max(1.0) * trials / boards,
        Field::Max => unit.max(1.0) / boards,
        Field::Mean => unit.max(1.0 / trials) * trials.sqrt() / boards,
    };
    -chance.min(1.0).log2()
}

/// What it is worth that a board agrees. An unfair shuffle that always starts afresh favours some solutions: up to
/// fivefold, at the sizes to 8 that can be enumerated.
pub fn board_bits(size: usize, reading: Reading) -> f64 {
    let is_fair = reading.shuffle.is_fair();
    let bias = if reading.reset == Reset::Shuffle && !is_fair { 2.5 } else { 0.0 };
    (bits(Field::Board, size, 1, 1.0) - bias).max(0.0)
}

/// The bits that the file would give if everything in it agreed.
pub fn available(observed: &Observed, trials: usize) -> f64 {
    let of_size = observed.sizes.iter().map(|(&size, values)| {
        let units = STATISTICS.iter().filter_map(|&field| Some((field, values.numbers(field).next()?.unit)));
        let board = values.has_board().then_some((Field::Board, 1.0));
        units.take(trials).chain(board).map(|(field, unit)| bits(field, size, trials, unit)).sum::<f64>()
    });
    of_size.sum()
}

/// One field of one size, compared.
#[derive(Clone, Debug)]
pub struct Check {
    pub size: usize,
    pub field: Field,
    /// What it is worth if it agrees.
    pub bits: f64,
    pub difference: Option<Difference>,
}

/// The most evidence that the checks, in order, ever add up to.
pub fn weigh(checks: &[Check], slips: usize) -> f64 {
    let (mut earned, mut flawless, mut most) = (0.0, true, 0.0_f64);
    for (index, check) in checks.iter().enumerate() {
        flawless &= check.difference.is_none();
        earned += if check.difference.is_none() { check.bits } else { 0.0 };
        // Being free to pick the values that agree is a choice of one in two for each.
        most = most.max(if flawless { earned } else { earned - (index + 1) as f64 });
    }
    most - BITS_FOR_A_SLIP * slips as f64
}
