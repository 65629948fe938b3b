//! Scores, feedback and pages with `--build`.

#![cfg(target_os = "linux")]

use super::*;
use crate::common::{read, root};

const ASSIGNMENT: &str = "sizes = \"4..12\"\n[grade]\npoints = 10\ndeductions.min-from-constant = 0.5\n";

/// A folder of `tests/data/programs/submissions`, and the ID that it is from.
const STUDENTS: [(&str, &str); 6] = [
    ("source-only", "G01221965"),
    ("min-from-1000", "G01429583"),
    ("no-abs", "G01303974"),
    ("edited-output", "G01332760"),
    ("canned", "G01349902"),
    ("does-not-compile", "G01353156"),
];

fn course(students: &[(&str, &str)]) -> Course {
    let roster: String = students.iter().map(|(_, id)| format!("{id}\n")).collect();
    let course = Course::with_folder(&roster, &[]);
    for (folder, id) in students {
        fs::create_dir(course.path("in").join(id)).unwrap();
        for file in fs::read_dir(root().join("tests/data/programs/submissions").join(folder)).unwrap() {
            let file = file.unwrap();
            fs::copy(file.path(), course.path("in").join(id).join(file.file_name())).unwrap();
        }
    }
    fs::write(course.path("a.toml"), ASSIGNMENT).unwrap();
    course
}

#[test]
fn what_the_source_shows_reaches_the_scores_the_feedback_and_the_class_page() {
    let course = course(&STUDENTS);
    let run = beside(&course, "class roster in --assignment a.toml --build --feedback notes --html page --format json");
    assert_eq!(each(&json(&run), "score"), ["10.0", "9.5", "0.0", "null", "null", "null"]);
    let words = [
        "what it prints was checked",
        "less 0.5 (min-from-constant)",
        "checkboard: unmet. queens.c:7: Its checkboard accepts [ 0 1 2 3 ]",
        "the min for n = 12, on line 98",
        "talk to your instructor",
        "queens.c:14",
    ];
    for ((_, id), words) in STUDENTS.iter().zip(words) {
        let letter = fs::read(course.path(&format!("notes/{id}.txt"))).unwrap();
        assert_has(&letter, &[words, "verify . --build"]);
        assert!(!text(&letter).contains("10862"), "the value that the edited output lacks");
    }
    assert_has(
        &fs::read(course.path("page")).unwrap(),
        &[
            "source built and run",
            "<code>only-source</code>",
            "it does not compile",
            "3 differences from what the student",
        ],
    );
}

#[test]
fn one_students_page_has_the_programs_status() {
    let course = course(&STUDENTS[3..4]);
    beside(&course, "verify in --id G01332760 --assignment a.toml --build --html page");
    assert_has(
        &fs::read(course.path("page")).unwrap(),
        &["<code>differs</code>", "srand: 2760.", "Expected is what the student's own program gives", "<mark>10862"],
    );
}

#[test]
fn a_compilers_error_is_not_quoted_if_it_names_a_classmate() {
    let source = read("tests/data/programs/submissions/does-not-compile/queens.c");
    let course =
        Course::with_folder("Name,ID\nAl Roe,G00001111\nBo Okonkwo,G00002222\n", &[("G00001111/okonkwo.c", &source)]);
    grade(&course, "", "--build --feedback notes");
    let letter = fs::read(course.path("notes/al-roe_G00001111.txt")).unwrap();
    assert_has(&letter, &["Your source did not compile."]);
    assert!(!text(&letter).contains("okonkwo"), "{}", text(&letter));
}
