//! What building and running a student's source showed.

use std::collections::BTreeMap;

use super::faults::{Faults, Stop};
use super::output::{Comparison, Contents, OutputFacts};
use super::value::{Compared, Field, Places};
use crate::transcript::Unreadable;

/// How far a source got.
#[derive(Clone, Debug)]
pub enum SourceFacts {
    NotFound(NoSource),
    NotBuilt {
        files: Vec<String>,
        error: BuildError,
    },
    /// Its seed changes from run to run, so no more can be learnt.
    ClockSeeded(Box<Execution>),
    Ran(Box<ProgramFacts>),
}

impl SourceFacts {
    pub fn program(&self) -> Option<&ProgramFacts> {
        if let Self::Ran(program) = self { Some(program) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum NoSource {
    NoneAmongFiles,
    /// `error` is the reader's.
    NotRead {
        path: String,
        error: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum BuildError {
    /// The first error of the compiler, the linker or the system.
    Message(String),
    /// The compiler passed a limit on time, memory or disk.
    OverLimit,
}

/// A program that prints the same in every run, or nearly.
#[derive(Clone, Debug)]
pub struct ProgramFacts {
    pub execution: Execution,
    /// What it prints, checked as an output is. It is there only if no output was handed in.
    pub own_output: Option<Result<OutputFacts, Unreadable>>,
    pub agreement: Agreement,
    /// The values that are not the same in every run, or on every machine.
    pub varying: Places,
    /// Those of them that depend on a variable that was never set.
    pub uninitialised: Places,
    /// Whether all its seeds change when the ID's digits are changed in its source.
    pub derives_seeds_from_id: bool,
    /// `None` if no search of its could be watched to its end.
    pub searches: Option<Searches>,
    /// The values that its searches were seen to find.
    pub searched: Places,
    pub stored: Stored,
    /// Whether it uses a generator that nqueens does not supply, whose seed may be out of reach.
    pub has_other_generator: bool,
    /// How many numbers its own code drew.
    pub draws: u64,
}

/// The run that was judged.
#[derive(Clone, Debug, Default)]
pub struct Execution {
    /// The files that were built.
    pub files: Vec<String>,
    pub circumstances: Circumstances,
    pub seeds: Seeds,
    pub faults: Faults,
    /// It ran to its end, has no shuffle and check, and printed nothing like the assignment's results.
    pub is_another_assignment: bool,
}

/// How it had to be run, where that is not the usual way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Circumstances {
    /// The system whose generators it had, unless that is Linux.
    pub platform: Option<&'static str>,
    pub is_unoptimised: bool,
    pub input: Option<GivenInput>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GivenInput {
    pub words: Vec<String>,
    /// Otherwise they came on standard input.
    pub as_arguments: bool,
}

/// The first ten distinct seeds, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seeds {
    /// Those that reached `srandom` or `srand`.
    pub given: Vec<u32>,
    /// Those that it drew from; `None` if it drew before seeding.
    pub drawn: Vec<Option<u32>>,
}

/// What the source prints, against the output that was handed in. Values that vary are left out.
#[derive(Clone, Debug)]
pub enum Agreement {
    /// Also where no output was handed in, and the program ran to its end.
    Same,
    /// Each of the output's values, beside the program's.
    Differs(Vec<Compared>),
    Unsettled(Obstacle),
}

/// Why the source and the output could not be compared in full.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    UsesThreads,
    /// It asks for input, and nothing that was tried makes it give the output.
    NeedsInput,
    /// It gives other values here, but another compiler or machine might give the output's.
    NotPortable(NotPortable),
    /// This value differs with the searches skipped, and a run without skipping did not get that far.
    Unconfirmed(usize, Field),
    Stopped(Stop),
    /// It ends without printing this value of the output.
    Lacks(usize, Field),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotPortable {
    /// This line draws twice in one expression.
    UnorderedDraws(u32),
    OtherGenerator,
    /// It may have a generator of its own that uses `long`.
    LongInGenerator,
    /// It ran on Windows, and only its means differ.
    LongInTotal,
    UndefinedBehaviour,
}

/// The searches that were watched, and the output against them.
#[derive(Clone, Debug, Default)]
pub struct Searches {
    pub contents: Contents,
    pub comparison: Comparison,
    pub by_size: BTreeMap<usize, SizeSearches>,
}

impl Searches {
    pub fn of(&self, size: usize) -> SizeSearches {
        self.by_size.get(&size).copied().unwrap_or_default()
    }

    /// Of any size that the output has a statistic for.
    pub fn fewest_solves(&self) -> Option<usize> {
        let statistics = self.comparison.values.iter().filter(|value| !value.is_board());
        statistics.map(|value| self.of(value.size).solves).min()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SizeSearches {
    /// How often the check accepted a board.
    pub solves: usize,
    /// The same, without those that no shuffle came before: a second look at a solution, or a trial that counts 0.
    pub shuffled_solves: usize,
    /// The boards that those took.
    pub boards_to_solve: f64,
    /// All that were tried, in searches that did not end too.
    pub boards_tried: f64,
    /// Whether a wrong check or shuffle lets a search end sooner than a fair one would.
    pub is_easier: bool,
}

/// The values that stay the same under other seeds.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    /// The sizes whose boards do.
    pub boards: Vec<usize>,
    /// The sizes whose max and mean do.
    pub statistics: Vec<usize>,
    /// Whether some that needed the test were not reached under another seed.
    pub is_untested: bool,
}
