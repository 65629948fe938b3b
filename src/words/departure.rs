//! For `diff --build`: where a program first leaves the reference.

use super::replay::expected;
use crate::facts::{Compared, Departure, SearchDeparture};
use crate::shuffle::Swap;

pub fn departure(departure: &Departure) -> String {
    let place = match departure {
        Departure::Seed { found: Some(found), expected } => {
            format!("the seed. It seeds with {found}, and the reference with {expected}.")
        }
        Departure::Seed { found: None, expected } => {
            format!("the seed. It draws before it has seeded, and the reference seeds with {expected} first.")
        }
        Departure::Search { size, trial, how } => {
            let (what, how) = in_search(how);
            format!("{what}, in trial {trial} of size {size}. {how}")
        }
        Departure::Value(value @ Compared { field, size, line, found, .. }) => {
            let what = if value.is_board() { "a board" } else { "a statistic" };
            let right = value.expected.as_ref().map_or("none".into(), expected);
            format!("{what}. Line {line} has {found} for the {field} of size {size}, and the reference has {right}.")
        }
        Departure::Lacks(size, field) => format!("what it shows. It lacks the {field} of size {size}."),
    };
    format!("The program first leaves the reference at {place}")
}

/// The kind of step, and what goes otherwise in it.
fn in_search(how: &SearchDeparture) -> (&'static str, String) {
    match how {
        SearchDeparture::OtherSize(size) => ("the loops", format!("It searches at size {size} there.")),
        SearchDeparture::SeedsAgain => {
            ("the seed", "It seeds again, and the reference goes on with the same stream.".into())
        }
        SearchDeparture::DrawsBeforeSearch => {
            ("a draw", "It draws, or seeds, outside its shuffle before this search.".into())
        }
        SearchDeparture::DrawsBetweenShuffles => {
            ("a draw", "It draws, or seeds, between one shuffle and the next.".into())
        }
        SearchDeparture::DrawCount { found, expected } => {
            ("a draw", format!("Its shuffle draws {found} numbers, and the reference's draws {expected}."))
        }
        SearchDeparture::ResetsBetweenShuffles(board) => {
            ("a reset", format!("Its second shuffle starts anew, and the reference's goes on from {board}."))
        }
        SearchDeparture::OtherStart { found, expected } => {
            ("a reset", format!("Its shuffle starts from {found}, and the reference's from {expected}."))
        }
        SearchDeparture::OtherShuffle { start, draws, found, expected, first_swap } => {
            let mut how = format!(
                "From {start} and the draws {draws:?}, its shuffle makes {found}, and the reference's makes {expected}."
            );
            if let Some((number, own, reference)) = first_swap {
                how += &format!(
                    " Its swap number {number} is of {}, and the reference's of {}.",
                    swap(own),
                    swap(reference)
                );
            }
            ("a swap", how)
        }
        SearchDeparture::OtherEnd { board, found, expected, is_check_wrong } => (
            if *is_check_wrong { "a check" } else { "a later draw or swap" },
            format!("It stops at {board} after {found} boards, and the reference stops after {expected}."),
        ),
    }
}

fn swap(Swap { row, offset, modulus }: &Swap) -> String {
    match offset {
        0 => format!("b[{row}] and b[r % {modulus}]"),
        _ => format!("b[{row}] and b[{offset} + r % {modulus}]"),
    }
}
