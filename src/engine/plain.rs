//! Every other reading, as plainly as the port has the reference's. It checks the fast engine too: never optimise it.

use super::port::{self, checkboard};
use crate::board::Searched;
use crate::reading::Reading;
use crate::rng::Random;
use crate::shuffle::{Moves, Pick, Shuffle};

/// One thing that a shuffle does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A draw, to choose among so many. The choice is `None` if the draw was rejected as biased.
    #[allow(missing_docs)]
    Draw { value: u32, choices: usize, choice: Option<usize> },
    /// These two rows were swapped.
    Swap(usize, usize),
    /// This row was given a column.
    Place(usize),
}

/// Shuffles until the board is a solution, or for `limit` boards.
pub fn solve(b: &mut [i32], random: &mut Random, reading: Reading, limit: u64) -> Searched {
    if (reading.shuffle, reading.pick, reading.is_fresh()) == (Shuffle::Down, Pick::Remainder, false) {
        return port::solve(b, random, limit);
    }
    let moves = reading.shuffle.moves(b.len());
    for count in 1..=limit {
        shuffle(b, random, reading, &moves, &mut drop);
        if checkboard(b) {
            return Searched { boards: count, solved: true };
        }
    }
    Searched { boards: limit, solved: false }
}

/// Shuffles once, and tells `watch` each move.
pub fn shuffle(b: &mut [i32], random: &mut Random, reading: Reading, moves: &Moves, watch: &mut impl FnMut(Move)) {
    let n = b.len();
    if reading.is_fresh() {
        (0..).zip(&mut *b).for_each(|(i, column)| *column = i);
    }
    match moves {
        Moves::Swaps(swaps) => {
            for swap in swaps {
                let other = swap.offset + pick(random, reading.pick, swap.modulus, watch);
                b.swap(swap.row, other);
                watch(Move::Swap(swap.row, other));
            }
        }
        &Moves::Pairs(swaps) => {
            for _ in 0..swaps {
                let [i, j] = [(); 2].map(|()| pick(random, reading.pick, n, watch));
                b.swap(i, j);
                watch(Move::Swap(i, j));
            }
        }
        Moves::Reject => {
            let mut i = 0;
            while i < n {
                b[i] = pick(random, reading.pick, n, watch) as i32;
                if !b[..i].contains(&b[i]) {
                    watch(Move::Place(i));
                    i += 1;
                }
            }
        }
        &Moves::Bag { in_order } => {
            let mut bag = b.to_vec();
            for (i, column) in b.iter_mut().enumerate() {
                let place = pick(random, reading.pick, n - i, watch);
                *column = if in_order { bag.remove(place) } else { bag.swap_remove(place) };
                watch(Move::Place(i));
            }
        }
    }
}

fn pick(random: &mut Random, pick: Pick, choices: usize, watch: &mut impl FnMut(Move)) -> usize {
    loop {
        let value = random.draw();
        let choice = pick.choose(value, choices, random.max());
        watch(Move::Draw { value, choices, choice });
        if let Some(choice) = choice {
            return choice;
        }
    }
}
