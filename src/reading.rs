//! The choices that the handout leaves to the student.

use crate::named::named_enum;
use crate::shuffle::{Pick, Shuffle};

named_enum! {
    /// When the board goes back to `0..n`.
    #[derive(Default)]
    Reset {
        /// Once for each size.
        #[default]
        Size = "size",
        /// Before each trial.
        Trial = "trial",
        /// Before each shuffle.
        Shuffle = "shuffle",
        /// Only at the start: each size takes over the last solution, with one more queen in the corner.
        Never = "never",
    }
}

named_enum! {
    /// Which loop is outermost.
    #[derive(Default)]
    Order {
        /// All trials of a size, then the next size.
        #[default]
        Size = "size",
        /// One trial of every size, then the next trial. Each solve starts from `0..n`.
        Trial = "trial",
    }
}

named_enum! {
    /// What a board is reset to.
    #[derive(Default)]
    Start {
        /// `0..n`.
        #[default]
        Rising = "rising",
        /// From n-1 down to 0, which gives the mirror image of every board, and the same counts.
        Reversed = "reversed",
    }
}

named_enum! {
    /// When a trial first checks the board.
    #[derive(Default)]
    Check {
        /// After a shuffle.
        #[default]
        After = "after",
        /// Before any shuffle. Unless the board is reset for each trial, later trials then reuse the first one's
        /// solution, and count 0.
        First = "first",
    }
}

named_enum! {
    /// How often the generator is seeded, each time with the same seed.
    #[derive(Default)]
    Seeding {
        /// At the start.
        #[default]
        Once = "once",
        /// At the top of the loop over sizes.
        Size = "size",
        /// At the top of the loop over trials.
        Trial = "trial",
    }
}

named_enum! {
    /// A solve that is not counted, made for the board that is shown.
    #[derive(Default)]
    Extra {
        /// There is none: the first trial's board is shown.
        #[default]
        None = "none",
        /// Before a size's trials.
        Before = "before",
        /// After a size's trials.
        After = "after",
    }
}

named_enum! {
    /// Where the random numbers come from.
    #[derive(Default)]
    Rng {
        /// This machine's `random()`, through FFI.
        #[cfg_attr(unix, default)]
        Host = "host",
        /// `random()` and `rand()` on most Linux systems.
        #[cfg_attr(not(unix), default)]
        Glibc = "glibc",
        /// `random()` on macOS and Cygwin.
        Macos = "macos",
        /// `random()` on Alpine Linux.
        Musl = "musl",
        /// `random()` on FreeBSD 10.4 and later.
        Freebsd = "freebsd",
        /// `rand()` on macOS.
        MacosRand = "macos-rand",
        /// `rand()` on Windows, under MSVC and MinGW.
        WindowsRand = "windows-rand",
        /// `rand()` on Alpine Linux.
        MuslRand = "musl-rand",
    }
}

/// One way to read the handout. The default is the C reference's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize, serde::Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// How the board is shuffled.
    pub shuffle: Shuffle,
    /// When the board goes back to `0..n`.
    pub reset: Reset,
    /// Which loop is outermost.
    pub order: Order,
    /// Where the random numbers come from.
    pub rng: Rng,
    /// How a draw picks a row.
    pub pick: Pick,
    /// What a board is reset to.
    pub start: Start,
    /// When a trial first checks the board.
    pub check: Check,
    /// How often the generator is seeded.
    pub seeding: Seeding,
    /// Whether a solve is made only to be shown.
    pub extra: Extra,
}

impl Reading {
    /// Each choice by the name of its flag and its JSON key, with its value.
    pub fn choices(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let Self { shuffle, reset, order, rng, pick, start, check, seeding, extra } = self;
        [
            ("shuffle", shuffle.name()),
            ("reset", reset.name()),
            ("order", order.name()),
            ("pick", pick.name()),
            ("start", start.name()),
            ("check", check.name()),
            ("seeding", seeding.name()),
            ("extra", extra.name()),
            ("rng", rng.name()),
        ]
        .into_iter()
    }

    /// Whether every shuffle starts anew.
    pub(crate) fn is_fresh(self) -> bool {
        self.reset == Reset::Shuffle || self.shuffle.builds()
    }

    /// Whether a size starts from the solution of the size before.
    pub(crate) fn carries_sizes(self) -> bool {
        (self.reset, self.order) == (Reset::Never, Order::Size)
    }

    /// Whether every board is the mirror image of the one that a rising start gives.
    pub(crate) fn is_mirrored(self) -> bool {
        self.start == Start::Reversed && !self.shuffle.builds()
    }
}
