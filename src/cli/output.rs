//! Standard output, standard error and output files.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
pub use nqueens::internal::text::printable;
use tempfile::NamedTempFile;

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

/// Wraps at spaces only, so that flags and findings stay whole.
pub fn wrapping<'a>(width: usize) -> textwrap::Options<'a> {
    textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation)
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
