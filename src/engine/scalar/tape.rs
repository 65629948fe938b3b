//! The smallest sizes for many programs on one seed. They all draw the same values, so those are drawn once.

use super::Shuffler;
use super::small::{LARGEST, Order, Orders, SMALLEST};
use crate::board::{Board, IDENTITY, Searched};
use crate::engine::Solver;
use crate::inlined::pairs;
use crate::reading::Reading;
use crate::rng::Model;
use crate::shuffle::Pick;

/// Every modulus up to 6 divides this, so a draw's remainder by it settles the swap.
const CYCLE: u32 = 60;

/// A seed's first draws.
#[derive(Clone, Debug)]
pub struct Tape {
    model: Model,
    draws: Vec<u8>,
}

/// A reading's shuffle, at the sizes that a tape serves.
pub struct Player([Steps; LARGEST - SMALLEST + 1]);

struct Steps {
    orders: &'static Orders,
    /// For each swap, the [`Orders::code`] that each draw makes of it.
    codes: Vec<[u8; 256]>,
    fresh: bool,
}

/// One program on its way along a tape.
pub struct Playing<'a> {
    player: &'a Player,
    tape: &'a mut Tape,
    /// The draws made.
    pub at: usize,
    /// The boards tried.
    pub boards: u64,
}

impl Tape {
    /// The largest size that it serves.
    pub const LARGEST: usize = LARGEST;

    pub fn new(model: Model) -> Self {
        Self { model, draws: Vec::with_capacity(1 << 14) }
    }

    #[cold]
    fn extend(&mut self) {
        let chunk = self.model.draw_chunk();
        self.draws.extend(chunk.iter().map(|draw| (draw % CYCLE) as u8));
    }
}

impl Player {
    /// `None` unless the shuffle is a list of swaps that take remainders.
    pub fn new(reading: Reading) -> Option<Self> {
        let steps = std::array::from_fn(|at| Steps::new(&Shuffler::new(reading, SMALLEST + at)));
        (reading.pick == Pick::Remainder && !steps[0].codes.is_empty()).then_some(Self(steps))
    }

    pub fn play<'a>(&'a self, tape: &'a mut Tape) -> Playing<'a> {
        Playing { player: self, tape, at: 0, boards: 0 }
    }
}

impl Steps {
    fn new(shuffler: &Shuffler) -> Self {
        let codes = shuffler
            .swaps()
            .iter()
            .map(|swap| std::array::from_fn(|draw| Orders::code(swap.row, swap.offset + draw % swap.modulus)));
        let orders = Orders::of(shuffler.size).expect("a tape serves no other size");
        Self { orders, codes: codes.collect(), fresh: shuffler.fresh }
    }
}

impl Playing<'_> {
    /// The search, unrolled for so many swaps.
    #[inline(always)]
    fn search_by<const SWAPS: usize>(&mut self, steps: &Steps, board: &mut Board, limit: u64) -> Searched {
        let (orders, codes): (_, &[_; SWAPS]) = (steps.orders, steps.codes[..].try_into().expect("it has so many"));
        let (mut at, composes, identity) = (self.at, orders.composes() && !steps.fresh, orders.of_board(&IDENTITY));
        let searched = orders.search(
            steps.fresh,
            board,
            limit,
            #[inline(always)]
            |order: Order| {
                if at + SWAPS > self.tape.draws.len() {
                    self.tape.extend();
                }
                let draws = pairs(codes, &self.tape.draws[at..at + SWAPS]);
                at += SWAPS;
                let swap = |order, (codes, &draw): (&[u8; 256], &u8)| orders.swapped(order, codes[usize::from(draw)]);
                // Shuffles that start from the identity do not wait for each other.
                if composes { orders.composed(order, draws.fold(identity, swap)) } else { draws.fold(order, swap) }
            },
        );
        (self.at, self.boards) = (at, self.boards + searched.boards);
        searched
    }
}

impl Solver for Playing<'_> {
    fn reseed(&mut self) {
        self.at = 0;
    }

    #[inline(always)]
    fn search(&mut self, size: usize, board: &mut Board, limit: u64) -> Searched {
        let steps = &self.player.0[size - SMALLEST];
        match steps.codes.len() {
            2 => self.search_by::<2>(steps, board, limit),
            3 => self.search_by::<3>(steps, board, limit),
            4 => self.search_by::<4>(steps, board, limit),
            5 => self.search_by::<5>(steps, board, limit),
            _ => self.search_by::<6>(steps, board, limit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::{Reset, Rng};
    use crate::shuffle::Shuffle;

    #[test]
    fn a_tape_gives_the_searches_of_the_generator_itself() {
        for (&rng, seed) in Rng::ALL[1..].iter().zip(1234..) {
            let (seeded, mut played) = (Model::new(rng, seed).unwrap(), 0);
            let mut tape = Tape::new(seeded.clone());
            for (&shuffle, reset) in Shuffle::ALL.iter().flat_map(|it| [(it, Reset::Size), (it, Reset::Shuffle)]) {
                let reading = Reading { shuffle, reset, ..Reading::default() };
                let Some(player) = Player::new(reading) else { continue };
                let (mut playing, mut model) = (player.play(&mut tape), seeded.clone());
                for size in SMALLEST..=LARGEST {
                    let (mut board, mut expected) = (IDENTITY, IDENTITY);
                    for limit in [0, 5, 1000, 1000] {
                        let searched = Shuffler::new(reading, size).search(&mut model, &mut expected, limit);
                        assert_eq!((playing.search(size, &mut board, limit), board), (searched, expected));
                    }
                }
                played += 1;
            }
            assert_eq!(played, 2 * (Shuffle::ALL.len() - 5));
        }
    }
}
