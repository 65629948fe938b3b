//! Numbers, words and marks.

use std::borrow::Cow;

use super::{Number, SIZES};
use crate::text::is_digits;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TokenKind {
    Number(f64),
    /// Starts like a number and is not one: damaged, or several run together.
    Garbled,
    /// `8x8`.
    Square,
    Word,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// How many spaces come before it, a tab being two.
    pub gap: usize,
}

impl Token<'_> {
    /// Whether this is one of the words or marks, in any case.
    #[inline]
    pub fn is(&self, choices: &[&str]) -> bool {
        choices.iter().any(|choice| choice.eq_ignore_ascii_case(self.text))
    }

    pub fn is_value(&self) -> bool {
        matches!(self.kind, TokenKind::Number(_) | TokenKind::Garbled | TokenKind::Square)
    }

    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }

    pub fn integer(&self) -> Option<i32> {
        self.text.parse().ok()
    }

    pub fn size(&self) -> Option<usize> {
        self.is_value().then(|| as_size(value(self.text)?))?
    }
}

pub(super) fn as_size(value: f64) -> Option<usize> {
    Some(value as usize).filter(|size| value.fract() == 0.0 && SIZES.contains(size))
}

impl Number {
    /// Reads what `%d`, `%f`, `%e` or `%g` prints, with or without thousands separators. Anything else is garbled.
    pub(crate) fn read(text: &str) -> Self {
        let (plain, value) = (spelled_out(text), value(text));
        let (mantissa, exponent) = plain.split_once(['e', 'E']).unwrap_or((&plain, "0"));
        let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len() as i64);
        let place = i64::from(exponent.parse::<i32>().unwrap_or(0)) - decimals;
        // Parsed, because `powi` does not give the nearest double.
        let unit =
            value.and_then(|value| if value.is_finite() { format!("1e{place}").parse().ok() } else { Some(1.0) });
        Self {
            text: super::lines::excerpt(text).into(),
            value: value.unwrap_or(f64::NAN),
            unit: unit.unwrap_or(f64::NAN),
        }
    }

    pub(crate) fn is_garbled(&self) -> bool {
        self.unit.is_nan()
    }

    /// Whether it is this value, as far as it was printed and a `float` goes.
    pub(crate) fn is_about(&self, exact: f64) -> bool {
        (self.value - exact).abs() <= (self.unit / 2.0).max(exact * 1e-6)
    }
}

/// The number as `strtod` would take it: `1,200`, `1.2K` and `8x8` are 1200, 1.2e3 and 8.
fn spelled_out(text: &str) -> Cow<'_, str> {
    match (text.split_once(['x', 'X']), text.strip_suffix(['k', 'K']), text.strip_suffix('M')) {
        (Some((rows, columns)), ..) if rows == columns && is_digits(rows) => rows.into(),
        (_, Some(thousands), _) => format!("{thousands}e3").into(),
        (.., Some(millions)) => format!("{millions}e6").into(),
        _ if text.contains(',') => text.replace(',', "").into(),
        _ => text.into(),
    }
}

fn value(text: &str) -> Option<f64> {
    match text.split_once(".#") {
        // Microsoft's C library prints 1.#INF00 and -1.#IND00.
        Some((one, name)) => {
            Some(one.parse::<f64>().ok()? * if name.starts_with("INF") { f64::INFINITY } else { f64::NAN })
        }
        None if text.len() < 400 => spelled_out(text).parse().ok(),
        None => None,
    }
}

pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    // In `8,123,456,300` alone on a line, the commas part columns.
    let grouping = !line.trim().bytes().all(|byte| byte.is_ascii_digit() || b",.".contains(&byte));
    // In `11,551,-50,11943.2` a later comma shows that the first one does.
    let is_list = line.split(',').skip(1).any(|rest| !matches!(digits(rest), 0 | 3));
    let (mut tokens, mut at, mut gap) = (Vec::new(), 0, 0);
    while let Some(c) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        if matches!(c, ' ' | '\t' | '\\') {
            gap += usize::from(c != '\\') + usize::from(c == '\t');
            at += 1;
            continue;
        }
        let sign = usize::from(is_minus(before, rest));
        let unsigned = &rest[sign..];
        let word = &unsigned[..word_length(unsigned)];
        let (length, kind) = if let Some(length) = date_or_clock(rest) {
            (length, TokenKind::Mark)
        } else if unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            let listed = before.strip_suffix(',').is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()))
                || is_list && tokens.is_empty();
            let length = sign + number_length(unsigned, grouping && !listed);
            let kind =
                |value| if rest[..length].contains(['x', 'X']) { TokenKind::Square } else { TokenKind::Number(value) };
            (length, value(&rest[..length]).map_or(TokenKind::Garbled, kind))
        } else if let Some(value) = value(&rest[..sign + word.len()]) {
            (sign + word.len(), TokenKind::Number(value))
        } else if c.is_alphabetic() {
            (word.len(), TokenKind::Word)
        } else {
            (c.len_utf8(), TokenKind::Mark)
        };
        tokens.push(Token { kind, text: &rest[..length], gap });
        (at, gap) = (at + length, 0);
    }
    tokens
}

/// The length of `2026-09-18` or `09:14:07` at the start of the text.
fn date_or_clock(text: &str) -> Option<usize> {
    let fits = |pattern: &&str| {
        let is_like = |(wanted, byte): (u8, u8)| if wanted == b'#' { byte.is_ascii_digit() } else { byte == wanted };
        text.len() >= pattern.len()
            && pattern.bytes().zip(text.bytes()).all(is_like)
            && !text[pattern.len()..].starts_with([':', '-'])
    };
    ["20##-##-##", "##:##:##"].into_iter().find(fits).map(str::len)
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Tells a sign from a dash in `---4---` or `1-3-0-2`. An overflowed value may run into the column before it.
fn is_minus(before: &str, rest: &str) -> bool {
    rest.strip_prefix('-').is_some_and(|rest| match before.chars().next_back() {
        Some('0'..='9') => digits(rest) > 6,
        Some(c) => !c.is_alphabetic() && c != '-',
        None => true,
    })
}

/// `minCount` is two words.
fn word_length(text: &str) -> usize {
    let mut lower = false;
    let ends = |c: char| !c.is_alphabetic() || std::mem::replace(&mut lower, c.is_lowercase()) && c.is_uppercase();
    if text.starts_with("NaN") { 3 } else { text.find(ends).unwrap_or(text.len()) }
}

/// Takes in whatever clings to the digits, so that `12x4` is one garbled value rather than two good ones.
fn number_length(text: &str, grouping: bool) -> usize {
    let mut end = digits(text);
    if grouping && end <= 3 {
        let mut grouped = end;
        while text[grouped..].strip_prefix(',').is_some_and(|rest| digits(rest) == 3) {
            grouped += 4;
        }
        let tail = text[grouped..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        if tail.strip_prefix(',').is_none_or(|rest| digits(rest) == 0 && !rest.starts_with('"')) {
            end = grouped;
        }
    }
    loop {
        let rest = &text[end..];
        if let Some(name) = rest.strip_prefix(".#") {
            return end + 2 + name.bytes().take_while(u8::is_ascii_alphanumeric).count();
        }
        let letters = rest.bytes().take_while(|byte| byte.is_ascii_alphabetic() || b"?#".contains(byte)).count();
        let joint = match rest.as_bytes() {
            [b'e' | b'E', b'+' | b'-', ..] => 2,
            [b'.', ..] => 1,
            _ if letters <= 2 => letters,
            _ => 0,
        };
        if joint == 0 || digits(&rest[joint..]) == 0 {
            return end + usize::from(letters == 1 && rest.starts_with(['k', 'K', 'M']));
        }
        end += joint + digits(&rest[joint..]);
    }
}
