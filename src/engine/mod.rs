//! The engines, each of which finds the next solution, and the one loop that makes a run of them.

#[cfg(unix)]
mod c;
mod fast;
mod memo;
mod plain;
mod port;
mod run;
mod scalar;
mod searcher;
mod solver;
mod trace;
mod trials;

pub use memo::{Memo, Store};
pub use plain::Move;
pub use port::{checkboard, displayboard, randperm};
pub use run::{Event, Run};
pub use scalar::{Player, Playing, Shuffler, Tape};
pub use searcher::Searcher;
pub use solver::{Engine, Options};
pub use trace::{Traced, trace};
pub(crate) use trials::{Solver, Trials};
