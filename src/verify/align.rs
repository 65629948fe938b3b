//! Which of an output's columns of numbers hold the min, the max and the mean.
//!
//! Labels cannot settle that: they may be missing, in any words, or wrong. So the statistics are worked out from a
//! record first, and each then claims the slots that agree with it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::matches::Matches;
use super::printed::{Ties, agrees};
use super::shown::{Shown, named_field};
use super::slips::{Counts, Series, Tally};
use crate::facts::Field;
use crate::sorting::Sort;
use crate::transcript::{Label, LabelTrust, Slot};

/// So many sizes in a row do not agree by luck, even if the rest differ.
const CLEAR_START: usize = 4;
/// The most trials whose counts one line can show.
const MOST_COUNTS_ON_A_LINE: usize = 40;

/// Which slots hold which statistic, and under which slips.
#[derive(Clone, Debug)]
pub struct Alignment<'a> {
    pub tally: Tally,
    pub series: Series,
    /// Every value in these is compared.
    pub claimed: Vec<Claimed<'a>>,
    /// The slots that may be statistics, and that nothing explains.
    pub leftovers: Vec<Slot<'a>>,
}

/// A slot that holds a statistic, rightly or wrongly.
#[derive(Clone, Copy, Debug)]
pub struct Claimed<'a> {
    pub field: Field,
    pub slot: Slot<'a>,
}

/// An output's slots, and the counts that its statistics should come from.
pub struct Aligner<'a, 'b> {
    pub shown: &'b Shown<'a>,
    pub counts: &'b Counts,
    /// The trials that the assignment asks for.
    pub trials: usize,
    pub ties: Ties,
}

