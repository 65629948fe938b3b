//! The programs among a student's files, and the files that make up each.

mod documents;
mod gather;
mod language;
mod makefile;
mod paths;

use std::collections::{BTreeMap, BTreeSet};

pub use documents::find_to_build;
use gather::{HEADERS, MAX_FILES, Outline, gather};
pub use gather::{has_main, included, may_be_source, named_seeds};
pub use language::Language;
use makefile::Makefile;
use paths::{DRAFTS, extension, is_draft, is_renamed_from, safe_path};
pub use paths::{base_name, folder};

use super::syntax::is_among;
use crate::facts::NoSource;
use crate::sorting::Sort;
use crate::submission::File;
use crate::text::decode;

/// The most files with a `main` that are tried, and the most other files that one is linked with.
const MAX_PROGRAMS: usize = 6;
const MAX_HELPERS: usize = 15;

const UNITS: [&str; 5] = ["c", "cc", "cpp", "cxx", "c++"];
const CXX_HEADERS: &str = "iostream iomanip fstream sstream string vector array algorithm numeric chrono random cstdio \
                           cstdlib cmath ctime cstring climits bits/stdc++.h";

/// One program.
#[derive(Clone, serde::Serialize)]
pub struct Sources {
    /// Every source file and header, by a path that stays within a folder.
    pub files: BTreeMap<String, Vec<u8>>,
    /// Those to compile, the one with `main` first.
    pub units: Vec<String>,
    /// The Makefile's `-D` flags.
    pub defines: Vec<String>,
    /// The units and the files that they include, as they were handed in.
    pub names: Vec<String>,
    /// The same, by their paths in `files`.
    pub paths: Vec<String>,
    /// Whether any of those had spaces between its words that are not ASCII's. In `files` they are.
    pub has_wide_spaces: bool,
}

impl Sources {
    pub fn of_one_file(name: String, text: &str) -> Self {
        let (files, units) = (BTreeMap::from([(name.clone(), text.into())]), vec![name]);
        Self { files, names: units.clone(), paths: units.clone(), units, defines: Vec::new(), has_wide_spaces: false }
    }

    /// By the names of its files.
    pub fn language(&self) -> Language {
        let is_cxx = self.units.iter().any(|unit| UNITS[1..].contains(&extension(unit).as_str()));
        if is_cxx { Language::Cxx } else { Language::C }
    }

    /// Whether it is named as C++, or includes a header such as `<iostream>`.
    pub fn needs_cxx(&self) -> bool {
        let is_of_cxx = |line: &str| included(line, ['<', '>']).is_some_and(|header| is_among(header, CXX_HEADERS));
        self.language() == Language::Cxx
            || self.paths.iter().any(|path| decode(&self.files[path]).lines().any(is_of_cxx))
    }
}

/// The programs, likeliest first. The error says why there is none.
///
/// Where the files are of several attempts, `main` is from the latest that has one, and so is each file that it needs.
pub fn find(handed_in: &[File]) -> Result<Vec<Sources>, NoSource> {
    let (mut files, outlines) = gather(handed_in)?;
    let makefile = Makefile::among(handed_in);
    let included = resolve_includes(&mut files, &outlines);

    let is_unit = |path: &&String| !HEADERS.contains(&extension(path).as_str());
    let mut units: Vec<&String> = outlines.keys().filter(is_unit).collect();
    let stems = makefile.stems();
    units.order_by_key(|path| {
        let is_made = stems.iter().any(|stem| is_renamed_from(path, &format!("{stem}.{}", extension(path))));
        (outlines[*path].attempt, !is_made, is_draft(path), !outlines[*path].may_draw(), path.len())
    });
    let (mains, helpers): (Vec<&String>, _) = units.iter().partition(|it| outlines[**it].defined.contains("main"));
    let mains = latest_mains(mains, &units, &outlines);

    let program = |main: &String| {
        let (units, all) = linked(main, &helpers, &outlines, &included);
        let headers = all.iter().filter(|path| !units.contains(path));
        let paths: Vec<String> = units.iter().chain(headers).cloned().collect();
        let names = paths.iter().map(|path| outlines[path].name.clone()).collect();
        let has_wide_spaces = paths.iter().any(|path| outlines[path].has_wide_spaces);
        Sources { files: files.clone(), units, defines: makefile.defines(), names, paths, has_wide_spaces }
    };
    Some(mains.into_iter().take(MAX_PROGRAMS).map(program).collect::<Vec<_>>())
        .filter(|programs| !programs.is_empty())
        .ok_or(NoSource::NoneAmongFiles)
}

