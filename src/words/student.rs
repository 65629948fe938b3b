//! An assessment in words for the student. They accuse no one.
//!
//! The instructor's words can give away a classmate's seed or values, and what was expected tells a forger what to
//! type. So verdicts and findings are worded afresh, and the instructor's are quoted only where that is safe.

use super::files::Reader;
use super::findings::{self, Quote};
use super::notes::note;
use super::{legend, program, reasons};
use crate::assess::{
    Assessment, Coverage, FindingCode, FindingDetail, Note, ProgramStatus, Reason, SourceResult, Standing, Verdict,
};
use crate::facts::{Compared, Doubt, NoSource};
use crate::seed::SeedRule;
use crate::transcript::{Unread, UnreadKind};

/// `the last 4 digits of your G number`.
pub fn seed(rule: SeedRule) -> String {
    seed_from("your G number", rule)
}

/// The same, with the ID called something else.
pub fn seed_from(id: &str, SeedRule { digits, offset }: SeedRule) -> String {
    let last = if digits == 1 { "digit".to_owned() } else { format!("{digits} digits") };
    let added = match offset.cast_signed() {
        0 => String::new(),
        less @ ..0 => format!(" minus {}", less.unsigned_abs()),
        more => format!(" plus {more}"),
    };
    format!("the last {last} of {id}{added}")
}

pub fn coverage(Coverage { agreed, asked }: Coverage) -> String {
    format!("{agreed} of the {asked} boards and statistics asked for are there and follow the seed")
}

/// The verdict, why a strict check fails it, and where the output first goes wrong.
pub fn result(assessment: &Assessment, strict: bool) -> Vec<String> {
    let mut lines = vec![verdict(assessment)];
    if assessment.passed() && assessment.standing(strict) == Standing::Failed {
        lines.push("This assignment asks for the reference program's numbers, with nothing else amiss.".into());
    }
    let is_own_seed = assessment.seed.is_none_or(|seed| assessment.owns(seed));
    if is_own_seed && let Some(Compared { field, size, line, .. }) = assessment.differences().next() {
        lines.push(format!("The first value that differs is the {field} for n = {size}, on line {line}."));
    }
    lines
}

/// What the verdict means, and what to do about it.
fn verdict(assessment: &Assessment) -> String {
    const ASK: &str = "If that is what you did, ask your instructor to look at it.";
    match assessment.verdict {
        Verdict::Identical | Verdict::Reproduced => "Your boards and counts follow from your seed.".into(),
        Verdict::Variant => {
            "Your boards and counts follow from your G number, though your program differs from the reference.".into()
        }
        Verdict::OtherSeed if assessment.is_own_work || assessment.reason == Reason::ClockSeed => format!(
            "Your program does not start its random numbers from your seed. Call srandom once, with {} and no leading zero.",
            seed(assessment.settings.seed_rule)
        ),
        Verdict::Inconclusive | Verdict::Unreadable
            if assessment.program_status() == Some(ProgramStatus::BuildFailed) =>
        {
            "Your source could not be built, so your program has not been marked.".into()
        }
        Verdict::Inconclusive | Verdict::Unreadable if assessment.is_own_work => match legend::heading(assessment) {
            verdict if verdict == assessment.verdict.name() => "Your program was marked on what its parts do.".into(),
            fault => format!("Your program {fault}, so it was marked on what its parts do."),
        },
        Verdict::OtherSeed => format!(
            "Your boards and counts do not come from your seed. Call srandom once, with {} and no leading zero. {ASK}",
            seed(assessment.settings.seed_rule)
        ),
        Verdict::Diverges => format!(
            "Not every value in your output follows from your seed. Run your program again and hand in all that it \
             prints. {ASK}"
        ),
        Verdict::Unexplained => "No known way to write the program gives your boards and counts. It may still be \
                                 correct: if you think so, ask your instructor to look at it."
            .into(),
        Verdict::NotFromSource => format!(
            "The source that you handed in does not give the output that you handed in. They may be from different \
             versions: build it, run it again and hand in both. {ASK}"
        ),
        Verdict::Canned => {
            "Your program shows results that its own search did not find, and shows the same ones under another seed. \
             Please talk to your instructor about how it works."
                .into()
        }
        Verdict::Unreadable => "No output could be read, so your program has not been judged.".into(),
        Verdict::Missing => "No submission of yours was found. If you handed one in, tell your instructor.".into(),
        Verdict::Inconclusive => inconclusive(assessment).into(),
    }
}

