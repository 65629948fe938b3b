//! 16 lanes, on 64-bit Arm.

use std::arch::aarch64::*;

use super::divisor::multipliers;
use super::{Divisor, Simd, operations};

#[derive(Clone, Copy)]
pub struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

#[derive(Clone, Copy)]
pub struct Constants {
    multipliers: [u16; 4],
    modulus: i16,
}

impl Divisor for Constants {
    fn new(modulus: u16) -> Self {
        Self { multipliers: multipliers(modulus), modulus: modulus.cast_signed() }
    }
}

/// The fractions of the words of `a` and `b`, side by side in 16 bits each.
#[inline]
#[target_feature(enable = "neon")]
fn fractions(a: uint8x16_t, b: uint8x16_t, [f0, f1, f2, f3]: [u16; 4]) -> uint16x8_t {
    let uint16x8x2_t(low, high) = vtrnq_u16(vreinterpretq_u16_u8(a), vreinterpretq_u16_u8(b));
    let sum = vmlaq_n_u16(vmulq_n_u16(low, f0), vshrq_n_u16::<8>(low), f1);
    vmlaq_n_u16(vmlaq_n_u16(sum, high, f2), vshrq_n_u16::<8>(high), f3)
}

impl Simd for Neon {
    type Vector = uint8x16_t;
    type Divisor = Constants;
    type Table = [uint8x16_t; 2];

    const HOLDS_A_BOARD: bool = true;

    #[inline(never)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn table(self, halves: [uint8x16_t; 2]) -> [uint8x16_t; 2] {
        halves
    }

    operations! {
        fn splat(byte: u8) -> uint8x16_t { vdupq_n_u8(byte) }
        fn xor(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { veorq_u8(a, b) }
        fn or(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t { vorrq_u8(a, b) }
        fn zip(a: uint8x16_t, b: uint8x16_t) -> [uint8x16_t; 2] { [vzip1q_u8(a, b), vzip2q_u8(a, b)] }

        fn add(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            vreinterpretq_u8_u32(vaddq_u32(vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b)))
        }

        fn multiply(a: uint8x16_t, by: u32) -> uint8x16_t {
            vreinterpretq_u8_u32(vmulq_n_u32(vreinterpretq_u32_u8(a), by))
        }

        fn multiply_high(a: uint8x16_t, by: u32) -> uint8x16_t {
            let a = vreinterpretq_u32_u8(a);
            let (first, second) = (vmull_n_u32(vget_low_u32(a), by), vmull_high_n_u32(a, by));
            vreinterpretq_u8_u32(vuzp2q_u32(vreinterpretq_u32_u64(first), vreinterpretq_u32_u64(second)))
        }

        fn shift(a: uint8x16_t, by: u32) -> uint8x16_t {
            vreinterpretq_u8_u32(vshlq_u32(vreinterpretq_u32_u8(a), vdupq_n_s32(-by.cast_signed())))
        }

        fn max(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            vreinterpretq_u8_u32(vmaxq_u32(vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b)))
        }

        fn zeros(a: uint8x16_t) -> u64 {
            // Nearly always there is none, and NEON has no instruction that gathers a mask.
            if vminvq_u8(a) != 0 {
                return 0;
            }
            bytemuck::bytes_of(&a).iter().rev().fold(0, |mask, &byte| mask << 1 | u64::from(byte == 0))
        }

        fn if_equal(a: uint8x16_t, b: uint8x16_t, new: uint8x16_t, old: uint8x16_t) -> uint8x16_t {
            vbslq_u8(vceqq_u8(a, b), new, old)
        }

        fn remainders(words: [uint8x16_t; 4], divisor: &Constants) -> uint8x16_t {
            // The multiply-high is signed and doubles, so it takes the fraction halved: rounded up, for which the
            // error bound has room.
            let modulus = divisor.modulus;
            let first = vreinterpretq_s16_u16(vrshrq_n_u16::<1>(fractions(words[0], words[1], divisor.multipliers)));
            let second = vreinterpretq_s16_u16(vrshrq_n_u16::<1>(fractions(words[2], words[3], divisor.multipliers)));
            let (first, second) = (vqdmulhq_n_s16(first, modulus), vqdmulhq_n_s16(second, modulus));
            vuzp1q_u8(vreinterpretq_u8_s16(first), vreinterpretq_u8_s16(second))
        }

        fn narrow(words: [uint8x16_t; 4]) -> uint8x16_t {
            let first = vtrn1q_u16(vreinterpretq_u16_u8(words[0]), vreinterpretq_u16_u8(words[1]));
            let second = vtrn1q_u16(vreinterpretq_u16_u8(words[2]), vreinterpretq_u16_u8(words[3]));
            vuzp1q_u8(vreinterpretq_u8_u16(first), vreinterpretq_u8_u16(second))
        }

        fn look_up(table: &[uint8x16_t; 2], indices: uint8x16_t) -> uint8x16_t {
            vqtbl2q_u8(uint8x16x2_t(table[0], table[1]), indices)
        }

        fn attacks(a: (usize, uint8x16_t), b: (usize, uint8x16_t)) -> uint8x16_t {
            vceqq_u8(vabdq_u8(a.1, b.1), vdupq_n_u8((a.0 - b.0) as u8))
        }
    }
}
