//! A student's source, where it was handed in over several attempts.

use crate::program;
use crate::submission::File;

/// What is kept of an attempt whose output is not the one to judge.
pub fn source_files(files: &[File]) -> impl Iterator<Item = File> {
    files.iter().filter(|file| file.is_makefile() || program::may_be_source(file)).cloned()
}

/// The latest program, with whatever it needs of any attempt. It is empty if the `judged` attempt has all of that.
pub fn latest_source(judged: &[File], others: Vec<File>) -> Vec<File> {
    if others.is_empty() {
        return Vec::new();
    }
    let mut files = Vec::from_iter(source_files(judged).chain(others));
    files.sort_by_key(|file| file.attempt);
    let programs = program::find(&files).unwrap_or_default();
    let is_used = |file: &File| programs.iter().any(|program| program.names.contains(&file.path));
    let with_makefile = files.iter().find(|file| file.is_makefile()).map(|file| file.attempt);
    let with_main = files.iter().find(|file| programs.first().is_some_and(|it| it.names[0] == file.path));
    let Some(with_main) = with_main.map(|file| file.attempt) else { return Vec::new() };
    // A header beside `main` may be named in angle brackets, which only the compiler follows.
    let is_needed = |file: &File| is_used(file) || file.attempt == with_main;
    files.retain(|file| if file.is_makefile() { Some(file.attempt) == with_makefile } else { is_needed(file) });
    if files.iter().all(|file| judged.first().is_some_and(|own| own.attempt == file.attempt)) {
        files.clear();
    }
    files
}
