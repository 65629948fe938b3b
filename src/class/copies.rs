//! Students who handed in the same bytes.

use std::collections::{BTreeMap, HashMap};

use super::results::StudentResult;
use crate::assess::Remark;
use crate::seed::SeedRule;
use crate::similarity::is_most_of_a_class;

/// Gives a remark to each student whose output or source another handed in too. `starters` are the fingerprints of
/// the files that the course is known to have given out.
pub fn remark(rows: &mut [StudentResult], rule: SeedRule, starters: &[u64]) {
    let mut programs = own_programs(rows);
    for own in &mut programs {
        own.retain(|program| !starters.contains(program));
    }
    let remarks: Vec<Vec<Remark>> = (0..rows.len()).map(|at| remarks_for(at, rows, &programs, rule)).collect();
    rows.iter_mut().zip(remarks).for_each(|(row, remarks)| row.remarks.extend(remarks));
}

/// Each student's programs, less any that most of the class has beside their own work: that one is the course's.
fn own_programs(rows: &[StudentResult]) -> Vec<Vec<u64>> {
    let mut holders: HashMap<u64, usize> = HashMap::new();
    for &program in rows.iter().flat_map(|row| &row.fingerprints.programs) {
        *holders.entry(program).or_default() += 1;
    }
    let authors = rows.iter().filter(|row| !row.fingerprints.programs.is_empty()).count();
    let is_own = |program: &u64| !is_most_of_a_class(holders[program], authors);
    let own =
        |all: &[u64]| if all.iter().any(is_own) { all.iter().copied().filter(is_own).collect() } else { all.to_vec() };
    rows.iter().map(|row| own(&row.fingerprints.programs)).collect()
}

fn remarks_for(index: usize, rows: &[StudentResult], programs: &[Vec<u64>], rule: SeedRule) -> Vec<Remark> {
    let seed = |row: &StudentResult| row.student.id.as_ref().ok().map(|&id| rule.seed(id));
    let row = &rows[index];
    // By whether the source is the same, and whether the output is.
    let mut alike: BTreeMap<(bool, bool), Vec<String>> = BTreeMap::new();
    for (other_index, other) in rows.iter().enumerate().filter(|&(other_index, _)| other_index != index) {
        let output = row.fingerprints.output.is_some() && row.fingerprints.output == other.fingerprints.output;
        let source = programs[index].iter().any(|program| programs[other_index].contains(program));
        // Two honest programs print the same for the same seed.
        if source || output && seed(row) != seed(other) {
            alike.entry((source, output)).or_default().push(other.student.label());
        }
    }
    let gravest_first = alike.into_iter().rev();
    gravest_first.map(|((source, output), classmates)| Remark::SameBytes { output, source, classmates }).collect()
}
