//! `exec` and `class --build`, against `run` and `class`.

use std::fs;
use std::path::Path;

use crate::common::{nqueens, read, stdout, text};
use crate::measure::{best_of, once};

const PLAIN: &str = "tests/data/programs/plain.c";

/// A label, a change to the plain program, and the same reading for `run`.
const PROGRAMS: [(&str, [&str; 2], &str); 5] = [
    ("a plain solution", ["", ""], ""),
    ("swaps with any row", ["% (i + 1)", "% n"], "--shuffle any"),
    ("resets in its loop", ["do { ", "do { for (int i = 0; i < n; i++) b[i] = i; "], "--reset shuffle"),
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

/// If each search were done twice, `--build` would take twice as long.
pub fn class() {
    let (folder, students) = (Path::new(env!("CARGO_TARGET_TMPDIR")).join("class-with-sources"), 10);
    let (mut roster, files) = (String::from("name,G number\n"), folder.join("files"));
    fs::create_dir_all(&files).unwrap();
    for student in 0..students {
        let seed = 1000 + 777 * student;
        roster += &format!("Student {student},G0000{seed}\n");
        let source = files.join(format!("G0000{seed}.c"));
        fs::write(&source, program(20, PROGRAMS[student % 4].1).replace("1234", &seed.to_string())).unwrap();
        fs::write(source.with_extension("txt"), stdout(nqueens("exec").arg(&source))).unwrap();
    }
    fs::write(folder.join("roster.csv"), roster).unwrap();
    // An empty cache for each, or the second would do no search at all.
    let class = |flags: &str| {
        let cache = tempfile::tempdir().unwrap();
        let mut command = nqueens(&format!("class roster.csv files --format json {flags}"));
        once(command.current_dir(&folder).env("XDG_CACHE_HOME", cache.path()))
    };
    let (alone, built) = (class(""), class("--build"));
    assert_eq!(text(&built.stdout).matches("\"status\": \"same\"").count(), students);
    alone.print(&format!("{students} students, outputs alone"), "");
    built.print(&format!("{students} students, --build"), &format!("{:.2} times that", built.seconds / alone.seconds));
}
