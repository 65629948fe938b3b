//! The vector check, which rejects only boards that do clash.

use crate::simd::{MAX_DISTANCE, Simd, unroll};

/// Neighbouring rows of a board in every lane, checked as they come.
pub struct Check<S: Simd, const ROWS: usize> {
    simd: S,
    rows: [S::Vector; ROWS],
    clashes: S::Vector,
}

impl<S: Simd, const ROWS: usize> Check<S, ROWS> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { simd, rows: [simd.splat(0); ROWS], clashes: simd.splat(0) }
    }

    /// Adds the next row, as scaled columns.
    #[inline(always)]
    pub fn add(&mut self, row: usize, columns: S::Vector) {
        let simd = self.simd;
        self.rows[row] = columns;
        unroll!(DISTANCE in [6 5 4 3 2 1] {
            const { assert!(DISTANCE <= MAX_DISTANCE) };
            if let Some(other) = row.checked_sub(DISTANCE) {
                self.clashes = simd.or(self.clashes, simd.attacks((row, columns), (other, self.rows[other])));
            }
        });
        self.clashes = simd.pin(self.clashes);
    }

    /// A bit for each lane that has no clash between near rows.
    #[inline(always)]
    pub fn survivors(&self) -> u64 {
        self.simd.zeros(self.clashes)
    }
}

#[inline(always)]
pub fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}
