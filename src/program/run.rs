//! A whole run of a program: what it prints, and what its searches find.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::build::Executable;
use super::draws::{Draws, Part, Progress};
use super::extent::Extent;
use super::message::{MAX_SIZE, MessageKind};
use super::probe::Probed;
use super::process::{Exit, Pipe};
use super::rehearsal::Step;
use super::sandbox::Sandbox;
use super::session::{Ending, Launch, Session, Talk};
use super::watch::{COMPARED_BOARDS, Watched, Watcher};
use crate::board::Board;
use crate::facts::{Crash, GeneratorUse, Refusal, Seeds, WhyNotSkipped};
use crate::transcript::Transcript;
use crate::verify::size_shown;

/// A program that has drawn so many numbers has had a search that was long enough to skip.
const LONG_DRAWS: u64 = 100_000;
/// A program that prints more bytes than this is run again with a buffer. A write for each would take it many seconds to
/// reach the output limit.
const MOST_UNBUFFERED: usize = 256 << 10;
/// How much is kept of a flood that met the output limit.
pub const START_OF_FLOOD: usize = MOST_UNBUFFERED;
/// A sanitizer's report takes a few thousand bytes.
const ERRORS_KEPT: usize = 64 << 10;

pub struct RunResult {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// The end of what it wrote to standard error, which is where a sanitizer reports.
    pub stderr: Vec<u8>,
    /// How long it had run when it last printed.
    pub last_printed: Duration,
    /// Whether it had to be run again, and then printed otherwise than the listener had heard.
    pub has_misled: bool,
    pub files: Vec<(String, Vec<u8>)>,
    pub seeds: Seeds,
    /// Those of its own code.
    pub draws: u64,
    pub reseedings: u64,
    pub generator: GeneratorUse,
    /// The function that it was in when it ended.
    pub ended_in: Option<Step>,
    pub refused: BTreeSet<Refusal>,
    pub searches: Vec<Watched>,
    pub probed: BTreeMap<usize, Probed>,
    /// The first board that a shuffle left, and that is no permutation.
    pub broken_board: Option<(usize, Board)>,
    pub skipped_boards: u64,
    /// Why a search that was long enough to skip ran for real.
    pub not_skipped: Option<WhyNotSkipped>,
    /// The largest size that is the program's own work, with no stand-in.
    pub through: usize,
}

impl RunResult {
    /// All but what it printed.
    fn new(ending: Ending, session: Session, watcher: Watcher, executable: &Executable) -> Self {
        let (seeds, draws, reseedings) = (session.seeds.clone(), session.draws, session.reseedings);
        let (generator, ended_in) = (session.generator, session.running);
        let (refused, files) = (session.refused.clone(), session.finish());
        let Watcher { prober, skipper, not_skipped, searches, broken_board, extent, has_stood_in, compared, .. } =
            watcher;
        // A stretch or two that ran for real is no news, unless it cost the program its end.
        let boards: u128 = searches.iter().map(|search| u128::from(search.count)).sum();
        let matters = boards > 2 * u128::from(skipper.boards + compared.min(COMPARED_BOARDS))
            || !matches!(ending, Ending::Exit(Exit::Status(_)));
        let is_long = draws >= LONG_DRAWS || ending == Ending::Exit(Exit::CpuLimit);
        let not_skipped = match &executable.wrapping {
            _ if extent.draws.script().is_some() => None,
            Ok(_) if matters => not_skipped,
            Err(why_not_wrapped) if is_long => Some(why_not_wrapped.clone()),
            _ => None,
        };
        Self {
            ending,
            stdout: Vec::new(),
            stderr: Vec::new(),
            last_printed: Duration::ZERO,
            has_misled: false,
            files,
            seeds,
            draws,
            reseedings,
            generator,
            ended_in,
            refused,
            searches,
            probed: prober.probed,
            broken_board,
            skipped_boards: skipper.boards,
            not_skipped,
            through: if has_stood_in { extent.largest } else { MAX_SIZE },
        }
    }

    pub fn has_finished(&self) -> bool {
        matches!(self.ending, Ending::Exit(Exit::Status(_)))
    }

    pub fn has_succeeded(&self) -> bool {
        self.ending == Ending::Exit(Exit::Status(0))
    }

    /// The largest size whose board it printed.
    pub fn size_shown(&self) -> Option<usize> {
        size_shown(&Transcript::parse(&self.stdout).ok()?)
    }

    pub fn has_trapped(&self) -> bool {
        self.ending == Ending::Exit(Exit::Crash(Crash::IllegalInstruction))
    }
}

