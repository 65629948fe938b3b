//! Runs that go only as far as they are asked to, and a store that lets students share one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::board::{Board, IDENTITY, expected_count, set_columns};
use crate::engine::{Event, Options, Run};
use crate::error::Error;
use crate::plan::Plan;

/// A fair search takes this many times its expected length once in 10^21.
const UNFAIR: f64 = 50.0;

#[derive(Clone, Copy, Debug)]
pub struct Solve {
    pub board: Board,
    pub count: u64,
}

/// Why a replay got no further than the size given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The reading never solves it.
    Never(usize),
    /// It would take too long.
    Slow(usize),
}

#[derive(Debug)]
pub struct Replay {
    pub plan: Plan,
    run: Run,
    /// The trials of each size so far, from the plan's smallest.
    solves: Vec<Vec<Solve>>,
    solved: usize,
    /// The boards tried in the trial under way.
    tried: u64,
    /// The boards tried in unfairly long searches, or in sizes past `owed`.
    overtime: u64,
    owed: usize,
}

impl Replay {
    /// Sizes up to `owed` are replayed however long a fair shuffle takes.
    pub fn new(plan: &Plan, options: &Options, owed: usize) -> Result<Self, Error> {
        let (run, solves) = (Run::new(plan, options)?, vec![Vec::new(); plan.sizes.clone().count()]);
        Ok(Self { plan: plan.clone(), run, solves, solved: 0, tried: 0, overtime: 0, owed })
    }

    /// The trials of this size so far.
    pub fn of(&self, size: usize) -> &[Solve] {
        size.checked_sub(*self.plan.sizes.start()).and_then(|index| self.solves.get(index)).map_or(&[], Vec::as_slice)
    }

    /// Goes on until `solves` trials have ended, or until more than `patience` boards were overtime.
    pub fn advance(&mut self, solves: usize, patience: u64) -> Result<(), Halt> {
        while let Some((size, _)) = self.plan.solve(self.solved).filter(|_| self.solved < solves) {
            if self.overtime > patience {
                return Err(Halt::Slow(size));
            }
            match self.run.next().and_then(Result::ok).ok_or(Halt::Never(size))? {
                Event::Extra { .. } => {}
                Event::Searching { tried, .. } => self.spend(size, tried),
                Event::Solved { board, count, .. } => {
                    self.spend(size, count);
                    let mut solve = Solve { board: IDENTITY, count };
                    set_columns(&mut solve.board, &board);
                    self.solves[size - self.plan.sizes.start()].push(solve);
                    (self.solved, self.tried) = (self.solved + 1, 0);
                }
            }
        }
        Ok(())
    }

    fn spend(&mut self, size: usize, tried: u64) {
        let boards = tried - std::mem::replace(&mut self.tried, tried);
        if size > self.owed || tried as f64 > UNFAIR * expected_count(size) {
            self.overtime += boards;
        }
    }
}

/// The replays that have explained a file.
#[derive(Debug, Default)]
pub struct Replays(Mutex<HashMap<Plan, Arc<Mutex<Replay>>>>);

impl Replays {
    pub fn get(&self, plan: &Plan) -> Option<Arc<Mutex<Replay>>> {
        lock(&self.0).get(plan).cloned()
    }

    /// Stores the replay, unless one for its plan came first, and gives the one stored.
    pub fn share(&self, plan: &Plan, replay: Arc<Mutex<Replay>>) -> Arc<Mutex<Replay>> {
        lock(&self.0).entry(plan.clone()).or_insert(replay).clone()
    }
}

/// A panic while checking one student leaves these whole, and must not stop the others.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Plan {
    /// The size and trial of the solve with this index in the stream, or `None` past the last.
    pub(super) fn solve(&self, index: usize) -> Option<(usize, usize)> {
        let (smallest, sizes) = (*self.sizes.start(), self.sizes.end() + 1 - self.sizes.start());
        (index < sizes * self.trials).then(|| match self.reading.order {
            crate::Order::Size => (smallest + index / self.trials, index % self.trials),
            crate::Order::Trial => (smallest + index % sizes, index / sizes),
        })
    }
}
