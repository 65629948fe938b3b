//! How well one record fits a run: every value of the file against the record's.

use super::align::{Aligner, Alignment, Counts, own_field};
use super::boards::{self, Compared, Solves, Styles};
use super::evidence::{self, BITS_FOR_A_CONSTANT, BITS_FOR_A_SLIP, BITS_FOR_NO_LABEL, weigh};
use super::printed::{Ties, agrees, begins, like};
use super::report::{Field, FindingCode, Value};
use super::shown::{STATISTICS, Shown, is_legal};
use crate::board::columns;
use crate::reading::{Order, Reading, Rng};
use crate::transcript::{Number, Row, Slot};

/// One field of one size. If it is shown several times, the value that differs or was not compared speaks for it.
#[derive(Clone, Debug)]
pub struct Check {
    pub value: Value,
    /// Whether all that was compared agrees; `None` if nothing was. With trials outermost, a size's first board is
    /// compared long before its others.
    so_far: Option<bool>,
    /// What it is worth if it agrees.
    bits: f64,
}

#[derive(Clone, Debug)]
pub struct Fit<'a> {
    pub counts: Counts,
    pub alignment: Alignment<'a>,
    pub styles: Styles,
    /// In the order in which the stream settles them.
    pub checks: Vec<Check>,
    pub ties: Ties,
    /// The size from which the program cannot have printed what the file has.
    pub refuted: Option<usize>,
    /// What the choice of slots costs, in bits.
    slots_cost: f64,
}

impl<'a> Fit<'a> {
    /// Compares whatever the record has reached. `reading` is the one replayed, if it was not a program that ran.
    pub fn new(shown: &Shown<'a>, solves: Solves, reading: Option<Reading>, trials: usize) -> Self {
        let finished =
            solves.record.sizes().filter(|(size, solved)| solved.len() >= solves.rounds && *size <= shown.limit);
        let counts: Counts =
            finished.map(|(size, solved)| (size, solved.iter().map(|it| it.count).collect())).collect();
        let ties = if reading.is_some_and(|it| it.rng != Rng::WindowsRand) { Ties::ToEven } else { Ties::Either };
        let alignment = Aligner { shown, counts: &counts, trials, ties }.align();
        let styles = Styles::best(shown, solves, reading.is_some_and(|reading| !reading.shuffle.builds()));
        let slots_cost = STATISTICS.into_iter().map(|field| slot_cost(shown, &alignment, field)).sum();
        let mut fit = Self { counts, alignment, styles, checks: Vec::new(), ties, refuted: None, slots_cost };
        let reading = reading.unwrap_or_default();
        for size in *crate::plan::Plan::SIZES.start()..=shown.limit {
            fit.checks.extend(fit.board(shown, size, solves, reading));
            fit.checks.extend(fit.statistics(size));
        }
        if reading.order == Order::Trial {
            fit.checks.sort_by_key(|check| check.value.field != Field::Board);
        }
        fit
    }

    fn board(&self, shown: &Shown, size: usize, solves: Solves, reading: Reading) -> Option<Check> {
        let drawn = shown.boards.get(&size)?;
        let bits = if self.styles.are_evidence(drawn) { evidence::board_bits(size, reading) } else { 0.0 };
        let all = self.styles.compare(size, drawn, solves, shown.base);
        let so_far = all.iter().filter_map(Compared::agrees).min();
        let speaker = all.iter().min_by_key(|it| (it.agrees() != Some(false), it.agrees(), it.shown.line))?;
        let (&Compared { shown, expected, base }, agrees) = (speaker, speaker.agrees() == Some(true));
        let expected = expected.map(|board| boards::text(&columns(&board, size), base));
        let expected = expected.or_else(|| (!is_legal(shown)).then(|| "a solution".to_owned()));
        let value = Value {
            size,
            field: Field::Board,
            line: shown.line,
            expected,
            found: boards::text(&shown.columns, base),
            agrees,
        };
        Some(Check { so_far: so_far.or(value.differs().then_some(false)), value, bits })
    }

    /// A check for each statistic that is shown for this size.
    fn statistics(&self, size: usize) -> Vec<Check> {
        let Alignment { tally, series, .. } = &self.alignment;
        let mut counts = self.counts.get(&size).map_or_else(Vec::new, |counts| tally.trials(counts).to_vec());
        let trials = counts.len();
        counts.sort_unstable();
        counts.dedup();
        // One count makes a min, a max and a mean, and is evidence once.
        let distinct = counts.iter().filter(|&&count| count > 0).count();
        let (mut checks, mut earning) = (Vec::new(), 0);
        for field in [Field::Max, Field::Mean, Field::Min] {
            let Some((row, number)) = self.speaker(field, size) else { continue };
            let expected = series.get(&size).map(|figures| figures.of(field)).filter(|_| !number.is_garbled());
            // A constant, or a value carried over from the size before, says nothing new.
            let before = series.range(..size).next_back().map(|(_, figures)| figures.of(field));
            let is_new =
                expected.is_some_and(|it| it > 0.0 && it != tally.constant) && expected != before && earning < distinct;
            earning += usize::from(is_new);
            let worth = evidence::bits(field, size, (trials, distinct), number.unit) - (row.cuts.len() as f64).log2();
            let agrees = expected.is_some_and(|expected| agrees(number, expected, self.ties));
            let (expected, found) = (expected.map(|expected| like(number, expected)), number.text.to_string());
            let value = Value { size, field, line: row.line, expected, found, agrees };
            checks.push(Check {
                so_far: value.expected.is_some().then_some(agrees),
                value,
                bits: if is_new { worth.max(0.0) } else { 0.0 },
            });
        }
        checks.sort_by_key(|check| check.value.field);
        checks
    }

