//! Who gets which score, and who is left to the instructor.

use super::*;

const MISSING: &str = "grade.missing = 0\ngrade.column = \"Project 1\"\n";

#[test]
fn a_pass_earns_its_share_less_deductions_and_nothing_else_scores() {
    let course = canvas_class(CANVAS);
    assert_eq!(scores(&course, ASSIGNMENT), ["10.0", "6.25", "null", "null"]);
    assert_eq!(scores(&course, MISSING), ["10.0", "8.0", "null", "0.0"]);
    assert_eq!(scores(&course, "grade = { points = 3, deductions.late = 4 }"), ["3.0", "0.0", "null", "null"]);
    assert_eq!(each(&course.json(), "score"), ["1.0", "0.8", "null", "null"]);
    assert_eq!(
        each(&json(&grade(&course, MISSING, "--strict --format json")), "score"),
        ["10.0", "null", "null", "0.0"]
    );

    assert_has(&grade(&course, ASSIGNMENT, "").stdout, &["| score |", "| 6.25  |", "| other-seed |       |"]);
    let table = grade(&course, ASSIGNMENT, "--format csv").stdout;
    assert_eq!(crate::class::column(&table, 11), ["score", "10", "6.25", "", ""]);
}

#[test]
fn the_instructor_outranks_everything() {
    let course = canvas_class(CANVAS);
    let file =
        format!("{ASSIGNMENT}[students]\n1111.comment = \"Good.\"\n2222.score = 11\n3333.score = 0\n4445.score = 1");
    let run = grade(&course, &file, "--format json");
    assert_eq!(each(&json(&run), "score"), ["10.0", "11.0", "0.0", "null"]);
    assert_has(&run.stderr, &["G00004445, who is not on the roster (the nearest is G00004444)", "Ola (11 of 10)"]);
}

#[test]
fn the_lines_of_the_summary_can_be_pasted() {
    let course = canvas_class(CANVAS);
    let printed = grade(&course, ASSIGNMENT, "").stdout;
    assert_has(&printed, &["2 of 4 still need a decision", "# Chen, Wu: other-seed\n[students.G00003333]\n# score ="]);
    let pasted = format!("{ASSIGNMENT}{}", text(&printed).split_once("run again:").unwrap().1);
    assert_eq!(scores(&course, &pasted), ["10.0", "6.25", "null", "null"]);
    let again = grade(&course, &pasted, "").stdout;
    assert!(text(&again).contains("entry for G00003333, on line") && !text(&again).contains("[students."));

    let decided = pasted.replace("# score =", "score = 4");
    assert_eq!(scores(&course, &decided), ["10.0", "6.25", "4.0", "4.0"]);
    assert_has(&grade(&course, &decided, "").stdout, &["Every student has a score."]);
}

#[test]
fn one_who_may_have_handed_something_in_is_not_scored_as_missing() {
    let own = ("abarazoe_501_9001_out.txt", &output(1111)[..]);
    for other in ["anon_x1Yz_9005_out.txt", "group7_502_9005_out.txt"] {
        let course = Course::with_folder(CANVAS, &[own, (other, &output(2222))]);
        assert_eq!(scores(&course, MISSING)[2..], ["null", "null"], "{other}");
    }
    let strangers = Course::with_folder(CANVAS, &[("G00009999.txt", own.1)]);
    assert_eq!(scores(&strangers, MISSING), ["null"; 4]);

    let excused = canvas_class(&CANVAS.replace("002,,,,", "002,,EX,,"));
    assert_eq!(scores(&excused, MISSING)[3], "null");
    assert_has(&grade(&excused, MISSING, "").stdout, &["Dahl, Kim: missing. The gradebook has \"EX\"."]);

    let worksheet = "Identifier,ID number,Status,Grade,Maximum Grade,Last modified (grade)\n\
                     Participant 1,G00002222,Submitted for grading,,10,-\nParticipant 2,G00003333,No submission,,10,-\n";
    assert_eq!(scores(&Course::with_folder(worksheet, &[]), MISSING), ["null", "0.0"]);
}

#[test]
fn a_download_that_breaks_off_gives_nobody_a_zero() {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, seed) in [("G00001111.txt", 1111), ("G00002222.txt", 2222), ("G00003333.txt", 3333)] {
        let (mut header, bytes) = (tar::Header::new_gnu(), output(seed));
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    let (course, whole) = (Course::new(CANVAS), tar.into_inner().unwrap());
    fs::write(course.path("in"), &whole[..whole.len() / 2]).unwrap();
    let scores = scores(&course, MISSING);
    assert_eq!([&scores[0], &scores[2], &scores[3]], ["10.0", "null", "null"]);
}

#[test]
fn a_decision_is_never_two_students() {
    let course = Course::with_folder("Name,ID\nAl Roe,4567\nBo Doe,4567\n", &[]);
    assert_refused(&grade(&course, "students.4567.score = 1", ""), &["Al Roe and Bo Doe"]);
    assert!(!text(&grade(&course, "", "").stdout).contains("[students."));
}
