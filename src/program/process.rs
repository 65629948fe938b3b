//! One running compiler or program, held to its limits of time and output.

use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::confine::{self, Confined, Rules, Signal};
use super::workspace::Workspace;
use crate::facts::Crash;

/// All that a program may print and write: as much as `verify` reads.
pub const MAX_OUTPUT: usize = crate::transcript::Transcript::MAX_BYTES;
const MAX_FILES: usize = 64;
/// How often the clock and the folder are looked at.
const TICK: Duration = Duration::from_millis(20);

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
    WallLimit,
    OutputLimit,
}

pub struct Process<'a> {
    workspace: &'a Workspace,
    child: Child,
    sender: Option<SyncSender<(Pipe, Vec<u8>)>>,
    chunks: Receiver<(Pipe, Vec<u8>)>,
    /// A program's folder, which is watched.
    folder: Option<PathBuf>,
    cpu: Duration,
    began: Instant,
    deadline: Instant,
    next_look: Instant,
    printed: usize,
    status: Option<ExitStatus>,
}

/// How long a process may last, asleep or awake. The slack is for a busy machine.
pub fn wall_limit(cpu: Duration) -> Duration {
    2 * cpu + Duration::from_secs(5)
}

impl<'a> Process<'a> {
    pub fn start(workspace: &'a Workspace, command: &mut Command, rules: &Rules, kept: Vec<i32>) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = workspace.start(command, rules, kept)?;
        let pipes = child.stdout.take().zip(child.stderr.take());
        let ((sender, chunks), began) = (mpsc::sync_channel(16), Instant::now());
        let process = Self {
            workspace,
            child,
            sender: Some(sender),
            chunks,
            folder: (rules.confined == Confined::Program).then(|| rules.folder.clone()),
            cpu: rules.cpu,
            began,
            deadline: began + wall_limit(rules.cpu),
            next_look: began + TICK,
            printed: 0,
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

    /// Leaves out of its time a wait that was not its fault.
    pub fn excuse(&mut self, wait: Duration) {
        self.deadline += wait;
    }

    /// The next bytes that it writes, or else how it ended.
    pub fn next(&mut self) -> Result<(Pipe, Vec<u8>), Exit> {
        self.sender = None;
        loop {
            if Instant::now() > self.next_look {
                self.look()?;
            }
            match (self.chunks.recv_timeout(TICK), self.status) {
                (Ok((pipe, bytes)), _) => {
                    self.printed += if pipe == Pipe::Messages { 0 } else { bytes.len() };
                    return if self.printed > MAX_OUTPUT { Err(Exit::OutputLimit) } else { Ok((pipe, bytes)) };
                }
                (Err(RecvTimeoutError::Disconnected), Some(status)) => return Err(self.exit(status)),
                (Err(RecvTimeoutError::Disconnected), None) => {
                    thread::sleep(Duration::from_micros(200));
                    self.look()?;
                }
                (Err(RecvTimeoutError::Timeout), _) => {}
            }
        }
    }

    fn look(&mut self) -> Result<(), Exit> {
        self.next_look = Instant::now() + TICK;
        if let (None, Ok(Some(status))) = (self.status, self.child.try_wait()) {
            self.status = Some(status);
            // What it started may hold the pipes open.
            self.workspace.end(&mut self.child);
        }
        let files = self.folder.iter().flat_map(std::fs::read_dir).flatten().flatten().take(MAX_FILES + 1);
        let lengths: Vec<u64> = files.map(|file| file.metadata().map_or(0, |it| it.len())).collect();
        if lengths.len() > MAX_FILES || lengths.iter().sum::<u64>() > MAX_OUTPUT as u64 {
            return Err(Exit::OutputLimit);
        }
        if Instant::now() > self.deadline { Err(Exit::WallLimit) } else { Ok(()) }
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
