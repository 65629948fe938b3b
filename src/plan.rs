//! What to run.

use std::ops::RangeInclusive;

use crate::board::{MAX_SIZE, expected_count};
use crate::error::Error;
use crate::reading::{Extra, Reading};

/// One run of the assignment.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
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
    pub const SIZES: RangeInclusive<usize> = 4..=MAX_SIZE;
    /// The numbers of trials that can be run.
    pub const TRIALS: RangeInclusive<usize> = 1..=10_000;

    /// The assignment as set: sizes 4 to 20, ten trials, the reference reading.
    pub fn new(seed: u32) -> Self {
        Self { seed, sizes: 4..=20, trials: 10, reading: Reading::default() }
    }

    /// The mean number of boards that a fair shuffle needs for one solution: n! over the number of solutions.
    /// `None` outside [`Plan::SIZES`].
    ///
    /// ```
    /// assert_eq!(nqueens::Plan::expected_count(4), Some(12.0));
    /// ```
    pub fn expected_count(size: usize) -> Option<f64> {
        Self::SIZES.contains(&size).then(|| expected_count(size))
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        if self.sizes.is_empty() || !Self::SIZES.contains(self.sizes.start()) || !Self::SIZES.contains(self.sizes.end())
        {
            return Err(Error::Sizes);
        }
        Self::TRIALS.contains(&self.trials).then_some(()).ok_or(Error::Trials)
    }

    /// How often each size is solved, any extra solve included.
    pub(crate) fn rounds(&self) -> usize {
        self.trials + usize::from(self.reading.extra != Extra::None)
    }

    /// Whether it can ever reach a solution of this size. One of size 4 has the parity that size 5 needs.
    pub(crate) fn can_solve(&self, size: usize) -> bool {
        let is_carried = self.reading.carries_sizes() && size > *self.sizes.start();
        is_carried || self.reading.shuffle.can_solve(size, self.reading.is_fresh())
    }
}
