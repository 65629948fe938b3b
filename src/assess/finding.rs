//! The findings: what a program did besides, or instead of, what was asked.

use crate::facts::{
    Compared, Endless, Field, Gap, IllegalBoard, LostColumn, Places, Product, Slip, Stop, WrongCheck, WrongProduct,
};
use crate::named::named_enum;

named_enum! {
    /// Something that a program did besides, or instead of, what was asked.
    FindingCode {
        /// Wrote `srandom(0127)`, which C reads as 87.
        OctalSeed = "octal-seed",
        /// Seeded with all eight digits.
        WholeIdSeed = "whole-id-seed",
        /// Drew from seed 1, which is also what a generator that is not seeded does.
        Unseeded = "unseeded",
        /// Divided the total as an integer.
        IntegerMean = "integer-mean",
        /// Did not reset the minimum between sizes.
        MinCarried = "min-carried",
        /// Did not reset the maximum between sizes.
        MaxCarried = "max-carried",
        /// Added the counts on to the previous size's mean.
        MeanCarried = "mean-carried",
        /// Did not reset the count between a size's trials.
        CountAccumulates = "count-accumulates",
        /// Left the solving board out of the count, which the handout allows.
        CountOffByOne = "count-off-by-one",
        /// Drew the grid transposed.
        Transposed = "transposed",
        /// Numbered columns from 1.
        OneBased = "one-based",
        /// Showed the last solution instead of the first.
        LastSolution = "last-solution",
        /// Printed a wrong n^n.
        WrongPower = "wrong-power",
        /// Printed a wrong n!.
        WrongFactorial = "wrong-factorial",
        /// Showed a board that is no solution.
        IllegalBoard = "illegal-board",
        /// Lacks sizes, boards or statistics that the assignment asks for.
        Incomplete = "incomplete",
        /// Counted one board more than it shuffled.
        CountFromOne = "count-from-one",
        /// Started the minimum at a constant that is too low.
        MinFromConstant = "min-from-constant",
        /// Tested for a new maximum only where it found no new minimum, or the other way round.
        ElseIf = "else-if",
        /// Did not reset the total between sizes.
        TotalCarried = "total-carried",
        /// Divided the total by one more or one less than the number of counts.
        MeanDivisor = "mean-divisor",
        /// Kept the total in an `int`, which overflowed.
        MeanOverflow = "mean-overflow",
        /// Printed two statistics under each other's names.
        LabelsSwapped = "labels-swapped",
        /// Drew the grid with row 0 at the bottom.
        UpsideDown = "upside-down",
        /// Made another number of trials than was asked for.
        TrialCount = "trial-count",
        /// Checked the last solution again in place of searching.
        ReusedBoard = "reused-board",
        /// Seeded again for each size or trial.
        Reseeded = "reseeded",
        /// Got a statistic, or chose its boards, in a way that is not known.
        UnknownSlip = "unknown-slip",
        /// Seeded from the clock, or from something else that changes.
        ClockSeed = "clock-seed",
        /// Printed values that depend on an uninitialised variable.
        Uninitialised = "uninitialised",
        /// Has a `checkboard` that misjudges a board.
        WrongCheckboard = "wrong-checkboard",
        /// Has a shuffle that loses columns.
        NotAPermutation = "not-a-permutation",
        /// Crashed before it had printed everything.
        Crash = "crash",
        /// Has a search that can never finish.
        NeverFinishes = "never-finishes",
        /// Printed a minimum that its own counts do not give, in no known way.
        WrongMin = "wrong-min",
        /// The same for the maximum.
        WrongMax = "wrong-max",
        /// The same for the mean.
        WrongMean = "wrong-mean",
    }
}

impl FindingCode {
    /// Whether it is something that the handout does not allow.
    pub(crate) fn is_mistake(self) -> bool {
        self != Self::CountOffByOne
    }
}

/// A finding with the data that its words need.
#[derive(Clone, Debug, PartialEq)]
pub enum FindingDetail {
    // The seed.
    /// C reads the literal as octal, which gives this seed.
    OctalSeed {
        seed: u32,
        literal: String,
    },
    WholeIdSeed,
    Unseeded,
    ClockSeed,
    Reseeded,

    // The trials.
    ReusedBoard,
    TrialCount(usize),
    /// It gives up on some trials of these sizes.
    GivesUp(Vec<usize>),

