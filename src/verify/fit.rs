//! How well one record fits a run: every value of the output against the record's.

use std::collections::BTreeSet;

use super::align::{Aligner, Alignment, Claimed};
use super::boards::{BoardPair, BoardStyles, Solves};
use super::evidence::{self, BITS_FOR_A_CONSTANT, BITS_FOR_A_SLIP, BITS_FOR_NO_LABEL, weigh};
use super::printed::{Ties, agrees, begins, like};
use super::shown::{Shown, is_legal, named_field};
use super::slips::Counts;
use super::tally_search::best_tally;
use crate::facts::{Compared, Expected, Field, Printed};
use crate::plan::Plan;
use crate::reading::{Order, Reading, Rng};
use crate::sorting::Sort;
use crate::transcript::{Number, Row, Slot};

/// A value, and what it says about the seed.
#[derive(Clone, Debug)]
struct Weighed {
    value: Compared,
    /// Whether all that was compared agrees; `None` if nothing was. With trials outermost, a size's first board is
    /// compared long before its others.
    agrees_so_far: Option<bool>,
    /// What it is worth if it agrees.
    bits: f64,
}

#[derive(Clone, Debug)]
pub struct Fit<'a> {
    pub counts: Counts,
    pub alignment: Alignment<'a>,
    pub styles: BoardStyles,
    /// In the order in which a run finds them.
    weighed: Vec<Weighed>,
    pub ties: Ties,
    /// The size from which the program cannot have printed what the output has.
    pub refuted: Option<usize>,
    /// What the choice of slots costs, in bits.
    slots_cost: f64,
}

impl<'a> Fit<'a> {
    /// Compares whatever the record has reached. `reading` is the one replayed, if it was not a program that ran.
    pub fn new(shown: &Shown<'a>, solves: Solves, reading: Option<Reading>, trials: usize) -> Self {
        let mut counts = Counts::new();
        for (size, solved) in solves.record.sizes() {
            if solved.len() >= solves.rounds && size <= shown.limit {
                counts.insert(size, solved.iter().map(|solve| solve.count).collect());
            }
        }
        let ties = if reading.is_some_and(|it| it.rng != Rng::WindowsRand) { Ties::ToEven } else { Ties::Either };
        let aligner = Aligner { shown, counts: &counts, trials, ties };
        let alignment = aligner.align(best_tally(&aligner));
        let styles = BoardStyles::best(shown, solves, reading.is_some_and(|reading| !reading.shuffle.builds()));
        let slots_cost = Field::STATISTICS.into_iter().map(|field| slot_cost(shown, &alignment, field)).sum();

        let mut fit = Self { counts, alignment, styles, weighed: Vec::new(), ties, refuted: None, slots_cost };
        let reading = reading.unwrap_or_default();
        for size in *Plan::SIZES.start()..=shown.limit {
            fit.weighed.extend(fit.board(shown, size, solves, reading));
            fit.weighed.extend(fit.statistics(size));
        }
        if reading.order == Order::Trial {
            fit.weighed.order_by_key(|weighed| !weighed.value.is_board());
        }
        fit
    }

    fn board(&self, shown: &Shown, size: usize, solves: Solves, reading: Reading) -> Option<Weighed> {
        let drawn = shown.boards.get(&size)?;
        let pairs = self.styles.compare(size, drawn, solves, shown.base);
        let worst = pairs.iter().min_by_key(|pair| (pair.agrees() != Some(false), pair.agrees(), pair.shown.line))?;
        let mut value = worst.compared();
        let mut agrees_so_far = pairs.iter().filter_map(BoardPair::agrees).min();
        if !value.was_compared() && !is_legal(worst.shown) {
            value.expected = Some(Expected::AnySolution);
            agrees_so_far = agrees_so_far.or(Some(false));
        }
        let bits = if self.styles.are_evidence(drawn) { evidence::board_bits(size, reading) } else { 0.0 };
        Some(Weighed { value, agrees_so_far, bits })
    }

    /// Each statistic that is shown for this size.
    fn statistics(&self, size: usize) -> Vec<Weighed> {
        let trials = self.counts.get(&size).map_or(&[][..], |counts| self.alignment.tally.trials(counts));
        let distinct = BTreeSet::from_iter(trials.iter().filter(|&&count| count > 0)).len();
        // One count makes a min, a max and a mean, and is evidence once. So the most telling come first.
        let (mut all, mut earning) = (Vec::new(), 0);
        for field in [Field::Max, Field::Mean, Field::Min] {
            let Some((row, number)) = self.worst_number(field, size) else { continue };
            let value = self.statistic(field, row, number);
            let mut bits = 0.0;
            if value.was_compared() && earning < distinct && self.is_news(field, size) {
                let ways_to_cut = row.cuts.len() as f64;
                bits =
                    (evidence::bits(field, size, (trials.len(), distinct), number.unit) - ways_to_cut.log2()).max(0.0);
                earning += 1;
            }
            all.push(Weighed { agrees_so_far: value.was_compared().then_some(value.agrees), value, bits });
        }
        all.order_by_key(|weighed| weighed.value.field);
        all
    }

    fn statistic(&self, field: Field, row: &Row, number: &Number) -> Compared {
        let expected = if number.is_garbled() { None } else { self.expected(field, row.size) };
        let as_printed = |value: f64| Expected::Exactly(Printed::Number { text: like(number, value).into(), value });
        Compared {
            size: row.size,
            field,
            line: row.line,
            found: Printed::number(number),
            expected: expected.map(as_printed),
            agrees: self.is_right(field, row.size, number),
        }
    }

