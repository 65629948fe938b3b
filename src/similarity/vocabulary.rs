//! Which of a program's words a copier is free to change, and which are fixed by the language or the handout.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::program::{Tokens, is_among, is_number, is_word, number};

pub const TYPES: &str = "void char short int long float double signed unsigned bool size_t auto struct enum";
pub const QUALIFIERS: &str = "const static extern register inline volatile constexpr typedef";
const FIXED_WORDS: &str = "if else for while do switch case default break continue return goto sizeof new delete \
                           randperm checkboard displayboard main NULL INT_MAX LONG_MAX LLONG_MAX DBL_MAX RAND_MAX \
                           stdout stderr std cout endl";

/// Seeds, and whatever else comes of an ID.
const IDS: Range<f64> = 101.0..100_000.0;

/// A token, as it is compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol<'a> {
    /// A name that the author chose. Only where it recurs matters.
    Name(&'a str),
    Fixed(&'a str),
}

pub struct Vocabulary<'a> {
    /// The functions that the program calls and does not define.
    library: HashSet<&'a str>,
    /// The macros that stand for a number.
    constants: HashMap<&'a str, &'a str>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(tokens: &Tokens<'a>, texts: &[&'a str]) -> Self {
        let (mut library, mut defined) = (HashSet::new(), HashSet::new());
        for at in (0..tokens.len()).filter(|&at| is_word(tokens.at(at)) && tokens.at(at + 1) == "(") {
            let has_body = tokens.at(tokens.after(at + 1)) == "{";
            if has_body { &mut defined } else { &mut library }.insert(tokens.at(at));
        }
        // The lexer passes over directives.
        let mut constants = HashMap::new();
        for definition in
            texts.iter().flat_map(|text| text.lines()).filter_map(|line| line.trim_start().strip_prefix("#define"))
        {
            let words = Tokens::new([definition]);
            defined.insert(words.at(0));
            if words.len() == 2 && is_number(words.at(1)) {
                constants.insert(words.at(0), words.at(1));
            }
        }
        library.retain(|name| !defined.contains(name));
        Self { library, constants }
    }

    pub fn symbol(&self, token: &'a str) -> Symbol<'a> {
        match *self.constants.get(token).unwrap_or(&token) {
            "true" => Symbol::Fixed("1"),
            "false" => Symbol::Fixed("0"),
            "printf" | "puts" | "putchar" => Symbol::Fixed("printf"),
            text if is_text(text) => Symbol::Fixed("\"\""),
            text if number(text).is_some_and(|value| IDS.contains(&value)) => Symbol::Fixed("1234"),
            text if is_word(text) && !self.is_fixed(text) => Symbol::Name(text),
            text => Symbol::Fixed(text),
        }
    }

    fn is_fixed(&self, word: &str) -> bool {
        self.library.contains(word) || [TYPES, QUALIFIERS, FIXED_WORDS].iter().any(|words| is_among(word, words))
    }
}

/// Whether it is a string or a character.
pub fn is_text(token: &str) -> bool {
    token.starts_with(['"', '\''])
}
