//! Choosing an engine.

use std::num::NonZeroUsize;

use super::plain;
use super::scalar::Shuffler;
use super::searcher::Searcher;
use super::trials::Solver;
use crate::board::{Board, Searched, columns, set_columns};
use crate::error::Error;
use crate::named::named_enum;
use crate::plan::Plan;
#[cfg(unix)]
use crate::reading::Reading;
use crate::reading::Rng;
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
pub enum Seeded {
    Port(Random),
    #[cfg(unix)]
    C(Host),
    Fast(Box<Searcher>),
}

impl Seeded {
    pub fn new(plan: &Plan, options: &Options) -> Result<Self, Error> {
        let (Options { engine, isa, .. }, rng) = (options, plan.reading.rng);
        if !isa.is_available() {
            return Err(Error::Isa(*isa));
        }
        let fast = |model| Self::Fast(Box::new(Searcher::on(model, options)));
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
            Engine::C if plan.reading == Reading { rng, ..Default::default() } => Ok(Self::C(host)),
            Engine::C => Err(Error::NotTheReference),
            Engine::Auto | Engine::Fast => match Rng::ALL.iter().find_map(|&rng| host.matches(rng)) {
                Some(model) => Ok(fast(model)),
                None if *engine == Engine::Auto => Ok(Self::Port(Random::host(host))),
                None => Err(Error::HostUnknown),
            },
        }
    }

    /// The most boards to search between reports of progress: about a second's worth.
    pub fn stride(&self, shuffler: &Shuffler) -> u64 {
        match self {
            Self::Fast(_) if shuffler.swaps().is_empty() => 1 << 23,
            Self::Fast(_) => 1 << 26,
            _ => 1 << 19,
        }
    }
}

/// An engine at work on one stage of a plan's search.
pub struct Stage<'a> {
    pub engine: &'a mut Seeded,
    pub plan: &'a Plan,
    pub shuffler: &'a Shuffler,
    /// The boards that the search is expected to take.
    pub expected: u64,
}

impl Solver for Stage<'_> {
    fn reseed(&mut self) {
        match self.engine {
            Seeded::Fast(searcher) => searcher.reseed(),
            Seeded::Port(random) => random.reseed(self.plan.reading.rng, self.plan.seed),
            #[cfg(unix)]
            Seeded::C(host) => host.reseed(),
        }
    }

    /// C ignores the limit.
    fn search(&mut self, size: usize, board: &mut Board, limit: u64) -> Searched {
        let mut b = columns(board, size);
        let searched = match self.engine {
            Seeded::Fast(searcher) => return searcher.search_for(self.shuffler, board, limit, self.expected),
            Seeded::Port(random) => plain::solve(&mut b, random, self.plan.reading, limit),
            #[cfg(unix)]
            Seeded::C(host) => super::c::solve(&mut b, host),
        };
        set_columns(board, &b);
        searched
    }
}
