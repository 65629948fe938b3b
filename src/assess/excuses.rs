//! Failures that the way in which the work was handed in may have caused. They are held back, and accuse no one.

use super::case::Case;
use super::output_rules::on_output;
use super::ruling::{Reason, Ruling};
use super::verdict::Verdict::{Diverges, Inconclusive, NotFromSource, OtherSeed, Unexplained};
use crate::facts::{DoubtfulLine, LayoutCause, Submission};

pub fn unless_excused(case: &Case, submission: &Submission, mut ruling: Ruling) -> Ruling {
    // The student may have changed the program, and sent only one of the two again.
    if ruling.verdict == NotFromSource && submission.has_split_attempts {
        let alone = on_output(case);
        let fails_alone = matches!(alone.verdict, OtherSeed | Diverges);
        ruling = if fails_alone { alone } else { ruling.overruled(Inconclusive, Reason::SplitAttempts) };
    }
    match misread_line(case, submission, &ruling) {
        Some(line) => ruling.overruled(Inconclusive, Reason::DoubtfulLayout(line)),
        None => ruling,
    }
}

/// The first doubtful line of a document, if all that speaks against the output rests on such lines.
fn misread_line(case: &Case, submission: &Submission, ruling: &Ruling) -> Option<DoubtfulLine> {
    let contents = case.contents(ruling.baseline)?;
    let marked = submission.doubtful_lines.as_ref()?;
    let garbled = || contents.unread.iter().map(|it| DoubtfulLine { line: it.line, cause: LayoutCause::Garbled });
    let of_number = |line: usize| marked.iter().copied().chain(garbled()).find(|it| it.line == line);
    // A board has a line for its vector and one for each row. Rows that could not be read may join any board.
    let of_board = |line: usize, size: usize| {
        marked.iter().copied().find(|it| (line..=line + size).contains(&it.line)).or(garbled().next())
    };

    let doubts: Vec<Option<DoubtfulLine>> = match (ruling.verdict, &ruling.reason) {
        // A source that gives the output shows that it was read rightly.
        (Inconclusive, _) if case.program().is_some() => return None,
        (Diverges | NotFromSource, _) | (Inconclusive, Reason::Differs(_)) => {
            let differences = case.values(ruling.baseline).iter().filter(|value| value.differs());
            differences.map(|it| if it.is_board() { of_board(it.line, it.size) } else { of_number(it.line) }).collect()
        }
        (Unexplained, _) => contents.illegal_boards.iter().map(|board| of_board(board.line, board.size)).collect(),
        _ => return None,
    };
    if doubts.contains(&None) { None } else { *doubts.first()? }
}
