//! Finding a seed and program that a run follows beyond chance.
//!
//! Budgets are counted in boards, not seconds, so that a file gets the same verdict on every machine.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::evidence::{available, needed};
use super::fit::Fit;
use super::guesses::{Guesses, is_distinct};
use super::replay::{MeteredEngine, Replay};
use super::shares::in_shares;
use super::shown::Shown;
use super::sieve::{Sieve, Strictness};
use crate::engine::{Memo, Searcher};
use crate::facts::Untried;
use crate::plan::Plan;
use crate::reading::Order;
use crate::settings::Settings;

/// For the common programs on the student's seeds: about one whole run, of which a file with the small sizes uses none.
const COMMON_BUDGET: u64 = 700_000_000;
/// For the rare ones: five times what such a file needs.
pub const RARE_BUDGET: u64 = 300_000_000;
/// For programs with trials outermost whose first boards are not shown. Far less if boards have spoken against them.
const ROUNDS_BUDGET: u64 = 1_000_000_000;
const LONG_SHOT_BUDGET: u64 = 150_000_000;
/// A file that starts at no larger size rules out a guess in a moment.
const LARGEST_FIRST_SIZE: usize = 8;
/// What aligning a replay costs.
pub const OVERHEAD: u64 = 400_000;
/// The boards beyond a fair search's that a guess is allowed.
pub const GUESS_PATIENCE: u64 = 2_000_000;
/// A guess that falls short by no more than these bits is unlikely enough to stay an accusation.
const NEAR: f64 = 10.0;
/// The most guesses sifted ahead, and what they may have cost on average so far: ten times what the small sizes take.
const AHEAD: usize = 2_000;
const QUICK: u64 = 100_000;

/// A guess that the run follows beyond chance.
pub struct Proof {
    pub replay: Replay,
    /// The size through which it was replayed.
    pub through: usize,
    /// How many guesses came before it, and one.
    pub rank: usize,
}

pub struct Search<'a> {
    pub shown: &'a Shown<'a>,
    pub settings: &'a Settings,
    memo: &'a Arc<Memo>,
    pub guesses: Guesses,
    pub sieve: Sieve,
    /// Whether the run has enough in it to prove a seed.
    pub has_enough: bool,
    /// The guesses tried.
    pub rank: usize,
    pub spent: u64,
    /// The guesses that the run agrees with, though chance could do as much.
    pub weak: Vec<Replay>,
    pub untried: BTreeSet<Untried>,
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
            untried: BTreeSet::new(),
        }
    }

    /// Tries every program that the sieve suits on the student's seeds, the right one first.
    pub fn own_seeds(&mut self, seeds: &[u32]) -> Option<Proof> {
        if self.shown.replayable().is_empty() {
            return None;
        }
        let reference = Plan { seed: *seeds.first()?, ..self.guesses.reference() };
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

    /// Tries the common programs on a few likely seeds, of a file that has the small sizes.
    pub fn named_seeds(&mut self, seeds: &[u32]) -> Option<Proof> {
        if self.untried.contains(&Untried::Readings) || self.shown.replayable().first()? > &LARGEST_FIRST_SIZE {
            return None;
        }
        self.within(RARE_BUDGET, with_seeds(self.guesses.common(), seeds), Untried::Seeds)
    }

    fn within(&mut self, budget: u64, plans: impl IntoIterator<Item = Plan>, rest: Untried) -> Option<Proof> {
        let (limit, mut plans) = (self.spent + budget, plans.into_iter());
        loop {
            // Threads sift ahead, by no more guesses than have been tried, and only while those are quick.
            let ahead = if self.spent < QUICK * self.rank as u64 { self.rank.min(AHEAD) } else { 1 };
            let batch: Vec<Plan> = plans.by_ref().take(ahead).collect();
            if batch.is_empty() {
                return None;
            }
            let sift = |plans: &[Plan]| plans.iter().map(|plan| self.sifted(plan)).collect::<Vec<_>>();
            for (plan, (passes, spent)) in batch.iter().zip(in_shares(&batch, self.threads(), sift).concat()) {
                if self.spent > limit {
                    self.untried.insert(rest);
                    return None;
                }
                (self.rank, self.spent) = (self.rank + 1, self.spent + spent);
                if passes && let Some(proof) = self.examine(plan) {
                    return Some(proof);
                }
            }
        }
    }

    /// Whether a guess passes the sieve, with every allowance.
    pub fn sifts(&mut self, plan: &Plan) -> bool {
        let (passes, spent) = self.sifted(plan);
        self.spent += spent;
        passes
    }

    /// The same, and what it cost.
    fn sifted(&self, plan: &Plan) -> (bool, u64) {
        let mut engine = MeteredEngine::new(self.searcher(plan), plan.reading);
        // A file that is too short is only worth knowing to agree in full.
        let strictness = if self.has_enough { Strictness::MostLenient } else { Strictness::Strict };
        (self.sieve.suits(plan) && self.sieve.passes(plan, &mut engine, strictness, &mut Vec::new()), engine.spent)
    }

    pub fn threads(&self) -> usize {
        self.settings.options.threads.get()
    }

    /// Tries the common programs with trials outermost whose first boards the file does not show. A count outside the
    /// min and max rules one out long before its statistics are known.
    pub fn by_rounds(&mut self, seeds: &[u32]) -> Option<Proof> {
        if self.shown.counted.is_empty() {
            return None;
        }
        let boards_spoke = self.sieve.has_boards();
        let (budget, rest) = if boards_spoke {
            (LONG_SHOT_BUDGET, Untried::TrialOrderLast)
        } else {
            (ROUNDS_BUDGET, Untried::TrialOrder)
        };
        let (mut programs, end) = (self.guesses.common(), self.guesses.ends[0]);
        programs.retain(|plan| plan.reading.order == Order::Trial && *plan.sizes.end() == end);
        let limit = self.spent + budget;
        for plan in with_seeds(programs, seeds) {
            if end > self.shown.limit || self.spent > limit {
                self.untried.insert(if end > self.shown.limit && !boards_spoke {
                    Untried::TrialOrderCut
                } else {
                    rest
                });
                break;
            }
            self.rank += 1;
            let mut replay = self.replay(&plan);
            let is_within = replay.keeps_within_bounds(self.shown, GUESS_PATIENCE);
            self.spent += replay.engine.spent;
            if is_within && let Some(proof) = self.weigh(replay, end..=end) {
                return Some(proof);
            }
        }
        None
    }

    pub fn examine(&mut self, plan: &Plan) -> Option<Proof> {
        let replay = self.replay(plan);
        // A file that can prove nothing is not worth the later sizes that trials outermost would need.
        let depth = if self.has_enough { replay.depth(self.shown) } else { self.sieve.largest() };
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
        if is_near {
            self.weak.push(replay);
        }
        None
    }

    pub fn fit(&self, replay: &Replay) -> Fit<'a> {
        Fit::new(self.shown, replay.solves(), Some(replay.plan.reading), self.settings.trials)
    }

    pub fn replay(&self, plan: &Plan) -> Replay {
        Replay::new(plan, self.searcher(plan))
    }

    pub fn searcher(&self, plan: &Plan) -> Searcher {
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
