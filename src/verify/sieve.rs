//! A quick test on the smallest sizes, which leaves few guesses for a replay.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::replay::UNFAIR;
use super::shown::{Shown, is_legal};
use super::slips::{Bounds, Statistics, Tally};
use crate::board::{Board, IDENTITY, expected_count, mirrored};
use crate::engine::{Solver, Trials};
use crate::facts::{Field, Orientation};
use crate::plan::Plan;
use crate::reading::Order;
use crate::transcript::Number;

/// After so many sizes with a board or statistics, a wrong guess is rarely left.
const SIZES: usize = 6;
/// With so many sizes, the boards or the statistics rule guesses out on their own, and with one more they can miss one.
const TELLING: usize = 4;
/// A search this many times longer than a fair one is given up. Unfair shuffles take up to 30 times as long here.
const PATIENCE: f64 = 20.0 * UNFAIR;
/// No program is known to have more slips than this that all change its max or its mean.
const MOST_SLIPS: usize = 3;

/// The tallies that the sieve tries, for all seeds and for the student's own.
static TALLIES: LazyLock<[Tallies; 2]> = LazyLock::new(|| [Bounds::AllSeeds, Bounds::OwnSeeds].map(Tallies::new));

struct Tallies {
    all: Vec<Tally>,
    /// Most guesses end at the first size, where nothing is carried yet and so many tallies are alike.
    at_first_size: Vec<Tally>,
}

impl Tallies {
    fn new(bounds: Bounds) -> Self {
        let mut all = Tally::PLAIN.variations(|formula| formula.bounds <= bounds);
        all.retain(|tally| tally.slip_count() <= MOST_SLIPS);
        let (mut at_first_size, mut seen) = (all.clone(), HashSet::new());
        let probe = |tally: &Tally, counts: [u64; 4]| {
            let figures = tally.size(&Statistics::START, &counts);
            [figures.max, figures.total].map(f64::to_bits)
        };
        at_first_size.retain(|tally| seen.insert([probe(tally, [9, 90, 900, 9000]), probe(tally, [9000, 900, 90, 9])]));
        Self { all, at_first_size }
    }
}

/// What a guess must show to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// The boards and the max both agree. Most guesses fail within the first size.
    Strict,
    /// The boards, the max or the mean agree, so that a changed value or an unknown slip loses nothing.
    Lenient,
    /// The same, under more slips.
    MostLenient,
}

/// What the file says of one size.
#[derive(Clone, Debug)]
struct Clue {
    /// The first board shown, as the program may hold it: turned in each way, and mirrored or not.
    boards: Option<[Board; WAYS]>,
    /// The ranges that the printed max and mean may stand for.
    ranges: [Vec<(f64, f64)>; 2],
    /// The fewest and the most boards that a trial can have taken, and the most to try.
    floor: u64,
    ceiling: u64,
    limit: u64,
    /// The most that the shortest trial can have taken.
    highest_min: u64,
}

/// The orientations of a grid that are evidence.
const ORIENTATIONS: [Orientation; 2] = [Orientation::Upright, Orientation::Transposed];
const WAYS: usize = 2 * ORIENTATIONS.len();

pub struct Sieve {
    /// By size, up to the last that is looked at.
    clues: Vec<Clue>,
    /// How many of those have a board, and how many statistics.
    boards: usize,
    statistics: usize,
    /// The third size with a max, or 0.
    enough: usize,
    /// The trials asked for, by which a total may be divided whatever the number of solves.
    trials: f64,
}

/// How the boards of one guess have fared: the sizes at which the first or the last solve, in each way, was not shown.
struct Misses([[u8; WAYS]; 2]);

#[derive(Clone, Copy)]
enum End {
    First,
    Last,
}

impl Sieve {
    pub fn new(shown: &Shown, trials: usize) -> Self {
        let sizes = shown.replayable();
        // It crosses no gap: every guess that is left would pay for the sizes in it.
        let near = sizes.first().map(|&first| sizes.range(first..first + SIZES));
        let largest = near.and_then(Iterator::last).copied().unwrap_or(0);
        let clues: Vec<Clue> = (0..=largest).map(|size| Clue::new(shown, size)).collect();
        let boards = clues.iter().filter(|clue| clue.boards.is_some()).count();
        let statistics = clues.iter().filter(|clue| clue.ranges.iter().any(|ranges| !ranges.is_empty())).count();
        let enough = (0..clues.len()).filter(|&size| !clues[size].ranges[0].is_empty()).nth(2).unwrap_or(0);
        Self { clues, boards, statistics, enough, trials: trials as f64 }
    }

