//! Looking inside archives, in memory and within limits.

use std::io::{self, Cursor, Read, Seek};

use flate2::read::MultiGzDecoder;
use nqueens::Transcript;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::class::words::printable;

const MAX_ARCHIVE_BYTES: usize = 64 << 20;
const MAX_UNPACKED_BYTES: usize = 256 << 20;
const MAX_ENTRIES: usize = 10_000;
const MAX_DEPTH: usize = 4;

/// Why a file was not read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("it is over the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("the submission is over the limit of {} MiB unpacked or {MAX_ENTRIES} files", MAX_UNPACKED_BYTES >> 20)]
    TooMuch,
    #[error("archives are nested beyond the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("it is a link, which is not followed")]
    Link,
    #[error("it is not a regular file")]
    Special,
    #[error("it is encrypted")]
    Encrypted,
    #[error("it is packed in a way that is not read here; unpack it first")]
    Unsupported,
    #[error("it is damaged or cannot be read ({0})")]
    Damaged(String),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Damaged(printable(&error.to_string()))
    }
}

impl From<ZipError> for Refusal {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Self::Unsupported,
            _ => Self::Damaged(printable(&error.to_string())),
        }
    }
}

enum Packing {
    Zip,
    Tar,
    Gzip,
    /// 7z, rar, xz or bzip2.
    Other,
}

impl Packing {
    /// Enough bytes to tell.
    const HEAD: u64 = 512;

    fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Self::Zip),
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            [b'7', b'z', 0xbc, 0xaf, ..] | [b'R', b'a', b'r', b'!', 0x1a, ..] => Some(Self::Other),
            [0xfd, b'7', b'z', b'X', b'Z', ..] | [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Some(Self::Other),
            _ => matches!(bytes.get(257..263), Some(b"ustar\0" | b"ustar ")).then_some(Self::Tar),
        }
    }
}

/// Reads a file to its end. The size that an archive declares for it is not trusted.
pub fn load(mut file: impl Read) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    file.by_ref().take(Packing::HEAD).read_to_end(&mut bytes)?;
    let limit = if Packing::of(&bytes).is_some() { MAX_ARCHIVE_BYTES } else { Transcript::MAX_BYTES };
    file.take((limit + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(Refusal::TooLarge(limit)) } else { Ok(bytes) }
}

/// Reads an entry of a zip.
pub fn load_zipped(zip: &mut ZipArchive<impl Read + Seek>, index: usize) -> Result<Vec<u8>, Refusal> {
    match zip.by_index_data(index)? {
        entry if entry.is_symlink() => return Err(Refusal::Link),
        entry if entry.encrypted() => return Err(Refusal::Encrypted),
        _ => {}
    }
    load(zip.by_index(index)?)
}

/// The printable path of an entry of a zip, unless it is a folder or litter.
pub fn zipped_name(zip: &ZipArchive<impl Read + Seek>, index: usize) -> Option<String> {
    let entry = zip.by_index_data(index).ok().filter(|entry| !entry.is_dir())?;
    // macOS writes UTF-8 without saying so.
    let name = std::str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name());
    tidy_path(&name.unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw())))
}

fn tidy_path(path: &str) -> Option<String> {
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    Some(printable(&parts.join("/"))).filter(|path| !is_litter(path))
}

/// Whether an operating system or a tool left the file, rather than a student.
pub fn is_litter(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') && part != "..";
    path.split('/').any(|part| is_hidden(part) || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part))
}

/// Takes the path and contents of a file that is no archive.
pub type Visit<'a> = dyn FnMut(&str, Result<Vec<u8>, Refusal>) + 'a;

/// Goes through one student's files, which share one allowance.
#[derive(Default)]
pub struct Unpacker {
    bytes: usize,
    entries: usize,
    depth: usize,
}

impl Unpacker {
    /// Visits the file or, if it is an archive, each file in it.
    pub fn walk(&mut self, path: &str, read: impl FnOnce() -> Result<Vec<u8>, Refusal>, visit: &mut Visit) {
        let file = self.spend(read);
        self.unpack(path, file, visit);
    }

    fn unpack(&mut self, path: &str, file: Result<Vec<u8>, Refusal>, visit: &mut Visit) {
        let Some(packing) = file.as_deref().ok().and_then(Packing::of) else { return visit(path, file) };
        self.depth += 1;
        let unpacked = file.and_then(|bytes| match packing {
            _ if self.depth > MAX_DEPTH => Err(Refusal::TooDeep),
            Packing::Zip => self.zip(path, bytes, visit),
            Packing::Tar => self.tar(path, &bytes, visit),
            Packing::Gzip => {
                self.walk(path, move || load(MultiGzDecoder::new(&bytes[..])), visit);
                Ok(())
            }
            Packing::Other => Err(Refusal::Unsupported),
        });
        self.depth -= 1;
        if let Err(refusal) = unpacked {
            visit(path, Err(refusal));
        }
    }

    fn allowance(&self) -> Result<(), Refusal> {
        if self.bytes > MAX_UNPACKED_BYTES || self.entries >= MAX_ENTRIES { Err(Refusal::TooMuch) } else { Ok(()) }
    }

    fn spend(&mut self, read: impl FnOnce() -> Result<Vec<u8>, Refusal>) -> Result<Vec<u8>, Refusal> {
        self.allowance()?;
        let file = read();
        self.entries += 1;
        self.bytes += match &file {
            Ok(bytes) => bytes.len(),
            Err(Refusal::TooLarge(limit)) => *limit,
            // A bad checksum shows only once the whole entry has been inflated.
            Err(Refusal::Damaged(_)) => Transcript::MAX_BYTES / 4,
            Err(_) => 0,
        };
        file
    }

    fn zip(&mut self, path: &str, bytes: Vec<u8>, visit: &mut Visit) -> Result<(), Refusal> {
        // Opening a zip loads its whole directory, so the entries are counted first.
        if bytes.windows(4).filter(|&window| window == b"PK\x01\x02").count() > MAX_ENTRIES {
            return Err(Refusal::TooMuch);
        }
        let mut zip = ZipArchive::new(Cursor::new(&bytes))?;
        let is_document = ["[Content_Types].xml", "mimetype"].iter().any(|name| zip.index_for_name(name).is_some());
        if is_document {
            visit(path, Ok(bytes));
            return Ok(());
        }
        for index in 0..zip.len() {
            self.allowance()?;
            if let Some(name) = zipped_name(&zip, index) {
                self.walk(&format!("{path}/{name}"), || load_zipped(&mut zip, index), visit);
            }
        }
        Ok(())
    }

    fn tar(&mut self, path: &str, bytes: &[u8], visit: &mut Visit) -> Result<(), Refusal> {
        for entry in tar::Archive::new(bytes).entries()? {
            self.allowance()?;
            let entry = entry?;
            let Some(name) = tidy_path(&crate::text::decode(&entry.path_bytes())) else { continue };
            let (path, kind) = (format!("{path}/{name}"), entry.header().entry_type());
            if kind.is_file() {
                self.walk(&path, || load_whole(entry), visit);
            } else if kind.is_symlink() || kind.is_hard_link() {
                self.walk(&path, || Err(Refusal::Link), visit);
            }
        }
        Ok(())
    }
}

/// A tar has no checksum of its contents, and half an output would pass for a run that stopped early.
fn load_whole(entry: tar::Entry<&[u8]>) -> Result<Vec<u8>, Refusal> {
    let size = entry.size();
    let bytes = load(entry)?;
    if bytes.len() as u64 == size { Ok(bytes) } else { Err(Refusal::Damaged("the archive is cut short".to_owned())) }
}