    /// A constant, or a value carried over from the size before, says nothing new about the seed.
    fn is_news(&self, field: Field, size: usize) -> bool {
        let before = self.alignment.series.range(..size).next_back().map(|(_, statistics)| statistics.of(field));
        let is_new = |value: f64| value > 0.0 && value != self.alignment.tally.constant && Some(value) != before;
        self.expected(field, size).is_some_and(is_new)
    }

    /// What the record gives for a statistic, under the slips that were found.
    pub fn expected(&self, field: Field, size: usize) -> Option<f64> {
        Some(self.alignment.series.get(&size)?.of(field))
    }

    fn is_right(&self, field: Field, size: usize, number: &Number) -> bool {
        self.expected(field, size).is_some_and(|expected| agrees(number, expected, self.ties))
    }

    /// Of the numbers shown for a statistic of a size, the first that does not agree, or else the first.
    fn worst_number(&self, field: Field, size: usize) -> Option<(&'a Row, &'a Number)> {
        let of_size = self.numbers(field).filter(|(row, _)| row.size == size);
        of_size.min_by_key(|(row, number)| (self.is_right(field, size, number), row.line))
    }

    /// Whether any size has this statistic.
    pub fn shows(&self, field: Field) -> bool {
        self.numbers(field).next().is_some()
    }

    /// Every number that is shown for a statistic, but for one that was cut off in the middle.
    pub fn numbers(&self, field: Field) -> impl Iterator<Item = (&'a Row, &'a Number)> {
        let rows = self.alignment.slots_of(field).flat_map(|slot| slot.table.rows.iter().map(move |row| (slot, row)));
        rows.filter_map(move |(slot, row)| {
            let cut = self.best_cut(slot, row);
            let number = cut[slot.column].as_ref()?;
            let ends_the_output = row.breaks_off && cut[slot.column + 1..].iter().all(Option::is_none);
            let is_cut_off = ends_the_output
                && !self.is_right(field, row.size, number)
                && self.expected(field, row.size).is_some_and(|expected| begins(number, expected));
            (!is_cut_off).then_some((row, number))
        })
    }

    /// Where columns ran together, all of a row's values must agree under one way of cutting it up.
    fn best_cut(&self, slot: Slot, row: &'a Row) -> &'a [Option<Number>] {
        if let [only] = &row.cuts[..] {
            return only;
        }
        let of_table = self.alignment.claimed.iter().filter(|claim| std::ptr::eq(claim.slot.table, slot.table));
        let misses = |cut: &&Vec<Option<Number>>| {
            let is_right = |claim: &Claimed| {
                cut[claim.slot.column].as_ref().is_some_and(|number| self.is_right(claim.field, row.size, number))
            };
            of_table.clone().filter(|claim| !is_right(claim)).count()
        };
        row.cuts.iter().min_by_key(misses).unwrap_or(&row.cuts[0])
    }

    /// Records that the program cannot have printed what the output has from this size on, and why.
    pub fn refute(&mut self, size: usize, why: Expected) {
        let values = self.weighed.iter_mut().map(|weighed| &mut weighed.value);
        let open = values.filter(|value| value.size >= size && !value.was_compared());
        if let Some(value) = open.min_by_key(|value| (value.size, value.field != Field::Max)) {
            value.expected = Some(why);
            self.refuted = Some(value.size);
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &Compared> + Clone {
        self.weighed.iter().map(|weighed| &weighed.value)
    }

    pub fn differences(&self) -> impl Iterator<Item = &Compared> + Clone {
        self.values().filter(|value| value.differs())
    }

    pub fn agreed(&self) -> usize {
        self.values().filter(|value| value.agrees).count()
    }

    /// In how many ways the statistics and the boards' style differ from the reference's.
    pub fn departures(&self) -> usize {
        self.alignment.tally.slip_count() + self.styles.departures()
    }

    /// The evidence: that of everything, or that of the boards alone.
    pub fn bits(&self) -> f64 {
        let weight = |is_wanted: fn(&Compared) -> bool| {
            let wanted = self.weighed.iter().filter(|weighed| is_wanted(&weighed.value));
            weigh(wanted.filter_map(|weighed| Some(weighed.agrees_so_far?.then_some(weighed.bits))))
        };
        let constant_cost = if self.alignment.tally.min_from_constant { BITS_FOR_A_CONSTANT } else { 0.0 };
        let of_all = weight(|_| true) - BITS_FOR_A_SLIP * self.departures() as f64 - constant_cost - self.slots_cost;
        let of_boards = weight(Compared::is_board) - BITS_FOR_A_SLIP * self.styles.departures() as f64;
        of_all.max(of_boards)
    }

    /// Whether every field compared has differed at two sizes. One changed value, or one field that a program works
    /// out in an unknown way, leaves hope.
    pub fn is_hopeless(&self) -> bool {
        let misses = |field: Field| self.differences().filter(|value| value.field == field).count();
        let mut compared = self.weighed.iter().filter(|weighed| weighed.agrees_so_far.is_some());
        compared.all(|weighed| misses(weighed.value.field) >= 2)
    }
}

/// What it costs that a statistic was free to take the slot that it did.
fn slot_cost(shown: &Shown, alignment: &Alignment, field: Field) -> f64 {
    let is_named = |slot: &Slot| named_field(*slot) == Some(field);
    match alignment.slots_of(field).next() {
        None => 0.0,
        Some(slot) if is_named(&slot) => (shown.slots.iter().filter(|slot| is_named(slot)).count() as f64).log2(),
        Some(_) => BITS_FOR_NO_LABEL + (shown.slots.len() as f64).log2(),
    }
}
