//! The loop that sets a board to 0..n-1, which a skip can leave out.

use crate::program::syntax::{Span, Token, is_word};

/// `for (i = 0; i < n; i++) b[i] = i;`, or the same with `*(b + i)`.
pub struct ResetLoop<'a> {
    pub statement: Span<'a>,
    pub board: &'a str,
    pub size: &'a str,
    /// The loop's variable, unless the loop declares it.
    pub outer_row: Option<&'a str>,
}

impl<'a> ResetLoop<'a> {
    pub fn at(start: Token<'a>) -> Option<Self> {
        if !start.is("for") {
            return None;
        }
        let (statement, head, body) = (start.statement(), start.next().inside().texts(), start.next().after_group());
        let body = if body.is("{") { body.inside() } else { body.up_to(statement.end) };
        let [ref row_type @ .., row, "=", "0", ";", tested, "<", size, ";", one, other] = head[..] else { return None };
        let (board, index, value) = match body.texts()[..] {
            [board, "[", index, "]", "=", value, ";"] => (board, index, value),
            ["*", "(", board, "+", index, ")", "=", value, ";"] => (board, index, value),
            _ => return None,
        };

        let steps_up = [one, other] == [row, "++"] || [one, other] == ["++", row];
        let is_reset = steps_up && [tested, index, value] == [row; 3] && size != row;
        let outer_row = row_type.is_empty().then_some(row);
        (is_reset && row_type.iter().all(|word| is_word(word))).then_some(Self { statement, board, size, outer_row })
    }
}
