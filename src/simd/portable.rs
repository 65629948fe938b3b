//! 16 lanes on any CPU: `wide` uses the vectors that the target always has, such as SSE2, or else plain integers.

use bytemuck::{cast, cast_slice};
use wide::{i16x8, u8x16, u16x8, u32x4};

use super::divisor::multipliers;
use super::{Divisor, PART, Simd};
use crate::inlined::array_of;

#[derive(Clone, Copy)]
pub struct Portable;

/// Whole vectors, as SSE2 cannot repeat a word while it loads it.
#[derive(Clone, Copy)]
pub struct Constants {
    for_halves: i16x8,
    for_tops: i16x8,
    modulus: u16x8,
}

impl Divisor for Constants {
    fn new(modulus: u16) -> Self {
        let [f0, f1, f2, f3] = multipliers(modulus).map(u32::from);
        let each_word = |word| cast(u32x4::splat(word));
        Self {
            for_halves: each_word(f0 | f2 << 16),
            for_tops: each_word(f1 | f3 << 16),
            modulus: u16x8::splat(modulus),
        }
    }
}

/// The low halves of the words of `a` and `b`, side by side.
#[inline(always)]
fn low_halves(a: u32x4, b: u32x4) -> u16x8 {
    let (first, second) = if cfg!(target_endian = "little") { (a, b) } else { (b, a) };
    cast(first & u32x4::splat(0xffff) | second << 16_u32)
}

/// Each word's fraction, in its low half.
#[inline(always)]
fn fractions(words: u8x16, divisor: &Constants) -> u32x4 {
    let tops: i16x8 = cast(cast::<_, u16x8>(words) >> 8_u32);
    cast(cast::<_, i16x8>(words).dot(divisor.for_halves) + tops.dot(divisor.for_tops))
}

impl Simd for Portable {
    type Vector = u8x16;
    type Divisor = Constants;
    /// SSE2 cannot look up. So a table has an entry for each two indices, which halves the work of doing it by hand.
    type Table = [[u16x8; 4]; 2 * PART];

    const IS_TUNED: bool = false;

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
    fn add(self, a: u8x16, b: u8x16) -> u8x16 {
        cast(cast::<_, u32x4>(a) + cast::<_, u32x4>(b))
    }

    #[inline(always)]
    fn multiply(self, a: u8x16, by: u32) -> u8x16 {
        cast(cast::<_, u32x4>(a) * u32x4::splat(by))
    }

    #[inline(always)]
    fn multiply_high(self, a: u8x16, by: u32) -> u8x16 {
        cast(cast::<_, u32x4>(a).mul_keep_high(u32x4::splat(by)))
    }

    #[inline(always)]
    fn shift(self, a: u8x16, by: u32) -> u8x16 {
        cast(cast::<_, u32x4>(a) >> by)
    }

    #[inline(always)]
    fn max(self, a: u8x16, b: u8x16) -> u8x16 {
        cast(cast::<_, u32x4>(a).max(cast(b)))
    }

    #[inline(always)]
    fn if_equal(self, a: u8x16, b: u8x16, new: u8x16, old: u8x16) -> u8x16 {
        old ^ ((old ^ new) & a.cmp_eq(b))
    }

    #[inline(always)]
    fn narrow(self, [a, b, c, d]: [u8x16; 4]) -> u8x16 {
        u8x16::narrow_i16x8(cast(low_halves(cast(a), cast(b))), cast(low_halves(cast(c), cast(d))))
    }

    #[inline(always)]
    fn remainders(self, [a, b, c, d]: [u8x16; 4], divisor: &Constants) -> u8x16 {
        let first = low_halves(fractions(a, divisor), fractions(b, divisor)).mul_keep_high(divisor.modulus);
        let second = low_halves(fractions(c, divisor), fractions(d, divisor)).mul_keep_high(divisor.modulus);
        u8x16::narrow_i16x8(cast(first), cast(second))
    }

    #[inline(always)]
    fn zip(self, a: u8x16, b: u8x16) -> [u8x16; 2] {
        [u8x16::unpack_low(a, b), u8x16::unpack_high(a, b)]
    }

    #[inline(always)]
    fn table(self, halves: [u8x16; 2]) -> Self::Table {
        let entries: [u8; 2 * PART] = cast(halves);
        let lows: [u16x8; 4] = cast(array_of::<u16, { 2 * PART }>(|at| entries[at].into()));
        array_of(|high| array_of(|at| lows[at] | u16x8::splat(u16::from(entries[high]) << 8)))
    }

    #[inline(always)]
    fn look_up(self, table: &Self::Table, indices: u8x16) -> u8x16 {
        // Plain integers do it, while the vectors get on with the check.
        const LOW: u64 = 0x001f_001f_001f_001f;
        let (mut halves, table): ([u64; 2], &[u16]) = (cast(indices), cast_slice(table));
        for half in &mut halves {
            let pairs = *half & LOW | *half >> 3 & LOW << 5;
            let entry = |shift: u32| u64::from(table[(pairs >> shift) as usize % table.len()]) << shift;
            *half = entry(0) | entry(16) | entry(32) | entry(48);
        }
        cast(halves)
    }

    #[inline(always)]
    fn attacks(self, a: (usize, u8x16), b: (usize, u8x16)) -> u8x16 {
        // Each queen's two diagonals are worked out once, however many others it is compared with.
        let (row_a, row_b) = (u8x16::splat(a.0 as u8), u8x16::splat(b.0 as u8));
        (a.1 + row_a).cmp_eq(b.1 + row_b) | (a.1 - row_a).cmp_eq(b.1 - row_b)
    }

    #[inline(always)]
    fn zeros(self, a: u8x16) -> u64 {
        a.cmp_eq(u8x16::splat(0)).move_mask().cast_unsigned().into()
    }
}
