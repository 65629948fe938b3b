//! A copy of the generator in every lane, each at its own place in the stream.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};

use crate::rng::{Additive, Affine, Congruential, Jumps, LONG_LAG, Polynomial, Recurrence, SHORT_LAG};
use crate::simd::{Divisor, Simd, unroll, vectorised};

/// A word for each lane.
pub type Words<S> = [<S as Simd>::Vector; 4];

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
    fn lanes<S: Simd>(simd: S, origin: &Self::Origin<S>, jump: &Self::Jump) -> Self::Lanes<S>;
    /// Draws once for each divisor, and writes the remainders to `picks`.
    fn pick<S: Simd>(simd: S, lanes: &mut Self::Lanes<S>, divisors: &[Divisor], picks: &mut [S::Vector]);
}

pub struct Ring<S: Simd> {
    words: [Words<S>; LONG_LAG],
    oldest: usize,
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

    fn lanes<S: Simd>(simd: S, origin: &Vec<Words<S>>, jump: &Polynomial) -> Ring<S> {
        let mut ring = Ring { words: [Words::<S>::zeroed(); LONG_LAG], oldest: 0 };
        vectorised!(simd, {
            for (slot, window) in ring.words.iter_mut().zip(origin.windows(LONG_LAG)) {
                let mut sums = Words::<S>::zeroed();
                for (factor, words) in jump.iter().zip(window) {
                    for (sum, word) in cast_slice_mut::<_, u32>(&mut sums).iter_mut().zip(cast_slice::<_, u32>(words)) {
                        *sum = sum.wrapping_add(factor.wrapping_mul(*word));
                    }
                }
                *slot = sums;
            }
        });
        ring
    }

    fn pick<S: Simd>(simd: S, ring: &mut Ring<S>, divisors: &[Divisor], picks: &mut [S::Vector]) {
        let (words, oldest) = (&mut ring.words, ring.oldest);
        ring.oldest = (oldest + divisors.len()) % LONG_LAG;
        vectorised!(simd, {
            // The last three words stay in registers, and take turns.
            let recent = |turn: usize| words[(oldest + LONG_LAG - SHORT_LAG + turn) % LONG_LAG];
            let mut recent = [recent(0), recent(1), recent(2)];
            let mut draws = picks.iter_mut().zip(divisors);
            let mut slot = oldest;
            loop {
                unroll!(TURN in [0 1 2] {
                    let Some((pick, divisor)) = draws.next() else { return };
                    if slot >= LONG_LAG {
                        slot = 0;
                    }
                    unroll!(QUARTER in [0 1 2 3] {
                        recent[TURN][QUARTER] = simd.add_words(recent[TURN][QUARTER], words[slot][QUARTER]);
                        words[slot][QUARTER] = recent[TURN][QUARTER];
                    });
                    slot += 1;
                    *pick = simd.remainders(recent[TURN], divisor);
                });
            }
        });
    }
}

impl Vectorised for Congruential {
    type Origin<S: Simd> = Vec<Self>;
    type Lanes<S: Simd> = (Recurrence, Words<S>);

    fn origin<S: Simd>(starts: Vec<Self>) -> Vec<Self> {
        starts
    }

    fn lanes<S: Simd>(_simd: S, origin: &Vec<Self>, jump: &Affine) -> Self::Lanes<S> {
        let mut states = Words::<S>::zeroed();
        for (lane, start) in origin.iter().enumerate() {
            *word_of::<S>(&mut states, lane) = start.jumped(jump).state;
        }
        (origin[0].recurrence, states)
    }

    fn pick<S: Simd>(simd: S, lanes: &mut Self::Lanes<S>, divisors: &[Divisor], picks: &mut [S::Vector]) {
        vectorised!(simd, {
            let (recurrence, mut states) = *lanes;
            for (pick, divisor) in picks.iter_mut().zip(divisors) {
                // Each arm has a constant recurrence, so its loop has no branch and is vectorised.
                let words = match recurrence {
                    Recurrence::Lehmer => step::<S>(Recurrence::Lehmer, &mut states),
                    Recurrence::Microsoft => step::<S>(Recurrence::Microsoft, &mut states),
                };
                *pick = simd.remainders(words, divisor);
            }
            lanes.1 = states;
        });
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
