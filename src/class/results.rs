//! What the check of a class found.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::evidence::Evidence;
use super::fingerprints::Fingerprints;
use super::roster::Student;
use super::score::{Grade, Hold};
use super::similar::Similar;
use super::time::Arrival;
use crate::assess::{Assessment, FindingCode, Remark, Requirement, Standing};
use crate::program::Listing;
use crate::similarity::Profile;
use crate::sorting::Sort;
use crate::words::legend;

/// The results of a class.
pub struct Class {
    /// The students who were checked, in the roster's order.
    pub rows: Vec<StudentResult>,
    /// Those whom an interrupted run did not reach.
    pub unchecked: Vec<Student>,
    /// The files that were given to nobody.
    pub unmatched: Vec<Unmatched>,
    pub similar: Similar,
    /// How the roster and the download were read.
    pub notes: Vec<String>,
    /// Whether variants and findings fail.
    pub strict: bool,
}

/// One student's result.
pub struct StudentResult {
    pub student: Student,
    /// The student's place on the roster, from 0.
    pub number: usize,
    /// The file that was checked, as a path that may lead through archives.
    pub file: Option<String>,
    pub assessment: Assessment,
    /// The names of the others whose seed gives this output.
    pub classmates: Vec<String>,
    /// Their places on the roster.
    pub seed_owners: Vec<usize>,
    /// What to know besides the assessment: whose seed it is, and any doubt about the file or the roster's row. They may
    /// name classmates, so they are for the instructor only.
    pub remarks: Vec<Remark>,
    /// What tells the files from any others. `None` if nothing was handed in.
    pub submission: Option<String>,
    /// That of the attempt which was judged.
    pub arrival: Arrival,
    pub grade: Grade,
    /// Canvas's numbers for the student and for one of their files, if a comment on it would reach them alone.
    pub attachment: Option<(u64, u64)>,
    /// The source that was judged, if there is any.
    pub listing: Option<Arc<Listing>>,
    /// Only if the student's own page is wanted.
    pub evidence: Option<Evidence>,
    pub(super) fingerprints: Fingerprints,
    pub(super) profile: Profile,
}

/// Why a student needs a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    OtherSubmission,
    /// With the heading of the result.
    NoPass(Standing, &'static str),
    NoLegalBoard,
    UnderHalf,
    Unchecked,
    DaysLate,
    SimilarSource,
    Remark,
}

impl Concern {
    pub fn name(self) -> &'static str {
        match self {
            Self::OtherSubmission => "other files than were decided on",
            Self::NoPass(_, heading) => heading,
            Self::NoLegalBoard => "no legal board",
            Self::UnderHalf => "under half the points",
            Self::Unchecked => "to be marked by hand",
            Self::DaysLate => "late, by unknown days",
            Self::SimilarSource => "similar source",
            Self::Remark => "with a remark",
        }
    }
}

/// A requirement that so many students did not meet in full, of so many for whom it was checked.
pub struct Missed {
    pub requirement: Requirement,
    pub by: usize,
    pub of: usize,
}

/// A file that fits no student, or more than one.
#[derive(Clone)]
pub struct Unmatched {
    pub file: String,
    pub reason: String,
}

impl Class {
    /// Whether the run was interrupted.
    pub fn is_partial(&self) -> bool {
        !self.unchecked.is_empty()
    }

    /// 1 if any student failed the check, else 2 if any could not be checked, else 0.
    pub fn status(&self) -> u8 {
        self.rows.iter().map(|row| self.standing(row)).min().map_or(0, Standing::exit_status)
    }

    pub fn assessments(&self) -> impl Iterator<Item = &Assessment> {
        self.rows.iter().map(|row| &row.assessment)
    }

    pub fn standing(&self, row: &StudentResult) -> Standing {
        row.assessment.standing(self.strict)
    }

    /// How many students have this standing.
    pub fn count(&self, standing: Standing) -> usize {
        self.rows.iter().filter(|row| self.standing(row) == standing).count()
    }

    /// The gravest reason why the instructor should look at a student, if there is any.
    pub fn concern(&self, row: &StudentResult) -> Option<Concern> {
        let (standing, grade) = (self.standing(row), &row.grade);
        let concerns = [
            (grade.hold == Some(Hold::OtherSubmission), Concern::OtherSubmission),
            (!standing.is_pass(), Concern::NoPass(standing, legend::heading(&row.assessment))),
            (row.assessment.has_no_legal_board, Concern::NoLegalBoard),
            (grade.is_under_half(), Concern::UnderHalf),
            (grade.score.is_none() && grade.unmarked().any(|line| line.requirement.is_some()), Concern::Unchecked),
            (grade.lacks_days, Concern::DaysLate),
            (row.remarks.iter().any(|it| matches!(it, Remark::SimilarSource(_))), Concern::SimilarSource),
            (!row.remarks.is_empty(), Concern::Remark),
        ];
        concerns.into_iter().find_map(|(applies, concern)| applies.then_some(concern))
    }

