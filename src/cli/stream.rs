//! Standard input from a program that is still running, read only as far as `--through` needs.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::assess::Remark;
use crate::submission::MAX_PACKED_BYTES;
use crate::transcript::{Completion, Transcript};

/// How often what has come is looked at. Input that ends sooner, as a file's does, is always read whole.
const TICK: Duration = Duration::from_millis(250);
/// How long a table is waited for once the boards are past the size. At the end of a whole run, it is minutes away.
const PATIENCE: Duration = Duration::from_secs(5);

/// Reads until the input ends or holds all of the sizes up to `through`. Gives a remark if it stopped early.
pub fn read(through: usize) -> Result<(Vec<u8>, Option<Remark>)> {
    let (chunks, mut bytes) = (chunks()?, Vec::new());
    let (mut looked_at, mut deadline, mut completion) = (0, None, Completion::Short);
    while deadline.is_none_or(|deadline| Instant::now() < deadline) {
        let tick = Instant::now() + TICK;
        while let Some(left) = tick.checked_duration_since(Instant::now()) {
            match chunks.recv_timeout(left) {
                Ok(chunk) => bytes.extend(chunk.context("cannot read -")?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok((bytes, None)),
            }
        }
        let whole_lines = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        if std::mem::replace(&mut looked_at, whole_lines) != whole_lines {
            let before = completion;
            completion = Transcript::parse(&bytes[..whole_lines])
                .map_or(Completion::Short, |transcript| transcript.completion(through));
            if completion > before {
                deadline = Some(Instant::now() + if completion == Completion::All { TICK } else { PATIENCE });
            }
        }
    }
    bytes.truncate(looked_at);
    Ok((bytes, Some(Remark::StillRunning { size: through, has_all_of_it: completion == Completion::All })))
}

/// Standard input as it comes. It ends one byte past the limit, so that the caller can refuse.
fn chunks() -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let (mut input, mut buffer) = (io::stdin().take(MAX_PACKED_BYTES as u64 + 1), vec![0; 1 << 16]);
        loop {
            let chunk = match input.read(&mut buffer) {
                Ok(0) => return,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                read => read.map(|length| buffer[..length].to_vec()),
            };
            if chunk.is_err() | sender.send(chunk).is_err() {
                return;
            }
        }
    })?;
    Ok(receiver)
}