    /// The number that speaks for a statistic of a size: the first that does not agree, or else any.
    fn speaker(&self, field: Field, size: usize) -> Option<(&'a Row, &'a Number)> {
        let expected = self.alignment.series.get(&size).map(|figures| figures.of(field));
        let is_right = |number: &Number| expected.is_some_and(|expected| agrees(number, expected, self.ties));
        self.numbers(field).filter(|(row, _)| row.size == size).min_by_key(|(row, number)| (is_right(number), row.line))
    }

    /// Every number that is shown for a statistic, but for one that was cut off in the middle.
    pub fn numbers(&self, field: Field) -> impl Iterator<Item = (&'a Row, &'a Number)> {
        let slots = self.alignment.claimed.iter().filter(move |(other, _)| *other == field);
        let rows = slots.flat_map(|&(_, slot)| slot.table.rows.iter().map(move |row| (slot, row)));
        rows.filter_map(move |(slot, row)| {
            let cut = self.best_cut(slot, row);
            let number = cut[slot.column].as_ref()?;
            let is_last = row.breaks_off && cut[slot.column + 1..].iter().all(Option::is_none);
            let expected = self.alignment.series.get(&row.size).map(|figures| figures.of(field));
            let is_half = is_last && expected.is_some_and(|it| !agrees(number, it, self.ties) && begins(number, it));
            (!is_half).then_some((row, number))
        })
    }

    /// All of a row's values must agree under one way of cutting it up.
    fn best_cut(&self, slot: Slot, row: &'a Row) -> &'a [Option<Number>] {
        let Some(figures) = self.alignment.series.get(&row.size).filter(|_| row.cuts.len() > 1) else {
            return &row.cuts[0];
        };
        let fellows = self.alignment.claimed.iter().filter(|(_, other)| std::ptr::eq(other.table, slot.table));
        let misses = |cut: &&Vec<Option<Number>>| {
            let is_right = |(field, slot): &&(Field, Slot)| {
                cut[slot.column].as_ref().is_some_and(|number| agrees(number, figures.of(*field), self.ties))
            };
            fellows.clone().filter(|fellow| !is_right(fellow)).count()
        };
        row.cuts.iter().min_by_key(misses).unwrap_or(&row.cuts[0])
    }

    /// Records that the program cannot have printed what the file has for this size, and why.
    pub fn refute(&mut self, size: usize, why: &str) {
        let open =
            self.checks.iter_mut().map(|check| &mut check.value).filter(|it| it.size >= size && it.expected.is_none());
        if let Some(value) = open.min_by_key(|value| (value.size, value.field != Field::Max)) {
            (value.expected, self.refuted) = (Some(why.to_owned()), Some(value.size));
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> + Clone {
        self.checks.iter().map(|check| &check.value)
    }

    pub fn differences(&self) -> impl Iterator<Item = &Value> + Clone {
        self.values().filter(|value| value.differs())
    }

    pub fn agreed(&self) -> usize {
        self.values().filter(|value| value.agrees).count()
    }

    pub fn slip_codes(&self) -> impl Iterator<Item = FindingCode> {
        self.alignment.tally.slips.iter().filter_map(|slip| slip.code)
    }

    /// In how many ways the statistics and the boards' style differ from the reference's.
    pub fn departures(&self) -> usize {
        self.alignment.tally.slips.len() + self.styles.departures()
    }

    /// The evidence: that of everything, or that of the boards alone.
    pub fn bits(&self) -> f64 {
        let weight = |wanted: fn(&Value) -> bool| {
            let checks = self.checks.iter().filter(|check| wanted(&check.value));
            weigh(checks.filter_map(|check| Some(check.so_far?.then_some(check.bits))))
        };
        let constant = if self.alignment.tally.min_from_constant { BITS_FOR_A_CONSTANT } else { 0.0 };
        let all = weight(|_| true) - BITS_FOR_A_SLIP * self.departures() as f64 - constant - self.slots_cost;
        all.max(weight(|value| value.field == Field::Board) - BITS_FOR_A_SLIP * self.styles.departures() as f64)
    }

    /// Whether every field compared has differed at two sizes. One changed value, or one field that a program works
    /// out in an unknown way, leaves hope.
    pub fn is_hopeless(&self) -> bool {
        let misses = |field: Field| self.differences().filter(|value| value.field == field).count();
        self.checks.iter().filter(|check| check.so_far.is_some()).all(|check| misses(check.value.field) >= 2)
    }
}

/// What it costs that a statistic was free to take the slot that it did.
fn slot_cost(shown: &Shown, alignment: &Alignment, field: Field) -> f64 {
    let is_named = |slot: &Slot| own_field(*slot) == Some(field);
    match alignment.claimed.iter().find(|(other, _)| *other == field) {
        None => 0.0,
        Some((_, slot)) if is_named(slot) => (shown.slots.iter().filter(|slot| is_named(slot)).count() as f64).log2(),
        Some(_) => BITS_FOR_NO_LABEL + (shown.slots.len() as f64).log2(),
    }
}
