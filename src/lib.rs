//! n-Queens by random permutations, exactly as a C program on `srandom` and `random` does it.
//!
//! | To | Use |
//! |---|---|
//! | call the assignment's three functions | [`randperm`], [`checkboard`], [`displayboard`] |
//! | draw a platform's random numbers | [`Random`] |
//! | run the whole assignment, fast | [`Plan`], [`Run`] |
//! | tell where a student's output came from | [`Verifier`] |
//!
//! ```
//! use nqueens::{Options, Plan, Rng, Run, Settings, StudentId, Verdict, Verifier, displayboard};
//!
//! let id: StudentId = "G00001234".parse()?;
//! let mut plan = Plan::new(id.seed());
//! (plan.sizes, plan.reading.rng) = (4..=10, Rng::Glibc);
//! let outcome = Run::new(&plan, &Options::default())?.finish()?;
//!
//! let mut output = Vec::new();
//! for size in &outcome.sizes {
//!     displayboard(&size.board, &mut output)?;
//! }
//! outcome.write_table(&mut output)?;
//!
//! let mut settings = Settings::default();
//! settings.sizes = plan.sizes;
//! assert_eq!(Verifier::new(&settings)?.verify(&output, Some(id)).verdict, Verdict::Identical);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **[`Rng::Host`], the default on Unix, reseeds the process's `random()`**, and so do the `libc` and `c` engines. The
//! other generators, and [`Verifier`], leave it alone.
//!
//! The output for a seed never changes from one release to the next. The default feature, `cli`, is only for the
//! binary: depend on this crate with `default-features = false`.

#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "only the command uses some of it, and the full build checks that")
)]

mod assess;
mod board;
mod dice;
mod engine;
mod error;
mod facts;
mod html;
mod inlined;
mod named;
mod outcome;
mod plan;
mod reading;
mod record;
mod report;
mod rng;
mod seed;
mod settings;
mod shuffle;
mod signature;
mod simd;
mod sorting;
mod text;
mod transcript;
mod verifier;
mod verify;
mod words;

// The rest of grading, which only the command uses.
#[cfg(feature = "cli")]
mod cache;
#[cfg(feature = "cli")]
mod class;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod document;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod grade;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod similarity;
#[cfg(feature = "cli")]
mod spreadsheet;
#[cfg(feature = "cli")]
mod submission;

pub use assess::{Coverage, FindingCode, Verdict};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as command_line;
pub use engine::{Engine, Event, Options, Run, checkboard, displayboard, randperm};
pub use error::Error;
pub use facts::{Field, IllegalBoard};
pub use named::UnknownName;
pub use outcome::{Outcome, SizeOutcome};
pub use plan::Plan;
pub use reading::{Check, Extra, Order, Reading, Reset, Rng, Seeding, Start};
pub use report::{Difference, Finding, Report, Value};
pub use rng::Random;
pub use seed::{IdError, SeedRule, StudentId};
pub use settings::{Owner, Settings};
pub use shuffle::{Pick, Shuffle};
pub use simd::Isa;
pub use transcript::{Transcript, Unreadable};
pub use verifier::Verifier;
