//! The family of shuffles: which rows, in which order, and how a draw picks the other row.

use crate::named::named_enum;

named_enum! {
    /// How a program shuffles; `r` is a fresh draw for each swap.
    #[derive(Default)]
    Shuffle {
        /// `i` from n-1 down to 1: swap `b[i]` and `b[r % (i+1)]`.
        #[default]
        Down = "down",
        /// The same down to 0, which spends a draw on `% 1`.
        DownToZero = "down-to-zero",
        /// `i` from n-1 down to 1: swap `b[i]` and `b[r % i]`.
        Sattolo = "sattolo",
        /// `i` from n-1 down to 1: swap `b[i]` and `b[r % n]`.
        Any = "any",
        /// The same down to 0.
        AnyToZero = "any-to-zero",
        /// n-1 times: swap `b[n-1]` and `b[r % n]`.
        Last = "last",
        /// `i` from 0 to n-2: swap `b[i]` and `b[i + r % (n-i)]`.
        Up = "up",
        /// `i` from 0 to n-1: swap `b[i]` and `b[r % n]`.
        UpAny = "up-any",
        /// As `Up`, to n-1, which spends a draw on `% 1`.
        UpToEnd = "up-to-end",
        /// `i` from 1 to n-1: swap `b[i]` and `b[r % (i+1)]`.
        Forward = "forward",
        /// `i` from 0 to n-1, with `j = r % (i+1)`: `b[i] = b[j]; b[j] = i`.
        InsideOut = "inside-out",
        /// As `Forward`, from 0, which spends a draw on `% 1`.
        ForwardFromZero = "forward-from-zero",
        /// As `Down`, but only down to 2.
        DownToTwo = "down-to-two",
        /// `i` from n-1 down to 1: swap `b[i]` and `b[r % (n-1)]`.
        AnyButLast = "any-but-last",
        /// As `UpAny`, but only to n-2.
        UpAnyShort = "up-any-short",
        /// As `UpAny`, but from 1.
        UpAnyFromOne = "up-any-from-one",
        /// `i` from 0 to n-1: swap `b[i]` and `b[r % (n-i)]`.
        UpShrinking = "up-shrinking",
        /// `i` from 0 to n-2: swap `b[i]` and `b[i + 1 + r % (n-i-1)]`.
        UpSattolo = "up-sattolo",
        /// `i` from 1 to n-1: swap `b[i]` and `b[r % i]`.
        ForwardSattolo = "forward-sattolo",
        /// n times: swap `b[r % n]` and `b[r % n]`, with two draws.
        PairSwaps = "pair-swaps",
        /// The same 2n times.
        PairSwapsTwice = "pair-swaps-twice",
        /// `i` from 0 to n-1: `b[i] = r % n`, drawn again while that column is taken.
        Reject = "reject",
        /// `i` from 0 to n-1: `b[i]` is taken from place `r % (n-i)` of a bag, whose last column fills the gap.
        Bag = "bag",
        /// The same, but the later columns move up to fill the gap.
        BagInOrder = "bag-in-order",
    }
}

named_enum! {
    /// How a draw `r` becomes one of `m` choices, wherever a [`Shuffle`] says `r % m`.
    #[derive(Default)]
    Pick {
        /// `r % m`.
        #[default]
        Remainder = "remainder",
        /// `m * r / (RAND_MAX + 1.0)`, rounded down.
        Scaled = "scaled",
        /// `r / (RAND_MAX / m + 1)`.
        Divided = "divided",
        /// `r % m`, drawn again while `r >= RAND_MAX / m * m`.
        Unbiased = "unbiased",
    }
}

/// One step of a shuffle: swap `b[row]` and `b[offset + r % modulus]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    /// The row that is not left to chance.
    pub row: usize,
    /// The first row that can be picked.
    pub offset: usize,
    /// How many rows can be picked.
    pub modulus: usize,
}

/// What one shuffle does to a board of some size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moves {
    /// A fixed list of swaps, a pick each.
    Swaps(Vec<Swap>),
    /// So many swaps of two picked rows.
    Pairs(usize),
    /// Each row gets a picked column that is still free.
    Reject,
    /// The board is a bag, from which each row takes a column.
    Bag {
        /// Whether the columns left keep their order.
        in_order: bool,
    },
}

