//! Two outputs against each other, with no seed: their boards and statistics, whatever their wording and timings.

use std::collections::BTreeMap;

use super::align::is_running;
use super::boards::BoardPair;
use super::matches::Matches;
use super::shown::{Shown, named_field};
use crate::board::MAX_SIZE;
use crate::facts::{Compared, Expected, Field, Printed};
use crate::sorting::Sort;
use crate::transcript::{Number, Slot, Transcript, Vector};

/// The boards of each size in the most complete run, as columns from 0: its vectors, or else its grids.
pub fn boards_of(transcript: &Transcript) -> BTreeMap<usize, Vec<Vec<i32>>> {
    let mut boards = BTreeMap::new();
    for (size, drawn) in transcript.runs.iter().take(1).flat_map(|run| Shown::new(run, MAX_SIZE).boards) {
        let shown = if drawn.vectors.is_empty() { drawn.grids } else { drawn.vectors };
        boards.insert(size, shown.into_iter().map(|board| board.columns).collect());
    }
    boards
}

/// The largest size that has a board.
pub fn size_shown(transcript: &Transcript) -> Option<usize> {
    boards_of(transcript).into_keys().next_back()
}

/// Each board and statistic of an output up to size `limit`, compared with nothing.
pub fn values_of(transcript: &Transcript, limit: usize) -> Vec<Compared> {
    compare(transcript, transcript, limit).into_iter().map(Compared::uncompared).collect()
}

/// Each board and statistic of `found` up to size `limit`, against that of `expected`, which may lack it. Of several runs
/// in `found`, the one that agrees best is taken.
pub fn compare(found: &Transcript, expected: &Transcript, limit: usize) -> Vec<Compared> {
    let Some(expected) = expected.runs.first().map(|run| Shown::new(run, limit)) else { return Vec::new() };
    let of_runs = found.runs.iter().map(|run| {
        let found = Shown::new(run, limit);
        worst_of_each([boards(&found, &expected), statistics(&found, &expected)].concat())
    });
    // Of equals, `max_by_key` takes the last.
    of_runs.rev().max_by_key(|values| values.iter().filter(|value| value.agrees).count()).unwrap_or_default()
}

/// Of several showings of one value, keeps one that differs, or else one that was not compared.
fn worst_of_each(mut values: Vec<Compared>) -> Vec<Compared> {
    values.order_by_key(|value| (value.place(), !value.differs(), value.agrees));
    values.dedup_by_key(|value| value.place());
    values
}

/// Vectors go against vectors and grids against grids, where the other output has that kind.
fn boards(found: &Shown, expected: &Shown) -> Vec<Compared> {
    let mut values = Vec::new();
    for (size, own) in &found.boards {
        let (vectors, grids): (&[Vector], &[Vector]) = match expected.boards.get(size) {
            Some(other) => (&other.vectors, &other.grids),
            None => (&[], &[]),
        };
        values.extend(in_order(&own.vectors, if vectors.is_empty() { grids } else { vectors }, found.base));
        values.extend(in_order(&own.grids, if grids.is_empty() { vectors } else { grids }, 0));
    }
    values
}

/// A board past the other output's last may repeat that one.
fn in_order(found: &[Vector], expected: &[Vector], base: i32) -> impl Iterator<Item = Compared> {
    found.iter().enumerate().map(move |(index, shown)| {
        let repeated = expected.last().filter(|last| last.columns == shown.columns);
        let expected = expected.get(index).or(repeated).map(|other| other.columns.clone());
        BoardPair { shown, expected, base }.compared()
    })
}

fn statistics(found: &Shown, expected: &Shown) -> Vec<Compared> {
    let mut values = Vec::new();
    for (field, slot) in statistic_slots(found) {
        let twin = twin(slot, expected);
        for (row, number) in slot.values().filter(|(row, _)| row.size <= found.limit) {
            let other = if number.is_garbled() { None } else { twin.and_then(|twin| number_at(twin, row.size)) };
            let agrees = other.is_some_and(|other| is_same(number, other));
            // A number that was cut off in the middle is not wrong.
            if agrees || !row.breaks_off {
                let expected = other.map(|other| Expected::Exactly(Printed::number(other)));
                let found = Printed::number(number);
                values.push(Compared { size: row.size, field, line: row.line, found, expected, agrees });
            }
        }
    }
    values
}

/// With no record to align them with, slots go by their labels. Those with none are taken for the statistics that are
/// left, in the usual order.
fn statistic_slots<'a>(shown: &Shown<'a>) -> Vec<(Field, Slot<'a>)> {
    let settled = shown.slots.iter().copied().filter(|&slot| !is_running(slot));
    let labelled: Vec<(Field, Slot)> = settled.filter_map(|slot| Some((named_field(slot)?, slot))).collect();
    let fields_left = Field::STATISTICS.into_iter().filter(|field| labelled.iter().all(|(other, _)| other != field));
    let looks_like_counts =
        |slot: &Slot| slot.is_open() && slot.values().any(|(row, _)| shown.counted.contains(&row.size));
    let unlabelled = fields_left.zip(shown.slots.iter().copied().filter(looks_like_counts));
    labelled.iter().copied().chain(unlabelled).collect()
}

/// The other output's slot that agrees most with this one. If none does, the one with its label in its column.
fn twin<'a>(slot: Slot, expected: &Shown<'a>) -> Option<Slot<'a>> {
    let mut best = None;
    for &other in &expected.slots {
        let right = Matches::count(slot, |row, number| Some(is_same(number, number_at(other, row.size)?))).right;
        let has_its_label = other.label() == slot.label();
        let likeness = (right, has_its_label, other.column == slot.column);
        if (right > 1 || has_its_label) && best.is_none_or(|(most, _)| likeness > most) {
            best = Some((likeness, other));
        }
    }
    best.map(|(_, twin)| twin)
}

fn number_at(slot: Slot<'_>, size: usize) -> Option<&Number> {
    slot.values().find(|(row, _)| row.size == size).map(|(_, number)| number)
}

/// Whether two numbers can be the same value, each at its own precision.
fn is_same(a: &Number, b: &Number) -> bool {
    a.text == b.text
        || a.value == b.value
        || a.unit != b.unit && (a.value - b.value).abs() <= a.unit.max(b.unit) * 0.500_001
}
