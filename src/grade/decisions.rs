//! What the instructor has yet to decide, or should know before importing.

use super::assignment::{Assignment, NO_SUBMISSION, nearest};
use super::import::Import;
use super::scheme::doubt_of_absence;
use crate::assess::Verdict;
use crate::class::{Basis, Class, Hold, Student, StudentResult};
use crate::text::printable;
use crate::words::{legend, some_of};

/// Warns of entries in the assignment file that are nobody's, and refuses one that is more than one student's.
pub fn check_entries(assignment: &Assignment, students: &[Student]) -> anyhow::Result<Vec<String>> {
    let (ids, mut notes) = (Vec::from_iter(students.iter().map(Student::id_text)), Vec::new());
    for (id, decision) in &assignment.students {
        let holders = Vec::from_iter(students.iter().filter(|it| it.id == Ok(*id)).map(Student::label));
        let entry = format!("{} is for {id}", decision.place);
        anyhow::ensure!(holders.len() < 2, "{entry}, which is {}; {WHOLE_IDS}", some_of(&holders, " and "));
        if holders.is_empty() {
            let nearest = nearest(&id.to_string(), ids.iter().map(String::as_str).filter(|id| !id.is_empty()));
            let nearest = nearest.map(|id| format!(" (the nearest is {id})")).unwrap_or_default();
            notes.push(format!("warning: {entry}, who is not on the roster{nearest}, so it is not used"));
        }
    }
    Ok(notes)
}

const WHOLE_IDS: &str = "give the roster whole G numbers";

/// Scores that may be a mistake. `import` is the one that is being written.
pub fn warnings(class: &Class, import: Option<&Import>) -> Vec<String> {
    let scored = || class.rows.iter().filter_map(|row| Some((row, row.grade.score.as_ref()?)));
    let mut warnings = Vec::new();
    let mut warn = |what: &str, whom: Vec<String>| {
        warnings.extend((!whom.is_empty()).then(|| format!("warning: {what}: {}", whom.join("; "))));
    };
    let above = scored().filter(|(_, score)| score.value > score.out_of);
    warn("more than full points", above.map(|(row, score)| format!("{} ({score})", row.student.label())).collect());
    let absent = scored().filter(|(_, score)| score.basis == Basis::Missing && !class.unmatched.is_empty());
    warn(
        "some files are unmatched, so make sure that none is from those who are scored as missing",
        absent.map(|(row, _)| row.student.label()).collect(),
    );
    let stale = class.rows.iter().filter(|row| row.grade.hold == Some(Hold::OtherSubmission));
    warn(
        "these entries were written for another submission, and are held back",
        stale.map(|row| row.student.label()).collect(),
    );
    if let Some(import) = import {
        let unknown = scored().filter(|(row, _)| !import.knows(&row.student));
        warn(
            "left out of the import, as their rows lack what the system knows them by",
            unknown.map(|(row, _)| row.student.label()).collect(),
        );
        let changed = import.rows(&class.rows).filter(|&(row, score)| import.replaces(&row.student, score));
        let change = |(StudentResult { student, .. }, score): (&StudentResult, f64)| {
            format!("{} ({} to {score})", student.label(), import.present(student))
        };
        warn("the import changes grades that are in the gradebook", changed.map(change).collect());
        warnings.extend(import.warning.iter().map(|warning| format!("warning: {warning}")));
    }
    warnings
}

