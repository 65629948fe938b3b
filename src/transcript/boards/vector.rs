//! Boards as lists of columns.

use std::ops::Range;

use crate::transcript::labels::Word;
use crate::transcript::token::{Kind, Token};
use crate::transcript::{Label, SIZES};

/// How many times the assignment solves each size.
const TRIALS: usize = 10;

/// Values that stand side by side on a line.
pub(super) struct List {
    /// Its tokens, with any brackets.
    pub span: Range<usize>,
    /// `None` for a value that is not an integer.
    pub values: Vec<Option<i32>>,
    pub bracketed: bool,
}

pub(super) enum Judged {
    Board(Vec<i32>),
    Damaged,
    Other,
}

/// The lists of three values or more.
pub(super) fn lists(tokens: &[Token]) -> Vec<List> {
    let (mut lists, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let list = bracketed(tokens, at).or_else(|| bare(tokens, at).map(List::out_of_row));
        at = list.as_ref().map_or(at + 1, |list| list.span.end);
        lists.extend(list.filter(|list| list.values.len() >= 3));
    }
    lists
}

fn bracketed(tokens: &[Token], start: usize) -> Option<List> {
    let (_, close) = [("[", "]"), ("(", ")"), ("{", "}"), ("<", ">"), ("\"", "\"")]
        .into_iter()
        .find(|pair| tokens[start].text == pair.0)?;
    let length = tokens[start + 1..]
        .iter()
        .take(64)
        .position(|token| token.text == close || token.text == tokens[start].text)?;
    let inside = tokens[start + 1..][..length].iter().filter(|token| !token.is(&[",", ";", "|"]));
    let values: Vec<_> = inside.map(Token::integer).collect();
    let numeric = values.iter().flatten().count() >= 3.max(values.len().saturating_sub(1));
    (numeric && tokens[start + 1 + length].text == close).then_some(List {
        span: start..start + length + 2,
        values,
        bracketed: true,
    })
}

/// The values must all be parted alike, which keeps a label out: `4 | 1 3 0 2`.
fn bare(tokens: &[Token], start: usize) -> Option<List> {
    let joint = |after: usize| {
        let marks = tokens[after + 1..]
            .iter()
            .take(3)
            .take_while(|token| token.is(&[",", ";", "|", "-", ">", "]", "["]))
            .count();
        tokens.get(after + 1 + marks).filter(|next| next.is_value())?;
        Some(&tokens[after + 1..][..marks])
    };
    let alike = |a: &[Token], b: &[Token]| a.iter().map(|token| token.text).eq(b.iter().map(|token| token.text));
    let first = tokens[start].is_value().then(|| joint(start))??;
    let (mut values, mut last) = (vec![tokens[start].integer()], start);
    while joint(last).is_some_and(|next| alike(first, next)) {
        last += first.len() + 1;
        values.push(tokens[last].integer());
    }
    // In `12.5,256,24,1 3 0 2` the last cell is a board.
    let spaced = tokens[last..].iter().take(*SIZES.start()).take_while(|token| token.integer().is_some()).count();
    if !first.is_empty()
        && spaced == *SIZES.start()
        && !is_permutation(&values.iter().flatten().copied().collect::<Vec<_>>())
    {
        values.pop();
        last -= first.len() + 1;
    }
    (values.len() >= 3).then_some(List { span: start..last + 1, values, bracketed: false })
}

fn is_permutation(columns: &[i32]) -> bool {
    let from = |base: i32| (base..).take(columns.len()).all(|column| columns.contains(&column));
    SIZES.contains(&columns.len()) && (from(0) || from(1))
}

fn counts_up(numbers: impl Iterator<Item = i32> + Clone) -> bool {
    (0..2).any(|base| numbers.clone().zip(base..).all(|(number, index)| number == index))
}

/// Whether the line's digits number a grid's columns, be they run together or only the last of each.
pub(super) fn is_ruler(line: &str, size: usize) -> bool {
    let digits: String = line.chars().filter(char::is_ascii_digit).collect();
    let ruler =
        |base: usize, modulus: usize| (base..base + size).map(|i| (i % modulus).to_string()).collect::<String>();
    digits.len() >= size && (0..2).any(|base| digits == ruler(base, 10) || digits == ruler(base, 100))
}

impl List {
    /// The board in a row of a table: it follows the size or ends the row, and has three statistics beside it.
    fn out_of_row(self) -> Self {
        let size = self.values[0].map(|size| size as usize).filter(|&size| size.saturating_add(4) <= self.values.len());
        let is_board = |part: &Range<usize>| {
            self.values[part.clone()]
                .iter()
                .copied()
                .collect::<Option<Vec<i32>>>()
                .is_some_and(|it| is_permutation(&it))
        };
        let places = size.into_iter().flat_map(|size| [1..size + 1, self.values.len() - size..self.values.len()]);
        let is_plain = self.span.len() == self.values.len() && !is_board(&(0..self.values.len()));
        let Some(part) = places.filter(|_| is_plain).find(is_board) else { return self };
        let span = self.span.start + part.start..self.span.start + part.end;
        Self { span, values: self.values[part].to_vec(), bracketed: true }
    }

    pub fn counts_up(&self) -> bool {
        counts_up(self.values.iter().map(|value| value.unwrap_or(-1)))
    }

