//! What one use of a variable does to it.

use std::ops::Range;

use super::{Code, Home, Shape, is_among, is_word};

const UPDATES: &str = "++ -- += -= *= /= %= &= |= ^= <<= >>=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Only leads to a member or a length, as `s` does in `s->count`.
    Through,
    Read,
    /// Gives it, or one of its elements, a value that does not depend on its own.
    Assign,
    /// Anything else, which may read and write it.
    Update,
}

impl Code<'_> {
    /// The whole of `a->b[i].c[j]`, for the token `c`.
    pub fn path(&self, at: usize) -> Range<usize> {
        let tokens = &self.tokens;
        let mut start = at;
        while matches!(tokens.before(start), "." | "->") && start >= 2 {
            start -= 2;
            while matches!(tokens.at(start), "]" | ")") {
                let opener = (0..start).rfind(|&opener| tokens.after(opener) == start + 1).unwrap_or(0);
                let is_suffix = is_word(tokens.before(opener)) || matches!(tokens.before(opener), "]" | ")");
                start = opener - usize::from(is_suffix);
            }
        }
        let end = tokens.outermost(at + 1..tokens.len()).find(|&end| tokens.at(end) != "[");
        start..end.unwrap_or(tokens.len())
    }

    /// For a token that [uses](Self::used) a variable.
    pub fn access(&self, at: usize) -> Access {
        let (tokens, variable) = (&self.tokens, self.used(at));
        let Range { mut start, mut end } = self.path(at);
        let mut depth = tokens.outermost(at + 1..end).count();
        if matches!(tokens.at(end), "." | "->") {
            let is_member = self.used(end + 1).is_some_and(|member| self.variables[member].home == Home::Member);
            return if is_member || tokens.at(end + 1) == "size" { Access::Through } else { Access::Update };
        }
        loop {
            if tokens.before(start) == "*" && !is_operand(tokens.before(start - 1)) {
                (start, depth) = (start - 1, depth + 1);
            } else if tokens.before(start) == "(" && tokens.at(end) == ")" && !is_word(tokens.before(start - 1)) {
                (start, end) = (start - 1, end + 1);
            } else {
                break;
            }
        }
        let is_whole = match variable.map(|variable| self.variables[variable].shape) {
            Some(Shape::Indirect(levels)) => depth < levels.max(1),
            Some(Shape::Other) => depth == 0,
            _ => false,
        };
        let (before, after) = (tokens.before(start), tokens.at(end));
        if after == "=" {
            let value = end + 1..tokens.next_of(end, &[";", ","]);
            let is_own = self.uses(value).any(|(_, used)| Some(used) == variable);
            if is_own { Access::Update } else { Access::Assign }
        } else if before == "(" && is_among(tokens.before(start - 1), "memset memcpy") {
            Access::Assign
        } else if before == "sizeof" || before == "(" && tokens.before(start - 1) == "sizeof" {
            Access::Through
        } else if is_whole || is_among(after, UPDATES) || matches!(before, "++" | "--") || self.is_lent(start..end) {
            Access::Update
        } else {
            Access::Read
        }
    }

    /// Whether something is handed a pointer or a reference to the expression.
    fn is_lent(&self, expression: Range<usize>) -> bool {
        let (tokens, start) = (&self.tokens, expression.start);
        match tokens.before(start) {
            "&" => !is_operand(tokens.before(start - 1)),
            ">>" => self.tokens.texts(start.saturating_sub(8)..start).contains(&"cin"),
            "=" => tokens.at(start.wrapping_sub(3)) == "&",
            "(" | "," => {
                let Some(opener) = (1..start).rfind(|&opener| tokens.after(opener) > start) else { return false };
                let by_reference = |(argument, parameter): &(Range<usize>, usize)| {
                    *argument == expression && self.variables[*parameter].shape == Shape::Indirect(0)
                };
                self.arguments(opener - 1).iter().any(by_reference)
                    || tokens.before(opener) == "swap" && self.calls_library(opener - 1)
            }
            _ => false,
        }
    }
}

/// Whether a `*` or `&` after this token has two operands. After a round bracket it may not: `if (a) *b = 0`.
fn is_operand(text: &str) -> bool {
    text == "]" || text.starts_with(|c: char| c.is_alphanumeric() || c == '_') && !is_among(text, "return else do")
}
