//! Which of a student's files hold boards or statistics.

use std::borrow::Cow;

use nqueens::Transcript;
use nqueens::internal::text::{decode, printable};

use super::files::File;
use crate::document::{self, Document, Kind};

/// Each may take its reader's whole time limit.
const MAX_DOCUMENTS: usize = 20;

const NO_PICTURES: &str = "Pictures are not read: hand in what the program prints, as text: ./a.out > output.txt";

/// Boards or statistics, from one file or from several that continue one another.
#[derive(Clone)]
pub struct Output<'a> {
    /// In the order in which they are read.
    pub files: Vec<&'a File>,
    /// What is verified: a file's bytes, a document's text, or the parts joined.
    pub text: Cow<'a, [u8]>,
    pub completeness: usize,
}

/// A file in which no output was found.
pub struct Reject {
    pub path: String,
    /// In whole sentences.
    pub reason: String,
    pub kind: RejectKind,
}

/// What a file without output is, with the likeliest to have been meant as the output first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RejectKind {
    /// It was never read, so it may hold the output after all.
    Unread,
    /// It may show the output as a picture.
    Picture,
    Other,
    Source,
    Binary,
}

impl<'a> Output<'a> {
    /// The file that stands for the output in a report.
    pub fn file(&self) -> &'a File {
        self.files[0]
    }
}

/// Sorts the files into distinct outputs and the rest.
pub fn sort(files: &[File]) -> (Vec<Output<'_>>, Vec<Reject>) {
    let (mut outputs, mut rejects) = (Vec::<Output>::new(), Vec::new());
    let mut documents = 0;
    for file in files {
        match read(file, &mut documents) {
            Ok(output) => outputs.push(output),
            Err((kind, reason)) => rejects.push(Reject { path: file.path.clone(), reason, kind }),
        }
    }
    // A core dump or a cache may have a run's text in it, but is not what the student handed in as the output.
    if !outputs.iter().all(|output| starts_as_binary(&output.text)) {
        outputs.retain(|output| !starts_as_binary(&output.text));
    }
    outputs.sort_by_key(|output| (output.file().doubt.is_some(), output.file().is_source()));
    let mut seen = std::collections::HashSet::new();
    outputs.retain(|output| seen.insert(super::fingerprint(&output.text)));
    (outputs, rejects)
}

/// `documents` counts those that have been read.
fn read<'a>(file: &'a File, documents: &mut usize) -> Result<Output<'a>, (RejectKind, String)> {
    let bytes = file.bytes.as_ref().map_err(|refusal| (RejectKind::Unread, refusal.to_string()))?;
    if super::is_report_page(bytes) {
        return Err((RejectKind::Binary, "The file is a report by nqueens, not a program's output.".to_owned()));
    }
    let Some(kind) = Kind::of(bytes) else {
        return parse(file, bytes.into()).map_err(|reason| (reject_kind(file, bytes, &reason), reason));
    };
    *documents += 1;
    if *documents > MAX_DOCUMENTS {
        return Err((RejectKind::Unread, format!("the submission is over the limit of {MAX_DOCUMENTS} documents")));
    }
    let Document { text, has_pictures } = document::read(bytes).map_err(|why| (RejectKind::Unread, printable(&why)))?;
    let (name, has_text) = (kind.name(), text.contains(char::is_alphanumeric));
    parse(file, text.into_bytes().into()).map_err(|reason| match (has_pictures, has_text) {
        (true, false) => (RejectKind::Picture, format!("The {name} is only a scan or a screenshot. {NO_PICTURES}")),
        (true, true) => {
            let what = format!("The {name} has no output in its text, and its pictures may be screenshots or scans.");
            (RejectKind::Picture, format!("{what} {NO_PICTURES}"))
        }
        (false, _) => (RejectKind::Other, reason),
    })
}

fn reject_kind(file: &File, bytes: &[u8], reason: &str) -> RejectKind {
    if reason.contains("screenshot") {
        RejectKind::Picture
    } else if starts_as_binary(bytes) {
        RejectKind::Binary
    } else if file.is_source() {
        RejectKind::Source
    } else {
        RejectKind::Other
    }
}

/// A terminal session may have a stray zero or two. A binary header has many, among its other bytes.
fn starts_as_binary(bytes: &[u8]) -> bool {
    decode(&bytes[..bytes.len().min(512)]).trim_matches('\0').matches('\0').count() > 8
}

fn parse<'a>(file: &'a File, text: Cow<'a, [u8]>) -> Result<Output<'a>, String> {
    let completeness = Transcript::parse(&text).map_err(|unreadable| unreadable.to_string())?.completeness();
    Ok(Output { files: vec![file], text, completeness })
}
