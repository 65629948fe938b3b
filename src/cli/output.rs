//! Standard output, standard error and output files.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::signals;
use crate::submission::is_report_page;
use crate::text::printable;

/// The exit status for "could not check" and for bad usage, as `diff` has it.
pub const TROUBLE: u8 = 2;
/// What a shell reports for a command that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

/// Writes to standard output and flushes. Gives `false` if the reader has gone, as `head` does.
pub fn offer(bytes: &[u8]) -> Result<bool> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot write the output"),
    }
}

/// Writes to standard output. A closed pipe is no error, so the exit status still tells the result.
pub fn print(bytes: &[u8]) -> Result<()> {
    offer(bytes).map(drop)
}

/// Writes one line to standard error.
pub fn note(line: impl Display) {
    // With standard error closed there is nowhere left to complain.
    writeln!(io::stderr(), "{}", printable(&line.to_string())).ok();
}

/// `COLUMNS`, or the terminal's width. What goes to a file or a pipe is not cut.
pub fn width() -> usize {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let actual = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    asked.or_else(actual).filter(|&width| width > 0).unwrap_or(usize::MAX)
}

/// A file that is tried before the long work, and replaced whole or not at all.
pub struct OutputFile {
    path: PathBuf,
    /// Open if the path is a device or a pipe, which cannot be replaced.
    stream: Option<File>,
}

impl OutputFile {
    pub fn create(path: &Path) -> Result<Self> {
        Self::try_path(path).with_context(|| format!("cannot write {}", path.display()))
    }

    /// As [`Self::create`], for a command that reads `inputs`, which are files or folders.
    pub fn create_apart_from(path: &Path, inputs: &[&Path]) -> Result<Self> {
        spare_inputs(path, inputs).with_context(|| format!("cannot write {}", path.display()))?;
        Self::create(path)
    }

    fn try_path(path: &Path) -> Result<Self> {
        if path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            bail!("it is a directory");
        }
        let existing = path.exists().then(|| File::options().write(true).open(path)).transpose()?;
        if existing.is_some() && !path.is_file() {
            return Ok(Self { path: path.into(), stream: existing });
        }
        // A link stays a link, and its target is replaced.
        let file = Self { path: fs::canonicalize(path).unwrap_or_else(|_| path.into()), stream: None };
        // The trial copy goes at once, so that an interrupted run leaves nothing behind.
        let _held_back = signals::hold_back();
        file.temporary()?;
        Ok(file)
    }

    fn temporary(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
    }

    pub fn commit(self, bytes: &[u8]) -> Result<()> {
        self.replace(bytes).with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        if let Some(mut stream) = self.stream.as_ref() {
            return stream.write_all(bytes);
        }
        let _held_back = signals::hold_back();
        let temporary = self.temporary()?;
        let mut file = temporary.as_file();
        if let Ok(old) = fs::metadata(&self.path) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        temporary.persist(&self.path)?;
        Ok(())
    }
}

/// A folder for files that are named after students. Among the inputs, they would be taken for submissions next time.
pub fn make_folder(folder: &Path, inputs: &[&Path]) -> Result<()> {
    let is_inside = |input: &&Path| fs::canonicalize(input).is_ok_and(|input| place(folder).starts_with(input));
    ensure!(!inputs.iter().any(is_inside), "it is, or is inside, one of the inputs; choose another folder");
    Ok(fs::create_dir_all(folder)?)
}

/// Where a path leads, though its last parts may not exist yet.
pub fn place(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let resolved = |known: &Path| Some(fs::canonicalize(known).ok()?.join(path.strip_prefix(known).ok()?));
    path.ancestors().find_map(resolved).unwrap_or_else(|| path.clone())
}

/// Refuses a path that leads to one of `inputs`, or to a file in a folder among them, however either is spelled.
fn spare_inputs(path: &Path, inputs: &[&Path]) -> Result<()> {
    // Nothing is lost by a new file, or by writing to a terminal or a pipe.
    let Some(target) = fs::canonicalize(path).ok().filter(|target| target.is_file()) else { return Ok(()) };
    for input in inputs {
        let is_input = |path: &Path| is_same(path, if input == &"-" { Path::new("/dev/stdin") } else { input });
        ensure!(!is_input(&target), "it would replace the input {}; choose another name", input.display());
        let is_inside = target.ancestors().any(is_input) && !is_earlier_page(&target);
        ensure!(!is_inside, "it would replace a file in {}, which is an input; write it elsewhere", input.display());
    }
    Ok(())
}

/// A page that an earlier run left beside the submissions is nobody's work.
fn is_earlier_page(path: &Path) -> bool {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start)).is_ok() && is_report_page(&start)
}

#[cfg(unix)]
fn is_same(a: &Path, b: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
    identity(a).is_some_and(|a| Some(a) == identity(b))
}

#[cfg(not(unix))]
fn is_same(a: &Path, b: &Path) -> bool {
    fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}
