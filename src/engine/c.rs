//! The `solve` of `ref/nqueens.c`, which `build.rs` links in.

#![allow(unsafe_code)]

use libc::{c_int, c_ulonglong};

use crate::board::Searched;
use crate::rng::Host;

unsafe extern "C" {
    fn nqueens_ref_solve(b: *mut c_int, n: c_int) -> c_ulonglong;
}

/// C draws from libc by itself.
pub fn solve(b: &mut [i32], host: &mut Host) -> Searched {
    // SAFETY: C reads and writes only `b[0..n)`, and a board is far shorter than `c_int::MAX`.
    let boards = host.lend(|| unsafe { nqueens_ref_solve(b.as_mut_ptr(), b.len() as c_int) });
    Searched { boards, solved: true }
}

/// Each of the port's three functions against its twin in C.
#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::engine::{checkboard, displayboard, randperm};
    use crate::reading::Rng;
    use crate::rng::Random;

    unsafe extern "C" {
        fn nqueens_ref_randperm(b: *mut c_int, n: c_int);
        fn nqueens_ref_checkboard(b: *const c_int, n: c_int) -> c_int;
        fn nqueens_ref_displayboard(b: *const c_int, n: c_int) -> c_int;
    }

    /// Solutions, and boards of every length with columns on and far off the board.
    fn boards(count: usize) -> Vec<Vec<i32>> {
        let mut random = fastrand::Rng::with_seed(9);
        let mut board = |n: usize| {
            let mut b: Vec<i32> = (0..n as i32).collect();
            random.shuffle(&mut b);
            if n > 0 && random.bool() {
                b[random.usize(..n)] = [random.i32(-3..30), i32::MIN, i32::MAX][random.usize(..3)];
            }
            b
        };
        (0..count).map(|index| board(index % if index % 3 == 0 { 26 } else { 8 })).collect()
    }

    #[test]
    fn randperm_makes_the_same_boards_with_the_same_draws() {
        for seed in [0, 1, 1234, 1 << 31, u32::MAX] {
            let (mut in_c, mut in_rust) = (boards(500), boards(500));
            let mut host = Host::seed(seed).unwrap();
            for b in &mut in_c {
                // SAFETY: C reads and writes only `b[0..n)`.
                host.lend(|| unsafe { nqueens_ref_randperm(b.as_mut_ptr(), b.len() as c_int) });
            }
            let next = host.draw();
            drop(host);
            let mut random = Random::new(Rng::Host, seed).unwrap();
            in_rust.iter_mut().for_each(|b| randperm(b, &mut random));
            assert!(in_c != boards(500));
            assert_eq!((in_rust, random.draw()), (in_c, next), "seed {seed}");
        }
    }

    #[test]
    fn checkboard_gives_the_same_answers() {
        let mut solutions = 0;
        for b in boards(100_000) {
            // SAFETY: C reads only `b[0..n)`.
            let in_c = unsafe { nqueens_ref_checkboard(b.as_ptr(), b.len() as c_int) };
            assert_eq!(c_int::from(checkboard(&b)), in_c, "{b:?}");
            solutions += usize::from(in_c == 1 && b.len() >= 4);
        }
        assert!(solutions > 1000);
    }

    /// C prints to the process's standard output, so it runs in a copy of this test.
    #[test]
    fn displayboard_prints_the_same_bytes() {
        const IN_CHILD: &str = "NQUEENS_DISPLAY_IN_C";
        if std::env::var_os(IN_CHILD).is_some() {
            for b in boards(300) {
                // SAFETY: C reads only `b[0..n)`.
                unsafe { nqueens_ref_displayboard(b.as_ptr(), b.len() as c_int) };
            }
            std::process::exit(0);
        }
        let mut child = Command::new(std::env::current_exe().unwrap());
        let printed = child.arg("displayboard_prints_the_same_bytes").env(IN_CHILD, "").output().unwrap().stdout;
        let mut in_rust = Vec::new();
        boards(300).iter().for_each(|b| displayboard(b, &mut in_rust).unwrap());
        let start = printed.windows(7).position(|text| text == b"size 0:").unwrap();
        assert!(printed[start..] == in_rust);
    }
}
