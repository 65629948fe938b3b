//! Who gets which score. `docs/grading.md` has the rules.

use super::assignment::{Assignment, Decision, LATE, Rubric};
use super::import::Import;
use super::late;
use crate::assess::{Assessment, FindingCode, Mark, Requirement, Verdict};
use crate::class::{Arrival, Basis, Class, Grade, Hold, Line, Score, StudentResult};
use crate::seed::StudentId;
use crate::sorting::Sort;
use crate::words;

/// An assignment, with what the flags and the gradebook add to it.
#[derive(Clone, Copy)]
pub struct Scheme<'a> {
    pub assignment: &'a Assignment,
    /// What faultless work earns.
    pub points: f64,
    /// Whether variants and findings fail.
    pub strict: bool,
    /// Whether sources are built. Otherwise the requirements that need one are left out.
    pub builds: bool,
}

/// What one student handed in.
pub struct Work<'a> {
    pub assessment: &'a Assessment,
    pub id: Option<StudentId>,
    /// What tells these files from any others. `None` if there are none.
    pub submission: Option<&'a str>,
    pub arrival: Arrival,
}

impl Scheme<'_> {
    /// The points where nothing says how many there are.
    pub const POINTS: f64 = 1.0;

    pub fn grade(self, work: &Work) -> Grade {
        let entry = self.assignment.decision(work.id).cloned().unwrap_or_default();
        let is_stale = !entry.is_for(work.submission);
        let entry = if is_stale { entry.held_back() } else { entry };
        let lateness = late::of(self.assignment, &entry, work.arrival);
        let mut grade = Grade {
            lines: self.lines(work.assessment, &entry),
            is_late: lateness.is_late,
            days_late: lateness.days,
            lacks_days: lateness.is_late && lateness.points.is_none(),
            comment: entry.comment.clone(),
            by: entry.by.clone(),
            ..Grade::default()
        };
        let score =
            if is_stale { Err(Hold::OtherSubmission) } else { self.score(work, &entry, &grade, lateness.points) };
        grade.is_decided = score.is_ok() && entry.shows_a_look();
        (grade.score, grade.hold) = (score.clone().ok(), score.err());
        grade
    }

    /// The instructor's score, or else what the work earns. A verdict that earns none does not earn a zero either.
    fn score(self, work: &Work, entry: &Decision, grade: &Grade, late_points: Option<f64>) -> Result<Score, Hold> {
        if let Some(value) = entry.score {
            return Ok(Score::fixed(value, self.points, Basis::Instructor));
        }
        let (assessment, passes) = (work.assessment, work.assessment.standing(self.strict).is_pass());
        let is_honest_slip = assessment.is_own_work && !assessment.passed();
        // To mark the seed by hand is to say whose work it is.
        let is_accepted = entry.marks.contains_key(Requirement::Seed.name());
        let basis = match self.assignment.rubric {
            None if passes => Basis::Coverage(assessment.coverage),
            Some(_) if passes || is_honest_slip || is_accepted => {
                Basis::Rubric(grade.lines.iter().flat_map(Line::points).sum())
            }
            _ => return Err(Hold::Verdict),
        };
        let mut codes: Vec<&str> = assessment.codes().map(FindingCode::name).collect();
        codes.order_by(Ord::cmp);
        let cost = |code| Some((code, *self.assignment.deductions.get(code)?));
        let mut deductions: Vec<(&str, f64)> = codes.into_iter().filter_map(cost).collect();
        deductions.extend(late_points.map(|points| (LATE, points)));
        deductions.retain(|&(_, points)| points > 0.0);
        let score = Score::earned(self.points, basis, deductions).adjusted(entry.adjust);
        if grade.unmarked().next().is_none() { Ok(score) } else { Err(Hold::Unmarked(score)) }
    }

    fn lines(self, assessment: &Assessment, entry: &Decision) -> Vec<Line> {
        let line = |(&requirement, mark): (&Requirement, &Mark)| Line {
            name: requirement.name().to_owned(),
            requirement: Some(requirement),
            share: mark.share(),
            worth: None,
            is_by_hand: false,
        };
        let lines = assessment.marks.iter().map(line).collect();
        match &self.assignment.rubric {
            Some(rubric) => self.weighed(lines, rubric, entry),
            None => lines,
        }
    }

    /// Adds the rubric's own lines and the instructor's marks, and shares out the points.
    fn weighed(self, mut lines: Vec<Line>, rubric: &Rubric, entry: &Decision) -> Vec<Line> {
        for (name, _) in &rubric.by_hand {
            lines.push(Line { name: name.clone(), requirement: None, share: None, worth: None, is_by_hand: false });
        }
        for line in &mut lines {
            let weight = rubric.weight(&line.name).unwrap_or(0.0);
            if let Some(mark) = entry.marks.get(&line.name).filter(|_| weight > 0.0) {
                (line.share, line.is_by_hand) = (Some(mark / weight), true);
            }
            let is_left_out =
                !self.builds && !line.is_by_hand && line.requirement.is_some_and(Requirement::needs_source);
            line.worth = Some(if is_left_out { 0.0 } else { weight });
        }
        let all_weights: f64 = lines.iter().flat_map(|line| line.worth).sum();
        for worth in lines.iter_mut().flat_map(|line| &mut line.worth).filter(|worth| **worth > 0.0) {
            *worth *= self.points / all_weights;
        }
        lines
    }

    /// Gives each row its grade.
    pub fn grade_class(self, class: &mut Class, gradebook: Option<&Import>) {
        let doubts: Vec<_> = class.rows.iter().map(|row| doubt_of_absence(row, class, gradebook)).collect();
        for (row, doubt) in class.rows.iter_mut().zip(doubts) {
            let (id, submission) = (row.student.id.clone().ok(), row.submission.as_deref());
            row.grade = self.grade(&Work { assessment: &row.assessment, id, submission, arrival: row.arrival });
            let is_absent = row.assessment.verdict == Verdict::Missing && doubt.is_none();
            if let (true, Some(Hold::Verdict), Some(value)) = (is_absent, &row.grade.hold, self.assignment.missing) {
                let adjust = self.assignment.decision(id).and_then(|entry| entry.adjust);
                row.grade.score = Some(Score::fixed(value, self.points, Basis::Missing).adjusted(adjust));
                (row.grade.hold, row.grade.is_decided) = (None, true);
            }
        }
    }

    /// What the rubric cannot mark without `--build`, if that has any weight.
    pub fn left_out(self) -> Option<String> {
        let rubric = self.assignment.rubric.as_ref().filter(|_| !self.builds)?;
        let is_left_out = |it: &&Requirement| it.needs_source() && rubric.weight(it.name()) > Some(0.0);
        let names: Vec<&str> = Requirement::ALL.iter().filter(is_left_out).map(|it| it.name()).collect();
        (!names.is_empty()).then(|| {
            format!("warning: without --build, the rubric leaves out {}, and scales up the rest", names.join(", "))
        })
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
