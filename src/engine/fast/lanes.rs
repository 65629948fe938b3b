//! A copy of the generator in every lane, each at its own place in the stream.
//!
//! A lane's *word* is a draw with a spare lowest bit, as the additive generator makes it.

use bytemuck::{Zeroable, cast_slice_mut};

use crate::inlined::{array_of, pairs};
use crate::rng::{
    Additive, Affine, Congruential, Jumps, LEHMER_MULTIPLIER, LONG_LAG, MICROSOFT_INCREMENT, MICROSOFT_MULTIPLIER,
    Polynomial, Recurrence, SHORT_LAG, Wide,
};
use crate::simd::{Simd, Words, unroll, vectorised, word_index};

/// Words are made in groups of this many, so that the additive generator's last three can take turns in registers.
pub const TURNS: usize = SHORT_LAG;
/// The additive word that follows a word in its turn is that word plus the one this many draws before it.
pub const LAG: usize = LONG_LAG - SHORT_LAG;

/// The last words of every lane, oldest first.
type Last<S> = [Words<S>; LAG];

/// A generator that can run in lanes.
pub trait Vectorised: Jumps {
    /// What a jump reads of the generators at the lanes' starts in the first block.
    type Origin<S: Simd>: Sync;
    /// What the lanes keep in registers.
    type State<S: Simd>: Copy;

    fn origin<S: Simd>(starts: Vec<Self>) -> Self::Origin<S>;
    /// The lanes, each one `jump` past its origin.
    fn start<S: Simd>(simd: S, origin: &Self::Origin<S>, jump: &Self::Jump, last: &mut Last<S>) -> Self::State<S>;
    /// The words of this turn in a group. They were made ahead, so that their remainders need not wait for them.
    fn words<S: Simd>(simd: S, state: &Self::State<S>, turn: usize) -> Words<S>;
    /// Goes past those words, given the ones [`LAG`] draws before them.
    fn advance<S: Simd>(simd: S, state: &mut Self::State<S>, turn: usize, long_ago: &Words<S>);
}

impl Vectorised for Additive {
    type Origin<S: Simd> = Vec<Words<S>>;
    type State<S: Simd> = [Words<S>; TURNS];

    fn origin<S: Simd>(starts: Vec<Self>) -> Vec<Words<S>> {
        let mut windows = vec![Words::<S>::zeroed(); 2 * LONG_LAG - 1];
        for (lane, start) in starts.iter().enumerate() {
            for (words, word) in windows.iter_mut().zip(start.window()) {
                cast_slice_mut(words)[word_index::<S>(lane)] = word;
            }
        }
        windows
    }

    fn start<S: Simd>(simd: S, origin: &Vec<Words<S>>, jump: &Polynomial, last: &mut Last<S>) -> Self::State<S> {
        let mut jumped = [Words::<S>::zeroed(); LONG_LAG];
        vectorised!(simd, {
            for (first, slot) in jumped.iter_mut().enumerate() {
                let mut sums = Words::<S>::zeroed();
                for (&factor, words) in pairs(jump, &origin[first..first + LONG_LAG]) {
                    unroll!(QUARTER in [0 1 2 3] {
                        sums[QUARTER] = simd.pin(simd.add(sums[QUARTER], simd.multiply(words[QUARTER], factor)));
                    });
                }
                *slot = sums;
            }
        });
        last.copy_from_slice(&jumped[TURNS..]);
        let mut state = array_of(|turn| jumped[LAG + turn]);
        (0..TURNS).for_each(|turn| Self::advance(simd, &mut state, turn, &jumped[turn]));
        state
    }

    #[inline(always)]
    fn words<S: Simd>(_simd: S, recent: &Self::State<S>, turn: usize) -> Words<S> {
        recent[turn]
    }

    #[inline(always)]
    fn advance<S: Simd>(simd: S, recent: &mut Self::State<S>, turn: usize, long_ago: &Words<S>) {
        unroll!(QUARTER in [0 1 2 3] {
            recent[turn][QUARTER] = simd.add(recent[turn][QUARTER], long_ago[QUARTER]);
        });
    }
}

