//! Each course system's download, as it comes.

use serde_json::json;

use super::*;

/// The report, which must say whose download it is and leave no file unmatched but those given.
fn checked(system: &str, roster: &str, files: &[(&str, &[u8])], unmatched: &[&str]) -> Value {
    let report = Course::with_zip(roster, files).json();
    assert!(report["notes"].to_string().contains(&format!("The download is {system}'s.")), "{report}");
    assert_eq!(report["unmatched"], json!(unmatched));
    report
}

#[test]
fn no_canvas_file_replaces_another_and_the_late_are_reported() {
    let files: &[(&str, &[u8])] = &[
        ("abarazoe_501_9001_run-1.txt", &output(1111)),
        ("abarazoe_501_9002_run-2.txt", &output(1234)),
        ("brandtola_LATE_502_9003_out-20.txt", &output(2222)),
        ("brandtola_LATE_502_9004_out-6.txt", &output_for(2222, "4..6")),
        ("chenwu_503_link.html", b"<a href=\"https://example.edu\">Click here</a>"),
    ];
    for roster in [CANVAS, PLAIN] {
        let report = checked("Canvas", roster, files, &[]);
        assert_eq!(each(&report, "verdict"), ["identical", "identical", "unreadable"]);
        assert_eq!(each(&report, "late"), ["false", "true", "false"]);
        assert!(each(&report, "message")[2].contains("link"));
    }
    let course = Course::with_zip(CANVAS, files);
    let csv = course.run(&["--format", "csv"]).stdout;
    assert_eq!(column(&csv, 10), ["late", "false", "true", "false"]);
    assert_eq!(text(&course.run(&[]).stdout).matches(" late ").count(), 1);
}

#[test]
fn a_canvas_quiz_has_no_underscore_before_the_user() {
    let files: &[(&str, &[u8])] = &[
        ("abara_zoe501_question_55_9001_out.txt", &output(1111)),
        ("brandtola502_question_55_9002_out_4_20_.txt", &output(2222)),
        ("chenwu503_question_56_9003_out.txt", &output(3333)),
    ];
    for roster in [CANVAS, PLAIN] {
        let report = checked("Canvas", roster, files, &[]);
        assert_eq!(each(&report, "verdict"), ["identical"; 3]);
        assert_eq!(each(&report, "remarks"), ["[]"; 3]);
    }
}

#[test]
fn an_anonymous_download_is_named_as_such() {
    let canvas = ["LATE_anon_Wu7Kq_9002_wchen.txt", "anon_50123_9001_out.txt", "anon_q1Zr8_text.html"];
    for (system, names) in [("Canvas", &canvas[..]), ("Moodle", &["Participant_1111_assignsubmission_file/a.txt"])] {
        let run = output(1111);
        let files: Vec<(&str, &[u8])> = names.iter().map(|&name| (name, &run[..])).collect();
        let report = checked(system, CANVAS, &files, names);
        assert_eq!(each(&report, "verdict"), ["missing"; 3]);
        let notes = report["notes"].to_string();
        assert!(notes.contains("anonymous") && notes.contains("download it again"), "{notes}");
    }
}

#[test]
fn a_groups_work_is_named_as_such() {
    let files: &[(&str, &[u8])] =
        &[("team_31_501_990001_out.txt", &output(1111)), ("chenwendy_LATE_503_990003_out.txt", &output(3333))];
    let report = checked("Canvas", CANVAS, files, &[]);
    assert_eq!(each(&report, "verdict"), ["identical", "missing", "identical"]);
    let remarks = each(&report, "remarks");
    assert!(remarks[0].contains("a group (team_31)") && remarks[1].contains("one of the groups"), "{remarks:?}");
    assert_eq!(remarks[2], "[]");
    let report = checked("Canvas", PLAIN, &files[..1], &[files[0].0]);
    assert!(report["unmatched_reasons"].to_string().contains("a group"));
}

#[test]
fn output_pasted_into_blackboards_box_is_read() {
    let receipt = |[name, field, comments, files]: [&str; 4], user: &str, pasted: &str| {
        let other = String::from_utf8(output(1234)).unwrap();
        let receipt = format!(
            "{name}: Some One ({user})\nAssignment: HW 1\n\n{field}:\n{pasted}\n\n{comments}:\n{other}\n{files}:\nNone.\n"
        );
        receipt.replace('\n', "\r\n").into_bytes()
    };
    let (english, dutch) =
        (["Name", "Submission Field", "Comments", "Files"], ["Naam", "Veld", "Opmerkingen", "Bestanden"]);
    let as_html = text(&output(1111)).lines().map(|line| format!("<p>{line}</p>")).collect::<String>();
    let as_text = format!("Hello\n\nMy results:\n{}", text(&output(2222)));
    let name = |user, day, rest| format!("HW_1_{user}_attempt_2026-09-{day}-10-00-00{rest}");
    let files: &[(&str, &[u8])] = &[
        (&name("zabara", 10, "_out.txt"), &output(7777)),
        (&name("zabara", 11, ".txt"), &receipt(english, "zabara", &as_html.replace('*', "&midast;"))),
        (&name("o_brandt", 10, ".txt"), &receipt(dutch, "o_brandt", &as_text)),
        (&name("x_wchen", 10, ".txt"), &receipt(english, "x_wchen", "There is no text.")),
    ];
    let report = checked("Blackboard", PLAIN, files, &[files[3].0]);
    assert_eq!(each(&report, "verdict"), ["reproduced", "reproduced", "missing"]);
    assert_eq!(each(&report, "remarks"), ["[]"; 3]);
    assert_eq!(each(&report, "file")[0], files[1].0);
}

