//! Expected and found values, side by side.

use maud::{Markup, html};

use super::board;
use crate::assess::{Assessment, FindingDetail};
use crate::facts::{Compared, Expected, Printed, column_name};
use crate::sorting::Sort;
use crate::words;

/// How many of the boards that differ are drawn. The table marks them all.
const DRAWN: usize = 2;

const TITLES: [&str; 6] = ["Size", "Value", "Line", "Expected", "Found", "Result"];

/// A row for each value, by size, with what differs marked.
pub fn table<'a>(caption: &str, values: impl IntoIterator<Item = &'a Compared>) -> Markup {
    html! {
        table.values {
            caption { (caption) }
            thead { tr { @for title in TITLES { th scope="col" { (title) } } } }
            tbody { @for value in by_size(values) { tr.differs[value.differs()] { (cells(value)) } } }
        }
    }
}

/// For an output from another seed. Each seed comes with the values as they compare with what it gives.
pub fn with_other_seed(
    caption: &str,
    (own, values): (u32, &[Compared]),
    (other, against_it): (u32, &[Compared]),
) -> Markup {
    let (expected, title) = (format!("Own seed {own} gives"), format!("Seed {other} gives it"));
    let titles = TITLES.map(|title| if title == "Expected" { &expected } else { title });
    let answer = |value: &Compared| match against_it.iter().find(|other| other.place() == value.place()) {
        Some(other) if other.agrees => "yes",
        Some(other) if other.differs() => "no",
        _ => "not compared",
    };
    html! {
        table.values {
            caption { (caption) }
            thead { tr { @for title in titles { th scope="col" { (title) } } th.other scope="col" { (title) } } }
            tbody {
                @for value in by_size(values) {
                    tr.differs[value.differs()] { (cells(value)) td.other data-title=(title) { (answer(value)) } }
                }
            }
        }
    }
}

fn by_size<'a>(values: impl IntoIterator<Item = &'a Compared>) -> Vec<&'a Compared> {
    let mut values = Vec::from_iter(values);
    values.order_by_key(|value| value.place());
    values
}

fn cells(value: &Compared) -> Markup {
    let found = &value.found;
    let (expected, found, result) = match &value.expected {
        None => (html! {}, html! { (found) }, "not compared"),
        Some(expected) if value.agrees => (html! { (words::expected(expected)) }, html! { (found) }, "agrees"),
        Some(Expected::Exactly(expected)) => (marked(expected, found), marked(found, expected), "differs"),
        Some(expected) => (html! { mark { (words::expected(expected)) } }, html! { mark { (found) } }, "differs"),
    };
    html! {
        td.size { (value.size) }
        td { (value.field) }
        td.line { (value.line) }
        td.expected { code { (expected) } }
        td.found { code { (found) } }
        td.result { (result) }
    }
}

/// Of two boards, the entries that differ are marked. A number is marked whole.
fn marked(value: &Printed, other: &Printed) -> Markup {
    let (Printed::Board { columns, base }, Printed::Board { columns: others, .. }) = (value, other) else {
        return html! { mark { (value) } };
    };
    html! {
        "[ "
        @for (row, &column) in columns.iter().enumerate() {
            @let name = column_name(column, *base);
            @if others.get(row) == Some(&column) { (name) } @else { mark { (name) } }
            " "
        }
        "]"
    }
}

/// The board that is no solution, and the first few that differ.
pub fn boards(assessment: &Assessment) -> Markup {
    let illegal = assessment.findings.iter().find_map(FindingDetail::illegal_board);
    let is_drawn = |value: &Compared| illegal.is_some_and(|board| board.line == value.line);
    let differing = by_size(assessment.differences()).into_iter().filter(|value| !is_drawn(value));
    let mut figures = Vec::from_iter(illegal.map(board::illegal));
    figures.extend(differing.filter_map(board::differing).take(DRAWN));
    html! { @if !figures.is_empty() { div.boards { @for figure in figures { (figure) } } } }
}
