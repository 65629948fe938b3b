//! From each lane's draws to the rows that they pick.

use std::ops::Range;

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};

use super::lanes::{GROUPS, LAG, Ring, TURNS, Vectorised, each_word};
use crate::board::MAX_SIZE;
use crate::engine::scalar::{Ratio, Shuffler};
use crate::shuffle::Pick;
use crate::simd::{Divisor, MAX_MODULUS, Simd, Words, unroll, vectorised, word_index};

/// Boards whose draws are made in one go: whole groups of words, and few enough to stay in the first cache.
pub const BATCH: usize = TURNS;

/// How a word becomes a pick.
#[derive(Clone, Copy)]
enum Method<S: Simd> {
    Remainder(S::Divisor),
    /// The remainder by the one modulus past [`MAX_MODULUS`].
    Largest,
    Ratio(Ratio),
}

/// Makes the picks of a batch. Its draws are numbered from 0, board after board.
pub struct Picker<S: Simd> {
    simd: S,
    pub ring: Ring<S>,
    /// Each draw's method and offset.
    methods: Vec<(Method<S>, S::Vector)>,
    /// For each draw, its divisor if its pick is made at once.
    early: Vec<Option<S::Divisor>>,
    /// The draws whose picks are made afterwards, from the ring.
    late: Vec<usize>,
    /// The early draws that have an offset.
    shifted: Vec<usize>,
    /// The least word that an unbiased pick may reject.
    least_rejected: Option<u32>,
    /// The row that each draw picks.
    pub picks: Vec<S::Vector>,
}

impl<S: Simd> Picker<S> {
    /// Only the `wanted` draws of each shuffle are made into picks. `max` is `RAND_MAX`.
    pub fn new(simd: S, shuffler: &Shuffler, max: u32, wanted: Range<usize>) -> Self {
        let choices = shuffler.choices().repeat(BATCH);
        let method = |modulus| match Ratio::new(shuffler.pick, modulus, max) {
            Some(ratio) => Method::Ratio(ratio),
            None if modulus > MAX_MODULUS => Method::Largest,
            None => Method::Remainder(Divisor::new(modulus as u16)),
        };
        let least_rejected = choices.iter().map(|&(_, modulus)| 2 * (max - max % modulus as u32)).min();
        let mut picker = Self {
            simd,
            ring: Ring::new(),
            methods: choices.iter().map(|&(offset, modulus)| (method(modulus), simd.splat(offset as u8))).collect(),
            early: vec![None; choices.len()],
            late: Vec::new(),
            shifted: Vec::new(),
            least_rejected: least_rejected.filter(|_| shuffler.pick == Pick::Unbiased),
            picks: vec![S::Vector::zeroed(); choices.len()],
        };
        for draw in (0..choices.len()).filter(|draw| wanted.contains(&(draw % (choices.len() / BATCH)))) {
            if let (Method::Remainder(divisor), _) = picker.methods[draw] {
                picker.early[draw] = Some(divisor);
                picker.shifted.extend((choices[draw].0 > 0).then_some(draw));
            } else {
                picker.late.push(draw);
            }
        }
        picker
    }

    /// Makes the next batch. Gives the first lane, if any, that may have had to draw again.
    #[inline(always)]
    pub fn next<G: Vectorised>(&mut self, state: &mut G::State<S>) -> Option<usize> {
        let (mut doubtful, mut draws) = (S::LANES, 0..0);
        while draws.end < self.picks.len() {
            draws = draws.end..self.picks.len().min(draws.end + GROUPS * TURNS);
            self.draw::<G>(state, draws.clone());
            if !self.late.is_empty() {
                self.pick_late(draws.clone());
            }
            if let Some(least) = self.least_rejected {
                doubtful = doubtful.min(self.first_lane_with(least, draws.len()));
            }
        }
        if !self.shifted.is_empty() {
            self.add_offsets();
        }
        (doubtful < S::LANES).then_some(doubtful)
    }

    /// Makes some picks that were not wanted at first. The ring must hold the whole batch.
    pub fn pick_after_all(&mut self, draws: Range<usize>) {
        let Self { simd, ring, methods, picks, .. } = self;
        vectorised!(*simd, {
            for draw in draws {
                picks[draw] = pick(*simd, &methods[draw], *ring.back(picks.len() - draw));
            }
        });
    }

    /// Remainders are taken while the words are in registers.
    fn draw<G: Vectorised>(&mut self, state: &mut G::State<S>, draws: Range<usize>) {
        let (simd, groups, first) = (self.simd, &mut *self.ring.groups, self.ring.next);
        let divisors = self.early[draws.clone()].as_chunks::<TURNS>().0;
        let picks = self.picks[draws].as_chunks_mut::<TURNS>().0;
        self.ring.next += picks.len();
        vectorised!(simd, {
            let (groups, mut registers, mut group) = (groups, *state, first);
            for (picks, divisors) in picks.iter_mut().zip(divisors) {
                unroll!(TURN in [0 1 2] {
                    let words = G::words::<S>(&registers, TURN);
                    groups[group % GROUPS][TURN] = words;
                    if let Some(divisor) = &divisors[TURN] {
                        picks[TURN] = simd.remainders(words, divisor);
                    }
                    const LAGGED: usize = GROUPS * TURNS + TURN - LAG;
                    let long_ago = &groups[group.wrapping_add(LAGGED / TURNS) % GROUPS][LAGGED % TURNS];
                    G::advance(simd, &mut registers, TURN, long_ago);
                });
                group = group.wrapping_add(1);
            }
            *state = registers;
        });
    }

    /// Makes the late picks among the draws just made.
    fn pick_late(&mut self, draws: Range<usize>) {
        let Self { simd, ring, methods, late, picks, .. } = self;
        vectorised!(*simd, {
            for &draw in &*late {
                if draws.contains(&draw) {
                    picks[draw] = pick(*simd, &methods[draw], *ring.back(draws.end - draw));
                }
            }
        });
    }

    /// The first lane with a word of at least `least` among its last `draws`, or else the number of lanes.
    fn first_lane_with(&self, least: u32, draws: usize) -> usize {
        vectorised!(self.simd, {
            let mut highest = Words::<S>::zeroed();
            for back in 1..draws + 1 {
                let words = cast_slice::<_, u32>(self.ring.back(back));
                for (highest, &word) in cast_slice_mut::<_, u32>(&mut highest).iter_mut().zip(words) {
                    *highest = word.max(*highest);
                }
            }
            let highest = cast_slice::<_, u32>(&highest);
            if highest.iter().fold(0, |all, &word| word.max(all)) < least {
                return S::LANES;
            }
            (0..S::LANES).take_while(|&lane| highest[word_index::<S>(lane)] < least).count()
        })
    }

    fn add_offsets(&mut self) {
        let (simd, methods, shifted, picks) = (self.simd, &self.methods[..], &self.shifted[..], &mut self.picks[..]);
        vectorised!(simd, {
            let methods = &methods[..picks.len()];
            for &draw in shifted {
                picks[draw] = simd.add(picks[draw], methods[draw].1);
            }
        });
    }
}

#[inline(always)]
fn pick<S: Simd>(simd: S, (method, offset): &(Method<S>, S::Vector), words: Words<S>) -> S::Vector {
    let choices = match method {
        Method::Remainder(divisor) => simd.remainders(words, divisor),
        Method::Largest => simd.narrow(each_word::<S>(words, |word| (word >> 1) % MAX_SIZE as u32)),
        Method::Ratio(ratio) => simd.narrow(each_word::<S>(words, |word| ratio.of(word >> 1))),
    };
    simd.add(choices, *offset)
}
