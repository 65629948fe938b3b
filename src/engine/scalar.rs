//! One board at a time, with no division and no set-up: for searches too short to fill a block, and for shuffles
//! that have no fixed list of swaps.

use crate::board::{Board, IDENTITY, MAX_SIZE, Searched};
use crate::reading::Reading;
use crate::rng::{Jumps, Model};
use crate::shuffle::{Moves, Pick, Swap};

/// The most swaps in a shuffle that is no reading's.
const MAX_SWAPS: usize = 64;

/// 2^64 / modulus for each modulus, rounded up: times a draw, it gives the fraction of draw / modulus.
const RECIPROCALS: [u64; IDENTITY.len()] = {
    let mut reciprocals = [0; IDENTITY.len()];
    let mut modulus = 1;
    while modulus < reciprocals.len() {
        reciprocals[modulus] = (u64::MAX / modulus as u64).wrapping_add(1);
        modulus += 1;
    }
    reciprocals
};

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
    pub fn apply(&self, board: &mut Board, max: u32, draw: impl FnMut() -> u32) {
        self.search_plainly(draw, max, board, 1);
    }

    /// The fixed list of swaps; empty if there is none.
    pub(crate) fn swaps(&self) -> &[Swap] {
        if let Moves::Swaps(swaps) = &self.moves { swaps } else { &[] }
    }

    /// How many draws each shuffle takes, if that is fixed.
    pub(crate) fn draws(&self) -> Option<usize> {
        self.moves.picks(self.size).filter(|_| self.pick != Pick::Unbiased)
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

    fn search_with(&self, generator: &mut impl Jumps, max: u32, board: &mut Board, limit: u64) -> Searched {
        if self.pick == Pick::Remainder {
            return self.search_by(board, limit, |modulus| {
                let fraction = RECIPROCALS[modulus % RECIPROCALS.len()].wrapping_mul(generator.draw().into());
                ((u128::from(fraction) * modulus as u128) >> 64) as usize
            });
        }
        self.search_plainly(|| generator.draw(), max, board, limit)
    }

    fn search_plainly(&self, mut draw: impl FnMut() -> u32, max: u32, board: &mut Board, limit: u64) -> Searched {
        self.search_by(board, limit, |modulus| {
            loop {
                if let Some(choice) = self.pick.choose(draw(), modulus, max) {
                    return choice;
                }
            }
        })
    }

    fn search_by(&self, board: &mut Board, limit: u64, mut pick: impl FnMut(usize) -> usize) -> Searched {
        const ROWS: usize = IDENTITY.len();
        let size = self.size;
        for count in 1..=limit {
            if self.fresh {
                *board = IDENTITY;
            }
            match &self.moves {
                Moves::Swaps(swaps) => {
                    swaps
                        .iter()
                        .for_each(|swap| board.swap(swap.row % ROWS, (swap.offset + pick(swap.modulus)) % ROWS));
                }
                &Moves::Pairs(swaps) => (0..swaps).for_each(|_| board.swap(pick(size) % ROWS, pick(size) % ROWS)),
                Moves::Reject => {
                    let (mut row, mut taken) = (0, 0_u32);
                    while row < size {
                        let column = pick(size);
                        board[row % ROWS] = column as u8;
                        row += (!taken >> column & 1) as usize;
                        taken |= 1 << column;
                    }
                }
                &Moves::Bag { in_order } => {
                    let mut bag = *board;
                    for (row, left) in (1..=size).rev().enumerate() {
                        let place = pick(left);
                        board[row] = bag[place];
                        if in_order { bag.copy_within(place + 1..left, place) } else { bag[place] = bag[left - 1] }
                    }
                }
            }
            if is_solution(board[..size].iter().copied()) {
                return Searched { boards: count, solved: true };
            }
        }
        Searched { boards: limit, solved: false }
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
