//! 64 lanes, with only the F and BW subsets, which every AVX-512 desktop and server has.

use std::arch::asm;
use std::arch::x86_64::*;

use super::x86::{ATTACKS, BIAS, Method};
use super::{Divisor, Simd, operations};

const ODD_HALVES: __mmask64 = 0xcccc_cccc_cccc_cccc;
const ODD_BYTES: __mmask64 = 0xaaaa_aaaa_aaaa_aaaa;
/// The byte shuffle that copies each word's low half to its high half.
const LOW_HALF_TWICE: [u8; 16] = [0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13];

#[derive(Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx512bw").then_some(Self(()))
    }
}

#[inline(never)]
#[target_feature(enable = "avx512bw")]
fn enabled<R>(work: impl FnOnce() -> R) -> R {
    // A vector on the stack makes the compiler align it. Otherwise spilled registers straddle cache lines.
    std::hint::black_box(&mut _mm512_setzero_si512());
    work()
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn each_part(bytes: [u8; 16]) -> __m512i {
    _mm512_broadcast_i32x4(bytemuck::cast(bytes))
}

/// The low halves of the words of `a` and `b`, side by side. From intrinsics the compiler makes a slower `vpermt2w`.
#[inline]
#[target_feature(enable = "avx512bw")]
fn low_halves(mut a: __m512i, b: __m512i) -> __m512i {
    // SAFETY: one instruction of the enabled set, on registers only.
    unsafe {
        asm!("vpshufb {}{{{}}}, {}, {}", inout(zmm_reg) a, in(kreg) ODD_HALVES, in(zmm_reg) b, in(zmm_reg) each_part(LOW_HALF_TWICE), options(pure, nomem, nostack, preserves_flags));
    }
    a
}

/// The even bytes of `a` and the odd bytes of `b`.
#[inline]
#[target_feature(enable = "avx512bw")]
fn interleave(a: __m512i, b: __m512i) -> __m512i {
    _mm512_mask_mov_epi8(a, ODD_BYTES, b)
}

/// `_mm512_mulhi_epu16`, which the compiler turns into 32-bit multiplies (rust-lang/rust#159474).
#[inline]
#[target_feature(enable = "avx512bw")]
fn multiply_high(a: __m512i, b: __m512i) -> __m512i {
    let high;
    // SAFETY: one instruction of the enabled set, on registers only.
    unsafe {
        asm!("vpmulhuw {}, {}, {}", lateout(zmm_reg) high, in(zmm_reg) a, in(zmm_reg) b, options(pure, nomem, nostack, preserves_flags))
    };
    high
}

impl Simd for Avx512 {
    type Vector = __m512i;

    const HOLDS_A_BOARD: bool = true;

    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists, so the CPU has the feature.
        unsafe { enabled(work) }
    }

    operations! {
        fn splat(byte: u8) -> __m512i { _mm512_set1_epi8(byte.cast_signed()) }
        fn xor(a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn or(a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn add_words(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi32(a, b) }
        fn zip(a: __m512i, b: __m512i) -> [__m512i; 2] { [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)] }
        fn zeros(a: __m512i) -> u64 { _mm512_testn_epi8_mask(a, a) }

        fn if_equal(a: __m512i, b: __m512i, new: __m512i, old: __m512i) -> __m512i {
            _mm512_mask_mov_epi8(old, _mm512_cmpeq_epi8_mask(a, b), new)
        }

        fn remainders(words: [__m512i; 4], divisor: &Divisor) -> __m512i {
            let mut sums = words;
            match divisor.repeated.method {
                Method::Factored { weights, multipliers } => {
                    for sum in &mut sums {
                        let pairs = _mm512_maddubs_epi16(*sum, _mm512_set1_epi32(weights));
                        *sum = _mm512_madd_epi16(pairs, _mm512_set1_epi32(multipliers));
                    }
                }
                Method::Mask(mask) => {
                    let even = _mm512_srli_epi16::<1>(low_halves(words[0], words[2]));
                    let odd = _mm512_slli_epi16::<7>(low_halves(words[1], words[3]));
                    return _mm512_and_si512(interleave(even, odd), _mm512_set1_epi32(mask));
                }
                Method::Plain { halves, tops } => {
                    for sum in &mut sums {
                        let tops = _mm512_madd_epi16(_mm512_srli_epi16::<8>(*sum), _mm512_set1_epi32(tops));
                        *sum = _mm512_add_epi32(_mm512_madd_epi16(*sum, _mm512_set1_epi32(halves)), tops);
                    }
                }
            }
            let even = multiply_high(low_halves(sums[0], sums[2]), _mm512_set1_epi32(divisor.repeated.modulus));
            let odd = multiply_high(low_halves(sums[1], sums[3]), _mm512_set1_epi32(divisor.repeated.modulus_high));
            _mm512_or_si512(even, _mm512_and_si512(odd, _mm512_set1_epi16(!0xff)))
        }

        fn look_up(table: [__m512i; 2], indices: __m512i) -> __m512i {
            let past_15 = _mm512_test_epi8_mask(indices, _mm512_set1_epi8(16));
            _mm512_mask_shuffle_epi8(_mm512_shuffle_epi8(table[0], indices), past_15, table[1], indices)
        }

        fn attacks(a: __m512i, b: __m512i, distance: usize) -> __m512i {
            let difference = _mm512_sub_epi8(_mm512_add_epi8(a, _mm512_set1_epi8(BIAS as i8)), b);
            _mm512_shuffle_epi8(each_part(ATTACKS[distance]), difference)
        }
    }
}
