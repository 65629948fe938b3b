//! `verify --build`: the statuses, the verdicts and the findings.

use serde_json::Value;

use super::reports::*;
use super::{Folder, queens};
use crate::common::*;

/// One function searches, and the one beside it, which returns a number, is no check.
const SOLVES_ALONE: &str = "long solve(int b[], int n) { long count = 0; do { count++; \
    for (int i = 0; i < n; i++) { int j = random() / 3 % n, t = b[i]; b[i] = b[j]; b[j] = t; } \
    } while (!checkboard(b, n)); return count; }\nint displayboard(int b[], int n) {";

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_samples_get_their_verdicts() {
    let expected: Value = serde_json::from_slice(&read("tests/data/programs/submissions/expected.json")).unwrap();
    for (name, case) in expected.as_object().unwrap() {
        let command = format!("verify tests/data/programs/submissions/{name} --build --sizes 4..12 --format json --id");
        let output = nqueens(&command).arg(case["id"].as_str().unwrap()).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let findings = case["findings"].as_array().into_iter().flatten();
        let status = case.get("status").unwrap_or(&report["program"]["status"]);
        let words: Vec<&str> = [&case["verdict"], status].into_iter().chain(findings).flat_map(Value::as_str).collect();
        is(&report, &words.join(" "));
        assert!(!report.to_string().contains("generators of"), "{report:#}");
    }
}

#[test]
fn the_report_names_the_sources_and_the_seeds() {
    let report = with_its_output(&[("srandom(1234);", "srand(7); srandom(1234); srandom(1234);")]);
    is(&report, "reproduced same");
    assert_eq!(
        report["program"]["seeds"].to_string() + &report["program"]["sources"].to_string(),
        r#"[7,1234]["queens.c"]"#
    );
    assert_eq!(report["coverage"]["agreed"], 28);
    let folder = Folder::with(&[("output.txt", printed(&queens(&[]), "", "")), ("queens.c", "#error".into())]);
    let unbuilt = stdout(nqueens("verify --id 1234 --sizes 4..10 --format json").arg(folder.path()).env("CC", "none"));
    assert!(!text(&unbuilt).contains("\"program\""));
}

