//! Each student's facts are kept for the next run, where nobody else can read them.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::PathBuf;

use super::reports::{UNKNOWN_SHUFFLE, printed};
use super::{Folder, queens};
use crate::common::*;

/// A student whose program is stuck, one whose output only the source explains, and one whose source does not compile.
fn class() -> Folder {
    let output = printed(&queens(&[UNKNOWN_SHUFFLE]), "", "");
    Folder::with(&[
        ("roster.csv", "name,G number\nAda Example,G00001234\nBo Example,G00011234\nCy Example,G00021234\n".into()),
        ("files/G00001234.c", queens(&[UNKNOWN_SHUFFLE])),
        ("files/G00001234.txt", output),
        ("files/G00011234.c", queens(&[("% (i + 1)", "% i")])),
        ("files/G00021234.c", queens(&[("int n;", "int n")])),
        ("a.toml", String::new()),
    ])
}

fn check(class: &Folder, flags: &str, compiler: &str) -> Vec<u8> {
    let mut command = nqueens(&format!("class roster.csv files --build --sizes 4..10 --format json {flags}"));
    command.current_dir(class.path()).env("XDG_CACHE_HOME", class.path().join("cache")).env("CC", compiler);
    command.output().unwrap().stdout
}

fn files(class: &Folder) -> Vec<(PathBuf, Vec<u8>)> {
    let entries = fs::read_dir(class.path().join("cache/nqueens/facts-1")).into_iter().flatten();
    let mut files: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).map(|it| (it.clone(), fs::read(it).unwrap())).collect();
    files.sort();
    files
}

/// What is worked out is written, so the same files mean that nothing was.
#[test]
fn only_a_change_of_files_settings_or_compiler_runs_a_program_again() {
    let class = class();
    let first = check(&class, "", "cc");
    let mut kept = files(&class);
    assert_eq!(text(&check(&class, "", "cc")), text(&first));
    class.write("a.toml", "[grade]\npoints = 7\n[students.G00011234]\nscore = 3\n");
    assert!(text(&check(&class, "--assignment a.toml --threads 1", "cc")).contains("\"score\": 3"));
    assert!(!kept.is_empty() && files(&class) == kept);

    for (flags, compiler) in [("--through 9", "cc"), ("--time-limit 7", "cc"), ("", "cc -DOTHER")] {
        check(&class, flags, compiler);
        assert!(std::mem::replace(&mut kept, files(&class)) != kept, "{flags} {compiler}");
    }
    class.write("files/G00021234.c", queens(&[]));
    assert!(text(&first).contains("build-failed") && !text(&check(&class, "", "cc")).contains("build-failed"));
}

#[test]
fn they_are_private_and_damage_changes_no_result() {
    let class = class();
    let expected = check(&class, "--no-cache", "cc");
    assert!(!class.path().join("cache").exists());
    let folder = class.path().join("cache/nqueens/facts-1");
    fs::create_dir_all(&folder).and_then(|()| fs::set_permissions(&folder, fs::Permissions::from_mode(0o755))).unwrap();
    assert_eq!(text(&check(&class, "", "cc")), text(&expected));
    assert_eq!(fs::metadata(&folder).unwrap().mode() & 0o777, 0o700);

    for (index, (path, mut bytes)) in files(&class).into_iter().enumerate() {
        assert_eq!(fs::metadata(&path).unwrap().mode() & 0o777, 0o600);
        let middle = bytes.len() / 2;
        if index % 2 == 0 {
            bytes[middle] ^= 1
        } else {
            bytes.truncate(middle)
        }
        fs::write(path, bytes).unwrap();
    }
    assert_eq!(text(&check(&class, "", "cc")), text(&expected));
}

#[test]
fn no_program_reaches_them() {
    let class = class();
    check(&class, "", "cc");
    let (path, before) = files(&class).remove(0);
    let tries = format!(r#"if (fopen({path:?}, "r") || fopen({path:?}, "a")) abort(); srandom(1234);"#);
    class.write("files/G00011234.c", queens(&[("srandom(1234);", &tries)]));
    class.write("files/G00021234.c", format!("#include {path:?}\n"));
    let report: serde_json::Value = serde_json::from_slice(&check(&class, "", "cc")).unwrap();
    assert_eq!(report["students"][1]["verdict"], "reproduced");
    assert!(report["students"][2].to_string().contains("Permission denied"), "{report:#}");
    assert!(fs::read(path).unwrap().starts_with(&before));
}
