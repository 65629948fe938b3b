//! What the instructor has yet to decide, or should know before importing.

use super::assignment::{Assignment, nearest};
use super::import::Import;
use super::scheme::doubt_of_absence;
use crate::assess::Verdict;
use crate::class::{Basis, Class, Student, StudentResult};
use crate::text::printable;
use crate::words::some_of;

/// Warns of entries in the assignment file that are nobody's, and refuses one that is more than one student's.
pub fn check_entries(assignment: &Assignment, students: &[Student]) -> anyhow::Result<Vec<String>> {
    let (ids, mut notes) = (Vec::from_iter(students.iter().map(Student::id_text)), Vec::new());
    for (id, decision) in &assignment.students {
        let holders = Vec::from_iter(students.iter().filter(|it| it.id == Ok(*id)).map(Student::label));
        let entry = format!("line {} of the assignment file is for {id}", decision.line);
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
    let scored = || class.rows.iter().filter_map(|row| Some((row, row.score.as_ref()?)));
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
    }
    warnings
}

/// Who has no score, as lines to paste into the assignment file. Pasted as they are, they decide nothing.
pub fn summary(class: &Class, assignment: &Assignment, gradebook: Option<&Import>) -> String {
    let open: Vec<&StudentResult> = class.by_urgency().into_iter().filter(|row| row.score.is_none()).collect();
    let all = class.rows.len();
    if open.is_empty() {
        return "Every student has a score.\n".to_owned();
    }
    let file = assignment.path.as_ref().map_or_else(
        || "an assignment file (nqueens init writes one)".to_owned(),
        |path| printable(&path.to_string_lossy()),
    );
    let mut text = format!(
        "{} of {all} still need{} a decision, and will get no grade until then.\nPaste these lines at the end of {file}, take \
         the # from each score that you fill in, and run again:\n",
        open.len(),
        if open.len() == 1 { "s" } else { "" },
    );
    for row in &open {
        let doubt = doubt_of_absence(row, class, gradebook).map(|doubt| format!(". {doubt}")).unwrap_or_default();
        let heading = printable(&format!("{}: {}{doubt}", row.student.label(), row.assessment.verdict));
        text += &format!("\n# {heading}\n{}\n", entry(row, class, assignment));
    }
    let is_absent = |row: &&StudentResult| {
        row.assessment.verdict == Verdict::Missing && doubt_of_absence(row, class, gradebook).is_none()
    };
    if open.iter().any(is_absent) {
        text += "\n# To score all who handed in nothing at once, put `missing = 0` under [grade].\n";
    }
    text
}

/// TOML allows a table only once, and an ID must be one student's.
fn entry(row: &StudentResult, class: &Class, assignment: &Assignment) -> String {
    let Ok(id) = row.student.id else { return format!("# Mend the ID on roster {} first.", row.student.place) };
    match assignment.decision(Some(id)) {
        _ if class.rows.iter().filter(|other| other.student.id == Ok(id)).count() > 1 => {
            format!("# Another student's ID ends alike, so {WHOLE_IDS} first.")
        }
        Some(decision) => format!("# Add a score to the entry for {id}, on line {}.", decision.line),
        None => format!("[students.{id}]\n# score =\n# comment = \"\""),
    }
}
