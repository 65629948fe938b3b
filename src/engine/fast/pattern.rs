//! What a shuffle's moves have in common, which decides how the lanes make them.

use crate::engine::scalar::Shuffler;
use crate::shuffle::{Moves, Swap};

/// A swap's *own* row is the one not left to chance. In the first three patterns, each swap's is the next one down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// From the last row, and no swap picks a row above its own: the reference shuffle and its kin.
    Settling,
    /// From the row below `top`, and no swap picks a row below its own.
    Growing { top: usize },
    /// From the row below `top`, picking any row.
    Sweeping { top: usize },
    /// Every swap's own row is the last.
    Holding,
    /// None of those.
    Other,
}

impl Pattern {
    /// The shuffle's pattern, and whether it has it only with the board upside down, as `up` is `down`.
    pub fn of(shuffler: &Shuffler) -> (Self, bool) {
        let Moves::Swaps(swaps) = &shuffler.moves else { return (Self::Other, false) };
        let size = shuffler.size;
        let flip = |swap: &Swap| Swap { row: size - 1 - swap.row, offset: size - swap.offset - swap.modulus, ..*swap };
        match (Self::of_swaps(swaps, size), Self::of_swaps(&swaps.iter().map(flip).collect::<Vec<_>>(), size)) {
            (Self::Other, flipped) if flipped != Self::Other => (flipped, true),
            (upright, _) => (upright, false),
        }
    }

    fn of_swaps(swaps: &[Swap], size: usize) -> Self {
        let top = swaps[0].row + 1;
        if swaps.iter().all(|swap| swap.row == size - 1) {
            Self::Holding
        } else if !swaps.windows(2).all(|pair| pair[0].row == pair[1].row + 1) {
            Self::Other
        } else if top == size && swaps.iter().all(|swap| swap.offset + swap.modulus <= swap.row + 1) {
            Self::Settling
        } else if swaps.iter().all(|swap| swap.offset >= swap.row) {
            Self::Growing { top }
        } else {
            Self::Sweeping { top }
        }
    }
}
