//! The verdict on an output alone. In each function, the first rule that applies decides.

use super::case::Case;
use super::finding::slip_code;
use super::ruling::{Baseline, Reason, Ruling};
use super::verdict::Verdict;
use crate::facts::{Contents, Explanation, NoMatch, Origin, OutputFacts, Spread, Untried, deviations};

pub fn on_output(case: &Case) -> Ruling {
    let (verdict, reason) = match &case.output {
        Err(reason) => (Verdict::Unreadable, reason.clone()),
        Ok(OutputFacts { origin: Origin::NotFound(no_match), contents }) => with_no_seed(case, no_match, contents),
        Ok(OutputFacts { origin: Origin::Found { .. }, .. }) => with_a_seed(case, case.explanations[0]),
    };
    let baseline = if case.replay().is_some() { Baseline::Replay } else { Baseline::Nothing };
    Ruling { verdict, reason, baseline }
}

fn with_no_seed(case: &Case, no_match: &NoMatch, contents: &Contents) -> (Verdict, Reason) {
    let &NoMatch { is_too_short, agrees_with_own_seed, fits_endless_shuffle, .. } = no_match;
    // No reading gives an illegal board, so none that was left untried could explain one.
    let has_illegal_board = contents.illegal_boards.iter().any(|board| board.size <= case.limit());
    let may_explain_it = |untried: Untried| !has_illegal_board && no_match.untried.contains(&untried);

    if is_too_short {
        (Verdict::Inconclusive, Reason::TooShort { agrees_with_own_seed, fits_endless_shuffle })
    } else if may_explain_it(Untried::TrialOrderCut) {
        (Verdict::Inconclusive, Reason::TooMuchUntried { needs_larger_sizes: true })
    } else if may_explain_it(Untried::Readings) {
        (Verdict::Inconclusive, Reason::TooMuchUntried { needs_larger_sizes: false })
    } else {
        (Verdict::Unexplained, Reason::Unexplained)
    }
}

fn with_a_seed(case: &Case, replay: &Explanation) -> (Verdict, Reason) {
    let is_own_seed = case.owns(replay.plan.seed);
    // One trial more or fewer is a slip in a loop's bounds. Another number may be what this student was told.
    let has_other_trials = case.explanations.iter().all(|it| it.plan.trials.abs_diff(case.settings.trials) > 1);

    if let Some(spread) = &replay.comparison.spread {
        let verdict = match spread {
            Spread::FromSize(_) | Spread::Few { .. } => Verdict::Diverges,
            // A slip in the program is the likely cause, and that is no failure.
            Spread::Fields(_) | Spread::TwoTables if is_own_seed => Verdict::Inconclusive,
            Spread::Fields(_) | Spread::TwoTables => Verdict::OtherSeed,
        };
        (verdict, Reason::Differs(spread.clone()))
    } else if !is_own_seed {
        (Verdict::OtherSeed, Reason::FollowsOtherSeed)
    } else if let Some(doubt) = &replay.comparison.doubt {
        (Verdict::Inconclusive, Reason::Doubt(doubt.clone()))
    } else if has_other_trials {
        (Verdict::Inconclusive, Reason::OtherTrials(replay.plan.trials))
    } else if replay.is_identical {
        (Verdict::Identical, Reason::Identical)
    } else if has_reference_numbers(case, replay) {
        (Verdict::Reproduced, Reason::Follows)
    } else {
        (Verdict::Variant, Reason::Follows)
    }
}

fn has_reference_numbers(case: &Case, Explanation { plan, comparison, .. }: &Explanation) -> bool {
    case.owner.right_seed(case.settings.seed_rule).is_none_or(|seed| seed == plan.seed)
        && deviations(plan, case.settings.trials).is_empty()
        && comparison.slips.iter().all(|&slip| slip_code(slip).is_none())
        && comparison.swapped_labels.is_none()
}
