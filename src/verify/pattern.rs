//! What the differences between a run and its seed look like. A slip in a program shows wherever the same code runs,
//! and a changed value only where it was changed.

use super::fit::Fit;
use super::printed::agrees;
use super::report::{Field, Value};
use crate::transcript::{Number, Row};

/// With so many differences in one field, or so many that run to its last size, they are more than a few.
const MANY: usize = 5;
const LONG_TAIL: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Everything agrees up to this size, and little does from there on.
    Stops(usize),
    /// These fields differ as they would under a slip.
    Slip(Vec<Field>),
    /// The seed's statistics are there, and so are others.
    TwoTables,
    /// A few values differ. `looks_edited` if no slip is a likely cause.
    Few { looks_edited: bool },
}

impl Pattern {
    /// `None` if nothing differs.
    pub fn of(fit: &Fit) -> Option<Self> {
        let from = fit.differences().map(|value| value.size).min()?;
        if fit.refuted == Some(from) || stops_at(fit, from) {
            return Some(Self::Stops(from));
        }
        let slipped: Vec<Field> = Field::ALL.iter().copied().filter(|&field| has_slipped(fit, field)).collect();
        if slipped.iter().any(|&field| is_also_right(fit, field)) {
            return Some(Self::TwoTables);
        } else if !slipped.is_empty() {
            return Some(Self::Slip(slipped));
        }
        // Uninitialised variables show at the first size, and overflow at the last.
        let sizes = || fit.values().map(|value| value.size);
        let is_inside = |value: &Value| Some(value.size) != sizes().min() && Some(value.size) != sizes().max();
        Some(Self::Few { looks_edited: fit.differences().all(|value| is_inside(value) && !is_some_count(fit, value)) })
    }
}

fn compared<'a>(fit: &'a Fit) -> impl Iterator<Item = &'a Value> + Clone {
    fit.values().filter(|value| value.expected.is_some())
}

fn stops_at(fit: &Fit, from: usize) -> bool {
    let tail = compared(fit).filter(|value| value.size >= from);
    let has_gone_on = compared(fit).any(|value| value.size + 2 <= from) && tail.clone().count() > 1;
    has_gone_on && 3 * fit.differences().count() >= 2 * tail.count()
}

fn has_slipped(fit: &Fit, field: Field) -> bool {
    let mut values: Vec<&Value> = compared(fit).filter(|value| value.field == field).collect();
    values.sort_by_key(|value| value.size);
    let wrong = || values.iter().filter(|value| value.differs());
    let (count, tail) = (wrong().count(), values.iter().rev().take_while(|value| value.differs()).count());
    count > 1
        && (2 * count > values.len() || count >= MANY || tail >= LONG_TAIL || wrong().all(|it| is_some_count(fit, it)))
}

/// Whether several sizes show both a wrong value for the field and the right one.
fn is_also_right(fit: &Fit, field: Field) -> bool {
    let is_right = |&(row, number): &(&Row, &Number)| {
        fit.alignment.series.get(&row.size).is_some_and(|figures| agrees(number, figures.of(field), fit.ties))
    };
    let also_wrong = |(row, _): &(&Row, _)| fit.differences().any(|it| (it.size, it.field) == (row.size, field));
    fit.numbers(field).filter(is_right).filter(also_wrong).count() > 1
}

/// Whether a wrong min or max is the count of another trial, which nobody who changes a file knows.
fn is_some_count(fit: &Fit, value: &Value) -> bool {
    let counts = fit.counts.get(&value.size).map_or(&[][..], Vec::as_slice);
    let numbers = fit.numbers(value.field).filter(|(row, _)| row.line == value.line && row.size == value.size);
    matches!(value.field, Field::Min | Field::Max)
        && numbers.into_iter().any(|(_, it)| counts.iter().any(|&count| count as f64 == it.value))
}
