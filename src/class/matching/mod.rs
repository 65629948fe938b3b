//! Which file is whose.
//!
//! The account that uploaded a file, or the folder that it is in, outranks whatever the student called it: a file
//! named after a classmate is still the uploader's.

mod directory;
mod lms;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use self::directory::g_numbers;
use self::directory::{Directory, Fit, Key};
use self::lms::{Account, Upload};
use super::results::Unmatched;
use super::roster::Student;
use super::words::{some_of, words};

/// A file of the download that belongs to a student.
#[derive(Clone, Debug, Default)]
pub struct Claim {
    /// Its index in the download.
    pub file: usize,
    /// Later attempts sort later.
    pub attempt: String,
    /// For a Canvas upload, its number.
    pub upload: Option<u64>,
    /// The Canvas account that uploaded it.
    pub canvas_user: Option<u64>,
    /// Whether it is Blackboard's record of the attempt.
    pub is_receipt: bool,
    /// Why it may not be this student's after all.
    pub doubt: Option<String>,
}

/// Every file of a download, given to one student or to none.
pub struct Matching {
    /// For each student, the files that are theirs.
    pub claims: Vec<Vec<Claim>>,
    /// For each student, the unmatched files that might be.
    pub disputed: Vec<Vec<String>>,
    pub unmatched: Vec<Unmatched>,
}

impl Matching {
    /// Matches paths to students. `read` gives the text of a file by its index, and is asked only for receipts.
    pub fn new(students: &[Student], paths: &[&str], read: impl Fn(usize) -> Option<String>) -> Self {
        let matcher = Matcher { students, directory: Directory::new(students) };
        let wrapper = matcher.wrapper(paths);
        let mut owners: Vec<(Claim, Fit)> = Vec::new();
        let mut accounts: BTreeMap<Account, Vec<Upload>> = BTreeMap::new();
        for (file, path) in paths.iter().enumerate() {
            match path.split('/').find_map(|part| Upload::parse(part, &matcher.directory)) {
                Some(mut upload) => {
                    upload.claim.file = file;
                    accounts.entry(upload.account.clone()).or_default().push(upload);
                }
                None => owners.push((Claim { file, ..Claim::default() }, matcher.path(path.split('/').skip(wrapper)))),
            }
        }
        let mut fits: Vec<Fit> =
            accounts.iter().map(|(account, uploads)| matcher.account(account, uploads, &read)).collect();
        matcher.dispute_namesakes(&accounts.keys().collect::<Vec<_>>(), &mut fits);
        for (uploads, fit) in accounts.into_values().zip(fits) {
            owners.extend(uploads.into_iter().map(|upload| (upload.claim, fit.clone())));
        }
        owners.sort_by_key(|(claim, _)| claim.file);

        let mut matching =
            Self { claims: vec![vec![]; students.len()], disputed: vec![vec![]; students.len()], unmatched: vec![] };
        for (claim, fit) in owners {
            let file = paths[claim.file].to_owned();
            match matcher.owner(&fit) {
                Ok(student) => {
                    let doubt = fit.doubt.map(|basis| format!("The file was matched only by {basis}."));
                    matching.claims[student].push(Claim { doubt, ..claim });
                }
                Err(reason) => {
                    fit.students.iter().for_each(|&student| matching.disputed[student].push(file.clone()));
                    matching.unmatched.push(Unmatched { file, reason });
                }
            }
        }
        matching
    }
}

struct Matcher<'a> {
    students: &'a [Student],
    directory: Directory,
}

