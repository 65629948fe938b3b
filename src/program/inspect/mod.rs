//! The facts for the marks: each part of a program is tried apart from the others, so that one bug hides no other.
//!
//! | Part | How | File |
//! |---|---|---|
//! | the shuffle and the check | probes, or planted draws where they are no functions | `functions` |
//! | the trials, and all that is printed | a rehearsal, or the planted run | `rehearse` |
//! | memory | the same run, sanitized, and with its unset variables poisoned | `sanitize`, `unset` |
//! | warnings | the compiler, on the source as it was written | `warnings` |

mod functions;
mod rehearse;
mod sanitize;
mod unset;
mod warnings;

use anyhow::Result;

use super::plant::Planting;
use super::runner::{Conditions, Runner, TestRun};
use crate::facts::{Drawings, HandoutFunction, Inspection, Memory, Outline, Planted, Rehearsed};

/// `quick` and `judged` are real runs. `planted` is there if the program follows a reading.
pub fn inspect(
    runner: &Runner,
    quick: &TestRun,
    judged: &TestRun,
    planted: Option<(&Planting, &Planted)>,
) -> Result<Inspection> {
    let outline = judged.executable.outline.clone();
    let rehearsal = rehearse::run(runner, &judged.conditions)?;
    let (rehearsed, short_run) = match (&rehearsal, planted) {
        (Some(rehearsal), _) => (Some(rehearse::facts(runner, &rehearsal.run)), &rehearsal.run),
        (None, Some((planting, planted))) => (Some(rehearse::planted_facts(planting, planted)), &planting.planted.run),
        (None, None) => (None, quick),
    };

    let needs_driver = drawings(rehearsed.as_ref()).is_none_or(|it| it.sizes().is_empty()) && can_be_driven(&outline);
    let driven = if needs_driver {
        rehearse::run(runner, &Conditions { is_driven: true, ..judged.conditions.clone() })?
    } else {
        None
    };
    let (shuffle, check) = match (rehearsal.as_ref().or(driven.as_ref()), planted) {
        (Some(rehearsal), _) => functions::by_probes(rehearsal),
        (None, Some((planting, planted))) => functions::by_planting(runner, planting, planted),
        (None, None) => (None, None),
    };

    let (is_sanitized, fault) = sanitize::first_fault(runner, short_run, judged)?;
    Ok(Inspection {
        generator: short_run.result.generator,
        shuffle,
        check,
        rehearsal: rehearsed,
        drawings_alone: drawings(driven.map(|it| rehearse::facts(runner, &it.run)).as_ref()).cloned(),
        warnings: warnings::find(runner, &judged.executable)?,
        memory: Memory { is_sanitized, fault, unset: unset::find(runner, short_run)? },
        outline,
    })
}

fn drawings(rehearsed: Option<&Rehearsed>) -> Option<&Drawings> {
    rehearsed?.printed.as_ref().map(|(_, comparison)| &comparison.drawings)
}

/// Whether a loop of ours could call its shuffle and its check.
fn can_be_driven(outline: &Outline) -> bool {
    let takes_a_board = |function| outline.functions.get(&function).is_some_and(|it| it.has_parameters);
    takes_a_board(HandoutFunction::Randperm) && takes_a_board(HandoutFunction::Checkboard)
}
