//! Flags that several commands share.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::assignment::AssignmentArg;
use super::output::note;
use crate::assess::Pipeline;
use crate::cache::{self, Cache};
use crate::engine::{Engine, Options};
use crate::grade::assignment::{Assignment, size, sizes};
use crate::named::UnknownName;
use crate::plan::Plan;
use crate::program::Sandbox;
use crate::reading::{Check, Extra, Order, Reset, Rng, Seeding, Start};
use crate::seed::{SeedRule, StudentId};
use crate::settings::Settings;
use crate::shuffle::{Pick, Shuffle};
use crate::simd::Isa;
use crate::verify::Replayer;

/// The assignment's settings, and how to use the machine.
#[derive(clap::Args)]
pub struct CommonArgs {
    #[command(flatten)]
    assignment: AssignmentArg,
    /// Board sizes, within 4..24: a range such as 4..20 or 4-20, or one size. The stream starts at the first
    /// [default: 4..20]
    #[arg(long, value_parser = sizes, allow_negative_numbers = true)]
    sizes: Option<RangeInclusive<usize>>,
    /// Solves of each size, from 1 to 10000 [default: 10]
    #[arg(long, value_parser = trials, allow_negative_numbers = true)]
    trials: Option<usize>,
    #[command(flatten)]
    machine: MachineArgs,
}

impl CommonArgs {
    fn assignment(&self) -> &Assignment {
        &self.assignment.0
    }

    /// The assignment's, where no flag says otherwise.
    fn settings(&self) -> Settings {
        let mut settings = self.assignment().settings.clone();
        settings.sizes = self.sizes.clone().unwrap_or(settings.sizes);
        settings.trials = self.trials.unwrap_or(settings.trials);
        settings
    }
}

/// How to use the machine.
#[derive(clap::Args)]
pub struct MachineArgs {
    /// Vector instructions to use
    #[arg(long, hide_short_help = true, default_value_t, value_parser = one_of(Isa::ALL, Isa::name))]
    isa: Isa,
    /// Threads to use [default: the CPUs available]
    #[arg(long, hide_short_help = true, value_parser = threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
}

impl MachineArgs {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.isa = self.isa;
        options.threads = self.threads.unwrap_or(options.threads);
        options
    }
}

/// Whose program to run.
#[derive(clap::Args)]
pub struct PlanArgs {
    /// Pass this 32-bit value to srandom, in place of an ID
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<u32>,
    #[command(flatten)]
    common: CommonArgs,
    /// What searches: libc is the Rust randperm and checkboard, with every draw through FFI; fast uses vectors at every
    /// size; c is the C reference
    #[arg(long, default_value_t, value_parser = one_of(Engine::ALL, Engine::name))]
    engine: Engine,
    /// How the program shuffles
    #[arg(long, help_heading = "Reading", default_value_t, value_parser = one_of(Shuffle::ALL, Shuffle::name))]
    shuffle: Shuffle,
    /// When the board goes back to 0..n-1
    #[arg(long, help_heading = "Reading", default_value_t, value_parser = one_of(Reset::ALL, Reset::name))]
    reset: Reset,
    /// Which loop is outermost
    #[arg(long, help_heading = "Reading", default_value_t, value_parser = one_of(Order::ALL, Order::name))]
    order: Order,
    /// How a draw picks one of m rows
    #[arg(long, help_heading = "Reading", default_value_t, value_parser = one_of(Pick::ALL, Pick::name))]
    pick: Pick,
    /// What the board is reset to: 0..n-1, or n-1..0
    #[arg(long, help_heading = "Reading", default_value_t, value_parser = one_of(Start::ALL, Start::name))]
    start: Start,
    /// When a trial first checks the board: after a shuffle, or first of all
    #[arg(long, help_heading = "Reading", default_value_t, value_parser = one_of(Check::ALL, Check::name))]
    check: Check,
    /// How often srandom is called: once, for each size or for each trial
    #[arg(long, help_heading = "Reading", default_value_t, value_parser = one_of(Seeding::ALL, Seeding::name))]
    seeding: Seeding,
    /// An uncounted solve for the board that is shown, before or after the trials
    #[arg(long, help_heading = "Reading", default_value_t, value_parser = one_of(Extra::ALL, Extra::name))]
    extra: Extra,
    /// Whose random numbers; host is this machine's libc
    #[arg(long, help_heading = "Reading", value_parser = one_of(Rng::ALL, Rng::name))]
    rng: Option<Rng>,
}

impl PlanArgs {
    pub fn assignment(&self) -> &Assignment {
        self.common.assignment()
    }

