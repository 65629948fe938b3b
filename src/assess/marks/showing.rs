//! The requirements about what is printed: the boards, the statistics, n^n and n!.

use super::evidence::{Evidence, Printout, gaps};
use super::flaw::{Flaw, OtherBoards, Sizes, share_left};
use super::{Found, WhyUnchecked, searching};
use crate::facts::{
    Compared, Comparison, Contents, Doubt, Drawings, Field, HandoutFunction, Lacking, Printed, Product, Slip, Unset,
};

/// The boards that the first printout with any shows.
fn boards_shown<'e, 'a>(evidence: &'e Evidence<'a>) -> Option<(&'e Printout<'a>, &'a Drawings)> {
    let mut drawings = evidence.comparisons().map(|(printout, comparison)| (printout, &comparison.drawings));
    drawings.find(|(_, drawings)| !drawings.sizes().is_empty())
}

fn lacking_boards(evidence: &Evidence) -> Result<Option<Flaw>, WhyUnchecked> {
    let lacking = evidence.lacking(|contents| gaps(contents, &[Lacking::Field(Field::Board)]))?;
    let Some(inspection) = evidence.inspection else { return Ok(lacking) };
    // What a function that could not be tried prints may be boards in a form that is not known.
    let is_used = inspection.outline.functions.get(&HandoutFunction::Displayboard).is_some_and(|it| it.is_used);
    match lacking {
        Some(Flaw::Lacking(_, None)) if is_used && inspection.drawings.is_none() => Err(WhyUnchecked::NotRead),
        lacking => Ok(lacking),
    }
}

pub fn displayboard(evidence: &Evidence) -> Found {
    let tried = evidence.inspection.and_then(|inspection| inspection.drawings.as_ref());
    let Some(drawings) = tried.or(boards_shown(evidence).map(|(_, drawings)| drawings)) else {
        return match lacking_boards(evidence)? {
            Some(Flaw::Lacking(sizes, None)) if sizes == evidence.sizes => Ok(vec![Flaw::Lacking(sizes, None)]),
            _ if has_only_legal_boards(evidence) => Ok(Vec::new()),
            _ => Err(evidence.why_unknown()),
        };
    };
    let misdrawn: Sizes = drawings.misdrawn.keys().copied().filter(|size| evidence.sizes.contains(size)).collect();
    let Some(first) = misdrawn.first() else {
        if evidence.inspection.is_some_and(|inspection| inspection.draws_nothing) {
            return Ok(vec![Flaw::DrawsNothing]);
        }
        let is_unread = drawings.is_partly_unread || drawings.sizes().is_empty();
        return if is_unread { Err(WhyUnchecked::NotRead) } else { Ok(Vec::new()) };
    };
    // A drawing that is wrong at most of the sizes that were read is right at the others only by luck.
    let is_mostly_wrong = 2 * misdrawn.len() > (&drawings.sizes() & &evidence.sizes).len();
    let example = drawings.misdrawn[first].clone();
    Ok(vec![Flaw::Misdrawn(example, if is_mostly_wrong { evidence.sizes.clone() } else { misdrawn })])
}

/// Whatever board each is of, a drawing that is a solution has lost no queen and moved none.
fn has_only_legal_boards(evidence: &Evidence) -> bool {
    evidence.printouts.last().is_some_and(|Printout { contents, .. }| {
        let has_boards = !evidence.sizes.is_subset(&gaps(contents, &[Lacking::Field(Field::Board)]));
        has_boards && contents.illegal_boards.is_empty() && contents.unread.is_empty()
    })
}

pub fn solutions(evidence: &Evidence) -> Found {
    let lacking = lacking_boards(evidence)?;
    let Some((printout, drawings)) = boards_shown(evidence) else { return all_lacking(evidence, lacking) };
    Ok(lacking.into_iter().chain(other_boards(drawings, printout).map(Flaw::OtherBoards)).collect())
}

