//! Getting reports from `verify --build`, and saying what they should hold.

use serde_json::Value;

use super::{Folder, queens};
use crate::common::*;

pub type Changes<'a> = &'a [(&'a str, &'a str)];

pub const SEARCH: &str = "do { randperm(b, n); count++; } while (!checkboard(b, n));";
pub const UNKNOWN_SHUFFLE: (&str, &str) = ("random() % (i + 1)", "(random() >> 4) % (i + 1)");
/// With no functions to wrap.
pub const INLINE: (&str, &str) = (
    SEARCH,
    "for (int clash = 1; clash; count++) { clash = 0; \
     for (int i = n - 1; i > 0; i--) { int j = random() / 7 % (i + 1), t = b[i]; b[i] = b[j]; b[j] = t; } \
     for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) clash |= abs(b[i] - b[j]) == i - j; }",
);

/// What a plain build prints.
pub fn printed(source: &str, flags: &str, input: &str) -> String {
    let folder = Folder::with(&[("a.c", source)]);
    stdout(program("cc", &format!("-w a.c -lm {flags}")).current_dir(folder.path()));
    let output = with_stdin(program(folder.path().join("a.out"), "").current_dir(folder.path()), input.as_bytes());
    text(&output.stdout).into()
}

/// A program that prints a text, after doing something else.
pub fn printing(text: &str, first: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\nint main() {{ {first} fputs({text:?}, stdout); }}")
}

pub fn verify(files: &[(&str, &str)], flags: &str) -> Value {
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

pub fn with_output(source: &str, output: &str) -> Value {
    verify(&[("queens.c", source), ("output.txt", output)], "")
}

pub fn with_its_output(changes: Changes) -> Value {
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
pub fn says(report: &Value, words: &str) {
    assert!(report.to_string().contains(words), "no {words:?} in {report:#}");
}
