//! Each bug costs its own requirement and no other, with a reason that names its line or an example.

use serde_json::Value;

use super::*;

const RUBRIC: &str = "grade.points = 100\n[rubric]";
const SWAP: &str = "int j = random() % (i + 1);";
const CLASH: &str = "abs(b[i] - b[j]) == i - j";
const SEARCH: &str = "do { randperm(b, n); count++; } while (!checkboard(b, n));";
const SHOW: &str = "if (trial == 0) displayboard(b, n);";
const SQUARE: &str = "b[i / n] == i % n";
const BOARD: &str = "int b[24];";
const RESET: &str = "for (int i = 0; i < n; i++) b[i] = i;";

/// A program with no warning, and these changes.
fn clean(changes: &[(&str, &str)]) -> String {
    changed(&queens(&[("int argc, char **argv", "void")]), changes)
}

fn in_main(changes: &[(&str, &str)]) -> String {
    changed(&include_str!("../data/programs/shapes/in_main.c").replace("<= 20", "<= 10"), changes)
}

fn report(source: &str) -> Value {
    report_by(source, |command| command)
}

fn report_by(source: &str, prepare: impl FnOnce(&mut Command) -> &mut Command) -> Value {
    marked(&Folder::with(&[("queens.c", source), ("a.toml", RUBRIC)]), "queens.c", prepare)
}

fn marked(folder: &Folder, path: &str, prepare: impl FnOnce(&mut Command) -> &mut Command) -> Value {
    let mut command = nqueens("verify --id 1234 --sizes 4..10 --build --assignment a.toml --format json");
    let run = prepare(command.arg(path).current_dir(folder.path())).output().unwrap();
    serde_json::from_slice(&run.stdout).unwrap_or_else(|_| panic!("{}", text(&run.stderr)))
}

/// `min:partly` and the like, for each requirement that is not met.
fn not_met(report: &Value) -> String {
    let all = report["requirements"].as_object().unwrap().iter().filter(|(_, it)| it["status"] != "met");
    Vec::from_iter(all.map(|(name, it)| format!("{name}:{}", it["status"].as_str().unwrap()))).join(" ")
}

/// That just these are not met, that the first one's message has these words, and that there is a score.
#[track_caller]
fn assert_marks(source: &str, expected: &str, words: &str) -> Value {
    let report = report(source);
    assert_eq!(not_met(&report), expected, "{:#}", report["requirements"]);
    let message = &report["requirements"][expected.split(':').next().unwrap()]["message"];
    assert!(message.as_str().unwrap_or_default().contains(words), "{message}");
    assert_eq!(report["score"].is_null(), expected.contains("unchecked"), "{report:#}");
    report
}

#[test]
fn a_right_program_earns_everything_however_it_counts() {
    let counts_before = "randperm(b, n); while (!checkboard(b, n)) { randperm(b, n); count++; }";
    let counts_start = format!("{RESET}\ncount = 1; while (!checkboard(b, n)) {{ randperm(b, n); count++; }}");
    let extra_solve = format!("{RESET}\ndo randperm(b, n); while (!checkboard(b, n));\ndisplayboard(b, n);");
    for changes in [
        &[][..],
        &[(SEARCH, counts_before)],
        &[(SEARCH, &counts_start)],
        &[(RESET, &extra_solve), (SHOW, "")],
        &[(SQUARE, "b[i % n] == i / n")],
        &[(BOARD, "static int *b; b = malloc(99);")],
    ] {
        assert_eq!(assert_marks(&clean(changes), "", "")["score"], 100.0);
    }
}

#[test]
fn the_seed_alone_pays_for_a_wrong_seed() {
    let again = "long count = 0; srandom(1234);";
    assert_marks(&clean(&[("srandom(1234)", "srandom(time(NULL))")]), "seed:unmet", "queens.c:31: Its seed changes");
    assert_marks(&clean(&[("srandom(1234);", "")]), "seed:unmet", "not seeded");
    assert_marks(&clean(&[("long count = 0;", again)]), "seed:partly", "queens.c:36: It seeds more than once");
    assert_marks(&clean(&[("random() %", "rand() %")]), "seed:partly", "queens.c:9: It uses rand()");

    let copied = report(&clean(&[("1234", "4321")]));
    assert_eq!((not_met(&copied).as_str(), &copied["score"]), ("seed:unmet", &Value::Null));
}

