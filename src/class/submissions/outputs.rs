//! Which of a student's files hold the program's output.

use std::cmp::Reverse;
use std::collections::HashSet;

use nqueens::Transcript;

use super::Download;
use super::archive::{Refusal, Unpacker};

/// How many outputs of one student are kept, and how many reasons for passing a file over.
const KEPT: usize = 4;

/// A file of the download that belongs to a student.
#[derive(Clone, Debug, Default)]
pub struct Claim {
    /// Its index in the download.
    pub file: usize,
    /// Later attempts sort later.
    pub attempt: String,
    /// For a Canvas upload, its number and its name less any `-1`. It replaces earlier uploads of that name.
    pub upload: Option<(u64, String)>,
    /// The Canvas account that uploaded it.
    pub canvas_user: Option<u64>,
    /// Whether it is Blackboard's record of the attempt.
    pub is_receipt: bool,
    /// Why it may not be this student's after all.
    pub doubt: Option<String>,
}

/// A file that holds boards or statistics.
pub struct Output {
    pub path: String,
    pub bytes: Vec<u8>,
    pub completeness: usize,
    pub doubt: Option<String>,
}

/// What a look through one student's files found.
#[derive(Default)]
pub struct Search {
    /// The distinct outputs of the latest attempt that has any, likeliest first.
    pub outputs: Vec<Output>,
    /// Whether a later attempt than theirs has none.
    pub fell_back: bool,
    /// The earlier uploads of the same files, which were not read.
    pub replaced: Vec<String>,
    /// The files that hold none, likeliest first.
    pub rejects: Vec<Reject>,
}

/// A file in which no output was found.
pub struct Reject {
    pub path: String,
    pub reason: String,
    /// Whether it was never read, so that it may hold the output after all.
    pub unread: bool,
}

impl Search {
    /// Looks through the files, holding only a few of them at a time.
    pub fn new(download: &Download, claims: &[Claim]) -> Self {
        let mut claims: Vec<&Claim> = claims.iter().collect();
        claims.sort_by_key(|claim| Reverse((&claim.attempt, &claim.upload)));
        let (mut search, mut unpacker) = (Self::default(), Unpacker::default());
        for (later, attempt) in claims.chunk_by(|a, b| a.attempt == b.attempt).enumerate() {
            let mut replaced = HashSet::new();
            for claim in attempt.iter().filter(|claim| !claim.is_receipt) {
                let name = claim.upload.as_ref().map(|(_, name)| name);
                if name.is_some_and(|name| replaced.contains(&Some(name))) {
                    search.replaced.push(download.files[claim.file].name.clone());
                    continue;
                }
                let entry = &download.files[claim.file];
                unpacker.walk(&entry.name, || download.read(entry), &mut |path, file| {
                    if search.consider(path, file, claim) {
                        replaced.insert(name);
                    }
                });
            }
            if !search.outputs.is_empty() {
                search.fell_back = later > 0;
                break;
            }
        }
        search
    }

    /// Whether the file holds an output.
    fn consider(&mut self, path: &str, file: Result<Vec<u8>, Refusal>, claim: &Claim) -> bool {
        let (reason, unread) = match file.map(|bytes| (Transcript::parse(&bytes).map(|it| it.completeness()), bytes)) {
            Ok((Ok(completeness), bytes)) => {
                self.keep(Output { path: path.to_owned(), bytes, completeness, doubt: claim.doubt.clone() });
                return true;
            }
            Ok((Err(unreadable), _)) => (unreadable.to_string(), false),
            Err(refusal) => (refusal.to_string(), true),
        };
        self.rejects.push(Reject { path: path.to_owned(), reason, unread });
        self.rejects.sort_by_key(|reject| (!reject.unread, is_source(&reject.path)));
        self.rejects.truncate(KEPT);
        false
    }

    fn keep(&mut self, output: Output) {
        if self.outputs.iter().all(|kept| kept.bytes != output.bytes) {
            self.outputs.push(output);
            self.outputs.sort_by_key(|it| (it.doubt.is_some(), Reverse(it.completeness), is_source(&it.path)));
            self.outputs.truncate(KEPT);
        }
    }
}

/// Only breaks ties: a student may well paste the output at the end of the program.
fn is_source(path: &str) -> bool {
    [".c", ".h", ".cpp", ".o", "makefile"].iter().any(|ending| path.to_ascii_lowercase().ends_with(ending))
}
