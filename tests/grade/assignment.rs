//! `init`, and `--assignment` on every command.

use super::*;

const RULE: &str = "sizes = \"5..8\"\ntrials = 7\n[seed]\ndigits = 6\noffset = 262\n";

fn with_rule() -> Course {
    let course = Course::with_folder("Name,ID\nAl Roe,G01234567\nBo Doe,G01994567\n", &[]);
    fs::write(course.path("a.toml"), RULE).unwrap();
    fs::write(course.path("out"), beside(&course, "run --seed 234829 --sizes 5..8 --trials 7 --rng glibc").stdout)
        .unwrap();
    course
}

#[test]
fn init_writes_a_file_that_opens_and_never_over_another() {
    let course = Course::new("mine");
    assert!(beside(&course, "init").status.success());
    let run = |flags: &str| beside(&course, &format!("run 1234 --sizes 4..6 {flags}")).stdout;
    assert_eq!(run("--assignment assignment.toml"), run(""));
    assert_eq!(beside(&course, "init -").stdout, fs::read(course.path("assignment.toml")).unwrap());

    assert_refused(&beside(&course, "init roster"), &["roster exists already"]);
    assert_eq!(fs::read(course.path("roster")).unwrap(), b"mine");
    assert_refused(&beside(&course, "init no/such.toml"), &["cannot write no/such.toml"]);
}

#[test]
fn every_command_follows_it() {
    let course = with_rule();
    let run = beside(&course, "run G01234567 --assignment a.toml --rng glibc");
    assert_eq!((text(&run.stderr), run.stdout), ("seed 234829\n", fs::read(course.path("out")).unwrap()));
    assert!(beside(&course, "diff G01234567 out --assignment a.toml --rng glibc").status.success());
    assert_eq!(
        json(&beside(&course, "verify out --id G01234567 --assignment a.toml --format json"))["verdict"],
        "identical"
    );

    // The two IDs end alike, so only the assignment's rule tells their seeds apart.
    for name in ["in/G01234567.txt", "in/G01994567.txt"] {
        fs::copy(course.path("out"), course.path(name)).unwrap();
    }
    let class = json(&beside(&course, "class roster in --assignment a.toml --format json"));
    assert_eq!(each(&class, "verdict"), ["identical", "other-seed"]);
    assert_eq!(each(&class, "classmates"), ["[]", "[\"Al Roe\"]"]);
    assert!(each(&class, "remarks")[0].contains("byte for byte"));
}

#[test]
fn flags_outrank_it_even_where_they_give_the_default() {
    let course = with_rule();
    let run = json(&beside(&course, "run --seed 5 --sizes 4 --trials 10 --assignment a.toml --format json"));
    assert_eq!([&run["seed"], &run["trials"], &run["sizes"][0]["size"]], [5, 10, 4]);
}

#[test]
fn the_note_on_octal_follows_the_seed_rule() {
    let course = with_rule();
    let notes = |id: &str| beside(&course, &format!("run {id} --assignment a.toml")).stderr;
    assert_has(&notes("G00011111"), &["seed 11373", "literal 011111 as octal, which is 4681", "--seed 4943"]);
    assert!(!text(&notes("G00110127")).contains("octal"));
}

#[test]
fn a_mistake_stops_every_command_at_once() {
    let course = with_rule();
    fs::write(course.path("a.toml"), "[grade.deductions]\n\ninteger-maen = 1\n").unwrap();
    for command in ["run 1234", "diff 1234", "verify out --id 1234", "class roster in"] {
        let run = beside(&course, &format!("{command} --assignment a.toml"));
        assert_refused(&run, &["a.toml", "line 3", "integer-maen", "`integer-mean`"]);
    }
    assert_refused(&beside(&course, "run 1234 --assignment none.toml"), &["none.toml"]);
}

#[test]
fn a_list_of_endings_cannot_give_a_longer_seed() {
    let course = Course::with_folder("Name,ID\nAl Roe,4567\n", &[]);
    assert_refused(&grade(&course, RULE, ""), &["6 digits", "whole G numbers"]);
}

#[test]
fn gradescopes_score_follows_it() {
    let course = Course::new("");
    fs::write(course.path("out"), output_for(2222, "4..7")).unwrap();
    let file = "sizes = \"4..9\"\n[grade]\npoints = 10\ndeductions.incomplete = 0.5\n\
                [students.G00003333]\nscore = 8\ncomment = \"Regraded.\"";
    fs::write(course.path("a.toml"), file).unwrap();
    let results =
        |flags: &str| json(&beside(&course, &format!("verify out --assignment a.toml --format gradescope {flags}")));
    for (flags, score, most, words) in [
        ("--id 2222", 6.17, 10.0, "earns 6.67, less 0.5 (incomplete)"),
        ("--id 2222 --points 3", 1.5, 3.0, "1.5 of 3"),
        ("--id 3333", 8.0, 10.0, "Regraded."),
        ("--id 4444", 0.0, 10.0, "gave no score"),
    ] {
        let (results, test) = (results(flags), results(flags)["tests"][0].clone());
        assert_eq!([&results["score"], &test["score"], &test["max_score"]], [score, score, most], "{flags}");
        assert_has(test["output"].as_str().unwrap().as_bytes(), &[words]);
    }
}
