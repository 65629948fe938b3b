//! Once a seed is proved: which program explains the run best, and whether another does as well.

use std::cmp::Reverse;

use super::evidence::chance;
use super::fit::Fit;
use super::replay::{Halt, Replay};
use super::search::{GUESS_PATIENCE, Proof, RARE_BUDGET, Search};
use super::shown::Shown;
use crate::facts::{Compared, Expected, Field, deviations};
use crate::plan::Plan;
use crate::reading::{Extra, Order, Reset, Start};
use crate::shuffle::Shuffle;
use crate::sorting::Sort;

/// The boards beyond a fair search's that a proved program is allowed: some ten seconds' worth.
const PATIENCE: u64 = 1_500_000_000;

/// A program that a run follows, replayed as far as the run goes.
pub struct Match<'a> {
    pub replay: Replay,
    pub fit: Fit<'a>,
    /// Whether the replay gave up, as it would have taken too long.
    pub is_too_slow: bool,
}

pub struct Settled<'a> {
    /// The best, and then its rivals: those that fit as well and lack one of its deviations.
    pub matches: Vec<Match<'a>>,
    /// The chance that some guess would fit an unrelated file as well.
    pub chance: f64,
}

impl<'a> Search<'a> {
    pub fn settle(&mut self, Proof { replay, through, rank }: Proof) -> Settled<'a> {
        let mut candidates = self.candidates(replay, through).into_iter();
        let (first, _) = candidates.next().expect("the proved program is one");
        let (mut best, mut rivals) = (self.complete(first), Vec::new());
        for (replay, early) in candidates {
            if !self.is_worth_completing(&replay, &early, &best, through) {
                continue;
            }
            let other = self.complete(replay);
            if other.merit(self) > best.merit(self) {
                (best, rivals) = (other, Vec::new());
            } else if other.fit.agreed() == best.fit.agreed() && self.is_rival(&other.plan(), &best) {
                rivals.push(other);
            }
        }
        if let Some(twin) = self.twin(&best) {
            (best, rivals) = (twin, Vec::new());
        }
        let chance = chance(best.fit.bits(), rank);
        Settled { matches: std::iter::once(best).chain(rivals).collect(), chance }
    }

    /// Whether a program that has been replayed `through` a size may yet fit better than the best, or be its rival.
    fn is_worth_completing(&self, replay: &Replay, early: &Fit, best: &Match, through: usize) -> bool {
        let is_early = |value: &&Compared| early.values().any(|it| it.place() == value.place() && it.was_compared());
        if early.differences().count() > best.fit.differences().filter(is_early).count() {
            return false;
        }
        best.misses() > 0
            || self.is_rival(&described(&replay.plan, early), best) && self.may_equal(replay, early, best, through)
    }

    /// Whether something that would be said of the best is not true of this plan.
    fn is_rival(&self, plan: &Plan, best: &Match) -> bool {
        let own = deviations(plan, self.settings.trials);
        deviations(&best.plan(), self.settings.trials).iter().any(|deviation| !own.contains(deviation))
    }

    /// The programs that may explain the run with the proved seed, the likeliest first, each replayed `through` a size.
    fn candidates(&mut self, proved: Replay, through: usize) -> Vec<(Replay, Fit<'a>)> {
        let (plan, fit) = (proved.plan.clone(), self.fit(&proved));
        let is_flawless = fit.differences().next().is_none() && fit.alignment.leftovers.is_empty();
        let is_settled = is_flawless && self.guesses.departures(&plan) == 0 && fit.alignment.tally.slip_count() == 0;
        // Other shuffles can give the same counts, with their boards turned.
        let keeps_shuffle = fit.styles.departures() == 0 && fit.differences().all(|value| value.field != Field::Board);
        let shuffles = if keeps_shuffle { &[plan.reading.shuffle] } else { Shuffle::ALL };
        let kin = if is_settled { Vec::new() } else { self.guesses.family(plan.reading.rng, shuffles, true) };
        let (mut candidates, limit) = (vec![(proved, fit)], self.spent + RARE_BUDGET);
        for other in kin.into_iter().map(|other| Plan { seed: plan.seed, ..other }) {
            if other.reading.pick == plan.reading.pick && other != plan && self.spent < limit && self.sifts(&other) {
                let mut replay = self.replay(&other);
                let advanced = replay.advance(self.shown, through, GUESS_PATIENCE);
                self.spent += replay.engine.spent;
                if advanced.is_ok() {
                    let fit = self.fit(&replay);
                    candidates.push((replay, fit));
                }
            }
        }
        candidates.order_by_cached_key(|(replay, fit)| {
            (Reverse(fit.agreed() as isize - fit.differences().count() as isize), self.departures(replay, fit))
        });
        candidates
    }

    /// Whether a program that has been replayed `through` a size may fit as well as the best, which misses nothing.
    fn may_equal(&self, replay: &Replay, early: &Fit, best: &Match, through: usize) -> bool {
        let by_size = replay.plan.reading.order == Order::Size;
        let is_early = |value: &&Compared| value.size <= through && (by_size || value.field == Field::Board);
        let agrees_as_much = early.agreed() >= best.fit.values().filter(is_early).count();
        // With trials outermost, a wrong one leaves the bounds long before its statistics are known.
        let waits = !by_size && best.replay.plan.reading.order == Order::Size;
        let is_whole = *replay.plan.sizes.end() <= self.shown.limit;
        agrees_as_much && (!waits || is_whole && replay.clone().keeps_within_bounds(self.shown, GUESS_PATIENCE))
    }

    fn departures(&self, replay: &Replay, fit: &Fit) -> usize {
        self.guesses.departures(&described(&replay.plan, fit)) + fit.departures()
    }

    pub fn complete(&self, replay: Replay) -> Match<'a> {
        let depth = replay.depth(self.shown);
        self.complete_to(replay, depth)
    }

    fn complete_to(&self, mut replay: Replay, size: usize) -> Match<'a> {
        let halt = replay.advance(self.shown, size, PATIENCE).err();
        let mut fit = self.fit(&replay);
        match halt {
            Some(Halt::Never(size)) => fit.refute(size, Expected::NeverFinishes(size)),
            Some(Halt::Beyond(size, boards)) => fit.refute(size, Expected::LongerTrial(boards)),
            Some(Halt::Slow) | None => {}
        }
        Match { replay, fit, is_too_slow: halt == Some(Halt::Slow) }
    }

    /// The same program with its pick's twin, if that explains why the run leaves this one for good.
    fn twin(&self, found: &Match<'a>) -> Option<Match<'a>> {
        let differs = |size: usize| found.fit.differences().any(|value| value.size == size);
        let from = self.shown.replayable().into_iter().rev().take_while(|&size| differs(size)).last()?;
        let mut plan = found.replay.plan.clone();
        plan.reading.pick = plan.reading.pick.twin();
        let misses = |it: &Match| it.fit.differences().filter(|value| value.size <= from).count();
        let early = self.complete_to(
            self.replay(&plan),
            if plan.reading.order == Order::Size { from } else { found.replay.depth(self.shown) },
        );
        let twin = (misses(&early) < misses(found)).then(|| self.complete(early.replay))?;
        (twin.merit(self) > found.merit(self)).then_some(twin)
    }
}

