//! A verdict, with the reason for it.

use super::verdict::Verdict;
use crate::facts::{Doubt, DoubtfulLine, NoOutput, Spread};
use crate::transcript::Unreadable;

#[derive(Clone, Debug)]
pub struct Ruling {
    pub verdict: Verdict,
    pub reason: Reason,
    pub baseline: Baseline,
}

/// What the output's values are held to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Baseline {
    Nothing,
    /// The replay of a seed and a reading.
    Replay,
    /// The searches that the student's program was seen to make.
    Searches,
    /// What the student's program prints.
    Source,
}

/// Why the verdict is what it is. Each has its sentence in `words/reasons.rs`.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    // There is nothing to judge.
    NothingHandedIn,
    NoId(String),
    CheckFailed(Option<String>),
    NoOutput(NoOutput),
    PrintsNoOutput(Unreadable),
    /// There is no output, and the source did not get far enough to give one.
    NeitherOutputNorRun,
    AnotherAssignment,

    // No seed was found.
    TooShort {
        agrees_with_own_seed: bool,
        fits_endless_shuffle: bool,
    },
    TooMuchUntried {
        needs_larger_sizes: bool,
    },
    Unexplained,

    // The output against its baseline.
    Identical,
    Follows,
    FollowsOtherSeed,
    Differs(Spread),
    Doubt(Doubt),
    /// It would fail, but only for lines that a document's layout may have changed.
    DoubtfulLayout(DoubtfulLine),
    OtherTrials(usize),

    // The source against the output.
    NotFromSource,
    /// The same, but the two were handed in with different attempts.
    SplitAttempts,
    /// The output would pass, but could not be compared with the source.
    SourceUnsettled,
    BoardsVary,

    // The program's seed.
    ClockSeed,
    DrawsFromOtherSeed(u32),
    SeedNotFound,

    // The program's searches.
    /// They could not be watched, and the replay shows which of the values are right.
    SourceGivesOutput,
    /// They could not be watched, and no replay explains the output.
    SearchesUnseen,
    /// Planted draws show a reading's shuffle and loops, and a check that accepts a clash.
    FollowsButForCheck,
    GivesUp,
    ShowsOtherBoards,
    TooFewSearches(usize),
    TooLittleSearching,

    // Values that the program does not search for, by size.
    StoredBoards(Vec<usize>),
    StoredStatistics(Vec<usize>),
    IgnoresSeed(Vec<usize>),
    UntestedUnderOtherSeeds,
}

impl Ruling {
    /// Another verdict on the same values.
    pub fn overruled(&self, verdict: Verdict, reason: Reason) -> Self {
        Self { verdict, reason, baseline: self.baseline }
    }
}
