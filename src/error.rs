//! Why a run cannot start or finish.

use crate::reading::Rng;
use crate::simd::Isa;

/// Why a run cannot start or finish.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The sizes are not a rising range within [`Plan::SIZES`](crate::Plan::SIZES).
    #[error("sizes must lie within 4..24, the smallest first")]
    Sizes,
    /// The trials are not within [`Plan::TRIALS`](crate::Plan::TRIALS).
    #[error("trials must be from 1 to 10000")]
    Trials,
    /// The instruction set was asked for, and the CPU lacks it.
    #[error("this CPU does not have the {0} instruction set")]
    Isa(Isa),
    /// The host's generator was asked for on a system without one, such as Windows.
    #[error("this system has no random(), which the host generator and the libc and c engines need")]
    NoHost,
    /// The host's generator was asked for while this thread holds it.
    #[error("this thread is already drawing from the host's random(), and can have only one at a time")]
    HostInUse,
    /// An engine that draws from the host was asked for another platform's numbers.
    #[error("the libc and c engines draw from this machine's random(), which is not {0}")]
    HostDiffers(Rng),
    /// The fast engine was asked for a host generator that it has no model of.
    #[error("the fast engine has no model of this machine's random()")]
    HostUnknown,
    /// The C engine was asked for another reading than its own.
    #[error("the C reference has only the reference reading")]
    NotTheReference,
    /// No sequence of these shuffles leads to a solution of this size.
    #[error("this reading can never finish: at size {0} its shuffles cannot make any solution")]
    Unreachable(usize),
    /// The search for this size came back to an earlier state.
    #[error(
        "this reading can never finish: at size {0} the generator has cycled, and the boards repeat with no solution"
    )]
    Cycle(usize),
}
