//! Random numbers for tests of a student's program. They are the same in every run, and owe nothing to a seed.

use crate::board::{Board, IDENTITY};

/// musl's `rand()`, which the run-time library also has. It holds the state.
pub struct Dice(pub u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub fn draw(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as u32
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.draw() as usize % bound
    }

    pub fn permutation(&mut self, size: usize) -> Board {
        let mut board = IDENTITY;
        (1..size).for_each(|row| board.swap(row, self.below(row + 1)));
        board
    }
}
