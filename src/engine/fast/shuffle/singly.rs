//! Moves that go one at a time.

use super::{LaneShuffle, NEAR, Rows, copy, load};
use crate::shuffle::Swap;
use crate::simd::{Simd, cells, unroll};

impl<S: Simd> LaneShuffle<'_, S> {
    /// Every swap is with the last row, so each needs the one before it to be finished.
    #[inline(always)]
    pub(super) fn hold(&self, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>) {
        // The last row is one of those in registers.
        const OTHERS: usize = NEAR - 1;
        let (simd, candidates, last) = (self.simd, &self.candidates, from.len() - 1);
        let (mut near, mut held) = (load::<S, OTHERS>(simd, from), from[last].get());
        let far = copy(&from[OTHERS..last], &to[OTHERS..last]);
        for &pick in picks {
            let mut rests = [self.parity, simd.splat(0)];
            for row in 0..OTHERS {
                near[row] = simd.if_equal(pick, candidates[row], held, near[row]);
                rests[row % 2] = simd.pin(simd.xor(rests[row % 2], near[row]));
            }
            'far: {
                unroll!(ROW in [0 1 2 3 4 5 6 7 8 9 10 11] {
                    let Some(row) = far.get(ROW) else { break 'far };
                    row.set(simd.if_equal(pick, candidates[OTHERS + ROW], held, row.get()));
                    rests[ROW % 2] = simd.xor(rests[ROW % 2], row.get());
                });
            }
            held = simd.xor(rests[0], rests[1]);
        }
        for row in 0..OTHERS {
            to[row].set(near[row]);
        }
        to[last].set(held);
    }

    /// Any list of swaps.
    #[inline(always)]
    pub(super) fn follow(&self, swaps: &[Swap], picks: &[S::Vector], rows: &Rows<S>) {
        for (swap, &pick) in swaps.iter().zip(picks) {
            let range = swap.offset..swap.offset + swap.modulus;
            let own = &rows[swap.row];
            own.set(self.exchange(&rows[range.clone()], &self.candidates[range], pick, own.get()));
        }
    }

    /// Puts `value` in the row picked, and gives what was there.
    #[inline(always)]
    fn exchange(&self, rows: &Rows<S>, candidates: &[S::Vector], pick: S::Vector, value: S::Vector) -> S::Vector {
        let (simd, mut taken) = (self.simd, value);
        for (row, &candidate) in rows.iter().zip(candidates) {
            let new = simd.if_equal(pick, candidate, value, row.get());
            taken = simd.xor(taken, simd.xor(new, row.replace(new)));
        }
        taken
    }

    /// Fetches both rows picked, and then writes both.
    #[inline(always)]
    pub(super) fn swap_pairs(&self, picks: &[S::Vector], rows: &Rows<S>) {
        let simd = self.simd;
        for &[a, b] in picks.as_chunks().0 {
            let (mut at_a, mut at_b) = (simd.splat(0), simd.splat(0));
            for (row, &candidate) in rows.iter().zip(&self.candidates) {
                at_a = simd.if_equal(a, candidate, row.get(), at_a);
                at_b = simd.if_equal(b, candidate, row.get(), at_b);
            }
            for (row, &candidate) in rows.iter().zip(&self.candidates) {
                row.set(simd.if_equal(a, candidate, at_b, simd.if_equal(b, candidate, at_a, row.get())));
            }
        }
    }

    /// Fills each row from a bag, which starts as the board before.
    #[inline(always)]
    pub(super) fn empty_bag(&self, in_order: bool, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>) {
        let mut bag = self.candidates;
        let bag = copy(from, cells(&mut bag));
        for ((row, &pick), left) in to.iter().zip(picks).zip((0..from.len()).rev()) {
            let (bag, last) = (&bag[..left], bag[left].get());
            row.set(if in_order {
                self.close_up(bag, pick, last)
            } else {
                self.exchange(bag, &self.candidates, pick, last)
            });
        }
    }

    /// Takes out the row picked, and moves each later one down. `last` comes after the rows.
    #[inline(always)]
    fn close_up(&self, rows: &Rows<S>, pick: S::Vector, last: S::Vector) -> S::Vector {
        let (simd, no, yes) = (self.simd, self.simd.splat(0), self.simd.splat(1));
        let (mut moving, mut reached) = (last, no);
        for (row, &above) in rows.iter().zip(&self.candidates[1..]).rev() {
            reached = simd.if_equal(pick, above, yes, reached);
            let old = row.replace(simd.if_equal(reached, no, moving, row.get()));
            moving = simd.if_equal(reached, no, old, moving);
        }
        moving
    }
}
