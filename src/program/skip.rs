//! The engine's side of a skip. The program asks, and all that it says is checked against the engine.

use std::time::{Duration, Instant};

use super::message::{Message, MessageKind};
use super::probe::{KnownShuffle, boards};
use super::sandbox::Sandbox;
use super::session::Ending;
use crate::board::{Board, IDENTITY};
use crate::engine::{Searcher, Shuffler};
use crate::facts::WhyNotSkipped;
use crate::plan::Plan;
use crate::reading::Rng;

/// The most boards that the engine searches at one asking: seconds, and 17 times the mean at size 20.
const MAX_STRIDE: u64 = 1 << 30;
/// A skip that is cut short sooner than this saves less than it costs. So many in a row end the skipping.
const WORTHWHILE: u64 = 1000;
const MAX_FUTILE: u32 = 4;
/// The boards searched between looks for a rejected draw: a few milliseconds, and a tenth of the way to the next.
const BETWEEN_LOOKS: u64 = 1 << 20;

/// Where a skip began, in case it is cut short.
struct Underway {
    shuffler: Shuffler,
    searcher: Searcher,
    board: Board,
    size: usize,
    boards: u64,
}

pub struct Skipper<'a> {
    sandbox: &'a Sandbox,
    underway: Option<Underway>,
    /// How far to search, for a program that has cut a skip short.
    stride: Option<u64>,
    futile: u32,
    /// The engine's time that is left for this program.
    allowance: Duration,
    /// The line that last cut a skip short; 0 for a call that did.
    cut_by: i64,
    /// The boards skipped.
    pub boards: u64,
}

/// The engine's time for one run, given the program's. It is twenty times as quick, so this is far more work.
pub fn allowance(cpu: Duration) -> Duration {
    (2 * cpu).max(Duration::from_secs(60))
}

impl<'a> Skipper<'a> {
    pub fn new(sandbox: &'a Sandbox, cpu: Duration) -> Self {
        Self { sandbox, underway: None, stride: None, futile: 0, allowance: allowance(cpu), cut_by: 0, boards: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.allowance.is_zero()
    }

    /// The answer to `Ask`, for the stretch that began at `start`, or why there is no skip.
    pub fn offer(
        &mut self,
        known: &KnownShuffle,
        rng: Rng,
        start: &Message,
        now: &Message,
    ) -> Result<Message, WhyNotSkipped> {
        if self.underway.take().is_some() {
            (self.futile, self.stride) = (0, self.stride.map(|stride| (4 * stride).min(MAX_STRIDE)));
        }
        if self.futile >= MAX_FUTILE {
            return Err(WhyNotSkipped::SearchInterrupted { line: (self.cut_by != 0).then_some(self.cut_by) });
        }
        self.timed(|skipper| skipper.search(known, rng, start, now)).ok_or(WhyNotSkipped::BoardsDoNotFollow)
    }

    fn search(&mut self, known: &KnownShuffle, rng: Rng, start: &Message, now: &Message) -> Option<Message> {
        let (size, watched) = (now.size, now.count.min(MAX_STRIDE));
        let at_start = |memo| {
            let mut searcher = Searcher::new(rng, 1, &self.sandbox.options, memo).ok()?;
            searcher.set_state(&start.words[..searcher.state().len()]).then_some(searcher)
        };
        let first = if known.is_fresh { IDENTITY } else { start.rows(size) };
        if start.size != size || !boards::is_permutation(&first[..size]) {
            return None;
        }
        // The engine must arrive where the program has, with or without a reset between the shuffles.
        let (is_reset, shuffler, searcher, board) = [false, true].into_iter().find_map(|is_reset| {
            let (shuffler, mut searcher, mut board) = (known.shuffler(size, is_reset)?, at_start(None)?, first);
            let searched = searcher.search(&shuffler, &mut board, watched);
            let has_arrived = !searched.solved && board == now.rows(size) && now.words.starts_with(&searcher.state());
            has_arrived.then_some((is_reset, shuffler, searcher, board))
        })?;

        // The whole search is asked for, from its start, since that is what a replay asks the memo.
        let usual = (32.0 * Plan::expected_count(size)?) as u64;
        let stride = self.stride.unwrap_or(usual.max(now.value.unsigned_abs())).min(MAX_STRIDE);
        let memo = if known.has_own_limit { None } else { self.sandbox.memo.clone() };
        let (mut whole, mut last) = (at_start(memo)?, first);
        let searched = match known.moves.picks(size) {
            Some(picks) if known.has_own_limit => {
                until_rejection(&mut whole, &shuffler, &mut last, watched + stride, picks as u64)
            }
            _ => whole.search(&shuffler, &mut last, watched + stride).boards,
        };
        let boards = searched.checked_sub(watched)?;
        self.boards += boards;
        let flags = u32::from(is_reset) | u32::from(shuffler.is_fresh()) << 1;
        self.underway = Some(Underway { shuffler, searcher, board, size, boards });
        let answer = Message { count: boards, flags, board: last, ..Message::new(MessageKind::Ask) };
        Some(answer.with_words(&whole.state()))
    }

    /// The answer to `CatchUp`.
    pub fn catch_up(&mut self, question: &Message) -> Result<Message, Ending> {
        let is_within = |underway: &Underway| question.count < underway.boards && question.size == underway.size;
        let Underway { shuffler, mut searcher, mut board, boards, .. } =
            self.underway.take().filter(is_within).ok_or(Ending::Garbled)?;
        self.timed(|_| searcher.search(&shuffler, &mut board, question.count));
        self.boards -= boards - question.count;
        self.futile = if question.count < WORTHWHILE { self.futile + 1 } else { 0 };
        (self.stride, self.cut_by) = (Some(2 * question.count.max(WORTHWHILE)), question.value);
        Ok(Message { board, ..Message::new(MessageKind::CatchUp) }.with_words(&searcher.state()))
    }

    fn timed<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let (began, result) = (Instant::now(), work(self));
        self.allowance = self.allowance.saturating_sub(began.elapsed());
        result
    }
}

/// Searches no further than the last board before a rejected draw, which shows as a draw too many. Gives the boards.
fn until_rejection(searcher: &mut Searcher, shuffler: &Shuffler, board: &mut Board, limit: u64, picks: u64) -> u64 {
    let (mut boards, mut step) = (0, BETWEEN_LOOKS);
    while step > 0 && boards < limit {
        let (mut ahead, mut next, mut unrejected) = (searcher.clone(), *board, searcher.clone());
        let searched = ahead.search(shuffler, &mut next, step.min(limit - boards));
        unrejected.skip(searched.boards * picks);
        if ahead.state() == unrejected.state() {
            (*searcher, *board, boards) = (ahead, next, boards + searched.boards);
            step = if searched.solved { 0 } else { step };
        } else {
            step = searched.boards / 2;
        }
    }
    boards
}
