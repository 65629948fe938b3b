//! `diff --build` and `class --build`.

use serde_json::Value;

use super::reports::{is, printed};
use super::{Folder, queens, source};
use crate::common::*;

#[test]
fn diff_finds_the_reference_the_same_as_itself() {
    let output = nqueens("diff G00001234 ref/nqueens.c --build --sizes 4..13").output().unwrap();
    assert!(output.status.success() && text(&output.stderr).contains("byte for byte"), "{output:?}");
    let broken = Folder::with(&[("a.c", "int main( {")]);
    assert_eq!(nqueens("diff 1234 --build --sizes 4").arg(broken.path()).status().unwrap().code(), Some(2));
    assert_eq!(nqueens("diff 1234 --build").status().unwrap().code(), Some(2));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn diff_names_where_a_program_leaves_the_reference() {
    let each_trial = "long count = 0;";
    for (change, words) in [
        (("Size", "Board"), "only the layout"),
        (("1234", "01234"), "the seed. It seeds with 668"),
        (("srandom(1234);", ""), "the seed. It draws before"),
        (("long low", "srandom(1234); long low"), "the seed, in trial 1 of size 5"),
        (("i > 0", "i >= 0"), "a draw, in trial 1 of size 4. Its shuffle draws 4 numbers, and the reference's draws 3"),
        (("srandom(1234);", "srandom(1234); random();"), "a draw, in trial 1 of size 4"),
        (("count++;", "count++; random();"), "a draw, in trial 1 of size 4"),
        (("% (i + 1)", "% n"), "swap number 2 is of b[2] and b[r % 4], and the reference's of b[2] and b[r % 3]"),
        ((each_trial, "long count = 0; for (int i = 0; i < n; i++) b[i] = i;"), "a reset, in trial 2 of size 4"),
        (
            ("for (int i = n - 1", "for (int i = 0; i < n; i++) b[i] = i; for (int i = n - 1"),
            "a reset, in trial 1 of size 4",
        ),
        (("abs(b[i] - b[j])", "b[i] - b[j]"), "a check, in trial"),
        (("trial < 10", "trial < 9"), "the loops"),
        (
            ("total / 10.0", "total / 10"),
            "a statistic. Line 58 has 12.0 for the mean of size 4, and the reference has 12.5",
        ),
    ] {
        let folder = Folder::with(&[("a.c", queens(&[change]))]);
        let output = nqueens("diff 1234 --build --sizes 4..10").arg(folder.path()).output().unwrap();
        assert!(text(&output.stdout).lines().count() < 10);
        let first = text(&output.stdout).lines().next().unwrap_or_default();
        assert!(
            output.status.code() == Some(1) && first.contains(words),
            "{change:?}: {first} {}",
            text(&output.stderr)
        );
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn one_bad_program_costs_only_its_row() {
    let own = |seed: &str| queens(&[("1234", seed)]);
    let copied = queens(&[("1234", "1001"), ("random() %", "(random() >> 4) %")]);
    let roster: String = (1..=7).map(|student| format!("Student {student},G0000100{student}\n")).collect();
    let folder = Folder::with(&[
        ("roster.csv", format!("name,G number\n{roster}")),
        ("in/G00001001/queens.c", own("1001")),
        ("in/G00001001/out.txt", printed(&own("1001"), "", "")),
        ("in/G00001002.c", own("1002")),
        ("in/G00001003.c", source("for (;;);")),
        ("in/G00001004.c", source("for (;;) printf(\"%9999d\", 1);")),
        ("in/G00001005.c", "int main(".into()),
        ("in/G00001006/queens.c", copied.clone()),
        ("in/G00001006/out.txt", printed(&copied, "", "")),
        ("tmp/.keep", String::new()),
    ]);
    let mut class = nqueens("class roster.csv in --build --sizes 4..10 --time-limit 1 --format json --html page.html");
    let output = class.current_dir(folder.path()).env("TMPDIR", folder.path().join("tmp")).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let expected = [
        "reproduced same",
        "reproduced only-source",
        "unreadable stopped",
        "unreadable stopped",
        "unreadable build-failed",
        "other-seed same",
        "missing",
    ];
    expected.iter().enumerate().for_each(|(at, expected)| is(&report["students"][at], expected));
    assert!(report["students"][5]["classmates"][0].as_str().unwrap().contains("Student 1"));
    assert!(std::fs::read_to_string(folder.path().join("page.html")).unwrap().contains("does not compile"));
    assert_eq!(std::fs::read_dir(folder.path().join("tmp")).unwrap().count(), 1);
}

#[test]
fn a_clock_in_the_source_does_not_hide_an_output_from_a_classmates_seed() {
    let (clock, output) = (queens(&[("1234", "time(0)")]), |seed| printed(&queens(&[("1234", seed)]), "", ""));
    let folder = Folder::with(&[
        ("roster.csv", "name,G number\nAda Example,G00001111\nBo Example,G00002222\nCy Example,G00003333\n".into()),
        ("in/G00001111.c", clock.clone()),
        ("in/G00001111.txt", output("3333")),
        ("in/G00002222.c", clock),
        ("in/G00002222.txt", output("4444")),
        ("a.toml", "grade.points = 10\n[rubric]\n".into()),
    ]);
    let mut class = nqueens("class roster.csv in --build --sizes 4..10 --assignment a.toml --format json");
    let report: Value = serde_json::from_slice(&class.current_dir(folder.path()).output().unwrap().stdout).unwrap();
    let [copied, honest] = [0, 1].map(|at| &report["students"][at]);
    assert_eq!((&copied["score"], &honest["score"]), (&Value::Null, &9.0.into()));
    assert!(copied["classmates"][0].as_str().unwrap().contains("Cy Example"));
}

#[test]
fn the_legend_counts_all_who_do_not_compile_together() {
    let folder = Folder::with(&[
        ("roster.csv", "name,G number\nAda Example,G00001234\nBo Example,G00004321\n".into()),
        ("in/G00001234.c", "int main(".into()),
        ("in/G00001234.txt", printed(&queens(&[]), "", "")),
        ("in/G00004321.c", "int main(void".into()),
    ]);
    let run = nqueens("class roster.csv in --build --sizes 4..10").current_dir(folder.path()).output().unwrap();
    assert!(text(&run.stdout).contains("  2 does not compile "), "{}", text(&run.stdout));
}

#[test]
fn gradescope_tells_the_student_what_is_wrong_and_no_expected_value() {
    let output = printed(&queens(&[]), "", "");
    for (source, output, words) in [
        (queens(&[("int n;", "int n")]), output.clone(), "queens.c:"),
        (queens(&[]), output.replace("14533", "14534"), "does not give"),
    ] {
        let folder = Folder::with(&[("queens.c", source), ("out.txt", output)]);
        let results =
            nqueens("verify --build --id 1234 --sizes 4..10 --format gradescope").arg(folder.path()).output().unwrap();
        assert!(text(&results.stdout).contains(words) && !text(&results.stdout).contains("14533"), "{results:?}");
    }
}

#[test]
fn gradescopes_test_is_green_for_a_program_that_stops_early_and_red_for_one_with_a_wrong_check() {
    for (source, status) in [(queens(&[]), "passed"), (queens(&[("abs(b[i] - b[j])", "b[i] - b[j]")]), "failed")] {
        let folder = Folder::with(&[("queens.c", source)]);
        let results = nqueens("verify --build --id 1234 --format gradescope").arg(folder.path()).output().unwrap();
        let results: serde_json::Value = serde_json::from_slice(&results.stdout).unwrap();
        assert!(results["score"].as_f64().unwrap() < 0.5, "{results}");
        assert_eq!(results["tests"][0]["status"], status, "{results}");
    }
}

#[test]
fn the_assignment_file_holds_for_a_program() {
    let source = queens(&[("1234", "1334")]);
    let folder = Folder::with(&[("a.c", source.as_str()), ("p1.toml", "sizes = \"4..10\"\n[seed]\noffset = 100\n")]);
    let run = |command: &str| {
        nqueens(command).args(["--build", "--assignment", "p1.toml"]).current_dir(folder.path()).output().unwrap()
    };
    assert!(text(&run("diff G00001234 a.c").stdout).contains("only the layout differs.\n"));
    assert!(run("verify a.c --id G00001234 --strict").status.success());
}

#[test]
fn the_flags_of_a_program_need_build() {
    for command in ["verify - --no-skip", "diff 1234 --unconfined", "class a b --time-limit 5"] {
        let output = nqueens(command).output().unwrap();
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains("--build"), "{command}");
    }
}
