//! Boards to try a check on. Random ones clash many times over, so they show almost nothing.

use std::sync::OnceLock;

use crate::board::{Board, IDENTITY, mirrored};
use crate::dice::Dice;
use crate::program::message::MAX_SIZE;

/// Up to this size, every permutation is tried: 5,040 of them.
const EXHAUSTIVE: usize = 7;
/// How many solutions, and how many random boards, are tried at larger sizes.
const SAMPLES: usize = 100;
/// A search for a board begins again, in another order, after so many queens, and gives up after so many beginnings.
const PATIENCE: usize = 400;
const BEGINNINGS: usize = 20;

pub fn is_permutation(columns: &[u8]) -> bool {
    (0..columns.len() as u8).all(|column| columns.contains(&column))
}

/// The first two rows whose queens attack each other.
pub fn clash(columns: &[u8]) -> Option<(usize, usize)> {
    let mut pairs = (0..columns.len()).flat_map(|low| (0..low).map(move |high| (high, low)));
    pairs.find(|&(high, low)| [0, low - high].contains(&columns[high].abs_diff(columns[low]).into()))
}

pub fn is_solution(columns: &[u8]) -> bool {
    is_permutation(columns) && clash(columns).is_none()
}

/// Solutions, random boards, and for each two squares of a diagonal a board on which only they clash.
pub fn tests(size: usize) -> &'static [Board] {
    static TESTS: [OnceLock<Vec<Board>>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
    TESTS[size].get_or_init(|| {
        if size <= EXHAUSTIVE {
            return permutations(size);
        }
        let mut dice = Dice::new(size as u64);
        let mut boards = solutions(size).to_vec();
        boards.extend((0..SAMPLES).map(|_| dice.permutation(size)));
        let squares = || (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        for (high, low) in squares().flat_map(|high| squares().map(move |low| (high, low))) {
            if low.0 > high.0 && low.0 - high.0 == low.1.abs_diff(high.1) {
                boards.extend(complete(size, &[high, low], &mut dice));
            }
        }
        boards
    })
}

/// Some of a size's solutions; all, if there are few.
pub fn solutions(size: usize) -> &'static [Board] {
    static SOLUTIONS: [OnceLock<Vec<Board>>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
    SOLUTIONS[size].get_or_init(|| {
        if size <= EXHAUSTIVE {
            return tests(size).iter().copied().filter(|board| is_solution(&board[..size])).collect();
        }
        let mut dice = Dice::new(size as u64);
        (0..SAMPLES).filter_map(|_| complete(size, &[], &mut dice)).collect()
    })
}

/// For each two rows and each of the two diagonals, a board with no other clash, where there is one.
pub fn with_one_clash(size: usize) -> &'static [Board] {
    static BOARDS: [OnceLock<Vec<Board>>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
    BOARDS[size].get_or_init(|| {
        let (mut dice, mut boards) = (Dice::new(size as u64), Vec::new());
        for (high, low) in (0..size).flat_map(|low| (0..low).map(move |high| (high, low))) {
            let (distance, lefts) = (low - high, size - (low - high));
            let first = dice.below(lefts);
            let found = (0..lefts)
                .map(|step| (first + step) % lefts)
                .find_map(|left| complete(size, &[(high, left), (low, left + distance)], &mut dice));
            boards.extend(found.into_iter().flat_map(|board| [board, mirrored(&board, size)]));
        }
        boards
    })
}

/// A solution, where there is one.
pub fn solution(size: usize) -> Board {
    solutions(size).first().copied().unwrap_or(IDENTITY)
}

/// In order.
fn permutations(size: usize) -> Vec<Board> {
    (0..size).fold(vec![IDENTITY], |boards, row| {
        let with_front = |mut board: Board, chosen: usize| {
            board[row..=chosen].rotate_right(1);
            board
        };
        boards.into_iter().flat_map(|board| (row..size).map(move |chosen| with_front(board, chosen))).collect()
    })
}

/// The lines that queens hold: columns, and diagonals by row + column and by size - row + column.
#[derive(Clone, Copy, Default)]
struct Attacked([u64; 3]);

impl Attacked {
    fn with(self, size: usize, (row, column): (usize, usize)) -> Self {
        let [columns, rising, falling] = self.0;
        Self([columns | 1 << column, rising | 1 << (row + column), falling | 1 << (size - row + column)])
    }

    fn free(self, size: usize, row: usize) -> u64 {
        !(self.0[0] | self.0[1] >> row | self.0[2] >> (size - row)) & ((1 << size) - 1)
    }
}

/// A board with queens on these squares, and the others attacked by none.
fn complete(size: usize, given: &[(usize, usize)], dice: &mut Dice) -> Option<Board> {
    let (mut board, mut attacked, mut rows) = (IDENTITY, Attacked::default(), (1_u32 << size) - 1);
    for &(row, column) in given {
        (board[row], attacked, rows) = (column as u8, attacked.with(size, (row, column)), rows & !(1 << row));
    }
    let is_found = (0..BEGINNINGS).any(|_| place(size, rows, attacked, &mut board, dice, &mut { PATIENCE }));
    is_found.then_some(board)
}

/// Fills the row with the fewest choices first, which seldom needs to go back.
fn place(size: usize, rows: u32, attacked: Attacked, board: &mut Board, dice: &mut Dice, patience: &mut usize) -> bool {
    let empty = (0..size).filter(|row| rows >> row & 1 == 1);
    let Some(row) = empty.min_by_key(|&row| attacked.free(size, row).count_ones()) else { return true };
    let turn = dice.below(size) as u32;
    let mut free = attacked.free(size, row).rotate_right(turn);
    while free != 0 && *patience > 0 {
        let column = (free.trailing_zeros() + turn) as usize % 64;
        (board[row], free, *patience) = (column as u8, free & (free - 1), *patience - 1);
        if place(size, rows & !(1 << row), attacked.with(size, (row, column)), board, dice, patience) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_two_rows_are_the_only_clash_of_some_board() {
        for size in [8, 13, 20, MAX_SIZE] {
            let clashes = |board: &Board| {
                let pairs = (0..size).flat_map(|low| (0..low).map(move |high| (high, low)));
                pairs.filter(|&(high, low)| usize::from(board[high].abs_diff(board[low])) == low - high).collect()
            };
            for boards in [tests(size), with_one_clash(size)] {
                let lone = boards.iter().map(clashes).filter(|clashes: &Vec<_>| clashes.len() == 1);
                assert_eq!(lone.collect::<std::collections::BTreeSet<_>>().len(), size * (size - 1) / 2, "{size}");
            }
            assert!(tests(size).iter().all(|board| is_permutation(&board[..size])));
            assert!(is_solution(&solution(size)[..size]));
        }
    }
}
