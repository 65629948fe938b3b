use super::*;
use crate::class::Roster;

const PLAIN: &str = "name,id,login
Ann Lee,G00001111,alee
Ann Lee-Smith,G00002222,alee2
\"O'Brien, Zoë Marie\",G01234567,z_obrien
John Smith,G00003333,jsmith
John Smith,G00004444,smith4
";

const CANVAS: &str = "Student,ID,SIS User ID
\"Lee, Ann\",11,G00001111
\"Smith, John\",22,G00003333
\"Smith, John\",33,G00004444
\"Unit, R 2\",44,G01234567
";

/// The index of each file's owner.
fn owners(roster: &str, paths: &[&str]) -> Vec<Option<usize>> {
    let students = Roster::parse(roster.as_bytes(), None).unwrap().students;
    let receipt = b"Name: Ann Lee (u1)\n\nSubmission Field:\n<p>Hello</p>\n";
    let entries: Vec<Entry> = paths.iter().map(|&path| Entry::holding(path.to_owned(), receipt.to_vec())).collect();
    let matching = Matching::new(&students, &entries);
    let has = |claims: &Vec<Claim>, path| claims.iter().flat_map(|claim| &claim.entry).any(|entry| entry.path == path);
    let owners: Vec<_> = paths.iter().map(|&path| matching.claims.iter().position(|it| has(it, path))).collect();
    assert_eq!(matching.unmatched.len(), owners.iter().filter(|owner| owner.is_none()).count());
    owners
}

fn assert_owners(roster: &str, cases: &[(&str, Option<usize>)]) {
    for &(path, owner) in cases {
        assert_eq!(owners(roster, &[path, "zzz"])[0], owner, "{path}");
    }
}

#[test]
fn people_name_files_by_number_login_or_name() {
    assert_owners(
        PLAIN,
        &[
            ("hw1-g01234567.txt", Some(2)),
            ("G 0123-4567/out.txt", Some(2)),
            ("1234567.txt", Some(2)),
            ("4444.txt", Some(4)),
            ("alee.txt", Some(0)),
            ("alee_2.txt", Some(0)),
            ("ALEE2.txt", Some(1)),
            ("section 1/AnnLeeHW1.txt", Some(0)),
            ("ann_lee_smith.txt", Some(1)),
            ("Zoe\u{308} O’Brien/run.log", Some(2)),
            ("obrien.txt", Some(2)),
            ("John Smith/G00004444.txt", Some(4)),
            ("alee/G00004444.txt", Some(0)),
        ],
    );
}

#[test]
fn no_owner_is_guessed() {
    for path in [
        "John Smith.txt",
        "ann.txt",
        "anna_lee.txt",
        "ann_leeds.txt",
        "alee3.txt",
        "pat_obrien.txt",
        "ann_lee_G00004444.txt",
        "ann_lee_G09999999.txt",
        "G09999999/alee.txt",
        "alee_and_jsmith.txt",
        "nobody_77_1234567_out.txt",
    ] {
        assert_owners(PLAIN, &[(path, None)]);
    }
}

#[test]
fn canvas_files_go_by_the_uploader() {
    assert_owners(
        CANVAS,
        &[
            ("smithjohn_33_900_out.txt", Some(2)),
            ("smithjohn_LATE_22_33_G00001111.txt", Some(1)),
            ("leeann_11_text.html", Some(0)),
            ("formername_11_1234567_out.txt", Some(0)),
            ("unitr_2_44_11_out.txt", Some(3)),
            ("leeann_99_900_1_G00001111.txt", None),
            ("leeann_22_900_out.txt", None),
            ("ann_lee_2026_12_01_out.txt", Some(0)),
        ],
    );
}

#[test]
fn canvas_files_go_by_name_where_the_roster_lacks_its_numbers() {
    let paths =
        ["obrienzoë_51_910_a.txt", "smithjohn_52_920_G00004444.c", "smithjohn_52_921_a.txt", "smithjohn_53_930_a.txt"];
    assert_eq!(owners(PLAIN, &paths), [Some(2), Some(4), Some(4), None]);
    assert_eq!(owners(PLAIN, &["leeann_51_910_a.txt", "leeann_52_920_a.txt"]), [None, None]);
    assert_eq!(owners(PLAIN, &["leeann_51_910_a.txt", "dropped_52_920_G00001111.txt"]), [Some(0), None]);
}

