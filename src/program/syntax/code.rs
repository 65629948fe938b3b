//! A program's source files, read together. Tokens, functions and variables go by their indexes here.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::lexer::Tokens;

#[derive(Default)]
pub struct Code<'a> {
    pub(super) tokens: Tokens<'a>,
    pub(super) definitions: Vec<Definition<'a>>,
    pub(super) variables: Vec<Declaration<'a>>,
    /// The variable that a token declares.
    pub(super) declarations: HashMap<usize, usize>,
    /// The variable that a token uses.
    pub(super) uses: HashMap<usize, usize>,
    /// The names that it gives to types and to the constants of enumerations.
    pub(super) own_names: HashSet<&'a str>,
    /// Those of its types that are whole numbers.
    pub(super) integer_types: HashSet<&'a str>,
    /// The first line of code that is in no plain function, such as a C++ method.
    pub unfollowed: Option<u32>,
}

/// That of a function.
pub(super) struct Definition<'a> {
    pub name: &'a str,
    /// What comes before the name. The name's token ends it, and the parameters' bracket follows.
    pub head: Range<usize>,
    /// Variables; `None` for one that has no name.
    pub parameters: Vec<Option<usize>>,
    /// Between the braces.
    pub body: Range<usize>,
}

/// That of a variable.
pub(super) struct Declaration<'a> {
    pub name: &'a str,
    pub home: Home,
    pub kind: TypeKind,
    /// Whether it is a number, or an array of them or a pointer to them.
    pub is_of_numbers: bool,
    /// Whether it is an array of numbers whose length is written out. A parameter is only a pointer.
    pub is_array: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Global,
    /// All members of one name count as one variable, whatever they are members of.
    Member,
    /// Declared `static` in a function.
    Static,
    Parameter,
    Local,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeKind {
    Number,
    /// An array, a pointer or a reference, with so many stars and brackets.
    Indirect(usize),
    /// A structure, or of a type that is not known.
    Other,
}

impl<'a> Code<'a> {
    /// Only the tokens, with no functions or variables.
    pub fn of_tokens(units: &'a [String]) -> Self {
        Self { tokens: Tokens::new(units.iter().map(String::as_str)), ..Self::default() }
    }

    pub(super) fn line(&self, token: usize) -> u32 {
        self.tokens.all.get(token).map_or(0, |token| token.line)
    }
}
