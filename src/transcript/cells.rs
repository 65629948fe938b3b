//! Filling in a row of statistics.

use super::phrase::Key;
use super::{Cells, Number, SIZES};
use crate::board::{factorial, power};

impl Number {
    /// Which of n^n and n! this is, if either.
    pub(super) fn formula(&self, size: usize) -> Option<Key> {
        let exact = [(Key::Power, power(size)), (Key::Factorial, factorial(size))];
        let near = |&(_, exact): &(Key, f64)| (self.value - exact).abs() <= (self.unit / 2.0).max(exact * 1e-6);
        exact.into_iter().find(near).map(|(key, _)| key)
    }
}

impl Cells {
    /// Takes each value for what its key says. A value under an unknown name counts if it is n^n or n!.
    pub(super) fn new(size: usize, values: impl IntoIterator<Item = (Key, Number)>) -> Self {
        let mut cells = Self::default();
        for (key, number) in values {
            let guess = if key == Key::Other { number.formula(size) } else { None };
            if let Some(cell) = cells.cell(guess.unwrap_or(key)).filter(|cell| guess.is_none() || cell.is_none()) {
                *cell = Some(number);
            }
        }
        cells
    }

    fn cell(&mut self, key: Key) -> Option<&mut Option<Number>> {
        match key {
            Key::Min => Some(&mut self.min),
            Key::Max => Some(&mut self.max),
            Key::Mean => Some(&mut self.mean),
            Key::Power => Some(&mut self.power),
            Key::Factorial => Some(&mut self.factorial),
            _ => None,
        }
    }

    pub(super) fn all(&self) -> [&Option<Number>; 5] {
        [&self.min, &self.max, &self.mean, &self.power, &self.factorial]
    }

    pub(super) fn is_empty(&self) -> bool {
        self.all().iter().all(|cell| cell.is_none())
    }

    /// Both as one, unless they have a cell in common.
    pub(super) fn merged(&self, other: &Self) -> Option<Self> {
        let (ours, theirs) = (self.all(), other.all());
        let apart = ours.iter().zip(theirs).all(|(ours, theirs)| ours.is_none() || theirs.is_none());
        apart.then(|| {
            let [min, max, mean, power, factorial] =
                std::array::from_fn(|i| ours[i].clone().or_else(|| theirs[i].clone()));
            Self { min, max, mean, power, factorial }
        })
    }

    /// How many things are odd: min above the mean, a fraction of a board, a wrong n! and so on.
    pub(super) fn oddities(&self, size: usize) -> usize {
        let above = |low: &Option<Number>, high: &Option<Number>| {
            low.as_ref()
                .zip(high.as_ref())
                .is_some_and(|(low, high)| low.value - low.unit / 2.0 > high.value + high.unit / 2.0)
        };
        let fraction = |count: &Option<Number>| count.as_ref().is_some_and(|count| count.value.fract() != 0.0);
        let wrong = |cell: &Option<Number>, key| cell.as_ref().is_some_and(|number| number.formula(size) != Some(key));
        let odd = [
            above(&self.min, &self.max),
            above(&self.min, &self.mean),
            above(&self.mean, &self.max),
            fraction(&self.min),
            fraction(&self.max),
            wrong(&self.power, Key::Power),
            wrong(&self.factorial, Key::Factorial),
        ];
        odd.into_iter().filter(|&odd| odd).count()
    }
}

/// The size whose n^n and n! are both among the values. The largest, since counts can be 24 and 256.
pub(super) fn implied_size<'a>(values: impl Iterator<Item = &'a Number> + Clone) -> Option<usize> {
    // Most lines have too few values to be worth the search.
    values.clone().nth(1)?;
    SIZES.into_iter().rfind(|&size| {
        [Key::Power, Key::Factorial].iter().all(|&key| values.clone().any(|number| number.formula(size) == Some(key)))
    })
}
