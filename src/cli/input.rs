//! A student's output, from a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use nqueens::Transcript;

/// Reads `path`, where `-` is standard input. It stops one byte past the limit, so that the caller can refuse.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let bounded = || {
        let source: Box<dyn Read> = match path.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ if path.is_dir() => bail!("it is a directory"),
            _ => Box::new(File::open(path)?),
        };
        let mut bytes = Vec::new();
        source.take(Transcript::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    bounded().with_context(|| format!("cannot read {}", path.display()))
}
