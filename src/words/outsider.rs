//! For someone who was not there, as a committee is: what was asked, what was compared with what, and what that does
//! not prove.

use super::lists::paragraph;
use super::student;
use crate::assess::{Assessment, Baseline, Coverage, FindingCode, ProgramStatus, Reason, Replayed, Verdict};
use crate::facts::Compared;
use crate::settings::Owner;

/// The assignment, and why its output can be checked.
pub fn background(assessment: &Assessment) -> String {
    let seed = match (assessment.owner, assessment.own_seed()) {
        (Owner::Id(_), Some(seed)) => {
            let digits = student::seed_from("the student's own ID", assessment.settings.seed_rule);
            format!(": {digits}, here {seed}")
        }
        (_, Some(seed)) => format!(" that comes from the student's own ID, here {seed}"),
        (_, None) => " that comes from the student's own ID".to_owned(),
    };
    format!(
        "Each student writes a program that solves a chess puzzle by trying boards at random, and prints the solutions \
         and how many tries they took. It must start its random numbers from a number called the seed{seed}. The seed \
         fixes every value that the program prints, so each can be worked out again and compared."
    )
}

/// What this submission shows, with no term but the seed.
pub fn finding(assessment: &Assessment) -> String {
    let seed = assessment.seed.map_or("another seed".to_owned(), |seed| format!("seed {seed}"));
    let own = if assessment.owner == Owner::Unknown { &seed } else { "the student's own seed" };
    let origin =
        if assessment.is_held_to_another_seed() { &format!("{seed}, which is not the student's") } else { own };
    match assessment.verdict {
        Verdict::Identical | Verdict::Reproduced | Verdict::Variant => format!("This submission comes from {origin}."),
        Verdict::OtherSeed if assessment.reason == Reason::ClockSeed => paragraph([
            "This program does not use the student's seed. It takes one from the clock, or from something else that \
             changes, so each run prints other values.",
            &output_alone(assessment).unwrap_or_default(),
        ]),
        Verdict::OtherSeed if assessment.has(FindingCode::Unseeded) => {
            "This submission does not come from the student's seed. Its values are those of a program that sets no \
             seed, for which the computer takes 1."
                .to_owned()
        }
        Verdict::OtherSeed => format!("This submission comes from {seed}, which is not the student's."),
        Verdict::Diverges => {
            let differing = assessment.differences().count();
            let verb = if differing == 1 { "does" } else { "do" };
            let all = assessment.values.len();
            format!("This submission follows {origin}, but {differing} of its {all} values {verb} not.")
        }
        Verdict::Unexplained => {
            "No seed was found that gives this submission's values. The work may still be honest and correct, as only \
             known ways to write the program were tried."
                .to_owned()
        }
        Verdict::NotFromSource => paragraph([
            "The program that was handed in does not print the output that was handed in with it.",
            output_alone(assessment).as_deref().unwrap_or("No seed was found that gives that output."),
        ]),
        Verdict::Canned => {
            "This program prints some results that are the same whatever its seed, so they are stored in it, \
             and not found by its search."
                .to_owned()
        }
        Verdict::Inconclusive | Verdict::Unreadable
            if matches!(assessment.reason, Reason::SourceUnsettled | Reason::NeitherOutputNorRun) =>
        {
            paragraph([unsettled_source(assessment), &output_alone(assessment).unwrap_or_default()])
        }
        Verdict::Inconclusive if assessment.is_own_work => {
            "This program has a fault that kept its values from being compared in full.".to_owned()
        }
        Verdict::Inconclusive => {
            "The check could not tell whether all of this submission comes from that seed.".to_owned()
        }
        Verdict::Unreadable => "No such values could be read from this submission.".to_owned(),
        Verdict::Missing => "No submission was found for this student.".to_owned(),
    }
}

fn unsettled_source(assessment: &Assessment) -> &'static str {
    match assessment.program_status() {
        Some(ProgramStatus::BuildFailed) => "The program that was handed in does not compile, so it could not be run.",
        Some(ProgramStatus::NoSource) => "No program was found among the files, so none could be run.",
        Some(ProgramStatus::Crashed) => "The program that was handed in crashed before it could be checked in full.",
        _ => "The program that was handed in was run, but could not be checked in full.",
    }
}

