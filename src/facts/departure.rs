//! For `diff --build`: the first place where a program leaves the reference.

use super::value::{Compared, Field, Printed};
use crate::shuffle::Swap;

#[derive(Clone, Debug)]
pub enum Departure {
    /// `found` is `None` if it draws before it has seeded.
    Seed {
        found: Option<u32>,
        expected: u32,
    },
    Search {
        size: usize,
        trial: usize,
        how: SearchDeparture,
    },
    Value(Compared),
    Lacks(usize, Field),
}

#[derive(Clone, Debug)]
pub enum SearchDeparture {
    OtherSize(usize),
    SeedsAgain,
    DrawsBeforeSearch,
    DrawsBetweenShuffles,
    DrawCount {
        found: i64,
        expected: usize,
    },
    /// Its second shuffle starts anew, where the reference's goes on from this board.
    ResetsBetweenShuffles(Printed),
    OtherStart {
        found: Printed,
        expected: Printed,
    },
    /// `first_swap` is the number of the first that differs, then the program's and the reference's.
    OtherShuffle {
        start: Printed,
        draws: Vec<u32>,
        found: Printed,
        expected: Printed,
        first_swap: Option<(usize, Swap, Swap)>,
    },
    OtherEnd {
        board: Printed,
        found: u64,
        expected: u64,
        is_check_wrong: bool,
    },
}
