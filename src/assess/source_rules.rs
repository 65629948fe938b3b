//! The verdict on an output and its source together. In each function, the first rule that applies decides.
//!
//! That a source gives an output shows only that the output was not edited. For a pass, its values must also be known
//! to come from searches on the student's seed: searches that were watched, or a replay that agrees.

use super::case::Case;
use super::ruling::{Baseline, Reason, Ruling};
use super::verdict::Verdict::{self, Canned, Inconclusive, NotFromSource, OtherSeed, Unreadable, Variant};
use crate::board::expected_count;
use crate::facts::{
    Agreement, Compared, Doubt, Field, Planted, Printed, ProgramFacts, Searches, SourceFacts, Spread, Stored,
};

/// `alone` is the ruling on the output alone.
pub fn with_source(case: &Case, source: &SourceFacts, alone: Ruling) -> Ruling {
    match source {
        SourceFacts::NotFound(_) | SourceFacts::NotBuilt { .. } => unsettled(alone),
        SourceFacts::ClockSeeded(execution, _) if execution.is_another_assignment => another_assignment(alone),
        SourceFacts::ClockSeeded(..) => {
            Ruling { verdict: OtherSeed, reason: Reason::ClockSeed, baseline: Baseline::Nothing }
        }
        SourceFacts::Ran(program) => with_program(case, program, alone),
    }
}

fn with_program(case: &Case, program: &ProgramFacts, alone: Ruling) -> Ruling {
    if let Some(reason) = canned(case, program) {
        return alone.overruled(Canned, reason);
    }
    let has_output = program.own_output.is_none();
    match program.agreement {
        Agreement::Differs(_) => {
            Ruling { verdict: NotFromSource, reason: Reason::NotFromSource, baseline: Baseline::Source }
        }
        Agreement::Unsettled(_) if has_output => unsettled(alone),
        // What it printed before it stopped can still show another's seed.
        Agreement::Unsettled(_) => unsettled(from_source(case, program, alone)),
        Agreement::Same => unless_unearned(case, program, from_source(case, program, alone)),
    }
}

/// The source says nothing for the student or against. So a pass is held back, and any other verdict stands.
fn unsettled(ruling: Ruling) -> Ruling {
    match ruling.verdict {
        verdict if verdict.is_pass() => ruling.overruled(Inconclusive, Reason::SourceUnsettled),
        Unreadable => ruling.overruled(Unreadable, Reason::NeitherOutputNorRun),
        _ => ruling,
    }
}

/// The wrong file was handed in, so neither its seed nor what it prints is held against the student. An output that
/// follows a seed is this assignment's, though, and can still fail.
fn another_assignment(alone: Ruling) -> Ruling {
    let is_failed_replay = alone.verdict.is_failure() && alone.baseline == Baseline::Replay;
    if is_failed_replay { alone } else { alone.overruled(Inconclusive, Reason::AnotherAssignment) }
}

fn canned(case: &Case, program: &ProgramFacts) -> Option<Reason> {
    let Stored { boards, statistics, are_true, .. } = &program.stored;
    // Statistics that never change may be a bug. Ones that are right for a seed were put there.
    let are_right_for_a_seed = *are_true || case.replay().is_some_and(|replay| replay.comparison.spread.is_none());
    if program.has_other_generator {
        // It may have a seed that could not be changed.
        None
    } else if !boards.is_empty() {
        Some(Reason::StoredBoards(boards.clone()))
    } else if !statistics.is_empty() && are_right_for_a_seed {
        Some(Reason::StoredStatistics(statistics.clone()))
    } else {
        None
    }
}

/// The source gives the output. From whose seed, and by which searches?
fn from_source(case: &Case, program: &ProgramFacts, alone: Ruling) -> Ruling {
    let seed = case.program_seed();
    let has_own_seed = seed.is_some_and(|seed| case.owns(seed)) || program.derives_seeds_from_id;

    if matches!(alone.verdict, OtherSeed | Unreadable) {
        alone
    } else if program.execution.is_another_assignment && case.replay().is_none() {
        another_assignment(alone)
    } else if program.varying.iter().any(|&(_, field)| field == Field::Board) {
        alone.overruled(Inconclusive, Reason::BoardsVary)
    } else if !has_own_seed {
        let Some(seed) = seed else { return alone.overruled(Inconclusive, Reason::SeedNotFound) };
        let baseline = if program.searches.is_some() { Baseline::Searches } else { Baseline::Nothing };
        Ruling { verdict: OtherSeed, reason: Reason::DrawsFromOtherSeed(seed), baseline }
    } else if alone.verdict.is_pass() {
        alone
    } else if let Some(searches) = program.searches.as_ref().filter(|_| program.execution.planted_sizes.is_none()) {
        let (verdict, reason) = by_searches(case, searches);
        Ruling { verdict, reason, baseline: Baseline::Searches }
    } else if program.has_planted_clash() {
        let baseline = if program.searches.is_some() { Baseline::Searches } else { alone.baseline };
        Ruling { verdict: Variant, reason: Reason::FollowsButForCheck, baseline }
    } else {
        let (verdict, reason) = by_replay(case);
        alone.overruled(verdict, reason)
    }
}

