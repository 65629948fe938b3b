//! Why a run in which nothing differs still cannot pass: a pass means that all that is shown was compared.

use super::fit::Fit;
use super::printed::{Ties, agrees};
use super::report::{Field, Value};
use super::settings::Settings;
use super::shown::{STATISTICS, Shown};
use super::slips::Part;
use crate::transcript::{Row, Slot, Unread};

#[derive(Clone, Debug)]
pub enum Doubt<'a> {
    Unread(&'a Unread),
    /// More slots than can be aligned.
    Crowded,
    /// The value is garbled, or the replay did not get that far.
    NotCompared(&'a Value),
    /// The statistic is nowhere, and numbers that nothing explains recur at every size, from this row on.
    Leftovers(Field, &'a Row),
    /// A size lacks a statistic that others have, and has such numbers in this row.
    Stray(&'a Row),
    /// One mean agrees only under another way of rounding. A changed digit would look the same.
    Rounding(&'a Row, &'a str),
}

impl<'a> Doubt<'a> {
    pub fn of(shown: &Shown<'a>, fit: &'a Fit, settings: &Settings) -> Option<Self> {
        let unread = shown.run.unread.iter().find(|unread| matters(unread, shown, settings));
        (unread.map(Self::Unread))
            .or_else(|| shown.is_crowded.then_some(Self::Crowded))
            .or_else(|| fit.values().find(|value| value.expected.is_none()).map(Self::NotCompared))
            .or_else(|| leftovers(shown, fit))
            .or_else(|| stray(shown, fit))
            .or_else(|| table_goes_on(shown, fit))
            .or_else(|| lone_rounding(fit))
    }
}

/// Whether an unread line may hide a value that is judged. Part of a grid, a line or a new size, at the very end of a
/// short run, is where the program was stopped.
fn matters(unread: &Unread, shown: &Shown, settings: &Settings) -> bool {
    let is_past = |largest: usize| unread.size.is_some_and(|size| size > largest);
    let largest = shown.sizes().last().copied().unwrap_or(0);
    let is_short = largest < *settings.sizes.end() || shown.sizes().len() > shown.counted.len() + 1;
    let is_cut_off = unread.line > shown.last_line()
        && is_short
        && (is_past(largest) || !unread.text.contains(|c: char| c.is_ascii_digit()));
    !is_cut_off && !is_past(shown.limit)
}

fn leftovers<'a>(shown: &Shown, fit: &'a Fit) -> Option<Doubt<'a>> {
    let field = STATISTICS.into_iter().find(|&field| fit.numbers(field).next().is_none())?;
    let recurs = |slot: &&Slot| {
        2 * slot.values().filter(|(row, _)| row.size <= shown.limit).count() > shown.sizes().len().max(2)
    };
    Some(Doubt::Leftovers(field, &fit.alignment.leftovers.iter().find(recurs)?.table.rows[0]))
}

fn stray<'a>(shown: &Shown, fit: &'a Fit) -> Option<Doubt<'a>> {
    let has = |field: Field, size: usize| fit.values().any(|value| (value.field, value.size) == (field, size));
    let is_usual = |field: &Field| fit.numbers(*field).next().is_some();
    let lacks = |size: usize| STATISTICS.into_iter().filter(is_usual).filter(|&field| !has(field, size)).count();
    // Lines that the finished sizes have too are chatter, and so is one that follows the run and names no size.
    let is_odd = |slot: &&Slot| {
        let rows = &slot.table.rows;
        let names_size = |slot: Slot| slot.values().any(|(row, number)| number.value == row.size as f64);
        let is_placed =
            rows.len() > 1 || rows[0].line < shown.last_line() || slot.table.slots().take(1).any(names_size);
        slot.label().is_count() || is_placed && rows.iter().all(|row| row.size > shown.limit || lacks(row.size) > 0)
    };
    let odd = fit.alignment.leftovers.iter().filter(is_odd).flat_map(|slot| slot.values().map(|(row, _)| row));
    let odd: Vec<&Row> = odd.filter(|row| row.size <= shown.limit && !row.breaks_off).collect();
    let stands_in =
        |row: &&&Row| (1..=odd.iter().filter(|other| other.size == row.size).count()).contains(&lacks(row.size));
    odd.iter().find(stands_in).map(|row| Doubt::Stray(row))
}

/// A line of numbers right under a table that stops short of the last board.
fn table_goes_on<'a>(shown: &Shown, fit: &'a Fit) -> Option<Doubt<'a>> {
    let last =
        STATISTICS.into_iter().flat_map(|field| fit.numbers(field)).map(|(row, _)| row).max_by_key(|it| it.line)?;
    let stops_short = last.line == shown.last_line() && shown.sizes().last().is_some_and(|&size| size > last.size);
    let is_next = |row: &&Row| {
        let is_under = (last.line + 1..=last.line + 2).contains(&row.line);
        stops_short && is_under && row.cuts[0].len() >= STATISTICS.len() && !row.breaks_off
    };
    fit.alignment.leftovers.iter().flat_map(|slot| &slot.table.rows).find(is_next).map(Doubt::Stray)
}

fn lone_rounding<'a>(fit: &'a Fit) -> Option<Doubt<'a>> {
    let unrounded =
        fit.alignment.tally.only(|slip| slip.part != Part::Arithmetic || slip.code.is_some()).series(&fit.counts);
    let is_excused =
        |size: usize, number| unrounded.get(&size).is_some_and(|it| !agrees(number, it.mean, Ties::ToEven));
    let mut excused = fit.numbers(Field::Mean).filter(|(row, number)| !row.breaks_off && is_excused(row.size, number));
    let (first, number) = excused.next()?;
    excused.all(|(row, _)| row.size == first.size).then_some(Doubt::Rounding(first, &number.text))
}
