//! 32 lanes.

use std::arch::asm;
use std::arch::x86_64::*;

use super::x86::{ATTACKS, BIAS, Method};
use super::{Divisor, Simd, operations};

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

/// The even bytes of `a` and the odd bytes of `b`.
#[inline]
#[target_feature(enable = "avx2")]
fn interleave(a: __m256i, b: __m256i) -> __m256i {
    _mm256_blendv_epi8(a, b, _mm256_set1_epi16(!0xff))
}

/// `_mm256_mulhi_epu16`, which the compiler turns into 32-bit multiplies (rust-lang/rust#159474).
#[inline]
#[target_feature(enable = "avx2")]
fn multiply_high(a: __m256i, b: __m256i) -> __m256i {
    let high;
    // SAFETY: one instruction of the enabled set, on registers only.
    unsafe {
        asm!("vpmulhuw {}, {}, {}", lateout(ymm_reg) high, in(ymm_reg) a, in(ymm_reg) b, options(pure, nomem, nostack, preserves_flags))
    };
    high
}

impl Simd for Avx2 {
    type Vector = __m256i;

    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists, so the CPU has the feature.
        unsafe { enabled(work) }
    }

    operations! {
        fn splat(byte: u8) -> __m256i { _mm256_set1_epi8(byte.cast_signed()) }
        fn xor(a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }
        fn or(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn add_words(a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }
        fn zip(a: __m256i, b: __m256i) -> [__m256i; 2] { [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)] }

        fn zeros(a: __m256i) -> u64 {
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(a, _mm256_setzero_si256())).cast_unsigned().into()
        }

        fn if_equal(a: __m256i, b: __m256i, new: __m256i, old: __m256i) -> __m256i {
            _mm256_blendv_epi8(old, new, _mm256_cmpeq_epi8(a, b))
        }

        fn remainders(words: [__m256i; 4], divisor: &Divisor) -> __m256i {
            let mut sums = words;
            match divisor.repeated.method {
                Method::Factored { weights, multipliers } => {
                    for sum in &mut sums {
                        let pairs = _mm256_maddubs_epi16(*sum, _mm256_set1_epi32(weights));
                        *sum = _mm256_madd_epi16(pairs, _mm256_set1_epi32(multipliers));
                    }
                }
                Method::Mask(mask) => {
                    let even = _mm256_srli_epi16::<1>(low_halves(words[0], words[2]));
                    let odd = _mm256_slli_epi16::<7>(low_halves(words[1], words[3]));
                    return _mm256_and_si256(interleave(even, odd), _mm256_set1_epi32(mask));
                }
                Method::Plain { halves, tops } => {
                    for sum in &mut sums {
                        let tops = _mm256_madd_epi16(_mm256_srli_epi16::<8>(*sum), _mm256_set1_epi32(tops));
                        *sum = _mm256_add_epi32(_mm256_madd_epi16(*sum, _mm256_set1_epi32(halves)), tops);
                    }
                }
            }
            let even = multiply_high(low_halves(sums[0], sums[2]), _mm256_set1_epi32(divisor.repeated.modulus));
            let odd = multiply_high(low_halves(sums[1], sums[3]), _mm256_set1_epi32(divisor.repeated.modulus_high));
            _mm256_or_si256(even, _mm256_and_si256(odd, _mm256_set1_epi16(!0xff)))
        }

        fn look_up(table: [__m256i; 2], indices: __m256i) -> __m256i {
            // An index from 128 up gives zero, so each half of the table answers only for its own.
            let first = _mm256_shuffle_epi8(table[0], _mm256_add_epi8(indices, _mm256_set1_epi8(112)));
            _mm256_or_si256(first, _mm256_shuffle_epi8(table[1], _mm256_sub_epi8(indices, _mm256_set1_epi8(16))))
        }

        fn attacks(a: __m256i, b: __m256i, distance: usize) -> __m256i {
            let difference = _mm256_sub_epi8(_mm256_add_epi8(a, _mm256_set1_epi8(BIAS as i8)), b);
            _mm256_shuffle_epi8(bytemuck::cast([ATTACKS[distance]; 2]), difference)
        }
    }
}
