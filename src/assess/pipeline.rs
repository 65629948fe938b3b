//! The one way from a student's files to an assessment, for `verify` and `class` alike.

use std::collections::BTreeSet;

use anyhow::Result;

use super::assessment::Assessment;
use super::choose::{Checked, FILES_NAMED, check_all, choose, remarks_on_others};
use super::decide::decide;
use super::remark::Remark;
use super::ruling::Reason;
use crate::facts::{Facts, Likeness, NoOutput, Rejected, Rejection, SourceFacts, Submission};
use crate::program::{self, Sandbox};
use crate::settings::Owner;
use crate::submission::{self, File, Output};
use crate::verify::Replayer;

/// Threads can share one.
pub struct Pipeline {
    pub replayer: Replayer,
    /// If sources are to be built.
    pub sandbox: Option<Sandbox>,
}

/// Whose files they are said to be.
pub struct Author<'a> {
    /// Or what is wrong with the roster's ID.
    pub owner: Result<Owner, String>,
    /// Whether the roster gives the same ID to another student.
    pub is_id_shared: bool,
    /// The names of the classmates who have a seed.
    pub classmates_with: &'a dyn Fn(u32) -> Vec<String>,
}

/// Which of a student's files were judged.
#[derive(Default)]
pub struct Selection {
    /// The path of the output, or of its first part. If there is none, that of the likeliest file.
    pub file: Option<String>,
    /// That file's bytes, a document's text, or the parts joined.
    pub output: Option<Vec<u8>>,
    /// Which attempt `files` are, from 0 for the latest.
    pub attempt: usize,
    /// All of that attempt. With no output anywhere, it is the latest attempt with a program.
    pub files: Vec<File>,
    /// The seeds of all the attempt's outputs.
    pub seeds: BTreeSet<u32>,
    pub remarks: Vec<Remark>,
    /// The files with no output, the likeliest to have been meant as one first.
    rejected: Vec<Rejected>,
}

pub struct Judgement {
    pub assessment: Assessment,
    pub selection: Selection,
}

impl Pipeline {
    /// `attempts` has the latest first, and is read only as far as the first that holds an output. An error is one of
    /// the machine, and never the student's.
    pub fn judge(&self, author: &Author, attempts: impl IntoIterator<Item = Vec<File>>) -> Result<Judgement> {
        let (mut selection, facts) = self.select_output(author, attempts);
        let assessment = match (&self.sandbox, facts) {
            (Some(sandbox), Facts::Submission(submission)) => {
                self.with_best_program(sandbox, &submission, &selection)?
            }
            (_, facts) => self.decide(&facts),
        };
        if let Reason::NoOutput(_) = assessment.reason {
            let others = selection.rejected.iter().skip(1).take(FILES_NAMED);
            let paths: Vec<String> = others.map(|file| file.path.clone()).collect();
            if !paths.is_empty() {
                selection.remarks.push(Remark::NoOutputIn(paths));
            }
        }
        Ok(Judgement { assessment, selection })
    }

    pub fn decide(&self, facts: &Facts) -> Assessment {
        decide(facts, &self.replayer.settings)
    }

