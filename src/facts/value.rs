//! One board or statistic of an output, beside what it should be.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::named::named_enum;
use crate::transcript::Number;

named_enum! {
    /// A value that comes from the random stream.
    Field {
        /// The solution shown.
        Board = "board",
        /// The fewest boards that a trial took.
        Min = "min",
        /// The most boards that a trial took.
        Max = "max",
        /// The mean number of boards.
        Mean = "mean",
    }
}

impl Field {
    pub(crate) const STATISTICS: [Self; 3] = [Self::Min, Self::Max, Self::Mean];
}

/// Some of an output's values, each by its size and field.
pub type Places = BTreeSet<(usize, Field)>;

pub fn places<'a>(values: impl IntoIterator<Item = &'a Compared>) -> Places {
    values.into_iter().map(Compared::place).collect()
}

/// Stands for a row that has no queen, or several.
pub const NO_COLUMN: i32 = i32::MIN;

/// A column from 0, as an output that calls the first `base` writes it.
pub fn column_name(column: i32, base: i32) -> String {
    if column == NO_COLUMN { "?".to_owned() } else { column.saturating_add(base).to_string() }
}

/// A value as a program prints it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Printed {
    /// The columns count from 0, and `base` is what the output calls the first.
    Board {
        columns: Vec<i32>,
        base: i32,
    },
    Number {
        text: Box<str>,
        value: f64,
    },
}

impl Printed {
    pub fn number(number: &Number) -> Self {
        Self::Number { text: number.text.clone(), value: number.value }
    }

    /// A board as a running program held it. The run-time library sends `i8::MAX` for a cell that is no column.
    pub fn held(board: &Board, size: usize) -> Self {
        let column = |&cell: &u8| if cell.cast_signed() == i8::MAX { NO_COLUMN } else { cell.cast_signed().into() };
        Self::Board { columns: board[..size].iter().map(column).collect(), base: 0 }
    }
}

/// A board is written `[ 2 0 3 1 ]`.
impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { text, .. } => f.write_str(text),
            Self::Board { columns, base } => {
                f.write_str("[ ")?;
                for &column in columns {
                    write!(f, "{} ", column_name(column, *base))?;
                }
                f.write_str("]")
            }
        }
    }
}

/// What a value should be.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Expected {
    /// This, in the output's own notation.
    Exactly(Printed),
    /// No solution is known to compare with, but the board that is shown is illegal.
    AnySolution,
    /// There is none, as the search of this size never ends.
    NeverFinishes(usize),
    /// A trial takes more boards than this, which is far more than the output's max.
    LongerTrial(u64),
}

/// A value of an output. If it is shown several times, this is the worst of them.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Compared {
    pub size: usize,
    pub field: Field,
    /// Where it is in the output, from 1.
    pub line: usize,
    pub found: Printed,
    /// `None` if it could not be compared.
    pub expected: Option<Expected>,
    pub agrees: bool,
}

impl Compared {
    pub fn place(&self) -> (usize, Field) {
        (self.size, self.field)
    }

    pub fn was_compared(&self) -> bool {
        self.expected.is_some()
    }

    pub fn differs(&self) -> bool {
        self.was_compared() && !self.agrees
    }

    pub fn is_board(&self) -> bool {
        self.field == Field::Board
    }

    /// The same value with nothing to compare it with.
    pub fn uncompared(self) -> Self {
        Self { expected: None, agrees: false, ..self }
    }
}
