//! A block of boards: each lane shuffles its own stretch of the stream, and then all are checked.

use super::kept::Kept;
use super::lanes::Vectorised;
use super::picks::Picker;
use super::traced::Traced;
use crate::board::{Board, IDENTITY, Searched};
use crate::engine::scalar::Shuffler;
use crate::simd::Simd;

/// Where a search stops within a block, and the board there: at a solution, or before a draw that may be rejected.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub searched: Searched,
    pub board: Board,
}

impl Stop {
    fn after(boards: usize, solved: bool, board: Board) -> Self {
        Self { searched: Searched { boards: boards as u64, solved }, board }
    }

    /// The earlier of two.
    pub fn or_earlier(self, other: Option<Self>) -> Self {
        let place = |stop: &Self| (stop.searched.boards, !stop.searched.solved);
        other.filter(|other| place(other) < place(&self)).unwrap_or(self)
    }
}

enum Boards<'a, S: Simd> {
    Kept(Box<Kept<'a, S>>),
    /// With the block's first solution.
    Traced(Box<Traced<'a, S>>, Option<Stop>),
}

pub struct Block<'a, S: Simd> {
    shuffler: &'a Shuffler,
    /// Boards in each lane, a multiple of 16.
    length: usize,
    picker: Picker<S>,
    boards: Boards<'a, S>,
    /// How many boards come before the first draw that may be rejected, after which the lanes would be out of step.
    sound: Option<usize>,
}

impl<'a, S: Simd> Block<'a, S> {
    /// `max` is `RAND_MAX`.
    pub fn new(simd: S, shuffler: &'a Shuffler, max: u32, length: usize) -> Self {
        let traced = Traced::new(simd, shuffler);
        let picker = Picker::new(simd, shuffler, max, traced.as_ref().map_or(0..usize::MAX, Traced::wanted));
        let boards = match traced {
            Some(traced) => Boards::Traced(Box::new(traced), None),
            None => Boards::Kept(Box::new(Kept::new(simd, shuffler, length, picker.batch))),
        };
        Self { shuffler, length, picker, boards, sound: None }
    }

    /// Makes the boards that lie `jump` past the origin.
    pub fn fill<G: Vectorised>(&mut self, origin: &G::Origin<S>, jump: &G::Jump) {
        let mut state = self.picker.start::<G>(origin, jump);
        self.sound = None;
        if let Boards::Traced(_, solution) = &mut self.boards {
            *solution = None;
        }
        for first in (0..self.length).step_by(self.picker.batch) {
            if let Some((lane, index)) = self.picker.next::<G>(&mut state) {
                // A lane's last batch can reach into the next lane, and past the block.
                let sound = (lane * self.length + first + index).min(S::LANES * self.length);
                self.sound = Some(self.sound.unwrap_or(sound).min(sound));
            }
            self.use_picks(first);
        }
        if let Boards::Kept(kept) = &mut self.boards {
            kept.join_lanes();
        }
    }

    /// Makes a batch of boards in each lane, from the one with index `first`.
    #[inline(always)]
    fn use_picks(&mut self, first: usize) {
        match &mut self.boards {
            Boards::Kept(kept) => kept.shuffle(&self.picker.picks, first..first + self.picker.batch),
            Boards::Traced(traced, solution) => traced.solutions(&mut self.picker, |lane, index, board| {
                // A lane's last batch can reach into the next lane.
                if first + index < self.length {
                    *solution =
                        Some(Stop::after(lane * self.length + first + index + 1, true, board).or_earlier(*solution));
                }
            }),
        }
    }

    /// The board after so many, if the block starts from `start`. Fresh boards are not told apart.
    pub fn after(&self, start: &Board, boards: usize) -> Board {
        match &self.boards {
            Boards::Kept(kept) if !self.shuffler.fresh => kept.after(start, boards),
            _ => IDENTITY,
        }
    }

    /// The first stop, if the block starts from `start`.
    pub fn first_stop(&self, start: &Board) -> Option<Stop> {
        let solution = match &self.boards {
            Boards::Kept(kept) => {
                kept.first_solution(start).map(|at| Stop::after(at + 1, true, kept.after(start, at + 1)))
            }
            Boards::Traced(_, solution) => *solution,
        };
        self.sound.map(|boards| Stop::after(boards, false, self.after(start, boards)).or_earlier(solution)).or(solution)
    }
}