fn other_boards(drawings: &Drawings, printout: &Printout) -> Option<OtherBoards> {
    let Drawings { first, last, between, unshuffled, misdrawn, most_of_a_size, .. } = drawings;
    // A search that is made after the trials, only to be shown, gives the size's one solution.
    let (own, later) = if printout.slips.contains(&Slip::SkipsLastSolve) {
        (first | last, between.clone())
    } else {
        (first.clone(), last | between)
    };
    if !misdrawn.is_empty() {
        // A wrong drawing can look like any board, so only their number tells.
        (*most_of_a_size > 2).then_some(OtherBoards::Besides)
    } else if own.is_empty() && later.is_empty() {
        Some(OtherBoards::Unsolved)
    } else if own.is_superset(&later) && unshuffled.keys().all(|size| own.contains(size)) {
        (!later.is_empty()).then_some(OtherBoards::Besides)
    } else if between.is_empty() && last.len() > own.len() {
        Some(OtherBoards::Last)
    } else {
        Some(OtherBoards::Later)
    }
}

/// For a part that nothing could be compared with: it can be marked only if it is nowhere.
fn all_lacking(evidence: &Evidence, lacking: Option<Flaw>) -> Found {
    match lacking {
        Some(Flaw::Lacking(sizes, stop)) if sizes == evidence.sizes => Ok(vec![Flaw::Lacking(sizes, stop)]),
        _ => Err(evidence.why_unknown()),
    }
}

pub fn statistic(evidence: &Evidence, field: Field) -> Found {
    let lacking = evidence.lacking(|contents| gaps(contents, &[Lacking::Statistics, Lacking::Field(field)]))?;
    let has_field = |comparison: &Comparison| comparison.values.iter().any(|it| it.field == field && it.was_compared());
    let (mut rehearsed, mut real) = (None, None);
    for (printout, comparison) in evidence.comparisons().filter(|(_, comparison)| has_field(comparison)) {
        let found = if printout.rehearsed.is_some() { &mut rehearsed } else { &mut real };
        *found = Some(wrong_values(evidence, printout, comparison, field));
    }
    let is_unexplained = |(_, it): (_, &Comparison)| matches!(it.doubt, Some(Doubt::Leftovers { .. }));
    let has_wrong_value = |flaws: &[Flaw]| flaws.iter().any(|flaw| matches!(flaw, Flaw::WrongStatistic(..)));
    let flaws = match (rehearsed, real) {
        (Some(rehearsed), Some(real)) => of_both(rehearsed, real, &evidence.sizes),
        (None, real) if evidence.comparisons().any(is_unexplained) && real.as_deref().is_none_or(has_wrong_value) => {
            return Err(WhyUnchecked::NotRead);
        }
        (Some(flaws), None) | (None, Some(flaws)) => flaws,
        (None, None) => return all_lacking(evidence, lacking),
    };
    Ok(lacking.into_iter().chain(flaws).collect())
}

/// A rehearsal shows slips that real counts can hide, and real counts show what goes wrong only with large ones.
fn of_both(mut rehearsed: Vec<Flaw>, real: Vec<Flaw>, sizes: &Sizes) -> Vec<Flaw> {
    match (&mut rehearsed[..], &real[..]) {
        // An output that is right outweighs a rehearsal that went wrong in no known way, or for want of a value.
        (_, []) => rehearsed.retain(|flaw| !matches!(flaw, Flaw::WrongStatistic(..) | Flaw::Unreliable(..))),
        // The rehearsal has the better example.
        ([Flaw::WrongStatistic(.., wrong)], [Flaw::WrongStatistic(.., wrong_for_real)]) => {
            wrong.clone_from(wrong_for_real)
        }
        (flaws, _) if share_left(&real, sizes) < share_left(flaws, sizes) => return real,
        _ => {}
    }
    rehearsed
}

