//! Trying the common programs on every seed, to find whose output a file is.

use super::guesses::Guesses;
use super::replay::{MeteredEngine, SHORT_BOARD};
use super::search::{OVERHEAD, Proof, Search};
use super::shares::in_shares;
use super::sieve::{Sieve, Strictness};
use crate::board::{Board, Searched, expected_count};
use crate::engine::{Player, Playing, Solver, Tape};
use crate::facts::Untried;
use crate::plan::Plan;
use crate::reading::{Order, Rng};
use crate::rng::Model;
use crate::shuffle::Shuffle;

const BUDGET: u64 = 750_000_000;
/// The reference program is tried whatever the budget, if its first size takes no more boards than this.
const ALWAYS_SIFTED: f64 = 150_000.0;
/// Seeds sifted between looks at what has passed.
const BATCH: usize = 2_000;
/// For the seeds of a batch that pass under one program, of which there is seldom more than one.
const BATCH_BUDGET: u64 = 50 * OVERHEAD;
/// For all that pass. If a file has nothing between small sizes and large ones, each can take a whole run to rule out.
const REPLAYS_BUDGET: u64 = 300_000_000;

/// A program, ready to be tried on one seed after another.
struct Sifter<'a> {
    program: &'a Plan,
    strictness: Strictness,
    player: Player,
    engine: MeteredEngine,
}

impl Search<'_> {
    /// `has_own` tells whether the student's seeds have been tried.
    pub fn all_seeds(&mut self, has_own: bool) -> Option<Proof> {
        let (limit, reference) = (self.spent + BUDGET, self.guesses.reference());
        let mut for_replays = REPLAYS_BUDGET;
        // Those of a group share each seed's draws. The likeliest have groups of their own, and are found sooner.
        let group = |plan: &Plan| (plan.reading.rng, *plan == reference, is_commonest(plan));
        for programs in self.guesses.for_all_seeds().chunk_by(|a, b| group(a) == group(b)) {
            let seeds: Vec<u32> = Guesses::all_seeds(programs[0].reading.rng, self.settings).collect();
            let sifters = self.afford(programs, limit.saturating_sub(self.spent) / seeds.len().max(1) as u64)?;
            if sifters.len() < programs.len() {
                self.untried.insert(if programs[0] == reference && !has_own {
                    Untried::Readings
                } else {
                    Untried::Seeds
                });
            }
            if sifters.is_empty() {
                continue;
            }
            if let Some(proof) = seeds.chunks(BATCH).find_map(|seeds| self.sift(&sifters, seeds, &mut for_replays)) {
                return Some(proof);
            }
        }
        None
    }

    /// The programs that so much work for each seed is expected to cover. `None` if the file has nothing to replay.
    fn afford<'p>(&self, programs: &'p [Plan], budget: u64) -> Option<Vec<Sifter<'p>>> {
        let (first_size, mut left, mut sifters) = (*self.shown.replayable().first()?, budget as f64, Vec::new());
        for program in programs.iter().filter(|program| self.sieve.suits(program)) {
            let by_size = program.reading.order == Order::Size;
            let rounds = if by_size { program.trials } else { 1 };
            let boards = rounds as f64 * (*program.sizes.start()..=first_size).map(expected_count).sum::<f64>();
            let (strict, lenient) = (SHORT_BOARD as f64 * boards, 5.0 * SHORT_BOARD as f64 * boards);
            let (strictness, cost) = if is_commonest(program) && by_size && lenient < left {
                (Strictness::Lenient, lenient)
            } else {
                (Strictness::Strict, strict)
            };
            if cost < left || *program == self.guesses.reference() && boards < ALWAYS_SIFTED {
                let engine = MeteredEngine::new(self.searcher(program), program.reading);
                let player = Player::new(program.reading).expect("the common shuffles are lists of swaps");
                sifters.push(Sifter { program, strictness, player, engine });
                left -= cost;
            }
        }
        Some(sifters)
    }

    fn sift(&mut self, sifters: &[Sifter], seeds: &[u32], for_replays: &mut u64) -> Option<Proof> {
        let work = |seeds: &[u32]| sift_share(&self.sieve, sifters, seeds);
        let (passing, spent): (Vec<_>, Vec<u64>) = in_shares(seeds, self.threads(), work).into_iter().unzip();
        let (passing, spent) = (passing.concat(), spent.iter().sum::<u64>());
        self.spent += spent;
        for (at, sifter) in sifters.iter().enumerate() {
            self.rank += seeds.len();
            let (before, limit) = (self.spent, self.spent + BATCH_BUDGET.min(*for_replays));
            for &(_, seed) in passing.iter().filter(|(other, _)| *other == at) {
                if self.spent >= limit {
                    self.untried.insert(Untried::Seeds);
                    break;
                } else if let Some(proof) = self.examine(&Plan { seed, ..sifter.program.clone() }) {
                    return Some(proof);
                }
            }
            *for_replays = for_replays.saturating_sub(self.spent - before);
        }
        None
    }
}

/// Only these, with sizes outermost, get a lenient sieve, which takes five times as long.
fn is_commonest(program: &Plan) -> bool {
    (program.reading.rng, program.reading.shuffle) == (Rng::Glibc, Shuffle::Down)
}

/// Each sifter's place with each seed that passes it, and the work done.
fn sift_share(sieve: &Sieve, sifters: &[Sifter], seeds: &[u32]) -> (Vec<(usize, u32)>, u64) {
    let mut engines: Vec<MeteredEngine> = sifters.iter().map(|sifter| sifter.engine.clone()).collect();
    let (mut passing, mut spent, mut counts) = (Vec::new(), 0, Vec::new());
    for &seed in seeds {
        let seeded = &Model::new(sifters[0].program.reading.rng, seed).expect("every guess has a model");
        let mut tape = Tape::new(seeded.clone());
        for (at, (sifter, engine)) in sifters.iter().zip(&mut engines).enumerate() {
            let mut solver = TapeThenEngine { playing: sifter.player.play(&mut tape), engine, seeded: Some(seeded) };
            passing.extend(
                sieve.passes(sifter.program, &mut solver, sifter.strictness, &mut counts).then_some((at, seed)),
            );
            spent += SHORT_BOARD * solver.playing.boards;
        }
    }
    (passing, spent + engines.iter().map(|engine| engine.spent).sum::<u64>())
}

/// The tape for the smallest sizes, and an engine for the few guesses that get further.
struct TapeThenEngine<'a> {
    playing: Playing<'a>,
    engine: &'a mut MeteredEngine,
    /// The generator, until the engine has taken over.
    seeded: Option<&'a Model>,
}

impl TapeThenEngine<'_> {
    #[inline(never)]
    fn search_by_engine(&mut self, size: usize, board: &mut Board, limit: u64) -> Searched {
        if let Some(seeded) = self.seeded.take() {
            self.engine.searcher.start_from(seeded);
            self.engine.searcher.skip(self.playing.at as u64);
        }
        self.engine.search(size, board, limit)
    }
}

impl Solver for TapeThenEngine<'_> {
    fn reseed(&mut self) {
        self.playing.reseed();
        self.engine.reseed();
    }

    #[inline(always)]
    fn search(&mut self, size: usize, board: &mut Board, limit: u64) -> Searched {
        match size {
            ..=Tape::LARGEST => self.playing.search(size, board, limit),
            _ => self.search_by_engine(size, board, limit),
        }
    }
}
