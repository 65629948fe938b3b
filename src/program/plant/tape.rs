//! Making the draws that lead a program through its searches, if it follows a plan.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::Result;

use super::steer::{self, Picks};
use crate::board::{Board, Searched, expected_count};
use crate::dice::Dice;
use crate::engine::{Searcher, Shuffler, Solver, Trials};
use crate::plan::Plan;
use crate::program::draws::{MAX_PLANTED, Part, Script};
use crate::program::probe::boards;
use crate::program::rehearsal::telling_counts;
use crate::reading::Order;
use crate::record::Record;
use crate::verify::Replayer;

/// How many random shuffles are tried for one that is plainly wrong.
const TRIES: usize = 400;
/// How many boards an unfair shuffle may take to get to where it can make the one that is wanted.
const DETOURS: usize = 60;
/// A real search that takes so many times its mean is no fair one, and is not waited for.
const UNFAIR: f64 = 200.0;

/// What the planted searches are to be like.
#[derive(Clone, Copy)]
pub enum Searches<'a> {
    /// A few boards, to see whether a program follows the plan at all.
    Short,
    /// Counts that tell slips apart. Each number gives other counts and other solutions.
    Telling(u64),
    /// The same, but each size's first search goes on for so many real boards first. A program that gives up sooner, or
    /// falls back on stored values, then falls out of step.
    OneLong(u64),
    /// Among a size's searches come those of these boards that have that size, which a right check rejects.
    Through(&'a [(usize, Board)]),
    /// As long as those, with boards that any check rejects.
    AsLongAs(&'a [(usize, Board)]),
}

/// The draws, and what a program that follows the plan makes of them.
pub struct Tape {
    pub script: Rc<Script>,
    pub record: Record,
    /// For each size, the draws after which a program that goes no further has ended.
    pub ends: BTreeMap<usize, u64>,
}

struct Planter<'a> {
    plan: &'a Plan,
    searches: Searches<'a>,
    /// The seeded generator, which the sizes that are real draw from.
    generator: Searcher,
    dice: Dice,
    script: Script,
    draws: u64,
    /// Whether the program's generator stands where this one does.
    is_in_step: bool,
    /// For each size, the counts that its further searches are to have, the next one last.
    counts: BTreeMap<usize, Vec<usize>>,
}

impl Tape {
    /// The sizes up to `real_through` get the generator's own draws. It ends before a search that the shuffle cannot end.
    pub fn new(replayer: &Replayer, plan: &Plan, real_through: usize, searches: Searches) -> Result<Self> {
        let generator = replayer.searcher(plan)?;
        let dice = Dice::new(if let Searches::Telling(number) = searches { number + 1 } else { 0 });
        let script = Script { parts: Vec::new(), real_through };
        let mut planter =
            Planter { plan, searches, generator, dice, script, draws: 0, is_in_step: true, counts: BTreeMap::new() };
        let (mut trials, mut record, mut ends) = (Trials::new(plan), Record::default(), BTreeMap::new());
        while let Some(solve) = trials.advance(&mut planter, u64::MAX) {
            record.push(solve);
            let is_size_done = record.of(solve.size).len() == plan.rounds();
            if is_size_done && (plan.reading.order == Order::Size || trials.turn.is_none()) {
                ends.insert(solve.size, planter.draws);
            }
        }
        Ok(Self { script: Rc::new(planter.script), record, ends })
    }
}

impl Solver for Planter<'_> {
    fn reseed(&mut self) {
        self.generator.reseed();
    }

    fn search(&mut self, size: usize, board: &mut Board, _limit: u64) -> Searched {
        if !self.plan.can_solve(size) {
            return Searched { boards: 0, solved: false };
        }
        let (shuffler, limit) = (Shuffler::new(self.plan.reading, size), (UNFAIR * expected_count(size)) as u64);
        if size <= self.script.real_through {
            let searched = self.real_search(&shuffler, board, limit);
            self.is_in_step = true;
            return searched;
        }
        let (generator, real_board) = (self.generator.clone(), *board);
        self.is_in_step = false;
        let mut searched = Searched { boards: 0, solved: false };
        if let Searches::OneLong(boards) = self.searches
            && !self.counts.contains_key(&size)
        {
            searched = self.real_search(&shuffler, board, boards);
            self.generator = generator;
        }
        // With trials outermost, the next real search begins where this one would have left the generator.
        if self.plan.reading.order == Order::Trial && self.script.real_through > 0 {
            self.generator.search(&shuffler, &mut { real_board }, limit);
        }
        let count = self.next_count(size);
        if searched.solved { searched } else { searched.then(|| self.planted_search(&shuffler, board, count)) }
    }
}

