//! `exec` prints the bytes of a plain build.

use std::ops::Range;

use super::{Folder, generated};
use crate::common::*;

/// Compares generated programs. `CASES=500` makes it a long run, and `FIRST=n` starts it at another program.
fn compare(cc: &str, cxx: &str, usual: Range<u64>) {
    let number = |name: &str| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let first = number("FIRST").unwrap_or(usual.start);
    let cases = first..first + number("CASES").unwrap_or(usual.end - usual.start);
    let mut skipped = 0;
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
        assert!(ran.status.success() && ran.stdout == plain, "{differing:?} in {context}");
        assert!(!generated.should_skip || !notes.contains("no skipping"), "{context}");
        skipped += u64::from(!notes.contains("no skipping"));
    }
    println!("{skipped} of {} programs skipped", cases.end - cases.start);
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
