//! How late a student's work is, and what that costs.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::assignment::{Assignment, Decision, LATE, LateRule};
use crate::assess::Verdict;
use crate::class::{Arrival, Basis, Class, StudentResult, System, Time};
use crate::words::some_of;

pub struct Lateness {
    pub is_late: bool,
    pub days: Option<u32>,
    /// `None` if the assignment has a late rule, and too little is known to apply it.
    pub points: Option<f64>,
}

/// The instructor's word comes first, then a deadline in the assignment file, and then the course system's own.
pub fn of(assignment: &Assignment, entry: &Decision, arrival: Arrival) -> Lateness {
    let due = entry.due.or(assignment.late.as_ref().and_then(|rule| rule.due));
    let by_deadline = arrival.time.zip(due).map(|(time, due)| time.days_after(due));
    let by_system = match arrival.is_late {
        Some(false) => Some(0),
        // The system knows nothing of this extension.
        _ if entry.due.is_some() => None,
        _ => arrival.days_late,
    };
    let days = entry.days_late.or(by_deadline).or(by_system);
    let is_late = days.map(|days| days > 0).or(arrival.is_late);
    let points = match (&assignment.late, flat_points(assignment)) {
        (Some(LateRule { per_day, most, .. }), _) => {
            days.map(|days| (per_day * f64::from(days)).min(most.unwrap_or(f64::INFINITY)))
        }
        (None, Some(_)) if days.is_none() && entry.due.is_some() => None,
        (None, Some(points)) => is_late.map(|is_late| if is_late { points } else { 0.0 }),
        (None, None) => Some(0.0),
    };
    Lateness { is_late: is_late == Some(true), days, points }
}

fn flat_points(assignment: &Assignment) -> Option<f64> {
    assignment.deductions.get(LATE).copied().filter(|&points| points > 0.0)
}

/// Where the late rule does nothing, or may do the wrong thing. `systems` are the download's and the roster's.
pub fn warnings(class: &Class, assignment: &Assignment, systems: [Option<System>; 2]) -> Vec<String> {
    if assignment.late.is_none() && flat_points(assignment).is_none() {
        return Vec::new();
    }
    let is_open = |row: &&StudentResult| {
        let entry = assignment.decision(row.student.id.clone().ok()).cloned().unwrap_or_default();
        let has_own_score = row.grade.score.as_ref().is_some_and(|score| score.basis == Basis::Instructor);
        row.assessment.verdict != Verdict::Missing
            && !has_own_score
            && of(assignment, &entry, row.arrival).points.is_none()
    };
    let open: Vec<&StudentResult> = class.rows.iter().filter(is_open).collect();
    let mut warnings = Vec::new();
    if !open.is_empty() {
        let remedy = if open.iter().any(|row| row.arrival.time.is_some()) {
            "The download has times, so give `due` under [late]"
        } else {
            "The download has no times, so give each late student's days, as `late = 2` in their entry"
        };
        let names: Vec<String> = open.iter().map(|row| row.student.label()).collect();
        warnings.push(format!("warning: the late rule cannot be applied to {}. {remedy}", some_of(&names, "; ")));
    }
    let has_local_due = assignment.late.as_ref().and_then(|rule| rule.due).is_some_and(|due| due.offset.is_none());
    if has_local_due && class.rows.iter().any(|row| row.arrival.time.is_some_and(|time| time.offset == Some(0))) {
        warnings.push(
            "warning: the download's times are in UTC, and so `due` is taken to be. If it is not, add its zone, as in \
             2026-09-01T23:59:00-04:00"
                .to_owned(),
        );
    }
    if systems.contains(&Some(System::Canvas)) {
        warnings.push(
            "warning: if the course has a late policy in Canvas, Canvas will deduct again from the imported scores of \
             late work. Use that or the assignment file's, and not both"
                .to_owned(),
        );
    }
    warnings
}

/// From the `submission_metadata.json` that Gradescope puts beside an autograder's folder `submission`.
pub fn from_autograder(given: &Path) -> Result<Arrival> {
    let given = std::path::absolute(given)?;
    // The outermost such folder is Gradescope's, and one within it is the student's.
    let folders = given.ancestors().filter(|folder| folder.ends_with("submission"));
    let Some(path) = folders.map(|it| it.with_file_name("submission_metadata.json")).filter(|it| it.is_file()).last()
    else {
        return Ok(Arrival::default());
    };
    let read = || -> Result<Value> { Ok(serde_json::from_slice(&std::fs::read(&path)?)?) };
    let metadata = read().with_context(|| format!("cannot read {}", path.display()))?;
    let time = |value: &Value| Time::parse(value.as_str()?);
    let (course_due, own_due) =
        (time(&metadata["assignment"]["due_date"]), time(&metadata["users"][0]["assignment"]["due_date"]));
    let handed_in = time(&metadata["created_at"]);
    let days_late = handed_in.zip(own_due.or(course_due)).map(|(time, due)| time.days_after(due));
    // An extension that was given in Gradescope outranks the assignment file's deadline.
    let has_extension = own_due.zip(course_due).is_some_and(|(own, course)| own.seconds_after(course) > 0);
    Ok(Arrival { time: handed_in.filter(|_| !has_extension), is_late: days_late.map(|days| days > 0), days_late })
}
