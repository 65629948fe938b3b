//! What a check found.

use super::program::Program;
use crate::named::named_enum;
use crate::plan::Plan;
use crate::reading::Reading;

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
        /// Too little in the file to tell, or not all of it could be compared.
        Inconclusive = "inconclusive",
        /// No boards or statistics were found.
        Unreadable = "unreadable",
        /// There was no submission.
        Missing = "missing",
        /// The source that was handed in gives other boards or statistics.
        NotFromSource = "not-from-source",
        /// The source shows boards that its own search did not find, whatever its seed.
        Canned = "canned",
    }
}

named_enum! {
    /// Something that a program did besides, or instead of, what was asked.
    FindingCode {
        /// Wrote `srandom(0127)`, which C reads as 87.
        OctalSeed = "octal-seed",
        /// Seeded with all eight digits.
        WholeIdSeed = "whole-id-seed",
        /// Drew from seed 1, which is also what a generator that is not seeded does.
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
        /// Counted one board more than it shuffled.
        CountFromOne = "count-from-one",
        /// Started the minimum at a constant that is too low.
        MinFromConstant = "min-from-constant",
        /// Tested for a new maximum only where it found no new minimum, or the other way round.
        ElseIf = "else-if",
        /// Did not reset the total between sizes.
        TotalCarried = "total-carried",
        /// Divided the total by one more or one less than the number of counts.
        MeanDivisor = "mean-divisor",
        /// Kept the total in an `int`, which overflowed.
        MeanOverflow = "mean-overflow",
        /// Printed two statistics under each other's names.
        LabelsSwapped = "labels-swapped",
        /// Drew the grid with row 0 at the bottom.
        UpsideDown = "upside-down",
        /// Made another number of trials than was asked for.
        TrialCount = "trial-count",
        /// Checked the last solution again in place of searching.
        ReusedBoard = "reused-board",
        /// Seeded again for each size or trial.
        Reseeded = "reseeded",
        /// Got a statistic, or chose its boards, in a way that is not known.
        UnknownSlip = "unknown-slip",
        /// Seeded from the clock, or from something else that changes.
        ClockSeed = "clock-seed",
        /// Printed values that depend on an uninitialised variable.
        Uninitialised = "uninitialised",
        /// Has a `checkboard` that misjudges a board.
        WrongCheckboard = "wrong-checkboard",
        /// Has a shuffle that loses columns.
        NotAPermutation = "not-a-permutation",
        /// Crashed before it had printed everything.
        Crash = "crash",
        /// Has a search that can never finish.
        NeverFinishes = "never-finishes",
        /// Printed a minimum that its own counts do not give, in no known way.
        WrongMin = "wrong-min",
        /// The same for the maximum.
        WrongMax = "wrong-max",
        /// The same for the mean.
        WrongMean = "wrong-mean",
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
    /// The plan's reading, unless another fits the file as well.
    pub reading: Option<Reading>,
    /// The arguments of the `nqueens` command that replays the plan.
    pub reproduce: Option<Vec<String>>,
    /// The chance that an unrelated file would follow some seed as well as this one follows the plan's.
    pub chance: Option<f64>,
    /// The largest size that was replayed and compared.
    pub checked_through: Option<usize>,
    /// What else is off.
    pub findings: Vec<Finding>,
    /// The first value that does not follow from the plan.
    pub first_difference: Option<Difference>,
    /// Every such value.
    pub differences: Vec<Difference>,
    /// Every board, min, max and mean of the run that was judged, with what the plan gives for it.
    pub values: Vec<Value>,
    /// How much of the assignment was compared and agreed.
    pub coverage: Coverage,
    /// What to do next, unless it is a pass. The message ends with it. It names no seed and no expected value.
    pub advice: Option<String>,
    /// How the file was read, and what was not tried. They name no seed.
    pub notes: Vec<String>,
    /// What the binary's `--build` found.
    #[doc(hidden)]
    pub program: Option<Program>,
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

/// A value in the file, and what it should be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Value {
    /// The board size.
    pub size: usize,
    /// Which value.
    pub field: Field,
    /// Where it is in the file, from 1.
    pub line: usize,
    /// What it should be, in the file's notation. `None` if it could not be compared.
    pub expected: Option<String>,
    /// What the file has.
    pub found: String,
    /// Whether it was compared and agrees.
    pub agrees: bool,
}

/// How much of the assignment a file was shown to have right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// A board, min, max and mean for each size asked for, up to [`Settings::through`](crate::Settings::through).
    pub asked: usize,
    /// Those of them that were compared and agree.
    pub agreed: usize,
}

impl Value {
    /// Whether it was compared and does not agree.
    pub fn differs(&self) -> bool {
        self.expected.is_some() && !self.agrees
    }

    /// The same as a difference, if it is one.
    pub fn difference(&self) -> Option<Difference> {
        let Self { size, field, line, expected, found, .. } = self.clone();
        Some(Difference { size, field, line, expected: expected.filter(|_| !self.agrees)?, found })
    }
}

impl Coverage {
    /// What a pass earns of these points.
    pub fn share_of(self, points: f64) -> f64 {
        if self.agreed >= self.asked.max(1) { points } else { points * self.agreed as f64 / self.asked.max(1) as f64 }
    }
}

impl Finding {
    /// A finding with no board.
    pub fn new(code: FindingCode, message: impl Into<String>) -> Self {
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
            reading: None,
            reproduce: None,
            chance: None,
            checked_through: None,
            findings: Vec::new(),
            first_difference: None,
            differences: Vec::new(),
            values: Vec::new(),
            coverage: Coverage::default(),
            advice: None,
            notes: Vec::new(),
            program: None,
        }
    }

    /// The same, ending with what to do next.
    pub(super) fn advising(verdict: Verdict, message: &str, advice: impl Into<String>) -> Self {
        let advice: String = advice.into();
        Self { advice: Some(advice.clone()), ..Self::new(verdict, format!("{message} {advice}")) }
    }

    /// The seed that the numbers come from, if that is known.
    pub fn seed(&self) -> Option<u32> {
        self.plan.as_ref().map(|plan| plan.seed).or_else(|| self.program.as_ref()?.seed)
    }

    /// The exit status: 0 reproducible, 1 not reproducible, 2 could not check.
    ///
    /// If `strict`, a variant or any finding is 1 as well.
    pub fn status(&self, strict: bool) -> u8 {
        match self.verdict {
            Verdict::Identical | Verdict::Reproduced => u8::from(strict && !self.findings.is_empty()),
            Verdict::Variant => u8::from(strict),
            Verdict::OtherSeed
            | Verdict::Diverges
            | Verdict::Unexplained
            | Verdict::NotFromSource
            | Verdict::Canned => 1,
            Verdict::Inconclusive | Verdict::Unreadable | Verdict::Missing => 2,
        }
    }
}
