//! `run`, `diff`, and what all commands share.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::*;

const EVERY_COMMAND: [&str; 7] = [
    "run 1234 --sizes 4..8",
    "run 1234 --sizes 4..8 --engine c",
    "diff 1234 Cargo.toml --sizes 4..8",
    "verify tests/data/golden/1234.txt --through 8",
    "class examples/class/gradebook.csv examples/class/submissions --through 8",
    "completions bash",
    "man",
];

fn small(flags: &str) -> Vec<u8> {
    stdout(&mut nqueens(&format!("run --sizes 4..8 --rng glibc {flags}")))
}

#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let error = text(&output.stderr).lines().last().unwrap_or_default();
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""), "{command:?}");
    assert!(error.starts_with("error: ") && error.contains(cause), "{command:?}: {}", text(&output.stderr));
}

#[test]
fn every_spelling_of_an_id_gives_the_same_run() {
    let expected = small("--seed 4567");
    for id in ["G01234567", "g01234567", "G 0123-4567", "01234567", "1234567", "4567"] {
        assert!(stdout(nqueens("run --sizes 4-8 --rng glibc").arg(id)) == expected, "{id}");
    }
    assert!(small("0127") == small("--seed 127"));
}

#[test]
fn only_an_ending_that_starts_with_zero_gets_the_octal_note() {
    let notes = |id: &str| String::from_utf8(nqueens("run --sizes 4").arg(id).output().unwrap().stderr).unwrap();
    assert!(notes("G00000127").contains("octal, which is 87"));
    assert!(notes("G00000189").contains("refuses"));
    assert_eq!(notes("G00001270"), "seed 1270\n");
}

#[test]
fn bad_values_get_one_line_that_names_the_cause() {
    for (arguments, cause) in [
        ("run G1234567", "this one has 7"),
        ("run 12x4", "'x' is not a digit"),
        ("run", "give an ID"),
        ("run --seed 4294967296", "0 to 4294967295"),
        ("run 1 --sizes 3..8", "4 to 24"),
        ("run 1 --sizes 9..8", "smallest size comes first"),
        ("run 1 --trials 0", "1 to 10000"),
        ("run 1 --threads 0", "from 1 up"),
        ("run 1 --shuffle sideways", "possible values"),
        ("run 1 --engine c --shuffle up", "only the reference"),
        ("run 1 --engine libc --rng windows-rand", "not windows-rand"),
        (if cfg!(target_arch = "x86_64") { "run 1 --isa neon" } else { "run 1 --isa avx2" }, "does not have"),
        ("run 1 --plot no/such/folder.svg", "cannot write no/such/folder.svg"),
        ("diff 1 no-such-file", "cannot read no-such-file"),
        ("diff 1 src", "it is a directory"),
        ("verify no-such-file", "cannot read no-such-file"),
        ("verify Cargo.toml --id G12", "this one has 2"),
        ("verify Cargo.toml --through 3", "4 to 24"),
        ("verify Cargo.toml --points -1", "from 0 up"),
        ("class no-such-roster examples", "no-such-roster"),
        ("class examples/class/gradebook.csv no-such-folder", "no-such-folder"),
    ] {
        assert_refused(&mut nqueens(arguments), cause);
        assert_eq!(text(&nqueens(arguments).output().unwrap().stderr).lines().count(), 1, "{arguments}");
    }
}

