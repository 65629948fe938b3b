//! One shuffle in every lane at once. A board is a vector for each row.
//!
//! A swap writes one row's value to the row that each lane picked: a compare and a blend for each candidate. What it
//! overwrote is not fetched the same way. A swap keeps the XOR of the rows, so that value follows from the XOR before
//! and after, which costs half as much.

use crate::board::MAX_SIZE;
use crate::reading::Swap;
use crate::simd::Simd;

pub type Rows<S> = [<S as Simd>::Vector; MAX_SIZE];

/// Repeats `$body` with `$name` as each constant, so that arrays indexed by it can live in registers.
macro_rules! unroll {
    ($name:ident in [$($value:literal)+] $body:block) => {$({
        const $name: usize = $value;
        $body
    })+};
}

pub(super) use unroll;

/// Whether the swaps settle one row after another from the last, as [`descending`] needs.
pub fn is_descending(swaps: &[Swap], size: usize) -> bool {
    let settles = |(swap, row): (&Swap, usize)| swap.row == row && swap.offset == 0 && swap.modulus <= row + 1;
    (size - 1..=size).contains(&swaps.len()) && swaps.iter().zip((0..size).rev()).all(settles)
}

/// The reference shuffle and its kin, unrolled. `picks` has the pick for row r at `MAX_SIZE - 1 - r`, and `parity` is
/// the XOR of `0..size`.
#[inline(always)]
pub fn descending<S: Simd>(
    simd: S,
    size: usize,
    mut parity: S::Vector,
    picks: &Rows<S>,
    mut rows: Rows<S>,
    out: &mut Rows<S>,
) {
    unroll!(ROW in [23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1] {
        if ROW < size {
            let (pick, value) = (picks[MAX_SIZE - 1 - ROW], rows[ROW]);
            let mut rest = simd.splat(0);
            for (candidate, row) in rows[..ROW].iter_mut().enumerate() {
                *row = simd.if_equal(pick, simd.splat(candidate as u8), value, *row);
                rest = simd.xor(rest, *row);
            }
            out[ROW] = simd.xor(parity, rest);
            parity = rest;
        }
    });
    out[0] = parity;
}

/// Any shuffle, from its table of swaps. `numbers` has each k in all lanes of its row k.
#[inline(always)]
pub fn any<S: Simd>(simd: S, swaps: &[Swap], numbers: &Rows<S>, picks: &[S::Vector], rows: &mut Rows<S>) {
    for (swap, &pick) in swaps.iter().zip(picks) {
        let value = rows[swap.row];
        let mut taken = value;
        for (row, &number) in rows[swap.offset..][..swap.modulus].iter_mut().zip(numbers) {
            taken = simd.if_equal(pick, number, *row, taken);
            *row = simd.if_equal(pick, number, value, *row);
        }
        rows[swap.row] = taken;
    }
}
