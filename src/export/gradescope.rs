//! Gradescope's `results.json`, which the student reads.
//!
//! Its words are those of the feedback, with no seed and no expected value.

use serde_json::{Value, json};

use crate::assess::{Assessment, Remark, Standing};
use crate::grade::Scheme;
use crate::seed::StudentId;
use crate::words::{self, student};

/// The results for the student who has this ID.
pub fn results(assessment: &Assessment, remarks: &[Remark], scheme: Scheme, id: Option<StudentId>) -> Value {
    let Scheme { assignment, points, strict } = scheme;
    let (headline, status) = match assessment.standing(strict) {
        Standing::Passed | Standing::PassedWithFindings => ("Passed", "passed"),
        Standing::Failed => ("Failed", "failed"),
        Standing::Unsettled => ("Could not check", "failed"),
    };
    let (score, how) = score(assessment, scheme, id);
    let comment = assignment.decision(id).and_then(|decision| decision.comment.as_ref());
    let comment = comment.map(|comment| format!("From your instructor: {comment}"));
    let mut result = student::result(assessment, strict);
    result.extend(student::why_unreadable(assessment));
    let summary = format!("{headline}: {}", result.join(" "));
    let output =
        [vec![summary.clone(), how], Vec::from_iter(comment), details(assessment, remarks)].concat().join("\n");
    json!({
        "score": score,
        "output": summary,
        "output_format": "text",
        "tests": [{
            "name": format!("{headline}: output is reproducible from your G number"),
            "score": score,
            "max_score": points,
            "status": status,
            "output": output,
            "output_format": "text",
        }],
    })
}

/// The score, and how it came about. Gradescope cannot be told that there is none yet, so that is 0 and says so.
fn score(assessment: &Assessment, scheme: Scheme, id: Option<StudentId>) -> (f64, String) {
    // Only Gradescope knows who was late.
    match scheme.score(assessment, id, false) {
        None => (0.0, "The 0 only means that this check gave no score. Your instructor can give one.".to_owned()),
        // Only an assignment file rounds.
        Some(score) if scheme.assignment.path.is_none() => (assessment.coverage.share_of(scheme.points), score.how()),
        Some(score) => (score.value, format!("Score: {score}. {}", score.how())),
    }
}

/// The file and the source are the reader's own upload, so what is said of them may be quoted.
fn details(assessment: &Assessment, remarks: &[Remark]) -> Vec<String> {
    let mut lines = Vec::new();
    if assessment.passed() {
        lines.extend(assessment.checked_through.map(|size| format!("Checked through size {size}.")));
    }
    lines.extend(assessment.findings.iter().map(|it| format!("- {}", student::finding(it, assessment, |_| true))));
    lines.extend(student::notes(assessment));
    lines.extend(remarks.iter().map(words::remark));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assess::{Verdict, decide};
    use crate::facts::Facts;
    use crate::grade::Assignment;

    fn results(verdict: Verdict, points: f64, strict: bool) -> Value {
        let mut assessment = decide(&Facts::NothingHandedIn, &Default::default());
        (assessment.verdict, assessment.seed, assessment.coverage.agreed) = (verdict, Some(2718), 17);
        super::results(&assessment, &[], Scheme { assignment: &Assignment::default(), points, strict }, None)
    }

    #[test]
    fn no_verdict_shows_the_seed_that_was_found() {
        for &verdict in Verdict::ALL {
            assert!(!results(verdict, 5.0, false).to_string().contains("2718"), "{verdict}");
        }
    }

    #[test]
    fn score_and_wording_follow_the_status() {
        for (verdict, strict, score, start) in [
            (Verdict::Variant, false, 2.5, "Passed"),
            (Verdict::Variant, true, 0.0, "Failed"),
            (Verdict::OtherSeed, false, 0.0, "Failed"),
            (Verdict::Inconclusive, false, 0.0, "Could not check"),
        ] {
            let results = results(verdict, 10.0, strict);
            assert_eq!([&results["score"], &results["tests"][0]["score"]], [score; 2]);
            assert!(results["output"].as_str().unwrap().starts_with(start), "{results}");
        }
    }
}
