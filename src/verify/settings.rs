//! What outputs are checked against.

use std::ops::RangeInclusive;

use crate::engine::Options;
use crate::plan::Plan;

/// The assignment as it was set, and how much of it to replay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The sizes asked for: 4 to 20 by default.
    pub sizes: RangeInclusive<usize>,
    /// The trials asked for: ten by default.
    pub trials: usize,
    /// Replay no size larger than this.
    pub through: Option<usize>,
    /// The instruction set and threads. The engine is ignored: every generator is modelled, so libc is left alone.
    pub options: Options,
}

impl Default for Settings {
    fn default() -> Self {
        let Plan { sizes, trials, .. } = Plan::new(0);
        Self { sizes, trials, through: None, options: Options::default() }
    }
}
