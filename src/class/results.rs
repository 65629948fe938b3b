//! What the check of a class found.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::fingerprints::Fingerprints;
use super::roster::Student;
use super::score::Score;
use crate::assess::{Assessment, FindingCode, Remark, Standing, Verdict};

/// The results of a class.
pub struct Class {
    /// The students who were checked, in the roster's order.
    pub rows: Vec<StudentResult>,
    /// Those whom an interrupted run did not reach.
    pub unchecked: Vec<Student>,
    /// The files that were given to nobody.
    pub unmatched: Vec<Unmatched>,
    /// How the roster and the download were read.
    pub notes: Vec<String>,
    /// Whether variants and findings fail.
    pub strict: bool,
}

/// One student's result.
pub struct StudentResult {
    pub student: Student,
    /// The file that was checked, as a path that may lead through archives.
    pub file: Option<String>,
    pub assessment: Assessment,
    /// The names of the others whose seed gives this output.
    pub classmates: Vec<String>,
    /// What to know besides the assessment: whose seed it is, and any doubt about the file or the roster's row. They may
    /// name classmates, so they are for the instructor only.
    pub remarks: Vec<Remark>,
    /// Whether the course system says that the attempt which was judged came late.
    pub late: bool,
    /// `None` until the instructor decides.
    pub score: Option<Score>,
    /// What the instructor says to the student.
    pub comment: Option<String>,
    /// Canvas's numbers for the student and for one of their files, if a comment on it would reach them alone.
    pub attachment: Option<(u64, u64)>,
    pub(super) fingerprints: Fingerprints,
}

/// A file that fits no student, or more than one.
#[derive(Clone)]
pub struct Unmatched {
    pub file: String,
    pub reason: String,
}

impl Class {
    /// Whether the run was interrupted.
    pub fn is_partial(&self) -> bool {
        !self.unchecked.is_empty()
    }

    /// 1 if any student failed the check, else 2 if any could not be checked, else 0.
    pub fn status(&self) -> u8 {
        self.rows.iter().map(|row| self.standing(row)).min().map_or(0, Standing::exit_status)
    }

    pub fn assessments(&self) -> impl Iterator<Item = &Assessment> {
        self.rows.iter().map(|row| &row.assessment)
    }

    pub fn standing(&self, row: &StudentResult) -> Standing {
        row.assessment.standing(self.strict)
    }

    /// How many students have this standing.
    pub fn count(&self, standing: Standing) -> usize {
        self.rows.iter().filter(|row| self.standing(row) == standing).count()
    }

    /// Whether the student did not pass, or has a remark.
    pub fn needs_a_look(&self, row: &StudentResult) -> bool {
        !self.standing(row).is_pass() || !row.remarks.is_empty()
    }

    /// Those who failed and those who could not be checked, by verdict; then those with remarks, findings or neither.
    pub fn by_urgency(&self) -> Vec<&StudentResult> {
        let mut rows: Vec<&StudentResult> = self.rows.iter().collect();
        rows.sort_by_key(|row| {
            let (standing, assessment) = (self.standing(row), &row.assessment);
            // Those whom only `--strict` fails come after the other failures.
            let trouble = (!standing.is_pass()).then(|| (standing, assessment.passed(), assessment.verdict));
            (standing.is_pass(), trouble, row.remarks.is_empty(), standing)
        });
        rows
    }

    /// Each verdict that those of this standing have, and how many have it.
    pub fn verdicts(&self, standing: Standing) -> Vec<(Verdict, usize)> {
        tally(self.rows.iter().filter(|row| self.standing(row) == standing).map(|row| row.assessment.verdict))
    }

    /// Each finding, and how many students have it, with the commonest first.
    pub fn commonest_findings(&self) -> Vec<(FindingCode, usize)> {
        let mut counts = tally(self.rows.iter().flat_map(|row| row.assessment.codes()));
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// The outcome in a sentence.
    pub fn summary(&self) -> String {
        let (done, all) = (self.rows.len(), self.rows.len() + self.unchecked.len());
        let students = if all == 1 { "student" } else { "students" };
        let who = if self.is_partial() { format!("Partial report, {done} of {all}") } else { all.to_string() };
        let counts = Standing::ALL.map(|standing| format!("{} {standing}", self.count(standing)));
        format!("{who} {students}{}: {}.", if self.strict { ", with --strict" } else { "" }, counts.join(", "))
    }
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.into_iter().collect()
}

impl StudentResult {
    pub(super) fn new(student: &Student, assessment: Assessment) -> Self {
        Self {
            student: student.clone(),
            file: None,
            assessment,
            classmates: Vec::new(),
            remarks: Vec::new(),
            late: false,
            score: None,
            comment: None,
            attachment: None,
            fingerprints: Fingerprints::default(),
        }
    }

    /// The names of the findings.
    pub fn finding_codes(&self) -> Vec<&'static str> {
        self.assessment.codes().map(FindingCode::name).collect()
    }
}
