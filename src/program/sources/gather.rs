//! Which of a student's files are source, and what each shows without the preprocessor.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::paths::{extension, safe_path};
use crate::facts::NoSource;
use crate::program::syntax::{Tokens, is_word, number, with_plain_spaces};
use crate::signature::Signature;
use crate::submission::File;
use crate::text::decode;

const MAX_FILE_BYTES: usize = 1 << 20;
pub const MAX_FILES: usize = 200;
pub const HEADERS: [&str; 8] = ["h", "hh", "hpp", "hxx", "inc", "inl", "def", "tpp"];

/// A smaller number is a size or a count of trials, and a larger one has more digits than an ID.
const SEEDS: Range<u32> = 26..100_000_000;
const MAX_NAMED_SEEDS: usize = 12;

/// What a file's text shows without the preprocessor.
pub struct Outline {
    pub name: String,
    /// That of its file: 0 for the latest.
    pub attempt: usize,
    pub has_wide_spaces: bool,
    /// The functions that other files could call.
    pub defined: BTreeSet<String>,
    pub words: BTreeSet<String>,
    pub includes: Vec<String>,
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

pub fn gather(handed_in: &[File]) -> Result<Gathered, NoSource> {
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
    pub fn may_draw(&self) -> bool {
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
pub fn included(line: &str, [open, close]: [char; 2]) -> Option<&str> {
    let named = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
    named.strip_prefix(open)?.split(close).next()
}
