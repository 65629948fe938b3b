//! `verify` and `class`, against `run`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::common::{nqueens, read, stdout};
use crate::measure::{Cost, best_of, in_turns, once};

const HONEST: &str = "tests/data/golden/1234.txt";

/// Seven programs that shuffle, reset and loop as seven real solutions of the assignment do.
const PROGRAMS: [&str; 7] = [
    "",
    "",
    "--reset shuffle",
    "--shuffle any --reset shuffle",
    "--shuffle any --reset trial --order trial",
    "--shuffle last",
    "--shuffle sattolo --reset shuffle",
];

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The reference's whole run, on all threads.
fn run() -> Cost {
    let run = in_turns(3, "run 1234 --format json", &[]);
    run.print("run", "");
    run
}

pub fn verify() {
    let run = run();
    let whole = in_turns(3, &format!("verify {HONEST} --id 1234"), &[]);
    whole.print("a whole honest output", &format!("{:.2} times run", whole.seconds / run.seconds));
    in_turns(9, &format!("verify {HONEST} --id 1234 --through 12"), &[]).print("--through 12", "");
    fs::write(scratch("stranger.txt"), stdout(&mut nqueens("run --seed 987654"))).unwrap();
    for (label, file) in [
        ("nothing explains: invented counts", "tests/data/samples/invented-counts.txt".into()),
        ("nothing explains: illegal boards", "tests/data/samples/illegal-boards.txt".into()),
        ("nothing explains: a whole run of a six-digit seed", scratch("stranger.txt")),
    ] {
        in_turns(9, "verify --id 2997", &[file]).print(label, "");
    }

    let transcript = read("tests/data/samples/terminal-transcript.txt");
    let copies = [1, 10, 100].map(|copies| (format!("{copies} x a transcript"), transcript.clone(), copies));
    let lines = [1, 16]
        .map(|mebibytes| (format!("one line of {mebibytes} MiB"), b"1 2 3 - * ".to_vec(), (mebibytes << 20) / 10));
    // Ten times as many must take about ten times as long.
    let repeated = [("a row of a grid", "- * - - - - - -\n"), ("a grid", "- * - -\n- - - *\n* - - -\n- - * -\n")];
    let repeated = repeated
        .into_iter()
        .flat_map(|(name, text)| [5_000, 50_000].map(|copies| (format!("{copies} x {name}"), text.into(), copies)));
    for (label, part, copies) in copies.into_iter().chain(lines).chain(repeated) {
        fs::write(scratch("large.txt"), part.repeat(copies)).unwrap();
        in_turns(2, "verify --id 1618 --through 8", &[scratch("large.txt")]).print(&label, "");
    }
}

/// A roster and a folder of outputs through `largest`. The outputs take as long to make as to check, so they are kept.
fn make_class(students: usize, largest: usize) -> [PathBuf; 2] {
    let folder = scratch(&format!("class-{students}-{largest}"));
    fs::create_dir_all(&folder).unwrap();
    let (mut random, mut roster) = (fastrand::Rng::with_seed(8), String::from("name,G number\n"));
    for student in 0..students {
        let id = format!("G0{:03}{:04}", student % 1000, random.u32(..10_000));
        roster += &format!("Student {student},{id}\n");
        let file = folder.join(format!("{id}.txt"));
        if !file.exists() {
            let run =
                nqueens(&format!("run {id} --sizes 4..{largest} {}", PROGRAMS[student % PROGRAMS.len()])).output();
            fs::write(file, run.unwrap().stdout).unwrap();
        }
    }
    fs::write(folder.with_extension("csv"), roster).unwrap();
    [folder.with_extension("csv"), folder]
}

/// `STUDENTS=35` shortens the class that goes through size 20. It takes a whole run a student to make, and another for
/// each check.
fn students() -> usize {
    std::env::var("STUDENTS").map_or(200, |students| students.parse().unwrap())
}

/// A class with an empty cache, and again.
pub fn cache() {
    let (home, mut class) = (tempfile::tempdir().unwrap(), nqueens("class --format json"));
    let first = once(class.args(make_class(students(), 20)).env("XDG_CACHE_HOME", home.path()));
    first.print(&format!("{} students, sizes 4..20, an empty cache", students()), &explained(&first));
    let second = best_of(3, &mut class);
    assert!(second.stdout == first.stdout);
    second.print("the same again", &format!("{:.0} times as fast", first.seconds / second.seconds));
}

fn explained(cost: &Cost) -> String {
    let report: Value = serde_json::from_slice(&cost.stdout).unwrap();
    let is_explained =
        |student: &&Value| ["identical", "reproduced", "variant"].iter().any(|it| student["verdict"] == *it);
    format!("{} explained", report["students"].as_array().unwrap().iter().filter(is_explained).count())
}

pub fn class() {
    let (whole, run) = (students(), run());
    for (students, largest, flags) in [(200, 12, ""), (2000, 12, ""), (whole, 20, "--through 12"), (whole, 20, "")] {
        let paths = make_class(students, largest);
        let cost = in_turns(1, &format!("class --format json --sizes 4..{largest} {flags}"), &paths);
        let remark =
            format!("{:.3} runs a student, {}", cost.seconds / run.seconds / students as f64, explained(&cost));
        cost.print(&format!("{students} students, sizes 4..{largest} {flags}"), &remark);
    }
}
