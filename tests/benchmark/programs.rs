//! `exec`, against `run`.

use std::fs;
use std::path::Path;

use crate::common::{nqueens, read, text};
use crate::measure::best_of;

const PLAIN: &str = "tests/data/programs/plain.c";

/// A label, a change to the plain program, and the same reading for `run`.
const PROGRAMS: [(&str, [&str; 2], &str); 5] = [
    ("a plain solution", ["", ""], ""),
    ("swaps with any row", ["% (i + 1)", "% n"], "--shuffle any"),
    ("resets in its loop", ["do { ", "do { for (int i = 0; i < n; i++) *(b + i) = i; "], "--reset shuffle"),
    ("counts in randperm", ["void randperm(int b[], int n) {", "long all; void randperm(int b[], int n) { all++;"], ""),
    ("can give up", ["(!checkboard(b, n))", "(!checkboard(b, n) && count < 2000000000)"], ""),
];

fn program(largest: usize, [old, new]: [&str; 2]) -> String {
    text(&read(PLAIN)).replace("n <= 10", &format!("n <= {largest}")).replacen(old, new, 1)
}

pub fn exec() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("queens.c");
    for (label, change, reading) in PROGRAMS {
        fs::write(&file, program(4, change)).unwrap();
        let build = best_of(3, nqueens("exec").arg(&file)).seconds;
        fs::write(&file, program(20, change)).unwrap();
        let (run, exec) =
            (best_of(3, &mut nqueens(&format!("run 1234 {reading}"))), best_of(3, nqueens("exec").arg(&file)));
        let ratio = (exec.seconds - build) / run.seconds;
        exec.print(label, &format!("{ratio:.2} times run, and {build:.2} s to build"));
    }
}
