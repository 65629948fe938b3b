//! Where an output came from: the steps from a file's bytes to its facts.

use std::sync::Arc;

use super::boards::Solves;
use super::comparison::comparison;
use super::contents::contents;
use super::evidence::{available, chance, needed_for_identical};
use super::fit::Fit;
use super::replay::Replay;
use super::search::{Proof, Search};
use super::settle::{Match, Settled, described};
use super::shown::Shown;
use crate::board::columns;
use crate::engine::{Engine, Memo, Searcher, displayboard};
use crate::error::Error;
use crate::facts::{Comparison, Contents, Explanation, NoMatch, NotCompared, Origin, OutputFacts, deviations};
use crate::outcome::{Outcome, SizeOutcome};
use crate::plan::Plan;
use crate::reading::{Order, Reading};
use crate::record::Record;
use crate::settings::{Owner, Settings};
use crate::transcript::{Printout, Transcript, Unreadable};

/// Replays seeds to find where outputs came from. Threads can share one, and it does each long search once.
#[derive(Debug)]
pub struct Replayer {
    pub settings: Arc<Settings>,
    pub memo: Arc<Memo>,
}

/// Which seeds to try, if the owner's do not give an output.
#[derive(Clone, Debug)]
pub struct OtherSeeds {
    /// Those that its source names, which come first.
    pub named: Vec<u32>,
    /// Whether every seed of four digits comes after them. That takes a second or two.
    pub tries_all: bool,
}

impl OtherSeeds {
    pub const ALL: Self = Self { named: Vec::new(), tries_all: true };
}

