//! One shuffle in every lane at once. A board is a vector for each row.
//!
//! A swap writes its own row's value to the row that each lane picked: a compare and a blend for each candidate. What
//! it overwrote is not fetched the same way. A swap keeps the XOR of the rows, their *parity*, so that value follows
//! from the XOR of the other rows, which costs half as much.

mod held;
mod passes;
mod singly;

use std::cell::Cell;
use std::sync::atomic::{Ordering, compiler_fence};

use super::pattern::Pattern;
use crate::board::MAX_SIZE;
use crate::engine::scalar::Shuffler;
use crate::inlined::pairs;
use crate::shuffle::Moves;
use crate::simd::{Simd, cells, unroll, vectorised};

/// A board in every lane.
pub type LaneBoard<S> = [<S as Simd>::Vector; MAX_SIZE];
/// Cells, as a pass may write the rows that it reads.
type Rows<S> = [Cell<<S as Simd>::Vector>];

/// The rows that can stay in registers where there are only 16, as on AVX2.
const NEAR: usize = 12;

pub struct LaneShuffle<'a, S: Simd> {
    simd: S,
    shuffler: &'a Shuffler,
    pattern: Pattern,
    /// The pick that means each row, in every lane.
    candidates: [S::Vector; MAX_SIZE],
    parity: S::Vector,
}

impl<'a, S: Simd> LaneShuffle<'a, S> {
    /// A lane's first board has `first(row)` in each row. If `flipped`, boards are upside down.
    pub fn new(simd: S, shuffler: &'a Shuffler, pattern: Pattern, flipped: bool, first: impl Fn(usize) -> u8) -> Self {
        let size = shuffler.size;
        let pattern = match pattern {
            // These two expect enough rows, and the first that all of them are settled.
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
            parity: simd.splat((0..size).fold(0, |parity, row| parity ^ first(row))),
        }
    }

    /// Makes the `boards` in turn from the one `before`, which it leaves as it is.
    pub fn run(&self, picks: &[S::Vector], before: &mut LaneBoard<S>, boards: &mut [LaneBoard<S>]) {
        let (simd, Shuffler { size, fresh, .. }, draws) = (self.simd, self.shuffler, picks.len() / boards.len());
        // Each pattern gets a function of its own.
        macro_rules! each_board {
            (|$picks:ident, $from:ident, $to:ident| $shuffle:expr) => {
                vectorised!(simd, {
                    let (size, fresh, draws, mut picks) = ((*size).min(MAX_SIZE), *fresh, draws, picks);
                    let mut $from = cells(&mut before[..size]);
                    for board in boards {
                        let ($to, $picks) = (cells(&mut board[..size]), &picks[..draws]);
                        $shuffle;
                        ($from, picks) = (if fresh { $from } else { $to }, &picks[draws..]);
                    }
                })
            };
        }
        // These patterns gain a fifth from a constant size, and these sizes are 94% of a run.
        unroll!(SIZE in [18 19 20] {
            if S::IS_TUNED && *size == SIZE {
                match self.pattern {
                    Pattern::Sweeping { top } if top == SIZE && draws >= SIZE - 1 => {
                        return each_board!(|picks, from, to| self.sweep_all(picks, &from[..SIZE], &to[..SIZE]));
                    }
                    Pattern::Holding if const { S::HOLDS_A_BOARD } => {
                        return each_board!(|picks, from, to| self.hold(picks, &from[..SIZE], to));
                    }
                    _ => {}
                }
            }
        });
        match (self.pattern, &self.shuffler.moves) {
            (Pattern::Settling, _) if const { S::HOLDS_A_BOARD } => {
                each_board!(|picks, from, to| self.settle_held(picks, from, to, self.parity))
            }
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
}

/// Keeps the compiler from loading rows early, for which there are no registers.
#[inline(always)]
fn keep_order() {
    compiler_fence(Ordering::SeqCst);
}

#[inline(always)]
fn copy<'r, V: Copy>(from: &[Cell<V>], to: &'r [Cell<V>]) -> &'r [Cell<V>] {
    for (from, to) in pairs(from, to) {
        to.set(from.get());
    }
    to
}
