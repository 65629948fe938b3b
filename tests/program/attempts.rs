//! Source and output that were handed in over several attempts, or that a course system has renamed.

use serde_json::Value;

use super::queens;
use super::reports::{is, printed, says};
use crate::class::Course;

const ROSTER: &str = "Name,G Number,Username\nRio Vale,G00001234,rvale\n";

fn student(files: &[(String, &str)]) -> Value {
    let files = Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_bytes())));
    let course = Course::with_folder(ROSTER, &files);
    std::fs::write(course.path("a.toml"), "sizes = \"4..10\"\n[late]\ndue = 2026-09-01\nper-day = 0.1").unwrap();
    let run = course.command().args(["--build", "--format", "json", "--assignment", "a.toml"]).output().unwrap();
    serde_json::from_slice::<Value>(&run.stdout).unwrap()["students"][0].take()
}

/// Each file has the day of its attempt.
fn blackboard(files: &[(u32, &str, &str)]) -> Value {
    let named = |&(day, name, text)| (format!("HW_rvale_attempt_2026-09-{day:02}-10-00-00_{name}"), text);
    student(&Vec::from_iter(files.iter().map(named)))
}

#[test]
fn the_latest_source_is_judged_and_sets_the_lateness() {
    let (source, draft) = (queens(&[]), queens(&[("1234", "1")]));
    let output = printed(&source, "", "");
    let mended = blackboard(&[(1, "q.c", &draft), (1, "out.txt", &output), (3, "final.c", &source)]);
    is(&mended, "reproduced same");
    assert_eq!(mended["days_late"], 2);
    let output_later = blackboard(&[(1, "q.c", &draft), (2, "q.c", &source), (4, "out.txt", &output)]);
    is(&output_later, "reproduced same");
    assert_eq!(output_later["days_late"], 3);
    is(
        &blackboard(&[(1, "q.c", &source), (1, "out.txt", &output), (2, "q.c", "int main() {")]),
        "inconclusive build-failed",
    );
    is(&blackboard(&[(1, "q.c", &draft), (2, "q.c.txt", &source)]), "reproduced only-source");
}

#[test]
fn a_source_that_was_changed_after_its_output_accuses_no_one() {
    let (draft, source) = (queens(&[("total / 10.0", "(double)(total / 10)")]), queens(&[]));
    let report = blackboard(&[(1, "q.c", &draft), (1, "out.txt", &printed(&draft, "", "")), (2, "q.c", &source)]);
    is(&report, "inconclusive differs");
    says(&report, "different attempts");
    let from_clock = printed(&queens(&[("1234", "1790000000")]), "", "");
    is(&blackboard(&[(1, "out.txt", &from_clock), (2, "q.c", &source)]), "inconclusive differs");
    let copied = printed(&queens(&[("1234", "4321")]), "", "");
    is(&blackboard(&[(1, "out.txt", &copied), (2, "q.c", &source)]), "other-seed differs");
}

#[test]
fn a_later_attempt_that_changes_no_program_changes_nothing() {
    let (source, other) = (queens(&[]), queens(&[("1234", "4321")]));
    let output = printed(&source, "", "");
    for (name, later) in [("q.c", &*source), ("test.c", "int main() { return 0; }")] {
        let report = blackboard(&[(1, "q.c", &source), (1, "out.txt", &output), (3, name, later)]);
        is(&report, "reproduced same");
        assert_eq!(report["days_late"], 0, "{name}");
    }
    is(&blackboard(&[(1, "q.c", &other), (1, "out.txt", &output), (2, "q.c", &other)]), "not-from-source");
}

#[test]
fn a_file_that_is_sent_again_replaces_only_its_namesake() {
    let main = queens(&[("#include <math.h>", "#include <math.h>\n#include \"seed.h\""), ("1234", "HIGH + low()")]);
    let output = printed(&queens(&[]), "", "");
    let files = [
        (1, "main.c", &*main),
        (1, "seed.h", "#define HIGH 0\nint low(void);"),
        (1, "low.c", "int low(void) { return 0; }"),
        (1, "out.txt", &output),
        (2, "seed.h", "#define HIGH 1200\nint low(void);"),
        (3, "low.c", "int low(void) { return 34; }"),
    ];
    is(&blackboard(&files), "reproduced same");
    // The mended header was never sent, so the program that is put together is not the student's.
    is(
        &blackboard(&[files[1], (2, "main.c", &main), (2, "low.c", files[5].2), (2, "out.txt", &output)]),
        "inconclusive differs",
    );
    let in_folders = files.map(|(day, name, text)| (format!("7-8 - Rio Vale - Sep {day}, 2026 1002 AM/{name}"), text));
    is(&student(&in_folders), "reproduced same");
}

#[test]
fn a_makefile_is_known_under_any_of_its_names() {
    let source = queens(&[("1234", "SEED")]);
    for name in ["Makefile-2", "makefile (1)", "Makefile-1.txt"] {
        let files = [("main-2.c", &*source), ("a.c", "int main() {}"), (name, "q:\n\tcc -DSEED=1234 main.c\n")];
        let numbered = (9001..).zip(files).map(|(number, (name, text))| (format!("valerio_501_{number}_{name}"), text));
        is(&student(&Vec::from_iter(numbered)), "reproduced only-source");
    }
}
