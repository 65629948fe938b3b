//! What building and running a student's source showed.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::faults::{Faults, Stop, WrongCheck};
use super::inspection::{Inspection, SourceLine};
use super::output::{Comparison, Contents, OutputFacts};
use super::value::{Compared, Field, Places};
use crate::transcript::Unreadable;

/// How far a source got.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum SourceFacts {
    NotFound(NoSource),
    NotBuilt {
        files: Vec<String>,
        error: BuildError,
    },
    /// Its seed changes from run to run, so no output can be compared with it.
    ClockSeeded(Box<Execution>, Box<Inspection>),
    Ran(Box<ProgramFacts>),
}

impl SourceFacts {
    pub fn program(&self) -> Option<&ProgramFacts> {
        if let Self::Ran(program) = self { Some(program) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum NoSource {
    NoneAmongFiles,
    /// `error` is the reader's.
    NotRead {
        path: String,
        error: String,
    },
    /// There is C in this document or page, where no compiler can read it.
    InDocument(String),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum BuildError {
    /// The first error of the compiler, the linker or the system.
    Message(String),
    /// The line of the first error has a character that is not C's. `plain` is the nearest in ASCII.
    StrayCharacter { at: SourceLine, column: usize, character: char, plain: String },
    /// The compiler passed a limit on time, memory or disk.
    OverLimit,
}

impl BuildError {
    /// The line that the compiler names, as in `queens.c:12:5: error`.
    pub fn line(&self) -> Option<SourceLine> {
        let message = match self {
            Self::Message(message) => message,
            Self::StrayCharacter { at, .. } => return Some(at.clone()),
            Self::OverLimit => return None,
        };
        let (file, rest) = message.split_once(':')?;
        Some(SourceLine { file: file.to_owned(), line: rest.split_once(':')?.0.parse().ok()? })
    }
}

/// A program that prints the same in every run, or nearly.
#[derive(Clone, Debug, Deserialize, Serialize)]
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
    /// `None` if it follows no reading.
    pub planted: Option<Planted>,
    /// Whether it uses a generator that nqueens does not supply, whose seed may be out of reach.
    pub has_other_generator: bool,
    /// How many numbers its own code drew.
    pub draws: u64,
    pub inspection: Inspection,
}

impl ProgramFacts {
    /// Whether the output that is judged has nothing that the program was not seen to print.
    pub fn gives_all_of_output(&self) -> bool {
        self.own_output.is_some() || matches!(self.agreement, Agreement::Same)
    }

    /// Whether it follows a reading in all but its check, which takes some boards with a clash for solutions.
    pub fn has_planted_clash(&self) -> bool {
        self.planted.as_ref().is_some_and(|planted| planted.accepted_clash.is_some())
    }
}

/// What a program made of searches whose every draw was chosen for it. They are short, so no large count is tested.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Planted {
    /// The sizes at which it took the draws as its reading does.
    pub sizes: RangeInclusive<usize>,
    /// What it printed, against those searches: its reading and trials, which solution it shows and how, its slips, and
    /// each value that is wrong. `None` if nothing could be read.
    pub printed: Option<OutputFacts>,
    /// `None` if it ran to its end.
    pub stop: Option<Stop>,
    /// The smallest board with one clash that its check was found to accept.
    pub accepted_clash: Option<WrongCheck>,
    /// The sizes at which it accepts such a board.
    pub lax_sizes: BTreeSet<usize>,
}

/// The run that was judged.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Execution {
    /// The files that were built.
    pub files: Vec<String>,
    pub circumstances: Circumstances,
    pub seeds: Seeds,
    pub faults: Faults,
    /// The sizes that it was seen to show with the generator's own draws.
    pub real_sizes: Option<RangeInclusive<usize>>,
    /// The larger ones that are judged, and were run only with planted draws.
    pub planted_sizes: Option<RangeInclusive<usize>>,
    /// It ran to its end, has no shuffle and check, and printed nothing like the assignment's results.
    pub is_another_assignment: bool,
}

/// How it had to be run, where that is not the usual way.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Circumstances {
    /// The system whose generators it had, unless that is Linux.
    pub platform: Option<String>,
    pub built_as: BuiltAs,
    pub is_unoptimised: bool,
    pub input: Option<GivenInput>,
}

/// What it took for the source to build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct BuiltAs {
    pub system: System,
    /// Whether it has no-break spaces, or others that are not ASCII's, between its words.
    pub has_wide_spaces: bool,
}

/// Whose headers and extensions a source is built with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub enum System {
    #[default]
    Linux,
    /// Linux under `-std=c99`, where the headers declare only what the standard has.
    StrictC99,
    MacOs,
    Windows,
}

impl System {
    pub fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::StrictC99 => "c99",
            Self::MacOs => "macos",
            Self::Windows => "windows",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct GivenInput {
    pub words: Vec<String>,
    /// Otherwise they came on standard input.
    pub as_arguments: bool,
}

/// C seeds with this unless told otherwise.
pub const UNSEEDED: u32 = 1;

/// The first ten distinct seeds, in order.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Seeds {
    /// Those that reached `srandom` or `srand`.
    pub given: Vec<u32>,
    /// Those that it drew from; `None` if it drew before seeding.
    pub drawn: Vec<Option<u32>>,
}

/// What the source prints, against the output that was handed in. Values that vary are left out.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum Agreement {
    /// Also where no output was handed in, and the program ran to its end.
    Same,
    /// Each of the output's values, beside the program's.
    Differs(Vec<Compared>),
    Unsettled(Obstacle),
}

/// Why the source and the output could not be compared in full.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Obstacle {
    UsesThreads,
    /// It asks for input, and nothing that was tried makes it give the output.
    NeedsInput,
    /// It gives other values here, but another compiler or machine might give the output's.
    NotPortable(NotPortable),
    /// This value differs from the engine's, and the program's own code was not run that far.
    Unconfirmed(usize, Field),
    Stopped(Stop),
    /// It ends without printing this value of the output.
    Lacks(usize, Field),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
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
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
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

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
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

/// The values that stay the same under other draws.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Stored {
    /// The sizes whose boards do.
    pub boards: Vec<usize>,
    /// The sizes whose max and mean do, or any statistic that is right for the seed.
    pub statistics: Vec<usize>,
    /// Whether some of those statistics are known to be the ones that its own seed gives.
    pub are_true: bool,
    /// Whether some that needed the test were not reached under another seed.
    pub is_untested: bool,
}

impl Stored {
    pub fn is_any(&self) -> bool {
        !self.boards.is_empty() || !self.statistics.is_empty()
    }
}
