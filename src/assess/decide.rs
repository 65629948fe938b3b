//! The decision: from facts to a verdict, findings and coverage. It is pure, so its tests are a table.

use std::sync::Arc;

use super::assessment::{Assessment, ProgramSummary, Replayed, SourceResult};
use super::case::Case;
use super::coverage::{Coverage, coverage};
use super::excuses::unless_excused;
use super::finding::{FindingCode, FindingDetail};
use super::finding_rules::{findings, uncertain};
use super::honest::is_honest_slip;
use super::marks::{marks, unmarked};
use super::notes::notes;
use super::output_rules::on_output;
use super::ruling::{Baseline, Reason};
use super::source_rules::with_source;
use super::verdict::{ProgramStatus, Verdict};
use crate::facts::{
    Agreement, Execution, Explanation, Facts, Inspection, Likeness, MemoryFault, Origin, OutputFacts, SourceFacts,
    Submission,
};
use crate::settings::{Owner, Settings};

pub fn decide(facts: &Facts, settings: &Arc<Settings>) -> Assessment {
    let submission = match facts {
        Facts::NothingHandedIn => return unchecked(Verdict::Missing, Reason::NothingHandedIn, settings),
        Facts::NoId(error) => return unchecked(Verdict::Inconclusive, Reason::NoId(error.clone()), settings),
        Facts::CheckFailed(error) => {
            return unchecked(Verdict::Inconclusive, Reason::CheckFailed(error.clone()), settings);
        }
        Facts::Submission(submission) => submission,
    };
    let case = Case::new(submission, settings);
    let ruling = match case.source {
        None => on_output(&case),
        Some(source) => with_source(&case, source, on_output(&case)),
    };
    let ruling = unless_excused(&case, submission, ruling);
    let findings = findings(&case, &ruling);
    let (replay, program) = (replayed(&case, ruling.baseline), program_summary(submission, case.inspection()));
    let verdict = final_verdict(ruling.verdict, &findings, submission);
    Assessment {
        settings: settings.clone(),
        owner: case.owner,
        verdict,
        marks: marks(&case, &ruling, &findings),
        is_own_work: verdict.is_pass() || is_honest_slip(&case, &ruling, &findings),
        has_no_legal_board: case
            .contents(ruling.baseline)
            .is_some_and(|it| !it.has_legal_board && !it.illegal_boards.is_empty()),
        uncertain: uncertain(&case, &ruling),
        findings,
        coverage: coverage(&case, &ruling),
        is_fully_checked: is_fully_checked(&case, submission, ruling.baseline),
        baseline: ruling.baseline,
        values: case.values(ruling.baseline).to_vec(),
        planted_from: case.planted_from(),
        checked_through: case.comparison(ruling.baseline).and_then(|comparison| comparison.checked_through()),
        largest_size: case.contents(ruling.baseline).map_or(0, |contents| contents.largest_size),
        seed: seed(&case, replay.as_ref(), program.as_ref()),
        output_seed: case.replay().map(|replay| replay.plan.seed),
        notes: notes(&case, submission, &ruling),
        replay,
        program,
        reason: ruling.reason,
    }
}

/// For a student whose files, if there are any, were not looked at.
fn unchecked(verdict: Verdict, reason: Reason, settings: &Arc<Settings>) -> Assessment {
    Assessment {
        settings: settings.clone(),
        owner: Owner::Unknown,
        verdict,
        reason,
        findings: Vec::new(),
        uncertain: Vec::new(),
        coverage: Coverage { asked: settings.asked(), agreed: 0 },
        marks: unmarked(),
        is_own_work: false,
        has_no_legal_board: false,
        is_fully_checked: false,
        baseline: Baseline::Nothing,
        values: Vec::new(),
        planted_from: None,
        checked_through: None,
        largest_size: 0,
        seed: None,
        output_seed: None,
        replay: None,
        program: None,
        notes: Vec::new(),
    }
}

fn final_verdict(verdict: Verdict, findings: &[FindingDetail], submission: &Submission) -> Verdict {
    let is_right_by_luck = findings
        .iter()
        .any(|finding| matches!(finding.code(), FindingCode::WrongCheckboard | FindingCode::Uninitialised));
    if verdict == Verdict::OtherSeed && submission.is_id_shared {
        // The roster may have the wrong ID for this student.
        Verdict::Inconclusive
    } else if verdict.is_pass() && is_right_by_luck {
        Verdict::Variant
    } else {
        verdict
    }
}

/// Only then may a pass be said to have nothing amiss.
fn is_fully_checked(case: &Case, submission: &Submission, baseline: Baseline) -> bool {
    let Some(contents) = case.contents(baseline) else { return false };
    let has_all_sizes = case.limit() >= contents.largest_size.max(*case.settings.sizes.end());
    let has_read_all =
        contents.unread.is_empty() && contents.garbled_products.is_empty() && !submission.has_unread_files;
    let may_have_missed_output = submission.possible_output().is_some_and(|file| file.likeness <= Likeness::Picture);
    let has_varying_values = case.program().is_some_and(|program| !program.varying.is_empty());
    has_all_sizes && has_read_all && !may_have_missed_output && !has_varying_values
}

fn replayed(case: &Case, baseline: Baseline) -> Option<Replayed> {
    let Ok(&OutputFacts { origin: Origin::Found { chance, .. }, .. }) = case.output else { return None };
    let Explanation { plan, comparison, .. } = case.standing_replay(baseline)?;
    Some(Replayed {
        plan: plan.clone(),
        rivals: case.explanations[1..].iter().map(|rival| rival.plan.clone()).collect(),
        chance,
        reproduces: case.replay_reproduces(baseline),
        compared: comparison.values.iter().filter(|value| value.was_compared()).count(),
        agreeing: comparison.values.iter().filter(|value| value.agrees).count(),
    })
}

fn seed(case: &Case, replay: Option<&Replayed>, program: Option<&ProgramSummary>) -> Option<u32> {
    match (replay, program) {
        (Some(replay), _) => Some(replay.plan.seed),
        (None, Some(program)) if program.result.status() != ProgramStatus::Varies => case.program_seed(),
        (None, _) => None,
    }
}

fn program_summary(submission: &Submission, inspection: Option<&Inspection>) -> Option<ProgramSummary> {
    let (result, execution) = match submission.source.as_ref()? {
        SourceFacts::NotFound(why) => (SourceResult::NotFound(why.clone()), Execution::default()),
        SourceFacts::NotBuilt { files, error } => {
            (SourceResult::NotBuilt(error.clone()), Execution { files: files.clone(), ..Execution::default() })
        }
        SourceFacts::ClockSeeded(execution, _) => (SourceResult::ClockSeeded, (**execution).clone()),
        SourceFacts::Ran(program) => {
            let result = match &program.agreement {
                Agreement::Unsettled(obstacle) => SourceResult::Unsettled(obstacle.clone()),
                Agreement::Differs(_) => SourceResult::Differs,
                Agreement::Same if !program.varying.is_empty() => SourceResult::SomeValuesVary,
                Agreement::Same if program.own_output.is_none() => SourceResult::Same,
                Agreement::Same => SourceResult::OnlySource {
                    has_other_files: submission.output.is_ok() || submission.possible_output().is_some(),
                },
            };
            (result, program.execution.clone())
        }
    };
    let outline = inspection.map(|it| it.outline.clone()).unwrap_or_default();
    let fault = inspection.and_then(|it| it.memory.fault.clone()).filter(|(fault, _)| *fault != MemoryFault::Leak);
    Some(ProgramSummary { result, execution, outline, crash_line: fault.and_then(|(_, line)| line) })
}
