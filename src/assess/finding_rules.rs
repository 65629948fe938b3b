//! Which findings a student has. There is a function for each kind of fact that they come from.

use super::case::Case;
use super::finding::{FindingCode, FindingDetail, slip_code};
use super::ruling::{Baseline, Reason, Ruling};
use super::source_rules::given_up;
use super::verdict::Verdict;
use crate::facts::{
    Compared, Comparison, Contents, Doubt, Explanation, Faults, Field, Orientation, Searches, Spread, places,
};
use crate::reading::{Check, Seeding};
use crate::settings::Owner;
use crate::sorting::Sort;

/// Each code is there once. Where two rules give it, the earlier one's detail is kept.
pub fn findings(case: &Case, ruling: &Ruling) -> Vec<FindingDetail> {
    let contents = case.contents(ruling.baseline);
    let mut findings = Vec::new();
    match ruling.reason {
        Reason::AnotherAssignment => {}
        // Its output comes from a seed that nobody knows, so only what is wrong under any seed is worth saying.
        Reason::ClockSeed => {
            findings.push(FindingDetail::ClockSeed);
            findings.extend(contents.and_then(illegal_boards));
        }
        _ => {
            findings.extend(of_seed(case, ruling));
            findings.extend(contents.into_iter().flat_map(of_contents));
            findings.extend(of_baseline(case, ruling));
        }
    }
    if let Some(execution) = case.execution() {
        findings.extend(of_faults(&execution.faults));
    }
    if let Some(program) = case.program().filter(|program| !program.uninitialised.is_empty()) {
        findings.push(FindingDetail::Uninitialised(program.uninitialised.clone()));
    }
    findings.order_by_key(FindingDetail::code);
    findings.dedup_by_key(|finding| finding.code());
    findings
}

/// The findings of the replay that another explanation of the same values does without.
pub fn uncertain(case: &Case, ruling: &Ruling) -> Vec<FindingCode> {
    let codes = |explanation: &Explanation| -> Vec<FindingCode> {
        let findings = of_loops(explanation, case).into_iter().chain(of_slips(&explanation.comparison));
        findings.map(|finding| finding.code()).collect()
    };
    let (Baseline::Replay | Baseline::Source, Some((replay, rivals))) =
        (ruling.baseline, case.explanations.split_first())
    else {
        return Vec::new();
    };
    codes(replay).into_iter().filter(|code| rivals.iter().any(|rival| !codes(rival).contains(code))).collect()
}

/// How the program came to its seed, if not as it was told to.
fn of_seed(case: &Case, ruling: &Ruling) -> Vec<FindingDetail> {
    let seed = match (&ruling.reason, ruling.baseline) {
        (Reason::DrawsFromOtherSeed(_), _) | (_, Baseline::Searches) => case.program_seed(),
        _ => case.replay().map(|replay| replay.plan.seed),
    };
    seed.map_or_else(Vec::new, |seed| misspelt_seed(case, seed))
}

/// The slips that give this seed in place of the owner's. There are none for the right seed, or for a stranger's.
pub fn misspelt_seed(case: &Case, seed: u32) -> Vec<FindingDetail> {
    let rule = case.settings.seed_rule;
    let id = match case.owner {
        Owner::Id(id) if case.owns(seed) => id,
        // glibc treats seed 0 as 1.
        Owner::Id(_) | Owner::Seed(2..) if seed == 1 => return vec![FindingDetail::Unseeded],
        _ => return Vec::new(),
    };
    if seed == rule.seed(id) {
        Vec::new()
    } else if Some(seed) == rule.octal_seed(id) {
        vec![FindingDetail::OctalSeed { seed, literal: rule.literal(id) }]
    } else if seed == rule.whole().seed(id) {
        vec![FindingDetail::WholeIdSeed]
    } else {
        vec![FindingDetail::OctalSeed { seed, literal: rule.whole().literal(id) }, FindingDetail::WholeIdSeed]
    }
}

/// What is wrong with the output, whatever its seed.
fn of_contents(contents: &Contents) -> Vec<FindingDetail> {
    let mut findings: Vec<FindingDetail> =
        contents.wrong_products.iter().cloned().map(FindingDetail::WrongProduct).collect();
    findings.extend(illegal_boards(contents));
    if contents.is_one_based {
        findings.push(FindingDetail::OneBased);
    }
    if !contents.gaps.is_empty() {
        findings.push(FindingDetail::Incomplete(contents.gaps.clone()));
    }
    findings
}

fn illegal_boards(contents: &Contents) -> Option<FindingDetail> {
    (!contents.illegal_boards.is_empty()).then(|| FindingDetail::IllegalBoards(contents.illegal_boards.clone()))
}

