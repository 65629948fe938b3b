//! 16 lanes on any CPU: `wide` uses the vectors that the target always has, such as SSE2, or else plain integers.

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::{COLUMN_SCALE, Divisor, PART, Simd};

#[derive(Clone, Copy)]
pub struct Portable;

/// The remainders of the words of `a` and `b`, side by side in 16 bits each.
#[inline(always)]
fn remainders(a: u8x16, b: u8x16, divisor: &Divisor) -> u16x8 {
    let (a, b, half): (u32x4, u32x4, u32x4) = (cast(a), cast(b), u32x4::splat(0xffff));
    let (low, high): (u16x8, u16x8) = (cast(a & half | b << 16_u32), cast(a >> 16_u32 | b & !half));
    let [f0, f1, f2, f3] = divisor.multipliers;
    let fractions = low * f0 + (low >> 8_u32) * f1 + high * f2 + (high >> 8_u32) * f3;
    fractions.mul_keep_high(u16x8::splat(divisor.modulus))
}

impl Simd for Portable {
    type Vector = u8x16;

    #[inline(never)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> u8x16 {
        u8x16::splat(byte)
    }

    #[inline(always)]
    fn xor(self, a: u8x16, b: u8x16) -> u8x16 {
        a ^ b
    }

    #[inline(always)]
    fn or(self, a: u8x16, b: u8x16) -> u8x16 {
        a | b
    }

    #[inline(always)]
    fn add_words(self, a: u8x16, b: u8x16) -> u8x16 {
        cast(cast::<_, u32x4>(a) + cast::<_, u32x4>(b))
    }

    #[inline(always)]
    fn if_equal(self, a: u8x16, b: u8x16, new: u8x16, old: u8x16) -> u8x16 {
        old ^ ((old ^ new) & a.simd_eq(b))
    }

    #[inline(always)]
    fn remainders(self, mut words: [u8x16; 4], divisor: &Divisor) -> u8x16 {
        if cfg!(target_endian = "big") {
            words.reverse();
        }
        cast(remainders(words[0], words[2], divisor) | remainders(words[1], words[3], divisor) << 8_u32)
    }

    #[inline(always)]
    fn zip(self, a: u8x16, b: u8x16) -> [u8x16; 2] {
        [a.interleave_low(b), a.interleave_high(b)]
    }

    #[inline(always)]
    fn look_up(self, table: [u8x16; 2], indices: u8x16) -> u8x16 {
        let table: [u8; 2 * PART] = cast(table);
        let mut bytes = indices.to_array();
        for byte in &mut bytes {
            *byte = table[usize::from(*byte) % table.len()];
        }
        u8x16::from_array(bytes)
    }

    #[inline(always)]
    fn attacks(self, a: u8x16, b: u8x16, distance: usize) -> u8x16 {
        (a.max(b) - a.min(b)).simd_eq(u8x16::splat(distance as u8 * COLUMN_SCALE))
    }

    #[inline(always)]
    fn zeros(self, a: u8x16) -> u64 {
        a.simd_eq(u8x16::splat(0)).to_bitmask().into()
    }
}
