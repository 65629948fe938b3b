//! A rehearsal: a run in which every search goes as if the shuffle and the check were right.
//!
//! Both functions still run, for their side effects. Then the run-time library overwrites the board that the shuffle
//! left, and the answer that the check gave. So each search ends after a known count, on a known solution, and the rest
//! of the program can be judged whatever is wrong with those two.

use super::probe::boards;
use crate::board::IDENTITY;
use crate::dice::Dice;
use crate::plan::Plan;
use crate::record::Solve;

/// The least count that tells. A smaller one could be read as a size or a column.
const LEAST_COUNT: usize = 25;
const COUNT_SPREAD: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rehearsal {
    /// Whether the program takes the check's 0 for a solution. `None` leaves that to the probes.
    pub zero_is_yes: Option<bool>,
    /// The function that does not run at all, as it would not return.
    pub replaced: Option<Step>,
    /// Whether the searches end on the mirror images of their usual solutions.
    pub is_mirrored: bool,
}

/// One of the two functions, as runtime/hooks.h numbers them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Shuffle = 2,
    Check = 3,
}

/// The search of a size that comes after so many others. Its first solution is like no later one.
pub fn search(size: usize, earlier: usize) -> Solve {
    let trials = Plan::new(0).trials;
    let count =
        telling_counts(size, trials, &mut Dice::new((size + 100 * (earlier / trials)) as u64))[earlier % trials];
    let board = match boards::solutions(size) {
        [] => IDENTITY,
        [first, others @ ..] if earlier > 0 => {
            others.iter().filter(|other| *other != first).cycle().nth(earlier - 1).copied().unwrap_or(*first)
        }
        [first, ..] => *first,
    };
    Solve { size, count: count as u64, board }
}

/// Counts for a size's searches that tell one slip in the statistics from another.
pub fn telling_counts(size: usize, searches: usize, dice: &mut Dice) -> Vec<usize> {
    // From size to size the counts go down as well as up, which shows a min or a max that is carried over.
    let least = LEAST_COUNT + dice.below(COUNT_SPREAD);
    let mut counts: Vec<usize> = (0..searches).map(|_| least + 1 + dice.below(COUNT_SPREAD)).collect();
    // The first search and the last are the min and the max by turns, and so seldom that a program's line for one of
    // them is not taken for that statistic.
    let (min_at, max_at) = match size % 3 {
        1 => (0, searches - 1),
        2 => (searches - 1, 0),
        _ => (searches / 3, 2 * searches / 3),
    };
    counts[min_at] = least;
    counts[max_at] = least + COUNT_SPREAD + 1 + dice.below(COUNT_SPREAD / 4);
    // A mean that is a whole number would hide an integer division.
    if counts.iter().sum::<usize>().is_multiple_of(searches) {
        counts[max_at] += 1;
    }
    counts
}
