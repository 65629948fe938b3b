//! One program, built and run in whichever ways a verdict needs.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use nqueens::internal::{Record, compare};
use nqueens::{Transcript, Value};

use super::offers::Offer;
use crate::program::build::Style;
use crate::program::{Built, Faults, Input, Launch, Platform, Ran, Reach, Recipe, Sources, Workshop};

/// A first look goes through this size: 30,000 boards, with evidence enough to tell one setting from another.
pub const QUICK_SIZE: usize = 9;
/// A first look at a program that is not wrapped ends only with this limit.
pub const QUICK_CPU: Duration = Duration::from_secs(2);

/// The circumstances of a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub offer: Offer,
    pub platform: Platform,
    pub style: Style,
    pub joins_errors: bool,
    pub seed_shift: u32,
    pub rewritten: Option<(Vec<u32>, u32)>,
}

/// A run, and what it showed.
pub struct Trial {
    pub setting: Setting,
    pub built: Rc<Built>,
    pub launch: Launch,
    pub ran: Ran,
    /// What it printed, or else the file that it wrote its results to.
    pub text: Vec<u8>,
    pub transcript: Option<Transcript>,
}

pub struct Lab<'a> {
    pub workshop: &'a Workshop,
    sources: &'a Sources,
    /// The sizes that are judged.
    pub smallest: usize,
    pub largest: usize,
    builds: RefCell<Vec<(Recipe, Rc<Built>)>>,
}

impl Setting {
    pub fn on(platform: Platform) -> Self {
        Self {
            offer: Offer::default(),
            platform,
            style: Style::Usual,
            joins_errors: false,
            seed_shift: 0,
            rewritten: None,
        }
    }

    pub fn styled(&self, style: Style) -> Self {
        Self { style, ..self.clone() }
    }
}

impl<'a> Lab<'a> {
    pub fn new(workshop: &'a Workshop, sources: &'a Sources, (smallest, largest): (usize, usize)) -> Self {
        Self { workshop, sources, smallest, largest, builds: RefCell::default() }
    }

    /// The inner error is the compiler's.
    pub fn build(&self, setting: &Setting) -> Result<Result<Rc<Built>, String>> {
        let (style, rewritten) = (setting.style, setting.rewritten.clone());
        let recipe = Recipe { style, is_for_windows: setting.platform.is_windows(), rewritten };
        if let Some((_, built)) = self.builds.borrow().iter().find(|(other, _)| *other == recipe) {
            return Ok(Ok(built.clone()));
        }
        let built = self.workshop.build(self.sources, &recipe)?.map(Rc::new);
        self.builds.borrow_mut().extend(built.clone().map(|built| (recipe, built)));
        Ok(built)
    }

    /// `None` if it cannot be built so.
    pub fn run(&self, setting: &Setting, reach: Reach, cpu: Duration) -> Result<Option<Trial>> {
        let Ok(built) = self.build(setting)? else { return Ok(None) };
        let launch = Launch {
            platform: setting.platform,
            arguments: setting.offer.arguments(),
            input: Input::of(setting.offer.input()),
            cpu: cpu.min(self.workshop.terms.cpu),
            seed_shift: setting.seed_shift,
            is_hurried: true,
            joins_errors: setting.joins_errors,
        };
        let ran = self.workshop.run(&built, &launch, reach, &|_, _| true)?;
        // Of those that are as complete, the first.
        let files = ran.files.iter().flat_map(|(_, bytes)| [bytes.clone(), [&ran.stdout[..], bytes].concat()]);
        let texts =
            [ran.stdout.clone()].into_iter().chain(files.take(8)).map(|text| (Transcript::parse(&text).ok(), text));
        let completeness = |transcript: &Option<Transcript>| transcript.as_ref().map(Transcript::completeness);
        let (transcript, text) = texts.min_by_key(|it| std::cmp::Reverse(completeness(&it.0))).unwrap_or_default();
        Ok(Some(Trial { setting: setting.clone(), built, launch, ran, text, transcript }))
    }

    pub fn through(&self, largest: usize) -> Reach {
        Reach::new(largest.min(self.largest), self.workshop.terms.may_skip)
    }

    pub fn quick(&self, setting: &Setting) -> Result<Option<Trial>> {
        self.run(setting, self.through(QUICK_SIZE.max(self.smallest + 1)), QUICK_CPU)
    }

    /// Through all sizes, but past `needed` only if that is quick.
    pub fn whole(&self, setting: &Setting, needed: usize) -> Result<Option<Trial>> {
        self.run(setting, Reach { largest_real: needed, ..self.through(self.largest) }, Duration::MAX)
    }
}

impl Trial {
    pub fn faults(&self) -> Faults<'_> {
        Faults { built: &self.built, launch: &self.launch, ran: &self.ran }
    }

    /// What it shows, up to a size.
    pub fn values(&self, limit: usize) -> Vec<Value> {
        self.transcript.as_ref().map_or_else(Vec::new, |own| compare(own, own, limit))
    }

    /// Each value of a file, up to a size, against this run's. Where a solution stood in, the run's means nothing.
    pub fn against(&self, file: &Transcript, limit: usize) -> Vec<Value> {
        match &self.transcript {
            Some(transcript) => compare(file, transcript, limit),
            None => {
                let mut values = compare(file, file, limit);
                values.iter_mut().for_each(|value| (value.expected, value.agrees) = (None, false));
                values
            }
        }
    }

    /// Each of this run's values, up to a size, against another's.
    pub fn beside(&self, other: &Self, limit: usize) -> Vec<Value> {
        let limit = limit.min(self.ran.through).min(other.ran.through);
        self.transcript.as_ref().map_or_else(Vec::new, |own| other.against(own, limit))
    }

    /// A check with no shuffle before it may be a trial that counts 0, or only a second look at a solution.
    pub fn record(&self, with_unshuffled: bool) -> Record {
        let mut record = Record::default();
        let (searches, is_cut) = (&self.ran.searches, !self.ran.has_finished());
        // Statistics cannot be held to some of a size's trials.
        let unfinished = searches.last().filter(|last| is_cut && last.end.is_none()).map(|last| last.size);
        let solves = searches.iter().filter(|search| Some(search.size) != unfinished).filter_map(|it| it.solve());
        solves.filter(|solve| solve.size >= 4 && (solve.count > 0 || with_unshuffled)).for_each(|it| record.push(it));
        record
    }

    pub fn has_record(&self) -> bool {
        self.ran.searches.iter().any(|search| search.end.is_some())
    }
}
