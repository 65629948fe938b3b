//! The folder or zip of submissions. Files are listed once and read only when their student's turn comes.

mod archive;
mod outputs;

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;

use self::archive::{Refusal, is_litter, load, load_zipped, zipped_name};
pub use self::outputs::{Claim, Output, Search};
use super::words::printable;

/// Every file that was handed in.
pub struct Download {
    /// Sorted by name.
    pub files: Vec<Entry>,
    /// What could not be listed.
    pub notes: Vec<String>,
    zip: Option<Mutex<ZipArchive<BufReader<File>>>>,
}

/// One file of a download.
pub struct Entry {
    /// The printable path from the top of the download, with `/` between its parts.
    pub name: String,
    source: Source,
}

enum Source {
    Disk(PathBuf),
    Zipped(usize),
    Refused(Refusal),
}

/// Why there are no submissions to look through.
#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is neither a folder nor a whole zip file; download it again, or unpack it and give the folder")]
    NotZip,
}

impl Download {
    /// Lists a folder or a zip file.
    pub fn open(path: &Path) -> Result<Self, DownloadError> {
        let kind = fs::metadata(path)?;
        let mut download = Self { files: Vec::new(), notes: Vec::new(), zip: None };
        if kind.is_dir() {
            download.list_folder(path, "")?;
        } else if kind.is_file() {
            download.list_zip(File::open(path)?)?;
        } else {
            return Err(DownloadError::NotZip);
        }
        download.files.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(download)
    }

    /// The bytes of one of the files.
    pub fn read(&self, entry: &Entry) -> Result<Vec<u8>, Refusal> {
        match (&entry.source, &self.zip) {
            (Source::Disk(path), _) => load(File::open(path)?),
            (&Source::Zipped(index), Some(zip)) => {
                load_zipped(&mut zip.lock().unwrap_or_else(PoisonError::into_inner), index)
            }
            (Source::Zipped(_), None) => Err(Refusal::Special),
            (Source::Refused(refusal), _) => Err(refusal.clone()),
        }
    }

    fn list_folder(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = format!("{prefix}{}", printable(&crate::text::decode(entry.file_name().as_encoded_bytes())));
            let source = match entry.file_type() {
                _ if is_litter(&name) => continue,
                Ok(kind) if kind.is_dir() => match self.list_folder(&entry.path(), &format!("{name}/")) {
                    Ok(()) => continue,
                    Err(error) => Source::Refused(error.into()),
                },
                Ok(kind) if kind.is_file() => Source::Disk(entry.path()),
                Ok(kind) if kind.is_symlink() => Source::Refused(Refusal::Link),
                // Opening a pipe would wait for ever.
                Ok(_) => Source::Refused(Refusal::Special),
                Err(error) => Source::Refused(error.into()),
            };
            self.files.push(Entry { name, source });
        }
        Ok(())
    }

    fn list_zip(&mut self, file: File) -> Result<(), DownloadError> {
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|_| DownloadError::NotZip)?;
        if zip.has_duplicate_names() {
            self.notes.push("The zip holds several files under one name, and only the last can be read.".to_owned());
        }
        let entry = |index| Some(Entry { name: zipped_name(&zip, index)?, source: Source::Zipped(index) });
        self.files = (0..zip.len()).filter_map(entry).collect();
        self.zip = Some(Mutex::new(zip));
        Ok(())
    }
}
