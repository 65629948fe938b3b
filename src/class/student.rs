//! One student's row: what their files show, and what the roster and the download add.

use std::cmp::Reverse;
use std::sync::Arc;

use anyhow::Result;

use super::directory::g_numbers;
use super::downloads::Claim;
use super::evidence::Evidence;
use super::fingerprints::{Fingerprints, submission_id};
use super::matching::Matching;
use super::results::StudentResult;
use super::roster::Student;
use super::system::System;
use super::time::Arrival;
use crate::assess::{Author, Judgement, Pipeline, Remark};
use crate::facts::Facts;
use crate::program::Listing;
use crate::seed::{SeedRule, StudentId};
use crate::settings::Owner;
use crate::similarity::Profile;
use crate::sorting::Sort;
use crate::submission::{self, Entry, File};

/// Checks the files of the student at this index of the roster. An error is one of the machine.
pub fn check(
    index: usize,
    students: &[Student],
    matching: &Matching,
    pipeline: &Pipeline,
    wants_evidence: bool,
) -> Result<StudentResult> {
    let (student, claims) = (&students[index], &matching.claims[index]);
    let (id, rule) = (usable_id(student, claims), pipeline.replayer.settings.seed_rule);
    let author = Author {
        owner: id.clone().map(Owner::Id),
        is_id_shared: student.rival.is_some(),
        classmates_with: &|seed| students_with(seed, students, rule),
    };
    let attempts = attempts(claims);
    let judgement = pipeline.judge(&author, attempts.iter().map(|claims| files(claims)))?;
    let evidence = wants_evidence.then(|| Evidence::gather(&judgement, &pipeline.replayer)).transpose()?;
    let Judgement { assessment, selection } = judgement;
    // Work is as late as the later of its output and the source that was built.
    let last_judged = if assessment.program.is_some() { selection.source_attempt() } else { selection.attempt };
    let judged: &[&Claim] = attempts.get(last_judged.min(selection.attempt)).map_or(&[], Vec::as_slice);

    let mut remarks = selection.remarks.clone();
    remarks.extend(judged.iter().find_map(|claim| claim.group.clone()).map(Remark::Group));
    if let Ok(id) = id {
        if claims.is_empty() {
            remarks.extend(matching.caveat.map(Remark::MayBeElsewhere));
        }
        let other_id = selection.file.iter().flat_map(|path| g_numbers(path)).find(|&other| other != id);
        remarks.extend(other_id.map(|in_name| Remark::NamedAfterOtherId { in_name, on_roster: id }));
    }
    if !matching.disputed[index].is_empty() {
        remarks.push(Remark::Disputed(matching.disputed[index].clone()));
    }
    remarks.extend(student.rival.clone().map(Remark::SharedId));

    // It is the latest attempt's, so that it changes with any resubmission.
    let submission = match attempts.first() {
        Some(_) if selection.attempt == 0 && !selection.files.is_empty() => Some(submission_id(&selection.files)),
        latest => latest.map(|claims| submission_id(&files(claims))),
    };
    let listing = Listing::of(selection.source_files(), assessment.built_files());
    let profile = listing.as_ref().map(Profile::of).unwrap_or_default();
    Ok(StudentResult {
        listing: listing.map(Arc::new),
        profile: profile.with_behaviour(&assessment, selection.output.as_deref()),
        evidence,
        remarks,
        arrival: if claims.is_empty() { Arrival::default() } else { arrival(student, judged) },
        submission,
        attachment: attachment(judged),
        fingerprints: Fingerprints::of(selection.source_files(), selection.output.as_deref()),
        file: selection.file,
        ..StudentResult::new(index, student, assessment)
    })
}

/// For a student of another section: only what would show that one of this section has the same work.
pub fn glance(index: usize, student: &Student, claims: &[Claim], pipeline: &Pipeline) -> StudentResult {
    let attempts = attempts(claims);
    let latest = attempts.first().map(|claims| files(claims)).unwrap_or_default();
    let fullest = submission::find_outputs(&latest).0.into_iter().rev().max_by_key(|output| output.completeness);
    let output = fullest.as_ref().map(|output| &*output.text);
    let assessment = pipeline.decide(&Facts::NothingHandedIn);
    let listing = Listing::of(&latest, &[]).or_else(|| earlier_source(&attempts));
    StudentResult {
        fingerprints: Fingerprints::of(&latest, output),
        profile: listing.as_ref().map(Profile::of).unwrap_or_default().with_behaviour(&assessment, output),
        listing: listing.map(Arc::new),
        ..StudentResult::new(index, student, assessment)
    }
}

fn earlier_source(attempts: &[Vec<&Claim>]) -> Option<Listing> {
    attempts.iter().skip(1).find_map(|claims| Listing::of(&files(claims), &[]))
}

/// The roster's time comes first, as it is on the course's own clock. Canvas names each late file so.
fn arrival(student: &Student, judged: &[&Claim]) -> Arrival {
    let by_names = judged.iter().filter_map(|claim| claim.late).max();
    Arrival {
        time: student.arrival.time.or(judged.iter().find_map(|claim| claim.time)),
        is_late: student.arrival.is_late.max(by_names),
        days_late: student.arrival.days_late,
    }
}

/// The names of those whose ID gives this seed, however it is spelled.
fn students_with(seed: u32, students: &[Student], rule: SeedRule) -> Vec<String> {
    let has_seed = |student: &&Student| student.id.as_ref().is_ok_and(|&id| rule.seeds(id).contains(&seed));
    students.iter().filter(has_seed).map(Student::label).collect()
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

/// The claims of each attempt, with the latest first.
fn attempts(claims: &[Claim]) -> Vec<Vec<&Claim>> {
    let mut claims: Vec<&Claim> = claims.iter().collect();
    claims.order_by_key(|claim| Reverse((claim.attempt, claim.canvas)));
    claims.chunk_by(|a, b| a.attempt == b.attempt).map(<[&Claim]>::to_vec).collect()
}

fn files(attempt: &[&Claim]) -> Vec<File> {
    let entries: Vec<Entry> = attempt.iter().filter_map(|claim| claim.entry.clone()).collect();
    submission::unpack(&entries)
}

/// Canvas shows a comment's file under the attachment's own name, so a `.txt` is best. A group would all see it.
fn attachment(claims: &[&Claim]) -> Option<(u64, u64)> {
    let own = |claim: &&Claim| {
        let entry = claim.entry.as_ref().filter(|entry| entry.doubt.is_none() && claim.group.is_none())?;
        Some((entry.path.to_lowercase().ends_with(".txt"), (claim.canvas?.user, claim.canvas?.number?)))
    };
    claims.iter().filter_map(own).max().map(|(_, numbers)| numbers)
}
