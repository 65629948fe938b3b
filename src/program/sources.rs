//! The programs among a student's files, and the files that make up each.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::makefile::Makefile;
use super::syntax::{Tokens, is_among, is_word, number, with_plain_spaces};
use crate::facts::NoSource;
use crate::signature::Signature;
use crate::sorting::Sort;
use crate::submission::{File, without_copy_number};
use crate::text::decode;

const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_FILES: usize = 200;
/// The most files with a `main` that are tried, and the most other files that one is linked with.
const MAX_PROGRAMS: usize = 6;
const MAX_HELPERS: usize = 15;

/// A smaller number is a size or a count of trials, and a larger one has more digits than an ID.
const SEEDS: Range<u32> = 26..100_000_000;
const MAX_NAMED_SEEDS: usize = 12;

const UNITS: [&str; 5] = ["c", "cc", "cpp", "cxx", "c++"];
const HEADERS: [&str; 8] = ["h", "hh", "hpp", "hxx", "inc", "inl", "def", "tpp"];
const CXX_HEADERS: &str = "iostream iomanip fstream sstream string vector array algorithm numeric chrono random cstdio \
                           cstdlib cmath ctime cstring climits bits/stdc++.h";
const DRAFTS: [&str; 8] = ["old", "draft", "backup", "bak", "copy", "test", "tmp", "temp"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C,
    Cxx,
}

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

/// What a file's text shows without the preprocessor.
struct Outline {
    name: String,
    /// That of its file: 0 for the latest.
    attempt: usize,
    has_wide_spaces: bool,
    /// The functions that other files could call.
    defined: BTreeSet<String>,
    words: BTreeSet<String>,
    includes: Vec<String>,
}

