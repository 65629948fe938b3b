//! Planted draws: a verdict through size 20 for any program that follows a reading.
//!
//! The time limit is one second, in which no program's own code gets past size 16.

use serde_json::{Value, json};

use super::reports::*;
use super::{Folder, changed, queens};
use crate::common::*;

const FLAGS: &str = "--sizes 4..20 --time-limit 1";
const TO_20: (&str, &str) = ("n <= 10", "n <= 20");
const SHUFFLE: &str = "for (int i = n - 1; i > 0; i--) {\n                    int j = random() % (i + 1), held";
const SHOWS: &str = "            if (trial == 0) {";
const PRINTS_TABLE: &str = "    printf(\"size min";

fn shape(name: &str, changes: Changes) -> String {
    changed(text(&read(&format!("tests/data/programs/shapes/{name}"))), changes)
}

fn in_main(changes: Changes) -> String {
    shape("in_main.c", changes)
}

fn golden() -> String {
    text(&read("tests/data/golden/1234.txt")).into()
}

fn alone(source: &str) -> Value {
    verify(&[("a.c", source)], FLAGS)
}

fn beside(source: &str, output: &str) -> Value {
    verify(&[("a.c", source), ("out.txt", output)], FLAGS)
}

#[track_caller]
fn is_whole_and_planted(report: &Value) {
    let found = [&report["coverage"]["agreed"], &report["program"]["real_sizes"], &report["program"]["planted_sizes"]];
    assert_eq!(found, [&json!(68), &json!([4, 12]), &json!([13, 20])], "{report:#}");
    says(report, "for real at sizes 4 to 12, and at sizes 13 to 20 with random numbers that were chosen");
}

