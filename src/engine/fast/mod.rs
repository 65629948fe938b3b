//! The fast engine: from a generator and a board, find the next solution. `docs/engine.md` explains why it is exact.

mod block;
mod check;
mod kept;
mod lanes;
mod pattern;
mod picks;
mod schedule;
mod shuffle;
#[cfg(test)]
mod tests;
mod traced;
mod trust;

use schedule::{Blocks, Shape};

use super::scalar::Shuffler;
use crate::board::{Board, Searched};
use crate::rng::{Model, WINDOWS_MAX};
use crate::shuffle::{Moves, Pick};
use crate::simd::{Isa, PART, Simd, Task};

/// Boards for each lane. The longest block still fits a 1 MiB cache, and spends 2% of its time getting started.
const MAX_LENGTH: usize = 512;
/// The same where no board is kept. What is left of a search after its whole blocks is scalar, so this too has a limit.
const MAX_TRACED_LENGTH: usize = 2_048;
/// A search expected to be shorter than this is over before its lanes are set up.
const WORTH_VECTORS: u64 = 2_000;
/// Boards for which starting a thread pays.
const WORTH_A_THREAD: u64 = 100_000;
/// Each has a block of about 850 KiB at most, and all of them stay within 32 MiB.
const MAX_THREADS: usize = 20;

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
        let pays = expected >= WORTH_VECTORS || self.always;
        let Some(isa) = (pays && fits_lanes(shuffler, &self.model)).then(|| trust::choose(self.isa)).flatten() else {
            return shuffler.search(&mut self.model, board, limit);
        };
        let longest = if traced::can_trace(shuffler) { MAX_TRACED_LENGTH } else { MAX_LENGTH };
        let shape = Shape {
            length: (expected.isqrt() as usize / 4).clamp(1, longest).next_multiple_of(PART),
            threads: self.threads.min(MAX_THREADS).min((expected / WORTH_A_THREAD) as usize).max(1),
        };
        let search = InLanes { shuffler, model: &mut self.model, board, limit, shape };
        isa.dispatch(search).expect("it has passed its check")
    }
}

/// Whether shuffles nearly always take the same number of draws, so that a lane can know where its own begin.
fn fits_lanes(shuffler: &Shuffler, model: &Model) -> bool {
    shuffler.moves != Moves::Reject && (shuffler.pick, model.max()) != (Pick::Unbiased, WINDOWS_MAX)
}

/// A search on vectors, for up to `limit` boards.
struct InLanes<'a> {
    shuffler: &'a Shuffler,
    model: &'a mut Model,
    board: &'a mut Board,
    limit: u64,
    shape: Shape,
}

impl Task for InLanes<'_> {
    type Output = Searched;

    fn run<S: Simd>(self, simd: S) -> Searched {
        let Self { shuffler, model, board, limit, shape } = self;
        let mut searched = Searched { boards: 0, solved: false };
        while !searched.solved && searched.boards < limit {
            // One board by itself: at first because a generator can jump only once it is on its cycle, and later
            // because the blocks stopped at a board that may reject a draw.
            searched = searched.then(|| shuffler.search(model, board, 1));
            // The last board is never a block's, as blocks do not keep a fresh one.
            let left = limit - searched.boards;
            let count = left.saturating_sub(1) / (S::LANES * shape.length) as u64;
            let blocks = Blocks { shuffler, max: model.max(), count, shape };
            searched = searched.then(|| match model {
                _ if count == 0 => shuffler.search(model, board, left),
                Model::Additive(generator) => blocks.search(simd, generator, board),
                Model::Congruential(generator) => blocks.search(simd, generator, board),
                Model::Wide(generator) => blocks.search(simd, generator, board),
            });
        }
        searched
    }
}
