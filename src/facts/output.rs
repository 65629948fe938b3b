//! What an output shows, and which seed and program give it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::value::{Compared, Field, Printed};
use crate::plan::Plan;
use crate::transcript::Unread;

/// One run of one output. If a file holds several runs, this is the one that was checked.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct OutputFacts {
    pub contents: Contents,
    pub origin: Origin,
}

impl OutputFacts {
    /// The plainest program that explains it.
    pub fn best_explanation(&self) -> Option<&Explanation> {
        if let Origin::Found { explanations, .. } = &self.origin { explanations.first() } else { None }
    }
}

/// What the run shows, whatever its seed.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Contents {
    pub runs: Runs,
    /// Its largest size, even if that is not to be checked.
    pub largest_size: usize,
    /// Whether its vectors number the columns from 1.
    pub is_one_based: bool,
    /// The first of each size that has one.
    pub illegal_boards: Vec<IllegalBoard>,
    pub has_legal_board: bool,
    pub wrong_products: Vec<WrongProduct>,
    /// The lines whose n^n or n! is no number, so that it is neither right nor wrong.
    pub garbled_products: Vec<usize>,
    /// The sizes that have an n^n, and those that have an n!, right or wrong.
    pub product_sizes: BTreeMap<Product, BTreeSet<usize>>,
    /// What the assignment asks for and the run lacks.
    pub gaps: Vec<Gap>,
    /// What looked like data and could not be read.
    pub unread: Vec<Unread>,
}

/// Which of a file's runs was checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Runs {
    pub count: usize,
    /// The line that it starts on.
    pub checked: usize,
    /// The line of a more complete run that was passed over, as it does not follow the seed.
    pub passed_over: Option<usize>,
}

/// A board that is no solution. Squares are (row, column), from 0.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct IllegalBoard {
    /// The number of rows.
    pub size: usize,
    /// Where it is in the file, from 1.
    pub line: usize,
    /// Every queen on the board.
    pub queens: Vec<(usize, usize)>,
    /// The queens that attack another.
    pub clashing: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum SharedLine {
    Row,
    Column,
    Diagonal,
}

/// The line on which two different queens attack each other, if they do.
pub fn shared_line(a: (usize, usize), b: (usize, usize)) -> Option<SharedLine> {
    match (a.0.abs_diff(b.0), a.1.abs_diff(b.1)) {
        (0, 0) => None,
        (0, _) => Some(SharedLine::Row),
        (_, 0) => Some(SharedLine::Column),
        (rows, columns) => (rows == columns).then_some(SharedLine::Diagonal),
    }
}

/// The two columns that depend on the size alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Product {
    Power,
    Factorial,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct WrongProduct {
    pub product: Product,
    pub sizes: Vec<usize>,
    /// The line of the first wrong value, what it has, and what it should have.
    pub line: usize,
    pub found: Box<str>,
    pub expected: f64,
    pub cause: Option<ProductMistake>,
}

/// A mistake that gives all the wrong values of a product.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum ProductMistake {
    Overflow32,
    Overflow64,
    Squared,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Gap {
    pub lacking: Lacking,
    pub sizes: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Lacking {
    WholeSize,
    /// The min, the max and the mean.
    Statistics,
    Field(Field),
    Product(Product),
}

/// Where the run's numbers come from.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum Origin {
    /// They follow one seed beyond chance.
    Found {
        /// The programs that explain them equally well, the plainest first. There is at least one.
        explanations: Vec<Explanation>,
        /// The chance that some guess would fit an unrelated output as well.
        chance: f64,
    },
    NotFound(NoMatch),
}

/// A seed and a reading, replayed and compared with the run.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Explanation {
    /// It ends at the last size that the run's values depend on.
    pub plan: Plan,
    pub comparison: Comparison,
    /// Whether the file is the C reference's output for the owner's seed, byte for byte.
    pub is_identical: bool,
}

/// What is known where no seed was found.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct NoMatch {
    /// Whether the run has too little in it to rule out chance.
    pub is_too_short: bool,
    /// Whether it agrees with the owner's seed all the same.
    pub agrees_with_own_seed: bool,
    /// Whether it does so under a shuffle that never finishes the next size, which would be why it is short.
    pub fits_endless_shuffle: bool,
    pub untried: Vec<Untried>,
}

/// What the search for a seed had to leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Untried {
    /// Some of the common programs on the student's seeds, or without those even the reference program.
    Readings,
    /// Programs with trials outermost, as they need sizes that are not to be replayed.
    TrialOrderCut,
    /// Some programs with trials outermost.
    TrialOrder,
    /// The same, but only where they show the last solution.
    TrialOrderLast,
    /// Some rare programs.
    Rare,
    /// Some programs on the other seeds.
    Seeds,
}

