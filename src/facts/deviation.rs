//! The ways in which a program differs from the reference, as far as its numbers show.

use crate::plan::Plan;
use crate::reading::{Check, Extra, Order, Reset, Rng, Seeding, Start};
use crate::shuffle::{Pick, Shuffle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deviation {
    Shuffle(Shuffle),
    Pick(Pick),
    ReversedStart,
    ResetsEachShuffle,
    ResetsEachTrial,
    NeverResets,
    TrialsOutermost,
    ChecksFirst,
    SeedsEachSize,
    SeedsEachTrial,
    ExtraSolveBefore,
    ExtraSolveAfter,
    /// It solves each size this often, and counts every solve.
    Solves(usize),
    /// It counts this many trials, besides an extra solve.
    CountedTrials(usize),
    Generator(Rng),
}

/// Those of a plan, for an assignment that asks for so many trials.
pub fn deviations(plan: &Plan, trials_asked: usize) -> Vec<Deviation> {
    let Plan { reading, trials, .. } = *plan;
    let by_size = reading.order == Order::Size;
    let has_extra = reading.extra != Extra::None;
    // Both scale a draw, and differ only in a few draws of a billion.
    let pick = if reading.pick == Pick::Divided { Pick::Scaled } else { reading.pick };
    let all = [
        (reading.shuffle != Shuffle::Down, Deviation::Shuffle(reading.shuffle)),
        (pick != Pick::Remainder, Deviation::Pick(pick)),
        (reading.start == Start::Reversed, Deviation::ReversedStart),
        (reading.reset == Reset::Shuffle, Deviation::ResetsEachShuffle),
        (reading.reset == Reset::Trial && by_size, Deviation::ResetsEachTrial),
        (reading.reset == Reset::Never && by_size, Deviation::NeverResets),
        (!by_size, Deviation::TrialsOutermost),
        (reading.check == Check::First, Deviation::ChecksFirst),
        (reading.seeding == Seeding::Size, Deviation::SeedsEachSize),
        (reading.seeding == Seeding::Trial, Deviation::SeedsEachTrial),
        (reading.extra == Extra::Before, Deviation::ExtraSolveBefore),
        (reading.extra == Extra::After, Deviation::ExtraSolveAfter),
        (trials != trials_asked && !has_extra, Deviation::Solves(trials)),
        (trials != trials_asked && has_extra, Deviation::CountedTrials(trials)),
        (!matches!(reading.rng, Rng::Host | Rng::Glibc), Deviation::Generator(reading.rng)),
    ];
    all.into_iter().filter_map(|(applies, deviation)| applies.then_some(deviation)).collect()
}
