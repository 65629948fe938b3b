//! How well one replay fits a file.

use super::boards::Styles;
use super::evidence::{Check, weigh};
use super::observed::{Observed, STATISTICS};
use super::replay::Replay;
use super::report::{Difference, Field, FindingCode};
use super::statistics::Statistics;
use crate::reading::Order;

#[derive(Clone, Debug)]
pub struct Fit {
    pub statistics: Statistics,
    styles: Styles,
    /// In the order in which the stream settles them.
    pub checks: Vec<Check>,
}

impl Fit {
    /// Compares whatever the replay has reached.
    pub fn new(observed: &Observed, replay: &Replay) -> Self {
        let (styles, statistics) = (Styles::best(observed, replay), Statistics::best(observed, replay));
        let checks = observed.sizes.iter().flat_map(|(&size, values)| {
            styles.check(size, values, replay).into_iter().chain(statistics.checks(size, values))
        });
        let mut checks: Vec<Check> = checks.collect();
        if replay.plan.reading.order == Order::Trial {
            checks.sort_by_key(|check| check.field != Field::Board);
        }
        Self { statistics, styles, checks }
    }

    /// Records that the file has results for a size that the reading never solves.
    pub fn add_impossible(&mut self, observed: &Observed, from: usize) {
        let first = observed.sizes.range(from..).find_map(|(&size, values)| {
            let board = values.vectors.first().copied().or(values.grids.first());
            let board =
                board.map(|board| (Field::Board, board.line, super::boards::text(board.columns.iter().copied())));
            let number = |field| values.numbers(field).next().map(|number| (field, number.line, number.text.clone()));
            let unchecked =
                |(field, ..): &(Field, _, _)| !self.checks.iter().any(|it| (it.size, it.field) == (size, *field));
            let (field, line, found) =
                board.into_iter().chain(STATISTICS.into_iter().filter_map(number)).find(unchecked)?;
            let expected = format!("none, as the program never finishes size {from}");
            Some(Check { size, field, bits: 0.0, difference: Some(Difference { size, field, line, expected, found }) })
        });
        self.checks.extend(first);
    }

    pub fn bits(&self) -> f64 {
        weigh(&self.checks, self.statistics.slips.departures() + self.styles.departures())
    }

    pub fn differences(&self) -> impl Iterator<Item = &Difference> {
        self.checks.iter().filter_map(|check| check.difference.as_ref())
    }

    pub fn is_flawless(&self) -> bool {
        self.differences().next().is_none()
    }

    /// Whether every field compared has differed at two sizes. One changed value, or one field that a program works
    /// out in an unknown way, leaves hope.
    pub fn is_hopeless(&self) -> bool {
        let misses = |field: Field| self.differences().filter(|difference| difference.field == field).count();
        !self.checks.is_empty() && self.checks.iter().all(|check| misses(check.field) >= 2)
    }

    pub fn codes(&self) -> impl Iterator<Item = FindingCode> {
        self.statistics.slips.codes().chain(self.styles.codes())
    }
}
