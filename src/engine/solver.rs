//! Choosing an engine.

use std::num::NonZeroUsize;

use super::fast::{Fast, Shuffler};
use super::port;
use crate::board::{Board, Searched, columns, set_columns};
use crate::error::Error;
use crate::named::named_enum;
use crate::plan::Plan;
use crate::reading::{Reading, Rng};
use crate::rng::{Host, Model, Random};
use crate::simd::Isa;

named_enum! {
    /// What does the searching. All give the same results.
    #[derive(Default)]
    Engine {
        /// The fast engine where it pays. With [`Rng::Host`], only once a model has matched the host's own values
        /// for the seed; otherwise as `Libc`.
        #[default]
        Auto = "auto",
        /// The plain port. Every draw is an FFI call, so it reseeds the process's `random()`.
        Libc = "libc",
        /// The fast engine at every size, however small.
        Fast = "fast",
        /// The C reference, which reseeds the process's `random()` too.
        C = "c",
    }
}

/// How to run. No option changes a result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What does the searching.
    pub engine: Engine,
    /// The fast engine's instruction set.
    pub isa: Isa,
    /// The most threads to use; by default the CPUs available.
    pub threads: NonZeroUsize,
}

impl Default for Options {
    fn default() -> Self {
        let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { engine: Engine::Auto, isa: Isa::Auto, threads }
    }
}

/// An engine with its seeded generator.
#[derive(Debug)]
pub enum Solver {
    Port(Random),
    #[cfg(unix)]
    C(Host),
    Fast(Fast),
}

impl Solver {
    pub fn new(plan: &Plan, options: &Options) -> Result<Self, Error> {
        let Options { engine, isa, threads } = *options;
        let rng = plan.reading.rng;
        if !isa.is_available() {
            return Err(Error::Isa(isa));
        }
        let fast = |model| Self::Fast(Fast { model, isa, threads: threads.get(), always: engine == Engine::Fast });
        if let (Engine::Auto | Engine::Fast, Some(model)) = (engine, Model::new(rng, plan.seed)) {
            return Ok(fast(model));
        }
        if rng != Rng::Host && Host::seed(plan.seed)?.matches(rng).is_none() {
            return Err(Error::HostDiffers(rng));
        }
        let mut host = Host::seed(plan.seed)?;
        match engine {
            Engine::Libc => Ok(Self::Port(Random::host(host))),
            #[cfg(unix)]
            Engine::C if plan.reading == Reading { rng, ..Reading::default() } => Ok(Self::C(host)),
            Engine::C => Err(Error::NotTheReference),
            Engine::Auto | Engine::Fast => match Rng::ALL.iter().find_map(|&rng| host.matches(rng)) {
                Some(model) => Ok(fast(model)),
                None if engine == Engine::Auto => Ok(Self::Port(Random::host(host))),
                None => Err(Error::HostUnknown),
            },
        }
    }

    /// Shuffles until the board is a solution, or for `limit` boards, which C ignores.
    pub fn search(&mut self, reading: Reading, size: usize, board: &mut Board, limit: u64, expected: u64) -> Searched {
        let mut b = columns(board, size);
        let searched = match self {
            Self::Fast(fast) => return fast.search(&Shuffler::new(reading, size), board, limit, expected),
            Self::Port(random) => port::solve(&mut b, random, reading, limit),
            #[cfg(unix)]
            Self::C(host) => super::c::solve(&mut b, host),
        };
        set_columns(board, &b);
        searched
    }

    /// The most boards to search between reports of progress: well under a second's worth.
    pub fn stride(&self) -> u64 {
        if let Self::Fast(_) = self { 1 << 26 } else { 1 << 19 }
    }

    /// After how many draws the generator repeats, if that is known and within reach.
    pub fn period(&self) -> Option<u64> {
        if let Self::Fast(fast) = self { fast.model.period() } else { None }
    }
}
