//! Choosing the run that a verdict rests on.
//!
//! A real run through size 20 takes minutes unless it can skip. Three things together can take its place: the small
//! sizes, run for real, give the output's; with planted draws the program follows one reading at every size; and the
//! engine's replay of that reading gives the output's large sizes.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;

use super::conditions::{Goal, with_or_without_optimisation};
use crate::facts::{Compared, Field, OutputFacts, Places, Planted, Spread, Stored, places};
use crate::plan::Plan;
use crate::program::draws::Draws;
use crate::program::extent::Extent;
use crate::program::plant::{PlantedRun, Planting};
use crate::program::process::Exit;
use crate::program::runner::{Conditions, Effort, Runner, TestRun, built_before};
use crate::program::session::Ending;

/// The sizes through this one are always run for real: half a million boards.
const REAL_THROUGH: usize = 12;
/// Through this size, a real run to confirm a difference takes no more than a few seconds.
const CHEAP_TO_CONFIRM: usize = 16;
/// A smaller limit on tries would have shown by that size.
const LEAST_LATE_LIMIT: u64 = 1_000_000;
/// A program's loop takes a second or two to count every skipped board through size 20.
const SKIPPING_CPU: Duration = Duration::from_secs(3);
/// What a program with a wrong check may draw for real: through size 13, or through all if the check is very lax.
const WRONG_CHECK_DRAWS: u64 = 1 << 25;

pub struct Judged {
    pub run: TestRun,
    /// `None` if the run is all real.
    pub larger: Option<LargerSizes>,
}

/// The sizes that only planted draws have reached.
pub struct LargerSizes {
    pub sizes: RangeInclusive<usize>,
    /// What the program printed, against the searches that it was led through.
    pub printed: Option<OutputFacts>,
    /// The output's values that a real run would add nothing to.
    pub accounted_for: Places,
    /// The first of the others that the program shows.
    pub departure: Option<(usize, Field)>,
}

/// All that planted draws have shown of a program.
pub struct UnderPlanting<'a> {
    pub planting: Planting<'a>,
    pub facts: Planted,
    pub stored: Stored,
}

impl UnderPlanting<'_> {
    /// Whether it can take the place of a real run. There is no more to learn of a program that has stored values.
    pub fn is_enough(&self) -> bool {
        self.planting.is_whole() || self.stored.is_any()
    }
}

/// `last_shown` is the output's largest size.
pub fn choose(
    runner: &Runner,
    goal: Goal,
    conditions: &Conditions,
    last_shown: usize,
    planted: Option<&UnderPlanting>,
) -> Result<Judged> {
    let real_through = REAL_THROUGH.max(runner.smallest).min(runner.largest);
    let short_run = match planted {
        Some(UnderPlanting { planting, facts, stored }) if runner.may_skip() && planting.through > real_through => {
            if facts.accepted_clash.is_some() {
                with_wrong_check(runner, goal, planting, last_shown)?
            } else {
                with_right_check(runner, goal, planting, real_through, stored.is_any())?
            }
        }
        _ => None,
    };
    if let Some(judged) = short_run {
        return Ok(judged);
    }
    // The size after the output's last is where the student's run may have hung or crashed.
    let largest_real = if last_shown < REAL_THROUGH { last_shown + 1 } else { last_shown };
    let extent = Extent { largest_real, ..runner.through(last_shown + 1) };
    let run = built_before(runner.run(conditions, extent, Effort::Full)?)?;
    Ok(Judged { run: with_or_without_optimisation(runner, goal, run)?, larger: None })
}

/// `None` if only a whole real run can settle it. The real sizes go as far as a departure, if that costs little.
fn with_right_check(
    runner: &Runner,
    goal: Goal,
    planting: &Planting,
    real_through: usize,
    has_stored: bool,
) -> Result<Option<Judged>> {
    let Some(mut judged) = after_real_sizes(runner, goal, planting, real_through)? else { return Ok(None) };
    // A stored value is the same whatever the draws, so it can be compared as it is.
    if has_stored && let (Some(larger), Some(output)) = (&mut judged.larger, goal.output) {
        let values = judged.run.expected_of(output, runner.largest);
        larger.accounted_for.extend(places(values.iter().filter(|value| value.agrees)));
        larger.departure.take_if(|place| larger.accounted_for.contains(place));
    }
    let (departure, last) = judged.larger.as_ref().map_or((None, 0), |it| (it.departure, *it.sizes.end()));
    // Its seed alone fails it, so no long run is made for an output that has yet to be traced to that seed.
    let is_foreign = goal.output.is_some() && goal.replay.is_none() && !goal.is_own_seed(Some(planting.plan.seed));
    if has_stored || is_foreign || last <= real_through || differs(goal, &judged.run) {
        return Ok(Some(judged));
    }
    match departure {
        Some((size, _)) if size <= CHEAP_TO_CONFIRM && size < planting.through => {
            with_right_check(runner, goal, planting, size, has_stored)
        }
        Some((size, _)) if is_worth_confirming(runner, goal, &judged.run, size) => Ok(None),
        None if !is_worth_skipping(goal, &judged.run, last) => Ok(Some(judged)),
        _ => {
            let skipped = by_skipping(runner, &judged.run.conditions, real_through, last)?;
            // A skipped run that differs too only repeats what the replay has said.
            let adds_something = |run: &TestRun| departure.is_none() || !differs(goal, run);
            Ok(Some(skipped.filter(adds_something).map_or(judged, |run| Judged { run, larger: None })))
        }
    }
}

