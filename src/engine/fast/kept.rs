//! Boards that are kept until it is known what they started from.
//!
//! Swaps move positions, whatever values lie there. So a lane starts from the identity and keeps *relative* boards.
//! Once its true start S is known, a true board is `S[relative[row]]`.

use std::ops::Range;

use bytemuck::{Zeroable, bytes_of, bytes_of_mut};

use super::check::{Check, set_bits};
use super::pattern::Pattern;
use super::shuffle::{LaneBoard, LaneShuffle};
use crate::board::{Board, IDENTITY};
use crate::engine::scalar::{Shuffler, is_solution};
use crate::inlined::{array_of, update};
use crate::simd::{PART, Simd, unroll, vectorised};

/// The vector check looks at this many rows. More would cost more than checking its few survivors one by one.
const ROWS_TESTED: usize = 13;

/// Sixteen vectors: one row of 16 successive boards, or the same transposed.
type Tile<S> = [<S as Simd>::Vector; PART];

pub struct Kept<'a, S: Simd> {
    simd: S,
    shuffler: &'a Shuffler,
    shuffle: LaneShuffle<'a, S>,
    /// Whether the lanes hold their boards upside down.
    flipped: bool,
    /// Boards in each lane, a multiple of 16.
    length: usize,
    /// The lanes' start, and then each board.
    boards: Vec<LaneBoard<S>>,
    /// For each lane and then the end, the board that it starts from, relative to the block's start.
    starts: Vec<Board>,
}

impl<'a, S: Simd> Kept<'a, S> {
    pub fn new(simd: S, shuffler: &'a Shuffler, length: usize, batch: usize) -> Self {
        let (pattern, flipped) = Pattern::of(shuffler);
        let shuffle = LaneShuffle::new(simd, shuffler, pattern, flipped, Self::encode);
        let mut boards = vec![LaneBoard::<S>::zeroed(); 1 + length.next_multiple_of(batch)];
        boards[0] = std::array::from_fn(|row| simd.splat(Self::encode(row)));
        Self { simd, shuffler, shuffle, flipped, length, boards, starts: vec![IDENTITY; S::LANES + 1] }
    }

    /// A position as the index that [`Simd::look_up`] takes for it.
    fn encode(position: usize) -> u8 {
        position as u8 | if position < PART { 0 } else { S::UPPER_MARK }
    }

    /// Makes the boards with these indices.
    pub fn shuffle(&mut self, picks: &[S::Vector], indices: Range<usize>) {
        let (earlier, boards) = self.boards.split_at_mut(indices.start + 1);
        let before = if self.shuffler.fresh { 0 } else { indices.start };
        self.shuffle.run(picks, &mut earlier[before], &mut boards[..indices.len()]);
    }

    /// Starts each lane from the end of the one before it.
    pub fn join_lanes(&mut self) {
        if !self.shuffler.fresh {
            for lane in 0..S::LANES {
                self.starts[lane + 1] = self.board(&self.starts[lane], lane, self.length);
            }
        }
    }

    /// The board after so many, if the block starts from `start`.
    pub fn after(&self, start: &Board, boards: usize) -> Board {
        let Some(last) = boards.checked_sub(1) else { return *start };
        let lane = last / self.length;
        self.turned(self.board(&self.compose(&self.turned(*start), lane), lane, last % self.length + 1))
    }

    /// The index of the first solution, if the block starts from `start`.
    pub fn first_solution(&self, start: &Board) -> Option<usize> {
        let start = self.turned(*start);
        let starts: Vec<Board> = (0..S::LANES).map(|lane| self.compose(&start, lane)).collect();
        let tables = tables(self.simd, &starts);
        let size = self.shuffler.size;
        let mut tiles = [Tile::<S>::zeroed(); ROWS_TESTED];
        let (mut survivors, mut first) = ([0; PART], usize::MAX);
        for (group, boards) in self.boards[1..=self.length].as_chunks().0.iter().enumerate() {
            transpose(self.simd, boards, &mut tiles);
            for vector in set_bits(sift(self.simd, &tiles, size, &tables, &mut survivors)) {
                for bit in set_bits(survivors[vector]) {
                    let (lane, index) = (bit / PART * PART + vector, group * PART + bit % PART);
                    if is_solution(self.columns(&starts[lane], lane, index + 1)) {
                        first = first.min(lane * self.length + index);
                    }
                }
            }
        }
        (first < usize::MAX).then_some(first)
    }

