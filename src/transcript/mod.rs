//! A student's output as data, whatever its layout.

mod cells;
mod cut;
mod foreign;
mod grid;
mod labelled;
mod lines;
mod locale;
mod markup;
mod pattern;
mod phrase;
mod runs;
mod scan;
mod split;
mod squares;
mod table;
#[cfg(test)]
mod tests;
mod token;
mod vector;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The sizes that a board can have.
const SIZES: RangeInclusive<usize> = crate::plan::Plan::SIZES;

/// How many times the assignment solves each size.
const TRIALS: usize = 10;

/// The boards and statistics found in one program's output.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Transcript {
    /// What the most complete run in the file shows, by board size.
    pub(crate) sizes: BTreeMap<usize, Shown>,
    /// How many runs the file holds.
    pub(crate) runs: usize,
    /// The line where the run in `sizes` starts. Lines count from 1.
    pub(crate) first_line: usize,
    /// What looked like data within that run and could not be read.
    pub(crate) unread: Vec<Unread>,
}

/// Everything shown for one size, each list in the file's order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shown {
    pub grids: Vec<Grid>,
    pub vectors: Vec<Vector>,
    /// Usually one; more where a program repeats its statistics in a summary.
    pub rows: Vec<Row>,
}

/// A drawn board, which need not be legal.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub line: usize,
    /// The row and column of each queen as drawn, from the top left and from 0.
    pub queens: Vec<(usize, usize)>,
}

/// A board as a list of columns, exactly as printed: perhaps from 1, perhaps no permutation.
#[derive(Clone, Debug)]
pub(crate) struct Vector {
    pub line: usize,
    pub columns: Vec<i32>,
}

/// The statistics of one size.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// The ways to read it, likeliest first: one, unless columns ran together or have no titles.
    pub splits: Vec<Cells>,
}

/// One way to read a row. A value that the program did not print is `None`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cells {
    pub min: Option<Number>,
    pub max: Option<Number>,
    pub mean: Option<Number>,
    pub power: Option<Number>,
    pub factorial: Option<Number>,
}

/// A printed number.
#[derive(Clone, Debug)]
pub(crate) struct Number {
    pub line: usize,
    /// As printed.
    pub text: String,
    /// May be negative, infinite or NaN, as overflowed C values are.
    pub value: f64,
    /// What the last digit is worth: 1 for `12`, 0.1 for `12.5`, 100 for `1.4e+03`.
    pub unit: f64,
}

/// Something that looked like a board or statistics and could not be read.
#[derive(Clone, Debug)]
pub(crate) struct Unread {
    pub line: usize,
    /// The size that it seems to belong to.
    pub size: Option<usize>,
    /// A short excerpt, free of control characters.
    pub text: String,
}

/// Why a file holds no output, and what to hand in instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
#[non_exhaustive]
pub struct Unreadable(pub(crate) String);

impl Unreadable {
    /// "C source" or "an executable", if the file is a program rather than its output.
    pub fn program_kind(&self) -> Option<&'static str> {
        ["C source", "an executable"].into_iter().find(|kind| self.0.starts_with(&format!("The file is {kind}")))
    }
}

impl Transcript {
    /// The most bytes that [`Transcript::parse`] takes.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Finds the boards and statistics in a file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        if bytes.len() > Self::MAX_BYTES {
            let limit = Self::MAX_BYTES >> 20;
            return Err(foreign::refuse(&format!("The file is over {limit} MiB, far more than one run prints")));
        }
        foreign::check_signature(bytes)?;
        let plain = markup::strip(bytes);
        let text = crate::text::decode(&plain);
        let (transcript, has_source) = cut::scan(&text);
        match transcript.unread.first() {
            _ if !transcript.sizes.is_empty() => Ok(transcript),
            Some(Unread { line, text, .. }) if !has_source => Err(foreign::refuse(&format!(
                "No whole board or statistics could be read, from line {line} on: `{text}`"
            ))),
            _ => Err(foreign::explain(&text, has_source)),
        }
    }

    /// How many sizes have a board, plus how many have statistics: 34 for the whole assignment.
    pub fn completeness(&self) -> usize {
        let parts = |shown: &Shown| usize::from(shown.has_board()) + usize::from(shown.has_rows());
        self.sizes.values().map(parts).sum()
    }
}
