//! Whether a list of numbers is a board.
//!
//! A permutation is one anywhere. An illegal board looks like any other list, such as a size's ten counts, so it must
//! have the length that its place in the file calls for.

use super::list::{List, is_permutation};
use crate::transcript::SIZES;
use crate::transcript::token::{Token, TokenKind};

/// How many times the assignment solves each size. A list of this length may have a number for each trial.
const TRIALS: usize = 10;

/// Labels which show that 0, 1, 2 … is no attempt at a solution.
const BEFORE_SHUFFLING: &[&str] = &[
    "initial",
    "initialized",
    "start",
    "starting",
    "before",
    "original",
    "unshuffled",
    "index",
    "indices",
    "row",
    "rows",
    "i",
];

pub(super) enum ListKind {
    Board(Vec<i32>),
    /// A board that has lost or gained a value, or has one that is no number.
    DamagedBoard,
    Other,
}

/// What the lines around a list say of the size that a board there would have.
pub(super) struct SizeClues {
    /// The size that the line itself names.
    pub named: Option<usize>,
    /// Those of the grids right above and below it.
    pub grid_above: Option<usize>,
    pub grid_below: Option<usize>,
    /// The size that was last named or shown.
    pub current: Option<usize>,
}

/// A list in its line.
struct Candidate<'a> {
    list: &'a List,
    tokens: &'a [Token<'a>],
    clues: &'a SizeClues,
    length: usize,
    integers: Vec<i32>,
}

/// `tokens` are those of the list's whole line.
pub(super) fn classify(list: &List, tokens: &[Token], clues: &SizeClues) -> ListKind {
    let candidate = Candidate { list, tokens, clues, length: list.values.len(), integers: list.integers() };
    if candidate.length > SIZES.end() + 1 || candidate.is_index() || candidate.has_label(&["testing", "example"]) {
        ListKind::Other
    } else if let Some(columns) = candidate.board_beside_a_number() {
        ListKind::Board(columns.to_vec())
    } else if candidate.is_whole() && is_permutation(&candidate.integers) {
        ListKind::Board(candidate.integers)
    } else if candidate.holds_other_numbers() {
        ListKind::Other
    } else if candidate.has_expected_length() && candidate.is_whole() {
        ListKind::Board(candidate.integers)
    } else if candidate.has_expected_length() || candidate.is_nearly_a_permutation() {
        ListKind::DamagedBoard
    } else {
        ListKind::Other
    }
}

impl Candidate<'_> {
    /// Whether a board of this size would be in its place here.
    fn expects(&self, size: usize) -> bool {
        let SizeClues { named, grid_above, grid_below, current } = *self.clues;
        let is_first_size = size == *SIZES.start();
        if let Some(named) = named {
            size == named
        } else if let Some(below) = grid_below {
            size == below || Some(size) == grid_above
        } else if let Some(above) = grid_above {
            size == above || size == above + 1
        } else if let Some(current) = current {
            size == current || size == current + 1 || is_first_size && self.list.is_bracketed
        } else {
            is_first_size || self.list.is_bracketed
        }
    }

    fn has_expected_length(&self) -> bool {
        SIZES.contains(&self.length) && self.expects(self.length)
    }

    fn is_whole(&self) -> bool {
        self.integers.len() == self.length
    }

    /// The words before the list, the nearest first.
    fn label(&self) -> impl Iterator<Item = &Token<'_>> {
        self.tokens[..self.list.span.start].iter().rev().filter(|token| token.is_word())
    }

    fn has_label(&self, words: &[&str]) -> bool {
        self.label().any(|word| word.is(words))
    }

    /// Whether it numbers rows or trials, or is the board before any shuffle.
    fn is_index(&self) -> bool {
        let may_number_trials = self.length == TRIALS && !self.list.is_bracketed;
        self.list.counts_up() && (!self.expects(self.length) || may_number_trials || self.has_label(BEFORE_SHUFFLING))
    }

    /// The board in `4 1 3 0 2`, `trial 7 1 3 0 2` or `1 3 0 2 17 boards`, where only a space parts it from a number.
    fn board_beside_a_number(&self) -> Option<&[i32]> {
        if !self.is_whole() || self.list.is_bracketed || self.length <= *SIZES.start() {
            return None;
        }
        let size = self.length - 1;
        let (without_first, without_last) = (&self.integers[1..], &self.integers[..size]);
        let is_board_itself = is_permutation(&self.integers);
        let follows_word = self.tokens[..self.list.span.start].last().is_some_and(Token::is_word);
        let precedes_word = self.tokens.get(self.list.span.end).is_some_and(Token::is_word);

        let starts_with_size = self.integers[0] == size as i32 && (!is_board_itself || !self.expects(self.length));
        let starts_with_count = follows_word && !is_board_itself;
        let ends_with_count = precedes_word && !is_board_itself && !self.expects(self.length);
        if (starts_with_size || starts_with_count) && self.expects(size) && is_permutation(without_first) {
            Some(without_first)
        } else if ends_with_count && is_permutation(without_last) {
            Some(without_last)
        } else {
            None
        }
    }

    /// How many of its values are no column of a board of its length.
    fn off_the_board(&self) -> usize {
        let columns = 0..=self.length as i32;
        self.length - self.integers.iter().filter(|value| columns.contains(value)).count()
    }

    /// Whether it is called counts, has fractions, or has too many values that are no columns.
    fn holds_other_numbers(&self) -> bool {
        let is_called_counts =
            self.label().next().is_some_and(|word| word.names_counts() || word.is(&["trials", "runs"]));
        let is_fraction = |token: &Token| matches!(token.kind, TokenKind::Number(_)) && token.text.contains('.');
        let has_fractions = self.tokens[self.list.span.clone()].iter().any(is_fraction);
        // Brackets and the right length speak for a board, even if half of it is garbage.
        let share_allowed = if self.list.is_bracketed && self.has_expected_length() { 2 } else { 6 };

        is_called_counts && (self.off_the_board() > 0 || self.length == TRIALS)
            || has_fractions && !self.list.is_bracketed
            || self.off_the_board() > (self.length / share_allowed).max(1)
    }

    /// Whether it could be a solution from which a value was lost, or in which one was garbled.
    fn is_nearly_a_permutation(&self) -> bool {
        let is_distinct = self.integers.iter().enumerate().all(|(at, value)| !self.integers[..at].contains(value));
        // Any three numbers can stand side by side.
        let is_long_enough = self.list.is_bracketed || self.length >= *SIZES.start();
        let is_gap_explained = self.length > *SIZES.start() && (self.expects(self.length + 1) || !self.is_whole());
        is_distinct && is_long_enough && (self.off_the_board() == 0 || is_gap_explained)
    }
}

/// Whether the line's digits number the columns of a board of this size, be they run together or only the last of each.
pub(super) fn numbers_columns(line: &str, size: usize) -> bool {
    let digits: String = line.chars().filter(char::is_ascii_digit).collect();
    let numbering = |base: usize, modulus: usize| -> String {
        (base..base + size).map(|column| (column % modulus).to_string()).collect()
    };
    digits.len() >= size && (0..2).any(|base| digits == numbering(base, 10) || digits == numbering(base, 100))
}
