//! The searches that a program was seen to make, and an output against them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::runner::TestRun;
use super::session::Ending;
use crate::facts::{Compared, Comparison, Contents, Places, Searches, SizeSearches, places};
use crate::plan::Plan;
use crate::record::{Record, Solve};
use crate::transcript::Transcript;
use crate::verify::Replayer;

/// A check that accepts a board with no shuffle before it may be any of these, and only the statistics can tell which.
#[derive(Clone, Copy, PartialEq)]
pub enum Unshuffled {
    SecondLook,
    TrialThatCountsZero,
    TrialThatCountsOne,
}

/// `None` if no search was seen to end.
pub fn watched(replayer: &Replayer, run: &TestRun, output: &Transcript) -> Option<Searches> {
    if run.result.searches.iter().all(|search| search.end.is_none()) {
        return None;
    }
    let (contents, comparison) = against_searches(replayer, run, output);
    Some(Searches { contents, comparison, by_size: by_size(run) })
}

/// What the run printed, against its own searches.
pub fn own_values(replayer: &Replayer, run: &TestRun) -> Vec<Compared> {
    run.transcript.as_ref().map_or_else(Vec::new, |own| against_searches(replayer, run, own).1.values)
}

/// The printed values that its searches are known to have found. `is_replayed` if a replay gives all of them too.
pub fn searched_values(replayer: &Replayer, run: &TestRun, is_replayed: bool) -> Places {
    let keeps_nothing = run.executable.may_be_skipped();
    // A shuffle that the engine does not know could hold a solution ready. So could functions that keep things from call
    // to call, unless a replay agrees.
    let is_trusted = |size: usize| {
        let Some(probed) = run.result.probed.get(&size) else { return false };
        probed.shuffle.is_some() && (keeps_nothing || is_replayed && probed.misjudged.is_none())
    };
    places(own_values(replayer, run).iter().filter(|value| value.agrees && is_trusted(value.size)))
}

pub fn against_searches(replayer: &Replayer, run: &TestRun, output: &Transcript) -> (Contents, Comparison) {
    let (fewer, more) = (record(run, Unshuffled::SecondLook), record(run, Unshuffled::TrialThatCountsZero));
    let plain = replayer.against_record(output, &fewer);
    if more == fewer {
        return plain;
    }
    let merit = |(_, comparison): &(Contents, Comparison)| {
        (comparison.values.iter().filter(|it| it.agrees).count(), Reverse(comparison.slips.len()))
    };
    let others = [more, record(run, Unshuffled::TrialThatCountsOne)].map(|it| replayer.against_record(output, &it));
    others.into_iter().fold(plain, |best, other| if merit(&other) > merit(&best) { other } else { best })
}

pub fn record(run: &TestRun, unshuffled: Unshuffled) -> Record {
    let mut searches = &run.result.searches[..];
    // A menu may begin again at the end of its input. With trials outermost, the first size is not searched twice running.
    let is_by_size = matches!(searches, [first, second, ..] if first.size == second.size);
    if is_by_size && run.result.ending == Ending::ShownAll {
        searches = searches.chunk_by(|earlier, later| earlier.size <= later.size).next().unwrap_or_default();
    }
    // Statistics cannot be held to only some of a size's trials.
    let unfinished_size = match searches.last() {
        Some(last) if last.end.is_none() && !run.result.has_finished() => Some(last.size),
        _ => None,
    };
    let mut record = Record::default();
    for solve in searches.iter().filter_map(|search| search.solve()) {
        let is_trial = solve.count > 0 || unshuffled != Unshuffled::SecondLook;
        let is_real = (*Plan::SIZES.start()..=run.real_through()).contains(&solve.size);
        if is_trial && is_real && Some(solve.size) != unfinished_size {
            record
                .push(Solve { count: solve.count.max((unshuffled == Unshuffled::TrialThatCountsOne).into()), ..solve });
        }
    }
    record
}

fn by_size(run: &TestRun) -> BTreeMap<usize, SizeSearches> {
    let (result, record) = (&run.result, record(run, Unshuffled::TrialThatCountsZero));
    let of_size = |size: usize| {
        let (solves, searches) = (record.of(size), result.searches.iter().filter(|search| search.size == size));
        let accepts_clash = result.probed.get(&size).is_some_and(|probed| probed.accepts_clash);
        SizeSearches {
            solves: solves.len(),
            shuffled_solves: solves.iter().filter(|solve| solve.count > 0).count(),
            boards_to_solve: solves.iter().map(|solve| solve.count as f64).sum(),
            boards_tried: searches.map(|search| search.count as f64).sum(),
            is_easier: accepts_clash || result.broken_board.is_some(),
        }
    };
    Plan::SIZES.map(|size| (size, of_size(size))).collect()
}
