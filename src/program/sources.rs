//! The programs among a student's files, and the files that make up each. A Makefile is read, and never run.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::compiler::Language;
use super::syntax::{Tokens, is_word, number};
use crate::facts::NoSource;
use crate::submission::File;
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
const DRAFTS: [&str; 8] = ["old", "draft", "backup", "bak", "copy", "test", "tmp", "temp"];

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
}

/// What a file's text shows without the preprocessor.
struct Outline {
    name: String,
    /// The functions that other files could call.
    defined: BTreeSet<String>,
    words: BTreeSet<String>,
    includes: Vec<String>,
}

pub fn language(path: &str) -> Language {
    if UNITS[1..].contains(&extension(path).as_str()) { Language::Cxx } else { Language::C }
}

/// The programs, likeliest first. The error says why there is none.
pub fn find(handed_in: &[File]) -> Result<Vec<Sources>, NoSource> {
    let (mut files, outlines) = gather(handed_in)?;
    let makefiles = handed_in.iter().filter(|file| file.path.to_ascii_lowercase().ends_with("makefile"));
    let makefile: String =
        makefiles.flat_map(|file| &file.bytes).map(|bytes| without_comments(&decode(bytes))).collect();
    let included = resolve_includes(&mut files, &outlines);

    let is_unit = |path: &&String| !HEADERS.contains(&extension(path).as_str());
    let mut units: Vec<&String> = outlines.keys().filter(is_unit).collect();
    units.sort_by_key(|path| {
        let (lower, stem) = (base_name(path).to_lowercase(), base_name(path).split('.').next().unwrap_or_default());
        let is_made = [".c", ".o"].iter().any(|ending| makefile.contains(&format!("{stem}{ending}")));
        let is_draft = DRAFTS.iter().any(|word| lower.contains(word) || folder(path).split('/').any(|it| it == *word));
        (!is_made, is_draft, !outlines[*path].words.iter().any(|word| word.contains("rand")), path.len())
    });
    let (mut mains, helpers): (Vec<&String>, _) = units.iter().partition(|it| outlines[**it].defined.contains("main"));
    // If a macro or a missing brace hides `main`, the compiler will say what is wrong.
    if mains.is_empty() {
        mains.extend(units.first());
    }

    let program = |main: &String| {
        let (units, all) = linked(main, &helpers, &outlines, &included);
        let headers = all.iter().filter(|path| !units.contains(path));
        let paths: Vec<String> = units.iter().chain(headers).cloned().collect();
        let names = paths.iter().map(|path| outlines[path].name.clone()).collect();
        Sources { files: files.clone(), units, defines: defines(&makefile), names, paths }
    };
    Some(mains.into_iter().take(MAX_PROGRAMS).map(program).collect::<Vec<_>>())
        .filter(|programs| !programs.is_empty())
        .ok_or(NoSource::NoneAmongFiles)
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
    bytes.is_some_and(|bytes| Outline::of(&file.path, &decode(bytes)).defined.contains("main"))
}

fn is_source(file: &File) -> bool {
    file.is_program() || HEADERS.contains(&extension(&file.path).as_str())
}

type Gathered = (BTreeMap<String, Vec<u8>>, BTreeMap<String, Outline>);

fn gather(handed_in: &[File]) -> Result<Gathered, NoSource> {
    let has_named = handed_in.iter().any(File::is_program);
    let (mut files, mut outlines, mut refusal) = (BTreeMap::new(), BTreeMap::new(), None);
    for file in handed_in.iter().filter(|file| is_source(file) || !has_named) {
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
        let text = decode(bytes);
        let outline = Outline::of(&file.path, &text);
        // Source is also pasted, or saved as `queens.c.txt`.
        let is_pasted = text.trim_start().starts_with(['#', '/']) && outline.defined.contains("main");
        if is_source(file) || is_pasted {
            let path = safe_path(&file.path, &files);
            // Compilers read no UTF-16. In any other encoding, strings must keep their bytes.
            files.insert(path.clone(), if bytes.contains(&0) { text.as_bytes() } else { bytes }.to_vec());
            outlines.insert(path, outline);
        }
    }
    match refusal {
        Some(refusal) if !outlines.values().any(|it| it.defined.contains("main")) => Err(refusal),
        _ => Ok((files, outlines)),
    }
}

