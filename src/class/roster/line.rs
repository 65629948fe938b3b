//! A row of a roster.

use std::collections::BTreeMap;

use nqueens::internal::text::{printable, without_marks};

/// A row that is not empty. Only its filled cells are held, as one may be thousands of columns off.
#[derive(Clone, Debug)]
pub struct Line {
    /// As an editor or a spreadsheet counts.
    pub number: usize,
    /// Trimmed and printable, by column from 0.
    cells: BTreeMap<usize, String>,
}

impl Line {
    /// A row of cells from the first column on.
    pub fn new(number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        Self::sparse(number, cells.into_iter().enumerate())
    }

    /// A row of cells, each with its column.
    pub fn sparse(number: usize, cells: impl IntoIterator<Item = (usize, impl AsRef<str>)>) -> Option<Self> {
        let tidy = |cell: &str| printable(&without_marks(cell).split_whitespace().collect::<Vec<_>>().join(" "));
        let cells = cells.into_iter().map(|(column, cell)| (column, tidy(cell.as_ref())));
        let cells: BTreeMap<usize, String> = cells.filter(|(_, cell)| !cell.is_empty()).collect();
        (!cells.is_empty()).then_some(Self { number, cells })
    }

    /// The cell in a column, which may be empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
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
    }

    /// The start of the row, to quote in a message.
    pub fn excerpt(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ").chars().take(60).collect()
    }
}
