//! Listing what a zip, tar or gzip file holds. Nothing is unpacked to disk.

use std::io::{self, Cursor, Read, Seek};
use std::sync::{Arc, Mutex, PoisonError};

use flate2::bufread::GzDecoder;
use zip::{CompressionMethod, ZipArchive};

use super::entry::{Entry, Storage};
use super::names;
use super::refusal::{MAX_ENTRIES, Refusal};
use crate::signature::Signature;
use crate::text::decode;

/// Whether a file that starts so holds other files, as archives and documents do.
pub fn is_container(head: &[u8]) -> bool {
    Signature::of(head).is_some_and(|signature| signature.is_archive() || signature == Signature::Pdf)
}

/// The files in an archive, under its `path`. `None` if the bytes are no archive.
pub fn entries(path: &str, bytes: &[u8]) -> Result<Option<Vec<Entry>>, Refusal> {
    match Signature::of(bytes) {
        // Opening a zip loads its whole directory, so the entries are counted first.
        Some(Signature::Zip) if bytes.windows(4).filter(|&it| it == b"PK\x01\x02").count() > MAX_ENTRIES => {
            Err(Refusal::TooMuch)
        }
        Some(Signature::Zip) => Ok(Zip::open(Cursor::new(bytes.to_vec()))?.entries(path)),
        Some(Signature::Tar) => Ok(Some(tar_entries(path, &bytes.into()))),
        Some(Signature::Gzip) => Ok(Some(vec![Entry::new(path.to_owned(), 0, Storage::Gzipped(bytes.into()))])),
        Some(Signature::OtherArchive(method)) => Err(Refusal::Unsupported(method)),
        _ => Ok(None),
    }
}

pub trait Stream: Read + Seek + Send {}

impl<T: Read + Seek + Send> Stream for T {}

/// A zip that its entries share.
pub struct Zip(Mutex<ZipArchive<Box<dyn Stream>>>);

impl Zip {
    pub fn open(stream: impl Stream + 'static) -> Result<Self, Refusal> {
        Ok(Self(Mutex::new(ZipArchive::new(Box::new(stream) as Box<dyn Stream>)?)))
    }

    /// `None` for an office document, which is one file to its author.
    pub fn entries(self, folder: &str) -> Option<Vec<Entry>> {
        let shared = Arc::new(self);
        let zip = shared.0.lock().unwrap_or_else(PoisonError::into_inner);
        if ["[Content_Types].xml", "mimetype"].iter().any(|name| zip.index_for_name(name).is_some()) {
            return None;
        }
        let entry = |index| {
            let entry = zip.by_index_data(index).ok().filter(|entry| !entry.is_dir())?;
            let source = match unsupported(entry.compression()) {
                _ if entry.is_symlink() => Storage::Refused(Refusal::Link),
                _ if entry.encrypted() => Storage::Refused(Refusal::Encrypted),
                Some(method) => Storage::Refused(Refusal::Unsupported(method)),
                None => Storage::Zipped(shared.clone(), index),
            };
            Some(Entry::new(names::within(folder, &names::decode_zipped(entry.name_raw()))?, entry.size(), source))
        };
        let mut entries: Vec<Entry> = (0..zip.len()).filter_map(entry).collect();
        entries.extend(zip.has_duplicate_names().then(|| Entry::refused(folder.to_owned(), Refusal::Hidden)));
        Some(entries)
    }

    pub fn with_reader<T>(
        &self,
        index: usize,
        read: impl FnOnce(&mut dyn Read) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        read(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner).by_index(index)?)
    }
}

fn unsupported(method: CompressionMethod) -> Option<&'static str> {
    match method {
        CompressionMethod::STORE | CompressionMethod::DEFLATE | CompressionMethod::DEFLATE64 => None,
        CompressionMethod::BZIP2 => Some("bzip2"),
        CompressionMethod::LZMA => Some("LZMA"),
        CompressionMethod::XZ => Some("xz"),
        CompressionMethod::ZSTD => Some("zstd"),
        CompressionMethod::PPMD => Some("PPMd"),
        _ => Some("neither Deflate nor Deflate64"),
    }
}

/// A fault costs the files after it, and not those before.
fn tar_entries(folder: &str, bytes: &Arc<[u8]>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut list = || {
        for entry in tar::Archive::new(&bytes[..]).entries()? {
            let entry = entry?;
            let Some(path) = names::within(folder, &decode(&entry.path_bytes())) else { continue };
            let start = entry.raw_file_position() as usize;
            let end = start.saturating_add(entry.size().try_into().unwrap_or(usize::MAX));
            let source = match entry.header().entry_type() {
                // A tar has no checksum of its contents, and half an output would pass for a run that stopped early.
                _ if end > bytes.len() => return Err(Refusal::Damaged("the archive is cut short".to_owned())),
                kind if kind.is_file() => Storage::Memory(bytes.clone(), start..end),
                kind if kind.is_symlink() || kind.is_hard_link() => Storage::Refused(Refusal::Link),
                _ => continue,
            };
            entries.push(Entry::new(path, entry.size(), source));
        }
        Ok(())
    };
    let fault = list().err();
    entries.extend(fault.map(|refusal| Entry::refused(folder.to_owned(), refusal)));
    entries
}

/// Reads as `gzip -d` does: every member, but not what follows the last, such as the zeros that macOS's tar adds.
pub struct Gunzip<'a>(GzDecoder<&'a [u8]>);

impl<'a> Gunzip<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(GzDecoder::new(bytes))
    }
}

impl Read for Gunzip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (count, rest) = (self.0.read(buffer)?, *self.0.get_ref());
            if count > 0 || buffer.is_empty() || Signature::of(rest) != Some(Signature::Gzip) {
                return Ok(count);
            }
            *self = Self::new(rest);
        }
    }
}
