//! A report in words for the student. They accuse no one.
//!
//! A report's own texts can give away a classmate's seed or values, and what was expected tells a forger what to type.
//! So verdicts and findings are worded afresh, and a finding's own message is quoted only where the table allows it.

use nqueens::internal::ProgramStatus as Status;
use nqueens::{Difference, Finding, FindingCode, Report, SeedRule, StudentId, Verdict};

use self::Quote::{Always, IfPassed, Never};

/// When a finding's own message may follow its sentence.
#[derive(Clone, Copy, PartialEq)]
enum Quote {
    Never,
    /// It shows values from the file, which are surely the student's own only in a pass.
    IfPassed,
    Always,
}

#[rustfmt::skip]
const FINDINGS: &[(&str, Quote, &str)] = &[
    ("octal-seed", Never, "C reads a number that starts with 0 as octal, so write your seed without its leading zeros."),
    ("whole-id-seed", Never, "Your program seeds with your whole G number, where only its last digits were asked for."),
    ("unseeded", Never, "Your numbers are those of a generator that was not seeded. Call srandom before the first random()."),
    ("clock-seed", Never, "Your program's seed changes from run to run, as time(NULL) does. Use your G number."),
    ("reseeded", Never, "Your program seeds more than once, and so draws the same numbers again. Seed once, at the start."),
    ("integer-mean", Never, "Your mean seems to lose its fraction to integer division. Cast the total to double first."),
    ("min-carried", Never, "Your min is carried over from one size to the next. Reset it for each size."),
    ("max-carried", Never, "Your max is carried over from one size to the next. Reset it for each size."),
    ("mean-carried", Never, "Your mean adds the counts on to the mean of the size before. Start each size's total at 0."),
    ("total-carried", Never, "The total behind your mean is carried over from one size to the next. Start it at 0 for each."),
    ("mean-divisor", Never, "Your mean divides by one more or one less than the number of trials."),
    ("mean-overflow", Never, "The total behind your mean overflows an int. Keep it in a long long or a double."),
    ("min-from-constant", Never, "Your min starts at a constant that some sizes never get below. Start it at the first count."),
    ("else-if", Never, "One count can be both the new min and the new max, so test for each with an if of its own."),
    ("count-accumulates", Never, "Your count of boards runs on from one trial to the next. Reset it for each trial."),
    ("count-off-by-one", Never, "Your count leaves out the board that solves the puzzle, so it is one too low."),
    ("count-from-one", Never, "Your count is one more than the boards that were shuffled."),
    ("trial-count", IfPassed, "Your program does not make the number of trials that was asked for. Look at that loop's bounds."),
    ("reused-board", Never, "Your later trials find the last solution still on the board. Shuffle before the first check."),
    ("labels-swapped", IfPassed, "Two statistics have changed places. Look at the order of printf's arguments."),
    ("transposed", Never, "Your grid has its rows and columns swapped: b[i] is the column of the queen in row i."),
    ("upside-down", Never, "Your grid is drawn with row 0 at the bottom, where it should be at the top."),
    ("one-based", Never, "Your boards number their columns from 1, where they should start at 0."),
    ("last-solution", Never, "Your program shows the last solution of each size, where the first was asked for."),
    ("wrong-power", IfPassed, "Not every n^n is right. It soon outgrows C's integers, so work it out in a double."),
    ("wrong-factorial", IfPassed, "Not every n! is right. It soon outgrows an int, so work it out in a double."),
    ("illegal-board", IfPassed, "Not every board in your output is a solution. Look at how you check boards and print them."),
    ("incomplete", Always, "Your output does not have all that was asked for."),
    ("unknown-slip", Never, "Some of your output is not what your searches give. Look at how you work it out and print it."),
    ("uninitialised", Never, "Some of your output depends on a variable that was never given a value. cc -O2 -Wall may find it."),
    ("wrong-checkboard", Always, "Your check of a board is not always right, and the sizes at which it is wrong earn nothing."),
    ("not-a-permutation", IfPassed, "Your shuffle loses columns. A swap must keep both of its values."),
    ("wrong-min", Never, "Your min is not the smallest of your program's own counts."),
    ("wrong-max", Never, "Your max is not the largest of your program's own counts."),
    ("wrong-mean", Never, "Your mean is not the mean of your program's own counts."),
    ("crash", Always, "Your program crashed when it was run. cc -g -fsanitize=address may show where."),
    ("never-finishes", Always, "Your program has a search that cannot end."),
];

