//! Which file stands for which student.

use serde_json::json;

use super::*;

#[test]
fn a_canvas_download_is_the_same_zipped_or_not() {
    let files: &[(&str, &[u8])] = &[
        ("all/abarazoë_501_9001_queens.c", SOURCE),
        ("all/abarazoë_501_9002_out.txt", &output(7777)),
        ("all/abarazoë_501_9003_out-1.txt", &output(1111)),
        ("all/brandtola_LATE_502_3333_G00001111.txt", &output(1111)),
        ("all/dropped_999_503_out.txt", &output(3333)),
        ("all/.DS_Store", b"x"),
        ("__MACOSX/all/._chenwu_503_1_out.txt", b"x"),
    ];
    let course = Course::with_zip(CANVAS, files);
    let report = course.json();
    assert_eq!(each(&report, "id"), ["G00001111", "G00002222", "G00003333"]);
    assert_eq!(each(&report, "verdict"), ["identical", "other-seed", "missing"]);
    assert_eq!(each(&report, "file"), [files[2].0, files[3].0, "null"]);
    assert!(each(&report, "remarks")[0].contains("9002_out.txt also holds output: other-seed"));
    assert_eq!(report["students"][1]["classmates"], json!(["Abara, Zoë"]));
    assert!(each(&report, "remarks")[1].contains("name has G00001111"));
    assert_eq!(report["unmatched"], json!([files[4].0]));
    assert_eq!(report, Course::with_folder(CANVAS, files).json());

    let run = course.run(&[]);
    assert_eq!(run.status.code(), Some(1));
    assert!(text(&run.stderr).contains("SIS User ID"));
}

#[test]
fn the_latest_blackboard_attempt_with_output_counts() {
    let name = |user, day, rest| format!("HW_1_{user}_attempt_2026-09-{day}-10-00-00{rest}");
    let files: &[(&str, &[u8])] = &[
        (&name("zabara", 10, "_out.txt"), &output(1111)),
        (&name("zabara", 11, "_run.txt"), &output(7777)),
        (&name("obrandt", 10, "_out.txt"), &output(2222)),
        (&name("obrandt", 11, "_queens.c"), SOURCE),
        (&name("wchen", 10, ".txt"), &output(3333)),
    ];
    let report = Course::with_zip(CANVAS, files).json();
    assert_eq!(each(&report, "verdict"), ["other-seed", "identical", "unreadable"]);
    assert!(each(&report, "remarks")[1].contains("an earlier one was checked"));
}

#[test]
fn a_sample_handed_in_alongside_is_not_held_against_a_student() {
    let altered = altered(2222);
    let files: &[(&str, &[u8])] = &[
        ("zabara/expected.txt", &output(1234)),
        ("zabara/mine.txt", &output_for(1111, "4..7")),
        ("obrandt/full.txt", altered.as_bytes()),
        ("obrandt/short.txt", &output_for(2222, "4..7")),
    ];
    let report = Course::with_folder(CANVAS, files).json();
    assert_eq!(each(&report, "verdict"), ["reproduced", "diverges", "missing"]);
    assert!(each(&report, "remarks")[0].contains("expected.txt also holds output: other-seed"));
}

#[test]
fn a_shared_ending_is_no_sign_of_copying() {
    let files: &[(&str, &[u8])] = &[("Al.txt", &output(1111)), ("Bo.txt", &output(1111))];
    let course = Course::with_folder("name,id\nAl,G00011111\nBo,G00021111\n", files);
    assert_eq!(each(&course.json(), "classmates"), ["[]", "[]"]);
    assert_eq!(course.run(&[]).status.code(), Some(0));
}

#[test]
fn a_fault_in_the_roster_fails_nobody() {
    let roster = "name,id\nAl,G00001111\nBo,G2222\nCy,G00003333\nDi,G00003333\nEd Fox,505\n";
    let files: &[(&str, &[u8])] = &[
        ("Al.txt", &output(1111)),
        ("Bo.txt", &output(2222)),
        ("Cy.txt", &output(4444)),
        ("Di.txt", &output(3333)),
        ("foxed_505_9001_out.txt", &output(5555)),
    ];
    let course = Course::with_folder(roster, files);
    let report = course.json();
    assert_eq!(each(&report, "verdict"), ["identical", "inconclusive", "inconclusive", "inconclusive", "inconclusive"]);
    let messages = each(&report, "message");
    assert!(messages[1].contains("line 3") && messages[3].contains("line 5") && messages[4].contains("Canvas's own"));
    assert_eq!(course.run(&[]).status.code(), Some(2));
}

#[test]
fn a_file_that_fits_two_students_is_given_to_neither() {
    let course = Course::with_folder("name,id\nJo Kim,G00001111\nJo Kim,G00002222\n", &[("jo_kim.txt", &output(1111))]);
    let report = course.json();
    assert_eq!(each(&report, "verdict"), ["missing"; 2]);
    assert_eq!(report["unmatched"], json!(["jo_kim.txt"]));
    assert!(each(&report, "remarks").iter().all(|remarks| remarks.contains("jo_kim.txt")));
}

#[test]
fn inputs_that_cannot_be_used_are_named() {
    let course = Course::new(CANVAS);
    fs::write(course.path("cut.zip"), &zip(&[("a", b"a")])[..40]).unwrap();
    for (arguments, cause) in [
        (["absent", "."], "absent as the roster"),
        ([".", "."], ". as the roster"),
        (["cut.zip", "roster"], "the roster comes first"),
        (["roster", "absent"], "from absent"),
        (["roster", "cut.zip"], "neither a folder nor a whole zip"),
    ] {
        let run = nqueens("").current_dir(course.path("")).arg("class").args(arguments).output().unwrap();
        assert_eq!((run.status.code(), text(&run.stderr).lines().count()), (Some(2), 1));
        assert!(text(&run.stderr).contains(cause), "{}", text(&run.stderr));
    }
}
