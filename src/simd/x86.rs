//! Constants that AVX2 and AVX-512 share.

use super::{COLUMN_SCALE, MAX_DISTANCE, PART};

/// A divisor's constants, each as the word to repeat across a vector. x86 can do that while it loads a word.
#[derive(Clone, Copy, Debug)]
pub struct Repeated {
    pub method: Method,
    /// The modulus in each half.
    pub modulus: i32,
    /// The modulus in the high byte of each half.
    pub modulus_high: i32,
}

/// How to get a word's fraction.
#[derive(Clone, Copy, Debug)]
pub enum Method {
    /// The fractions are small byte weights times a multiplier for each pair of bytes: `maddubs`, then `madd`.
    Factored { weights: i32, multipliers: i32 },
    /// A power of two needs no fraction, only this mask in each byte.
    Mask(i32),
    /// Two `madd`s, over the halves and their top bytes.
    Plain { halves: i32, tops: i32 },
}

impl Repeated {
    pub fn new(modulus: u16, [f0, f1, f2, f3]: [u16; 4]) -> Self {
        let pair = |low: u16, high: u16| (u32::from(low) | u32::from(high) << 16).cast_signed();
        let method = match factors(modulus) {
            Some((weights, [low, high])) => {
                Method::Factored { weights: i32::from_le_bytes(weights), multipliers: pair(low, high) }
            }
            None if modulus.is_power_of_two() => Method::Mask(i32::from_le_bytes([modulus as u8 - 1; 4])),
            None => Method::Plain { halves: pair(f0, f2), tops: pair(f1, f3) },
        };
        Self { method, modulus: pair(modulus, modulus), modulus_high: pair(modulus, modulus) << 8 }
    }
}

/// Weights and multipliers, found by trying every weight for the least error; the tests prove each one exact.
/// For 24 the search finds none.
pub fn factors(modulus: u16) -> Option<([u8; 4], [u16; 2])> {
    Some(match modulus {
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
        _ => return None,
    })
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
