//! Finding a seed and program that a run follows beyond chance.
//!
//! Budgets are counted in boards, not seconds, so that a file gets the same verdict on every machine.

use std::sync::Arc;
use std::thread;

use super::evidence::{available, needed};
use super::fit::Fit;
use super::guesses::{Guesses, is_distinct};
use super::replay::{Engine, Replay};
use super::settings::Settings;
use super::shown::Shown;
use super::sieve::{Mesh, Sieve};
use crate::board::expected_count;
use crate::engine::{Memo, Searcher};
use crate::plan::Plan;
use crate::reading::{Order, Rng};
use crate::rng::Model;
use crate::shuffle::Shuffle;

/// For the common programs on the student's seeds: about one whole run, of which a file with the small sizes uses none.
const COMMON_BUDGET: u64 = 700_000_000;
/// For the rare ones: five times what such a file needs.
pub const RARE_BUDGET: u64 = 300_000_000;
/// For all seeds.
const SEEDS_BUDGET: u64 = 750_000_000;
/// The reference program is tried on all seeds, whatever the budget, if the first size takes no more than this.
const ALWAYS_SIFTED: f64 = 150_000.0;
/// For programs with trials outermost whose first boards are not shown. Far less if boards have spoken against them.
const ROUNDS_BUDGET: u64 = 1_000_000_000;
const LONG_SHOT_BUDGET: u64 = 150_000_000;
/// What aligning a replay costs.
const OVERHEAD: u64 = 400_000;
/// The boards beyond a fair search's that a guess is allowed.
pub const GUESS_PATIENCE: u64 = 2_000_000;
/// A guess that falls short by no more than these bits is unlikely enough to stay an accusation.
const NEAR: f64 = 10.0;
/// Seeds sifted between looks at what has passed.
const BATCH: usize = 2_000;
/// For those of a batch that pass, of which there is seldom more than one.
const BATCH_BUDGET: u64 = 50 * OVERHEAD;

/// A guess that the run follows beyond chance.
pub struct Proof {
    pub replay: Replay,
    /// The size through which it was replayed.
    pub through: usize,
    /// How many guesses came before it, and one.
    pub rank: usize,
}

/// What a search had to leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Untried {
    /// Some of the common programs on the student's seeds, or without those even the reference program.
    Readings,
    /// Programs with trials outermost, as they need sizes that are not to be replayed.
    TrialOrderCut,
    /// Some programs with trials outermost.
    TrialOrder,
    /// The same, but only where they show the last solution.
    TrialOrderLast,
    /// Some rare programs.
    Rare,
    /// Some programs on the other seeds.
    Seeds,
}

pub struct Search<'a> {
    pub shown: &'a Shown<'a>,
    pub settings: &'a Settings,
    memo: &'a Arc<Memo>,
    pub guesses: Guesses,
    sieve: Sieve,
    /// Whether the run has enough in it to prove a seed.
    pub has_enough: bool,
    rank: usize,
    pub spent: u64,
    /// The guesses that the run agrees with, though chance could do as much.
    pub weak: Vec<Replay>,
    pub untried: Vec<Untried>,
}

impl<'a> Search<'a> {
    pub fn new(shown: &'a Shown<'a>, settings: &'a Settings, memo: &'a Arc<Memo>) -> Self {
        let (guesses, sieve) = (Guesses::new(shown, settings), Sieve::new(shown, settings.trials));
        let has_enough = available(shown, settings.trials) >= needed(1);
        Self {
            shown,
            settings,
            memo,
            guesses,
            sieve,
            has_enough,
            rank: 0,
            spent: 0,
            weak: Vec::new(),
            untried: Vec::new(),
        }
    }

    /// Tries every program that the sieve suits on the student's seeds, the right one first.
    pub fn own_seeds(&mut self, seeds: &[u32]) -> Option<Proof> {
        let reference =
            Plan { seed: *seeds.first().filter(|_| !self.shown.replayable().is_empty())?, ..self.guesses.reference() };
        if let Some(proof) = self.within(COMMON_BUDGET, [reference], Untried::Readings) {
            return Some(proof);
        }
        let common = with_seeds(self.guesses.common(), seeds).skip(1);
        // What was spent on the reference counts, so that a file of large sizes costs two runs at the most.
        let proof = self.within(COMMON_BUDGET.saturating_sub(self.spent), common, Untried::Readings);
        if proof.is_some() || !self.has_enough || self.untried.contains(&Untried::Readings) {
            return proof;
        }
        let guesses = self.guesses.clone();
        let rare = seeds
            .iter()
            .enumerate()
            .flat_map(|(at, seed)| with_seeds(guesses.rare(at == 0), std::slice::from_ref(seed)));
        self.within(RARE_BUDGET, rare, Untried::Rare)
    }

