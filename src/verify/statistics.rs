//! Comparing the statistics shown with a replay's counts.

use super::evidence::{Check, bits};
use super::observed::{Observed, STATISTICS, Values, cell};
use super::printed::{Ties, agrees, like};
use super::replay::Replay;
use super::report::{Difference, Field};
use super::slips::{Counting, Formula, Slips};
use crate::reading::Rng;
use crate::transcript::{Cells, Number, Row};

/// What a replay gives under the slips that fit the file best. They must fit all sizes, so they cannot excuse a
/// changed value.
#[derive(Clone, Debug)]
pub struct Statistics {
    pub slips: Slips,
    /// The min, max and mean of each finished size, from `smallest`.
    series: [Vec<f64>; 3],
    /// The means as they would be with no float and no `round`.
    unrounded: Vec<f64>,
    smallest: usize,
    trials: usize,
    ties: Ties,
}

impl Statistics {
    pub fn best(observed: &Observed, replay: &Replay) -> Self {
        let (smallest, trials) = (*replay.plan.sizes.start(), replay.plan.trials);
        let ties = if replay.plan.reading.rng == Rng::WindowsRand { Ties::Either } else { Ties::ToEven };
        let finished =
            (smallest..=observed.largest()).map(|size| replay.of(size)).take_while(|solves| solves.len() == trials);
        // How many rows agree with a series, and how many do not.
        let tally = |field: Field, series: &[f64]| {
            let mut tally = [0_usize; 2];
            for (values, &value) in
                observed.sizes.iter().filter_map(|(size, values)| Some((values, series.get(size - smallest)?)))
            {
                for row in values.rows {
                    let numbers = row.splits.iter().filter_map(|cells| cell(cells, field));
                    let agreeing = numbers.map(|number| agrees(number, value, ties)).max();
                    agreeing.into_iter().for_each(|agreeing| tally[usize::from(!agreeing)] += 1);
                }
            }
            tally
        };
        let fits = Counting::ALL.into_iter().filter_map(|counting| {
            let counts: Vec<Vec<u64>> = finished
                .clone()
                .map(|solves| counting.apply(solves.iter().map(|solve| solve.count)).collect())
                .collect();
            let best = STATISTICS.map(|field| {
                let fits = Formula::all(field).map(|formula| (formula, tally(field, &formula.values(&counts))));
                // A slip that explains only a few values is luck.
                let fair = fits.filter(|(formula, [right, wrong])| formula.departures() == 0 || right > wrong);
                fair.min_by_key(|(formula, [_, wrong])| (*wrong, formula.departures()))
                    .expect("the plain formula is kept")
            });
            let [right, wrong] = [0, 1].map(|kind| best.iter().map(|(_, tally)| tally[kind]).sum::<usize>());
            let slips = Slips { counting, formulas: best.map(|(formula, _)| formula) };
            (counting == Counting::default() || right > wrong).then_some((wrong, slips, counts))
        });
        let (_, slips, counts) =
            fits.min_by_key(|(wrong, slips, _)| (*wrong, slips.departures())).expect("plain counting is kept");
        let series = slips.formulas.map(|formula| formula.values(&counts));
        Self { slips, series, unrounded: slips.formulas[2].unrounded().values(&counts), smallest, trials, ties }
    }

    /// A check for each statistic that is shown for this size, once all its trials are replayed.
    pub fn checks(&self, size: usize, values: &Values) -> Vec<Check> {
        let index = size - self.smallest;
        if index >= self.series[0].len() {
            return Vec::new();
        }
        let expected = [0, 1, 2].map(|field| self.series[field][index]);
        let rows: Vec<(&Row, &Cells)> =
            values.rows.iter().filter_map(|row| Some((row, self.best_split(row, expected)?))).collect();
        let mut checks: Vec<Check> = Vec::new();
        for ((field, value), series) in STATISTICS.into_iter().zip(expected).zip(&self.series) {
            let mut numbers = rows.iter().filter_map(|(row, cells)| Some((row, cell(cells, field)?))).peekable();
            let Some(&(row, first)) = numbers.peek() else { continue };
            // A value carried over from the size before says nothing new, nor do more statistics than there are trials.
            let is_new = (index == 0 || series[index - 1] != value) && checks.len() < self.trials;
            let worth = bits(field, size, self.trials, first.unit) - (row.splits.len() as f64).log2();
            let difference = numbers.find(|(_, number)| !agrees(number, value, self.ties)).map(|(_, number)| {
                Difference { size, field, line: number.line, expected: like(number, value), found: number.text.clone() }
            });
            checks.push(Check { size, field, bits: if is_new { worth.max(0.0) } else { 0.0 }, difference });
        }
        checks
    }

    /// Each mean shown, with its value in a series.
    fn means<'a>(&self, series: &[f64], observed: &'a Observed) -> Vec<(f64, &'a Number)> {
        let sizes =
            observed.sizes.iter().filter_map(|(size, values)| Some((*series.get(size - self.smallest)?, values)));
        sizes.flat_map(|(mean, values)| values.numbers(Field::Mean).map(move |number| (mean, number))).collect()
    }

    /// A mean that ends in .5 and is printed without it, if integer division would give every mean shown as well as
    /// true division does. `printf` rounds such a value to even, so the file cannot tell the two apart.
    pub fn half_dropped(&self, observed: &Observed) -> Option<(f64, String)> {
        let means = self.means(&self.series[2], observed);
        let (mean, number) = means.iter().find(|(mean, number)| mean - number.value == 0.5 && number.unit == 1.0)?;
        let truncates = means.iter().all(|(mean, number)| agrees(number, mean.trunc(), self.ties));
        truncates.then(|| (*mean, number.text.clone()))
    }

    /// The only mean that needs a float, or another way of rounding, to agree. A changed digit would look the same.
    pub fn lone_rounding<'a>(&self, observed: &'a Observed) -> Option<&'a Number> {
        let means = self.means(&self.series[2], observed).into_iter().zip(self.means(&self.unrounded, observed));
        let mut excused = means.filter_map(|((mean, number), (unrounded, _))| {
            (agrees(number, mean, self.ties) && !agrees(number, unrounded, Ties::ToEven)).then_some((mean, number))
        });
        let (first, number) = excused.next()?;
        excused.all(|(mean, _)| mean == first).then_some(number)
    }

    /// All of a row's values must agree under one way of cutting it up.
    fn best_split<'a>(&self, row: &'a Row, expected: [f64; 3]) -> Option<&'a Cells> {
        row.splits.iter().min_by_key(|cells| {
            let numbers =
                STATISTICS.iter().zip(expected).filter_map(|(&field, value)| Some((cell(cells, field)?, value)));
            numbers.filter(|&(number, value)| !agrees(number, value, self.ties)).count()
        })
    }
}
