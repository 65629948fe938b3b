//! How much of a program is run.

use super::message::MAX_SIZE;

/// How much of a program's work is wanted. Past that, a solution stands in for each search, so that the program goes
/// straight on to print its table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub largest: usize,
    /// The largest size to run for real, if it cannot be skipped.
    pub largest_real: usize,
    pub may_skip: bool,
}

impl Extent {
    pub fn new(largest: usize, may_skip: bool) -> Self {
        Self { largest, largest_real: largest, may_skip }
    }

    pub fn whole(may_skip: bool) -> Self {
        Self::new(MAX_SIZE, may_skip)
    }
}
