//! Whole numbers that are written in the source.

use super::edits::Edits;
use crate::program::syntax::{Code, Token};

/// In decimal, octal or hexadecimal, as C reads it.
pub fn value(token: Token) -> Option<u32> {
    let digits = token.text().trim_end_matches(['u', 'U', 'l', 'L']);
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&digits[2..], 16),
        [b'0', _, ..] => (&digits[1..], 8),
        _ => (digits, 10),
    };
    u32::from_str_radix(digits, radix).ok()
}

/// The units with one number written in place of some others.
pub fn with_literal(units: &[String], old: &[u32], new: u32) -> Vec<String> {
    let code = Code::of_tokens(units);
    let mut edits = Edits::default();
    for token in code.all().tokens().filter(|&token| value(token).is_some_and(|value| old.contains(&value))) {
        edits.replace(token, &new.to_string());
    }
    edits.apply(units)
}
