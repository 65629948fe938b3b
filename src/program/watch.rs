//! Following a running program's searches, and deciding which of them the engine does.

use super::build::Executable;
use super::draws::Draws;
use super::extent::Extent;
use super::message::{MAX_SIZE, Message, MessageKind};
use super::probe::{Prober, boards};
use super::rehearsal;
use super::sandbox::Sandbox;
use super::session::{Ending, Launch, Session};
use super::skip::{Skipper, Stretch};
use crate::board::{Board, mirrored};
use crate::facts::{CheckDoubt, WhyNotSkipped};
use crate::plan::Plan;
use crate::record::Solve;

/// The most searches that are kept: 10,000 trials of every size.
const MAX_SEARCHES: usize = 210_000;
/// A fair search takes this many times its mean once in e^1000. It is stopped if it has also passed any limit that a
/// program would give up at.
const HOPELESS: f64 = 1000.0;
const PAST_GIVING_UP: u64 = 1_000_000_000;
/// Or all that its own code could try within the time limit, at this pace. So a first look at it is soon over.
const BOARDS_A_SECOND: u64 = 10_000_000;
/// No shuffle that can solve a size this small needs so many boards, so the search is stopped then, unless the source
/// has a larger number to give up at.
const SMALL_PATIENCE: u64 = 1_000_000;
const LARGEST_SMALL: usize = 8;
/// A search that is given up cannot be told from the start of the next, so there is room for all of a size's trials.
const SEARCHES_GIVEN_UP: u64 = 25;
/// After so many rehearsed searches in a row with no end, the program is not going along with the rehearsal.
const MOST_UNFINISHED: usize = 100;
/// Nothing is skipped until the engine has agreed with so many boards of the program's own: about sizes 4 to 11.
pub const COMPARED_BOARDS: u64 = 200_000;
/// The flag of an answer with no skip, that has the program ask again after its next stretch.
const ASK_AGAIN: u32 = 4;
/// Where `Solved` says that its board came from.
const SHUFFLED: i64 = 0;
const STOOD_IN: i64 = 1;

/// One search, as far as it was seen.
pub struct Watched {
    pub size: usize,
    /// The snapshots before and after its first shuffle, and before its second.
    pub opening: Vec<Message>,
    /// The boards that it is known to have tried, with those of a skip under way.
    pub count: u64,
    /// The snapshot at its solution, if its shuffle made one.
    pub end: Option<Box<Message>>,
}

impl Watched {
    pub fn solve(&self) -> Option<Solve> {
        self.end.as_ref().map(|end| Solve { size: self.size, count: self.count, board: end.rows(self.size) })
    }

    pub fn is_hopeless(&self) -> bool {
        self.end.is_none() && self.count as f64 > HOPELESS * Plan::expected_count(self.size).unwrap_or(100.0)
    }
}

pub struct Watcher<'a> {
    executable: &'a Executable,
    launch: &'a Launch,
    pub extent: Extent,
    may_stand_in: bool,
    pub prober: Prober<'a>,
    pub skipper: Skipper<'a>,
    /// Why nothing more may be skipped.
    objection: Option<WhyNotSkipped>,
    pub not_skipped: Option<WhyNotSkipped>,
    pub searches: Vec<Watched>,
    /// How many of each size have ended after a shuffle.
    shuffled_solves: [usize; MAX_SIZE + 1],
    /// The snapshot at the start of the stretch under way.
    stretch: Message,
    /// The boards that have run for real beside the engine.
    pub compared: u64,
    pub broken_board: Option<(usize, Board)>,
    pub has_stood_in: bool,
}

impl<'a> Watcher<'a> {
    pub fn new(
        sandbox: &'a Sandbox,
        executable: &'a Executable,
        launch: &'a Launch,
        extent: &Extent,
        may_stand_in: bool,
        objection: Option<WhyNotSkipped>,
    ) -> Self {
        let has_all_sizes = !may_stand_in && extent.draws.script().is_none() && launch.rehearsal.is_none();
        Self {
            executable,
            launch,
            extent: extent.clone(),
            may_stand_in,
            prober: Prober::new(
                sandbox,
                executable,
                launch,
                if has_all_sizes { MAX_SIZE } else { extent.largest },
                extent.probed.clone(),
            ),
            skipper: Skipper::new(sandbox, launch.cpu),
            objection,
            not_skipped: None,
            searches: Vec::new(),
            shuffled_solves: [0; MAX_SIZE + 1],
            stretch: Message::new(MessageKind::Before),
            compared: 0,
            broken_board: None,
            has_stood_in: false,
        }
    }

