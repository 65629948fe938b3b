//! A line of the file, cut into squares once for all the grids that it might belong to.

use super::squares::{self, CUTS, LoneQueen, QUEENS, Squares};

/// 10^10 is n^n at size 10, and in digits it is a row of eleven squares with one queen.
const TEN_TO_THE_TENTH: &str = "10000000000";

/// A line that is not blank.
pub struct TextLine {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// Whether it is a border: drawn only with what borders are made of, or with one glyph.
    pub is_rule: bool,
    pub(super) cuts: [Option<Squares>; CUTS],
    pub(super) lone_queen: Option<LoneQueen>,
}

/// A line taken as a row that has exactly one queen.
#[derive(Clone, Copy)]
pub(super) struct QueenRow<'a> {
    pub squares: &'a [char],
    pub column: usize,
}

impl TextLine {
    pub fn new(number: usize, text: String) -> Self {
        let (cuts, lone_queen) = (squares::cuts(&text), squares::lone_queen(&text));
        Self { number, is_rule: is_rule(&text), cuts, lone_queen, text }
    }

    /// Each cut that makes it a row with one queen.
    pub(super) fn queen_rows(&self) -> impl Iterator<Item = QueenRow<'_>> {
        let rows = self.cuts.iter().flatten().filter(|squares| !self.is_rule && !self.is_number(squares));
        rows.filter_map(|squares| Some(QueenRow { squares, column: queens_column(squares)? }))
    }

    /// Whether squares of ones and zeros are really a number, as in `trial 3: 1000 boards`.
    fn is_number(&self, squares: &[char]) -> bool {
        let has_words = || self.text.matches(char::is_alphabetic).count() > "row".len();
        squares[0].is_ascii_digit() && (has_words() || self.text.contains(TEN_TO_THE_TENTH))
    }
}

impl QueenRow<'_> {
    pub fn queen(self) -> char {
        self.squares[self.column]
    }
}

fn is_rule(text: &str) -> bool {
    let visible = || text.chars().filter(|c| !c.is_whitespace());
    let is_one_glyph = visible().next().is_some_and(|first| !first.is_alphanumeric() && visible().all(|c| c == first));
    is_one_glyph || visible().all(|c| "-=+|_:~".contains(c))
}

/// The queen is the one square unlike all the others. On a chequered board, only its glyph can tell it.
fn queens_column(squares: &[char]) -> Option<usize> {
    let count = |glyph: char| squares.iter().filter(|&&square| square == glyph).count();
    let mut unique = (0..squares.len()).filter(|&column| count(squares[column]) == 1);
    let first = unique.clone().next()?;
    let others_are_alike = count(squares[(first + 1) % squares.len()]) == squares.len() - 1;
    let column = if others_are_alike { first } else { unique.find(|&column| QUEENS.contains(&squares[column]))? };
    // These end a line of C, or of a banner.
    let is_punctuation = "/\\(){};\"".contains(squares[column]);
    (!is_punctuation).then_some(column)
}
