//! One running compiler or program, held to its limits of time and output.

use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::confine::{self, Confined, Rules, Signal};
use super::idleness::{Idleness, Patience};
use super::workspace::Workspace;
use crate::facts::{Crash, Idle};

/// All that a program may print and write: as much as `verify` reads.
pub const MAX_OUTPUT: usize = crate::transcript::Transcript::MAX_BYTES;
const MAX_FILES: usize = 64;
/// How often the clock and the folder are looked at.
const TICK: Duration = Duration::from_millis(20);
/// How long a process that is told to stop has, to hand over what it has written.
const LAST_WORDS: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pipe {
    Output,
    Errors,
    Messages,
}

/// How a process ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Status(i32),
    Crash(Crash),
    CpuLimit,
    Idle(Idle),
    OutputLimit,
    /// Only for a sanitized program. Any other is refused the memory.
    MemoryLimit,
}

pub struct Process<'a> {
    workspace: &'a Workspace,
    child: Child,
    sender: Option<SyncSender<(Pipe, Vec<u8>)>>,
    chunks: Receiver<(Pipe, Vec<u8>)>,
    /// A program's folder, which is watched.
    folder: Option<PathBuf>,
    is_memory_watched: bool,
    cpu: Duration,
    began: Instant,
    last_look: Instant,
    idleness: Idleness,
    printed: usize,
    max_printed: usize,
    /// Why it has been told to stop, and when.
    stopping: Option<(Exit, Instant)>,
    status: Option<ExitStatus>,
}

impl<'a> Process<'a> {
    pub fn start(
        workspace: &'a Workspace,
        command: &mut Command,
        rules: &Rules,
        patience: Patience,
        kept: Vec<i32>,
    ) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = workspace.start(command, rules, kept)?;
        let pipes = child.stdout.take().zip(child.stderr.take());
        let ((sender, chunks), began) = (mpsc::sync_channel(16), Instant::now());
        let process = Self {
            workspace,
            child,
            sender: Some(sender),
            chunks,
            folder: (rules.confined != Confined::Compiler).then(|| rules.folder.clone()),
            is_memory_watched: rules.confined == Confined::SanitizedProgram,
            cpu: rules.cpu,
            began,
            last_look: began,
            idleness: Idleness::new(patience, rules.cpu),
            printed: 0,
            max_printed: patience.output,
            stopping: None,
            status: None,
        };
        let (output, errors) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        process.listen(Pipe::Output, output)?;
        process.listen(Pipe::Errors, errors)?;
        Ok(process)
    }

    pub fn input(&mut self) -> Option<ChildStdin> {
        self.child.stdin.take()
    }

    /// Adds a pipe, before the first call of `next`.
    pub fn listen(&self, pipe: Pipe, mut reader: impl Read + Send + 'static) -> io::Result<()> {
        let sender = self.sender.clone().ok_or(io::ErrorKind::BrokenPipe)?;
        let relay = move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send((pipe, buffer[..length].to_vec())).is_ok()
            {}
        };
        thread::Builder::new().spawn(relay).map(drop)
    }

    /// It has been given work in which it draws nothing, until its next message.
    pub fn expect_silence(&mut self) {
        self.idleness.expect_silence();
    }

    /// The next bytes that it writes, or else how it ended.
    pub fn next(&mut self) -> Result<(Pipe, Vec<u8>), Exit> {
        self.sender = None;
        loop {
            if self.last_look.elapsed() >= TICK {
                self.look()?;
            }
            match (self.chunks.recv_timeout(TICK), self.status) {
                (Ok((Pipe::Messages, bytes)), _) => {
                    self.idleness.hear_message();
                    return Ok((Pipe::Messages, bytes));
                }
                (Ok((pipe, bytes)), _) => {
                    self.idleness.hear_output();
                    self.printed += bytes.len();
                    return if self.printed > self.max_printed { Err(Exit::OutputLimit) } else { Ok((pipe, bytes)) };
                }
                (Err(RecvTimeoutError::Disconnected), Some(status)) => {
                    self.check_files()?;
                    return Err(self.stopping.take().map_or_else(|| self.exit(status), |(why, _)| why));
                }
                (Err(RecvTimeoutError::Disconnected), None) => {
                    thread::sleep(Duration::from_micros(200));
                    self.check_status();
                }
                (Err(RecvTimeoutError::Timeout), _) => {}
            }
        }
    }

    fn look(&mut self) -> Result<(), Exit> {
        // The time for which this thread was busy, or had no CPU itself, is not the process's.
        let waited = std::mem::replace(&mut self.last_look, Instant::now()).elapsed().min(2 * TICK);
        self.check_status();
        self.check_files()?;
        if self.is_memory_watched && confine::memory_in_use(self.child.id()) > Some(confine::MAX_MEMORY) {
            self.workspace.end(&mut self.child);
            return Err(Exit::MemoryLimit);
        }
        match &self.stopping {
            Some((why, since)) if since.elapsed() > LAST_WORDS => return Err(why.clone()),
            Some(_) => {}
            None => {
                let idle = self.idleness.look(confine::usage(self.child.id()), waited);
                self.stopping = idle.map(|how| (Exit::Idle(how), Instant::now()));
                if self.stopping.is_some() && self.status.is_none() {
                    confine::ask_to_stop(self.child.id());
                }
            }
        }
        Ok(())
    }

    fn check_status(&mut self) {
        if let (None, Ok(Some(status))) = (self.status, self.child.try_wait()) {
            self.status = Some(status);
            // What it started may hold the pipes open.
            self.workspace.end(&mut self.child);
        }
    }

    fn check_files(&self) -> Result<(), Exit> {
        let files = self.folder.iter().flat_map(std::fs::read_dir).flatten().flatten().take(MAX_FILES + 1);
        let lengths: Vec<u64> = files.map(|file| file.metadata().map_or(0, |it| it.len())).collect();
        let is_over = lengths.len() > MAX_FILES || lengths.iter().sum::<u64>() > MAX_OUTPUT as u64;
        if is_over { Err(Exit::OutputLimit) } else { Ok(()) }
    }

    fn exit(&self, status: ExitStatus) -> Exit {
        match confine::signal(status) {
            None => Exit::Status(status.code().unwrap_or(0)),
            Some(Signal::CpuLimit) => Exit::CpuLimit,
            Some(Signal::Crash(Crash::Killed)) if self.began.elapsed() >= self.cpu => Exit::CpuLimit,
            Some(Signal::FileLimit) => Exit::OutputLimit,
            Some(Signal::Crash(crash)) => Exit::Crash(crash),
        }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.workspace.end(&mut self.child);
    }
}
