//! The assignment's loops over sizes and trials: the one loop behind `run`, the trace, replays and the sieve.

use super::scalar::is_solution;
use crate::board::{Board, IDENTITY, Searched, mirrored};
use crate::plan::Plan;
use crate::reading::{Check, Order, Reading, Reset, Seeding};
use crate::record::Solve;

/// A generator and a way to shuffle, as the loop needs them.
pub trait Solver {
    /// Calls `srandom` again, with the same seed.
    fn reseed(&mut self);
    /// Shuffles until the board is a solution, or for `limit` boards.
    fn search(&mut self, size: usize, board: &mut Board, limit: u64) -> Searched;
}

/// Which solve of a run. Rounds count a size's solves from 0, an extra one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub size: usize,
    pub round: usize,
}

/// A place in a plan's loops.
#[derive(Clone, Debug)]
pub struct Trials {
    reading: Reading,
    smallest: usize,
    last: Turn,
    /// The solve under way; `None` after the last.
    pub turn: Option<Turn>,
    /// The boards that it has tried.
    pub tried: u64,
    /// As a rising start makes it. A reversed start only mirrors it.
    pub board: Board,
}

impl Trials {
    #[inline]
    pub fn new(plan: &Plan) -> Self {
        let (smallest, last) = (*plan.sizes.start(), Turn { size: *plan.sizes.end(), round: plan.rounds() - 1 });
        let turn = Some(Turn { size: smallest, round: 0 });
        Self { reading: plan.reading, smallest, last, turn, tried: 0, board: IDENTITY }
    }

    /// Goes on with the solve under way, for up to `limit` boards. Gives it if it has ended.
    #[inline]
    pub fn advance(&mut self, solver: &mut impl Solver, limit: u64) -> Option<Solve> {
        let turn @ Turn { size, .. } = self.turn?;
        let starts_solved = self.tried == 0 && self.begin(turn, solver);
        if !(starts_solved && self.reading.check == Check::First) {
            let searched = solver.search(size, &mut self.board, limit);
            self.tried += searched.boards;
            if !searched.solved {
                return None;
            }
        }
        self.turn = self.after(turn);
        let board = if self.reading.is_mirrored() { mirrored(&self.board, size) } else { self.board };
        Some(Solve { size, count: std::mem::take(&mut self.tried), board })
    }

    /// Seeds and resets as the reading does before this solve. Says whether a solution is on the board.
    #[inline]
    fn begin(&mut self, turn: Turn, solver: &mut impl Solver) -> bool {
        let Reading { reset, order, seeding, .. } = self.reading;
        let seeds = match (seeding, order) {
            (Seeding::Once, _) => false,
            (Seeding::Size, Order::Size) => turn.round == 0,
            (Seeding::Trial, Order::Trial) => turn.size == self.smallest,
            (Seeding::Size, Order::Trial) | (Seeding::Trial, Order::Size) => true,
        };
        if seeds {
            solver.reseed();
        }
        let is_carried = reset == Reset::Never && turn.size > self.smallest;
        let resets = turn.round == 0 && !is_carried || reset == Reset::Trial || order == Order::Trial;
        if resets {
            self.board = IDENTITY;
        }
        !resets && (turn.round > 0 || is_solution(self.board[..turn.size].iter().copied()))
    }

    #[inline]
    fn after(&self, turn @ Turn { size, round }: Turn) -> Option<Turn> {
        let next = match self.reading.order {
            Order::Size if round == self.last.round => Turn { size: size + 1, round: 0 },
            Order::Size => Turn { size, round: round + 1 },
            Order::Trial if size == self.last.size => Turn { size: self.smallest, round: round + 1 },
            Order::Trial => Turn { size: size + 1, round },
        };
        (turn != self.last).then_some(next)
    }
}
