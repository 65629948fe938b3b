//! A block of boards: each lane shuffles its own stretch of the stream, and then all are checked.
//!
//! Swaps move positions, whatever values lie there. So a lane starts from the identity and keeps *relative* boards.
//! Once its true start S is known, a true board is `S[relative[row]]`.

use bytemuck::{Zeroable, bytes_of, bytes_of_mut};

use super::lanes::Vectorised;
use super::shuffle::LaneShuffle;
use crate::board::{Board, IDENTITY, MAX_SIZE};
use crate::engine::scalar::{Shuffler, is_solution};
use crate::simd::{COLUMN_SCALE, Divisor, MAX_DISTANCE, PART, Simd, unroll, vectorised};

/// The vector check looks at this many rows. More would cost more than checking its few survivors one by one.
const ROWS_TESTED: usize = 14;

/// Boards whose draws are made in one go: enough to spread the cost of a call, few enough to stay in the first cache.
const BATCH: usize = 4;

/// Sixteen vectors: one row of 16 successive boards, or the same transposed.
type Tile<S> = [<S as Simd>::Vector; PART];

pub struct Block<'a, S: Simd> {
    simd: S,
    shuffler: &'a Shuffler,
    shuffle: LaneShuffle<'a, S>,
    /// Boards in each lane, a multiple of 16.
    length: usize,
    /// A divisor and a remainder for each draw of a batch.
    divisors: Vec<Divisor>,
    picks: Vec<S::Vector>,
    /// `size` rows for each board, then room to read the largest board at the last.
    boards: Vec<S::Vector>,
    /// For each lane and then the end, the board that it starts from, relative to the block's start.
    starts: Vec<Board>,
}

impl<'a, S: Simd> Block<'a, S> {
    pub fn new(simd: S, shuffler: &'a Shuffler, length: usize) -> Self {
        let divisors = shuffler.swaps().iter().map(|swap| Divisor::new(swap.modulus)).collect::<Vec<_>>().repeat(BATCH);
        Self {
            simd,
            shuffler,
            shuffle: LaneShuffle::new(simd, shuffler),
            length,
            picks: vec![S::Vector::zeroed(); divisors.len() + MAX_SIZE],
            divisors,
            boards: vec![S::Vector::zeroed(); length * shuffler.size + MAX_SIZE],
            starts: vec![IDENTITY; S::LANES + 1],
        }
    }

    /// Makes the boards that lie `jump` past the origin.
    pub fn fill<G: Vectorised>(&mut self, origin: &G::Origin<S>, jump: &G::Jump) {
        let Self { simd, shuffler, length, .. } = *self;
        let mut lanes = G::lanes(simd, origin, jump);
        for first in (0..length).step_by(BATCH) {
            G::pick(simd, &mut lanes, &self.divisors, &mut self.picks);
            self.shuffle.run(&self.picks, &mut self.boards, first..first + BATCH);
        }
        if !shuffler.fresh {
            for lane in 0..S::LANES {
                self.starts[lane + 1] = self.board(&self.starts[lane], lane, length - 1);
            }
        }
    }

    /// The board that the next block starts from, if this one starts from `start`.
    pub fn end(&self, start: &Board) -> Board {
        compose(start, &self.starts[S::LANES])
    }

