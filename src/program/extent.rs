//! How much of a program is run.

use std::collections::BTreeMap;

use super::draws::Draws;
use super::message::MAX_SIZE;
use super::probe::Probed;

/// How much of a program's work is wanted.
#[derive(Clone)]
pub struct Extent {
    /// Past this size, a solution stands in for each search, so that the program goes straight on to print its table.
    /// One that is not wrapped can only be stopped, or have its draws planted.
    pub largest: usize,
    /// The largest size to run for real, if it cannot be skipped.
    pub largest_real: usize,
    pub may_skip: bool,
    pub draws: Draws,
    /// The sizes that need no probing, as an earlier run has done it.
    pub probed: BTreeMap<usize, Probed>,
}

impl Extent {
    pub fn new(largest: usize, may_skip: bool, draws: Draws) -> Self {
        Self { largest, largest_real: largest, may_skip, draws, probed: BTreeMap::new() }
    }

    pub fn whole(may_skip: bool) -> Self {
        Self::new(MAX_SIZE, may_skip, Draws::Unlimited)
    }
}
