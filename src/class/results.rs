//! What the check of a class found.

use nqueens::{Report, Verdict};

use super::copies::Fingerprints;
use super::roster::Student;

/// The results of a class.
pub struct Class {
    /// The students who were checked, in the roster's order.
    pub rows: Vec<Row>,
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
pub struct Row {
    pub student: Student,
    /// The file that was checked, as a path that may lead through archives.
    pub file: Option<String>,
    pub report: Report,
    /// The names of the others whose seed gives this output.
    pub classmates: Vec<String>,
    /// What to know besides the report: whose seed it is, and any doubt about the file or the roster's row. They may
    /// name classmates, so they are for the instructor only.
    pub remarks: Vec<String>,
    /// Whether the course system says that the attempt which was judged came late.
    pub late: bool,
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

    /// 1 if any student's status is 1, else 2 if any is 2, else 0.
    pub fn status(&self) -> u8 {
        [1, 2].into_iter().find(|&status| self.with_status(status) > 0).unwrap_or(0)
    }

    /// Those who fail, then those who could not be checked, then those with remarks or findings, then the rest.
    pub fn by_urgency(&self) -> Vec<&Row> {
        let mut rows: Vec<&Row> = self.rows.iter().collect();
        rows.sort_by_key(|Row { report, remarks, .. }| {
            let status = report.status(self.strict);
            let reproducible = report.status(false) == 0;
            let verdict = (!reproducible).then_some(report.verdict);
            (status == 0, status, reproducible, verdict, remarks.is_empty(), report.findings.is_empty())
        });
        rows
    }

    /// Each verdict that occurs, and how often.
    pub fn counts(&self) -> impl Iterator<Item = (Verdict, usize)> {
        let count = |verdict| self.rows.iter().filter(|row| row.report.verdict == verdict).count();
        Verdict::ALL.iter().map(move |&verdict| (verdict, count(verdict))).filter(|&(_, count)| count > 0)
    }

    /// The outcome in a sentence.
    pub fn summary(&self) -> String {
        let [passed, failed, open] = [0, 1, 2].map(|status| self.with_status(status));
        let (done, all) = (self.rows.len(), self.rows.len() + self.unchecked.len());
        let students = if all == 1 { "student" } else { "students" };
        let who = if self.is_partial() { format!("Partial report, {done} of {all}") } else { all.to_string() };
        let (pass, fail) =
            if self.strict { ("passed --strict", "did not") } else { ("reproducible", "not reproducible") };
        format!("{who} {students}: {passed} {pass}, {failed} {fail}, {open} could not be checked.")
    }

    fn with_status(&self, status: u8) -> usize {
        self.rows.iter().filter(|row| row.report.status(self.strict) == status).count()
    }
}

impl Row {
    pub(super) fn new(student: &Student, report: Report) -> Self {
        Self {
            student: student.clone(),
            file: None,
            report,
            classmates: Vec::new(),
            remarks: Vec::new(),
            late: false,
            fingerprints: Fingerprints::default(),
        }
    }

    /// The names of the report's findings.
    pub fn finding_codes(&self) -> Vec<&'static str> {
        self.report.findings.iter().map(|finding| finding.code.name()).collect()
    }
}
