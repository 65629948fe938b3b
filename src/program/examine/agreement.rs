//! Whether the source gives the output. A difference stands only once every innocent cause is ruled out.

use anyhow::Result;

use super::conditions::{Goal, is_mostly_unlike};
use super::judged::{Judged, is_worth_confirming};
use crate::facts::{Agreement, Compared, Field, NotPortable, Obstacle, Places};
use crate::program::build::BuildMode;
use crate::program::extent::Extent;
use crate::program::runner::{Effort, Runner, TestRun, built_before};

/// Also gives the run that the answer rests on. That is another one, if skipping turns out to have made a difference.
pub fn compare(runner: &Runner, goal: Goal, judged: Judged, varying: &Places) -> Result<(Agreement, Judged)> {
    let Judged { run, larger } = &judged;
    let mut values = goal.values_against(run, runner.largest);
    let is_accounted_for =
        |value: &Compared| larger.as_ref().is_some_and(|it| it.accounted_for.contains(&value.place()));
    values.retain(|value| !varying.contains(&value.place()) && !is_accounted_for(value));
    let real: Vec<Compared> = values.iter().filter(|it| larger.is_none() || it.was_compared()).cloned().collect();
    if let Some(obstacle) = denied_something(run, &real) {
        return Ok((Agreement::Unsettled(obstacle), judged));
    }
    let unconfirmed = |(size, field): (usize, Field)| Agreement::Unsettled(Obstacle::Unconfirmed(size, field));
    let Some(place) = values.iter().find(|value| value.differs()).map(Compared::place) else {
        let departure = larger.as_ref().and_then(|it| it.departure).filter(|place| !varying.contains(place));
        return Ok((departure.map_or_else(|| with_no_difference(runner, goal, run, values), unconfirmed), judged));
    };
    if let Some(why) = not_portable(runner, run, &real)? {
        return Ok((Agreement::Unsettled(Obstacle::NotPortable(why)), judged));
    }
    if run.result.skipped_boards == 0 {
        return Ok((Agreement::Differs(values), judged));
    }

    // Nobody fails on the engine's word alone.
    if !is_worth_confirming(runner, goal, run, place.0) {
        return Ok((unconfirmed(place), judged));
    }
    let unskipped = |largest: usize| {
        built_before(runner.run(
            &run.conditions,
            Extent { may_skip: false, ..runner.through(largest) },
            Effort::Full,
        )?)
    };
    match goal.values_against(&unskipped(place.0)?, runner.largest).iter().find(|value| value.place() == place) {
        Some(value) if value.differs() => Ok((Agreement::Differs(values), judged)),
        Some(value) if value.agrees => {
            compare(runner, goal, Judged { run: unskipped(runner.largest)?, larger: None }, varying)
        }
        _ => Ok((unconfirmed(place), judged)),
    }
}

/// Whether it may have gone wrong for want of something that it had on the student's machine.
fn denied_something(run: &TestRun, values: &[Compared]) -> Option<Obstacle> {
    let traits = run.executable.traits;
    let (is_unlike, differs) = (is_mostly_unlike(values), values.iter().any(Compared::differs));
    let asks = traits.reads_input || traits.takes_arguments || traits.reads_surroundings;
    if traits.is_parallel && (is_unlike || differs) {
        Some(Obstacle::UsesThreads)
    } else if asks && is_unlike && (differs || run.result.has_finished()) {
        Some(Obstacle::NeedsInput)
    } else {
        None
    }
}

fn with_no_difference(runner: &Runner, goal: Goal, run: &TestRun, values: Vec<Compared>) -> Agreement {
    let lacking = values.iter().find(|value| !value.was_compared()).map(Compared::place);
    // What it does after it has printed all of the output is beside the point.
    // With none to go by, only a menu that loops at the end of its input is known to have no more to print.
    let is_menu = run.executable.traits.reads_input && run.is_stuck() && run.has_shown_all(runner.largest);
    let has_given_output = if goal.output.is_some() { lacking.is_none() } else { is_menu };
    match (&run.faults.stop, lacking) {
        (Some(stop), _) if !has_given_output => Agreement::Unsettled(Obstacle::Stopped(stop.clone())),
        (_, None) => Agreement::Same,
        // If it reports a failure, it may have been refused memory or a file.
        _ if run.transcript.is_none() && run.result.has_succeeded() => Agreement::Differs(values),
        (_, Some((size, field))) => Agreement::Unsettled(Obstacle::Lacks(size, field)),
    }
}

/// Why another compiler or machine might give the output, though this one does not.
fn not_portable(runner: &Runner, run: &TestRun, values: &[Compared]) -> Result<Option<NotPortable>> {
    let traits = run.executable.traits;
    if is_mostly_unlike(values) {
        if let Some(line) = traits.unordered_draws {
            return Ok(Some(NotPortable::UnorderedDraws(line)));
        } else if traits.has_other_generator {
            return Ok(Some(NotPortable::OtherGenerator));
        } else if traits.has_dword || traits.has_long && run.result.seeds.drawn.is_empty() {
            return Ok(Some(NotPortable::LongInGenerator));
        }
    }
    // Only a total is large enough for a narrower `long` to matter.
    let only_means_differ = values.iter().filter(|value| value.differs()).all(|value| value.field == Field::Mean);
    if traits.has_long && run.conditions.platform.is_windows() && only_means_differ {
        return Ok(Some(NotPortable::LongInTotal));
    }
    let trapping = runner.again(run, &run.conditions.built_as(BuildMode::Trapping))?;
    let has_trapped = trapping.is_some_and(|trapping| trapping.result.has_trapped() && !run.result.has_trapped());
    Ok(has_trapped.then_some(NotPortable::UndefinedBehaviour))
}
