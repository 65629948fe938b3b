//! What a run shows that was not compared, even if nothing differs.

use super::fit::Fit;
use super::printed::{Ties, agrees};
use super::shown::Shown;
use crate::facts::{Doubt, Field, NotCompared};
use crate::settings::Settings;
use crate::transcript::{Row, Slot, Unread, UnreadKind};

/// The first doubt, the gravest first.
pub fn doubt(shown: &Shown, fit: &Fit, settings: &Settings, why_not_compared: NotCompared) -> Option<Doubt> {
    if let Some(unread) = shown.run.unread.iter().find(|unread| may_hide_a_value(unread, shown, settings)) {
        return Some(Doubt::Unread(unread.clone()));
    }
    if shown.is_crowded {
        return Some(Doubt::Crowded);
    }
    if let Some(value) = fit.values().find(|value| !value.was_compared()) {
        return Some(Doubt::NotCompared(value.clone(), why_not_compared));
    }
    if let Some(doubt) = leftovers(shown, fit) {
        return Some(doubt);
    }
    if let Some(row) = stray_row(shown, fit).or_else(|| row_under_table(shown, fit)) {
        return Some(Doubt::Stray { size: row.size, line: row.line, numbers: row.excerpt() });
    }
    lone_rounding(fit)
}

/// Part of a grid, a line or a new size, at the very end of a short run, is only where the program was stopped.
fn may_hide_a_value(unread: &Unread, shown: &Shown, settings: &Settings) -> bool {
    // A drawing that is not understood hides nothing if its size's board is there as a vector too.
    if matches!(unread.kind, UnreadKind::Block(_)) && unread.size.is_some_and(|size| shown.boards.contains_key(&size)) {
        return false;
    }
    let is_past = |size: usize| unread.size.is_some_and(|own| own > size);
    let largest = shown.sizes().last().copied().unwrap_or(0);
    let is_short_run = largest < *settings.sizes.end() || shown.sizes().len() > shown.counted.len() + 1;
    let may_be_a_fragment = match &unread.kind {
        UnreadKind::Line(text) => is_past(largest) || !text.contains(|c: char| c.is_ascii_digit()),
        UnreadKind::TooMuch => true,
        UnreadKind::Block(_) | UnreadKind::LostBoard(_) => false,
    };
    let is_where_it_stopped = is_short_run && may_be_a_fragment && unread.line > shown.last_line();
    !is_where_it_stopped && !is_past(shown.limit)
}

fn leftovers(shown: &Shown, fit: &Fit) -> Option<Doubt> {
    let field = Field::STATISTICS.into_iter().find(|&field| !fit.shows(field))?;
    let recurs = |slot: &&Slot| {
        let rows = slot.values().filter(|(row, _)| row.size <= shown.limit).count();
        2 * rows > shown.sizes().len().max(2)
    };
    let slot = fit.alignment.leftovers.iter().find(recurs)?;
    Some(Doubt::Leftovers { field, line: slot.table.rows[0].line })
}

/// A row with numbers that nothing explains, at a size that lacks as many statistics or fewer.
fn stray_row<'a>(shown: &Shown, fit: &Fit<'a>) -> Option<&'a Row> {
    let lacking = |size: usize| {
        let usual = Field::STATISTICS.into_iter().filter(|&field| fit.shows(field));
        usual.filter(|&field| fit.values().all(|value| value.place() != (size, field))).count()
    };
    let mut unexplained: Vec<&Row> = Vec::new();
    for &slot in &fit.alignment.leftovers {
        // Lines that the complete sizes have too are chatter.
        let is_only_at_gaps = slot.table.rows.iter().all(|row| row.size > shown.limit || lacking(row.size) > 0);
        if slot.label().is_count() || is_only_at_gaps && belongs_to_run(slot, shown) {
            let rows = slot.values().map(|(row, _)| row);
            unexplained.extend(rows.filter(|row| row.size <= shown.limit && !row.breaks_off));
        }
    }
    unexplained.iter().copied().find(|row| {
        let numbers = unexplained.iter().filter(|other| other.size == row.size).count();
        (1..=numbers).contains(&lacking(row.size))
    })
}

/// A lone line that follows the run and names no size does not.
fn belongs_to_run(slot: Slot, shown: &Shown) -> bool {
    let rows = &slot.table.rows;
    let first_column = Slot { column: 0, ..slot };
    let names_size = first_column.values().any(|(row, number)| number.value == row.size as f64);
    rows.len() > 1 || rows[0].line < shown.last_line() || names_size
}

/// A line of numbers right under a table that stops short of the last board.
fn row_under_table<'a>(shown: &Shown, fit: &Fit<'a>) -> Option<&'a Row> {
    let rows = Field::STATISTICS.into_iter().flat_map(|field| fit.numbers(field)).map(|(row, _)| row);
    let last = rows.max_by_key(|row| row.line)?;
    let stops_short = last.line == shown.last_line() && shown.sizes().last().is_some_and(|&size| size > last.size);
    if !stops_short {
        return None;
    }
    fit.alignment.leftovers.iter().flat_map(|slot| &slot.table.rows).find(|row| {
        let is_under = (last.line + 1..=last.line + 2).contains(&row.line);
        is_under && row.cuts[0].len() >= Field::STATISTICS.len() && !row.breaks_off
    })
}

/// A rounding that shows at several sizes is the program's. At one size alone, it could be a changed digit.
fn lone_rounding(fit: &Fit) -> Option<Doubt> {
    let unrounded = fit.alignment.tally.only(|slip| !slip.is_rounding()).series(&fit.counts);
    let mut rounded = fit.numbers(Field::Mean).filter(|(row, number)| {
        !row.breaks_off && unrounded.get(&row.size).is_some_and(|exact| !agrees(number, exact.mean, Ties::ToEven))
    });
    let (first, mean) = rounded.next()?;
    let is_alone = rounded.all(|(row, _)| row.size == first.size);
    is_alone.then(|| Doubt::Rounding { line: first.line, mean: mean.text.clone() })
}
