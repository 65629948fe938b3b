//! `ref/nqueens.c` in Rust, function by function. It is the independent check on the fast engine: never optimise it.

use std::io::{self, Write};

use crate::board::Searched;
use crate::rng::Random;

/// Shuffles the board, with `b.len() - 1` draws.
///
/// ```
/// use nqueens::{Random, Rng, checkboard, randperm};
///
/// let mut random = Random::new(Rng::Glibc, 1234)?; // `Rng::Host` calls this machine's `srandom` and `random`
/// let mut b = [0, 1, 2, 3];
/// randperm(&mut b, &mut random);
/// while !checkboard(&b) {
///     randperm(&mut b, &mut random);
/// }
/// assert_eq!(b, [2, 0, 3, 1]);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn randperm(b: &mut [i32], random: &mut Random) {
    for i in (1..b.len()).rev() {
        let j = random.draw() as usize % (i + 1);
        b.swap(i, j);
    }
}

/// Whether no two queens share a column or a diagonal. `b[i]` is the column of the queen in row `i`.
///
/// ```
/// assert!(nqueens::checkboard(&[1, 3, 0, 2]));
/// assert!(!nqueens::checkboard(&[1, 3, 1, 3]));
/// ```
pub fn checkboard(b: &[i32]) -> bool {
    for i in 0..b.len() {
        for j in i + 1..b.len() {
            let apart = b[i].abs_diff(b[j]) as usize;
            if apart == 0 || apart == j - i {
                return false;
            }
        }
    }
    true
}

/// Writes the board as a vector and as a grid, and flushes.
///
/// ```
/// let mut out = Vec::new();
/// nqueens::displayboard(&[1, 3, 0, 2], &mut out)?;
/// assert_eq!(out, b"size 4: [ 1 3 0 2 ]\n- * - -\n- - - *\n* - - -\n- - * -\n\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// Those of `out`.
pub fn displayboard(b: &[i32], out: &mut impl Write) -> io::Result<()> {
    let n = b.len();
    write!(out, "size {n}: [")?;
    for column in b {
        write!(out, " {column}")?;
    }
    writeln!(out, " ]")?;
    for &column in b {
        for j in 0..n {
            write!(
                out,
                "{}{}",
                if usize::try_from(column) == Ok(j) { '*' } else { '-' },
                if j < n - 1 { ' ' } else { '\n' }
            )?;
        }
    }
    writeln!(out)?;
    out.flush()
}

/// Shuffles until the board is a solution, or for `limit` boards.
pub fn solve(b: &mut [i32], random: &mut Random, limit: u64) -> Searched {
    for count in 1..=limit {
        randperm(b, random);
        if checkboard(b) {
            return Searched { boards: count, solved: true };
        }
    }
    Searched { boards: limit, solved: false }
}
