//! Searches that have been done, so that none is done twice.

use std::collections::HashMap;
use std::fmt::Debug;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::scalar::Shuffler;
use crate::board::{Board, IDENTITY, Searched};
use crate::rng::Model;
use crate::shuffle::{Moves, Pick};

/// The most answers held, about 20 MiB: those of 600 whole runs.
const CAPACITY: usize = 50_000;

/// Somewhere that answers outlast the process. It must give back only what it was given for the same question.
pub trait Store: Debug + Send + Sync {
    /// The answer, if it is there and whole.
    fn get(&self, question: &[u8]) -> Option<Vec<u8>>;
    /// Keeps it, if it can.
    fn put(&self, question: &[u8], answer: &[u8]);
}

/// All that a search depends on. Its bytes and an answer's are a stored format: see `docs/development.md`.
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
    answers: Mutex<HashMap<Vec<u8>, Vec<u8>>>,
    store: OnceLock<Box<dyn Store>>,
}

impl Question {
    pub fn new(model: &Model, shuffler: &Shuffler, board: &Board, limit: u64) -> Self {
        let Shuffler { size, ref moves, pick, fresh } = *shuffler;
        let state = model.state();
        // The two 32-bit generators differ in their largest value.
        let mut start = vec![state.len() as u8, model.max().ilog2() as u8];
        start.extend(state.iter().flat_map(|word| word.to_le_bytes()));
        let pick = match pick {
            Pick::Remainder => 0,
            Pick::Scaled => 1,
            Pick::Divided => 2,
            Pick::Unbiased => 3,
        };
        start.extend([size as u8, pick, fresh.into()]);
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

impl Answer {
    fn to_bytes(&self) -> Vec<u8> {
        let state = self.state.iter().flat_map(|word| word.to_le_bytes());
        self.searched.boards.to_le_bytes().into_iter().chain(self.board).chain(state).collect()
    }

    fn from_bytes(bytes: &[u8], solved: bool) -> Option<Self> {
        let (&boards, rest) = bytes.split_first_chunk()?;
        let (&board, rest): (&Board, _) = rest.split_first_chunk()?;
        let state = rest.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
        let searched = Searched { boards: u64::from_le_bytes(boards), solved };
        IDENTITY.iter().all(|column| board.contains(column)).then_some(Self { searched, board, state })
    }
}

impl Memo {
    /// Has answers looked for and kept there too. Only the first store is taken.
    pub fn keep_in(&self, store: impl Store + 'static) {
        self.store.set(Box::new(store)).ok();
    }

    pub(super) fn get(&self, question: &Question) -> Option<Answer> {
        let answer = |solved: bool| {
            let key = question.key(solved);
            let held = self.answers().get(&key).cloned();
            Answer::from_bytes(&held.or_else(|| self.store.get()?.get(&key))?, solved)
        };
        answer(true).filter(|answer| answer.searched.boards <= question.limit).or_else(|| answer(false))
    }

    pub(super) fn put(&self, question: &Question, answer: &Answer) {
        if answer.searched.boards == 0 {
            return;
        }
        let (key, bytes) = (question.key(answer.searched.solved), answer.to_bytes());
        self.store.get().inspect(|store| store.put(&key, &bytes));
        let mut answers = self.answers();
        if answers.len() >= CAPACITY {
            answers.clear();
        }
        answers.insert(key, bytes);
    }

    /// A panic while checking one student leaves these whole, and must not stop the others.
    fn answers(&self) -> MutexGuard<'_, HashMap<Vec<u8>, Vec<u8>>> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
