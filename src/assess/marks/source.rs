//! The requirements about the seed, and about the source itself.

use super::evidence::Evidence;
use super::flaw::Flaw;
use super::{Found, WhyUnchecked};
use crate::assess::finding::FindingDetail;
use crate::assess::finding_rules::misspelt_seed;
use crate::assess::ruling::Reason;
use crate::facts::{Crash, GeneratorUse, HandoutFunction, Inspection, MemoryFault, StopCause};
use crate::reading::{Rng, Seeding};
use crate::settings::Owner;

pub fn seed(evidence: &Evidence) -> Found {
    let flaws = match evidence.inspection {
        Some(inspection) => seed_of_program(evidence, inspection.generator)?,
        None => seed_of_output(evidence)?,
    };
    if flaws.is_empty() && evidence.case.owner == Owner::Unknown { Err(WhyUnchecked::NoId) } else { Ok(flaws) }
}

fn seed_of_program(evidence: &Evidence, generator: GeneratorUse) -> Found {
    let case = evidence.case;
    let mut flaws = if evidence.ruling.reason == Reason::ClockSeed {
        vec![Flaw::Seeding(FindingDetail::ClockSeed)]
    } else {
        // A program may crash between its seed and its first draw.
        let given = case.execution().and_then(|execution| execution.seeds.given.last().copied());
        let has_stopped = evidence.faults().is_some_and(|faults| faults.stop.is_some());
        match case.program_seed() {
            Some(seed) => wrong_seed(evidence, seed),
            None if has_stopped => wrong_seed(evidence, given.ok_or(WhyUnchecked::NotReached)?),
            None => vec![Flaw::OwnGenerator],
        }
    };
    if generator.seeds_again {
        flaws.push(Flaw::Seeding(FindingDetail::Reseeded));
    }
    if generator.calls_rand || generator.calls_srand && !generator.calls_srandom {
        flaws.push(Flaw::UsesRand);
    }
    Ok(flaws)
}

/// On Linux `rand()` gives the numbers of `random()`, so only the source shows that.
fn seed_of_output(evidence: &Evidence) -> Found {
    let plan = &evidence.replay().ok_or(evidence.why_unknown())?.plan;
    let mut flaws = wrong_seed(evidence, plan.seed);
    if evidence.case.explanations.iter().all(|it| it.plan.reading.seeding != Seeding::Once) {
        flaws.push(Flaw::Seeding(FindingDetail::Reseeded));
    }
    if matches!(plan.reading.rng, Rng::MacosRand | Rng::WindowsRand | Rng::MuslRand) {
        flaws.push(Flaw::UsesRand);
    }
    Ok(flaws)
}

fn wrong_seed(evidence: &Evidence, seed: u32) -> Vec<Flaw> {
    let flaws: Vec<Flaw> = misspelt_seed(evidence.case, seed).into_iter().map(Flaw::Seeding).collect();
    if flaws.is_empty() && !evidence.case.owns(seed) { vec![Flaw::OtherSeed] } else { flaws }
}

fn inspection<'a>(evidence: &Evidence<'a>) -> Result<&'a Inspection, WhyUnchecked> {
    let why_none = if evidence.case.source.is_some() { WhyUnchecked::NothingToGoBy } else { WhyUnchecked::NeedsSource };
    evidence.inspection.ok_or(why_none)
}

pub fn functions(evidence: &Evidence) -> Found {
    let defined = &inspection(evidence)?.outline.functions;
    let flaw = |function: HandoutFunction| match defined.get(&function) {
        None => Some(Flaw::NoFunction(function)),
        Some(it) if it.name == function.name() && it.has_parameters && it.has_return_type && it.is_used => None,
        Some(it) => Some(Flaw::OtherFunction(function, it.clone())),
    };
    Ok(HandoutFunction::ALL.into_iter().filter_map(flaw).collect())
}

pub fn warnings(evidence: &Evidence) -> Found {
    let warnings = inspection(evidence)?.warnings.as_ref().ok_or(WhyUnchecked::CompilerFailed)?;
    Ok(if warnings.is_empty() { Vec::new() } else { vec![Flaw::Warnings(warnings.clone())] })
}

pub fn memory(evidence: &Evidence) -> Found {
    let memory = &inspection(evidence)?.memory;
    let mut flaws = Vec::new();
    let crash = evidence.faults().and_then(|faults| faults.stop.as_ref()).filter(|stop| stop.cause.is_crash());
    match (&memory.fault, crash) {
        (Some((MemoryFault::DivisionByZero | MemoryFault::Abort, _)), _) => {}
        (Some((fault, at)), _) => flaws.push(Flaw::Memory(*fault, at.clone())),
        (None, Some(stop)) if memory.is_sanitized && stop.cause != StopCause::Crash(Crash::DivisionByZero) => {
            flaws.push(Flaw::Crash(stop.clone()));
        }
        (None, _) => {}
    }
    flaws.extend(memory.unset.clone().map(Flaw::Unset));
    if flaws.is_empty() && !memory.is_sanitized { Err(WhyUnchecked::NoSanitizer) } else { Ok(flaws) }
}
