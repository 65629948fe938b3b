//! Each platform's generator, without its libc.

use super::{Additive, Congruential, RANDOM_MAX, Recurrence, WINDOWS_MAX, Wide};
use crate::inlined::array_of;
use crate::reading::Rng;

/// How many draws [`Jumps::draw_chunk`] makes.
pub const CHUNK: usize = 256;

/// A linear generator, whose state any number of draws ahead can be had directly.
pub trait Jumps: Clone + Sync {
    /// A fixed number of draws.
    type Jump: Clone + Send + Sync;

    fn draw(&mut self) -> u32;
    /// Many draws at once.
    fn draw_chunk(&mut self) -> [u32; CHUNK] {
        array_of(|_| self.draw())
    }

    /// The jump over `draws` draws, for `draws` of 0 or 1.
    fn unit(&self, draws: bool) -> Self::Jump;
    fn compose(&self, first: &Self::Jump, second: &Self::Jump) -> Self::Jump;
    fn jumped(&self, jump: &Self::Jump) -> Self;

    /// The jump over any number of draws, by squaring.
    fn jump(&self, draws: u64) -> Self::Jump {
        (0..u64::BITS - draws.leading_zeros()).rev().fold(self.unit(false), |jump, bit| {
            let doubled = self.compose(&jump, &jump);
            if draws >> bit & 1 == 1 { self.compose(&self.unit(true), &doubled) } else { doubled }
        })
    }
}

#[derive(Clone, Debug)]
pub enum Model {
    Additive(Additive),
    Congruential(Congruential),
    Wide(Wide),
}

impl Model {
    /// `None` for the host, which is not a model.
    pub fn new(rng: Rng, seed: u32) -> Option<Self> {
        Some(match rng {
            Rng::Host => return None,
            Rng::Glibc => Self::Additive(Additive::glibc(seed)),
            Rng::Macos => Self::Additive(Additive::macos(seed)),
            Rng::Musl => Self::Additive(Additive::musl(seed)),
            Rng::Freebsd => Self::Additive(Additive::freebsd(seed)),
            Rng::MacosRand => Self::Congruential(Congruential::new(Recurrence::Lehmer, seed)),
            Rng::WindowsRand => Self::Congruential(Congruential::new(Recurrence::Microsoft, seed)),
            Rng::MuslRand => Self::Wide(Wide::musl(seed)),
        })
    }

    pub fn draw(&mut self) -> u32 {
        match self {
            Self::Additive(generator) => generator.draw(),
            Self::Congruential(generator) => generator.draw(),
            Self::Wide(generator) => generator.draw(),
        }
    }

    pub fn draw_chunk(&mut self) -> [u32; CHUNK] {
        match self {
            Self::Additive(generator) => generator.draw_chunk(),
            Self::Congruential(generator) => generator.draw_chunk(),
            Self::Wide(generator) => generator.draw_chunk(),
        }
    }

    /// Passes over so many draws.
    pub fn skip(&mut self, draws: u64) {
        let Some(rest) = draws.checked_sub(1) else { return };
        // A generator can jump only once it is on its cycle.
        self.draw();
        match self {
            Self::Additive(generator) => *generator = generator.jumped(&generator.jump(rest)),
            Self::Congruential(generator) => *generator = generator.jumped(&generator.jump(rest)),
            Self::Wide(generator) => *generator = generator.jumped(&generator.jump(rest)),
        }
    }

    /// `RAND_MAX`.
    pub fn max(&self) -> u32 {
        match self {
            Self::Congruential(Congruential { recurrence: Recurrence::Microsoft, .. }) => WINDOWS_MAX,
            _ => RANDOM_MAX,
        }
    }

    /// All that later draws depend on: the last 31 words, oldest first, or the state's words, lowest first.
    pub fn state(&self) -> Vec<u32> {
        match self {
            Self::Additive(generator) => generator.window()[..super::LONG_LAG].to_vec(),
            Self::Congruential(generator) => vec![generator.state],
            Self::Wide(generator) => vec![generator.state as u32, (generator.state >> 32) as u32],
        }
    }

    /// The same generator in another state, unless that has the wrong length.
    pub fn with_state(&self, state: &[u32]) -> Option<Self> {
        match (self, state) {
            (Self::Additive(_), _) => Some(Self::Additive(Additive::after(state.try_into().ok()?))),
            (Self::Congruential(generator), &[state]) => Some(Self::Congruential(Congruential { state, ..*generator })),
            (Self::Wide(_), &[low, high]) => Some(Self::Wide(Wide { state: u64::from(high) << 32 | u64::from(low) })),
            _ => None,
        }
    }

    /// After how many draws the values repeat, if a run can get that far.
    pub fn period(&self) -> Option<u64> {
        match self {
            Self::Additive(_) | Self::Wide(_) => None,
            Self::Congruential(generator) => Some(generator.recurrence.period()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draws(mut generator: impl Jumps) -> Vec<u32> {
        (0..70).map(|_| generator.draw()).collect()
    }

    fn assert_jump_equals_stepping(mut start: impl Jumps, distance: u64) {
        start.draw();
        let mut stepped = start.clone();
        for _ in 0..distance {
            stepped.draw();
        }
        assert_eq!(draws(start.jumped(&start.jump(distance))), draws(stepped), "{distance} draws");
    }

    #[test]
    fn a_jump_equals_stepping() {
        let mut random = fastrand::Rng::with_seed(1);
        for &rng in &Rng::ALL[1..] {
            for distance in (0..70).chain((0..30).map(|i| (i * i * 997) as u64)) {
                match Model::new(rng, random.u32(..)).unwrap() {
                    Model::Additive(generator) => assert_jump_equals_stepping(generator, distance),
                    Model::Congruential(generator) => assert_jump_equals_stepping(generator, distance),
                    Model::Wide(generator) => assert_jump_equals_stepping(generator, distance),
                }
            }
        }
    }

    #[test]
    fn a_period_leads_back_to_the_start() {
        for recurrence in [Recurrence::Lehmer, Recurrence::Microsoft] {
            let start = Congruential::new(recurrence, 1234);
            let after = |distance| draws(start.jumped(&start.jump(distance)));
            assert_eq!(after(recurrence.period()), after(0));
            assert_ne!(after(recurrence.period() / 2), after(0));
        }
    }
}
