//! A whole run on any engine, as events.

use super::scalar::Shuffler;
use super::solver::{Options, Seeded, Stage};
use super::trials::{Trials, Turn};
use crate::board::{Board, IDENTITY, columns, expected_count};
use crate::error::Error;
use crate::outcome::{Outcome, SizeOutcome};
use crate::plan::Plan;
use crate::reading::Extra;
use crate::record::Solve;

/// The boards after which a search whose shuffles vary in their draws is first tested for a cycle.
const FIRST_CYCLE_TEST: u64 = 1 << 24;

/// A run in progress: an iterator of [`Event`]s that ends after the last trial, or after an error.
///
/// The work happens in `next`, so dropping the run stops it. With [`Rng::Host`](crate::Rng::Host), the default on Unix,
/// starting one **reseeds the process's `random()`**.
///
/// ```
/// use nqueens::{Options, Plan, Rng, Run};
///
/// let mut plan = Plan::new(1234);
/// plan.sizes = 4..=12;
/// plan.reading.rng = Rng::Glibc;
/// let outcome = Run::new(&plan, &Options::default())?.finish()?;
/// assert_eq!(outcome.sizes[0].board, [2, 0, 3, 1]);
/// assert_eq!(outcome.sizes[8].max(), 79_432);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Run {
    plan: Plan,
    engine: Seeded,
    trials: Trials,
    outcome: Outcome,
    /// The board when the generator last began a lap of its cycle.
    lap_start: Board,
    failure: Option<Error>,
}

/// A step of a [`Run`]. Trials count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A search goes on.
    #[non_exhaustive]
    Searching {
        /// The board size.
        size: usize,
        /// The boards tried so far in this trial.
        tried: u64,
    },
    /// A trial has ended.
    #[non_exhaustive]
    Solved {
        /// The board size.
        size: usize,
        /// Which trial of that size.
        trial: usize,
        /// The solution.
        board: Vec<i32>,
        /// The boards that it took, itself included.
        count: u64,
    },
    /// A solve has ended that is no trial, and whose board is the one to show: see [`Extra`].
    #[non_exhaustive]
    Extra {
        /// The board size.
        size: usize,
        /// The solution.
        board: Vec<i32>,
    },
}

impl Run {
    /// Seeds the generator and chooses the engine.
    ///
    /// # Errors
    ///
    /// The plan is out of range, or this machine cannot run it with these options.
    pub fn new(plan: &Plan, options: &Options) -> Result<Self, Error> {
        plan.validate()?;
        Ok(Self {
            plan: plan.clone(),
            engine: Seeded::new(plan, options)?,
            trials: Trials::new(plan),
            outcome: Outcome { sizes: Vec::new() },
            lap_start: IDENTITY,
            failure: None,
        })
    }

    /// Whether the fast engine runs it. If not, a whole assignment takes minutes.
    pub fn is_fast(&self) -> bool {
        matches!(self.engine, Seeded::Fast(_))
    }

    /// Runs what is left, and gives all the results.
    ///
    /// # Errors
    ///
    /// The reading can never finish.
    pub fn finish(mut self) -> Result<Outcome, Error> {
        self.by_ref().for_each(drop);
        self.failure.map_or(Ok(self.outcome), Err)
    }

    fn step(&mut self, Turn { size, round }: Turn) -> Result<Event, Error> {
        if !self.plan.can_solve(size) {
            return Err(Error::Unreachable(size));
        }
        let (shuffler, tried) = (Shuffler::new(self.plan.reading, size), self.trials.tried);
        // An unfair shuffle can take far longer than a fair one, so the estimate grows with the search.
        let expected = tried.max(expected_count(size) as u64);
        let mut limit = (16 * expected).min(self.engine.stride(&shuffler));
        if let Some(lap) = self.lap(&shuffler) {
            limit = if tried == 0 { 1 } else { limit.min(lap - (tried - 1) % lap) };
        }
        let mut stage = Stage { engine: &mut self.engine, plan: &self.plan, shuffler: &shuffler, expected };
        match self.trials.advance(&mut stage, limit) {
            Some(solve) => Ok(self.record(solve, round)),
            None if self.has_cycled(&shuffler, tried) => Err(Error::Cycle(size)),
            None => Ok(Event::Searching { size, tried: self.trials.tried }),
        }
    }

    /// After how many boards the generator repeats, if that is within reach and shuffles take a fixed number of draws.
    /// Laps are counted from the first board, since a seed may lie off the cycle.
    fn lap(&self, shuffler: &Shuffler) -> Option<u64> {
        let Seeded::Fast(searcher) = &self.engine else { return None };
        let period = searcher.period()?;
        Some(period / gcd(period, shuffler.draws()? as u64))
    }

    /// Whether the search under way, which had tried `before` boards until the last stage, can never end.
    fn has_cycled(&mut self, shuffler: &Shuffler, before: u64) -> bool {
        let Trials { tried, board, .. } = self.trials;
        match (self.lap(shuffler), &self.engine) {
            (Some(_), _) if tried == 1 => {
                self.lap_start = board;
                false
            }
            (Some(lap), _) => (tried - 1).is_multiple_of(lap) && (shuffler.fresh || board == self.lap_start),
            // With no lap to count, it looks ahead each time that the search has doubled.
            (None, Seeded::Fast(searcher)) if searcher.period().is_some() && tried >= FIRST_CYCLE_TEST => {
                before.leading_zeros() != tried.leading_zeros() && searcher.cycles(shuffler, &board, tried)
            }
            (None, _) => false,
        }
    }

    fn record(&mut self, Solve { size, count, board }: Solve, round: usize) -> Event {
        let board = columns(&board, size);
        if round == 0 {
            self.outcome.sizes.push(SizeOutcome { size, board: board.clone(), counts: Vec::new() });
        }
        let outcome = &mut self.outcome.sizes[size - self.plan.sizes.start()];
        if round == self.plan.trials && self.plan.reading.extra == Extra::After
            || round == 0 && self.plan.reading.extra == Extra::Before
        {
            outcome.board.clone_from(&board);
            return Event::Extra { size, board };
        }
        outcome.counts.push(count);
        Event::Solved { size, trial: outcome.counts.len() - 1, board, count }
    }
}

impl Iterator for Run {
    type Item = Result<Event, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let turn = self.trials.turn.filter(|_| self.failure.is_none())?;
        Some(self.step(turn).inspect_err(|error| self.failure = Some(error.clone())))
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
