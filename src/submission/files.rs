//! One student's files, taken out of their archives within one allowance.

use super::archive;
use super::entry::Entry;
use super::refusal::{MAX_DEPTH, MAX_ENTRIES, MAX_UNPACKED_BYTES, Refusal};
use crate::transcript::Transcript;

/// A file that is no archive.
pub struct File {
    /// Printable, with `/` between its parts. It may lead through archives, and may hold `..`.
    pub path: String,
    pub bytes: Result<Vec<u8>, Refusal>,
    /// What it was matched to its student by, if that leaves a doubt.
    pub doubt: Option<&'static str>,
}

impl File {
    pub fn is_program(&self) -> bool {
        is_program_name(&self.path)
    }

    /// Whether it is named as a program is, or as something that goes into building one.
    pub fn is_source(&self) -> bool {
        self.is_program() || ends_with(&self.path, &[".h", ".hpp", ".o", "makefile"])
    }
}

/// Whether it is named as a C or C++ program is. A header is not.
pub fn is_program_name(path: &str) -> bool {
    ends_with(path, &[".c", ".cc", ".cpp", ".cxx", ".c++"])
}

fn ends_with(path: &str, endings: &[&str]) -> bool {
    let path = path.to_ascii_lowercase();
    endings.iter().any(|ending| path.ends_with(ending))
}

/// The files among `entries`, and those in any archives, in the order given.
pub fn unpack(entries: &[Entry]) -> Vec<File> {
    Allowance::default().unpack_all(entries, 0)
}

/// What has been spent.
#[derive(Default)]
struct Allowance {
    bytes: usize,
    entries: usize,
}

impl Allowance {
    /// The smallest are read first, so that videos and executables cannot use up what the output needs.
    fn unpack_all(&mut self, entries: &[Entry], depth: usize) -> Vec<File> {
        let mut turns: Vec<(usize, &Entry)> = entries.iter().enumerate().collect();
        turns.sort_by_key(|(_, entry)| entry.size);
        let mut unpacked = Vec::new();
        for (at, entry) in turns {
            if self.bytes > MAX_UNPACKED_BYTES || self.entries >= MAX_ENTRIES {
                unpacked.push((at, vec![file(entry, Err(Refusal::TooMuch))]));
                break;
            }
            unpacked.push((at, self.unpack(entry, depth).unwrap_or_else(|refusal| vec![file(entry, Err(refusal))])));
        }
        unpacked.sort_by_key(|&(at, _)| at);
        unpacked.into_iter().flat_map(|(_, files)| files).collect()
    }

    fn unpack(&mut self, entry: &Entry, depth: usize) -> Result<Vec<File>, Refusal> {
        let bytes = self.read(entry)?;
        let Some(mut inner) = archive::entries(&entry.path, &bytes)? else { return Ok(vec![file(entry, Ok(bytes))]) };
        if depth == MAX_DEPTH {
            return Err(Refusal::TooDeep);
        }
        drop(bytes);
        inner.iter_mut().for_each(|inner| inner.doubt = entry.doubt);
        Ok(self.unpack_all(&inner, depth + 1))
    }

    fn read(&mut self, entry: &Entry) -> Result<Vec<u8>, Refusal> {
        let bytes = entry.read();
        self.entries += 1;
        self.bytes += match &bytes {
            Ok(bytes) => bytes.len(),
            Err(Refusal::TooLarge(limit)) => *limit,
            // A bad checksum shows only once the whole entry has been inflated.
            Err(Refusal::Damaged(_)) => Transcript::MAX_BYTES / 4,
            Err(_) => 0,
        };
        bytes
    }
}

fn file(entry: &Entry, bytes: Result<Vec<u8>, Refusal>) -> File {
    File { path: entry.path.clone(), bytes, doubt: entry.doubt }
}
