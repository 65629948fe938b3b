//! A run board by board, with every draw and swap.

use super::plain::{self, Move};
use super::port::checkboard;
use super::trials::{Solver, Trials};
use crate::board::{Board, Searched, columns, mirrored, set_columns};
use crate::error::Error;
use crate::plan::Plan;
use crate::rng::Random;

/// One board, and how it was made.
#[derive(Clone, Debug)]
pub struct Traced {
    /// Which solve of its size, from 0, an extra one included.
    pub round: usize,
    /// Which board of that solve, from 1.
    pub count: u64,
    /// The shuffle.
    pub moves: Vec<Move>,
    /// The board after it.
    pub board: Vec<i32>,
    /// Whether that is a solution.
    pub solved: bool,
}

struct Tracer {
    plan: Plan,
    random: Random,
    moves: Vec<Move>,
}

impl Solver for Tracer {
    fn reseed(&mut self) {
        self.random.reseed(self.plan.reading.rng, self.plan.seed);
    }

    fn search(&mut self, size: usize, board: &mut Board, _limit: u64) -> Searched {
        let (mut b, reading) = (columns(board, size), self.plan.reading);
        plain::shuffle(&mut b, &mut self.random, reading, &reading.shuffle.moves(size), &mut |it| self.moves.push(it));
        set_columns(board, &b);
        Searched { boards: 1, solved: checkboard(&b) }
    }
}

/// Every board of the plan, in order.
pub fn trace(plan: &Plan) -> Result<impl Iterator<Item = Traced> + use<>, Error> {
    plan.validate()?;
    let random = Random::new(plan.reading.rng, plan.seed)?;
    let (mut tracer, mut trials) = (Tracer { plan: plan.clone(), random, moves: Vec::new() }, Trials::new(plan));
    let steps = std::iter::from_fn(move || {
        let (turn, count) = (trials.turn?, trials.tried + 1);
        let solved = trials.advance(&mut tracer, 1).is_some();
        let board = if tracer.plan.reading.is_mirrored() { mirrored(&trials.board, turn.size) } else { trials.board };
        let moves = std::mem::take(&mut tracer.moves);
        Some(Traced { round: turn.round, count, moves, board: columns(&board, turn.size), solved })
    });
    // A trial that reuses the last solution makes no board.
    Ok(steps.filter(|step| !step.moves.is_empty()))
}
