//! The ways in which programs turn counts into a min, max and mean.

use super::report::{Field, FindingCode};

/// What a program takes for a trial's count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counting {
    pub accumulates: bool,
    pub off_by_one: bool,
}

impl Counting {
    pub const ALL: [Self; 4] = [
        Self { accumulates: false, off_by_one: false },
        Self { accumulates: false, off_by_one: true },
        Self { accumulates: true, off_by_one: false },
        Self { accumulates: true, off_by_one: true },
    ];

    pub fn apply(self, counts: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
        counts.scan(0, move |counter: &mut u64, count| {
            *counter = if self.accumulates { *counter } else { 0 } + count - u64::from(self.off_by_one);
            Some(*counter)
        })
    }
}

/// The C types in which a mean is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arithmetic {
    #[default]
    Double,
    Integer,
    /// `round(total / 10.0)`.
    Rounded,
    /// `float mean = total / 10.0`.
    FloatMean,
    /// `(float)total / 10`.
    FloatTotal,
    /// `float total`, which rounds at every addition.
    FloatSum,
    /// `int total`, which overflows.
    Overflow,
    IntegerOverflow,
}

impl Arithmetic {
    const ALL: [Self; 8] = [
        Self::Double,
        Self::Integer,
        Self::Rounded,
        Self::FloatMean,
        Self::FloatTotal,
        Self::FloatSum,
        Self::Overflow,
        Self::IntegerOverflow,
    ];

    fn mean(self, start: f64, counts: &[u64]) -> f64 {
        let (total, trials) = (counts.iter().fold(start, |total, &count| total + count as f64), counts.len() as f64);
        let wrapped = f64::from(total as i64 as i32);
        match self {
            Self::Double => total / trials,
            Self::Integer => (total / trials).trunc(),
            Self::Rounded => (total / trials).round(),
            Self::FloatMean => f64::from((total / trials) as f32),
            Self::FloatTotal => f64::from(total as f32 / trials as f32),
            Self::FloatSum => f64::from(counts.iter().fold(start as f32, |sum, &n| sum + n as f32) / trials as f32),
            Self::Overflow => wrapped / trials,
            Self::IntegerOverflow => (wrapped / trials).trunc(),
        }
    }
}

/// How one statistic is made of a size's counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula {
    pub field: Field,
    /// Whether it starts from the previous size's value.
    pub carried: bool,
    pub arithmetic: Arithmetic,
}

impl Formula {
    /// Every formula for the field, the plainest first.
    pub fn all(field: Field) -> impl Iterator<Item = Self> {
        let kinds = if field == Field::Mean { &Arithmetic::ALL[..] } else { &Arithmetic::ALL[..1] };
        [false, true]
            .into_iter()
            .flat_map(move |carried| kinds.iter().map(move |&arithmetic| Self { field, carried, arithmetic }))
    }

    /// The value for each size in turn.
    pub fn values(self, counts: &[Vec<u64>]) -> Vec<f64> {
        let value = |previous: &mut Option<f64>, counts: &Vec<u64>| {
            let start = previous.filter(|_| self.carried);
            let all = counts.iter().map(|&count| count as f64).chain(start);
            *previous = match self.field {
                Field::Min => all.reduce(f64::min),
                Field::Max => all.reduce(f64::max),
                Field::Mean | Field::Board => Some(self.arithmetic.mean(start.unwrap_or(0.0), counts)),
            };
            *previous
        };
        counts.iter().scan(None, value).collect()
    }

    /// The same with no float and no `round`.
    pub fn unrounded(self) -> Self {
        use Arithmetic::{Double, FloatMean, FloatSum, FloatTotal, Rounded};
        let rounds = matches!(self.arithmetic, Rounded | FloatMean | FloatTotal | FloatSum);
        Self { arithmetic: if rounds { Double } else { self.arithmetic }, ..self }
    }

    pub fn departures(self) -> usize {
        usize::from(self.carried) + usize::from(self.arithmetic != Arithmetic::Double)
    }
}

/// How a program got all its statistics.
#[derive(Clone, Copy, Debug)]
pub struct Slips {
    pub counting: Counting,
    /// For the min, the max and the mean.
    pub formulas: [Formula; 3],
}

impl Slips {
    /// In how many ways this differs from the reference.
    pub fn departures(self) -> usize {
        let Counting { accumulates, off_by_one } = self.counting;
        usize::from(accumulates)
            + usize::from(off_by_one)
            + self.formulas.map(Formula::departures).iter().sum::<usize>()
    }

    pub fn arithmetic(self) -> Arithmetic {
        self.formulas[2].arithmetic
    }

    pub fn codes(self) -> impl Iterator<Item = FindingCode> {
        let [min, max, mean] = self.formulas;
        let codes = [
            (matches!(mean.arithmetic, Arithmetic::Integer | Arithmetic::IntegerOverflow), FindingCode::IntegerMean),
            (min.carried, FindingCode::MinCarried),
            (max.carried, FindingCode::MaxCarried),
            (mean.carried, FindingCode::MeanCarried),
            (self.counting.accumulates, FindingCode::CountAccumulates),
            (self.counting.off_by_one, FindingCode::CountOffByOne),
        ];
        codes.into_iter().filter_map(|(applies, code)| applies.then_some(code))
    }
}
