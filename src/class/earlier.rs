//! Source from outside the class: the work of other terms, and the code that the course gave out.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::directory::{Directory, g_numbers};
use super::downloads::{self, Download, MAX_WRAPPINGS};
use crate::program::{Listing, has_main};
use crate::similarity::Profile;
use crate::submission::{self, Entry, File, fingerprint, is_program_name};
use crate::text::printable;

/// No student's folder lies deeper.
const MAX_DEPTH: usize = 12;

/// One student's source from another term.
pub struct Earlier {
    /// That of its first file, from the path that was given.
    pub path: String,
    pub listing: Arc<Listing>,
    pub profile: Profile,
}

/// Code that the course gave out.
#[derive(Default)]
pub struct Starter {
    pub profiles: Vec<Profile>,
    /// Those of its files.
    pub fingerprints: Vec<u64>,
}

/// One student's files, by attempt.
type Attempts = BTreeMap<u64, Vec<Entry>>;

impl Earlier {
    /// The programs in a download, in a folder that `--sources` wrote, or in one file of source. There is no roster to
    /// say whose each file is.
    pub fn read(path: &Path) -> Result<Vec<Self>> {
        let is_one_file = path.is_file() && is_program_name(&path.to_string_lossy());
        let entries = if is_one_file { Entry::list(path)? } else { unwrapped(path)? };
        let mut programs = Vec::new();
        for listing in by_student(&entries) {
            let first_file = if is_one_file { path.to_owned() } else { path.join(&listing.files[0].name) };
            programs.push(Self {
                path: printable(&first_file.to_string_lossy()),
                profile: Profile::of(&listing),
                listing: Arc::new(listing),
            });
        }
        ensure!(!programs.is_empty(), "it holds no C or C++ source");
        Ok(programs)
    }
}

fn unwrapped(path: &Path) -> Result<Vec<Entry>> {
    let mut download = Download::open(path)?;
    for _ in 0..MAX_WRAPPINGS {
        if download.entries.len() > 1 || !download.open_archives() {
            break;
        }
    }
    Ok(download.entries)
}

/// Each one's latest source: by the course system's accounts, or else by the G numbers in the paths, or else by folder.
fn by_student(entries: &[Entry]) -> Vec<Listing> {
    let uploads = downloads::recognise(entries, &Directory::new(&[])).map(|(_, named)| named.uploads);
    let (mut students, mut is_placed) = (BTreeMap::<String, Attempts>::new(), vec![false; entries.len()]);
    for upload in uploads.unwrap_or_default() {
        if !std::mem::replace(&mut is_placed[upload.place.file], true) {
            let attempt = students.entry(upload.account).or_default().entry(upload.claim.attempt).or_default();
            attempt.extend(upload.claim.entry);
        }
    }
    let mut unplaced = Vec::new();
    for (entry, _) in entries.iter().zip(is_placed).filter(|(_, is_placed)| !is_placed) {
        if let Some(id) = g_numbers(&entry.path).first() {
            students.entry(id.to_string()).or_default().entry(0).or_default().push(entry.clone());
        } else {
            let files = submission::unpack(std::slice::from_ref(entry));
            unplaced.extend(files.into_iter().filter(|file| file.is_source() || has_main(file)));
        }
    }
    let latest =
        |attempts: Attempts| attempts.values().rev().find_map(|entries| Listing::of(&submission::unpack(entries), &[]));
    students.into_values().filter_map(latest).chain(by_folder(unplaced, 0)).collect()
}

/// Files with one `main` among them are one student's. Any others are split by the next part of their paths.
fn by_folder(files: Vec<File>, depth: usize) -> Vec<Listing> {
    let has_second_main = files.iter().filter(|file| has_main(file)).nth(1).is_some();
    if !has_second_main || depth == MAX_DEPTH {
        return Vec::from_iter(Listing::of(&files, &[]));
    }
    let mut groups: BTreeMap<Option<String>, Vec<File>> = BTreeMap::new();
    for file in files {
        groups.entry(file.path.split('/').nth(depth).map(str::to_owned)).or_default().push(file);
    }
    groups.into_values().flat_map(|files| by_folder(files, depth + 1)).collect()
}

impl Starter {
    /// Adds a file of any name, or the source in a folder or an archive.
    pub fn add(&mut self, path: &Path) -> Result<()> {
        let files = submission::unpack(&Entry::list(path)?);
        let is_alone = files.len() == 1;
        let sources = files.iter().filter(|file| is_alone || file.is_source());
        let texts: Vec<&[u8]> = sources.filter_map(|file| file.bytes.as_deref().ok()).collect();
        let mut listings: Vec<Listing> = texts.iter().map(|bytes| Listing::of_text(bytes)).collect();
        // Together too, as a helper in one file is written out in another.
        listings.extend(Listing::of(&files, &[]));
        ensure!(listings.iter().any(|listing| listing.files[0].text.contains(';')), "it holds no C or C++ source");
        self.profiles.extend(listings.iter().map(Profile::of));
        self.fingerprints.extend(texts.into_iter().map(fingerprint));
        Ok(())
    }
}
