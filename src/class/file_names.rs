//! What the files that are written for each student are called.

use std::collections::HashSet;

use super::roster::Student;
use super::spelling::words;

/// How much of a name goes into a file's name, well within any file system's limit.
const NAME_LENGTH: usize = 60;

/// A name for each student, such as `abara-zoe_G00002718`. No two are the same, in either case.
pub fn file_stems(students: &[Student]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |student: &Student| {
        let name: String = words(&student.name).join("-").chars().take(NAME_LENGTH).collect();
        let whose = student.own_id().map_or_else(|| words(&student.place).join("-"), |id| id.to_string());
        let stem = if name.is_empty() { whose } else { format!("{name}_{whose}") };
        let mut names = (1..).map(|copy| if copy == 1 { stem.clone() } else { format!("{stem}_{copy}") });
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    students.iter().map(name).collect()
}
