//! One program, built and run under whichever conditions are asked for.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::answers::Answers;
use crate::facts::{BuildError, Compared, Faults};
use crate::program::build::{BuildMode, Executable, Recipe, Replacement};
use crate::program::extent::Extent;
use crate::program::faults::faults;
use crate::program::input::Input;
use crate::program::platform::Platform;
use crate::program::run::{RunResult, run};
use crate::program::sandbox::Sandbox;
use crate::program::session::Launch;
use crate::program::sources::Sources;
use crate::transcript::Transcript;
use crate::verify::{compare, values_of};

/// A quick run goes through this size: 30,000 boards, with evidence enough to tell one platform from another.
pub const QUICK_SIZE: usize = 9;
/// A quick run of a program that is not wrapped ends only with this limit.
pub const QUICK_CPU: Duration = Duration::from_secs(2);
/// How many of the files that a program writes are looked into for its results.
const FILES_READ: usize = 4;

/// All that may differ between one run of a source and another.
#[derive(Clone, Debug, PartialEq)]
pub struct Conditions {
    pub answers: Answers,
    pub platform: Platform,
    pub mode: BuildMode,
    /// Whether standard error goes into standard output, as on a terminal.
    pub joins_errors: bool,
    /// Added to every seed.
    pub seed_shift: u32,
    /// Another seed, written into the source.
    pub replacement: Option<Replacement>,
}

/// A run, and what it showed.
pub struct TestRun {
    pub conditions: Conditions,
    pub executable: Rc<Executable>,
    pub result: RunResult,
    pub faults: Faults,
    /// What it printed, or else the file that it wrote its results to.
    pub text: Vec<u8>,
    pub transcript: Option<Transcript>,
}

pub struct Runner<'a> {
    sandbox: &'a Sandbox,
    sources: &'a Sources,
    /// The sizes that are judged.
    pub smallest: usize,
    pub largest: usize,
    builds: RefCell<Vec<(Recipe, Rc<Executable>)>>,
}

impl Conditions {
    pub fn on(platform: Platform) -> Self {
        Self {
            answers: Answers::default(),
            platform,
            mode: BuildMode::Usual,
            joins_errors: false,
            seed_shift: 0,
            replacement: None,
        }
    }

    pub fn built_as(&self, mode: BuildMode) -> Self {
        Self { mode, ..self.clone() }
    }
}

/// Each way to run gives `None` if the source cannot be built under those conditions.
impl<'a> Runner<'a> {
    pub fn new(sandbox: &'a Sandbox, sources: &'a Sources, sizes: RangeInclusive<usize>) -> Self {
        Self { sandbox, sources, smallest: *sizes.start(), largest: *sizes.end(), builds: RefCell::default() }
    }

    /// Each recipe is built once.
    pub fn build(&self, conditions: &Conditions) -> Result<Result<Rc<Executable>, BuildError>> {
        let Conditions { mode, platform, replacement, .. } = conditions.clone();
        let recipe = Recipe { mode, is_for_windows: platform.is_windows(), replacement };
        if let Some((_, executable)) = self.builds.borrow().iter().find(|(other, _)| *other == recipe) {
            return Ok(Ok(executable.clone()));
        }
        let built = self.sandbox.build(self.sources, &recipe)?.map(Rc::new);
        if let Ok(executable) = &built {
            self.builds.borrow_mut().push((recipe, executable.clone()));
        }
        Ok(built)
    }

    /// The small sizes.
    pub fn quick(&self, conditions: &Conditions) -> Result<Option<TestRun>> {
        self.run(conditions, self.through(QUICK_SIZE.max(self.smallest + 1)), QUICK_CPU)
    }

    /// All sizes, but those past `largest_needed` only if they can be skipped.
    pub fn whole(&self, conditions: &Conditions, largest_needed: usize) -> Result<Option<TestRun>> {
        self.run(conditions, Extent { largest_real: largest_needed, ..self.through(self.largest) }, Duration::MAX)
    }

    /// The sizes up to this one, all in the program's own code.
    pub fn unskipped(&self, conditions: &Conditions, largest: usize) -> Result<TestRun> {
        built_before(self.run(conditions, Extent::new(largest.max(self.smallest), false), Duration::MAX)?)
    }

    pub fn through(&self, largest: usize) -> Extent {
        Extent::new(largest.min(self.largest), self.sandbox.limits.may_skip)
    }

    /// The user's time limit holds, if it is lower than `cpu`.
    pub fn run(&self, conditions: &Conditions, extent: Extent, cpu: Duration) -> Result<Option<TestRun>> {
        let Ok(executable) = self.build(conditions)? else { return Ok(None) };
        let launch = Launch {
            platform: conditions.platform,
            arguments: conditions.answers.arguments(),
            input: Input::of(conditions.answers.input()),
            cpu: cpu.min(self.sandbox.limits.cpu),
            seed_shift: conditions.seed_shift,
            skips_pauses: true,
            joins_errors: conditions.joins_errors,
        };
        let result = run(self.sandbox, &executable, &launch, extent, &|_, _| true)?;
        let (faults, (text, transcript)) = (faults(&executable, &result, launch.cpu), results_text(&result));
        Ok(Some(TestRun { conditions: conditions.clone(), executable, result, faults, text, transcript }))
    }
}

/// For a run under conditions that have been built already.
pub fn built_before(run: Option<TestRun>) -> Result<TestRun> {
    run.context("the program no longer builds")
}

/// Its results may be on standard output, in a file, or split between the two. The first of the most complete is taken.
fn results_text(result: &RunResult) -> (Vec<u8>, Option<Transcript>) {
    let completeness = |transcript: &Option<Transcript>| transcript.as_ref().map_or(0, Transcript::completeness);
    let mut best = (result.stdout.clone(), Transcript::parse(&result.stdout).ok());
    for (_, file) in result.files.iter().take(FILES_READ) {
        for text in [file.clone(), [&result.stdout[..], file].concat()] {
            let transcript = Transcript::parse(&text).ok();
            if completeness(&transcript) > completeness(&best.1) {
                best = (text, transcript);
            }
        }
    }
    best
}

impl TestRun {
    /// What it shows, up to a size.
    pub fn values(&self, limit: usize) -> Vec<Compared> {
        self.transcript.as_ref().map_or_else(Vec::new, |own| values_of(own, limit))
    }

    /// Each value of an output, up to a size, with this run's as the one expected.
    pub fn expected_of(&self, output: &Transcript, limit: usize) -> Vec<Compared> {
        match &self.transcript {
            Some(own) => compare(output, own, limit),
            None => values_of(output, limit),
        }
    }

    /// Each of this run's values, with the other's as the one expected, at the sizes that both really searched.
    pub fn beside(&self, other: &Self, limit: usize) -> Vec<Compared> {
        let limit = limit.min(self.result.through).min(other.result.through);
        self.transcript.as_ref().map_or_else(Vec::new, |own| other.expected_of(own, limit))
    }

    /// Whether it ended by itself, well or badly, so that more time would show no more.
    pub fn is_over(&self) -> bool {
        self.result.has_finished() || self.faults.has_crashed()
    }
}
