//! A whole run of a program: what it prints, and what its searches find.

use std::collections::BTreeMap;

use anyhow::Result;

use super::build::Executable;
use super::extent::Extent;
use super::message::MAX_SIZE;
use super::probe::Probed;
use super::process::{Exit, Pipe};
use super::sandbox::Sandbox;
use super::session::{Ending, Launch, Session};
use super::watch::{Watched, Watcher};
use crate::board::Board;
use crate::facts::{Crash, Seeds, WhyNotSkipped};
use crate::transcript::Transcript;
use crate::verify::boards_of;

/// A program that has drawn so many numbers has had a search that was long enough to skip.
const LONG_DRAWS: u64 = 100_000;

pub struct RunResult {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Whether it had to be run again, and then printed otherwise than the listener had heard.
    pub has_misled: bool,
    pub files: Vec<(String, Vec<u8>)>,
    pub seeds: Seeds,
    /// Those of its own code.
    pub draws: u64,
    pub searches: Vec<Watched>,
    pub probed: BTreeMap<usize, Probed>,
    /// The first board that a shuffle left, and that is no permutation.
    pub broken_board: Option<(usize, Board)>,
    pub skipped_boards: u64,
    /// Why a search that was long enough to skip ran for real.
    pub not_skipped: Option<WhyNotSkipped>,
    /// The largest size that is the program's own work.
    pub through: usize,
}

impl RunResult {
    /// All but what it printed.
    fn new(ending: Ending, session: Session, watcher: Watcher, executable: &Executable) -> Self {
        let (seeds, draws, files) = (session.seeds.clone(), session.draws, session.finish());
        let Watcher { prober, skipper, not_skipped, searches, broken_board, extent, has_stood_in, .. } = watcher;
        // A stretch or two that ran for real is no news, unless it cost the program its end.
        let boards: u128 = searches.iter().map(|search| u128::from(search.count)).sum();
        let matters = boards > 2 * u128::from(skipper.boards) || !matches!(ending, Ending::Exit(Exit::Status(_)));
        let is_long = draws >= LONG_DRAWS || ending == Ending::Exit(Exit::CpuLimit);
        let not_skipped = match &executable.wrapping {
            Ok(_) if matters => not_skipped,
            Err(why_not_wrapped) if is_long => Some(why_not_wrapped.clone()),
            _ => None,
        };
        Self {
            ending,
            stdout: Vec::new(),
            has_misled: false,
            files,
            seeds,
            draws,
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
        boards_of(&Transcript::parse(&self.stdout).ok()?).into_keys().next_back()
    }

    pub fn has_trapped(&self) -> bool {
        self.ending == Ending::Exit(Exit::Crash(Crash::IllegalInstruction))
    }
}

/// Runs a program, again if need be: without skipping, or without stand-ins. The `listener` hears each byte once, and
/// says whether to go on.
pub fn run(
    sandbox: &Sandbox,
    executable: &Executable,
    launch: &Launch,
    mut extent: Extent,
    listener: &dyn Fn(Pipe, &[u8]) -> bool,
) -> Result<RunResult> {
    let (mut heard, mut objection) = ([0; 2], executable.wrapping.as_ref().ok().and_then(|it| it.objection.clone()));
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
        let mut session = Session::start(sandbox, executable, launch, false, &mut sink)?;
        let mut watcher = Watcher::new(sandbox, executable, launch, extent, objection.clone());
        let ending = loop {
            if let Err(ending) = session.next().and_then(|message| watcher.hear(&mut session, message)) {
                break ending;
            }
        };
        // A program that Ctrl-C has killed has not crashed.
        sandbox.workspace.ensure_open()?;
        match ending {
            Ending::SkipMattered(why) => objection = Some(why),
            Ending::SearchAfterStandIn => extent = Extent::whole(extent.may_skip),
            Ending::Failed(why) => anyhow::bail!(why),
            ending => {
                let ran = RunResult::new(ending, session, watcher, executable);
                return Ok(RunResult { has_misled: !stdout.starts_with(&earlier), stdout, ..ran });
            }
        }
        drop(session);
        earlier = stdout;
    }
}