impl Outline {
    fn of(name: &str, text: &str) -> Self {
        let tokens = Tokens::new([text]);
        let is_definition = |&at: &usize| {
            let is_static = (at.saturating_sub(4)..at).any(|at| tokens.at(at) == "static");
            is_word(tokens.at(at)) && tokens.at(at + 1) == "(" && tokens.at(tokens.after(at + 1)) == "{" && !is_static
        };
        let defined = tokens.outermost(0..tokens.len()).filter(is_definition).map(|at| tokens.at(at).into()).collect();
        let words = tokens.all.iter().filter(|token| is_word(token.text)).map(|token| token.text.into()).collect();
        let include = |line: &str| {
            let named = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
            named.strip_prefix('"')?.split('"').next().map(String::from)
        };
        Self { name: name.into(), defined, words, includes: text.lines().filter_map(include).collect() }
    }
}

/// For each file, those that it includes. Course systems rename files, and Windows ignores case, so a file that is
/// missing is copied from its namesake: `doejane_41001_880101_queens-1.h` for `queens.h`.
fn resolve_includes(
    files: &mut BTreeMap<String, Vec<u8>>,
    outlines: &BTreeMap<String, Outline>,
) -> BTreeMap<String, Vec<String>> {
    let mut included: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (path, outline) in outlines {
        for include in outline.includes.iter().take(MAX_HELPERS).filter(|it| !it.starts_with('/')) {
            let wanted = base_name(include).to_lowercase();
            let is_namesake = |other: &&String| {
                let names = [base_name(other).to_lowercase(), without_number(base_name(other)).to_lowercase()];
                names
                    .iter()
                    .any(|name| name.strip_suffix(&wanted).is_some_and(|it| it.is_empty() || it.ends_with(['_', ' '])))
            };
            let distance = |other: &&String| (base_name(other) != base_name(include), folder(other) != folder(path));
            let Some(found) = outlines.keys().filter(|other| *other != path).filter(is_namesake).min_by_key(distance)
            else {
                continue;
            };
            let beside = safe_path(&format!("{}/{include}", folder(path)), &BTreeMap::new());
            if !include.contains("..") && !files.contains_key(&beside) && files.len() < 2 * MAX_FILES {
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
            let Outline { defined, words, .. } = &outlines[**helper];
            let is_data = defined.is_empty() && words.iter().any(is_used) && folder(helper) == folder(main);
            !all.contains(**helper) && (is_data || defined.iter().any(|name| is_used(name) && !is_defined(name)))
        };
        next = helpers.iter().filter(is_needed).min_by_key(|it| folder(it) != folder(main)).map(|it| it.to_string());
    }
    (units, all)
}

fn without_comments(makefile: &str) -> String {
    makefile.lines().flat_map(|line| [line.split('#').next().unwrap_or_default(), "\n"]).collect()
}

/// The first plain value for each name. One that is a variable of the Makefile takes that variable's value.
fn defines(makefile: &str) -> Vec<String> {
    let assigned = |variable: &str| {
        let mut assignments = makefile.lines().filter_map(|line| line.split_once('='));
        assignments
            .find(|(name, _)| name.trim_matches([' ', '\t', ':', '?']) == variable)
            .map(|(_, value)| value.trim())
    };
    let is_plain =
        |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    let mut defines = BTreeMap::new();
    for flag in
        makefile.split_whitespace().filter_map(|word| word.strip_prefix("-D").or(word.split_once("=-D").map(|it| it.1)))
    {
        let (name, value) = flag.split_once('=').unwrap_or((flag, "1"));
        let value = value.strip_prefix('$').map_or(Some(value), |it| assigned(it.trim_matches(['(', ')', '{', '}'])));
        if let Some(value) = value.filter(|value| is_word(name) && is_plain(name) && is_plain(value)) {
            defines.entry(name).or_insert(format!("-D{name}={value}"));
        }
    }
    defines.into_values().take(MAX_FILES).collect()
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

fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// `queens.h` for `queens-1.h` or `queens (1).h`.
fn without_number(name: &str) -> String {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let bare = stem.trim_end_matches(|c: char| c.is_ascii_digit() || c == ')');
    format!("{}.{extension}", bare.strip_suffix(['-', '(']).map_or(stem, str::trim_end))
}
