//! Nothing counts as agreed unless it was shown to be right, and what is said of a program is true of it.

use serde_json::{Value, json};

use super::queens;
use super::reports::*;
use crate::common::*;

/// Finds a solution with no shuffle and no check, from a column that the seed picks.
const BACKTRACKS: (&str, &str) = (
    "void randperm",
    "int place(int b[], int n, int row) { if (row == n) return 1; \
     for (int k = 0, first = random() % n; k < n; k++) { int ok = 1; b[row] = (first + k) % n; \
     for (int j = 0; j < row; j++) ok &= b[j] != b[row] && abs(b[row] - b[j]) != row - j; \
     if (ok && place(b, n, row + 1)) return 1; } return 0; }\nvoid randperm",
);

fn codes(report: &Value) -> Vec<&str> {
    report["findings"].as_array().unwrap().iter().map(|finding| finding["code"].as_str().unwrap()).collect()
}

#[test]
fn statistics_that_no_search_is_known_to_have_made_earn_nothing() {
    // It draws as many numbers as a search would.
    let made_up = "place(b, n, 0); count = 1 + random() % (1L << (n + 5)); for (long k = 0; k < count; k++) random();";
    let constant = ("min[n] = low, max[n] = high, mean[n] = total / 10.0;", "min[n] = 1, max[n] = 100, mean[n] = 50;");
    for changes in [&[BACKTRACKS, (SEARCH, made_up)][..], &[INLINE, constant]] {
        let report = with_its_output(changes);
        is(&report, "inconclusive same");
        assert_eq!(report["coverage"]["agreed"], 0);
    }
}

#[test]
fn one_trial_is_a_finding_and_its_replay_gives_its_values() {
    let source = queens(&[("trial < 10", "trial < 1"), ("total / 10.0", "total / 1.0")]);
    let output = printed(&source, "", "");
    let report = with_output(&source, &output);
    assert_eq!((&report["verdict"], codes(&report)), (&json!("variant"), vec!["trial-count"]));

    let arguments = report["reproduce"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
    let replay: Value =
        serde_json::from_slice(&stdout(nqueens("").args(arguments).args(["--format", "json"]))).unwrap();
    assert_eq!(replay["sizes"].as_array().unwrap().len(), 7);
    for size in replay["sizes"].as_array().unwrap() {
        let row = format!("\n{} {} {} {:.1} ", size["size"], size["min"], size["max"], size["mean"].as_f64().unwrap());
        assert!(output.contains(&row), "{row}");
    }
}

#[test]
fn searches_that_end_on_illegal_boards_earn_nothing() {
    // The swap loses a column, so the check soon finds no diagonal to object to.
    let report = with_its_output(&[("int t = b[i]; b[i] = b[j]; b[j] = t;", "b[i] = j;")]);
    is(&report, "variant same not-a-permutation illegal-board");
    assert_eq!(report["coverage"]["agreed"], 0);
}

#[test]
fn a_finding_is_listed_once() {
    let report =
        with_its_output(&[UNKNOWN_SHUFFLE, ("long count = 0;", ""), ("int b[24];", "int b[24]; long count = 0;")]);
    assert_eq!(codes(&report), ["count-accumulates"]);
    let unset = verify(
        &[("queens.c", &queens(&[("long low = 1L << 40, high = 0, total = 0;", "long low, high, total;")]))],
        "",
    );
    assert_eq!(codes(&unset).iter().filter(|&&code| code == "uninitialised").count(), 1);
}

#[test]
fn another_labs_program_is_not_held_to_a_seed() {
    let dice = super::source(
        "srandom(77); for (int i = 0; i < 200; i++) printf(\"%ld%c\", random() % 20, i % 20 < 19 ? 32 : 10);",
    );
    let report = verify(&[("dice.c", &dice)], "");
    assert!(report["verdict"] == "inconclusive" || report["verdict"] == "unreadable", "{report:#}");
    assert_eq!(codes(&report), [""; 0]);

    let shuffles_only = queens(&[
        (SEARCH, "randperm(b, n);"),
        ("srandom(1234)", "srandom(77)"),
        ("n = 4; n <= 10", "n = 20; n <= 20"),
        (
            "if (trial == 0) displayboard(b, n);",
            "for (int i = 0; i < n; i++) printf(\"%d%c\", b[i], i < n - 1 ? 32 : 10);",
        ),
        ("printf(\"size min", "return 0; printf(\""),
    ]);
    is(&verify(&[("shuffle.c", &shuffles_only)], "--sizes 4..20"), "inconclusive");
}

#[test]
fn what_is_said_of_a_lacking_output_is_true() {
    let silent = verify(&[("queens.c", &super::source("return 0;"))], "");
    is(&silent, "unreadable");
    says(&silent, "The program printed nothing.");
    assert!(!silent.to_string().contains("file is empty"));

    let source = queens(&[]);
    says(&verify(&[("queens.c", &source)], ""), "No output was handed in");
    let beside_a_text = verify(&[("queens.c", &source), ("output.txt", "Segmentation fault\n")], "");
    says(&beside_a_text, "output.txt");
    assert!(!beside_a_text.to_string().contains("No output was handed in"));
}

#[test]
fn a_min_that_runs_into_an_unset_max_is_not_called_unset() {
    let changes =
        [("long low = 1L << 40, high = 0,", "long low = 1L << 40, high,"), ("%d %ld %ld %.1f", "%4d%8ld%8ld %.1f")];
    let report = verify(&[("queens.c", &queens(&changes))], "");
    let findings = report["findings"].as_array().unwrap();
    let unset =
        findings.iter().find(|finding| finding["code"] == "uninitialised").unwrap()["message"].as_str().unwrap();
    assert!(unset.contains("its max") && !unset.contains("its min"), "{unset}");
}

#[test]
fn a_program_with_a_seed_for_each_trial_is_reported_under_the_students_own() {
    let report =
        with_its_output(&[("srandom(1234);", ""), ("long count = 0;", "long count = 0; srandom(1234 + trial);")]);
    is(&report, "variant same");
    assert_eq!([&report["seed"], &report["reproduce"]], [&json!(1234), &Value::Null]);
}
