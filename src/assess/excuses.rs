//! Failures that the way in which the work was handed in may have caused. They are held back, and accuse no one.

use std::ops::RangeInclusive;

use super::case::Case;
use super::output_rules::on_output;
use super::ruling::{Reason, Ruling};
use super::verdict::Verdict::{Diverges, Inconclusive, NotFromSource, Unexplained};
use crate::facts::{DoubtfulLine, LayoutCause, Submission};

pub fn unless_excused(case: &Case, submission: &Submission, mut ruling: Ruling) -> Ruling {
    // The student may have changed the program, and sent only one of the two again.
    if ruling.verdict == NotFromSource && submission.has_split_attempts {
        let alone = on_output(case);
        ruling = if alone.verdict.is_failure() { alone } else { ruling.overruled(Inconclusive, Reason::SplitAttempts) };
    }
    match misread_line(case, submission, &ruling) {
        Some(line) => ruling.overruled(Inconclusive, Reason::DoubtfulLayout(line)),
        None => ruling,
    }
}

/// The first doubtful line of a document, if all that speaks against the output rests on such lines.
fn misread_line(case: &Case, submission: &Submission, ruling: &Ruling) -> Option<DoubtfulLine> {
    let contents = case.contents(ruling.baseline)?;
    let garbled = contents.unread.iter().map(|it| DoubtfulLine { line: it.line, cause: LayoutCause::Garbled });
    let doubtful = Vec::from_iter(submission.doubtful_lines.as_ref()?.iter().copied().chain(garbled));

    // A board may have a line for its vector, and then one for each row.
    let of_board = |line: usize, size: usize| line..=line + size;
    let faults: Vec<RangeInclusive<usize>> = match ruling.verdict {
        Diverges | NotFromSource => {
            let differences = case.values(ruling.baseline).iter().filter(|value| value.differs());
            differences.map(|it| if it.is_board() { of_board(it.line, it.size) } else { it.line..=it.line }).collect()
        }
        Unexplained => contents.illegal_boards.iter().map(|board| of_board(board.line, board.size)).collect(),
        _ => return None,
    };
    let doubts = faults.iter().map(|lines| doubtful.iter().copied().find(|it| lines.contains(&it.line)));
    doubts.collect::<Option<Vec<DoubtfulLine>>>()?.first().copied()
}