impl Match<'_> {
    /// The plan that `run` takes to print the run's boards and counts.
    pub fn plan(&self) -> Plan {
        described(&self.replay.plan, &self.fit)
    }

    fn misses(&self) -> usize {
        self.fit.values().filter(|value| !value.agrees).count() + self.fit.alignment.leftovers.len()
    }

    /// The more the better: the values that agree, and then how plain it is.
    fn merit(&self, search: &Search) -> (usize, Reverse<usize>) {
        (self.fit.agreed(), Reverse(search.departures(&self.replay, &self.fit)))
    }

    /// Whether its statistics wait for sizes that are not to be replayed.
    pub fn needs_larger_sizes(&self, shown: &Shown) -> bool {
        self.replay.plan.reading.order == Order::Trial && *self.replay.plan.sizes.end() > shown.limit
    }
}

/// The plan, with what alignment found: a reversed start, or a solve that is not counted.
pub fn described(plan: &Plan, fit: &Fit) -> Plan {
    let (mut plan, tally) = (plan.clone(), &fit.alignment.tally);
    let reading = &mut plan.reading;
    if fit.styles.is_mirrored() {
        reading.start = Start::Reversed;
    } else if (reading.shuffle, reading.reset) == (Shuffle::ForwardFromZero, Reset::Shuffle) {
        reading.shuffle = Shuffle::InsideOut;
        reading.reset = if reading.order == Order::Size { Reset::Size } else { Reset::Trial };
    }
    if tally.skips_first || tally.skips_last {
        reading.extra = if tally.skips_first { Extra::Before } else { Extra::After };
        plan.trials -= 1;
    }
    plan
}