/// The flaws of one statistic in one printout.
fn wrong_values(evidence: &Evidence, printout: &Printout, comparison: &Comparison, field: Field) -> Vec<Flaw> {
    let values = || comparison.values.iter().filter(|it| it.field == field && evidence.sizes.contains(&it.size));
    let is_stuck =
        |value: &&Compared| matches!(value.found, Printed::Number { value, .. } if value == comparison.min_start);
    let stuck_min = (comparison.min_start, values().filter(is_stuck).map(|value| value.size).collect::<Sizes>());
    let slips = printout.slips.iter().filter(|&&slip| is_slip_of(evidence, slip, field));
    let mut flaws: Vec<Flaw> = slips.map(|&slip| Flaw::Slip { slip, stuck_min: stuck_min.clone() }).collect();

    if comparison.swapped_labels.is_some_and(|(one, other)| field == one || field == other) {
        flaws.push(Flaw::LabelsSwapped);
    }
    let wrong: Sizes = values().filter(|value| value.differs()).map(|value| value.size).collect();
    if let Some(first) = values().find(|value| value.differs()) {
        let counts = printout.rehearsed.and_then(|rehearsed| rehearsed.counts.get(&first.size)).cloned();
        flaws.push(Flaw::WrongStatistic(first.clone(), counts, wrong));
    }
    // In our own runs an unset variable holds 0, so only an output that was handed in can show that it did no harm.
    let is_our_own_run = evidence.case.program().is_some_and(|program| program.own_output.is_some());
    match unset_behind(evidence, field) {
        Some((unset, sizes)) if is_our_own_run || !flaws.is_empty() => vec![Flaw::Unreliable(unset.clone(), sizes)],
        _ => flaws,
    }
}

/// The unset variable that a statistic depends on, and the sizes at which it does.
fn unset_behind<'a>(evidence: &Evidence<'a>, field: Field) -> Option<(&'a Unset, Sizes)> {
    let depends_on_it = evidence.case.program()?.uninitialised.iter().any(|place| place.1 == field);
    Some((evidence.inspection?.memory.unset.as_ref().filter(|_| depends_on_it)?, evidence.sizes.clone()))
}

/// Whether a slip lives in this statistic. Those in the counts are the trials'.
fn is_slip_of(evidence: &Evidence, slip: Slip, field: Field) -> bool {
    let has_other_trials =
        || searching::trials(evidence).is_ok_and(|flaws| flaws.iter().any(|it| matches!(it, Flaw::TrialCount { .. })));
    match slip {
        Slip::MinCarried | Slip::MinFromConstant | Slip::MaxElseMin => field == Field::Min,
        Slip::MaxCarried | Slip::MinElseMax => field == Field::Max,
        // To divide by ten is right, though the loop makes nine trials.
        Slip::DivisorTooLarge | Slip::DivisorTooSmall | Slip::DivisorOfTen => {
            field == Field::Mean && !has_other_trials()
        }
        Slip::TotalCarried | Slip::MeanCarried | Slip::IntegerMean => field == Field::Mean,
        Slip::TotalOverflows | Slip::IntegerMeanOverflows => field == Field::Mean,
        Slip::SkipsFirstSolve | Slip::SkipsLastSolve | Slip::SolutionNotCounted | Slip::CountFromOne => false,
        Slip::CountRunsOverTrials | Slip::CountRunsOverSizes | Slip::RoundedMean | Slip::FloatMean => false,
    }
}

/// These depend on the size alone, so any printout shows them.
pub fn product(evidence: &Evidence, product: Product) -> Found {
    let without = |contents: &Contents| &evidence.sizes - contents.product_sizes.get(&product).unwrap_or(&Sizes::new());
    let mut flaws = Vec::from_iter(evidence.lacking(without)?);
    // The student's own run outweighs ours, in which a conversion that C leaves open may go otherwise.
    let fullest =
        evidence.printouts.iter().max_by_key(|printout| evidence.sizes.len() - without(printout.contents).len());
    let wrong =
        fullest.into_iter().flat_map(|printout| &printout.contents.wrong_products).find(|it| it.product == product);
    if let Some(mut wrong) = wrong.cloned() {
        wrong.sizes.retain(|size| evidence.sizes.contains(size));
        if !wrong.sizes.is_empty() {
            flaws.push(Flaw::WrongProduct(wrong));
        }
    }
    Ok(flaws)
}
