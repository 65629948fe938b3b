//! What a Makefile says of how to build. It is read, and never run.

use std::collections::BTreeMap;

use crate::program::syntax::is_word;
use crate::submission::File;
use crate::text::decode;

/// The most flags, and the most names of files, that are taken from it.
const MOST: usize = 200;

/// The text of all those among the files, without its comments.
pub struct Makefile(String);

impl Makefile {
    pub fn among(files: &[File]) -> Self {
        let mut text = String::new();
        for bytes in files.iter().filter(|file| file.is_makefile()).flat_map(|file| &file.bytes) {
            text.extend(decode(bytes).lines().flat_map(|line| [line.split('#').next().unwrap_or_default(), "\n"]));
        }
        Self(text)
    }

    /// The source files and objects that it names, without their endings.
    pub fn stems(&self) -> Vec<&str> {
        let words = self.0.split(|c: char| c.is_whitespace() || ":=/".contains(c));
        let names = words.filter_map(|word| word.rsplit_once('.'));
        names.filter(|(_, ending)| *ending == "o" || ending.starts_with('c')).map(|(stem, _)| stem).take(MOST).collect()
    }

    /// Its `-D` flags, with the first plain value for each name. One that is a variable takes that variable's value.
    pub fn defines(&self) -> Vec<String> {
        let is_plain =
            |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
        let mut defines = BTreeMap::new();
        for word in self.0.split_whitespace() {
            let Some(flag) = word.strip_prefix("-D").or(word.split_once("=-D").map(|(_, flag)| flag)) else { continue };
            let (name, value) = flag.split_once('=').unwrap_or((flag, "1"));
            let value = match value.strip_prefix('$') {
                Some(variable) => self.value_of(variable.trim_matches(['(', ')', '{', '}'])),
                None => Some(value),
            };
            if let Some(value) = value.filter(|value| is_word(name) && is_plain(name) && is_plain(value)) {
                defines.entry(name).or_insert(format!("-D{name}={value}"));
            }
        }
        defines.into_values().take(MOST).collect()
    }

    fn value_of(&self, variable: &str) -> Option<&str> {
        let mut assignments = self.0.lines().filter_map(|line| line.split_once('='));
        let (_, value) = assignments.find(|(name, _)| name.trim_matches([' ', '\t', ':', '?']) == variable)?;
        Some(value.trim())
    }
}
