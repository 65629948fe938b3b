//! Work that does not pass for a reason that its own source shows. A rubric scores it, where it holds back work that
//! may have been copied or made up.

use super::case::Case;
use super::finding::FindingDetail;
use super::ruling::{Reason, Ruling};
use super::verdict::Verdict;
use crate::facts::{Agreement, Faults, Inspection, ProgramFacts, StopCause, UNSEEDED};

/// A seed from the clock, no seed, a crash, a hang, or a check or a drawing so wrong that its output cannot be followed.
pub fn is_honest_slip(case: &Case, ruling: &Ruling, findings: &[FindingDetail]) -> bool {
    if ruling.reason == Reason::ClockSeed {
        // An output that follows a seed of four digits did not come from the clock.
        return case.replay().is_none();
    }
    let Some(program) = case.program().filter(|program| !program.stored.is_any()) else { return false };
    let faults = &program.execution.faults;
    let is_unseeded = findings.contains(&FindingDetail::Unseeded) && case.program_seed() == Some(UNSEEDED);
    match ruling.verdict {
        Verdict::OtherSeed => is_unseeded && (matches!(program.agreement, Agreement::Same) || breaks_off(case, faults)),
        Verdict::Inconclusive
            if matches!(ruling.reason, Reason::Differs(_) | Reason::Doubt(_)) && is_garbled(program) =>
        {
            true
        }
        Verdict::Inconclusive | Verdict::Unreadable => {
            ruling.reason != Reason::AnotherAssignment && breaks_off(case, faults)
        }
        _ => false,
    }
}

/// Whether its source gives the output, and a rehearsal has shown why that is so unlike its searches.
fn is_garbled(ProgramFacts { agreement, inspection, .. }: &ProgramFacts) -> bool {
    let checks_wrongly = inspection.check.as_ref().is_some_and(|check| check.example.is_some());
    let draws_wrongly = inspection.drawings.as_ref().is_some_and(|drawings| !drawings.misdrawn.is_empty());
    matches!(agreement, Agreement::Same) && inspection.rehearsal.is_some() && (checks_wrongly || draws_wrongly)
}

/// Whether it crashes or hangs. A crash may not happen on the student's machine. A search that cannot end does, so no
/// output from that source goes further.
fn breaks_off(case: &Case, faults: &Faults) -> bool {
    if let Some((size, _)) = faults.endless {
        return case.output.as_ref().ok().is_none_or(|output| output.contents.largest_size <= size);
    }
    let is_stuck = |cause: StopCause| matches!(cause, StopCause::Idle(_) | StopCause::OutputLimit { .. });
    // A wrong shuffle or check can make a search too long for any time limit.
    let is_faulty = case.inspection().is_some_and(Inspection::has_faulty_search);
    faults.stop.as_ref().is_some_and(|stop| stop.cause.is_crash() || is_stuck(stop.cause) || is_faulty)
}
