//! Compute first, then look: each statistic takes the slots that agree with a record's counts.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::printed::{Ties, agrees};
use super::report::Field;
use super::shown::{STATISTICS, Shown};
use super::slips::{Figures, Part, Tally, is_usual_constant};
use crate::transcript::{Label, Slot, Standing};

/// So many sizes in a row do not agree by luck, even if the rest differ.
const CLEAR_START: usize = 4;

/// What a right value weighs, where one under another statistic's label, or among the figures so far, weighs 1.
const WHOLE: usize = 2;

/// The counts of each finished size's solves.
pub type Counts = BTreeMap<usize, Vec<u64>>;

/// What a tally makes of them.
pub type Series = BTreeMap<usize, Figures>;

impl Figures {
    pub fn of(&self, field: Field) -> f64 {
        match field {
            Field::Min => self.min,
            Field::Max => self.max,
            Field::Mean | Field::Board => self.mean,
        }
    }
}

impl Tally {
    pub fn series(&self, counts: &Counts) -> Series {
        let mut last = Figures::START;
        let next = |(&size, counts): (&usize, &Vec<u64>)| {
            last = self.size(&last, counts);
            (size, last)
        };
        counts.iter().map(next).collect()
    }
}

/// How a slot compares with some values.
#[derive(Clone, Copy, Debug, Default)]
struct Score {
    right: usize,
    wrong: usize,
    /// How many were right before the first that was wrong.
    start: usize,
}

impl Score {
    /// Whether the slot holds those values, if perhaps not all of them. A label counts as one that is right.
    fn is_claim(self, is_labelled: bool) -> bool {
        self.right > self.wrong && self.right + usize::from(is_labelled) > 1 || self.start >= CLEAR_START
    }
}

/// Which slots hold which statistic, and under which slips.
#[derive(Clone, Debug)]
pub struct Alignment<'a> {
    pub tally: Tally,
    pub series: Series,
    /// Every value in these is compared.
    pub claimed: Vec<(Field, Slot<'a>)>,
    /// The slots that may be statistics, and that nothing explains.
    pub leftovers: Vec<Slot<'a>>,
}

pub struct Aligner<'a, 'b> {
    pub shown: &'b Shown<'a>,
    pub counts: &'b Counts,
    /// The trials that the assignment asks for.
    pub trials: usize,
    pub ties: Ties,
}

