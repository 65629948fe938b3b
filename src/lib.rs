//! n-Queens by random permutations.

mod named;
mod plan;
mod reading;
mod seed;
mod transcript;
mod verify;

pub use named::UnknownName;
pub use plan::Plan;
pub use reading::{Order, Reading, Reset, Rng, Shuffle};
pub use seed::{IdError, StudentId};
pub use transcript::{Transcript, Unreadable};
pub use verify::{Difference, Field, Finding, FindingCode, IllegalBoard, Report, Verdict};
