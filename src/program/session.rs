//! One execution of a built program: its pipes, its seeds and its files.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::Command;
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::build::Executable;
use super::confine::{self, Confined, Rules};
use super::idleness::{Patience, wall_limit};
use super::input::Input;
use super::message::{self, Message, MessageKind};
use super::platform::Platform;
use super::process::{Exit, MAX_OUTPUT, Pipe, Process};
use super::rehearsal::{Rehearsal, Step};
use super::sandbox::Sandbox;
use crate::engine::Searcher;
use crate::facts::{GeneratorUse, Refusal, Seeds, UNSEEDED, WhyNotSkipped};
use crate::sorting::Sort;

/// How many distinct seeds are kept.
const MAX_SEEDS: usize = 10;

/// What fills the variables of a poisoned run. It makes a large number of every type.
const POISON: u8 = 0x4e;

/// How a program is started.
#[derive(Clone)]
pub struct Launch {
    pub platform: Platform,
    pub arguments: Vec<OsString>,
    pub input: Input,
    pub cpu: Duration,
    pub patience: Patience,
    /// Added to every seed, to see what depends on it.
    pub seed_shift: u32,
    /// New memory, and the first so many variables that it does not set, hold large numbers. Otherwise they hold 0.
    pub poisoned_variables: Option<u32>,
    pub rehearsal: Option<Rehearsal>,
    /// Whether `sleep` returns at once.
    pub skips_pauses: bool,
    /// Whether standard error goes into standard output, as on a terminal.
    pub joins_errors: bool,
    /// Whether its standard output has a buffer. That is quicker, but holds back what a program that hangs has printed.
    pub is_buffered: bool,
}

impl Launch {
    /// With no arguments and no input, as on this machine.
    pub fn plain(cpu: Duration) -> Self {
        Self {
            platform: Platform::host(),
            arguments: Vec::new(),
            input: Input::default(),
            cpu,
            patience: Patience { asleep: wall_limit(cpu), silent: None, output: MAX_OUTPUT },
            seed_shift: 0,
            poisoned_variables: None,
            rehearsal: None,
            skips_pauses: false,
            joins_errors: false,
            is_buffered: false,
        }
    }
}

/// What the run-time library is to report and ask.
#[derive(Clone, Copy)]
pub struct Talk {
    pub is_probing: bool,
    pub is_watched: bool,
    pub asks_for_draws: bool,
}

/// Why a run ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Exit(Exit),
    NoMemory,
    /// It sent what the run-time library would not.
    Garbled,
    Hopeless,
    Stalled,
    EngineLimit,
    TooManySearches,
    /// It was still drawing when it had shown all that is wanted.
    ShownAll,
    /// It was given no more draws.
    OutOfDraws,
    /// Nobody is reading its output any more.
    Unwanted,
    /// What was skipped should not have been.
    SkipMattered(WhyNotSkipped),
    /// It went back to real searches after stand-ins, which drew no numbers.
    SearchAfterStandIn,
    /// Through no fault of the program's.
    Failed(String),
}

/// Takes what a program prints, and says whether more is wanted.
pub type Sink<'a> = Box<dyn FnMut(Pipe, &[u8]) -> bool + 'a>;

pub struct Session<'a> {
    // It is dropped first, so that the folder goes only once nothing can write there.
    process: Process<'a>,
    folder: TempDir,
    sandbox: &'a Sandbox,
    platform: Platform,
    seed_shift: u32,
    sink: Sink<'a>,
    answers: SyncSender<Vec<u8>>,
    received: Vec<u8>,
    taken: usize,
    has_run_out: bool,
    pub seeds: Seeds,
    pub draws: u64,
    /// How often it seeded again after drawing.
    pub reseedings: u64,
    pub generator: GeneratorUse,
    /// The function that it was last heard to be in.
    pub running: Option<Step>,
    pub refused: BTreeSet<Refusal>,
}

impl<'a> Session<'a> {
    pub fn start(
        sandbox: &'a Sandbox,
        executable: &Executable,
        launch: &Launch,
        talk: Talk,
        sink: Sink<'a>,
    ) -> Result<Self> {
        let folder = sandbox.workspace.folder()?;
        let rules = Rules {
            confined: if executable.is_sanitized { Confined::SanitizedProgram } else { Confined::Program },
            readable: [&executable.libraries[..], &[executable.path()]].concat(),
            folder: folder.path().into(),
            cpu: launch.cpu,
            max_file_bytes: MAX_OUTPUT as u64,
        };
        let ((its_reader, mut writer), (reader, its_writer)) = (io::pipe()?, io::pipe()?);
        let kept = [confine::descriptor(&its_reader), confine::descriptor(&its_writer)];
        let mut command = Command::new(executable.path());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::arg0(&mut command, "./a.out");
        let mut process = Process::start(
            &sandbox.workspace,
            command.args(&launch.arguments).env_clear(),
            &rules,
            launch.patience,
            kept.into(),
        )
        .context("cannot start the program; if the temporary folder forbids that, set TMPDIR to another")?;
        process.listen(Pipe::Messages, reader)?;

        let (value, count) = launch.poisoned_variables.map_or((0, 0), |variables| (POISON.into(), variables.into()));
        let Rehearsal { zero_is_yes, replaced, .. } = launch.rehearsal.unwrap_or_default();
        // In the order of the options in runtime/channel.c.
        let flags = [
            talk.is_probing,
            launch.platform.has_one_stream(),
            launch.skips_pauses,
            launch.joins_errors,
            launch.is_buffered,
            talk.is_watched,
            sandbox.layers().seccomp,
            talk.asks_for_draws,
            // A search with another generator could not be told from a wait.
            launch.skips_pauses && executable.traits.draws_only_ours,
            launch.rehearsal.is_some(),
            zero_is_yes == Some(true),
            replaced == Some(Step::Shuffle),
            replaced == Some(Step::Check),
        ];
        let flags = (0..).zip(flags).map(|(bit, is_set)| u32::from(is_set) << bit).sum();
        let mut hello = Vec::new();
        Message { value, count, flags, ..Message::new(MessageKind::Hello) }
            .with_words(&kept.map(i32::cast_unsigned))
            .write(&mut hello);
        let (mut stdin, input) = (process.input().context("the program has no input")?, launch.input.clone());
        thread::Builder::new().spawn(move || stdin.write_all(&hello).and_then(|()| input.pour(&mut stdin)))?;
        // A program that does not read its answers must not block this thread.
        let (answers, unsent) = mpsc::sync_channel::<Vec<u8>>(8);
        thread::Builder::new().spawn(move || unsent.iter().try_for_each(|bytes| writer.write_all(&bytes)))?;

        let (received, seeds) = (Vec::new(), Seeds::default());
        Ok(Self {
            process,
            folder,
            sandbox,
            platform: launch.platform,
            seed_shift: launch.seed_shift,
            sink,
            answers,
            received,
            taken: 0,
            has_run_out: false,
            seeds,
            draws: 0,
            reseedings: 0,
            generator: GeneratorUse::default(),
            running: None,
            refused: BTreeSet::new(),
        })
    }

