//! A student's score, and how it came about.

use std::fmt;

use crate::assess::Coverage;

/// What a student gets.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub value: f64,
    /// What a whole output earns.
    pub out_of: f64,
    pub basis: Basis,
}

/// Where a score is from.
#[derive(Clone, Debug, PartialEq)]
pub enum Basis {
    /// A pass, less some points for each of these finding codes, or for `late`.
    Earned { coverage: Coverage, deductions: Vec<(&'static str, f64)> },
    /// The assignment's score for handing in nothing.
    Missing,
    /// The student's own entry in the assignment file.
    Instructor,
}

impl Score {
    /// The score of a pass.
    pub fn earned(out_of: f64, coverage: Coverage, deductions: Vec<(&'static str, f64)>) -> Self {
        let left = coverage.share_of(out_of) - deductions.iter().map(|(_, points)| points).sum::<f64>();
        let value = if left > 0.0 { two_decimals(left) } else { 0.0 };
        Self { value, out_of, basis: Basis::Earned { coverage, deductions } }
    }

    /// How it came about, in a sentence that the student may read.
    pub fn how(&self) -> String {
        match &self.basis {
            Basis::Earned { coverage: coverage @ Coverage { asked, agreed, .. }, deductions } => {
                let share = two_decimals(coverage.share_of(self.out_of));
                let less: String = deductions.iter().map(|(code, off)| format!(", less {off} ({code})")).collect();
                format!("{agreed} of the {asked} values asked for are there and agree, which earns {share}{less}.")
            }
            Basis::Missing => "This is the score where no submission was found.".to_owned(),
            Basis::Instructor => "The instructor set this score.".to_owned(),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.value, self.out_of)
    }
}

/// A half goes up, as by hand, even where binary arithmetic has left it a hair short.
fn two_decimals(points: f64) -> f64 {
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
            let coverage = Coverage { agreed, asked: 68 };
            assert_eq!(Score::earned(points, coverage, vec![("late", off)]).value.to_string(), shown);
        }
    }
}
