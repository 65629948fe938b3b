//! Blocks on threads. The earliest solution wins.
//!
//! A block of fresh boards needs no other. Any other block can be filled at any time, but checked only once the one before it has been filled. A thread never sleeps
//! on another: if that block is late, as on a busy machine, it fills the late block itself.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use super::block::{Block, Stop};
use super::lanes::Vectorised;
use crate::board::{Board, IDENTITY, Searched};
use crate::engine::scalar::Shuffler;
use crate::simd::Simd;

/// How a search is cut up. It never changes the result.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Boards for each lane of a block, a multiple of 16.
    pub length: usize,
    pub threads: usize,
}

/// So many blocks, one after another.
#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    pub shuffler: &'a Shuffler,
    /// `RAND_MAX`.
    pub max: u32,
    pub count: u64,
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
    /// The earliest stop so far, counted from the first block.
    stop: Option<Stop>,
}

struct Shared<'a, S: Simd, G: Vectorised> {
    generator: &'a G,
    origin: G::Origin<S>,
    block_jump: G::Jump,
    blocks: Blocks<'a>,
    progress: Mutex<Progress<G>>,
    /// A copy of the frontier's number, to watch without the lock.
    frontier: AtomicU64,
}

impl Blocks<'_> {
    /// Searches them up to the first stop, and leaves the generator and board there.
    pub fn search<S: Simd, G: Vectorised>(self, simd: S, generator: &mut G, board: &mut Board) -> Searched {
        let Self { shuffler, max, count, shape } = self;
        let draws = shuffler.choices().len() as u64;
        let boards_in_block = (S::LANES * shape.length) as u64;
        let lane_jump = generator.jump(shape.length as u64 * draws);
        let starts = std::iter::successors(Some(generator.clone()), |start| Some(start.jumped(&lane_jump)));
        let first = (0, generator.jump(0));
        let start = if shuffler.fresh { IDENTITY } else { *board };
        let shared = Shared::<S, G> {
            generator,
            origin: G::origin(starts.take(S::LANES).collect()),
            block_jump: generator.jump(boards_in_block * draws),
            blocks: self,
            progress: Mutex::new(Progress { unclaimed: first.clone(), frontier: first, start, stop: None }),
            frontier: AtomicU64::new(0),
        };
        on_threads(shape.threads, &|| shared.work(Block::new(simd, shuffler, max, shape.length)));

        let Progress { stop, start, .. } = *shared.progress();
        drop(shared);
        let end = Stop { searched: Searched { boards: count * boards_in_block, solved: false }, board: start };
        let Stop { searched, board: last } = stop.unwrap_or(end);
        *board = last;
        *generator = generator.jumped(&generator.jump(searched.boards * draws));
        searched
    }
}

/// Runs `work` on this thread and others. If the system has no thread to give, the rest do its share.
fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        work();
    });
}

impl<S: Simd, G: Vectorised> Shared<'_, S, G> {
    fn progress(&self) -> MutexGuard<'_, Progress<G>> {
        self.progress.lock().expect("no thread panics while it holds the lock")
    }

    fn after(&self, (number, jump): &Place<G>) -> Place<G> {
        (number + 1, self.generator.compose(jump, &self.block_jump))
    }

    fn work(&self, mut block: Block<S>) {
        while let Some((place, next)) = self.claim() {
            let began = Instant::now();
            block.fill::<G>(&self.origin, &place.1);
            let start = if self.blocks.shuffler.fresh {
                Some(IDENTITY)
            } else {
                self.wait_for(place.0, began.elapsed());
                self.pass_on(next, &block)
            };
            if let Some(mut found) = start.and_then(|start| block.first_stop(&start)) {
                found.searched.boards += place.0 * (S::LANES * self.blocks.shape.length) as u64;
                let stop = &mut self.progress().stop;
                *stop = Some(found.or_earlier(*stop));
            }
        }
    }

    /// Waits for the frontier to reach a block, but no longer than it would take to fill the one before.
    fn wait_for(&self, number: u64, patience: Duration) {
        let began = Instant::now();
        while self.frontier.load(Ordering::Relaxed) < number && began.elapsed() < patience {
            std::hint::spin_loop();
        }
    }

    /// The next block to fill, and the one after it. Every block before a known stop is being checked already, so then there is none.
    fn claim(&self) -> Option<(Place<G>, Place<G>)> {
        let mut progress = self.progress();
        if progress.unclaimed.0 < progress.frontier.0 {
            progress.unclaimed = progress.frontier.clone();
        }
        let next = (progress.stop.is_none() && progress.unclaimed.0 < self.blocks.count)
            .then(|| self.after(&progress.unclaimed))?;
        Some((std::mem::replace(&mut progress.unclaimed, next.clone()), next))
    }

    /// Moves the frontier past a filled block, and gives its start. `None` if the block is of no use now: another
    /// thread was quicker with it, or an earlier one is late and is put up to be claimed again.
    fn pass_on(&self, next: Place<G>, block: &Block<S>) -> Option<Board> {
        let (number, mut progress) = (next.0 - 1, self.progress());
        if number > progress.frontier.0 {
            progress.unclaimed = progress.frontier.clone();
        }
        if number != progress.frontier.0 {
            return None;
        }
        let start = progress.start;
        progress.start = block.after(&start, S::LANES * self.blocks.shape.length);
        self.frontier.store(next.0, Ordering::Relaxed);
        progress.frontier = next;
        Some(start)
    }
}
