//! The facts for the marks: each part of a program is tried apart from the others, so that one bug hides no other.
//!
//! | Part | How | File |
//! |---|---|---|
//! | the shuffle and the check | probes, or planted draws where they are no functions | `functions` |
//! | the trials, and all that is printed | a rehearsal, or the planted run | `rehearse` |
//! | the drawing | a rehearsal, and if that looks wrong, another with a right `displayboard` | here, `cropped` |
//! | memory | the same run, sanitized, and with its unset variables poisoned | `sanitize`, `unset` |
//! | warnings | the compiler, on the source as it was written | `warnings` |

mod cropped;
mod functions;
mod rehearse;
mod sanitize;
mod unset;
mod warnings;

use anyhow::Result;
use rehearse::Followed;

use super::build::Substitute;
use super::plant::Planting;
use super::runner::{Conditions, Runner, TestRun};
use super::searches::{Unshuffled, record};
use crate::facts::{Drawings, HandoutFunction, Inspection, Memory, Planted, Rehearsed};

/// `quick` and `judged` are real runs. `planted` is there if the program follows a reading.
pub fn inspect(
    runner: &Runner,
    quick: &TestRun,
    judged: &TestRun,
    planted: Option<(&Planting, &Planted)>,
) -> Result<Inspection> {
    let outline = &judged.executable.outline;
    let rehearsal = rehearse::run(runner, &judged.conditions)?;
    let (mut rehearsed, short_run) = match (&rehearsal, planted) {
        (Some(rehearsal), _) => (Some(rehearse::facts(runner, &rehearsal.run)), &rehearsal.run),
        (None, Some((planting, planted))) => (Some(rehearse::planted_facts(planting, planted)), &planting.planted.run),
        (None, None) => (None, quick),
    };

    let mut drawings = rehearsed.as_ref().and_then(Rehearsed::drawings).cloned();
    let mut draws_nothing = false;
    if let Some(rehearsal) = &rehearsal
        && !drawings.as_ref().is_some_and(Drawings::are_all_solutions)
        && let Some(with_right_display) = with_right_display(runner, judged)?
    {
        draws_nothing = with_right_display.drawings().is_some_and(Drawings::are_all_solutions)
            && rehearse::shows_no_solution(runner, rehearsal)?;
        drawings = Some(beside_right_ones(drawings.unwrap_or_default(), &with_right_display));
        rehearsed = Some(with_right_display);
    }
    let mut driven = None;
    if rehearsed.as_ref().and_then(Rehearsed::drawings).is_none() {
        driven = without_main(runner, judged)?;
        drawings = driven.as_ref().and_then(|it| rehearse::facts(runner, &it.run).drawings().cloned());
    }

    if !drawings.as_ref().is_some_and(Drawings::are_all_solutions) {
        let searches = match (&rehearsal, planted) {
            (None, Some((planting, _))) => planting.planted.record.clone(),
            _ => record(short_run, Unshuffled::SecondLook),
        };
        drawings = cropped::find(&short_run.text, &searches).or(drawings);
    }

    let (shuffle, check) = match (rehearsal.as_ref().or(driven.as_ref()), planted) {
        (Some(rehearsal), _) => functions::by_probes(rehearsal),
        (None, Some((planting, planted))) => functions::by_planting(runner, planting, planted),
        (None, None) => (None, None),
    };
    let (is_sanitized, fault) = sanitize::first_fault(runner, short_run, judged)?;
    // A rehearsal sets the board itself, and so hides one that was never set.
    let unset = unset::find(runner, if quick.faults.lost_column.is_some() { quick } else { short_run })?;
    Ok(Inspection {
        outline: outline.clone(),
        generator: short_run.result.generator,
        shuffle,
        check,
        rehearsal: rehearsed,
        drawings,
        draws_nothing,
        warnings: warnings::find(runner, &judged.executable)?,
        memory: Memory { is_sanitized, fault, unset },
    })
}

/// A rehearsal in which `displayboard` draws what it is given. `None` if there is none, or it is never called.
fn with_right_display(runner: &Runner, judged: &TestRun) -> Result<Option<Rehearsed>> {
    if judged.executable.outline.taking_a_board(HandoutFunction::Displayboard).is_none() {
        return Ok(None);
    }
    let conditions = Conditions { substitute: Some(Substitute::Displayboard), ..judged.conditions.clone() };
    let rehearsed = rehearse::run(runner, &conditions)?.map(|it| rehearse::facts(runner, &it.run));
    Ok(rehearsed.filter(|it| it.drawings().is_some()))
}

/// Which of the program's own drawings are wrong, now that it is known which boards they were of.
fn beside_right_ones(mut own: Drawings, with_right_display: &Rehearsed) -> Drawings {
    let Some(right) = with_right_display.drawings() else { return own };
    for (size, drawing) in std::mem::take(&mut own.unshuffled) {
        let kind = if right.unshuffled.contains_key(&size) { &mut own.unshuffled } else { &mut own.misdrawn };
        kind.insert(size, drawing);
    }
    own
}

/// A rehearsal of the handout's functions alone, for a `main` that never gets to use them all.
fn without_main(runner: &Runner, judged: &TestRun) -> Result<Option<Followed>> {
    let takes_a_board = |function| judged.executable.outline.taking_a_board(function).is_some();
    if !takes_a_board(HandoutFunction::Randperm) || !takes_a_board(HandoutFunction::Checkboard) {
        return Ok(None);
    }
    let conditions = Conditions { substitute: Some(Substitute::Main), ..judged.conditions.clone() };
    // A function that needs what `main` puts in a global would look wrong without it.
    let stands_alone = runner.build(&conditions)?.is_ok_and(|it| it.wrapping.as_ref().is_ok_and(|it| !it.uses_globals));
    if stands_alone { rehearse::run(runner, &conditions) } else { Ok(None) }
}