    /// Takes note of a message, and answers it if it asks something.
    pub fn hear(&mut self, session: &mut Session, message: Message) -> Result<(), Ending> {
        let size = message.size;
        if matches!(message.kind, MessageKind::After | MessageKind::Ask)
            && !boards::is_permutation(&message.board[..size])
        {
            self.broken_board.get_or_insert((size, message.rows(size)));
        }
        let answer = match message.kind {
            MessageKind::NewSize => self.new_size(size)?,
            MessageKind::Ask => self.ask(&message)?,
            MessageKind::CatchUp => self.catch_up(&message)?,
            MessageKind::Rehearse => self.rehearse(size)?,
            MessageKind::Stale => {
                self.object(WhyNotSkipped::ReadsStaleVariable { line: message.value })?;
                message
            }
            MessageKind::Before | MessageKind::After => return self.opening(message),
            MessageKind::Solved => return self.solved(message),
            _ => return Err(Ending::Garbled),
        };
        if answer.kind == MessageKind::Ask && answer.count > 0 {
            session.expect_silence();
        }
        session.send([&answer])
    }

    fn new_size(&mut self, size: usize) -> Result<Message, Ending> {
        let probed = self.prober.results_for(size).map_err(|error| Ending::Failed(format!("{error:#}")))?.clone();
        if size > self.extent.largest_real
            && (self.not_skipped.is_some() || self.obstacle(size).is_some() || !self.extent.may_skip)
        {
            self.extent.largest = self.extent.largest.min(size - 1);
        }
        Ok(probed.message(size, self.may_stand_in && size > self.extent.largest))
    }

    fn rehearse(&self, size: usize) -> Result<Message, Ending> {
        if self.searches.iter().rev().take_while(|search| search.end.is_none()).count() > MOST_UNFINISHED {
            return Err(Ending::Hopeless);
        }
        let Solve { count, board, .. } = rehearsal::search(size, self.shuffled_solves[size]);
        let is_mirrored = self.launch.rehearsal.is_some_and(|rehearsal| rehearsal.is_mirrored);
        let board = if is_mirrored { mirrored(&board, size) } else { board };
        Ok(Message { count, board, ..Message::new(MessageKind::Rehearse) })
    }

    /// Ends the skipping, and the run too if anything has been skipped.
    fn object(&mut self, why: WhyNotSkipped) -> Result<(), Ending> {
        if self.skipper.boards > 0 {
            return Err(Ending::SkipMattered(why));
        }
        self.objection.get_or_insert(why);
        Ok(())
    }

    /// Why this size cannot be skipped, whatever a stretch of it shows.
    fn obstacle(&self, size: usize) -> Option<WhyNotSkipped> {
        let (Ok(wrapping), Some(probed)) = (&self.executable.wrapping, self.prober.probed.get(&size)) else {
            return None;
        };
        let doubt = if probed.accepts_clash { Some(CheckDoubt::AcceptsClash) } else { probed.doubt };
        // What a shuffle does too seldom to be seen at this size, it may do often at a smaller one.
        let mut so_far = self.prober.probed.iter().filter(|(other, _)| (*Plan::SIZES.start()..size).contains(other));
        let known = probed.shuffle.as_ref().filter(|_| so_far.all(|(_, smaller)| !smaller.has_unknown_shuffle()));
        if self.objection.is_some() {
            self.objection.clone()
        } else if let Some(doubt) = doubt {
            Some(WhyNotSkipped::Check { check: wrapping.check.clone(), doubt })
        } else if let Some(known) = known {
            wrapping.branches.get(known.tests()).cloned().map(WhyNotSkipped::Branches)
        } else {
            Some(WhyNotSkipped::UnknownShuffle { shuffle: wrapping.shuffle.clone() })
        }
    }

    /// How many boards a hopeless search may try, in case the program gives up on it.
    fn patience(&self, size: usize) -> u64 {
        let usual = PAST_GIVING_UP.min(self.launch.cpu.as_secs().saturating_mul(BOARDS_A_SECOND));
        let past_its_limit = self.executable.traits.largest_limit.saturating_mul(SEARCHES_GIVEN_UP).max(SMALL_PATIENCE);
        if size <= LARGEST_SMALL { usual.min(past_its_limit) } else { usual }
    }

