//! Gradescope's `results.json`, which the student reads.
//!
//! Its words are those of the feedback, with no seed and no expected value.

use serde_json::{Value, json};

use crate::assess::{Assessment, Remark, Standing, Status};
use crate::class::{Basis, Grade, Hold, Line, Score, two_decimals};
use crate::grade::Scheme;
use crate::words::{self, legend, marks, student};

pub fn results(assessment: &Assessment, remarks: &[Remark], scheme: Scheme, grade: &Grade) -> Value {
    let mut result = student::result(assessment, scheme.strict);
    result.extend(student::why_unreadable(assessment));
    let summary = format!("{}: {}", headline(assessment, scheme, grade), result.join(" "));
    let (score, how) = score(assessment, scheme, grade);
    let mut lines = vec![summary.clone(), how];
    lines.extend(grade.comment.iter().map(|comment| format!("From your instructor: {comment}")));
    lines.extend(details(assessment, remarks, grade));

    if grade.has_rubric() {
        let tests: Value =
            grade.lines.iter().map(|line| requirement(line, assessment, grade)).chain(changes(grade)).collect();
        return json!({"score": score, "output": lines.join("\n"), "output_format": "text", "tests": tests});
    }
    let is_green = assessment.standing(scheme.strict).is_pass() && !is_poor_work(assessment, grade);
    json!({
        "score": score,
        "output": summary,
        "output_format": "text",
        "tests": [{
            "name": format!("{}: output is reproducible from your G number", headline(assessment, scheme, grade)),
            "score": score,
            "max_score": scheme.points,
            "status": if is_green { "passed" } else { "failed" },
            "output": lines.join("\n"),
            "output_format": "text",
        }],
    })
}

/// Whether it earns nothing, or under half because most of what it shows is wrong. To stop early is not poor work.
fn is_poor_work(assessment: &Assessment, grade: &Grade) -> bool {
    let shown = assessment.values.iter().filter(|value| assessment.settings.sizes.contains(&value.size)).count();
    let is_mostly_wrong = 2 * assessment.coverage.agreed < shown;
    let earns_nothing = grade.score.as_ref().is_some_and(|score| score.value == 0.0);
    grade.is_under_half() && (is_mostly_wrong || earns_nothing)
}

/// "Passed" is said only of the seed check, and never alone beside lost points.
fn headline(assessment: &Assessment, scheme: Scheme, grade: &Grade) -> String {
    let standing = assessment.standing(scheme.strict);
    if let Some(Hold::Unmarked(so_far)) = &grade.hold {
        return format!("Scored {so_far} so far");
    }
    match (&grade.score, standing) {
        (Some(score), _) if grade.has_rubric() || standing.is_pass() && grade.is_under_half() => {
            format!("Scored {score}")
        }
        (Some(score), _) if standing.is_pass() && score.value < score.out_of => {
            format!("Passed the seed check, with {score}")
        }
        (None, _) if grade.has_rubric() || standing.is_pass() => "No score yet".to_owned(),
        (_, Standing::Passed | Standing::PassedWithFindings) => "Passed".to_owned(),
        (_, Standing::Failed) => "Failed".to_owned(),
        (_, Standing::Unsettled) => match legend::heading(assessment) {
            verdict if verdict == assessment.verdict.name() => "Could not check".to_owned(),
            fault => format!("Could not check, as the program {fault}"),
        },
    }
}

/// The score, and how it came about. Gradescope cannot be told that there is none yet, so the words say so.
fn score(assessment: &Assessment, scheme: Scheme, grade: &Grade) -> (f64, String) {
    match (&grade.score, &grade.hold) {
        // Only an assignment file rounds.
        (Some(score), _) if scheme.assignment.paths.is_empty() => {
            (assessment.coverage.share_of(scheme.points), score.how())
        }
        (Some(score), _) | (_, Some(Hold::Unmarked(score))) => (score.value, grade.sentence()),
        (None, _) => (0.0, "The 0 only means that this check gave no score. Your instructor can give one.".to_owned()),
    }
}

/// The score that the rubric's lines add up to, if it is theirs.
fn from_lines(grade: &Grade) -> Option<&Score> {
    let so_far = if let Some(Hold::Unmarked(score)) = &grade.hold { Some(score) } else { None };
    grade.score.as_ref().or(so_far).filter(|score| matches!(score.basis, Basis::Rubric(_)))
}

fn requirement(line: &Line, assessment: &Assessment, grade: &Grade) -> Value {
    let title = line.requirement.map(|requirement| format!(": {}", marks::title(requirement))).unwrap_or_default();
    let output = line.sentences(assessment, &|_| assessment.is_own_work);
    let mut test = json!({"name": format!("{}{title}", line.name), "output": output, "output_format": "text"});
    if line.share.is_some() {
        test["status"] = json!(if line.status() == Status::Met { "passed" } else { "failed" });
    }
    if from_lines(grade).is_some() && line.worth > Some(0.0) {
        test["score"] = json!(two_decimals(line.points().unwrap_or(0.0)));
        test["max_score"] = json!(line.worth.map(two_decimals));
    }
    test
}

/// A row for each deduction, and for the instructor's adjustment.
fn changes(grade: &Grade) -> Vec<Value> {
    let Some(Score { deductions, adjustment, .. }) = from_lines(grade) else { return Vec::new() };
    let all = deductions.iter().map(|&(name, off)| (name, -off)).chain([("from your instructor", *adjustment)]);
    let change = |(name, points): (&str, f64)| json!({"name": name, "score": points, "max_score": 0, "status": if points > 0.0 { "passed" } else { "failed" }});
    all.filter(|&(_, points)| points != 0.0).map(change).collect()
}

/// The file and the source are the reader's own upload, so what is said of them may be quoted.
fn details(assessment: &Assessment, remarks: &[Remark], grade: &Grade) -> Vec<String> {
    let mut lines = Vec::new();
    if assessment.passed() {
        lines.extend(assessment.checked_through.map(|size| format!("Checked through size {size}.")));
    }
    // Under a rubric, each has a test of its own.
    if grade.has_marks() && !grade.has_rubric() {
        lines.extend(
            grade.lines.iter().map(|line| format!("- {}", line.sentences(assessment, &|_| assessment.is_own_work))),
        );
    }
    lines.extend(assessment.other_findings().map(|it| format!("- {}", student::finding(it, assessment, |_| true))));
    lines.extend(student::notes(assessment));
    lines.extend(remarks.iter().map(words::remark));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assess::{Verdict, decide};
    use crate::facts::Facts;
    use crate::grade::{Assignment, Work};

    fn results(verdict: Verdict, points: f64, strict: bool) -> Value {
        let mut assessment = decide(&Facts::NothingHandedIn, &Default::default());
        (assessment.verdict, assessment.seed, assessment.coverage.agreed) = (verdict, Some(2718), 17);
        let scheme = Scheme { assignment: &Assignment::default(), points, strict, builds: false };
        let work = Work { assessment: &assessment, id: None, submission: None, arrival: Default::default() };
        super::results(&assessment, &[], scheme, &scheme.grade(&work))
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
            (Verdict::Variant, false, 2.5, "Scored 2.5 of 10"),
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
