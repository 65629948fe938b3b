//! The lanes against the scalar code, which has its own tests against the plain port.

mod traced;
mod wrong;

use super::*;
use crate::board::{IDENTITY, MAX_SIZE};
use crate::engine::port;
use crate::reading::{Reading, Reset, Rng};
use crate::rng::{Additive, LONG_LAG, SHORT_LAG};
use crate::shuffle::{Shuffle, Swap};

/// A place in a run, and how to cut up the searches from there.
#[derive(Clone, Debug)]
struct Case {
    shuffler: Shuffler,
    model: Model,
    board: Board,
    shape: Shape,
}

impl Case {
    fn new(shuffler: Shuffler, rng: Rng, random: &mut fastrand::Rng) -> Self {
        let shape = Shape { length: PART * random.usize(1..=3), threads: random.usize(1..=3) };
        Self { shuffler, model: Model::new(rng, random.u32(..)).unwrap(), board: IDENTITY, shape }
    }

    /// Searches in turn. Each instruction set must agree with the scalar code on every count, board and later draw.
    fn compare(&self, isas: &[Isa], limits: &[u64]) -> Vec<Searched> {
        let Self { ref shuffler, mut board, shape, .. } = *self;
        let mut model = self.model.clone();
        let search = |&limit: &u64| {
            let before = (model.clone(), board);
            let expected = (shuffler.search(&mut model, &mut board, limit), board, model.state());
            for isa in isas.iter().filter(|_| fits_lanes(shuffler, &model)) {
                let (model, board) = &mut before.clone();
                let searched = isa.dispatch(InLanes { shuffler, model, board, limit, shape }).unwrap();
                assert_eq!((searched, *board, model.state()), expected, "{isa} for {limit} boards: {self:?}");
            }
            expected.0
        };
        limits.iter().map(search).collect()
    }
}

fn shuffler(shuffle: Shuffle, fresh: bool, pick: Pick, size: usize) -> Shuffler {
    let reset = if fresh { Reset::Shuffle } else { Reset::Size };
    Shuffler::new(Reading { shuffle, reset, pick, ..Reading::default() }, size)
}

fn one_of<T: Copy>(all: &[T], random: &mut fastrand::Rng) -> T {
    all[random.usize(..all.len())]
}

fn shuffles_and_sizes(smallest: usize) -> impl Iterator<Item = (Shuffle, usize)> {
    Shuffle::ALL.iter().flat_map(move |&shuffle| (smallest..=MAX_SIZE).map(move |size| (shuffle, size)))
}

#[test]
fn every_shuffle_size_and_shape_equals_the_scalar_code() {
    let (isas, random) = (Isa::tested(), &mut fastrand::Rng::with_seed(3));
    for (shuffle, size) in shuffles_and_sizes(4) {
        for fresh in [false, true] {
            let shuffler = shuffler(shuffle, fresh, one_of(Pick::ALL, random), size);
            let case = Case::new(shuffler, one_of(&Rng::ALL[1..], random), random);
            case.compare(&isas, &[random.u64(3100..5000), random.u64(0..2000)]);
        }
    }
}

#[test]
fn every_pick_of_every_generator_equals_the_scalar_code() {
    let (isas, random) = (Isa::tested(), &mut fastrand::Rng::with_seed(5));
    for (&rng, &pick) in Rng::ALL[1..].iter().flat_map(|rng| Pick::ALL.iter().map(move |pick| (rng, pick))) {
        // It has every modulus, and offsets.
        Case::new(shuffler(Shuffle::UpToEnd, false, pick, MAX_SIZE), rng, random).compare(&isas, &[7000]);
    }
}

/// A student's program can have any list. Most of these are a known one, cut short or with one swap changed.
#[test]
fn any_list_of_swaps_equals_the_scalar_code() {
    let (isas, random) = (Isa::tested(), &mut fastrand::Rng::with_seed(6));
    for _ in 0..600 {
        let size = random.usize(4..=MAX_SIZE);
        let any_swap = |random: &mut fastrand::Rng| {
            let offset = random.usize(..size);
            Swap { row: random.usize(..size), offset, modulus: random.usize(1..=size - offset) }
        };
        let mut moves = one_of(Shuffle::ALL, random).moves(size);
        if let Moves::Swaps(swaps) = &mut moves {
            let (at, other) = (random.usize(..swaps.len()), any_swap(random));
            match random.usize(..5) {
                0 => swaps.truncate(at + 1),
                1 => *swaps = swaps.split_off(at),
                2 => swaps[at] = Swap { row: swaps[at].row, ..other },
                3 => *swaps = swaps.iter().copied().cycle().take(64).collect(),
                _ => swaps.resize_with(random.usize(1..=64), || any_swap(random)),
            }
        } else {
            moves = Moves::Pairs(random.usize(1..=64));
        }
        let shuffler = Shuffler::custom(size, moves, one_of(Pick::ALL, random), random.bool()).unwrap();
        Case::new(shuffler, one_of(&Rng::ALL[1..], random), random).compare(&isas, &[3200]);
    }
}