    fn ask(&mut self, now: &Message) -> Result<Message, Ending> {
        let patience = self.patience(now.size);
        let search = self.searches.last_mut().ok_or(Ending::Garbled)?;
        search.count = now.value.unsigned_abs();
        if search.is_hopeless() && search.count > patience {
            return Err(Ending::Hopeless);
        } else if self.skipper.is_spent() {
            return Err(Ending::EngineLimit);
        }
        let no_skip = Message::new(MessageKind::Ask);
        if !self.extent.may_skip {
            return Ok(no_skip);
        }
        let is_early = self.compared < COMPARED_BOARDS;
        self.compare_with_engine(now, now.count)?;
        let offer = match (self.obstacle(now.size), now.effect()) {
            (Some(obstacle), _) => Err(obstacle),
            (None, Some(line)) => Err(WhyNotSkipped::EffectInSearch { line }),
            (None, None) if is_early => return Ok(Message { flags: ASK_AGAIN, ..no_skip }),
            (None, None) => {
                let stretch = stretch(&self.prober, self.launch, &self.stretch, now, now.count);
                self.skipper.offer(stretch.ok_or(Ending::Garbled)?)
            }
        };
        self.not_skipped = offer.as_ref().err().cloned();
        let answer = offer.unwrap_or(no_skip);
        self.searches.last_mut().into_iter().for_each(|search| search.count += answer.count);
        Ok(answer)
    }

    /// If the shuffle alone made a stretch of boards, the engine must make the same.
    fn compare_with_engine(&mut self, end: &Message, boards: u64) -> Result<(), Ending> {
        if !self.extent.may_skip || self.obstacle(end.size).is_some() {
            return Ok(());
        }
        self.compared = self.compared.saturating_add(boards);
        let stretch = stretch(&self.prober, self.launch, &self.stretch, end, boards);
        match stretch.filter(|stretch| !end.is_disturbed() && !stretch.known.has_own_limit) {
            Some(stretch) if !self.skipper.arrives(stretch) => {
                self.object(WhyNotSkipped::LeftTheEngine { size: end.size })
            }
            _ => Ok(()),
        }
    }

    fn catch_up(&mut self, question: &Message) -> Result<Message, Ending> {
        let (offered, answer) = (self.skipper.boards, self.skipper.catch_up(question)?);
        let search = self.searches.last_mut().ok_or(Ending::Garbled)?;
        search.count = search.count.saturating_sub(offered - self.skipper.boards);
        Ok(answer)
    }

    fn opening(&mut self, message: Message) -> Result<(), Ending> {
        if self.has_stood_in {
            return Err(Ending::SearchAfterStandIn);
        }
        if (message.kind, message.count) == (MessageKind::Before, 0) {
            self.stretch = message.clone();
            if message.value == 0 {
                self.begin(message.size)?;
            }
        }
        // Only so many searches are ever looked into.
        let is_early = self.searches.len() < 1000;
        let search = self.searches.last_mut().filter(|search| search.opening.len() < 3 && is_early);
        search.into_iter().for_each(|search| search.opening.push(message.clone()));
        Ok(())
    }

    fn begin(&mut self, size: usize) -> Result<(), Ending> {
        // `exec` has no use for the searches, and must print all that the program does.
        if self.searches.len() == MAX_SEARCHES && matches!(self.extent.draws, Draws::Unlimited) {
            self.searches.pop();
        }
        self.searches.push(Watched { size, opening: Vec::new(), count: 0, end: None });
        if self.searches.len() > MAX_SEARCHES { Err(Ending::TooManySearches) } else { Ok(()) }
    }

    fn solved(&mut self, end: Message) -> Result<(), Ending> {
        let (size, board) = (end.size, end.rows(end.size));
        self.has_stood_in |= end.value == STOOD_IN && size > self.extent.largest;
        if end.value != SHUFFLED {
            return Ok(());
        }
        if end.count == 0 {
            self.begin(size)?;
        } else {
            self.shuffled_solves[size] += 1;
        }
        self.compare_with_engine(&end, end.count.saturating_sub(self.stretch.value.unsigned_abs()))?;
        let search = self.searches.last_mut().filter(|search| search.size == size).ok_or(Ending::Garbled)?;
        (search.count, search.end) = (end.count, Some(Box::new(end)));
        let is_wrong = boards::is_permutation(&board[..size]) && !boards::is_solution(&board[..size]);
        match self.prober.probed.get_mut(&size) {
            // The probes missed it.
            Some(probed) if is_wrong && !probed.accepts_clash => {
                (probed.accepts_clash, probed.misjudged) = (true, probed.misjudged.or(Some(board)));
                self.obstacle(size).map_or(Ok(()), |why| self.object(why))
            }
            _ => Ok(()),
        }
    }
}

/// `None` unless the engine knows the shuffle of that size.
fn stretch<'a>(
    prober: &'a Prober,
    launch: &Launch,
    start: &'a Message,
    end: &'a Message,
    boards: u64,
) -> Option<Stretch<'a>> {
    let probed = prober.probed.get(&end.size)?;
    Some(Stretch { known: probed.shuffle.as_ref()?, rng: launch.platform.streams[probed.stream?], start, end, boards })
}
