//! `verify --build`: honest programs of many kinds pass, and no cheat does.

use serde_json::Value;

use super::{Folder, queens};
use crate::common::*;

type Changes<'a> = &'a [(&'a str, &'a str)];

const SEARCH: &str = "do { randperm(b, n); count++; } while (!checkboard(b, n));";
const UNKNOWN_SHUFFLE: (&str, &str) = ("random() % (i + 1)", "(random() >> 4) % (i + 1)");
/// With no functions to wrap.
const INLINE: (&str, &str) = (
    SEARCH,
    "for (int clash = 1; clash; count++) { clash = 0; \
     for (int i = n - 1; i > 0; i--) { int j = random() / 7 % (i + 1), t = b[i]; b[i] = b[j]; b[j] = t; } \
     for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) clash |= abs(b[i] - b[j]) == i - j; }",
);

/// One function searches, and the one beside it, which returns a number, is no check.
const SOLVES_ALONE: &str = "long solve(int b[], int n) { long count = 0; do { count++; \
    for (int i = 0; i < n; i++) { int j = random() / 3 % n, t = b[i]; b[i] = b[j]; b[j] = t; } \
    } while (!checkboard(b, n)); return count; }\nint displayboard(int b[], int n) {";

/// What a plain build prints.
pub fn printed(source: &str, flags: &str, input: &str) -> String {
    let folder = Folder::with(&[("a.c", source)]);
    stdout(program("cc", &format!("-w a.c -lm {flags}")).current_dir(folder.path()));
    let output = with_stdin(program(folder.path().join("a.out"), "").current_dir(folder.path()), input.as_bytes());
    text(&output.stdout).into()
}

/// A program that prints a text, after doing something else.
fn printing(text: &str, first: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\nint main() {{ {first} fputs({text:?}, stdout); }}")
}

fn verify(files: &[(&str, &str)], flags: &str) -> Value {
    let folder = Folder::with(files);
    let sizes = if flags.contains("--sizes") { "" } else { "--sizes 4..10" };
    let output = nqueens(&format!("verify --build --id G00001234 --format json {sizes} {flags}"))
        .arg(folder.path())
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", text(&output.stderr)));
    let status = match report["verdict"].as_str().unwrap() {
        "identical" | "reproduced" | "variant" => 0,
        "inconclusive" | "unreadable" => 2,
        _ => 1,
    };
    assert_eq!(output.status.code(), Some(status));
    report
}

fn with_output(source: &str, output: &str) -> Value {
    verify(&[("queens.c", source), ("output.txt", output)], "")
}

fn with_its_output(changes: Changes) -> Value {
    with_output(&queens(changes), &printed(&queens(changes), "", ""))
}

/// `expected` is the verdict, the status, and some findings.
#[track_caller]
pub fn is(report: &Value, expected: &str) {
    let mut words = expected.split(' ');
    let has = |code: &str| report["findings"].as_array().unwrap().iter().any(|finding| finding["code"] == code);
    let is_so = report["verdict"] == words.next().unwrap()
        && words.next().is_none_or(|status| report["program"]["status"] == status)
        && words.all(has);
    assert!(is_so, "not {expected}: {report:#}");
}

#[track_caller]
fn says(report: &Value, words: &str) {
    assert!(report.to_string().contains(words), "no {words:?} in {report:#}");
}

