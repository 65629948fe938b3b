//! One program, built and run under whichever conditions are asked for.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::answers::Answers;
use super::build::{BuildMode, Executable, Recipe, Replacement, Substitute};
use super::draws::{Draws, Script};
use super::extent::Extent;
use super::fallback;
use super::faults::faults;
use super::idleness::Patience;
use super::input::Input;
use super::platform::Platform;
use super::probe::Probed;
use super::process::{Exit, MAX_OUTPUT};
use super::rehearsal::Rehearsal;
use super::run::{RunResult, START_OF_FLOOD, run};
use super::sandbox::Sandbox;
use super::session::{Ending, Launch};
use super::sources::Sources;
use crate::facts::{BuildError, Compared, Faults, Idle, System};
use crate::transcript::{Completion, Transcript};
use crate::verify::{Replayer, compare, values_of};

/// A quick run goes through this size: 30,000 boards, with evidence enough to tell one platform from another.
pub const QUICK_SIZE: usize = 9;
/// Where its larger searches cannot be cut short, it ends with one of these limits.
const QUICK_CPU: Duration = Duration::from_secs(2);
const QUICK_OUTPUT: usize = 128 << 10;
/// A run that has shown a larger size than is wanted may draw for some seconds more, to get to its table.
const GRACE_DRAWS: u64 = 1 << 29;

/// How long a program is waited for, the first time that it is blocked, and the first time that it neither draws nor
/// prints. An honest one does neither for a hundredth of that.
const FIRST_SLEEP: Duration = Duration::from_secs(3);
const FIRST_SILENCE: Duration = Duration::from_secs(10);
/// The same where a run is worth little time, and once the program is known to get stuck.
const BRIEF_WAIT: Duration = Duration::from_millis(250);

/// How many of the files that a program writes are looked into for its results.
const FILES_READ: usize = 4;

/// All that may differ between one run of a source and another.
#[derive(Clone, Debug, PartialEq)]
pub struct Conditions {
    pub answers: Answers,
    pub platform: Platform,
    /// The system to build it as, even if another would take it.
    pub system: Option<System>,
    pub mode: BuildMode,
    /// New memory, and the first so many variables that it does not set, hold large numbers. Otherwise they hold 0.
    pub poisoned_variables: Option<u32>,
    pub rehearsal: Option<Rehearsal>,
    pub substitute: Option<Substitute>,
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
    pub extent: Extent,
    effort: Effort,
    pub executable: Rc<Executable>,
    pub result: RunResult,
    pub faults: Faults,
    /// What it printed, or else the file that it wrote its results to.
    pub text: Vec<u8>,
    pub transcript: Option<Transcript>,
}

/// How much time a run is worth.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Quick,
    /// So much CPU time, for a run that there is an alternative to.
    Limited(Duration),
    /// The user's time limit.
    Full,
}

pub struct Runner<'a> {
    pub sandbox: &'a Sandbox,
    pub sources: &'a Sources,
    pub replayer: &'a Replayer,
    /// The sizes that are judged.
    pub smallest: usize,
    pub largest: usize,
    pub quick_draws: Draws,
    builds: RefCell<Vec<(Recipe, Rc<Executable>)>>,
    probes: RefCell<Vec<(Conditions, BTreeMap<usize, Probed>)>>,
    /// How the first run that was blocked ended.
    blocked: OnceCell<Ending>,
    /// How the first run that was waited for in vain ended, and the CPU time that lets another get as far.
    stuck: OnceCell<(Ending, Duration)>,
    has_flooded: Cell<bool>,
}

impl Conditions {
    pub fn on(platform: Platform) -> Self {
        Self {
            answers: Answers::default(),
            platform,
            system: None,
            mode: BuildMode::Usual,
            poisoned_variables: None,
            rehearsal: None,
            substitute: None,
            joins_errors: false,
            seed_shift: 0,
            replacement: None,
        }
    }

    pub fn built_as(&self, mode: BuildMode) -> Self {
        Self { mode, ..self.clone() }
    }

    pub fn poisoned(&self) -> Self {
        Self { poisoned_variables: Some(u32::MAX), ..self.clone() }
    }

