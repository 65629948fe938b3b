//! A quick test on the smallest sizes, which leaves few of the 10,000 seeds for a replay.

use std::thread;

use super::boards::transposed;
use super::observed::{Observed, Values};
use super::report::Field;
use super::slips::Counting;
use crate::board::{Board, IDENTITY, expected_count};
use crate::engine::Shuffler;
use crate::plan::Plan;
use crate::reading::{Order, Reset};
use crate::rng::Model;

/// A max counts double: after three sizes with one, or six with only a board, a wrong seed is rarely left.
const CLUES: usize = 6;
/// A search this many times longer than a fair one is given up.
const PATIENCE: f64 = 1000.0;

pub struct Sieve<'a> {
    plan: &'a Plan,
    steps: Vec<Step>,
    /// How many sizes may disagree.
    slack: usize,
}

/// One size, and what the file says of it.
struct Step {
    shuffler: Shuffler,
    /// The most boards to try, and the most that agree with the file.
    limit: u64,
    ceiling: u64,
    /// The fewest that agree with it.
    floor: u64,
    /// The first board shown, as the program may hold it: as it stands, and transposed.
    boards: Option<[Board; 2]>,
    /// The ranges that the printed max may stand for.
    maxima: Vec<(f64, f64)>,
}

impl<'a> Sieve<'a> {
    pub fn new(plan: &'a Plan, observed: &Observed, slack: usize) -> Self {
        let mut clues = 0;
        let steps = (*plan.sizes.start()..=observed.largest()).map_while(|size| {
            let step = (clues < CLUES).then(|| Step::new(plan, size, observed))?;
            clues += if step.maxima.is_empty() { usize::from(observed.sizes.contains_key(&size)) } else { 2 };
            Some(step)
        });
        Self { plan, steps: steps.collect(), slack }
    }

    /// The seeds that pass, and the boards tried.
    pub fn run(&self, seeds: &[(u32, Model)], threads: usize) -> (Vec<u32>, u64) {
        let sift = |seeds: &[(u32, Model)]| {
            let (mut counts, mut boards) = (Vec::new(), 0);
            let passing = seeds.iter().filter(|(_, model)| self.passes(model.clone(), &mut counts, &mut boards));
            (passing.map(|(seed, _)| *seed).collect::<Vec<u32>>(), boards)
        };
        thread::scope(|scope| {
            let shares = seeds.chunks(seeds.len().div_ceil(threads).max(500));
            // The first share stays on this thread, and so does any that the system has no thread for.
            let spawn = |share| thread::Builder::new().spawn_scoped(scope, move || sift(share)).ok();
            let workers: Vec<_> =
                shares.enumerate().map(|(at, share)| (share, (at > 0).then(|| spawn(share)).flatten())).collect();
            let results = workers.into_iter().map(|(share, worker)| match worker {
                Some(worker) => worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                None => sift(share),
            });
            results.fold((Vec::new(), 0), |(all, total), (passing, boards)| ([all, passing].concat(), total + boards))
        })
    }

    fn passes(&self, mut model: Model, counts: &mut Vec<u64>, boards: &mut u64) -> bool {
        let trials = if self.plan.reading.order == Order::Size { self.plan.trials } else { 1 };
        let mut slack = self.slack;
        // The first or last solution, as it stands or transposed: whichever has held for every size so far.
        let mut styles = [true; 4];
        let mut highest = [0; Counting::ALL.len()];
        for step in &self.steps {
            let (mut first, mut board) = (IDENTITY, IDENTITY);
            counts.clear();
            for trial in 0..trials {
                if self.plan.reading.reset == Reset::Trial {
                    board = IDENTITY;
                }
                let searched =
                    step.shuffler.search(&mut model, &mut board, if slack == 0 { step.ceiling } else { step.limit });
                *boards += searched.boards;
                counts.push(searched.boards);
                if !searched.solved || slack == 0 && step.is_too_few(counts) {
                    return false;
                }
                first = if trial == 0 { board } else { first };
            }
            let left = step.boards.map_or(styles, |shown| {
                std::array::from_fn(|style| styles[style] && [first, board][style / 2] == shown[style % 2])
            });
            if step.allows(counts, &mut highest) && left.contains(&true) {
                styles = left;
            } else if slack == 0 {
                return false;
            } else {
                slack -= 1;
            }
        }
        true
    }
}

impl Step {
    fn new(plan: &Plan, size: usize, observed: &Observed) -> Self {
        let values = observed.sizes.get(&size);
        let limit = PATIENCE * expected_count(size);
        // With trials outermost, only the first trial is made, which tells little of the max.
        let maxima = values
            .filter(|_| plan.reading.order == Order::Size)
            .into_iter()
            .flat_map(|values| values.numbers(Field::Max));
        Self {
            shuffler: Shuffler::new(plan.reading, size),
            limit: limit as u64,
            ceiling: values.and_then(Values::ceiling).map_or(limit, |ceiling| ceiling.min(limit)) as u64,
            floor: values.and_then(Values::floor).unwrap_or(0.0) as u64,
            boards: values.and_then(|values| first_board(values, observed.base)),
            maxima: maxima.map(|max| (max.value - max.unit / 2.0, max.value + max.unit / 2.0)).collect(),
        }
    }

    /// Whether the last count is below the min. After the first trial that is allowed if the counts accumulate, but
    /// then their total is the max.
    fn is_too_few(&self, counts: &[u64]) -> bool {
        counts.last().is_some_and(|&last| last < self.floor)
            && (counts.len() == 1 || counts.iter().map(|count| count.saturating_sub(1)).sum::<u64>() > self.ceiling)
    }

    /// Whether some way of counting gives the max, carried or not. `highest` is the carried max of each.
    fn allows(&self, counts: &[u64], highest: &mut [u64]) -> bool {
        let is_shown = |max: u64| self.maxima.iter().any(|&(low, high)| (low..=high).contains(&(max as f64)));
        let mut allowed = self.maxima.is_empty();
        for (counting, highest) in Counting::ALL.iter().zip(highest) {
            let max = counting.apply(counts.iter().copied()).max().unwrap_or(0);
            *highest = max.max(*highest);
            allowed |= is_shown(max) || is_shown(*highest);
        }
        allowed
    }
}

/// A board that is no permutation comes out as one that is no solution.
fn first_board(values: &Values, base: i32) -> Option<[Board; 2]> {
    let board = |columns: &[i32], base: i32| {
        let mut board = IDENTITY;
        for (slot, column) in board.iter_mut().zip(columns) {
            *slot = column.saturating_sub(base).clamp(0, IDENTITY.len() as i32 - 1) as u8;
        }
        board
    };
    let grid = || values.grids.first().map(|grid| board(&grid.columns, 0)).map(|board| [board, transposed(&board)]);
    values.vectors.first().map(|vector| [board(&vector.columns, base); 2]).or_else(grid)
}
