//! The one way from a student's files to an assessment, for `verify` and `class` alike.

use std::collections::BTreeSet;

use anyhow::Result;

use super::assessment::Assessment;
use super::attempts::{MixedSource, latest_source, source_files};
use super::choose::{Checked, FILES_NAMED, check_all, choose, remarks_on_others};
use super::decide::decide;
use super::kept::{KeptFacts, recall};
use super::remark::Remark;
use super::ruling::Reason;
use crate::cache::Cache;
use crate::facts::{Facts, Likeness, NoOutput, Origin, OutputFacts, Rejected, Rejection, SourceFacts, Submission};
use crate::program::{self, Sandbox};
use crate::settings::Owner;
use crate::sorting::Sort;
use crate::submission::{self, File, Output};
use crate::transcript::Unreadable;
use crate::verify::{OtherSeeds, Replayer};

/// Threads can share one.
pub struct Pipeline {
    pub replayer: Replayer,
    /// If sources are to be built.
    pub sandbox: Option<Sandbox>,
    kept: Option<KeptFacts>,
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
    /// All of that attempt. With no output anywhere, it is the latest attempt with a program, or else with any file.
    pub files: Vec<File>,
    /// `None` unless the latest program has files of another attempt.
    mixed_source: Option<MixedSource>,
    /// The seeds of all the attempt's outputs.
    pub seeds: BTreeSet<u32>,
    pub remarks: Vec<Remark>,
    /// Whether the search over all seeds was put off until the source has been run.
    is_search_put_off: bool,
    /// The files with no output, the likeliest to have been meant as one first.
    rejected: Vec<Rejected>,
}

impl Selection {
    /// The files among which the latest program is.
    pub fn source_files(&self) -> &[File] {
        self.mixed_source.as_ref().map_or(&self.files, |source| &source.files)
    }

    /// The attempt with which the program was last changed.
    pub fn source_attempt(&self) -> usize {
        self.mixed_source.as_ref().map_or(self.attempt, |source| source.attempt)
    }
}

pub struct Judgement {
    pub assessment: Assessment,
    pub selection: Selection,
}

impl Pipeline {
    /// Facts are kept in the cache, unless a student's program could reach it.
    pub fn new(replayer: Replayer, sandbox: Option<Sandbox>, cache: Option<Cache>) -> Self {
        let is_safe = |cache: &Cache| sandbox.as_ref().is_none_or(|sandbox| !sandbox.exposes(cache.folder()));
        let kept = cache.filter(is_safe).and_then(|cache| KeptFacts::new(cache, &replayer.settings));
        Self { replayer, sandbox, kept }
    }

    /// Fails now, and not in the middle of a class, if programs cannot be built and run here.
    pub fn check_setup(&self) -> Result<()> {
        let Some(sandbox) = &self.sandbox else { return Ok(()) };
        Ok(recall(self.kept.as_ref(), &("set-up", &sandbox.identity), || program::check_for_class(sandbox))?)
    }

    /// `attempts` has the latest first. An error is one of the machine, and never the student's.
    pub fn judge(&self, author: &Author, attempts: impl IntoIterator<Item = Vec<File>>) -> Result<Judgement> {
        let (mut selection, facts) = self.select_output(author, attempts);
        let assessment = match (&self.sandbox, facts) {
            (Some(sandbox), Facts::Submission(mut submission)) => {
                if selection.output.is_some() && selection.mixed_source.is_some() {
                    let is_later = selection.source_attempt() < selection.attempt;
                    selection.remarks.push(Remark::SourceOfOtherAttempt { is_later });
                    submission.has_split_attempts = true;
                }
                self.with_source(sandbox, *submission, &selection)?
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
        let numbered = |(attempt, files): (usize, Vec<File>)| {
            (attempt, Vec::from_iter(files.into_iter().map(|file| File { attempt, ..file })))
        };
        let mut attempts = attempts.into_iter().enumerate().map(numbered).peekable();
        if attempts.peek().is_none() && author.owner.is_ok() {
            return (Selection::default(), Facts::NothingHandedIn);
        }
        let (mut rejected, mut other_source, mut likeliest) = (Vec::new(), Vec::new(), (0, Vec::new()));
        while let Some((attempt, files)) = attempts.next() {
            let (outputs, others) = submission::find_outputs(&files);
            rejected.extend(others);
            rejected.order_by_key(|file| file.likeness);
            if outputs.is_empty() {
                other_source.extend(source_files(&files));
                let has_program = |files: &[File]| files.iter().any(File::is_program);
                if likeliest.1.is_empty() || has_program(&files) && !has_program(&likeliest.1) {
                    likeliest = (attempt, files);
                }
                continue;
            }
            attempts.for_each(|(_, earlier)| other_source.extend(source_files(&earlier)));
            let mixed_source = latest_source(&files, other_source);
            let other_seeds = self.other_seeds(mixed_source.as_ref().map_or(&files, |source| &source.files), &outputs);
            let mut checked = check_all(outputs, |output| self.check(author, output, &other_seeds, &rejected));
            let seeds = checked.iter().filter_map(|it| it.alone.seed).collect();
            let Checked { output, facts, .. } = checked.remove(choose(&checked));
            let remarks =
                [remarks_on(&output, attempt), remarks_on_others(&checked), remarks_on_unread(&rejected)].concat();
            let (file, output) = (Some(output.file().path.clone()), Some(output.text.into_owned()));
            let is_search_put_off = !other_seeds.tries_all;
            let selection =
                Selection { file, output, attempt, files, mixed_source, seeds, remarks, is_search_put_off, rejected };
            return (selection, facts);
        }
        let (attempt, files) = likeliest;
        other_source.retain(|file| file.attempt != attempt);
        let mixed_source = latest_source(&files, other_source);
        let file = rejected.first().map(|file| file.path.clone());
        let why = rejected.first().cloned().map_or(NoOutput::NoFiles, NoOutput::Rejected);
        let facts = self.output_facts(author, Err(why), &OtherSeeds::ALL, &rejected);
        (Selection { file, attempt, files, mixed_source, rejected, ..Selection::default() }, facts)
    }

    /// With `--build`, the source is the better guide to another seed, and often shows that none is needed. But which of
    /// several outputs is judged depends on whose they are.
    fn other_seeds(&self, files: &[File], outputs: &[Output]) -> OtherSeeds {
        match self.sandbox {
            Some(_) => OtherSeeds { named: program::named_seeds(files), tries_all: outputs.len() > 1 },
            None => OtherSeeds::ALL,
        }
    }

    fn check<'a>(
        &self,
        author: &Author,
        output: Output<'a>,
        others: &OtherSeeds,
        rejected: &[Rejected],
    ) -> Checked<'a> {
        let facts = self.output_facts(author, Ok(&output), others, rejected);
        let alone = self.decide(&facts);
        let classmates = alone.foreign_seed().map(author.classmates_with).unwrap_or_default();
        Checked { output, facts, alone, classmates }
    }

