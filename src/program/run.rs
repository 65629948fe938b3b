//! A whole run of a program: what it prints, and what its searches find.

use std::collections::BTreeMap;

use anyhow::Result;
use nqueens::Transcript;
use nqueens::internal::{Board, boards_of};

use super::build::Built;
use super::confine::TRAP;
use super::message::MAX_SIZE;
use super::probe::Lesson;
use super::process::{Exit, Pipe};
use super::session::{Launch, Seeds, Session};
use super::watch::{Watched, Watcher};
use super::{Ending, Workshop};

/// A program that has drawn so many numbers has had a search that was long enough to skip.
const LONG_DRAWS: u64 = 100_000;

/// How much of a program's work is wanted. Past that, a solution stands in for each search, so that the program goes
/// straight on to print its table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub largest: usize,
    /// The largest size to run for real, if it cannot be skipped.
    pub largest_real: usize,
    pub may_skip: bool,
}

pub struct Ran {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Whether it had to be run again, and then printed otherwise than the listener had heard.
    pub has_misled: bool,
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

impl Ran {
    /// All but what it printed.
    fn new(ending: Ending, session: Session, watcher: Watcher, built: &Built) -> Self {
        let (seeds, draws, files) = (session.seeds.clone(), session.draws, session.finish());
        let Watcher { prober, skipper, why_real, searches, broken, reach, has_stood_in, .. } = watcher;
        // A stretch or two that ran for real is no news, unless it cost the program its end.
        let boards: u128 = searches.iter().map(|search| u128::from(search.count)).sum();
        let matters = boards > 2 * u128::from(skipper.boards) || !matches!(ending, Ending::Exit(Exit::Status(_)));
        let is_long = draws >= LONG_DRAWS || ending == Ending::Exit(Exit::CpuLimit);
        let why_unwrapped = built.wrapping.as_ref().err().filter(|_| is_long).cloned();
        Self {
            ending,
            stdout: Vec::new(),
            has_misled: false,
            files,
            seeds,
            draws,
            searches,
            lessons: prober.lessons,
            broken,
            skipped_boards: skipper.boards,
            why_real: why_real.filter(|_| matters).or(why_unwrapped),
            through: if has_stood_in { reach.largest } else { MAX_SIZE },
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
    let mut earlier = Vec::new();
    loop {
        let (mut stdout, mut printed) = (Vec::new(), [0; 2]);
        let mut sink = |pipe: Pipe, bytes: &[u8]| {
            let which = usize::from(pipe == Pipe::Errors);
            stdout.extend(if pipe == Pipe::Output { bytes } else { &[] });
            printed[which] += bytes.len();
            let new = printed[which].saturating_sub(heard[which]).min(bytes.len());
            heard[which] += new;
            listener(pipe, &bytes[bytes.len() - new..])
        };
        let mut session = Session::start(workshop, built, launch, false, &mut sink)?;
        let mut watcher = Watcher::new(workshop, built, launch, reach, objection.clone());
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
                let ran = Ran::new(ending, session, watcher, built);
                return Ok(Ran { has_misled: !stdout.starts_with(&earlier), stdout, ..ran });
            }
        }
        drop(session);
        earlier = stdout;
    }
}
