//! The ways in which programs turn counts into a min, max and mean. Each slip is one line of [`FORMULAS`].

use std::collections::BTreeMap;

use crate::facts::{Field, Slip};
use crate::sorting::Sort;

/// The counts of each finished size's solves.
pub type Counts = BTreeMap<usize, Vec<u64>>;

/// What a tally makes of them.
pub type Series = BTreeMap<usize, Statistics>;

/// A place in a program where it can slip, in one way at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipSite {
    Counted,
    Counter,
    Offset,
    MinStart,
    MaxStart,
    Branches,
    Total,
    Divisor,
    Arithmetic,
}

impl SlipSite {
    /// Those that change every statistic, those that change the min and max, and those that change the mean.
    pub const COUNTS: [Self; 3] = [Self::Counted, Self::Counter, Self::Offset];
    pub const EXTREMES: [Self; 3] = [Self::MinStart, Self::MaxStart, Self::Branches];
    pub const MEAN: [Self; 3] = [Self::Total, Self::Divisor, Self::Arithmetic];
}

/// Which seeds the sieve allows a slip for. Each that it allows makes it slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bounds {
    AllSeeds,
    OwnSeeds,
    /// The sieve's bounds on the max and the mean hold in spite of it, or it is rare.
    Unchanged,
}

/// The arithmetic of a slip.
#[derive(Debug)]
pub struct Formula {
    pub slip: Slip,
    pub site: SlipSite,
    pub bounds: Bounds,
    apply: fn(&mut Tally),
}

const fn formula(slip: Slip, site: SlipSite, bounds: Bounds, apply: fn(&mut Tally)) -> Formula {
    Formula { slip, site, bounds, apply }
}

/// Those of one site stand together.
#[rustfmt::skip]
pub const FORMULAS: &[Formula] = {
    use {Bounds::*, Slip::*, SlipSite::*};
    &[
        formula(SkipsFirstSolve, Counted, OwnSeeds, |it| it.skips_first = true),
        formula(SkipsLastSolve, Counted, OwnSeeds, |it| it.skips_last = true),
        formula(CountRunsOverTrials, Counter, AllSeeds, |it| it.counter = Lasts::Size),
        formula(CountRunsOverSizes, Counter, OwnSeeds, |it| it.counter = Lasts::Run),
        formula(SolutionNotCounted, Offset, AllSeeds, |it| it.added = -1.0),
        formula(CountFromOne, Offset, OwnSeeds, |it| it.counter_start = 1.0),

        formula(MinCarried, MinStart, Unchanged, |it| it.carries_min = true),
        formula(MinFromConstant, MinStart, Unchanged, |it| it.min_from_constant = true),
        formula(MaxCarried, MaxStart, AllSeeds, |it| it.carries_max = true),
        formula(MinElseMax, Branches, OwnSeeds, |it| it.branches = Tests::MinElseMax),
        formula(MaxElseMin, Branches, Unchanged, |it| it.branches = Tests::MaxElseMin),

        formula(TotalCarried, Total, OwnSeeds, |it| it.total_start = |last| last.total),
        formula(MeanCarried, Total, Unchanged, |it| it.total_start = |last| last.mean),
        formula(DivisorTooLarge, Divisor, Unchanged, |it| it.divisor = |trials| trials + 1.0),
        formula(DivisorTooSmall, Divisor, Unchanged, |it| it.divisor = |trials| trials - 1.0),
        formula(DivisorOfTen, Divisor, Unchanged, |it| it.divisor = |_| 10.0),
        formula(IntegerMean, Arithmetic, Unchanged, |it| it.divide = |sum, by| (sum.exact / by).trunc()),
        formula(RoundedMean, Arithmetic, Unchanged, |it| it.divide = |sum, by| (sum.exact / by).round()),
        formula(FloatMean, Arithmetic, Unchanged, |it| it.divide = |sum, by| f64::from((sum.exact / by) as f32)),
        formula(FloatMean, Arithmetic, Unchanged, |it| it.divide = |sum, by| f64::from(sum.exact as f32 / by as f32)),
        formula(FloatMean, Arithmetic, Unchanged, |it| it.divide = |sum, by| f64::from(sum.in_float / by as f32)),
        formula(TotalOverflows, Arithmetic, Unchanged, |it| it.divide = |sum, by| sum.in_int() / by),
        formula(IntegerMeanOverflows, Arithmetic, Unchanged, |it| it.divide = |sum, by| (sum.in_int() / by).trunc()),
    ]
};

/// Whether people write this for a min to start from: 0, 1, a round number, all nines, or the most that a type holds.
pub fn is_usual_constant(value: f64) -> bool {
    let is_round =
        (2..20).map(|zeros| 10_f64.powi(zeros)).any(|ten| [ten, ten - 1.0, 2.0 * ten, 5.0 * ten].contains(&value));
    let is_limit = [15, 16, 31, 32, 63, 64].into_iter().any(|bits| value == 2_f64.powi(bits) - 1.0);
    value == 0.0 || value == 1.0 || is_round || is_limit
}

/// How long a variable goes without being reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lasts {
    Trial,
    Size,
    Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tests {
    Both,
    MinElseMax,
    MaxElseMin,
}

