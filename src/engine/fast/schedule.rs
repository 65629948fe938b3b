//! Blocks on threads. The earliest solution wins.
//!
//! A block can be filled at any time, but checked only once the one before it has been filled. A thread never sleeps
//! on another: if that block is late, as on a busy machine, it fills the late block itself.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::Instant;

use super::block::Block;
use super::lanes::Vectorised;
use crate::board::{Board, IDENTITY, Searched};
use crate::engine::scalar::Shuffler;
use crate::simd::{Simd, Task};

/// How a search is cut up. It never changes the result.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Boards for each lane of a block, a multiple of 16.
    pub length: usize,
    pub threads: usize,
}

/// Searches as many whole blocks as fit in `limit` boards, and leaves the generator and board after the last one tried.
pub struct Search<'a, G> {
    pub shuffler: &'a Shuffler,
    pub generator: &'a mut G,
    pub board: &'a mut Board,
    pub limit: u64,
    pub shape: Shape,
}

/// A block's number, and the jump to it from the first.
type Place<G> = (u64, <G as crate::rng::Jumps>::Jump);

struct Progress<G: Vectorised> {
    /// The first block that no thread has taken.
    unclaimed: Place<G>,
    /// The first block that no thread has begun to check, and the board that it starts from.
    frontier: Place<G>,
    start: Board,
    /// The earliest solution so far, with its count.
    solution: Option<(u64, Board)>,
}

struct Shared<'a, S: Simd, G: Vectorised> {
    generator: &'a G,
    origin: G::Origin<S>,
    block_jump: G::Jump,
    blocks: u64,
    progress: Mutex<Progress<G>>,
    /// A copy of the frontier's number, to watch without the lock.
    frontier: AtomicU64,
}

impl<G: Vectorised> Task for Search<'_, G> {
    type Output = Searched;

    fn run<S: Simd>(self, simd: S) -> Searched {
        let Self { shuffler, generator, board, limit, shape } = self;
        let draws = shuffler.swaps().len() as u64;
        let boards_in_block = (S::LANES * shape.length) as u64;
        let lane_jump = generator.jump(shape.length as u64 * draws);
        let starts = std::iter::successors(Some(generator.clone()), |start| Some(start.jumped(&lane_jump)));
        let first = (0, generator.jump(0));
        let start = if shuffler.fresh { IDENTITY } else { *board };
        let shared = Shared::<S, G> {
            generator,
            origin: G::origin(starts.take(S::LANES).collect()),
            block_jump: generator.jump(boards_in_block * draws),
            blocks: limit / boards_in_block,
            progress: Mutex::new(Progress { unclaimed: first.clone(), frontier: first, start, solution: None }),
            frontier: AtomicU64::new(0),
        };
        let work = || shared.work(Block::new(simd, shuffler, shape.length), boards_in_block);
        thread::scope(|scope| {
            for _ in 1..shape.threads {
                // If the system has no thread to give, the others do its share.
                thread::Builder::new().spawn_scoped(scope, work).ok();
            }
            work();
        });

        let Progress { solution, start, .. } = *shared.progress();
        let (boards, last) = solution.unwrap_or((shared.blocks * boards_in_block, start));
        drop(shared);
        *board = last;
        *generator = generator.jumped(&generator.jump(boards * draws));
        Searched { boards, solved: solution.is_some() }
    }
}

impl<S: Simd, G: Vectorised> Shared<'_, S, G> {
    fn progress(&self) -> MutexGuard<'_, Progress<G>> {
        self.progress.lock().expect("no thread panics while it holds the lock")
    }

    fn after(&self, (number, jump): &Place<G>) -> Place<G> {
        (number + 1, self.generator.compose(jump, &self.block_jump))
    }

    fn work(&self, mut block: Block<S>, boards_in_block: u64) {
        while let Some((number, jump)) = self.claim() {
            let began = Instant::now();
            block.fill::<G>(&self.origin, &jump);
            let patience = 2 * began.elapsed();
            while self.frontier.load(Ordering::Relaxed) < number && began.elapsed() < patience {
                std::hint::spin_loop();
            }
            if let Some(start) = self.pass_on(&(number, jump), &block)
                && let Some((index, board)) = block.first_solution(&start)
            {
                let found = (number * boards_in_block + index as u64 + 1, board);
                let solution = &mut self.progress().solution;
                *solution = Some(solution.unwrap_or(found).min(found));
            }
        }
    }

    /// The next block to fill. Every block before a known solution is being checked already, so then there is none.
    fn claim(&self) -> Option<Place<G>> {
        let mut progress = self.progress();
        if progress.unclaimed.0 < progress.frontier.0 {
            progress.unclaimed = progress.frontier.clone();
        }
        let next = (progress.solution.is_none() && progress.unclaimed.0 < self.blocks)
            .then(|| self.after(&progress.unclaimed))?;
        Some(std::mem::replace(&mut progress.unclaimed, next))
    }

    /// Moves the frontier past a filled block, and gives its start. `None` if the block is of no use now: another
    /// thread was quicker with it, or an earlier one is late and is put up to be claimed again.
    fn pass_on(&self, place: &Place<G>, block: &Block<S>) -> Option<Board> {
        let next = self.after(place);
        let mut progress = self.progress();
        if place.0 > progress.frontier.0 {
            progress.unclaimed = progress.frontier.clone();
        }
        if place.0 != progress.frontier.0 {
            return None;
        }
        let start = progress.start;
        progress.start = block.end(&start);
        self.frontier.store(next.0, Ordering::Relaxed);
        progress.frontier = next;
        Some(start)
    }
}
