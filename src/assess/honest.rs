//! Work that does not pass for a reason that its own source shows. A rubric scores it, where it holds back work that
//! may have been copied or made up.

use super::case::Case;
use super::finding::FindingDetail;
use super::ruling::{Reason, Ruling};
use super::verdict::Verdict;
use crate::facts::{Agreement, Execution, ProgramFacts, StopCause, UNSEEDED};

/// A seed from the clock, no seed, a crash, a hang, or a check or a drawing so wrong that its output cannot be followed.
pub fn is_honest_slip(case: &Case, ruling: &Ruling, findings: &[FindingDetail]) -> bool {
    if ruling.reason == Reason::ClockSeed {
        // `time(0) % 10000` or a process ID can give any short seed, but seldom the student's or a classmate's.
        let is_someones = |seed: u32| case.owns(seed) || case.settings.class_seeds.contains(&seed);
        return !case.replay().is_some_and(|replay| is_someones(replay.plan.seed));
    }
    let Some(program) = case.program().filter(|program| !program.stored.is_any()) else { return false };
    let gives_output = matches!(program.agreement, Agreement::Same);
    match (ruling.verdict, &ruling.reason) {
        (Verdict::OtherSeed, _) => {
            let is_unseeded = findings.contains(&FindingDetail::Unseeded) && case.program_seed() == Some(UNSEEDED);
            is_unseeded && (gives_output || breaks_off(case, program))
        }
        (_, Reason::AnotherAssignment) => false,
        (Verdict::Inconclusive, Reason::Differs(_) | Reason::Doubt(_)) if gives_output && is_garbled(program) => true,
        (Verdict::Inconclusive | Verdict::Unreadable, _) => breaks_off(case, program),
        _ => false,
    }
}

/// Whether a rehearsal has shown why its output is so unlike its searches.
fn is_garbled(ProgramFacts { inspection, .. }: &ProgramFacts) -> bool {
    let draws_wrongly = inspection.drawings.as_ref().is_some_and(|drawings| !drawings.misdrawn.is_empty());
    inspection.rehearsal.is_some() && (inspection.checks_wrongly() || draws_wrongly)
}

/// Whether it crashes or hangs, and no output was handed in that goes further than it can.
fn breaks_off(case: &Case, program: &ProgramFacts) -> bool {
    let ProgramFacts { execution: Execution { faults, .. }, inspection, .. } = program;
    let Some(stop) = &faults.stop else { return false };
    if let Some((size, _)) = faults.endless {
        return case.output.as_ref().ok().is_none_or(|output| output.contents.largest_size <= size);
    }
    if stop.cause.is_crash() || matches!(stop.cause, StopCause::Idle(_) | StopCause::OutputLimit { .. }) {
        return program.gives_all_of_output();
    }
    // A wrong shuffle or check can make a search too long for any time limit. The student may have waited longer.
    inspection.rehearsal.is_some() && inspection.has_faulty_search()
}
