//! What went wrong in one run of a student's program.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::value::Printed;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Faults {
    pub wrong_check: Option<WrongCheck>,
    pub lost_column: Option<LostColumn>,
    /// The sizes at which the check is wrong, or a search ended on a board that is no solution.
    pub unsound_sizes: BTreeSet<usize>,
    /// The size of a search that can never end, and why.
    pub endless: Option<(usize, Endless)>,
    /// `None` if it ran to its end.
    pub stop: Option<Stop>,
    /// Why its long searches ran in its own code.
    pub not_skipped: Option<WhyNotSkipped>,
    pub refused: BTreeSet<Refusal>,
}

impl Faults {
    pub fn has_crashed(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.cause.is_crash())
    }
}

/// The smallest board that the check was found to misjudge.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct WrongCheck {
    /// The function's name.
    pub check: String,
    pub board: Printed,
    /// Two rows that clash, if it accepts the board. Otherwise it rejects a solution.
    pub clash: Option<(usize, usize)>,
}

/// The first board that a shuffle left, and that is no permutation.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct LostColumn {
    /// The function's name.
    pub shuffle: String,
    pub size: usize,
    pub board: Printed,
    pub column: u8,
}

/// Why a search can never end. The strings are the functions' names.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Endless {
    NoSolutionExists,
    CheckAcceptsNone {
        check: String,
    },
    ShuffleLosesColumns {
        shuffle: String,
    },
    SeedsForEachBoard,
    OutOfReach {
        shuffle: String,
        check: String,
    },
    /// Its search could not be watched.
    Stalls,
}

/// A run that did not reach its end.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Stop {
    pub cause: StopCause,
    pub stage: Option<Stage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum StopCause {
    Crash(Crash),
    OutOfMemory {
        gibibytes: u64,
    },
    /// It wrote over the run-time library's memory.
    Corrupted,
    CpuLimit {
        seconds: u64,
    },
    Idle(Idle),
    OutputLimit {
        mebibytes: usize,
    },
    /// The engine had searched this many boards for it.
    EngineLimit {
        boards: u64,
    },
    /// One search tried this many boards, far more than any fair one.
    Hopeless {
        boards: u64,
    },
    /// It drew this many numbers, and showed nothing past a size whose search takes a moment.
    Stalled {
        draws: u64,
    },
    /// It went on to sizes that nothing is compared with.
    PastOutput,
    TooManySearches(usize),
}

/// How a program did nothing, and for how long.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Idle {
    Asleep {
        seconds: u64,
    },
    /// It used this much CPU time, and neither drew a number nor printed.
    Silent {
        seconds: u64,
    },
}

/// What a confined program tried to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Refusal {
    Command,
    Process,
    Thread,
}

impl Refusal {
    /// In the run-time library's order.
    pub const ALL: [Self; 3] = [Self::Command, Self::Process, Self::Thread];
}

impl StopCause {
    pub fn is_crash(self) -> bool {
        matches!(self, Self::Crash(_) | Self::OutOfMemory { .. } | Self::Corrupted)
    }
}

/// The signal that ended a process.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum Crash {
    SegmentationFault,
    DivisionByZero,
    Abort,
    /// Also how a compiler's own checks end a program.
    IllegalInstruction,
    Killed,
    Other(i32),
}

/// How far a run had got, by size.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Stage {
    Searching(usize),
    AfterSearch(usize),
    AfterShowing(usize),
}

/// Why the engine could not do a program's searches. Functions go by their names, and code by its line.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum WhyNotSkipped {
    // Seen in the source.
    TooIntricate,
    NoFunctions,
    WrappersDoNotCompile {
        shuffle: String,
        check: String,
    },
    NotPlainFunction {
        line: u32,
    },
    ReturnVaries {
        function: String,
    },
    AnswerNotWhole {
        check: String,
    },
    HasEffect(Mention),
    KeepsState(Mention),
    /// The rest of the program may reach this variable through a pointer.
    SharesVariable(Mention),
    SpecialCase(Mention),
    /// The shuffle has a test that depends on the board or a draw, and that its known moves do not account for.
    Branches(Mention),

    // Seen by the probes.
    UnknownShuffle {
        shuffle: String,
    },
    Check {
        check: String,
        doubt: CheckDoubt,
    },

    // Seen in mid-search.
    ReadsStaleVariable {
        line: i64,
    },
    EffectInSearch {
        line: u32,
    },
    /// At this line, or in a call if there is none.
    SearchInterrupted {
        line: Option<i64>,
    },
    BoardsDoNotFollow,
    /// A search of this size went otherwise than the engine's, though nothing else touched the board or the generator.
    LeftTheEngine {
        size: usize,
    },
}

/// A word in a function's source.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Mention {
    pub function: String,
    pub word: String,
    pub line: u32,
}

/// Why calls of a check cannot be left out.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum CheckDoubt {
    AcceptsClash,
    NotProbed,
    SeveralWaysToReject,
    ChangesBoard,
    Draws,
    HasEffect,
}