fn inconclusive(assessment: &Assessment) -> &'static str {
    let is_source_settled =
        matches!(assessment.program_status(), None | Some(ProgramStatus::Same | ProgramStatus::OnlySource));
    if assessment.reason == Reason::AnotherAssignment {
        "Your source does not seem to be for this assignment. If you handed in the wrong file, tell your instructor."
    } else if assessment.reason == Reason::SearchesUnseen {
        "Your counts could not be checked automatically, so your instructor will look at your program."
    } else if !is_source_settled {
        "Your source could not be shown to give your output, so your program has not been judged."
    } else if let Reason::Doubt(Doubt::Unread(Unread { kind: UnreadKind::Block(_), .. })) = assessment.reason {
        "Your counts follow from your seed. Your boards could not be read automatically, so your instructor will look at them."
    } else if assessment.has(FindingCode::UnknownSlip) {
        "Your output comes from your seed, but not all of it could be explained."
    } else {
        "The check could not settle where your numbers came from, so your program has not been judged. Hand in all \
         that a whole run prints, or ask your instructor."
    }
}

/// What a finding means and how to mend it. `is_safe` has the last word on whether its values are quoted.
pub fn finding(detail: &FindingDetail, assessment: &Assessment, is_safe: impl Fn(&str) -> bool) -> String {
    let (code, own_sentence) = (detail.code(), findings::finding(detail, assessment));
    let words = findings::of_code(code);
    let may_quote = words.quote == Quote::Always || words.quote == Quote::IfPassed && assessment.passed();
    if may_quote && is_safe(&own_sentence) {
        format!("{} {own_sentence} ({code})", words.for_student)
    } else {
        format!("{} ({code})", words.for_student)
    }
}

/// What became of the source.
pub fn source(status: ProgramStatus) -> &'static str {
    match status {
        ProgramStatus::Same => "Your source was built and run, and it gives your output.",
        ProgramStatus::OnlySource => {
            "There was no output to check, so your source was built and run, and what it prints was checked."
        }
        ProgramStatus::Differs => "Your source was built and run, and what it prints was compared with your output.",
        ProgramStatus::Varies => "Your source was built and run, but not all that it prints is the same in every run.",
        ProgramStatus::NoSource => "No C or C++ source that could be built was found among your files.",
        ProgramStatus::BuildFailed => "Your source did not compile.",
        ProgramStatus::Crashed => "Your source was built and run, but it crashed before all could be compared.",
        ProgramStatus::Stopped => "Your source was built and run, but it stopped before all could be compared.",
    }
}

/// Why no output could be read, if none could.
pub fn why_unreadable(assessment: &Assessment) -> Option<String> {
    (assessment.verdict == Verdict::Unreadable).then(|| reasons::message(assessment, Reader::Author))
}

/// The compiler's error, or the document that has the source, unless that may be a classmate's.
pub fn why_not_built(assessment: &Assessment) -> Option<String> {
    let result = &assessment.program.as_ref()?.result;
    let has_cause = matches!(result, SourceResult::NotBuilt(_) | SourceResult::NotFound(NoSource::InDocument(_)));
    if has_cause && !assessment.verdict.is_failure() { assessment.program.as_ref().map(program::message) } else { None }
}

/// The instructor's notes, for a student who has just uploaded the files that they speak of.
pub fn notes(assessment: &Assessment) -> Vec<String> {
    // Only under a verdict that fails can the program's input be another's seed, and an unreadable's message has it all.
    let shows_program_in_full = !assessment.verdict.is_failure() && assessment.verdict != Verdict::Unreadable;
    let sentence = |it: &Note| match it {
        Note::Program { .. } if shows_program_in_full => assessment.program.as_ref().map(program::message),
        _ => note(it, assessment),
    };
    assessment.notes.iter().filter_map(sentence).collect()
}
