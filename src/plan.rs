//! What to run.

use std::ops::RangeInclusive;

use crate::reading::Reading;

/// One run of the assignment.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Plan {
    /// The value passed to `srandom`.
    pub seed: u32,
    /// The board sizes, within [`Plan::SIZES`]. The stream starts at the first.
    pub sizes: RangeInclusive<usize>,
    /// How often each size is solved, within [`Plan::TRIALS`].
    pub trials: usize,
    /// The program's choices.
    pub reading: Reading,
}

impl Plan {
    /// The sizes that can be run.
    pub const SIZES: RangeInclusive<usize> = 4..=24;
    /// The numbers of trials that can be run.
    pub const TRIALS: RangeInclusive<usize> = 1..=10_000;

    /// The assignment as set: sizes 4 to 20, ten trials, the reference reading.
    pub fn new(seed: u32) -> Self {
        Self { seed, sizes: 4..=20, trials: 10, reading: Reading::default() }
    }
}
