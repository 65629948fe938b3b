//! How much of a program is run.

use super::draws::Draws;
use super::message::MAX_SIZE;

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
}

impl Extent {
    pub fn new(largest: usize, may_skip: bool, draws: Draws) -> Self {
        Self { largest, largest_real: largest, may_skip, draws }
    }

    pub fn whole(may_skip: bool) -> Self {
        Self::new(MAX_SIZE, may_skip, Draws::Unlimited)
    }
}