    /// A permutation is a board anywhere. Anything else has to have a length that `expected` accepts.
    pub fn judge(&self, tokens: &[Token], expected: impl Fn(usize) -> bool) -> Judged {
        let n = self.values.len();
        let columns: Vec<i32> = self.values.iter().flatten().copied().collect();
        let label = || tokens[..self.span.start].iter().rev().filter(|token| token.is_word());
        let numbers_trials = n == TRIALS && !self.bracketed;
        let is_index =
            self.counts_up() && (!expected(n) || numbers_trials || label().any(|word| word.is(BEFORE_SHUFFLING)));
        let is_try_out = label().any(|word| word.is(&["testing", "example"]));
        if n > SIZES.end() + 1 || is_index || is_try_out {
            return Judged::Other;
        }
        if columns.len() == n && !self.bracketed && n > *SIZES.start() {
            // A size or a count may stand at either end with only a space between.
            let sized = columns[0] as usize == n - 1 && !expected(n) && expected(n - 1);
            let named = self.span.start > 0 && tokens[self.span.start - 1].is_word();
            let follows = tokens.get(self.span.end).is_some_and(Token::is_word);
            let odd = !is_permutation(&columns);
            let sized = sized || odd && columns[0] as usize == n - 1 && expected(n - 1);
            if (sized || odd && named && expected(n - 1)) && is_permutation(&columns[1..]) {
                return Judged::Board(columns[1..].to_vec());
            } else if odd && follows && !expected(n) && is_permutation(&columns[..n - 1]) {
                return Judged::Board(columns[..n - 1].to_vec());
            }
        }
        if columns.len() == n && is_permutation(&columns) {
            return Judged::Board(columns);
        }
        let counted = label().take(1).any(|word| speaks_of_counts(word) || word.is(&["trials", "runs"]));
        let outside = n - columns.iter().filter(|&&column| (0..=n as i32).contains(&column)).count();
        let fractions = tokens[self.span.clone()]
            .iter()
            .any(|token| matches!(token.kind, Kind::Number(_)) && token.text.contains('.'));
        let distinct = columns.iter().enumerate().all(|(i, column)| !columns[..i].contains(column));
        let fits = SIZES.contains(&n) && expected(n);
        if counted && (outside > 0 || n == TRIALS)
            || fractions && !self.bracketed
            || outside > 1.max(n / if self.bracketed && fits { 2 } else { 6 })
        {
            Judged::Other
        } else if fits && columns.len() == n {
            Judged::Board(columns)
        } else if fits
            || distinct
                && (self.bracketed || n > 3)
                && (outside == 0 || n > 4 && (expected(n + 1) || columns.len() < n))
        {
            Judged::Damaged
        } else {
            Judged::Other
        }
    }
}

fn speaks_of_counts(token: &Token) -> bool {
    matches!(token.word(), Some(Word::Boards | Word::Names(Label::Trial)))
}

/// Labels of 0, 1, 2 … that show it is no attempt at a solution.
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

/// The places on a line such as `(0,1) (1,3)`, `b[0]=1` or `queen 1: row 0, column 1`, each as two numbers.
pub(super) fn places(tokens: &[Token]) -> Option<Vec<(i32, i32)>> {
    let pair = |pair: &[Token]| {
        let closed = pair[0].is(&["(", "[", "{", "<"]) && pair[2].text == "," && pair[4].is(&[")", "]", "}", ">"]);
        closed.then(|| pair[1].integer().zip(pair[3].integer()))?
    };
    let pairs: Vec<_> = tokens.windows(5).filter_map(pair).collect();
    if pairs.len() > 2 {
        return Some(pairs);
    }
    const WORDS: &[&str] = &["row", "col", "column", "queen", "r", "c", "q", "b", "board", "x", "y"];
    let is_other =
        |token: &Token| token.is_word() && !token.is(WORDS) && !token.is(&["at", "in", "is", "on", "placed", "and"]);
    // A label ends at its last word of another kind, or at the colon after that.
    let label = tokens.iter().rposition(is_other).map_or(0, |word| {
        word + 1 + tokens[word + 1..].iter().take(5).position(|token| token.text == ":").map_or(0, |colon| colon + 1)
    });
    let rest = &tokens[label..];
    let numbers = rest.iter().filter(|token| token.is_value()).map(Token::integer).collect::<Option<Vec<_>>>()?;
    let marked = rest.iter().filter(|token| token.is(WORDS) || token.is(&["(", "[", ">", ":", "="])).count();
    match numbers[..] {
        [row, column] | [_, row, column] => {
            let named = rest.iter().any(|token| token.is(&WORDS[..4]) || numbers.len() == 2 && token.is(&["(", "["]));
            let chatter = tokens.iter().any(speaks_of_counts);
            (named && !chatter).then_some(vec![(row, column)])
        }
        _ if numbers.len() % 2 == 0 && numbers.len() >= 8 && 2 * marked >= numbers.len() => {
            Some(numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect())
        }
        _ => None,
    }
}

/// One coordinate of each place, if the other counts up.
pub(super) fn coordinates(places: &[(i32, i32)]) -> Option<Vec<i32>> {
    let (rows, columns): (Vec<_>, Vec<_>) = places.iter().copied().unzip();
    if counts_up(rows.iter().copied()) { Some(columns) } else { counts_up(columns.into_iter()).then_some(rows) }
}

/// The board that the places make. One that is no permutation has to have a size that is `expected`.
pub(super) fn from_places(places: &[(i32, i32)], expected: bool) -> Option<Vec<i32>> {
    let n = places.len();
    let mostly_inside = |columns: &[i32]| 2 * columns.iter().filter(|&&column| column <= n as i32).count() > n;
    coordinates(places)
        .filter(|columns| is_permutation(columns) || expected && SIZES.contains(&n) && mostly_inside(columns))
}
