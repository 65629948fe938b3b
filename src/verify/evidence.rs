//! How unlikely an agreement is by chance, in bits. `docs/development.md` has the reckoning.

use super::shown::Shown;
use crate::board::{expected_count, solutions};
use crate::facts::Field;
use crate::reading::Reading;

/// A match may be due to chance in one file of this many.
const ODDS: f64 = 1e6;

/// What each slip that an explanation needs is charged.
pub const BITS_FOR_A_SLIP: f64 = 5.0;
/// What a min's constant is charged besides: there are under 128 usual ones.
pub const BITS_FOR_A_CONSTANT: f64 = 7.0;
/// What a slot without the statistic's label is charged, besides the choice among the slots.
pub const BITS_FOR_NO_LABEL: f64 = 4.0;

/// 1/rank sums to less than this over all guesses, and the weights of all slips and slots to less than that.
const SUM_OVER_GUESSES: f64 = 16.0;
const SUM_OVER_SLIPS: f64 = 4.0;
/// The boards alone or everything, each plainly or with a free pick of the values that agree.
const WAYS_TO_SCORE: f64 = 4.0;

/// The bits that an exact copy of the reference's bytes needs. It has half of the odds to itself.
pub fn needed_for_identical() -> f64 {
    (2.0 * ODDS).log2()
}

/// The bits that the guess with this rank, from 1, needs.
pub fn needed(rank: usize) -> f64 {
    needed_for_identical() + (SUM_OVER_GUESSES * SUM_OVER_SLIPS * WAYS_TO_SCORE * rank as f64).log2()
}

/// The chance that some guess would fit as well as the one with this rank does.
pub fn chance(bits: f64, rank: usize) -> f64 {
    (needed(rank) - bits).exp2() / ODDS
}

/// What it is worth that a statistic agrees, if its last printed digit is worth `unit` and `distinct` of the trials
/// have counts of their own.
pub fn bits(field: Field, size: usize, (trials, distinct): (usize, usize), unit: f64) -> f64 {
    let (boards, trials) = (expected_count(size), trials as f64);
    let chance = match field {
        Field::Board => 1.0 / solutions(size),
        Field::Min => unit.max(1.0) * trials / boards,
        Field::Max => unit.max(1.0) / boards,
        Field::Mean if distinct < Field::STATISTICS.len() => (unit * trials).max(1.0) / boards,
        Field::Mean => unit.max(1.0 / trials) * trials.sqrt() / boards,
    };
    -chance.min(1.0).log2()
}

/// What it is worth that a board agrees. An unfair shuffle that always starts afresh favours some solutions.
pub fn board_bits(size: usize, reading: Reading) -> f64 {
    let bias = if reading.is_fresh() && !reading.shuffle.is_fair() { BIAS } else { 0.0 };
    (solutions(size).log2() - bias).max(0.0)
}

/// Those that can get through sizes 4 to 6 favour them up to fivefold, at the sizes to 8 that can be enumerated.
const BIAS: f64 = 2.5;

/// The bits that the file would give if everything in it agreed.
pub fn available(shown: &Shown, trials: usize) -> f64 {
    let of_size = |&size: &usize| {
        let units =
            Field::STATISTICS.iter().filter_map(|&field| Some((field, shown.numbers(field, size).first()?.unit)));
        units.take(trials).map(|(field, unit)| bits(field, size, (trials, trials), unit)).sum::<f64>()
    };
    shown.counted.iter().map(of_size).chain(shown.boards.keys().map(|&size| solutions(size).log2())).sum()
}

/// The most that comparisons, in order, ever add up to. Each is what it is worth, or `None` if it differs.
pub fn weigh(comparisons: impl Iterator<Item = Option<f64>>) -> f64 {
    let (mut earned, mut flawless, mut most) = (0.0, true, 0.0_f64);
    for (index, bits) in comparisons.enumerate() {
        flawless &= bits.is_some();
        earned += bits.unwrap_or(0.0);
        // Being free to pick the values that agree is a choice of one in two for each.
        most = most.max(if flawless { earned } else { earned - (index + 1) as f64 });
    }
    most
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::Plan;
    use crate::settings::Settings;
    use crate::verify::guesses::Guesses;
    use crate::verify::slips::FORMULAS;

    #[test]
    fn every_guess_and_slip_is_paid_for() {
        // The most that a file can bring: two first sizes, two last ones, and four seeds of its own in each of four runs.
        let guesses = Guesses { starts: vec![4, 6], ends: vec![12, 20], trials: 10 };
        let own = 4 * 4 * (guesses.common().len() + guesses.rare(true).len());
        let settings = Settings { class_seeds: (10_000..30_000).collect(), ..Settings::default() };
        let seeds = |plan: &Plan| Guesses::all_seeds(plan.reading.rng, &settings).count();
        let others = guesses.for_all_seeds().iter().map(seeds).sum::<usize>();
        assert!(((own + others) as f64).ln() + 0.58 < SUM_OVER_GUESSES, "{own} + {others} guesses");

        // Vectors and grids have five other showings each. Grids have two turns, and all boards can be mirrored.
        let ways = FORMULAS.chunk_by(|a, b| a.site == b.site).map(<[_]>::len).chain([5, 5, 2, 1]);
        let slips: f64 = ways.map(|ways| 1.0 + ways as f64 / BITS_FOR_A_SLIP.exp2()).product();
        assert!(slips * (1.0 + 1.0 / BITS_FOR_NO_LABEL.exp2()).powi(3) < SUM_OVER_SLIPS, "{slips}");
    }
}
