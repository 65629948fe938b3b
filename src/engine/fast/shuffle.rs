//! One shuffle in every lane at once. A board is a vector for each row.
//!
//! A swap writes one row's value to the row that each lane picked: a compare and a blend for each candidate. What it
//! overwrote is not fetched the same way. A swap keeps the XOR of the rows, so that value follows from the XOR before
//! and after, which costs half as much.

use std::ops::Range;

use super::scalar::Shuffler;
use crate::board::MAX_SIZE;
use crate::reading::Swap;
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
        let (size, swaps) = (shuffler.size, &shuffler.swaps);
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
        let Shuffler { size, fresh, ref swaps, .. } = *self.shuffler;
        vectorised!(self.simd, {
            for (index, picks) in indices.zip(picks.windows(MAX_SIZE).step_by(swaps.len())) {
                let previous =
                    if index == 0 || fresh { &self.identity } else { &boards[(index - 1) * size..][..MAX_SIZE] };
                let mut rows = self.identity;
                unroll!(ROW in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23] {
                    rows[ROW] = previous[ROW];
                });
                let board = &mut boards[index * size..][..MAX_SIZE];
                if self.descending {
                    self.settle_rows(picks, &mut rows, board);
                } else {
                    unroll!(ROW in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23] {
                        board[ROW] = rows[ROW];
                    });
                    self.follow_table(picks, board);
                }
            }
        });
    }

    /// The reference shuffle and its kin, unrolled so that the board stays in registers.
    #[inline(always)]
    fn settle_rows(&self, picks: &[S::Vector], rows: &mut Rows<S>, board: &mut [S::Vector]) {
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

    /// Any other shuffle, in place.
    #[inline(always)]
    fn follow_table(&self, picks: &[S::Vector], board: &mut [S::Vector]) {
        let simd = self.simd;
        for (swap, &pick) in self.shuffler.swaps.iter().zip(picks) {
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
