//! `--feedback`.

use super::*;
use crate::class::altered;

fn letter(course: &Course, name: &str) -> String {
    fs::read_to_string(course.path("notes").join(name)).unwrap()
}

#[test]
fn a_text_gives_the_score_the_findings_and_a_check_that_works() {
    let course = canvas_class(CANVAS);
    grade(&course, &format!("{ASSIGNMENT}[students.2222]\ncomment = \"Nearly, Ola Brandt.\""), "--feedback notes");
    let brandt = letter(&course, "brandt-ola_G00002222.txt");
    let how = "16 of the 20 boards and statistics asked for are there and follow the seed, which earns 8, less 0.25 (incomplete), less 1.5 (late).";
    assert_has(
        brandt.as_bytes(),
        &["Score: 6.25 of 10.", how, "Nearly, Ola", "There is no min for size 8.", "through n = 7"],
    );
    assert_has(letter(&course, "dahl-kim_G00004444.txt").as_bytes(), &["not a zero", "No submission"]);

    fs::write(course.path("out.txt"), output(2222)).unwrap();
    let check = brandt.lines().find_map(|line| line.strip_prefix("  nqueens ")).unwrap();
    assert!(beside(&course, check).stdout.starts_with(b"identical"));
}

#[test]
fn no_text_holds_anything_of_another_student_or_an_expected_value() {
    let course = canvas_class(CANVAS);
    // Dahl has Abara's output with a value changed, and Brandt has a changed one of his own.
    fs::write(course.path("in/dahlkim_504_9005_zabara.txt"), altered(1111)).unwrap();
    fs::write(course.path("in/brandtola_LATE_502_9003_out.txt"), altered(2222)).unwrap();
    let file =
        "[students]\n3333 = { score = 0, comment = \"The same as Zoe Abara's.\" }\n4444.comment = \"Seed 1111?\"";
    let run = grade(&course, file, "--feedback notes --format json");
    let class = json(&run);
    assert_eq!(each(&class, "verdict"), ["identical", "diverges", "other-seed", "diverges"]);
    assert_has(&run.stderr, &["the comment for Chen, Wu (line 2 of a.toml) is left out", "the comment for Dahl"]);

    let students =
        [["abara", "zo", "1111"], ["brandt", "ola", "2222"], ["chen", "wu", "3333"], ["dahl", "kim", "4444"]];
    let differences = [1, 3].map(|at| &class["students"][at]["first_difference"]);
    let values = differences.iter().flat_map(|it| [&it["expected"], &it["found"]]).map(|it| it.as_str().unwrap());
    let names = ["abara-zoe_G00001111", "brandt-ola_G00002222", "chen-wu_G00003333", "dahl-kim_G00004444"];
    for (own, name) in students.iter().zip(names) {
        let letter = letter(&course, &format!("{name}.txt")).to_lowercase();
        for secret in students.iter().filter(|&other| other != own).flatten().copied().chain(values.clone()) {
            assert!(!letter.contains(secret), "{secret} is in {letter}");
        }
    }
    assert_has(letter(&course, "brandt-ola_G00002222.txt").as_bytes(), &["the mean for n = 8, on line"]);
}

#[test]
fn students_who_share_a_name_or_an_id_get_a_text_each_without_that_id() {
    let roster = "Name,ID\nAl Roe,G00001111\nAl Roe,G00002222\nBo Doe,G00003333\n../Cy Fox,G00003333\nDi Li,\n";
    let course = Course::with_folder(roster, &[]);
    grade(&course, "", "--feedback notes");
    assert_eq!(fs::read_dir(course.path("notes")).unwrap().count(), 5);
    for name in ["bo-doe_line-4.txt", "cy-fox_line-5.txt", "di-li_line-6.txt"] {
        assert!(!letter(&course, name).contains("3333") && letter(&course, name).contains("class list"), "{name}");
    }
}

#[test]
fn canvas_gets_a_zip_with_each_text_on_an_attachment_of_that_student_alone() {
    let course = canvas_class(&format!("{CANVAS}\"Eng, Jo\",506,G00005555,jeng,001,,,,\n"));
    fs::write(course.path("in/dahlkim_504_text.html"), output(4444)).unwrap();
    fs::write(course.path("in/group7_506_9006_out.txt"), output(5555)).unwrap();
    let run = grade(&course, ASSIGNMENT, "--feedback notes");
    assert_has(&run.stderr, &["theirs alone: Dahl, Kim; Eng, Jo."]);
    let expected =
        [(501, 9001, "abara-zoe_G00001111"), (502, 9003, "brandt-ola_G00002222"), (503, 9004, "chen-wu_G00003333")];
    assert_eq!(
        importers::reupload(&fs::read(course.path("notes/canvas-reupload.zip")).unwrap()),
        expected.map(|(user, attachment, name)| (user, attachment, letter(&course, &format!("{name}.txt"))))
    );
}
