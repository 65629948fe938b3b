//! A row of a roster.

use std::collections::BTreeMap;

use crate::text::{printable, without_marks};

/// A row that is not empty. Only its filled cells are held, as one may be thousands of columns off.
#[derive(Clone, Debug)]
pub struct SheetRow {
    /// As an editor or a spreadsheet counts.
    pub number: usize,
    /// Trimmed and printable, by column from 0.
    cells: BTreeMap<usize, String>,
    /// Those of them that were otherwise in the file.
    untidy: BTreeMap<usize, String>,
}

impl SheetRow {
    /// A row of cells from the first column on.
    pub fn new(number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        Self::sparse(number, cells.into_iter().enumerate())
    }

    /// A row of cells, each with its column.
    pub fn sparse(number: usize, cells: impl IntoIterator<Item = (usize, impl AsRef<str>)>) -> Option<Self> {
        let tidy = |cell: &str| printable(&without_marks(cell).split_whitespace().collect::<Vec<_>>().join(" "));
        let mut line = Self { number, cells: BTreeMap::new(), untidy: BTreeMap::new() };
        for (column, saved) in cells {
            let (cell, saved) = (tidy(saved.as_ref()), saved.as_ref());
            if !cell.is_empty() {
                line.untidy.extend((cell != saved).then(|| (column, saved.to_owned())));
                line.cells.insert(column, cell);
            }
        }
        (!line.cells.is_empty()).then_some(line)
    }

    /// The cell in a column, which may be empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
    }

    /// The same as the file has it, to give back to the system that wrote it.
    pub fn as_saved(&self, column: usize) -> &str {
        self.untidy.get(&column).map_or_else(|| self.cell(column), String::as_str)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.values().map(String::as_str)
    }

    /// Their columns.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.cells.keys().copied()
    }

    /// How many columns there are up to the last filled one.
    pub fn width(&self) -> usize {
        self.cells.last_key_value().map_or(0, |(column, _)| column + 1)
    }

    /// Makes one cell of this one and the next, and moves the rest to the left.
    pub fn rejoin(&mut self, column: usize) {
        let joined = format!("{}, {}", self.cell(column), self.cell(column + 1));
        let rest = self.cells.split_off(&(column + 1));
        self.cells.extend(rest.into_iter().map(|(at, cell)| (at - 1, cell)));
        self.cells.insert(column, joined);
        self.untidy.clear();
    }

    /// The start of the row, to quote in a message.
    pub fn excerpt(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ").chars().take(60).collect()
    }
}
