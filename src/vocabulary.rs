//! The words that the pages and the terminal share, and what their legends say of each.

use std::fmt;

use nqueens::internal::ProgramStatus;
use nqueens::{FindingCode, Report, Verdict};

/// What a verdict and its findings come to. The most urgent sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Failed,
    Unsettled,
    PassedWithFindings,
    Passed,
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Failed, Self::Unsettled, Self::PassedWithFindings, Self::Passed];

    pub fn of(report: &Report, strict: bool) -> Self {
        match report.status(strict) {
            0 if report.findings.is_empty() => Self::Passed,
            0 => Self::PassedWithFindings,
            1 => Self::Failed,
            _ => Self::Unsettled,
        }
    }

    pub fn is_pass(self) -> bool {
        matches!(self, Self::Passed | Self::PassedWithFindings)
    }

    /// `Passed: from the student's seed, …`.
    pub fn defined(self, strict: bool) -> String {
        let name = self.to_string();
        format!("{}{}: {}", name[..1].to_uppercase(), &name[1..], self.meaning(strict))
    }

    pub fn meaning(self, strict: bool) -> &'static str {
        match self {
            Self::Failed if strict => {
                "a variant, a finding, or not all shown to come from the student's seed; no proof of misconduct"
            }
            Self::Failed => {
                "not all shown to come from the student's seed; a reason to look, and no proof of misconduct"
            }
            Self::Unsettled => "nothing was decided, for the student or against",
            Self::PassedWithFindings => "from the student's seed, but something else is wrong or lacking",
            Self::Passed => "from the student's seed, with nothing amiss",
        }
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

pub fn verdict_meaning(verdict: Verdict) -> &'static str {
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
        _ => "",
    }
}

pub fn program_meaning(status: ProgramStatus) -> &'static str {
    match status {
        ProgramStatus::Same => "it gives the output's boards and statistics",
        ProgramStatus::OnlySource => "there was no output, so what it prints was judged",
        ProgramStatus::Differs => "it gives other boards or statistics, every time",
        ProgramStatus::Varies => "two runs differ, or two compilers could",
        ProgramStatus::NoSource => "there was none to build",
        ProgramStatus::BuildFailed => "it does not compile",
        ProgramStatus::Crashed => "it crashed before all could be compared",
        ProgramStatus::Stopped => "it reached a limit, or its end, before all could be compared",
        _ => "",
    }
}

/// A title for the finding, which names no student and no value.
pub fn finding_meaning(code: FindingCode) -> &'static str {
    use FindingCode::*;
    match code {
        OctalSeed => "a leading zero makes the seed octal",
        WholeIdSeed => "seeded with the whole ID",
        Unseeded => "the generator is not seeded",
        IntegerMean => "integer division in the mean",
        MinCarried => "min not reset between sizes",
        MaxCarried => "max not reset between sizes",
        MeanCarried => "mean not reset between sizes",
        CountAccumulates => "count not reset between trials",
        CountOffByOne => "the solving board is not counted",
        Transposed => "grid drawn transposed",
        OneBased => "columns numbered from 1",
        LastSolution => "shows the last solution, not the first",
        WrongPower => "wrong n^n",
        WrongFactorial => "wrong n!",
        IllegalBoard => "shows a board that is no solution",
        Incomplete => "lacks sizes, boards or statistics",
        CountFromOne => "counts one board too many",
        MinFromConstant => "min starts too low",
        ElseIf => "else-if between the tests for min and max",
        TotalCarried => "total not reset between sizes",
        MeanDivisor => "mean divided by the wrong number",
        MeanOverflow => "the total overflows an int",
        LabelsSwapped => "statistics under each other's names",
        UpsideDown => "grid drawn upside down",
        TrialCount => "wrong number of trials",
        ReusedBoard => "checks the last solution again",
        Reseeded => "seeds more than once",
        UnknownSlip => "a slip of no known kind",
        ClockSeed => "seeded from the clock",
        Uninitialised => "uses an uninitialised variable",
        WrongCheckboard => "checkboard misjudges a board",
        NotAPermutation => "the shuffle loses columns",
        WrongMin => "wrong min",
        WrongMax => "wrong max",
        WrongMean => "wrong mean",
        Crash => "crashes",
        NeverFinishes => "a search never finishes",
        _ => "",
    }
}

/// A message as the instructor should read it. Those on unreadable files are written to the student.
pub fn for_instructor(message: &str) -> String {
    message.replace("Hand in what", "Ask the student for what").replace("hand in what", "ask the student for what")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The library's enums can grow, so the compiler cannot see to this.
    #[test]
    fn every_name_has_a_meaning() {
        Verdict::ALL.iter().for_each(|&verdict| assert_ne!(verdict_meaning(verdict), "", "{verdict}"));
        ProgramStatus::ALL.iter().for_each(|&status| assert_ne!(program_meaning(status), "", "{status}"));
        FindingCode::ALL.iter().for_each(|&code| assert_ne!(finding_meaning(code), "", "{code}"));
    }
}
