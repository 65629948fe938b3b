//! What a program's searches found, whether it was replayed or watched.

use std::collections::BTreeMap;

use crate::board::Board;

/// One search that ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solve {
    /// The number of rows.
    pub size: usize,
    /// The shuffles that it took.
    pub count: u64,
    /// The board that it ended on.
    pub board: Board,
}

/// Every solve of a run so far, whether the program counts it or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(BTreeMap<usize, Vec<Solve>>);

impl Record {
    /// Adds the next solve.
    pub fn push(&mut self, solve: Solve) {
        self.0.entry(solve.size).or_default().push(solve);
    }

    /// The solves of one size, in order.
    pub fn of(&self, size: usize) -> &[Solve] {
        self.0.get(&size).map_or(&[], Vec::as_slice)
    }

    /// Each size that has a solve, smallest first, with its solves.
    pub fn sizes(&self) -> impl Iterator<Item = (usize, &[Solve])> {
        self.0.iter().map(|(&size, solves)| (size, solves.as_slice()))
    }
}
