//! `exec` prints the bytes of a plain build.

use std::ops::Range;

use super::reports::{Changes, SEARCH, printed};
use super::{Folder, generated, queens};
use crate::common::*;

/// Compares generated programs. `CASES=500` makes it a long run, and `FIRST=n` starts it at another program.
fn compare(cc: &str, cxx: &str, usual: Range<u64>) {
    let number = |name: &str| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let first = number("FIRST").unwrap_or(usual.start);
    let cases = first..first + number("CASES").unwrap_or(usual.end - usual.start);
    let (mut skipped, mut failures) = (0, Vec::new());
    for case in cases.clone() {
        let generated = generated::program(case);
        let folder = Folder::with(&generated.files);
        let units: Vec<&String> =
            generated.files.iter().map(|file| &file.0).filter(|name| !name.ends_with(".h")).collect();
        let built = tempfile::tempdir().unwrap();
        let compiler = if units[0].ends_with(".c") { cc } else { cxx };
        stdout(program(compiler, "-O1 -w -o").arg(built.path().join("plain")).args(units).current_dir(folder.path()));
        let plain = stdout(&mut program(built.path().join("plain"), ""));

        let ran = nqueens("exec --threads 1").arg(folder.path()).env("CC", cc).env("CXX", cxx).output().unwrap();
        let source: String = generated.files.iter().map(|file| file.1.as_str()).collect();
        let (notes, context) = (text(&ran.stderr), format!("case {case}:\n{source}\n{}", text(&ran.stderr)));
        let differing = text(&ran.stdout).lines().zip(text(&plain).lines()).find(|(ours, theirs)| ours != theirs);
        if !ran.status.success() || ran.stdout != plain {
            failures.push(format!("other bytes, {differing:?}, in {context}"));
        } else if generated.should_skip && notes.contains("no skipping") {
            failures.push(format!("no skipping in {context}"));
        }
        skipped += u64::from(!notes.contains("no skipping"));
    }
    println!("{skipped} of {} programs skipped", cases.end - cases.start);
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn generated_programs_print_what_a_plain_build_does() {
    compare("cc", "c++", 0..8);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn many_generated_programs_print_what_gcc_makes_them() {
    compare("gcc", "g++", 100..180);
}

#[test]
#[ignore = "needs clang; .ci/run runs it"]
fn many_generated_programs_print_what_clang_makes_them() {
    compare("clang", "clang++", 200..260);
}

/// The search gives up in mid-skip, and the next draw comes when its board's memory is another's.
#[test]
fn a_skip_ends_with_its_board() {
    for (name, board) in [("a.c", "int b[24];"), ("a.c", "int b[n];"), ("a.cpp", "std::vector<int> b(n);")] {
        let solve = format!(
            "#ifdef __cplusplus\n#include <vector>\n#endif\n\
             long solve(int n) {{ {board} long count = 0; for (int i = 0; i < n; i++) b[i] = i; \
             do randperm(&b[0], n); while (++count < 3000 && !checkboard(&b[0], n)); return count; }}\nint main"
        );
        let then = r#"count = solve(n); int *kept = (int *)malloc(4 * n);
            kept[1] = 77; printf("%ld", random()); printf(" %d\n", kept[1]);"#;
        // Nothing is skipped among the first 200,000 boards.
        let more = [("int main", solve.as_str()), (SEARCH, then), ("n <= 10", "n <= 20")];
        let folder = Folder::with(&[(name, queens(&more))]);
        let skipped = folder.exec("").output().unwrap();
        assert_eq!((text(&skipped.stdout), text(&skipped.stderr)), (text(&stdout(&mut folder.exec("--no-skip"))), ""));
    }
}

/// Each of these prints other bytes if its searches are skipped as a plain program's are.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn what_is_not_known_to_be_harmless_runs_for_real() {
    let (shuffle_ends, check_starts) = ("b[j] = t;\n    }", "int checkboard(int b[], int n) {");
    let again = |condition: &str| {
        format!(
            "b[j] = t; }} int fixed = 0; for (int i = 0; i < n; i++) fixed += b[i] == i; if ({condition}) randperm(b, n);"
        )
    };
    let (mostly_in_order, only_when_large) = (again("fixed > n / 2"), again("n > 12 && fixed > 6"));
    let shows = |value: &str| format!("printf(\"%f\\n\", (double){value}); total += count;");
    let (shows_seen, shows_best) = (shows("seen"), shows("best"));
    let cases: [(Changes, &str); 9] = [
        (
            &[
                (check_starts, "int checkboard(int b[], int n) { static long tries; tries++;"),
                ("return 1;", "printf(\"%ld\\n\", tries); return 1;"),
            ],
            "depends on or changes `tries`",
        ),
        (
            &[
                (check_starts, "int row; int checkboard(int b[], int n) {"),
                ("return 0;", "{ row = i; return 0; }"),
                ("return 1;", "printf(\"%d\\n\", row); return 1;"),
            ],
            "reads a variable that the shuffle or the check has set",
        ),
        (
            &[
                (check_starts, "int lax; int checkboard(int b[], int n) { n -= lax;"),
                ("count++;", "lax = ++count > 150000;"),
            ],
            "depends on or changes `lax`",
        ),
        (
            &[
                ("for (int i = n - 1;", "int stayed = 0; for (int i = n - 1;"),
                (shuffle_ends, "b[j] = t; if (i == j) stayed++; } if (n > 11 && stayed > 8) random();"),
            ],
            "randperm branches on `stayed`",
        ),
        (&[(shuffle_ends, &mostly_in_order)], "no shuffle that nqueens knows"),
        (&[(shuffle_ends, &only_when_large)], "randperm branches on"),
        (
            &[
                (
                    check_starts,
                    "long tries, *counter = &tries; int checkboard(int b[], int n) { if (tries >= 99000) return 1;",
                ),
                (SEARCH, "*counter = 0; do { randperm(b, n); count = ++*counter; } while (!checkboard(b, n));"),
            ],
            "`tries` on line 14, which a pointer may reach too",
        ),
        (
            &[
                (
                    check_starts,
                    "long seen; int last, *flag = &last; int checkboard(int b[], int n) { *flag = b[n - 1];",
                ),
                ("count++;", "count++; seen += last;"),
                ("total += count;", &shows_seen),
            ],
            "`flag` on line 14, which a pointer may reach too",
        ),
        (
            &[
                (check_starts, "double best; double checkboard(int b[], int n) {"),
                ("return 0;", "return 0.5;"),
                ("(!checkboard(b, n))", "((best += checkboard(b, n)), checkboard(b, n) < 1)"),
                ("total += count;", &shows_best),
            ],
            "checkboard returns no whole number",
        ),
    ];
    for (changes, why) in cases {
        let source = queens(changes).replace("n <= 10", "n <= 14");
        let output = Folder::with(&[("a.c", &source)]).exec("").output().unwrap();
        assert_eq!(text(&output.stdout), printed(&source, "-O2", ""), "{source}");
        assert!(text(&output.stderr).contains(why), "{}", text(&output.stderr));
    }
}

/// Size 17 would take these programs' own code longer than their time limit.
#[test]
fn a_reset_through_a_pointer_and_a_board_that_is_kept_by_a_function_pointer_skip() {
    let to_17 = ("n <= 10", "n <= 17");
    let resets = ("do { ", "do { for (int i = 0; i < n; i++) *(b + i) = i; ");
    let skipped = Folder::with(&[("a.c", queens(&[to_17, resets]))]).exec("--time-limit 1").output().unwrap();
    let plainly = queens(&[to_17, ("do { ", "do { for (int i = 0; i < n; i++) b[i] = i; ")]);
    assert_eq!(text(&skipped.stderr), "");
    assert_eq!(skipped.stdout, stdout(&mut Folder::with(&[("a.c", plainly)]).exec("")));

    let peeks = queens(&[
        ("n <= 10", "n <= 14"),
        ("int main(", "int *kept; void keep(int *cells) { kept = cells; }\nint main("),
        ("int n;", "int n; void (*call)(int *) = keep; call(b);"),
        ("count++;", "if (++count == 50000) printf(\"%d\\n\", kept[3]);"),
    ]);
    let output = Folder::with(&[("a.c", &peeks)]).exec("").output().unwrap();
    assert_eq!((text(&output.stdout), text(&output.stderr)), (printed(&peeks, "-O2", "").as_str(), ""));
}

/// It rejects other draws than the engine does, and this seed meets one that tells them apart.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_program_makes_its_own_choice_of_biased_draws() {
    let rejecting = |limit: &str| {
        let pick = format!("long r; do r = random(); while (r >= {limit} / (i + 1) * (i + 1)); int j = r % (i + 1);");
        queens(&[
            ("int j = random() % (i + 1);", &pick),
            ("n = 4; n <= 10", "n = 16; n <= 16"),
            ("k = 4", "k = 16"),
            ("1234", "91"),
            ("trial < 10", "trial < 2"),
        ])
    };
    let (own, usual) = (rejecting("(1L << 31)"), rejecting("RAND_MAX"));
    let expected = printed(&own, "-O2", "");
    assert_ne!(expected, printed(&usual, "-O2", ""));
    let output = Folder::with(&[("a.c", own)]).exec("--time-limit 1").output().unwrap();
    assert_eq!((text(&output.stdout), text(&output.stderr)), (expected.as_str(), ""));
}
