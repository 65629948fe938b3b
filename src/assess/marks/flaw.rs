//! The reasons for which a mark is lost, and the one table of what each costs.

use std::collections::BTreeSet;

use crate::assess::finding::{FindingCode, FindingDetail, slip_code};
use crate::facts::{
    Bias, Breakdown, Compared, Definition, Endless, Field, HandoutFunction, LostColumn, MemoryFault, Misdrawn, Slip,
    SourceLine, Stop, Unset, Warning, WrongCheck, WrongProduct,
};

pub type Sizes = BTreeSet<usize>;

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    // The seed.
    /// One of the findings about the seed.
    Seeding(FindingDetail),
    OtherSeed,
    UsesRand,
    OwnGenerator,

    // The functions.
    NoFunction(HandoutFunction),
    /// It has another name or another signature, or is never used.
    OtherFunction(HandoutFunction, Definition),

    // The shuffle and the check.
    Breakdown(Breakdown),
    LostColumn(LostColumn, Sizes),
    /// The shuffle keeps a permutation one, but is given none.
    BoardNotSetUp(LostColumn, Sizes),
    Biased(Bias),
    WrongCheck(WrongCheck, Sizes),

    // The trials.
    TrialCount {
        made: usize,
        asked: usize,
        sizes: Sizes,
    },
    ReusedBoard,
    GivesUp(Sizes),
    /// The search of this size never ends, so these sizes are not searched.
    NeverFinishes(usize, Endless, Sizes),

    // What is shown.
    /// These sizes do not have it, perhaps since the program was stopped.
    Lacking(Sizes, Option<Stop>),
    Misdrawn(Misdrawn, Sizes),
    DrawsNothing,
    OtherBoards(OtherBoards),
    Slip {
        slip: Slip,
        /// What the min starts at, and the sizes at which it stays there.
        stuck_min: (f64, Sizes),
    },
    LabelsSwapped,
    /// The first wrong value, with the counts behind it if those were rehearsed.
    WrongStatistic(Compared, Option<Vec<u64>>, Sizes),
    /// It depends on something that was never set.
    Unreliable(Unset, Sizes),
    WrongProduct(WrongProduct),

    // The source.
    Warnings(Vec<Warning>),
    Memory(MemoryFault, Option<SourceLine>),
    Unset(Unset),
    Crash(Stop),
}

/// What a size shows instead of its first solution, or besides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OtherBoards {
    Last,
    Later,
    Unsolved,
    Besides,
}