#[test]
fn blackboard_files_go_by_username_or_receipt() {
    let file = |user: &str, rest: &str| format!("HW_1_{user}_attempt_2026-09-01-10-00-00{rest}");
    let paths = [file("z_obrien", "_alee.txt"), file("u1", ".txt"), file("u1", "_a.txt"), file("u2", "_a.txt")];
    assert_eq!(owners(PLAIN, &paths.each_ref().map(String::as_str)), [Some(2), Some(0), Some(0), None]);
}

#[test]
fn a_wrapping_folder_is_nobodys() {
    assert_eq!(owners(PLAIN, &["4444/alee.txt", "4444/jsmith.txt", "4444/notes.txt"]), [Some(0), Some(3), None]);
    assert_eq!(owners(PLAIN, &["all/alee/a.c", "all/alee/out.txt"]), [Some(0); 2]);
}

#[test]
fn a_course_number_does_not_hide_a_surname() {
    assert_owners(PLAIN, &[("cs262_obrien.txt", Some(2)), ("lab3_obrien_001.txt", Some(2))]);
}

#[test]
fn sizes_dates_and_courses_in_a_name_are_not_canvas() {
    let canvas = "Student,ID,SIS User ID,SIS Login ID\nAnn Lee,4,G00001111,alee\nBo Kim,262,G00002222,bkim\n";
    for roster in [canvas, "name,id,login\nAnn Lee,G00001111,alee\nBo Kim,G00002222,bkim\n"] {
        for paths in [
            ["alee/cs_262_001_out.txt", "bkim/queens_4_20_out.txt"],
            ["alee/kimbo_262_9001_out.txt", "bkim/leeann_4_9002_out.txt"],
            ["queens_4_20_alee.txt", "queens_4_20_bkim.txt"],
            ["ann_lee_367_2026_out.txt", "bo_kim_367_2026_out.txt"],
            ["hw_1_00001111_out.txt", "hw_1_00002222_out.txt"],
        ] {
            assert_eq!(owners(roster, &paths), [Some(0), Some(1)], "{paths:?}");
        }
    }
}

#[test]
fn a_systems_number_is_never_a_g_number() {
    assert_owners(
        PLAIN,
        &[
            ("Ann Lee_1234567_assignsubmission_file/out.txt", Some(0)),
            ("Ann Lee_4444_assignsubmission_file_out.txt", Some(0)),
            ("Pat Gone_1234567_assignsubmission_file/out.txt", None),
            ("Participant_1234567_assignsubmission_onlinetext/onlinetext.html", None),
            ("submission_1234567/out.txt", None),
            ("1234567-88 - Ann Lee - Sep 1, 2026 902 AM - out.txt", Some(0)),
            ("CS 262-HW 1-1234567/Ann Lee_77_assignsubmission_file/out.txt", Some(0)),
            ("gone1234567_question_55_900_out.txt", None),
        ],
    );
}

#[test]
fn the_outermost_name_decides_the_system() {
    let paths =
        ["7-8 - Smith, Pat - Sep 1, 2026 902 AM/leeann_11_900_out.txt", "9-8 - Ann Lee - Sep 1, 2026 902 AM/a.c"];
    assert_eq!(owners(CANVAS, &paths), [None, Some(0)]);
}

#[test]
fn namesakes_are_not_told_apart_by_chance() {
    let paths = ["Ann Lee_7_assignsubmission_file/a.txt", "Ann Lee_8_assignsubmission_file/a.txt"];
    assert_eq!(owners(PLAIN, &paths), [None, None]);
    let paths = ["Ann Lee_7_assignsubmission_file/a.txt", "Ann B Lee_8_assignsubmission_file/a.txt"];
    assert_eq!(owners(PLAIN, &paths), [Some(0), None]);
}

#[test]
fn letters_are_matched_however_they_are_spelled_out() {
    let roster =
        "name,id\nJürgen Voß,G00001111\nEva Mueller,G00002222\nSøren Ås,G00003333\nAl Bär,G00004444\nAl Baer,G00005555";
    assert_owners(
        roster,
        &[
            ("voss-juergen/out.txt", Some(0)),
            ("Jurgen Voss.txt", Some(0)),
            ("JUERGEN_VOSS.txt", Some(0)),
            ("Eva Müller.txt", Some(1)),
            ("Eva Mu\u{308}ller.txt", Some(1)),
            ("soeren_aas.txt", Some(2)),
            ("Al Bär.txt", Some(3)),
            ("Al Baer.txt", Some(4)),
        ],
    );
}
