//! Random numbers: the host's own, and a model of each platform's.

mod additive;
mod congruential;
mod host;
mod model;

pub(crate) use additive::{Additive, LONG_LAG, Polynomial, SHORT_LAG};
pub(crate) use congruential::{Affine, Congruential, Recurrence};
pub(crate) use host::Host;
pub(crate) use model::{Jumps, Model};

use crate::error::Error;
use crate::reading::Rng;

/// A seeded generator: `srandom` and `random` as a value.
///
/// With [`Rng::Host`] it **reseeds the process's `random()`**, and other threads that ask for the host's generator
/// wait until it is dropped.
///
/// ```
/// use nqueens::{Random, Rng};
///
/// let mut random = Random::new(Rng::WindowsRand, 1)?;
/// assert_eq!([random.draw(), random.draw()], [41, 18467]);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Random(Source);

#[derive(Debug)]
enum Source {
    Host(Host),
    Model(Model),
}

impl Random {
    /// Seeds a generator, as `srandom(seed)` does.
    ///
    /// # Errors
    ///
    /// For [`Rng::Host`] only: the system has no `random()`, or this thread already holds it.
    pub fn new(rng: Rng, seed: u32) -> Result<Self, Error> {
        match Model::new(rng, seed) {
            Some(model) => Ok(Self(Source::Model(model))),
            None => Host::seed(seed).map(Self::host),
        }
    }

    pub(crate) fn host(host: Host) -> Self {
        Self(Source::Host(host))
    }

    /// The next value, as `random()` returns it: below 2^31.
    pub fn draw(&mut self) -> u32 {
        match &mut self.0 {
            Source::Host(host) => host.draw(),
            Source::Model(model) => model.draw(),
        }
    }
}
