//! Text to put before and after tokens, and in their place.

use std::collections::BTreeMap;

use crate::program::syntax::{Span, Token};

#[derive(Default)]
pub struct Edits<'a>(BTreeMap<Token<'a>, Edit>);

#[derive(Default)]
struct Edit {
    before: String,
    instead: Option<String>,
    after: String,
}

impl<'a> Edits<'a> {
    /// Later calls go inside earlier ones.
    pub fn surround(&mut self, span: Span<'a>, before: &str, after: &str) {
        self.0.entry(span.start).or_default().before += before;
        self.0.entry(span.last()).or_default().after.insert_str(0, after);
    }

    pub fn append(&mut self, token: Token<'a>, text: &str) {
        self.surround(token.alone(), "", text);
    }

    pub fn replace(&mut self, token: Token<'a>, text: &str) {
        self.0.entry(token).or_default().instead = Some(text.into());
    }

    /// `units` are the texts that the tokens are from.
    pub fn apply(&self, units: &[String]) -> Vec<String> {
        let mut edited = vec![String::new(); units.len()];
        let mut copied = vec![0; units.len()];
        for (token, Edit { before, instead, after }) in &self.0 {
            let Some((unit, bytes)) = token.position() else { continue };
            let unchanged = &units[unit][copied[unit]..bytes.start];
            edited[unit].extend([unchanged, before, instead.as_deref().unwrap_or(token.text()), after]);
            copied[unit] = bytes.end;
        }
        for (unit, text) in units.iter().enumerate() {
            edited[unit] += &text[copied[unit]..];
        }
        edited
    }
}
