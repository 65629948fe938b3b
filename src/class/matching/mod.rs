//! Which file is whose.
//!
//! The account that uploaded a file, or the folder that it is in, outranks whatever the student called it: a file
//! named after a classmate is still the uploader's.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use super::directory::{Candidates, Directory};
use super::downloads::{self, Anonymity, Claim, Upload, Uploader, Uploads};
use super::results::Unmatched;
use super::roster::Student;
use super::system::System;
use crate::sorting::Sort;
use crate::submission::Entry;
use crate::words::some_of;

const MAYBE_HIDDEN: &str = "The download does not say whose some files are, so one may be this student's.";

/// Every file of a download, given to the students who handed it in or to nobody.
pub struct Matching {
    /// Whose download it is, unless its files were named by people.
    pub system: Option<System>,
    /// For each student, the files that are theirs.
    pub claims: Vec<Vec<Claim>>,
    /// For each student, the unmatched files that might be.
    pub disputed: Vec<Vec<String>>,
    pub unmatched: Vec<Unmatched>,
    /// Why a student who has no file may have handed one in all the same.
    pub caveat: Option<&'static str>,
    pub notes: Vec<String>,
}

/// One uploader's files.
struct Account {
    uploads: Vec<Upload>,
    fit: Candidates,
}

impl Matching {
    pub fn new(students: &[Student], entries: &[Entry]) -> Self {
        let directory = Directory::new(students);
        let (system, reading) = downloads::recognise(entries, &directory).unzip();
        let Uploads { uploads, records, notes, caveat } = reading.unwrap_or_default();
        let (claims, disputed) = (vec![vec![]; students.len()], vec![vec![]; students.len()]);
        let mut matching = Self { system, claims, disputed, unmatched: Vec::new(), caveat, notes };

        let named: BTreeSet<usize> = uploads.iter().map(|upload| upload.place.file).chain(records).collect();
        for Account { uploads, fit } in accounts(uploads, system, &directory) {
            for Upload { place, uploader, claim, .. } in uploads {
                let path = &entries[place.file].path;
                match uploader {
                    Uploader::Hidden(why) => matching.give_up(path, why),
                    _ => matching.give(path, claim, &fit, &directory),
                }
            }
        }
        let wrapper = wrapper(entries, &directory);
        for (_, entry) in entries.iter().enumerate().filter(|(file, _)| !named.contains(file)) {
            let fit = by_path(entry.path.split('/').skip(wrapper), &directory);
            matching.give(&entry.path, Claim { entry: Some(entry.clone()), ..Claim::default() }, &fit, &directory);
        }
        matching.unmatched.order_by(|a, b| a.file.cmp(&b.file));
        matching.unmatched.dedup_by(|a, b| a.file == b.file);
        matching
    }

    /// Whether nothing in the download points to any student.
    pub fn is_blank(&self) -> bool {
        self.system.is_none() && self.claims.iter().all(Vec::is_empty) && self.disputed.iter().all(Vec::is_empty)
    }

    fn give(&mut self, path: &str, mut claim: Claim, fit: &Candidates, directory: &Directory) {
        match owner(fit, directory) {
            Ok(student) => {
                if let Some(entry) = &mut claim.entry {
                    entry.doubt = fit.doubt;
                }
                self.claims[student].push(claim);
            }
            Err(reason) => {
                fit.students.iter().for_each(|&student| self.disputed[student].push(path.to_owned()));
                let group = claim.group.map(|group| format!("it is the work of a group ({group}), and "));
                self.unmatched.push(Unmatched { file: path.to_owned(), reason: group.unwrap_or_default() + &reason });
            }
        }
    }

    fn give_up(&mut self, path: &str, Anonymity { cause, remedy }: Anonymity) {
        let note = format!("Some files cannot be matched: {cause}; {remedy}.");
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
        self.caveat = Some(MAYBE_HIDDEN);
        self.unmatched.push(Unmatched { file: path.to_owned(), reason: cause.to_owned() });
    }
}

