//! The manual is true. In each `console` block, a command follows `$ ` and its output follows that.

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
fn the_examples_print_what_the_manual_shows() {
    let pages = std::fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension().is_some_and(|it| it == "md")).chain([root().join("README.md")]);
    let cache = tempfile::tempdir().unwrap();
    let examples: usize = pages.map(|page| run_examples(&std::fs::read_to_string(page).unwrap(), cache.path())).sum();
    assert!(examples >= 20);
}

/// Runs a page's examples in turn, in one folder, and says how many there were.
fn run_examples(page: &str, cache: &Path) -> usize {
    let blocks = page.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();

    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(root().join("examples"), folder.path().join("examples")).unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_nqueens")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    for example in &examples {
        let lines: Vec<&str> = example.lines().collect();
        let mut shell = program("sh", "-c");
        shell.arg(format!("exec 2>&1; {}", lines[0])).current_dir(&folder).env("PATH", &path).env("COLUMNS", "100");
        let output = shell.env("XDG_CACHE_HOME", cache).output().unwrap().stdout;
        assert!(matches(&lines[1..], &text(&output).lines().collect::<Vec<_>>()), "{}\n{}", lines[0], text(&output));
    }
    examples.len()
}

#[test]
fn every_verdict_and_finding_is_in_the_manual() {
    let pages = [read("docs/verdicts.md"), read("docs/programs.md")].concat();
    let rows = text(&pages).lines().filter_map(|line| line.strip_prefix("| ")?.split('|').next());
    let listed: Vec<&str> = rows.flat_map(|cell| cell.split('`')).collect();
    let verdicts = nqueens::Verdict::ALL.iter().map(|verdict| verdict.name());
    for name in verdicts.chain(nqueens::FindingCode::ALL.iter().map(|code| code.name())) {
        assert!(listed.contains(&name), "no row for {name}");
    }
}