impl<'a> Aligner<'a, '_> {
    pub fn align(&self) -> Alignment<'a> {
        let tally = self.best_tally();
        let series = tally.series(self.counts);
        let (mut claimed, mut rest) = (Vec::new(), Vec::new());
        for &slot in &self.shown.slots {
            match own_field(slot).filter(|&field| self.claims(slot, field, &series).is_some()) {
                Some(field) => claimed.push((field, slot)),
                None => rest.push(slot),
            }
        }
        let named: Vec<Field> = claimed.iter().map(|(field, _)| *field).collect();
        rest.retain(|&slot| {
            // A slot that is called a max and repeats the min is a wrong max.
            let is_free = |field: &Field| own_field(slot).is_none() || slot.is_presumed() || !named.contains(field);
            let is_taken = |field: Field| claimed.iter().any(|(other, _)| *other == field);
            let fits =
                STATISTICS.into_iter().filter(is_free).filter_map(|it| Some((self.claims(slot, it, &series)?, it)));
            let best = fits.rev().max_by_key(|&(right, field)| (right, !is_taken(field)));
            best.map(|(_, field)| claimed.push((field, slot))).is_none()
        });
        let leftovers = self.add_differing(&mut claimed, rest, &series);
        self.drop_running(&mut claimed, &series);
        Alignment { tally, series, claimed, leftovers }
    }

    /// Figures so far stand in only for a statistic that is not shown otherwise, and then only the best of them.
    fn drop_running(&self, claimed: &mut Vec<(Field, Slot<'a>)>, series: &Series) {
        let (mut running, settled): (Vec<_>, _) =
            claimed.drain(..).partition(|(_, it)| it.table.standing == Standing::Running);
        *claimed = settled;
        running.sort_by_cached_key(|&(field, slot)| Reverse(self.claims(slot, field, series)));
        for (field, slot) in running {
            if claimed.iter().all(|(other, _)| *other != field) {
                claimed.push((field, slot));
            }
        }
    }

    /// Claims the slots that are called a statistic and do not agree, and gives those that nothing explains.
    ///
    /// Beside a slot that does agree, one such is a remark, like `mean swaps`. A table of them is not excused.
    fn add_differing(
        &self,
        claimed: &mut Vec<(Field, Slot<'a>)>,
        mut rest: Vec<Slot<'a>>,
        series: &Series,
    ) -> Vec<Slot<'a>> {
        let agreeing: Vec<Field> = claimed.iter().map(|(field, _)| *field).collect();
        let is_stated = |slot: &Slot| slot.table.standing == Standing::Stated;
        let is_denied = |field: &&Field| rest.iter().any(|slot| own_field(*slot) == Some(**field) && is_stated(slot));
        let is_table = STATISTICS.iter().filter(is_denied).count() > 1;
        rest.retain(|&slot| {
            let Some(field) = own_field(slot) else { return slot.is_open() && !self.is_bookkeeping(slot, series) };
            let has_some = self.score(slot, |size| Some(series.get(&size)?.of(field))).right > 0;
            let differs = !agreeing.contains(&field) || is_stated(&slot) && (is_table || has_some);
            claimed.extend(differs.then_some((field, slot)));
            !differs && slot.table.standing != Standing::Running
        });
        rest
    }

    /// Whether the slot holds the total or one solve's count, give or take one for each trial.
    fn is_bookkeeping(&self, slot: Slot, series: &Series) -> bool {
        let holds = |value: &dyn Fn(usize) -> Option<f64>, slack: f64| {
            let near = slot
                .values()
                .filter_map(|(row, number)| Some((number.value - value(row.size)?).abs() <= slack + number.unit));
            let (right, all) = near.fold((0, 0), |(right, all), is_near| (right + usize::from(is_near), all + 1));
            2 * right > all && all > 1
        };
        let count = |round: usize| move |size: usize| Some(*self.counts.get(&size)?.get(round)? as f64);
        holds(&|size| Some(series.get(&size)?.total), self.trials as f64)
            || (0..=self.trials.min(40)).any(|round| holds(&count(round), 0.0))
    }

    fn score(&self, slot: Slot, value: impl Fn(usize) -> Option<f64>) -> Score {
        let mut score = Score::default();
        for (row, _) in slot.values() {
            let Some(value) = value(row.size) else { continue };
            if slot.readings(row).any(|number| agrees(number, value, self.ties)) {
                score.right += 1;
                score.start += usize::from(score.wrong == 0);
            } else {
                score.wrong += usize::from(!row.breaks_off);
            }
        }
        score
    }

    /// How many of the slot's values are right, if it holds the field.
    fn claims(&self, slot: Slot, field: Field, series: &Series) -> Option<usize> {
        // A constant says nothing, unless it stands with the statistics.
        let has_company = || slot.table.slots().filter(|other| other.is_open()).count() > 1;
        let is_eligible =
            slot.label().is_count() || !slot.is_constant() || has_company() && slot.label() == Label::Unknown;
        let score = self.score(slot, |size| Some(series.get(&size)?.of(field)));
        (is_eligible && score.is_claim(slot.label() == field.label())).then_some(score.right)
    }

    /// The slips under which most values agree. They must hold for every size, so none can excuse a changed value.
    fn best_tally(&self) -> Tally {
        let solves = self.counts.values().next().map_or(0, Vec::len);
        let mut best = (0, Tally::PLAIN);
        if self.shown.slots.is_empty() || self.counts.is_empty() {
            return best.1;
        }
        for counting in Tally::PLAIN.variations(|slip| Part::COUNTS.contains(&slip.part)) {
            if counting.skips_first && solves < self.trials.max(2) || counting.skips_last && solves != self.trials + 1 {
                continue;
            }
            let (right, extremes) = self.best_of(self.extremes(&counting), &STATISTICS[..2]);
            let (more, tally) =
                self.best_of(extremes.variations(|slip| Part::MEAN.contains(&slip.part)), &STATISTICS[2..]);
            if (right + more, best.1.slips.len()) > (best.0, tally.slips.len()) {
                best = (right + more, tally);
            }
            if best.1.slips.len() <= 1 && best.0 == WHOLE * STATISTICS.len() * self.counts.len() {
                break;
            }
        }
        best.1
    }

    /// Every way to slip in the min and max, with each constant that the file shows.
    fn extremes(&self, counting: &Tally) -> Vec<Tally> {
        let slots = self.shown.slots.iter().filter(|slot| slot.label() != Label::Other);
        let values = slots.flat_map(|slot| slot.values()).map(|(_, number)| number.value);
        let mut constants: Vec<f64> = values.filter(|&value| is_usual_constant(value)).collect();
        constants.sort_by(f64::total_cmp);
        constants.dedup();
        let with_constants = |tally: Tally| {
            let constants = if tally.min_from_constant { constants.clone() } else { vec![tally.constant] };
            constants.into_iter().map(move |constant| tally.clone().starting_min_at(constant))
        };
        counting.variations(|slip| Part::EXTREMES.contains(&slip.part)).into_iter().flat_map(with_constants).collect()
    }

    /// The first of the tallies that gets the most values of these fields right, and what those weigh.
    fn best_of(&self, tallies: Vec<Tally>, fields: &[Field]) -> (usize, Tally) {
        let mut best: Option<(usize, Tally)> = None;
        for tally in tallies {
            let series = tally.series(self.counts);
            let claim = |slot: Slot, field: Field| Some(weight(slot, field) * self.claims(slot, field, &series)?);
            let most = |&field: &Field| self.shown.slots.iter().filter_map(|&slot| claim(slot, field)).max();
            let right: usize = fields.iter().filter_map(most).sum();
            if best.as_ref().is_none_or(|best| right > best.0) {
                best = Some((right, tally));
            }
            if right == WHOLE * fields.len() * self.counts.len() {
                break;
            }
        }
        best.expect("the tally with no more slips is always tried")
    }
}

/// A slot can agree by the way, and must not hide a slip in the statistic's own: where all counts are one number, a min
/// is the mean too, and a count that accumulates ends at the max.
fn weight(slot: Slot, field: Field) -> usize {
    let is_its_own = own_field(slot).is_none_or(|own| own == field) && slot.table.standing != Standing::Running;
    if is_its_own { WHOLE } else { 1 }
}

/// The statistic that the slot's label names.
pub fn own_field(slot: Slot) -> Option<Field> {
    STATISTICS.into_iter().find(|field| field.label() == slot.label())
}
