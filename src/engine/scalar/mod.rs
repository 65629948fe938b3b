//! One board at a time, with no division and no set-up: for searches too short to fill a block, and for shuffles
//! whose draws are not fixed.

mod choose;
mod small;
mod tape;
#[cfg(test)]
mod tests;

use std::hint::select_unpredictable;

pub(super) use choose::Ratio;
use choose::{Choose, Ratios, Remainders, Unbiased};
use small::Orders;
pub use tape::{Player, Playing, Tape};

use crate::board::{Board, IDENTITY, MAX_SIZE, Searched};
use crate::inlined::copied;
use crate::reading::Reading;
use crate::rng::{Jumps, Model};
use crate::shuffle::{Moves, Pick, Swap};

/// The most swaps in a shuffle that is no reading's.
const MAX_SWAPS: usize = 64;
/// Indices are taken modulo this, which changes none and spares their bounds checks.
const ROWS: usize = IDENTITY.len();
/// The bits for each column, where a board is packed into one number.
const BITS: u32 = ROWS.ilog2();

/// A shuffle for one size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffler {
    pub(crate) size: usize,
    pub(crate) moves: Moves,
    pub(crate) pick: Pick,
    /// Whether every shuffle starts from the identity.
    pub(crate) fresh: bool,
}

impl Shuffler {
    /// A reading's shuffle.
    pub fn new(reading: Reading, size: usize) -> Self {
        Self { size, moves: reading.shuffle.moves(size), pick: reading.pick, fresh: reading.is_fresh() }
    }

    /// Any shuffle, unless it leaves the board or is too long. If `fresh`, each one starts from the identity.
    pub fn custom(size: usize, moves: Moves, pick: Pick, fresh: bool) -> Option<Self> {
        let is_inside =
            |swap: &Swap| swap.row < size && swap.modulus > 0 && swap.offset.saturating_add(swap.modulus) <= size;
        let is_sound = match &moves {
            Moves::Swaps(swaps) => (1..=MAX_SWAPS).contains(&swaps.len()) && swaps.iter().all(is_inside),
            Moves::Pairs(swaps) => (1..=MAX_SWAPS).contains(swaps),
            Moves::Reject | Moves::Bag { .. } => true,
        };
        let fresh = fresh || moves == Moves::Reject;
        (is_sound && (4..=MAX_SIZE).contains(&size)).then_some(Self { size, moves, pick, fresh })
    }

    /// Shuffles once with these draws, from a generator whose largest value is `max`.
    pub fn apply(&self, board: &mut Board, max: u32, mut draw: impl FnMut() -> u32) {
        self.shuffle(board, |modulus| {
            loop {
                if let Some(choice) = self.pick.choose(draw(), modulus, max) {
                    return choice;
                }
            }
        });
    }

    /// Shuffles once, where `pick` chooses among so many.
    pub(crate) fn apply_picks(&self, board: &mut Board, mut pick: impl FnMut(usize) -> usize) {
        self.shuffle(board, &mut pick);
    }

    /// What one shuffle does.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// Whether every shuffle starts from the identity.
    pub fn is_fresh(&self) -> bool {
        self.fresh
    }

    /// The fixed list of swaps; empty if there is none.
    pub(crate) fn swaps(&self) -> &[Swap] {
        if let Moves::Swaps(swaps) = &self.moves { swaps } else { &[] }
    }

    /// How many draws each shuffle takes, if that is fixed.
    pub(crate) fn draws(&self) -> Option<usize> {
        self.moves.picks(self.size).filter(|_| self.pick != Pick::Unbiased)
    }

    /// The offset and modulus of each pick that a shuffle makes; empty if their number is not fixed.
    pub(super) fn choices(&self) -> Vec<(usize, usize)> {
        match &self.moves {
            Moves::Swaps(swaps) => swaps.iter().map(|swap| (swap.offset, swap.modulus)).collect(),
            Moves::Pairs(swaps) => vec![(0, self.size); 2 * swaps],
            Moves::Bag { .. } => (1..=self.size).rev().map(|left| (0, left)).collect(),
            Moves::Reject => Vec::new(),
        }
    }

    /// Shuffles until the board is a solution, or for `limit` boards.
    pub(crate) fn search(&self, model: &mut Model, board: &mut Board, limit: u64) -> Searched {
        let max = model.max();
        match model {
            Model::Additive(generator) => self.search_with(generator, max, board, limit),
            Model::Congruential(generator) => self.search_with(generator, max, board, limit),
            Model::Wide(generator) => self.search_with(generator, max, board, limit),
        }
    }

