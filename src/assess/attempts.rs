//! A student's source, where it was handed in over several attempts.

use crate::program;
use crate::sorting::Sort;
use crate::submission::File;

/// The latest program, with whatever it needs of any attempt.
pub struct MixedSource {
    pub files: Vec<File>,
    /// The attempt with which it was last changed.
    pub attempt: usize,
}

/// What is kept of an attempt whose output is not the one to judge.
pub fn source_files(files: &[File]) -> impl Iterator<Item = File> {
    files.iter().filter(|file| file.is_makefile() || program::may_be_source(file)).cloned()
}

/// `None` if the `judged` attempt has all of the latest program, or there is none.
pub fn latest_source(judged: &[File], others: Vec<File>) -> Option<MixedSource> {
    if others.is_empty() {
        return None;
    }
    let mut files = Vec::from_iter(source_files(judged).chain(others));
    files.order_by_key(|file| file.attempt);
    let programs = program::find(&files).ok()?;
    let with_main = files.iter().find(|file| file.path == programs[0].names[0])?.attempt;
    let with_makefile = files.iter().find(|file| file.is_makefile()).map(|file| file.attempt);
    // A header beside `main` may be named in angle brackets, which only the compiler follows.
    let is_needed = |file: &File| file.attempt == with_main || programs.iter().any(|it| it.names.contains(&file.path));
    files.retain(|file| if file.is_makefile() { Some(file.attempt) == with_makefile } else { is_needed(file) });

    // A file that is sent again unchanged is neither late nor another program.
    let among_judged = |file: &File| judged.iter().find(|own| own.bytes == file.bytes);
    let attempt = files.iter().map(|file| among_judged(file).unwrap_or(file).attempt).min()?;
    files.iter().any(|file| among_judged(file).is_none()).then_some(MixedSource { files, attempt })
}
