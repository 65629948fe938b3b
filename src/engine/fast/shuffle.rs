//! One shuffle in every lane at once. A board is a vector for each row.
//!
//! A swap writes one row's value to the row that each lane picked: a compare and a blend for each candidate. What it
//! overwrote is not fetched the same way. A swap keeps the XOR of the rows, so that value follows from the XOR before
//! and after, which costs half as much.

use std::ops::Range;

use crate::board::MAX_SIZE;
use crate::engine::scalar::Shuffler;
use crate::shuffle::Swap;
use crate::simd::{Simd, unroll, vectorised};

type Rows<S> = [<S as Simd>::Vector; MAX_SIZE];

pub struct LaneShuffle<'a, S: Simd> {
    simd: S,
    shuffler: &'a Shuffler,
    /// Whether the swaps settle one row after another from the last, as the reference shuffle's do.
    descending: bool,
    /// Row k has k in every lane.
    identity: Rows<S>,
    /// The XOR of a board's rows.
    parity: S::Vector,
}

impl<'a, S: Simd> LaneShuffle<'a, S> {
    pub fn new(simd: S, shuffler: &'a Shuffler) -> Self {
        let (size, swaps) = (shuffler.size, shuffler.swaps());
        let settles = |(swap, row): (&Swap, usize)| swap.row == row && swap.offset == 0 && swap.modulus <= row + 1;
        Self {
            simd,
            shuffler,
            descending: swaps.len() >= size - 1 && swaps.iter().zip((0..size).rev()).all(settles),
            identity: std::array::from_fn(|row| simd.splat(row as u8)),
            parity: simd.splat((0..size as u8).fold(0, |parity, column| parity ^ column)),
        }
    }

    /// Makes the boards with these indices, each from the one before. Both slices have a board's room to spare.
    pub fn run(&self, picks: &[S::Vector], boards: &mut [S::Vector], indices: Range<usize>) {
        let (Shuffler { size, fresh, .. }, swaps) = (self.shuffler, self.shuffler.swaps());
        let (size, fresh) = (*size, *fresh);
        vectorised!(self.simd, {
            for (index, picks) in indices.zip(picks.windows(MAX_SIZE).step_by(swaps.len())) {
                let is_first = index == 0 || fresh;
                if self.descending && S::HOLDS_A_BOARD {
                    let previous = if is_first { &self.identity } else { &boards[(index - 1) * size..][..MAX_SIZE] };
                    let mut rows = self.identity;
                    unroll!(ROW in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23] {
                        rows[ROW] = previous[ROW];
                    });
                    self.settle_all(picks, &mut rows, &mut boards[index * size..][..MAX_SIZE]);
                    continue;
                }
                let (earlier, board) = boards.split_at_mut(index * size);
                let previous = if is_first { &self.identity[..size] } else { &earlier[(index - 1) * size..] };
                let board = &mut board[..size];
                unroll!(ROW in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23] {
                    if ROW < size {
                        board[ROW] = previous[ROW];
                    }
                });
                if self.descending { self.settle_in_passes(picks, board) } else { self.follow_table(picks, board) }
            }
        });
    }

    /// The reference shuffle and its kin, unrolled so that the board stays in registers.
    #[inline(always)]
    fn settle_all(&self, picks: &[S::Vector], rows: &mut Rows<S>, board: &mut [S::Vector]) {
        let (simd, size, mut parity) = (self.simd, self.shuffler.size, self.parity);
        unroll!(ROW in [23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1] {
            if ROW < size {
                let (pick, value) = (picks[size - 1 - ROW], rows[ROW]);
                let mut rest = simd.splat(0);
                for (row, &candidate) in rows[..ROW].iter_mut().zip(&self.identity) {
                    *row = simd.if_equal(pick, candidate, value, *row);
                    rest = simd.xor(rest, *row);
                }
                board[ROW] = simd.xor(parity, rest);
                parity = rest;
            }
        });
        board[0] = parity;
    }

    /// The same where registers are few: each pass over the board makes four swaps.
    #[inline(always)]
    fn settle_in_passes(&self, picks: &[S::Vector], board: &mut [S::Vector]) {
        let (size, mut parity) = (board.len(), self.parity);
        let mut unsettled = size;
        while unsettled >= 4 {
            self.settle::<4>(&picks[size - unsettled..], &mut board[..unsettled], &mut parity);
            unsettled -= 4;
        }
        while unsettled >= 1 {
            self.settle::<1>(&picks[size - unsettled..], &mut board[..unsettled], &mut parity);
            unsettled -= 1;
        }
    }

    /// Settles the last `SWAPS` rows. `parity` is the XOR of the rows not yet settled.
    #[inline(always)]
    fn settle<const SWAPS: usize>(&self, picks: &[S::Vector], rows: &mut [S::Vector], parity: &mut S::Vector) {
        let (simd, picks) = (self.simd, &picks[..SWAPS]);
        let (others, own) = rows.split_at_mut(rows.len() - SWAPS);
        let own_candidates = &self.identity[others.len()..][..SWAPS];
        let (mut values, mut rests) = ([simd.splat(0); SWAPS], [simd.splat(0); SWAPS]);
        for swap in 0..SWAPS {
            values[swap] = own[SWAPS - 1 - swap];
            for earlier in 0..swap {
                values[swap] =
                    simd.if_equal(picks[earlier], own_candidates[SWAPS - 1 - swap], values[earlier], values[swap]);
                rests[earlier] = simd.xor(rests[earlier], values[swap]);
            }
        }
        for (row, &candidate) in others.iter_mut().zip(&self.identity) {
            for swap in 0..SWAPS {
                *row = simd.if_equal(picks[swap], candidate, values[swap], *row);
                rests[swap] = simd.xor(rests[swap], *row);
            }
        }
        for swap in 0..SWAPS {
            own[SWAPS - 1 - swap] = simd.xor(*parity, rests[swap]);
            *parity = rests[swap];
        }
    }

    /// Any other shuffle, in place.
    #[inline(always)]
    fn follow_table(&self, picks: &[S::Vector], board: &mut [S::Vector]) {
        let simd = self.simd;
        for (swap, &pick) in self.shuffler.swaps().iter().zip(picks) {
            let value = board[swap.row];
            let mut taken = value;
            for (row, &candidate) in board[swap.offset..][..swap.modulus].iter_mut().zip(&self.identity) {
                let new = simd.if_equal(pick, candidate, value, *row);
                taken = simd.xor(taken, simd.xor(new, *row));
                *row = new;
            }
            board[swap.row] = taken;
        }
    }
}
