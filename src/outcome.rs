//! What a run gave, and the table that reports it. The table's bytes never change.

use std::io::{self, Write};

use prettytable::format::Alignment;
use prettytable::format::consts::FORMAT_NO_LINESEP_WITH_TITLE;
use prettytable::{Cell, Row, Table};

use crate::board;

/// The results of a finished run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// One entry for each size, smallest first.
    pub sizes: Vec<SizeOutcome>,
}

/// The results for one board size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SizeOutcome {
    /// The number of rows, n.
    pub size: usize,
    /// The solution shown: the first, unless the reading makes an [`Extra`](crate::Extra) solve for it.
    pub board: Vec<i32>,
    /// The boards that each trial took, its solution included.
    pub counts: Vec<u64>,
}

impl SizeOutcome {
    /// The fewest boards that a trial took.
    pub fn min(&self) -> u64 {
        self.counts.iter().copied().min().unwrap_or(0)
    }

    /// The most boards that a trial took.
    pub fn max(&self) -> u64 {
        self.counts.iter().copied().max().unwrap_or(0)
    }

    /// The mean number of boards.
    pub fn mean(&self) -> f64 {
        self.counts.iter().sum::<u64>() as f64 / self.counts.len() as f64
    }

    /// n^n, the boards with one queen in each row.
    pub fn power(&self) -> f64 {
        board::power(self.size)
    }

    /// n!, the boards with one queen in each row and column.
    pub fn factorial(&self) -> f64 {
        board::factorial(self.size)
    }

    /// The size, min, max, mean, n^n and n!, as the table shows them.
    pub fn cells(&self) -> [String; 6] {
        let (size, min, max) = (self.size.to_string(), self.min().to_string(), self.max().to_string());
        [size, min, max, format!("{:.1}", self.mean()), exponential(self.power(), 6), exponential(self.factorial(), 6)]
    }
}

impl Outcome {
    /// The titles of the table's columns.
    pub const TITLES: [&'static str; 6] = ["size", "min", "max", "mean", "size**size", "size!"];

    /// Writes the table of statistics that follows the boards in the C program's output.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        fn row(cells: [impl AsRef<str>; 6]) -> Row {
            Row::new(cells.iter().map(|cell| Cell::new_align(cell.as_ref(), Alignment::RIGHT)).collect())
        }
        let mut table = Table::init(self.sizes.iter().map(|size| row(size.cells())).collect());
        table.set_format(*FORMAT_NO_LINESEP_WITH_TITLE);
        table.set_titles(row(Self::TITLES));
        // Not `printstd`, which drops write errors and adds escape codes on a terminal.
        table.print(out).map(drop)
    }
}

/// C's `%.*e`. Rust writes `2.56e2` for its `2.56e+02`.
pub(crate) fn exponential(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$e}");
    let parts = text.split_once('e').and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?)));
    parts.map_or_else(|| text.clone(), |(digits, exponent)| format!("{digits}e{exponent:+03}"))
}
