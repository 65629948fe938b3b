//! Which of a student's files hold boards or statistics.

use std::borrow::Cow;
use std::collections::HashSet;

use super::files::File;
use super::pages::is_report_page;
use crate::document::{self, Document};
use crate::facts::{DoubtfulLine, Likeness, Rejected, Rejection};
use crate::signature::Signature;
use crate::sorting::Sort;
use crate::text::{decode, printable};
use crate::transcript::{FileKind, Transcript, Unreadable};

/// Each may take its reader's whole time limit.
pub const MAX_DOCUMENTS: usize = 20;

/// Boards or statistics, from one file or from several that continue one another.
#[derive(Clone)]
pub struct Output<'a> {
    /// In the order in which they are read.
    pub files: Vec<&'a File>,
    /// What is verified: a file's bytes, a document's text, or the parts joined.
    pub text: Cow<'a, [u8]>,
    pub completeness: usize,
    /// `None` unless some of it is the text of a document.
    pub doubtful_lines: Option<Vec<DoubtfulLine>>,
}

impl<'a> Output<'a> {
    /// The file that stands for the output in a report.
    pub fn file(&self) -> &'a File {
        self.files[0]
    }

    fn parse(file: &'a File, text: Cow<'a, [u8]>) -> Result<Self, Unreadable> {
        let completeness = Transcript::parse(&text)?.completeness();
        Ok(Self { files: vec![file], text, completeness, doubtful_lines: None })
    }
}

/// Sorts the files into distinct outputs and the rest.
pub fn find_outputs(files: &[File]) -> (Vec<Output<'_>>, Vec<Rejected>) {
    let (mut outputs, mut rejected) = (Vec::<Output>::new(), Vec::new());
    let mut documents = 0;
    for file in files {
        match read(file, &mut documents) {
            Ok(output) => outputs.push(output),
            Err(cause) => rejected.push(Rejected { path: file.path.clone(), likeness: likeness(file, &cause), cause }),
        }
    }
    // A core dump or a cache may have a run's text in it, but is not what the student handed in as the output.
    if !outputs.iter().all(|output| starts_as_binary(&output.text)) {
        outputs.retain(|output| !starts_as_binary(&output.text));
    }
    outputs.order_by_key(|output| (output.file().doubt.is_some(), output.file().is_source()));
    (without_copies(outputs), rejected)
}

fn without_copies(outputs: Vec<Output<'_>>) -> Vec<Output<'_>> {
    let (mut distinct, mut seen) = (Vec::new(), HashSet::new());
    for output in outputs {
        if seen.insert(super::fingerprint(&output.text)) {
            distinct.push(output);
        }
    }
    distinct
}

/// `documents` counts those that have been read.
fn read<'a>(file: &'a File, documents: &mut usize) -> Result<Output<'a>, Rejection> {
    let bytes = file.bytes.as_ref().map_err(|refusal| Rejection::NotRead(refusal.to_string()))?;
    if is_report_page(bytes) {
        return Err(Rejection::OurReport);
    }
    if !document::is_document(bytes) {
        return Output::parse(file, bytes.into()).map_err(Rejection::Unreadable);
    }
    *documents += 1;
    if *documents > MAX_DOCUMENTS {
        return Err(Rejection::NotRead(format!("the submission is over the limit of {MAX_DOCUMENTS} documents")));
    }
    let Document { text, has_pictures, doubtful_lines } =
        document::read(bytes).map_err(|why| Rejection::NotRead(printable(&why)))?;
    let (is_pdf, has_text) = (Signature::of(bytes) == Some(Signature::Pdf), text.contains(char::is_alphanumeric));
    match Output::parse(file, text.into_bytes().into()) {
        Ok(output) => Ok(Output { doubtful_lines: Some(doubtful_lines), ..output }),
        Err(_) if has_pictures => Err(Rejection::Pictures { is_pdf, has_text }),
        Err(unreadable) => Err(Rejection::Unreadable(unreadable)),
    }
}

fn likeness(file: &File, cause: &Rejection) -> Likeness {
    let bytes = file.bytes.as_deref().unwrap_or_default();
    match cause {
        Rejection::NotRead(_) => Likeness::NotRead,
        Rejection::OurReport => Likeness::Binary,
        Rejection::Pictures { .. }
        | Rejection::Unreadable(Unreadable(FileKind::Signed(Signature::Picture(_) | Signature::PictureOrVideo))) => {
            Likeness::Picture
        }
        Rejection::Unreadable(_) if document::is_document(bytes) => Likeness::Text,
        Rejection::Unreadable(_) if starts_as_binary(bytes) => Likeness::Binary,
        Rejection::Unreadable(_) if file.is_source() => Likeness::Source,
        Rejection::Unreadable(_) => Likeness::Text,
    }
}

/// A terminal session may have a stray zero or two. A binary header has many, among its other bytes.
fn starts_as_binary(bytes: &[u8]) -> bool {
    decode(&bytes[..bytes.len().min(512)]).trim_matches('\0').matches('\0').count() > 8
}
