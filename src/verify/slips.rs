//! The ways in which programs turn counts into a min, max and mean. Each slip is one line of [`SLIPS`].

use super::report::FindingCode::{self, *};

/// A place in a program where it can slip, in one way at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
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

impl Part {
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

#[derive(Debug)]
pub struct Slip {
    pub part: Part,
    /// With none, it is no fault: its sentence is a note, or the reading tells of it.
    pub code: Option<FindingCode>,
    pub bounds: Bounds,
    formula: fn(&mut Tally),
    pub sentence: &'static str,
}

const fn slip(
    part: Part,
    code: Option<FindingCode>,
    bounds: Bounds,
    formula: fn(&mut Tally),
    sentence: &'static str,
) -> Slip {
    Slip { part, code, bounds, formula, sentence }
}

const FLOAT: &str = "The mean is worked out in a float, which keeps about seven digits.";

#[rustfmt::skip]
pub const SLIPS: &[Slip] = {
    use {Bounds::*, Part::*};
    &[
        slip(Counted, None, OwnSeeds, |it| it.skips_first = true, ""),
        slip(Counted, None, OwnSeeds, |it| it.skips_last = true, ""),
        slip(Counter, Some(CountAccumulates), AllSeeds, |it| it.counter = Lasts::Size,
            "Its count is not reset between the trials of a size."),
        slip(Counter, Some(CountAccumulates), OwnSeeds, |it| it.counter = Lasts::Run, "Its count is never reset."),
        slip(Offset, Some(CountOffByOne), AllSeeds, |it| it.added = -1.0, "Its count leaves out the solving board."),
        slip(Offset, Some(CountFromOne), OwnSeeds, |it| it.counter_start = 1.0,
            "Its count is one more than the boards that it shuffled."),

        slip(MinStart, Some(MinCarried), Unchanged, |it| it.carries_min = true, "Its min is not reset between sizes."),
        slip(MinStart, Some(MinFromConstant), Unchanged, |it| it.min_from_constant = true,
            "Its min starts at {constant}, and stays there when no count is lower."),
        slip(MaxStart, Some(MaxCarried), AllSeeds, |it| it.carries_max = true, "Its max is not reset between sizes."),
        slip(Branches, Some(ElseIf), OwnSeeds, |it| it.branches = Tests::MinElseMax,
            "It tests for a new max only where it found no new min, as with `else if`, and so misses some."),
        slip(Branches, Some(ElseIf), Unchanged, |it| it.branches = Tests::MaxElseMin,
            "It tests for a new min only where it found no new max, as with `else if`, and so misses some."),

        slip(Total, Some(TotalCarried), OwnSeeds, |it| it.total_start = |last| last.total,
            "The total behind its mean is not reset between sizes."),
        slip(Total, Some(MeanCarried), Unchanged, |it| it.total_start = |last| last.mean,
            "Its mean adds the counts on to the mean of the size before."),
        slip(Divisor, Some(MeanDivisor), Unchanged, |it| it.divisor = |trials| trials + 1.0,
            "Its mean divides by one more than the number of counts."),
        slip(Divisor, Some(MeanDivisor), Unchanged, |it| it.divisor = |trials| trials - 1.0,
            "Its mean divides by one less than the number of counts."),
        slip(Arithmetic, Some(IntegerMean), Unchanged, |it| it.divide = |sum, by| (sum.exact / by).trunc(),
            "Its mean uses integer division."),
        slip(Arithmetic, None, Unchanged, |it| it.divide = |sum, by| (sum.exact / by).round(),
            "The mean is rounded to a whole number."),
        slip(Arithmetic, None, Unchanged, |it| it.divide = |sum, by| f64::from((sum.exact / by) as f32), FLOAT),
        slip(Arithmetic, None, Unchanged, |it| it.divide = |sum, by| f64::from(sum.exact as f32 / by as f32), FLOAT),
        slip(Arithmetic, None, Unchanged, |it| it.divide = |sum, by| f64::from(sum.in_float / by as f32), FLOAT),
        slip(Arithmetic, Some(MeanOverflow), Unchanged, |it| it.divide = |sum, by| sum.in_int() / by,
            "The total behind its mean overflows an int."),
        slip(Arithmetic, Some(IntegerMean), Unchanged, |it| it.divide = |sum, by| (sum.in_int() / by).trunc(),
            "Its mean uses integer division, of a total that overflows an int."),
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
pub struct Figures {
    pub min: f64,
    pub max: f64,
    pub mean: f64,
    pub total: f64,
    counter: Option<f64>,
}

impl Figures {
    pub const START: Self = Self { min: f64::INFINITY, max: 0.0, mean: 0.0, total: 0.0, counter: None };
}

/// A program's loop over trials, with its slips.
#[derive(Clone, Debug)]
pub struct Tally {
    pub slips: Vec<&'static Slip>,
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
    total_start: fn(&Figures) -> f64,
    divisor: fn(f64) -> f64,
    divide: fn(Sum, f64) -> f64,
}

impl Tally {
    /// The reference's.
    pub const PLAIN: Self = Self {
        slips: Vec::new(),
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

    pub fn with(mut self, slip: &'static Slip) -> Self {
        (slip.formula)(&mut self);
        self.slips.push(slip);
        self
    }

    pub fn starting_min_at(self, constant: f64) -> Self {
        Self { constant, ..self }
    }

    /// This and every way to add slips that `allows` takes, one at most in each part. The fewest come first.
    pub fn variations(&self, allows: impl Fn(&Slip) -> bool) -> Vec<Self> {
        let mut all = vec![self.clone()];
        for slips in SLIPS.chunk_by(|a, b| a.part == b.part) {
            let before = all.len();
            for slip in slips.iter().filter(|slip| allows(slip)) {
                all.extend_from_within(..before);
                let added = all.len() - before;
                all[added..].iter_mut().for_each(|tally| *tally = tally.clone().with(slip));
            }
        }
        all.sort_by_key(|tally| tally.slips.len());
        all
    }

    /// The same with only the slips that `keeps` takes.
    pub fn only(&self, keeps: impl Fn(&Slip) -> bool) -> Self {
        let plain = Self { constant: self.constant, ..Self::PLAIN };
        self.slips.iter().filter(|slip| keeps(slip)).fold(plain, |tally, slip| tally.with(slip))
    }

    /// The counts of a size's solves that are trials.
    pub fn trials<'a>(&self, counts: &'a [u64]) -> &'a [u64] {
        counts.get(usize::from(self.skips_first)..counts.len() - usize::from(self.skips_last)).unwrap_or_default()
    }

    /// The figures of a size whose solves have these counts, after those of the size before.
    pub fn size(&self, last: &Figures, counts: &[u64]) -> Figures {
        let mut min = if self.carries_min { last.min } else { self.constant };
        let mut max = if self.carries_max { last.max } else { 0.0 };
        let mut counter = last.counter.filter(|_| self.counter == Lasts::Run).unwrap_or(self.counter_start);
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
        Figures { min, max, mean, total: sum.exact, counter: Some(counter) }
    }
}
