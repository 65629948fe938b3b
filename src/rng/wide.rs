//! `rand()` on musl: x = a x + 1 mod 2^64, and its top 31 bits.

use super::Jumps;

const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

#[derive(Clone, Debug)]
pub struct Wide {
    pub state: u64,
}

impl Wide {
    pub fn musl(seed: u32) -> Self {
        Self { state: seed.wrapping_sub(1).into() }
    }

    #[inline]
    pub fn step(&mut self) -> u64 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(1);
        self.state
    }
}

impl Jumps for Wide {
    /// A multiplier and an increment.
    type Jump = (u64, u64);

    #[inline]
    fn draw(&mut self) -> u32 {
        (self.step() >> 33) as u32
    }

    fn unit(&self, draws: bool) -> (u64, u64) {
        if draws { (MULTIPLIER, 1) } else { (1, 0) }
    }

    fn compose(&self, first: &(u64, u64), second: &(u64, u64)) -> (u64, u64) {
        (first.0.wrapping_mul(second.0), Self { state: first.1 }.jumped(second).state)
    }

    fn jumped(&self, (multiplier, increment): &(u64, u64)) -> Self {
        Self { state: self.state.wrapping_mul(*multiplier).wrapping_add(*increment) }
    }
}
