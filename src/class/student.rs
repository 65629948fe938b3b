//! One student's row: what their files show, and what the roster and the download add.

use std::cmp::Reverse;

use nqueens::{FindingCode, Owner, Report, SeedRule, StudentId, Verdict, Verifier};

use super::copies::Fingerprints;
use super::directory::g_numbers;
use super::downloads::Claim;
use super::matching::Matching;
use super::results::Row;
use super::roster::Student;
use super::system::System;
use super::words::some_of;
use crate::program::{self, Workshop};
use crate::submission::{self, Judgement};

/// What judges a student's files.
pub struct Checker {
    pub verifier: Verifier,
    /// If their sources are to be built.
    pub workshop: Option<Workshop>,
}

impl Checker {
    fn examine(&self, id: StudentId, judgement: &mut Judgement) {
        let Some(workshop) = &self.workshop else { return };
        if let Err(error) = program::examine(workshop, &self.verifier, Owner::Id(id), judgement) {
            judgement.report = Report::new(Verdict::Inconclusive, format!("The program could not be run: {error:#}."));
        }
    }
}

/// Checks the files that are the student's who is `at` this place on the roster.
pub fn check(at: usize, students: &[Student], matching: &Matching, checker: &Checker) -> Row {
    let (student, claims, disputed) = (&students[at], &matching.claims[at], &matching.disputed[at]);
    let mut row = match usable_id(student, claims) {
        Err(fault) => {
            // The file is named, and no more: any verdict would rest on a seed that is not known.
            let report = Report::new(Verdict::Inconclusive, format!("{fault} Mend the roster to check this student."));
            let row = judge(student, claims, &|_| report.clone(), &|_| None, &|_| {});
            Row { report, ..row }
        }
        Ok(_) if claims.is_empty() => Row {
            remarks: Vec::from_iter(matching.caveat.map(str::to_owned)),
            ..Row::new(student, Report::new(Verdict::Missing, "No submission was found."))
        },
        Ok(id) => {
            let rule = checker.verifier.settings().seed_rule;
            let verify = |bytes: &[u8]| checker.verifier.verify(bytes, Some(id));
            let examine = |judgement: &mut Judgement| checker.examine(id, judgement);
            let mut row = judge(student, claims, &verify, &|report| classmates(report, id, students, rule), &examine);
            if let Some(other) = row.file.iter().flat_map(|path| g_numbers(path)).find(|&other| other != id) {
                row.remarks.push(format!("The file's name has {other}, but the roster has {id}."));
            }
            row
        }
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

/// The seed that gives an output, if that is not the student's own and may be a classmate's.
pub fn foreign_seed(report: &Report, id: StudentId, rule: SeedRule) -> Option<u32> {
    // Every program that forgets to seed gives the same numbers.
    let is_unseeded = report.findings.iter().any(|finding| finding.code == FindingCode::Unseeded);
    let fails =
        matches!(report.verdict, Verdict::OtherSeed | Verdict::Diverges | Verdict::NotFromSource | Verdict::Canned);
    report.seed().filter(|seed| fails && !is_unseeded && !rule.seeds(id).contains(seed))
}

fn classmates(report: &Report, id: StudentId, students: &[Student], rule: SeedRule) -> Option<String> {
    let seed = foreign_seed(report, id, rule)?;
    let holders = students.iter().filter(|other| other.id.as_ref().is_ok_and(|&id| rule.seeds(id).contains(&seed)));
    let names: Vec<String> = holders.map(Student::label).collect();
    (!names.is_empty()).then(|| some_of(&names, " and of "))
}

/// A Canvas gradebook cut down to names and `ID` looks like any other list, until the download gives it away.
fn usable_id(student: &Student, claims: &[Claim]) -> Result<StudentId, String> {
    let id = student.id.clone()?;
    let mut users = claims.iter().filter_map(|claim| claim.canvas).map(|attachment| attachment.user);
    if student.account_in(System::Canvas).is_none() && users.any(|user| user == u64::from(id.number())) {
        return Err(format!("The ID on roster {} is Canvas's own number, not the G number.", student.place));
    }
    Ok(id)
}

fn judge(
    student: &Student,
    claims: &[Claim],
    verify: &dyn Fn(&[u8]) -> Report,
    classmates: &dyn Fn(&Report) -> Option<String>,
    examine: &dyn Fn(&mut Judgement),
) -> Row {
    let mut claims: Vec<&Claim> = claims.iter().collect();
    claims.sort_by_key(|claim| Reverse((claim.attempt, claim.canvas)));
    let attempts: Vec<&[&Claim]> = claims.chunk_by(|a, b| a.attempt == b.attempt).collect();
    let files =
        |attempt: &&[&Claim]| submission::unpack(&Vec::from_iter(attempt.iter().filter_map(|it| it.entry.clone())));
    let mut judgement = submission::judge(attempts.iter().map(files), verify, classmates);
    examine(&mut judgement);

    let fingerprints = Fingerprints::of(&judgement);
    let Judgement { report, file, mut remarks, attempt, .. } = judgement;
    let judged = attempts.get(attempt).copied().unwrap_or_default();
    if let Some(group) = judged.iter().find_map(|claim| claim.group.as_ref()) {
        remarks.push(format!("It seems to be the work of a group ({group}), so the seed may be another member's."));
    }
    let late = student.late || judged.iter().any(|claim| claim.late);
    Row { file, remarks, late, attachment: attachment(judged), fingerprints, ..Row::new(student, report) }
}

/// Canvas shows a comment's file under the attachment's own name, so a `.txt` is best. A group would all see it.
fn attachment(claims: &[&Claim]) -> Option<(u64, u64)> {
    let own = |claim: &&Claim| {
        let entry = claim.entry.as_ref().filter(|entry| entry.doubt.is_none() && claim.group.is_none())?;
        Some((entry.path.to_lowercase().ends_with(".txt"), (claim.canvas?.user, claim.canvas?.number?)))
    };
    claims.iter().filter_map(own).max().map(|(_, numbers)| numbers)
}
