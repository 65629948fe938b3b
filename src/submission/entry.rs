//! A file that has been listed, and is read only when it is wanted.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::{self, Gunzip, Zip};
use super::names;
use super::refusal::{MAX_PACKED_BYTES, Refusal};
use crate::signature::Signature;
use crate::sorting::Sort;
use crate::text::{decode, printable};
use crate::transcript::Transcript;

/// A file in a folder or an archive.
#[derive(Clone)]
pub struct Entry {
    /// Printable, with `/` between its parts. It may lead through archives.
    pub path: String,
    /// What it was matched to its student by, if that leaves a doubt. What is unpacked from it inherits this.
    pub doubt: Option<&'static str>,
    /// As declared, so fit only for choosing what to read first, and what to refuse unread.
    pub(super) size: u64,
    source: Storage,
}

#[derive(Clone)]
pub(super) enum Storage {
    Disk(PathBuf),
    Memory(Arc<[u8]>, Range<usize>),
    Zipped(Arc<Zip>, usize),
    Gzipped(Arc<[u8]>),
    Refused(Refusal),
}

impl Entry {
    pub(super) fn new(path: String, size: u64, source: Storage) -> Self {
        Self { path, doubt: None, size, source }
    }

    /// A file that is in memory already.
    pub fn holding(path: String, bytes: Vec<u8>) -> Self {
        let size = bytes.len();
        Self::new(path, size as u64, Storage::Memory(bytes.into(), 0..size))
    }

    /// A file that is known by name only.
    pub fn refused(path: String, refusal: Refusal) -> Self {
        Self::new(path, 0, Storage::Refused(refusal))
    }

    /// Every file under a folder, by its path from there; or else the one file, by its name.
    pub fn list(path: &Path) -> io::Result<Vec<Self>> {
        let mut entries = Vec::new();
        let kind = fs::metadata(path)?;
        if kind.is_dir() {
            list_folder(path, "", &mut entries)?;
            entries.order_by(|a, b| a.path.cmp(&b.path));
        } else {
            // Opening a pipe twice would lose what it holds.
            kind.is_file().then(|| File::open(path)).transpose()?;
            let name = printable(&decode(path.file_name().unwrap_or_default().as_encoded_bytes()));
            entries.push(Self::new(name, kind.len(), Storage::Disk(path.into())));
        }
        Ok(entries)
    }

    /// The contents, within the limit for their kind.
    pub fn read(&self) -> Result<Vec<u8>, Refusal> {
        let limit = |head: &[u8]| if archive::is_container(head) { MAX_PACKED_BYTES } else { Transcript::MAX_BYTES };
        self.with_reader(|reader| load(reader, self.size, limit))
    }

    /// The contents, within a limit of the caller's.
    pub fn read_within(&self, limit: usize) -> Result<Vec<u8>, Refusal> {
        self.with_reader(|reader| load(reader, self.size, |_| limit))
    }

    /// The files of an archive that holds many students' work, under `folder`. `None` if this is no archive.
    ///
    /// A zip on disk stays there, whatever its size. Anything else is held in memory, and taken from `room`.
    pub fn open_archive(&self, folder: &str, room: &mut usize) -> Result<Option<Vec<Self>>, Refusal> {
        let head = self.with_reader(|reader| Ok(read_head(reader)?))?;
        let Some(packing) = Signature::of(&head).filter(|signature| signature.is_archive()) else { return Ok(None) };
        if let (Signature::Zip, Storage::Disk(path)) = (&packing, &self.source) {
            return Ok(Zip::open(BufReader::new(File::open(path).map_err(Refusal::closed)?))?.entries(folder));
        }
        let mut bytes = self.read_within(*room)?;
        if packing == Signature::Gzip {
            bytes = load(Gunzip::new(&bytes), 0, |_| *room)?;
        }
        *room -= bytes.len();
        match Signature::of(&bytes) {
            Some(Signature::Zip) => Ok(Zip::open(Cursor::new(bytes))?.entries(folder)),
            _ => archive::entries(folder, &bytes),
        }
    }

    fn with_reader<T>(&self, read: impl FnOnce(&mut dyn Read) -> Result<T, Refusal>) -> Result<T, Refusal> {
        match &self.source {
            Storage::Disk(path) => read(&mut File::open(path).map_err(Refusal::closed)?),
            Storage::Memory(bytes, range) => read(&mut Cursor::new(&bytes[range.clone()])),
            Storage::Zipped(zip, index) => zip.with_reader(*index, read),
            Storage::Gzipped(bytes) => read(&mut Gunzip::new(bytes)),
            Storage::Refused(refusal) => Err(refusal.clone()),
        }
    }
}

/// Reads to the end, within a limit that depends on the first bytes. A declared size is trusted only to refuse.
fn load(mut reader: impl Read, declared: u64, limit: impl Fn(&[u8]) -> usize) -> Result<Vec<u8>, Refusal> {
    let mut bytes = read_head(&mut reader)?;
    let limit = limit(&bytes);
    if declared > limit as u64 {
        return Err(Refusal::TooLarge(limit));
    }
    reader.take((limit + 1).saturating_sub(bytes.len()) as u64).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(Refusal::TooLarge(limit)) } else { Ok(bytes) }
}

fn read_head(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    reader.take(Signature::HEAD).read_to_end(&mut head)?;
    Ok(head)
}

fn list_folder(folder: &Path, prefix: &str, entries: &mut Vec<Entry>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let Some(path) = names::within(prefix, &decode(entry.file_name().as_encoded_bytes())) else { continue };
        let listed = match entry.metadata() {
            Ok(kind) if kind.is_dir() => match list_folder(&entry.path(), &path, entries) {
                Ok(()) => continue,
                Err(error) => Entry::refused(path, Refusal::closed(error)),
            },
            Ok(kind) if kind.is_file() => Entry::new(path, kind.len(), Storage::Disk(entry.path())),
            Ok(kind) if kind.is_symlink() => Entry::refused(path, Refusal::Link),
            // Opening a pipe would wait for ever.
            Ok(_) => Entry::refused(path, Refusal::Special),
            Err(error) => Entry::refused(path, Refusal::closed(error)),
        };
        entries.push(listed);
    }
    Ok(())
}
