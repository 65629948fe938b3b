//! The requirements about the searches: the shuffle, the check and the trials.

use std::collections::BTreeMap;

use super::evidence::{Evidence, gaps};
use super::flaw::{Flaw, Sizes};
use super::{Found, source};
use crate::assess::finding::FindingDetail;
use crate::facts::{Comparison, Endless, Rehearsed, Slip};
use crate::verify::bias_of_reading;

pub fn randperm(evidence: &Evidence) -> Found {
    let Some(test) = evidence.inspection.and_then(|inspection| inspection.shuffle.as_ref()) else {
        let reading = evidence.replay().ok_or(evidence.why_unknown())?.plan.reading;
        let (smallest, largest) = evidence.case.settings.judged_sizes().into_inner();
        return Ok(Vec::from_iter(bias_of_reading(reading, [smallest, largest]).map(Flaw::Biased)));
    };
    let broken_sizes = as_at_all_sizes(evidence, &test.broken_sizes, &test.sizes);
    Ok(match (test.breakdown, &test.lost_column) {
        (Some(how), _) => vec![Flaw::Breakdown(how)],
        (None, Some(lost)) if !broken_sizes.is_empty() => vec![Flaw::LostColumn(lost.clone(), broken_sizes)],
        (None, _) => board_not_set_up(evidence).into_iter().chain(test.bias.clone().map(Flaw::Biased)).collect(),
    })
}

/// The shuffle is tried on `0..n`, so only the real run shows what the program gives it. It must have harmed a search,
/// as a program may try its shuffle on any numbers.
fn board_not_set_up(evidence: &Evidence) -> Option<Flaw> {
    let faults = evidence.faults()?;
    let lost = faults.lost_column.as_ref()?;
    let never_ends = matches!(faults.endless, Some((_, Endless::ShuffleLosesColumns { .. })));
    let sizes: Sizes = evidence.sizes.range(lost.size..).copied().collect();
    let has_harmed = (never_ends || faults.unsound_sizes.contains(&lost.size)) && !sizes.is_empty();
    has_harmed.then(|| Flaw::BoardNotSetUp(lost.clone(), sizes))
}

pub fn checkboard(evidence: &Evidence) -> Found {
    let Some(test) = evidence.inspection.and_then(|inspection| inspection.check.as_ref()) else {
        // Each search of a replay ends at the first solution, as the program's did.
        return evidence.replay().map(|_| Vec::new()).ok_or(evidence.why_unknown());
    };
    let wrong_sizes = as_at_all_sizes(evidence, &test.wrong_sizes, &test.sizes);
    let flaw = match (test.breakdown, &test.example) {
        (Some(how), _) => Some(Flaw::Breakdown(how)),
        (None, Some(example)) if !wrong_sizes.is_empty() => Some(Flaw::WrongCheck(example.clone(), wrong_sizes)),
        (None, _) => None,
    };
    Ok(Vec::from_iter(flaw))
}

/// The sizes at which a function is wrong. Past the largest that was tried, it is taken to go on as it did there.
fn as_at_all_sizes(evidence: &Evidence, wrong: &Sizes, tried: &Sizes) -> Sizes {
    let is_wrong = |size: &usize| tried.range(..=size).next_back().is_some_and(|nearest| wrong.contains(nearest));
    evidence.sizes.iter().copied().filter(is_wrong).collect()
}

pub fn trials(evidence: &Evidence) -> Found {
    let mut flaws = match evidence.rehearsed() {
        Some(rehearsed) => rehearsed_trials(evidence, rehearsed)?,
        None => real_trials(evidence)?,
    };
    let shuffles_first = evidence.rehearsed().is_some_and(|rehearsed| rehearsed.shuffles_first);
    let is_miscount = |slip: &&Slip| match slip {
        Slip::CountRunsOverTrials | Slip::CountRunsOverSizes => true,
        // A program that checks the board it starts from may count that too.
        Slip::CountFromOne => shuffles_first,
        _ => false,
    };
    let slips = evidence.comparisons().next().map_or(&[][..], |(printout, _)| &printout.slips);
    flaws.extend(slips.iter().filter(is_miscount).map(|&slip| Flaw::Slip { slip, stuck_min: Default::default() }));

    let from = |first: usize| evidence.sizes.range(first..).copied().collect();
    for finding in evidence.findings {
        match finding {
            FindingDetail::GivesUp(sizes) => flaws.push(Flaw::GivesUp(sizes.iter().copied().collect())),
            FindingDetail::NeverFinishes(size, why) if !is_hang_charged(evidence) => {
                flaws.push(Flaw::NeverFinishes(*size, why.clone(), from(*size)));
            }
            _ => {}
        }
    }
    Ok(flaws)
}