impl Planter<'_> {
    fn real_search(&mut self, shuffler: &Shuffler, board: &mut Board, limit: u64) -> Searched {
        let state = self.generator.state();
        let (searched, draws) = match shuffler.draws() {
            Some(each) => {
                let searched = self.generator.search(shuffler, board, limit);
                (searched, searched.boards * each as u64)
            }
            None => self.search_counting_draws(shuffler, board, limit),
        };
        self.draws += draws;
        match self.script.parts.last_mut() {
            Some(Part::Real { draws: so_far, .. }) if self.is_in_step => *so_far += draws,
            Some(_) => self.script.parts.push(Part::Real { draws, state: Some(state) }),
            // The first draws come from the program's own seed.
            None => self.script.parts.push(Part::Real { draws, state: None }),
        }
        searched
    }

    fn search_counting_draws(&mut self, shuffler: &Shuffler, board: &mut Board, limit: u64) -> (Searched, u64) {
        let (mut searched, mut draws, max) = (Searched { boards: 0, solved: false }, 0, self.generator.max());
        while !searched.solved && searched.boards < limit {
            shuffler.apply(board, max, || {
                draws += 1;
                self.generator.draw()
            });
            searched = Searched { boards: searched.boards + 1, solved: boards::is_solution(&board[..shuffler.size]) };
        }
        (searched, draws)
    }

    fn next_count(&mut self, size: usize) -> usize {
        if !self.counts.contains_key(&size) {
            let counts = self.counts_for(size);
            self.counts.insert(size, counts);
        }
        self.counts.entry(size).or_default().pop().unwrap_or(1)
    }

    fn planted_search(&mut self, shuffler: &Shuffler, board: &mut Board, count: usize) -> Searched {
        let size = shuffler.size;
        let searches_left = self.counts[&size].len();
        let mut boards = 0;
        if let Searches::Through(tests) | Searches::AsLongAs(tests) = self.searches {
            let of_size = tests.iter().filter(|(other, _)| *other == size);
            for (_, test) in of_size.skip(searches_left).step_by(self.plan.rounds()) {
                let (detours, picks) = self.approach(shuffler, board, std::slice::from_ref(test));
                boards += detours + 1;
                match picks {
                    Some(picks) if matches!(self.searches, Searches::Through(_)) => self.plant(shuffler, board, &picks),
                    _ => self.plant_wrong_board(shuffler, board),
                }
            }
        }
        for _ in 1..count {
            self.plant_wrong_board(shuffler, board);
        }
        for _ in 0..DETOURS {
            let (detours, picks) = self.approach(shuffler, board, boards::solutions(size));
            boards += detours;
            if let Some(picks) = picks.or_else(|| steer::to_any_solution(shuffler, board, &mut self.dice)) {
                self.plant(shuffler, board, &picks);
                return Searched { boards: (boards + count) as u64, solved: true };
            }
            self.plant_wrong_board(shuffler, board);
            boards += 1;
        }
        Searched { boards: 0, solved: false }
    }

    /// The counts of a size's searches, the last one first.
    fn counts_for(&mut self, size: usize) -> Vec<usize> {
        let rounds = self.plan.rounds();
        if !matches!(self.searches, Searches::Telling(_) | Searches::OneLong(_)) {
            return (0..rounds).map(|_| 2 + self.dice.below(2)).collect();
        }
        telling_counts(size, rounds, &mut self.dice)
    }

    /// Plants wrong boards until one shuffle can make one of the targets. Gives how many, and the picks for that shuffle.
    fn approach(&mut self, shuffler: &Shuffler, board: &mut Board, targets: &[Board]) -> (usize, Option<Picks>) {
        let most = if shuffler.is_fresh() { 0 } else { DETOURS / targets.len().min(DETOURS / 2) };
        let mut detours = 0;
        loop {
            let (earlier, later) = targets.split_at(self.dice.below(targets.len()));
            let picks = later.iter().chain(earlier).find_map(|target| steer::to_board(shuffler, board, target));
            if picks.is_some() || detours == most {
                return (detours, picks);
            }
            self.plant_wrong_board(shuffler, board);
            detours += 1;
        }
    }

    /// As far as the shuffle allows, it is so wrong that a faulty check rejects it too.
    fn plant_wrong_board(&mut self, shuffler: &Shuffler, board: &mut Board) {
        for tries in 0.. {
            let picks = steer::at_random(shuffler, &mut self.dice);
            let columns = &steer::shuffled(shuffler, *board, &picks)[..shuffler.size];
            if is_plainly_wrong(columns) || tries >= TRIES && !boards::is_solution(columns) {
                return self.plant(shuffler, board, &picks);
            }
        }
    }

    fn plant(&mut self, shuffler: &Shuffler, board: &mut Board, picks: &[usize]) {
        let (mut picks, max) = (picks.iter().copied(), self.generator.max());
        shuffler.apply_picks(board, |choices| {
            let pick = picks.next().expect("there is a pick for each draw");
            let draw = draw_for(pick, choices, max);
            match self.script.parts.last_mut() {
                Some(Part::Planted(draws)) if draws.len() < MAX_PLANTED => draws.push(draw),
                _ => self.script.parts.push(Part::Planted(vec![draw])),
            }
            self.draws += 1;
            pick
        });
    }
}

