//! What running a student's source showed. The binary does that, and the library only carries the result.

use crate::named::named_enum;
use crate::text::printable;

named_enum! {
    /// How a source and an output compare.
    ProgramStatus {
        /// The source gives the output's boards and statistics.
        Same = "same",
        /// No output was handed in.
        OnlySource = "only-source",
        /// It gives other boards or statistics, every time.
        Differs = "differs",
        /// Two runs differ.
        Varies = "varies",
        /// No source was handed in.
        NoSource = "no-source",
        /// It does not compile.
        BuildFailed = "build-failed",
        /// It crashed before all could be compared.
        Crashed = "crashed",
        /// It reached a limit, or its end, before all could be compared.
        Stopped = "stopped",
    }
}

/// A student's program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Program {
    /// How it compares with the output.
    pub status: ProgramStatus,
    /// The first ten distinct values that reached `srandom` or `srand`.
    pub seeds: Vec<u32>,
    /// The one that it was judged by.
    pub seed: Option<u32>,
    /// The files that were built.
    pub sources: Vec<String>,
    /// The status in plain words, and how it was run.
    pub message: String,
}

impl Program {
    /// One with no seeds.
    pub fn new(status: ProgramStatus, sources: Vec<String>, message: &str) -> Self {
        Self { status, seeds: Vec::new(), seed: None, sources, message: printable(message) }
    }
}