    /// Those whose probes can serve these. All rehearsals of one kind must go alike, however the program is built.
    fn for_probes(&self) -> Self {
        match self.rehearsal {
            Some(rehearsal) => Self {
                rehearsal: Some(Rehearsal { is_mirrored: false, ..rehearsal }),
                substitute: self.substitute.filter(|&it| it == Substitute::Main),
                mode: BuildMode::Usual,
                poisoned_variables: None,
                joins_errors: false,
                ..self.clone()
            },
            None => self.clone(),
        }
    }
}

/// Each way to run gives `None` if the source cannot be built under those conditions.
impl<'a> Runner<'a> {
    pub fn new(sandbox: &'a Sandbox, sources: &'a Sources, replayer: &'a Replayer) -> Self {
        let (smallest, largest) = replayer.settings.judged_sizes().into_inner();
        Self {
            sandbox,
            sources,
            replayer,
            smallest,
            largest,
            quick_draws: Draws::Real { grace: 0, most: u64::MAX },
            builds: RefCell::default(),
            probes: RefCell::default(),
            blocked: OnceCell::new(),
            stuck: OnceCell::new(),
            has_flooded: Cell::new(false),
        }
    }

    pub fn build(&self, conditions: &Conditions) -> Result<Result<Rc<Executable>, BuildError>> {
        let Conditions { mode, platform, system, replacement, substitute, .. } = conditions.clone();
        self.build_once(Recipe { mode, is_for_windows: platform.is_windows(), system, replacement, substitute })
    }

    /// The plain build finds the dialect, and the others keep to it.
    fn build_once(&self, recipe: Recipe) -> Result<Result<Rc<Executable>, BuildError>> {
        if let Some((_, executable)) = self.builds.borrow().iter().find(|(other, _)| *other == recipe) {
            return Ok(Ok(executable.clone()));
        }
        let built = if recipe == recipe.plain() {
            fallback::build(self.sandbox, self.sources, &recipe)?
        } else {
            match self.build_once(recipe.plain())? {
                Ok(plain) => fallback::build_in(self.sandbox, self.sources, &recipe, [&plain.dialect])?,
                Err(error) => Err(error),
            }
        };
        let built = built.map(Rc::new);
        if let Ok(executable) = &built {
            self.builds.borrow_mut().push((recipe, executable.clone()));
        }
        Ok(built)
    }

    pub fn may_skip(&self) -> bool {
        self.sandbox.limits.may_skip
    }

    pub fn quick_size(&self) -> usize {
        QUICK_SIZE.max(self.smallest + 1).min(self.largest)
    }

    /// The small sizes.
    pub fn quick(&self, conditions: &Conditions) -> Result<Option<TestRun>> {
        // Where even the smallest sizes are long, they are skipped.
        let may_skip = self.may_skip() && self.smallest > QUICK_SIZE && self.quick_draws.script().is_none();
        self.run(conditions, Extent::new(self.quick_size(), may_skip, self.quick_draws.clone()), Effort::Quick)
    }

    /// For conditions that have been built already.
    pub fn planted(&self, conditions: &Conditions, script: &Rc<Script>) -> Result<TestRun> {
        let extent = Extent::new(script.real_through, false, Draws::Scripted(script.clone()));
        built_before(self.run(conditions, extent, Effort::Full)?)
    }

    /// As much of the program as that run had.
    pub fn again(&self, run: &TestRun, conditions: &Conditions) -> Result<Option<TestRun>> {
        self.run(conditions, run.extent.clone(), run.effort)
    }

    /// The sizes up to this one, with the generator's own draws.
    pub fn through(&self, largest: usize) -> Extent {
        let draws = Draws::Real { grace: GRACE_DRAWS, most: u64::MAX };
        Extent::new(largest.clamp(self.smallest.min(self.largest), self.largest), self.may_skip(), draws)
    }

