//! Labelled statistics that come before whatever tells their size.

use super::Scanner;
use crate::transcript::cells::implied_size;
use crate::transcript::phrase::Key;
use crate::transcript::{Cells, Number};

#[derive(Default)]
pub(super) struct Held {
    /// At most one of each statistic.
    values: Vec<(Key, Number)>,
    /// Whether the first size came after its statistics, as all the others then do.
    size_follows: bool,
}

impl Held {
    /// Fewer labels than these before any size are settings.
    fn has_counts(&self) -> bool {
        self.values.iter().filter(|(key, _)| key.is_count()).count() == 3
    }
}

impl Scanner {
    /// Takes a value from a line that names no size.
    pub(super) fn add_unsized(&mut self, key: Key, number: Number) {
        let waits = self.held.size_follows && (key.is_count() || !self.held.values.is_empty());
        if let Some(size) = self.size.filter(|_| !waits) {
            self.add_row(size, vec![Cells::new(size, [(key, number)])]);
        } else if key.is_statistic() {
            if self.held.values.iter().any(|held| held.0 == key) {
                self.release(None);
            }
            self.held.values.push((key, number));
            if let Some(size) = implied_size(self.held.values.iter().map(|(_, number)| number)) {
                self.release(Some(size));
            }
        }
    }

    /// Gives what is held to a size, or reports it if none came.
    pub(super) fn release(&mut self, size: Option<usize>) {
        let is_data = self.held.size_follows || self.held.has_counts();
        let values = std::mem::take(&mut self.held.values);
        let Some((_, first)) = values.first().filter(|_| is_data) else { return };
        match size {
            Some(size) => {
                self.held.size_follows = true;
                self.add_row(size, vec![Cells::new(size, values)]);
            }
            None => self.unread(first.line, &format!("{}, of no known size", first.text), None),
        }
    }
}