    // The statistics.
    Slip {
        code: FindingCode,
        slip: Slip,
        min_start: f64,
    },
    /// This mean is printed as integer division would leave it, and as `printf` would round it too.
    PerhapsIntegerMean {
        mean: f64,
        printed: Box<str>,
    },
    LabelsSwapped(Field, Field),
    /// The program's own counts do not give these values, which are all of one field.
    WrongStatistic {
        code: FindingCode,
        values: Vec<Compared>,
    },
    /// No known slip gives these values.
    UnknownSlip(Places),
    /// From this line on, numbers recur that no known slip makes this statistic.
    UnexplainedNumbers {
        field: Field,
        line: usize,
    },
    Uninitialised(Places),
    WrongProduct(WrongProduct),

    // The boards.
    Transposed,
    UpsideDown,
    OneBased,
    LastSolution,
    /// The first of each size that has one.
    IllegalBoards(Vec<IllegalBoard>),
    Incomplete(Vec<Gap>),

    // The program.
    WrongCheck(WrongCheck),
    LostColumn(LostColumn),
    NeverFinishes(usize, Endless),
    Crash(Stop),
}

impl FindingDetail {
    pub fn code(&self) -> FindingCode {
        match self {
            Self::OctalSeed { .. } => FindingCode::OctalSeed,
            Self::WholeIdSeed => FindingCode::WholeIdSeed,
            Self::Unseeded => FindingCode::Unseeded,
            Self::ClockSeed => FindingCode::ClockSeed,
            Self::Reseeded => FindingCode::Reseeded,
            Self::ReusedBoard => FindingCode::ReusedBoard,
            Self::TrialCount(_) | Self::GivesUp(_) => FindingCode::TrialCount,
            Self::Slip { code, .. } | Self::WrongStatistic { code, .. } => *code,
            Self::PerhapsIntegerMean { .. } => FindingCode::IntegerMean,
            Self::LabelsSwapped(..) => FindingCode::LabelsSwapped,
            Self::UnknownSlip(_) | Self::UnexplainedNumbers { .. } => FindingCode::UnknownSlip,
            Self::Uninitialised(_) => FindingCode::Uninitialised,
            Self::WrongProduct(WrongProduct { product: Product::Power, .. }) => FindingCode::WrongPower,
            Self::WrongProduct(WrongProduct { product: Product::Factorial, .. }) => FindingCode::WrongFactorial,
            Self::Transposed => FindingCode::Transposed,
            Self::UpsideDown => FindingCode::UpsideDown,
            Self::OneBased => FindingCode::OneBased,
            Self::LastSolution => FindingCode::LastSolution,
            Self::IllegalBoards(_) => FindingCode::IllegalBoard,
            Self::Incomplete(_) => FindingCode::Incomplete,
            Self::WrongCheck(_) => FindingCode::WrongCheckboard,
            Self::LostColumn(_) => FindingCode::NotAPermutation,
            Self::NeverFinishes(..) => FindingCode::NeverFinishes,
            Self::Crash(_) => FindingCode::Crash,
        }
    }

    /// The board to draw beside it.
    pub fn illegal_board(&self) -> Option<&IllegalBoard> {
        if let Self::IllegalBoards(boards) = self { boards.first() } else { None }
    }
}

/// The finding that a slip is. A rounding is only noted, and a solve that is not counted is part of the reading.
pub fn slip_code(slip: Slip) -> Option<FindingCode> {
    Some(match slip {
        Slip::SkipsFirstSolve | Slip::SkipsLastSolve | Slip::RoundedMean | Slip::FloatMean => return None,
        Slip::CountRunsOverTrials | Slip::CountRunsOverSizes => FindingCode::CountAccumulates,
        Slip::SolutionNotCounted => FindingCode::CountOffByOne,
        Slip::CountFromOne => FindingCode::CountFromOne,
        Slip::MinCarried => FindingCode::MinCarried,
        Slip::MinFromConstant => FindingCode::MinFromConstant,
        Slip::MaxCarried => FindingCode::MaxCarried,
        Slip::MinElseMax | Slip::MaxElseMin => FindingCode::ElseIf,
        Slip::TotalCarried => FindingCode::TotalCarried,
        Slip::MeanCarried => FindingCode::MeanCarried,
        Slip::DivisorTooLarge | Slip::DivisorTooSmall | Slip::DivisorOfTen => FindingCode::MeanDivisor,
        Slip::IntegerMean | Slip::IntegerMeanOverflows => FindingCode::IntegerMean,
        Slip::TotalOverflows => FindingCode::MeanOverflow,
    })
}
