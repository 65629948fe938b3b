//! The cache changes no result, whatever state it is in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::*;

const VERIFY: &str = "verify tests/data/golden/1234.txt --id 1234 --through 14 --format json";
const CLASS: &str = "class examples/class/gradebook.csv examples/class/submissions --sizes 4..13 --format json";

fn cached(arguments: &str, home: &Path) -> Command {
    let mut command = nqueens(arguments);
    command.env("XDG_CACHE_HOME", home);
    command
}

fn files(home: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(home.join("nqueens/searches-1")).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect();
    files.sort();
    files
}

/// With them, no search would be asked for.
fn forget_facts(home: &Path) {
    fs::remove_dir_all(home.join("nqueens/facts-1")).unwrap();
}

#[test]
fn a_second_check_adds_nothing_and_two_can_share_it() {
    let home = tempfile::tempdir().unwrap();
    let expected = cached(&format!("{CLASS} --no-cache"), home.path()).output().unwrap().stdout;
    stdout(&mut cached("run 1234 --sizes 13", home.path()));
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);

    let both =
        [(); 2].map(|()| cached(CLASS, home.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    assert!(both.into_iter().all(|child| child.wait_with_output().unwrap().stdout == expected));
    let first = files(home.path());
    forget_facts(home.path());
    // A search that is done is written, so the same files mean that none was done.
    assert!(cached(CLASS, home.path()).output().unwrap().stdout == expected);
    assert!(first.len() > 20 && files(home.path()) == first);
    assert!(first.iter().all(|(_, bytes)| !bytes.windows(5).any(|text| text == b"Abara" || text == b"G0000")));
}

#[test]
fn damage_and_a_folder_that_cannot_be_written_cost_only_speed() {
    let home = tempfile::tempdir().unwrap();
    let expected = stdout(&mut cached(VERIFY, home.path()));
    let whole = files(home.path());
    for (index, (path, bytes)) in whole.iter().enumerate() {
        let mut changed = bytes.clone();
        // The count comes first in an answer.
        changed[33] ^= 1;
        let others = &whole[(index + 1) % whole.len()].1;
        fs::remove_file(path).unwrap();
        match index % 5 {
            0 => fs::write(path, changed).unwrap(),
            1 => fs::write(path, &bytes[..bytes.len() - 1]).unwrap(),
            2 => fs::write(path, others).unwrap(),
            3 => fs::create_dir(path).unwrap(),
            _ => drop(stdout(program("mkfifo", "").arg(path))),
        }
    }
    forget_facts(home.path());
    for home in [home.path(), &root().join("Cargo.toml")] {
        let output = cached(VERIFY, home).output().unwrap();
        assert!(output.stdout == expected && output.stderr.is_empty());
    }
}

/// `tests/data/cache` is what version 1.1.0 stored for this command.
#[test]
fn the_first_format_is_still_read() {
    let home = tempfile::tempdir().unwrap();
    stdout(program("cp", "-r tests/data/cache").arg(home.path().join("nqueens")));
    let (stored, command) = (files(home.path()), VERIFY.replace("14", "13"));
    assert!(stdout(&mut cached(&command, home.path())) == stdout(&mut nqueens(&command)));
    assert!(!stored.is_empty() && files(home.path()) == stored);
}

/// `tests/data/cache-1.2` has the facts that version 1.2.0 kept for this command.
#[test]
fn the_facts_of_another_build_change_nothing() {
    let home = tempfile::tempdir().unwrap();
    stdout(program("cp", "-r tests/data/cache-1.2").arg(home.path().join("nqueens")));
    let command = VERIFY.replace("14", "12");
    assert!(stdout(&mut cached(&command, home.path())) == stdout(&mut nqueens(&command)));
}