/// Who has no score, or needs a look that nobody has taken, as lines to paste into the assignment file. Pasted as they
/// are, they decide nothing.
pub fn summary(class: &Class, assignment: &Assignment, gradebook: Option<&Import>) -> String {
    let (open, scored): (Vec<&StudentResult>, Vec<_>) =
        class.by_urgency().into_iter().partition(|row| row.grade.score.is_none());
    let file = assignment.paths.last().map_or_else(
        || "an assignment file (nqueens init writes one)".to_owned(),
        |path| printable(&path.to_string_lossy()),
    );
    let entries = |rows: &[&StudentResult]| -> String {
        let with_heading = |row: &&StudentResult| {
            format!("\n# {}\n{}\n", printable(&heading(row, class, gradebook)), entry(row, class, assignment))
        };
        rows.iter().map(with_heading).collect()
    };
    let mut text = match open.len() {
        0 => "Every student has a score.\n".to_owned(),
        count => format!(
            "{count} of {} still need{} a decision, and will get no grade until then.\nPaste these lines at the end of \
             {file}, take the # from each line that you fill in, and run again:\n{}",
            class.rows.len(),
            if count == 1 { "s" } else { "" },
            entries(&open)
        ),
    };
    let is_absent = |row: &&StudentResult| {
        row.assessment.verdict == Verdict::Missing && doubt_of_absence(row, class, gradebook).is_none()
    };
    if open.iter().any(is_absent) {
        text += "\n# To score all who handed in nothing at once, put `missing = 0` under [grade].\n";
    }
    let undecided: Vec<&StudentResult> =
        scored.into_iter().filter(|row| class.needs_a_look(row) && !row.grade.is_decided).collect();
    if !undecided.is_empty() {
        text += "\n# Those below have a score, but need a look. Any line that you fill in marks one as decided.\n";
        text += &entries(&undecided);
    }
    text
}

fn heading(row: &StudentResult, class: &Class, gradebook: Option<&Import>) -> String {
    let why = match class.concern(row) {
        Some(concern) => concern.name(),
        None if matches!(row.grade.hold, Some(Hold::Unmarked(_))) => "to be marked by hand",
        None => legend::heading(&row.assessment),
    };
    let score = row.grade.score.as_ref().map(|score| format!(", with {score}")).unwrap_or_default();
    let doubt = doubt_of_absence(row, class, gradebook).map(|doubt| format!(". {doubt}")).unwrap_or_default();
    format!("{}: {why}{score}{doubt}", row.student.label())
}

/// TOML allows a table only once, and an ID must be one student's.
fn entry(row: &StudentResult, class: &Class, assignment: &Assignment) -> String {
    let Ok(id) = row.student.id else { return format!("# Mend the ID on roster {} first.", row.student.place) };
    let submission = format!("submission = \"{}\"", row.submission.as_deref().unwrap_or(NO_SUBMISSION));
    let blanks = blanks(row, assignment);
    match assignment.decision(Some(id)) {
        _ if class.rows.iter().filter(|other| other.student.id == Ok(id)).count() > 1 => {
            format!("# Another student's ID ends alike, so {WHOLE_IDS} first.")
        }
        Some(decision) if row.grade.hold == Some(Hold::OtherSubmission) => {
            format!("# Look again, and then put {submission} in the entry for {id}, on {}.", decision.place)
        }
        Some(decision) if decision.submission.is_none() => {
            format!("# Add to the entry for {id}, on {}:\n{blanks}\n# {submission}", decision.place)
        }
        Some(decision) => format!("# Add to the entry for {id}, on {}:\n{blanks}", decision.place),
        None => format!("[students.{id}]\n{blanks}\n# comment = \"\"\n{submission}"),
    }
}

/// The lines whose filling in would settle it.
fn blanks(row: &StudentResult, assignment: &Assignment) -> String {
    let mut lines = Vec::new();
    match (&row.grade.hold, &assignment.rubric) {
        (Some(Hold::Unmarked(_)), Some(rubric)) => lines.extend(row.grade.unmarked().map(|line| {
            let is_bare = line.name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
            let key = if is_bare { line.name.clone() } else { serde_json::json!(line.name).to_string() };
            format!("# marks.{key} =    # of {}", rubric.weight(&line.name).unwrap_or(0.0))
        })),
        (None, _) => lines.push("# adjust =".to_owned()),
        _ => lines.push("# score =".to_owned()),
    }
    if row.grade.lacks_days {
        lines.push("# late =    # days".to_owned());
    }
    lines.join("\n")
}