/// Which seed the output follows, if any, whatever its source does.
fn output_alone(assessment: &Assessment) -> Option<String> {
    let seed = assessment.output_seed?;
    let extent = match &assessment.replay {
        Some(Replayed { compared, agreeing, .. }) if agreeing == compared => {
            format!(", in all {compared} values that were compared")
        }
        Some(Replayed { compared, agreeing, .. }) => {
            format!(", in {agreeing} of the {compared} values that were compared")
        }
        None => String::new(),
    };
    Some(match assessment.owner {
        Owner::Unknown => format!("The output follows seed {seed}{extent}."),
        _ if assessment.owns(seed) => format!("The output does follow the student's own seed{extent}."),
        _ => format!("The output follows seed {seed}, which is not the student's{extent}."),
    })
}

/// What the marks are about, where the program and the output tell different stories.
pub fn scope_of_marks(assessment: &Assessment) -> Option<&'static str> {
    let has_other_output = assessment.reason == Reason::ClockSeed && assessment.output_seed.is_some();
    (assessment.baseline == Baseline::Source || has_other_output)
        .then_some("These marks say how the program works. One that is met does not vouch for the output.")
}

/// What the odds of a chance match are about, and what they are not.
pub fn meaning_of_odds(assessment: &Assessment, seed: u32) -> String {
    let whose =
        if assessment.owner != Owner::Unknown && assessment.owns(seed) { ", which is the student's own" } else { "" };
    format!(
        "It shows only that the numbers come from seed {seed}{whose}. It is not the odds that the student did wrong."
    )
}

/// What became of each value that was asked for, if any was compared.
pub fn coverage(assessment: &Assessment) -> Option<String> {
    let Coverage { asked, agreed } = assessment.coverage;
    assessment.values.iter().find(|value| value.was_compared())?;
    let sizes = assessment.settings.judged_sizes();
    let shown: Vec<&Compared> = assessment.values.iter().filter(|value| sizes.contains(&value.size)).collect();
    let agreeing = shown.iter().filter(|value| value.agrees).count();
    let differing = shown.iter().filter(|value| value.differs()).count();
    let unlisted = match assessment.baseline {
        // Only the sizes that the program searched for real are listed.
        Baseline::Source => [
            "is not in the output, or is past the program's real run",
            "are not in the output, or are past the program's real run",
        ],
        _ => ["was not found in the output", "were not found in the output"],
    };
    let rest = [
        (differing, "differs", "differ"),
        (shown.len() - agreeing - differing, "could not be compared", "could not be compared"),
        (asked.saturating_sub(shown.len()), unlisted[0], unlisted[1]),
    ];
    let verb = if agreeing == 1 { "agrees" } else { "agree" };
    let mut text =
        format!("{agreeing} of the {asked} boards and statistics asked for {verb} with what {}", baseline(assessment));
    for (count, one, several) in rest.into_iter().filter(|&(count, ..)| count > 0) {
        text += &format!("; {count} {}", if count == 1 { one } else { several });
    }
    if agreed < agreeing {
        text += &format!(". Of those that agree, {agreed} count as right, as {}", why_fewer_count(assessment));
    }
    Some(text)
}

fn why_fewer_count(assessment: &Assessment) -> &'static str {
    if assessment.verdict == Verdict::Canned {
        "no search found them"
    } else if assessment.baseline == Baseline::Source {
        "the others were not shown to come from a search"
    } else {
        "none does from a search that can end on a board that is no solution"
    }
}

/// Where the expected values come from, to follow "what".
pub fn baseline(assessment: &Assessment) -> String {
    match (assessment.baseline, assessment.seed, assessment.planted_from) {
        (Baseline::Replay, Some(seed), Some(size)) => {
            format!("seed {seed} gives, and from size {size} on what numbers chosen to keep each search short give")
        }
        (Baseline::Replay, Some(seed), None) => format!("seed {seed} gives"),
        _ => "the student's own program gives".to_owned(),
    }
}

