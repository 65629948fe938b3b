//! Fresh boards, of which only the tested rows are made.
//!
//! On a board that starts as the identity, a row's column is the row that its queen came from. So each tested row is
//! traced back through the swaps. Nothing is stored, and the few survivors are shuffled again one by one.

use std::ops::Range;

use bytemuck::bytes_of;

use super::check::{Check, set_bits};
use super::pattern::Pattern;
use super::picks::Picker;
use crate::board::{Board, IDENTITY};
use crate::engine::scalar::{Shuffler, is_solution};
use crate::inlined::{copied, pairs};
use crate::shuffle::Swap;
use crate::simd::{Simd, unroll, vectorised};

/// A row more would cost more than its survivors save.
pub const ROWS_TESTED: usize = 13;

/// Repeats a block for each of the rows tested.
macro_rules! each_tested {
    ($name:ident, $body:block) => {
        unroll!($name in [0 1 2 3 4 5 6 7 8 9 10 11 12] $body)
    };
}

/// Whether the boards are fresh, and enough swaps have neighbouring rows.
pub fn can_trace(shuffler: &Shuffler) -> bool {
    let has_neighbours = || !matches!(Pattern::of(shuffler).0, Pattern::Holding | Pattern::Other);
    shuffler.fresh && shuffler.swaps().len() >= ROWS_TESTED && has_neighbours()
}

pub struct Traced<'a, S: Simd> {
    simd: S,
    size: usize,
    swaps: &'a [Swap],
    pattern: Pattern,
    /// Each swap's own row, scaled.
    own: Vec<S::Vector>,
    /// For each board of a batch, a bit for each lane that has no clash between near rows.
    pub survivors: [u64; u64::BITS as usize],
}

impl<'a, S: Simd> Traced<'a, S> {
    /// `None` unless it [`can_trace`].
    pub fn new(simd: S, shuffler: &'a Shuffler) -> Option<Self> {
        let ((pattern, _), swaps) = (Pattern::of(shuffler), shuffler.swaps());
        let own = swaps.iter().map(|swap| simd.splat(swap.row as u8 * S::COLUMN_SCALE)).collect();
        can_trace(shuffler).then_some(Self { simd, size: shuffler.size, swaps, pattern, own, survivors: [0; _] })
    }

    /// The draws that the tested rows depend on.
    pub fn wanted(&self) -> Range<usize> {
        match self.pattern {
            Pattern::Settling => 0..ROWS_TESTED,
            Pattern::Growing { .. } => self.swaps.len() - ROWS_TESTED..self.swaps.len(),
            _ => 0..self.swaps.len(),
        }
    }

    /// Tells `found` each solution in the picker's batch: its lane, its index in the batch, and the board.
    #[inline(always)]
    pub fn solutions(&mut self, picker: &mut Picker<S>, mut found: impl FnMut(usize, usize, Board)) {
        let (draws, wanted) = (self.swaps.len(), self.wanted());
        for index in set_bits(self.sift(&picker.picks)) {
            let unwanted = if wanted.start == 0 { wanted.end..draws } else { 0..wanted.start };
            picker.pick_after_all(index * draws + unwanted.start..index * draws + unwanted.end);
            for lane in set_bits(self.survivors[index]) {
                let mut board = IDENTITY;
                for (swap, picks) in pairs(self.swaps, &picker.picks[index * draws..]) {
                    board.swap(swap.row % IDENTITY.len(), usize::from(bytes_of(picks)[lane]) % IDENTITY.len());
                }
                if is_solution(copied(&board[..self.size])) {
                    found(lane, index, board);
                }
            }
        }
    }

    /// Finds the survivors of a batch. Gives a bit for each of its boards that has one.
    pub fn sift(&mut self, picks: &[S::Vector]) -> u64 {
        // Each pattern gets a function of its own.
        macro_rules! each_board {
            ($method:ident $($generics:tt)*) => {
                vectorised!(self.simd, {
                    let (mut any, mut index, mut picks) = (0, 0, picks);
                    while let Some((board, later)) = picks.split_at_checked(self.swaps.len()) {
                        self.survivors[index] = self.$method$($generics)*(board);
                        any |= u64::from(self.survivors[index] != 0) << index;
                        (index, picks) = (index + 1, later);
                    }
                    any
                })
            };
        }
        match self.pattern {
            Pattern::Settling => each_board!(settling::<false>),
            // In reverse order the swaps settle their rows. That makes the inverse board, a solution if the board is.
            Pattern::Growing { .. } => each_board!(settling::<true>),
            _ => each_board!(sweeping),
        }
    }

    /// A row has what its swap picked, or where an earlier swap picked the same, what that one's row had.
    #[inline(always)]
    fn settling<const REVERSED: bool>(&self, picks: &[S::Vector]) -> u64 {
        let (simd, first) = (self.simd, if REVERSED { picks.len() - ROWS_TESTED } else { 0 });
        let (picks, own) = (&picks[first..][..ROWS_TESTED], &self.own[first..][..ROWS_TESTED]);
        let at = |swap: usize| if REVERSED { ROWS_TESTED - 1 - swap } else { swap };
        let mut places = [simd.splat(0); ROWS_TESTED];
        each_tested!(BACK, {
            const SWAP: usize = ROWS_TESTED - 1 - BACK;
            places[SWAP] = simd.scale(picks[at(SWAP)]);
            let pick = places[SWAP];
            for place in &mut places[SWAP + 1..] {
                *place = simd.pin(simd.if_equal(*place, pick, own[at(SWAP)], *place));
            }
        });
        self.check(places)
    }

    /// The rows tested are the first swaps' own. Going back, a place can be a swap's own row only once the swap of the
    /// row that it began at has been reached.
    #[inline(always)]
    fn sweeping(&self, picks: &[S::Vector]) -> u64 {
        let (simd, own) = (self.simd, &self.own[..picks.len()]);
        let mut places: [S::Vector; ROWS_TESTED] = *own.first_chunk().expect("checked when it was made");
        for (&pick, &own) in pairs(&picks[ROWS_TESTED..], &own[ROWS_TESTED..]).rev() {
            let pick = simd.scale(pick);
            for place in &mut places {
                *place = simd.if_equal(*place, pick, own, *place);
            }
        }
        each_tested!(BACK, {
            const SWAP: usize = ROWS_TESTED - 1 - BACK;
            let (pick, own) = (simd.scale(picks[SWAP]), own[SWAP]);
            for (row, place) in places.iter_mut().enumerate() {
                let moved = simd.if_equal(*place, pick, own, *place);
                *place = simd.pin(if row + BACK < ROWS_TESTED - 1 {
                    moved
                } else {
                    simd.if_equal(*place, own, pick, moved)
                });
            }
        });
        self.check(places)
    }

    #[inline(always)]
    fn check(&self, columns: [S::Vector; ROWS_TESTED]) -> u64 {
        let mut check = Check::<S, ROWS_TESTED>::new(self.simd);
        each_tested!(ROW, {
            check.add(ROW, columns[ROW]);
        });
        check.survivors()
    }
}
