//! Two outputs against each other, with no seed: their boards and statistics, whatever their wording and timings.

use std::collections::BTreeMap;

use super::align::own_field;
use super::boards::text;
use super::report::{Field, Value};
use super::shown::{STATISTICS, Shown};
use crate::board::MAX_SIZE;
use crate::transcript::{Number, Slot, Standing, Transcript};

/// The boards of each size in the most complete run, as columns from 0: its vectors, or else its grids.
pub fn boards_of(transcript: &Transcript) -> BTreeMap<usize, Vec<Vec<i32>>> {
    let boards = transcript.runs.iter().take(1).flat_map(|run| Shown::new(run, MAX_SIZE).boards);
    let lists = boards.map(|(size, drawn)| (size, if drawn.vectors.is_empty() { drawn.grids } else { drawn.vectors }));
    lists.map(|(size, boards)| (size, boards.into_iter().map(|board| board.columns).collect())).collect()
}

/// Each board and statistic of `found` up to size `limit`, against that of `expected`, which may lack it. Of several runs
/// in `found`, the one that agrees best is taken.
pub fn compare(found: &Transcript, expected: &Transcript, limit: usize) -> Vec<Value> {
    let Some(expected) = expected.runs.first().map(|run| Shown::new(run, limit)) else { return Vec::new() };
    let of_run = found.runs.iter().map(|run| {
        let found = Shown::new(run, limit);
        let mut values = [boards(&found, &expected), statistics(&found, &expected)].concat();
        values.sort_by_key(|value| (value.size, value.field, !value.differs(), value.agrees));
        values.dedup_by_key(|value| (value.size, value.field));
        values
    });
    of_run.rev().max_by_key(|values| values.iter().filter(|value| value.agrees).count()).unwrap_or_default()
}

fn boards(found: &Shown, expected: &Shown) -> Vec<Value> {
    let mut values = Vec::new();
    for (&size, drawn) in &found.boards {
        let others = expected.boards.get(&size).map_or([&[][..]; 2], |other| [&other.vectors[..], &other.grids[..]]);
        for (kind, (boards, base)) in [(&drawn.vectors, found.base), (&drawn.grids, 0)].into_iter().enumerate() {
            let others = if others[kind].is_empty() { others[1 - kind] } else { others[kind] };
            values.extend(boards.iter().enumerate().map(|(place, board)| {
                let other = others.get(place).or(others.last().filter(|last| last.columns == board.columns));
                let agrees = other.is_some_and(|other| other.columns == board.columns);
                let (expected, found) = (other.map(|other| text(&other.columns, base)), text(&board.columns, base));
                Value { size, field: Field::Board, line: board.line, expected, found, agrees }
            }));
        }
    }
    values
}

/// Slots with no label are taken for the statistics that have none, in the usual order, if they look like counts.
fn statistics(found: &Shown, expected: &Shown) -> Vec<Value> {
    let is_settled = |slot: &&Slot| slot.table.standing != Standing::Running;
    let labelled: Vec<(Field, Slot)> =
        found.slots.iter().filter(is_settled).filter_map(|&slot| Some((own_field(slot)?, slot))).collect();
    let unnamed = STATISTICS.into_iter().filter(|field| labelled.iter().all(|(other, _)| other != field));
    let is_counted = |slot: &&Slot| slot.is_open() && slot.values().any(|(row, _)| found.counted.contains(&row.size));
    let open: Vec<(Field, Slot)> = unnamed.zip(found.slots.iter().filter(is_counted).copied()).collect();
    let mut values = Vec::new();
    for (field, slot) in labelled.iter().copied().chain(open) {
        let agreeing = |other: Slot| {
            slot.values().filter(|(row, number)| at(other, row.size).is_some_and(|it| is_same(number, it))).count()
        };
        // With nothing that agrees, the slot in the same place is its like.
        let likeness = |other: &&Slot| (agreeing(**other), other.label() == slot.label(), other.column == slot.column);
        let is_like = |other: &&Slot| agreeing(**other) > 1 || other.label() == slot.label();
        let twin = expected.slots.iter().rev().filter(is_like).max_by_key(likeness);
        for (row, number) in slot.values().filter(|(row, _)| row.size <= found.limit) {
            let other = twin.and_then(|&twin| at(twin, row.size)).filter(|_| !number.is_garbled());
            let agrees = other.is_some_and(|other| is_same(number, other));
            let (expected, found) = (other.map(|other| other.text.to_string()), number.text.to_string());
            values.extend((agrees || !row.breaks_off).then_some(Value {
                size: row.size,
                field,
                line: row.line,
                expected,
                found,
                agrees,
            }));
        }
    }
    values
}

fn at(slot: Slot<'_>, size: usize) -> Option<&Number> {
    slot.values().find(|(row, _)| row.size == size).map(|(_, number)| number)
}

/// Whether two numbers can be the same value, each at its own precision.
fn is_same(a: &Number, b: &Number) -> bool {
    a.text == b.text
        || a.value == b.value
        || a.unit != b.unit && (a.value - b.value).abs() <= a.unit.max(b.unit) * 0.500_001
}
