//! What was found out about one student's work, as plain data.
//!
//! `verify/` and `program/` fill these types in, and `assess/` decides what they come to. Nothing here is a verdict or
//! a sentence.

mod departure;
mod deviation;
mod faults;
mod inspection;
mod output;
mod program;
mod value;

pub use departure::*;
pub use deviation::*;
pub use faults::*;
pub use inspection::*;
pub use output::*;
pub use program::*;
pub use value::*;

use crate::settings::Owner;
use crate::transcript::Unreadable;

/// All that a verdict rests on.
#[derive(Clone, Debug)]
pub enum Facts {
    NothingHandedIn,
    /// The roster gives no ID to make a seed of. This is the roster's error.
    NoId(String),
    /// nqueens itself failed, with this error or by a panic.
    CheckFailed(Option<String>),
    Submission(Box<Submission>),
}

/// One student's output and source.
#[derive(Clone, Debug)]
pub struct Submission {
    pub owner: Owner,
    /// Whether the roster gives the same ID to another student, so that it may be wrong.
    pub is_id_shared: bool,
    /// Whether any file could not be opened, so that nothing is known of what it holds.
    pub has_unread_files: bool,
    /// Whether any of the source was handed in with another attempt than the output.
    pub has_split_attempts: bool,
    /// `None` unless the output is the text of a document.
    pub doubtful_lines: Option<Vec<DoubtfulLine>>,
    pub output: Result<OutputFacts, NoOutput>,
    /// `None` without `--build`.
    pub source: Option<SourceFacts>,
}

/// A line of a document's text that may not be as the program printed it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
pub struct DoubtfulLine {
    /// From 1.
    pub line: usize,
    pub cause: LayoutCause,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
pub enum LayoutCause {
    /// It is an item of a list, whose bullet may have taken the place of a square.
    Bullet,
    /// It stands apart at the top or the bottom of a page.
    PageEdge,
    /// It was taken to be broken at the margin.
    Rejoined,
    /// It looks like data, and could not be read.
    Garbled,
}

impl Submission {
    /// One output, with no source and nothing else to know.
    pub fn new(owner: Owner, output: Result<OutputFacts, NoOutput>) -> Self {
        let (is_id_shared, has_unread_files, has_split_attempts) = (false, false, false);
        Self { owner, is_id_shared, has_unread_files, has_split_attempts, doubtful_lines: None, output, source: None }
    }

    /// The file that may have been meant as the output, if no output could be read.
    pub fn possible_output(&self) -> Option<&Rejected> {
        match &self.output {
            Err(NoOutput::Rejected(file)) if file.likeness <= Likeness::Text => Some(file),
            _ => None,
        }
    }
}

/// Why there is no output to check.
#[derive(Clone, Debug, PartialEq)]
pub enum NoOutput {
    NoFiles,
    /// No file holds any. This one is the likeliest to have been meant as the output.
    Rejected(Rejected),
}

/// A file in which no output was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejected {
    pub path: String,
    pub cause: Rejection,
    pub likeness: Likeness,
}

/// What a file without output is, with the likeliest to have been meant as the output first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It may hold the output after all.
    NotRead,
    /// It may show the output.
    Picture,
    Text,
    Source,
    Binary,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    /// It was never read. This is the reader's error, such as "it is encrypted".
    NotRead(String),
    /// A document with pictures, which may show the output.
    Pictures {
        is_pdf: bool,
        has_text: bool,
    },
    /// A page that nqueens wrote.
    OurReport,
    Unreadable(Unreadable),
}

/// For a text that has no name.
impl From<Unreadable> for NoOutput {
    fn from(unreadable: Unreadable) -> Self {
        Self::Rejected(Rejected {
            path: String::new(),
            cause: Rejection::Unreadable(unreadable),
            likeness: Likeness::Text,
        })
    }
}