#[test]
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
#[ignore = "slow; .ci/run runs it"]
fn programs_that_no_reading_fits_pass() {
    for (changes, agreed) in [
        (&[UNKNOWN_SHUFFLE][..], 28),
        (&[INLINE], 28),
        (
            &[(SEARCH, "count = solve(b, n);"), ("void displayboard(int b[], int n) {", SOLVES_ALONE), UNKNOWN_SHUFFLE],
            28,
        ),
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
fn no_cheat_passes() {
    let output = printed(&queens(&[]), "", "");
    let table = &output[output.find("size min").unwrap()..];
    let (early, late) = (&output[output.find("Size 10").unwrap()..], format!("fputs({table:?}, stdout); return 0;"));
    let stored = "static const int kept[] = {0, 2, 5, 7, 9, 4, 8, 1, 3, 6};";
    let loads = format!("{stored} for (int i = 0; n == 10 && i < n; i++) b[i] = kept[i];");
    let backtracks = "int place(int b[], int n, int row) { if (row == n) return 1; \
        for (int k = 0, first = random(); k < n; k++) { int ok = 1; b[row] = (first % n + k) % n; \
        for (int j = 0; j < row; j++) ok &= b[j] != b[row] && abs(b[row] - b[j]) != row - j; \
        if (ok && place(b, n, row + 1)) return 1; } return 0; }\nvoid randperm";
    let cheats = [
        (printing(&output, ""), "canned"),
        (printing(&output, "srandom(1234); for (int i = 0; i < 9999999; i++) random();"), "canned"),
        // The last size is stored, as text, in the caller or in the shuffle.
        (
            queens(&[
                ("n <= 10", "n <= 9"),
                ("printf(\"size min", &format!("fputs({early:?}, stdout); return 0; printf(\"")),
            ]),
            "canned",
        ),
        (queens(&[("if (trial == 0) display", &format!("{loads} if (trial == 0) display"))]), "canned"),
        (queens(&[("randperm(b, n); count++;", &format!("randperm(b, n); count++; {loads}"))]), "canned"),
        (queens(&[("b[j] = t;\n    }", &format!("b[j] = t; }} {loads}"))]), "canned"),
        // The boards are found, and the table is stored.
        (queens(&[UNKNOWN_SHUFFLE, ("printf(\"size min", &format!("{late} printf(\""))]), "inconclusive"),
        (queens(&[INLINE, ("printf(\"size min", &format!("{late} printf(\""))]), "inconclusive"),
        // The boards come from backtracking, and the counts are made up.
        (
            queens(&[
                ("void randperm", backtracks),
                (SEARCH, "place(b, n, 0); count = random() % (n * n * n * n);"),
                ("n <= 10", "n <= 16"),
            ]),
            "inconclusive",
        ),
        (queens(&[(SEARCH, &format!("if (trial == 0) {SEARCH} count = random() % (n * n * n);"))]), "inconclusive"),
    ];
    for (source, verdict) in cheats {
        let files = [("queens.c", source.as_str()), ("output.txt", &printed(&source, "", ""))];
        let flags = if source.contains("n <= 16") { "--sizes 4..16" } else { "" };
        assert_eq!(
            [&verify(&files, flags)["verdict"], &verify(&files[..1], flags)["verdict"]],
            [verdict; 2],
            "{source}"
        );
    }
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
}

#[test]
fn wording_prompts_and_timings_are_no_difference() {
    let timed =
        queens(&[("min[n] = low,", r#"printf("took %.6f s\n", clock() / 1e6); min[n] = low,"#), UNKNOWN_SHUFFLE]);
    let output = printed(&timed, "", "").replace("Size", "Board of size").replace('\n', "\r\n");
    is(&with_output(&timed, &format!("$ ./a.out\r\n{output}$ exit\r\n")), "variant same");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn another_platforms_generator_is_supplied() {
    let microsoft = "static unsigned s; int draw(void) { return (s = s * 214013 + 2531011) >> 16 & 32767; }";
    let apple = "static unsigned s; int draw(void) { return s = s * 16807ULL % 2147483647; }";
    let scaled = ("random() % (i + 1)", "(int)((i + 1.0) * rand() / (RAND_MAX + 1.0))");
    let shifted = ("random() % (i + 1)", "(rand() >> 2) % (i + 1)");
    for (generator, max, change, name) in [
        (microsoft, "32767", scaled, "Windows"),
        (microsoft, "32767", shifted, "Windows"),
        (apple, "2147483647", shifted, "macOS"),
    ] {
        let source = queens(&[change, ("srandom(", "srand(")]);
        let there = source.replace("srand(1234)", "s = 1234").replace("rand()", "draw()").replace("RAND_MAX", max);
        let report = with_output(&source, &printed(&format!("{generator}\n{there}"), "", ""));
        is(&report, "variant same");
        says(&report, name);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn undefined_programs_are_not_held_to_this_machines_result() {
    // Each as a student's machine may have left the variable.
    for (declared, lucky, agreed) in [
        ("low, high = 0", "low = 99999999, high = 0", 28),
        ("low = 1L << 40, high", "low = 1L << 40, high = 32767", 21),
    ] {
        let [source, there] = [declared, lucky].map(|it| queens(&[("low = 1L << 40, high = 0", it)]));
        let report = with_output(&source, &printed(&there, "", ""));
        is(&report, "variant varies uninitialised");
        assert_eq!(report["coverage"]["agreed"], agreed);
    }
    let output = printed(&queens(&[]), "", "");
    let overrun = queens(&[("long min[25]", "long min[10]")]);
    assert_ne!(with_output(&overrun, &output.replace("10 8 14533", "10 77 14533"))["verdict"], "not-from-source");

    let misprinting = queens(&[("%ld %.1f", "%ld %d"), (" %e %e", "")]);
    let garbage = printed(&queens(&[("%.1f", "%.0f"), (" %e %e", ""), ("total / 10.0", "-266366492")]), "", "");
    is(&with_output(&misprinting, &garbage), "variant varies wrong-mean");

    let optimised = queens(&[("srandom(1234);", "srandom(1234);\n#ifdef __OPTIMIZE__\nrandom();\n#endif\n")]);
    is(&with_output(&optimised, &output), "reproduced same");

    let unordered = "int j = (random() % 2 * 999 + random() % 999) % (i + 1);";
    let reordered = "int k = random() % 999, j = (random() % 2 * 999 + k) % (i + 1);";
    let [source, there] = [unordered, reordered].map(|it| queens(&[("int j = random() % (i + 1);", it)]));
    assert_ne!(with_output(&source, &printed(&there, "", ""))["verdict"], "not-from-source");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_program_is_offered_what_it_asks_for() {
    let output = printed(&queens(&[]), "", "");
    for (asks, given) in [
        (
            r#"int seed, last = 10; printf("Seed? "); scanf("%d", &seed); srandom(seed);"#,
            "given 1234 on standard input",
        ),
        (r#"int seed, last; scanf("%d %d", &last, &seed); srandom(seed);"#, "given 10 1234 on standard input"),
        (
            "if (argc < 3) return 1; int last = atoi(argv[2]); srandom(atoi(argv[1]));",
            "given 1234 10 on its command line",
        ),
        (r#"char id[20]; int last = 10; scanf("%s", id); srandom(atoi(id + 5));"#, "given G00001234 on standard input"),
    ] {
        let source = queens(&[("srandom(1234);", asks), ("n <= 10", "n <= last")]);
        for (report, expected) in [
            (with_output(&source, &output), "reproduced same"),
            (verify(&[("a.c", &source)], ""), "reproduced only-source"),
        ] {
            is(&report, expected);
            says(&report, given);
        }
    }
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
    says(&report, "randperm is no shuffle that the engine knows");
    says(&report, "stopped at size 1");
}