/// The run against a record of searches: those of a replay, or those that its own program was seen to make.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Comparison {
    /// In the order in which a run finds them.
    pub values: Vec<Compared>,
    /// `None` if nothing differs.
    pub spread: Option<Spread>,
    /// Something that is shown and was not compared.
    pub doubt: Option<Doubt>,
    /// The slips under which the statistics were worked out. Each holds at every size.
    pub slips: Vec<Slip>,
    /// What the min starts at, under [`Slip::MinFromConstant`].
    pub min_start: f64,
    /// The fewest trials behind any size's statistics. `None` if no statistic was compared.
    pub trials_counted: Option<usize>,
    pub orientation: Orientation,
    pub shows_last_solution: bool,
    pub drawings: Drawings,
    /// Two statistics that stand under each other's names.
    pub swapped_labels: Option<(Field, Field)>,
    /// A mean that ends in .5 and how it is printed, if integer division gives every mean as well as rounding does.
    pub ambiguous_mean: Option<(f64, Box<str>)>,
}

impl Comparison {
    pub fn differences(&self) -> impl Iterator<Item = &Compared> {
        self.values.iter().filter(|value| value.differs())
    }

    /// Whether all that is shown was compared, and agrees.
    pub fn is_flawless(&self) -> bool {
        self.spread.is_none() && self.doubt.is_none()
    }

    /// The largest size at which anything was compared.
    pub fn checked_through(&self) -> Option<usize> {
        self.values.iter().filter(|value| value.was_compared()).map(|value| value.size).max()
    }
}

/// The sizes at which each kind of board is shown, as a grid or as a vector.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Drawings {
    /// The size's first solution, its last, and any other.
    pub first: BTreeSet<usize>,
    pub last: BTreeSet<usize>,
    pub between: BTreeSet<usize>,
    /// The board `0..n`.
    pub unshuffled: BTreeMap<usize, Misdrawn>,
    /// One that the program never held.
    pub misdrawn: BTreeMap<usize, Misdrawn>,
    /// The most grids, or vectors, that any size has.
    pub most_of_a_size: usize,
    /// Whether there seem to be more, in a form that could not be read.
    pub is_partly_unread: bool,
}

impl Drawings {
    pub fn sizes(&self) -> BTreeSet<usize> {
        let solutions = [&self.first, &self.last, &self.between].into_iter().flatten();
        solutions.chain(self.unshuffled.keys()).chain(self.misdrawn.keys()).copied().collect()
    }

    /// Whether there are some, and all are of solutions that the program found.
    pub fn are_all_solutions(&self) -> bool {
        !self.sizes().is_empty() && self.unshuffled.is_empty() && self.misdrawn.is_empty() && !self.is_partly_unread
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Misdrawn {
    pub drawn: Printed,
    /// The first solution of that size.
    pub first: Printed,
}

/// How the differences are spread. A slip shows wherever the same code runs, and an edit only where it was made.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Spread {
    /// Everything agrees before this size, and little does from there on.
    FromSize(usize),
    /// These fields differ at many sizes, as they would under a slip.
    Fields(Vec<Field>),
    /// The seed's statistics are there, and so are others.
    TwoTables,
    /// A few values differ, and no slip is a likely cause if they `look_edited`.
    Few { look_edited: bool },
}

/// Why not all that the run shows is known to be right.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Doubt {
    Unread(Unread),
    /// There are too many kinds of line with numbers to find the statistics in.
    Crowded,
    NotCompared(Compared, NotCompared),
    /// This statistic is nowhere, and from this line on numbers that nothing explains recur at every size.
    Leftovers {
        field: Field,
        line: usize,
    },
    /// A size lacks a statistic that others have, and this line of it has numbers that nothing explains.
    Stray {
        size: usize,
        line: usize,
        numbers: String,
    },
    /// One mean agrees only under another way of rounding. A changed digit would look the same.
    Rounding {
        line: usize,
        mean: Box<str>,
    },
}

/// Why a value was not compared.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum NotCompared {
    Garbled,
    /// The replay would take too long.
    TooSlow,
    /// With trials outermost, it depends on sizes that are not to be replayed.
    NeedsLargerSizes,
    /// The program's run has no search for it.
    NotSearched,
}

/// A way to get a min, max or mean from the counts that is not the reference's. `verify/slips.rs` has the arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Slip {
    /// The first solve of a size, or the last, is no trial.
    SkipsFirstSolve,
    SkipsLastSolve,
    CountRunsOverTrials,
    CountRunsOverSizes,
    SolutionNotCounted,
    CountFromOne,
    MinCarried,
    MinFromConstant,
    MaxCarried,
    MinElseMax,
    MaxElseMin,
    TotalCarried,
    MeanCarried,
    DivisorTooLarge,
    DivisorTooSmall,
    /// The handout's number of trials, in a program that makes another.
    DivisorOfTen,
    IntegerMean,
    RoundedMean,
    FloatMean,
    TotalOverflows,
    IntegerMeanOverflows,
}

impl Slip {
    /// Whether it changes only a mean's last digits.
    pub fn is_rounding(self) -> bool {
        matches!(self, Self::RoundedMean | Self::FloatMean)
    }
}

/// How the grids are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Orientation {
    #[default]
    Upright,
    Transposed,
    UpsideDown,
}
