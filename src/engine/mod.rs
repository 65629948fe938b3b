//! The engines, each of which finds the next solution, and the loops that make a run of them.

#[cfg(unix)]
mod c;
mod fast;
mod port;
mod run;
mod solver;

pub(crate) use fast::Shuffler;
pub use port::{checkboard, displayboard, randperm};
pub use run::{Event, Run};
pub use solver::{Engine, Options};