    /// Step 1: the output to judge, and the facts about it.
    fn select_output(&self, author: &Author, attempts: impl IntoIterator<Item = Vec<File>>) -> (Selection, Facts) {
        let mut attempts = attempts.into_iter().enumerate().peekable();
        if attempts.peek().is_none() && author.owner.is_ok() {
            return (Selection::default(), Facts::NothingHandedIn);
        }
        let (mut rejected, mut with_program) = (Vec::new(), None);
        for (attempt, files) in attempts {
            let (outputs, others) = submission::find_outputs(&files);
            rejected.extend(others);
            rejected.sort_by_key(|file| file.likeness);
            if outputs.is_empty() {
                if with_program.is_none() && files.iter().any(File::is_program) {
                    with_program = Some((attempt, files));
                }
                continue;
            }
            let mut checked = check_all(outputs, |output| self.check(author, output, &rejected));
            let seeds = checked.iter().filter_map(|it| it.alone.seed).collect();
            let Checked { output, facts, .. } = checked.remove(choose(&checked));
            let remarks =
                [remarks_on(&output, attempt), remarks_on_others(&checked), remarks_on_unread(&rejected)].concat();
            let (file, output) = (Some(output.file().path.clone()), Some(output.text.into_owned()));
            return (Selection { file, output, attempt, files, seeds, remarks, rejected }, facts);
        }
        let (attempt, files) = with_program.unwrap_or_default();
        let file = rejected.first().map(|file| file.path.clone());
        let why = rejected.first().cloned().map_or(NoOutput::NoFiles, NoOutput::Rejected);
        let facts = self.output_facts(author, Err(why), &rejected);
        (Selection { file, attempt, files, rejected, ..Selection::default() }, facts)
    }

    fn check<'a>(&self, author: &Author, output: Output<'a>, rejected: &[Rejected]) -> Checked<'a> {
        let facts = self.output_facts(author, Ok(&output.text), rejected);
        let alone = self.decide(&facts);
        let classmates = alone.foreign_seed().map(author.classmates_with).unwrap_or_default();
        Checked { output, facts, alone, classmates }
    }

    fn output_facts(&self, author: &Author, text: Result<&[u8], NoOutput>, rejected: &[Rejected]) -> Facts {
        let owner = match &author.owner {
            Ok(owner) => *owner,
            // Any verdict would rest on a seed that is not known.
            Err(error) => return Facts::NoId(error.clone()),
        };
        let has_unread_files = rejected.iter().any(|file| file.likeness == Likeness::NotRead);
        let output = text.and_then(|text| Ok(self.replayer.examine(text, owner)?));
        Facts::Submission(Box::new(Submission {
            owner,
            is_id_shared: author.is_id_shared,
            has_unread_files,
            output,
            source: None,
        }))
    }

    /// Step 2: the facts about the source. Any of several programs may be the one that was meant, so the student has
    /// the best of their verdicts.
    fn with_best_program(
        &self,
        sandbox: &Sandbox,
        submission: &Submission,
        selection: &Selection,
    ) -> Result<Assessment> {
        let decide_with = |source: SourceFacts| {
            self.decide(&Facts::Submission(Box::new(Submission { source: Some(source), ..submission.clone() })))
        };
        let programs = match program::find(&selection.files) {
            Ok(programs) => programs,
            Err(why) => return Ok(decide_with(SourceFacts::NotFound(why))),
        };
        let mut assessments = Vec::new();
        for sources in &programs {
            let output = selection.output.as_deref().zip(submission.output.as_ref().ok());
            let assessment = decide_with(program::examine(sandbox, &self.replayer, sources, submission.owner, output)?);
            if assessment.passed() {
                return Ok(assessment);
            }
            assessments.push(assessment);
        }
        let best = assessments.into_iter().min_by_key(|it| it.verdict.is_failure());
        Ok(best.expect("`find` gives at least one program"))
    }
}

fn remarks_on(output: &Output, attempt: usize) -> Vec<Remark> {
    let mut remarks = Vec::from_iter(output.file().doubt.map(Remark::MatchedOnlyBy));
    if attempt > 0 {
        remarks.push(Remark::EarlierAttempt);
    }
    if output.files.len() > 1 {
        remarks.push(Remark::Joined(output.files.iter().map(|file| file.path.clone()).collect()));
    }
    remarks
}

fn remarks_on_unread(rejected: &[Rejected]) -> Vec<Remark> {
    let remark = |file: &Rejected| match &file.cause {
        Rejection::NotRead(error) => Some(Remark::NotRead { path: file.path.clone(), error: error.clone() }),
        _ => None,
    };
    rejected.iter().filter_map(remark).take(FILES_NAMED).collect()
}