    fn output_facts(
        &self,
        author: &Author,
        output: Result<&Output, NoOutput>,
        others: &OtherSeeds,
        rejected: &[Rejected],
    ) -> Facts {
        let owner = match &author.owner {
            Ok(owner) => *owner,
            // Any verdict would rest on a seed that is not known.
            Err(error) => return Facts::NoId(error.clone()),
        };
        let doubtful_lines = output.as_ref().ok().and_then(|output| output.doubtful_lines.clone());
        let output = output.and_then(|output| Ok(self.examine_output(&output.text, owner, others)?));
        Facts::Submission(Box::new(Submission {
            is_id_shared: author.is_id_shared,
            has_unread_files: rejected.iter().any(|file| file.likeness == Likeness::NotRead),
            doubtful_lines,
            ..Submission::new(owner, output)
        }))
    }

    fn examine_output(&self, text: &[u8], owner: Owner, others: &OtherSeeds) -> Result<OutputFacts, Unreadable> {
        let question = ("output", text, format!("{owner:?} {others:?}"));
        recall(self.kept.as_ref(), &question, || self.replayer.examine(text, owner, others))
    }

    /// Step 2: the facts about the source.
    fn with_source(&self, sandbox: &Sandbox, mut submission: Submission, selection: &Selection) -> Result<Assessment> {
        let (assessment, source) = self.with_best_program(sandbox, &submission, selection)?;
        let is_unexplained = |output: &OutputFacts| matches!(output.origin, Origin::NotFound(_));
        let needs_search = selection.is_search_put_off && submission.output.as_ref().is_ok_and(is_unexplained);
        // In these cases the source has shown where the output came from. One that uses the clock has not.
        let is_settled = assessment.passed() || assessment.reason == Reason::SearchesUnseen;
        let Some(text) = selection.output.as_ref().filter(|_| needs_search && !is_settled) else {
            return Ok(assessment);
        };
        let named = assessment.program.iter().flat_map(|program| program.execution.seeds.given.clone()).collect();
        let output = self.examine_output(text, submission.owner, &OtherSeeds { named, tries_all: true })?;
        let is_still_unexplained = is_unexplained(&output);
        submission.output = Ok(output);
        if is_still_unexplained {
            return Ok(self.decide_with(&submission, source));
        }
        Ok(self.with_best_program(sandbox, &submission, selection)?.0)
    }

    /// Any of several programs may be the one that was meant, so the student has the best of their verdicts.
    fn with_best_program(
        &self,
        sandbox: &Sandbox,
        submission: &Submission,
        selection: &Selection,
    ) -> Result<(Assessment, SourceFacts)> {
        let assessed = |source: SourceFacts| (self.decide_with(submission, source.clone()), source);
        let programs = match program::find_to_build(selection.source_files()) {
            Ok(programs) => programs,
            Err(why) => return Ok(assessed(SourceFacts::NotFound(why))),
        };
        let (owner, output) = (submission.owner, selection.output.as_deref().zip(submission.output.as_ref().ok()));
        let mut tried = Vec::new();
        for sources in &programs {
            let question = ("source", sources, output, format!("{owner:?}"), &sandbox.identity);
            let examine = || program::examine(sandbox, &self.replayer, sources, owner, output);
            let (assessment, source) = assessed(recall(self.kept.as_ref(), &question, examine)?);
            if assessment.passed() {
                return Ok((assessment, source));
            }
            tried.push((assessment, source));
        }
        let best = tried.into_iter().min_by_key(|(assessment, _)| assessment.verdict.is_failure());
        Ok(best.expect("`find` gives at least one program"))
    }

    fn decide_with(&self, submission: &Submission, source: SourceFacts) -> Assessment {
        self.decide(&Facts::Submission(Box::new(Submission { source: Some(source), ..submission.clone() })))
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
