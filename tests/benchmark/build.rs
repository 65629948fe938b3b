//! `class --build` on varied programs: the first time and again, against the engine's own searches.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{nqueens, read, stdout, text};
use crate::measure::{Cost, once};

/// What a student hands in beside the source.
#[derive(Clone, Copy)]
enum Output {
    /// That of `run`, with these flags.
    Reading(&'static str),
    /// What the program prints.
    Own,
    None,
}

/// A file in `tests/data/programs`, a change to it, its output, and the verdict that it should get.
type Kind = (&'static str, [&'static str; 2], Output, &'static str);

const AS_IT_IS: [&str; 2] = ["", ""];
const REFERENCE: Output = Output::Reading("");

#[rustfmt::skip]
const KINDS: [Kind; 20] = [
    ("plain.c", AS_IT_IS, REFERENCE, "identical"),
    ("plain.c", ["total / 10.0", "(double)total / 10"], Output::Own, "reproduced"),
    ("plain.c", ["% (i + 1)", "% n"], Output::Reading("--shuffle any"), "variant"),
    ("plain.c", ["i > 0; i--", "i >= 0; i--"], Output::Reading("--shuffle down-to-zero"), "variant"),
    ("plain.c", ["do { ", "do { for (int i = 0; i < n; i++) *(b + i) = i; "], Output::Reading("--reset shuffle"), "variant"),
    ("plain.c", ["long count = 0;", "long count = 0; for (int i = 0; i < n; i++) b[i] = i;"], Output::Reading("--reset trial"), "variant"),
    ("plain.c", ["long low =", "srandom(1234); long low ="], Output::Reading("--seeding size"), "variant"),
    ("plain.c", ["total / 10.0", "total / 10"], Output::Own, "variant"),
    ("plain.c", ["low = 1L << 40", "low = 1000000"], Output::Own, "variant reproduced"),
    ("plain.c", ["abs(b[i] - b[j])", "b[i] - b[j]"], Output::Own, "variant"),
    ("plain.c", ["srandom(1234)", "srandom(1234 + 1)"], Output::Own, "other-seed"),
    ("plain.c", ["int n;", "int n"], REFERENCE, "inconclusive"),
    ("plain.c", AS_IT_IS, Output::None, "reproduced"),
    ("structure.c", AS_IT_IS, REFERENCE, "identical"),
    ("no_arguments.c", AS_IT_IS, REFERENCE, "identical"),
    ("vectors.cpp", AS_IT_IS, REFERENCE, "identical"),
    ("shapes/in_main.c", AS_IT_IS, REFERENCE, "identical"),
    ("shapes/grid.c", AS_IT_IS, REFERENCE, "identical"),
    ("shapes/old_style.c", AS_IT_IS, REFERENCE, "identical"),
    ("shapes/methods.cpp", AS_IT_IS, REFERENCE, "identical"),
];

struct Class {
    folder: PathBuf,
    students: usize,
    largest: usize,
    /// The CPU time that `run` takes for all their searches.
    engine_seconds: f64,
}

impl Class {
    fn new(students: usize, largest: usize) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("build-{students}-{largest}"));
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(folder.join("files")).unwrap();
        let seed = |student: usize| 1000 + 4 * student;
        let roster: String = (0..students).map(|it| format!("Student {it},G0000{}\n", seed(it))).collect();
        fs::write(folder.join("roster.csv"), format!("name,G number\n{roster}")).unwrap();

        // As many at a time as `class` works on, so that both share the machine alike.
        let threads = std::thread::available_parallelism().unwrap().get();
        let share = |first: usize| -> f64 {
            (first..students)
                .step_by(threads)
                .map(|it| hand_in(&folder, KINDS[it % KINDS.len()], seed(it), largest))
                .sum()
        };
        let engine_seconds = std::thread::scope(|scope| {
            let shares: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
            shares.into_iter().map(|share| share.join().unwrap()).sum()
        });
        Self { folder, students, largest, engine_seconds }
    }

    /// With an empty cache, and then again after an edit of the assignment file.
    fn check_twice(&self) -> [Cost; 2] {
        let cache = tempfile::tempdir().unwrap();
        [10, 20].map(|points| {
            fs::write(self.folder.join("a.toml"), format!("[grade]\npoints = {points}\n")).unwrap();
            let flags = format!("--build --assignment a.toml --sizes 4..{} --format json", self.largest);
            let mut command = nqueens(&format!("class roster.csv files {flags}"));
            let cost = once(command.current_dir(&self.folder).env("XDG_CACHE_HOME", cache.path()));
            let report: serde_json::Value = serde_json::from_slice(&cost.stdout).unwrap();
            for (student, kind) in report["students"].as_array().unwrap().iter().zip(KINDS.iter().cycle()) {
                assert!(kind.3.split(' ').any(|verdict| student["verdict"] == verdict), "{student:#}");
            }
            cost
        })
    }

    fn measure(&self) {
        let ([first, again], Self { students, largest, .. }) = (self.check_twice(), self);
        let (each, ratio) = (first.cpu_seconds / *students as f64, first.cpu_seconds / self.engine_seconds);
        let against_engine =
            if *largest == 20 { format!(", {ratio:.2} times the engine's searches") } else { String::new() };
        first.print(&format!("{students} students, 4..{largest}"), &format!("{each:.2} s of CPU each{against_engine}"));
        again.print("  again", &format!("{:.0} times as quick", first.seconds / again.seconds));
    }
}

/// Writes one student's files, and gives the CPU time of the engine's searches for that student.
fn hand_in(folder: &Path, (name, [old, new], output, _): Kind, seed: usize, largest: usize) -> f64 {
    let mut source = text(&read(&format!("tests/data/programs/{name}"))).replacen(old, new, 1);
    for last in ["n <= 10", "n <= 13", "n <= 20"] {
        source = source.replace(last, &format!("n <= {largest}"));
    }
    let file = folder.join(format!("files/G0000{seed}.{}", name.rsplit('.').next().unwrap()));
    fs::write(&file, source.replace("1234", &seed.to_string())).unwrap();

    let flags = if let Output::Reading(flags) = output { flags } else { "" };
    let drawn_from = seed + usize::from(new.contains("+ 1)"));
    let run = once(&mut nqueens(&format!("run {drawn_from} --sizes 4..{largest} --threads 1 {flags}")));
    match output {
        Output::Reading(_) => fs::write(file.with_extension("txt"), &run.stdout).unwrap(),
        Output::Own => fs::write(file.with_extension("txt"), stdout(nqueens("exec --threads 1").arg(&file))).unwrap(),
        Output::None => {}
    }
    // The engine has no part in the searches of a program whose check is wrong, or that comes with no output.
    if old.contains("abs") || matches!(output, Output::None) { 0.0 } else { run.cpu_seconds }
}

/// `STUDENTS=20` makes it quick.
pub fn class() {
    let students = std::env::var("STUDENTS").map_or(200, |students| students.parse().expect("STUDENTS is a count"));
    for (students, largest) in [(students, 13), (students, 20), (10 * students, 13)] {
        Class::new(students, largest).measure();
    }
}
