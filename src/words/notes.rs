//! How the files were read, and what was not tried. No note names a seed.

use super::lists::paragraph;
use super::{files, findings, program};
use crate::assess::{Assessment, Note, Reason};
use crate::facts::{Compared, Runs, Untried};
use crate::text::printable;

pub fn notes(assessment: &Assessment) -> Vec<String> {
    assessment.notes.iter().filter_map(|it| note(it, assessment)).collect()
}

/// `None` if the message has said it all.
pub fn note(note: &Note, assessment: &Assessment) -> Option<String> {
    let text = match note {
        Note::Program { may_show_input } => {
            let summary = assessment.program.as_ref()?;
            let is_in_message = matches!(assessment.reason, Reason::SourceUnsettled | Reason::NeitherOutputNorRun);
            let result = if is_in_message { String::new() } else { program::source_result(&summary.result) };
            paragraph([result, program::how_it_ran(summary, *may_show_input)])
        }
        Note::NotOutput(file) => format!("{}: {}", file.path, files::rejection(&file.cause)),
        Note::SeveralRuns(runs) => several_runs(*runs),
        Note::Unread(it) => unread(it.line, &files::unread(&it.kind)),
        Note::MoreUnread(more) => format!("Nor could {more} more such lines be read."),
        Note::NotCompared(Compared { line, found, .. }) => format!("Not compared, at line {line}: {found}"),
        Note::StrayNumbers { line, numbers } => unread(*line, numbers),
        Note::GarbledProduct(line) => format!("The n^n or n! on line {line} is no number, and was not checked."),
        Note::Rounding(slip) => findings::slip(*slip, 0.0),
        Note::StartsAt(size) => format!("The program starts at size {size}."),
        Note::Untried(what) => untried(*what).into(),
    };
    (!text.is_empty()).then(|| printable(&text))
}

fn unread(line: usize, text: &str) -> String {
    format!("Could not read what looks like data at line {line}: {text}")
}

fn several_runs(Runs { count, checked, passed_over }: Runs) -> String {
    let which = match passed_over {
        None => format!("The most complete, from line {checked}, was judged."),
        Some(other) => format!(
            "The one from line {checked} was judged. The one from line {other} was not found to follow this seed, and \
             does not count."
        ),
    };
    format!("The file holds {count} runs. {which}")
}

fn untried(untried: Untried) -> &'static str {
    match untried {
        Untried::Readings => {
            "Not every way to write the program was tried: the file lacks the small sizes, which rule one out quickly."
        }
        Untried::TrialOrderCut => {
            "Programs with trials outermost were not tried: they need the sizes that are not replayed."
        }
        Untried::TrialOrder => {
            "Not every program with trials outermost was tried: with no early boards, each is slow to rule out."
        }
        Untried::TrialOrderLast => {
            "Not tried in full: programs that have trials outermost and show the last solution. They need every size."
        }
        Untried::Rare => "Not every rare kind of program was tried: each is slow to rule out on this file.",
        Untried::Seeds => {
            "Other seeds were not tried under every kind of program: the file has too little to rule them out quickly."
        }
    }
}