#[test]
fn any_shape_of_program_passes_with_no_output() {
    for name in ["in_main.c", "grid.c", "old_style.c", "methods.cpp"] {
        let report = verify(&[(name, &shape(name, &[]))], FLAGS);
        is(&report, "reproduced only-source");
        is_whole_and_planted(&report);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_source_alone_is_run_with_skipping_if_large_counts_may_matter() {
    is_whole_and_planted(&alone(&queens(&[TO_20])));
    // A float stops counting at 2^24.
    let report = verify(&[("a.c", &queens(&[("n <= 10", "n <= 18"), ("long count", "float count")]))], "--sizes 4..18");
    is(&report, "variant only-source wrong-max");
    assert_eq!(report["program"]["real_sizes"], json!([4, 18]));
}

#[test]
fn an_output_passes_if_its_small_sizes_are_the_programs_and_its_large_ones_the_replays() {
    let report = beside(&in_main(&[]), &golden());
    is(&report, "identical same");
    is_whole_and_planted(&report);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_kind_of_reading_is_found_from_the_source_alone() {
    let shuffle = |head: &str, pick: &str| format!("for ({head}) {{ int j = {pick}, held");
    let (any, last, up) = (
        shuffle("int i = n - 1; i > 0; i--", "random() % n"),
        shuffle("int k = 1, i = n - 1; k < n; k++", "random() % n"),
        shuffle("int i = 0; i < n - 1; i++", "i + random() % (n - i)"),
    );
    let scaled = shuffle("int i = n - 1; i > 0; i--", "(i + 1.0) * random() / (RAND_MAX + 1.0)");
    let reset = "for (int i = 0; i < n; i++) b[i] = i;";
    let (each_trial, each_board) = (format!("long count = 0; {reset}"), format!("count++) {{ {reset}"));
    let rounds = [
        ("for (int n = 4; n <= 20; n++) {", "for (int trial = 0; trial < 10; trial++) for (int n = 4; n <= 20; n++) {"),
        ("min[n] = 1L", "if (trial == 0) min[n] = 1L"),
        ("for (int trial = 0; trial < 10; trial++) {", "{"),
    ];
    let cases: [(Changes, &str); 9] = [
        (&[(SHUFFLE, &any)], "--shuffle any"),
        (&[(SHUFFLE, &last)], "--shuffle last"),
        (&[(SHUFFLE, &up), ("long count = 0;", &each_trial)], "--shuffle up --reset trial"),
        (&[(SHUFFLE, &scaled)], "--pick scaled"),
        (&[("count++) {", &each_board)], "--reset shuffle"),
        (&[("min[n] = 1L", "srandom(1234); min[n] = 1L")], "--seeding size"),
        (
            &[("% (i + 1)", "% i"), (reset, "for (int i = n > 4 ? n - 1 : 0; i < n; i++) b[i] = i;")],
            "--shuffle sattolo --reset never",
        ),
        (&[("b[i] = i;", "b[i] = n - 1 - i;")], "--start reversed"),
        (&rounds, "--order trial"),
    ];
    for (changes, flags) in cases {
        let report = alone(&in_main(changes));
        is(&report, "variant only-source");
        is_whole_and_planted(&report);
        let reproduce: Vec<&str> = report["reproduce"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        assert!(reproduce.join(" ").contains(flags), "{flags}: {reproduce:?}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn slips_show_in_the_planted_searches() {
    for (change, expected, agreed) in [
        (("total[n] / 10.0", "(double)(total[n] / 10)"), "variant only-source integer-mean", 68),
        (("if (trial == 0) {", "if (trial == 9) {"), "reproduced only-source last-solution", 68),
        (("total[n] / 10.0", "total[n] / 10.0 + 0.5 * min[n]"), "variant only-source unknown-slip", 51),
        // Only the planted sizes can show this one.
        (("total[n] / 10.0", "total[n] / (n < 18 ? 10.0 : 7.0)"), "variant only-source unknown-slip", 65),
    ] {
        let report = alone(&in_main(&[change]));
        is(&report, expected);
        assert_eq!(report["coverage"]["agreed"], agreed, "{change:?}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn stored_values_are_caught_at_any_size_though_they_are_true() {
    let golden = golden();
    let board = |size: usize| {
        let columns = golden.split(&format!("size {size}: [ ")).nth(1).unwrap().split(" ]").next().unwrap();
        format!(
            "int kept[] = {{{}}}; if (n == {size}) for (int i = 0; i < n; i++) b[i] = kept[i];",
            columns.replace(' ', ",")
        )
    };
    let last_row: Vec<&str> = golden.lines().rev().nth(1).unwrap().split('|').map(str::trim).collect();
    let (min, max) = (format!("min[20] = {};", last_row[2]), format!("max[20] = {};", last_row[3]));
    let all = format!("{min} {max} total[20] = {} * 10; {PRINTS_TABLE}", last_row[4]);
    let (only_min, shows_20) = (format!("{min} {PRINTS_TABLE}"), format!("{} {SHOWS}", board(20)));
    let shows_a_copy = format!("int *own = b, b[24]; for (int i = 0; i < n; i++) b[i] = own[i]; {}", board(15));
    let shows_15 = format!("{SHOWS} {shows_a_copy}");
    let only_mean = format!("total[20] = {} * 10; {PRINTS_TABLE}", last_row[4]);
    let cheats: [Changes; 5] = [
        &[(PRINTS_TABLE, &only_mean)],
        // It makes no search of size 20.
        &[("clash = 1; clash;", "clash = n < 20; clash;"), (SHOWS, &shows_20), (PRINTS_TABLE, &all)],
        &[(SHOWS, &shows_15)],
        &[(PRINTS_TABLE, &all)],
        &[(PRINTS_TABLE, &only_min)],
    ];
    for changes in cheats {
        let source = in_main(changes);
        assert_eq!([&alone(&source)["verdict"], &beside(&source, &golden)["verdict"]], ["canned"; 2], "{source}");
    }

    // From size 13 it searches for a few boards, which would do for short planted searches, and then gives up.
    let stored_boards = (13..=20).map(|size| format!("{{ {} }}", board(size))).collect::<String>();
    let falls_back = format!("if (count == 500) {{ {stored_boards} }} {SHOWS}");
    let source =
        in_main(&[("clash = 1; clash;", "clash = 1; clash && (n < 13 || count < 500);"), (SHOWS, &falls_back)]);
    assert_eq!([&alone(&source)["verdict"], &beside(&source, &golden)["verdict"]], ["canned"; 2], "{source}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_output_that_the_program_would_not_print_does_not_pass() {
    let (source, golden) = (in_main(&[]), golden());
    let max_of = |size: usize| golden.lines().rev().nth(21 - size).unwrap().split('|').nth(3).unwrap().trim();
    let edited = |size: usize| golden.replace(&format!(" {} |", max_of(size)), " 7654321 |");
    is(&beside(&source, &edited(9)), "not-from-source differs");
    is(&verify(&[("a.c", &source), ("out.txt", &edited(14))], "--sizes 4..20"), "not-from-source differs");
    let late = verify(&[("a.c", &source), ("out.txt", &edited(20))], "--sizes 4..20");
    is(&late, "diverges stopped");
    says(&late, "--no-skip");

    // The output is true, and the source has a slip that it lacks.
    is(&beside(&in_main(&[("total[n] / 10.0", "(double)(total[n] / 10)")]), &golden), "not-from-source differs");
    is(&beside(&in_main(&[("total[n] / 10.0", "total[n] / (n < 19 ? 10.0 : 7.0)")]), &golden), "inconclusive stopped");
    let seeds_late = in_main(&[("min[n] = 1L", "if (n == 18) srandom(1234); min[n] = 1L")]);
    is(&beside(&seeds_late, &golden), "inconclusive stopped");
    // Planted counts never reach this min, so the program is run with skipping too.
    let late_slip = queens(&[TO_20, ("low = 1L << 40", "low = 900000")]);
    is(&verify(&[("a.c", &late_slip), ("out.txt", &golden)], "--sizes 4..20 --time-limit 3"), "inconclusive stopped");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_wrong_check_is_found_though_it_is_no_function_and_its_searches_are_long() {
    let skips_a_pair = ("j < i; j++)", "j < i; j++) if (i - j < 11)");
    for source in [in_main(&[skips_a_pair]), queens(&[TO_20, skips_a_pair])] {
        let report = alone(&source);
        is(&report, "variant only-source wrong-checkboard");
        says(&report, "rows 0 and 11 share a diagonal");
        // Its check is right up to size 11.
        assert_eq!(report["coverage"]["agreed"], 32, "{report:#}");
    }
    let output = printed(&in_main(&[skips_a_pair, TO_16[0], TO_16[1]]), "-O2", "");
    let report = beside(&in_main(&[skips_a_pair]), &output);
    is(&report, "variant same wrong-checkboard");
    assert_eq!(report["coverage"]["agreed"], 32, "{report:#}");

    for lax in [
        ("abs(b[i] - b[j])", "b[i] - b[j]"),
        ("int j = 0; j < i", "int j = 1; j < i"),
        ("i < n && !clash", "i < n - 1 && !clash"),
    ] {
        is(&alone(&in_main(&[lax])), "variant only-source wrong-checkboard");
    }

    // It falls out of step on the boards that test a check, but only because they are many.
    let gives_up = in_main(&[("clash = 1; clash;", "clash = 1; clash && count < 130;")]);
    assert!(!alone(&gives_up).to_string().contains("wrong-checkboard"));
}

const TO_16: [(&str, &str); 2] = [("n <= 20; n++) {", "n <= 16; n++) {"), ("n <= 20; n++)\n", "n <= 16; n++)\n")];

#[test]
#[ignore = "slow; .ci/run runs it"]
fn odd_habits_cost_no_long_run() {
    let waits = in_main(&[(SHOWS, "for (long until = clock() + CLOCKS_PER_SEC; clock() < until;); if (trial == 0) {")]);
    is_whole_and_planted(&beside(&format!("#include <time.h>\n{waits}"), &golden()));

    let shows_quickest = in_main(&[
        ("int b[24];", "int b[24], best[24];"),
        (SHOWS, "for (int i = 0; i < n && count < min[n]; i++) best[i] = b[i]; if (trial == 9) { int *b = best;"),
    ]);
    is(&alone(&shows_quickest), "variant only-source unknown-slip");
}

/// Its boards are those of a reading that seeds each trial alike, and under this seed the first of size 13 comes soon.
#[test]
fn a_program_that_follows_a_reading_only_under_planted_draws_is_run_for_real() {
    let seeds = ("long count = 0;", "long count = 0; srandom(2839 + trial);");
    let source = queens(&[("srandom(1234);", ""), seeds, ("n <= 10", "n <= 13")]);
    let folder = Folder::with(&[("a.c", &source), ("out.txt", &printed(&source, "-O2", ""))]);
    let json = stdout(nqueens("verify --build --id G00002839 --sizes 4..13 --format json").arg(folder.path()));
    let report: Value = serde_json::from_slice(&json).unwrap();
    is(&report, "variant same");
    assert_eq!([&report["coverage"]["agreed"], &report["program"]["planted_sizes"]], [&json!(40), &Value::Null]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn no_skip_runs_every_board() {
    let report = verify(&[("a.c", &in_main(&[]))], &format!("{FLAGS} --no-skip"));
    is(&report, "inconclusive stopped");
    assert_eq!(report["program"]["planted_sizes"], Value::Null);
}