    pub fn needs_a_look(&self, row: &StudentResult) -> bool {
        self.concern(row).is_some()
    }

    /// Those who need a look, with the undecided first; then those with findings, and the rest. Equals go by name.
    pub fn by_urgency(&self) -> Vec<&StudentResult> {
        let mut rows: Vec<&StudentResult> = self.rows.iter().collect();
        rows.order_by_cached_key(|row| {
            let (standing, assessment, concern) = (self.standing(row), &row.assessment, self.concern(row));
            // Those whom only `--strict` fails come after the other failures.
            let trouble = (!standing.is_pass()).then(|| (standing, assessment.passed(), assessment.verdict));
            let is_decided = concern.is_some() && row.grade.is_decided;
            (concern.is_none(), is_decided, standing.is_pass(), trouble, concern, standing, row.student.sort_key())
        });
        rows
    }

    /// Each heading that those of this standing have, with its meaning, and how many have it.
    pub fn headings(&self, standing: Standing) -> Vec<(&'static str, &'static str, usize)> {
        let of_standing = self.assessments().filter(|it| it.standing(self.strict) == standing);
        let mut headings: Vec<(&str, &str, usize)> = Vec::new();
        for ((_, heading, meaning), count) in
            tally(of_standing.map(|it| (it.verdict, legend::heading(it), legend::meaning(it))))
        {
            // Two verdicts can have one heading, such as "does not compile".
            match headings.iter_mut().find(|known| (known.0, known.1) == (heading, meaning)) {
                Some((.., total)) => *total += count,
                None => headings.push((heading, meaning, count)),
            }
        }
        headings
    }

    /// Each finding, and how many students have it, with the commonest first.
    pub fn commonest_findings(&self) -> Vec<(FindingCode, usize)> {
        let mut counts = tally(self.rows.iter().flat_map(|row| row.assessment.codes()));
        counts.order_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// Each requirement on which anyone lost something, with the most often missed first.
    pub fn missed_requirements(&self) -> Vec<Missed> {
        let mut by_requirement: BTreeMap<Requirement, Missed> = BTreeMap::new();
        for line in self.rows.iter().flat_map(|row| &row.grade.lines) {
            let Some(requirement) = line.requirement else { continue };
            let missed = by_requirement.entry(requirement).or_insert(Missed { requirement, by: 0, of: 0 });
            missed.by += usize::from(line.has_lost());
            missed.of += usize::from(line.share.is_some());
        }
        let mut missed: Vec<Missed> = by_requirement.into_values().filter(|missed| missed.by > 0).collect();
        missed.order_by_key(|missed| Reverse(missed.by));
        missed
    }

    /// The row of the student at this place on the roster, if they are reported.
    pub fn row(&self, number: usize) -> Option<&StudentResult> {
        self.rows.binary_search_by_key(&number, |row| row.number).ok().map(|at| &self.rows[at])
    }

    /// The outcome in a sentence.
    pub fn summary(&self) -> String {
        let (done, all) = (self.rows.len(), self.rows.len() + self.unchecked.len());
        let students = if all == 1 { "student" } else { "students" };
        let who = if self.is_partial() { format!("Partial report, {done} of {all}") } else { all.to_string() };
        let counts = Standing::ALL.map(|standing| format!("{} {standing}", self.count(standing)));
        format!("{who} {students}{}: {}.", if self.strict { ", with --strict" } else { "" }, counts.join(", "))
    }
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.into_iter().collect()
}

impl StudentResult {
    pub(super) fn new(number: usize, student: &Student, assessment: Assessment) -> Self {
        Self {
            student: student.clone(),
            number,
            file: None,
            assessment,
            classmates: Vec::new(),
            seed_owners: Vec::new(),
            remarks: Vec::new(),
            submission: None,
            arrival: Arrival::default(),
            grade: Grade::default(),
            attachment: None,
            listing: None,
            evidence: None,
            fingerprints: Fingerprints::default(),
            profile: Profile::default(),
        }
    }

    /// The names of the findings.
    pub fn finding_codes(&self) -> Vec<&'static str> {
        self.assessment.codes().map(FindingCode::name).collect()
    }
}
