//! The assignment's loops over sizes and trials, on any engine.

use super::solver::{Options, Solver};
use crate::board::{Board, IDENTITY, columns, expected_count};
use crate::error::Error;
use crate::outcome::{Outcome, SizeOutcome};
use crate::plan::Plan;
use crate::reading::{Order, Reset};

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
    solver: Solver,
    outcome: Outcome,
    /// Solves finished, of all sizes.
    solves: usize,
    board: Board,
    /// Boards tried in the solve under way.
    tried: u64,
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
            solver: Solver::new(plan, options)?,
            outcome: Outcome { sizes: Vec::new() },
            solves: 0,
            board: IDENTITY,
            tried: 0,
            lap_start: IDENTITY,
            failure: None,
        })
    }

    /// Whether the fast engine runs it. If not, a whole assignment takes minutes.
    pub fn is_fast(&self) -> bool {
        matches!(self.solver, Solver::Fast(_))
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

    fn step(&mut self, size: usize, trial: usize) -> Result<Event, Error> {
        let reading = self.plan.reading;
        if !reading.shuffle.can_solve(size) {
            return Err(Error::Unreachable(size));
        }
        if self.tried == 0 && (trial == 0 || reading.reset != Reset::Size || reading.order == Order::Trial) {
            self.board = IDENTITY;
        }
        // An unfair shuffle can take far longer than a fair one, so the estimate grows with the search.
        let expected = self.tried.max(expected_count(size) as u64);
        let mut limit = (16 * expected).min(self.solver.stride());
        // The generator repeats every lap, counted from the first board, since a seed may lie off the cycle.
        let lap = self.solver.period().map(|period| period / gcd(period, reading.shuffle.swaps(size).len() as u64));
        if let Some(lap) = lap {
            limit = if self.tried == 0 { 1 } else { limit.min(lap - (self.tried - 1) % lap) };
        }
        let searched = self.solver.search(reading, size, &mut self.board, limit, expected);
        self.tried += searched.boards;
        if searched.solved {
            return Ok(self.record(size, trial));
        }
        if self.tried == 1 {
            self.lap_start = self.board;
        } else if lap.is_some_and(|lap| (self.tried - 1).is_multiple_of(lap))
            && (reading.reset == Reset::Shuffle || self.board == self.lap_start)
        {
            return Err(Error::Cycle(size));
        }
        Ok(Event::Searching { size, tried: self.tried })
    }

    fn record(&mut self, size: usize, trial: usize) -> Event {
        let (board, count) = (columns(&self.board, size), std::mem::take(&mut self.tried));
        if trial == 0 {
            self.outcome.sizes.push(SizeOutcome { size, board: board.clone(), counts: Vec::new() });
        }
        self.outcome.sizes[size - self.plan.sizes.start()].counts.push(count);
        self.solves += 1;
        Event::Solved { size, trial, board, count }
    }
}

impl Iterator for Run {
    type Item = Result<Event, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let (size, trial) = self.plan.solve(self.solves).filter(|_| self.failure.is_none())?;
        Some(self.step(size, trial).inspect_err(|error| self.failure = Some(error.clone())))
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
