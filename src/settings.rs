//! What outputs are checked against.

use std::ops::RangeInclusive;

use crate::engine::Options;
use crate::plan::Plan;
use crate::seed::{SeedRule, StudentId};

/// The assignment as it was set, and how much of it to replay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The sizes asked for: 4 to 20 by default.
    pub sizes: RangeInclusive<usize>,
    /// The trials asked for: ten by default.
    pub trials: usize,
    /// How a seed is made of an ID: the last four digits, by default.
    pub seed_rule: SeedRule,
    /// The seeds of a class. Of others' seeds, only these and the 10,000 of four digits are tried.
    pub class_seeds: Vec<u32>,
    /// Replay no size larger than this.
    pub through: Option<usize>,
    /// The instruction set and threads. The engine is ignored: every generator is modelled, so libc is left alone.
    pub options: Options,
}

impl Default for Settings {
    fn default() -> Self {
        let Plan { sizes, trials, .. } = Plan::new(0);
        Self {
            sizes,
            trials,
            seed_rule: SeedRule::default(),
            class_seeds: Vec::new(),
            through: None,
            options: Options::default(),
        }
    }
}

impl Settings {
    /// The sizes that are asked for and are to be replayed.
    pub fn judged_sizes(&self) -> RangeInclusive<usize> {
        *self.sizes.start()..=self.through.map_or(*self.sizes.end(), |through| through.min(*self.sizes.end()))
    }

    /// How many values they have: see [`Coverage`](crate::Coverage).
    pub fn asked(&self) -> usize {
        /// A board, a min, a max and a mean.
        const VALUES_OF_A_SIZE: usize = 4;
        VALUES_OF_A_SIZE * self.judged_sizes().count()
    }
}

/// Whose output a file is said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Owner {
    /// This student's.
    Id(StudentId),
    /// That of whoever was to pass this value to `srandom`.
    Seed(u32),
    /// Nobody's: the file is judged by whichever seed fits.
    Unknown,
}

impl Owner {
    /// Every seed that the owner's program may have used, the right one first.
    pub fn seeds(self, rule: SeedRule) -> Vec<u32> {
        match self {
            Self::Id(id) => rule.seeds(id),
            Self::Seed(seed) => vec![seed],
            Self::Unknown => Vec::new(),
        }
    }

    /// The seed that was asked for.
    pub(crate) fn right_seed(self, rule: SeedRule) -> Option<u32> {
        self.seeds(rule).first().copied()
    }

    /// Whether the owner's program may have used this seed. If the owner is not known, any will do.
    pub(crate) fn owns(self, seed: u32, rule: SeedRule) -> bool {
        self == Self::Unknown || self.seeds(rule).contains(&seed)
    }
}

impl From<Option<StudentId>> for Owner {
    fn from(id: Option<StudentId>) -> Self {
        id.map_or(Self::Unknown, Self::Id)
    }
}
