//! Gradescope's `results.json`, which the student reads.
//!
//! A report's message and plan can give away a classmate's seed, and its first difference tells a forger what to
//! type. So the verdicts are worded afresh here, with no seed and no expected value.

use nqueens::internal::ProgramStatus::{OnlySource, Same};
use nqueens::{Coverage, FindingCode, Report, SeedRule, StudentId, Verdict};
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
    let grading = how.into_iter().chain(comment.map(|comment| format!("From your instructor: {comment}")));
    let summary = format!("{headline}: {}", explanation(report, assignment.settings.seed_rule));
    let output = [vec![summary.clone()], grading.collect(), details(report, strict)].concat().join("\n");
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
fn score(report: &Report, scheme: Scheme, id: Option<StudentId>) -> (f64, Option<String>) {
    // Only Gradescope knows who was late.
    match scheme.score(report, id, false) {
        None => (0.0, Some("The 0 only means that this check gave no score. Your instructor can give one.".to_owned())),
        Some(_) if scheme.assignment.path.is_none() => (report.coverage.share_of(scheme.points), None),
        Some(score) => (score.value, Some(format!("Score: {score}. {}", score.how()))),
    }
}

fn explanation(report: &Report, rule: SeedRule) -> String {
    let text = match report.verdict {
        Verdict::Identical | Verdict::Reproduced => "your boards and counts follow from your seed.",
        Verdict::Variant => {
            "your boards and counts follow from your G number, though your program differs from the reference."
        }
        Verdict::OtherSeed => {
            return format!(
                "your boards and counts do not come from your seed. Call srandom once, with {} and no leading zero.",
                wording::seed(rule)
            );
        }
        Verdict::Diverges => {
            "not every value in your output follows from your seed. Run your program again and hand in all that it \
             prints. If that is what you did, ask your instructor to look at it."
        }
        Verdict::Unexplained => {
            "no known way to write the program gives your boards and counts. It may still be correct: if you think \
             so, ask your instructor to look at it."
        }
        Verdict::Unreadable => {
            return format!("no output could be read, so your program has not been judged. {}", report.message);
        }
        Verdict::NotFromSource => {
            "the source that you handed in does not give the output that you handed in. Build it, run it again and hand \
             in both. If that is what you did, ask your instructor to look at it."
        }
        Verdict::Canned => "your program shows results that its own search does not find, whatever its seed.",
        Verdict::Missing => "no output was handed in, so your program has not been judged.",
        _ if report.program.as_ref().is_some_and(|it| !matches!(it.status, Same | OnlySource)) => {
            "your source could not be shown to give your output, so your program has not been judged."
        }
        _ if report.findings.iter().any(|finding| finding.code == FindingCode::UnknownSlip) => {
            "your output comes from your seed, but some of it is not what your searches give. Look at how your program \
             works it out, or ask your instructor."
        }
        _ => {
            "the file does not settle where its numbers came from, so your program has not been judged. Hand in all \
             that a whole run prints, or ask your instructor."
        }
    };
    text.to_owned()
}

fn details(report: &Report, strict: bool) -> Vec<String> {
    let own_seed = report.status(false) == 0;
    let mut lines = Vec::new();
    if own_seed && report.status(strict) != 0 {
        lines.push("This assignment asks for the reference program's numbers, with nothing else amiss.".to_owned());
    }
    if let (true, Some(size)) = (own_seed, report.checked_through) {
        let Coverage { asked, agreed, .. } = report.coverage;
        lines.push(format!(
            "Checked through size {size}: {agreed} of the {asked} values asked for are there and agree."
        ));
    }
    if let (Verdict::Diverges | Verdict::NotFromSource, Some(at)) = (report.verdict, &report.first_difference) {
        lines.push(format!("Line {}: the {} of size {} is given as {}.", at.line, at.field, at.size, at.found));
    }
    let findings = report.findings.iter().filter(|finding| own_seed || is_seedless(finding.code));
    lines.extend(findings.map(|finding| format!("- {}", finding.message)));
    if report.findings.iter().any(|finding| finding.code == FindingCode::Unseeded) {
        lines.push("- The program seeds with 1, or draws from a generator that it does not seed.".to_owned());
    }
    // Only for a verdict that fails can it name another's seed.
    let program = report.program.as_ref().filter(|_| report.status(false) != 1).map(|program| &program.message);
    lines.extend(program.cloned());
    lines.extend(report.notes.iter().filter(|note| program.is_none_or(|it| !it.contains(*note))).cloned());
    lines
}

/// Whether a finding's message holds no seed and no value from a replay.
fn is_seedless(code: FindingCode) -> bool {
    use FindingCode::*;
    matches!(code, IllegalBoard | Incomplete | UnknownSlip | WrongFactorial | WrongPower)
        || matches!(code, ClockSeed | Crash | NeverFinishes | NotAPermutation | Uninitialised | WrongCheckboard)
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
