//! The choices that the handout leaves to the student.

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
    }
}

named_enum! {
    /// When the board goes back to `0..n`.
    #[derive(Default)]
    Reset {
        /// Once for each size.
        #[default]
        Size = "size",
        /// Before each trial.
        Trial = "trial",
        /// Before each shuffle.
        Shuffle = "shuffle",
    }
}

named_enum! {
    /// Which loop is outermost.
    #[derive(Default)]
    Order {
        /// All trials of a size, then the next size.
        #[default]
        Size = "size",
        /// One trial of every size, then the next trial. Each solve starts from `0..n`.
        Trial = "trial",
    }
}

named_enum! {
    /// Where the random numbers come from.
    #[derive(Default)]
    Rng {
        /// This machine's `random()`, through FFI.
        #[cfg_attr(unix, default)]
        Host = "host",
        /// `random()` and `rand()` on most Linux systems.
        #[cfg_attr(not(unix), default)]
        Glibc = "glibc",
        /// `random()` on macOS and Cygwin.
        Macos = "macos",
        /// `random()` on Alpine Linux.
        Musl = "musl",
        /// `random()` on FreeBSD 10.4 and later.
        Freebsd = "freebsd",
        /// `rand()` on macOS.
        MacosRand = "macos-rand",
        /// `rand()` on Windows, under MSVC and MinGW.
        WindowsRand = "windows-rand",
    }
}

/// One way to read the handout. The default is the C reference's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Reading {
    /// How the board is shuffled.
    pub shuffle: Shuffle,
    /// When the board goes back to `0..n`.
    pub reset: Reset,
    /// Which loop is outermost.
    pub order: Order,
    /// Where the random numbers come from.
    pub rng: Rng,
}

/// One step of a shuffle: swap `b[row]` and `b[offset + r % modulus]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swap {
    pub row: usize,
    pub offset: usize,
    pub modulus: usize,
}

impl Shuffle {
    /// The steps of one shuffle of `n` rows, a draw each.
    pub(crate) fn swaps(self, n: usize) -> Vec<Swap> {
        let swap = |row, offset, modulus| Swap { row, offset, modulus };
        match self {
            Self::Down => (1..n).rev().map(|i| swap(i, 0, i + 1)).collect(),
            Self::DownToZero => (0..n).rev().map(|i| swap(i, 0, i + 1)).collect(),
            Self::Sattolo => (1..n).rev().map(|i| swap(i, 0, i)).collect(),
            Self::Any => (1..n).rev().map(|i| swap(i, 0, n)).collect(),
            Self::AnyToZero => (0..n).rev().map(|i| swap(i, 0, n)).collect(),
            Self::Last => (1..n).map(|_| swap(n - 1, 0, n)).collect(),
            Self::Up => (0..n - 1).map(|i| swap(i, i, n - i)).collect(),
            Self::UpAny => (0..n).map(|i| swap(i, 0, n)).collect(),
        }
    }

    /// Whether it can ever reach a solution. Sattolo's shuffles of five rows are even permutations, and all ten
    /// solutions are odd.
    pub(crate) fn can_solve(self, n: usize) -> bool {
        (self, n) != (Self::Sattolo, 5)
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
    fn only_sattolo_at_size_five_cannot_reach_a_solution() {
        for (&shuffle, size) in Shuffle::ALL.iter().flat_map(|shuffle| (4..=7).map(move |size| (shuffle, size))) {
            let once = shuffled(HashSet::from([(0..size as i32).collect()]), &shuffle.swaps(size));
            assert_eq!(once.iter().any(|board| checkboard(board)), shuffle.can_solve(size), "{shuffle} {size}");
        }
        let swaps = Shuffle::Sattolo.swaps(5);
        let mut boards = HashSet::from([vec![0, 1, 2, 3, 4]]);
        for _ in 0..6 {
            boards = shuffled(boards, &swaps);
            assert!(!boards.iter().any(|board| checkboard(board)));
        }
        assert_eq!(boards.len(), 60, "all the even permutations");
    }
}
