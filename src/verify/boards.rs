//! Comparing the boards shown with a replay's solutions.

use std::cmp::Reverse;

use super::evidence::{Check, board_bits};
use super::observed::{NO_COLUMN, Observed, Values};
use super::replay::Replay;
use super::report::{Difference, Field, FindingCode};
use crate::board::{Board, IDENTITY};
use crate::transcript::Vector;

/// Which of a size's solutions a program shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Showing {
    First,
    Last,
    /// Any board after the last trial's repeats it.
    Every,
    FirstThenEvery,
    EveryThenFirst,
    FirstAndLast,
}

impl Showing {
    const ALL: [Self; 6] =
        [Self::First, Self::Every, Self::Last, Self::FirstThenEvery, Self::EveryThenFirst, Self::FirstAndLast];

    /// The trial that the board at this place among a size's boards comes from.
    fn trial(self, place: usize, trials: usize) -> usize {
        let last = trials - 1;
        match self {
            Self::First => 0,
            Self::Last => last,
            Self::Every => place.min(last),
            Self::FirstThenEvery => place.saturating_sub(1).min(last),
            Self::EveryThenFirst => place % trials,
            Self::FirstAndLast => place.min(1) * last,
        }
    }
}

/// How a program shows its grids, or its vectors. One style must fit all sizes, so it cannot excuse a changed board.
#[derive(Clone, Copy, Debug)]
struct Style {
    grids: bool,
    showing: Showing,
    transposed: bool,
    base: i32,
}

impl Style {
    fn best(grids: bool, observed: &Observed, replay: &Replay) -> Self {
        let base = if grids { 0 } else { observed.base };
        let plain = Self { grids, showing: Showing::First, transposed: false, base };
        let turns = if grids { &[false, true][..] } else { &[false] };
        let styles = Showing::ALL
            .iter()
            .flat_map(|&showing| turns.iter().map(move |&transposed| Self { showing, transposed, ..plain }));
        let scores = styles.filter_map(|style| {
            let pairs = observed.sizes.iter().flat_map(|(&size, values)| style.pairs(size, values, replay));
            let (agreeing, all) = pairs.fold((0_isize, 0), |(agreeing, all), (shown, expected)| {
                (agreeing + isize::from(style.agrees(shown, &expected)), all + 1)
            });
            // A slip that explains only a few boards is luck.
            (style.departures() == 0 || 2 * agreeing > all).then_some((2 * agreeing - all, style))
        });
        scores.min_by_key(|&(score, style)| (Reverse(score), style.departures())).map_or(plain, |(_, style)| style)
    }

    /// Each board shown with the one that it should be, as far as the replay has got.
    fn pairs<'a>(
        self,
        size: usize,
        values: &'a Values,
        replay: &'a Replay,
    ) -> impl Iterator<Item = (&'a Vector, Board)> {
        let (grids, vectors) = if self.grids { (&values.grids[..], &[][..]) } else { (&[][..], &values.vectors[..]) };
        grids.iter().chain(vectors.iter().copied()).enumerate().filter_map(move |(place, shown)| {
            let solve = replay.of(size).get(self.showing.trial(place, replay.plan.trials))?;
            Some((shown, if self.transposed { transposed(&solve.board) } else { solve.board }))
        })
    }

    fn columns(self, board: &Board) -> impl Iterator<Item = i32> {
        board.iter().map(move |&column| i32::from(column) + self.base)
    }

    fn agrees(self, shown: &Vector, expected: &Board) -> bool {
        shown.columns.iter().zip(self.columns(expected)).all(|(&shown, expected)| shown == expected)
    }

    fn departures(self) -> usize {
        usize::from(self.showing != Showing::First) + usize::from(self.transposed)
    }
}

/// How the boards are shown, by the styles that fit best.
#[derive(Clone, Copy, Debug)]
pub struct Styles([Style; 2]);

impl Styles {
    pub fn best(observed: &Observed, replay: &Replay) -> Self {
        Self([false, true].map(|grids| Style::best(grids, observed, replay)))
    }

    /// `None` if no board of this size can be compared.
    pub fn check(self, size: usize, values: &Values, replay: &Replay) -> Option<Check> {
        let pairs =
            || self.0.into_iter().flat_map(|style| style.pairs(size, values, replay).map(move |pair| (style, pair)));
        pairs().next()?;
        let wrong = pairs().filter(|(style, (shown, expected))| !style.agrees(shown, expected));
        let difference = wrong.min_by_key(|(_, (shown, _))| shown.line).map(|(style, (shown, expected))| Difference {
            size,
            field: Field::Board,
            line: shown.line,
            expected: text(style.columns(&expected).take(size)),
            found: text(shown.columns.iter().copied()),
        });
        Some(Check { size, field: Field::Board, bits: board_bits(size, replay.plan.reading), difference })
    }

    pub fn departures(self) -> usize {
        self.0.iter().map(|style| style.departures()).sum()
    }

    pub fn codes(self) -> impl Iterator<Item = FindingCode> {
        let transposed = self.0.iter().any(|style| style.transposed).then_some(FindingCode::Transposed);
        let last = self.0.iter().any(|style| style.showing == Showing::Last).then_some(FindingCode::LastSolution);
        transposed.into_iter().chain(last)
    }
}

pub fn transposed(board: &Board) -> Board {
    let mut rows = IDENTITY;
    (0..).zip(board).for_each(|(row, &column)| rows[usize::from(column)] = row);
    rows
}

pub fn text(columns: impl Iterator<Item = i32>) -> String {
    let column = |column: i32| if column == NO_COLUMN { "? ".to_owned() } else { format!("{column} ") };
    format!("[ {}]", columns.map(column).collect::<String>())
}
