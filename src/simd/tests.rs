use bytemuck::{Zeroable, bytes_of, cast_slice_mut};

use super::*;

/// The error of each fraction, in units of 1/(2p * 2^16), is at least 0, and in all too small to change a remainder
/// even with one more unit of 2^-16, which NEON's halving can add. That covers every 32-bit word.
fn assert_exact(modulus: u16, fractions: [u16; 4]) {
    let m = 2 * i64::from(modulus);
    let errors = (0..4).map(|k| i64::from(fractions[k]) * m - (((1 << (8 * k)) % m) << 16));
    assert!(errors.clone().all(|error| error >= 0), "{modulus}");
    assert!(255 * errors.sum::<i64>() + m < 1 << 16, "{modulus}");
}

#[test]
fn the_constants_are_exact_for_every_word_and_modulus() {
    for modulus in 1..=MAX_MODULUS as u16 {
        assert_exact(modulus, divisor::fractions(modulus));
        #[cfg(target_arch = "x86_64")]
        {
            let (weights, multipliers) = x86::factors(modulus);
            assert!(weights.chunks(2).all(|pair| pair[0] + pair[1] < 128), "maddubs would saturate");
            assert_exact(modulus, [0, 1, 2, 3].map(|k| u16::from(weights[k]).wrapping_mul(multipliers[k / 2])));
        }
    }
}

struct Operations;

impl Task for Operations {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let mut random = fastrand::Rng::with_seed(2);
        for modulus in 1..=MAX_MODULUS as u32 {
            for _ in 0..2000 {
                let mut vectors = [S::Vector::zeroed(); 4];
                let words: &mut [u32] = cast_slice_mut(&mut vectors);
                // Bytes of 0 and 255 give the least and the greatest error.
                words.fill_with(|| {
                    u32::from_le_bytes([0; 4].map(|_| [0, 255, random.u8(..), random.u8(..)][random.usize(..4)]))
                });
                let word = |lane: usize| words[word_index::<S>(lane)];
                let expected: Vec<u8> = (0..S::LANES).map(|lane| ((word(lane) >> 1) % modulus) as u8).collect();
                assert_eq!(bytes_of(&simd.remainders(vectors, &Divisor::new(modulus as u16))), expected);
                cast_slice_mut(&mut vectors).iter_mut().for_each(|word: &mut u32| *word = (*word >> 1) % modulus);
                assert_eq!(bytes_of(&simd.narrow(vectors)), expected);
            }
        }
        for (a, b) in (0..24_u8).flat_map(|a| (0..24).map(move |b| (a, b))) {
            for distance in 1..=MAX_DISTANCE {
                let attacks = simd.attacks((5 + distance, simd.scale(simd.splat(a))), (5, simd.scale(simd.splat(b))));
                let safe = if usize::from(a.abs_diff(b)) == distance { 0 } else { S::LANES };
                assert_eq!(simd.zeros(attacks).count_ones() as usize, safe, "{a} {b} {distance}");
            }
        }
    }
}

#[test]
fn remainders_and_attacks_match_their_definitions() {
    for isa in Isa::tested() {
        isa.dispatch(Operations).unwrap();
    }
}

impl Isa {
    /// The instruction sets that this CPU has. They are named past the test harness's capture, and must be those in
    /// `NQUEENS_EXPECT_ISAS` if that is set, so that none is skipped in silence.
    pub(crate) fn tested() -> Vec<Self> {
        use std::io::Write;
        let available: Vec<Self> = Self::ALL[1..].iter().copied().filter(|isa| isa.is_available()).collect();
        let names = available.iter().map(|isa| isa.name()).collect::<Vec<_>>().join(",");
        writeln!(std::io::stderr(), "instruction sets tested: {names}").unwrap();
        if let Ok(expected) = std::env::var("NQUEENS_EXPECT_ISAS") {
            assert_eq!(names, expected);
        }
        available
    }
}
