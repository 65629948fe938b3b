//! Finished searches on disk, so that a second check of a class repeats none. `docs/development.md` has the format.
//!
//! Nothing here can fail: what cannot be read is not known, and what cannot be written is done again next time.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use hmac_sha256::Hash;

use crate::engine::Store;

/// The folder's name, and the start of all that is hashed. Another format takes another name.
const FORMAT: &str = "searches-1";
/// The most in each of the 256 files: 64 MiB in all, which holds some 3,000 whole runs.
const FILE_LIMIT: usize = 256 << 10;
const DIGEST: usize = 32;

/// A folder of files that are only added to, each entry with one write, or replaced whole. So processes can share it.
#[derive(Debug)]
pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    /// The one in the platform's cache folder, if it has one.
    pub fn of_user() -> Option<Self> {
        Some(Self::within(&etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("nqueens")))
    }

    fn within(folder: &Path) -> Self {
        Self { folder: folder.join(FORMAT) }
    }

    fn file(&self, key: &[u8; DIGEST]) -> PathBuf {
        self.folder.join(format!("{:02x}", key[0]))
    }

    fn add(&self, path: &Path, entry: &[u8]) -> io::Result<()> {
        let length = fs::symlink_metadata(path).map_or(Some(0), |file| file.is_file().then_some(file.len()));
        fs::create_dir_all(&self.folder)?;
        if length.is_some_and(|length| length + entry.len() as u64 <= FILE_LIMIT as u64) {
            return File::options().append(true).create(true).open(path)?.write_all(entry);
        }
        // The newer half stays. An entry that is cut in two is passed over, like any other damage.
        let old = read(path).unwrap_or_default();
        let mut new = tempfile::NamedTempFile::new_in(&self.folder)?;
        new.write_all(&[&old[old.len() / 2..], entry].concat())?;
        new.persist(path).map(drop).map_err(|error| error.error)
    }
}

impl Store for Cache {
    fn get(&self, question: &[u8]) -> Option<Vec<u8>> {
        let key = digest(&[question]);
        let bytes = read(&self.file(&key))?;
        let entry_at = |at: usize| {
            let (&length, rest) = bytes[at..].strip_prefix(&key)?.split_first()?;
            let (answer, rest) = rest.split_at_checked(length.into())?;
            rest.starts_with(&digest(&[&key, answer])).then(|| answer.to_vec())
        };
        (0..bytes.len()).rev().filter(|&at| bytes[at] == key[0]).find_map(entry_at)
    }

    fn put(&self, question: &[u8], answer: &[u8]) {
        let key = digest(&[question]);
        if let Ok(length) = u8::try_from(answer.len()) {
            self.add(&self.file(&key), &[&key[..], &[length], answer, &digest(&[&key, answer])].concat()).ok();
        }
    }
}

fn digest(parts: &[&[u8]]) -> [u8; DIGEST] {
    Hash::hash(&[FORMAT.as_bytes(), &parts.concat()].concat())
}

/// Only a regular file is read, since a pipe would wait for ever. Two writers can take it a little past the limit.
fn read(path: &Path) -> Option<Vec<u8>> {
    fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?;
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(2 * FILE_LIMIT as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_file_keeps_its_newest_entries_within_the_limit() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::within(folder.path());
        let (question, path) = (b"question", cache.file(&digest(&[b"question"])));
        cache.put(question, b"old");
        (0..300).for_each(|_| cache.add(&path, &[7; 1000]).unwrap());
        assert_eq!(cache.get(question), None);
        cache.put(question, b"new");
        (0..100).for_each(|_| cache.add(&path, &[7; 1000]).unwrap());
        assert_eq!(cache.get(question).as_deref(), Some(&b"new"[..]));
        assert!(fs::metadata(path).unwrap().len() <= FILE_LIMIT as u64);
    }

    #[test]
    fn no_changed_or_lost_byte_is_believed() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::within(folder.path());
        cache.put(b"question", b"answer");
        let path = cache.file(&digest(&[b"question"]));
        let whole = fs::read(&path).unwrap();
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 1;
            for damaged in [&changed[..], &whole[..at]] {
                fs::write(&path, damaged).unwrap();
                assert_eq!(cache.get(b"question"), None);
                cache.put(b"question", b"again");
                assert_eq!(cache.get(b"question").as_deref(), Some(&b"again"[..]));
            }
        }
    }
}
