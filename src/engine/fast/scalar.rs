//! One board at a time, with no division and no set-up: for searches too short to fill a block.

use crate::board::{Board, IDENTITY, Searched};
use crate::reading::{Reading, Reset, Swap};
use crate::rng::{Jumps, Model};

/// A reading's shuffle for one size.
#[derive(Clone, Debug)]
pub struct Shuffler {
    pub size: usize,
    pub swaps: Vec<Swap>,
    /// Whether every shuffle starts from the identity.
    pub fresh: bool,
    /// 2^64 / modulus for each swap, rounded up: times a draw, it gives the fraction of draw / modulus.
    reciprocals: Vec<u64>,
}

impl Shuffler {
    pub fn new(reading: Reading, size: usize) -> Self {
        let swaps = reading.shuffle.swaps(size);
        let reciprocals = swaps.iter().map(|swap| (u64::MAX / swap.modulus as u64).wrapping_add(1)).collect();
        Self { size, swaps, fresh: reading.reset == Reset::Shuffle, reciprocals }
    }

    /// Shuffles until the board is a solution, or for `limit` boards.
    pub fn search(&self, model: &mut Model, board: &mut Board, limit: u64) -> Searched {
        match model {
            Model::Additive(generator) => self.search_with(generator, board, limit),
            Model::Congruential(generator) => self.search_with(generator, board, limit),
        }
    }

    fn search_with(&self, generator: &mut impl Jumps, board: &mut Board, limit: u64) -> Searched {
        for count in 1..=limit {
            if self.fresh {
                *board = IDENTITY;
            }
            for (swap, reciprocal) in self.swaps.iter().zip(&self.reciprocals) {
                let fraction = reciprocal.wrapping_mul(generator.draw().into());
                let remainder = ((u128::from(fraction) * swap.modulus as u128) >> 64) as usize;
                board.swap(swap.row % IDENTITY.len(), (swap.offset + remainder) % IDENTITY.len());
            }
            if is_solution(board[..self.size].iter().copied()) {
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
