//! All that was decided about one student's work. It holds no sentences: `words/` makes those for each reader.

use std::sync::Arc;

use super::coverage::Coverage;
use super::finding::{FindingCode, FindingDetail};
use super::marks::{Flaw, Mark, Marks, Requirement};
use super::notes::Note;
use super::ruling::{Baseline, Reason};
use super::verdict::{ProgramStatus, Standing, Verdict};
use crate::facts::{BuildError, Compared, Execution, HandoutFunction, NoSource, Obstacle, Outline, SourceLine, Unset};
use crate::plan::Plan;
use crate::settings::{Owner, Settings};

#[derive(Clone, Debug)]
pub struct Assessment {
    pub settings: Arc<Settings>,
    pub owner: Owner,
    pub verdict: Verdict,
    pub reason: Reason,
    /// One for each code at most, in the codes' order.
    pub findings: Vec<FindingDetail>,
    /// The findings that another explanation of the same values does without.
    pub uncertain: Vec<FindingCode>,
    pub coverage: Coverage,
    pub marks: Marks,
    /// Whether the marks may make a score with no word from the instructor: it passed, or its source shows an honest
    /// slip that kept it from passing.
    pub is_own_work: bool,
    /// Whether it shows boards, and none is a solution.
    pub has_no_legal_board: bool,
    /// Whether all that was asked for, and all that was handed in, was checked.
    pub is_fully_checked: bool,
    pub baseline: Baseline,
    /// The output's values against the baseline, in the order in which a run finds them.
    pub values: Vec<Compared>,
    /// With no output, the size from which those values are of planted searches, and not of the seed's.
    pub planted_from: Option<usize>,
    pub checked_through: Option<usize>,
    /// The output's largest size, checked or not.
    pub largest_size: usize,
    /// The seed that the numbers come from.
    pub seed: Option<u32>,
    /// The seed that the output follows by itself, though its source may take another.
    pub output_seed: Option<u32>,
    pub replay: Option<Replayed>,
    /// `None` without `--build`.
    pub program: Option<ProgramSummary>,
    pub notes: Vec<Note>,
}

/// The run that gives the output's numbers.
#[derive(Clone, Debug)]
pub struct Replayed {
    pub plan: Plan,
    /// The others that fit as well.
    pub rivals: Vec<Plan>,
    /// The chance that some guess would fit an unrelated output as well.
    pub chance: f64,
    /// Whether it gives every value that agrees, under the slips that the findings name.
    pub reproduces: bool,
    /// How many of the output's values were compared with it, and how many of those agree.
    pub compared: usize,
    pub agreeing: usize,
}

#[derive(Clone, Debug)]
pub struct ProgramSummary {
    pub result: SourceResult,
    /// It has only the files' names if nothing ran.
    pub execution: Execution,
    pub outline: Outline,
    /// The line at which it crashed, if the sanitizer found it.
    pub crash_line: Option<SourceLine>,
}

impl ProgramSummary {
    pub fn was_built(&self) -> bool {
        !matches!(self.result, SourceResult::NotFound(_) | SourceResult::NotBuilt(_))
    }
}

/// What came of the source, in more detail than its status.
#[derive(Clone, Debug, PartialEq)]
pub enum SourceResult {
    NotFound(NoSource),
    NotBuilt(BuildError),
    ClockSeeded,
    Unsettled(Obstacle),
    Differs,
    SomeValuesVary,
    Same,
    /// What it prints was judged. If `has_other_files`, one of them may have been meant as the output.
    OnlySource {
        has_other_files: bool,
    },
}

impl Assessment {
    /// Whether it passes where `--strict` is not given.
    pub fn passed(&self) -> bool {
        self.verdict.is_pass()
    }

    pub fn standing(&self, strict: bool) -> Standing {
        if strict && self.verdict.fails_only_if_strict(!self.findings.is_empty()) {
            Standing::Failed
        } else if self.passed() && self.codes().any(FindingCode::is_mistake) {
            Standing::PassedWithFindings
        } else {
            self.verdict.standing()
        }
    }

    pub fn codes(&self) -> impl Iterator<Item = FindingCode> {
        self.findings.iter().map(FindingDetail::code)
    }

    /// The findings that no lost mark gives as its reason.
    pub fn other_findings(&self) -> impl Iterator<Item = &FindingDetail> {
        let is_a_flaw = |code: FindingCode| self.flaws().any(|flaw| flaw.code() == code.name());
        // What a wrong check or drawing makes of the real run can look like slips, which the marks have ruled out.
        let is_garbled =
            self.is_own_work && self.flaws().any(|it| matches!(it, Flaw::WrongCheck(..) | Flaw::Misdrawn(..)));
        let is_slip = |finding: &FindingDetail| {
            matches!(
                finding,
                FindingDetail::Slip { .. } | FindingDetail::WrongStatistic { .. } | FindingDetail::UnknownSlip(_)
            )
        };
        self.findings.iter().filter(move |finding| !(is_a_flaw(finding.code()) || is_garbled && is_slip(finding)))
    }

