//! A whole run of a program: what it prints, what its searches find, and which of them the engine does.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use nqueens::internal::{Board, Solve, boards_of};
use nqueens::{Plan, Transcript};

use super::build::Built;
use super::confine::TRAP;
use super::message::{Kind, MAX_SIZE, Message};
use super::probe::{Lesson, Prober, boards};
use super::process::{Exit, Pipe};
use super::session::{Launch, Seeds, Session};
use super::skip::Skipper;
use super::{Ending, Workshop};

/// The most searches that are kept: 10,000 trials of every size.
const MAX_SEARCHES: usize = 210_000;
/// A fair search takes this many times its mean once in e^1000. It is stopped if it has also passed any limit that a
/// program would give up at.
const HOPELESS: f64 = 1000.0;
const PAST_GIVING_UP: u64 = 1 << 30;
/// Where `Solved` says that its board came from.
const SHUFFLED: i64 = 0;
const STOOD_IN: i64 = 1;

/// How much of a program's work is wanted. Past that, a solution stands in for each search, so that the program goes
/// straight on to print its table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub largest: usize,
    /// The largest size to run for real, if it cannot be skipped.
    pub largest_real: usize,
    pub may_skip: bool,
}

/// One search, as far as it was seen.
pub struct Watched {
    pub size: usize,
    /// The snapshots before and after its first shuffle, and before its second.
    pub opening: Vec<Message>,
    /// The boards that it is known to have tried.
    pub count: u64,
    /// The snapshot at its solution, if its shuffle made one.
    pub end: Option<Box<Message>>,
}

pub struct Ran {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub files: Vec<(String, Vec<u8>)>,
    pub seeds: Seeds,
    /// Those of its own code.
    pub draws: u64,
    pub searches: Vec<Watched>,
    pub lessons: BTreeMap<usize, Lesson>,
    /// The first board that a shuffle left, and that is no permutation.
    pub broken: Option<(usize, Board)>,
    pub skipped_boards: u64,
    /// Why a search that was long enough to skip ran for real.
    pub why_real: Option<String>,
    /// The largest size that is the program's own work.
    pub through: usize,
}

impl Reach {
    pub fn new(largest: usize, may_skip: bool) -> Self {
        Self { largest, largest_real: largest, may_skip }
    }

    pub fn whole(may_skip: bool) -> Self {
        Self::new(MAX_SIZE, may_skip)
    }
}

impl Watched {
    pub fn solve(&self) -> Option<Solve> {
        self.end.as_ref().map(|end| Solve { size: self.size, count: self.count, board: end.rows(self.size) })
    }

    pub fn is_hopeless(&self) -> bool {
        self.end.is_none() && self.count as f64 > HOPELESS * Plan::expected_count(self.size).unwrap_or(100.0)
    }
}

impl Ran {
    pub fn has_finished(&self) -> bool {
        matches!(self.ending, Ending::Exit(Exit::Status(_)))
    }

    /// The largest size whose board it printed.
    pub fn size_shown(&self) -> Option<usize> {
        boards_of(&Transcript::parse(&self.stdout).ok()?).into_keys().next_back()
    }

    pub fn has_trapped(&self) -> bool {
        self.ending == Ending::Exit(Exit::Fault(TRAP.into()))
    }
}

/// Runs a program, again if need be: without skipping, or without stand-ins. The `listener` hears each byte once, and
/// says whether to go on.
pub fn run(
    workshop: &Workshop,
    built: &Built,
    launch: &Launch,
    mut reach: Reach,
    listener: &dyn Fn(Pipe, &[u8]) -> bool,
) -> Result<Ran> {
    let (mut heard, mut objection) = ([0; 2], built.wrapping.as_ref().ok().and_then(|it| it.objection.clone()));
    loop {
        let (mut stdout, mut printed, began) = (Vec::new(), [0; 2], Instant::now());
        let mut sink = |pipe: Pipe, bytes: &[u8]| {
            let which = usize::from(pipe == Pipe::Errors);
            stdout.extend(if pipe == Pipe::Output { bytes } else { &[] });
            printed[which] += bytes.len();
            let new = printed[which].saturating_sub(heard[which]).min(bytes.len());
            heard[which] += new;
            listener(pipe, &bytes[bytes.len() - new..])
        };
        let mut session = Session::start(workshop, built, launch, false, &mut sink)?;
        let mut watcher = Watcher {
            built,
            launch,
            reach,
            prober: Prober::new(workshop, built, launch, reach.largest),
            skipper: Skipper::new(workshop, launch.cpu),
            objection: objection.clone(),
            why_real: None,
            searches: Vec::new(),
            stretch: Message::new(Kind::Before),
            broken: None,
            has_stood_in: false,
        };
        let ending = loop {
            if let Err(ending) = session.next().and_then(|message| watcher.hear(&mut session, message)) {
                break ending;
            }
        };
        // A program that Ctrl-C has killed has not crashed.
        workshop.workspace.ensure_open()?;
        match ending {
            Ending::Unsound(why) => objection = Some(why),
            Ending::Tangled => reach = Reach::whole(reach.may_skip),
            Ending::Failed(why) => anyhow::bail!(why),
            ending => {
                let (seeds, draws, files) = (session.seeds.clone(), session.draws, session.finish());
                let Watcher { prober, skipper, why_real, searches, broken, reach, has_stood_in, .. } = watcher;
                let through = if has_stood_in { reach.largest } else { MAX_SIZE };
                let is_long = began.elapsed() > Duration::from_secs(1);
                let why_real = why_real.or(built.wrapping.as_ref().err().filter(|_| is_long).cloned());
                let (lessons, skipped_boards) = (prober.lessons, skipper.boards);
                return Ok(Ran {
                    ending,
                    stdout,
                    files,
                    seeds,
                    draws,
                    searches,
                    lessons,
                    broken,
                    skipped_boards,
                    why_real,
                    through,
                });
            }
        }
    }
}

struct Watcher<'a> {
    built: &'a Built,
    launch: &'a Launch,
    reach: Reach,
    prober: Prober<'a>,
    skipper: Skipper<'a>,
    /// Why nothing more may be skipped.
    objection: Option<String>,
    why_real: Option<String>,
    searches: Vec<Watched>,
    /// The snapshot at the start of the stretch under way.
    stretch: Message,
    broken: Option<(usize, Board)>,
    has_stood_in: bool,
}

impl Watcher<'_> {
    fn hear(&mut self, session: &mut Session, message: Message) -> Result<(), Ending> {
        let size = message.size;
        if matches!(message.kind, Kind::After | Kind::Ask) && !boards::is_permutation(&message.board[..size]) {
            self.broken.get_or_insert((size, message.rows(size)));
        }
        let answer = match message.kind {
            Kind::NewSize => session.aside(|| self.new_size(size))?,
            Kind::Ask => session.aside(|| self.ask(&message))?,
            Kind::CatchUp => session.aside(|| self.skipper.catch_up(&message))?,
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
        if search.is_hopeless() && search.count > PAST_GIVING_UP {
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
        Ok(offer.unwrap_or(Message::new(Kind::Ask)))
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
