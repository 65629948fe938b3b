//! Following a running program's searches, and deciding which of them the engine does.

use nqueens::Plan;
use nqueens::internal::{Board, Solve};

use super::build::Built;
use super::message::{Kind, Message};
use super::probe::{Prober, boards};
use super::run::Reach;
use super::session::{Launch, Session};
use super::skip::Skipper;
use super::{Ending, Workshop};

/// The most searches that are kept: 10,000 trials of every size.
const MAX_SEARCHES: usize = 210_000;
/// A fair search takes this many times its mean once in e^1000. It is stopped if it has also passed any limit that a
/// program would give up at.
const HOPELESS: f64 = 1000.0;
const PAST_GIVING_UP: u64 = 1_000_000_000;
/// Or all that its own code could try within the time limit, at this pace. So a first look at it is soon over.
const BOARDS_A_SECOND: u64 = 10_000_000;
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
    built: &'a Built,
    launch: &'a Launch,
    pub reach: Reach,
    pub prober: Prober<'a>,
    pub skipper: Skipper<'a>,
    /// Why nothing more may be skipped.
    objection: Option<String>,
    pub why_real: Option<String>,
    pub searches: Vec<Watched>,
    /// The snapshot at the start of the stretch under way.
    stretch: Message,
    pub broken: Option<(usize, Board)>,
    pub has_stood_in: bool,
}

impl<'a> Watcher<'a> {
    pub fn new(
        workshop: &'a Workshop,
        built: &'a Built,
        launch: &'a Launch,
        reach: Reach,
        objection: Option<String>,
    ) -> Self {
        Self {
            built,
            launch,
            reach,
            prober: Prober::new(workshop, built, launch, reach.largest),
            skipper: Skipper::new(workshop, launch.cpu),
            objection,
            why_real: None,
            searches: Vec::new(),
            stretch: Message::new(Kind::Before),
            broken: None,
            has_stood_in: false,
        }
    }

    /// Takes note of a message, and answers it if it asks something.
    pub fn hear(&mut self, session: &mut Session, message: Message) -> Result<(), Ending> {
        let size = message.size;
        if matches!(message.kind, Kind::After | Kind::Ask) && !boards::is_permutation(&message.board[..size]) {
            self.broken.get_or_insert((size, message.rows(size)));
        }
        let answer = match message.kind {
            Kind::NewSize => session.aside(|| self.new_size(size))?,
            Kind::Ask => session.aside(|| self.ask(&message))?,
            Kind::CatchUp => session.aside(|| self.catch_up(&message))?,
            Kind::Stale => {
                self.object(format!("line {} reads a variable that the shuffle or the check has set", message.value))?;
                message
            }
            Kind::Before | Kind::After => return self.opening(message),
            Kind::Solved => return self.solved(message),
            _ => return Err(Ending::Garbled),
        };
        session.send([&answer])
    }

    fn new_size(&mut self, size: usize) -> Result<Message, Ending> {
        let lesson = self.prober.lesson(size).map_err(|error| Ending::Failed(format!("{error:#}")))?.clone();
        if size > self.reach.largest_real
            && (self.why_real.is_some() || self.obstacle(size).is_some() || !self.reach.may_skip)
        {
            self.reach.largest = self.reach.largest.min(size - 1);
        }
        Ok(lesson.message(size, size > self.reach.largest))
    }

    /// Ends the skipping, and the run too if anything has been skipped.
    fn object(&mut self, why: String) -> Result<(), Ending> {
        if self.skipper.boards > 0 {
            return Err(Ending::Unsound(why));
        }
        self.objection.get_or_insert(why);
        Ok(())
    }

    /// Why this size cannot be skipped, whatever a stretch of it shows.
    fn obstacle(&self, size: usize) -> Option<String> {
        let (Ok(wrapping), Some(lesson)) = (&self.built.wrapping, self.prober.lessons.get(&size)) else { return None };
        let check = if lesson.accepts_clash { Some("accepts boards that are no solutions") } else { lesson.doubt };
        let shuffle =
            || lesson.shuffle.is_none().then(|| format!("{} is no shuffle that the engine knows", wrapping.shuffle));
        self.objection.clone().or(check.map(|fault| format!("{} {fault}", wrapping.check))).or_else(shuffle)
    }

    fn ask(&mut self, now: &Message) -> Result<Message, Ending> {
        let search = self.searches.last_mut().ok_or(Ending::Garbled)?;
        search.count = now.value.unsigned_abs();
        let patience = PAST_GIVING_UP.min(self.launch.cpu.as_secs().saturating_mul(BOARDS_A_SECOND));
        if search.is_hopeless() && search.count > patience {
            return Err(Ending::Hopeless);
        } else if self.skipper.is_spent() {
            return Err(Ending::EngineLimit);
        }
        let lesson = self.prober.lessons.get(&now.size).ok_or(Ending::Garbled)?;
        let offer = match (self.obstacle(now.size), &lesson.shuffle, lesson.stream) {
            _ if !self.reach.may_skip => return Ok(Message::new(Kind::Ask)),
            (None, ..) if now.flags != 0 => Err(format!("line {} has an effect in mid-search", now.flags)),
            (None, Some(learnt), Some(stream)) => {
                self.skipper.offer(learnt, self.launch.platform.streams[stream], &self.stretch, now)
            }
            (obstacle, ..) => Err(obstacle.ok_or(Ending::Garbled)?),
        };
        self.why_real = offer.as_ref().err().cloned();
        let answer = offer.unwrap_or(Message::new(Kind::Ask));
        self.searches.last_mut().into_iter().for_each(|search| search.count += answer.count);
        Ok(answer)
    }

    fn catch_up(&mut self, question: &Message) -> Result<Message, Ending> {
        let (offered, answer) = (self.skipper.boards, self.skipper.catch_up(question)?);
        let search = self.searches.last_mut().ok_or(Ending::Garbled)?;
        search.count = search.count.saturating_sub(offered - self.skipper.boards);
        Ok(answer)
    }

    fn opening(&mut self, message: Message) -> Result<(), Ending> {
        if self.has_stood_in {
            return Err(Ending::Tangled);
        }
        if (message.kind, message.count) == (Kind::Before, 0) {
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
        self.searches.push(Watched { size, opening: Vec::new(), count: 0, end: None });
        if self.searches.len() > MAX_SEARCHES { Err(Ending::TooManySearches) } else { Ok(()) }
    }

    fn solved(&mut self, end: Message) -> Result<(), Ending> {
        let (size, board) = (end.size, end.rows(end.size));
        self.has_stood_in |= end.value == STOOD_IN && size > self.reach.largest;
        if end.value != SHUFFLED {
            return Ok(());
        }
        if end.count == 0 {
            self.begin(size)?;
        }
        let search = self.searches.last_mut().filter(|search| search.size == size).ok_or(Ending::Garbled)?;
        (search.count, search.end) = (end.count, Some(Box::new(end)));
        let is_wrong = boards::is_permutation(&board[..size]) && !boards::is_solution(&board[..size]);
        match self.prober.lessons.get_mut(&size) {
            // The probes missed it.
            Some(lesson) if is_wrong && !lesson.accepts_clash => {
                (lesson.accepts_clash, lesson.misjudged) = (true, lesson.misjudged.or(Some(board)));
                self.object("its check accepts boards that are no solutions".into())
            }
            _ => Ok(()),
        }
    }
}
