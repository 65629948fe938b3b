//! Expected and found values, side by side.

use maud::{Markup, html};
use nqueens::{Field, Finding, Value};

use super::board;

/// How many of the boards that differ are drawn. The table marks them all.
const DRAWN: usize = 2;

/// A row for each value, with what differs marked.
pub fn table(caption: &str, values: &[&Value]) -> Markup {
    html! {
        table.values {
            caption { (caption) }
            thead { tr { @for title in ["Size", "Value", "Line", "Expected", "Found", "Result"] { th scope="col" { (title) } } } }
            tbody { @for value in values { (row(value)) } }
        }
    }
}

fn row(value: &Value) -> Markup {
    let Value { size, field, line, expected, found, agrees, .. } = value;
    let result = match expected {
        None => "not compared",
        Some(_) if *agrees => "agrees",
        Some(_) => "differs",
    };
    let expected = expected.as_deref().unwrap_or_default();
    let shown = |text, other| {
        if value.differs() {
            marked(text, other)
        } else {
            html! { (text) }
        }
    };
    html! {
        tr.differs[value.differs()] {
            td.size { (size) }
            td { (field) }
            td.line { (line) }
            td.expected { code { (shown(expected, found)) } }
            td.found { code { (shown(found, expected)) } }
            td.result { (result) }
        }
    }
}

/// Of two boards, the entries that differ are marked. Anything else is marked whole.
fn marked(text: &str, other: &str) -> Markup {
    let (Some(own), Some(other)) = (entries(text), entries(other)) else { return html! { mark { (text) } } };
    html! {
        "[ "
        @for (at, entry) in own.iter().enumerate() {
            @if other.get(at) == Some(entry) { (entry) } @else { mark { (entry) } }
            " "
        }
        "]"
    }
}

/// The entries of a board that is written `[ 2 0 3 1 ]`.
pub fn entries(text: &str) -> Option<Vec<&str>> {
    Some(text.strip_prefix('[')?.strip_suffix(']')?.split_whitespace().collect())
}

/// The board that is no solution, and the first few that differ.
pub fn boards(findings: &[Finding], values: &[Value]) -> Markup {
    let illegal = findings.iter().find_map(|finding| finding.board.as_ref());
    let is_drawn = |value: &Value| illegal.is_some_and(|board| board.line == value.line);
    let differing = values.iter().filter(|value| value.field == Field::Board && value.differs() && !is_drawn(value));
    let figures: Vec<Markup> =
        illegal.map(board::illegal).into_iter().chain(differing.filter_map(board::differing).take(DRAWN)).collect();
    html! { @if !figures.is_empty() { div.boards { @for figure in figures { (figure) } } } }
}
