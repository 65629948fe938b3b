//! What has been worked out, on disk, so that a second check of a class repeats none of it. `docs/development.md` has the
//! formats.
//!
//! Nothing here can fail: what cannot be read is not known, and what cannot be written is done again next time.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use hmac_sha256::Hash;

use crate::engine::Store;

const DIGEST: usize = 32;

/// What one folder holds.
#[derive(Debug)]
pub struct Format {
    /// The folder's name, and the start of all that is hashed. Another format takes another name.
    name: &'static str,
    /// The most in each of its 256 files.
    file_limit: usize,
    /// The bytes that give an answer's length.
    length_bytes: usize,
    /// Whether only its owner may read it.
    is_private: bool,
}

/// Finished searches: 64 MiB in all, which holds some 3,000 whole runs.
pub const SEARCHES: Format = Format { name: "searches-1", file_limit: 256 << 10, length_bytes: 1, is_private: false };
/// Facts about students' work: 128 MiB in all. A student with a program takes some 7 KB.
pub const FACTS: Format = Format { name: "facts-1", file_limit: 512 << 10, length_bytes: 4, is_private: true };

/// A folder of files that are only added to, each entry with one write, or replaced whole. So processes can share it.
#[derive(Debug)]
pub struct Cache {
    format: Format,
    folder: PathBuf,
}

impl Cache {
    /// The one in the platform's cache folder, if it has one.
    pub fn of_user(format: Format) -> Option<Self> {
        Some(Self::within(&etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("nqueens"), format))
    }

    fn within(folder: &Path, format: Format) -> Self {
        Self { folder: folder.join(format.name), format }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn file(&self, key: &[u8; DIGEST]) -> PathBuf {
        self.folder.join(format!("{:02x}", key[0]))
    }

    fn add(&self, path: &Path, entry: &[u8]) -> io::Result<()> {
        let length = fs::symlink_metadata(path).map_or(Some(0), |file| file.is_file().then_some(file.len()));
        fs::create_dir_all(self.folder.parent().unwrap_or(&self.folder))?;
        let (mut folder, mut file) = (DirBuilder::new(), File::options());
        #[cfg(unix)]
        if self.format.is_private {
            std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
            std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
        }
        folder.recursive(true).create(&self.folder)?;
        self.keep_private()?;
        if length.is_some_and(|length| length + entry.len() as u64 <= self.format.file_limit as u64) {
            return file.append(true).create(true).open(path)?.write_all(entry);
        }
        // The newer half stays. An entry that is cut in two is passed over, like any other damage.
        let old = self.read(path).unwrap_or_default();
        let mut new = tempfile::NamedTempFile::new_in(&self.folder)?;
        new.write_all(&[&old[old.len() / 2..], entry].concat())?;
        new.persist(path).map(drop).map_err(|error| error.error)
    }

    fn keep_private(&self) -> io::Result<()> {
        if self.format.is_private { close_to_others(&self.folder) } else { Ok(()) }
    }

    /// Only a regular file is read, since a pipe would wait for ever. Two writers can take it a little past the limit.
    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        self.keep_private().ok()?;
        fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?;
        let mut bytes = Vec::new();
        File::open(path).ok()?.take(2 * self.format.file_limit as u64).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    fn digest(&self, parts: &[&[u8]]) -> [u8; DIGEST] {
        Hash::hash(&[self.format.name.as_bytes(), &parts.concat()].concat())
    }
}

/// Fails for a folder that is another user's, whose entries could say anything.
#[cfg(unix)]
fn close_to_others(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let found = fs::metadata(folder)?;
    if found.uid() != rustix::process::geteuid().as_raw() || !found.is_dir() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    if found.mode() & 0o077 != 0 {
        fs::set_permissions(folder, fs::Permissions::from_mode(0o700))?;
    }
    Ok(())
}

/// On Windows the user's cache folder is private as a whole.
#[cfg(not(unix))]
fn close_to_others(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Tells one build of a program from another, without reading it: where it really is, its length and its time.
pub fn stamp(program: &Path) -> Option<String> {
    let (path, file) = (program.canonicalize().ok()?, program.metadata().ok()?);
    Some(format!("{path:?} {} {:?}", file.len(), file.modified().ok()?))
}

impl Store for Cache {
    fn get(&self, question: &[u8]) -> Option<Vec<u8>> {
        let key = self.digest(&[question]);
        let bytes = self.read(&self.file(&key))?;
        let entry_at = |at: usize| {
            let (length, rest) = bytes[at..].strip_prefix(&key)?.split_at_checked(self.format.length_bytes)?;
            let length = length.iter().rev().fold(0, |length, &byte| length << 8 | usize::from(byte));
            let (answer, rest) = rest.split_at_checked(length)?;
            rest.starts_with(&self.digest(&[&key, answer])).then(|| answer.to_vec())
        };
        (0..bytes.len()).rev().filter(|&at| bytes[at] == key[0]).find_map(entry_at)
    }

    fn put(&self, question: &[u8], answer: &[u8]) {
        let (key, length) = (self.digest(&[question]), answer.len().to_le_bytes());
        let (length, overflow) = length.split_at(self.format.length_bytes);
        let entry = [&key[..], length, answer, &self.digest(&[&key, answer])].concat();
        if overflow.iter().all(|&byte| byte == 0) && entry.len() <= self.format.file_limit / 2 {
            self.add(&self.file(&key), &entry).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_file_keeps_its_newest_entries_within_the_limit() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::within(folder.path(), SEARCHES);
        let (question, path) = (b"question", cache.file(&cache.digest(&[b"question"])));
        cache.put(question, b"old");
        (0..300).for_each(|_| cache.add(&path, &[7; 1000]).unwrap());
        assert_eq!(cache.get(question), None);
        cache.put(question, b"new");
        (0..100).for_each(|_| cache.add(&path, &[7; 1000]).unwrap());
        assert_eq!(cache.get(question).as_deref(), Some(&b"new"[..]));
        assert!(fs::metadata(path).unwrap().len() <= SEARCHES.file_limit as u64);
    }

    #[test]
    fn no_changed_or_lost_byte_is_believed() {
        let folder = tempfile::tempdir().unwrap();
        for format in [SEARCHES, FACTS] {
            let cache = Cache::within(folder.path(), format);
            cache.put(b"question", b"answer");
            let path = cache.file(&cache.digest(&[b"question"]));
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
}
