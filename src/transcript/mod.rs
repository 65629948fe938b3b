//! A student's output as data, whatever its layout: its boards, and its numbers in slots. What a number means is left
//! to the verifier, which knows what it should be.

mod boards;
mod foreign;
mod item;
mod labels;
mod lines;
mod locale;
mod markup;
mod numbers;
mod runs;
mod scan;
mod sizes;
mod slots;
mod split;
#[cfg(test)]
mod tests;
mod token;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

pub(crate) use foreign::FileKind;
pub use foreign::Unreadable;
pub(crate) use labels::Label;
pub(crate) use markup::without_markup;
pub(crate) use slots::{LabelTrust, Row, Slot, Table};

/// The sizes that a board can have.
const SIZES: RangeInclusive<usize> = crate::plan::Plan::SIZES;

/// The boards and statistics found in one program's output.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Transcript {
    /// The most complete runs in the file, and the last of equals, first.
    pub(crate) runs: Vec<Printout>,
    /// How many runs the file holds in all.
    pub(crate) run_count: usize,
}

/// What one run printed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Printout {
    /// Lines count from 1.
    pub first_line: usize,
    pub boards: BTreeMap<usize, Boards>,
    pub tables: Vec<Table>,
    /// What looked like data and could not be read.
    pub unread: Vec<Unread>,
}

/// The boards of one size, each list in the file's order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Boards {
    pub grids: Vec<Grid>,
    pub vectors: Vec<Vector>,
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

/// A printed number.
#[derive(Clone, Debug)]
pub(crate) struct Number {
    /// As printed.
    pub text: Box<str>,
    /// May be negative, infinite or NaN, as overflowed C values are.
    pub value: f64,
    /// What the last digit is worth: 1 for `12`, 0.1 for `12.5`, 100 for `1.4e+03`. NaN for what is no number.
    pub unit: f64,
}

/// Something that looked like a board or statistics and could not be read.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub(crate) struct Unread {
    pub line: usize,
    /// The size that it seems to belong to.
    pub size: Option<usize>,
    pub kind: UnreadKind,
}

/// Each text is a short excerpt, free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub(crate) enum UnreadKind {
    Line(String),
    /// The first line of what may be a board, in a form that is not known.
    Block(String),
    /// The board of this size should follow the one on the line, and does not.
    LostBoard(usize),
    /// From here on there is more than any run prints.
    TooMuch,
}

impl Unread {
    fn line(line: usize, text: &str, size: Option<usize>) -> Self {
        Self { line, size, kind: UnreadKind::Line(lines::excerpt(text)) }
    }

    fn block(line: usize, text: &str, size: usize) -> Self {
        Self { line, size: Some(size), kind: UnreadKind::Block(lines::excerpt(text)) }
    }
}

/// How much of the sizes up to one of them a program has printed so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Completion {
    /// Not enough.
    Short,
    /// The boards or the statistics. The others may be still to come.
    Part,
    /// All that it will print of them.
    All,
}

impl Transcript {
    /// The most bytes that [`Transcript::parse`] takes.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Finds the boards and statistics in a file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Unreadable(FileKind::TooLarge));
        }
        foreign::check_signature(bytes)?;
        let plain = without_markup(bytes);
        let text = crate::text::decode(&plain);
        foreign::check_text(&text)?;
        let (mut items, blocks) = scan::scan(&text);
        let has_source = items.iter().any(|item| matches!(item, item::Item::Source { .. }));
        let shapes = sizes::assign(&mut items);
        let transcript = runs::split(items, &shapes, &blocks);
        if transcript.completeness() > 0 {
            return Ok(transcript);
        }
        match transcript.runs.first().and_then(|run| run.unread.first()) {
            Some(unread) if !has_source => Err(Unreadable(FileKind::Damaged(unread.clone()))),
            _ => Err(foreign::classify(&text, has_source)),
        }
    }

    /// How many sizes have a board, plus how many have statistics: 34 for the whole assignment.
    pub fn completeness(&self) -> usize {
        self.runs.first().map_or(0, Printout::completeness)
    }

    /// How much of the sizes up to this one it has.
    pub(crate) fn completion(&self, size: usize) -> Completion {
        let Some(run) = self.runs.first() else { return Completion::Short };
        let slots = run.slots().filter(|slot| slot.label().is_count() || slot.is_open());
        let statistics = slots.filter(|slot| slot.values().any(|(row, _)| row.size == size)).count();
        let is_past = run.boards.range(size + 1..).next().is_some();
        match (statistics >= 3, is_past || run.boards.is_empty() || run.boards.contains_key(&size)) {
            (true, true) => Completion::All,
            (true, false) => Completion::Part,
            (false, _) if is_past => Completion::Part,
            (false, _) => Completion::Short,
        }
    }
}

impl Printout {
    pub fn completeness(&self) -> usize {
        self.boards.len() + self.counted_sizes().len()
    }

    /// Every size with a board or statistics.
    pub fn sizes(&self) -> BTreeSet<usize> {
        self.boards.keys().copied().chain(self.counted_sizes()).collect()
    }

    /// The sizes that seem to have statistics: one with a label, or three numbers without that recur at three sizes.
    pub fn counted_sizes(&self) -> BTreeSet<usize> {
        let mut weights = BTreeMap::new();
        for slot in self.slots() {
            let weight =
                if slot.label().is_count() { 3 } else { usize::from(slot.is_open() && slot.table.rows.len() > 2) };
            slot.values().for_each(|(row, _)| *weights.entry(row.size).or_insert(0) += weight);
        }
        weights.into_iter().filter_map(|(size, weight)| (weight >= 3).then_some(size)).collect()
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot<'_>> {
        self.tables.iter().flat_map(Table::slots)
    }
}
