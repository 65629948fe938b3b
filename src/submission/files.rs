//! One student's files, taken out of their archives within one allowance.

use super::archive;
use super::entry::Entry;
use super::names::without_copy_number;
use super::refusal::{MAX_DEPTH, MAX_ENTRIES, MAX_PACKED_BYTES, MAX_UNPACKED_BYTES, Refusal};
use crate::sorting::Sort;
use crate::transcript::Transcript;

/// How much is kept of a submission that is over its limit: its smallest files, among which the output is likely to be.
/// To look for output in all that the limit allows would take many seconds.
const KEPT_WHEN_OVER: usize = 2 << 20;

/// A file that is no archive.
#[derive(Clone)]
pub struct File {
    /// Printable, with `/` between its parts. It may lead through archives, and may hold `..`.
    pub path: String,
    pub bytes: Result<Vec<u8>, Refusal>,
    /// What it was matched to its student by, if that leaves a doubt.
    pub doubt: Option<&'static str>,
    /// From 0 for the student's latest.
    pub attempt: usize,
}

impl File {
    pub fn is_program(&self) -> bool {
        is_program_name(&self.path)
    }

    /// Whether it is named as a program is, or as something that goes into building one.
    pub fn is_source(&self) -> bool {
        self.is_program() || self.is_makefile() || ends_with(&self.path, &[".h", ".hpp", ".o"])
    }

    /// Canvas names a second one `Makefile-2`, and Windows adds `.txt`.
    pub fn is_makefile(&self) -> bool {
        let name = self.path.rsplit('/').next().unwrap_or_default();
        ends_with(&without_copy_number(name), &["makefile", "makefile.txt", ".mk"])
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
    let mut allowance = Allowance::default();
    let mut files = allowance.unpack_all(entries, 0);
    // What archives within archives hold is known only once they are read.
    if allowance.is_over || allowance.bytes > MAX_UNPACKED_BYTES {
        keep_only_smallest(&mut files);
    }
    files
}

fn keep_only_smallest(files: &mut [File]) {
    let length = |file: &File| file.bytes.as_ref().map_or(0, Vec::len);
    // Documents have limits of their own.
    let is_plain = |file: &&mut File| file.bytes.as_ref().is_ok_and(|bytes| !archive::is_container(bytes));
    let mut by_length = Vec::from_iter(files.iter_mut().filter(is_plain));
    by_length.order_by_key(|file| length(file));
    let mut total = 0;
    for file in by_length {
        total += length(file);
        if total > KEPT_WHEN_OVER {
            file.bytes = Err(Refusal::TooMuch);
        }
    }
}

/// What has been spent.
#[derive(Default)]
struct Allowance {
    bytes: usize,
    entries: usize,
    /// Whether the declared sizes have passed the limit.
    is_over: bool,
}

impl Allowance {
    /// The smallest are read first, so that videos and executables cannot use up what the output needs.
    fn unpack_all(&mut self, entries: &[Entry], depth: usize) -> Vec<File> {
        let mut turns: Vec<(usize, &Entry)> = entries.iter().enumerate().collect();
        turns.order_by_key(|(_, entry)| entry.size);
        // A file that is too large by itself is refused by itself, unless it is an archive or a document.
        let declared: u64 = entries.iter().map(|it| it.size).filter(|&size| size <= Transcript::MAX_BYTES as u64).sum();
        let is_over = self.bytes as u64 + declared > MAX_UNPACKED_BYTES as u64;
        self.is_over |= is_over;
        let (mut unpacked, mut total) = (Vec::new(), 0_u64);
        for (at, entry) in turns {
            total = total.saturating_add(entry.size);
            let is_past_smallest = is_over && total > KEPT_WHEN_OVER as u64;
            if is_past_smallest || self.bytes > MAX_UNPACKED_BYTES || self.entries >= MAX_ENTRIES {
                unpacked.push((at, vec![file(entry, Err(Refusal::TooMuch))]));
                break;
            }
            unpacked.push((at, self.unpack(entry, depth).unwrap_or_else(|refusal| vec![file(entry, Err(refusal))])));
        }
        unpacked.order_by_key(|&(at, _)| at);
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
            // One that was declared so was not read.
            Err(Refusal::TooLarge(limit)) if entry.size <= *limit as u64 => *limit,
            // A bad checksum shows only once the whole entry has been inflated, which a zip does no further than it declares.
            Err(Refusal::Damaged(_)) if entry.size > 0 => entry.size.min(MAX_PACKED_BYTES as u64) as usize,
            Err(Refusal::Damaged(_)) => Transcript::MAX_BYTES / 4,
            Err(_) => 0,
        };
        bytes
    }
}

fn file(entry: &Entry, bytes: Result<Vec<u8>, Refusal>) -> File {
    File { path: entry.path.clone(), bytes, doubt: entry.doubt, attempt: 0 }
}
