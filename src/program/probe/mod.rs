//! Trying a program's shuffle and check on chosen draws and boards.
//!
//! That is done in an execution of its own, whose searches all end at once, so nothing it does can touch a real run.

pub mod boards;
mod shuffles;

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
pub use shuffles::KnownShuffle;
use shuffles::Scripts;

use super::build::Executable;
use super::idleness::Patience;
use super::message::{Message, MessageKind};
use super::process::MAX_OUTPUT;
use super::rehearsal::{Rehearsal, Step};
use super::sandbox::Sandbox;
use super::session::{Ending, Launch, Session, Talk};
use crate::board::Board;
use crate::dice::Dice;
use crate::facts::{Bias, CheckDoubt};
use crate::verify::{SHUFFLES, bias};

/// Probing all sizes takes an honest program about a tenth of a second.
const CPU_LIMIT: Duration = Duration::from_secs(3);
const PATIENCE: Patience = Patience { asleep: Duration::from_secs(3), silent: None, output: MAX_OUTPUT };
/// A probe may crash the program, and the sizes after it then need another execution.
const MAX_EXECUTIONS: usize = 4;
/// How many shuffles are asked for at once.
const BATCH: usize = 500;

/// The flags that runtime/board.c keeps for a size.
const ROWS_FROM_ONE: u32 = 1;
const COLUMNS_FROM_ONE: u32 = 2;
const DRAWS: u32 = 4;
const USES_RAND: u32 = 8;
const STANDS_IN: u32 = 16;
const SHUFFLE_PROBED: u32 = 32;
const KNOWN: u32 = 64;

/// What the probes showed at one size.
#[derive(Clone, Debug)]
pub struct Probed {
    layout: u32,
    /// The stream that the shuffle draws from, if it is one.
    pub stream: Option<usize>,
    /// What the check returns for a solution, and for any other board.
    yes: i64,
    no: i64,
    pub shuffle: Option<KnownShuffle>,
    /// Only a rehearsal looks into this.
    pub fairness: Option<Fairness>,
    /// Why the check cannot be left out, though it may be right.
    pub doubt: Option<CheckDoubt>,
    /// The first board that the check is wrong about.
    pub misjudged: Option<Board>,
    /// Whether it takes a board with a clash for a solution, and whether it takes any solution for one.
    pub accepts_clash: bool,
    pub accepts_solution: bool,
}

/// What a shuffle makes of `0..n`.
#[derive(Clone, Debug)]
pub enum Fairness {
    /// This board is no permutation.
    Broken(Board),
    Biased(Bias),
    /// At most sizes, too few boards are made to show a bias.
    NothingAmiss,
}

impl Probed {
    /// What is assumed of a size that has not been probed, going by another that has.
    fn like(other: Option<&Self>) -> Self {
        let (layout, stream, yes, no) = other.map_or((0, None, 1, 0), |it| (it.layout, it.stream, it.yes, it.no));
        let doubt = Some(CheckDoubt::NotProbed);
        Self {
            layout,
            stream,
            yes,
            no,
            shuffle: None,
            fairness: None,
            doubt,
            misjudged: None,
            accepts_clash: false,
            accepts_solution: true,
        }
    }

    pub fn has_unknown_shuffle(&self) -> bool {
        self.shuffle.is_none() && !self.is_assumed()
    }

    pub fn is_assumed(&self) -> bool {
        self.doubt == Some(CheckDoubt::NotProbed)
    }

    /// What the program needs to know. If a solution `stands_in`, its searches end at once.
    pub fn message(&self, size: usize, stands_in: bool) -> Message {
        let stream = self.stream.map_or(0, |stream| DRAWS | if stream == 1 { USES_RAND } else { 0 });
        let flags = self.layout | stream | SHUFFLE_PROBED | KNOWN | if stands_in { STANDS_IN } else { 0 };
        let (value, count, board) = (self.yes, self.no.cast_unsigned(), boards::solution(size));
        Message { value, count, flags, board, ..Message::new(MessageKind::Done) }
    }
}

pub struct Prober<'a> {
    sandbox: &'a Sandbox,
    executable: &'a Executable,
    launch: &'a Launch,
    /// The largest size worth probing.
    largest: usize,
    session: Option<Session<'a>>,
    executions: usize,
    layout: Option<u32>,
    pub probed: BTreeMap<usize, Probed>,
}