    #[inline(always)]
    fn search_with(&self, generator: &mut impl Jumps, max: u32, board: &mut Board, limit: u64) -> Searched {
        match Ratios::new(self.pick, max) {
            Some(ratios) => self.search_by(generator, ratios, board, limit),
            None if self.pick == Pick::Unbiased => self.search_by(generator, Unbiased { max }, board, limit),
            None => self.search_by(generator, Remainders, board, limit),
        }
    }

    #[inline(never)]
    fn search_by(&self, generator: &mut impl Jumps, choose: impl Choose, board: &mut Board, limit: u64) -> Searched {
        match (Orders::of(self.size), &self.moves) {
            (Some(orders), Moves::Swaps(swaps)) => orders.search(self.fresh, board, limit, |order| {
                let swap = |order, swap: &Swap| {
                    let other = swap.offset + choose.among(swap.modulus, generator);
                    orders.swapped(order, Orders::code(swap.row, other))
                };
                swaps.iter().fold(order, swap)
            }),
            (Some(orders), &Moves::Pairs(swaps)) => orders.search(self.fresh, board, limit, |order| {
                let mut row = || choose.among(self.size, generator);
                (0..swaps).fold(order, |order, _| orders.swapped(order, Orders::code(row(), row())))
            }),
            _ => self.search_boards(generator, choose, board, limit),
        }
    }

    #[inline(never)]
    fn search_boards(
        &self,
        generator: &mut impl Jumps,
        choose: impl Choose,
        board: &mut Board,
        limit: u64,
    ) -> Searched {
        for count in 1..=limit {
            self.shuffle(board, |modulus| choose.among(modulus, generator));
            if is_solution(copied(&board[..self.size])) {
                return Searched { boards: count, solved: true };
            }
        }
        Searched { boards: limit, solved: false }
    }

    /// One shuffle, where `pick` chooses among so many.
    #[inline(always)]
    fn shuffle(&self, board: &mut Board, mut pick: impl FnMut(usize) -> usize) {
        let size = self.size;
        if self.fresh {
            *board = IDENTITY;
        }
        match &self.moves {
            Moves::Swaps(swaps) => {
                for swap in swaps {
                    board.swap(swap.row % ROWS, (swap.offset + pick(swap.modulus)) % ROWS);
                }
            }
            &Moves::Pairs(swaps) => (0..swaps).for_each(|_| board.swap(pick(size) % ROWS, pick(size) % ROWS)),
            Moves::Reject => {
                // The columns gather in a number: each draw would wait for the address of a store to the board.
                let (mut free, mut columns) = ((1_u32 << size) - 1, 0_u128);
                while free != 0 {
                    let column = pick(size) % ROWS;
                    columns = select_unpredictable(free >> column & 1 == 1, columns << BITS | column as u128, columns);
                    free &= !(1 << column);
                }
                for column in board[..size].iter_mut().rev() {
                    (*column, columns) = (columns as u8 % ROWS as u8, columns >> BITS);
                }
            }
            Moves::Bag { in_order: false } => {
                let mut bag = *board;
                for (row, column) in board[..size].iter_mut().enumerate() {
                    let last = size - 1 - row;
                    let place = pick(last + 1) % ROWS;
                    (*column, bag[place]) = (bag[place], bag[last % ROWS]);
                }
            }
            Moves::Bag { in_order: true } => {
                // In a number, closing a gap is a shift.
                let mut bag = board[..size].iter().rev().fold(0, |bag, &column| bag << BITS | u128::from(column));
                for (row, column) in board[..size].iter_mut().enumerate() {
                    let bit = BITS * pick(size - row) as u32 % u128::BITS;
                    *column = (bag >> bit) as u8 % ROWS as u8;
                    bag ^= (bag ^ bag >> BITS) & u128::MAX << bit;
                }
            }
        }
    }
}

/// `checkboard` for permutations, without branches.
#[inline(always)]
pub fn is_solution(columns: impl Iterator<Item = u8>) -> bool {
    let (mut rising, mut falling, mut clashes) = (0_u64, 0_u64, 0_u64);
    for column in columns {
        let queen = 1_u64.wrapping_shl(column.into());
        clashes |= (rising | falling) & queen;
        (rising, falling) = ((rising | queen) << 1, (falling | queen) >> 1);
    }
    clashes == 0
}