    pub fn send<'m>(&self, messages: impl IntoIterator<Item = &'m Message>) -> Result<(), Ending> {
        let mut bytes = Vec::new();
        messages.into_iter().for_each(|message| message.write(&mut bytes));
        match self.answers.try_send(bytes) {
            Err(mpsc::TrySendError::Full(_)) => Err(Ending::Garbled),
            _ => Ok(()),
        }
    }

    /// It has been told to skip, and will draw nothing until its next message.
    pub fn expect_silence(&mut self) {
        self.process.expect_silence();
    }

    /// The next message that is not about seeds, or else how the program ended.
    pub fn next(&mut self) -> Result<Message, Ending> {
        loop {
            let message = self.receive()?;
            let seed = u32::try_from(message.value).ok();
            match message.kind {
                MessageKind::Seeded => note(&mut self.seeds.given, seed.ok_or(Ending::Garbled)?),
                MessageKind::Drawn => note(&mut self.seeds.drawn, seed),
                MessageKind::DrawsMade => self.note_draws(&message),
                MessageKind::Refused => {
                    self.refused.insert(*Refusal::ALL.get(message.value as usize).ok_or(Ending::Garbled)?);
                }
                MessageKind::NoMemory => self.has_run_out = true,
                MessageKind::State => {
                    let (stream, seed) =
                        (message.flags as usize & 1, seed.unwrap_or(UNSEEDED).wrapping_add(self.seed_shift));
                    let seeded = Searcher::new(self.platform.streams[stream], seed, &self.sandbox.options, None);
                    let answer = Message { count: 1, flags: self.platform.recurrence(stream), ..message };
                    self.send([&answer.with_words(&seeded.or(Err(Ending::Garbled))?.state())])?;
                }
                _ => return Ok(message),
            }
        }
    }

    fn note_draws(&mut self, message: &Message) {
        (self.draws, self.reseedings) = (message.count, message.value.unsigned_abs());
        // In the order of runtime/random.c.
        let [calls_random, calls_rand, calls_srandom, calls_srand] = [1, 2, 4, 8].map(|bit| message.flags & bit != 0);
        let seeds_again = self.reseedings > 0;
        self.generator = GeneratorUse { calls_random, calls_rand, calls_srandom, calls_srand, seeds_again };
        self.running = [Step::Shuffle, Step::Check].into_iter().find(|&step| step as usize == message.size);
    }

    fn receive(&mut self) -> Result<Message, Ending> {
        while self.received.len() < self.taken + message::LENGTH {
            match self.process.next() {
                Ok((Pipe::Messages, bytes)) => {
                    self.received.drain(..std::mem::take(&mut self.taken));
                    self.received.extend(bytes);
                }
                Ok((pipe, bytes)) => {
                    if !(self.sink)(pipe, &bytes) {
                        return Err(Ending::Unwanted);
                    }
                }
                Err(Exit::Crash(_)) if self.has_run_out => return Err(Ending::NoMemory),
                Err(Exit::MemoryLimit) => return Err(Ending::NoMemory),
                Err(exit) => return Err(Ending::Exit(exit)),
            }
        }
        self.taken += message::LENGTH;
        Message::read(&self.received[self.taken - message::LENGTH..self.taken]).ok_or(Ending::Garbled)
    }

    /// Ends the program, and gives the files that it wrote, by name, up to the limit on output.
    pub fn finish(self) -> Vec<(String, Vec<u8>)> {
        drop(self.process);
        let entries = fs::read_dir(self.folder.path()).into_iter().flatten().flatten();
        let mut room = MAX_OUTPUT as u64;
        let mut fits = |length: u64| room.checked_sub(length).map(|left| room = left).is_some();
        let plain =
            entries.filter(|entry| entry.metadata().is_ok_and(|it| it.is_file() && it.len() > 0 && fits(it.len())));
        let mut files: Vec<(String, Vec<u8>)> = plain
            .filter_map(|entry| Some((entry.file_name().to_string_lossy().into(), fs::read(entry.path()).ok()?)))
            .collect();
        files.order_by(Ord::cmp);
        files
    }
}

fn note<T: PartialEq>(seeds: &mut Vec<T>, seed: T) {
    if seeds.len() < MAX_SEEDS && !seeds.contains(&seed) {
        seeds.push(seed);
    }
}