    pub fn flaws(&self) -> impl Iterator<Item = &Flaw> {
        self.marks.values().flat_map(Mark::flaws)
    }

    /// Whether all was checked, and no mark was lost.
    pub fn is_faultless(&self) -> bool {
        self.is_fully_checked && self.flaws().next().is_none()
    }

    pub fn has(&self, code: FindingCode) -> bool {
        self.codes().any(|own| own == code)
    }

    pub fn differences(&self) -> impl Iterator<Item = &Compared> {
        self.values.iter().filter(|value| value.differs())
    }

    pub fn program_status(&self) -> Option<ProgramStatus> {
        self.program.as_ref().map(|program| program.result.status())
    }

    /// The line of the source that a flaw of this requirement is at, or else that of the function to look in.
    pub fn line_of<'a>(&'a self, requirement: Requirement, flaw: &'a Flaw) -> Option<&'a SourceLine> {
        let ProgramSummary { outline, crash_line, .. } = self.program.as_ref()?;
        let function = |function: HandoutFunction| outline.functions.get(&function).map(|it| &it.at);
        match (flaw, requirement) {
            (Flaw::OtherFunction(_, found), _) => Some(&found.at),
            (Flaw::Memory(_, at), _) => at.as_ref(),
            (Flaw::Unset(Unset::Variable { at, .. }) | Flaw::Unreliable(Unset::Variable { at, .. }, _), _) => Some(at),
            (Flaw::Warnings(warnings), _) => warnings.first()?.at.as_ref(),
            (Flaw::Lacking(_, Some(stop)), _) if stop.cause.is_crash() => crash_line.as_ref(),
            (Flaw::BoardNotSetUp(..), _) => None,
            (Flaw::UsesRand, _) => outline.draw.as_ref(),
            (_, Requirement::Seed) => outline.seeding.as_ref(),
            (_, Requirement::Randperm) => outline.draw.as_ref().or(function(HandoutFunction::Randperm)),
            (_, Requirement::Checkboard) => function(HandoutFunction::Checkboard),
            (_, Requirement::Displayboard) => function(HandoutFunction::Displayboard),
            _ => None,
        }
    }

    /// Each line of the source that a lost mark or the compiler's error names, with the name of what is amiss there.
    pub fn named_lines(&self) -> Vec<(SourceLine, &'static str)> {
        let mut lines = Vec::new();
        for (&requirement, mark) in &self.marks {
            for flaw in mark.flaws() {
                let places: Vec<&SourceLine> = match flaw {
                    Flaw::Warnings(warnings) => warnings.iter().flat_map(|warning| &warning.at).collect(),
                    _ => Vec::from_iter(self.line_of(requirement, flaw)),
                };
                lines.extend(places.into_iter().map(|at| (at.clone(), requirement.name())));
            }
        }
        if let Some(ProgramSummary { result: SourceResult::NotBuilt(error), .. }) = &self.program {
            lines.extend(error.line().map(|at| (at, "error")));
        }
        lines
    }

    /// The files that were built, by their names as handed in.
    pub fn built_files(&self) -> &[String] {
        self.program.as_ref().map_or(&[], |program| &program.execution.files)
    }

    /// The seed that was asked for, if an ID was given.
    pub fn own_seed(&self) -> Option<u32> {
        self.owner.right_seed(self.settings.seed_rule)
    }

    pub fn owns(&self, seed: u32) -> bool {
        self.owner.owns(seed, self.settings.seed_rule)
    }

    /// Whether the values were compared with what a seed gives that is not the student's.
    pub fn is_held_to_another_seed(&self) -> bool {
        !self.passed() && self.baseline != Baseline::Source && self.seed.is_some_and(|seed| !self.owns(seed))
    }

    /// The seed of an output that did not pass, if that is not the owner's and may be a classmate's.
    pub fn foreign_seed(&self) -> Option<u32> {
        let seed = if self.reason == Reason::ClockSeed { self.output_seed? } else { self.seed? };
        // Every program that forgets to seed gives the same numbers.
        let may_be_copied = self.verdict.is_failure() && !self.has(FindingCode::Unseeded);
        (may_be_copied && !self.owns(seed)).then_some(seed)
    }
}

impl SourceResult {
    pub fn status(&self) -> ProgramStatus {
        match self {
            Self::NotFound(_) => ProgramStatus::NoSource,
            Self::NotBuilt(_) => ProgramStatus::BuildFailed,
            Self::ClockSeeded | Self::SomeValuesVary | Self::Unsettled(Obstacle::NotPortable(_)) => {
                ProgramStatus::Varies
            }
            Self::Unsettled(Obstacle::Stopped(stop)) if stop.cause.is_crash() => ProgramStatus::Crashed,
            Self::Unsettled(_) => ProgramStatus::Stopped,
            Self::Differs => ProgramStatus::Differs,
            Self::Same => ProgramStatus::Same,
            Self::OnlySource { .. } => ProgramStatus::OnlySource,
        }
    }
}
