//! A copy of the generator in every lane, each at its own place in the stream.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};

use crate::rng::{Additive, Affine, Congruential, Jumps, LONG_LAG, Polynomial, Recurrence, SHORT_LAG};
use crate::simd::{Divisor, Simd};

/// A word for each lane.
pub type Words<S> = [<S as Simd>::Vector; 4];

const RING: usize = 32;

fn word_of<S: Simd>(words: &mut Words<S>, lane: usize) -> &mut u32 {
    &mut cast_slice_mut(&mut words[lane % 4..][..1])[lane / 4]
}

/// A generator that can run in lanes.
pub trait Vectorised: Jumps {
    /// What a jump reads of the generators at the lanes' starts in the first block.
    type Origin<S: Simd>: Sync;
    type Lanes<S: Simd>;

    fn origin<S: Simd>(starts: Vec<Self>) -> Self::Origin<S>;
    /// The lanes, each one `jump` past its origin.
    fn lanes<S: Simd>(origin: &Self::Origin<S>, jump: &Self::Jump) -> Self::Lanes<S>;
    /// Draws once for each divisor, and writes the remainders to `picks`.
    fn pick<S: Simd>(simd: S, lanes: &mut Self::Lanes<S>, divisors: &[Divisor], picks: &mut [S::Vector]);
}

pub struct Ring<S: Simd> {
    words: [Words<S>; RING],
    next: usize,
}

impl Vectorised for Additive {
    type Origin<S: Simd> = Vec<Words<S>>;
    type Lanes<S: Simd> = Ring<S>;

    fn origin<S: Simd>(starts: Vec<Self>) -> Vec<Words<S>> {
        let mut windows = vec![Words::<S>::zeroed(); 2 * LONG_LAG - 1];
        for (lane, start) in starts.iter().enumerate() {
            for (words, word) in windows.iter_mut().zip(start.window()) {
                *word_of::<S>(words, lane) = word;
            }
        }
        windows
    }

    #[inline(always)]
    fn lanes<S: Simd>(origin: &Vec<Words<S>>, jump: &Polynomial) -> Ring<S> {
        let mut ring = Ring { words: [Words::<S>::zeroed(); RING], next: LONG_LAG };
        for (slot, window) in ring.words.iter_mut().zip(origin.windows(LONG_LAG)) {
            let mut sums = Words::<S>::zeroed();
            for (factor, words) in jump.iter().zip(window) {
                for (sum, word) in cast_slice_mut::<_, u32>(&mut sums).iter_mut().zip(cast_slice::<_, u32>(words)) {
                    *sum = sum.wrapping_add(factor.wrapping_mul(*word));
                }
            }
            *slot = sums;
        }
        ring
    }

    #[inline(always)]
    fn pick<S: Simd>(simd: S, ring: &mut Ring<S>, divisors: &[Divisor], picks: &mut [S::Vector]) {
        let mut next = ring.next;
        for (pick, divisor) in picks.iter_mut().zip(divisors) {
            let mut words = ring.words[next.wrapping_sub(LONG_LAG) % RING];
            for (word, recent) in words.iter_mut().zip(&ring.words[next.wrapping_sub(SHORT_LAG) % RING]) {
                *word = simd.add_words(*word, *recent);
            }
            ring.words[next % RING] = words;
            next = next.wrapping_add(1);
            *pick = simd.remainders(words, divisor);
        }
        ring.next = next;
    }
}

impl Vectorised for Congruential {
    type Origin<S: Simd> = Vec<Self>;
    type Lanes<S: Simd> = (Recurrence, Words<S>);

    fn origin<S: Simd>(starts: Vec<Self>) -> Vec<Self> {
        starts
    }

    fn lanes<S: Simd>(origin: &Vec<Self>, jump: &Affine) -> Self::Lanes<S> {
        let mut states = Words::<S>::zeroed();
        for (lane, start) in origin.iter().enumerate() {
            *word_of::<S>(&mut states, lane) = start.jumped(jump).state;
        }
        (origin[0].recurrence, states)
    }

    #[inline(always)]
    fn pick<S: Simd>(
        simd: S,
        (recurrence, states): &mut Self::Lanes<S>,
        divisors: &[Divisor],
        picks: &mut [S::Vector],
    ) {
        for (pick, divisor) in picks.iter_mut().zip(divisors) {
            // Each arm has a constant recurrence, so its loop has no branch and is vectorised.
            let words = match recurrence {
                Recurrence::Lehmer => step::<S>(Recurrence::Lehmer, states),
                Recurrence::Microsoft => step::<S>(Recurrence::Microsoft, states),
            };
            *pick = simd.remainders(words, divisor);
        }
    }
}

/// Steps every lane, and gives the outputs with a spare lowest bit, like the additive generator's words.
#[inline(always)]
fn step<S: Simd>(recurrence: Recurrence, states: &mut Words<S>) -> Words<S> {
    let mut words = Words::<S>::zeroed();
    for (word, state) in cast_slice_mut::<_, u32>(&mut words).iter_mut().zip(cast_slice_mut::<_, u32>(states)) {
        *state = recurrence.step(*state);
        *word = recurrence.output(*state) << 1;
    }
    words
}