impl Language {
    pub fn name(self) -> &'static str {
        if self == Self::C { "C" } else { "C++" }
    }

    pub fn extension(self) -> &'static str {
        if self == Self::C { "c" } else { "cpp" }
    }

    /// The one that names its compiler.
    pub fn variable(self) -> &'static str {
        if self == Self::C { "CC" } else { "CXX" }
    }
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
    units.order_by_key(|path| {
        let is_made = makefile.stems().any(|stem| is_renamed_from(path, &format!("{stem}.{}", extension(path))));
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

fn is_draft(path: &str) -> bool {
    let name = base_name(path).to_lowercase();
    DRAFTS.iter().any(|word| name.contains(word) || folder(path).split('/').any(|part| part == *word))
}

/// The numbers in the source files that may be seeds, the largest first.
pub fn named_seeds(handed_in: &[File]) -> Vec<u32> {
    let mut seeds = BTreeSet::new();
    for bytes in handed_in.iter().filter(|file| is_source(file)).flat_map(|file| &file.bytes).take(MAX_FILES) {
        let text = decode(&bytes[..bytes.len().min(MAX_FILE_BYTES)]);
        let tokens = Tokens::new([&*text]);
        // The lexer passes over `#define`, so those lines are read by their words.
        let defined =
            text.lines().filter(|line| line.contains("define")).flat_map(|line| line.split([' ', '\t', '(', ')']));
        let numbers = tokens.all.iter().map(|token| token.text).chain(defined).filter_map(number);
        seeds.extend(numbers.map(|number| number as u32).filter(|seed| SEEDS.contains(seed)));
    }
    seeds.into_iter().rev().take(MAX_NAMED_SEEDS).collect()
}

pub fn has_main(file: &File) -> bool {
    let bytes = file.bytes.as_deref().ok().filter(|bytes| bytes.len() <= MAX_FILE_BYTES);
    bytes.is_some_and(|bytes| defines_main(&decode(bytes)))
}

pub fn defines_main(text: &str) -> bool {
    defined_functions(&Tokens::new([text])).contains("main")
}

/// Whether it is named as source is, or is a program that was pasted, or saved as `queens.c.txt`.
pub fn may_be_source(file: &File) -> bool {
    let starts_as_source = |bytes: &[u8]| decode(bytes).trim_start().starts_with(['#', '/']);
    is_source(file) || file.bytes.as_deref().is_ok_and(starts_as_source) && has_main(file)
}

fn is_source(file: &File) -> bool {
    file.is_program() || HEADERS.contains(&extension(&file.path).as_str())
}

type Gathered = (BTreeMap<String, Vec<u8>>, BTreeMap<String, Outline>);

fn gather(handed_in: &[File]) -> Result<Gathered, NoSource> {
    let with_named = BTreeSet::from_iter(handed_in.iter().filter(|it| it.is_program()).map(|file| file.attempt));
    let (mut files, mut outlines, mut refusal) = (BTreeMap::new(), BTreeMap::new(), None);
    for file in handed_in.iter().filter(|file| is_source(file) || !with_named.contains(&file.attempt)) {
        let bytes = match &file.bytes {
            Ok(bytes) if bytes.len() <= MAX_FILE_BYTES && files.len() < MAX_FILES => bytes,
            unread => {
                let why =
                    unread.as_ref().map_or_else(ToString::to_string, |_| "the limit is 200 files of 1 MiB".into());
                refusal =
                    refusal.or(file.is_program().then(|| NoSource::NotRead { path: file.path.clone(), error: why }));
                continue;
            }
        };
        // A word processor may save its document under the name that the source had.
        let is_document = matches!(Signature::of(bytes), Some(Signature::Zip | Signature::Pdf | Signature::Rtf));
        if is_document || !may_be_source(file) {
            continue;
        }
        // Compilers read no UTF-16. In any other encoding, strings must keep their bytes.
        let as_saved = if bytes.contains(&0) { decode(bytes).into_owned().into_bytes() } else { bytes.clone() };
        let bytes = str::from_utf8(&as_saved).map_or_else(|_| as_saved.clone(), |text| with_plain_spaces(text).into());
        let path = safe_path(&file.path, &files);
        outlines.insert(path.clone(), Outline::of(file, &decode(&bytes), bytes != as_saved));
        files.insert(path, bytes);
    }
    match refusal {
        Some(refusal) if !outlines.values().any(|it| it.defined.contains("main")) => Err(refusal),
        _ => Ok((files, outlines)),
    }
}

impl Outline {
    fn may_draw(&self) -> bool {
        self.words.iter().any(|word| word.contains("rand"))
    }

    fn of(file: &File, text: &str, has_wide_spaces: bool) -> Self {
        let tokens = Tokens::new([text]);
        Self {
            name: file.path.clone(),
            attempt: file.attempt,
            has_wide_spaces,
            defined: defined_functions(&tokens),
            words: tokens.all.iter().filter(|token| is_word(token.text)).map(|token| token.text.into()).collect(),
            includes: text.lines().filter_map(|line| included(line, ['"', '"'])).map(String::from).collect(),
        }
    }
}

/// Those that other files could call. Visual Studio's wizard has its own name for `main`.
fn defined_functions(tokens: &Tokens) -> BTreeSet<String> {
    let is_definition = |&at: &usize| {
        let is_static = (at.saturating_sub(4)..at).any(|at| tokens.at(at) == "static");
        is_word(tokens.at(at)) && tokens.at(at + 1) == "(" && tokens.at(tokens.after(at + 1)) == "{" && !is_static
    };
    let names = tokens.outermost(0..tokens.len()).filter(is_definition).map(|at| tokens.at(at));
    names.map(|name| if name == "_tmain" { "main" } else { name }).map(String::from).collect()
}

/// The file that a line includes, if it is named between these marks.
fn included(line: &str, [open, close]: [char; 2]) -> Option<&str> {
    let named = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
    named.strip_prefix(open)?.split(close).next()
}

/// Course systems rename files, and Windows ignores case: `doejane_41001_880101_Queens-1.h` was `queens.h`.
fn is_renamed_from(path: &str, original: &str) -> bool {
    let (name, original) = (base_name(path).to_lowercase(), base_name(original).to_lowercase());
    let is_prefix = |start: &str| start.is_empty() || start.ends_with(['_', ' ']);
    [without_copy_number(&name), name].iter().any(|name| name.strip_suffix(&original).is_some_and(is_prefix))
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

/// A path that leads nowhere but down, and is not taken.
fn safe_path(path: &str, taken: &BTreeMap<String, Vec<u8>>) -> String {
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let tidy = |part: &str| part.chars().take(80).map(|c| if c.is_control() || c == '%' { '_' } else { c }).collect();
    let parts: Vec<String> = parts.map(tidy).collect();
    let mut path = parts[parts.len().saturating_sub(8)..].join("/");
    while path.is_empty() || taken.contains_key(&path) {
        path.insert(0, '_');
    }
    path
}

fn extension(path: &str) -> String {
    base_name(path).rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default()
}

pub fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}
