//! What a line, or a few lines, of the file were found to hold.

use super::numbers::Figures;
use super::{Grid, Unread, Vector};

pub enum Item {
    Grid(usize, Grid),
    Vector(Vector),
    Figures(Figures),
    Unread(Unread),
    Prompt,
    /// C, or a compiler's message about it. `in_listing` if a whole file began since the last prompt.
    Source {
        in_listing: bool,
    },
}

impl Item {
    /// What it takes to keep, in numbers.
    pub fn weight(&self) -> usize {
        match self {
            Self::Grid(size, _) => *size,
            Self::Vector(vector) => vector.columns.len(),
            Self::Figures(figures) => 2 + figures.labels.len() * figures.row.cuts.len(),
            _ => 2,
        }
    }
}