#[test]
fn solutions_are_found_at_every_seam() {
    let (isas, random) = (Isa::tested(), &mut fastrand::Rng::with_seed(7));
    // The first and last board of a lane, and of a block of any width.
    let mut seams = vec![0, 15, 16, 255, 256, 511, 512, 1023, 1024];
    while !seams.is_empty() {
        // Size 8 has two solutions in a block as often as none; size 9 reaches other threads' blocks.
        let mut case =
            Case::new(shuffler(Shuffle::Down, false, Pick::Remainder, random.usize(8..=9)), Rng::Glibc, random);
        case.shape.length = PART;
        let first = case.compare(&[], &[100_000])[0].boards;
        if let Some(seam) = seams.iter().position(|index| index + 2 == first) {
            seams.swap_remove(seam);
            case.compare(&isas, &[100_000; 20]);
        }
    }
}

/// Adds queens at random, backtracking, until the board has `size`.
fn complete(b: &mut Vec<i32>, size: usize, random: &mut fastrand::Rng) -> bool {
    let mut columns: Vec<i32> = (0..size as i32).collect();
    random.shuffle(&mut columns);
    b.len() == size
        || columns.into_iter().any(|column| {
            b.push(column);
            (port::checkboard(b) && complete(b, size, random)) || b.pop().is_none()
        })
}

/// Large boards are solved too rarely to wait for. So the start is chosen that so many shuffles turn into a solution.
fn plant_solution(case: &mut Case, count: u64, random: &mut fastrand::Rng) {
    let (mut model, mut moved, mut solution) = (case.model.clone(), IDENTITY, Vec::new());
    (0..count).for_each(|_| _ = case.shuffler.search(&mut model, &mut moved, 1));
    assert!(complete(&mut solution, case.shuffler.size, random));
    moved.iter().zip(&solution).for_each(|(&from, &column)| case.board[usize::from(from)] = column as u8);
}

#[test]
fn planted_solutions_of_large_boards_are_found_in_every_part_of_a_block() {
    let (isas, random) = (Isa::tested(), &mut fastrand::Rng::with_seed(4));
    for (shuffle, size) in shuffles_and_sizes(14).filter(|(shuffle, _)| !shuffle.builds()) {
        let mut case = Case::new(shuffler(shuffle, false, Pick::Remainder, size), Rng::Glibc, random);
        let at_a_seam = case.shape.length * random.usize(1..100) + random.usize(1..=2);
        let count = one_of(&[random.u64(2..5000), at_a_seam as u64], random);
        plant_solution(&mut case, count, random);
        assert!(case.compare(&isas, &[20_000])[0].solved);
    }
}

/// An additive generator that draws `value` after so many other draws.
fn drawing(value: u32, after: usize, random: &mut fastrand::Rng) -> Model {
    let mut backwards = vec![value << 1];
    backwards.resize_with(LONG_LAG, || random.u32(..));
    for at in 0..=after {
        backwards.push(backwards[at].wrapping_sub(backwards[at + SHORT_LAG]));
    }
    let generator = Model::Additive(Additive::after(std::array::from_fn(|age| backwards[backwards.len() - 1 - age])));
    let mut ahead = generator.clone();
    ahead.skip(after as u64);
    assert_eq!(ahead.draw(), value);
    generator
}

#[test]
fn an_unbiased_pick_draws_again_wherever_in_a_block() {
    let (isas, random) = (Isa::tested(), &mut fastrand::Rng::with_seed(8));
    for round in 0..300 {
        let shuffle = one_of(&[Shuffle::Down, Shuffle::Up, Shuffle::Any, Shuffle::PairSwapsTwice], random);
        let shuffler = shuffler(shuffle, round % 3 == 0, Pick::Unbiased, random.usize(12..=18));
        let mut case = Case::new(shuffler, Rng::Glibc, random);
        let (before, draws) = (random.usize(10..3000), case.shuffler.choices().len());
        // The largest value is always rejected, and those just below it by some moduli.
        let value = crate::rng::RANDOM_MAX - one_of(&[0, random.u32(..20)], random);
        case.model = drawing(value, before * draws + random.usize(..draws), random);
        if round % 3 == 1 {
            plant_solution(&mut case, (before + random.usize(..10) - 5) as u64, random);
        }
        case.compare(&isas, &[7000]);
    }
}

#[test]
fn a_generator_that_starts_off_its_cycle_is_followed() {
    let (isas, random) = (Isa::tested(), &mut fastrand::Rng::with_seed(9));
    for seed in [0, (1 << 31) - 1, 1 << 31, u32::MAX - 1, u32::MAX] {
        let mut case = Case::new(shuffler(Shuffle::Down, false, Pick::Remainder, 10), Rng::MacosRand, random);
        case.model = Model::new(Rng::MacosRand, seed).unwrap();
        case.compare(&isas, &[50_000; 3]);
    }
}
