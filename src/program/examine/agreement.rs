//! Whether the source gives the output. A difference stands only once every innocent cause is ruled out.

use anyhow::Result;

use super::conditions::{Goal, is_mostly_unlike};
use super::runner::{Runner, TestRun};
use crate::facts::{Agreement, Compared, Field, NotPortable, Obstacle, Places};
use crate::program::build::BuildMode;

/// Also gives the run that the answer rests on. That is another one, if skipping turns out to have made a difference.
pub fn compare(runner: &Runner, goal: Goal, run: TestRun, varying: &Places) -> Result<(Agreement, TestRun)> {
    let mut values = goal.values_against(&run, runner.largest);
    values.retain(|value| !varying.contains(&value.place()));
    if let Some(obstacle) = denied_something(&run, &values) {
        return Ok((Agreement::Unsettled(obstacle), run));
    }
    let Some((size, field)) = values.iter().find(|value| value.differs()).map(Compared::place) else {
        return Ok((with_no_difference(goal, &run, values), run));
    };
    if let Some(why) = not_portable(runner, &run, &values)? {
        return Ok((Agreement::Unsettled(Obstacle::NotPortable(why)), run));
    }
    if run.result.skipped_boards == 0 {
        return Ok((Agreement::Differs(values), run));
    }

    // Nobody fails on the engine's word alone.
    let unskipped = goal.values_against(&runner.unskipped(&run.conditions, size)?, runner.largest);
    match unskipped.iter().find(|value| value.place() == (size, field)) {
        Some(value) if value.differs() => Ok((Agreement::Differs(values), run)),
        Some(value) if value.agrees => {
            compare(runner, goal, runner.unskipped(&run.conditions, runner.largest)?, varying)
        }
        _ => Ok((Agreement::Unsettled(Obstacle::Unconfirmed(size, field)), run)),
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

fn with_no_difference(goal: Goal, run: &TestRun, values: Vec<Compared>) -> Agreement {
    let lacking = values.iter().find(|value| !value.was_compared()).map(Compared::place);
    // What it does after it has printed all of the output is beside the point.
    let has_given_output = goal.output.is_some() && lacking.is_none();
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
        } else if traits.has_long && run.result.seeds.drawn.is_empty() {
            return Ok(Some(NotPortable::LongInGenerator));
        }
    }
    // Only a total is large enough for a narrower `long` to matter.
    let only_means_differ = values.iter().filter(|value| value.differs()).all(|value| value.field == Field::Mean);
    if traits.has_long && run.conditions.platform.is_windows() && only_means_differ {
        return Ok(Some(NotPortable::LongInTotal));
    }
    let largest = values.iter().map(|value| value.size).max().unwrap_or(runner.largest);
    let trapping = runner.whole(&run.conditions.built_as(BuildMode::Trapping), largest)?;
    let has_trapped = trapping.is_some_and(|trapping| trapping.result.has_trapped() && !run.result.has_trapped());
    Ok(has_trapped.then_some(NotPortable::UndefinedBehaviour))
}