/// A line for each finding: what it means and how to mend it. `is_safe` has the last word on what is quoted.
pub fn findings(report: &Report, is_safe: impl Fn(&str) -> bool) -> Vec<String> {
    let line = |Finding { code, message, .. }: &Finding| {
        let (quote, sentence) = entry(*code).unwrap_or((Never, ""));
        let is_quoted = quote == Always || quote == IfPassed && report.status(false) == 0;
        let detail = if is_quoted && is_safe(message) { format!(" {message}") } else { String::new() };
        format!("{sentence}{detail} ({code})")
    };
    let mut lines: Vec<String> = report.findings.iter().map(line).collect();
    lines.dedup();
    lines
}

fn entry(code: FindingCode) -> Option<(Quote, &'static str)> {
    FINDINGS.iter().find(|(name, ..)| *name == code.name()).map(|&(_, quote, sentence)| (quote, sentence))
}

/// `the last 4 digits of your G number`.
pub fn seed(SeedRule { digits, offset, .. }: SeedRule) -> String {
    let last = if digits == 1 { "digit".to_owned() } else { format!("{digits} digits") };
    let added = match offset.cast_signed() {
        0 => String::new(),
        less @ ..0 => format!(" minus {}", less.unsigned_abs()),
        more => format!(" plus {more}"),
    };
    format!("the last {last} of your G number{added}")
}

/// The verdict, why a strict check fails it, and where the output first goes wrong.
pub fn result(report: &Report, rule: SeedRule, strict: bool, id: Option<StudentId>) -> Vec<String> {
    let mut lines = vec![verdict(report, rule)];
    if report.status(false) == 0 && report.status(strict) != 0 {
        lines.push("This assignment asks for the reference program's numbers, with nothing else amiss.".into());
    }
    let is_own = report.seed().zip(id).is_none_or(|(seed, id)| rule.seeds(id).contains(&seed));
    if let Some(Difference { field, size, line, .. }) = report.first_difference.as_ref().filter(|_| is_own) {
        lines.push(format!("The first value that differs is the {field} for n = {size}, on line {line}."));
    }
    lines
}

/// What became of the source, if it was to be run.
pub fn program(report: &Report) -> Option<&'static str> {
    Some(match report.program.as_ref()?.status {
        Status::Same => "Your source was built and run, and it gives your output.",
        Status::OnlySource => "No output was found, so your source was built and run, and what it prints was checked.",
        Status::Differs => "Your source was built and run, and what it prints was compared with your output.",
        Status::Varies => "Your source was built and run, but not all that it prints is the same in every run.",
        Status::NoSource => "No C or C++ source that could be built was found among your files.",
        Status::BuildFailed => "Your source did not compile.",
        Status::Crashed => "Your source was built and run, but it crashed before all could be compared.",
        _ => "Your source was built and run, but it stopped before all could be compared.",
    })
}

/// What the verdict means, and what to do about it.
fn verdict(report: &Report, rule: SeedRule) -> String {
    const ASK: &str = "If that is what you did, ask your instructor to look at it.";
    match report.verdict {
        Verdict::Identical | Verdict::Reproduced => "Your boards and counts follow from your seed.".to_owned(),
        Verdict::Variant => {
            "Your boards and counts follow from your G number, though your program differs from the reference.".into()
        }
        Verdict::OtherSeed => format!(
            "Your boards and counts do not come from your seed. Call srandom once, with {} and no leading zero. {ASK}",
            seed(rule)
        ),
        Verdict::Diverges => format!(
            "Not every value in your output follows from your seed. Run your program again and hand in all that it \
             prints. {ASK}"
        ),
        Verdict::Unexplained => "No known way to write the program gives your boards and counts. It may still be \
                                 correct: if you think so, ask your instructor to look at it."
            .to_owned(),
        Verdict::NotFromSource => format!(
            "The source that you handed in does not give the output that you handed in. They may be from different \
             versions: build it, run it again and hand in both. {ASK}"
        ),
        Verdict::Canned => {
            "Your program shows results that its own search did not find, and shows the same ones under another seed. \
             Please talk to your instructor about how it works."
                .to_owned()
        }
        Verdict::Unreadable => "No output could be read, so your program has not been judged.".to_owned(),
        Verdict::Missing => "No submission of yours was found. If you handed one in, tell your instructor.".to_owned(),
        _ if report.program.as_ref().is_some_and(|it| !matches!(it.status, Status::Same | Status::OnlySource)) => {
            "Your source could not be shown to give your output, so your program has not been judged.".to_owned()
        }
        _ if report.findings.iter().any(|finding| finding.code == FindingCode::UnknownSlip) => {
            "Your output comes from your seed, but not all of it could be explained.".to_owned()
        }
        _ => "The check could not settle where your numbers came from, so your program has not been judged. Hand in \
              all that a whole run prints, or ask your instructor."
            .to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_finding_has_its_words() {
        for &code in FindingCode::ALL {
            assert!(entry(code).is_some(), "{code}");
        }
    }
}
