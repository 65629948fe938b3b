//! Checking every student, in parallel.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::downloads::{Download, MAX_WRAPPINGS};
use super::earlier::{Earlier, Starter};
use super::matching::Matching;
use super::results::{Class, StudentResult};
use super::roster::{Roster, Student};
use super::similar::Similar;
use super::system::System;
use super::{copies, student};
use crate::assess::{Pipeline, Remark, Verdict};
use crate::facts::Facts;
use crate::program::SetupFault;
use crate::seed::SeedRule;
use crate::sorting::Sort;

/// How soon a wish to stop is noticed.
const POLL: Duration = Duration::from_millis(50);

/// A class whose files have been matched to its students.
pub struct Job {
    /// How the roster and the download were read.
    pub notes: Vec<String>,
    /// What the class's source is compared with besides itself, and what is left out of that.
    pub earlier: Vec<Earlier>,
    pub starter: Starter,
    /// Whether to keep what each student's own page needs.
    pub wants_evidence: bool,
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
        Self {
            notes,
            earlier: Vec::new(),
            starter: Starter::default(),
            wants_evidence: false,
            students,
            is_wanted,
            matching,
            rule,
        }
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
    /// A fault in the set-up ends it with an error. A check cannot be cancelled, so after an early end the workers
    /// are left to finish theirs unheard.
    pub fn run(
        self,
        pipeline: Arc<Pipeline>,
        workers: usize,
        strict: bool,
        mut go_on: impl FnMut(usize) -> bool,
    ) -> Result<Class> {
        let (job, next) = (Arc::new(self), Arc::new(AtomicUsize::new(0)));
        let (sender, receiver) = mpsc::channel();
        for _ in 0..workers {
            let (job, next, pipeline, sender) = (job.clone(), next.clone(), pipeline.clone(), sender.clone());
            let work = move || {
                loop {
                    let at = next.fetch_add(1, Ordering::Relaxed);
                    if at >= job.students() || sender.send((at, job.row(at, &pipeline))).is_err() {
                        break;
                    }
                }
            };
            thread::Builder::new().spawn(work).context("cannot start threads; try fewer --threads")?;
        }
        drop(sender);

        let mut done = BTreeMap::new();
        while go_on(done.len()) {
            match receiver.recv_timeout(POLL) {
                Ok((at, row)) => drop(done.insert(at, row?)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        for (at, row) in receiver.try_iter() {
            done.insert(at, row?);
        }

        let students = job.students.iter().enumerate();
        let unchecked: Vec<Student> = students
            .filter(|&(at, _)| job.is_wanted[at] && !done.contains_key(&at))
            .map(|(_, it)| it.clone())
            .collect();
        let mut rows: Vec<StudentResult> = done.into_values().collect();
        name_classmates(&mut rows, &job);
        copies::remark(&mut rows, job.rule, &job.starter.fingerprints);
        let similar = Similar::find(&mut rows, &job.is_wanted, &job.earlier, &job.starter);
        rows.retain(|row| job.is_wanted[row.number]);
        Ok(Class {
            rows,
            unchecked,
            unmatched: job.matching.unmatched.clone(),
            similar,
            notes: job.notes.clone(),
            strict,
        })
    }

    fn row(&self, at: usize, pipeline: &Pipeline) -> Result<StudentResult> {
        let student = &self.students[at];
        let check = || {
            if self.is_wanted[at] {
                student::check(at, &self.students, &self.matching, pipeline, self.wants_evidence)
            } else {
                Ok(student::glance(at, student, &self.matching.claims[at], pipeline))
            }
        };
        // Whatever one submission does to a decoder, the rest of the class is still reported.
        let error = match catch_unwind(AssertUnwindSafe(check)) {
            Ok(Ok(row)) => return Ok(row),
            Ok(Err(error)) if error.is::<SetupFault>() => return Err(error),
            Ok(Err(error)) => Some(format!("{error:#}")),
            Err(_panic) => None,
        };
        Ok(StudentResult::new(at, student, pipeline.decide(&Facts::CheckFailed(error))))
    }
}

/// Names those whose seed gives an output that is not from its own student's.
fn name_classmates(rows: &mut [StudentResult], job: &Job) {
    let (students, rule) = (&job.students, job.rule);
    let mut owners: BTreeMap<u32, BTreeSet<usize>> = BTreeMap::new();
    for (number, student) in students.iter().enumerate() {
        let Ok(id) = student.id else { continue };
        // Which spelling of the seed those of other sections used is not known.
        let seeds = if job.is_wanted[number] { vec![rule.seed(id)] } else { rule.seeds(id) };
        for seed in seeds {
            owners.entry(seed).or_default().insert(number);
        }
    }
    // An octal or whole-ID seed is a classmate's only if that classmate used it.
    for row in rows.iter().filter(|row| row.assessment.verdict == Verdict::Variant) {
        if let Some(seed) = row.assessment.seed {
            owners.entry(seed).or_default().insert(row.number);
        }
    }

    for row in rows {
        let Some((&seed, numbers)) = row.assessment.foreign_seed().and_then(|it| owners.get_key_value(&it)) else {
            continue;
        };
        row.seed_owners = numbers.iter().copied().collect();
        row.seed_owners.order_by_key(|&number| (students[number].id_text(), students[number].label()));
        row.classmates = row.seed_owners.iter().map(|&number| students[number].label()).collect();
        row.classmates.dedup();
        row.remarks.insert(0, Remark::ClassmatesSeed { seed, classmates: row.classmates.clone() });
    }
}
