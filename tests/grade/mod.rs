//! From verdicts to grades: the assignment file, scores, imports and feedback.

mod assignment;
mod feedback;
mod importers;
mod imports;
mod late;
mod programs;
mod rubric;
mod scores;

use std::fs;
use std::process::Output;

use serde_json::Value;

use crate::class::{Course, each, output, output_for};
use crate::common::{nqueens, text};

const CANVAS: &str =
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),Project 1 (71),Project 10 (72),Current Score
,,,,,,Manual Posting,,
    Points Possible,,,,,5.00,10.00,20.00,(read only)
\"Abara, Zoë\",501,G00001111,zabara,001,4.00,,,80
\"Brandt, Ola\",502,G00002222,obrandt,001,5.00,,,100
\"Chen, Wu\",503,G00003333,wchen,001,3.00,7.00,,60
\"Dahl, Kim\",504,G00004444,kdahl,002,,,,
\"Student, Test\",505,,9f2c,001,,,,
";

const ASSIGNMENT: &str = "[grade]\ncolumn = \"project 1\"\n[grade.deductions]\nlate = 1.5\nincomplete = 0.25\n";

/// Abara is right. Brandt is late and stops a size short. Chen has Abara's output. Dahl has nothing.
fn canvas_class(roster: &str) -> Course {
    let files: [(&str, &[u8]); 4] = [
        ("abarazoe_501_9001_out.txt", &output(1111)),
        ("abarazoe_501_9002_queens.c", b"int main(void) { return 0; }"),
        ("brandtola_LATE_502_9003_out.txt", &output_for(2222, "4..7")),
        ("chenwu_503_9004_from Zoe Abara G00001111.txt", &output(1111)),
    ];
    Course::with_folder(roster, &files)
}

/// `class`, with this assignment file.
fn grade(course: &Course, assignment: &str, flags: &str) -> Output {
    fs::write(course.path("a.toml"), assignment).unwrap();
    course.run(&Vec::from_iter(["--assignment", "a.toml"].into_iter().chain(flags.split_whitespace())))
}

fn json(run: &Output) -> Value {
    serde_json::from_slice(&run.stdout).unwrap_or_else(|_| panic!("{}", text(&run.stderr)))
}

fn scores(course: &Course, assignment: &str) -> Vec<String> {
    each(&json(&grade(course, assignment, "--format json")), "score")
}

/// A command that is run in the course's folder.
fn beside(course: &Course, arguments: &str) -> Output {
    nqueens(arguments).current_dir(course.path("")).output().unwrap()
}

#[track_caller]
fn assert_has(bytes: &[u8], parts: &[&str]) {
    for part in parts {
        assert!(text(bytes).contains(part), "{part} is not in {}", text(bytes));
    }
}

/// That the command stopped before any student was checked, with these words.
#[track_caller]
fn assert_refused(run: &Output, parts: &[&str]) {
    assert_eq!((run.status.code(), text(&run.stdout)), (Some(2), ""));
    assert!(!text(&run.stderr).contains("G numbers are from"), "{}", text(&run.stderr));
    assert_has(&run.stderr, parts);
}
