//! The folder or archive of submissions. Files are listed once, and read only when their student's turn comes.

use std::path::Path;
use std::{fs, io};

use crate::sorting::Sort;
use crate::submission::{Entry, Refusal};

/// How much of a download is held in memory: one that is a tar, or an archive inside another.
const MAX_HELD_BYTES: usize = 1 << 30;

/// How many archives around a download are opened, besides the one that was given.
pub const MAX_WRAPPINGS: usize = 3;

/// Every file that was handed in.
pub struct Download {
    /// Sorted by path.
    pub entries: Vec<Entry>,
    /// What could not be listed.
    pub notes: Vec<String>,
    /// How many more bytes may be held in memory.
    room: usize,
}

/// Why there are no submissions to look through.
#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is neither a folder nor a whole zip or tar file; download it again, or unpack it and give the folder")]
    NoArchive,
    #[error(transparent)]
    Refused(Refusal),
}

impl Download {
    /// Lists a folder or an archive.
    pub fn open(path: &Path) -> Result<Self, DownloadError> {
        let (kind, listed) = (fs::metadata(path)?, Entry::list(path)?);
        let mut room = MAX_HELD_BYTES;
        if kind.is_dir() {
            return Ok(Self::new(listed, Vec::new(), room));
        }
        if !kind.is_file() {
            return Err(DownloadError::NoArchive);
        }
        match listed.first().map(|file| file.open_archive("", &mut room)) {
            Some(Ok(Some(entries))) => Ok(Self::new(entries, Vec::new(), room)),
            None | Some(Ok(None) | Err(Refusal::Damaged(_))) => Err(DownloadError::NoArchive),
            Some(Err(refusal)) => Err(DownloadError::Refused(refusal)),
        }
    }

    /// Lists what the archives among the files hold, in their place. Gives whether there were any.
    pub fn open_archives(&mut self) -> bool {
        let (mut entries, mut room, mut opened) = (Vec::new(), self.room, false);
        for entry in std::mem::take(&mut self.entries) {
            match entry.open_archive(&entry.path, &mut room) {
                Ok(Some(inner)) => {
                    opened = true;
                    entries.extend(inner);
                }
                Ok(None) => entries.push(entry),
                Err(refusal) => {
                    self.notes.push(format!("{} was not read: {refusal}.", entry.path));
                    entries.push(entry);
                }
            }
        }
        *self = Self::new(entries, std::mem::take(&mut self.notes), room);
        opened
    }

    /// An entry with no path stands for a fault of the archive itself.
    fn new(listed: Vec<Entry>, mut notes: Vec<String>, room: usize) -> Self {
        let (faults, mut entries): (Vec<Entry>, Vec<Entry>) = listed.into_iter().partition(|it| it.path.is_empty());
        let faults = faults.iter().filter_map(|fault| fault.read().err());
        notes.extend(faults.map(|refusal| format!("Not all of the download was read: {refusal}.")));
        entries.order_by(|a, b| a.path.cmp(&b.path));
        notes.dedup();
        Self { entries, notes, room }
    }
}
