//! A student's grade, and how it came about. `grade/scheme.rs` makes it.

use std::fmt;

use crate::assess::{Assessment, Coverage, Requirement, Status};
use crate::words::marks::{self, MayQuote};
use crate::words::student;

#[derive(Clone, Debug, Default)]
pub struct Grade {
    /// `None` until the instructor decides.
    pub score: Option<Score>,
    /// Why there is none.
    pub hold: Option<Hold>,
    /// Every requirement, and then the rubric's lines that only a person can mark.
    pub lines: Vec<Line>,
    pub is_late: bool,
    pub days_late: Option<u32>,
    /// It is known to be late, and nothing was taken off for want of the number of days.
    pub lacks_days: bool,
    /// What the instructor says to the student, and who wrote the entry.
    pub comment: Option<String>,
    pub by: Option<String>,
    /// Whether it has a score, and the assignment file shows that someone has looked.
    pub is_decided: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hold {
    /// The verdict earns no score by itself.
    Verdict,
    /// Some lines have no mark. With the others, the score would be this.
    Unmarked(Score),
    /// The instructor's entry was written for other files.
    OtherSubmission,
}

/// A requirement, or a line to mark by hand.
#[derive(Clone, Debug)]
pub struct Line {
    pub name: String,
    pub requirement: Option<Requirement>,
    pub share: Option<f64>,
    /// In points. `None` without a rubric.
    pub worth: Option<f64>,
    /// Whether the share is the instructor's.
    pub is_by_hand: bool,
}

/// What a student gets.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub value: f64,
    /// What faultless work earns.
    pub out_of: f64,
    pub basis: Basis,
    /// Points off, for each of these finding codes or for `late`.
    pub deductions: Vec<(&'static str, f64)>,
    /// The instructor's, which comes last.
    pub adjustment: f64,
}

/// Where a score is from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// A pass, where there is no rubric.
    Coverage(Coverage),
    /// The lines earn so many points.
    Rubric(f64),
    /// The assignment's score for handing in nothing.
    Missing,
    /// The student's own entry in the assignment file.
    Instructor,
}

impl Grade {
    pub fn has_rubric(&self) -> bool {
        self.lines.iter().any(|line| line.worth.is_some())
    }

    /// Whether there was anything to mark.
    pub fn has_marks(&self) -> bool {
        self.lines.iter().any(|line| line.share.is_some())
    }

    /// The lines that a score is waiting for.
    pub fn unmarked(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.share.is_none() && line.worth > Some(0.0))
    }

    /// With no score, it goes by the lines that have a mark.
    pub fn is_under_half(&self) -> bool {
        let marked = || self.lines.iter().filter(|line| line.share.is_some());
        match &self.score {
            Some(score) => 2.0 * score.value < score.out_of,
            None => 2.0 * marked().flat_map(Line::points).sum::<f64>() < marked().flat_map(|line| line.worth).sum(),
        }
    }

    /// `85 of 100`, and how; or why there is no score. The student may read it.
    pub fn sentence(&self) -> String {
        match (&self.score, &self.hold) {
            (Some(score), _) if score.is_sum_of_lines() => format!("Score: {score}."),
            (Some(score), _) => format!("Score: {score}. {}", score.how()),
            (None, Some(Hold::Unmarked(so_far))) => {
                let names: Vec<&str> = self.unmarked().map(|line| line.name.as_str()).collect();
                format!("No score yet: {so_far} so far, with {} still to be marked by hand.", names.join(", "))
            }
            (None, _) => "No score yet. That is not a zero: the instructor will decide it.".to_owned(),
        }
    }
}

impl Line {
    pub fn status(&self) -> Status {
        Status::of(self.share)
    }

    pub fn has_lost(&self) -> bool {
        self.share.is_some_and(|share| share < 1.0)
    }

    pub fn points(&self) -> Option<f64> {
        Some(self.share? * self.worth?)
    }

    /// `7.5 of 15`, under a rubric.
    pub fn points_text(&self) -> Option<String> {
        let worth = two_decimals(self.worth?);
        Some(match self.points() {
            _ if self.worth == Some(0.0) => "no points".to_owned(),
            Some(points) => format!("{} of {worth}", two_decimals(points)),
            None => format!("? of {worth}"),
        })
    }