    /// The board as the lanes hold it, or back again.
    fn turned(&self, mut board: Board) -> Board {
        if self.flipped {
            board[..self.shuffler.size].reverse();
        }
        board
    }

    /// A lane's true start.
    fn compose(&self, start: &Board, lane: usize) -> Board {
        let positions = &self.starts[lane];
        array_of(|row| start[usize::from(positions[row]) % start.len()])
    }

    /// A lane's board after so many shuffles from `start`.
    #[inline(always)]
    fn columns(&self, start: &Board, lane: usize, shuffles: usize) -> impl Iterator<Item = u8> {
        let rows = &self.boards[shuffles][..self.shuffler.size];
        rows.iter().map(move |row| start[usize::from(bytes_of(row)[lane % S::LANES]) % start.len()])
    }

    fn board(&self, start: &Board, lane: usize, shuffles: usize) -> Board {
        let mut board = IDENTITY;
        for (row, column) in self.columns(start, lane, shuffles).enumerate() {
            board[row % IDENTITY.len()] = column;
        }
        board
    }
}

/// The lanes' starts, scaled. After transposing, part p of a tile's vector v belongs to lane 16p + v.
fn tables<S: Simd>(simd: S, starts: &[Board]) -> Vec<S::Table> {
    let mut halves = [[S::Vector::zeroed(); 2]; PART];
    for (lane, start) in starts.iter().enumerate() {
        update(&mut halves[lane % PART], start.as_chunks::<PART>().0, |vector, half| {
            bytes_of_mut(vector)[lane / PART * PART..][..PART].copy_from_slice(half);
        });
    }
    let mut tables = vec![S::Table::zeroed(); PART];
    vectorised!(simd, {
        for (at, &[low, high]) in halves.iter().enumerate() {
            tables[at] = simd.table([simd.scale(low), simd.scale(high)]);
        }
    });
    tables
}

/// Transposes each tested row of 16 boards, so that each part holds 16 boards of one lane, and one table serves it.
fn transpose<S: Simd>(simd: S, boards: &[LaneBoard<S>; PART], tiles: &mut [Tile<S>; ROWS_TESTED]) {
    vectorised!(simd, {
        for (row, tile) in tiles.iter_mut().enumerate() {
            // Half a tile at a time fits in registers.
            unroll!(HALF in [0 1] {
                let mut rounds = [[simd.splat(0); PART / 2]; 4];
                unroll!(INDEX in [0 1 2 3 4 5 6 7] {
                    rounds[0][INDEX] = simd.zip(boards[INDEX][row], boards[INDEX + PART / 2][row])[HALF];
                });
                unroll!(ROUND in [0 1 2] {
                    unroll!(INDEX in [0 1 2 3] {
                        let zipped = simd.zip(rounds[ROUND][INDEX], rounds[ROUND][INDEX + PART / 4]);
                        [rounds[ROUND + 1][2 * INDEX], rounds[ROUND + 1][2 * INDEX + 1]] = zipped;
                    });
                });
                tile.as_chunks_mut().0[HALF] = rounds[3];
            });
        }
    });
}

/// Sets a bit of `survivors` for each board that has no clash between near rows. Gives a bit for each vector with one.
fn sift<S: Simd>(
    simd: S,
    tiles: &[Tile<S>; ROWS_TESTED],
    size: usize,
    tables: &[S::Table],
    survivors: &mut [u64; PART],
) -> u64 {
    vectorised!(simd, {
        let (tiles, size, survivors, mut any) = (tiles, size, survivors, 0);
        for (vector, table) in tables[..PART].iter().enumerate() {
            let mut check = Check::<S, ROWS_TESTED>::new(simd);
            'rows: {
                unroll!(ROW in [0 1 2 3 4 5 6 7 8 9 10 11 12] {
                    if ROW == size {
                        break 'rows;
                    }
                    check.add(ROW, simd.look_up(table, tiles[ROW][vector]));
                });
            }
            survivors[vector] = check.survivors();
            any |= u64::from(survivors[vector] != 0) << vector;
        }
        any
    })
}
