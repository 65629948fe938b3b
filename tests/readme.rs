//! The README's examples: in each `console` block, a command follows `$ ` and its output follows that.

use std::path::Path;

use crate::common::*;

/// Whether the lines are as shown, where `...` stands for any number of them.
fn matches(shown: &[&str], lines: &[&str]) -> bool {
    match shown.split_first() {
        None => lines.is_empty(),
        Some((&"...", rest)) => (0..=lines.len()).any(|skipped| matches(rest, &lines[skipped..])),
        Some((first, rest)) => lines.first() == Some(first) && matches(rest, &lines[1..]),
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_examples_print_what_the_readme_shows() {
    let readme = read("README.md");
    let blocks = text(&readme).split("```console").skip(1).map(|block| block.split("```").next().unwrap());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 4);

    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(root().join("examples"), folder.path().join("examples")).unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_nqueens")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    for example in examples {
        let lines: Vec<&str> = example.lines().collect();
        let mut shell = program("sh", "-c");
        shell.arg(format!("exec 2>&1; {}", lines[0])).current_dir(&folder).env("PATH", &path).env("COLUMNS", "100");
        let output = shell.output().unwrap().stdout;
        assert!(matches(&lines[1..], &text(&output).lines().collect::<Vec<_>>()), "{}\n{}", lines[0], text(&output));
    }
}
