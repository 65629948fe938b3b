//! `--section`: which of the roster's students are one section's.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::roster::Student;
use super::spelling::words;

/// For each student, whether they are in the section. Where no section has that very name, a part of one will do, such
/// as `001` of `CS-262-001`.
pub fn members(students: &[Student], wanted: &str) -> Result<Vec<bool>> {
    let cells: BTreeSet<&str> = students.iter().flat_map(|student| &student.sections).map(String::as_str).collect();
    if cells.is_empty() {
        bail!("the roster has no column of sections; give it one with the title Section");
    }
    let wanted_words = words(wanted);
    // A student of several sections has them all in one cell.
    let names_it = |cell: &&str| {
        let names = cell.split(" and ").flat_map(|part| part.split([',', ';']));
        names.chain([*cell]).any(|name| words(name) == wanted_words && !wanted_words.is_empty())
    };
    let has_its_words = |cell: &&str| words(cell).windows(wanted_words.len().max(1)).any(|part| part == wanted_words);
    let mut fitting: Vec<&str> = cells.iter().copied().filter(names_it).collect();
    if fitting.is_empty() {
        fitting = cells.iter().copied().filter(has_its_words).collect();
    }
    if fitting.is_empty() {
        bail!("--section \"{wanted}\" is none of the roster's sections: {}", Vec::from_iter(cells).join("; "));
    }
    Ok(students.iter().map(|student| student.sections.iter().any(|cell| fitting.contains(&cell.as_str()))).collect())
}
