//! No instruction set is used until it has done some short searches just as the scalar code does.
//!
//! A compiler or a CPU that the tests never met could get one operation wrong, and that would wrong a student.

use std::sync::OnceLock;

use super::InLanes;
use super::schedule::Shape;
use crate::board::IDENTITY;
use crate::engine::scalar::Shuffler;
use crate::reading::Rng;
use crate::rng::Model;
use crate::shuffle::{Pick, Shuffle};
use crate::simd::{Isa, PART, Simd, Task};

/// The smallest block of the widest vectors, and the boards that go before and after it.
pub const BOARDS: u64 = 1_026;

/// Up to [`BOARDS`] shuffles, so many times over.
pub struct Exercise {
    shuffle: Shuffle,
    fresh: bool,
    pick: Pick,
    rng: Rng,
    size: usize,
    seed: u32,
    searches: usize,
}

/// Between them they take each path through the kernel. A carried board shows any wrong swap, but only a solution shows
/// a wrong check: so the first five have seeds that give one early.
#[rustfmt::skip]
pub const EXERCISES: [Exercise; 15] = {
    use Shuffle::{Any, Bag, Down, Forward, Last, PairSwaps, Up, UpShrinking};
    const fn exercise(shuffle: Shuffle, fresh: bool, pick: Pick, rng: Rng, size: usize, seed: u32) -> Exercise {
        Exercise { shuffle, fresh, pick, rng, size, seed, searches: if size < 10 { 8 } else { 1 } }
    }
    [
        exercise(Down, false, Pick::Remainder, Rng::Glibc, 20, 270653),
        exercise(Down, true, Pick::Remainder, Rng::Glibc, 19, 31991),
        exercise(Any, true, Pick::Remainder, Rng::Glibc, 18, 28671),
        exercise(Forward, true, Pick::Scaled, Rng::Glibc, 17, 4095),
        exercise(Up, false, Pick::Unbiased, Rng::MacosRand, 19, 43336),
        exercise(Any, false, Pick::Remainder, Rng::WindowsRand, 8, 1),
        exercise(Down, false, Pick::Remainder, Rng::WindowsRand, 24, 1),
        exercise(Any, false, Pick::Remainder, Rng::WindowsRand, 20, 1),
        exercise(Last, false, Pick::Remainder, Rng::WindowsRand, 19, 1),
        // Its 5,000th draw is rejected.
        exercise(Down, false, Pick::Unbiased, Rng::MacosRand, 13, 400_150_899),
        exercise(Bag, false, Pick::Remainder, Rng::WindowsRand, 10, 1),
        exercise(Last, false, Pick::Divided, Rng::MuslRand, 14, 1),
        exercise(Forward, false, Pick::Scaled, Rng::WindowsRand, 11, 1),
        exercise(PairSwaps, false, Pick::Remainder, Rng::WindowsRand, 10, 1),
        exercise(UpShrinking, false, Pick::Remainder, Rng::WindowsRand, 10, 1),
    ]
};

impl Exercise {
    pub fn set_up(&self) -> (Shuffler, Model) {
        let Self { shuffle, fresh, pick, rng, size, seed, .. } = *self;
        let model = Model::new(rng, seed).expect("none uses the host's generator");
        (Shuffler { size, moves: shuffle.moves(size), pick, fresh }, model)
    }

    /// Whether the lanes give the scalar code's counts and boards, and leave the generator where it does.
    fn agrees<S: Simd>(&self, simd: S) -> bool {
        let (shuffler, model) = &mut self.set_up();
        let (board, shape) = (&mut { IDENTITY }, Shape { length: PART, threads: 1 });
        let (mut scalar_model, mut scalar_board) = (model.clone(), IDENTITY);
        (0..self.searches).all(|_| {
            let expected = shuffler.search(&mut scalar_model, &mut scalar_board, BOARDS);
            let searched = InLanes { shuffler, model, board, limit: BOARDS, shape }.run(simd);
            (searched, *board, model.draw()) == (expected, scalar_board, scalar_model.draw())
        })
    }
}

/// All the exercises.
pub struct SelfCheck;

impl Task for SelfCheck {
    type Output = bool;

    fn run<S: Simd>(self, simd: S) -> bool {
        EXERCISES.iter().all(|exercise| exercise.agrees(simd))
    }
}

/// Whether each instruction set passed, once it has been checked.
pub struct Trust([OnceLock<bool>; Isa::ALL.len()]);

static PROCESS: Trust = Trust::new();

impl Trust {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; Isa::ALL.len()])
    }

    /// The `wanted` instruction set, or else the next best that passes. `None` leaves only the scalar code.
    pub fn choose(&self, wanted: Isa, passes: impl Fn(Isa) -> bool) -> Option<Isa> {
        let no_better = Isa::ALL.iter().copied().skip_while(|&isa| isa != wanted);
        let mut available = no_better.filter(|&isa| isa != Isa::Auto && isa.is_available());
        available.find(|&isa| *self.0[isa as usize].get_or_init(|| passes(isa)))
    }

    pub fn has_failed(&self, isa: Isa) -> bool {
        self.0[isa as usize].get() == Some(&false)
    }
}

/// [`Trust::choose`] for this process.
pub fn choose(wanted: Isa) -> Option<Isa> {
    PROCESS.choose(wanted, |isa| isa.dispatch(SelfCheck) == Some(true))
}

impl Isa {
    /// Whether it has been found to compute wrongly on this machine. Before its first use in a process, each does some
    /// short searches beside the scalar code. If they differ, the next best does its work, so no result changes.
    pub fn has_failed(self) -> bool {
        PROCESS.has_failed(self)
    }
}
