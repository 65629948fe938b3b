//! `exec` prints the bytes of a plain build.

use std::ops::Range;

use super::reports::{SEARCH, printed};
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
