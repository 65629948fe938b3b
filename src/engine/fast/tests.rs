use super::*;
use crate::board::{IDENTITY, columns};
use crate::engine::{plain, port};
use crate::reading::{Reading, Reset, Rng};
use crate::rng::Random;
use crate::shuffle::Shuffle;

/// Searches in turn on the port and the fast engine, which must agree on every count, board and later draw.
fn compare(isa: Isa, reading: Reading, seed: u32, size: usize, shape: Shape, limits: &[u64]) -> Vec<Searched> {
    let mut random = Random::new(reading.rng, seed).unwrap();
    let mut fast = Fast { model: Model::new(reading.rng, seed).unwrap(), isa, threads: 1, always: true };
    let shuffler = Shuffler::new(reading, size);
    let (mut b, mut board) = (columns(&IDENTITY, size), IDENTITY);
    let context = format!("{isa} {reading:?} seed {seed} size {size} {shape:?}");
    let step = |&limit: &u64| {
        let expected = plain::solve(&mut b, &mut random, reading, limit);
        assert_eq!(fast.search_blocks(&shuffler, &mut board, limit, shape), expected, "{context}");
        if expected.solved || !shuffler.fresh {
            assert_eq!(columns(&board, size), b, "{context}");
        }
        assert_eq!(fast.model.draw(), random.draw(), "{context}");
        expected
    };
    limits.iter().map(step).collect()
}

#[test]
fn every_reading_size_and_shape_equals_the_port() {
    let mut random = fastrand::Rng::with_seed(3);
    for isa in Isa::tested() {
        for (&shuffle, size) in Shuffle::ALL.iter().flat_map(|shuffle| (4..=24).map(move |size| (shuffle, size))) {
            for reset in [Reset::Size, Reset::Shuffle] {
                let reading =
                    Reading { shuffle, reset, rng: Rng::ALL[random.usize(1..Rng::ALL.len())], ..Reading::default() };
                let shape = Shape { length: PART * random.usize(1..=3), threads: random.usize(1..=3) };
                compare(isa, reading, random.u32(..), size, shape, &[random.u64(3000..7000), random.u64(0..4000)]);
            }
        }
    }
}

#[test]
fn solutions_are_found_at_every_seam() {
    let reading = Reading { rng: Rng::Glibc, ..Reading::default() };
    for isa in Isa::tested() {
        let block = PART as u64
            * [(Isa::Avx512, 64), (Isa::Avx2, 32)]
                .iter()
                .find(|(wide, _)| *wide == isa)
                .map_or(16, |(_, lanes)| *lanes);
        // The first and last board of the first block and of a lane, and the first board of the second block.
        let mut seams = vec![0, 15, 16, block - 1, block];
        for seed in 0..400 {
            let shape = Shape { length: PART, threads: 1 + seed as usize % 3 };
            // Size 8 has two solutions in a block as often as none; size 9 reaches other threads' blocks.
            for searched in compare(isa, reading, seed, 8 + seed as usize % 2, shape, &[100_000; 50]) {
                seams.retain(|&index| index + 2 != searched.boards);
            }
            if seams.is_empty() {
                break;
            }
        }
        assert_eq!(seams, [], "{isa} had no solution at these places");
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

/// Large boards are solved too rarely to wait for. So the start is chosen that the shuffles turn into a solution.
#[test]
fn planted_solutions_of_large_boards_are_found_in_every_part_of_a_block() {
    let mut random = fastrand::Rng::with_seed(4);
    for isa in Isa::tested() {
        let permuting = Shuffle::ALL.iter().filter(|shuffle| !shuffle.builds());
        for (&shuffle, size) in permuting.flat_map(|shuffle| (14..=24).map(move |size| (shuffle, size))) {
            let (reading, seed) = (Reading { shuffle, rng: Rng::Glibc, ..Reading::default() }, random.u32(..));
            let shape = Shape { length: 2 * PART, threads: random.usize(1..=3) };
            let count = [random.u64(2..6000), 32 * random.u64(1..200) + random.u64(1..=2)][random.usize(..2)];
            let (mut moved, mut solution, mut board) = (columns(&IDENTITY, size), Vec::new(), IDENTITY);
            if plain::solve(&mut moved, &mut Random::new(Rng::Glibc, seed).unwrap(), reading, count).solved {
                continue;
            }
            assert!(complete(&mut solution, size, &mut random));
            moved.iter().zip(&solution).for_each(|(&from, &column)| board[from as usize] = column as u8);

            let mut b = columns(&board, size);
            let expected = plain::solve(&mut b, &mut Random::new(Rng::Glibc, seed).unwrap(), reading, count);
            let mut fast = Fast { model: Model::new(Rng::Glibc, seed).unwrap(), isa, threads: 1, always: true };
            let found = fast.search_blocks(&Shuffler::new(reading, size), &mut board, 20_000, shape);
            assert!(expected.solved);
            assert_eq!((found, columns(&board, size)), (expected, b), "{isa} {shuffle} size {size} seed {seed}");
        }
    }
}

#[test]
fn a_generator_that_starts_off_its_cycle_is_followed() {
    let reading = Reading { rng: Rng::MacosRand, ..Reading::default() };
    for seed in [0, (1 << 31) - 1, 1 << 31, u32::MAX - 1, u32::MAX] {
        compare(Isa::Auto, reading, seed, 10, Shape { length: PART, threads: 1 }, &[50_000; 3]);
    }
}