/// A total, as C's types hold it.
#[derive(Clone, Copy, Debug)]
struct Sum {
    exact: f64,
    /// Rounded at every addition.
    in_float: f32,
}

impl Sum {
    fn in_int(self) -> f64 {
        f64::from(self.exact as i64 as i32)
    }
}

/// A program's variables after a size.
#[derive(Clone, Copy, Debug)]
pub struct Statistics {
    pub min: f64,
    pub max: f64,
    pub mean: f64,
    pub total: f64,
    counter: Option<f64>,
}

impl Statistics {
    pub const START: Self = Self { min: f64::INFINITY, max: 0.0, mean: 0.0, total: 0.0, counter: None };

    pub fn of(&self, field: Field) -> f64 {
        match field {
            Field::Min => self.min,
            Field::Max => self.max,
            Field::Mean | Field::Board => self.mean,
        }
    }
}

/// A program's loop over trials, with its slips.
#[derive(Clone, Debug)]
pub struct Tally {
    formulas: Vec<&'static Formula>,
    /// Whether the first or the last solve of a size is no trial.
    pub skips_first: bool,
    pub skips_last: bool,
    counter: Lasts,
    counter_start: f64,
    /// What each trial adds to its true count.
    added: f64,
    carries_min: bool,
    pub min_from_constant: bool,
    pub constant: f64,
    carries_max: bool,
    branches: Tests,
    total_start: fn(&Statistics) -> f64,
    divisor: fn(f64) -> f64,
    divide: fn(Sum, f64) -> f64,
}

impl Tally {
    /// The reference's.
    pub const PLAIN: Self = Self {
        formulas: Vec::new(),
        skips_first: false,
        skips_last: false,
        counter: Lasts::Trial,
        counter_start: 0.0,
        added: 0.0,
        carries_min: false,
        min_from_constant: false,
        constant: f64::INFINITY,
        carries_max: false,
        branches: Tests::Both,
        total_start: |_| 0.0,
        divisor: |trials| trials,
        divide: |sum, by| sum.exact / by,
    };

    fn with(mut self, formula: &'static Formula) -> Self {
        (formula.apply)(&mut self);
        self.formulas.push(formula);
        self
    }

    pub fn starting_min_at(self, constant: f64) -> Self {
        Self { constant, ..self }
    }

    pub fn slips(&self) -> impl Iterator<Item = Slip> {
        self.formulas.iter().map(|formula| formula.slip)
    }

    pub fn slip_count(&self) -> usize {
        self.formulas.len()
    }

    /// This and every way to add slips that `allows` takes, one at most at each site. The fewest come first.
    pub fn variations(&self, allows: impl Fn(&Formula) -> bool) -> Vec<Self> {
        let mut all = vec![self.clone()];
        for of_site in FORMULAS.chunk_by(|a, b| a.site == b.site) {
            let without_site = all.len();
            for formula in of_site.iter().filter(|formula| allows(formula)) {
                for at in 0..without_site {
                    all.push(all[at].clone().with(formula));
                }
            }
        }
        all.order_by_key(Self::slip_count);
        all
    }

    /// The same with only the slips that `keeps` takes.
    pub fn only(&self, keeps: impl Fn(Slip) -> bool) -> Self {
        let plain = Self { constant: self.constant, ..Self::PLAIN };
        self.formulas.iter().filter(|formula| keeps(formula.slip)).fold(plain, |tally, formula| tally.with(formula))
    }

    pub fn series(&self, counts: &Counts) -> Series {
        let (mut series, mut last) = (Series::new(), Statistics::START);
        for (&size, counts) in counts {
            last = self.size(&last, counts);
            series.insert(size, last);
        }
        series
    }

    /// The counts of a size's solves that are trials.
    pub fn trials<'a>(&self, counts: &'a [u64]) -> &'a [u64] {
        counts.get(usize::from(self.skips_first)..counts.len() - usize::from(self.skips_last)).unwrap_or_default()
    }

    /// The statistics of a size whose solves have these counts, after those of the size before.
    pub fn size(&self, last: &Statistics, counts: &[u64]) -> Statistics {
        let mut min = if self.carries_min { last.min } else { self.constant };
        let mut max = if self.carries_max { last.max } else { 0.0 };
        let carried_counter = if self.counter == Lasts::Run { last.counter } else { None };
        let mut counter = carried_counter.unwrap_or(self.counter_start);
        let start = (self.total_start)(last);
        let (mut sum, trials) = (Sum { exact: start, in_float: start as f32 }, self.trials(counts));
        for &count in trials {
            counter =
                if self.counter == Lasts::Trial { self.counter_start } else { counter } + count as f64 + self.added;
            let (is_least, is_most) = (counter < min, counter > max);
            (min, max) = match self.branches {
                Tests::MinElseMax if is_least => (counter, max),
                Tests::MaxElseMin if is_most => (min, counter),
                _ => (if is_least { counter } else { min }, if is_most { counter } else { max }),
            };
            sum = Sum { exact: sum.exact + counter, in_float: sum.in_float + counter as f32 };
        }
        let mean = (self.divide)(sum, (self.divisor)(trials.len() as f64));
        Statistics { min, max, mean, total: sum.exact, counter: Some(counter) }
    }
}
