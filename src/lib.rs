//! n-Queens by random permutations.

mod board;
mod engine;
mod error;
mod named;
mod outcome;
mod plan;
mod reading;
mod rng;
mod seed;
mod simd;
mod text;
mod transcript;
mod verify;

pub use engine::{Engine, Event, Options, Run, checkboard, displayboard, randperm};
pub use error::Error;
pub use named::UnknownName;
pub use outcome::{Outcome, SizeOutcome};
pub use plan::Plan;
pub use reading::{Order, Reading, Reset, Rng, Shuffle};
pub use rng::Random;
pub use seed::{IdError, StudentId};
pub use simd::Isa;
pub use transcript::{Transcript, Unreadable};
pub use verify::{Difference, Field, Finding, FindingCode, IllegalBoard, Report, Settings, Verdict, Verifier};