/// Whether a search that never ends is put down to the shuffle, the check or seeding again.
fn is_hang_charged(evidence: &Evidence) -> bool {
    let is_right = |found: Found| found.is_ok_and(|flaws| flaws.is_empty());
    let seeds_again = source::seed(evidence).is_ok_and(|flaws| flaws.contains(&Flaw::Seeding(FindingDetail::Reseeded)));
    seeds_again || !is_right(randperm(evidence)) || !is_right(checkboard(evidence))
}

fn rehearsed_trials(evidence: &Evidence, rehearsed: &Rehearsed) -> Found {
    let asked = evidence.case.settings.trials;
    let comparison = rehearsed.printed.as_ref().map(|(_, comparison)| comparison);
    let mut wrong: BTreeMap<usize, usize> = BTreeMap::new();
    for (&size, counts) in rehearsed.counts.iter().filter(|(size, _)| evidence.sizes.contains(size)) {
        let made = trials_among(counts.len(), asked, comparison);
        // A program that was stopped in the middle of a size might have gone on.
        let is_cut_short =
            rehearsed.stop.is_some() && made < asked && rehearsed.counts.keys().next_back() == Some(&size);
        if made != asked && !is_cut_short {
            wrong.insert(size, made);
        }
    }
    let mut flaws = Vec::new();
    if rehearsed.reuses_board {
        flaws.push(Flaw::ReusedBoard);
    } else if let Some(&made) = wrong.values().next() {
        flaws.push(Flaw::TrialCount { made, asked, sizes: wrong.into_keys().collect() });
    }
    let unsearched: Sizes =
        evidence.sizes.iter().copied().filter(|size| !rehearsed.counts.contains_key(size)).collect();
    flaws.extend(evidence.lacking_at(unsearched)?);
    Ok(flaws)
}

/// How many of a size's searches are trials. One more may be made for the board that is shown, and only statistics
/// that are right can tell whether it is counted.
fn trials_among(searches: usize, asked: usize, comparison: Option<&Comparison>) -> usize {
    let slips = comparison.map_or(&[][..], |comparison| &comparison.slips);
    let shows_first = comparison.is_some_and(|it| !it.drawings.first.is_empty() && it.drawings.last.is_empty());
    let statistics = comparison.iter().flat_map(|it| &it.values).filter(|value| !value.is_board());
    let (right, wrong): (Vec<_>, Vec<_>) = statistics.partition(|value| value.agrees);
    let has_one_to_show = slips.contains(&Slip::SkipsFirstSolve)
        || slips.contains(&Slip::SkipsLastSolve) && !shows_first
        || searches == asked + 1 && right.len() <= wrong.len();
    searches.saturating_sub(has_one_to_show.into())
}

fn real_trials(evidence: &Evidence) -> Found {
    let mut flaws = Vec::from_iter(evidence.lacking(|contents| gaps(contents, &[]))?);
    let is_all_lacking = matches!(&flaws[..], [Flaw::Lacking(sizes, _)] if *sizes == evidence.sizes);
    if evidence.comparisons().next().is_none() && !is_all_lacking {
        return Err(evidence.why_unknown());
    }
    let (asked, sizes) = (evidence.case.settings.trials, &evidence.sizes);
    for finding in evidence.certain_findings() {
        match *finding {
            FindingDetail::ReusedBoard => flaws.push(Flaw::ReusedBoard),
            FindingDetail::TrialCount(made) => flaws.push(Flaw::TrialCount { made, asked, sizes: sizes.clone() }),
            _ => {}
        }
    }
    Ok(flaws)
}