    fn within(&mut self, budget: u64, plans: impl IntoIterator<Item = Plan>, rest: Untried) -> Option<Proof> {
        let limit = self.spent + budget;
        for plan in plans {
            if self.spent > limit {
                self.untried.push(rest);
                break;
            }
            self.rank += 1;
            if let Some(proof) = self.sifts(&plan).then(|| self.examine(&plan)).flatten() {
                return Some(proof);
            }
        }
        None
    }

    /// Whether a guess passes the sieve, with every allowance.
    pub fn sifts(&mut self, plan: &Plan) -> bool {
        let mut engine = Engine::new(self.searcher(plan), plan.reading);
        // A file that is too short is only worth knowing to agree in full.
        let mesh = if self.has_enough { Mesh::Own } else { Mesh::Fine };
        let passes = self.sieve.suits(plan) && self.sieve.passes(plan, &mut engine, mesh, &mut Vec::new());
        self.spent += engine.spent;
        passes
    }

    /// Tries the common programs on all four-digit seeds.
    pub fn all_seeds(&mut self, has_own: bool) -> Option<Proof> {
        let limit = self.spent + SEEDS_BUDGET;
        let first_size = *self.shown.replayable().first()?;
        for programs in self.guesses.for_all_seeds().chunk_by(|a, b| a.reading.rng == b.reading.rng) {
            let rng = programs[0].reading.rng;
            let seeded = |seed: u32| Some((seed, Model::new(rng, seed)?));
            let seeds: Vec<(u32, Model)> = Guesses::all_seeds(rng, self.settings).filter_map(seeded).collect();
            for program in programs {
                let rounds = if program.reading.order == Order::Size { program.trials } else { 1 };
                let cost = rounds as f64 * (*program.sizes.start()..=first_size).map(expected_count).sum::<f64>();
                let is_reference = *program == self.guesses.reference();
                let affords = |times: f64| (self.spent + (times * cost) as u64 * seeds.len() as u64) < limit;
                // A coarse mesh takes five times as long, so only the commonest programs get it.
                let mesh = if (rng, program.reading.shuffle) == (Rng::Glibc, Shuffle::Down) && affords(15.0) {
                    Mesh::Coarse
                } else {
                    Mesh::Fine
                };
                if !self.sieve.suits(program) || !(affords(3.0) || is_reference && cost < ALWAYS_SIFTED) {
                    self.untried.push(if is_reference && !has_own { Untried::Readings } else { Untried::Seeds });
                } else if let Some(proof) = seeds.chunks(BATCH).find_map(|seeds| self.sift_seeds(program, seeds, mesh))
                {
                    return Some(proof);
                }
            }
        }
        None
    }

    fn sift_seeds(&mut self, program: &Plan, seeds: &[(u32, Model)], mesh: Mesh) -> Option<Proof> {
        let engine = Engine::new(self.searcher(program), program.reading);
        let sift = |seeds: &[(u32, Model)]| {
            let (mut engine, mut counts, mut passing) = (engine.clone(), Vec::new(), Vec::new());
            for (seed, model) in seeds {
                engine.searcher.start_from(model);
                passing.extend(self.sieve.passes(program, &mut engine, mesh, &mut counts).then_some(*seed));
            }
            (passing, engine.spent)
        };
        let (passing, spent): (Vec<Vec<u32>>, Vec<u64>) =
            in_shares(seeds, self.settings.options.threads.get(), sift).into_iter().unzip();
        self.spent += spent.iter().sum::<u64>();
        self.rank += seeds.len();
        let limit = self.spent + BATCH_BUDGET;
        for seed in passing.concat() {
            if self.spent > limit {
                self.untried.push(Untried::Seeds);
                break;
            } else if let Some(proof) = self.examine(&Plan { seed, ..program.clone() }) {
                return Some(proof);
            }
        }
        None
    }

