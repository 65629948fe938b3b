//! Comparing the boards shown with a record's solutions.

use std::cmp::Reverse;

use super::report::FindingCode;
use super::shown::{Drawn, NO_COLUMN, Shown};
use crate::board::{Board, IDENTITY, mirrored};
use crate::record::{Record, Solve};
use crate::transcript::Vector;

/// A style is chosen by so many boards of each size, so that a file of thousands is not slow.
const SAMPLE: usize = 24;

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

    /// The solve that the board at this place among a size's boards comes from.
    fn round(self, place: usize, rounds: usize) -> usize {
        let last = rounds - 1;
        match self {
            Self::First => 0,
            Self::Last => last,
            Self::Every => place.min(last),
            Self::FirstThenEvery => place.saturating_sub(1).min(last),
            Self::EveryThenFirst => place % rounds,
            Self::FirstAndLast => place.min(1) * last,
        }
    }
}

/// How a grid is drawn. Each way is its own inverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Upright,
    Transposed,
    UpsideDown,
}

impl Turn {
    pub const ALL: [Self; 3] = [Self::Upright, Self::Transposed, Self::UpsideDown];

    pub fn apply(self, board: &Board, size: usize) -> Board {
        let mut turned = *board;
        match self {
            Self::Upright => {}
            Self::Transposed => {
                (0..).zip(&board[..size]).for_each(|(row, &column)| turned[usize::from(column) % IDENTITY.len()] = row)
            }
            Self::UpsideDown => turned[..size].reverse(),
        }
        turned
    }
}

/// How a program shows its grids, or its vectors. One style must fit all sizes, so it cannot excuse a changed board.
#[derive(Clone, Copy, Debug)]
struct Style {
    grids: bool,
    showing: Showing,
    turn: Turn,
    /// Whether the boards are the mirror images of the record's, as from a reversed start.
    mirrored: bool,
}

/// A record, and how many solves each size has once it is finished.
#[derive(Clone, Copy)]
pub struct Solves<'a> {
    pub record: &'a Record,
    pub rounds: usize,
}

impl Style {
    /// Each board shown with the one that it should be, if the record has got that far.
    fn pairs<'a>(
        self,
        size: usize,
        drawn: &'a Drawn,
        solves: Solves<'a>,
    ) -> impl Iterator<Item = (&'a Vector, Option<Board>)> {
        let expected = move |&Solve { board, .. }: &Solve| {
            self.turn.apply(&if self.mirrored { mirrored(&board, size) } else { board }, size)
        };
        let (boards, solved) = (if self.grids { &drawn.grids } else { &drawn.vectors }, solves.record.of(size));
        let rounds = solves.rounds.max(solved.len());
        boards
            .iter()
            .enumerate()
            .map(move |(place, shown)| (shown, solved.get(self.showing.round(place, rounds)).map(expected)))
    }

    /// How many more boards agree than differ. `None` for a slip that explains so few that it is luck.
    fn score(self, shown: &Shown, solves: Solves) -> Option<isize> {
        let pairs = shown.boards.iter().flat_map(|(&size, drawn)| self.pairs(size, drawn, solves).take(SAMPLE));
        let score = pairs.filter_map(|(shown, expected)| Some(if agrees(shown, &expected?) { 1 } else { -1 })).sum();
        (self.departures() == 0 || score > 0).then_some(score)
    }

    fn departures(self) -> usize {
        usize::from(self.showing != Showing::First) + usize::from(self.turn != Turn::Upright)
    }
}

/// A board of the file against the record's.
pub struct Compared<'a> {
    pub shown: &'a Vector,
    /// `None` if the record has not got that far.
    pub expected: Option<Board>,
    /// What the board calls the first column.
    pub base: i32,
}

impl Compared<'_> {
    /// `None` if it was not compared.
    pub fn agrees(&self) -> Option<bool> {
        Some(agrees(self.shown, &self.expected?))
    }
}

/// How the vectors and the grids are shown, by the styles that fit best.
#[derive(Clone, Copy, Debug)]
pub struct Styles([Style; 2]);

impl Styles {
    pub fn best(shown: &Shown, solves: Solves, may_mirror: bool) -> Self {
        let best = |grids: bool, mirrored: bool| {
            let turns = &Turn::ALL[..if grids { Turn::ALL.len() } else { 1 }];
            let styles = Showing::ALL
                .iter()
                .flat_map(|&showing| turns.iter().map(move |&turn| Style { grids, showing, turn, mirrored }));
            let scores = styles.filter_map(|style| Some((style.score(shown, solves)?, style)));
            scores.min_by_key(|&(score, style)| (Reverse(score), style.departures())).expect("the plain style is kept")
        };
        let both = |mirrored: bool| {
            let [(a, vectors), (b, grids)] = [false, true].map(|grids| best(grids, mirrored));
            (a + b, Self([vectors, grids]))
        };
        let (score, plain) = both(false);
        may_mirror.then(|| both(true)).filter(|mirror| mirror.0 > score.max(0)).map_or(plain, |(_, styles)| styles)
    }

    /// Each board shown of a size.
    pub fn compare<'a>(self, size: usize, drawn: &'a Drawn, solves: Solves<'a>, base: i32) -> Vec<Compared<'a>> {
        let of_style = |style: Style| {
            let base = if style.grids { 0 } else { base };
            style.pairs(size, drawn, solves).map(move |(shown, expected)| Compared { shown, expected, base })
        };
        self.0.into_iter().flat_map(of_style).collect()
    }

    pub fn is_mirrored(self) -> bool {
        self.0[0].mirrored
    }

    /// Whether these boards can help to prove a seed. Few programs draw grids upside down, and turning a solution over
    /// is the easiest way to make up another, so there the statistics must do it.
    pub fn are_evidence(self, drawn: &Drawn) -> bool {
        self.0[1].turn != Turn::UpsideDown || !drawn.vectors.is_empty()
    }

    pub fn shows_last(self) -> bool {
        self.0.iter().any(|style| style.showing == Showing::Last)
    }

    pub fn departures(self) -> usize {
        usize::from(self.is_mirrored()) + self.0.iter().map(|style| style.departures()).sum::<usize>()
    }

    /// How the grids are turned, if they are.
    pub fn finding(self) -> Option<(FindingCode, &'static str)> {
        match self.0[1].turn {
            Turn::Upright => None,
            Turn::Transposed => {
                Some((FindingCode::Transposed, "Its grids are transposed: b[i] is drawn as a row, not a column."))
            }
            Turn::UpsideDown => Some((FindingCode::UpsideDown, "Its grids have row 0 at the bottom.")),
        }
    }
}

fn agrees(shown: &Vector, expected: &Board) -> bool {
    shown.columns.iter().zip(expected).all(|(&shown, &expected)| shown == i32::from(expected))
}

/// `[ 2 0 3 1 ]`, with columns from `base`.
pub fn text(columns: &[i32], base: i32) -> String {
    let column =
        |&column: &i32| if column == NO_COLUMN { "? ".to_owned() } else { format!("{} ", column.saturating_add(base)) };
    format!("[ {}]", columns.iter().map(column).collect::<String>())
}
