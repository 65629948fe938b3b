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
    let matching = Matching::new(&students, paths, |_| Some("Name: Ann Lee (u1)\n".to_owned()));
    let owner = |file| matching.claims.iter().position(|claims| claims.iter().any(|claim| claim.file == file));
    let owners: Vec<_> = (0..paths.len()).map(owner).collect();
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
            ("leeann_99_11_1_G00001111.txt", None),
            ("leeann_22_900_out.txt", None),
            ("ann_lee_2026_12_01_out.txt", Some(0)),
        ],
    );
}

#[test]
fn canvas_files_go_by_name_where_the_roster_lacks_its_numbers() {
    let paths = ["obrienzoë_1_10_a.txt", "smithjohn_2_20_G00004444.c", "smithjohn_2_21_a.txt", "smithjohn_3_30_a.txt"];
    assert_eq!(owners(PLAIN, &paths), [Some(2), Some(4), Some(4), None]);
    assert_eq!(owners(PLAIN, &["leeann_1_10_a.txt", "leeann_2_20_a.txt"]), [None, None]);
    assert_eq!(owners(PLAIN, &["leeann_1_10_a.txt", "dropped_2_20_G00001111.txt"]), [Some(0), None]);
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
