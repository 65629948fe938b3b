//! Swaps whose own rows follow one another, four to a pass over the board.

use std::cell::Cell;
use std::ops::Range;

use super::{LaneShuffle, NEAR, Rows, copy, keep_order};
use crate::simd::{Simd, unroll};

type Four<S> = [Cell<<S as Simd>::Vector>; 4];

/// Some swaps whose own rows are neighbours, made in one pass over the other rows.
struct Pass<S: Simd, const SWAPS: usize> {
    simd: S,
    picks: [S::Vector; SWAPS],
    /// What each swap finds in its own row.
    values: [S::Vector; SWAPS],
    /// For each swap, the XOR of the rows seen so far, as it leaves them.
    rests: [S::Vector; SWAPS],
}

impl<S: Simd, const SWAPS: usize> Pass<S, SWAPS> {
    /// Begins with the swaps' own rows, the last of which is the first swap's.
    #[inline(always)]
    fn new(simd: S, picks: &[S::Vector], own: &Rows<S>, candidates: &[S::Vector]) -> Self {
        let zeros = [simd.splat(0); SWAPS];
        let mut pass = Self { simd, picks: zeros, values: zeros, rests: zeros };
        for swap in 0..SWAPS {
            pass.picks[swap] = picks[swap];
            pass.values[swap] = pass.visit(own[SWAPS - 1 - swap].get(), candidates[SWAPS - 1 - swap], 0..swap);
        }
        pass
    }

    /// What these swaps leave in one row.
    #[inline(always)]
    fn visit(&mut self, mut row: S::Vector, candidate: S::Vector, swaps: Range<usize>) -> S::Vector {
        for swap in swaps {
            row = self.simd.if_equal(self.picks[swap], candidate, self.values[swap], row);
            self.rests[swap] = self.simd.xor(self.rests[swap], row);
        }
        row
    }

    /// Fills the own rows, if no later swap picks them. `parity` is the XOR of the rows not yet settled.
    #[inline(always)]
    fn settle(&self, own: &Rows<S>, parity: &mut S::Vector) {
        for swap in 0..SWAPS {
            own[SWAPS - 1 - swap].set(self.simd.xor(*parity, self.rests[swap]));
            *parity = self.rests[swap];
        }
    }

    /// Goes down the rows, so that the next pass can begin before this one has ended.
    #[inline(always)]
    fn visit_all(&mut self, from: &Rows<S>, to: &Rows<S>, candidates: &[S::Vector]) {
        let (to, candidates) = (&to[..from.len()], &candidates[..from.len()]);
        for row in (from.len() / 4 * 4..from.len()).rev() {
            to[row].set(self.visit(from[row].get(), candidates[row], 0..SWAPS));
        }
        self.visit_fours(from.as_chunks().0, to.as_chunks().0, candidates.as_chunks().0);
    }

    #[inline(always)]
    fn visit_fours(&mut self, from: &[Four<S>], to: &[Four<S>], candidates: &[[S::Vector; 4]]) {
        let (to, candidates) = (&to[..from.len()], &candidates[..from.len()]);
        for four in (0..from.len()).rev() {
            self.visit_four(&from[four], &to[four], &candidates[four]);
        }
    }

    #[inline(always)]
    fn visit_four(&mut self, from: &Four<S>, to: &Four<S>, candidates: &[S::Vector; 4]) {
        unroll!(ROW in [3 2 1 0] {
            to[ROW].set(self.visit(from[ROW].get(), candidates[ROW], 0..SWAPS));
            for rest in &mut self.rests {
                *rest = self.simd.pin(*rest);
            }
            keep_order();
        });
    }
}

/// Calls a method for each pass that so many picks take, with the picks that are left. Four swaps fill 16 registers.
macro_rules! in_passes {
    ($picks:ident, $this:ident.$method:ident($($argument:expr),*)) => {{
        let mut $picks = $picks;
        while $picks.len() >= 4 {
            $this.$method::<4>($picks, $($argument),*);
            $picks = &$picks[4..];
        }
        match $picks.len() {
            3 => $this.$method::<3>($picks, $($argument),*),
            2 => $this.$method::<2>($picks, $($argument),*),
            1 => $this.$method::<1>($picks, $($argument),*),
            _ => {}
        }
    }};
}