/// Runs a program, again if need be: without skipping, without stand-ins, or with a buffer. The `listener` hears each
/// byte once, and says whether to go on.
pub fn run(
    sandbox: &Sandbox,
    executable: &Executable,
    launch: &Launch,
    extent: &Extent,
    listener: &dyn Fn(Pipe, &[u8]) -> bool,
) -> Result<RunResult> {
    let mut objection = executable.wrapping.as_ref().ok().and_then(|it| it.objection.clone());
    let (mut launch, mut may_stand_in) =
        (launch.clone(), extent.draws.script().is_none() && launch.rehearsal.is_none());
    let talk = Talk {
        is_probing: false,
        // Where every draw is planted, what the searches will find is known.
        is_watched: extent.draws.script().is_none_or(|script| script.real_through > 0),
        asks_for_draws: !matches!(extent.draws, Draws::Unlimited),
    };
    let mut earlier = Capture::new([0; 2]);
    loop {
        let printed = Capture::new(earlier.heard.get());
        let is_chatty = || !launch.is_buffered && printed.stdout.borrow().len() > MOST_UNBUFFERED;
        let sink = |pipe: Pipe, bytes: &[u8]| listener(pipe, printed.add(pipe, bytes)) && !is_chatty();
        let mut session = Session::start(sandbox, executable, &launch, talk, Box::new(sink))?;
        let mut watcher = Watcher::new(sandbox, executable, &launch, extent, may_stand_in, objection.clone());
        let ending = follow(&mut session, &mut watcher, executable, extent, &printed);
        // A program that Ctrl-C has killed has not crashed.
        sandbox.workspace.ensure_open()?;
        let needs_buffer = ending == Ending::Unwanted && is_chatty();
        match ending {
            Ending::SkipMattered(why) => objection = Some(why),
            Ending::SearchAfterStandIn => may_stand_in = false,
            Ending::Failed(why) => anyhow::bail!(why),
            _ if needs_buffer => {}
            ending => {
                let result = RunResult::new(ending, session, watcher, executable);
                let mut stdout = printed.stdout.take();
                let has_misled = !stdout.starts_with(&earlier.stdout.borrow());
                if result.ending == Ending::Exit(Exit::OutputLimit) {
                    stdout.truncate(START_OF_FLOOD);
                }
                let (stderr, last_printed) = (printed.stderr.take(), printed.last.get());
                return Ok(RunResult { stdout, stderr, has_misled, last_printed, ..result });
            }
        }
        drop((session, watcher));
        launch.is_buffered |= needs_buffer;
        earlier = printed;
    }
}

/// Answers the program until it ends.
fn follow(
    session: &mut Session,
    watcher: &mut Watcher,
    executable: &Executable,
    extent: &Extent,
    printed: &Capture,
) -> Ending {
    let (mut parts, mut why_stopped) = (0, None);
    loop {
        let answered = session.next().and_then(|message| {
            if message.kind != MessageKind::MoreDraws {
                return watcher.hear(session, message);
            }
            let (stdout, is_wrapped) = (printed.stdout.borrow(), executable.wrapping.is_ok());
            let progress = Progress { parts, draws: message.count, stdout: &stdout, is_wrapped };
            let part = extent.draws.next(&progress, extent.largest).unwrap_or_else(|why| {
                why_stopped = Some(why);
                Part::Real { draws: 0, state: None }
            });
            parts += 1;
            session.send(&part.messages())
        });
        if let Err(ending) = answered {
            return why_stopped.unwrap_or(ending);
        }
    }
}

/// What one execution has printed.
struct Capture {
    stdout: RefCell<Vec<u8>>,
    stderr: RefCell<Vec<u8>>,
    /// For standard output and standard error: its bytes, and those that the listener has heard from any execution.
    lengths: Cell<[usize; 2]>,
    heard: Cell<[usize; 2]>,
    began: Instant,
    last: Cell<Duration>,
}

impl Capture {
    fn new(heard: [usize; 2]) -> Self {
        let (stdout, stderr, lengths, last) = Default::default();
        Self { stdout, stderr, lengths, heard: Cell::new(heard), began: Instant::now(), last }
    }

    /// Gives the part of the bytes that the listener has not heard.
    fn add<'a>(&self, pipe: Pipe, bytes: &'a [u8]) -> &'a [u8] {
        if pipe == Pipe::Output {
            self.stdout.borrow_mut().extend(bytes);
        } else {
            let mut stderr = self.stderr.borrow_mut();
            stderr.extend(bytes);
            let surplus = stderr.len().saturating_sub(ERRORS_KEPT);
            stderr.drain(..surplus);
        }
        let (which, mut lengths, mut heard) = (usize::from(pipe == Pipe::Errors), self.lengths.get(), self.heard.get());
        lengths[which] += bytes.len();
        let new = lengths[which].saturating_sub(heard[which]).min(bytes.len());
        heard[which] += new;
        self.lengths.set(lengths);
        self.heard.set(heard);
        self.last.set(self.began.elapsed());
        &bytes[bytes.len() - new..]
    }
}