    pub fn run(&self, conditions: &Conditions, mut extent: Extent, effort: Effort) -> Result<Option<TestRun>> {
        let Ok(executable) = self.build(conditions)? else { return Ok(None) };
        let is_scripted = extent.draws.script().is_some();
        let launch = Launch {
            platform: conditions.platform,
            arguments: conditions.answers.arguments(),
            input: Input::of(conditions.answers.input()),
            cpu: self.cpu(effort),
            patience: self.patience(&executable, effort, is_scripted),
            seed_shift: conditions.seed_shift,
            poisoned_variables: conditions.poisoned_variables,
            rehearsal: conditions.rehearsal,
            skips_pauses: true,
            joins_errors: conditions.joins_errors,
            // The order of its two outputs matters only if they are joined.
            is_buffered: (is_scripted || conditions.rehearsal.is_some())
                && !conditions.joins_errors
                && !executable.traits.bypasses_stdio,
        };
        let mut probes = self.probes.borrow_mut();
        let probed_under = conditions.for_probes();
        let earlier = probes.iter().position(|(other, _)| *other == probed_under);
        extent.probed = earlier.map(|at| probes.swap_remove(at).1).unwrap_or_default();
        let mut result = run(self.sandbox, &executable, &launch, &extent, &|_, _| true)?;
        let learnt = result.probed.clone().into_iter().filter(|(_, probed)| !probed.is_assumed());
        probes.push((probed_under, learnt.collect()));
        self.remember_waits(&mut result, effort == Effort::Full && !is_scripted);
        if effort != Effort::Quick && result.ending == Ending::Exit(Exit::OutputLimit) {
            self.has_flooded.set(true);
        }
        let (faults, (text, transcript)) =
            (faults(&executable, &result, self.sandbox.limits.cpu), results_text(&result));
        Ok(Some(TestRun {
            conditions: conditions.clone(),
            extent,
            effort,
            executable,
            result,
            faults,
            text,
            transcript,
        }))
    }

    /// The user's time limit holds, if it is lower.
    fn cpu(&self, effort: Effort) -> Duration {
        let worth = match effort {
            Effort::Quick => QUICK_CPU,
            Effort::Limited(cpu) => cpu,
            Effort::Full => self.stuck.get().map_or(Duration::MAX, |&(_, cpu)| cpu),
        };
        worth.min(self.sandbox.limits.cpu)
    }

    fn patience(&self, executable: &Executable, effort: Effort, is_scripted: bool) -> Patience {
        // Planted draws leave a program no work to be silent over.
        let is_brief = effort != Effort::Full || is_scripted || self.stuck.get().is_some();
        let silent = if is_brief { BRIEF_WAIT } else { FIRST_SILENCE };
        Patience {
            asleep: if self.blocked.get().is_some() { BRIEF_WAIT } else { FIRST_SLEEP },
            // A search with another generator makes no sign of life.
            silent: (executable.traits.draws_only_ours || is_scripted).then_some(silent),
            output: match effort {
                Effort::Quick => QUICK_OUTPUT,
                _ if self.has_flooded.get() => START_OF_FLOOD,
                _ => MAX_OUTPUT,
            },
        }
    }

    /// A program that is stuck costs one wait. The runs after that get only the time to come to the same place, and
    /// are said to have ended as the first did.
    fn remember_waits(&self, result: &mut RunResult, was_waited_for: bool) {
        match &result.ending {
            Ending::Exit(Exit::Idle(Idle::Asleep { .. })) => {
                result.ending = self.blocked.get_or_init(|| result.ending.clone()).clone();
            }
            Ending::Exit(Exit::CpuLimit | Exit::Idle(_)) | Ending::Hopeless | Ending::Stalled | Ending::EngineLimit
                if was_waited_for =>
            {
                // An unoptimised build may be three times as slow.
                let time_to_get_there = Duration::from_secs(1) + 3 * result.last_printed;
                let (first, _) = self.stuck.get_or_init(|| (result.ending.clone(), time_to_get_there));
                if matches!((first, &result.ending), (Ending::Exit(_), Ending::Exit(_))) {
                    result.ending = first.clone();
                }
            }
            _ => {}
        }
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
    /// The largest size that is the program's own work on the generator's own draws.
    pub fn real_through(&self) -> usize {
        self.extent.draws.script().map_or(self.result.through, |script| script.real_through)
    }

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

    /// Whether it was stopped for doing nothing, or for printing without end.
    pub fn is_stuck(&self) -> bool {
        matches!(self.result.ending, Ending::Exit(Exit::Idle(_) | Exit::OutputLimit))
    }

    /// Whether it has printed all that it is going to of the sizes up to this one.
    pub fn has_shown_all(&self, size: usize) -> bool {
        self.transcript.as_ref().is_some_and(|transcript| transcript.completion(size) == Completion::All)
    }

    /// Whether it ended by itself, well or badly, so that more time would show no more.
    pub fn is_over(&self) -> bool {
        self.result.has_finished() || self.faults.has_crashed()
    }
}