#[test]
fn json_and_csv_hold_the_numbers_of_the_table() {
    let run: Value = serde_json::from_slice(&small("1234 --format json")).unwrap();
    assert_eq!(run["seed"], 1234);
    assert_eq!(run["reading"], json!({"shuffle": "down", "reset": "size", "order": "size", "rng": "glibc"}));
    let four = &run["sizes"][0];
    assert_eq!(
        json!([four["size"], four["board"], four["min"], four["max"], four["mean"]]),
        json!([4, [2, 0, 3, 1], 3, 29, 12.5])
    );
    assert_eq!(four["counts"].as_array().unwrap().iter().map(|count| count.as_u64().unwrap()).sum::<u64>(), 125);
    let csv = "size,min,max,mean,size**size,size!,board\n4,3,29,12.5,2.560000e+02,2.400000e+01,2 0 3 1\n";
    assert!(text(&small("1234 --format csv")).starts_with(csv));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in EVERY_COMMAND {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let closed = nqueens(arguments).stdout(writer).output().unwrap();
        let open = nqueens(arguments).stdout(Stdio::null()).output().unwrap();
        assert_eq!((closed.status, text(&closed.stderr)), (open.status, text(&open.stderr)), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in EVERY_COMMAND {
        assert_refused(nqueens(arguments).stdout(fs::File::create("/dev/full").unwrap()), "No space left");
    }
}

#[test]
#[ignore = "needs Debian's locales; .ci/run runs it"]
fn the_locale_and_the_terminal_change_no_byte() {
    let locales = tempfile::tempdir().unwrap();
    stdout(program("localedef", "-i de_DE -f UTF-8").arg(locales.path().join("de_DE.UTF-8")));
    let german = [("LC_ALL", "de_DE.UTF-8"), ("LOCPATH", locales.path().to_str().unwrap())];
    assert_eq!(stdout(program(compile("tests/c/in_locale.c", "in-locale", &[]), "").envs(german)), b"12,5");
    let expected = stdout(&mut program(&*C, "1234 4 8"));
    for engine in ["auto", "c"] {
        let run = format!(
            "stty -opost; '{}' run 1234 --sizes 4..8 --engine {engine} 2>/dev/null",
            env!("CARGO_BIN_EXE_nqueens")
        );
        let mut on_terminal = program("script", "-qe /dev/null -c");
        on_terminal.arg(run).envs(german).envs([("TERM", "xterm"), ("COLUMNS", "20"), ("CLICOLOR_FORCE", "1")]);
        assert!(stdout(on_terminal.stdin(Stdio::null())) == expected, "{engine}");
    }
}

#[test]
fn diff_shows_whitespace_and_names_the_first_size_that_differs() {
    let diff = |file: &str| {
        let output = with_stdin(&mut nqueens("diff 1234 - --sizes 4..8 --rng glibc"), file.as_bytes());
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let right = String::from_utf8(small("1234")).unwrap();
    assert_eq!(diff(&right).0, 0);
    for (file, signs) in [
        (right.replace("- - - - *\n\nsize 6", "- - - - * \n\nsize 6"), ["size 5", "·"]),
        (right.replace('\n', "\r\n"), ["size 4", "\\r"]),
        (right.replace(" 719 ", " 718 "), ["size 6", "718"]),
        (right.replace("size 7", "\x1b[2Jsize 7"), ["size 7", "\\u{1b}"]),
        (right.trim_end().to_owned(), ["No newline", "@@"]),
    ] {
        let (status, shown) = diff(&file);
        assert_eq!(status, 1);
        assert!(signs.iter().all(|sign| shown.contains(sign)) && !shown.contains(['\r', '\x1b']), "{shown}");
    }
}

#[test]
fn diff_with_no_file_runs_c_against_rust() {
    let output = nqueens("diff G00001234 --sizes 4..10").output().unwrap();
    assert!(output.status.success() && text(&output.stderr).contains("C and Rust are the same"));
}

#[test]
fn diff_says_when_it_is_given_a_program() {
    assert_refused(&mut nqueens("diff 1234 ref/nqueens.c"), "the file is C source");
    assert_refused(nqueens("diff 1234").arg(&*C), "the file is an executable");
}

#[test]
fn the_plot_is_labelled_and_leaves_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("größe 图.svg");
    assert!(stdout(nqueens("run 1234 --sizes 4..8 --rng glibc --plot").arg(&path)) == small("1234"));
    let svg = fs::read_to_string(&path).unwrap();
    assert!(["<svg", "min", "mean", "max", "n!", "solutions"].iter().all(|label| svg.contains(label)));
    // A run that fails leaves the old picture whole.
    assert!(!nqueens("run 1 --shuffle sattolo --plot").arg(&path).output().unwrap().status.success());
    assert_eq!(fs::read_to_string(&path).unwrap(), svg);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn every_help_ends_with_examples() {
    for command in ["", "run", "diff", "verify", "class", "completions", "man"] {
        let help = stdout(&mut nqueens(&format!("{command} --help")));
        let (_, examples) = text(&help).split_once("Examples:\n").unwrap();
        assert!(examples.lines().all(|line| line.contains(&format!("nqueens {command}"))), "{examples}");
    }
}

#[test]
fn completions_and_the_manual_know_every_command() {
    for arguments in ["completions bash", "completions zsh", "completions fish", "man"] {
        let page = stdout(&mut nqueens(arguments));
        assert!(["plot", "gradescope", "html", "sattolo"].iter().all(|word| text(&page).contains(word)), "{arguments}");
    }
}