    /// Whether the boards alone rule guesses out.
    pub fn has_boards(&self) -> bool {
        self.boards >= TELLING || self.statistics == 0
    }

    /// The last size that it looks at.
    pub fn largest(&self) -> usize {
        self.clues.len() - 1
    }

    /// Whether it can tell anything of this program. With trials outermost, only the first boards come early.
    pub fn suits(&self, plan: &Plan) -> bool {
        plan.reading.order == Order::Size || self.has_boards()
    }

    /// Whether the guess that `solver` is seeded for deserves a replay. `counts` is only room to work in.
    pub fn passes(&self, plan: &Plan, solver: &mut impl Solver, strictness: Strictness, counts: &mut Vec<u64>) -> bool {
        let by_size = plan.reading.order == Order::Size;
        let (smallest, rounds) = (*plan.sizes.start(), if by_size { plan.rounds() } else { 1 });
        let (mut trials, mut misses) = (Trials::new(plan), self.misses(strictness));
        counts.clear();
        for (size, clue) in self.clues.iter().enumerate().skip(smallest) {
            let (start, mut board) = (counts.len(), IDENTITY);
            for round in 0..rounds {
                let limit = if strictness == Strictness::Strict { clue.ceiling } else { clue.limit };
                let Some(solve) = trials.advance(solver, limit) else { return false };
                counts.push(solve.count);
                board = solve.board;
                // A wrong first board spares the other trials.
                let is_lost = round == 0
                    && misses.add(End::First, clue, &board) > 0
                    && !self.is_alive(
                        misses.least(),
                        &self.clues[smallest..size],
                        &counts[..start],
                        by_size,
                        strictness,
                    );
                if is_lost || strictness == Strictness::Strict && clue.is_too_few(&counts[start..], size == smallest) {
                    return false;
                }
            }
            let (missed, clues) = (misses.add(End::Last, clue, &board), &self.clues[smallest..=size]);
            if !self.is_alive(missed, clues, counts, by_size, strictness) {
                return false;
            }
            // What has agreed so far may prove the seed, whatever comes after.
            let may_prove = strictness != Strictness::Strict && by_size && size == self.enough && missed == 0;
            if may_prove && self.fits(clues, counts, Strictness::Strict, 0) {
                return true;
            }
        }
        true
    }

    /// The styles to start with. Mirror images are for the student's own seeds, and a last solution takes ten times as
    /// long to rule out, so it is left to the statistics where they can pass a guess by themselves.
    fn misses(&self, strictness: Strictness) -> Misses {
        let first =
            std::array::from_fn(
                |way| if strictness == Strictness::MostLenient || way % 2 == 0 { 0 } else { SIZES as u8 },
            );
        let skips_last = strictness == Strictness::Lenient && self.boards.min(self.statistics) >= TELLING;
        Misses([first, if skips_last { [SIZES as u8; WAYS] } else { first }])
    }

    /// Whether a guess may be right, with so many boards missed and these counts.
    fn is_alive(&self, missed: usize, clues: &[Clue], counts: &[u64], by_size: bool, strictness: Strictness) -> bool {
        let statistics_fit = |slack: usize| self.fits(clues, counts, strictness, slack);
        let is_lenient = strictness != Strictness::Strict;
        match (is_lenient && self.boards >= TELLING, is_lenient && by_size && self.statistics >= TELLING) {
            (true, true) => missed == 0 || statistics_fit(0),
            (true, false) => missed <= usize::from(self.boards > TELLING),
            (false, true) => statistics_fit(usize::from(self.statistics > TELLING)),
            (false, false) => missed == 0 && (!by_size || statistics_fit(0)),
        }
    }

