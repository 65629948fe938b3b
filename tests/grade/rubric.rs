//! Scores under a rubric, and the instructor's decisions.

use super::*;

const RUBRIC: &str = "grade.points = 90\n[rubric]\n";

fn students(course: &Course, assignment: &str, flags: &str) -> Value {
    json(&grade(course, assignment, &format!("--format json {flags}")))
}

#[test]
fn without_build_what_needs_the_source_is_left_out_with_one_warning() {
    let run = grade(&canvas_class(CANVAS), RUBRIC, "--format json");
    // Brandt lacks one size of five, in lines that weigh 40.
    assert_eq!(each(&json(&run), "score"), ["90.0", "82.0", "null", "null"]);
    assert_eq!(text(&run.stderr).matches("warning: without --build, the rubric leaves out functions").count(), 1);

    let report = json(&run);
    let [abara, brandt, chen] = [0, 1, 2].map(|at| &report["students"][at]["requirements"]);
    assert_eq!(abara.as_object().unwrap().len(), 14);
    assert_eq!((&abara["functions"]["status"], &abara["functions"]["worth"]), (&"unchecked".into(), &0.0.into()));
    let min = r#"{"status":"partly","share":0.8,"findings":["incomplete"],"message":"There is no min for size 8.","points":4.0,"worth":5.0}"#;
    assert_eq!(brandt["min"].to_string(), min);
    assert_eq!((&chen["seed"]["status"], &chen["mean"]["status"]), (&"unmet".into(), &"met".into()));
}

#[test]
fn weights_hand_marks_deductions_and_adjustments_add_up() {
    let course = canvas_class(CANVAS);
    let rubric = "grade.points = 100\ngrade.deductions.incomplete = 1\nrubric.by-hand.style = 10\n[students]\n";
    assert_eq!(scores(&course, rubric), ["null"; 4]);
    let entries = "1111 = { marks = { style = 8, checkboard = 10 }, adjust = -0.5, by = \"RK\" }\n2222.marks.style = 10\n3333.marks.style = 10";
    let report = students(&course, &format!("{rubric}{entries}"), "");
    assert_eq!(each(&report, "score"), ["92.5", "91.0", "null", "null"]);
    assert_eq!(report["students"][0]["requirements"]["checkboard"]["points"], 10.0);
    assert_eq!(report["students"][0]["by_hand"]["style"]["points"], 8.0);

    // Only a score, or a mark for the seed, decides on work that may be a copy.
    assert_eq!(scores(&course, &format!("{rubric}3333.marks = {{ style = 10, seed = 0 }}"))[2], "90.0");
    assert_eq!(scores(&course, &format!("{rubric}3333 = {{ score = 5, adjust = 1 }}"))[2], "5.0");
    assert_eq!(scores(&course, "grade.missing = 1\nstudents.4444.adjust = 2")[3], "3.0");
}

#[test]
fn the_lines_to_paste_ask_for_the_marks_that_are_lacking() {
    let (course, rubric) = (canvas_class(CANVAS), "grade.points = 100\nrubric.by-hand.\"code style\" = 10\n");
    let printed = grade(&course, rubric, "").stdout;
    let pasted = format!("{rubric}{}", text(&printed).split_once("run again:").unwrap().1);
    assert_eq!(scores(&course, &pasted), ["null"; 4]);
    let marked = pasted.replace("# marks.\"code style\" = ", "marks.\"code style\" = 5");
    assert_eq!(scores(&course, &marked), ["95.0", "87.0", "null", "null"]);
}

#[test]
fn an_entry_does_not_outlive_a_resubmission() {
    let course = canvas_class(CANVAS);
    let printed = grade(&course, RUBRIC, "").stdout;
    let pasted = text(&printed).split_once("run again:").unwrap().1.replace("# score =", "score = 4");
    let decided = format!("{RUBRIC}{}", pasted.replace("# comment = \"\"", "comment = \"See me.\""));
    let before = students(&course, &decided, "");
    assert_eq!(each(&before, "score")[2..], ["4.0", "4.0"]);
    assert_eq!(each(&before, "needs_a_look"), ["true", "false", "true", "true"]);
    assert_eq!(each(&before, "decided"), ["true", "false", "true", "true"]);
    assert_has(&grade(&course, &decided, "").stdout, &["Needed a look, and decided: 3"]);

    fs::write(course.path("in/chenwu_503_9004_from Zoe Abara G00001111.txt"), output(3333)).unwrap();
    fs::write(course.path("in/dahlkim_504_9005_out.txt"), output(4444)).unwrap();
    let run = grade(&course, &decided, "--format json --feedback notes");
    assert_eq!(each(&json(&run), "score")[2..], ["null", "null"]);
    assert_eq!(each(&json(&run), "needs_a_look")[2..], ["true", "true"]);
    assert_has(&run.stderr, &["written for another submission, and are held back: Chen, Wu; Dahl, Kim"]);
    assert!(!fs::read_to_string(course.path("notes/dahl-kim_G00004444.txt")).unwrap().contains("See me"));
}

/// Assignment files hold it, so this value may never change. It is that of `sha256sum`.
#[test]
fn a_submission_is_known_by_its_contents_alone() {
    for name in ["G00001111.txt", "G00001111/other name.c"] {
        let course = Course::with_folder(CANVAS, &[(name, b"x")]);
        assert_eq!(each(&course.json(), "submission")[..2], ["0a325ca3", "null"]);
    }
}