/// Neighbours clash on both diagonals, away from the first row and the last, which a faulty loop may leave out.
fn is_plainly_wrong(columns: &[u8]) -> bool {
    let rows = if columns.len() >= 6 { &columns[1..columns.len() - 1] } else { columns };
    rows.windows(2).any(|pair| pair[0] + 1 == pair[1]) && rows.windows(2).any(|pair| pair[0] == pair[1] + 1)
}

/// A draw that is this choice whether the program takes its remainder or scales it.
fn draw_for(pick: usize, choices: usize, max: u32) -> u32 {
    let (pick, choices) = (pick as u64, choices as u64);
    let middle_of_its_share = (2 * pick + 1) * u64::from(max) / (2 * choices);
    (middle_of_its_share - middle_of_its_share % choices + pick) as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::IDENTITY;
    use crate::reading::{Reading, Reset, Rng};
    use crate::shuffle::{Pick, Shuffle};

    fn tape(reading: Reading, searches: Searches) -> (Plan, Tape) {
        let plan = Plan { reading, ..Plan::new(1) };
        let tape = Tape::new(&Replayer::new(&Default::default()).unwrap(), &plan, 0, searches).unwrap();
        (plan, tape)
    }

    #[test]
    fn every_shuffle_is_led_to_each_solution_after_as_many_boards_as_the_record_says() {
        let ways = [(Reset::Never, Pick::Remainder, Rng::Glibc), (Reset::Shuffle, Pick::Scaled, Rng::WindowsRand)];
        for (&shuffle, (reset, pick, rng)) in Shuffle::ALL.iter().flat_map(|it| ways.map(|way| (it, way))) {
            let reading = Reading { shuffle, reset, pick, rng, ..Reading::default() };
            let (plan, tape) = tape(reading, Searches::Telling(0));
            let solvable = plan.sizes.clone().take_while(|&size| plan.can_solve(size));
            assert_eq!(Vec::from_iter(tape.ends.keys().copied()), Vec::from_iter(solvable), "{shuffle} {reset}");

            let planted = |part: &Part| if let Part::Planted(draws) = part { draws.clone() } else { panic!() };
            let (mut draws, mut board) = (tape.script.parts.iter().flat_map(planted), IDENTITY);
            let max = if rng == Rng::Glibc { 0x7fff_ffff } else { 0x7fff };
            for solve in tape.record.sizes().flat_map(|(_, solves)| solves) {
                let count = (1..).find(|_| {
                    Shuffler::new(reading, solve.size).apply(&mut board, max, || draws.next().unwrap());
                    boards::is_solution(&board[..solve.size])
                });
                assert_eq!((count, board), (Some(solve.count), solve.board), "{shuffle} {reset}");
            }
            assert_eq!(draws.next(), None);
        }
    }

    #[test]
    fn the_counts_tell_slips_apart() {
        let (_, tape) = tape(Reading { rng: Rng::Glibc, ..Reading::default() }, Searches::Telling(0));
        for (size, solves) in tape.record.sizes() {
            let counts: Vec<u64> = solves.iter().map(|solve| solve.count).collect();
            let (min, max) = (*counts.iter().min().unwrap(), *counts.iter().max().unwrap());
            let [min_at, max_at] = [[6, 3], [9, 0], [0, 9]][size % 3];
            assert_eq!([counts[min_at], counts[max_at]], [min, max], "{size}");
            assert_ne!(counts.iter().sum::<u64>() % 10, 0);
        }
    }

    #[test]
    fn a_draw_is_the_same_choice_under_every_pick() {
        for (max, choices) in [0x7fff, 0x7fff_ffff].into_iter().flat_map(|max| (1..=24).map(move |it| (max, it))) {
            for (choice, pick) in (0..choices).flat_map(|choice| Pick::ALL.iter().map(move |pick| (choice, pick))) {
                assert_eq!(pick.choose(draw_for(choice, choices, max), choices, max), Some(choice));
            }
        }
    }
}
