//! Runs that go only as far as they are asked to.

use super::boards::Solves;
use super::shown::Shown;
use crate::board::{Board, MAX_SIZE, Searched, expected_count};
use crate::engine::{Searcher, Shuffler, Solver, Trials};
use crate::plan::Plan;
use crate::reading::{Order, Reading};
use crate::record::Record;

/// A fair search takes this many times its expected length once in 10^21.
pub const UNFAIR: f64 = 50.0;
/// A slip can hide a trial from the max, but that trial is hardly this many times as long as all the others.
const HIDDEN: f64 = 30.0;

/// About what a board costs, where one on vectors costs 1: a small one, and one whose shuffle is no list of swaps.
pub const SHORT_BOARD: u64 = 3;
const LISTLESS_BOARD: u64 = 20;

/// The fast engine, for one reading's loops.
#[derive(Clone, Debug)]
pub struct MeteredEngine {
    pub searcher: Searcher,
    reading: Reading,
    /// By size, each made when it is first needed.
    shufflers: [Option<Shuffler>; MAX_SIZE + 1],
    /// The work so far, in boards on vectors.
    pub spent: u64,
}

impl MeteredEngine {
    pub fn new(searcher: Searcher, reading: Reading) -> Self {
        Self { searcher, reading, shufflers: [const { None }; MAX_SIZE + 1], spent: 0 }
    }
}

impl Solver for MeteredEngine {
    fn reseed(&mut self) {
        self.searcher.reseed();
    }

    #[inline]
    fn search(&mut self, size: usize, board: &mut Board, limit: u64) -> Searched {
        let shuffler = self.shufflers[size].get_or_insert_with(|| Shuffler::new(self.reading, size));
        let searched = self.searcher.search(shuffler, board, limit);
        let on_vectors = if shuffler.swaps().is_empty() { LISTLESS_BOARD } else { 1 };
        self.spent += searched.boards * if size < 10 { SHORT_BOARD } else { on_vectors };
        searched
    }
}

/// Why a replay got no further than the size given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The reading never solves it.
    Never(usize),
    /// A search took more than these boards, far more than the file's max.
    Beyond(usize, u64),
    /// It would take too long.
    Slow,
}

#[derive(Clone, Debug)]
pub struct Replay {
    pub plan: Plan,
    pub engine: MeteredEngine,
    trials: Trials,
    record: Record,
    /// The boards tried in unfairly long searches.
    overtime: u64,
}

impl Replay {
    pub fn new(plan: &Plan, searcher: Searcher) -> Self {
        let engine = MeteredEngine::new(searcher, plan.reading);
        Self { plan: plan.clone(), engine, trials: Trials::new(plan), record: Record::default(), overtime: 0 }
    }

    pub fn solves(&self) -> Solves<'_> {
        Solves { record: &self.record, rounds: self.plan.rounds() }
    }

    /// Goes on until a size past `largest` is next, or until searches have taken `patience` boards more than fair ones
    /// do. With trials outermost, that size comes in the first round.
    pub fn advance(&mut self, shown: &Shown, largest: usize, patience: u64) -> Result<(), Halt> {
        let mut allowed: Option<(usize, f64)> = None;
        while let Some(size) = self.trials.turn.map(|turn| turn.size).filter(|&size| size <= largest) {
            if !self.plan.can_solve(size) {
                return Err(Halt::Never(size));
            }
            let fair = UNFAIR * expected_count(size);
            allowed.take_if(|(other, _)| *other != size);
            let ceiling = || shown.ceiling(size).map_or(f64::INFINITY, |ceiling| fair.max(HIDDEN * ceiling));
            let most = allowed.get_or_insert_with(|| (size, ceiling())).1 as u64;
            let limit = most.min(fair as u64 + patience.saturating_sub(self.overtime));
            let Some(solve) = self.trials.advance(&mut self.engine, limit.saturating_sub(self.trials.tried)) else {
                return Err(if limit == most { Halt::Beyond(size, most) } else { Halt::Slow });
            };
            self.overtime += solve.count.saturating_sub(fair as u64);
            self.record.push(solve);
        }
        Ok(())
    }

    /// Goes on to the end, unless a count is outside the file's min and max. Says whether none was.
    pub fn keeps_within_bounds(&mut self, shown: &Shown, patience: u64) -> bool {
        while let Some(turn) = self.trials.turn.filter(|turn| self.plan.can_solve(turn.size)) {
            let longest = UNFAIR * expected_count(turn.size) + patience as f64;
            let limit = shown.ceiling(turn.size).map_or(longest, |ceiling| ceiling.min(longest));
            let Some(solve) = self.trials.advance(&mut self.engine, limit as u64) else { return false };
            // Later counts may be added to the first.
            if turn.round == 0 && shown.floor(turn.size).is_some_and(|floor| (solve.count as f64) < floor) {
                return false;
            }
            self.record.push(solve);
        }
        self.trials.turn.is_none()
    }

    /// The size to advance to so that all of the file is compared, as far as that is allowed.
    pub fn depth(&self, shown: &Shown) -> usize {
        let (largest, end) = (shown.replayable().last().copied().unwrap_or(0), *self.plan.sizes.end());
        if self.plan.reading.order == Order::Trial && end <= shown.limit { end } else { largest }
    }
}
