//! Finding the seed and reading that explain a file.
//!
//! Budgets are counted in boards, not seconds, so that a file gets the same verdict on every machine.

use std::sync::{Arc, Mutex};

use super::evidence::{available, needed};
use super::fit::Fit;
use super::guesses;
use super::observed::Observed;
use super::replay::{Halt, Replay, Replays, lock};
use super::settings::Settings;
use super::sieve::Sieve;
use crate::plan::Plan;
use crate::reading::{Order, Rng};
use crate::rng::Model;
use crate::seed::StudentId;
use crate::shuffle::Shuffle;

/// A guess that the file can contradict within this many boards is always tried.
const CHEAP: f64 = 1e5;
/// For the student's other guesses: about one whole run. Far less is spent if boards have already spoken against them.
const COSTLY_BUDGET: u64 = 1_000_000_000;
const LONG_SHOT_BUDGET: u64 = 150_000_000;
/// For all seeds. These boards are small, but tried without vectors.
const SEEDS_BUDGET: u64 = 250_000_000;
/// What setting up and comparing a replay costs, in boards.
const OVERHEAD: u64 = 5_000;
/// The overtime allowed to a guess, and to a match: about ten seconds.
const GUESS_PATIENCE: u64 = 2_000_000;
const MATCH_PATIENCE: u64 = 1_000_000_000;

/// A run that the file follows.
pub struct Match {
    pub plan: Plan,
    pub fit: Fit,
    pub replay: Arc<Mutex<Replay>>,
    /// The size that would have taken too long.
    pub too_slow: Option<usize>,
}

/// What a search had to leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Untried {
    /// Some of the student's readings with sizes outermost, or without an ID even the reference reading.
    Readings,
    /// The student's readings with trials outermost, as they need sizes past `--through`.
    TrialOrderThrough,
    /// Some of the student's readings with trials outermost.
    TrialOrder,
    /// The same, but only where they show the last solution.
    TrialOrderLast,
    /// Some readings of the other seeds.
    Seeds,
}

#[derive(Default)]
pub struct Found {
    /// The run with the fewest differences, of those that the file follows beyond chance.
    pub best: Option<Match>,
    /// The runs that everything agrees with, though chance could do as much.
    pub weak: Vec<Match>,
    pub untried: Vec<Untried>,
}

/// What a guess is dropped for.
#[derive(Clone, Copy, PartialEq)]
enum Screen {
    /// Values that differ.
    Values,
    /// A count outside the min and max. With trials outermost, that shows long before the statistics are known.
    Bounds,
}

pub struct Search<'a> {
    settings: &'a Settings,
    replays: &'a Replays,
    /// The sizes to check, and enough of them to judge a guess by.
    observed: &'a Observed<'a>,
    excerpt: Observed<'a>,
    /// The bits that the file can give.
    available: f64,
    /// The guesses and the boards tried so far.
    rank: usize,
    spent: u64,
    found: Found,
}

impl<'a> Search<'a> {
    pub fn new(settings: &'a Settings, replays: &'a Replays, observed: &'a Observed<'a>) -> Self {
        let excerpt = observed.excerpt(observed.largest(), 12);
        let available = available(&excerpt, settings.trials);
        Self { settings, replays, observed, excerpt, available, rank: 0, spent: 0, found: Found::default() }
    }

    pub fn run(mut self, programs: &[Plan], id: Option<StudentId>) -> Found {
        let own = id.map_or_else(Vec::new, |id| guesses::own(programs, id));
        let (cheap, costly): (Vec<&Plan>, _) = own.iter().partition(|plan| guesses::cost(plan, &self.excerpt) < CHEAP);
        for plan in cheap {
            if self.consider(plan, Screen::Values) {
                break;
            }
        }
        if self.is_open() && self.available >= needed(1) {
            let by_size = costly.into_iter().filter(|plan| plan.reading.order == Order::Size);
            self.try_within(COSTLY_BUDGET, by_size, Screen::Values, Untried::Readings);
            self.try_trial_order(&own);
            self.try_all_seeds(programs, id.is_some());
        }
        self.found.untried.sort();
        self.found.untried.dedup();
        self.found
    }

