//! Trying a check that need be no function of its own. The searches are led through boards with one clash, and a
//! program that takes one for a solution falls out of step with its draws.

use std::collections::BTreeSet;

use anyhow::Result;

use super::tape::{Searches, Tape};
use super::{Planting, followed_through};
use crate::board::{Board, mirrored};
use crate::facts::{OutputFacts, Printed, WrongCheck};
use crate::program::probe::boards;

/// The smallest board that the check was found to accept wrongly, and every size at which it accepts one.
pub fn accepted_clashes(planting: &Planting) -> Result<(Option<WrongCheck>, BTreeSet<usize>)> {
    let stays_in_step = |searches: Searches| -> Result<bool> {
        let tape = Tape::new(planting.runner.replayer, &planting.plan, 0, searches)?;
        let run = planting.runner.planted(&planting.planted.run.conditions, &tape.script)?;
        Ok(followed_through(&run, &tape) == Some(planting.through))
    };
    let sizes = *planting.plan.sizes.start()..=planting.through.min(planting.runner.largest);
    let of_size = |size: usize| boards::with_one_clash(size).iter().map(move |&board| (size, board));
    let tests: Vec<(usize, Board)> = sizes.flat_map(of_size).collect();
    // A program that gives up after a few boards falls out of step whatever they are.
    if stays_in_step(Searches::Through(&tests))? || !stays_in_step(Searches::AsLongAs(&tests))? {
        return Ok((None, BTreeSet::new()));
    }

    let (mut example, mut lax_sizes) = (None, BTreeSet::new());
    for mut suspects in tests.chunk_by(|one, other| one.0 == other.0) {
        if stays_in_step(Searches::Through(suspects))? {
            continue;
        }
        lax_sizes.insert(suspects[0].0);
        if example.is_some() {
            continue;
        }
        while suspects.len() > 1 {
            let (first, second) = suspects.split_at(suspects.len() / 2);
            suspects = if stays_in_step(Searches::Through(first))? { second } else { first };
        }
        if !stays_in_step(Searches::Through(suspects))? {
            example = Some(wrong_check(planting, suspects[0]));
        }
    }
    // Without a board to show, nothing is held against it.
    Ok(if example.is_some() { (example, lax_sizes) } else { (None, BTreeSet::new()) })
}

fn wrong_check(planting: &Planting, (size, board): (usize, Board)) -> WrongCheck {
    let explanation = planting.planted.printed.as_ref().and_then(OutputFacts::best_explanation);
    let is_mirrored = explanation.is_some_and(|it| it.plan.reading.is_mirrored());
    let board = if is_mirrored { mirrored(&board, size) } else { board };
    let check = planting.planted.run.executable.wrapping.as_ref().map_or("check", |wrapping| &wrapping.check);
    WrongCheck { check: check.into(), board: Printed::held(&board, size), clash: boards::clash(&board[..size]) }
}
