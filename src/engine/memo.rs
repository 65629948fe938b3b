//! Searches that have been done, so that none is done twice.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::scalar::Shuffler;
use crate::board::{Board, Searched};
use crate::rng::Model;
use crate::shuffle::Moves;

/// The most answers held, about 20 MiB: those of 600 whole runs.
const CAPACITY: usize = 50_000;

/// All that a search depends on.
pub struct Question {
    /// The generator, the shuffle and the board.
    start: Vec<u8>,
    limit: u64,
}

/// Where a search ended.
#[derive(Clone, Debug)]
pub struct Answer {
    pub searched: Searched,
    pub board: Board,
    /// The generator's.
    pub state: Vec<u32>,
}

/// Searches that threads share.
#[derive(Debug, Default)]
pub struct Memo {
    answers: Mutex<HashMap<Vec<u8>, Answer>>,
}

impl Question {
    pub fn new(model: &Model, shuffler: &Shuffler, board: &Board, limit: u64) -> Self {
        let Shuffler { size, ref moves, pick, fresh } = *shuffler;
        let state = model.state();
        // The two 32-bit generators differ in their largest value.
        let mut start = vec![state.len() as u8, model.max().ilog2() as u8];
        start.extend(state.iter().flat_map(|word| word.to_le_bytes()));
        start.extend([size as u8, pick as u8, fresh.into()]);
        start.extend(if fresh { &[] } else { &board[..size] });
        match *moves {
            Moves::Swaps(ref swaps) => {
                start.push(0);
                start.extend(swaps.iter().flat_map(|swap| [swap.row, swap.offset, swap.modulus].map(|it| it as u8)));
            }
            Moves::Pairs(swaps) => start.extend([1, swaps as u8]),
            Moves::Reject => start.push(2),
            Moves::Bag { in_order } => start.extend([3, in_order.into()]),
        }
        Self { start, limit }
    }

    /// A solution answers any question whose limit reaches it. A search that gave up answers only its own.
    fn key(&self, solved: bool) -> Vec<u8> {
        [&(if solved { 0 } else { self.limit }).to_le_bytes()[..], &self.start].concat()
    }
}

impl Memo {
    pub(super) fn get(&self, question: &Question) -> Option<Answer> {
        let answer = |solved: bool| self.answers().get(&question.key(solved)).cloned();
        answer(true).filter(|answer| answer.searched.boards <= question.limit).or_else(|| answer(false))
    }

    pub(super) fn put(&self, question: &Question, answer: &Answer) {
        let mut answers = self.answers();
        if answers.len() >= CAPACITY {
            answers.clear();
        }
        if answer.searched.boards > 0 {
            answers.insert(question.key(answer.searched.solved), answer.clone());
        }
    }

    /// A panic while checking one student leaves these whole, and must not stop the others.
    fn answers(&self) -> MutexGuard<'_, HashMap<Vec<u8>, Answer>> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
