//! What the files that are written for each student are called.

use std::collections::HashSet;

use super::roster::Student;
use super::spelling::words;

/// How much of a name goes into a file's name, well within any file system's limit.
const NAME_LENGTH: usize = 60;

/// The names in one folder. No two are the same, in either case.
#[derive(Default)]
pub struct FileNames {
    taken: HashSet<String>,
}

impl FileNames {
    /// The stem and the ending, with a number between them if that name is taken.
    pub fn take(&mut self, stem: &str, ending: &str) -> String {
        let (mut name, mut copy) = (format!("{stem}{ending}"), 1);
        while !self.taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{stem}_{copy}{ending}");
        }
        name
    }
}

/// A name of their own for each student, such as `abara-zoe_G00002718`.
pub fn file_stems(students: &[Student]) -> Vec<String> {
    let mut names = FileNames::default();
    let name = |student: &Student| {
        let name: String = words(&student.name).join("-").chars().take(NAME_LENGTH).collect();
        let whose = student.own_id().map_or_else(|| words(&student.place).join("-"), |id| id.to_string());
        let stem = if name.is_empty() { whose } else { format!("{name}_{whose}") };
        names.take(&stem, "")
    };
    students.iter().map(name).collect()
}