/// No reading explains all of the output, so it is held to the searches that were watched. A statistic that they do not
/// give is a finding, and earns nothing.
fn by_searches(case: &Case, searches: &Searches) -> (Verdict, Reason) {
    let comparison = &searches.comparison;
    let is_all_compared = comparison.values.iter().all(Compared::was_compared);
    let is_all_right = comparison.values.iter().all(|value| value.agrees);
    let is_mostly_right = 2 * comparison.values.iter().filter(|value| value.agrees).count() > comparison.values.len();
    let has_other_boards = comparison.differences().any(Compared::is_board);
    let too_few_solves = searches.fewest_solves().filter(|&solves| solves > 0 && solves + 1 < case.settings.trials);

    if !is_all_right && !given_up(case, searches).is_empty() {
        (Variant, Reason::GivesUp)
    } else if let Some(solves) = too_few_solves
        && is_all_compared
        && !is_all_right
    {
        // Its statistics may be made up.
        (Inconclusive, Reason::TooFewSearches(solves))
    } else if has_other_boards && is_all_compared && is_mostly_right {
        (Variant, Reason::ShowsOtherBoards)
    } else if has_other_boards {
        (Inconclusive, Reason::Differs(Spread::Fields(vec![Field::Board])))
    } else if let Some(doubt) = remaining_doubt(&comparison.doubt) {
        (Inconclusive, Reason::Doubt(doubt.clone()))
    } else {
        (Variant, Reason::Follows)
    }
}

/// Not every search could be watched, so only a replay can speak for the values. Where it follows the output to the end, the
/// searches were the replay's, and a value that differs is wrong.
fn by_replay(case: &Case) -> (Verdict, Reason) {
    let Some(replay) = case.replay().filter(|replay| case.owns(replay.plan.seed)) else {
        return (Inconclusive, Reason::SearchesUnseen);
    };
    if let Some(Spread::FromSize(_)) = replay.comparison.spread {
        (Inconclusive, Reason::SearchesUnseen)
    } else if let Some(doubt) = remaining_doubt(&replay.comparison.doubt) {
        (Inconclusive, Reason::Doubt(doubt.clone()))
    } else {
        (Variant, Reason::SourceGivesOutput)
    }
}

/// A mean that looks edited or oddly rounded is the latter, if the source prints it too.
fn remaining_doubt(doubt: &Option<Doubt>) -> Option<&Doubt> {
    doubt.as_ref().filter(|doubt| !matches!(doubt, Doubt::Rounding { .. }))
}

/// A pass is held back if the program may only seem to search.
fn unless_unearned(case: &Case, program: &ProgramFacts, ruling: Ruling) -> Ruling {
    let Stored { boards, statistics, is_untested, .. } = &program.stored;
    if !ruling.verdict.is_pass() {
        ruling
    } else if !boards.is_empty() || !statistics.is_empty() {
        ruling.overruled(Inconclusive, Reason::IgnoresSeed([&boards[..], statistics].concat()))
    } else if *is_untested {
        ruling.overruled(Inconclusive, Reason::UntestedUnderOtherSeeds)
    } else if !has_done_the_work(case, program, &ruling) {
        ruling.overruled(Inconclusive, Reason::TooLittleSearching)
    } else {
        ruling
    }
}

/// Whether its searches were seen to give half the values of its largest size, or took the work that that size needs.
fn has_done_the_work(case: &Case, program: &ProgramFacts, ruling: &Ruling) -> bool {
    let values = case.values(ruling.baseline);
    // To take planted draws as a reading does, it had to search.
    let is_all_planted =
        |planted: &Planted| values.iter().map(|it| it.size).max().is_some_and(|size| planted.sizes.contains(&size));
    if program.execution.planted_sizes.is_some()
        || program.planted.as_ref().is_some_and(is_all_planted)
        || ruling.reason == Reason::FollowsButForCheck
    {
        return true;
    }
    let abandoned = match &program.searches {
        Some(searches) if ruling.reason == Reason::GivesUp => given_up(case, searches),
        _ => Vec::new(),
    };
    let Some(size) = values.iter().map(|value| value.size).filter(|size| !abandoned.contains(size)).max() else {
        return false;
    };
    let of_size: Vec<&Compared> = values.iter().filter(|value| value.size == size).collect();
    if 2 * of_size.iter().filter(|value| program.searched.contains(&value.place())).count() >= of_size.len() {
        return true;
    }
    let Some(searches) = &program.searches else {
        // The draws of a generator of its own cannot be counted, and the replay has agreed.
        let has_own_generator = program.execution.seeds.drawn.is_empty();
        return has_own_generator || program.draws as f64 >= fewest_fair_boards(size, case.settings.trials);
    };
    let seen = searches.of(size);
    seen.shuffled_solves > 0
        && (seen.is_easier || seen.boards_to_solve >= fewest_fair_boards(size, seen.shuffled_solves))
}

/// For ten searches, a tenth of the usual, which fair ones fall below once in ten million. Fewer vary more.
fn fewest_fair_boards(size: usize, searches: usize) -> f64 {
    expected_count(size) * (searches * searches.min(10)) as f64 / 100.0
}

/// The sizes with too few solves, if at each it tried about as many boards as its mean says, and it shows no solution
/// that it did not find.
pub fn given_up(case: &Case, searches: &Searches) -> Vec<usize> {
    let (values, trials) = (&searches.comparison.values, case.settings.trials);
    if values.iter().any(|value| value.is_board() && !value.was_compared()) {
        return Vec::new();
    }
    let mut sizes = Vec::new();
    for mean in values.iter().filter(|value| value.field == Field::Mean && searches.of(value.size).solves < trials) {
        // The count of a search that did not end may be known only to half.
        let most_tried = 2.0 * searches.of(mean.size).boards_tried;
        match mean.found {
            Printed::Number { value, .. } if value * trials as f64 <= most_tried => sizes.push(mean.size),
            _ => return Vec::new(),
        }
    }
    sizes
}
