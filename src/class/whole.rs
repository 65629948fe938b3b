//! Whether what was given as one student's work is a whole class's. `verify` would judge a classmate's file in it.

use std::collections::{BTreeMap, BTreeSet};

use super::directory::{Directory, g_numbers};
use super::downloads;
use crate::assess::Judgement;
use crate::program;
use crate::seed::StudentId;
use crate::submission::{Entry, File};

/// A student may hand in the instructor's sample beside their own run, so it takes this many IDs or other seeds.
const FEWEST_SIGNS: usize = 3;

/// By the files' names alone.
pub fn is_named_as_a_class(files: &[File]) -> bool {
    accounts(files) > 1 || has_work_of_several_ids(files)
}

/// For files that are named after people, whom only a roster could tell. Beside the student's own run and a single
/// program, other runs are that program's tests.
pub fn seeds_suggest_a_class(Judgement { assessment, selection }: &Judgement) -> bool {
    let rule = assessment.settings.seed_rule;
    let own_seeds = assessment.owner.seeds(rule);
    let other_seeds = selection.seeds.iter().filter(|seed| !own_seeds.contains(seed)).count();
    let has_one_program = || program::find(&selection.files).is_ok_and(|programs| programs.len() == 1);
    other_seeds >= FEWEST_SIGNS && !(assessment.passed() && has_one_program())
}

/// How many uploaders a course system has named.
fn accounts(files: &[File]) -> usize {
    let names: Vec<Entry> = files.iter().map(|file| Entry::holding(file.path.clone(), Vec::new())).collect();
    let Some((_, named)) = downloads::recognise(&names, &Directory::new(&[])) else { return 0 };
    named.uploads.iter().map(|upload| &upload.account).collect::<BTreeSet<&String>>().len()
}

/// What is named after one ID.
#[derive(Default)]
struct Named {
    folder: bool,
    program: bool,
    other_file: bool,
}

fn has_work_of_several_ids(files: &[File]) -> bool {
    let mut ids: BTreeMap<StudentId, Named> = BTreeMap::new();
    for file in files {
        // The outermost ID is the owner's, whatever the files within are called.
        let Some(&id) = g_numbers(&file.path).first() else { continue };
        let (named, (folders, _)) = (ids.entry(id).or_default(), file.path.rsplit_once('/').unwrap_or_default());
        named.folder |= !g_numbers(folders).is_empty();
        named.program |= file.is_program();
        named.other_file |= !file.is_program();
    }
    // A lone file may be the course's template or sample, named after an example ID.
    let submissions = ids.values().filter(|named| named.folder || named.program && named.other_file).count();
    ids.len() >= FEWEST_SIGNS || submissions > 1
}
