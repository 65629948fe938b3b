//! Random numbers: the host's own, and a model of each platform's.

mod additive;
mod congruential;
mod host;
mod model;
mod wide;

pub(crate) use additive::{Additive, LONG_LAG, Polynomial, SHORT_LAG};
pub(crate) use congruential::{
    Affine, Congruential, LEHMER_MULTIPLIER, MICROSOFT_INCREMENT, MICROSOFT_MULTIPLIER, Recurrence,
};
pub(crate) use host::Host;
pub(crate) use model::{Jumps, Model};
pub(crate) use wide::Wide;

use crate::error::Error;
use crate::reading::Rng;

/// The largest value of `random()`, on every platform.
pub(crate) const RANDOM_MAX: u32 = (1 << 31) - 1;
/// `RAND_MAX` on Windows.
pub(crate) const WINDOWS_MAX: u32 = 0x7fff;

/// A seeded generator: `srandom` and `random` as a value.
///
/// With [`Rng::Host`] it **reseeds the process's `random()`**. Each thread can have one such, and they do not disturb
/// each other.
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
    /// For [`Rng::Host`] only: the system has no `random()`, or this thread was the last to make or draw from one
    /// that is still alive.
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

    /// `RAND_MAX`.
    pub(crate) fn max(&self) -> u32 {
        match &self.0 {
            Source::Host(_) => RANDOM_MAX,
            Source::Model(model) => model.max(),
        }
    }

    /// Seeds it again, as it was made.
    pub(crate) fn reseed(&mut self, rng: Rng, seed: u32) {
        match &mut self.0 {
            Source::Host(host) => host.reseed(),
            Source::Model(model) => *model = Model::new(rng, seed).expect("it was made as a model"),
        }
    }
}
