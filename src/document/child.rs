//! Documents are read by a child of this binary, so that a panic, a hang or a bomb in a decoder costs only that file.

use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::thread;
use std::time::Duration;

use super::{Document, extract};
use crate::transcript::Transcript;

/// The first argument that turns this binary into the reader.
const AS_READER: &str = "--as-document-reader";

/// A report of a hundred pages takes under a second.
const CPU_SECONDS: u64 = 10;

/// For systems without limits on CPU time. It is long, since a busy machine must not cost a student their file.
const WALL_CLOCK: Duration = Duration::from_secs(60);

/// Gradescope's smallest autograder has 768 MB.
const MEMORY_MIB: u64 = 512;

// The child's exit statuses. With the first two it has printed the text, and its doubtful lines on standard error.
// With the third it has printed why there is none.
const TEXT: i32 = 0;
const TEXT_AND_PICTURES: i32 = 10;
const REFUSED: i32 = 11;
const OUT_OF_TIME: i32 = 12;

/// Reads a document. The error is a clause, such as "it is encrypted".
pub fn read(bytes: &[u8]) -> Result<Document, String> {
    let output = run_child(bytes).map_err(|error| format!("its reader could not be started ({error})"))?;
    let text = String::from_utf8_lossy(&output.stdout).into_owned();
    match output.status.code() {
        Some(status @ (TEXT | TEXT_AND_PICTURES)) => {
            let doubtful_lines = postcard::from_bytes(&output.stderr).unwrap_or_default();
            Ok(Document { text, has_pictures: status == TEXT_AND_PICTURES, doubtful_lines })
        }
        Some(REFUSED) => Err(text),
        _ => Err(format!("its reader failed, or went over the limit of {CPU_SECONDS} s or {MEMORY_MIB} MiB")),
    }
}

fn run_child(bytes: &[u8]) -> io::Result<process::Output> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(AS_READER).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // Ctrl-C would otherwise end the child first, and the partial report would blame the file.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.spawn()?;
    // The child reads everything before it prints. If it dies instead, its status says so.
    if let Some(mut stdin) = child.stdin.take() {
        stdin.write_all(bytes).ok();
    }
    child.wait_with_output()
}

/// In the child, reads the document on standard input and exits.
pub fn become_reader_if_asked() {
    if std::env::args_os().nth(1).is_none_or(|first| first != AS_READER) {
        return;
    }
    thread::spawn(|| {
        thread::sleep(WALL_CLOCK);
        process::exit(OUT_OF_TIME)
    });
    #[cfg(unix)]
    limit_resources();
    let mut bytes = Vec::new();
    let document = io::stdin().read_to_end(&mut bytes).map_err(|error| error.to_string()).and_then(|_| extract(bytes));
    let (status, text) = match document {
        Ok(Document { text, .. }) if text.len() > Transcript::MAX_BYTES => {
            (REFUSED, format!("its text is over the limit of {} MiB", Transcript::MAX_BYTES >> 20))
        }
        Ok(Document { text, has_pictures, doubtful_lines }) => {
            io::stderr().write_all(&postcard::to_allocvec(&doubtful_lines).unwrap_or_default()).ok();
            (if has_pictures { TEXT_AND_PICTURES } else { TEXT }, text)
        }
        Err(why) => (REFUSED, why),
    };
    let mut stdout = io::stdout();
    process::exit(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_or(1, |()| status));
}

#[cfg(unix)]
fn limit_resources() {
    use rustix::process::{Resource, Rlimit, setrlimit};

    for (resource, limit) in [(Resource::Cpu, CPU_SECONDS), (Resource::Data, MEMORY_MIB << 20), (Resource::Core, 0)] {
        // It fails where the limit is lower already.
        setrlimit(resource, Rlimit { current: Some(limit), maximum: Some(limit) }).ok();
    }
}