    /// `min: partly, 2.5 of 5.`, and the reason.
    pub fn sentences(&self, assessment: &Assessment, may_quote: MayQuote) -> String {
        let points = self.points_text().map(|text| format!(", {text}")).unwrap_or_default();
        format!("{}: {}{points}. {}", self.name, self.status().name(), self.reason(assessment, may_quote))
            .trim_end()
            .into()
    }

    /// Why it is not met. For one that is, it is empty unless that is the instructor's word.
    pub fn reason(&self, assessment: &Assessment, may_quote: MayQuote) -> String {
        let has_flaws = |&requirement: &Requirement| !assessment.marks[&requirement].flaws().is_empty();
        match self.requirement {
            Some(requirement) if !self.is_by_hand => marks::reason(requirement, assessment, may_quote),
            Some(requirement) if has_flaws(&requirement) && self.status() != Status::Met => {
                format!("Marked by hand. {}", marks::reason(requirement, assessment, may_quote))
            }
            _ if self.is_by_hand => "Marked by hand.".to_owned(),
            _ => "It is to be marked by hand.".to_owned(),
        }
    }
}

impl Score {
    /// One that nothing is taken from.
    pub fn fixed(value: f64, out_of: f64, basis: Basis) -> Self {
        Self { value, out_of, basis, deductions: Vec::new(), adjustment: 0.0 }
    }

    /// The deductions do not take it below 0.
    pub fn earned(out_of: f64, basis: Basis, deductions: Vec<(&'static str, f64)>) -> Self {
        let left = basis.points(out_of) - deductions.iter().map(|(_, points)| points).sum::<f64>();
        Self { value: rounded(left), out_of, basis, deductions, adjustment: 0.0 }
    }

    /// With the instructor's `adjust`, if there is one.
    pub fn adjusted(self, adjust: Option<f64>) -> Self {
        match adjust {
            Some(adjustment) => Self { value: rounded(self.value + adjustment), adjustment, ..self },
            None => self,
        }
    }

    /// Whether the rubric's lines say all that there is to say of it.
    pub fn is_sum_of_lines(&self) -> bool {
        matches!(self.basis, Basis::Rubric(_)) && self.deductions.is_empty() && self.adjustment == 0.0
    }

    /// How it came about, in a sentence that the student may read.
    pub fn how(&self) -> String {
        let earned = two_decimals(self.basis.points(self.out_of));
        let start = match self.basis {
            Basis::Coverage(coverage) => format!("{}, which earns {earned}", student::coverage(coverage)),
            Basis::Rubric(_) => format!("The requirements earn {earned}"),
            Basis::Missing => "This is the score where no submission was found".to_owned(),
            Basis::Instructor => "The instructor set this score".to_owned(),
        };
        let less: String = self.deductions.iter().map(|(code, off)| format!(", less {off} ({code})")).collect();
        let adjusted = match self.adjustment {
            0.0 => String::new(),
            less @ ..0.0 => format!(", less {} (from the instructor)", -less),
            more => format!(", plus {more} (from the instructor)"),
        };
        format!("{start}{less}{adjusted}.")
    }
}

impl Basis {
    fn points(self, out_of: f64) -> f64 {
        match self {
            Self::Coverage(coverage) => coverage.share_of(out_of),
            Self::Rubric(points) => points,
            Self::Missing | Self::Instructor => 0.0,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.value, self.out_of)
    }
}

/// To two decimals, and never below 0.
fn rounded(points: f64) -> f64 {
    if points > 0.0 { two_decimals(points) } else { 0.0 }
}

/// A half goes up, as by hand, even where binary arithmetic has left it a hair short.
pub fn two_decimals(points: f64) -> f64 {
    (points * 100.0 + 1e-6).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_has_two_decimals_and_no_sign() {
        for (points, agreed, off, shown) in
            [(10.0, 9, 0.0, "1.32"), (10.0, 68, 8.995, "1.01"), (0.3, 68, 0.1, "0.2"), (10.0, 9, 2.0, "0")]
        {
            let basis = Basis::Coverage(Coverage { agreed, asked: 68 });
            assert_eq!(Score::earned(points, basis, vec![("late", off)]).value.to_string(), shown);
        }
    }
}