#[test]
fn a_wrong_shuffle_costs_nothing_else_though_it_hangs_or_crashes() {
    let biased = assert_marks(
        &clean(&[(SWAP, "int j = random() % n;")]),
        "randperm:partly",
        "queens.c:9: The shuffle is biased",
    );
    assert_eq!(biased["score"], 92.5);
    assert_marks(&clean(&[(SWAP, "int j = random() % i;")]), "randperm:partly", "came 0 times");
    assert_marks(&clean(&[("i > 0", "i >= 0"), (SWAP, "int j = random() % i;")]), "randperm:unmet", "divides by zero");
    assert_marks(&clean(&[(" b[j] = t;", " (void)t;")]), "randperm:unmet", "has lost column");
    assert_marks(&clean(&[(SWAP, "int j = i + random() % 1;")]), "randperm:unmet", "always gives [ 0 1 2 3 ]");
}

#[test]
fn the_shuffle_pays_for_a_board_that_is_not_set_up() {
    let zeroed = (BOARD, "int b[24] = {0};");
    assert_marks(&clean(&[zeroed, (RESET, "")]), "randperm:unmet", "[ 0 0 0 0 ] lacks column 1");
    assert_marks(&clean(&[zeroed, (RESET, &RESET.replace("< n", "< n - 1"))]), "randperm:unmet", "lacks column 3");
    assert_eq!(not_met(&report(&clean(&[(RESET, "")]))), "randperm:unmet memory:unmet");
    let demo = "int demo[11] = {7, 7}; randperm(demo, 11); printf(\"size min";
    assert_marks(&clean(&[("printf(\"size min", demo)]), "", "");
}

#[test]
fn a_search_that_does_not_check_each_shuffle_is_marked_by_planted_draws() {
    let filtered = ("while (!checkboard(b, n))", "while (abs(b[0] - b[1]) == 1 || !checkboard(b, n))");
    assert_marks(&clean(&[filtered]), "", "");
    let wrapper = "int checkboard(int b[], int n) { return is_safe(b, n); }\nvoid displayboard";
    let by_helper = [
        ("int checkboard", "int is_safe"),
        ("void displayboard", wrapper),
        ("!checkboard", "!is_safe"),
        ("trial == 0", "trial == 0 && checkboard(b, n)"),
    ];
    assert_marks(&clean(&by_helper), "", "");
}

#[test]
fn a_wrong_check_costs_nothing_else_and_hides_nothing() {
    let no_abs = (CLASH, "b[i] - b[j] == i - j");
    assert_eq!(
        assert_marks(&clean(&[no_abs]), "checkboard:unmet", "queens.c:14: Its checkboard accepts [")["score"],
        85.0
    );
    assert_marks(&clean(&[("j < i;", "j <= i;")]), "checkboard:unmet", "rejects [ 1 3 0 2 ]");
    assert_marks(
        &clean(&[("return 0;\n    return 1;", "return 1;\n    return 0;")]),
        "checkboard:unmet",
        "accepts [ 0 1 2 3 ]",
    );
    let first_count =
        format!("{SHOW}\nif (trial == 0) printf(\"n = %d: first solution took %ld boards\\n\", n, count);");
    assert_marks(&clean(&[no_abs, (SHOW, &first_count)]), "checkboard:unmet", "accepts");
    let four = [no_abs, (SWAP, "int j = random() % i;"), ("total / 10.0", "total / 10"), (SHOW, "displayboard(b, n);")];
    assert_marks(&clean(&four), "randperm:partly checkboard:unmet solutions:partly mean:partly", "biased");
}

#[test]
fn the_trials_pay_for_their_number_and_their_counts() {
    let checks_first = "while (!checkboard(b, n)) { randperm(b, n); count++; }";
    let counts_checks = format!("if (!trial) randperm(b, n);\ncount = 1; {checks_first}");
    assert_marks(&clean(&[(SEARCH, &counts_checks)]), "trials:unmet", "still on the board");
    assert_marks(
        &clean(&[("trial < 10", "trial < 11"), (SHOW, &format!("{SHOW}\nif (trial == 10) break;"))]),
        "trials:partly",
        "11 trials",
    );
    assert_marks(&clean(&[("trial < 10", "trial < 9")]), "trials:partly", "9 trials, not 10");
    assert_marks(&clean(&[("trial < 10", "trial < 5")]), "trials:unmet", "5 trials, not 10");
    assert_marks(&clean(&[("trial < 10", "trial < 1"), ("/ 10.0", "")]), "trials:unmet", "1 trial, not 10");
    assert_marks(&clean(&[(SEARCH, checks_first)]), "trials:unmet", "still on the board");
    assert_marks(&clean(&[("long count = 0;", "long count = 1;")]), "trials:partly", "one more");
    assert_marks(
        &clean(&[("long count = 0;", ""), ("total = 0", "total = 0, count = 0")]),
        "trials:partly",
        "not reset between",
    );
}