    /// Whether some tally makes the maxima of these counts or, unless the sieve is strict, the means.
    fn fits(&self, clues: &[Clue], counts: &[u64], strictness: Strictness, slack: usize) -> bool {
        let is_shown = |field: usize| clues.iter().any(|clue| !clue.ranges[field].is_empty());
        // What is not shown yet cannot agree, unless nothing is.
        let start = match [is_shown(0), is_shown(1)] {
            [false, false] => return true,
            [has_max, has_mean] => [has_max, has_mean && (strictness != Strictness::Strict || !has_max)]
                .map(|it| if it { 0 } else { slack + 1 }),
        };
        let (tallies, rounds) =
            (&TALLIES[usize::from(strictness == Strictness::MostLenient)], counts.len() / clues.len());
        (if clues.len() == 1 { &tallies.at_first_size } else { &tallies.all }).iter().any(|tally| {
            let (mut figures, mut misses) = (Statistics::START, start);
            clues.iter().zip(counts.chunks(rounds)).all(|(clue, counts)| {
                figures = tally.size(&figures, counts);
                misses[0] += usize::from(!clue.allows(0, figures.max));
                misses[1] += usize::from(!clue.allows(1, figures.mean) && !clue.allows(1, figures.total / self.trials));
                misses.iter().any(|&misses| misses <= slack)
            })
        })
    }
}

impl Misses {
    /// Takes in a size's first or last solution, and gives the least.
    #[inline]
    fn add(&mut self, end: End, clue: &Clue, solution: &Board) -> usize {
        for (misses, board) in self.0[end as usize].iter_mut().zip(clue.boards.iter().flatten()) {
            *misses += u8::from(board != solution);
        }
        self.least()
    }

    /// The fewest misses of any style.
    fn least(&self) -> usize {
        self.0.as_flattened().iter().fold(u8::MAX, |least, &misses| least.min(misses)).into()
    }
}

impl Clue {
    fn new(shown: &Shown, size: usize) -> Self {
        let limit = if Plan::SIZES.contains(&size) { PATIENCE * expected_count(size) } else { 0.0 };
        // Integer division lowers a mean by less than 1.
        let ranges = [(Field::Max, 0.0), (Field::Mean, 1.0)].map(|(field, lost)| {
            // Every program that reuses a board can count 0 or 1.
            let is_telling = |number: &&Number| shown.counted.contains(&size) && number.value > 1.0;
            let numbers = shown.numbers(field, size).into_iter().filter(is_telling);
            numbers
                .map(|it| {
                    (
                        it.value - it.unit * 0.51,
                        it.value + it.unit * 0.51 + if it.value.fract() == 0.0 { lost } else { 0.0 },
                    )
                })
                .collect()
        });
        Self {
            boards: first_board(shown, size),
            ranges,
            floor: shown.floor(size).unwrap_or(0.0) as u64,
            ceiling: shown.ceiling(size).map_or(limit, |ceiling| ceiling.min(limit)) as u64,
            limit: limit as u64,
            highest_min: shown.most(Field::Min, size).map_or(u64::MAX, |min| min as u64),
        }
    }

    fn allows(&self, field: usize, value: f64) -> bool {
        let ranges = &self.ranges[field];
        ranges.is_empty() || ranges.iter().any(|&(low, high)| (low..=high).contains(&value))
    }

    /// Whether the last of a size's counts so far is below the min. After the first trial that is allowed if the counts
    /// accumulate. But then their total is the max and, unless the min may be carried, the first is the min.
    fn is_too_few(&self, counts: &[u64], is_first_size: bool) -> bool {
        let may_accumulate = || {
            let total: u64 = counts.iter().map(|count| count.saturating_sub(1)).sum();
            counts.len() > 1 && total <= self.ceiling && !(is_first_size && counts[0] > self.highest_min)
        };
        counts.last().is_some_and(|&last| last < self.floor) && !may_accumulate()
    }
}

/// The first legal board of a size, in each of the [`WAYS`]. A vector is never turned.
fn first_board(shown: &Shown, size: usize) -> Option<[Board; WAYS]> {
    let drawn = shown.boards.get(&size)?;
    let mut board = IDENTITY;
    crate::board::set_columns(&mut board, &drawn.all().next().filter(|board| is_legal(board))?.columns);
    Some(std::array::from_fn(|way| {
        let held = if drawn.vectors.is_empty() { ORIENTATIONS[way / 2].apply(&board, size) } else { board };
        if way % 2 == 1 { mirrored(&held, size) } else { held }
    }))
}
