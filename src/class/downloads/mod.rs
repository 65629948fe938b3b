//! What a course system's download says of each file: who uploaded it, and in which attempt. A file for each system.

mod autolab;
mod blackboard;
mod brightspace;
mod canvas;
mod gradescope;
mod listing;
mod moodle;

use std::cmp::Reverse;
use std::collections::HashMap;

pub use self::listing::{Download, MAX_WRAPPINGS};
use super::directory::{Candidates, Directory};
use super::system::System;
use super::time::Time;
use crate::submission::Entry;
use crate::text::is_digits;

/// A file of the download that belongs to a student.
#[derive(Clone, Default)]
pub struct Claim {
    /// `None` for a mere receipt, which still shows that there was an attempt.
    pub entry: Option<Entry>,
    /// Greater for a later attempt.
    pub attempt: u64,
    pub time: Option<Time>,
    /// `None` where the system does not say.
    pub late: Option<bool>,
    pub canvas: Option<canvas::Attachment>,
    /// The name of the group that handed it in, if one did.
    pub group: Option<String>,
}

/// A file as a system names it.
pub struct Upload {
    pub place: PathPart,
    /// The same for all of one uploader's files.
    pub account: String,
    pub uploader: Uploader,
    /// The path that the student gave it.
    pub original: String,
    pub claim: Claim,
}

/// Who uploaded a file.
#[derive(Clone)]
pub enum Uploader {
    /// Found by a number or a login, which nobody else has.
    Known(Candidates),
    /// Found by name, if at all.
    Named(Candidates),
    Hidden(Anonymity),
}

/// Why a download does not say whose a file is.
#[derive(Clone, Copy)]
pub struct Anonymity {
    pub cause: &'static str,
    /// What the instructor can do about it.
    pub remedy: &'static str,
}

/// Where a system's name for an upload stands.
#[derive(Clone, Copy)]
pub struct PathPart {
    /// The file's index in the download.
    pub file: usize,
    /// Which part of its path.
    depth: usize,
}

/// A download, as one system would have meant it.
#[derive(Default)]
pub struct Uploads {
    /// A group's file may be here once for each member.
    pub uploads: Vec<Upload>,
    /// The files that the system wrote about the download, which are nobody's.
    pub records: Vec<usize>,
    pub notes: Vec<String>,
    /// Why a student who has no file may have handed one in all the same.
    pub caveat: Option<&'static str>,
}

/// What a system has to go by.
struct Context<'a> {
    entries: &'a [Entry],
    directory: &'a Directory<'a>,
    /// How many parts of each path a system may have named. What lies in a student's folder was named by the student.
    reach: Vec<usize>,
}

/// The system that named the most files, if any did. Each file counts once, for the outermost name in its path.
pub fn recognise(entries: &[Entry], directory: &Directory) -> Option<(System, Uploads)> {
    let context = Context::new(entries, directory);
    let readings = System::ALL.map(|system| (system, read(system, &context)));
    let mut votes: HashMap<usize, (usize, usize)> = HashMap::new();
    for (rank, (_, reading)) in readings.iter().enumerate() {
        for PathPart { file, depth } in reading.uploads.iter().map(|upload| upload.place) {
            votes.entry(file).and_modify(|vote| *vote = (depth, rank).min(*vote)).or_insert((depth, rank));
        }
    }
    let count = |rank: usize| votes.values().filter(|vote| vote.1 == rank).count();
    let best = (0..readings.len()).filter(|&rank| count(rank) > 0).min_by_key(|&rank| Reverse(count(rank)))?;
    readings.into_iter().nth(best)
}

fn read(system: System, context: &Context) -> Uploads {
    match system {
        System::Blackboard => blackboard::read(context),
        System::Moodle => moodle::read(context),
        System::Brightspace => brightspace::read(context),
        System::Gradescope => gradescope::read(context),
        System::Autolab => autolab::read(context),
        System::Canvas => canvas::read(context),
    }
}

impl<'a> Context<'a> {
    fn new(entries: &'a [Entry], directory: &'a Directory<'a>) -> Self {
        let mut is_students: HashMap<&str, bool> = HashMap::new();
        let mut reach = |entry: &'a Entry| {
            let mut parts = entry.path.split('/');
            let own =
                parts.position(|part| *is_students.entry(part).or_insert_with(|| directory.is_named_after_one(part)));
            own.map_or(usize::MAX, |depth| depth + 1)
        };
        Self { entries, directory, reach: entries.iter().map(&mut reach).collect() }
    }

    /// Each file that has a part in its path that `parse` takes, with the outermost such part.
    fn named<T>(&self, parse: impl Fn(&'a str) -> Option<T>) -> Vec<(PathPart, T)> {
        let named = |(file, entry): (usize, &'a Entry)| {
            let mut parts = entry.path.split('/').take(self.reach[file]).enumerate();
            parts.find_map(|(depth, part)| Some((PathPart { file, depth }, parse(part)?)))
        };
        self.entries.iter().enumerate().filter_map(named).collect()
    }

    /// An upload in the only attempt. `original` is what the system's name for it kept of the student's.
    fn upload(&self, place: PathPart, account: impl ToString, uploader: Uploader, original: &str) -> Upload {
        let entry = &self.entries[place.file];
        let inside = entry.path.split('/').skip(place.depth + 1);
        let original =
            [original].into_iter().filter(|name| !name.is_empty()).chain(inside).collect::<Vec<_>>().join("/");
        let claim = Claim { entry: Some(entry.clone()), ..Claim::default() };
        Upload { place, account: account.to_string(), uploader, original, claim }
    }
}

impl Upload {
    fn in_attempt(mut self, attempt: u64) -> Self {
        self.claim.attempt = attempt;
        self
    }

    /// In the attempt that was made at this time.
    fn at(mut self, time: Time) -> Self {
        self.claim.time = Some(time);
        self.in_attempt(time.seconds.unsigned_abs())
    }
}

impl From<Vec<Upload>> for Uploads {
    fn from(uploads: Vec<Upload>) -> Self {
        Self { uploads, ..Self::default() }
    }
}

/// A number as a database writes it: no sign, and no leading zero.
fn number(text: &str) -> Option<u64> {
    if is_digits(text) && !text.starts_with('0') { text.parse().ok() } else { None }
}
