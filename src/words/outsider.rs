//! For someone who was not there, as a committee is: what was compared with what, and what that does not prove.

use crate::assess::{Assessment, Baseline, Coverage, Verdict};
use crate::settings::Owner;

/// How many of the values agree, and with what, if any were compared.
pub fn coverage(assessment: &Assessment) -> Option<String> {
    let Coverage { asked, agreed } = assessment.coverage;
    let through = assessment.values.iter().filter(|value| value.was_compared()).map(|value| value.size).max()?;
    let is_asked = |size: usize| assessment.settings.sizes.contains(&size);
    let agreeing = assessment.values.iter().filter(|value| value.agrees && is_asked(value.size)).count();
    let why_fewer = if assessment.verdict == Verdict::Canned {
        ", as no search found them"
    } else if agreed < agreeing && assessment.baseline == Baseline::Source {
        ", as the others that match were not shown to be right"
    } else if agreed < agreeing {
        ", and none does from a search that can end on a board that is no solution"
    } else {
        ""
    };
    let baseline = baseline(assessment);
    Some(format!(
        "Compared through size {through} with what {baseline}: {agreed} of the {asked} boards and statistics asked for \
         are confirmed{why_fewer}"
    ))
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
    let mut limits = vec![limit_of(assessment.verdict).to_owned()];
    if !assessment.passed() {
        limits.push("The check sees files, and not who made them or with what intent.".to_owned());
    }
    limits.push(match assessment.program {
        Some(_) => "Running a source shows what it prints, and not who wrote it.".to_owned(),
        None => "The source was not run, so nothing here says whether it gives this output.".to_owned(),
    });
    if let Some(planted) = assessment.program.as_ref().and_then(|program| program.execution.planted_sizes.as_ref()) {
        limits.push(format!(
            "From size {} on, the program made only short searches, with random numbers that were chosen for it.",
            planted.start()
        ));
    }
    if assessment.owner == Owner::Unknown {
        limits.push("No ID was given, so an output from any student's seed passes.".to_owned());
    }
    limits.extend(assessment.checked_through.map(|size| format!("Nothing past size {size} was compared.")));
    limits.push("This page is not signed. To rely on it, compare the files' SHA-256 and repeat the check.".to_owned());
    limits
}

/// The innocent causes of a failure, or what a pass leaves open.
fn limit_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Identical | Verdict::Reproduced | Verdict::Variant => {
            "A match shows the seed, not the author: anyone who knows the ID can make this output. Nor does it show that \
             the program is correct in every way."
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
             correct one may work in another."
        }
        Verdict::NotFromSource => {
            "It does not prove that the output is someone else's. It may come from an earlier or a later version of the \
             student's own program."
        }
        Verdict::Canned => {
            "It does not prove a wish to deceive. Results that were stored for a test, and left in, give the same."
        }
        Verdict::Inconclusive | Verdict::Unreadable | Verdict::Missing => {
            "Nothing was decided. It does not show that the work is wrong, or that it is right."
        }
    }
}
