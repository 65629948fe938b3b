//! 16 lanes in plain Rust, written so that the compiler can use whatever vectors the target always has.

use bytemuck::cast;

use super::{COLUMN_SCALE, Divisor, PART, Simd};

#[derive(Clone, Copy)]
pub struct Portable;

type Words = [u32; 4];
type Bytes = [u8; PART];

#[inline(always)]
fn lanes(byte: impl Fn(usize) -> u8) -> Words {
    let mut bytes = [0; PART];
    for (lane, slot) in bytes.iter_mut().enumerate() {
        *slot = byte(lane);
    }
    cast(bytes)
}

#[inline(always)]
fn bytewise(a: Words, b: Words, operation: impl Fn(u8, u8) -> u8) -> Words {
    let (a, b): (Bytes, Bytes) = (cast(a), cast(b));
    lanes(|lane| operation(a[lane], b[lane]))
}

#[inline(always)]
fn all_ones_if(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}

impl Simd for Portable {
    type Vector = Words;

    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> Words {
        cast([byte; PART])
    }

    #[inline(always)]
    fn xor(self, a: Words, b: Words) -> Words {
        bytewise(a, b, |a, b| a ^ b)
    }

    #[inline(always)]
    fn or(self, a: Words, b: Words) -> Words {
        bytewise(a, b, |a, b| a | b)
    }

    #[inline(always)]
    fn add_words(self, a: Words, b: Words) -> Words {
        [0, 1, 2, 3].map(|i| a[i].wrapping_add(b[i]))
    }

    #[inline(always)]
    fn if_equal(self, a: Words, b: Words, new: Words, old: Words) -> Words {
        let equal = bytewise(a, b, |a, b| all_ones_if(a == b));
        self.xor(old, bytewise(self.xor(old, new), equal, |change, equal| change & equal))
    }

    #[inline(always)]
    fn remainders(self, words: [Words; 4], divisor: &Divisor) -> Words {
        let [f0, f1, f2, f3] = divisor.multipliers;
        lanes(|lane| {
            let word = words[lane % 4][lane / 4];
            let (low, high) = (word as u16, (word >> 16) as u16);
            let fraction = (low.wrapping_mul(f0).wrapping_add((low >> 8).wrapping_mul(f1)))
                .wrapping_add(high.wrapping_mul(f2).wrapping_add((high >> 8).wrapping_mul(f3)));
            ((u32::from(fraction) * u32::from(divisor.modulus)) >> 16) as u8
        })
    }

    #[inline(always)]
    fn zip(self, a: Words, b: Words) -> [Words; 2] {
        let both: [Bytes; 2] = [cast(a), cast(b)];
        [lanes(|lane| both[lane % 2][lane / 2]), lanes(|lane| both[lane % 2][PART / 2 + lane / 2])]
    }

    #[inline(always)]
    fn look_up(self, table: [Words; 2], indices: Words) -> Words {
        let (table, indices): ([u8; 2 * PART], Bytes) = (cast(table), cast(indices));
        lanes(|lane| table[usize::from(indices[lane]) % table.len()])
    }

    #[inline(always)]
    fn attacks(self, a: Words, b: Words, distance: usize) -> Words {
        bytewise(a, b, |a, b| all_ones_if(a.abs_diff(b) == distance as u8 * COLUMN_SCALE))
    }

    #[inline(always)]
    fn zeros(self, a: Words) -> u64 {
        let bytes: Bytes = cast(a);
        bytes.iter().rev().fold(0, |mask, &byte| mask << 1 | u64::from(byte == 0))
    }
}
