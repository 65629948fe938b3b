//! No solution can be planted among fresh boards, so the tracing is tested by itself as well.

use bytemuck::{Zeroable, bytes_of, bytes_of_mut};

use super::super::pattern::Pattern;
use super::super::traced::{ROWS_TESTED, Traced};
use super::*;
use crate::simd::MAX_DISTANCE;

#[test]
fn fresh_solutions_are_found_under_every_shuffle() {
    let (isas, random) = (Isa::tested(), &mut fastrand::Rng::with_seed(10));
    let mut solved = 0;
    for &shuffle in Shuffle::ALL {
        let shuffler = shuffler(shuffle, true, one_of(Pick::ALL, random), 14);
        solved += usize::from(Case::new(shuffler, Rng::Glibc, random).compare(&isas, &[600_000])[0].solved);
    }
    assert!(solved > Shuffle::ALL.len() / 2, "only {solved}");
}

struct Survivors(Shuffler);

impl Survivors {
    /// Whether the rows that are traced have no clash between near ones.
    fn survives(&self, picks: impl Iterator<Item = u8>) -> bool {
        let mut swaps: Vec<_> = self.0.swaps().iter().map(|swap| swap.row).zip(picks).collect();
        if matches!(Pattern::of(&self.0).0, Pattern::Growing { .. }) {
            swaps.reverse();
        }
        let mut board = IDENTITY;
        swaps.iter().for_each(|&(row, pick)| board.swap(row, pick.into()));
        let column = |at: usize| board[swaps[at].0];
        let mut pairs = (0..ROWS_TESTED).flat_map(|a| (a.saturating_sub(MAX_DISTANCE)..a).map(move |b| (a, b)));
        pairs.all(|(a, b)| usize::from(column(a).abs_diff(column(b))) != a - b)
    }
}

impl Task for Survivors {
    /// How many there were.
    type Output = u32;

    fn run<S: Simd>(self, simd: S) -> u32 {
        let Some(mut traced) = Traced::new(simd, &self.0) else { return 0 };
        let (choices, mut random, mut count) = (self.0.choices(), fastrand::Rng::with_seed(11), 0);
        let mut picks = vec![S::Vector::zeroed(); 3 * choices.len()];
        for _ in 0..1024 / S::LANES {
            for (picks, &(offset, modulus)) in picks.iter_mut().zip(choices.iter().cycle()) {
                bytes_of_mut(picks).fill_with(|| (offset + random.usize(..modulus)) as u8);
            }
            traced.sift(&picks);
            for (picks, survivors) in picks.chunks(choices.len()).zip(traced.survivors) {
                for lane in 0..S::LANES {
                    let survives = self.survives(picks.iter().map(|picks| bytes_of(picks)[lane]));
                    assert_eq!(survivors >> lane & 1 == 1, survives, "{:?}", self.0);
                }
                count += survivors.count_ones();
            }
        }
        count
    }
}

#[test]
fn tracing_leaves_just_the_boards_with_no_near_clash() {
    for isa in Isa::tested() {
        let count = |(shuffle, size)| isa.dispatch(Survivors(shuffler(shuffle, true, Pick::Remainder, size))).unwrap();
        assert!(shuffles_and_sizes(ROWS_TESTED).map(count).sum::<u32>() > 1000);
    }
}
