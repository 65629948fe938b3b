//! From each lane's draws to the rows that they pick.

use std::ops::Range;

use bytemuck::{Zeroable, cast_slice};

use super::lanes::{LAG, TURNS, Vectorised, each_word};
use crate::board::MAX_SIZE;
use crate::engine::scalar::{Ratio, Shuffler};
use crate::inlined::copied;
use crate::shuffle::Pick;
use crate::simd::{Divisor, MAX_MODULUS, Simd, Words, cells, unroll, vectorised, word_index};

/// The words of a batch take about this many bytes: enough to spread the cost of a call, and a third of the first cache.
const BATCH_BYTES: usize = 10 << 10;
/// The first draws of a batch, in whole groups, which reach back into the batch before.
const REACHING: usize = LAG.next_multiple_of(TURNS);

/// How a word becomes a pick.
#[derive(Clone, Copy)]
enum Method<S: Simd> {
    Remainder(S::Divisor),
    /// The remainder by the one modulus past [`MAX_MODULUS`].
    Largest,
    Ratio(Ratio),
}

/// Makes the picks of a batch of boards. Its draws are numbered from 0, board after board.
pub struct Picker<S: Simd> {
    simd: S,
    /// The boards in a batch. Their draws make whole groups.
    pub batch: usize,
    /// Each draw's words, and then the first few again, so that no group is split where the ring closes.
    ring: Vec<Words<S>>,
    methods: Vec<Method<S>>,
    /// For each draw, its divisor if its pick is made at once, while the words are in registers.
    early: Vec<Option<S::Divisor>>,
    /// The draws whose picks are made afterwards.
    late: Vec<usize>,
    /// Each draw's offset, unless all are zero.
    offsets: Vec<S::Vector>,
    /// The least word that an unbiased pick may reject.
    least_rejected: Option<u32>,
    /// The row that each draw picks.
    pub picks: Vec<S::Vector>,
}

impl<S: Simd> Picker<S> {
    /// Only the `wanted` draws of each shuffle are made into picks. `max` is `RAND_MAX`.
    pub fn new(simd: S, shuffler: &Shuffler, max: u32, wanted: Range<usize>) -> Self {
        let draws = shuffler.choices().len();
        let batch = (BATCH_BYTES / size_of::<Words<S>>()).max(REACHING).div_ceil(draws).next_multiple_of(TURNS);
        let (offsets, moduli): (Vec<usize>, Vec<usize>) = shuffler.choices().repeat(batch).into_iter().unzip();
        let method = |&modulus| match Ratio::new(shuffler.pick, modulus, max) {
            Some(ratio) => Method::Ratio(ratio),
            None if modulus > MAX_MODULUS => Method::Largest,
            None => Method::Remainder(Divisor::new(modulus as u16)),
        };
        let least_rejected = moduli.iter().map(|&modulus| 2 * (max - max % modulus as u32)).min();
        let mut picker = Self {
            simd,
            batch,
            ring: vec![Words::<S>::zeroed(); moduli.len() + REACHING - LAG],
            methods: moduli.iter().map(method).collect(),
            early: vec![None; moduli.len()],
            late: Vec::new(),
            offsets: Vec::new(),
            least_rejected: least_rejected.filter(|_| shuffler.pick == Pick::Unbiased),
            picks: vec![S::Vector::zeroed(); moduli.len()],
        };
        for draw in (0..moduli.len()).filter(|draw| wanted.contains(&(draw % draws))) {
            match picker.methods[draw] {
                Method::Remainder(divisor) => picker.early[draw] = Some(divisor),
                _ => picker.late.push(draw),
            }
        }
        if offsets.iter().any(|&offset| offset > 0) {
            picker.offsets = offsets.iter().map(|&offset| simd.splat(offset as u8)).collect();
        }
        picker
    }

    /// The lanes, each one `jump` past its origin.
    pub fn start<G: Vectorised>(&mut self, origin: &G::Origin<S>, jump: &G::Jump) -> G::State<S> {
        let last = self.ring[..self.picks.len()].last_chunk_mut().expect("a batch is long enough");
        G::start(self.simd, origin, jump, last)
    }

