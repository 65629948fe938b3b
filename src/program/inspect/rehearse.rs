//! Finding a rehearsal that a program goes along with, and what it made of that.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;

use crate::facts::{Breakdown, Comparison, Contents, Crash, Gap, Lacking, Planted, Rehearsed};
use crate::program::draws::Draws;
use crate::program::extent::Extent;
use crate::program::plant::Planting;
use crate::program::process::Exit;
use crate::program::rehearsal::{Rehearsal, Step};
use crate::program::runner::{Conditions, Effort, Runner, TestRun};
use crate::program::searches::{Unshuffled, against_searches, record};
use crate::program::session::Ending;
use crate::record::Record;

/// A rehearsal takes an honest program a hundredth of either.
const TIME: Effort = Effort::Limited(Duration::from_secs(2));
const DRAWS: u64 = 1 << 25;

/// One in which searches ended as they were meant to.
pub struct Followed {
    pub run: TestRun,
    /// The function that had to be left out, and why.
    pub breakdown: Option<(Step, Breakdown)>,
}

/// `None` if the program has no shuffle and check to watch, or never gets through a search.
pub fn run(runner: &Runner, conditions: &Conditions) -> Result<Option<Followed>> {
    if !runner.build(conditions)?.is_ok_and(|executable| executable.wrapping.is_ok()) {
        return Ok(None);
    }
    let rehearse = |zero_is_yes: Option<bool>, replaced: Option<Step>| {
        let rehearsal = Rehearsal { zero_is_yes, replaced, is_mirrored: false };
        let extent = Extent::new(runner.largest, false, Draws::Real { grace: u64::MAX, most: DRAWS });
        runner.run(&Conditions { rehearsal: Some(rehearsal), ..conditions.clone() }, extent, TIME)
    };
    // The probes cannot tell which answer means yes to the program, if its check is wrong enough.
    for zero_is_yes in [None, Some(false), Some(true)] {
        let Some(mut run) = rehearse(zero_is_yes, None)? else { break };
        if run.result.ending == Ending::Hopeless {
            continue;
        }
        let breakdown = breakdown(&run);
        // Only a function with no side effect can be left out.
        if let Some((step, _)) = breakdown
            && run.executable.may_be_skipped()
        {
            run = rehearse(zero_is_yes, Some(step))?.unwrap_or(run);
        }
        if breakdown.is_some() || record(&run, Unshuffled::SecondLook) != Record::default() {
            return Ok(Some(Followed { run, breakdown }));
        } else if !run.result.has_finished() && run.result.probed.is_empty() {
            break;
        }
    }
    Ok(None)
}

/// An invalid access in a function may be its caller's fault, so that is left to the sanitizer.
fn breakdown(run: &TestRun) -> Option<(Step, Breakdown)> {
    let last = run.result.searches.last();
    let is_in_one_search = last.is_none_or(|search| search.count == 0) && run.result.searches.len() < 1000;
    let how = match run.result.ending {
        Ending::Exit(Exit::Crash(Crash::DivisionByZero)) => Breakdown::DividesByZero,
        Ending::Exit(Exit::CpuLimit | Exit::Idle(_)) | Ending::OutOfDraws if is_in_one_search => Breakdown::Hangs,
        _ => return None,
    };
    Some((run.result.ended_in?, how))
}

/// Whether it runs to its end, and prints the same when its searches find other solutions.
pub fn shows_no_solution(runner: &Runner, Followed { run, .. }: &Followed) -> Result<bool> {
    let rehearsal = run.conditions.rehearsal.map(|usual| Rehearsal { is_mirrored: true, ..usual });
    let Some(other) = runner.again(run, &Conditions { rehearsal, ..run.conditions.clone() })? else { return Ok(false) };
    let (one, other) = (&run.result, &other.result);
    Ok(one.has_finished() && one.stdout == other.stdout && one.stderr == other.stderr && one.files == other.files)
}

pub fn facts(runner: &Runner, run: &TestRun) -> Rehearsed {
    let (searches, solves) = (record(run, Unshuffled::SecondLook), record(run, Unshuffled::TrialThatCountsZero));
    let trials = runner.replayer.settings.trials;
    let mut ends = run.result.searches.iter().filter(|search| search.count > 0).flat_map(|search| &search.end);
    let printed = match &run.transcript {
        Some(transcript) => Some(against_searches(runner.replayer, run, transcript)),
        None if run.text.trim_ascii().is_empty() || run.faults.has_crashed() => Some(nothing_shown(runner)),
        None => None,
    };
    Rehearsed {
        printed,
        counts: counts(&searches),
        reuses_board: solves.sizes().any(|(size, solves)| solves.len() >= trials && searches.of(size).len() < trials),
        shuffles_first: !ends.any(|end| end.has_checked_first()),
        stop: run.faults.stop.clone(),
    }
}

/// Planted draws do the same for a program that follows a reading.
pub fn planted_facts(planting: &Planting, planted: &Planted) -> Rehearsed {
    let printed = planted.printed.as_ref();
    let printed = printed.and_then(|it| Some((it.contents.clone(), it.best_explanation()?.comparison.clone())));
    let mut counts = counts(&planting.planted.record);
    counts.retain(|&size, _| size <= planting.through);
    let reuses_board = counts.values().flatten().any(|&count| count == 0);
    counts.values_mut().for_each(|counts| counts.retain(|&count| count > 0));
    Rehearsed { printed, counts, reuses_board, shuffles_first: false, stop: planted.stop.clone() }
}

fn counts(record: &Record) -> BTreeMap<usize, Vec<u64>> {
    record.sizes().map(|(size, solves)| (size, solves.iter().map(|solve| solve.count).collect())).collect()
}

fn nothing_shown(runner: &Runner) -> (Contents, Comparison) {
    let gap = Gap { lacking: Lacking::WholeSize, sizes: runner.replayer.settings.sizes.clone().collect() };
    (Contents { gaps: vec![gap], ..Contents::default() }, Comparison::default())
}
