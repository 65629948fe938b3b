//! The marks: how much of each of the handout's requirements the work meets.
//!
//! Each rule finds the flaws that live in its own requirement, and `flaw` says what each leaves. Where the evidence
//! cannot tell, a requirement is unchecked.

mod evidence;
mod flaw;
mod searching;
mod showing;
mod source;

use std::collections::BTreeMap;

use evidence::Evidence;
pub use flaw::{Flaw, OtherBoards};

use super::case::Case;
use super::finding::FindingDetail;
use super::ruling::Ruling;
use crate::facts::{Field, Product};
use crate::named::named_enum;

named_enum! {
    /// Something that the handout asks for, or that an instructor may.
    Requirement {
        Seed = "seed",
        Functions = "functions",
        Randperm = "randperm",
        Checkboard = "checkboard",
        Displayboard = "displayboard",
        Trials = "trials",
        Solutions = "solutions",
        Min = "min",
        Max = "max",
        Mean = "mean",
        Power = "power",
        Factorial = "factorial",
        Warnings = "warnings",
        Memory = "memory",
    }
}

/// It has every requirement.
pub type Marks = BTreeMap<Requirement, Mark>;

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// With no flaw it is met, and its share is 1.
    Checked {
        flaws: Vec<Flaw>,
        share: f64,
    },
    Unchecked(WhyUnchecked),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WhyUnchecked {
    /// It takes `--build`.
    NeedsSource,
    /// There is no program that runs, and no output that shows it.
    NothingToGoBy,
    NoId,
    /// The program's searches could not be watched, and no known way to write them gives its numbers.
    SearchesUnseen,
    /// The program does not get as far as that.
    NotReached,
    /// It may be in a part of the output that could not be read.
    NotRead,
    NoSanitizer,
    CompilerFailed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Met,
    Partly,
    Unmet,
    Unchecked,
}

/// What a rule finds.
type Found = Result<Vec<Flaw>, WhyUnchecked>;

impl Requirement {
    /// Whether no output can show it.
    pub fn needs_source(self) -> bool {
        matches!(self, Self::Functions | Self::Warnings | Self::Memory)
    }
}

impl Mark {
    pub fn share(&self) -> Option<f64> {
        if let Self::Checked { share, .. } = self { Some(*share) } else { None }
    }

    pub fn flaws(&self) -> &[Flaw] {
        if let Self::Checked { flaws, .. } = self { flaws } else { &[] }
    }
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Met, Self::Partly, Self::Unmet, Self::Unchecked];

    pub fn of(share: Option<f64>) -> Self {
        match share {
            None => Self::Unchecked,
            Some(1.0..) => Self::Met,
            Some(..=0.0) => Self::Unmet,
            Some(_) => Self::Partly,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Met => "met",
            Self::Partly => "partly",
            Self::Unmet => "unmet",
            Self::Unchecked => "unchecked",
        }
    }
}

/// For a student whose files were not looked at.
pub fn unmarked() -> Marks {
    Requirement::ALL.iter().map(|&requirement| (requirement, Mark::Unchecked(WhyUnchecked::NothingToGoBy))).collect()
}

pub fn marks(case: &Case, ruling: &Ruling, findings: &[FindingDetail]) -> Marks {
    let evidence = Evidence::new(case, ruling, findings);
    let mark = |requirement: Requirement| match rule(requirement, &evidence) {
        Ok(flaws) => Mark::Checked { share: flaw::share_left(&flaws, &evidence.sizes), flaws },
        Err(why) => Mark::Unchecked(why),
    };
    Requirement::ALL.iter().map(|&requirement| (requirement, mark(requirement))).collect()
}

fn rule(requirement: Requirement, evidence: &Evidence) -> Found {
    match requirement {
        Requirement::Seed => source::seed(evidence),
        Requirement::Functions => source::functions(evidence),
        Requirement::Randperm => searching::randperm(evidence),
        Requirement::Checkboard => searching::checkboard(evidence),
        Requirement::Displayboard => showing::displayboard(evidence),
        Requirement::Trials => searching::trials(evidence),
        Requirement::Solutions => showing::solutions(evidence),
        Requirement::Min => showing::statistic(evidence, Field::Min),
        Requirement::Max => showing::statistic(evidence, Field::Max),
        Requirement::Mean => showing::statistic(evidence, Field::Mean),
        Requirement::Power => showing::product(evidence, Product::Power),
        Requirement::Factorial => showing::product(evidence, Product::Factorial),
        Requirement::Warnings => source::warnings(evidence),
        Requirement::Memory => source::memory(evidence),
    }
}
