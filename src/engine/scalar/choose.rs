//! Each [`Pick`], by multiplication.

use std::sync::LazyLock;

use super::ROWS;
use crate::rng::{Jumps, RANDOM_MAX, WINDOWS_MAX};
use crate::shuffle::Pick;

/// 2^64 / modulus for each modulus, rounded up: times a draw, it gives the fraction of draw / modulus.
const RECIPROCALS: [u64; ROWS] = {
    let mut reciprocals = [0; ROWS];
    let mut modulus = 1;
    while modulus < ROWS {
        reciprocals[modulus] = (u64::MAX / modulus as u64).wrapping_add(1);
        modulus += 1;
    }
    reciprocals
};

pub trait Choose: Copy {
    /// Draws, and gives one of `modulus` choices.
    fn among(self, modulus: usize, generator: &mut impl Jumps) -> usize;
}

#[inline(always)]
fn remainder(draw: u32, modulus: usize) -> usize {
    let fraction = RECIPROCALS[modulus].wrapping_mul(draw.into());
    ((u128::from(fraction) * modulus as u128) >> 64) as usize
}

#[derive(Clone, Copy)]
pub struct Remainders;

impl Choose for Remainders {
    #[inline(always)]
    fn among(self, modulus: usize, generator: &mut impl Jumps) -> usize {
        remainder(generator.draw(), modulus)
    }
}

#[derive(Clone, Copy)]
pub struct Unbiased {
    /// `RAND_MAX`.
    pub max: u32,
}

impl Choose for Unbiased {
    #[inline(always)]
    fn among(self, modulus: usize, generator: &mut impl Jumps) -> usize {
        loop {
            let draw = generator.draw();
            let choice = remainder(draw, modulus);
            // The draws that share its quotient must all be below `max`.
            if draw as usize - choice + modulus <= self.max as usize {
                return choice;
            }
        }
    }
}

/// A scaled or a divided pick: the top bits of a draw times a constant.
#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    pub multiplier: u32,
    /// How many bits are dropped besides the lowest 32.
    pub shift: u32,
}

impl Ratio {
    /// `None` for the picks that take a remainder. `max` is `RAND_MAX`.
    pub fn new(pick: Pick, modulus: usize, max: u32) -> Option<Self> {
        match pick {
            Pick::Remainder | Pick::Unbiased => None,
            Pick::Scaled => Some(Self { multiplier: (modulus as u32) << max.leading_zeros(), shift: 0 }),
            Pick::Divided => {
                // Rounding up errs by less than 1 / divisor in all, as a draw has only 31 bits.
                let divisor = u64::from(max) / modulus as u64 + 1;
                let shift = (divisor - 1).ilog2();
                Some(Self { multiplier: (1_u64 << (32 + shift)).div_ceil(divisor) as u32, shift })
            }
        }
    }

    #[inline(always)]
    fn of(self, draw: u32) -> u32 {
        (((u64::from(draw) * u64::from(self.multiplier)) >> 32) as u32).wrapping_shr(self.shift)
    }
}

/// A ratio for each modulus.
#[derive(Clone, Copy)]
pub struct Ratios(&'static [Ratio; ROWS]);

impl Ratios {
    #[inline(always)]
    pub fn new(pick: Pick, max: u32) -> Option<Self> {
        static TABLES: LazyLock<[[[Ratio; ROWS]; 2]; 2]> = LazyLock::new(|| {
            let table = |pick, max| std::array::from_fn(|modulus| Ratio::new(pick, modulus.max(1), max).unwrap());
            [Pick::Scaled, Pick::Divided].map(|pick| [RANDOM_MAX, WINDOWS_MAX].map(|max| table(pick, max)))
        });
        let tables = match pick {
            Pick::Remainder | Pick::Unbiased => return None,
            Pick::Scaled => &TABLES[0],
            Pick::Divided => &TABLES[1],
        };
        Some(Self(&tables[usize::from(max == WINDOWS_MAX)]))
    }
}

impl Choose for Ratios {
    #[inline(always)]
    fn among(self, modulus: usize, generator: &mut impl Jumps) -> usize {
        self.0[modulus].of(generator.draw()) as usize
    }
}