/// Those of the latest attempt that has one. If a macro or a missing brace hides it, the compiler will say what is wrong.
fn latest_mains<'a>(
    mut mains: Vec<&'a String>,
    units: &[&'a String],
    outlines: &BTreeMap<String, Outline>,
) -> Vec<&'a String> {
    let mention_main = Vec::from_iter(units.iter().copied().filter(|unit| outlines[*unit].words.contains("main")));
    // A `test.c` that is sent later does not take the program's place.
    let is_stray = |unit: &String| {
        let name = base_name(unit).to_lowercase();
        name.split(|c: char| !c.is_alphabetic()).any(|word| DRAFTS.contains(&word)) && !outlines[unit].may_draw()
    };
    let latest = mains.iter().chain(&mention_main).min_by_key(|unit| (is_stray(unit), outlines[**unit].attempt));
    let Some(&latest) = latest.or(units.first()) else { return mains };
    mains.retain(|main| outlines[*main].attempt == outlines[latest].attempt);
    if mains.is_empty() { vec![latest] } else { mains }
}

/// For each file, those that it includes. One that was renamed, or sent again later, is copied to where it is sought.
fn resolve_includes(
    files: &mut BTreeMap<String, Vec<u8>>,
    outlines: &BTreeMap<String, Outline>,
) -> BTreeMap<String, Vec<String>> {
    let mut included: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (path, outline) in outlines {
        for include in outline.includes.iter().take(MAX_HELPERS).filter(|it| !it.starts_with('/')) {
            let namesakes = outlines.keys().filter(|other| *other != path && is_renamed_from(other, include));
            let distance = |other: &&String| {
                (outlines[*other].attempt, base_name(other) != base_name(include), folder(other) != folder(path))
            };
            let Some(found) = namesakes.min_by_key(distance) else { continue };
            let beside = safe_path(&format!("{}/{include}", folder(path)), &BTreeMap::new());
            let is_outdated = outlines.get(&beside).is_some_and(|old| old.attempt > outlines[found].attempt);
            let is_missing = !files.contains_key(&beside) && files.len() < 2 * MAX_FILES;
            if !include.contains("..") && (is_missing || is_outdated) {
                files.insert(beside, files[found].clone());
            }
            included.entry(path.clone()).or_default().push(found.clone());
        }
    }
    included
}

/// The units that `main` needs, and those with all that they include. Drafts define the same functions, so a file is
/// taken only for one that is still missing.
fn linked(
    main: &str,
    helpers: &[&String],
    outlines: &BTreeMap<String, Outline>,
    included: &BTreeMap<String, Vec<String>>,
) -> (Vec<String>, BTreeSet<String>) {
    let (mut units, mut all) = (Vec::new(), BTreeSet::new());
    let mut next = Some(main.to_owned());
    while let Some(unit) = next
        && units.len() <= MAX_HELPERS
    {
        let mut unread = vec![unit.clone()];
        while let Some(path) = unread.pop() {
            if all.insert(path.clone()) {
                unread.extend(included.get(&path).into_iter().flatten().cloned());
            }
        }
        units.push(unit);
        let is_defined = |name: &String| all.iter().any(|path| outlines[path].defined.contains(name));
        let is_used = |name: &String| all.iter().any(|path| outlines[path].words.contains(name));
        let is_needed = |helper: &&&String| {
            let Outline { defined, words, attempt, .. } = &outlines[**helper];
            let is_beside_main = folder(helper) == folder(main) && *attempt == outlines[main].attempt;
            let is_data = defined.is_empty() && words.iter().any(is_used) && is_beside_main;
            // Its functions have since been moved to another file.
            let is_outdated = *attempt > outlines[main].attempt && defined.iter().any(is_defined);
            let has_missing_function = defined.iter().any(|name| is_used(name) && !is_defined(name));
            !all.contains(**helper) && !is_outdated && (is_data || has_missing_function)
        };
        let distance = |helper: &&&String| (outlines[**helper].attempt, folder(helper) != folder(main));
        next = helpers.iter().filter(is_needed).min_by_key(distance).map(|helper| helper.to_string());
    }
    (units, all)
}
