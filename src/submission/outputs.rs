//! Which of a student's files hold boards or statistics.

use std::borrow::Cow;

use nqueens::Transcript;

use super::files::File;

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
    Other,
    Source,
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
    for file in files {
        match read(file) {
            Ok(output) => outputs.push(output),
            Err((kind, reason)) => rejects.push(Reject { path: file.path.clone(), reason, kind }),
        }
    }
    outputs.sort_by_key(|output| (output.file().doubt.is_some(), output.file().is_source()));
    let mut seen = std::collections::HashSet::new();
    outputs.retain(|output| seen.insert(super::fingerprint(&output.text)));
    (outputs, rejects)
}

fn read(file: &File) -> Result<Output<'_>, (RejectKind, String)> {
    let bytes = file.bytes.as_ref().map_err(|refusal| (RejectKind::Unread, refusal.to_string()))?;
    let kind = if file.is_source() { RejectKind::Source } else { RejectKind::Other };
    let transcript = Transcript::parse(bytes).map_err(|unreadable| (kind, unreadable.to_string()))?;
    Ok(Output { files: vec![file], text: bytes.into(), completeness: transcript.completeness() })
}