/// A real run could clear a program that goes its own way at large counts, as one that gives up does. But an output with
/// a few odd values fails on its own, and only a limit in the source is reason enough to spend minutes on it.
pub fn is_worth_confirming(runner: &Runner, goal: Goal, run: &TestRun, size: usize) -> bool {
    let spread = goal.replay.and_then(|replay| replay.comparison.spread.as_ref());
    let may_give_up = run.executable.traits.largest_limit >= LEAST_LATE_LIMIT;
    size <= CHEAP_TO_CONFIRM || !runner.may_skip() || may_give_up || !matches!(spread, Some(Spread::Few { .. }))
}

/// Planted counts are small, and what a program does at large ones shows only in its output or with skipping. That
/// takes seconds, so it is done where there is a reason to.
fn is_worth_skipping(goal: Goal, run: &TestRun, last: usize) -> bool {
    let traits = run.executable.traits;
    // Only real values can be the reference's bytes.
    let may_be_identical = run.text.starts_with(format!("size {}: [ ", Plan::SIZES.start()).as_bytes());
    let has_more_to_show = last <= CHEAP_TO_CONFIRM || traits.has_narrow_numbers || may_be_identical;
    traits.has_large_count || goal.output.is_none() && has_more_to_show
}

fn differs(goal: Goal, run: &TestRun) -> bool {
    goal.values_against(run, run.real_through()).iter().any(Compared::differs)
}

fn after_real_sizes(runner: &Runner, goal: Goal, planting: &Planting, real_through: usize) -> Result<Option<Judged>> {
    let Some(mut found) = planting.after_real_sizes(real_through)? else { return Ok(None) };
    if found.run.result.ending == Ending::OutOfDraws {
        found.run.faults.stop = None;
    }
    let larger = beside_replay(runner, goal, &found, real_through);
    // Planted draws cannot tell whether a crash is the optimiser's doing.
    if found.run.faults.has_crashed() && planting.survives_unoptimised()? {
        return Ok(None);
    }
    Ok(Some(Judged { run: found.run, larger: Some(larger) }))
}

fn beside_replay(runner: &Runner, goal: Goal, found: &PlantedRun, real_through: usize) -> LargerSizes {
    let (own, replayed) = (found.values(), goal.replay.map_or(&[][..], |replay| &replay.comparison.values));
    let is_right = |values: &[Compared], place| values.iter().find(|it| it.place() == place).map(|it| it.agrees);
    let is_wrong_for_real =
        |field: Field| own.iter().any(|it| it.size <= real_through && it.field == field && !it.agrees);

    let (mut accounted_for, mut departure) = (Places::new(), None);
    let in_output = places(&goal.values_against(&found.run, runner.largest));
    for &place in in_output.iter().filter(|place| place.0 > real_through) {
        let (Some(is_own_right), replay) = (is_right(own, place), is_right(replayed, place)) else { continue };
        // Where the program gets a kind of value wrong at the real sizes too, the replay says which of them are right.
        if is_own_right && replay == Some(true) || replay.is_some() && is_wrong_for_real(place.1) {
            accounted_for.insert(place);
        } else {
            departure.get_or_insert(place);
        }
    }
    let last_own = own.iter().map(|value| value.size).max().unwrap_or(0);
    let last = in_output.last().map_or(last_own, |place| place.0.min(last_own));
    LargerSizes { sizes: real_through + 1..=last, printed: found.printed.clone(), accounted_for, departure }
}

/// A real run through the `last` size, if it takes no more than skipping should.
fn by_skipping(runner: &Runner, conditions: &Conditions, real_through: usize, last: usize) -> Result<Option<TestRun>> {
    if !runner.build(conditions)?.is_ok_and(|executable| executable.may_be_skipped()) {
        return Ok(None);
    }
    let extent = Extent { largest_real: real_through, ..runner.through(last) };
    let run = runner.run(conditions, extent, Effort::Limited(SKIPPING_CPU))?;
    let is_in_time = |run: &TestRun| run.result.ending != Ending::Exit(Exit::CpuLimit);
    Ok(run.filter(|run| run.real_through() >= last && is_in_time(run) && (run.is_over() || run.has_shown_all(last))))
}

/// No replay gives such a program's values, and they earn nothing, so its larger sizes are not worth minutes.
fn with_wrong_check(runner: &Runner, goal: Goal, planting: &Planting, last_shown: usize) -> Result<Option<Judged>> {
    let extent =
        Extent { draws: Draws::Real { grace: u64::MAX, most: WRONG_CHECK_DRAWS }, ..runner.through(last_shown) };
    let mut run = built_before(runner.run(&planting.planted.run.conditions, extent, Effort::Full)?)?;
    if run.result.ending != Ending::OutOfDraws {
        return Ok(Some(Judged { run: with_or_without_optimisation(runner, goal, run)?, larger: None }));
    }
    run.faults.stop = None;
    let (real, planted) = (places(&run.values(runner.largest)), places(planting.planted.values()));
    // With nothing real to compare, the output could be anyone's.
    if real.is_empty() && goal.output.is_some() {
        return Ok(None);
    }
    let first_planted = real.last().map_or(runner.smallest, |(size, _)| size + 1);
    let larger = LargerSizes {
        sizes: first_planted..=planting.through.min(last_shown).min(runner.largest),
        printed: planting.planted.printed.clone(),
        accounted_for: &planted - &real,
        departure: None,
    };
    Ok(Some(Judged { run, larger: Some(larger) }))
}
