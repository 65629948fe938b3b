//! The `solve` of `ref/nqueens.c`, which `build.rs` links in.

#![allow(unsafe_code)]

use libc::{c_int, c_ulonglong};

use crate::board::Searched;
use crate::rng::Host;

unsafe extern "C" {
    fn nqueens_ref_solve(b: *mut c_int, n: c_int) -> c_ulonglong;
}

/// C draws from libc by itself. `_host` shows that the generator is seeded and that no other thread uses it.
pub fn solve(b: &mut [i32], _host: &mut Host) -> Searched {
    // SAFETY: C reads and writes only `b[0..n)`, and a board is far shorter than `c_int::MAX`.
    let boards = unsafe { nqueens_ref_solve(b.as_mut_ptr(), b.len() as c_int) };
    Searched { boards, solved: true }
}
