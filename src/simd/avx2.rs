//! 32 lanes.

use std::arch::asm;
use std::arch::x86_64::*;

use super::x86::{ATTACKS, BIAS, COLUMN_SCALE, Factored};
use super::{Simd, operations};

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }
}

#[inline(never)]
#[target_feature(enable = "avx2")]
fn enabled<R>(work: impl FnOnce() -> R) -> R {
    // A vector on the stack makes the compiler align it. Otherwise spilled registers straddle cache lines.
    std::hint::black_box(&mut _mm256_setzero_si256());
    work()
}

/// The low halves of the words of `a` and `b`, side by side.
#[inline]
#[target_feature(enable = "avx2")]
fn low_halves(a: __m256i, b: __m256i) -> __m256i {
    _mm256_blend_epi16::<0xaa>(a, _mm256_slli_epi32::<16>(b))
}

/// Does nothing, but the compiler cannot tell, and so keeps the code in order.
#[inline]
#[target_feature(enable = "avx2")]
fn pinned(mut a: __m256i) -> __m256i {
    // SAFETY: no instruction at all.
    unsafe { asm!("/* {} */", inout(ymm_reg) a, options(nomem, nostack, preserves_flags)) };
    a
}

/// `_mm256_mulhi_epu16`, which the compiler turns into 32-bit multiplies (rust-lang/rust#159474).
#[inline]
#[target_feature(enable = "avx2")]
fn high_halves(a: __m256i, b: __m256i) -> __m256i {
    let high;
    // SAFETY: one instruction of the enabled set, on registers only.
    unsafe {
        asm!("vpmulhuw {}, {}, {}", lateout(ymm_reg) high, in(ymm_reg) a, in(ymm_reg) b, options(pure, nomem, nostack, preserves_flags))
    };
    high
}

/// The fractions of the words of `a` and `b`, side by side in 16 bits each.
#[inline]
#[target_feature(enable = "avx2")]
fn fractions(a: __m256i, b: __m256i, divisor: &Factored) -> __m256i {
    let (weights, multipliers) = (_mm256_set1_epi32(divisor.weights), _mm256_set1_epi32(divisor.multipliers));
    let fraction = |words| _mm256_madd_epi16(_mm256_maddubs_epi16(words, weights), multipliers);
    pinned(low_halves(fraction(a), fraction(b)))
}

impl Simd for Avx2 {
    type Vector = __m256i;
    type Divisor = Factored;
    type Table = [__m256i; 2];

    const UPPER_MARK: u8 = 128;
    const COLUMN_SCALE: u8 = COLUMN_SCALE;

    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists, so the CPU has the feature.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn table(self, halves: [__m256i; 2]) -> [__m256i; 2] {
        halves
    }

    operations! {
        fn splat(byte: u8) -> __m256i { _mm256_set1_epi8(byte.cast_signed()) }
        fn xor(a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }
        fn or(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn add(a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }
        fn multiply(a: __m256i, by: u32) -> __m256i { _mm256_mullo_epi32(a, _mm256_set1_epi32(by.cast_signed())) }
        fn scale(columns: __m256i) -> __m256i { _mm256_mullo_epi16(columns, _mm256_set1_epi16(COLUMN_SCALE.into())) }
        fn pin(a: __m256i) -> __m256i { pinned(a) }
        fn max(a: __m256i, b: __m256i) -> __m256i { _mm256_max_epu32(a, b) }
        fn shift(a: __m256i, by: u32) -> __m256i { _mm256_srlv_epi32(a, _mm256_set1_epi32(by.cast_signed())) }
        fn zip(a: __m256i, b: __m256i) -> [__m256i; 2] { [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)] }

        fn zeros(a: __m256i) -> u64 {
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(a, _mm256_setzero_si256())).cast_unsigned().into()
        }

        fn multiply_high(a: __m256i, by: u32) -> __m256i {
            let by = _mm256_set1_epi32(by.cast_signed());
            let (even, odd) = (_mm256_mul_epu32(a, by), _mm256_mul_epu32(_mm256_srli_epi64::<32>(a), by));
            _mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<32>(even), odd)
        }

        fn if_equal(a: __m256i, b: __m256i, new: __m256i, old: __m256i) -> __m256i {
            _mm256_blendv_epi8(old, new, _mm256_cmpeq_epi8(a, b))
        }

        fn remainders(words: [__m256i; 4], divisor: &Factored) -> __m256i {
            if divisor.bits != 0 {
                let bits = _mm256_set1_epi32(divisor.bits);
                let first = _mm256_and_si256(low_halves(words[0], words[1]), bits);
                let second = _mm256_and_si256(low_halves(words[2], words[3]), bits);
                return _mm256_srli_epi16::<1>(_mm256_packus_epi16(first, second));
            }
            let (first, second) = (fractions(words[0], words[1], divisor), fractions(words[2], words[3], divisor));
            let modulus = _mm256_set1_epi32(divisor.modulus);
            _mm256_packus_epi16(high_halves(first, modulus), high_halves(second, modulus))
        }

        fn narrow(words: [__m256i; 4]) -> __m256i {
            _mm256_packus_epi16(low_halves(words[0], words[1]), low_halves(words[2], words[3]))
        }

        fn look_up(table: &[__m256i; 2], indices: __m256i) -> __m256i {
            // An index from 128 up gives zero, so each half of the table answers only for its own.
            let second = _mm256_shuffle_epi8(table[1], _mm256_xor_si256(indices, _mm256_set1_epi8(i8::MIN)));
            _mm256_or_si256(_mm256_shuffle_epi8(table[0], indices), second)
        }

        fn attacks(a: (usize, __m256i), b: (usize, __m256i)) -> __m256i {
            let difference = _mm256_sub_epi8(_mm256_add_epi8(a.1, _mm256_set1_epi8(BIAS as i8)), b.1);
            _mm256_shuffle_epi8(bytemuck::cast([ATTACKS[a.0 - b.0]; 2]), difference)
        }
    }
}
