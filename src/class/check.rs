//! Checking every student, in parallel.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use super::downloads::Download;
use super::matching::Matching;
use super::results::{Class, StudentResult};
use super::roster::{Roster, Student};
use super::system::System;
use super::{copies, student};
use crate::assess::{Pipeline, Remark, Verdict};
use crate::facts::Facts;
use crate::seed::{SeedRule, StudentId};

/// How soon a wish to stop is noticed.
const POLL: Duration = Duration::from_millis(50);

/// How many archives around a download are opened, besides the one that was given.
const MAX_WRAPPINGS: usize = 3;

/// A class whose files have been matched to its students.
pub struct Job {
    /// How the roster and the download were read.
    pub notes: Vec<String>,
    students: Vec<Student>,
    /// For each student, whether they are to be reported. The others are only searched for copies.
    is_wanted: Vec<bool>,
    matching: Matching,
    rule: SeedRule,
}

impl Job {
    pub fn new(roster: Roster, is_wanted: Vec<bool>, mut download: Download, rule: SeedRule) -> Self {
        let Roster { students, mut notes, .. } = roster;
        let mut matching = Matching::new(&students, &download.entries);
        // Archives that are nobody's, in a download that is nothing else, are the download packed again.
        for _ in 0..MAX_WRAPPINGS {
            if !matching.is_blank() || !download.open_archives() {
                break;
            }
            matching = Matching::new(&students, &download.entries);
        }
        let wanted = is_wanted.iter().filter(|&&is_wanted| is_wanted).count();
        if wanted < students.len() {
            notes.push(format!("Only {wanted} of the roster's {} are reported (--section).", students.len()));
        }
        notes.push(match matching.system {
            Some(system) => format!("The download is {}'s.", system.name()),
            None => "The download is from no known course system, so it is matched by the names in it.".to_owned(),
        });
        if !download.notes.is_empty() {
            matching.caveat =
                Some("Not all of the download could be read, so this student's files may be in the rest.");
        }
        notes.extend(download.notes.into_iter().chain(matching.notes.drain(..)));
        Self { notes, students, is_wanted, matching, rule }
    }

    /// Whose download it is.
    pub fn system(&self) -> Option<System> {
        self.matching.system
    }

    /// The seed of each student who has an ID.
    pub fn seeds(&self) -> Vec<u32> {
        self.students.iter().flat_map(|student| &student.id).map(|&id| self.rule.seed(id)).collect()
    }

    /// How many students there are.
    pub fn students(&self) -> usize {
        self.students.len()
    }

    /// Checks the students. `go_on` is told often how many are done, and ends the run early by returning false.
    ///
    /// A check cannot be cancelled, so after an early end the workers are left to finish theirs unheard.
    pub fn run(
        self,
        pipeline: Arc<Pipeline>,
        workers: usize,
        strict: bool,
        mut go_on: impl FnMut(usize) -> bool,
    ) -> io::Result<Class> {
        let (job, next) = (Arc::new(self), Arc::new(AtomicUsize::new(0)));
        let (sender, receiver) = mpsc::channel();
        for _ in 0..workers {
            let (job, next, pipeline, sender) = (job.clone(), next.clone(), pipeline.clone(), sender.clone());
            thread::Builder::new().spawn(move || {
                loop {
                    let at = next.fetch_add(1, Ordering::Relaxed);
                    if at >= job.students() || sender.send((at, job.row(at, &pipeline))).is_err() {
                        break;
                    }
                }
            })?;
        }
        drop(sender);

        let mut done = BTreeMap::new();
        while go_on(done.len()) {
            match receiver.recv_timeout(POLL) {
                Ok((at, row)) => drop(done.insert(at, row)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        done.extend(receiver.try_iter());

        let students = job.students.iter().enumerate();
        let unchecked: Vec<Student> = students
            .filter(|&(at, _)| job.is_wanted[at] && !done.contains_key(&at))
            .map(|(_, it)| it.clone())
            .collect();
        let (indexes, mut rows): (Vec<usize>, Vec<StudentResult>) = done.into_iter().unzip();
        name_classmates(&mut rows, &job);
        copies::remark(&mut rows, job.rule);
        let rows = indexes.into_iter().zip(rows).filter(|&(at, _)| job.is_wanted[at]).map(|(_, row)| row).collect();
        Ok(Class { rows, unchecked, unmatched: job.matching.unmatched.clone(), notes: job.notes.clone(), strict })
    }

    fn row(&self, at: usize, pipeline: &Pipeline) -> StudentResult {
        let student = &self.students[at];
        let check = || {
            if self.is_wanted[at] {
                student::check(at, &self.students, &self.matching, pipeline)
            } else {
                Ok(student::glance(student, &self.matching.claims[at], pipeline))
            }
        };
        // Whatever one submission does to a decoder, the rest of the class is still reported.
        let error = match catch_unwind(AssertUnwindSafe(check)) {
            Ok(Ok(row)) => return row,
            Ok(Err(error)) => Some(format!("{error:#}")),
            Err(_panic) => None,
        };
        StudentResult::new(student, pipeline.decide(&Facts::CheckFailed(error)))
    }
}

/// Names those whose seed gives an output that is not from its own student's.
fn name_classmates(rows: &mut [StudentResult], job: &Job) {
    let (students, rule) = (&job.students, job.rule);
    let mut seeds: Vec<(u32, StudentId, String)> = Vec::new();
    let mut add = |student: &Student, seed: Option<u32>| {
        seeds.extend(student.id.iter().map(|&id| (seed.unwrap_or(rule.seed(id)), id, student.label())));
    };
    students.iter().for_each(|student| add(student, None));
    // An octal or whole-ID seed is a classmate's only if that classmate used it.
    for row in rows.iter().filter(|row| row.assessment.verdict == Verdict::Variant) {
        add(&row.student, row.assessment.seed);
    }
    // What those of other sections used is not known.
    for (student, _) in students.iter().zip(&job.is_wanted).filter(|(_, is_wanted)| !**is_wanted) {
        student.id.iter().flat_map(|&id| rule.seeds(id)).for_each(|seed| add(student, Some(seed)));
    }
    seeds.sort();
    seeds.dedup();

    for row in rows {
        let Some(found) = row.assessment.foreign_seed() else { continue };
        let holders = seeds[seeds.partition_point(|(seed, ..)| *seed < found)..].iter();
        row.classmates = holders.take_while(|(seed, ..)| *seed == found).map(|(.., name)| name.clone()).collect();
        if !row.classmates.is_empty() {
            row.remarks.insert(0, Remark::ClassmatesSeed { seed: found, classmates: row.classmates.clone() });
        }
    }
}
