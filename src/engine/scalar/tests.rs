use super::*;
use crate::board::columns;
use crate::engine::plain;
use crate::reading::{Reset, Rng};
use crate::rng::{RANDOM_MAX, Random, WINDOWS_MAX};
use crate::shuffle::Shuffle;

#[test]
fn every_reading_and_size_equals_the_plain_port() {
    let mut random = fastrand::Rng::with_seed(12);
    for (&shuffle, size) in Shuffle::ALL.iter().flat_map(|shuffle| (4..=MAX_SIZE).map(move |size| (shuffle, size))) {
        for (&pick, reset) in Pick::ALL.iter().flat_map(|pick| [(pick, Reset::Size), (pick, Reset::Shuffle)]) {
            let (rng, seed) = (Rng::ALL[random.usize(1..Rng::ALL.len())], random.u32(..));
            let reading = Reading { shuffle, pick, reset, rng, ..Reading::default() };
            let (mut model, mut plainly) = (Model::new(rng, seed).unwrap(), Random::new(rng, seed).unwrap());
            let (shuffler, mut board, mut b) = (Shuffler::new(reading, size), IDENTITY, columns(&IDENTITY, size));
            for limit in [if size < 9 { 1000 } else { 60 }, 0, 1, 30] {
                let expected = plain::solve(&mut b, &mut plainly, reading, limit);
                let searched = shuffler.search(&mut model, &mut board, limit);
                assert_eq!((searched, &columns(&board, size)), (expected, &b), "{reading:?} {size} {seed}");
                assert_eq!((&board[size..], model.draw()), (&IDENTITY[size..], plainly.draw()));
            }
        }
    }
}

/// Draws a value, and then zeros.
#[derive(Clone)]
struct Once(u32);

impl Jumps for Once {
    type Jump = ();

    fn draw(&mut self) -> u32 {
        std::mem::take(&mut self.0)
    }

    fn unit(&self, _draws: bool) {}

    fn compose(&self, _first: &(), _second: &()) {}

    fn jumped(&self, _jump: &()) -> Self {
        unreachable!()
    }
}

/// Random draws would meet one of these once in a hundred million.
#[test]
fn picks_are_exact_on_both_sides_of_every_step() {
    for (max, modulus) in [RANDOM_MAX, WINDOWS_MAX].into_iter().flat_map(|max| (1..=MAX_SIZE).map(move |m| (max, m))) {
        let steps = (0..=modulus as u64).map(|step| step * (u64::from(max) + 1) / modulus as u64);
        for draw in steps.flat_map(|step| step.saturating_sub(50)..=(step + 50).min(max.into())) {
            for &pick in Pick::ALL {
                let generator = &mut Once(draw as u32);
                let choice = match Ratios::new(pick, max) {
                    Some(ratios) => ratios.among(modulus, generator),
                    None if pick == Pick::Unbiased => Unbiased { max }.among(modulus, generator),
                    None => Remainders.among(modulus, generator),
                };
                assert_eq!(choice, pick.choose(draw as u32, modulus, max).unwrap_or(0), "{pick} {draw} {modulus}");
            }
        }
    }
}
