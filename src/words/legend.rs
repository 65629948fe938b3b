//! What the pages and the terminal call each result, and what their legends say of it.

use std::fmt;

use super::findings;
use crate::assess::{Assessment, FindingCode, ProgramStatus, Standing, Verdict};

/// What the meaning of a standing depends on.
#[derive(Clone, Copy)]
pub struct Scope {
    strict: bool,
    /// Whether all of the work was checked, for everyone who passed, and whether any of them lost a mark.
    is_fully_checked: bool,
    has_flaws: bool,
}

impl Scope {
    /// For a legend that stands beside these assessments.
    pub fn of<'a>(assessments: impl IntoIterator<Item = &'a Assessment>, strict: bool) -> Self {
        let passes: Vec<&Assessment> =
            assessments.into_iter().filter(|it| it.standing(strict) == Standing::Passed).collect();
        let has_flaws = passes.iter().any(|it| it.flaws().next().is_some());
        Self { strict, is_fully_checked: passes.iter().all(|it| it.is_fully_checked), has_flaws }
    }
}

/// It follows a number of students, or one's name.
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Failed => "failed the check",
            Self::Unsettled => "could not be checked",
            Self::PassedWithFindings => "passed with findings",
            Self::Passed => "passed",
        })
    }
}

/// `Passed: from the student's seed, …`.
pub fn definition(of: Standing, scope: Scope) -> String {
    let name = of.to_string();
    format!("{}{}: {}", name[..1].to_uppercase(), &name[1..], standing(of, scope))
}

pub fn standing(standing: Standing, scope: Scope) -> &'static str {
    match standing {
        Standing::Failed if scope.strict => {
            "a variant, a finding, or not all shown to come from the student's seed; no proof of misconduct"
        }
        Standing::Failed => {
            "not all shown to come from the student's seed; a reason to look, and no proof of misconduct"
        }
        Standing::Unsettled => "the seed check decided nothing, for the student or against",
        Standing::PassedWithFindings => "from the student's seed, but something else is wrong or lacking",
        Standing::Passed if scope.has_flaws => "from the student's seed; the requirements say what else is amiss",
        Standing::Passed if scope.is_fully_checked => "from the student's seed, with nothing amiss",
        Standing::Passed => "from the student's seed, as far as it was checked; not everything was",
    }
}

/// The verdict's name, or what became of the source where that is why there is no better verdict.
pub fn heading(assessment: &Assessment) -> &'static str {
    let is_unsettled = matches!(assessment.verdict, Verdict::Inconclusive | Verdict::Unreadable);
    let has_stopped = assessment.program.as_ref().is_some_and(|program| program.execution.faults.stop.is_some());
    match assessment.program_status() {
        _ if !is_unsettled => assessment.verdict.name(),
        Some(ProgramStatus::BuildFailed) => "does not compile",
        _ if assessment.has(FindingCode::Crash) => "crashes",
        _ if assessment.has(FindingCode::NeverFinishes) => "never finishes",
        Some(_) if assessment.is_own_work && has_stopped => "gets stuck",
        _ => assessment.verdict.name(),
    }
}

/// What a heading means.
pub fn meaning(assessment: &Assessment) -> &'static str {
    match assessment.program_status() {
        Some(status) if heading(assessment) != assessment.verdict.name() => program_status(status),
        _ => verdict(assessment.verdict),
    }
}

/// How one student did, to stand beside their score. "Passed" alone would be taken for a word on all of the work.
pub fn outcome(assessment: &Assessment, standing: Standing, has_score: bool) -> String {
    match standing {
        Standing::Passed => "passed the seed check".into(),
        Standing::PassedWithFindings => "passed the seed check, with findings".into(),
        _ if has_score && assessment.is_own_work && !assessment.passed() => "marked on its source".into(),
        _ => standing.to_string(),
    }
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Identical => "the C reference's output, byte for byte",
        Verdict::Reproduced => "the C reference's boards and counts, in another layout",
        Verdict::Variant => "the student's own seed, in a program that differs from the reference",
        Verdict::OtherSeed => "from a seed that is not the student's",
        Verdict::Diverges => "follows a seed, but some values do not",
        Verdict::Unexplained => "no seed and no known program gives it; it may still be correct",
        Verdict::Inconclusive => "too little to tell, or not all could be compared",
        Verdict::Unreadable => "no boards or statistics in the files",
        Verdict::Missing => "no submission",
        Verdict::NotFromSource => "the student's source prints other values",
        Verdict::Canned => "the source shows results that its own search did not find",
    }
}

pub fn program_status(status: ProgramStatus) -> &'static str {
    match status {
        ProgramStatus::Same => "it gives the output's boards and statistics",
        ProgramStatus::OnlySource => "there was no output, so what it prints was judged",
        ProgramStatus::Differs => "it gives other boards or statistics, every time",
        ProgramStatus::Varies => "two runs differ, or two compilers could",
        ProgramStatus::NoSource => "there was none to build",
        ProgramStatus::BuildFailed => "it does not compile",
        ProgramStatus::Crashed => "it crashed before all could be compared",
        ProgramStatus::Stopped => "it reached a limit, or its end, before all could be compared",
    }
}

pub fn finding(code: FindingCode) -> &'static str {
    findings::of_code(code).title
}
