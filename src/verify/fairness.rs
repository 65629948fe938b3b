//! Whether a shuffle is fair, by counting what it makes of `0..n`.

use std::collections::BTreeMap;

use crate::board::{Board, IDENTITY};
use crate::dice::Dice;
use crate::engine::Shuffler;
use crate::facts::{Bias, Chance, Printed};
use crate::reading::Reading;

/// A thousand for each board of size 4. That shows an outcome which is a quarter too rare or too common.
pub const SHUFFLES: usize = 24_000;
/// In standard deviations. One of a fair shuffle's 400 outcomes is so far out once in a million tests.
const FAR_OUT: f64 = 6.0;
/// Larger sizes have too many boards to count each, so there the squares are counted.
const WHOLE_BOARDS: usize = 4;

/// The bias among the boards that a shuffle has made, which are all permutations.
pub fn bias(size: usize, boards: &[Board]) -> Option<Bias> {
    let counts = if size == WHOLE_BOARDS { of_each_board(boards) } else { of_each_square(size, boards) };
    let chance = 1.0 / if size == WHOLE_BOARDS { counts.len() } else { size } as f64;
    let (rarest, commonest) = (counts.iter().min_by_key(|it| it.1)?, counts.iter().max_by_key(|it| it.1)?);
    let fair = boards.len() as f64 * chance;
    let is_far_out = |count: usize| (count as f64 - fair).abs() > FAR_OUT * (fair * (1.0 - chance)).sqrt();
    (is_far_out(rarest.1) || is_far_out(commonest.1)).then(|| Bias {
        size,
        shuffles: boards.len(),
        rarest: rarest.clone(),
        commonest: commonest.clone(),
        fair: fair.round() as usize,
    })
}

/// The bias of a reading's shuffle, at the first of these sizes that shows one.
pub fn bias_of_reading(reading: Reading, sizes: [usize; 2]) -> Option<Bias> {
    if reading.shuffle.is_fair() {
        return None;
    }
    sizes.into_iter().find_map(|size| {
        let (shuffler, mut dice) = (Shuffler::new(reading, size), Dice::new(1));
        let shuffled = |_| {
            let mut board = IDENTITY;
            shuffler.apply_picks(&mut board, |choices| dice.below(choices));
            board
        };
        bias(size, &(0..SHUFFLES).map(shuffled).collect::<Vec<Board>>())
    })
}

fn of_each_board(boards: &[Board]) -> Vec<(Chance, usize)> {
    // A board that the shuffle never makes must be counted too. A thousand fair shuffles leave none out.
    let mut dice = Dice::new(0);
    let mut counts: BTreeMap<Board, usize> = (0..1000).map(|_| (dice.permutation(WHOLE_BOARDS), 0)).collect();
    for board in boards {
        *counts.entry(*board).or_default() += 1;
    }
    counts.into_iter().map(|(board, count)| (Chance::Board(Printed::held(&board, WHOLE_BOARDS)), count)).collect()
}

fn of_each_square(size: usize, boards: &[Board]) -> Vec<(Chance, usize)> {
    let mut counts = vec![0; size * size];
    for board in boards {
        for (row, &column) in board[..size].iter().enumerate() {
            counts[row * size + usize::from(column)] += 1;
        }
    }
    let queen = |square: usize| Chance::Queen { row: square / size, column: square % size };
    counts.into_iter().enumerate().map(|(square, count)| (queen(square), count)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shuffle::Shuffle;

    #[test]
    fn each_unfair_shuffle_shows_a_bias_and_no_fair_one_does() {
        for &shuffle in Shuffle::ALL {
            let reading = Reading { shuffle, ..Reading::default() };
            assert_eq!(bias_of_reading(reading, [4, 20]).is_none(), shuffle.is_fair(), "{shuffle}");
        }
        let mut dice = Dice::new(7);
        for size in (4..=20).cycle().take(51) {
            assert_eq!(bias(size, &Vec::from_iter((0..SHUFFLES).map(|_| dice.permutation(size)))), None);
        }
    }
}
