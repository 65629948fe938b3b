//! Planted draws: a program's only input is `random()`, so the draws can be chosen to make any board we like.
//!
//! A search then takes a hundred boards where a real one takes millions, however the program is written. But the draws
//! lead it right only if it follows the reading that they were made for. So a program that takes them all, and no more,
//! has shown which reading it follows at every size.
//!
//! | Step | Where |
//! |---|---|
//! | the picks that make a board | `steer` |
//! | the draws for a whole run | `tape` |
//! | find the reading, and see what the program makes of known searches | here |
//! | try its check on boards with one clash | `check` |

mod check;
mod steer;
mod tape;

use std::rc::Rc;

use anyhow::Result;
use tape::{Searches, Tape};

use super::build::BuildMode;
use super::draws::{STALLED_SIZE, Script};
use super::process::Exit;
use super::run::RunResult;
use super::runner::{Conditions, Runner, TestRun};
use super::session::Ending;
use crate::board::MAX_SIZE;
use crate::facts::{Compared, Field, OutputFacts, Places, Planted, UNSEEDED, places};
use crate::plan::Plan;
use crate::reading::{Check, Order, Reset, Seeding};
use crate::record::Record;
use crate::shuffle::{Pick, Shuffle};
use crate::sorting::Sort;
use crate::verify::{Likely, boards_of, plans_to_plant};

/// A program that ends sooner could take the right number of draws by chance, and is quick to run for real.
const LEAST_SIZE_FOLLOWED: usize = 7;
/// Planted draws are too few to reach a solution of this size by chance.
const BEYOND_CHANCE: usize = 10;
/// The boards of one search at each planted size. It is made longer than any limit in the source, up to the longest.
const LONG_SEARCH: u64 = 25_000;
const LONGEST_SEARCH: u64 = 2_000_000;
/// More would make the draws too many.
const MAX_TRIALS: usize = 100;

/// A program that follows a reading under planted draws.
pub struct Planting<'a> {
    runner: &'a Runner<'a>,
    /// It has the program's seed, and the sizes that are planted.
    pub plan: Plan,
    /// The largest size whose searches the program made.
    pub through: usize,
    /// Every search of this run is planted.
    pub planted: PlantedRun,
}

/// A run, with what it printed beside the searches that it was led through.
pub struct PlantedRun {
    pub run: TestRun,
    /// `None` if it printed nothing that can be read.
    pub printed: Option<OutputFacts>,
    pub record: Record,
}

impl PlantedRun {
    fn new(runner: &Runner, plan: &Plan, tape: &Tape, run: TestRun) -> Self {
        let printed = run.transcript.as_ref().map(|it| runner.replayer.against_planted(it, plan, &tape.record));
        Self { run, printed, record: tape.record.clone() }
    }

    pub fn values(&self) -> &[Compared] {
        self.printed.as_ref().and_then(OutputFacts::best_explanation).map_or(&[], |it| &it.comparison.values)
    }

    /// The values that it printed as the searches had them.
    pub fn right_places(&self) -> Places {
        places(self.values().iter().filter(|value| value.agrees))
    }
}

impl<'a> Planting<'a> {
    /// Tries the plan that explains the output, and then the other likely ones. `quick` is a real run.
    pub fn find(runner: &'a Runner<'a>, quick: &TestRun, output: Option<&OutputFacts>) -> Result<Option<Self>> {
        let Some(seed) = quick.result.seeds.drawn.first() else { return Ok(None) };
        let explaining = output.and_then(OutputFacts::best_explanation).map(|explanation| explanation.plan.clone());
        let others = std::iter::once_with(|| likely_plans(runner, quick, output.is_some())).flatten();
        let (conditions, mut reusing_board) = (&quick.conditions, None::<Self>);
        for plan in explaining.into_iter().chain(others).filter(|plan| plan.trials <= MAX_TRIALS) {
            let plan = for_planting(Plan { seed: seed.unwrap_or(UNSEEDED), ..plan }, conditions);
            if reusing_board.is_some() && plan.trials != 1 {
                continue;
            }
            let tape = Tape::new(runner.replayer, &plan, 0, Searches::Short)?;
            let run = runner.planted(conditions, &tape.script)?;
            let found = match followed_through(&run, &tape) {
                Some(through) => Self::with_telling_counts(runner, conditions, plan, through)?,
                // It would be stuck under every other plan too.
                None if run.is_stuck() || run.result.ending == Ending::Exit(Exit::CpuLimit) => break,
                None => None,
            };
            match found {
                // A program with one trial takes the same draws, and only its statistics tell.
                Some(found) if found.plan.reading.check == Check::First && !found.is_all_right() => {
                    reusing_board = reusing_board.or(Some(found));
                }
                Some(found) if reusing_board.is_none() || found.is_all_right() => return Ok(Some(found)),
                _ => {}
            }
        }
        Ok(reusing_board)
    }