    /// The plan for the ID or for `--seed`, which is announced on standard error.
    pub fn plan(&self, id: Option<StudentId>) -> anyhow::Result<Plan> {
        let Settings { sizes, trials, seed_rule, .. } = self.common.settings();
        let seed = self.seed.or(id.map(|id| seed_rule.seed(id)));
        let mut plan = Plan::new(seed.ok_or_else(|| anyhow::anyhow!("give an ID, such as G00001234, or --seed"))?);
        plan.sizes = sizes;
        plan.trials = trials;
        plan.reading.shuffle = self.shuffle;
        plan.reading.reset = self.reset;
        plan.reading.order = self.order;
        plan.reading.pick = self.pick;
        plan.reading.start = self.start;
        plan.reading.check = self.check;
        plan.reading.seeding = self.seeding;
        plan.reading.extra = self.extra;
        plan.reading.rng = self.rng.unwrap_or_default();
        Ok(plan)
    }

    pub fn options(&self) -> Options {
        let mut options = self.common.machine.options();
        options.engine = self.engine;
        options
    }

    /// Says which seed is used, and what might surprise about it.
    pub fn announce(&self, id: Option<StudentId>, plan: &Plan) {
        note(format!("seed {}", plan.seed));
        if let Some(trap) = id.and_then(|id| octal_trap(id, self.assignment().settings.seed_rule)) {
            note(trap);
        }
        if self.rng.is_none() && plan.reading.rng != Rng::Host {
            note(format!("note: this system has no random(), so the numbers are those of {}", plan.reading.rng));
        }
    }
}

/// What C makes of the ID's digits, if they start with 0.
fn octal_trap(id: StudentId, rule: SeedRule) -> Option<String> {
    let literal = Some(rule.literal(id)).filter(|literal| literal.len() > 1 && literal.starts_with('0'))?;
    let read = |seed: u32| seed.wrapping_sub(rule.offset);
    let outcome = match rule.octal_seed(id) {
        Some(octal) if octal == rule.seed(id) => format!(", which is {} too", read(octal)),
        Some(octal) => format!(", which is {}; for a program that wrote it so, use --seed {octal}", read(octal)),
        None => format!(" and refuses it; a program must write {}", read(rule.seed(id))),
    };
    Some(format!("note: C reads the literal {literal} as octal{outcome}"))
}

/// The flags of `verify` and `class`.
#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    common: CommonArgs,
    /// Replay only the sizes up to N
    #[arg(long, value_name = "N", value_parser = size, allow_negative_numbers = true)]
    pub through: Option<usize>,
    /// Exit 0 only for `identical` or `reproduced` with no findings
    #[arg(long)]
    pub strict: bool,
    /// Neither read nor write the cache of searches and of students' facts
    #[arg(long)]
    no_cache: bool,
}

impl CheckArgs {
    pub fn assignment(&self) -> &Assignment {
        self.common.assignment()
    }

    /// Those that were given and bear on a result, to give again.
    pub fn flags(&self) -> Vec<String> {
        let CommonArgs { sizes, trials, .. } = &self.common;
        let mut flags =
            Vec::from_iter(self.assignment().paths.iter().map(|it| format!("--assignment={}", it.display())));
        flags.extend(sizes.as_ref().map(|sizes| format!("--sizes={}..{}", sizes.start(), sizes.end())));
        flags.extend(trials.map(|trials| format!("--trials={trials}")));
        flags.extend(self.through.map(|size| format!("--through={size}")));
        flags.extend(self.strict.then(|| "--strict".to_owned()));
        flags
    }

    /// A replayer that uses the cache, unless it was told not to.
    pub fn replayer(&self, settings: &Settings) -> anyhow::Result<Replayer> {
        let replayer = Replayer::new(settings)?;
        if let Some(cache) = self.cache(cache::SEARCHES) {
            replayer.memo.keep_in(cache);
        }
        Ok(replayer)
    }

    pub fn pipeline(&self, replayer: Replayer, sandbox: Option<Sandbox>) -> Pipeline {
        Pipeline::new(replayer, sandbox, self.cache(cache::FACTS))
    }

    fn cache(&self, format: cache::Format) -> Option<Cache> {
        if self.no_cache { None } else { Cache::of_user(format) }
    }

    pub fn settings(&self) -> Settings {
        let mut settings = self.common.settings();
        settings.through = self.through;
        settings.options = self.common.machine.options();
        settings
    }
}

/// A parser for one of the library's enums, which lists the values in help and completions.
pub fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = UnknownName> + Copy + Send + Sync,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|text| text.parse::<T>())
}

fn trials(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|trials| Plan::TRIALS.contains(trials)).ok_or("trials are a whole number from 1 to 10000")
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("threads are a whole number from 1 up"))
}

pub fn seed(text: &str) -> Result<u32, &'static str> {
    text.parse().or(Err("a seed is a decimal number from 0 to 4294967295"))
}
