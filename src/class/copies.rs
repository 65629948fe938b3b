//! Students who handed in the same bytes.

use std::collections::HashMap;

use nqueens::SeedRule;

use super::results::Row;
use super::words::some_of;
use crate::submission::{Judgement, fingerprint};

/// Fewer students than this are too few to tell a file that the course gave out from one that was passed around.
const CROWD: usize = 5;

/// What a student handed in, small enough to keep for the whole class.
#[derive(Default)]
pub struct Fingerprints {
    output: Option<u64>,
    programs: Vec<u64>,
}

impl Fingerprints {
    pub fn of(judgement: &Judgement) -> Self {
        let programs = judgement.files.iter().filter(|file| file.is_program());
        let written = programs.filter_map(|file| file.bytes.as_deref().ok()).filter(|it| !it.trim_ascii().is_empty());
        let mut programs: Vec<u64> = written.map(fingerprint).collect();
        programs.sort_unstable();
        programs.dedup();
        Self { output: judgement.output.as_deref().map(fingerprint), programs }
    }
}

/// Gives a remark to each student whose output or source another handed in too.
pub fn remark(rows: &mut [Row], rule: SeedRule) {
    let programs = own_programs(rows);
    let remarks: Vec<Vec<String>> = (0..rows.len()).map(|at| remarks_for(at, rows, &programs, rule)).collect();
    rows.iter_mut().zip(remarks).for_each(|(row, remarks)| row.remarks.extend(remarks));
}

/// Each student's programs, less any that most of the class has beside their own work: that one is the course's.
fn own_programs(rows: &[Row]) -> Vec<Vec<u64>> {
    let mut holders: HashMap<u64, usize> = HashMap::new();
    for &program in rows.iter().flat_map(|row| &row.fingerprints.programs) {
        *holders.entry(program).or_default() += 1;
    }
    let authors = rows.iter().filter(|row| !row.fingerprints.programs.is_empty()).count();
    let is_own = |program: &u64| holders[program] < CROWD || 2 * holders[program] <= authors;
    let own =
        |all: &[u64]| if all.iter().any(is_own) { all.iter().copied().filter(is_own).collect() } else { all.to_vec() };
    rows.iter().map(|row| own(&row.fingerprints.programs)).collect()
}

fn remarks_for(at: usize, rows: &[Row], programs: &[Vec<u64>], rule: SeedRule) -> Vec<String> {
    let seed = |row: &Row| row.student.id.as_ref().ok().map(|&id| rule.seed(id));
    let (row, mut alike) = (&rows[at], [const { Vec::new() }; 3]);
    for (index, other) in rows.iter().enumerate().filter(|&(index, _)| index != at) {
        let output = row.fingerprints.output.is_some() && row.fingerprints.output == other.fingerprints.output;
        let source = programs[at].iter().any(|program| programs[index].contains(program));
        match (output, source) {
            (true, true) => alike[0].push(other.student.label()),
            (false, true) => alike[1].push(other.student.label()),
            // Two honest programs print the same for the same seed.
            (true, false) if seed(row) != seed(other) => alike[2].push(other.student.label()),
            _ => {}
        }
    }
    let kinds = ["The output and a source file are", "A source file is", "The output is"].into_iter().zip(alike);
    let kinds = kinds.filter(|(_, names)| !names.is_empty());
    kinds
        .map(|(what, names)| format!("{what} the same, byte for byte, as handed in by {}.", some_of(&names, "; ")))
        .collect()
}