#[test]
fn later_files_add_entries_and_change_nothing_else() {
    let course = canvas_class(CANVAS);
    let with = |later: &str| {
        fs::write(course.path("b.toml"), later).unwrap();
        grade(&course, &format!("{RUBRIC}[students]\n3333.score = 1"), "--assignment b.toml --format json")
    };
    for later in ["students.1111.marks.min = 0".to_owned(), format!("{RUBRIC}[students]\n1111.marks.min = 0")] {
        assert_eq!(each(&json(&with(&later)), "score"), ["85.0", "82.0", "1.0", "null"]);
    }
    assert_refused(&with("\nstudents.G00003333.score = 2"), &["b.toml", "line 2", "is on line 4 of a.toml already"]);
    assert_refused(&with("rubric.min = 1"), &["b.toml", "`rubric` is not as in the first file"]);
}

#[test]
fn a_mistake_in_the_new_tables_is_named() {
    let course = canvas_class(CANVAS);
    for (file, words) in [
        ("rubric.chekboard = 1", "the nearest valid name is `checkboard`"),
        ("rubric.style = 1", "[rubric.by-hand]"),
        ("rubric.by-hand.min = 1", "belongs under [rubric]"),
        ("students.1111.marks.min = 1", "`marks` needs a [rubric]"),
        ("[rubric]\n[students]\n1111.marks.min = 6", "out of its weight, 5"),
        ("[rubric]\n[students]\n1111.marks.men = 1", "no line `men`"),
        ("late.per-day = 1\ngrade.deductions.late = 1", "would both deduct"),
        ("[late]\ndue = 9/1/2026", "2026-09-01T23:59:00"),
        ("late.due = 23:59:00", "2026-09-01T23:59:00"),
        ("students.1111.late = -1", "whole number of days"),
    ] {
        assert_refused(&grade(&course, file, ""), &[words]);
    }
}

#[test]
fn a_section_is_graded_alone_and_copies_are_sought_in_all() {
    let files: [(&str, &[u8]); 2] =
        [("abarazoe_501_9001_a.txt", &output(1111)), ("dahlkim_504_9002_a.txt", &output(1111))];
    let course = Course::with_folder(&CANVAS.replace(",002,", ",CS-262-002 and CS-262-L1,"), &files);
    for name in ["002", "cs-262-l1"] {
        let report = students(&course, RUBRIC, &format!("--section {name} --feedback notes"));
        assert_eq!(each(&report, "name"), ["Dahl, Kim"]);
        assert_eq!(each(&report, "classmates"), [r#"["Abara, Zoë"]"#]);
        assert_eq!(report["students"][0]["remarks"].as_array().unwrap().len(), 2);
    }
    assert!(
        course.path("notes/dahl-kim_G00004444.txt").exists() && !course.path("notes/abara-zoe_G00001111.txt").exists()
    );
    assert_eq!(each(&students(&course, RUBRIC, "--section 001"), "needs_a_look"), ["true"; 3]);
    assert_refused(&grade(&course, RUBRIC, "--section 9"), &["none of the roster's sections: 001; CS-262-002"]);
}

#[test]
fn under_half_the_points_needs_a_look() {
    let course = Course::with_folder(CANVAS, &[("abarazoe_501_9001_a.txt", &output_for(1111, "4..8"))]);
    let needs_a_look =
        |entry: &str| each(&students(&course, &format!("{RUBRIC}{entry}"), ""), "needs_a_look")[0].clone();
    assert_eq!([needs_a_look(""), needs_a_look("[students]\n1111.adjust = -46")], ["false", "true"]);
}

#[test]
fn every_format_has_a_row_for_each_requirement_and_students_read_no_private_word() {
    let course = canvas_class(CANVAS);
    let terminal = grade(&course, RUBRIC, "--html class.html --feedback notes").stdout;
    let verify = "verify in/brandtola_LATE_502_9003_out.txt --id 2222 --sizes 4..8 --assignment a.toml";
    let own_check = beside(&course, &format!("{verify} --html one.html")).stdout;
    let results = beside(&course, &format!("{verify} --format gradescope"));
    let [class, one, letter] =
        ["class.html", "one.html", "notes/brandt-ola_G00002222.txt"].map(|name| fs::read(course.path(name)).unwrap());
    let table = grade(&course, RUBRIC, "--format csv").stdout;
    for bytes in [&terminal, &own_check, &results.stdout, &class, &one, &letter, &table] {
        assert_has(bytes, &["seed", "functions", "randperm", "checkboard", "displayboard", "trials", "solutions"]);
        assert_has(bytes, &["min", "max", "mean", "power", "factorial", "warnings", "memory", "82"]);
    }
    for bytes in [&own_check, &results.stdout, &letter] {
        assert!(["agreed", "reading", "engine", "skipping"].iter().all(|word| !text(bytes).contains(word)));
    }
    let results = json(&results);
    let tests = results["tests"].as_array().unwrap();
    assert_eq!((tests.len(), tests.iter().filter_map(|test| test["score"].as_f64()).sum::<f64>()), (14, 82.0));
    assert_eq!((&tests[0]["status"], &tests[7]["status"]), (&"passed".into(), &"failed".into()));
    assert!(results["output"].as_str().unwrap().starts_with("Scored 82 of 90"));
}