impl<S: Simd> LaneShuffle<'_, S> {
    /// Settles the odd rows at the top, then four at a time, and the last twelve in registers.
    #[inline(always)]
    pub(super) fn settle(&self, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>) {
        let simd = self.simd;
        let ((mut from, odd_from), (to, odd_to)) = (from.as_chunks(), to[..from.len()].as_chunks());
        let (candidates, odd_candidates) = self.candidates[..4 * to.len() + odd_to.len()].as_chunks();
        let (odd, mut picks) = picks.split_at(odd_from.len());
        let mut parity = self.parity;
        unroll!(SWAPS in [1 2 3] {
            if odd.len() == SWAPS {
                let mut pass = Pass::<S, SWAPS>::new(simd, odd, odd_from, odd_candidates);
                pass.visit_fours(from, to, candidates);
                pass.settle(odd_to, &mut parity);
                from = to;
            }
        });
        unroll!(TOP in [5 4 3] {
            if TOP < to.len() {
                let mut pass = Pass::<S, 4>::new(simd, &picks[..4], &from[TOP], &candidates[TOP]);
                unroll!(FOUR in [4 3 2 1 0] {
                    if FOUR < TOP {
                        pass.visit_four(&from[FOUR], &to[FOUR], &candidates[FOUR]);
                    }
                });
                pass.settle(&to[TOP], &mut parity);
                (from, picks) = (to, &picks[4..]);
            }
        });
        self.settle_held(picks, &from.as_flattened()[..NEAR], to.as_flattened(), parity);
    }

    /// Swaps that may pick any row, or if `GROWING` none below their own.
    #[inline(always)]
    pub(super) fn sweep<const GROWING: bool>(&self, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>, mut top: usize) {
        let (mut from, mut parity) = (from, self.parity);
        if GROWING {
            (from, parity) = (copy(from, to), self.simd.splat(0));
            for row in &from[top..] {
                parity = self.simd.xor(parity, row.get());
            }
        }
        in_passes!(picks, self.sweep_some(&mut from, to, &mut top, &mut parity, GROWING));
    }

    /// The same from the last row down to row 1 or 0, for a constant size above 16.
    #[inline(always)]
    pub(super) fn sweep_all<'r>(&self, picks: &[S::Vector], mut from: &'r Rows<S>, to: &'r Rows<S>) {
        if S::HOLDS_A_BOARD {
            return self.sweep_held(picks, from, to);
        }
        let (mut top, mut parity, (picks, last)) = (from.len(), self.parity, picks.split_at(from.len() - 1));
        unroll!(FIRST in [0 4 8 12] {
            self.sweep_some::<4>(&picks[FIRST..], &mut from, to, &mut top, &mut parity, false);
        });
        let picks = &picks[16..];
        in_passes!(picks, self.sweep_some(&mut from, to, &mut top, &mut parity, false));
        if !last.is_empty() {
            self.sweep_some::<1>(last, &mut from, to, &mut 1, &mut parity, false);
        }
    }

    /// The swaps of the rows just below `top`. If `growing`, `parity` leaves out all the rows below `top`.
    #[inline(always)]
    fn sweep_some<'r, const SWAPS: usize>(
        &self,
        picks: &[S::Vector],
        from: &mut &'r Rows<S>,
        to: &'r Rows<S>,
        top: &mut usize,
        parity: &mut S::Vector,
        growing: bool,
    ) {
        let (simd, bottom) = (self.simd, *top - SWAPS);
        let (own, own_candidates) = (&from[bottom..][..SWAPS], &self.candidates[bottom..][..SWAPS]);
        let mut pass = Pass::<S, SWAPS>::new(simd, picks, own, own_candidates);
        if growing {
            for row in own {
                *parity = simd.xor(*parity, row.get());
            }
        } else {
            pass.visit_all(&from[..bottom], to, &self.candidates);
        }
        pass.visit_all(&from[*top..], &to[*top..], &self.candidates[*top..]);
        for swap in 0..SWAPS {
            let (row, taken) = (SWAPS - 1 - swap, simd.xor(*parity, pass.rests[swap]));
            to[bottom + row].set(pass.visit(taken, own_candidates[row], swap + 1..SWAPS));
        }
        (*from, *top) = (to, bottom);
    }
}
