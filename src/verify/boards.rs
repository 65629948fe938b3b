//! Comparing the boards shown with a record's solutions.

use std::cmp::Reverse;

use super::shown::{Drawn, Shown};
use crate::board::{Board, IDENTITY, columns, mirrored};
use crate::facts::{Compared, Expected, Field, Orientation, Printed};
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

impl Orientation {
    /// Each way is its own inverse.
    pub(super) fn apply(self, board: &Board, size: usize) -> Board {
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
struct BoardStyle {
    grids: bool,
    showing: Showing,
    orientation: Orientation,
    /// Whether the boards are the mirror images of the record's, as from a reversed start.
    mirrored: bool,
}

/// A record, and how many solves each size has once it is finished.
#[derive(Clone, Copy)]
pub struct Solves<'a> {
    pub record: &'a Record,
    pub rounds: usize,
}

impl Solves<'_> {
    /// Whether the record has all of this size's solves.
    pub fn is_whole(self, size: usize) -> bool {
        self.record.of(size).len() >= self.rounds
    }
}

impl BoardStyle {
    /// Each board shown with the one that it should be, if the record has got that far.
    fn pairs<'a>(
        self,
        size: usize,
        drawn: &'a Drawn,
        solves: Solves<'a>,
    ) -> impl Iterator<Item = (&'a Vector, Option<Board>)> {
        let expected = move |&Solve { board, .. }: &Solve| {
            self.orientation.apply(&if self.mirrored { mirrored(&board, size) } else { board }, size)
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
        usize::from(self.showing != Showing::First) + usize::from(self.orientation != Orientation::Upright)
    }
}

/// A board of an output, and the one that it should be.
pub struct BoardPair<'a> {
    pub shown: &'a Vector,
    /// `None` if there is none to compare it with.
    pub expected: Option<Vec<i32>>,
    /// What the output calls the first column.
    pub base: i32,
}

impl BoardPair<'_> {
    /// `None` if it was not compared.
    pub fn agrees(&self) -> Option<bool> {
        Some(*self.expected.as_ref()? == self.shown.columns)
    }

    pub fn compared(&self) -> Compared {
        let printed = |columns: &Vec<i32>| Printed::Board { columns: columns.clone(), base: self.base };
        Compared {
            size: self.shown.columns.len(),
            field: Field::Board,
            line: self.shown.line,
            found: printed(&self.shown.columns),
            expected: self.expected.as_ref().map(|columns| Expected::Exactly(printed(columns))),
            agrees: self.agrees() == Some(true),
        }
    }
}

/// How the vectors and the grids are shown, by the styles that fit best.
#[derive(Clone, Copy, Debug)]
pub struct BoardStyles {
    vectors: BoardStyle,
    grids: BoardStyle,
}

impl BoardStyles {
    pub fn best(shown: &Shown, solves: Solves, may_mirror: bool) -> Self {
        let (plain_score, plain) = Self::best_given(shown, solves, false);
        if !may_mirror {
            return plain;
        }
        let (mirrored_score, mirrored) = Self::best_given(shown, solves, true);
        if mirrored_score > plain_score.max(0) { mirrored } else { plain }
    }

    /// The best that are mirrored or not, and their score.
    fn best_given(shown: &Shown, solves: Solves, mirrored: bool) -> (isize, Self) {
        let best = |grids: bool, orientations: &[Orientation]| {
            let styles = Showing::ALL.iter().flat_map(|&showing| {
                orientations.iter().map(move |&orientation| BoardStyle { grids, showing, orientation, mirrored })
            });
            let scores = styles.filter_map(|style| Some((style.score(shown, solves)?, style)));
            scores.min_by_key(|&(score, style)| (Reverse(score), style.departures())).expect("the plain style is kept")
        };
        let (vector_score, vectors) = best(false, &[Orientation::Upright]);
        let (grid_score, grids) = best(true, &[Orientation::Upright, Orientation::Transposed, Orientation::UpsideDown]);
        (vector_score + grid_score, Self { vectors, grids })
    }

    /// Each board shown of a size.
    pub fn compare<'a>(self, size: usize, drawn: &'a Drawn, solves: Solves<'a>, base: i32) -> Vec<BoardPair<'a>> {
        let mut pairs = Vec::new();
        for (style, base) in [(self.vectors, base), (self.grids, 0)] {
            for (shown, expected) in style.pairs(size, drawn, solves) {
                pairs.push(BoardPair { shown, expected: expected.map(|board| columns(&board, size)), base });
            }
        }
        pairs
    }

    pub fn is_mirrored(self) -> bool {
        self.vectors.mirrored
    }

    /// Whether these boards can help to prove a seed. Few programs draw grids upside down, and turning a solution over
    /// is the easiest way to make up another, so there the statistics must do it.
    pub fn are_evidence(self, drawn: &Drawn) -> bool {
        self.grids.orientation != Orientation::UpsideDown || !drawn.vectors.is_empty()
    }

    pub fn shows_last(self) -> bool {
        self.vectors.showing == Showing::Last || self.grids.showing == Showing::Last
    }

    pub fn departures(self) -> usize {
        usize::from(self.is_mirrored()) + self.vectors.departures() + self.grids.departures()
    }

    pub fn orientation(self) -> Orientation {
        self.grids.orientation
    }
}

fn agrees(shown: &Vector, expected: &Board) -> bool {
    shown.columns.iter().zip(expected).all(|(&shown, &expected)| shown == i32::from(expected))
}
