//! The picks with which one shuffle makes a board of our choosing.

use crate::board::{Board, IDENTITY};
use crate::dice::Dice;
use crate::engine::Shuffler;
use crate::shuffle::{Moves, Swap};

/// In a search for a solution, picks are changed this often, times the cube of the size.
const CHANGES: usize = 30;
/// One change in so many is kept though it adds a clash, to get out of a dead end.
const SETBACK_ODDS: usize = 200;

/// For each draw of one shuffle, which of its choices it is to be.
pub type Picks = Vec<usize>;

pub fn shuffled(shuffler: &Shuffler, mut board: Board, picks: &[usize]) -> Board {
    let mut picks = picks.iter();
    shuffler.apply_picks(&mut board, |_| *picks.next().expect("there is a pick for each draw"));
    board
}

/// A fair shuffle can make any board of any other. An unfair one may need to start from another.
pub fn to_board(shuffler: &Shuffler, from: &Board, to: &Board) -> Option<Picks> {
    let (size, start) = (shuffler.size, if shuffler.is_fresh() { IDENTITY } else { *from });
    match shuffler.moves() {
        Moves::Reject => Some(to[..size].iter().map(|&column| column.into()).collect()),
        Moves::Bag { in_order } => Some(from_bag(&start[..size], &to[..size], *in_order)),
        &Moves::Pairs(pairs) => {
            let swaps: Vec<Swap> = (0..pairs).map(|pair| Swap { row: pair % size, offset: 0, modulus: size }).collect();
            let others = by_swaps(&swaps, start, to, fetch)?;
            Some(swaps.iter().zip(others).flat_map(|(swap, other)| [swap.row, other]).collect())
        }
        Moves::Swaps(swaps) => {
            // A swap undoes itself, so the same picks in the other order lead back.
            let backwards = || {
                let reversed: Vec<Swap> = swaps.iter().rev().copied().collect();
                Some(by_swaps(&reversed, *to, &start, fetch)?.into_iter().rev().collect())
            };
            by_swaps(swaps, start, to, fetch).or_else(backwards).or_else(|| by_swaps(swaps, start, to, send_home))
        }
    }
}

/// The row that a swap of this one should be with, to bring a board nearer to its target.
type Rule = fn(row: usize, board: &Board, target: &Board) -> usize;

/// The row that holds the column which this one needs. It suits a shuffle that takes each row once.
fn fetch(row: usize, board: &Board, target: &Board) -> usize {
    row_of(target[row], board)
}

/// The row that needs this one's column, or else any that is wrong. It suits a shuffle that always takes the same row.
fn send_home(row: usize, board: &Board, target: &Board) -> usize {
    match row_of(board[row], target) {
        home if home != row => home,
        _ => (0..board.len()).find(|&other| board[other] != target[other]).unwrap_or(row),
    }
}

fn row_of(column: u8, board: &[u8]) -> usize {
    board.iter().position(|&other| other == column).expect("boards are permutations")
}

fn by_swaps(swaps: &[Swap], mut board: Board, target: &Board, rule: Rule) -> Option<Picks> {
    let mut picks = Vec::with_capacity(swaps.len());
    for swap in swaps {
        let other = rule(swap.row, &board, target);
        picks.push(other.checked_sub(swap.offset).filter(|&pick| pick < swap.modulus)?);
        board.swap(swap.row, other);
    }
    (board == *target).then_some(picks)
}

fn from_bag(bag: &[u8], target: &[u8], in_order: bool) -> Picks {
    let (mut bag, mut picks) = (bag.to_vec(), Vec::new());
    for &column in target {
        let place = row_of(column, &bag);
        picks.push(place);
        if in_order {
            bag.remove(place);
        } else {
            bag.swap_remove(place);
        }
    }
    picks
}

pub fn at_random(shuffler: &Shuffler, dice: &mut Dice) -> Picks {
    let (mut board, mut picks) = (IDENTITY, Vec::with_capacity(shuffler.size));
    shuffler.apply_picks(&mut board, |choices| {
        picks.push(dice.below(choices));
        picks[picks.len() - 1]
    });
    picks
}

/// For a list of swaps that no rule can steer. Another pick moves three queens at most, so picks are changed one at a
/// time, while that adds no clash.
pub fn to_any_solution(shuffler: &Shuffler, from: &Board, dice: &mut Dice) -> Option<Picks> {
    let Moves::Swaps(swaps) = shuffler.moves() else { return None };
    let clashes_of = |picks: &[usize]| clashes(&shuffled(shuffler, *from, picks)[..shuffler.size]);
    let mut picks = at_random(shuffler, dice);
    let mut left = clashes_of(&picks);
    for _ in 0..CHANGES * shuffler.size.pow(3) {
        if left == 0 {
            return Some(picks);
        }
        let at = dice.below(picks.len());
        let before = std::mem::replace(&mut picks[at], dice.below(swaps[at].modulus));
        match clashes_of(&picks) {
            now if now <= left || now == left + 1 && dice.below(SETBACK_ODDS) == 0 => left = now,
            _ => picks[at] = before,
        }
    }
    None
}

/// How many queens stand on a diagonal that another has taken.
fn clashes(columns: &[u8]) -> u32 {
    let (mut rising, mut falling) = (0_u64, 0_u64);
    for (row, &column) in columns.iter().enumerate() {
        rising |= 1 << (usize::from(column) + row);
        falling |= 1 << (usize::from(column) + columns.len() - row);
    }
    2 * columns.len() as u32 - rising.count_ones() - falling.count_ones()
}
