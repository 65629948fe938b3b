//! As much of C and C++ as wrapping needs: the functions, and which variable each name stands for.
//!
//! It is no parser. What it cannot follow it reports, and the compiler has the last word on what is made from it.

mod access;
mod declare;
mod habits;
mod token;

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

pub use access::Access;
pub use habits::Habits;
pub use token::{Tokens, is_number, is_word};

/// Words that a bracket can follow without being a call.
const NOT_CALLS: &str = "if for while switch return sizeof do else case __attribute__ __extension__ __typeof__ typeof \
                         _Alignof alignof decltype new delete void short int long double float unsigned bool char size_t";

/// A program's source files, read together.
#[derive(Default)]
pub struct Code<'a> {
    pub tokens: Tokens<'a>,
    pub functions: Vec<Function<'a>>,
    pub variables: Vec<Variable<'a>>,
    /// The variable that a token declares, or else uses.
    declarations: HashMap<usize, usize>,
    uses: HashMap<usize, usize>,
    /// The first line of code that is in no plain function, such as a C++ method.
    pub unfollowed: Option<u32>,
}

pub struct Function<'a> {
    pub name: &'a str,
    /// What comes before the name. The name's token ends it, and the parameters' bracket follows.
    pub head: Range<usize>,
    /// Variables; `None` for one that has no name.
    pub parameters: Vec<Option<usize>>,
    /// Between the braces.
    pub body: Range<usize>,
}

pub struct Variable<'a> {
    pub name: &'a str,
    pub home: Home,
    pub shape: Shape,
    /// Whether it is a number, or an array of them or a pointer to them.
    pub is_of_numbers: bool,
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
pub enum Shape {
    Number,
    /// An array, a pointer or a reference, with so many stars and brackets.
    Indirect(usize),
    /// A structure, or of a type that is not known.
    Other,
}

impl Variable<'_> {
    /// Whether it outlives a call.
    pub fn lasts(&self) -> bool {
        matches!(self.home, Home::Global | Home::Member | Home::Static)
    }
}

impl<'a> Code<'a> {
    /// Reads the units, unless they have more tokens than `limit`.
    pub fn within(units: impl IntoIterator<Item = &'a str>, limit: usize) -> Option<Self> {
        Some(Tokens::new(units)).filter(|tokens| tokens.len() <= limit && tokens.is_balanced).map(declare::read)
    }

    /// Only the tokens, with no functions or variables.
    pub fn of_tokens(units: impl IntoIterator<Item = &'a str>) -> Self {
        Self { tokens: Tokens::new(units), ..Self::default() }
    }

    pub fn returns_number(&self, function: usize) -> bool {
        let head = self.tokens.texts(self.functions[function].head.clone());
        head.last().is_none_or(|word| is_among(word, declare::NUMBERS) || word.ends_with("_t"))
    }

    /// The variable that a token uses.
    pub fn used(&self, at: usize) -> Option<usize> {
        self.uses.get(&at).copied()
    }

    /// The variable that a token uses or declares.
    pub fn named(&self, at: usize) -> Option<usize> {
        self.used(at).or_else(|| self.declarations.get(&at).copied())
    }

    /// Each token of a range that uses a variable, with the variable.
    pub fn uses(&self, range: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
        range.filter_map(|at| Some((at, self.used(at)?)))
    }

    /// Each local variable that a range declares, with the token that does.
    pub fn locals(&self, range: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
        let declared = range.filter_map(|at| Some((at, *self.declarations.get(&at)?)));
        declared.filter(|&(_, variable)| self.variables[variable].home == Home::Local)
    }

    /// The semicolon of the statement that holds a token, unless that is in the head of a `for`.
    pub fn semicolon(&self, at: usize) -> Option<usize> {
        (self.tokens.at(self.tokens.next_of(at, &[])) == "}").then(|| self.tokens.next_of(at, &[";"]))
    }

    pub fn line(&self, at: usize) -> u32 {
        self.tokens.all.get(at).map_or(0, |token| token.line)
    }

    /// The program's own function that a token names: one in the same file, if there is a choice.
    pub fn function(&self, at: usize) -> Option<usize> {
        let token = self.tokens.all.get(at).filter(|token| is_word(token.text))?;
        if self.named(at).is_some() || matches!(self.tokens.before(at), "." | "->") {
            return None;
        }
        let namesakes = (0..self.functions.len()).filter(|&function| self.functions[function].name == token.text);
        namesakes.min_by_key(|&function| self.tokens.all[self.functions[function].head.end].unit != token.unit)
    }

    /// Whether a token is called, and is none of the program's functions, nor a method.
    pub fn calls_library(&self, at: usize) -> bool {
        let text = self.tokens.at(at);
        is_word(text)
            && self.tokens.at(at + 1) == "("
            && !is_among(text, NOT_CALLS)
            && !matches!(self.tokens.before(at), "." | "->")
            && !self.declarations.contains_key(&at)
            && self.function(at).is_none()
    }

    /// The functions that a range names, those that they name, and so on.
    pub fn reached(&self, range: Range<usize>) -> BTreeSet<usize> {
        let (mut reached, mut unread) = (BTreeSet::new(), vec![range]);
        while let Some(range) = unread.pop() {
            let new = range.filter_map(|at| self.function(at)).filter(|&function| reached.insert(function));
            unread.extend(new.map(|function| self.functions[function].body.clone()));
        }
        reached
    }

    /// The tokens of a range, and of every function that it reaches.
    pub fn with_reached(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let bodies = self.reached(range.clone()).into_iter().flat_map(|function| self.functions[function].body.clone());
        range.chain(bodies)
    }

    /// Each argument of a call to one of the program's functions, with the parameter that takes it.
    pub fn arguments(&self, call: usize) -> Vec<(Range<usize>, usize)> {
        let Some(function) = self.function(call).filter(|_| self.tokens.at(call + 1) == "(") else { return Vec::new() };
        let arguments = self.tokens.items(self.tokens.inside(call + 1)).into_iter();
        let pairs = arguments.zip(&self.functions[function].parameters);
        pairs.filter_map(|(argument, &parameter)| Some((argument, parameter?))).collect()
    }

    /// The statements of a block, without those inside them.
    pub fn statements(&self, block: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let from = |start: usize| Some(start..self.tokens.statement_end(start).max(start + 1));
        std::iter::successors(from(block.start), move |last| from(last.end))
            .take_while(move |statement| statement.start < block.end)
    }
}

/// Whether a word is in a list that spaces divide.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}