#[test]
fn moodles_worksheet_tells_namesakes_and_the_blind_apart() {
    let worksheet = "Identifier,Full name,ID number,Status,Grade
Participant 2222,Jo Kim,G00001111,Submitted for grading - 2 hours 1 min late,
Participant 1111,Jo Kim,G00002222,Submitted for grading,
Participant 77,Wu Chen,G00003333,Submitted for grading,
";
    let files: &[(&str, &[u8])] = &[
        ("Jo Kim_2222_assignsubmission_file_/out.txt", &output(1111)),
        ("Jo Kim_1111_assignsubmission_file_out.txt", &output(2222)),
        ("Participant_77_assignsubmission_onlinetext/onlinetext.html", &output(3333)),
    ];
    let report = checked("Moodle", worksheet, files, &[]);
    assert_eq!(each(&report, "verdict"), ["identical"; 3]);
    assert_eq!(each(&report, "late"), ["true", "false", "false"]);
    let files: &[(&str, &[u8])] = &[("Group B-Wu Chen_78_assignsubmission_file/out.txt", &output(3333))];
    assert!(each(&checked("Moodle", PLAIN, files, &[]), "remarks")[2].contains("a group (Group B)"));
}

#[test]
fn brightspaces_attempts_are_ordered_by_date() {
    let roster = "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator
#G00001111,#zabara,Abara,Zoë,#
#G00002222,#obrandt,Brandt,Ola,#
#G00003333,#wchen,Chen,Wu,#
";
    let files: &[(&str, &[u8])] = &[
        ("71-90 - Zoë Abara - Sep 30, 2026 902 PM - out.txt", &output(7777)),
        ("71-90 - Zoë Abara - Oct 2, 2026 1002 AM - out - final.txt", &output(1111)),
        ("72-90 - Ola Brandt - Oct 2, 2026 1202 AM/out.txt", &output(2222)),
        ("72-90 - Ola Brandt - Oct 2, 2026 102 AM/out.txt", &output(7777)),
        ("73-90 - Wu Chen - Oct 2, 2026 1159 AM/Zoë Abara.txt", &output(3333)),
        ("index.html", b"<p>Abara, Zo&euml;</p>"),
    ];
    let report = checked("Brightspace", roster, files, &[]);
    assert_eq!(each(&report, "verdict"), ["identical", "other-seed", "identical"]);
    assert_eq!(each(&report, "file"), [files[1].0, files[3].0, files[4].0]);
}

#[test]
fn autolabs_highest_version_counts() {
    let files: &[(&str, &[u8])] = &[
        ("zabara@example.edu_9_out.txt", &output(7777)),
        ("zabara@example.edu_10_out.txt", &output(1111)),
        ("o_brandt@example.edu_1_out.txt", &output(2222)),
        ("o_brandt@example.edu_2_wchen.txt", &output(7777)),
    ];
    assert_eq!(each(&checked("Autolab", PLAIN, files, &[]), "verdict"), ["identical", "other-seed", "missing"]);
}

#[test]
fn a_gradescope_export_goes_by_its_metadata() {
    let metadata = r#"---
submission_2222:
  :submitters:
  - :name: "Zo\u00EB Abara"
    :sid:
    :email:
  :created_at: 2026-09-01 10:00:00.000000000 Z
  :results:
    output: |-
      :submitters:
      - :sid: G00003333
submission_3333:
  :submitters:
  - :name: O. B.
    :sid: '00002222'
    :email: ola@example.org
  - :name: Wendy
    :sid:
    :email: WChen@example.edu
submission_1111:
  :submitters:
  - :name: Pat Gone
    :sid: G00009999
    :email: pgone@example.edu
"#;
    let files: &[(&str, &[u8])] = &[
        ("assignment_00001111_export/submission_2222/out.txt", &output(1111)),
        ("assignment_00001111_export/submission_3333/out.txt", &output(2222)),
        ("assignment_00001111_export/submission_1111/out.txt", &output(9999)),
        ("assignment_00001111_export/submission_metadata.yml", metadata.as_bytes()),
    ];
    let report = checked("Gradescope", PLAIN, files, &[files[2].0]);
    assert_eq!(each(&report, "file"), [files[0].0, files[1].0, files[1].0]);
    assert!(each(&report, "remarks")[1..].iter().all(|remarks| remarks.contains("a group (O. B.; Wendy)")));

    let grades = "Name,SID,Submission ID,Lateness (H:M:S)\nAl,G00001111,2222,00:00:00\nBo,G00002222,3333,26:10:00\n";
    let report = checked("Gradescope", grades, &files[..3], &[files[2].0]);
    assert_eq!(each(&report, "verdict"), ["identical"; 2]);
    assert_eq!(each(&report, "late"), ["false", "true"]);
    assert!(report["notes"].to_string().contains("submission_metadata.yml"));
}

#[test]
fn files_named_by_people_are_no_systems() {
    let files: &[(&str, &[u8])] = &[
        ("zabara/queens_4_20_out.txt", &output(1111)),
        ("obrandt/cs_503_9001_out.txt", &output(2222)),
        ("wu_chen_4_20_out.txt", &output(3333)),
    ];
    let report = Course::with_folder(CANVAS, files).json();
    assert_eq!(each(&report, "verdict"), ["identical"; 3]);
    assert!(report["notes"].to_string().contains("no known course system"));
}