    fn with_telling_counts(
        runner: &'a Runner,
        conditions: &Conditions,
        mut plan: Plan,
        through: usize,
    ) -> Result<Option<Self>> {
        if plan.reading.order == Order::Size {
            // What it shows of a size that it does not search for is compared too.
            plan.sizes = *plan.sizes.start()..=through.max(runner.largest);
        }
        let tape = Tape::new(runner.replayer, &plan, 0, Searches::Telling(0))?;
        let run = runner.planted(conditions, &tape.script)?;
        if followed_through(&run, &tape) != Some(through) {
            return Ok(None);
        }
        // Planted draws owe nothing to the seed, so how often it seeds is simply counted.
        let distance = |&seeding: &Seeding| reseedings(&plan, seeding, through).abs_diff(run.result.reseedings);
        if run.is_over() {
            plan.reading.seeding = Seeding::ALL.iter().copied().min_by_key(distance).unwrap_or_default();
        }
        Ok(Some(Self { runner, through, planted: PlantedRun::new(runner, &plan, &tape, run), plan }))
    }

    fn is_all_right(&self) -> bool {
        self.planted.values().iter().all(|value| value.agrees)
    }

    /// Whether the program ended as it would have with real draws, and not for want of planted ones or of patience.
    pub fn is_whole(&self) -> bool {
        let run = &self.planted.run;
        match run.result.ending {
            Ending::OutOfDraws => self.through >= self.runner.largest,
            _ => run.is_over() || run.has_shown_all(self.through.min(self.runner.largest)),
        }
    }

    /// For a program that crashes: whether it does so only when it is optimised.
    pub fn survives_unoptimised(&self) -> Result<bool> {
        let run = &self.planted.run;
        let unoptimised = self.runner.again(run, &run.conditions.built_as(BuildMode::Unoptimised))?;
        Ok(unoptimised.is_some_and(|it| it.result.has_finished()))
    }

    /// With other counts and other solutions.
    pub fn run_again(&self, number: u64) -> Result<TestRun> {
        let tape = Tape::new(self.runner.replayer, &self.plan, 0, Searches::Telling(number))?;
        self.runner.planted(&self.planted.run.conditions, &tape.script)
    }

    /// A run whose sizes up to this one are real. `None` unless the program follows the reading there too.
    pub fn after_real_sizes(&self, real_through: usize) -> Result<Option<PlantedRun>> {
        let (runner, mut plan) = (self.runner, self.plan.clone());
        let limit = Some(self.planted.run.executable.traits.largest_limit).filter(|&limit| limit <= LONGEST_SEARCH);
        let long = LONG_SEARCH.max(limit.unwrap_or(0) + 1);
        // Planted draws suit every way to pick a row, and real ones tell them apart.
        let mut picks = Pick::ALL.to_vec();
        picks.order_by_key(|&pick| pick != plan.reading.pick);
        for pick in picks {
            plan.reading.pick = pick;
            let tape = Tape::new(runner.replayer, &plan, real_through, Searches::OneLong(long))?;
            let run = runner.planted(&self.planted.run.conditions, &tape.script)?;
            // A board alone would not show it here, as a long search may find the one that the seed really gives.
            let before = &self.planted.run.result;
            let ends_as_before = run.result.ending == before.ending
                && (!before.has_finished() || tape.ends.get(&self.through) == Some(&run.result.draws));
            let has_followed = ends_as_before && followed_through(&run, &tape) == Some(self.through);
            let found = PlantedRun::new(runner, &plan, &tape, run);
            if has_followed {
                return Ok(self.goes_as_before(&found, real_through).then_some(found));
            } else if found.right_places().contains(&(real_through, Field::Board)) {
                // The pick was right, and it is a long search that went otherwise.
                break;
            }
        }
        Ok(None)
    }

    /// A program that knows its seed by the first draws could search only under others. And one that seeds again at a
    /// large size takes planted draws as any other does, but not real ones.
    fn goes_as_before(&self, found: &PlantedRun, real_through: usize) -> bool {
        let was_right = |field: Field| self.planted.values().iter().all(|it| it.agrees || it.field != field);
        let mut planted = found.values().iter().filter(|value| value.size > real_through);
        let seeds_late =
            self.plan.reading.seeding == Seeding::Once && found.run.is_over() && found.run.result.reseedings > 0;
        !seeds_late && planted.all(|value| value.agrees || !was_right(value.field))
    }

