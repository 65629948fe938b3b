//! The fast engine: from a generator and a board, find the next solution. `docs/engine.md` explains why it is exact.

mod block;
mod lanes;
mod schedule;
mod shuffle;
#[cfg(test)]
mod tests;

use schedule::{Search, Shape};

use super::scalar::Shuffler;
use crate::board::{Board, Searched};
use crate::rng::Model;
use crate::shuffle::Pick;
use crate::simd::{Isa, PART};

/// Boards for each lane. The longest block still fits a 1 MiB cache, and spends 2% of its time on the jump.
const MAX_LENGTH: usize = 512;
/// A search expected to be shorter than this is over before its lanes are set up.
const WORTH_VECTORS: u64 = 2_000;
/// Boards for which starting a thread pays.
const WORTH_A_THREAD: u64 = 100_000;
/// Each has a block of up to 768 KiB, and all of them stay within 32 MiB.
const MAX_THREADS: usize = 24;

#[derive(Clone, Debug)]
pub struct Fast {
    pub model: Model,
    pub isa: Isa,
    pub threads: usize,
    /// Use vectors even where they do not pay.
    pub always: bool,
}

impl Fast {
    /// Shuffles until the board is a solution, or for `limit` boards. `expected` boards only guides how it is done.
    pub fn search(&mut self, shuffler: &Shuffler, board: &mut Board, limit: u64, expected: u64) -> Searched {
        if expected < WORTH_VECTORS && !self.always {
            return shuffler.search(&mut self.model, board, limit);
        }
        let shape = Shape {
            length: (expected.isqrt() as usize / 4).clamp(1, MAX_LENGTH).next_multiple_of(PART),
            threads: self.threads.min(MAX_THREADS).min((expected / WORTH_A_THREAD) as usize).max(1),
        };
        self.search_blocks(shuffler, board, limit, shape)
    }

    fn search_blocks(&mut self, shuffler: &Shuffler, board: &mut Board, limit: u64, shape: Shape) -> Searched {
        if shuffler.swaps().is_empty() || shuffler.pick != Pick::Remainder || matches!(self.model, Model::Wide(_)) {
            return shuffler.search(&mut self.model, board, limit);
        }
        // One board first, as a generator can jump only once it is on its cycle.
        let head = shuffler.search(&mut self.model, board, limit.min(1));
        head.then(|| {
            let limit = limit - head.boards;
            let blocks = match &mut self.model {
                Model::Additive(generator) => self.isa.dispatch(Search { shuffler, generator, board, limit, shape }),
                Model::Congruential(generator) => {
                    self.isa.dispatch(Search { shuffler, generator, board, limit, shape })
                }
                Model::Wide(_) => None,
            };
            let blocks = blocks.expect("the instruction set was checked when the run started");
            blocks.then(|| shuffler.search(&mut self.model, board, limit - blocks.boards))
        })
    }
}
