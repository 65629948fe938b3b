//! Copied source: the ranking, other terms, code that was given out, and `--sources`.

use std::collections::BTreeSet;

use super::*;
use crate::common::copies::{self, Program, hand_in, id, programs, ranking};

fn course_of(class: &[Program]) -> Course {
    let course = Course::new("");
    hand_in(class, &course.path(""));
    course
}

fn source(name: &str) -> String {
    let folder = Program { name: name.to_owned(), copy_of: None }.folder();
    let files: BTreeSet<PathBuf> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

/// A student for each source, with the IDs of [`id`].
fn course_with(sources: &[String]) -> Course {
    let roster: String = (0..sources.len()).map(|at| format!("Student {at},{},00{}\n", id(at), 1 + at % 2)).collect();
    let names: Vec<String> = (0..sources.len()).map(|at| format!("{}.c", id(at))).collect();
    let files = names.iter().zip(sources).map(|(name, source)| (name.as_str(), source.as_bytes()));
    Course::with_folder(&format!("name,G number,Section\n{roster}"), &Vec::from_iter(files))
}

/// So many independent programs.
fn independent(count: usize) -> Vec<String> {
    (0..count).map(|at| source(&format!("t{:02}", at + 1))).collect()
}

fn report(course: &Course, flags: &str) -> Value {
    let run = course.run(&Vec::from_iter(flags.split_whitespace().chain(["--format", "json"])));
    serde_json::from_slice(&run.stdout).unwrap_or_else(|_| panic!("{}", text(&run.stderr)))
}

fn flagged(report: &Value) -> Vec<[String; 2]> {
    let pairs = report["similar"].as_array().unwrap().iter().filter(|pair| pair["flagged"] == true);
    pairs.map(|pair| ["a", "b"].map(|side| pair[side].as_str().unwrap().to_owned())).collect()
}

#[test]
fn disguised_copies_rank_first_and_few_others_are_flagged() {
    let class = copies::unseen_class();
    let report = course_of(&class).json();
    let pairs = ranking(&class, &report);
    let copied_among = |top: usize| pairs[..top].iter().filter(|(is_copied, _)| *is_copied).count();
    let flagged = |kind: bool| pairs.iter().filter(|&&pair| pair == (kind, true)).count();
    assert_eq!((class.len(), pairs.len()), (118, 100));
    assert!(copied_among(26) >= 21 && copied_among(50) >= 23, "{pairs:?}");
    assert!(flagged(true) >= 16 && flagged(false) <= 5, "{pairs:?}");
    let similarities = report["similar"].as_array().unwrap().iter().map(|pair| pair["similarity"].as_f64().unwrap());
    assert!(Vec::from_iter(similarities.rev()).is_sorted());
}

#[test]
fn a_pair_is_a_remark_for_both_and_reaches_no_score_and_no_student() {
    let results = |second: &str| {
        let course = course_with(&[source("t02"), source(second), source("t03")]);
        for at in 0..3 {
            fs::write(course.path(&format!("in/{}.txt", id(at))), output(1000 + at as u32)).unwrap();
        }
        (report(&course, "--feedback notes --evidence notes --grades notes/grades.csv"), course)
    };
    let ((copied, course), (honest, _)) = (results("f05"), results("t04"));
    assert_eq!((flagged(&copied), flagged(&honest).len()), (vec![[id(0), id(1)]], 0));
    assert_eq!(each(&copied, "needs_a_look"), ["true", "true", "false"]);
    assert!(
        each(&copied, "remarks")[0].contains("like that of Student 1")
            && each(&copied, "remarks")[1].contains("Student 0")
    );
    for key in ["verdict", "score", "requirements"] {
        assert_eq!(each(&copied, key), each(&honest, key));
    }
    let written: Vec<PathBuf> = fs::read_dir(course.path("notes")).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(written.len(), 7);
    for file in written {
        let said = fs::read_to_string(&file).unwrap();
        let said = said.split("</style>").last().unwrap().to_lowercase();
        assert!(!said.contains("like that of") && !said.contains("similar"), "{file:?}");
    }
}

#[test]
fn a_small_class_is_told_that_only_near_identity_is_flagged() {
    // f05 is t02 with other names, and f18 is t04 much rewritten.
    let with_copies =
        |others: usize| course_with(&[independent(others), vec![source("f05"), source("f18")]].concat()).json();
    let (small, large) = (with_copies(6), with_copies(30));
    assert_eq!(flagged(&small), [[id(1), id(6)]]);
    assert_eq!(flagged(&large), [[id(1), id(30)], [id(3), id(31)]]);
    assert_eq!(
        [&small, &large].map(|it| it["notes"].to_string().contains("too few to tell what is rare")),
        [true, false]
    );
}

#[test]
fn a_program_that_was_passed_around_is_found_for_all_who_have_it() {
    let ring = (0..20).map(|at| format!("// Student {at}\n{}", source("t52")));
    let report = course_with(&[independent(30), ring.collect()].concat()).json();
    assert_eq!(BTreeSet::from_iter(flagged(&report).concat()), (30..50).map(id).collect());
}

/// Each student's own shuffle and check, in a program that the course gave out.
fn filled_in(students: usize) -> (String, Vec<String>) {
    let given =
        source("t52").replace("randperm", "given_shuffle").replace("checkboard", "given_check") + &source("t50");
    let own = |program: &Program| {
        let source = source(&program.name);
        let is_own =
            |function: &&str| function.contains("random()") || function.contains("int checkboard(int b[], int n)\n");
        format!("{given}\n{}", source.split_inclusive("\n}\n").filter(is_own).collect::<String>())
    };
    let sources = programs("b").iter().take(students).map(own).collect();
    (given, sources)
}

#[test]
fn code_that_most_of_the_class_has_makes_no_pair() {
    let (given, mut sources) = filled_in(30);
    sources.extend(["t02", "f05"].map(|name| format!("{given}\n{}", source(name))));
    let report = course_with(&sources).json();
    assert_eq!(flagged(&report), [[id(30), id(31)]]);
    assert!(report["notes"].to_string().contains("A copy would not show in"));
}

#[test]
fn in_a_class_too_small_for_that_the_starter_can_be_named() {
    let (given, sources) = filled_in(3);
    let course = course_with(&sources);
    for at in 0..2 {
        fs::write(course.path(&format!("in/{}_given.c", id(at))), &given).unwrap();
    }
    fs::write(course.path("starter.txt"), given).unwrap();
    for (flags, is_remarked) in [("", true), ("--starter starter.txt", false)] {
        let remarks = each(&report(&course, flags), "remarks").concat();
        assert_eq!(["much like", "byte for byte"].map(|it| remarks.contains(it)), [is_remarked; 2], "{remarks}");
    }

    fs::write(course.path("empty.c"), "").unwrap();
    assert!(text(&course.run(&["--starter", "empty.c"]).stderr).contains("holds no C or C++ source"));
}

#[test]
fn a_copy_from_another_section_is_found() {
    let course =
        course_with(&[source("t02"), source("f05"), source("t03"), source("t08"), source("t04"), source("f01")]);
    assert_eq!(flagged(&course.json()).len(), 2);
    let section = report(&course, "--section 001 --sources out");
    assert_eq!(flagged(&section), [[id(0), id(1)]]);
    assert_eq!(fs::read_dir(course.path("out")).unwrap().count(), 3);
}

#[test]
fn the_same_rare_layout_makes_a_pair_closer() {
    let course = course_with(&[independent(30), vec![source("f18")]].concat());
    let similarity = |titles: [&str; 2]| {
        for (at, title) in [3, 30].into_iter().zip(titles) {
            let printed = [title.as_bytes(), &output(1000 + at as u32)].concat();
            fs::write(course.path(&format!("in/{}.txt", id(at))), printed).unwrap();
        }
        course.json()["similar"][0]["similarity"].as_f64().unwrap()
    };
    assert!(similarity(["Behold\n", "Behold\n"]) > similarity(["Behold\n", "Results\n"]));
}

#[test]
fn another_term_is_read_however_it_was_downloaded() {
    let course = course_with(&[source("f05"), source("t03")]);
    let (original, other) = (source("t02"), source("t04"));
    let (original, other) = (original.as_bytes(), other.as_bytes());
    let (draft, packed) = (source("t06"), zip(&[("work/q.c", original)]));
    let blackboard = |login: &str, day: u8| format!("Project 1_{login}_attempt_2026-02-0{day}-10-00-00_q.c");
    type File<'a> = (&'a str, &'a [u8]);
    let downloads: [(&[File], &str); 6] = [
        (&[("roeal_701_9001_q.c", original), ("poebo_702_9002_q.c", other)], "roeal_701_9001_q.c"),
        (&[("roeal_701_9001_p.zip", &packed), ("poebo_702_9002_q.c", other)], "roeal_701_9001_p.zip/work/q.c"),
        (
            &[
                (&blackboard("aroe", 1), draft.as_bytes()),
                (&blackboard("aroe", 2), original),
                (&blackboard("bpoe", 1), other),
            ],
            &blackboard("aroe", 2),
        ),
        (&[("spring/al/src/q.c", original), ("spring/bo/src/q.c", other)], "spring/al/src/q.c"),
        (&[("al.c", original), ("bo.c", other)], "al.c"),
        (&[("all.zip", &zip(&[("G00007001.c", original), ("G00007002.c", other)]))], "all.zip/G00007001.c"),
    ];
    for (files, path) in downloads {
        fs::write(course.path("spring.zip"), zip(files)).unwrap();
        let report = report(&course, "--earlier spring.zip");
        assert_eq!(flagged(&report), [[id(0), format!("spring.zip/{path}")]]);
        assert!(report["notes"].to_string().contains("from spring.zip: 2."), "{path}");
        assert!(each(&report, "remarks")[0].contains(path));
    }
}

#[test]
fn another_term_is_split_into_its_programs_however_its_folders_are_nested() {
    let (original, [other, third]) = (source("t02"), ["t04", "t06"].map(source));
    let (helpers, main) = original.split_at(original.find("int main").unwrap());
    let course = course_with(&[original.clone(), source("t03")]);
    let packed = zip(&[("cy/q.c", other.as_bytes()), ("di/q.c", third.as_bytes())]);
    for (path, bytes) in [
        ("old/one/al/main.c", main.as_bytes()),
        ("old/one/al/board.c", helpers.as_bytes()),
        ("old/one/bo/q.c", third.as_bytes()),
        ("old/two.zip", &packed),
        ("lone.c", original.as_bytes()),
    ] {
        fs::create_dir_all(course.path(path).parent().unwrap()).unwrap();
        fs::write(course.path(path), bytes).unwrap();
    }
    for (flags, count, path) in [
        ("--earlier old", "from old: 4.", "old/one/al/main.c"),
        ("--earlier old/one/al", "from old/one/al: 1.", "old/one/al/main.c"),
        ("--earlier old --earlier old/one/", "from old/one/: 0.", "old/one/al/main.c"),
        ("--earlier lone.c", "from lone.c: 1.", "lone.c"),
    ] {
        let report = report(&course, flags);
        assert_eq!(flagged(&report), [[id(0), path.to_owned()]], "{flags}");
        assert!(report["notes"].to_string().contains(count), "{flags}: {}", report["notes"]);
    }
}

#[test]
fn the_sources_of_one_term_serve_the_next_and_make_no_pair_among_themselves() {
    let (spring, autumn) = (course_with(&[source("t02"), source("t08"), source("f01")]), course_with(&[source("f05")]));
    spring.run(&["--sources", autumn.path("spring").to_str().unwrap()]);
    let path = format!("spring/student-0_{0}/{0}.c", id(0));
    assert_eq!(flagged(&report(&autumn, "--earlier spring")), [[id(0), path]]);

    fs::create_dir(autumn.path("none")).unwrap();
    for (earlier, why) in [
        ("none", "no C or C++ source"),
        ("absent", "cannot use absent"),
        ("in", "own submissions"),
        (".", "own submissions"),
    ] {
        let run = autumn.run(&["--earlier", earlier]);
        assert!(run.status.code() == Some(2) && run.stdout.is_empty() && text(&run.stderr).contains(why), "{earlier}");
    }
}

/// `tests/data/sources-1.2` is what version 1.2.0 wrote for the example class.
#[test]
fn the_sources_that_an_earlier_release_wrote_are_read() {
    let copied = text(&read("examples/class/submissions/haddadnoor_41008_880169_queens-1.c")).to_owned();
    let stored = crate::common::root().join("tests/data/sources-1.2");
    let report = report(&course_with(&[copied]), &format!("--earlier {}", stored.display()));
    assert!(flagged(&report)[0][1].contains("haddad-noor_G00008314"), "{report}");
    assert!(report["notes"].to_string().contains("sources-1.2: 6."), "{report}");
}

#[test]
fn sources_have_safe_names_and_plain_text() {
    let main = "#include \"a b.h\"\n#include \"sub/A B.h\"\r\nint main(void) { return 0; } /* é */\r\n";
    let wide: Vec<u8> = format!("\u{feff}{main}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let packed =
        zip(&[("../../-$(x) é.C", &wide), ("a b.h", b"int a;\n"), ("sub/A B.h", b"int b;\n"), ("notes.txt", b"Hello")]);
    let files: [(&str, &[u8]); 3] =
        [("G00001111.zip", &packed), ("G00002222/nul.c", SOURCE), ("G00003333.txt", &output(3333))];
    let course = Course::with_folder(&PLAIN.replace("Ola Brandt", "../Ola"), &files);
    let run = course.run(&["--sources", "out"]);
    assert!(text(&run.stderr).contains("Wrote the source of 2 of 3 in out."), "{}", text(&run.stderr));

    let listed = stdout(crate::common::program("find", "out -type f").current_dir(course.path("")));
    let expected = [
        "ola_G00002222/source_nul.c",
        "zoe-abara_G00001111/A_B_2.h",
        "zoe-abara_G00001111/a_b.h",
        "zoe-abara_G00001111/x_e.c",
    ];
    assert_eq!(BTreeSet::from_iter(text(&listed).lines().map(|line| &line[4..])), expected.into());
    assert_eq!(fs::read_to_string(course.path("out").join(expected[3])).unwrap(), main.replace('\r', ""));

    fs::write(course.path("out/ola_G00002222/old.c"), SOURCE).unwrap();
    assert!(text(&course.run(&["--sources", "out"]).stderr).contains("not from this run: out/ola_G00002222/old.c"));
    fs::remove_file(course.path("in/G00001111.zip")).unwrap();
    assert!(text(&course.run(&["--sources", "out"]).stderr).contains("out/zoe-abara_G00001111/"));
}

#[test]
fn neither_sources_nor_evidence_is_written_over_an_input() {
    let course = course_with(&[source("t02")]);
    course.run(&["--sources", "spring"]);
    let (own, handed_in) = (format!("student-0_{}", id(0)), course.path(&format!("in/{}.c", id(0))));
    fs::create_dir_all(course.path(&format!("linked-file/{own}"))).unwrap();
    fs::create_dir(course.path("linked-folder")).unwrap();
    std::os::unix::fs::symlink(&handed_in, course.path(&format!("linked-file/{own}/{}.c", id(0)))).unwrap();
    std::os::unix::fs::symlink(&handed_in, course.path(&format!("linked-file/{own}.html"))).unwrap();
    std::os::unix::fs::symlink(course.path("in"), course.path(&format!("linked-folder/{own}"))).unwrap();
    let both = ["in", "in/new", "spring", "roster", "linked-file"].map(|it| [("--sources", it), ("--evidence", it)]);
    for (flag, folder) in both.concat().into_iter().chain([("--sources", "linked-folder")]) {
        let run = course.run(&["--earlier", "spring", flag, folder]);
        assert!(run.status.code() == Some(2) && text(&run.stderr).contains("cannot write"), "{flag} {folder}");
    }
    let run = course.run(&["--evidence", "spring", "--html", &format!("spring/{own}.html")]);
    assert!(run.status.code() == Some(2) && text(&run.stderr).contains("name the same file"));
    assert_eq!(
        (fs::read_dir(course.path("in")).unwrap().count(), fs::read_to_string(handed_in).unwrap()),
        (1, source("t02"))
    );
}