#[test]
fn a_wrong_drawing_is_told_from_the_wrong_board() {
    assert_marks(&clean(&[(SHOW, "if (trial == 9) displayboard(b, n);")]), "solutions:partly", "the last");
    assert_marks(
        &clean(&[(SHOW, ""), (RESET, &format!("{RESET}\ndisplayboard(b, n);"))]),
        "solutions:unmet",
        "before it is solved",
    );
    assert_marks(&clean(&[(SQUARE, "b[i / n] == i % n + 1")]), "displayboard:unmet", "queens.c:21: It draws a board");
    assert_marks(&clean(&[(SQUARE, "b[i / n] == b[i % n]")]), "displayboard:unmet", "shows [ 0 1 2 3 ]");
    assert_marks(&clean(&[("i < n * n", "i < 0")]), "displayboard:unmet", "the same for every board");
    assert_marks(&clean(&[(SHOW, "")]), "functions:partly solutions:unmet", "displayboard is never called");

    assert_marks(
        &clean(&[("i < n * n", "i < n * (n - 1)")]),
        "displayboard:unmet",
        "? ], where ? is a row with no queen",
    );

    // Its boards look like those of the size before.
    let cropped =
        report(&clean(&[("    printf(\"Size %d\\n\", n);", "n--; puts(\"\");"), ("trial == 0", "trial == 9")]));
    assert_eq!(not_met(&cropped), "displayboard:unmet solutions:partly");
}

#[test]
fn each_value_pays_for_itself_at_the_sizes_where_it_is_wrong() {
    assert_marks(
        &clean(&[("total += count", "if (trial) total += count")]),
        "mean:unmet",
        "Where the searches of size 4",
    );
    assert_marks(&clean(&[("low = 1L << 40", "low = 0")]), "min:unmet", "starts at 0");
    assert_marks(
        &clean(&[("if (count > high) high = count;", "high = count;")]),
        "max:partly",
        "Where the searches of size",
    );
    assert_marks(
        &clean(&[("tgamma(k + 1)", "tgamma(k)")]),
        "factorial:unmet",
        "For n = 4 it prints 6.000000e+00, not 24",
    );
    let overflow = assert_marks(&clean(&[("pow(k, k)", "(double)(int)(long)pow(k, k)")]), "power:partly", "overflows");
    assert_eq!(overflow["requirements"]["power"]["share"], 6.0 / 7.0);
    let lacking = "trials:partly solutions:partly min:partly max:partly mean:partly power:partly factorial:partly";
    assert_marks(&clean(&[("n <= 10", "n < 10")]), lacking, "no search for size 10");
}

#[test]
fn the_functions_and_the_warnings_come_from_the_source() {
    assert_marks(
        &clean(&[("int checkboard", "char checkboard")]),
        "functions:partly",
        "queens.c:14: checkboard should be int",
    );
    assert_marks(&clean(&[]).replace("randperm", "randPerm"), "functions:partly", "should be called randperm");
    assert_eq!(assert_marks(&queens(&[]), "warnings:unmet", "queens.c:26: unused parameter 'argc'")["score"], 100.0);
}

#[test]
fn a_program_with_no_functions_is_marked_by_planted_draws() {
    assert_marks(&in_main(&[]), "functions:unmet", "There is no void randperm(int b[], int n).");
    let bugs = [("% (i + 1)", "% n"), (CLASH, "b[i] - b[j] == i - j"), ("total[n] / 10.0", "(double)(total[n] / 10)")];
    assert_marks(&in_main(&bugs), "functions:unmet randperm:partly checkboard:unmet mean:partly", "");
    assert_marks(
        &in_main(&[("srandom(1234)", "srandom(time(NULL))"), ("<math.h>", "<math.h>\n#include <time.h>")]),
        "seed:unmet functions:unmet",
        "changes",
    );
}

#[test]
fn a_fault_of_memory_has_its_line() {
    let on_heap = |bytes: &str| format!("int *b = malloc({bytes}); {RESET}");
    let freed = ("min[n] = low,", "free(b); min[n] = low,");
    assert_marks(&clean(&[(BOARD, ""), (RESET, &on_heap("n * sizeof(int)")), freed]), "", "");
    assert_marks(
        &clean(&[(BOARD, ""), (RESET, &on_heap("n * sizeof(int)"))]),
        "memory:unmet",
        "queens.c:34: The memory that",
    );
    let short = report(&clean(&[(BOARD, ""), (RESET, &on_heap("n * sizeof(int) - 1")), freed]));
    let message = short["requirements"]["memory"]["message"].as_str().unwrap();
    assert!(message.starts_with("queens.c:34: It goes outside a block from malloc"), "{message}");

    let unset = report(&clean(&[("high = 0,", "high,")]));
    assert_eq!(not_met(&unset), "max:unmet warnings:unmet memory:unmet");
    assert_eq!(unset["requirements"]["memory"]["message"], "queens.c:33: `high` is used before it is given a value.");
}

