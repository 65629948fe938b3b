//! One student's row: which file stands for them, and what it shows.

use nqueens::{Report, StudentId, Verdict};

use super::copies::Fingerprints;
use super::download::Download;
use super::matching::{Claim, g_numbers};
use super::results::Row;
use super::roster::Student;
use super::words::some_of;
use crate::submission::{self, Entry, Judgement};

/// Judges one output.
pub type Verify = dyn Fn(&[u8], StudentId) -> Report + Send + Sync;

/// Checks the files that are the student's. `disputed` are the unmatched files that might be.
pub fn check(student: &Student, download: &Download, claims: &[Claim], disputed: &[String], verify: &Verify) -> Row {
    let mut row = match usable_id(student, claims) {
        Err(fault) => Row {
            file: claims.first().map(|claim| download.entries[claim.file].path.clone()),
            ..Row::new(
                student,
                Report::new(Verdict::Inconclusive, format!("{fault} Mend the roster to check this student.")),
            )
        },
        Ok(_) if claims.is_empty() => Row::new(student, Report::new(Verdict::Missing, "No submission was found.")),
        Ok(id) => judge(student, id, download, claims, verify),
    };
    if !disputed.is_empty() {
        row.remarks.push(format!("Unmatched, but perhaps this student's: {}.", some_of(disputed, ", ")));
    }
    if let Some(rival) = &student.rival {
        row.remarks.push(format!("Roster {rival} has the same ID for another student."));
        if row.report.verdict == Verdict::OtherSeed {
            row.report.verdict = Verdict::Inconclusive;
        }
    }
    row
}

/// A Canvas gradebook cut down to names and `ID` looks like any other list, until the download gives it away.
fn usable_id(student: &Student, claims: &[Claim]) -> Result<StudentId, String> {
    let id = student.id.clone()?;
    if student.canvas_user.is_none() && claims.iter().any(|claim| claim.canvas_user == Some(id.number().into())) {
        return Err(format!("The ID on roster {} is Canvas's own number, not the G number.", student.place));
    }
    Ok(id)
}

fn judge(student: &Student, id: StudentId, download: &Download, claims: &[Claim], verify: &Verify) -> Row {
    let mut claims: Vec<&Claim> = claims.iter().collect();
    claims.sort_by_key(|claim| std::cmp::Reverse((&claim.attempt, claim.upload)));
    let entry = |claim: &&Claim| {
        let mut entry = download.entries[claim.file].clone();
        entry.doubt.clone_from(&claim.doubt);
        entry
    };
    let attempts = claims.chunk_by(|a, b| a.attempt == b.attempt).map(|attempt| {
        submission::unpack(&attempt.iter().filter(|claim| !claim.is_receipt).map(entry).collect::<Vec<Entry>>())
    });
    let judgement = submission::judge(attempts, &|bytes| verify(bytes, id), &|_| None);
    let fingerprints = Fingerprints::of(&judgement);
    let Judgement { report, file, mut remarks, attempt, .. } = judgement;
    let late = claims.chunk_by(|a, b| a.attempt == b.attempt).nth(attempt).is_some_and(|it| it[0].attempt == "late");
    if let Some(other) = file.iter().flat_map(|path| g_numbers(path)).find(|&other| other != id) {
        remarks.push(format!("The file's name has {other}, but the roster has {id}."));
    }
    Row { file, remarks, late, fingerprints, ..Row::new(student, report) }
}