    fn is_open(&self) -> bool {
        self.found.best.is_none() && self.found.weak.is_empty()
    }

    fn try_within<'p>(&mut self, budget: u64, plans: impl Iterator<Item = &'p Plan>, screen: Screen, rest: Untried) {
        let limit = self.spent + budget;
        for plan in plans {
            if !self.is_open() {
                return;
            }
            if self.spent > limit {
                return self.found.untried.push(rest);
            }
            self.consider(plan, screen);
        }
    }

    /// The student's readings with trials outermost, which the first boards have not settled.
    fn try_trial_order(&mut self, own: &[Plan]) {
        let mut plans = own.iter().filter(|plan| plan.reading.order == Order::Trial).peekable();
        let Some(plan) = plans.peek() else { return };
        let boards_spoke = self.excerpt.third_board().is_some() && guesses::cost(plan, &self.excerpt) < CHEAP;
        let has_rows = self.excerpt.sizes.values().any(|values| !values.rows.is_empty());
        match (self.is_cut(plan), boards_spoke) {
            (true, true) => self.found.untried.push(Untried::TrialOrderLast),
            (true, false) => self.found.untried.push(Untried::TrialOrderThrough),
            (false, true) => self.try_within(LONG_SHOT_BUDGET, plans, Screen::Bounds, Untried::TrialOrderLast),
            (false, false) => {
                let screen = if has_rows { Screen::Bounds } else { Screen::Values };
                self.try_within(COSTLY_BUDGET, plans, screen, Untried::TrialOrder);
            }
        }
    }

    fn try_all_seeds(&mut self, programs: &[Plan], has_id: bool) {
        let limit = self.spent + SEEDS_BUDGET;
        for programs in programs.chunk_by(|a, b| a.reading.rng == b.reading.rng) {
            let rng = programs[0].reading.rng;
            let seeded = |seed: u32| Some((seed, Model::new(rng, seed)?));
            let seeds: Vec<(u32, Model)> =
                guesses::all_seeds(rng).take_while(|_| self.is_open()).filter_map(seeded).collect();
            for (index, program) in programs.iter().enumerate() {
                let unsievable = program.reading.order == Order::Trial && self.excerpt.third_board().is_none();
                let cost = guesses::cost(program, &self.excerpt) * seeds.len() as f64;
                if !self.is_open() {
                    return;
                } else if unsievable || self.spent + cost as u64 > limit {
                    let is_reference = (rng, index) == (Rng::Glibc, 0);
                    self.found.untried.push(if is_reference && !has_id { Untried::Readings } else { Untried::Seeds });
                } else {
                    self.sift(program, &seeds, limit);
                }
            }
        }
    }

    fn sift(&mut self, program: &Plan, seeds: &[(u32, Model)], limit: u64) {
        // Letting one size differ takes four times as long, so only the commonest programs get that.
        let slack = usize::from((program.reading.rng, program.reading.shuffle) == (Rng::Glibc, Shuffle::Down));
        let (passing, boards) =
            Sieve::new(program, &self.excerpt, slack).run(seeds, self.settings.options.threads.get());
        self.spent += boards;
        self.rank += seeds.len() - passing.len();
        let plans: Vec<Plan> = passing.into_iter().map(|seed| Plan { seed, ..program.clone() }).collect();
        self.try_within(limit.saturating_sub(self.spent), plans.iter(), Screen::Values, Untried::Seeds);
    }

    /// Whether `--through` keeps a plan with trials outermost from getting past its first round.
    fn is_cut(&self, plan: &Plan) -> bool {
        plan.reading.order == Order::Trial && self.settings.through.is_some_and(|size| size < *plan.sizes.end())
    }

    /// How many solves it takes to compare all that may be compared.
    fn solves(&self, plan: &Plan) -> usize {
        let through = |size: usize| size + 1 - plan.sizes.start();
        match plan.reading.order {
            Order::Trial if self.is_cut(plan) => through(self.observed.largest()),
            Order::Trial => plan.trials * through(*plan.sizes.end()),
            Order::Size => plan.trials * through(self.observed.largest()),
        }
    }

    /// Tries one guess, and says whether it explains everything beyond chance.
    fn consider(&mut self, plan: &Plan, screen: Screen) -> bool {
        self.rank += 1;
        let fresh =
            || Replay::new(plan, &self.settings.options, *self.settings.sizes.end()).ok().map(Mutex::new).map(Arc::new);
        let Some(replay) = self.replays.get(plan).or_else(fresh) else { return false };
        let (survives, boards) = self.screen(&mut lock(&replay), screen);
        self.spent += OVERHEAD + boards;
        if !survives {
            return false;
        }
        // A short file agrees with dozens of guesses by chance, and none of those is worth keeping.
        let replay = if self.available < needed(self.rank) { replay } else { self.replays.share(plan, replay) };
        let (fit, halt) = {
            let mut replay = lock(&replay);
            let halt = replay.advance(self.solves(plan), MATCH_PATIENCE).err();
            (Fit::new(self.observed, &replay), halt)
        };
        let mut found = Match { plan: plan.clone(), fit, replay, too_slow: None };
        let (conclusive, flawless) = (found.fit.bits() >= needed(self.rank), found.fit.is_flawless());
        match halt {
            Some(Halt::Never(size)) => found.fit.add_impossible(self.observed, size),
            Some(Halt::Slow(size)) => found.too_slow = Some(size),
            None => {}
        }
        let misses = |found: &Match| found.fit.differences().count();
        if conclusive && self.found.best.as_ref().is_none_or(|best| misses(&found) < misses(best)) {
            return misses(self.found.best.insert(found)) == 0 || self.consider_longer(plan);
        }
        if flawless && !conclusive && !found.fit.checks.is_empty() {
            self.found.weak.push(found);
        }
        false
    }

    /// With trials outermost, the statistics depend on sizes that the file may have lost.
    fn consider_longer(&mut self, plan: &Plan) -> bool {
        let longer = Plan { sizes: *plan.sizes.start()..=*self.settings.sizes.end(), ..plan.clone() };
        plan.sizes.end() < longer.sizes.end() && !self.is_cut(&longer) && self.consider(&longer, Screen::Values)
    }

    /// Whether the guess deserves a whole replay, and the boards that it took to tell.
    fn screen(&self, replay: &mut Replay, screen: Screen) -> (bool, u64) {
        let plan = replay.plan.clone();
        let mut boards = 0;
        for index in 0..self.solves(&plan) {
            let Some((size, trial)) = plan.solve(index) else { break };
            if replay.advance(index + 1, GUESS_PATIENCE).is_err() {
                return (false, boards + GUESS_PATIENCE);
            }
            let count = replay.of(size)[trial].count;
            boards += count;
            let Some(values) = self.excerpt.sizes.get(&size) else { continue };
            if screen == Screen::Bounds {
                let too_few = trial == 0 && values.floor().is_some_and(|floor| (count as f64) < floor);
                if too_few || values.ceiling().is_some_and(|ceiling| count as f64 > ceiling) {
                    return (false, boards);
                }
            } else if trial + 1 == plan.trials || trial == 0 && plan.reading.order == Order::Trial {
                let fit = Fit::new(&self.excerpt.excerpt(size, usize::MAX), replay);
                if fit.bits() >= needed(self.rank) || fit.is_hopeless() {
                    return (!fit.is_hopeless(), boards);
                }
            }
        }
        let fit = Fit::new(&self.excerpt, replay);
        (fit.is_flawless() || fit.bits() >= needed(self.rank), boards)
    }
}
