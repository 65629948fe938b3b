//! One shuffle in every lane at once. A board is a vector for each row.
//!
//! A swap writes its own row's value to the row that each lane picked: a compare and a blend for each candidate. What
//! it overwrote is not fetched the same way. A swap keeps the XOR of the rows, their *parity*, so that value follows
//! from the XOR of the other rows, which costs half as much.

use std::cell::Cell;

use super::pattern::Pattern;
use super::picks::BATCH;
use crate::board::MAX_SIZE;
use crate::engine::scalar::Shuffler;
use crate::shuffle::{Moves, Swap};
use crate::simd::{Simd, unroll, vectorised};

/// Cells, as a pass may write the rows that it reads.
type Rows<S> = [Cell<<S as Simd>::Vector>];
type Four<S> = [Cell<<S as Simd>::Vector>; 4];

/// Rows that stay in registers, when there are 16.
const NEAR: usize = 12;

pub struct LaneShuffle<'a, S: Simd> {
    simd: S,
    shuffler: &'a Shuffler,
    pattern: Pattern,
    /// The pick that means each row, in every lane.
    candidates: [S::Vector; MAX_SIZE],
    /// The board that a lane starts from.
    first: [S::Vector; MAX_SIZE],
    parity: S::Vector,
}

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
    fn visit(&mut self, mut row: S::Vector, candidate: S::Vector, swaps: std::ops::Range<usize>) -> S::Vector {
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
            unroll!(ROW in [3 2 1 0] {
                to[four][ROW].set(self.visit(from[four][ROW].get(), candidates[four][ROW], 0..SWAPS));
                for rest in &mut self.rests {
                    *rest = self.simd.pin(*rest);
                }
            });
        }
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

impl<'a, S: Simd> LaneShuffle<'a, S> {
    /// A lane's first board has `first(row)` in each row. If `flipped`, boards are upside down.
    pub fn new(simd: S, shuffler: &'a Shuffler, pattern: Pattern, flipped: bool, first: impl Fn(usize) -> u8) -> Self {
        let size = shuffler.size;
        let pattern = match pattern {
            // The code for it expects enough rows, and that all of them are settled.
            Pattern::Settling if size < NEAR || shuffler.swaps().len() < size - 1 => Pattern::Sweeping { top: size },
            Pattern::Holding if size < NEAR => Pattern::Other,
            pattern => pattern,
        };
        let candidate = |row: usize| if flipped && row < size { size - 1 - row } else { row };
        Self {
            simd,
            shuffler,
            pattern,
            candidates: std::array::from_fn(|row| simd.splat(candidate(row) as u8)),
            first: std::array::from_fn(|row| simd.splat(first(row))),
            parity: simd.splat((0..size).fold(0, |parity, row| parity ^ first(row))),
        }
    }

    pub fn first(&self) -> &[S::Vector] {
        &self.first[..self.shuffler.size]
    }

    /// Makes a board for each shuffle's picks, the first of them from `before`.
    pub fn run(&self, picks: &[S::Vector], before: &Rows<S>, boards: &Rows<S>) {
        let (simd, fresh, draws) = (self.simd, self.shuffler.fresh, picks.len() / BATCH);
        // Each pattern gets a function of its own.
        macro_rules! each_board {
            (|$picks:ident, $from:ident, $to:ident| $shuffle:expr) => {
                vectorised!(simd, {
                    let (mut $from, mut boards, mut picks) = (before, boards, picks);
                    while let Some(($picks, later)) = picks.split_at_checked(draws) {
                        let $to;
                        (($to, boards), picks) = (boards.split_at($from.len()), later);
                        $shuffle;
                        $from = if fresh { $from } else { $to };
                    }
                })
            };
        }
        match (self.pattern, &self.shuffler.moves) {
            (Pattern::Settling, _) => each_board!(|picks, from, to| self.settle(picks, from, to)),
            (Pattern::Growing { top }, _) => each_board!(|picks, from, to| self.sweep::<true>(picks, from, to, top)),
            (Pattern::Sweeping { top }, _) => each_board!(|picks, from, to| self.sweep::<false>(picks, from, to, top)),
            (Pattern::Holding, _) => each_board!(|picks, from, to| self.hold(picks, from, to)),
            (_, Moves::Swaps(swaps)) => each_board!(|picks, from, to| self.follow(swaps, picks, copy(from, to))),
            (_, Moves::Pairs(_)) => each_board!(|picks, from, to| self.swap_pairs(picks, copy(from, to))),
            (_, &Moves::Bag { in_order }) => each_board!(|picks, from, to| self.empty_bag(in_order, picks, from, to)),
            (_, Moves::Reject) => unreachable!("its draws are not fixed"),
        }
    }

