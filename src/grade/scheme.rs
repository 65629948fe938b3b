//! Who gets which score.

use super::assignment::{Assignment, LATE};
use super::import::Import;
use crate::assess::{Assessment, FindingCode, Verdict};
use crate::class::{Basis, Class, Score, StudentResult};
use crate::seed::StudentId;
use crate::words;

/// An assignment, with what the flags and the gradebook add to it.
#[derive(Clone, Copy)]
pub struct Scheme<'a> {
    pub assignment: &'a Assignment,
    /// What a whole output earns.
    pub points: f64,
    /// Whether variants and findings fail.
    pub strict: bool,
}

impl Scheme<'_> {
    /// The points where nothing says how many there are.
    pub const POINTS: f64 = 1.0;

    /// The instructor's score, or else that of a pass. No other verdict earns one, not even a zero.
    pub fn score(self, assessment: &Assessment, id: Option<StudentId>, late: bool) -> Option<Score> {
        if let Some(value) = self.assignment.decision(id).and_then(|decision| decision.score) {
            return Some(Score { value, out_of: self.points, basis: Basis::Instructor });
        }
        let mut codes: Vec<&str> = assessment.codes().map(FindingCode::name).collect();
        codes.sort_unstable();
        codes.extend(late.then_some(LATE));
        let cost = |code| Some((code, *self.assignment.deductions.get(code).filter(|&&points| points > 0.0)?));
        let deductions = codes.into_iter().filter_map(cost).collect();
        assessment.standing(self.strict).is_pass().then(|| Score::earned(self.points, assessment.coverage, deductions))
    }

    /// Gives each row its score.
    pub fn grade(self, class: &mut Class, gradebook: Option<&Import>) {
        let doubts: Vec<_> = class.rows.iter().map(|row| doubt_of_absence(row, class, gradebook)).collect();
        for (row, doubt) in class.rows.iter_mut().zip(doubts) {
            let is_absent = row.assessment.verdict == Verdict::Missing && doubt.is_none();
            let missing = if is_absent { self.assignment.missing } else { None };
            let missing = missing.map(|value| Score { value, out_of: self.points, basis: Basis::Missing });
            let id = row.student.id.clone().ok();
            row.score = self.score(&row.assessment, id, row.late).or(missing);
            row.comment = self.assignment.decision(id).and_then(|decision| decision.comment.clone());
        }
    }
}

/// Why a student with no file may not deserve the score for handing in nothing.
pub fn doubt_of_absence(row: &StudentResult, class: &Class, gradebook: Option<&Import>) -> Option<String> {
    let is_missing = |row: &StudentResult| row.assessment.verdict == Verdict::Missing;
    let word = gradebook.and_then(|gradebook| gradebook.objection(&row.student));
    if !is_missing(row) {
        None
    } else if let Some(remark) = row.remarks.first() {
        Some(words::remark(remark))
    } else if !class.unmatched.is_empty() && class.rows.iter().all(is_missing) {
        Some("No file fits anyone, so this may be another class's download.".to_owned())
    } else {
        word.map(|word| format!("The gradebook has \"{word}\"."))
    }
}
