//! What there is to know of how a check was made. A note changes no verdict and costs no points.

use super::case::Case;
use super::ruling::{Baseline, Reason, Ruling};
use crate::facts::{Compared, Doubt, Origin, OutputFacts, Rejected, Runs, Slip, Submission, Untried};
use crate::settings::Owner;
use crate::transcript::Unread;

/// How many unread lines get a note of their own.
const UNREAD_LISTED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// What came of the source, and how it was run. Its input is kept back if that may be a classmate's seed.
    Program {
        may_show_input: bool,
    },
    /// A file that may have been meant as the output, and is not what was judged.
    NotOutput(Rejected),
    SeveralRuns(Runs),
    Unread(Unread),
    /// So many more lines than are listed could not be read.
    MoreUnread(usize),
    NotCompared(Compared),
    StrayNumbers {
        line: usize,
        numbers: String,
    },
    /// The first line whose n^n or n! is no number.
    GarbledProduct(usize),
    Rounding(Slip),
    StartsAt(usize),
    Untried(Untried),
}

pub fn notes(case: &Case, submission: &Submission, ruling: &Ruling) -> Vec<Note> {
    let mut notes = Vec::new();
    if case.source.is_some() {
        let may_show_input = case.owner == Owner::Unknown || case.program_seed().is_some_and(|seed| case.owns(seed));
        notes.push(Note::Program { may_show_input });
        notes.extend(submission.possible_output().cloned().map(Note::NotOutput));
    }
    if let Some(contents) = case.contents(ruling.baseline) {
        if contents.runs.count > 1 {
            notes.push(Note::SeveralRuns(contents.runs));
        }
        notes.extend(contents.unread.iter().take(UNREAD_LISTED).cloned().map(Note::Unread));
        if contents.unread.len() > UNREAD_LISTED {
            notes.push(Note::MoreUnread(contents.unread.len() - UNREAD_LISTED));
        }
        notes.extend(contents.garbled_products.first().copied().map(Note::GarbledProduct));
    }
    match &ruling.reason {
        Reason::Doubt(Doubt::NotCompared(value, _)) => notes.push(Note::NotCompared(value.clone())),
        Reason::Doubt(Doubt::Stray { line, numbers, .. }) => {
            notes.push(Note::StrayNumbers { line: *line, numbers: numbers.clone() });
        }
        _ => {}
    }
    if let Some(comparison) = case.comparison(ruling.baseline) {
        notes.extend(comparison.slips.iter().copied().filter(|slip| slip.is_rounding()).map(Note::Rounding));
    }
    if let Some(replay) = case.standing_replay(ruling.baseline)
        && replay.plan.sizes.start() != case.settings.sizes.start()
    {
        notes.push(Note::StartsAt(*replay.plan.sizes.start()));
    }
    // What was left untried does not matter once the program's own searches are known.
    if let Ok(OutputFacts { origin: Origin::NotFound(no_match), .. }) = case.output
        && ruling.baseline != Baseline::Searches
    {
        notes.extend(no_match.untried.iter().copied().map(Note::Untried));
    }
    notes
}
