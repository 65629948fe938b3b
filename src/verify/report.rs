//! What a check found.

use crate::named::named_enum;
use crate::plan::Plan;

named_enum! {
    /// Where the boards and counts came from. A match shows the seed, not the author.
    Verdict {
        /// The bytes that the C reference prints.
        Identical = "identical",
        /// The reference reading's boards and counts for this seed, in another layout.
        Reproduced = "reproduced",
        /// From this ID, under another reading, another spelling of the seed or a known slip.
        Variant = "variant",
        /// Reproducible, but from a seed that is not this student's.
        OtherSeed = "other-seed",
        /// Follows a seed beyond chance, but a value does not.
        Diverges = "diverges",
        /// Readable, and no seed or reading fits. The program may still be honest.
        Unexplained = "unexplained",
        /// Too little in the file to tell.
        Inconclusive = "inconclusive",
        /// No boards or statistics were found.
        Unreadable = "unreadable",
        /// There was no submission.
        Missing = "missing",
    }
}

named_enum! {
    /// Something that a program did besides, or instead of, what was asked.
    FindingCode {
        /// Wrote `srandom(0127)`, which C reads as 87.
        OctalSeed = "octal-seed",
        /// Seeded with all eight digits.
        WholeIdSeed = "whole-id-seed",
        /// Never seeded, which is seed 1.
        Unseeded = "unseeded",
        /// Divided the total as an integer.
        IntegerMean = "integer-mean",
        /// Did not reset the minimum between sizes.
        MinCarried = "min-carried",
        /// Did not reset the maximum between sizes.
        MaxCarried = "max-carried",
        /// Added the counts on to the previous size's mean.
        MeanCarried = "mean-carried",
        /// Did not reset the count between a size's trials.
        CountAccumulates = "count-accumulates",
        /// Left the solving board out of the count.
        CountOffByOne = "count-off-by-one",
        /// Drew the grid transposed.
        Transposed = "transposed",
        /// Numbered columns from 1.
        OneBased = "one-based",
        /// Showed the last solution instead of the first.
        LastSolution = "last-solution",
        /// Printed a wrong n^n.
        WrongPower = "wrong-power",
        /// Printed a wrong n!.
        WrongFactorial = "wrong-factorial",
        /// Showed a board that is no solution.
        IllegalBoard = "illegal-board",
        /// Lacks sizes, boards or statistics that the assignment asks for.
        Incomplete = "incomplete",
    }
}

named_enum! {
    /// A value that comes from the random stream.
    Field {
        /// The solution shown.
        Board = "board",
        /// The fewest boards that a trial took.
        Min = "min",
        /// The most boards that a trial took.
        Max = "max",
        /// The mean number of boards.
        Mean = "mean",
    }
}

/// The result of checking one output. Its texts hold no control characters.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// Where the boards and counts came from.
    pub verdict: Verdict,
    /// The verdict in plain words. It may name a seed that is not the student's.
    pub message: String,
    /// The run that gives the file's numbers, if one was found beyond chance.
    pub plan: Option<Plan>,
    /// The largest size that was replayed and compared.
    pub checked_through: Option<usize>,
    /// What else is off.
    pub findings: Vec<Finding>,
    /// The first value that does not follow from the plan.
    pub first_difference: Option<Difference>,
    /// How the file was read, and what was not tried. They name no seed.
    pub notes: Vec<String>,
}

/// One thing that is off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub code: FindingCode,
    /// The same in a sentence.
    pub message: String,
    /// The first such board, for [`FindingCode::IllegalBoard`].
    pub board: Option<IllegalBoard>,
}

/// A board that is no solution. Squares are (row, column), from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalBoard {
    /// The number of rows.
    pub size: usize,
    /// Where it is in the file, from 1.
    pub line: usize,
    /// Every queen on the board.
    pub queens: Vec<(usize, usize)>,
    /// The queens that attack another.
    pub clashing: Vec<(usize, usize)>,
}

/// A value in the file that the seed does not give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The board size.
    pub size: usize,
    /// Which value.
    pub field: Field,
    /// Where it is in the file, from 1.
    pub line: usize,
    /// What the seed gives. A board is written `[ 2 0 3 1 ]`.
    pub expected: String,
    /// What the file has.
    pub found: String,
}

impl Finding {
    pub(crate) fn new(code: FindingCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), board: None }
    }
}

impl Report {
    /// A report with only a verdict and its reason, as for a submission that is missing.
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            verdict,
            message: message.into(),
            plan: None,
            checked_through: None,
            findings: Vec::new(),
            first_difference: None,
            notes: Vec::new(),
        }
    }

    /// The exit status: 0 reproducible, 1 not reproducible, 2 could not check.
    ///
    /// If `strict`, a variant or any finding is 1 as well.
    pub fn status(&self, strict: bool) -> u8 {
        match self.verdict {
            Verdict::Identical | Verdict::Reproduced => u8::from(strict && !self.findings.is_empty()),
            Verdict::Variant => u8::from(strict),
            Verdict::OtherSeed | Verdict::Diverges | Verdict::Unexplained => 1,
            Verdict::Inconclusive | Verdict::Unreadable | Verdict::Missing => 2,
        }
    }
}