    /// All that the planted runs show.
    pub fn facts(&self) -> Result<Planted> {
        let (accepted_clash, lax_sizes) = check::accepted_clashes(self)?;
        Ok(Planted {
            sizes: *self.plan.sizes.start()..=self.through,
            printed: self.planted.printed.clone(),
            stop: self.planted.run.faults.stop.clone().filter(|_| self.planted.run.result.ending != Ending::OutOfDraws),
            accepted_clash,
            lax_sizes,
        })
    }
}

/// The draws that end the large searches of a program with this plan soon, so that it goes on to print its table.
pub fn script_after_real_sizes(
    runner: &Runner,
    plan: &Plan,
    conditions: &Conditions,
    real_through: usize,
) -> Result<Option<Rc<Script>>> {
    if plan.trials > MAX_TRIALS {
        return Ok(None);
    }
    let plan = for_planting(plan.clone(), conditions);
    Ok(Some(Tape::new(runner.replayer, &plan, real_through, Searches::Telling(0))?.script))
}

/// With the platform's generator, and every size that the program might go on to.
fn for_planting(mut plan: Plan, conditions: &Conditions) -> Plan {
    if !conditions.platform.streams.contains(&plan.reading.rng) {
        plan.reading.rng = conditions.platform.streams[0];
    }
    if plan.reading.order == Order::Size {
        plan.sizes = *plan.sizes.start()..=MAX_SIZE;
    }
    plan
}

/// What the probes and the watched searches have shown need not be guessed.
fn likely_plans(runner: &Runner, quick: &TestRun, has_output: bool) -> Vec<Plan> {
    let RunResult { probed, searches, .. } = &quick.result;
    let known = probed.iter().rev().find_map(|(&size, probed)| Some((size, probed.shuffle.as_ref()?)));
    let shuffle = known.and_then(|(size, known)| Shuffle::ALL.iter().find(|it| it.moves(size) == known.moves));
    let Some(&shuffle) = shuffle else {
        // The rare readings take seconds to try. An output or the probes have ruled them out already, and a program that
        // gets no further than size 4 or 5 follows none.
        let has_stalled = quick.result.size_shown().is_some_and(|size| size <= STALLED_SIZE);
        let is_any = !has_output && probed.is_empty() && !has_stalled;
        return plans_to_plant(&runner.replayer.settings, if is_any { Likely::Any } else { Likely::Common });
    };
    let shuffled = searches.iter().filter(|search| search.count > 0);
    let in_a_row = shuffled.take_while(|search| search.size == searches[0].size).count();
    let has_as_many = |plan: &Plan| {
        let reuses_board = plan.reading.check == Check::First && plan.reading.reset != Reset::Trial;
        in_a_row == if reuses_board || plan.reading.order == Order::Trial { 1 } else { plan.rounds() }
    };
    let mut plans = plans_to_plant(&runner.replayer.settings, Likely::WithShuffle(shuffle));
    // A check that never rejects a board may be only a second look at what the search has found.
    let has_rejected = searches.iter().any(|search| search.count > 1);
    plans.retain(|plan| in_a_row == 0 || !has_rejected || has_as_many(plan));
    plans
}

/// The largest size through which a run has made the tape's searches.
fn followed_through(run: &TestRun, tape: &Tape) -> Option<usize> {
    let has_ended_by_itself = run.result.ending != Ending::OutOfDraws;
    let at_an_end = tape.ends.iter().find(|&(_, &draws)| has_ended_by_itself && draws == run.result.draws);
    if let Some((&size, _)) = at_an_end {
        return (size >= LEAST_SIZE_FOLLOWED).then_some(size);
    }
    // It may have crashed in the middle of a size, gone another way there, or begun again.
    let shown = boards_of(run.transcript.as_ref()?);
    let shows_planted_board = |size: &usize| {
        let is_planted = |columns: &Vec<i32>| {
            let has_columns = |board: &[u8]| board.iter().zip(columns).all(|(&own, &shown)| i32::from(own) == shown);
            tape.record.of(*size).iter().any(|solve| has_columns(&solve.board))
        };
        shown.get(size).is_some_and(|boards| boards.iter().any(is_planted))
    };
    let least = BEYOND_CHANCE.max(tape.script.real_through + 1);
    tape.ends.keys().copied().filter(|&size| size >= least).rfind(shows_planted_board)
}

/// How often a program with this plan seeds again.
fn reseedings(plan: &Plan, seeding: Seeding, through: usize) -> u64 {
    let (sizes, rounds) = ((*plan.sizes.start()..=through).count(), plan.rounds());
    let seedings = match (seeding, plan.reading.order) {
        (Seeding::Once, _) => 1,
        (Seeding::Size, Order::Size) => sizes,
        (Seeding::Trial, Order::Trial) => rounds,
        (Seeding::Size, Order::Trial) | (Seeding::Trial, Order::Size) => sizes * rounds,
    };
    seedings as u64 - 1
}