    /// The first solution and its index in the block, if the block starts from `start`.
    pub fn first_solution(&self, start: &Board) -> Option<(usize, Board)> {
        let starts: Vec<Board> = self.starts[..S::LANES].iter().map(|relative| compose(start, relative)).collect();
        // After transposing, part p of a tile's vector v belongs to lane 16p + v.
        let mut tables = [[S::Vector::zeroed(); 2]; PART];
        for (lane, start) in starts.iter().enumerate() {
            for (table, half) in
                tables[lane % PART].iter_mut().zip(start.map(|column| column * COLUMN_SCALE).chunks(PART))
            {
                bytes_of_mut(table)[lane / PART * PART..][..PART].copy_from_slice(half);
            }
        }
        let size = self.shuffler.size;
        let mut first = None;
        vectorised!(self.simd, {
            let mut tiles = [Tile::<S>::zeroed(); ROWS_TESTED];
            for (group, boards) in self.boards[..self.length * size].chunks_exact(PART * size).enumerate() {
                for (row, tile) in tiles.iter_mut().take(size).enumerate() {
                    transpose(self.simd, &boards[row..], size, tile);
                }
                let mut survivors = [0; PART];
                let mut any = 0_u32;
                for (vector, table) in tables.iter().enumerate() {
                    survivors[vector] = unattacked(self.simd, &tiles, size, vector, *table);
                    any |= u32::from(survivors[vector] != 0) << vector;
                }
                for vector in set_bits(any.into()) {
                    for bit in set_bits(survivors[vector]) {
                        let (lane, index) = (bit / PART * PART + vector, group * PART + bit % PART);
                        if is_solution(self.columns(&starts[lane], lane, index)) {
                            first = Some(first.unwrap_or((lane, index)).min((lane, index)));
                        }
                    }
                }
            }
        });
        first.map(|(lane, index)| (lane * self.length + index, self.board(&starts[lane], lane, index)))
    }

    #[inline(always)]
    fn columns(&self, start: &Board, lane: usize, index: usize) -> impl Iterator<Item = u8> {
        let rows = &self.boards[index * self.shuffler.size..][..self.shuffler.size];
        rows.iter().map(move |row| start[usize::from(bytes_of(row)[lane]) % start.len()])
    }

    fn board(&self, start: &Board, lane: usize, index: usize) -> Board {
        let mut board = IDENTITY;
        board.iter_mut().zip(self.columns(start, lane, index)).for_each(|(slot, column)| *slot = column);
        board
    }
}

fn compose(start: &Board, relative: &Board) -> Board {
    let mut board = IDENTITY;
    for (column, &position) in board.iter_mut().zip(&relative[..MAX_SIZE]) {
        *column = start[usize::from(position) % start.len()];
    }
    board
}

#[inline(always)]
fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Transposes 16 vectors, `stride` apart, so that each part holds 16 boards of one lane, and one table serves it.
#[inline(always)]
fn transpose<S: Simd>(simd: S, vectors: &[S::Vector], stride: usize, out: &mut Tile<S>) {
    let mut rounds = [Tile::<S>::zeroed(); 5];
    unroll!(INDEX in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] {
        rounds[0][INDEX] = vectors[INDEX * stride];
    });
    unroll!(ROUND in [0 1 2 3] {
        unroll!(INDEX in [0 1 2 3 4 5 6 7] {
            let zipped = simd.zip(rounds[ROUND][INDEX], rounds[ROUND][INDEX + PART / 2]);
            [rounds[ROUND + 1][2 * INDEX], rounds[ROUND + 1][2 * INDEX + 1]] = zipped;
        });
    });
    *out = rounds[4];
}

/// A bit for each board in this vector of the tiles that has no clash between near rows.
#[inline(always)]
fn unattacked<S: Simd>(
    simd: S,
    tiles: &[Tile<S>; ROWS_TESTED],
    size: usize,
    vector: usize,
    table: [S::Vector; 2],
) -> u64 {
    let mut rows = [simd.splat(0); ROWS_TESTED];
    let mut clashes = simd.splat(0);
    unroll!(ROW in [0 1 2 3 4 5 6 7 8 9 10 11 12 13] {
        if ROW == size {
            return simd.zeros(clashes);
        }
        rows[ROW] = simd.look_up(table, tiles[ROW][vector]);
        for distance in 1..(ROW + 1).min(MAX_DISTANCE + 1) {
            clashes = simd.or(clashes, simd.attacks(rows[ROW], rows[ROW - distance], distance));
        }
    });
    simd.zeros(clashes)
}
