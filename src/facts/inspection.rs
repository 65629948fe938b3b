//! What the parts of a program do, each tried apart from the others. The marks rest on this, and no verdict does.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::faults::{LostColumn, Stop, WrongCheck};
use super::output::{Comparison, Contents, Drawings};
use super::value::Printed;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Inspection {
    pub outline: Outline,
    pub generator: GeneratorUse,
    /// Each of these is `None` if it could not be tried.
    pub shuffle: Option<ShuffleTest>,
    pub check: Option<CheckTest>,
    pub rehearsal: Option<Rehearsed>,
    /// What the program draws of known boards. If that is wrong, the rehearsal may have had a right drawing instead.
    pub drawings: Option<Drawings>,
    /// Whether `displayboard` prints the same, whichever solution it is given.
    pub draws_nothing: bool,
    pub warnings: Option<Vec<Warning>>,
    pub memory: Memory,
}

impl Inspection {
    /// Whether the shuffle or the check is wrong in some way.
    pub fn has_faulty_search(&self) -> bool {
        self.breaks_down()
            || self.shuffle.as_ref().is_some_and(|it| it.lost_column.is_some() || it.bias.is_some())
            || self.checks_wrongly()
    }

    pub fn checks_wrongly(&self) -> bool {
        self.check.as_ref().is_some_and(|it| it.example.is_some())
    }

    /// Whether the shuffle or the check fails to return.
    pub fn breaks_down(&self) -> bool {
        self.shuffle.as_ref().is_some_and(|it| it.breakdown.is_some())
            || self.check.as_ref().is_some_and(|it| it.breakdown.is_some())
    }
}

/// A line of the source.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct SourceLine {
    pub file: String,
    pub line: u32,
}

/// The functions that the handout names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum HandoutFunction {
    Randperm,
    Checkboard,
    Displayboard,
}

impl HandoutFunction {
    pub const ALL: [Self; 3] = [Self::Randperm, Self::Checkboard, Self::Displayboard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Randperm => "randperm",
            Self::Checkboard => "checkboard",
            Self::Displayboard => "displayboard",
        }
    }
}

/// What the source has, and where.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Outline {
    pub functions: BTreeMap<HandoutFunction, Definition>,
    /// The last call that seeds, and the first that draws.
    pub seeding: Option<SourceLine>,
    pub draw: Option<SourceLine>,
}

impl Outline {
    /// The function's own name, if it takes a board and its size as the handout's does.
    pub fn taking_a_board(&self, function: HandoutFunction) -> Option<&str> {
        self.functions.get(&function).filter(|it| it.has_parameters).map(|it| it.name.as_str())
    }
}

/// A function with one of the handout's names, give or take capitals and underscores.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Definition {
    pub name: String,
    pub at: SourceLine,
    /// Whether it takes `(int b[], int n)`, and whether it returns what the handout says.
    pub has_parameters: bool,
    pub has_return_type: bool,
    pub is_used: bool,
}

/// What a run did with the C library's generators.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct GeneratorUse {
    pub calls_random: bool,
    pub calls_rand: bool,
    pub calls_srandom: bool,
    pub calls_srand: bool,
    /// Whether it seeded again after it had drawn.
    pub seeds_again: bool,
}

/// How a function failed to return.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Breakdown {
    DividesByZero,
    Hangs,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct ShuffleTest {
    pub breakdown: Option<Breakdown>,
    pub sizes: BTreeSet<usize>,
    /// The sizes at which it leaves a board that is no permutation, and the first such board.
    pub broken_sizes: BTreeSet<usize>,
    pub lost_column: Option<LostColumn>,
    pub bias: Option<Bias>,
}

/// Two outcomes that a fair shuffle gives equally often, and how often each came of shuffling `0..n`.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Bias {
    pub size: usize,
    pub shuffles: usize,
    pub rarest: (Chance, usize),
    pub commonest: (Chance, usize),
    /// About how often a fair shuffle gives each.
    pub fair: usize,
}

impl Bias {
    /// The board that came every time, if one did.
    pub fn only_board(&self) -> Option<&Printed> {
        match &self.commonest {
            (Chance::Board(board), times) if *times == self.shuffles => Some(board),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Chance {
    Board(Printed),
    Queen { row: usize, column: usize },
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct CheckTest {
    pub breakdown: Option<Breakdown>,
    pub sizes: BTreeSet<usize>,
    /// The sizes at which it misjudges a board, and the smallest such board.
    pub wrong_sizes: BTreeSet<usize>,
    pub example: Option<WrongCheck>,
}

/// What a program made of searches that went as if its shuffle and its check were right.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Rehearsed {
    /// What it printed, against those searches. `None` if that could not be read.
    pub printed: Option<(Contents, Comparison)>,
    /// The boards that each search of each size took. A check that finds an old solution on the board is no search.
    pub counts: BTreeMap<usize, Vec<u64>>,
    /// Whether it takes such an old solution for a new one.
    pub reuses_board: bool,
    /// Whether it is known to shuffle before a search's first check.
    pub shuffles_first: bool,
    /// `None` if it ran to its end.
    pub stop: Option<Stop>,
}

impl Rehearsed {
    /// `None` if no board could be read.
    pub fn drawings(&self) -> Option<&Drawings> {
        self.printed.as_ref().map(|(_, comparison)| &comparison.drawings).filter(|it| !it.sizes().is_empty())
    }
}

/// One of the compiler's.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Warning {
    pub at: Option<SourceLine>,
    pub text: String,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Memory {
    /// Whether a sanitized build ran.
    pub is_sanitized: bool,
    /// The first thing that the sanitizer found, and the line of the program's own that led to it.
    pub fault: Option<(MemoryFault, Option<SourceLine>)>,
    pub unset: Option<Unset>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum MemoryFault {
    OutsideHeapBlock,
    OutsideArray,
    BadPointer,
    UseAfterFree,
    UseAfterScope,
    BadFree,
    StackOverflow,
    OtherAccess,
    Leak,
    /// These two are crashes, but no fault of memory.
    DivisionByZero,
    Abort,
}

/// What the output depends on, though the program never set it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Unset {
    Variable {
        name: String,
        at: SourceLine,
    },
    /// Such as memory from `malloc`.
    Elsewhere,
}
