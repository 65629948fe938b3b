//! How the differences between a run and its seed are spread.

use super::fit::Fit;
use super::printed::agrees;
use crate::facts::{Compared, Field, Printed, Spread};
use crate::sorting::Sort;

/// With so many differences in one field, or so many that run to its last size, they are more than a few.
const MANY: usize = 5;
const LONG_TAIL: usize = 3;

/// `None` if nothing differs.
pub fn spread(fit: &Fit) -> Option<Spread> {
    let from = fit.differences().map(|value| value.size).min()?;
    if fit.refuted == Some(from) || stops_at(fit, from) {
        return Some(Spread::FromSize(from));
    }
    let slipped: Vec<Field> = Field::ALL.iter().copied().filter(|&field| has_slipped(fit, field)).collect();
    if slipped.iter().any(|&field| is_also_right(fit, field)) {
        return Some(Spread::TwoTables);
    }
    if !slipped.is_empty() {
        return Some(Spread::Fields(slipped));
    }
    // Uninitialised variables show at the first size, and overflow at the last.
    let sizes = || fit.values().map(|value| value.size);
    let is_at_an_end = |value: &Compared| [sizes().min(), sizes().max()].contains(&Some(value.size));
    let may_be_a_bug = fit.differences().any(|value| is_at_an_end(value) || is_another_count(fit, value));
    Some(Spread::Few { look_edited: !may_be_a_bug })
}

fn compared<'a>(fit: &'a Fit) -> impl Iterator<Item = &'a Compared> {
    fit.values().filter(|value| value.was_compared())
}

/// Whether two sizes agree first, and two thirds of the values from this size on differ.
fn stops_at(fit: &Fit, from: usize) -> bool {
    let has_begun_well = compared(fit).any(|value| value.size + 2 <= from);
    let tail = compared(fit).filter(|value| value.size >= from).count();
    has_begun_well && tail > 1 && 3 * fit.differences().count() >= 2 * tail
}

fn has_slipped(fit: &Fit, field: Field) -> bool {
    let mut values: Vec<&Compared> = compared(fit).filter(|value| value.field == field).collect();
    values.order_by_key(|value| value.size);
    let wrong: Vec<&&Compared> = values.iter().filter(|value| value.differs()).collect();
    let wrong_at_end = values.iter().rev().take_while(|value| value.differs()).count();
    let is_widespread = 2 * wrong.len() > values.len() || wrong.len() >= MANY || wrong_at_end >= LONG_TAIL;
    wrong.len() > 1 && (is_widespread || wrong.iter().all(|value| is_another_count(fit, value)))
}

/// Whether several sizes show both a wrong value for the field and the right one.
fn is_also_right(fit: &Fit, field: Field) -> bool {
    let right_beside_wrong = fit.numbers(field).filter(|(row, number)| {
        let is_right = fit.expected(field, row.size).is_some_and(|expected| agrees(number, expected, fit.ties));
        is_right && fit.differences().any(|value| value.place() == (row.size, field))
    });
    right_beside_wrong.count() > 1
}

/// Whether a wrong min or max is the count of another trial, which nobody who changes a file knows.
fn is_another_count(fit: &Fit, wrong: &Compared) -> bool {
    let (Field::Min | Field::Max, Printed::Number { value, .. }) = (wrong.field, &wrong.found) else { return false };
    fit.counts.get(&wrong.size).is_some_and(|counts| counts.iter().any(|&count| count as f64 == *value))
}