    /// Makes the next batch. Gives the first lane that may have had to draw again, with the board in the batch.
    #[inline(always)]
    pub fn next<G: Vectorised>(&mut self, state: &mut G::State<S>) -> Option<(usize, usize)> {
        self.draw::<G>(state);
        if !self.late.is_empty() {
            pick_late(self.simd, &self.ring, &self.methods, copied(&self.late), &mut self.picks);
        }
        self.add_offsets(0..self.picks.len());
        self.first_word_from(self.least_rejected?)
    }

    /// Makes some picks that were not wanted at first.
    pub fn pick_after_all(&mut self, draws: Range<usize>) {
        pick_late(self.simd, &self.ring, &self.methods, draws.clone(), &mut self.picks);
        self.add_offsets(draws);
    }

    fn draw<G: Vectorised>(&mut self, state: &mut G::State<S>) {
        let (simd, ring, early, picks) = (self.simd, cells(&mut self.ring), &self.early[..], &mut self.picks[..]);
        vectorised!(simd, {
            let (mut registers, end) = (*state, picks.len());
            for turn in 0..REACHING - LAG {
                ring[end + turn].set(G::words(simd, &registers, turn));
            }
            let (mut draws, mut long_ago) = (0..REACHING, end - LAG);
            while !draws.is_empty() {
                let slots = ring[draws.clone()].as_chunks::<TURNS>().0;
                let long_ago_slots = ring[long_ago..].as_chunks::<TURNS>().0;
                let early = early[draws.clone()].as_chunks::<TURNS>().0;
                let picks = picks[draws.clone()].as_chunks_mut::<TURNS>().0;
                for group in 0..slots.len().min(long_ago_slots.len()) {
                    let (slots, long_ago) = (&slots[group], &long_ago_slots[group]);
                    let (picks, divisors) = (&mut picks[group], &early[group]);
                    unroll!(TURN in [0 1 2] {
                        let words = G::words(simd, &registers, TURN);
                        if let Some(divisor) = &divisors[TURN] {
                            picks[TURN] = simd.remainders(words, divisor);
                        }
                        slots[TURN].set(words);
                        G::advance(simd, &mut registers, TURN, &long_ago[TURN].get());
                    });
                }
                (draws, long_ago) = (draws.end..end, REACHING - LAG);
            }
            *state = registers;
        });
    }

    /// A pick that was not wanted has some old value, which does no harm.
    #[inline(always)]
    fn add_offsets(&mut self, draws: Range<usize>) {
        if self.offsets.is_empty() {
            return;
        }
        let (simd, offsets, picks) = (self.simd, &self.offsets[draws.clone()], &mut self.picks[draws]);
        vectorised!(simd, {
            for at in 0..picks.len() {
                picks[at] = simd.add(picks[at], offsets[at]);
            }
        });
    }

    /// The lane and board of the batch's first word that is at least `least`.
    fn first_word_from(&self, least: u32) -> Option<(usize, usize)> {
        let (simd, ring) = (self.simd, &self.ring[..self.picks.len()]);
        let highest = vectorised!(simd, {
            let mut highest = simd.splat(0);
            for &[a, b, c, d] in ring {
                highest = simd.max(highest, simd.max(simd.max(a, b), simd.max(c, d)));
            }
            highest
        });
        cast_slice::<_, u32>(&[highest]).iter().find(|&&word| word >= least)?;
        (0..S::LANES).find_map(|lane| {
            let draw = ring.iter().position(|words| cast_slice::<_, u32>(words)[word_index::<S>(lane)] >= least)?;
            Some((lane, draw / (ring.len() / self.batch)))
        })
    }
}

fn pick_late<S: Simd>(
    simd: S,
    ring: &[Words<S>],
    methods: &[Method<S>],
    draws: impl Iterator<Item = usize>,
    picks: &mut [S::Vector],
) {
    vectorised!(simd, {
        let (ring, methods, picks) = (&ring[..picks.len()], &methods[..picks.len()], picks);
        for draw in draws {
            let mut words = ring[draw];
            picks[draw] = match &methods[draw] {
                Method::Remainder(divisor) => simd.remainders(words, divisor),
                Method::Largest => simd.narrow(each_word::<S>(words, |word| (word >> 1) % MAX_SIZE as u32)),
                &Method::Ratio(Ratio { multiplier, shift }) => {
                    for words in &mut words {
                        *words = simd.shift(simd.multiply_high(simd.shift(*words, 1), multiplier), shift);
                    }
                    simd.narrow(words)
                }
            };
        }
    });
}