/// A shuffle's moves for each size, and what to say of a program that makes them.
struct Entry(fn(usize) -> Moves, &'static str);

/// A swap for each of the rows, with the offset and modulus that `other` gives for it.
fn each(rows: impl Iterator<Item = usize>, other: impl Fn(usize) -> (usize, usize)) -> Moves {
    let swap = |row: usize| {
        let (offset, modulus) = other(row);
        Swap { row, offset, modulus }
    };
    Moves::Swaps(rows.map(swap).collect())
}

impl Shuffle {
    #[rustfmt::skip]
    fn entry(self) -> Entry {
        match self {
            Self::Down => Entry(|n| each((1..n).rev(), |i| (0, i + 1)), "swaps b[i] with b[r%(i+1)] down to i = 1"),
            Self::DownToZero => Entry(|n| each((0..n).rev(), |i| (0, i + 1)), "shuffles down to i = 0"),
            Self::DownToTwo => Entry(|n| each((2..n).rev(), |i| (0, i + 1)), "shuffles only down to i = 2"),
            Self::Sattolo => Entry(|n| each((1..n).rev(), |i| (0, i)), "swaps b[i] with b[r%i]"),
            Self::Any => Entry(|n| each((1..n).rev(), |_| (0, n)), "swaps b[i] with b[r%n]"),
            Self::AnyToZero => Entry(|n| each((0..n).rev(), |_| (0, n)), "swaps b[i] with b[r%n] down to i = 0"),
            Self::AnyButLast => Entry(|n| each((1..n).rev(), |_| (0, n - 1)), "swaps b[i] with b[r%(n-1)]"),
            Self::Last => Entry(|n| each((1..n).map(|_| n - 1), |_| (0, n)), "always swaps b[n-1] with b[r%n]"),
            Self::Up => Entry(|n| each(0..n - 1, |i| (i, n - i)), "shuffles upwards from i = 0"),
            Self::UpToEnd => Entry(|n| each(0..n, |i| (i, n - i)), "shuffles upwards from i = 0 through i = n-1"),
            Self::UpAny => Entry(|n| each(0..n, |_| (0, n)), "swaps b[i] with b[r%n] upwards from i = 0"),
            Self::UpAnyShort => Entry(|n| each(0..n - 1, |_| (0, n)), "swaps b[i] with b[r%n] from i = 0 to n-2"),
            Self::UpAnyFromOne => Entry(|n| each(1..n, |_| (0, n)), "swaps b[i] with b[r%n] upwards from i = 1"),
            Self::UpShrinking => Entry(|n| each(0..n, |i| (0, n - i)), "swaps b[i] with b[r%(n-i)] upwards"),
            Self::UpSattolo => Entry(|n| each(0..n - 1, |i| (i + 1, n - i - 1)), "swaps b[i] with a later row"),
            Self::Forward => Entry(|n| each(1..n, |i| (0, i + 1)), "swaps b[i] with b[r%(i+1)] upwards from i = 1"),
            Self::ForwardFromZero => Entry(|n| each(0..n, |i| (0, i + 1)), "swaps b[i] with b[r%(i+1)] upwards from i = 0"),
            Self::ForwardSattolo => Entry(|n| each(1..n, |i| (0, i)), "swaps b[i] with b[r%i] upwards from i = 1"),
            Self::InsideOut => Entry(|n| each(0..n, |i| (0, i + 1)), "builds each board inside-out, or by swaps that do the same"),
            Self::PairSwaps => Entry(Moves::Pairs, "swaps two random rows n times"),
            Self::PairSwapsTwice => Entry(|n| Moves::Pairs(2 * n), "swaps two random rows 2n times"),
            Self::Reject => Entry(|_| Moves::Reject, "draws each row's column again until it is a free one"),
            Self::Bag => Entry(|_| Moves::Bag { in_order: false }, "draws the columns from a bag, whose last fills each gap"),
            Self::BagInOrder => Entry(|_| Moves::Bag { in_order: true }, "draws the columns from a list that closes up"),
        }
    }

    /// What one shuffle of `n` rows does.
    pub(crate) fn moves(self, n: usize) -> Moves {
        self.entry().0(n)
    }

    /// What a program does that shuffles so, to follow "The program".
    pub(crate) fn phrase(self) -> &'static str {
        self.entry().1
    }

    /// Whether it makes each board from nothing, so that the board before does not matter.
    pub(crate) fn builds(self) -> bool {
        matches!(self, Self::InsideOut | Self::Reject)
    }

    /// Whether it makes every permutation equally often.
    pub(crate) fn is_fair(self) -> bool {
        use Shuffle::{Bag, BagInOrder, Down, DownToZero, Forward, ForwardFromZero, Up, UpToEnd};
        self.builds() || matches!(self, Down | DownToZero | Up | UpToEnd | Forward | ForwardFromZero | Bag | BagInOrder)
    }

    /// Whether it can ever reach a solution, if each shuffle starts anew or not.
    pub(crate) fn can_solve(self, n: usize, fresh: bool) -> bool {
        match self {
            // These shuffles of five rows are even permutations, and all ten solutions are odd.
            Self::Sattolo | Self::UpSattolo | Self::ForwardSattolo => n != 5,
            // One such shuffle makes only some permutations, and these sizes have few solutions.
            Self::DownToTwo | Self::UpShrinking => !(fresh && matches!(n, 4 | 6)),
            _ => true,
        }
    }
}

