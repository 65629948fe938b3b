//! Gradescope's `results.json`, which the student reads.
//!
//! Its words are those of the feedback, with no seed and no expected value.

use nqueens::{Report, StudentId, Verdict};
use serde_json::{Value, json};

use crate::grade::{Scheme, wording};

/// The results for the student who has this ID.
pub fn results(report: &Report, scheme: Scheme, id: Option<StudentId>) -> Value {
    let Scheme { assignment, points, strict } = scheme;
    let (headline, status) = match report.status(strict) {
        0 => ("Passed", "passed"),
        1 => ("Failed", "failed"),
        _ => ("Could not check", "failed"),
    };
    let (score, how) = score(report, scheme, id);
    let comment = assignment.decision(id).and_then(|decision| decision.comment.as_ref());
    let comment = comment.map(|comment| format!("From your instructor: {comment}"));
    let mut result = wording::result(report, assignment.settings.seed_rule, strict, id);
    result.extend((report.verdict == Verdict::Unreadable).then(|| report.message.clone()));
    let summary = format!("{headline}: {}", result.join(" "));
    let output = [vec![summary.clone(), how], Vec::from_iter(comment), details(report)].concat().join("\n");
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
fn score(report: &Report, scheme: Scheme, id: Option<StudentId>) -> (f64, String) {
    // Only Gradescope knows who was late.
    match scheme.score(report, id, false) {
        None => (0.0, "The 0 only means that this check gave no score. Your instructor can give one.".to_owned()),
        // Only an assignment file rounds.
        Some(score) if scheme.assignment.path.is_none() => (report.coverage.share_of(scheme.points), score.how()),
        Some(score) => (score.value, format!("Score: {score}. {}", score.how())),
    }
}

/// The file and the source are the reader's own upload, so what is said of them may be quoted.
fn details(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    if let (0, Some(size)) = (report.status(false), report.checked_through) {
        lines.push(format!("Checked through size {size}."));
    }
    lines.extend(wording::findings(report, |_| true).iter().map(|finding| format!("- {finding}")));
    // Only for a verdict that fails can it name another's seed.
    let program = report.program.as_ref().filter(|_| report.status(false) != 1).map(|program| &program.message);
    lines.extend(program.filter(|_| report.verdict != Verdict::Unreadable).cloned());
    lines.extend(report.notes.iter().filter(|note| program.is_none_or(|it| !it.contains(*note))).cloned());
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::Assignment;

    fn results(report: &Report, points: f64, strict: bool) -> Value {
        super::results(report, Scheme { assignment: &Assignment::default(), points, strict }, None)
    }

    #[test]
    fn no_verdict_shows_the_seed_that_was_found() {
        for &verdict in Verdict::ALL.iter().filter(|&&verdict| verdict != Verdict::Unreadable) {
            let mut report = Report::new(verdict, "This comes from seed 2718.");
            report.plan = Some(nqueens::Plan::new(2718));
            assert!(!results(&report, 5.0, false).to_string().contains("2718"), "{verdict}");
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
            let mut report = Report::new(verdict, "");
            (report.coverage.agreed, report.coverage.asked) = (17, 68);
            let results = results(&report, 10.0, strict);
            assert_eq!([&results["score"], &results["tests"][0]["score"]], [score; 2]);
            assert!(results["output"].as_str().unwrap().starts_with(start), "{results}");
        }
    }
}