impl Replayer {
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let mut settings = settings.clone();
        settings.options.engine = Engine::Auto;
        Plan { sizes: settings.sizes.clone(), trials: settings.trials, ..Plan::new(0) }.validate()?;
        if !settings.options.isa.is_available() {
            return Err(Error::Isa(settings.options.isa));
        }
        Ok(Self { settings: Arc::new(settings), memo: Arc::default() })
    }

    /// The facts about a file. Of several runs in it, the first that follows the owner's seed is taken.
    pub fn examine(&self, file: &[u8], owner: Owner, others: &OtherSeeds) -> Result<OutputFacts, Unreadable> {
        let transcript = Transcript::parse(file)?;
        let runs = self.runs(&transcript);
        let mut searches: Vec<Search> = runs.iter().map(|run| Search::new(run, &self.settings, &self.memo)).collect();
        let (run, proof) = find_seed(&mut searches, &owner.seeds(self.settings.seed_rule), others);
        let search = &mut searches[run];

        let settled = match proof {
            Some(proof) => Some(search.settle(proof)),
            None => self.short_but_identical(search, file, owner),
        };
        let fit = settled.as_ref().map(|settled| &settled.matches[0].fit);
        let contents = contents(&transcript, run, fit, &self.settings.sizes);
        let origin = match settled {
            Some(Settled { matches, chance }) => {
                let explain = |found: &Match| self.explanation(found, &runs[run], file, owner);
                Origin::Found { explanations: matches.iter().map(explain).collect(), chance }
            }
            None => Origin::NotFound(self.no_match(search, owner)),
        };
        Ok(OutputFacts { contents, origin })
    }

    /// An output against the searches that its program was seen to make. Of several runs, the one that fits best is taken.
    pub fn against_record(&self, transcript: &Transcript, record: &Record) -> (Contents, Comparison) {
        // A program may make fewer trials at its larger sizes.
        let rounds = record.sizes().map(|(_, solves)| solves.len()).min().unwrap_or(1);
        let (contents, comparison, _) = self.best_run(transcript, Solves { record, rounds }, None);
        (contents, comparison)
    }

    /// What a program printed, against the searches of a plan that it was led through with planted draws.
    pub fn against_planted(&self, transcript: &Transcript, plan: &Plan, record: &Record) -> OutputFacts {
        let solves = Solves { record, rounds: plan.rounds() };
        let (contents, comparison, fit) = self.best_run(transcript, solves, Some(plan.reading));
        let plan = as_far_as_compared(described(plan, &fit), &comparison);
        let explanations = vec![Explanation { plan, comparison, is_identical: false }];
        OutputFacts { contents, origin: Origin::Found { explanations, chance: chance(fit.bits(), 1) } }
    }

    /// A plan's real searches, as far as this size, or as far as it gets.
    pub fn record_of(&self, plan: &Plan, largest: usize) -> Result<Record, Error> {
        let mut replay = Replay::new(plan, self.searcher(plan)?);
        let depth = if plan.reading.order == Order::Size { largest } else { *plan.sizes.end() };
        replay.advance(&Shown::new(&Printout::default(), largest), depth, 0).ok();
        Ok(replay.solves().record.clone())
    }

    /// The plan's generator, seeded.
    pub fn searcher(&self, plan: &Plan) -> Result<Searcher, Error> {
        Searcher::new(plan.reading.rng, plan.seed, &self.settings.options, Some(self.memo.clone()))
    }

    fn best_run<'a>(
        &self,
        transcript: &'a Transcript,
        solves: Solves,
        reading: Option<Reading>,
    ) -> (Contents, Comparison, Fit<'a>) {
        let runs = self.runs(transcript);
        let fits = runs.iter().map(|run| Fit::new(run, solves, reading, self.settings.trials));
        // Of equals, `max_by_key` takes the last.
        let (run, fit) = fits.enumerate().rev().max_by_key(|(_, fit)| fit.agreed()).expect("a transcript has a run");
        let contents = contents(transcript, run, Some(&fit), &self.settings.sizes);
        (contents, comparison(&runs[run], &fit, solves, &self.settings, NotCompared::NotSearched), fit)
    }

    fn runs<'a>(&self, transcript: &'a Transcript) -> Vec<Shown<'a>> {
        let limit = *self.settings.judged_sizes().end();
        transcript.runs.iter().map(|run| Shown::new(run, limit)).collect()
    }

    /// The reference's bytes are a single guess, so they need less evidence than the search asks for.
    fn short_but_identical<'a>(&self, search: &Search<'a>, file: &[u8], owner: Owner) -> Option<Settled<'a>> {
        let bits = available(search.shown, self.settings.trials);
        if owner == Owner::Unknown || bits < needed_for_identical() {
            return None;
        }
        let replay = search.weak.iter().find(|replay| self.is_identical(replay, file, owner))?;
        Some(Settled { matches: vec![search.complete(replay.clone())], chance: (-bits).exp2() })
    }

    fn explanation(&self, found: &Match, shown: &Shown, file: &[u8], owner: Owner) -> Explanation {
        let why_not_compared = if found.is_too_slow {
            NotCompared::TooSlow
        } else if found.needs_larger_sizes(shown) {
            NotCompared::NeedsLargerSizes
        } else {
            NotCompared::Garbled
        };
        let comparison = comparison(shown, &found.fit, found.replay.solves(), &self.settings, why_not_compared);
        let plan = as_far_as_compared(found.plan(), &comparison);
        Explanation { plan, comparison, is_identical: self.is_identical(&found.replay, file, owner) }
    }

    fn no_match(&self, search: &Search, owner: Owner) -> NoMatch {
        let own_seeds = owner.seeds(self.settings.seed_rule);
        let own: Vec<&Replay> = search.weak.iter().filter(|replay| own_seeds.contains(&replay.plan.seed)).collect();
        let next_size = search.shown.run.sizes().last().map_or(0, |largest| largest + 1);
        NoMatch {
            is_too_short: !search.has_enough || !search.weak.is_empty(),
            agrees_with_own_seed: !own.is_empty(),
            fits_endless_shuffle: own.iter().any(|replay| !replay.plan.can_solve(next_size)),
            untried: search.untried.iter().copied().collect(),
        }
    }

    fn is_identical(&self, replay: &Replay, file: &[u8], owner: Owner) -> bool {
        let Settings { sizes, trials, seed_rule, .. } = &*self.settings;
        deviations(&replay.plan, *trials).is_empty()
            && owner.right_seed(*seed_rule).is_none_or(|seed| seed == replay.plan.seed)
            && replay.plan.sizes.start() == sizes.start()
            && self.reference_text(replay.solves().record).is_some_and(|text| text == file)
    }

    /// What the C reference prints for these solves, if they cover every size.
    fn reference_text(&self, record: &Record) -> Option<Vec<u8>> {
        let (mut text, mut sizes) = (Vec::new(), Vec::new());
        for size in self.settings.sizes.clone() {
            let solves = record.of(size);
            let board = columns(&solves.first()?.board, size);
            displayboard(&board, &mut text).ok()?;
            sizes.push(SizeOutcome { size, board, counts: solves.iter().map(|solve| solve.count).collect() });
        }
        Outcome { sizes }.write_table(&mut text).ok()?;
        Some(text)
    }
}

/// With trials outermost a plan stays whole, as the statistics depend on every size of it.
fn as_far_as_compared(mut plan: Plan, comparison: &Comparison) -> Plan {
    if plan.reading.order == Order::Size {
        plan.sizes = *plan.sizes.start()..=comparison.checked_through().unwrap_or(0);
    }
    plan
}

/// Which run to check, and the seed that it follows. The slower searches are made only for the most complete run.
fn find_seed(searches: &mut [Search], own_seeds: &[u32], others: &OtherSeeds) -> (usize, Option<Proof>) {
    for (run, search) in searches.iter_mut().enumerate() {
        if let Some(proof) = search.own_seeds(own_seeds) {
            return (run, Some(proof));
        }
    }
    let search = &mut searches[0];
    if !search.has_enough {
        return (0, None);
    }
    let named: Vec<u32> = others.named.iter().copied().filter(|seed| !own_seeds.contains(seed)).collect();
    let mut proof = search.named_seeds(&named);
    if proof.is_none() && others.tries_all {
        proof = search.all_seeds(!own_seeds.is_empty());
    }
    (0, proof.or_else(|| search.by_rounds(own_seeds)))
}