impl Moves {
    /// How many picks a shuffle of `n` rows makes, if that is fixed.
    pub fn picks(&self, n: usize) -> Option<usize> {
        match self {
            Self::Swaps(swaps) => Some(swaps.len()),
            Self::Pairs(swaps) => Some(2 * swaps),
            Self::Reject => None,
            Self::Bag { .. } => Some(n),
        }
    }
}

impl Pick {
    /// Which of `m` choices the draw is, from a generator whose largest value is `max`. `None` if it is rejected.
    pub fn choose(self, r: u32, m: usize, max: u32) -> Option<usize> {
        let (r, m, max) = (u64::from(r), m as u64, u64::from(max));
        let choice = match self {
            Self::Remainder => r % m,
            Self::Scaled => m * r / (max + 1),
            Self::Divided => r / (max / m + 1),
            Self::Unbiased => (r < max / m * m).then_some(r % m)?,
        };
        Some(choice as usize)
    }

    /// What a program does that picks so.
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::Remainder => "takes each draw's remainder",
            Self::Scaled | Self::Divided => "scales each draw by RAND_MAX in place of taking a remainder",
            Self::Unbiased => "draws again where a remainder would be biased",
        }
    }

    /// The pick that gives the same choices for all but a few draws in a billion.
    pub(crate) fn twin(self) -> Self {
        match self {
            Self::Remainder => Self::Unbiased,
            Self::Unbiased => Self::Remainder,
            Self::Scaled => Self::Divided,
            Self::Divided => Self::Scaled,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::checkboard;

    /// Every board that one shuffle can make of these.
    fn shuffled(boards: HashSet<Vec<i32>>, swaps: &[Swap]) -> HashSet<Vec<i32>> {
        swaps.iter().fold(boards, |boards, swap| {
            let picks = boards.iter().flat_map(|board| (0..swap.modulus).map(move |pick| (board.clone(), pick)));
            let swapped = picks.map(|(mut board, pick)| {
                board.swap(swap.row, swap.offset + pick);
                board
            });
            swapped.collect()
        })
    }

    #[test]
    fn the_shuffles_that_cannot_reach_a_solution_are_known() {
        for (&shuffle, size) in Shuffle::ALL.iter().flat_map(|shuffle| (4..=7).map(move |size| (shuffle, size))) {
            let Moves::Swaps(swaps) = shuffle.moves(size) else { continue };
            let once = shuffled(HashSet::from([(0..size as i32).collect()]), &swaps);
            assert_eq!(once.iter().any(|board| checkboard(board)), shuffle.can_solve(size, true), "{shuffle} {size}");
            let twice = &once | &shuffled(once.clone(), &swaps);
            assert_eq!(twice.iter().any(|board| checkboard(board)), shuffle.can_solve(size, false), "{shuffle} {size}");
        }
        for shuffle in Shuffle::ALL.iter().filter(|shuffle| !shuffle.can_solve(5, false)) {
            let Moves::Swaps(swaps) = shuffle.moves(5) else { panic!("{shuffle}") };
            let mut boards = HashSet::from([vec![0, 1, 2, 3, 4]]);
            for _ in 0..6 {
                boards = shuffled(boards, &swaps);
                assert!(!boards.iter().any(|board| checkboard(board)));
            }
            assert_eq!(boards.len(), 60, "all the even permutations");
        }
    }
}
