//! Constants that AVX2 and AVX-512 share.

use super::{Divisor, MAX_DISTANCE, PART};

/// Columns times this let one table look-up test a pair of queens.
pub const COLUMN_SCALE: u8 = 7;

/// A divisor whose fractions are small byte weights times a multiplier for each pair of bytes: `maddubs`, then `madd`.
/// Each field is the word to repeat across a vector, which x86 can do while it loads a word.
#[derive(Clone, Copy, Debug)]
pub struct Factored {
    pub weights: i32,
    pub multipliers: i32,
    /// The modulus in each half.
    pub modulus: i32,
    /// For a power of two, the bits of a word's low half that hold the remainder, in each half. Otherwise zero.
    pub bits: i32,
}

impl Divisor for Factored {
    fn new(modulus: u16) -> Self {
        let pair = |[low, high]: [u16; 2]| (u32::from(low) | u32::from(high) << 16).cast_signed();
        let (weights, multipliers) = factors(modulus);
        let bits = pair([if modulus.is_power_of_two() { 2 * (modulus - 1) } else { 0 }; 2]);
        Self { weights: i32::from_le_bytes(weights), multipliers: pair(multipliers), modulus: pair([modulus; 2]), bits }
    }
}

/// Weights and multipliers, found by trying every weight for the least error; the tests prove each one exact.
pub fn factors(modulus: u16) -> ([u8; 4], [u16; 2]) {
    match modulus {
        1 | 2 | 4 | 8 | 16 => ([1, 0, 0, 0], [(1 << 15) / modulus, 0]),
        3 => ([1, 4, 1, 1], [10923, 43691]),
        5 => ([7, 2, 1, 1], [19661, 39322]),
        6 => ([1, 4, 1, 1], [5462, 21846]),
        7 => ([13, 10, 5, 6], [60855, 28087]),
        9 => ([1, 4, 7, 1], [3641, 36409]),
        10 => ([1, 16, 1, 1], [3277, 52429]),
        11 => ([1, 14, 9, 5], [2979, 35747]),
        12 => ([1, 16, 1, 1], [2731, 43691]),
        13 => ([5, 6, 2, 5], [52933, 20165]),
        14 => ([1, 4, 2, 1], [2341, 18725]),
        15 => ([7, 22, 1, 1], [28399, 34953]),
        17 => ([25, 8, 1, 1], [28913, 34696]),
        18 => ([1, 4, 8, 5], [1821, 36409]),
        19 => ([7, 6, 16, 11], [18971, 51739]),
        20 => ([3, 8, 1, 1], [44237, 26215]),
        21 => ([13, 10, 19, 13], [20285, 53053]),
        22 => ([3, 20, 5, 4], [22342, 5958]),
        23 => ([7, 44, 17, 5], [47015, 14247]),
        _ => unreachable!("{modulus} is past `MAX_MODULUS`"),
    }
}

/// Added to a difference of scaled columns before it indexes [`ATTACKS`].
///
/// `pshufb` reads an index's low four bits, and gives zero from 128 up. Differences 16 columns apart share those bits,
/// but with this bias and the scale of 7, only the one within 6 columns of zero is below 128.
pub const BIAS: u8 = 64;

/// For each distance between rows, the table that marks the two differences on a diagonal.
pub const ATTACKS: [[u8; PART]; MAX_DISTANCE + 1] = {
    let mut tables = [[0; PART]; MAX_DISTANCE + 1];
    let mut distance = 1;
    while distance <= MAX_DISTANCE {
        let apart = distance * COLUMN_SCALE as usize;
        tables[distance][(BIAS as usize + apart) % PART] = 1;
        tables[distance][(BIAS as usize - apart) % PART] = 1;
        distance += 1;
    }
    tables
};
