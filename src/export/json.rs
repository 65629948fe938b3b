//! JSON. Scripts depend on these keys.

use serde_json::{Value, json};

use crate::assess::{Assessment, Flaw, Remark};
use crate::class::{CLOSEST, Class, Grade, Line, SimilarPair, Student, StudentResult};
use crate::outcome::Outcome;
use crate::plan::Plan;
use crate::reading::Reading;
use crate::report::{Difference, Report};
use crate::words;

/// The results of one run.
pub fn run(plan: &Plan, outcome: &Outcome) -> Value {
    let sizes = outcome.sizes.iter().map(|size| {
        json!({
            "size": size.size,
            "board": size.board,
            "counts": size.counts,
            "min": size.min(),
            "max": size.max(),
            "mean": size.mean(),
            "power": size.power(),
            "factorial": size.factorial(),
        })
    });
    json!({"seed": plan.seed, "reading": reading(plan.reading), "trials": plan.trials, "sizes": sizes.collect::<Value>()})
}

/// The keys that later releases added are given only where they are not the default.
fn reading(reading: Reading) -> Value {
    let is_always_given = |key: &str| ["shuffle", "reset", "order", "rng"].contains(&key);
    let choices = reading.choices().zip(Reading::default().choices());
    choices.filter(|(choice, usual)| choice != usual || is_always_given(choice.0)).map(|(choice, _)| choice).collect()
}

/// The result of checking one student's work.
pub fn student(assessment: &Assessment, remarks: &[Remark], grade: &Grade) -> Value {
    let report = Report::of(assessment, remarks);
    let findings: Vec<Value> = (report.findings.iter())
        .map(|finding| json!({"code": finding.code.name(), "message": finding.message}))
        .collect();
    let mut json = json!({
        "verdict": report.verdict.name(),
        "seed": assessment.seed,
        "reading": report.reading.map(reading),
        "checked_through": report.checked_through,
        "findings": findings,
        "first_difference": report.first_difference.as_ref().map(difference),
        "differences": report.differences.iter().map(difference).collect::<Value>(),
        "coverage": {"asked": report.coverage.asked, "agreed": report.coverage.agreed},
        "reproduce": report.reproduce,
        "message": report.message,
        "notes": report.notes,
    });
    let (requirements, by_hand): (Vec<&Line>, Vec<&Line>) = grade.lines.iter().partition(|it| it.requirement.is_some());
    let by_name = |lines: Vec<&Line>| lines.into_iter().map(|it| (&it.name, line(it, assessment))).collect();
    json["requirements"] = by_name(requirements);
    if grade.has_rubric() {
        json["by_hand"] = by_name(by_hand);
        json["score"] = json!(grade.score.as_ref().map(|score| score.value));
    }
    if let Some(program) = &assessment.program {
        json["program"] = json!({
            "status": program.result.status().name(),
            "seeds": program.execution.seeds.given,
            "sources": program.execution.files,
            "built_as": program.was_built().then(|| program.execution.circumstances.built_as.system.name()),
            "real_sizes": program.execution.real_sizes.as_ref().map(ends),
            "planted_sizes": program.execution.planted_sizes.as_ref().map(ends),
            "message": words::program::message(program),
        });
    }
    json
}

fn line(line: &Line, assessment: &Assessment) -> Value {
    let flaws = line.requirement.iter().flat_map(|requirement| assessment.marks[requirement].flaws());
    let mut codes: Vec<&str> = flaws.map(Flaw::code).collect();
    codes.dedup();
    let message = match (line.reason(assessment, &|_| true), line.requirement) {
        (reason, Some(requirement)) if reason.is_empty() => format!("Met: {}.", words::marks::title(requirement)),
        (reason, _) => reason,
    };
    let mut json = json!({"status": line.status().name(), "share": line.share, "findings": codes, "message": message});
    if line.worth.is_some() {
        (json["points"], json["worth"]) = (json!(line.points()), json!(line.worth));
    }
    json
}

fn ends(sizes: &std::ops::RangeInclusive<usize>) -> [usize; 2] {
    [*sizes.start(), *sizes.end()]
}

fn difference(Difference { size, field, line, expected, found, .. }: &Difference) -> Value {
    json!({"size": size, "field": field.name(), "line": line, "expected": expected, "found": found})
}

/// The results of a whole class, in the roster's order.
pub fn class(class: &Class) -> Value {
    let unmatched = || class.unmatched.iter();
    json!({
        "students": class.rows.iter().map(|it| row(class, it)).collect::<Value>(),
        "unmatched": unmatched().map(|stray| stray.file.as_str()).collect::<Value>(),
        "unmatched_reasons": unmatched().map(|stray| (&stray.file, stray.reason.as_str())).collect::<Value>(),
        "partial": class.is_partial(),
        "unchecked": class.unchecked.iter().map(identity).collect::<Value>(),
        "notes": class.notes,
        "similar": class.similar.pairs.iter().take(CLOSEST).map(pair).collect::<Value>(),
    })
}

fn pair(SimilarPair { a, b, similarity, is_flagged, .. }: &SimilarPair) -> Value {
    json!({"a": a.id, "b": b.id, "similarity": (similarity * 1000.0).round() / 1000.0, "flagged": is_flagged})
}

/// One student's result.
fn row(class: &Class, row: &StudentResult) -> Value {
    let remarks: Vec<String> = row.remarks.iter().map(words::remark).collect();
    let grade = &row.grade;
    let in_class = json!({
        "file": row.file,
        "classmates": row.classmates,
        "remarks": remarks,
        "late": grade.is_late,
        "score": grade.score.as_ref().map(|score| score.value),
        "submission": row.submission,
        "days_late": grade.days_late,
        "needs_a_look": class.needs_a_look(row),
        "decided": grade.is_decided,
        "by": grade.by,
    });
    let parts = [identity(&row.student), student(&row.assessment, &[], grade), in_class];
    parts.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect()
}

fn identity(student: &Student) -> Value {
    json!({"name": student.name, "id": student.id.as_ref().ok().map(ToString::to_string)})
}
