//! Swaps on rows that stay in registers: a whole board where there are 32, and otherwise its first [`NEAR`] rows.

use super::{LaneShuffle, NEAR, Rows, copy, keep_order};
use crate::board::MAX_SIZE;
use crate::simd::{Simd, unroll};

/// Repeats a block for each row that can be held, from the top down. The compiler's own unrolling comes too late to
/// give the rows registers.
macro_rules! each_row {
    ($name:ident below $end:expr, $body:block) => {
        unroll!($name in [23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0] {
            if const { $name < NEAR || S::HOLDS_A_BOARD } && $name < $end $body
        })
    };
}

/// Some first rows of a board.
struct Held<'a, S: Simd> {
    simd: S,
    rows: [S::Vector; MAX_SIZE],
    candidates: &'a [S::Vector; MAX_SIZE],
}

impl<S: Simd> Held<'_, S> {
    /// Writes `value` to the row picked, of those below `end` other than `own`. The `rests` take turns to XOR them in.
    #[inline(always)]
    fn put(&mut self, pick: S::Vector, value: S::Vector, end: usize, own: usize, rests: &mut [S::Vector]) {
        // AVX-512 takes two rows into one XOR.
        let (simd, at_once) = (self.simd, if S::HOLDS_A_BOARD { 2 } else { 1 });
        each_row!(ROW below end, {
            if ROW != own {
                self.rows[ROW] = simd.if_equal(pick, self.candidates[ROW], value, self.rows[ROW]);
                let rest = &mut rests[ROW / at_once % rests.len()];
                *rest = simd.xor(*rest, self.rows[ROW]);
                if ROW.is_multiple_of(at_once) {
                    *rest = simd.pin(*rest);
                }
            }
        });
        if S::HOLDS_A_BOARD {
            keep_order();
        }
    }

    #[inline(always)]
    fn store(&self, to: &Rows<S>) {
        each_row!(ROW below to.len(), {
            to[ROW].set(self.rows[ROW]);
        });
    }
}

impl<S: Simd> LaneShuffle<'_, S> {
    /// From the top down, the order in which they were written.
    #[inline(always)]
    fn load(&self, from: &Rows<S>) -> Held<'_, S> {
        let mut held = Held { simd: self.simd, rows: [self.simd.splat(0); MAX_SIZE], candidates: &self.candidates };
        each_row!(ROW below from.len(), {
            held.rows[ROW] = from[ROW].get();
            keep_order();
        });
        held
    }

    /// Settles every row. `parity` is their XOR.
    #[inline(always)]
    pub(super) fn settle_held(&self, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>, mut parity: S::Vector) {
        let (size, mut held) = (from.len(), self.load(from));
        let (to, mut picks) = (&to[..size], picks[..size - 1].iter());
        each_row!(OWN below size, {
            if const { OWN != 0 } {
                let (&pick, mut rest) = (picks.next().expect("one for each row but the first"), [self.simd.splat(0)]);
                held.put(pick, held.rows[OWN], OWN, OWN, &mut rest);
                to[OWN].set(self.simd.xor(parity, rest[0]));
                parity = rest[0];
            }
        });
        to[0].set(parity);
    }

    /// Swaps from the last row down to row 1 or 0 that may pick any row, for a constant size.
    #[inline(always)]
    pub(super) fn sweep_held(&self, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>) {
        let (size, mut held) = (from.len(), self.load(from));
        each_row!(OWN below size, {
            if let Some(&pick) = picks.get(size - 1 - OWN) {
                let mut taken = [self.parity];
                held.put(pick, held.rows[OWN], size, OWN, &mut taken);
                held.rows[OWN] = taken[0];
            }
        });
        held.store(&to[..size]);
    }

    /// Every swap is with the last row, so each needs the one before it to be finished.
    #[inline(always)]
    pub(super) fn hold(&self, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>) {
        let (simd, last) = (self.simd, from.len() - 1);
        // The last row takes a register too.
        let near = if S::HOLDS_A_BOARD { last } else { NEAR - 1 };
        let (mut held, mut value) = (self.load(&from[..near]), from[last].get());
        let far = copy(&from[near..last], &to[near..last]);
        for &pick in picks {
            let mut rests = [self.parity, simd.splat(0)];
            held.put(pick, value, near, last, &mut rests);
            'far: {
                unroll!(ROW in [0 1 2 3 4 5 6 7 8 9 10 11] {
                    let Some(row) = far.get(ROW) else { break 'far };
                    row.set(simd.if_equal(pick, self.candidates[near + ROW], value, row.get()));
                    rests[ROW % 2] = simd.xor(rests[ROW % 2], row.get());
                });
            }
            value = simd.xor(rests[0], rests[1]);
        }
        held.store(&to[..near]);
        to[last].set(value);
    }
}