/// What shows beside a record of searches, replayed or watched.
fn of_baseline(case: &Case, ruling: &Ruling) -> Vec<FindingDetail> {
    let Some(comparison) = case.comparison(ruling.baseline) else { return Vec::new() };
    let mut findings = of_slips(comparison);
    findings.extend(of_layout(comparison));
    if let (Baseline::Searches, Some(searches)) = (ruling.baseline, case.searches()) {
        findings.extend(of_searches(searches, case, ruling));
    }
    if let Some(replay) = case.standing_replay(ruling.baseline) {
        findings.extend(of_loops(replay, case));
    }
    findings.extend(unknown_slip(comparison, ruling));
    // A mere possibility is voiced only where it cannot turn a `reproduced` into less.
    if let Some((mean, printed)) = comparison.ambiguous_mean.clone()
        && (ruling.verdict, &ruling.reason) == (Verdict::Variant, &Reason::Follows)
    {
        findings.push(FindingDetail::PerhapsIntegerMean { mean, printed });
    }
    findings
}

fn of_slips(comparison: &Comparison) -> Vec<FindingDetail> {
    let finding = |&slip| Some(FindingDetail::Slip { code: slip_code(slip)?, slip, min_start: comparison.min_start });
    comparison.slips.iter().filter_map(finding).collect()
}

fn of_layout(comparison: &Comparison) -> Vec<FindingDetail> {
    let mut findings = Vec::new();
    match comparison.orientation {
        Orientation::Upright => {}
        Orientation::Transposed => findings.push(FindingDetail::Transposed),
        Orientation::UpsideDown => findings.push(FindingDetail::UpsideDown),
    }
    if comparison.shows_last_solution {
        findings.push(FindingDetail::LastSolution);
    }
    if let Some((one, other)) = comparison.swapped_labels {
        findings.push(FindingDetail::LabelsSwapped(one, other));
    }
    findings
}

/// The choices of a reading that are mistakes too.
fn of_loops(Explanation { plan, comparison, .. }: &Explanation, case: &Case) -> Vec<FindingDetail> {
    let mut findings = Vec::new();
    if plan.reading.check == Check::First {
        findings.push(FindingDetail::ReusedBoard);
    }
    if plan.reading.seeding != Seeding::Once {
        findings.push(FindingDetail::Reseeded);
    }
    // Boards show how often a size is solved. Only statistics show how many of those solves are counted.
    let statistics: Vec<&Compared> = comparison.values.iter().filter(|value| !value.is_board()).collect();
    let agreeing = statistics.iter().filter(|value| value.agrees).count();
    if plan.trials != case.settings.trials && 2 * agreeing > statistics.len() {
        findings.push(FindingDetail::TrialCount(plan.trials));
    }
    findings
}

fn of_searches(searches: &Searches, case: &Case, ruling: &Ruling) -> Vec<FindingDetail> {
    // A search that was given up cannot be told from the start of the next, so no statistic is called wrong.
    if ruling.reason == Reason::GivesUp {
        return vec![FindingDetail::GivesUp(given_up(case, searches))];
    }
    let (comparison, asked) = (&searches.comparison, case.settings.trials);
    let mut findings = Vec::new();
    for (field, code) in [
        (Field::Min, FindingCode::WrongMin),
        (Field::Max, FindingCode::WrongMax),
        (Field::Mean, FindingCode::WrongMean),
    ] {
        let values: Vec<Compared> = comparison.differences().filter(|value| value.field == field).cloned().collect();
        if !values.is_empty() {
            findings.push(FindingDetail::WrongStatistic { code, values });
        }
    }
    // Only statistics that agree show which solves are counted. Otherwise, more solves than trials may be an extra one.
    let trials = if findings.is_empty() {
        comparison.trials_counted
    } else {
        searches.fewest_solves().map(|solves| solves.min(asked))
    };
    findings.extend(trials.filter(|&trials| trials > 0 && trials != asked).map(FindingDetail::TrialCount));
    findings
}

/// Values that differ are the program's doing if a slip would spread so, or if its source gives them.
fn unknown_slip(comparison: &Comparison, ruling: &Ruling) -> Option<FindingDetail> {
    let fields: &[Field] = match (&ruling.reason, ruling.baseline, &comparison.spread) {
        (&Reason::Doubt(Doubt::Leftovers { field, line }), ..) => {
            return Some(FindingDetail::UnexplainedNumbers { field, line });
        }
        // Against the program's own searches, a wrong statistic has a finding of its own.
        (_, Baseline::Searches, _) => &[Field::Board],
        (Reason::SourceGivesOutput, ..) => Field::ALL,
        (.., Some(Spread::Fields(fields))) => fields,
        _ => &[],
    };
    let differing = places(comparison.differences().filter(|value| fields.contains(&value.field)));
    (!differing.is_empty()).then_some(FindingDetail::UnknownSlip(differing))
}

fn of_faults(faults: &Faults) -> Vec<FindingDetail> {
    let mut findings = Vec::new();
    findings.extend(faults.wrong_check.clone().map(FindingDetail::WrongCheck));
    findings.extend(faults.lost_column.clone().map(FindingDetail::LostColumn));
    findings.extend(faults.endless.clone().map(|(size, why)| FindingDetail::NeverFinishes(size, why)));
    findings.extend(faults.stop.clone().filter(|stop| stop.cause.is_crash()).map(FindingDetail::Crash));
    findings
}