#[test]
fn the_functions_of_a_program_that_crashes_at_once_are_still_marked() {
    let lacking =
        "trials:unmet solutions:unmet min:unmet max:unmet mean:unmet power:unmet factorial:unmet memory:unmet";
    let crash = assert_marks(&clean(&[(BOARD, "int *volatile b = 0;")]), lacking, "queens.c:34: There is no search");
    assert_eq!(crash["score"], 60.0);
    assert!(
        crash["requirements"]["memory"]["message"]
            .as_str()
            .unwrap()
            .starts_with("queens.c:34: It crashes on a pointer")
    );
}

#[test]
fn an_output_earns_nothing_that_its_source_does_not_print() {
    let output = stdout(&mut nqueens("run 1234 --sizes 4..10 --rng glibc"));
    let unrelated = stdout(&mut nqueens("run --seed 1790000000 --sizes 4..10 --rng glibc"));
    let clock =
        [("srandom(1234)", "srandom(time(NULL))"), (" n^n n!", ""), (" %e %e", ""), (", pow(k, k), tgamma(k + 1)", "")];
    for (source, output, score) in [
        (clean(&[(BOARD, "int *volatile b = 0;")]), &output, Value::Null),
        (clean(&[(SWAP, "int j = random() % i;")]), &output, Value::Null),
        (clean(&clock), &output, Value::Null),
        (clean(&clock), &unrelated, 80.0.into()),
    ] {
        let folder =
            Folder::with(&[("queens.c", source.as_bytes()), ("out.txt", output), ("a.toml", RUBRIC.as_bytes())]);
        assert_eq!(marked(&folder, ".", |command| command)["score"], score, "{source}");
    }
}

#[test]
fn without_a_sanitizer_memory_is_unchecked() {
    let folder =
        Folder::with(&[("cc", "#!/bin/sh\ncase \"$*\" in *-fsanitize=address*) exit 1;; esac\nexec cc \"$@\"\n")]);
    fs::set_permissions(folder.path().join("cc"), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let report = report_by(&clean(&[]), |command| command.env("CC", folder.path().join("cc")));
    assert_eq!((not_met(&report).as_str(), &report["score"]), ("memory:unchecked", &100.0.into()));
}

/// Each tries only what the test has set up: its own memory, and a file of the test's.
#[test]
fn a_sanitized_program_is_confined_and_its_memory_is_bounded() {
    let secret = Folder::with(&[("secret", "x")]);
    let peek =
        format!("if (fopen(\"{}/secret\", \"r\")) *(volatile int *)0 = 1;\nsrandom(1234);", secret.path().display());
    assert_marks(&clean(&[("srandom(1234);", &peek)]), "", "");

    // Only a sanitized build gets so much. It would then leak it.
    let hog = "srandom(1234); for (int i = 0; i < 3; i++) { volatile char *all = malloc(1100L << 20);
        for (long at = 0; all && at < 1100L << 20; at += 4096) all[at] = 1; }";
    assert_eq!(
        report(&clean(&[("srandom(1234);", hog)]))["requirements"]["memory"]["findings"],
        Value::Array(Vec::new())
    );
}

/// `docs/rubric.md` has the figures, which `--nocapture` prints.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_marked_class_has_its_flaws_found_and_no_others() {
    let folder = root().join("tests/data/marked");
    let labels: Value = serde_json::from_slice(&read("tests/data/marked/marks.json")).unwrap();
    let mark = |(name, label): (&String, &Value)| {
        let mut command = nqueens("verify --sizes 4..12 --build --time-limit 5 --format json --id");
        let run = command.arg(label["id"].as_str().unwrap()).arg(folder.join(name)).output().unwrap();
        (name.clone(), serde_json::from_slice::<Value>(&run.stdout).unwrap())
    };
    let (mut flaws, mut missed, mut right, mut wrong, mut unchecked) = (0, Vec::new(), 0, Vec::new(), 0);
    for (name, report) in labels.as_object().unwrap().iter().map(mark) {
        for (requirement, mark) in report["requirements"].as_object().unwrap() {
            let has_lost = mark["share"].as_f64().is_some_and(|share| share < 1.0);
            if labels[&name]["flawed"].get(requirement).is_some() {
                flaws += 1;
                missed.extend((!has_lost).then(|| format!("{name} {requirement}")));
            } else if labels[&name]["arguable"].get(requirement).is_none() {
                right += 1;
                wrong.extend(has_lost.then(|| format!("{name} {requirement}")));
                unchecked += usize::from(mark["share"].is_null());
            }
        }
    }
    println!("of {flaws} flaws, missed {missed:?}; of {right} right, {unchecked} unchecked, and wrong {wrong:?}");
    assert!(flaws > 100 && 20 * missed.len() <= flaws && 200 * wrong.len() < right && 20 * unchecked < right);
}
