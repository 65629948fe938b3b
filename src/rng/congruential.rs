//! `rand()` on macOS and Windows: x = a x + c mod m.

use super::Jumps;
use super::model::CHUNK;
use crate::inlined::array_of;

pub const LEHMER_MULTIPLIER: u32 = 16_807;
pub const LEHMER_MODULUS: u32 = (1 << 31) - 1;
pub const MICROSOFT_MULTIPLIER: u32 = 214_013;
pub const MICROSOFT_INCREMENT: u32 = 2_531_011;
/// Zero would stay zero, so Apple's libc puts this in its place.
pub const STAND_IN_FOR_ZERO: u32 = 123_459_876;

/// x = multiplier x + increment.
#[derive(Clone, Copy, Debug)]
pub struct Affine {
    multiplier: u32,
    increment: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Recurrence {
    Lehmer,
    Microsoft,
}

impl Recurrence {
    const fn affine(self) -> Affine {
        match self {
            Self::Lehmer => Affine { multiplier: LEHMER_MULTIPLIER, increment: 0 },
            Self::Microsoft => Affine { multiplier: MICROSOFT_MULTIPLIER, increment: MICROSOFT_INCREMENT },
        }
    }

    fn apply(self, map: Affine, state: u32) -> u32 {
        let wide = u64::from(map.multiplier) * u64::from(state) + u64::from(map.increment);
        match self {
            Self::Lehmer => (wide % u64::from(LEHMER_MODULUS)) as u32,
            Self::Microsoft => wide as u32,
        }
    }

    #[inline(always)]
    fn output(self, state: u32) -> u32 {
        match self {
            Self::Lehmer => state,
            Self::Microsoft => state >> 16 & 0x7fff,
        }
    }

    pub fn period(self) -> u64 {
        match self {
            Self::Lehmer => u64::from(LEHMER_MODULUS) - 1,
            // The state's top bit never reaches an output.
            Self::Microsoft => 1 << 31,
        }
    }
}

/// Lehmer's state can start off its cycle, at 0 or past the modulus. Jumps hold from the second draw on.
#[derive(Clone, Debug)]
pub struct Congruential {
    pub recurrence: Recurrence,
    pub state: u32,
}

impl Congruential {
    pub fn new(recurrence: Recurrence, seed: u32) -> Self {
        Self { recurrence, state: seed }
    }
}

impl Jumps for Congruential {
    type Jump = Affine;

    #[inline]
    fn draw(&mut self) -> u32 {
        if let (Recurrence::Lehmer, 0) = (self.recurrence, self.state) {
            self.state = STAND_IN_FOR_ZERO;
        }
        self.state = self.recurrence.apply(self.recurrence.affine(), self.state);
        self.recurrence.output(self.state)
    }

    /// Each state comes from the one eight before, so that no multiplication waits for the last.
    fn draw_chunk(&mut self) -> [u32; CHUNK] {
        const LAG: usize = 8;
        let (jump, mut states) = (self.jump(LAG as u64), [0; CHUNK]);
        for state in &mut states[..LAG] {
            self.draw();
            *state = self.state;
        }
        for k in LAG..CHUNK {
            states[k] = self.recurrence.apply(jump, states[k - LAG]);
        }
        self.state = states[CHUNK - 1];
        array_of(|k| self.recurrence.output(states[k]))
    }

    fn unit(&self, draws: bool) -> Affine {
        if draws { self.recurrence.affine() } else { Affine { multiplier: 1, increment: 0 } }
    }

    fn compose(&self, first: &Affine, second: &Affine) -> Affine {
        Affine {
            multiplier: self.recurrence.apply(Affine { increment: 0, ..*second }, first.multiplier),
            increment: self.recurrence.apply(*second, first.increment),
        }
    }

    fn jumped(&self, jump: &Affine) -> Self {
        Self { state: self.recurrence.apply(*jump, self.state), ..*self }
    }
}
