//! Moves that go one at a time.

use super::{LaneShuffle, Rows, copy};
use crate::inlined::pairs;
use crate::shuffle::Swap;
use crate::simd::{Simd, cells};

impl<S: Simd> LaneShuffle<'_, S> {
    /// Any list of swaps.
    #[inline(always)]
    pub(super) fn follow(&self, swaps: &[Swap], picks: &[S::Vector], rows: &Rows<S>) {
        for (swap, &pick) in pairs(swaps, picks) {
            let range = swap.offset..swap.offset + swap.modulus;
            let own = &rows[swap.row];
            own.set(self.exchange(&rows[range.clone()], &self.candidates[range], pick, own.get()));
        }
    }

    /// Puts `value` in the row picked, and gives what was there.
    #[inline(always)]
    fn exchange(&self, rows: &Rows<S>, candidates: &[S::Vector], pick: S::Vector, value: S::Vector) -> S::Vector {
        let (simd, mut taken) = (self.simd, value);
        for (row, &candidate) in pairs(rows, candidates) {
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
            for (row, &candidate) in pairs(rows, &self.candidates) {
                at_a = simd.if_equal(a, candidate, row.get(), at_a);
                at_b = simd.if_equal(b, candidate, row.get(), at_b);
            }
            for (row, &candidate) in pairs(rows, &self.candidates) {
                row.set(simd.if_equal(a, candidate, at_b, simd.if_equal(b, candidate, at_a, row.get())));
            }
        }
    }

    /// Fills each row from a bag, which starts as the board before.
    #[inline(always)]
    pub(super) fn empty_bag(&self, in_order: bool, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>) {
        let mut bag = self.candidates;
        let bag = copy(from, cells(&mut bag));
        for (filled, (row, &pick)) in pairs(to, picks).enumerate() {
            let left = from.len() - 1 - filled;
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
        for (row, &above) in pairs(rows, &self.candidates[1..]).rev() {
            reached = simd.if_equal(pick, above, yes, reached);
            let old = row.replace(simd.if_equal(reached, no, moving, row.get()));
            moving = simd.if_equal(reached, no, old, moving);
        }
        moving
    }
}