/// The one student that a fit comes to, or why it comes to none.
fn owner(fit: &Candidates, directory: &Directory) -> Result<usize, String> {
    let who = || {
        let place = |student: &Student| format!("{} (roster {})", student.label(), student.place);
        some_of(&fit.students.iter().map(|&student| place(directory.student(student))).collect::<Vec<_>>(), "; ")
    };
    match (fit.students.first(), fit.stranger) {
        (None, None) => Err("it fits no student on the roster".to_owned()),
        (None, Some(id)) => Err(format!("{id} is not on the roster")),
        _ if fit.students.len() > 1 => Err(format!("it fits more than one student: {}", who())),
        _ if fit.conflict => Err(format!("it fits {}, but so do the files of another account", who())),
        (Some(&student), Some(id)) if directory.student(student).id.is_ok() => {
            Err(format!("it fits {}, but {id} is not on the roster", who()))
        }
        (Some(&student), _) => Ok(student),
    }
}

/// How many folders stand around all the files, without being one student's.
fn wrapper(entries: &[Entry], directory: &Directory) -> usize {
    let Some((folders, _)) = entries.first().and_then(|entry| entry.path.rsplit_once('/')) else { return 0 };
    let wraps = |&(depth, folder): &(usize, &str)| {
        entries.iter().all(|entry| entry.path.split('/').nth(depth) == Some(folder))
            && !directory.is_named_after_one(folder)
    };
    folders.split('/').enumerate().take_while(wraps).count()
}

/// Reads a path that people made inwards, until the owner is certain.
fn by_path<'a>(parts: impl Iterator<Item = &'a str>, directory: &Directory) -> Candidates {
    parts.fold(Candidates::default(), |fit, part| match fit.certain() {
        None if fit.stranger.is_none() => fit.and(directory.fit(part)),
        _ => fit,
    })
}

fn accounts(uploads: Vec<Upload>, system: Option<System>, directory: &Directory) -> Vec<Account> {
    let mut grouped: BTreeMap<String, Vec<Upload>> = BTreeMap::new();
    uploads.into_iter().for_each(|upload| grouped.entry(upload.account.clone()).or_default().push(upload));
    let account = |uploads: Vec<Upload>| Account { fit: account_fit(&uploads, system, directory), uploads };
    let mut accounts: Vec<Account> = grouped.into_values().map(account).collect();
    dispute_namesakes(&mut accounts, directory);
    accounts
}

/// Where the account's name leaves it open, the names that the uploader gave the files may settle it.
fn account_fit(uploads: &[Upload], system: Option<System>, directory: &Directory) -> Candidates {
    let mut fit = match &uploads[0].uploader {
        Uploader::Hidden(_) => return Candidates::default(),
        Uploader::Known(_) => return uploads.iter().map(known_fit).fold(Candidates::default(), Candidates::and),
        Uploader::Named(fit) => fit.clone(),
    };
    if fit.certain().is_none() {
        let originals = uploads.iter().map(|upload| by_path(upload.original.split('/'), directory));
        let named = originals.filter(|fit| fit.doubt.is_none()).fold(Candidates::default(), Candidates::and);
        fit = fit.and(Candidates { doubt: Some("the name that the uploader gave it"), ..named });
    }
    // A Canvas number is for life, so a student who has another is only a namesake.
    if system == Some(System::Canvas) {
        fit.students.retain(|&student| directory.student(student).account_in(System::Canvas).is_none());
    }
    fit
}

fn known_fit(upload: &Upload) -> Candidates {
    if let Uploader::Known(fit) = &upload.uploader { fit.clone() } else { Candidates::default() }
}

/// A student has one account. One that fits only by name is not believed if another fits as well or better.
fn dispute_namesakes(accounts: &mut [Account], directory: &Directory) {
    let is_known = |account: &Account| matches!(account.uploads[0].uploader, Uploader::Known(_));
    let standing = |account: &Account| (is_known(account), account.fit.doubt.is_none());
    let mut suitors: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (at, account) in accounts.iter().enumerate() {
        if let Ok(student) = owner(&account.fit, directory) {
            suitors.entry(student).or_default().push(at);
        }
    }
    for suitors in suitors.values() {
        for &at in suitors {
            let is_rival = |&other: &usize| other != at && standing(&accounts[other]) >= standing(&accounts[at]);
            accounts[at].fit.conflict = !is_known(&accounts[at]) && suitors.iter().any(is_rival);
        }
    }
}
