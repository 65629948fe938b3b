//! Whole numbers that are written in the source.

use super::edits::Edits;
use crate::program::syntax::{Code, Token, number};

/// `None` for a fraction, and for any other token.
pub fn value(token: Token) -> Option<u32> {
    let value = number(token.text())?;
    (f64::from(value as u32) == value).then_some(value as u32)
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
