//! Boards given as each queen's row and column.

use super::list::{counts_up, is_permutation};
use crate::transcript::SIZES;
use crate::transcript::token::Token;

/// A queen's two coordinates, in the order printed.
pub(super) type Coordinates = (i32, i32);

/// Words that by themselves show a line to be about a queen's place.
const SURE_WORDS: &[&str] = &["row", "col", "column", "queen"];
/// Those that may name a coordinate too.
const SHORT_WORDS: &[&str] = &["r", "c", "q", "b", "board", "x", "y"];
const JOINING_WORDS: &[&str] = &["at", "in", "is", "on", "placed", "and"];

/// How far after a label's last word its colon may stand, as in `size 4 (first): b[0]=1`.
const LABEL_TAIL: usize = 5;

/// The places on a line such as `(0,1) (1,3) (2,0)`, `b[0]=1` or `queen 1: row 0, column 1`.
pub(super) fn on_line(tokens: &[Token]) -> Option<Vec<Coordinates>> {
    let pairs: Vec<Coordinates> = tokens.windows(5).filter_map(bracketed_pair).collect();
    if pairs.len() > 2 {
        return Some(pairs);
    }
    let rest = without_label(tokens);
    let numbers: Vec<i32> = rest.iter().filter(|token| token.is_value()).map(Token::integer).collect::<Option<_>>()?;
    match numbers[..] {
        // The first of three is the queen's own number.
        [row, column] | [_, row, column] => {
            let has_brackets = numbers.len() == 2 && rest.iter().any(|token| token.is(&["(", "["]));
            let is_place = has_brackets || rest.iter().any(|token| token.is(SURE_WORDS));
            (is_place && !tokens.iter().any(Token::names_counts)).then(|| vec![(row, column)])
        }
        _ => {
            let markers = rest.iter().filter(|token| names_coordinate(token) || token.is(&["(", "[", ">", ":", "="]));
            let places: Vec<Coordinates> = numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
            let is_whole_board = numbers.len().is_multiple_of(2) && places.len() >= *SIZES.start();
            (is_whole_board && markers.count() >= places.len()).then_some(places)
        }
    }
}

fn bracketed_pair(tokens: &[Token]) -> Option<Coordinates> {
    let [open, row, comma, column, close] = tokens else { return None };
    let is_pair = open.is(&["(", "[", "{", "<"]) && comma.text == "," && close.is(&[")", "]", "}", ">"]);
    if is_pair { row.integer().zip(column.integer()) } else { None }
}

fn names_coordinate(token: &Token) -> bool {
    token.is(SURE_WORDS) || token.is(SHORT_WORDS)
}

/// A label ends at the last word that is not about places, or at the colon after that.
fn without_label<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let is_other_word = |token: &Token| token.is_word() && !names_coordinate(token) && !token.is(JOINING_WORDS);
    let Some(last_word) = tokens.iter().rposition(is_other_word) else { return tokens };
    let rest = &tokens[last_word + 1..];
    match rest.iter().take(LABEL_TAIL).position(|token| token.text == ":") {
        Some(colon) => &rest[colon + 1..],
        None => rest,
    }
}

/// One coordinate of each place, if the other counts up.
pub(super) fn columns(places: &[Coordinates]) -> Option<Vec<i32>> {
    let (first, second): (Vec<i32>, Vec<i32>) = places.iter().copied().unzip();
    if counts_up(&first) { Some(second) } else { counts_up(&second).then_some(first) }
}

/// The board that the places make. One that is no permutation must be of a size that `is_expected` there.
pub(super) fn board(places: &[Coordinates], is_expected: bool) -> Option<Vec<i32>> {
    let (columns, size) = (columns(places)?, places.len());
    let on_the_board = columns.iter().filter(|&&column| column <= size as i32).count();
    let is_illegal_board = is_expected && SIZES.contains(&size) && 2 * on_the_board > size;
    (is_permutation(&columns) || is_illegal_board).then_some(columns)
}
