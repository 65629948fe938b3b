//! A student's work, from a file, a folder, an archive or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::assess::Remark;
use crate::submission::{self, Entry, MAX_PACKED_BYTES};
use crate::transcript::Transcript;

/// Reads one file, where `-` is standard input. It stops one byte past the limit, so that the caller can refuse.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_within(path, Transcript::MAX_BYTES)
}

/// One student's files: a file, all that a folder or an archive holds, or for `-` what standard input does.
pub fn files(path: &Path) -> Result<Vec<submission::File>> {
    let entries = match path.to_str() {
        Some("-") => vec![Entry::holding("-".to_owned(), read_within(path, MAX_PACKED_BYTES)?)],
        _ => Entry::list(path).with_context(|| format!("cannot read {}", path.display()))?,
    };
    Ok(submission::unpack(&entries))
}

/// The same, but a program that is still printing to standard input is read only `through` a size. A remark says if it was.
pub fn files_through(path: &Path, through: Option<usize>) -> Result<(Vec<submission::File>, Option<Remark>)> {
    let (Some(through), Some("-")) = (through, path.to_str()) else { return Ok((files(path)?, None)) };
    let (bytes, remark) = super::stream::read(through)?;
    Ok((submission::unpack(&[Entry::holding("-".to_owned(), bytes)]), remark))
}

fn read_within(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let bounded = || {
        let source: Box<dyn Read> = match path.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ if path.is_dir() => bail!("it is a directory"),
            _ => Box::new(File::open(path)?),
        };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    bounded().with_context(|| format!("cannot read {}", path.display()))
}