    /// Tries the common programs with trials outermost whose first boards the file does not show. A count outside the
    /// min and max rules one out long before its statistics are known.
    pub fn by_rounds(&mut self, seeds: &[u32]) -> Option<Proof> {
        let boards_spoke = self.sieve.has_boards();
        let (budget, rest) = if boards_spoke {
            (LONG_SHOT_BUDGET, Untried::TrialOrderLast)
        } else {
            (ROUNDS_BUDGET, Untried::TrialOrder)
        };
        let (mut programs, end) = (self.guesses.common(), self.guesses.ends[0]);
        programs.retain(|plan| plan.reading.order == Order::Trial && *plan.sizes.end() == end);
        let limit = self.spent + budget;
        for plan in with_seeds(programs, seeds).filter(|_| !self.shown.counted.is_empty()) {
            if end > self.shown.limit || self.spent > limit {
                self.untried.push(if end > self.shown.limit && !boards_spoke { Untried::TrialOrderCut } else { rest });
                break;
            }
            self.rank += 1;
            let mut replay = self.replay(&plan);
            let is_within = replay.keeps_within_bounds(self.shown);
            self.spent += replay.engine.spent;
            if let Some(proof) = is_within.then(|| self.weigh(replay, end..=end)).flatten() {
                return Some(proof);
            }
        }
        None
    }

    fn examine(&mut self, plan: &Plan) -> Option<Proof> {
        let replay = self.replay(plan);
        let depth = replay.depth(self.shown);
        self.weigh(replay, self.sieve.largest()..=depth)
    }

    /// Replays a guess through each of the sizes in turn, until it is proved or hopeless.
    fn weigh(&mut self, mut replay: Replay, sizes: std::ops::RangeInclusive<usize>) -> Option<Proof> {
        let mut is_near = false;
        for through in sizes {
            let before = replay.engine.spent;
            let advanced = replay.advance(self.shown, through, GUESS_PATIENCE);
            self.spent += OVERHEAD + replay.engine.spent - before;
            let fit = self.fit(&replay);
            let shortfall = needed(self.rank) - fit.bits();
            if shortfall <= 0.0 {
                return Some(Proof { replay, through, rank: self.rank });
            }
            is_near = shortfall < NEAR || fit.values().all(|value| value.agrees) && fit.alignment.leftovers.is_empty();
            if advanced.is_err() || fit.is_hopeless() {
                break;
            }
        }
        self.weak.extend(is_near.then_some(replay));
        None
    }

    pub fn fit(&self, replay: &Replay) -> Fit<'a> {
        Fit::new(self.shown, replay.solves(), Some(replay.plan.reading), self.settings.trials)
    }

    pub fn replay(&self, plan: &Plan) -> Replay {
        Replay::new(plan, self.searcher(plan))
    }

    fn searcher(&self, plan: &Plan) -> Searcher {
        Searcher::new(plan.reading.rng, plan.seed, &self.settings.options, Some(self.memo.clone()))
            .expect("every guess has a model, and the verifier checked the instruction set")
    }
}

/// Each program with each of the seeds.
fn with_seeds(programs: Vec<Plan>, seeds: &[u32]) -> impl Iterator<Item = Plan> {
    let plans =
        programs.into_iter().flat_map(move |program| seeds.iter().map(move |&seed| Plan { seed, ..program.clone() }));
    plans.filter(|plan| is_distinct(plan.reading.rng, plan.seed))
}

/// Does the work in a share for each thread, and gives the results in order.
fn in_shares<T: Sync, R: Send>(items: &[T], threads: usize, work: impl Fn(&[T]) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let (shares, work) = (items.chunks(items.len().div_ceil(threads).max(250)), &work);
        // The first share stays on this thread, and so does any that the system has no thread for.
        let spawn = |share| thread::Builder::new().spawn_scoped(scope, move || work(share)).ok();
        let workers: Vec<_> =
            shares.enumerate().map(|(at, share)| (share, (at > 0).then(|| spawn(share)).flatten())).collect();
        let results = workers.into_iter().map(|(share, worker)| match worker {
            Some(worker) => worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            None => work(share),
        });
        results.collect()
    })
}
