//! What the `nqueens` binary needs from the library. It is no part of the API, and may change in any release.

/// Text as people save it, and as it is safe to show.
pub mod text {
    pub use crate::text::{decode, encoding, printable, without_marks};
}

pub use crate::board::{Board, IDENTITY, Searched, solutions};
pub use crate::engine::{Memo, Move, Searcher, Shuffler, Store, Traced, trace};
pub use crate::record::{Record, Solve};
pub use crate::shuffle::{Moves, Swap};
pub use crate::transcript::Reach;
pub use crate::verify::{Program, ProgramStatus, boards_of, compare, list_of_sizes};
