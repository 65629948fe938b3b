//! 64 lanes, with only the F and BW subsets, which every AVX-512 desktop and server has.

use std::arch::asm;
use std::arch::x86_64::*;

use super::x86::{ATTACKS, BIAS, COLUMN_SCALE, Factored};
use super::{Simd, operations};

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

/// The low halves of the words of `a` and `b`, side by side.
#[inline]
#[target_feature(enable = "avx512bw")]
fn low_halves(a: __m512i, b: __m512i) -> __m512i {
    const FIRST_AND_SECOND_OR_THIRD: i32 = 0xea;
    _mm512_ternarylogic_epi32::<FIRST_AND_SECOND_OR_THIRD>(a, _mm512_set1_epi32(0xffff), _mm512_slli_epi32::<16>(b))
}

/// Does nothing, but the compiler cannot tell, and so keeps the code in order.
#[inline]
#[target_feature(enable = "avx512bw")]
fn pinned(mut a: __m512i) -> __m512i {
    // SAFETY: no instruction at all.
    unsafe { asm!("/* {} */", inout(zmm_reg) a, options(nomem, nostack, preserves_flags)) };
    a
}

/// `_mm512_mulhi_epu16`, which the compiler turns into 32-bit multiplies (rust-lang/rust#159474).
#[inline]
#[target_feature(enable = "avx512bw")]
fn high_halves(a: __m512i, b: __m512i) -> __m512i {
    let high;
    // SAFETY: one instruction of the enabled set, on registers only.
    unsafe {
        asm!("vpmulhuw {}, {}, {}", lateout(zmm_reg) high, in(zmm_reg) a, in(zmm_reg) b, options(pure, nomem, nostack, preserves_flags))
    };
    high
}

/// The remainders of the words of `a` and `b`, side by side in 16 bits each.
#[inline]
#[target_feature(enable = "avx512bw")]
fn remainders(a: __m512i, b: __m512i, divisor: &Factored) -> __m512i {
    let (weights, multipliers) = (_mm512_set1_epi32(divisor.weights), _mm512_set1_epi32(divisor.multipliers));
    let fractions = |words| _mm512_madd_epi16(_mm512_maddubs_epi16(words, weights), multipliers);
    high_halves(low_halves(fractions(a), fractions(b)), _mm512_set1_epi32(divisor.modulus))
}

impl Simd for Avx512 {
    type Vector = __m512i;
    type Divisor = Factored;
    type Table = [__m512i; 2];

    const HOLDS_A_BOARD: bool = true;
    const COLUMN_SCALE: u8 = COLUMN_SCALE;

    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists, so the CPU has the feature.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn table(self, halves: [__m512i; 2]) -> [__m512i; 2] {
        halves
    }

    operations! {
        fn splat(byte: u8) -> __m512i { _mm512_set1_epi8(byte.cast_signed()) }
        fn xor(a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn or(a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn add(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi32(a, b) }
        fn multiply(a: __m512i, by: u32) -> __m512i { _mm512_mullo_epi32(a, _mm512_set1_epi32(by.cast_signed())) }
        fn scale(columns: __m512i) -> __m512i { _mm512_mullo_epi16(columns, _mm512_set1_epi16(COLUMN_SCALE.into())) }
        fn pin(a: __m512i) -> __m512i { pinned(a) }
        fn max(a: __m512i, b: __m512i) -> __m512i { _mm512_max_epu32(a, b) }
        fn shift(a: __m512i, by: u32) -> __m512i { _mm512_srlv_epi32(a, _mm512_set1_epi32(by.cast_signed())) }
        fn zip(a: __m512i, b: __m512i) -> [__m512i; 2] { [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)] }
        fn zeros(a: __m512i) -> u64 { _mm512_testn_epi8_mask(a, a) }

        fn multiply_high(a: __m512i, by: u32) -> __m512i {
            let by = _mm512_set1_epi32(by.cast_signed());
            let (even, odd) = (_mm512_mul_epu32(a, by), _mm512_mul_epu32(_mm512_srli_epi64::<32>(a), by));
            _mm512_mask_blend_epi32(0xaaaa, _mm512_srli_epi64::<32>(even), odd)
        }

        fn if_equal(a: __m512i, b: __m512i, new: __m512i, old: __m512i) -> __m512i {
            _mm512_mask_mov_epi8(old, _mm512_cmpeq_epi8_mask(a, b), new)
        }

        fn remainders(words: [__m512i; 4], divisor: &Factored) -> __m512i {
            if divisor.bits != 0 {
                let bits = _mm512_set1_epi32(divisor.bits);
                let first = _mm512_and_si512(low_halves(words[0], words[1]), bits);
                let second = _mm512_and_si512(low_halves(words[2], words[3]), bits);
                return _mm512_srli_epi16::<1>(_mm512_packus_epi16(first, second));
            }
            _mm512_packus_epi16(remainders(words[0], words[1], divisor), remainders(words[2], words[3], divisor))
        }

        fn narrow(words: [__m512i; 4]) -> __m512i {
            _mm512_packus_epi16(low_halves(words[0], words[1]), low_halves(words[2], words[3]))
        }

        fn look_up(table: &[__m512i; 2], indices: __m512i) -> __m512i {
            let past_15 = _mm512_test_epi8_mask(indices, _mm512_set1_epi8(16));
            _mm512_mask_shuffle_epi8(_mm512_shuffle_epi8(table[0], indices), past_15, table[1], indices)
        }

        fn attacks(a: (usize, __m512i), b: (usize, __m512i)) -> __m512i {
            let difference = _mm512_sub_epi8(_mm512_add_epi8(a.1, _mm512_set1_epi8(BIAS as i8)), b.1);
            _mm512_shuffle_epi8(each_part(ATTACKS[a.0 - b.0]), difference)
        }
    }
}
