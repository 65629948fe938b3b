//! Days late, from each course system and from the instructor.

use super::*;

const ROSTER: &str = "Name,G Number,Username\nZoë Abara,G00001111,zabara\nOla Brandt,G00002222,obrandt\n";
const RULE: &str = "grade.points = 10\n[late]\ndue = 2026-09-01T23:59:00\nper-day = 1\nmost = 5\n[students]\n";
const FLAT: &str = "grade = { points = 10, deductions.late = 2 }\n[students]\n";

fn class(roster: &str, [abara, brandt]: [&str; 2]) -> Course {
    Course::with_folder(roster, &[(abara, &output(1111)), (brandt, &output(2222))])
}

/// The first two students' days and scores, and the warnings.
fn late(course: &Course, assignment: &str) -> ([String; 2], String) {
    let run = grade(course, assignment, "--format json");
    let (days, scores) = (each(&json(&run), "days_late"), each(&json(&run), "score"));
    let warnings = text(&run.stderr).lines().filter(|line| line.starts_with("warning")).collect();
    ([0, 1].map(|at| format!("{} {}", days[at], scores[at])), warnings)
}

#[test]
fn each_system_that_has_times_gives_the_days() {
    let moodle = "Identifier,ID number,Status,Last modified (submission)
Participant 7,G00001111,Submitted for grading,\"Tuesday, 1 September 2026, 11:59 PM\"
Participant 8,G00002222,Submitted for grading - 1 day 2 hours late,\"Thursday, 3 September 2026, 1:59 AM\"\n";
    let gradescope = "Name,SID,Submission ID,Submission Time,Lateness (H:M:S)
Al,G00001111,7777,2026-09-01 23:58:00 -0400,00:00:00\nBo,G00002222,8888,2026-09-03 01:59:00 -0400,26:00:00\n";
    let exported = class(ROSTER, ["submission_7777/o.txt", "submission_8888/o.txt"]);
    let listing =
        |number, id, time| format!("submission_{number}:\n  :submitters:\n  - :sid: {id}\n  :created_at: {time}\n");
    let metadata = listing(7777, "G00001111", "2026-09-01 23:58:00.5 -04:00")
        + &listing(8888, "G00002222", "2026-09-03 01:59:00.0 -04:00");
    fs::write(exported.path("in/submission_metadata.yml"), metadata).unwrap();
    let with_own_deadline = [
        class(moodle, ["A_7_assignsubmission_file/o.txt", "B_8_assignsubmission_file/o.txt"]),
        class(gradescope, ["submission_7777/o.txt", "submission_8888/o.txt"]),
    ];
    let others = [
        class(ROSTER, ["P_zabara_attempt_2026-09-01-23-59-00_o.txt", "P_obrandt_attempt_2026-09-02-23-59-01_o.txt"]),
        class(
            ROSTER,
            ["7-9 - Zoë Abara - Sep 1, 2026 1159 PM - o.txt", "8-9 - Ola Brandt - Sep 3, 2026 1205 AM - o.txt"],
        ),
        exported,
    ];
    let expected = (["0 10.0".to_owned(), "2 8.0".to_owned()], String::new());
    for course in others.iter().chain(&with_own_deadline) {
        assert_eq!(late(course, RULE), expected);
    }
    for course in &with_own_deadline {
        assert_eq!(late(course, "grade.points = 10\nlate.per-day = 1"), expected);
    }
}

#[test]
fn the_instructor_can_extend_excuse_or_give_the_days() {
    let course =
        class(ROSTER, ["P_zabara_attempt_2026-09-30-10-00-00_o.txt", "P_obrandt_attempt_2026-09-05-10-00-00_o.txt"]);
    assert_eq!(late(&course, RULE).0, ["29 5.0", "4 6.0"]);
    assert_eq!(late(&course, &format!("{RULE}1111.late = false\n2222.due = 2026-09-04")).0, ["0 10.0", "1 9.0"]);
    assert_eq!(late(&course, &format!("{RULE}1111.late = 3\n2222.score = 10")).0, ["3 7.0", "4 10.0"]);
}

#[test]
fn a_rule_that_cannot_apply_is_warned_of() {
    let blackboard =
        class(ROSTER, ["P_zabara_attempt_2026-09-01-10-00-00_o.txt", "P_obrandt_attempt_2026-09-05-10-00-00_o.txt"]);
    let (results, warnings) = late(&blackboard, FLAT);
    assert_eq!(results, ["null 10.0", "null 10.0"]);
    assert!(warnings.contains("cannot be applied") && warnings.contains("give `due` under [late]"), "{warnings}");

    let canvas = class(CANVAS, ["abarazoe_501_9001_o.txt", "brandtola_LATE_502_9003_o.txt"]);
    let (results, warnings) = late(&canvas, RULE);
    assert_eq!(results, ["0 10.0", "null 10.0"]);
    assert!(warnings.contains("cannot be applied to Brandt, Ola.") && warnings.contains("Canvas will deduct again"));
    assert_has(&grade(&canvas, RULE, "").stdout, &["Brandt, Ola: late, by unknown days", "# late ="]);
    let (results, warnings) = late(&canvas, &format!("{RULE}2222.late = 2"));
    assert!(results[1] == "2 8.0" && !warnings.contains("cannot be applied"));
    assert_eq!(
        [late(&canvas, FLAT).0, late(&canvas, &format!("{FLAT}2222.late = false")).0].map(|it| it[1].clone()),
        ["null 8.0", "0 10.0"]
    );
    assert_eq!(late(&canvas, "grade.points = 10").1, "");
}

#[test]
fn the_autograder_takes_lateness_from_gradescopes_metadata() {
    let course = Course::new("");
    fs::create_dir(course.path("submission")).unwrap();
    fs::write(course.path("submission/out.txt"), output(1111)).unwrap();
    let score = |assignment: &str, own_due: &str| {
        let metadata = format!(
            r#"{{"created_at": "2026-09-03T01:00:00.365935-07:00", "assignment": {{"due_date": "2026-09-02T23:00:00.000000-07:00"}},
                "users": [{{"assignment": {{"due_date": "{own_due}T23:00:00.000000-07:00"}}}}]}}"#
        );
        fs::write(course.path("submission_metadata.json"), metadata).unwrap();
        fs::write(course.path("a.toml"), assignment).unwrap();
        let verify = "verify submission --id 1111 --sizes 4..8 --assignment a.toml --format gradescope";
        json(&beside(&course, verify))["score"].as_f64().unwrap()
    };
    assert_eq!(score("grade.points = 10\nlate.per-day = 1\n[rubric]", "2026-09-02"), 9.0);
    assert_eq!([score(RULE, "2026-09-02"), score(FLAT, "2026-09-02")], [8.0, 8.0]);
    assert_eq!([score(RULE, "2026-09-04"), score(FLAT, "2026-09-04")], [10.0, 10.0]);
}
