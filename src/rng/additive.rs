//! `random()`: r[k] = r[k-31] + r[k-3] mod 2^32, without its lowest bit. Platforms differ only in seeding.

use super::congruential::{LEHMER_MODULUS, LEHMER_MULTIPLIER, STAND_IN_FOR_ZERO};
use super::model::CHUNK;
use super::{Jumps, Wide};
use crate::inlined::{array_of, update};

pub const LONG_LAG: usize = 31;
pub const SHORT_LAG: usize = 3;
const RING: usize = 32;

/// x^d mod (x^31 - x^28 - 1), lowest power first. With these c, r[k+d] is the sum of c[j] r[k+j].
pub type Polynomial = [u32; LONG_LAG];

#[derive(Clone, Debug)]
pub struct Additive {
    /// The last words; the one at `next` is spent.
    ring: [u32; RING],
    next: usize,
}

impl Additive {
    pub fn glibc(seed: u32) -> Self {
        Self::seeded(seed.max(1), |word| lehmer(i64::from(word.cast_signed())))
    }

    pub fn macos(seed: u32) -> Self {
        Self::seeded(seed, |word| lehmer(i64::from(if word == 0 { STAND_IN_FOR_ZERO } else { word }.cast_signed())))
    }

    pub fn freebsd(seed: u32) -> Self {
        Self::seeded(seed, |word| lehmer(i64::from(word % (LEHMER_MODULUS - 1) + 1)) - 1)
    }

    pub fn musl(seed: u32) -> Self {
        let mut wide = Wide { state: seed.into() };
        let mut words: [u32; LONG_LAG] = array_of(|_| (wide.step() >> 32) as u32);
        words[0] |= 1;
        words.rotate_left(SHORT_LAG);
        Self::after(words)
    }

    fn seeded(first: u32, following: impl Fn(u32) -> u32) -> Self {
        let mut words = [first; LONG_LAG];
        for i in 1..LONG_LAG {
            words[i] = following(words[i - 1]);
        }
        words.rotate_left(SHORT_LAG);
        let mut generator = Self::after(words);
        for _ in 0..10 * LONG_LAG {
            generator.word();
        }
        generator
    }

    /// The generator that has just produced these words.
    pub fn after(words: [u32; LONG_LAG]) -> Self {
        let mut ring = [0; RING];
        ring[1..].copy_from_slice(&words);
        Self { ring, next: 0 }
    }

    #[inline]
    fn word(&mut self) -> u32 {
        let slot = self.next % RING;
        // The oldest word is the next to be spent.
        self.next = (slot + RING - LONG_LAG) % RING;
        let word = self.ring[self.next].wrapping_add(self.ring[(slot + RING - SHORT_LAG) % RING]);
        self.ring[slot] = word;
        word
    }

    /// The last 31 words and the next 30: all that a jump reads.
    pub fn window(&self) -> [u32; 2 * LONG_LAG - 1] {
        let (last, mut ahead) = (self.last_words(), self.clone());
        array_of(|k| if k < LONG_LAG { last[k] } else { ahead.word() })
    }

    fn last_words(&self) -> [u32; LONG_LAG] {
        array_of(|k| self.ring[self.next.wrapping_add(1 + k) % RING])
    }
}

fn lehmer(word: i64) -> u32 {
    (word * i64::from(LEHMER_MULTIPLIER)).rem_euclid(i64::from(LEHMER_MODULUS)) as u32
}

fn add_multiple(sums: &mut [u32], factor: u32, words: &[u32]) {
    update(sums, words, |sum, word| *sum = sum.wrapping_add(factor.wrapping_mul(*word)));
}

impl Jumps for Additive {
    type Jump = Polynomial;

    #[inline]
    fn draw(&mut self) -> u32 {
        self.word() >> 1
    }

    /// In a flat array, with the last three words in registers, no word waits for a store.
    fn draw_chunk(&mut self) -> [u32; CHUNK] {
        let mut words = [0; LONG_LAG + CHUNK];
        words[..LONG_LAG].copy_from_slice(&self.last_words());
        let mut recent: [u32; SHORT_LAG] = array_of(|k| words[LONG_LAG - SHORT_LAG + k]);
        for k in 0..CHUNK {
            recent = [recent[1], recent[2], recent[0].wrapping_add(words[k])];
            words[k + LONG_LAG] = recent[2];
        }
        *self = Self::after(array_of(|k| words[CHUNK + k]));
        array_of(|k| words[LONG_LAG + k] >> 1)
    }

    fn unit(&self, draws: bool) -> Polynomial {
        array_of(|power| u32::from(power == usize::from(draws)))
    }

    fn compose(&self, first: &Polynomial, second: &Polynomial) -> Polynomial {
        let mut product = [0; 2 * LONG_LAG - 1];
        for (power, &factor) in first.iter().enumerate().filter(|(_, factor)| **factor != 0) {
            add_multiple(&mut product[power..], factor, second);
        }
        for power in (LONG_LAG..product.len()).rev() {
            for lag in [SHORT_LAG, LONG_LAG] {
                product[power - lag] = product[power - lag].wrapping_add(product[power]);
            }
        }
        array_of(|power| product[power])
    }

    fn jumped(&self, jump: &Polynomial) -> Self {
        let window = self.window();
        let mut words = [0; LONG_LAG];
        for (shift, &factor) in jump.iter().enumerate() {
            add_multiple(&mut words, factor, &window[shift..shift + LONG_LAG]);
        }
        Self::after(words)
    }
}
