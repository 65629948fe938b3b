//! The part of a transcript that a replay is compared with.

use std::collections::BTreeMap;

use super::report::Field;
use crate::transcript::{Cells, Grid, Number, Row, Transcript, Vector};

/// Stands for a row of a grid that has no queen, or several.
pub const NO_COLUMN: i32 = i32::MIN;

pub const STATISTICS: [Field; 3] = [Field::Min, Field::Max, Field::Mean];

#[derive(Clone, Debug)]
pub struct Observed<'a> {
    pub sizes: BTreeMap<usize, Values<'a>>,
    /// What the vectors call the first column: 0 or 1.
    pub base: i32,
}

/// What is shown for one size.
#[derive(Clone, Debug)]
pub struct Values<'a> {
    /// Each grid as the column of the queen in each row.
    pub grids: Vec<Vector>,
    pub vectors: Vec<&'a Vector>,
    pub rows: &'a [Row],
}

impl<'a> Observed<'a> {
    pub fn new(transcript: &'a Transcript) -> Self {
        let vectors = || transcript.sizes.values().flat_map(|shown| &shown.vectors);
        let starting_at = |base| vectors().filter(|vector| vector.columns.iter().min() == Some(&base)).count();
        let base = i32::from(starting_at(1) > starting_at(0));
        let sizes = transcript.sizes.iter().map(|(&size, shown)| {
            let mut values = Values {
                grids: shown.grids.iter().map(|grid| columns_of(grid, size)).collect(),
                vectors: shown.vectors.iter().collect(),
                rows: &shown.rows,
            };
            values.drop_starting_boards(base);
            (size, values)
        });
        Self { sizes: sizes.collect(), base }
    }

    /// The sizes up to `largest`, with no more than `most` boards and rows of each.
    pub fn excerpt(&self, largest: usize, most: usize) -> Self {
        let sizes = self.sizes.range(..=largest).map(|(&size, values)| {
            let grids = values.grids.iter().take(most).cloned().collect();
            let vectors = values.vectors.iter().take(most).copied().collect();
            (size, Values { grids, vectors, rows: &values.rows[..values.rows.len().min(most)] })
        });
        Self { sizes: sizes.collect(), base: self.base }
    }

    pub fn smallest(&self) -> usize {
        self.sizes.keys().next().copied().unwrap_or(0)
    }

    pub fn largest(&self) -> usize {
        self.sizes.keys().next_back().copied().unwrap_or(0)
    }

    /// The line on which the last board or row starts.
    pub fn last_line(&self) -> usize {
        let lines = self.sizes.values().flat_map(|values| {
            let numbers = STATISTICS.into_iter().flat_map(|field| values.numbers(field)).map(|number| number.line);
            values.grids.iter().chain(values.vectors.iter().copied()).map(|board| board.line).chain(numbers)
        });
        lines.max().unwrap_or(0)
    }

    /// The third size that has a board. It takes about three to rule a guess out.
    pub fn third_board(&self) -> Option<usize> {
        self.sizes.iter().filter_map(|(&size, values)| values.has_board().then_some(size)).nth(2)
    }
}

impl Values<'_> {
    pub fn has_board(&self) -> bool {
        !self.grids.is_empty() || !self.vectors.is_empty()
    }

    /// Every way to read every row's value for the field.
    pub fn numbers(&self, field: Field) -> impl Iterator<Item = &Number> {
        self.rows.iter().flat_map(|row| &row.splits).filter_map(move |cells| cell(cells, field))
    }

    /// The most boards that a trial can have taken, under any slip.
    pub fn ceiling(&self) -> Option<f64> {
        self.numbers(Field::Max).map(|max| max.value + max.unit + 1.0).reduce(f64::max)
    }

    /// The fewest boards that the first trial can have taken, under any slip.
    pub fn floor(&self) -> Option<f64> {
        self.numbers(Field::Min).map(|min| min.value - min.unit).reduce(f64::min)
    }

    /// Some programs show `0 1 2 3` before they shuffle it. With a board after it, it is not offered as a solution.
    fn drop_starting_boards(&mut self, base: i32) {
        let is_start =
            |vector: &Vector, base: i32| vector.columns.iter().zip(base..).all(|(&column, row)| column == row);
        if self.grids.len() > 1 && is_start(&self.grids[0], 0) {
            self.grids.remove(0);
        }
        if self.vectors.len() > 1 && is_start(self.vectors[0], base) {
            self.vectors.remove(0);
        }
    }
}

pub fn cell(cells: &Cells, field: Field) -> Option<&Number> {
    match field {
        Field::Board => None,
        Field::Min => cells.min.as_ref(),
        Field::Max => cells.max.as_ref(),
        Field::Mean => cells.mean.as_ref(),
    }
}

fn columns_of(grid: &Grid, size: usize) -> Vector {
    let column = |row: usize| {
        let mut queens = grid.queens.iter().filter(|queen| queen.0 == row);
        match (queens.next(), queens.next()) {
            (Some(&(_, column)), None) => column as i32,
            _ => NO_COLUMN,
        }
    };
    Vector { line: grid.line, columns: (0..size).map(column).collect() }
}
