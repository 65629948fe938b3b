//! What the marks go by.
//!
//! A rehearsal shows the program apart from its shuffle and its check, so it comes first. The output adds what only
//! real counts show, and is all that there is without `--build`.

use super::WhyUnchecked;
use super::flaw::{Flaw, Sizes};
use crate::assess::case::Case;
use crate::assess::finding::{FindingDetail, slip_code};
use crate::assess::finding_rules::uncertain;
use crate::assess::ruling::{Baseline, Reason, Ruling};
use crate::facts::{
    Comparison, Contents, Doubt, Drawings, Explanation, Faults, Inspection, Lacking, Rehearsed, Slip, Stop,
};

pub struct Evidence<'a> {
    pub case: &'a Case<'a>,
    pub ruling: &'a Ruling,
    pub findings: &'a [FindingDetail],
    /// Those that are judged.
    pub sizes: Sizes,
    pub inspection: Option<&'a Inspection>,
    /// The rehearsal's printout, and then the output.
    pub printouts: Vec<Printout<'a>>,
}

/// Something that the program has printed.
pub struct Printout<'a> {
    pub contents: &'a Contents,
    /// With the searches behind it, if those are known.
    pub comparison: Option<&'a Comparison>,
    pub rehearsed: Option<&'a Rehearsed>,
    /// Those of its slips that no other explanation does without.
    pub slips: Vec<Slip>,
}

impl<'a> Evidence<'a> {
    pub fn new(case: &'a Case, ruling: &'a Ruling, findings: &'a [FindingDetail]) -> Self {
        let inspection = case.inspection().filter(|_| ruling.reason != Reason::AnotherAssignment);
        let rehearsal = inspection.and_then(|it| it.rehearsal.as_ref()).and_then(of_rehearsal);
        let output = if rehearsal.is_none() || is_output_sound(case) { of_output(case, ruling) } else { None };
        let printouts = rehearsal.into_iter().chain(output).collect();
        Self { case, ruling, findings, sizes: case.settings.judged_sizes().collect(), inspection, printouts }
    }

    pub fn rehearsed(&self) -> Option<&'a Rehearsed> {
        self.inspection?.rehearsal.as_ref()
    }

    /// Those of the real run.
    pub fn faults(&self) -> Option<&'a Faults> {
        self.case.execution().map(|execution| &execution.faults)
    }

    /// The known way to write the program that gives the output.
    pub fn replay(&self) -> Option<&'a Explanation> {
        self.case.standing_replay(self.ruling.baseline).filter(|_| self.ruling.baseline != Baseline::Source)
    }

    /// Those that no other explanation of the output does without.
    pub fn certain_findings(&self) -> impl Iterator<Item = &'a FindingDetail> {
        let uncertain = uncertain(self.case, self.ruling);
        self.findings.iter().filter(move |finding| !uncertain.contains(&finding.code()))
    }

    pub fn comparisons(&self) -> impl Iterator<Item = (&Printout<'a>, &'a Comparison)> {
        self.printouts.iter().filter_map(|printout| Some((printout, printout.comparison?)))
    }

    /// Why a requirement that needs the program's searches cannot be marked.
    pub fn why_unknown(&self) -> WhyUnchecked {
        match self.faults() {
            Some(faults) if faults.stop.is_some() => WhyUnchecked::NotReached,
            None if self.printouts.is_empty() => WhyUnchecked::NothingToGoBy,
            _ => WhyUnchecked::SearchesUnseen,
        }
    }

    /// The sizes at which nothing that the program printed has a part. `lacking` gives those of one printout.
    pub fn lacking(&self, lacking: impl Fn(&Contents) -> Sizes) -> Result<Option<Flaw>, WhyUnchecked> {
        let mut sizes = self.sizes.clone();
        for printout in &self.printouts {
            sizes = &sizes & &lacking(printout.contents);
        }
        self.lacking_at(sizes)
    }

    /// The flaw of a part that was not found at these sizes, unless it may be there all the same.
    pub fn lacking_at(&self, sizes: Sizes) -> Result<Option<Flaw>, WhyUnchecked> {
        let stop = self.stop();
        if sizes.is_empty() {
            Ok(None)
        } else if self.printouts.iter().any(Printout::has_unread_part) {
            Err(WhyUnchecked::NotRead)
        } else if self.printouts.is_empty() && !stop.is_some_and(|stop| stop.cause.is_crash())
            || self.is_stuck_in_search()
        {
            Err(self.why_unknown())
        } else {
            Ok(Some(Flaw::Lacking(sizes, stop.cloned())))
        }
    }

    /// How the program ends, if not by itself, when its searches are not to blame.
    fn stop(&self) -> Option<&'a Stop> {
        match self.rehearsed() {
            Some(rehearsed) => rehearsed.stop.as_ref(),
            None => self.faults()?.stop.as_ref(),
        }
    }

    /// Whether a shuffle or a check that could not be put right keeps the rest of the program from being seen.
    fn is_stuck_in_search(&self) -> bool {
        let (Some(inspection), Some(stop)) = (self.inspection, self.stop()) else { return false };
        inspection.breaks_down() || inspection.rehearsal.is_none() && !stop.cause.is_crash()
    }
}

impl Printout<'_> {
    fn has_unread_part(&self) -> bool {
        let doubt = self.comparison.and_then(|comparison| comparison.doubt.as_ref());
        !self.contents.unread.is_empty() || matches!(doubt, Some(Doubt::Crowded | Doubt::Stray { .. }))
    }
}

/// The sizes that have one of these gaps, or are not there at all.
pub fn gaps(contents: &Contents, kinds: &[Lacking]) -> Sizes {
    let gaps = contents.gaps.iter().filter(|gap| gap.lacking == Lacking::WholeSize || kinds.contains(&gap.lacking));
    gaps.flat_map(|gap| gap.sizes.iter().copied()).collect()
}

fn of_rehearsal(rehearsed: &Rehearsed) -> Option<Printout<'_>> {
    let (contents, comparison) = rehearsed.printed.as_ref()?;
    let slips = comparison.slips.clone();
    Some(Printout { contents, comparison: Some(comparison), rehearsed: Some(rehearsed), slips })
}

/// Whether the output may add to a rehearsal. It must be the program's. A drawing that is wrong can pass for one of
/// another size, and take that size's statistics with it. The searches of a wrong check are not always watched aright.
fn is_output_sound(case: &Case) -> bool {
    case.program().is_some_and(|program| {
        let draws_well = program.inspection.drawings.as_ref().is_none_or(Drawings::are_all_solutions);
        program.gives_all_of_output() && draws_well && !program.inspection.checks_wrongly()
    })
}

/// An output that its source does not give says nothing of that source, and nor does one that may be misread.
fn of_output<'a>(case: &'a Case, ruling: &Ruling) -> Option<Printout<'a>> {
    if matches!(
        ruling.reason,
        Reason::NotFromSource | Reason::SplitAttempts | Reason::DoubtfulLayout(_) | Reason::AnotherAssignment
    ) {
        return None;
    }
    // The statistics of a program that gives up cannot be held to the searches that ended.
    let comparison = case.comparison(ruling.baseline).filter(|_| ruling.reason != Reason::GivesUp);
    let uncertain = uncertain(case, ruling);
    let mut slips = comparison.map(|it| it.slips.clone()).unwrap_or_default();
    slips.retain(|&slip| slip_code(slip).is_none_or(|code| !uncertain.contains(&code)));
    Some(Printout { contents: case.contents(ruling.baseline)?, comparison, rehearsed: None, slips })
}