impl<'a> Aligner<'a, '_> {
    /// Each step takes its slots out of the leftovers.
    pub fn align(&self, tally: Tally) -> Alignment<'a> {
        let series = tally.series(self.counts);
        let mut alignment = Alignment { tally, series, claimed: Vec::new(), leftovers: self.shown.slots.clone() };
        self.claim_rightly_labelled(&mut alignment);
        self.claim_by_values(&mut alignment);
        self.claim_wrong_values(&mut alignment);
        alignment.leftovers.retain(|&slot| self.may_be_statistic(slot, &alignment.series));
        self.drop_running_figures(&mut alignment);
        alignment
    }

    /// How many of the slot's values are the field's, if that is enough to say that it holds the field.
    pub fn holds(&self, slot: Slot, field: Field, series: &Series) -> Option<usize> {
        let matches = self.matches(slot, field, series);
        // One value can agree by luck, unless it has the label too.
        let needed = if slot.label() == field.label() { 1 } else { 2 };
        let is_mostly_right = matches.right > matches.wrong && matches.right >= needed;
        let is_convincing = is_mostly_right || matches.right_at_start >= CLEAR_START;
        (is_convincing && !is_stray_constant(slot)).then_some(matches.right)
    }

    fn matches(&self, slot: Slot, field: Field, series: &Series) -> Matches {
        Matches::count(slot, |row, _| {
            let expected = series.get(&row.size)?.of(field);
            Some(slot.readings(row).any(|number| agrees(number, expected, self.ties)))
        })
    }

    /// Step 1: the slots that hold what their labels say.
    fn claim_rightly_labelled(&self, alignment: &mut Alignment<'a>) {
        for slot in std::mem::take(&mut alignment.leftovers) {
            match named_field(slot) {
                Some(field) if self.holds(slot, field, &alignment.series).is_some() => alignment.claim(field, slot),
                _ => alignment.leftovers.push(slot),
            }
        }
    }

    /// Step 2: the slots that hold a statistic under no label, or under another's.
    fn claim_by_values(&self, alignment: &mut Alignment<'a>) {
        let rightly_labelled = alignment.claimed_fields();
        for slot in std::mem::take(&mut alignment.leftovers) {
            let is_labelled = named_field(slot).is_some() && !slot.is_presumed();
            let mut candidates = BTreeMap::new();
            for field in Field::STATISTICS {
                // A slot that is called a max and repeats the min is a wrong max, not a second min.
                if is_labelled && rightly_labelled.contains(&field) {
                    continue;
                }
                if let Some(right) = self.holds(slot, field, &alignment.series) {
                    // Where all counts are one number, it fits every field. It goes to the first that has no slot.
                    candidates.insert(field, (Reverse(right), alignment.has(field)));
                }
            }
            match candidates.into_iter().min_by_key(|&(_, rank)| rank) {
                Some((field, _)) => alignment.claim(field, slot),
                None => alignment.leftovers.push(slot),
            }
        }
    }

    /// Step 3: the slots that are called a statistic and do not hold it. They are claimed so that they are compared.
    ///
    /// Beside a slot that does hold it, one such may be about something else, like `mean swaps`. It is not if some of
    /// its values are right, or if it is part of a whole table that is wrong.
    fn claim_wrong_values(&self, alignment: &mut Alignment<'a>) {
        let shown_rightly = alignment.claimed_fields();
        let is_stated = |slot: Slot| slot.table.trust == LabelTrust::Stated;
        let is_shown_wrongly =
            |field: Field| alignment.leftovers.iter().any(|&slot| is_stated(slot) && named_field(slot) == Some(field));
        let has_wrong_table = Field::STATISTICS.into_iter().filter(|&field| is_shown_wrongly(field)).count() > 1;

        for slot in std::mem::take(&mut alignment.leftovers) {
            let is_meant = |field: Field| {
                let is_partly_right = self.matches(slot, field, &alignment.series).right > 0;
                !shown_rightly.contains(&field) || is_stated(slot) && (has_wrong_table || is_partly_right)
            };
            match named_field(slot) {
                Some(field) if is_meant(field) => alignment.claim(field, slot),
                _ => alignment.leftovers.push(slot),
            }
        }
    }

    /// Step 4: whether a slot that nothing has claimed is worth a doubt.
    fn may_be_statistic(&self, slot: Slot, series: &Series) -> bool {
        match named_field(slot) {
            Some(_) => !is_running(slot),
            None => slot.is_open() && !self.holds_total(slot, series) && !self.holds_one_count(slot),
        }
    }

    /// The total may be off by one for each trial, as a count may.
    fn holds_total(&self, slot: Slot, series: &Series) -> bool {
        is_mostly_near(slot, self.trials as f64, |size| Some(series.get(&size)?.total))
    }

    fn holds_one_count(&self, slot: Slot) -> bool {
        let mut solves = 0..=self.trials.min(MOST_COUNTS_ON_A_LINE);
        solves.any(|solve| is_mostly_near(slot, 0.0, |size| Some(*self.counts.get(&size)?.get(solve)? as f64)))
    }

    /// Step 5: a line that is printed after each trial may show the figures so far. It stands in only for a statistic
    /// that is not shown otherwise, and then only its best slot does.
    fn drop_running_figures(&self, alignment: &mut Alignment<'a>) {
        let mut running: Vec<Claimed> = alignment.claimed.extract_if(.., |claim| is_running(claim.slot)).collect();
        running.order_by_cached_key(|claim| Reverse(self.holds(claim.slot, claim.field, &alignment.series)));
        for Claimed { field, slot } in running {
            if !alignment.has(field) {
                alignment.claim(field, slot);
            }
        }
    }
}

impl<'a> Alignment<'a> {
    /// The slots that hold a statistic.
    pub fn slots_of(&self, field: Field) -> impl Iterator<Item = Slot<'a>> {
        self.claimed.iter().filter(move |claim| claim.field == field).map(|claim| claim.slot)
    }

    fn has(&self, field: Field) -> bool {
        self.slots_of(field).next().is_some()
    }

    fn claimed_fields(&self) -> Vec<Field> {
        self.claimed.iter().map(|claim| claim.field).collect()
    }

    fn claim(&mut self, field: Field, slot: Slot<'a>) {
        self.claimed.push(Claimed { field, slot });
    }
}

pub fn is_running(slot: Slot) -> bool {
    slot.table.trust == LabelTrust::Running
}

/// A constant such as the 10 in `10 trials` would agree with a min that is stuck. So it needs a statistic's label, or
/// must stand in a table with two other columns that could be statistics.
fn is_stray_constant(slot: Slot) -> bool {
    if slot.label().is_count() || !slot.is_constant() {
        return false;
    }
    let open_columns = slot.table.slots().filter(|other| other.is_open()).count();
    slot.label() != Label::Unknown || open_columns < 2
}

/// Whether most of the slot's values, and more than one, are within `slack` of the value for their size.
fn is_mostly_near(slot: Slot, slack: f64, value_of: impl Fn(usize) -> Option<f64>) -> bool {
    let matches =
        Matches::count(slot, |row, number| Some((number.value - value_of(row.size)?).abs() <= slack + number.unit));
    matches.right > matches.wrong && matches.right > 1
}