impl<'a> Prober<'a> {
    pub fn new(
        sandbox: &'a Sandbox,
        executable: &'a Executable,
        launch: &'a Launch,
        largest: usize,
        probed: BTreeMap<usize, Probed>,
    ) -> Self {
        let layout = probed.range(4..).next().map(|(_, probed)| probed.layout);
        Self { sandbox, executable, launch, largest, session: None, executions: 0, layout, probed }
    }

    pub fn results_for(&mut self, size: usize) -> Result<&Probed> {
        let is_wanted = size <= self.largest || self.probed.is_empty();
        if is_wanted && !self.probed.contains_key(&size) {
            if self.session.is_none() && self.executions < MAX_EXECUTIONS {
                self.executions += 1;
                self.session = Some(self.start()?);
            }
            // However it ends, the sizes that it reached are learnt.
            if let Some(mut session) = self.session.take()
                && self.probe_through(&mut session, size).is_ok()
            {
                self.session = Some(session);
            }
        }
        let assumed = self.assumed();
        Ok(self.probed.entry(size).or_insert(assumed))
    }

    fn start(&self) -> Result<Session<'a>> {
        let launch = Launch {
            input: self.launch.input.so_far(),
            cpu: CPU_LIMIT,
            patience: PATIENCE,
            skips_pauses: true,
            is_buffered: true,
            ..self.launch.clone()
        };
        let talk = Talk { is_probing: true, is_watched: true, asks_for_draws: false };
        Session::start(self.sandbox, self.executable, &launch, talk, Box::new(|_, _| true))
    }

    fn assumed(&self) -> Probed {
        Probed { layout: self.layout.unwrap_or(0), ..Probed::like(self.probed.values().next_back()) }
    }

    /// Probes each size that the program comes to, until this one is done. It is then left waiting at its next.
    fn probe_through(&mut self, session: &mut Session, wanted: usize) -> Result<(), Ending> {
        let (mut unchecked, rehearsal) = (None, self.launch.rehearsal.unwrap_or_default());
        loop {
            let Message { kind, size, .. } = session.next()?;
            let is_new = !self.probed.contains_key(&size) && (size <= self.largest || self.probed.is_empty());
            let mut probed = self.probed.get(&size).cloned().unwrap_or_else(|| self.assumed());
            match kind {
                MessageKind::ProbeShuffle if is_new => {
                    // If these probes crash it, the next execution leaves them out.
                    self.probed.insert(size, probed.clone());
                    if rehearsal.replaced != Some(Step::Shuffle) {
                        self.probe_shuffle(session, size, &mut probed)?;
                    }
                    unchecked = Some(size);
                }
                MessageKind::ProbeCheck if unchecked == Some(size) && rehearsal.replaced != Some(Step::Check) => {
                    probe_check(session, size, &mut probed, rehearsal)?;
                }
                MessageKind::ProbeShuffle | MessageKind::ProbeCheck => {}
                _ => return Err(Ending::Garbled),
            }
            let mut done = probed.message(size, true);
            done.flags &= if unchecked == Some(size) && kind == MessageKind::ProbeShuffle { !KNOWN } else { !0 };
            self.probed.entry(size).and_modify(|known| *known = probed);
            session.send([&done])?;
            if (kind, size) == (MessageKind::ProbeCheck, wanted) {
                return Ok(());
            }
        }
    }

    fn probe_shuffle(&mut self, session: &mut Session, size: usize, probed: &mut Probed) -> Result<(), Ending> {
        let max = self.launch.platform.rand_max();
        probed.layout = match self.layout {
            Some(layout) => layout,
            None => layout(session, size, max)?,
        };
        // Smaller boards fit more than one layout by chance.
        self.layout = (size >= 4).then_some(probed.layout);
        let scripts = Scripts { size, max, layout: probed.layout };
        let random = scripts.random();
        let answers = ask(session, &random)?;
        probed.stream = match answers.iter().fold(0, |streams, answer| streams | answer.flags) {
            streams @ (1 | 2) => Some(streams as usize - 1),
            _ => None,
        };
        if size >= 4 && self.launch.rehearsal.is_some() {
            probed.fairness = Some(self.fairness(session, &scripts)?);
            return Ok(());
        }
        if size < 4 || probed.stream.is_none() {
            return Ok(());
        }
        let draws = answers.iter().map(|answer| answer.count.min(u16::MAX.into()) as usize).min().unwrap_or(0);
        let literals = self.executable.wrapping.as_ref().map_or(&[][..], |wrapping| &wrapping.literals);
        for known in scripts.candidates(draws).filter(|known| scripts.predicts(known, &random, &answers)) {
            let rare = scripts.rare(&known, literals);
            probed.shuffle = scripts.confirm(known, &rare, &ask(session, &rare)?);
            if probed.shuffle.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// A bias is looked for at the first size and the last.
    fn fairness(&self, session: &mut Session, scripts: &Scripts) -> Result<Fairness, Ending> {
        let size = scripts.size;
        let seeks_bias = size == self.largest || self.probed.values().all(|probed| probed.fairness.is_none());
        let (mut boards, mut dice) = (Vec::new(), Dice::new(3));
        while boards.len() < if seeks_bias { SHUFFLES } else { BATCH } {
            let probes: Vec<Message> = (0..BATCH).map(|_| scripts.on_identity(&mut dice)).collect();
            for board in ask(session, &probes)?.iter().map(|answer| answer.rows(size)) {
                if !boards::is_permutation(&board[..size]) {
                    return Ok(Fairness::Broken(board));
                }
                boards.push(board);
            }
        }
        let bias = if seeks_bias { bias(size, &boards) } else { None };
        Ok(bias.map_or(Fairness::NothingAmiss, Fairness::Biased))
    }
}

fn ask(session: &mut Session, probes: &[Message]) -> Result<Vec<Message>, Ending> {
    session.send(probes)?;
    probes
        .iter()
        .map(|_| session.next().and_then(|it| if it.kind == MessageKind::Try { Ok(it) } else { Err(Ending::Garbled) }))
        .collect()
}

/// Whether rows and columns count from 0 or 1: the way that makes most of the program's own boards permutations.
fn layout(session: &mut Session, size: usize, max: u32) -> Result<u32, Ending> {
    let probes: Vec<Message> = (1..32)
        .map(|seed| Message { value: Dice::new(seed).draw().into(), flags: max, ..Message::new(MessageKind::AsItIs) })
        .collect();
    let answers = ask(session, &probes)?;
    let misfits = |&layout: &u32| {
        let (first, low) = ((layout & ROWS_FROM_ONE) as usize, u8::from(layout & COLUMNS_FROM_ONE != 0));
        let columns = |answer: &Message| answer.board.map(|cell| cell.wrapping_sub(low));
        answers.iter().filter(|answer| !boards::is_permutation(&columns(answer)[first..first + size])).count()
    };
    let layouts = [0, ROWS_FROM_ONE | COLUMNS_FROM_ONE, COLUMNS_FROM_ONE, ROWS_FROM_ONE];
    Ok(layouts.into_iter().find(|layout| misfits(layout) == 0).unwrap_or(0))
}

fn probe_check(session: &mut Session, size: usize, probed: &mut Probed, rehearsal: Rehearsal) -> Result<(), Ending> {
    let tests = boards::tests(size);
    let probe = |&board: &Board| Message { size: probed.layout as usize, board, ..Message::new(MessageKind::Try) };
    let answers = ask(session, &tests.iter().map(probe).collect::<Vec<_>>())?;
    let (solutions, others): (Vec<_>, Vec<_>) =
        tests.iter().zip(&answers).partition(|it| boards::clash(&it.0[..size]).is_none());

    // Some checks return 0, or -1, for a solution. That shows as a value that only solutions get.
    let is_for_solutions_only = |value: i64| others.iter().all(|(_, answer)| answer.value != value);
    let yes = solutions.iter().map(|(_, answer)| answer.value).find(|&value| is_for_solutions_only(value));
    if let Some(zero_is_yes) = rehearsal.zero_is_yes {
        (probed.yes, probed.no) = if zero_is_yes { (0, 1) } else { (1, 0) };
    } else if let (Some(yes), Some((_, no))) = (yes, others.first()) {
        (probed.yes, probed.no) = (yes, no.value);
    }
    let accepts = |answer: &Message| if probed.no == 0 { answer.value != 0 } else { answer.value == probed.yes };
    let accepted = others.iter().filter(|(_, answer)| accepts(answer));
    probed.accepts_clash = accepted.clone().next().is_some();
    probed.accepts_solution = solutions.iter().any(|(_, answer)| accepts(answer));
    let rejected = solutions.iter().filter(|(_, answer)| !accepts(answer));
    probed.misjudged = accepted.chain(rejected).map(|(board, _)| **board).min();
    probed.doubt = others.iter().find_map(|(board, answer)| {
        if answer.value != probed.no {
            Some(CheckDoubt::SeveralWaysToReject)
        } else if answer.rows(size) != **board {
            Some(CheckDoubt::ChangesBoard)
        } else if answer.count > 0 {
            Some(CheckDoubt::Draws)
        } else {
            (answer.size > 0).then_some(CheckDoubt::HasEffect)
        }
    });
    Ok(())
}
