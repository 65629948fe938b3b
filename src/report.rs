//! The public view of an assessment. It is made last, and nothing is decided from it.

use crate::assess::{Assessment, Coverage, FindingCode, FindingDetail, Remark, Verdict};
use crate::facts::{Compared, Field, IllegalBoard};
use crate::plan::Plan;
use crate::reading::Reading;
use crate::sorting::Sort;
use crate::words::{self, Reader};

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

impl Value {
    fn of(value: &Compared) -> Self {
        let &Compared { size, field, line, agrees, .. } = value;
        Self {
            size,
            field,
            line,
            expected: value.expected.as_ref().map(words::expected),
            found: value.found.to_string(),
            agrees,
        }
    }

    /// Whether it was compared and does not agree.
    pub fn differs(&self) -> bool {
        self.expected.is_some() && !self.agrees
    }

    /// The same as a difference, if it is one.
    pub fn difference(&self) -> Option<Difference> {
        let Self { size, field, line, expected, found, .. } = self.clone();
        if self.agrees { None } else { Some(Difference { size, field, line, expected: expected?, found }) }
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
        }
    }

    /// The seed that the numbers come from, if that is known.
    pub fn seed(&self) -> Option<u32> {
        self.plan.as_ref().map(|plan| plan.seed)
    }

    /// The exit status: 0 reproducible, 1 not reproducible, 2 could not check.
    ///
    /// If `strict`, a variant or any finding is 1 as well.
    pub fn status(&self, strict: bool) -> u8 {
        self.verdict.exit_status(strict, !self.findings.is_empty())
    }

    /// An assessment in words. The remarks on the student's files join its notes.
    pub(crate) fn of(assessment: &Assessment, remarks: &[Remark]) -> Self {
        let replay = assessment.replay.as_ref();
        let mut values: Vec<Value> = assessment.values.iter().map(Value::of).collect();
        let differences: Vec<Difference> = values.iter().filter_map(Value::difference).collect();
        values.order_by_key(|value| (value.size, value.field));
        let finding = |detail: &FindingDetail| Finding {
            code: detail.code(),
            message: words::finding(detail, assessment),
            board: detail.illegal_board().cloned(),
        };
        let mut notes = words::notes(assessment);
        notes.extend(remarks.iter().map(words::remark));
        Self {
            verdict: assessment.verdict,
            message: words::message(assessment, Reader::Author),
            plan: replay.map(|replay| replay.plan.clone()),
            reading: replay.filter(|replay| replay.rivals.is_empty()).map(|replay| replay.plan.reading),
            reproduce: words::reproduce(assessment),
            chance: replay.map(|replay| replay.chance),
            checked_through: assessment.checked_through,
            findings: assessment.findings.iter().map(finding).collect(),
            first_difference: differences.first().cloned(),
            differences,
            values,
            coverage: assessment.coverage,
            advice: words::advice(assessment, Reader::Author),
            notes,
        }
    }
}