enum Cost<'a> {
    /// This share of the requirement is left.
    Leaves(f64),
    /// The other sizes earn their share.
    Sizes(&'a Sizes),
    Products(&'a [usize]),
    /// One of the three functions.
    Function,
}

impl Flaw {
    /// Its name in JSON: that of the same finding, where there is one.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Seeding(finding) => finding.code().name(),
            Self::OtherSeed => "wrong-seed",
            Self::UsesRand => "uses-rand",
            Self::OwnGenerator => "no-random",
            Self::NoFunction(_) => "missing-function",
            Self::OtherFunction(..) => "wrong-function",
            Self::Breakdown(Breakdown::DividesByZero) | Self::Crash(_) => FindingCode::Crash.name(),
            Self::Breakdown(Breakdown::Hangs) | Self::NeverFinishes(..) => FindingCode::NeverFinishes.name(),
            Self::LostColumn(..) | Self::BoardNotSetUp(..) => FindingCode::NotAPermutation.name(),
            Self::Biased(_) => "biased-shuffle",
            Self::WrongCheck(..) => FindingCode::WrongCheckboard.name(),
            Self::TrialCount { .. } | Self::GivesUp(_) => FindingCode::TrialCount.name(),
            Self::ReusedBoard => FindingCode::ReusedBoard.name(),
            Self::Lacking(..) => FindingCode::Incomplete.name(),
            Self::Misdrawn(..) | Self::DrawsNothing => "wrong-drawing",
            Self::OtherBoards(OtherBoards::Last) => FindingCode::LastSolution.name(),
            Self::OtherBoards(_) => "other-boards",
            Self::Slip { slip, .. } => slip_code(*slip).unwrap_or(FindingCode::UnknownSlip).name(),
            Self::LabelsSwapped => FindingCode::LabelsSwapped.name(),
            Self::WrongStatistic(Compared { field: Field::Min, .. }, ..) => FindingCode::WrongMin.name(),
            Self::WrongStatistic(Compared { field: Field::Max, .. }, ..) => FindingCode::WrongMax.name(),
            Self::WrongStatistic(..) => FindingCode::WrongMean.name(),
            Self::Unreliable(..) | Self::Unset(_) => FindingCode::Uninitialised.name(),
            Self::WrongProduct(wrong) => FindingDetail::WrongProduct(wrong.clone()).code().name(),
            Self::Warnings(_) => "compiler-warning",
            Self::Memory(MemoryFault::Leak, _) => "leak",
            Self::Memory(..) => "invalid-access",
        }
    }

    /// `docs/rubric.md` has this table.
    fn cost(&self) -> Cost<'_> {
        use Cost::Leaves;
        match self {
            Self::Seeding(FindingDetail::ClockSeed | FindingDetail::Unseeded) => Leaves(0.0),
            Self::OtherSeed | Self::OwnGenerator => Leaves(0.0),
            Self::Seeding(_) | Self::UsesRand => Leaves(0.5),

            Self::NoFunction(_) | Self::OtherFunction(..) => Cost::Function,

            Self::Breakdown(_) => Leaves(0.0),
            Self::Biased(bias) if bias.only_board().is_some() => Leaves(0.0),
            Self::Biased(_) => Leaves(0.5),
            Self::LostColumn(_, sizes) | Self::BoardNotSetUp(_, sizes) => Cost::Sizes(sizes),
            Self::WrongCheck(_, sizes) => Cost::Sizes(sizes),

            Self::TrialCount { made, asked, .. } if made.abs_diff(*asked) == 1 => Leaves(0.5),
            Self::TrialCount { sizes, .. } | Self::GivesUp(sizes) | Self::NeverFinishes(.., sizes) => {
                Cost::Sizes(sizes)
            }
            Self::ReusedBoard => Leaves(0.0),

            Self::DrawsNothing | Self::OtherBoards(OtherBoards::Unsolved) => Leaves(0.0),
            Self::OtherBoards(_) | Self::LabelsSwapped => Leaves(0.5),
            Self::Slip { slip: Slip::MinFromConstant, stuck_min: (_, sizes) } => Cost::Sizes(sizes),
            Self::Slip { .. } => Leaves(0.5),
            Self::Lacking(sizes, _) | Self::Misdrawn(_, sizes) => Cost::Sizes(sizes),
            Self::WrongStatistic(.., sizes) | Self::Unreliable(_, sizes) => Cost::Sizes(sizes),
            Self::WrongProduct(wrong) => Cost::Products(&wrong.sizes),

            Self::Warnings(_) | Self::Memory(..) | Self::Unset(_) | Self::Crash(_) => Leaves(0.0),
        }
    }
}

/// What some flaws leave of a requirement that is judged at these sizes. A size with several flaws is lost once.
pub fn share_left(flaws: &[Flaw], sizes: &Sizes) -> f64 {
    let (mut share, mut right_sizes, mut right_functions) = (1.0, sizes.clone(), HandoutFunction::ALL.len());
    for flaw in flaws {
        match flaw.cost() {
            Cost::Leaves(left) => share *= left,
            Cost::Sizes(lost) => right_sizes.retain(|size| !lost.contains(size)),
            Cost::Products(lost) => right_sizes.retain(|size| !lost.contains(size)),
            Cost::Function => right_functions -= 1,
        }
    }
    share * fraction(right_sizes.len(), sizes.len()) * fraction(right_functions, HandoutFunction::ALL.len())
}

fn fraction(part: usize, whole: usize) -> f64 {
    if part == whole { 1.0 } else { part as f64 / whole as f64 }
}