impl Vectorised for Congruential {
    type Origin<S: Simd> = Vec<Self>;
    /// Twice each state, whose top bit never reaches a draw.
    type State<S: Simd> = (Recurrence, Words<S>);

    fn origin<S: Simd>(starts: Vec<Self>) -> Vec<Self> {
        starts.iter().map(|start| start.jumped(&start.unit(true))).collect()
    }

    fn start<S: Simd>(_simd: S, origin: &Vec<Self>, jump: &Affine, _last: &mut Last<S>) -> Self::State<S> {
        (origin[0].recurrence, gather::<S>(origin.iter().map(|start| start.jumped(jump).state << 1)))
    }

    #[inline(always)]
    fn words<S: Simd>(simd: S, &(recurrence, mut words): &Self::State<S>, _turn: usize) -> Words<S> {
        if let Recurrence::Microsoft = recurrence {
            unroll!(QUARTER in [0 1 2 3] {
                words[QUARTER] = simd.shift(words[QUARTER], 16);
            });
        }
        words
    }

    #[inline(always)]
    fn advance<S: Simd>(simd: S, (recurrence, states): &mut Self::State<S>, _turn: usize, _long_ago: &Words<S>) {
        match recurrence {
            Recurrence::Lehmer => {
                unroll!(QUARTER in [0 1 2 3] {
                    // 2^31 is 1 in this modulus, so bits past the 31st are added back in at the bottom, twice over.
                    let low = simd.shift(simd.multiply(states[QUARTER], LEHMER_MULTIPLIER), 1);
                    let sum = simd.add(low, simd.multiply_high(states[QUARTER], LEHMER_MULTIPLIER));
                    let state = simd.add(sum, simd.shift(sum, 31));
                    states[QUARTER] = simd.add(state, state);
                });
            }
            Recurrence::Microsoft => {
                let [increment, ..] = each_word::<S>(*states, |_| 2 * MICROSOFT_INCREMENT);
                unroll!(QUARTER in [0 1 2 3] {
                    states[QUARTER] = simd.add(simd.multiply(states[QUARTER], MICROSOFT_MULTIPLIER), increment);
                });
            }
        }
    }
}

impl Vectorised for Wide {
    type Origin<S: Simd> = Vec<Self>;
    /// The states' low and high halves.
    type State<S: Simd> = [Words<S>; 2];

    fn origin<S: Simd>(starts: Vec<Self>) -> Vec<Self> {
        starts.iter().map(|start| start.jumped(&start.unit(true))).collect()
    }

    fn start<S: Simd>(_simd: S, origin: &Vec<Self>, jump: &Self::Jump, _last: &mut Last<S>) -> Self::State<S> {
        [0, 32].map(|shift| gather::<S>(origin.iter().map(|start| (start.jumped(jump).state >> shift) as u32)))
    }

    #[inline(always)]
    fn words<S: Simd>(_simd: S, &[_, highs]: &Self::State<S>, _turn: usize) -> Words<S> {
        highs
    }

    #[inline(always)]
    fn advance<S: Simd>(_simd: S, [lows, highs]: &mut Self::State<S>, _turn: usize, _long_ago: &Words<S>) {
        let (lows, highs) = (cast_slice_mut::<_, u32>(lows), cast_slice_mut::<_, u32>(highs));
        for lane in 0..S::LANES {
            let state = Self { state: u64::from(highs[lane]) << 32 | u64::from(lows[lane]) }.step();
            (lows[lane], highs[lane]) = (state as u32, (state >> 32) as u32);
        }
    }
}

/// Changes every lane's word in the same way, which the compiler does on vectors.
#[inline(always)]
pub fn each_word<S: Simd>(mut words: Words<S>, change: impl Fn(u32) -> u32) -> Words<S> {
    for word in cast_slice_mut(&mut words) {
        *word = change(*word);
    }
    words
}

/// One word from each lane in turn.
fn gather<S: Simd>(each: impl Iterator<Item = u32>) -> Words<S> {
    let mut words = Words::<S>::zeroed();
    each.enumerate().for_each(|(lane, word)| cast_slice_mut(&mut words)[word_index::<S>(lane)] = word);
    words
}
