//! Numbers that stand side by side on a line. Whether they are a board is for `vector` to say.

use std::ops::Range;

use super::text_line::TextLine;
use crate::transcript::SIZES;
use crate::transcript::token::Token;

/// A board of the smallest size that has lost a value is still worth reporting.
const SHORTEST: usize = *SIZES.start() - 1;
/// The most tokens between two brackets: the largest board, with commas, and some to spare.
const LONGEST_BRACKETED: usize = 64;
/// The most marks between two values, as in `1] -> 3`.
const LONGEST_SEPARATOR: usize = 3;

const BRACKETS: [(&str, &str); 5] = [("[", "]"), ("(", ")"), ("{", "}"), ("<", ">"), ("\"", "\"")];
const SEPARATORS: [&str; 7] = [",", ";", "|", "-", ">", "]", "["];

pub(super) struct List {
    /// Its tokens, with any brackets.
    pub span: Range<usize>,
    /// `None` for a value that is not an integer.
    pub values: Vec<Option<i32>>,
    /// Whether it is clear where it begins and ends.
    pub is_bracketed: bool,
}

impl List {
    pub fn integers(&self) -> Vec<i32> {
        self.values.iter().flatten().copied().collect()
    }

    pub fn counts_up(&self) -> bool {
        let integers = self.integers();
        integers.len() == self.values.len() && counts_up(&integers)
    }
}

pub(super) fn lists(tokens: &[Token]) -> Vec<List> {
    let (mut lists, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        match bracketed(tokens, at).or_else(|| bare(tokens, at)) {
            Some(list) => {
                at = list.span.end;
                lists.push(list);
            }
            None => at += 1,
        }
    }
    lists
}

/// `[1, 3, 0, 2]`. One value may be damaged.
fn bracketed(tokens: &[Token], start: usize) -> Option<List> {
    let (open, close) = BRACKETS.into_iter().find(|(open, _)| tokens[start].text == *open)?;
    let rest = &tokens[start + 1..];
    let length = rest.iter().take(LONGEST_BRACKETED).position(|token| token.text == close || token.text == open)?;
    let inside = rest[..length].iter().filter(|token| !token.is(&[",", ";", "|"]));
    let values: Vec<Option<i32>> = inside.map(Token::integer).collect();
    let integers = values.iter().flatten().count();
    let is_list = rest[length].text == close && integers >= SHORTEST && integers + 1 >= values.len();
    is_list.then_some(List { span: start..start + length + 2, values, is_bracketed: true })
}

/// `1 3 0 2`, or `1-3-0-2`. The values must all be parted alike, which keeps the label out of `4 | 1 3 0 2`.
fn bare(tokens: &[Token], start: usize) -> Option<List> {
    if !tokens[start].is_value() {
        return None;
    }
    let separator = separator_after(tokens, start)?;
    let (mut values, mut last) = (vec![tokens[start].integer()], start);
    while separator_after(tokens, last).is_some_and(|next| is_same_text(separator, next)) {
        last += separator.len() + 1;
        values.push(tokens[last].integer());
    }

    // In `12.5,256,24,1 3 0 2` the last cell is a board, and its 1 does not belong to this list.
    let integers_from_last = tokens[last..].iter().take(*SIZES.start()).take_while(|token| token.integer().is_some());
    let ends_in_board = !separator.is_empty() && integers_from_last.count() == *SIZES.start();
    if ends_in_board && !is_permutation(&Vec::from_iter(values.iter().flatten().copied())) {
        values.pop();
        last -= separator.len() + 1;
    }
    if values.len() < SHORTEST {
        return None;
    }
    let list = List { span: start..last + 1, values, is_bracketed: false };
    Some(board_in_table_row(&list).unwrap_or(list))
}

/// The marks between this value and the next, which are none if only spaces part them. `None` if no value follows.
fn separator_after<'a>(tokens: &'a [Token<'a>], value: usize) -> Option<&'a [Token<'a>]> {
    let rest = &tokens[value + 1..];
    let marks = rest.iter().take(LONGEST_SEPARATOR).take_while(|token| token.is(&SEPARATORS)).count();
    rest.get(marks)?.is_value().then_some(&rest[..marks])
}

fn is_same_text(a: &[Token], b: &[Token]) -> bool {
    a.iter().map(|token| token.text).eq(b.iter().map(|token| token.text))
}

/// In a row such as `4  1 3 0 2  3 29 12.5`, the board follows the size or ends the row.
fn board_in_table_row(row: &List) -> Option<List> {
    /// The size, the min, the max and the mean.
    const OTHER_CELLS: usize = 4;
    let (size, length) = (usize::try_from(row.values[0]?).ok()?, row.values.len());
    let is_board = |part: &Range<usize>| {
        let integers: Option<Vec<i32>> = row.values[part.clone()].iter().copied().collect();
        integers.is_some_and(|integers| is_permutation(&integers))
    };
    let is_parted_by_spaces = row.span.len() == length;
    if !is_parted_by_spaces || size + OTHER_CELLS > length || is_board(&(0..length)) {
        return None;
    }
    let part = [1..size + 1, length - size..length].into_iter().find(is_board)?;
    let span = row.span.start + part.start..row.span.start + part.end;
    Some(List { span, values: row.values[part].to_vec(), is_bracketed: true })
}

/// Whether these are the columns of a board in any order, from 0 or from 1.
pub(super) fn is_permutation(columns: &[i32]) -> bool {
    let has_all_from = |base: i32| (base..).take(columns.len()).all(|column| columns.contains(&column));
    SIZES.contains(&columns.len()) && (has_all_from(0) || has_all_from(1))
}

/// Whether the numbers are 0, 1, 2 and so on, or 1, 2, 3.
pub(super) fn counts_up(numbers: &[i32]) -> bool {
    let counts_from = |base: i32| numbers.iter().zip(base..).all(|(&number, index)| number == index);
    counts_from(0) || counts_from(1)
}

/// A list with a value on each line, as JSON is often printed, joined into one line. Also how many lines it took.
pub fn tall_list(lines: &[TextLine]) -> Option<(String, usize)> {
    let (opening, rest) = lines.split_first()?;
    if !opening.text.trim_end().ends_with('[') {
        return None;
    }
    let values = rest.iter().take_while(|line| line.text.trim().trim_end_matches(',').parse::<f64>().is_ok()).count();
    if values == 0 || !rest.get(values)?.text.trim_start().starts_with(']') {
        return None;
    }
    let height = values + 2;
    let parts: Vec<&str> = lines[..height].iter().map(|line| line.text.trim()).collect();
    Some((parts.join(" "), height))
}
