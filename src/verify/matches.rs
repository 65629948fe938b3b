//! How well a slot matches some values: those of a record, or those of another output.

use crate::transcript::{Number, Row, Slot};

#[derive(Clone, Copy, Debug, Default)]
pub struct Matches {
    pub right: usize,
    pub wrong: usize,
    /// How many were right before the first that was wrong.
    pub right_at_start: usize,
}

impl Matches {
    /// `is_right` gives `None` for a row that has nothing to be compared with.
    pub fn count<'a>(slot: Slot<'a>, is_right: impl Fn(&'a Row, &'a Number) -> Option<bool>) -> Self {
        let mut matches = Self::default();
        for (row, number) in slot.values() {
            match is_right(row, number) {
                Some(true) => {
                    matches.right += 1;
                    if matches.wrong == 0 {
                        matches.right_at_start += 1;
                    }
                }
                // A number that was cut off in the middle is not wrong.
                Some(false) if !row.breaks_off => matches.wrong += 1,
                _ => {}
            }
        }
        matches
    }
}