/// What the assessment does not prove.
pub fn limits(assessment: &Assessment) -> Vec<String> {
    let mut limits = vec![limit_of(assessment).to_owned()];
    let is_plain_slip = assessment.is_own_work || assessment.has(FindingCode::Unseeded);
    if assessment.verdict.is_failure() && !is_plain_slip {
        limits.push("The check sees files, and not who made them or with what intent.".to_owned());
    }
    match assessment.program_status() {
        None if assessment.verdict == Verdict::Missing => return limits,
        None => limits.push("The source was not run, so nothing here says what it prints.".to_owned()),
        Some(ProgramStatus::Same | ProgramStatus::OnlySource) if assessment.passed() => {
            limits.push("Running a source shows what it prints, and not who wrote it.".to_owned());
        }
        Some(_) => {}
    }
    if let Some(planted) = assessment.program.as_ref().and_then(|program| program.execution.planted_sizes.as_ref()) {
        limits.push(format!(
            "From size {} on, the program made only short searches, with random numbers that were chosen for it.",
            planted.start()
        ));
    }
    if assessment.owner == Owner::Unknown {
        limits.push("No ID was given, so an output from any student's seed passes.".to_owned());
    }
    let largest = assessment.largest_size.max(*assessment.settings.sizes.end());
    let stopped_at = assessment.checked_through.filter(|&size| size < largest);
    limits.extend(stopped_at.map(|size| format!("Nothing past size {size} was compared.")));
    limits.push("This page is not signed. To rely on it, compare the files' SHA-256 and repeat the check.".to_owned());
    limits
}

/// The innocent causes of a failure, or what a pass leaves open.
fn limit_of(assessment: &Assessment) -> &'static str {
    let follows_own_seed = assessment.output_seed.is_some_and(|seed| assessment.owns(seed));
    match assessment.verdict {
        Verdict::Identical | Verdict::Reproduced | Verdict::Variant => {
            "A match shows the seed, not the author: anyone who knows the ID can make this output. Nor does it show that \
             the program is correct in every way."
        }
        Verdict::OtherSeed if assessment.reason == Reason::ClockSeed && assessment.is_own_work => {
            "A seed from the clock is a common slip, as most textbooks show it. It means only that no run can be \
             repeated, and not that the values are wrong."
        }
        Verdict::OtherSeed if assessment.reason == Reason::ClockSeed => {
            "The program as it stands would seldom print this output. It may come from an earlier or a later version of \
             the student's own program, or the clock may have given that seed by chance."
        }
        Verdict::OtherSeed if assessment.has(FindingCode::Unseeded) => {
            "To leave out the seed is a common slip. Every program that does so gets the same random numbers, so they \
             point to nobody else."
        }
        Verdict::OtherSeed => {
            "Another seed does not prove copying. A mistyped ID, a seed left in from an example, or the wrong file gives \
             the same. Where two students share a seed, it does not show who had it first."
        }
        Verdict::Diverges => {
            "A value that differs does not prove tampering. An unknown slip in the program, parts of two runs, or a line \
             that was misread gives the same. Look at the lines that are named."
        }
        Verdict::Unexplained => {
            "It does not prove that the numbers were invented. Only known ways to write the program were tried, and a \
             correct one may work in another. A seed from the clock gives the same."
        }
        Verdict::NotFromSource if follows_own_seed => {
            "It does not prove that the output was made up. An earlier or a later version of the student's own program \
             may have printed it."
        }
        Verdict::NotFromSource => {
            "It does not prove that the output is someone else's. It may come from an earlier or a later version of the \
             student's own program."
        }
        Verdict::Canned => {
            "It does not prove a wish to deceive. Results that were stored for a test, and left in, give the same."
        }
        Verdict::Inconclusive | Verdict::Unreadable if assessment.is_own_work => {
            "A fault in a program is no sign of misconduct. The marks say which parts work."
        }
        Verdict::Inconclusive | Verdict::Unreadable | Verdict::Missing => {
            "Nothing was decided. It does not show that the work is wrong, or that it is right."
        }
    }
}
