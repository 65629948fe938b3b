//! The engine's side of a skip. The program asks, and all that it says is checked against the engine.

use std::sync::Arc;
use std::time::Duration;

use super::message::{Message, MessageKind};
use super::probe::{KnownShuffle, boards};
use super::sandbox::Sandbox;
use super::session::Ending;
use crate::board::{Board, IDENTITY};
use crate::engine::{Memo, Searcher, Shuffler};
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
/// The run-time library asks after 2,000 boards.
const MAX_STRETCH: u64 = 10_000;

/// The engine's work for each second of the program's time limit, in boards on vectors: about two seconds' worth. It is
/// counted and not timed, so that a busy machine stops no run sooner.
const WORK_A_SECOND: u64 = 1_000_000_000;
const LEAST_SECONDS: u64 = 30;
/// What any other board costs.
const SLOW_BOARD: u64 = 10;
const SMALLEST_ON_VECTORS: usize = 9;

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
    /// The engine's work that is left for this program.
    allowance: u64,
    /// The line that last cut a skip short; 0 for a call that did.
    cut_by: i64,
    /// The boards skipped.
    pub boards: u64,
}

/// How the engine gets from the start of a stretch to its end.
struct Arrival {
    /// Whether the program resets the board between its shuffles.
    is_reset: bool,
    shuffler: Shuffler,
    searcher: Searcher,
    board: Board,
}

/// One search's boards between two snapshots.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub known: &'a KnownShuffle,
    pub rng: Rng,
    pub start: &'a Message,
    pub end: &'a Message,
    pub boards: u64,
}

impl Stretch<'_> {
    fn first_board(&self) -> Board {
        if self.known.is_fresh { IDENTITY } else { self.start.rows(self.end.size) }
    }
}

impl<'a> Skipper<'a> {
    /// `cpu` is the program's time limit.
    pub fn new(sandbox: &'a Sandbox, cpu: Duration) -> Self {
        let allowance = cpu.as_secs().max(LEAST_SECONDS).saturating_mul(WORK_A_SECOND);
        Self { sandbox, underway: None, stride: None, futile: 0, allowance, cut_by: 0, boards: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.allowance == 0
    }

    /// Whether the engine's shuffle leads where the program's did.
    pub fn arrives(&self, stretch: Stretch) -> bool {
        self.arrival(stretch).is_some()
    }

    fn arrival(&self, stretch: Stretch) -> Option<Arrival> {
        let (size, first) = (stretch.end.size, stretch.first_board());
        if stretch.start.size != size || stretch.boards > MAX_STRETCH || !boards::is_permutation(&first[..size]) {
            return None;
        }
        [false, true].into_iter().find_map(|is_reset| {
            let shuffler = stretch.known.shuffler(size, is_reset)?;
            let (mut searcher, mut board, mut left) = (self.searcher_at_start(stretch, None)?, first, stretch.boards);
            // The program's check may have rejected a solution on the way.
            while left > 0 {
                left -= searcher.search(&shuffler, &mut board, left).boards;
            }
            let has_arrived = board == stretch.end.rows(size) && stretch.end.words.starts_with(&searcher.state());
            has_arrived.then_some(Arrival { is_reset, shuffler, searcher, board })
        })
    }

    fn searcher_at_start(&self, stretch: Stretch, memo: Option<Arc<Memo>>) -> Option<Searcher> {
        let mut searcher = Searcher::new(stretch.rng, 1, &self.sandbox.options, memo).ok()?;
        searcher.set_state(&stretch.start.words[..searcher.state().len()]).then_some(searcher)
    }

    /// The answer to the `Ask` that ends a stretch, or why there is no skip.
    pub fn offer(&mut self, stretch: Stretch) -> Result<Message, WhyNotSkipped> {
        if self.underway.take().is_some() {
            (self.futile, self.stride) = (0, self.stride.map(|stride| (4 * stride).min(MAX_STRIDE)));
        }
        if self.futile >= MAX_FUTILE {
            return Err(WhyNotSkipped::SearchInterrupted { line: (self.cut_by != 0).then_some(self.cut_by) });
        }
        self.search(stretch).ok_or(WhyNotSkipped::BoardsDoNotFollow)
    }

    fn search(&mut self, stretch: Stretch) -> Option<Message> {
        let Stretch { known, end, boards: watched, .. } = stretch;
        let (Arrival { is_reset, shuffler, searcher, board }, size) = (self.arrival(stretch)?, end.size);

        // The whole search is asked for, from its start, since that is what a replay asks the memo.
        let usual = (32.0 * Plan::expected_count(size)?) as u64;
        let stride = self.stride.unwrap_or(usual.max(end.value.unsigned_abs())).min(MAX_STRIDE);
        let memo = if known.has_own_limit { None } else { self.sandbox.memo.clone() };
        let (mut whole, mut last) = (self.searcher_at_start(stretch, memo)?, stretch.first_board());
        let searched = match known.moves.picks(size) {
            Some(picks) if known.has_own_limit => {
                until_rejection(&mut whole, &shuffler, &mut last, watched + stride, picks as u64)
            }
            _ => whole.search(&shuffler, &mut last, watched + stride).boards,
        };
        self.spend(&shuffler, searched);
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
        searcher.search(&shuffler, &mut board, question.count);
        self.spend(&shuffler, question.count);
        self.boards -= boards - question.count;
        self.futile = if question.count < WORTHWHILE { self.futile + 1 } else { 0 };
        (self.stride, self.cut_by) = (Some(2 * question.count.max(WORTHWHILE)), question.value);
        Ok(Message { board, ..Message::new(MessageKind::CatchUp) }.with_words(&searcher.state()))
    }

    fn spend(&mut self, shuffler: &Shuffler, boards: u64) {
        let is_on_vectors = !shuffler.swaps().is_empty() && shuffler.size >= SMALLEST_ON_VECTORS;
        self.allowance = self.allowance.saturating_sub(if is_on_vectors { boards } else { SLOW_BOARD * boards });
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