#[test]
fn searches_that_cannot_be_watched_pass_only_if_a_reading_gives_them() {
    let in_one_function = [(SEARCH, "count = solve(b, n);"), ("void displayboard(int b[], int n) {", SOLVES_ALONE)];
    for changes in [&[INLINE][..], &[in_one_function[0], in_one_function[1], UNKNOWN_SHUFFLE]] {
        let report = with_its_output(changes);
        is(&report, "inconclusive same");
        assert_eq!(report["coverage"]["agreed"], 0, "{changes:?}");
    }
    let report = with_its_output(&[INLINE, ("random() / 7 %", "random() %")]);
    is(&report, "reproduced same");
    assert_eq!(report["coverage"]["agreed"], 28);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn programs_that_no_reading_fits_pass() {
    for (changes, agreed) in [
        (&[UNKNOWN_SHUFFLE][..], 28),
        (&[UNKNOWN_SHUFFLE, ("total / 10.0", "total / 10")], 28),
        (&[("long count = 0;", "long count = 0; srandom(1234 + 100 * n + trial);")], 28),
        (&[("srandom(1234)", "srand48(1234)"), ("random() %", "lrand48() %")], 28),
        (&[(SEARCH, "do { randperm(b, n); randperm(b, n); count++; } while (!checkboard(b, n));")], 28),
    ] {
        let report = with_its_output(changes);
        is(&report, "variant same");
        assert_eq!(report["coverage"]["agreed"], agreed, "{changes:?}");
    }
    is(&verify(&[("queens.c", &queens(&[UNKNOWN_SHUFFLE]))], ""), "variant only-source");
    let three = [UNKNOWN_SHUFFLE, ("trial < 10", "trial < 3"), ("total / 10.0", "total / 3.0")];
    is(&with_its_output(&three), "variant same trial-count");
    let fewer_later = [("trial < 10", "trial < (n < 9 ? 10 : 3)"), ("total / 10.0", "total / (n < 9 ? 10.0 : 3.0)")];
    is(&with_its_output(&fewer_later), "variant same trial-count");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_program_that_gives_up_passes_for_what_it_solved() {
    for limit in ["3000", "9000"] {
        let source = queens(&[
            ("(!checkboard(b, n))", &format!("(!checkboard(b, n) && count < {limit})")),
            ("trial == 0", &format!("trial == 0 && count < {limit}")),
            ("n <= 10", "n <= 13"),
        ]);
        let report = verify(&[("a.c", &source), ("out.txt", &printed(&source, "", ""))], "--sizes 4..13");
        is(&report, "variant same trial-count");
        says(&report, "gives up on some");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn what_is_wrong_is_named_and_does_not_count() {
    for (change, expected, agreed) in [
        (("total / 10.0", "(low + high) / 2.0 + 0.3"), "variant same wrong-mean", 21),
        (("low = count;", "low = count * 3 + 1000000;"), "variant same wrong-min", 21),
        (("high = count;", "high += count + 2;"), "variant same wrong-max", 21),
        (("abs(b[i] - b[j])", "b[i] - b[j]"), "variant same wrong-checkboard illegal-board", 0),
        (("j < i; j++", "j < i && i < 9; j++"), "variant same wrong-checkboard", 24),
        (("b[j] = t;", "b[j] = b[i];"), "variant same not-a-permutation", 28),
    ] {
        let report = with_its_output(&[change]);
        is(&report, expected);
        assert!(report["coverage"]["agreed"] == agreed || expected.contains("permutation"), "{change:?}: {report:#}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn seeds_that_are_not_the_students_fail() {
    is(&with_its_output(&[("1234", "4321")]), "other-seed same");
    is(&with_its_output(&[("1234", "4321"), UNKNOWN_SHUFFLE]), "other-seed same");
    is(&with_its_output(&[("1234", "1234 + 1"), INLINE]), "other-seed same");
    is(
        &with_its_output(&[("srandom(1234);", "srandom(1234); random(); srandom(99);"), UNKNOWN_SHUFFLE]),
        "other-seed same",
    );
    is(&with_its_output(&[("srandom(1234);", ""), UNKNOWN_SHUFFLE]), "other-seed same unseeded");
    is(&with_its_output(&[("1234", "time(0) % 100000 + 10000")]), "other-seed varies clock-seed");
    is(
        &with_its_output(&[("srandom(1234)", "srand48(time(0))"), ("random() %", "lrand48() %")]),
        "other-seed varies clock-seed",
    );
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_output_that_the_source_does_not_give_fails() {
    let (source, output) = (queens(&[]), printed(&queens(&[]), "", ""));
    let edited = with_output(&source, &output.replace("10 8 14533", "10 8 14534"));
    is(&edited, "not-from-source differs");
    assert_eq!([&edited["first_difference"]["expected"], &edited["first_difference"]["found"]], ["14533", "14534"]);
    is(&with_output(&queens(&[UNKNOWN_SHUFFLE]), &output), "not-from-source differs");
    is(&with_output(&queens(&[("1234", "99")]), &output), "not-from-source differs");
    is(&with_output(&queens(&[("total / 10.0", "total / 10")]), &output), "not-from-source differs");
    // One of its means is one of the other's minima.
    let [one, other] = ["1234", "11241"]
        .map(|seed| queens(&[("1234", seed), UNKNOWN_SHUFFLE, ("trial < 10", "trial < 3"), ("10.0", "3.0")]));
    assert_eq!(with_output(&other, &printed(&one, "", ""))["differences"].to_string().matches("mean").count(), 7);
    is(&with_output(&printing("hello", ""), &output), "not-from-source differs");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_difference_that_only_a_skipped_run_shows_fails_nobody() {
    let source = queens(&[("n <= 10", "n <= 18")]);
    let output = text(&stdout(&mut Folder::with(&[("a.c", &source)]).exec(""))).to_owned();
    let last_max = output.lines().last().unwrap().split(' ').nth(2).unwrap();
    let edited = output.replace(last_max, "123456789");
    let report = verify(&[("a.c", &source), ("out.txt", &edited)], "--sizes 4..18 --time-limit 1");
    is(&report, "diverges stopped");
    says(&report, "--time-limit");
    is(&verify(&[("a.c", &source), ("out.txt", &output)], "--sizes 4..18 --time-limit 1"), "reproduced same");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn what_cannot_be_compared_is_inconclusive_and_says_why() {
    let output = printed(&queens(&[]), "", "");
    let run = |change| verify(&[("queens.c", &queens(&[change])), ("output.txt", &output)], "--time-limit 1");
    is(&verify(&[("output.txt", &output)], ""), "inconclusive no-source");
    for (change, expected, words) in [
        (("int n;", "int n"), "inconclusive build-failed", "queens.c:"),
        (("int j = random()", "if (n == 8) abort(); int j = random()"), "inconclusive crashed crash", "at size 8"),
        (("return 1;", "return n != 6;"), "inconclusive stopped never-finishes", "size 6"),
        (("long count = 0;", "long count = 0; while (n == 9);"), "inconclusive stopped", "time limit of 1 s"),
        (("n <= 10", "n <= 9"), "inconclusive stopped", "size 10"),
        (("srandom(1234);", "FILE *f = fopen(\"seed\", \"r\"); if (!f) return 1;"), "inconclusive stopped", "input"),
    ] {
        let report = run(change);
        is(&report, expected);
        says(&report, words);
    }
    let foreign = printed(&queens(&[("1234", "4321")]), "", "");
    is(&with_output("int main(", &foreign), "other-seed build-failed");
    let unread = printed(&queens(&[UNKNOWN_SHUFFLE]), "", "");
    says(&verify(&[("output.txt", &unread)], ""), "Ask for the source");
}

#[test]
fn the_right_draft_and_a_file_of_results_are_found() {
    let output = printed(&queens(&[]), "", "");
    let report = verify(
        &[
            ("a.c", &queens(&[UNKNOWN_SHUFFLE])),
            ("b.c", "int main( {"),
            ("final.c", &queens(&[])),
            ("out.txt", &output),
        ],
        "",
    );
    is(&report, "reproduced same");
    assert_eq!(report["program"]["sources"][0], "final.c");
    is(
        &with_output(&queens(&[("int n;", r#"int n; freopen("results.txt", "w", stdout);"#)]), &output),
        "reproduced same",
    );
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn through_spares_a_program_that_cannot_skip_its_larger_sizes() {
    let source = queens(&[UNKNOWN_SHUFFLE, ("n <= 10", "n <= 20")]);
    let report = verify(&[("a.c", &source)], "--sizes 4..20 --through 10 --time-limit 1");
    is(&report, "variant only-source");
    assert_eq!(report["coverage"]["agreed"], 28);
    let report = verify(&[("a.c", &source)], "--sizes 4..20 --time-limit 1");
    is(&report, "inconclusive stopped");
    says(&report, "randperm is no shuffle that nqueens knows");
    says(&report, "stopped at size 1");
}
