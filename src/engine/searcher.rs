//! The fast engine with a generator of its own, for whoever runs the loops.

use std::sync::Arc;

use super::fast::Fast;
use super::memo::{Answer, Memo, Question};
use super::scalar::Shuffler;
use super::solver::{Engine, Options};
use crate::board::{Board, Searched, expected_count};
use crate::error::Error;
use crate::reading::Rng;
use crate::rng::Model;

/// The largest size whose searches are too short for vectors.
const LARGEST_SHORT: usize = 8;
/// A search expected to be shorter than this is quicker done than looked up.
const WORTH_KEEPING: u64 = 50_000;

/// A platform's generator, and searches from wherever it stands.
#[derive(Clone, Debug)]
pub struct Searcher {
    seeded: Model,
    fast: Fast,
    memo: Option<Arc<Memo>>,
}

impl Searcher {
    /// Seeds a model of the generator. The host's is none.
    pub fn new(rng: Rng, seed: u32, options: &Options, memo: Option<Arc<Memo>>) -> Result<Self, Error> {
        if !options.isa.is_available() {
            return Err(Error::Isa(options.isa));
        }
        Ok(Self { memo, ..Self::on(Model::new(rng, seed).ok_or(Error::HostUnknown)?, options) })
    }

    pub(super) fn on(model: Model, options: &Options) -> Self {
        let Options { engine, isa, threads } = *options;
        let fast = Fast { model: model.clone(), isa, threads: threads.get(), always: engine == Engine::Fast };
        Self { seeded: model, fast, memo: None }
    }

    /// Takes another seeded generator.
    #[inline]
    pub(crate) fn start_from(&mut self, seeded: &Model) {
        self.seeded.clone_from(seeded);
        self.reseed();
    }

    /// Seeds it again.
    pub fn reseed(&mut self) {
        self.fast.model.clone_from(&self.seeded);
    }

    /// The next value.
    pub fn draw(&mut self) -> u32 {
        self.fast.model.draw()
    }

    /// Passes over so many draws, in a moment.
    pub fn skip(&mut self, draws: u64) {
        self.fast.model.skip(draws);
    }

    /// `RAND_MAX`.
    pub fn max(&self) -> u32 {
        self.fast.model.max()
    }

    /// All that later draws depend on. For `random()`, the last 31 words, oldest first. For a `rand()`, its state,
    /// lowest word first.
    pub fn state(&self) -> Vec<u32> {
        self.fast.model.state()
    }

    /// Goes to a [`state`](Self::state), and says whether it is one of this generator's.
    pub fn set_state(&mut self, state: &[u32]) -> bool {
        self.fast.model.with_state(state).map(|model| self.fast.model = model).is_some()
    }

    /// Shuffles until the board is a solution, or for `limit` boards. The board must be a permutation.
    #[inline]
    pub fn search(&mut self, shuffler: &Shuffler, board: &mut Board, limit: u64) -> Searched {
        // A sieve makes millions of these searches, each over in a moment.
        if shuffler.size <= LARGEST_SHORT {
            return shuffler.search(&mut self.fast.model, board, limit);
        }
        self.search_or_recall(shuffler, board, limit)
    }

    fn search_or_recall(&mut self, shuffler: &Shuffler, board: &mut Board, limit: u64) -> Searched {
        let expected = expected_count(shuffler.size) as u64;
        let Some(memo) = self.memo.clone().filter(|_| expected >= WORTH_KEEPING) else {
            return self.search_in_stages(shuffler, board, limit, expected);
        };
        let question = Question::new(&self.fast.model, shuffler, board, limit);
        if let Some(answer) = memo.get(&question).filter(|answer| self.set_state(&answer.state)) {
            *board = answer.board;
            return answer.searched;
        }
        let searched = self.search_in_stages(shuffler, board, limit, expected);
        memo.put(&question, &Answer { searched, board: *board, state: self.state() });
        searched
    }

    /// An unfair shuffle can take far longer than a fair one, so the estimate grows with the search.
    fn search_in_stages(&mut self, shuffler: &Shuffler, board: &mut Board, limit: u64, expected: u64) -> Searched {
        let mut searched = Searched { boards: 0, solved: false };
        while !searched.solved && searched.boards < limit {
            let expected = expected.max(searched.boards);
            let stage = expected.saturating_mul(16).min(limit - searched.boards);
            searched = searched.then(|| self.search_for(shuffler, board, stage, expected));
        }
        searched
    }

    /// One stage of a search. `expected` boards only guides how it is done.
    pub(super) fn search_for(&mut self, shuffler: &Shuffler, board: &mut Board, limit: u64, expected: u64) -> Searched {
        self.fast.search(shuffler, board, limit, expected)
    }

    /// After how many draws the generator repeats, if that is within reach.
    pub(super) fn period(&self) -> Option<u64> {
        self.fast.model.period()
    }

    /// Whether generator and board come back to where they are, with no solution, within so many boards.
    pub(super) fn cycles(&self, shuffler: &Shuffler, start: &Board, boards: u64) -> bool {
        let (mut model, mut board) = (self.fast.model.clone(), *start);
        for _ in 0..boards {
            if shuffler.search(&mut model, &mut board, 1).solved {
                return false;
            } else if board == *start && model.state() == self.state() {
                return true;
            }
        }
        false
    }
}