    /// Settles the odd rows at the top, then four at a time, and the last twelve in registers.
    #[inline(always)]
    fn settle(&self, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>) {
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
                pass.visit_fours(&from[..TOP], to, candidates);
                pass.settle(&to[TOP], &mut parity);
                (from, picks) = (to, &picks[4..]);
            }
        });
        let (from, to, picks) = (&from.as_flattened()[..NEAR], &to.as_flattened()[..NEAR], &picks[..NEAR - 1]);
        let mut rows = load::<S, NEAR>(simd, from);
        unroll!(OWN in [11 10 9 8 7 6 5 4 3 2 1] {
            let mut rest = simd.splat(0);
            for row in (0..OWN).rev() {
                rows[row] = simd.if_equal(picks[NEAR - 1 - OWN], self.candidates[row], rows[OWN], rows[row]);
                rest = simd.pin(simd.xor(rest, rows[row]));
            }
            to[OWN].set(simd.xor(parity, rest));
            parity = rest;
        });
        to[0].set(parity);
    }

    #[inline(always)]
    fn sweep<const GROWING: bool>(&self, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>, mut top: usize) {
        let (rows, mut parity) = (copy(from, to), self.parity);
        if GROWING {
            parity = self.simd.splat(0);
            for row in &rows[top..] {
                parity = self.simd.xor(parity, row.get());
            }
        }
        in_passes!(picks, self.sweep_some(rows, &mut top, &mut parity, GROWING));
    }

    /// The swaps of the rows just below `top`. If `growing`, `parity` leaves out all the rows below `top`.
    #[inline(always)]
    fn sweep_some<const SWAPS: usize>(
        &self,
        picks: &[S::Vector],
        rows: &Rows<S>,
        top: &mut usize,
        parity: &mut S::Vector,
        growing: bool,
    ) {
        let (simd, bottom) = (self.simd, *top - SWAPS);
        let (own, own_candidates) = (&rows[bottom..][..SWAPS], &self.candidates[bottom..][..SWAPS]);
        let mut pass = Pass::<S, SWAPS>::new(simd, picks, own, own_candidates);
        if growing {
            for row in own {
                *parity = simd.xor(*parity, row.get());
            }
        } else {
            pass.visit_all(&rows[..bottom], rows, &self.candidates);
        }
        pass.visit_all(&rows[*top..], &rows[*top..], &self.candidates[*top..]);
        for swap in 0..SWAPS {
            let (row, taken) = (SWAPS - 1 - swap, simd.xor(*parity, pass.rests[swap]));
            own[row].set(pass.visit(taken, own_candidates[row], swap + 1..SWAPS));
        }
        *top = bottom;
    }

    /// Each swap needs the one before it to be finished. So they go one at a time, with as many rows in registers as fit.
    #[inline(always)]
    fn hold(&self, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>) {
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
    fn follow(&self, swaps: &[Swap], picks: &[S::Vector], rows: &Rows<S>) {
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

    #[inline(always)]
    fn swap_pairs(&self, picks: &[S::Vector], rows: &Rows<S>) {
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
    fn empty_bag(&self, in_order: bool, picks: &[S::Vector], from: &Rows<S>, to: &Rows<S>) {
        let mut bag = self.first;
        let bag = copy(from, Cell::from_mut(&mut bag[..]).as_slice_of_cells());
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

#[inline(always)]
fn load<S: Simd, const ROWS: usize>(simd: S, from: &Rows<S>) -> [S::Vector; ROWS] {
    let mut rows = [simd.splat(0); ROWS];
    for (row, from) in rows.iter_mut().zip(&from[..ROWS]) {
        *row = from.get();
    }
    rows
}

#[inline(always)]
fn copy<'r, V: Copy>(from: &[Cell<V>], to: &'r [Cell<V>]) -> &'r [Cell<V>] {
    for (from, to) in from.iter().zip(to) {
        to.set(from.get());
    }
    to
}