impl Matcher<'_> {
    /// The one student that a fit comes to, or why it comes to none.
    fn owner(&self, fit: &Fit) -> Result<usize, String> {
        let who = || {
            let place = |student: &Student| format!("{} (roster {})", student.label(), student.place);
            some_of(&fit.students.iter().map(|&student| place(&self.students[student])).collect::<Vec<_>>(), "; ")
        };
        match (fit.students.first(), fit.stranger) {
            (None, None) => Err("it fits no student on the roster".to_owned()),
            (None, Some(id)) => Err(format!("{id} is not on the roster")),
            _ if fit.students.len() > 1 => Err(format!("it fits more than one student: {}", who())),
            _ if fit.conflict => Err(format!("it fits {}, but so do the files of another account", who())),
            (Some(&student), Some(id)) if self.students[student].id.is_ok() => {
                Err(format!("it fits {}, but {id} is not on the roster", who()))
            }
            (Some(&student), _) => Ok(student),
        }
    }

    /// How many folders stand around all the files, without being one student's.
    fn wrapper(&self, paths: &[&str]) -> usize {
        let Some((folders, _)) = paths.first().and_then(|path| path.rsplit_once('/')) else { return 0 };
        let wraps = |&(depth, folder): &(usize, &str)| {
            paths.iter().all(|path| path.split('/').nth(depth) == Some(folder))
                && self.directory.fit(folder).certain().is_none()
        };
        folders.split('/').enumerate().take_while(wraps).count()
    }

    /// Reads inwards until the owner is certain.
    fn path<'p>(&self, parts: impl Iterator<Item = &'p str>) -> Fit {
        parts.fold(Fit::default(), |fit, part| match fit.certain() {
            None if fit.stranger.is_none() => fit.and(self.directory.fit(part)),
            _ => fit,
        })
    }

    fn account(&self, account: &Account, uploads: &[Upload], read: impl Fn(usize) -> Option<String>) -> Fit {
        let whole_name =
            |name: &str| Some(self.directory.fit(name)).filter(|fit| fit.doubt.is_none()).unwrap_or_default();
        let mut fit = match *account {
            Account::Canvas { name, user } => match self.directory.get(Key::CanvasUser(user)) {
                Some(students) if whole_name(name).students.is_disjoint(students) => {
                    return Fit::from(students).and(whole_name(name));
                }
                Some(students) => return students.into(),
                None => whole_name(name),
            },
            Account::Blackboard(label) => {
                let mut usernames = label.match_indices('_').map(|(at, _)| &label[at + 1..]);
                if let Some(students) = usernames.find_map(|username| self.username(username)) {
                    return students;
                }
                let receipt = uploads.iter().filter(|it| it.claim.is_receipt).find_map(|it| read(it.claim.file));
                receipt.as_deref().and_then(lms::name_in_receipt).map(whole_name).unwrap_or_default()
            }
        };
        if fit.certain().is_none() {
            let originals = uploads.iter().map(|upload| self.directory.fit(upload.original));
            let named = originals.filter(|fit| fit.doubt.is_none()).fold(Fit::default(), Fit::and);
            fit = fit.and(Fit { doubt: Some("the name that the uploader gave it"), ..named });
        }
        // A student whose Canvas number is known, and is another, is only a namesake.
        if matches!(account, Account::Canvas { .. }) {
            fit.students.retain(|&student| self.students[student].canvas_user.is_none());
        }
        fit
    }

    fn username(&self, username: &str) -> Option<Fit> {
        let id = || username.parse::<nqueens::StudentId>().ok().filter(|_| username.len() >= 7);
        let by_login = self.directory.get(Key::Login(words(username).join(" ")));
        by_login.or_else(|| self.directory.get(Key::Number(id()?.number()))).map(Fit::from)
    }

    /// A student has one account. Where two fit, neither is believed unless it fits better.
    fn dispute_namesakes(&self, accounts: &[&Account], fits: &mut [Fit]) {
        let mut suitors: BTreeMap<usize, Vec<(usize, bool)>> = BTreeMap::new();
        for (at, fit) in fits.iter().enumerate() {
            if let Ok(student) = self.owner(fit) {
                suitors.entry(student).or_default().push((at, fit.doubt.is_none()));
            }
        }
        for suitors in suitors.values() {
            for &(at, certain) in suitors {
                let is_rival = |&(other, other_certain): &(usize, bool)| match (accounts[at], accounts[other]) {
                    (Account::Canvas { user: a, .. }, Account::Canvas { user: b, .. }) => {
                        a != b && other_certain >= certain
                    }
                    _ => other != at && !certain,
                };
                fits[at].conflict = suitors.iter().any(is_rival);
            }
        }
    }
}
