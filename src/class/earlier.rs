//! Source from outside the class: the work of other terms, and the code that the course gave out.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::directory::{Directory, g_numbers};
use super::downloads::{self, Download, MAX_WRAPPINGS};
use crate::program::Listing;
use crate::similarity::Profile;
use crate::submission::{self, Entry, fingerprint, is_program_name};
use crate::text::printable;

/// A folder with more programs' files than this is not one student's.
const MOST_FILES_OF_ONE: usize = 12;
/// No student's folder lies deeper.
const MAX_DEPTH: usize = 8;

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
    /// The programs in a download, or in a folder that `--sources` wrote. There is no roster to say whose each file is.
    pub fn read(path: &Path) -> Result<Vec<Self>> {
        let mut download = Download::open(path)?;
        for _ in 0..MAX_WRAPPINGS {
            if download.entries.len() > 1 || !download.open_archives() {
                break;
            }
        }
        let mut programs = Vec::new();
        for attempts in by_student(&download.entries) {
            let latest = attempts.values().rev().find_map(|entries| Listing::of(&submission::unpack(entries), &[]));
            programs.extend(latest.map(|listing| Self {
                path: printable(&path.join(&listing.files[0].name).to_string_lossy()),
                profile: Profile::of(&listing),
                listing: Arc::new(listing),
            }));
        }
        ensure!(!programs.is_empty(), "it holds no C or C++ source");
        Ok(programs)
    }
}

/// By the course system's accounts, or else by the G numbers in the paths, or else by folder.
fn by_student(entries: &[Entry]) -> Vec<Attempts> {
    let uploads = downloads::recognise(entries, &Directory::new(&[])).map(|(_, named)| named.uploads);
    let (mut students, mut is_placed) = (BTreeMap::<String, Attempts>::new(), vec![false; entries.len()]);
    for upload in uploads.unwrap_or_default() {
        if !std::mem::replace(&mut is_placed[upload.place.file], true) {
            let attempt = students.entry(upload.account).or_default().entry(upload.claim.attempt).or_default();
            attempt.extend(upload.claim.entry);
        }
    }
    let mut others = Vec::new();
    for (entry, _) in entries.iter().zip(is_placed).filter(|(_, is_placed)| !is_placed) {
        match g_numbers(&entry.path).first() {
            Some(id) => students.entry(id.to_string()).or_default().entry(0).or_default().push(entry.clone()),
            None => others.push(entry.clone()),
        }
    }
    let folders = by_folder(others, 0).into_iter().map(|entries| Attempts::from([(0, entries)]));
    students.into_values().chain(folders).collect()
}

/// By one part of their paths. A folder that holds all the files, or many programs, is split further.
fn by_folder(entries: Vec<Entry>, depth: usize) -> Vec<Vec<Entry>> {
    let mut groups: BTreeMap<Option<String>, Vec<Entry>> = BTreeMap::new();
    for entry in entries {
        groups.entry(entry.path.split('/').nth(depth).map(str::to_owned)).or_default().push(entry);
    }
    let (is_wrapper, mut students) = (groups.len() == 1, Vec::new());
    for (part, entries) in groups {
        let programs = entries.iter().filter(|entry| is_program_name(&entry.path)).count();
        if part.is_some() && depth < MAX_DEPTH && (is_wrapper || programs > MOST_FILES_OF_ONE) {
            students.extend(by_folder(entries, depth + 1));
        } else {
            students.push(entries);
        }
    }
    students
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
