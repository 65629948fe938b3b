//! Handles on the parts of a program, which answer questions about them. All are cheap to copy.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Range;

use super::code::{Code, Declaration, Definition, Home, TypeKind};
use super::lexer::{is_among, is_word};
use crate::facts::SourceLine;

/// Words that a bracket can follow without being a call.
const NOT_CALLS: &str = "if for while switch return sizeof do else case __attribute__ __extension__ __typeof__ typeof \
                         _Alignof alignof decltype new delete void short int long double float unsigned bool char size_t";

/// Declares a handle, which compares as its index does.
macro_rules! handle {
    ($(#[$meta:meta])* $name:ident) => {
        $(#[$meta])*
        #[derive(Clone, Copy)]
        pub struct $name<'a> {
            code: &'a Code<'a>,
            index: usize,
        }

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.index == other.index
            }
        }

        impl Eq for $name<'_> {}

        impl PartialOrd for $name<'_> {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        impl Ord for $name<'_> {
            fn cmp(&self, other: &Self) -> Ordering {
                self.index.cmp(&other.index)
            }
        }
    };
}

handle! {
    /// One token. Past either end of the source its text is empty, so a look at its neighbours cannot fail.
    Token
}
handle! {
    /// One that the program defines.
    Function
}
handle! {
    Variable
}

/// The tokens from one up to another, which is not among them.
#[derive(Clone, Copy, PartialEq)]
pub struct Span<'a> {
    pub start: Token<'a>,
    pub end: Token<'a>,
}

/// A token that names a variable.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub token: Token<'a>,
    pub variable: Variable<'a>,
}

/// An `if` statement, without any `else`.
#[derive(Clone, Copy)]
pub struct If<'a> {
    pub condition: Span<'a>,
    pub then: Span<'a>,
}

impl Code<'_> {
    pub fn all(&self) -> Span<'_> {
        self.span(0..self.tokens.len())
    }

    pub fn functions(&self) -> impl Iterator<Item = Function<'_>> {
        (0..self.definitions.len()).map(|index| Function { code: self, index })
    }

    fn span(&self, range: Range<usize>) -> Span<'_> {
        Span { start: Token { code: self, index: range.start }, end: Token { code: self, index: range.end } }
    }
}

impl<'a> Token<'a> {
    pub fn text(self) -> &'a str {
        self.code.tokens.at(self.index)
    }

    pub fn is(self, text: &str) -> bool {
        self.text() == text
    }

    /// Whether it is in a list that spaces divide.
    pub fn is_among(self, words: &str) -> bool {
        is_among(self.text(), words)
    }

    pub fn is_word(self) -> bool {
        is_word(self.text())
    }

    /// Where the author would look for it.
    pub fn line(self) -> u32 {
        self.code.line(self.index)
    }

    pub fn source_line(self) -> SourceLine {
        let file = self.code.tokens.all.get(self.index).map_or("", |lexeme| lexeme.file);
        // Preprocessed source has a character for each byte.
        let bytes: Vec<u8> = file.trim_start_matches("./").chars().map(|c| c as u8).collect();
        SourceLine { file: String::from_utf8_lossy(&bytes).into(), line: self.line() }
    }

    /// Which of the source's units it is in, and its bytes there.
    pub fn position(self) -> Option<(usize, Range<usize>)> {
        let lexeme = self.code.tokens.all.get(self.index)?;
        Some((lexeme.unit, lexeme.start..lexeme.start + lexeme.text.len()))
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn next(self) -> Self {
        self.at(self.index.wrapping_add(1))
    }

    pub fn previous(self) -> Self {
        self.at(self.index.wrapping_sub(1))
    }

    /// The tokens before it, the nearest first.
    pub fn preceding(self) -> impl Iterator<Item = Self> {
        (0..self.index.min(self.code.tokens.len())).rev().map(move |index| self.at(index))
    }

    /// The next token, or for an opening bracket the one after its closer.
    pub fn after_group(self) -> Self {
        self.at(self.code.tokens.after(self.index))
    }

    /// For an opening bracket, what lies between it and its closer.
    pub fn inside(self) -> Span<'a> {
        self.code.span(self.code.tokens.inside(self.index))
    }

    pub fn up_to(self, end: Self) -> Span<'a> {
        Span { start: self, end }
    }

    pub fn alone(self) -> Span<'a> {
        self.up_to(self.next())
    }

    /// From here, the first of these that is in no further bracket, or else the end of the group that holds this token.
    pub fn next_of(self, wanted: &[&str]) -> Self {
        self.at(self.code.tokens.next_of(self.index, wanted))
    }

    /// The statement that begins here.
    pub fn statement(self) -> Span<'a> {
        self.up_to(self.at(self.code.tokens.statement_end(self.index)))
    }

    pub fn as_if(self) -> Option<If<'a>> {
        let bracket = self.next();
        self.is("if").then(|| If { condition: bracket.inside(), then: bracket.after_group().statement() })
    }

    /// For a `return`, what it returns.
    pub fn returned(self) -> Option<Span<'a>> {
        self.is("return").then(|| self.next().up_to(self.next_of(&[";"])))
    }

    /// The semicolon of the statement that holds it, unless that is in the head of a `for`.
    pub fn semicolon(self) -> Option<Self> {
        self.next_of(&[]).is("}").then(|| self.next_of(&[";"]))
    }

    /// The variable that it uses.
    pub fn variable(self) -> Option<Variable<'a>> {
        Some(Variable { code: self.code, index: *self.code.uses.get(&self.index)? })
    }

    /// The variable that it declares.
    pub fn declared(self) -> Option<Variable<'a>> {
        Some(Variable { code: self.code, index: *self.code.declarations.get(&self.index)? })
    }

    /// The program's own function that it names: one in the same file, if there is a choice.
    pub fn function(self) -> Option<Function<'a>> {
        if !self.is_word() || self.is_member() || self.variable().or(self.declared()).is_some() {
            return None;
        }
        let unit = |token: Self| token.position().map(|(unit, _)| unit);
        let namesakes = self.code.functions().filter(|function| function.name() == self.text());
        namesakes.min_by_key(|function| unit(function.name_token()) != unit(self))
    }

    /// Whether it names one of the program's types, constants or labels.
    pub fn is_own_name(self) -> bool {
        let is_label = self.previous().is("goto") || self.next().is(":") && self.previous().is_among("; { }");
        is_label || self.code.own_names.contains(self.text())
    }

    pub fn is_member(self) -> bool {
        matches!(self.previous().text(), "." | "->")
    }

    /// Whether it is called, and is none of the program's functions, nor a method.
    pub fn calls_library(self) -> bool {
        let is_called = self.is_word() && self.next().is("(") && !self.is_among(NOT_CALLS);
        is_called && !self.is_member() && self.declared().is_none() && self.function().is_none()
    }

    /// If it calls one of the program's functions, each argument with the parameter that takes it.
    pub fn arguments(self) -> Vec<(Span<'a>, Variable<'a>)> {
        let (Some(function), "(") = (self.function(), self.next().text()) else { return Vec::new() };
        let pairs = self.next().inside().items().into_iter().zip(function.parameters());
        pairs.filter_map(|(argument, parameter)| Some((argument, parameter?))).collect()
    }
}

impl<'a> Span<'a> {
    fn range(self) -> Range<usize> {
        self.start.index..self.end.index
    }

    pub fn len(self) -> usize {
        self.range().len()
    }

    pub fn last(self) -> Token<'a> {
        self.end.previous()
    }

    pub fn contains(self, token: Token) -> bool {
        self.range().contains(&token.index)
    }

    pub fn tokens(self) -> impl Iterator<Item = Token<'a>> + Clone {
        self.range().map(move |index| self.start.at(index))
    }

    /// The tokens that are in none of its brackets, and the opening brackets themselves.
    pub fn outermost(self) -> impl Iterator<Item = Token<'a>> {
        self.start.code.tokens.outermost(self.range()).map(move |index| self.start.at(index))
    }

    /// The parts between its commas.
    pub fn items(self) -> Vec<Self> {
        let code = self.start.code;
        code.tokens.items(self.range()).into_iter().map(|item| code.span(item)).collect()
    }

    pub fn texts(self) -> Vec<&'a str> {
        self.tokens().map(Token::text).collect()
    }

    pub fn has(self, text: &str) -> bool {
        self.tokens().any(|token| token.is(text))
    }

    /// As one line of source.
    pub fn source(self) -> String {
        self.texts().join(" ")
    }

    /// The statements of a block, without those inside them.
    pub fn statements(self) -> Vec<Self> {
        let (mut statements, mut start) = (Vec::new(), self.start);
        while start < self.end {
            let end = start.statement().end.max(start.next());
            statements.push(start.up_to(end));
            start = end;
        }
        statements
    }

    pub fn uses(self) -> impl Iterator<Item = Use<'a>> + Clone {
        self.tokens().filter_map(|token| Some(Use { token, variable: token.variable()? }))
    }

    /// Each local variable that it declares, with the token that does.
    pub fn locals(self) -> impl Iterator<Item = Use<'a>> {
        let declared = self.tokens().filter_map(|token| Some(Use { token, variable: token.declared()? }));
        declared.filter(|local| local.variable.home() == Home::Local)
    }

    /// The functions that it names, those that they name, and so on.
    pub fn reached(self) -> BTreeSet<Function<'a>> {
        let (mut reached, mut unread) = (BTreeSet::new(), vec![self]);
        while let Some(span) = unread.pop() {
            for function in span.tokens().filter_map(Token::function) {
                if reached.insert(function) {
                    unread.push(function.body());
                }
            }
        }
        reached
    }

    /// Its tokens, and those of every function that it reaches.
    pub fn with_reached(self) -> impl Iterator<Item = Token<'a>> {
        self.tokens().chain(self.reached().into_iter().flat_map(|function| function.body().tokens()))
    }
}

impl<'a> Function<'a> {
    fn definition(self) -> &'a Definition<'a> {
        &self.code.definitions[self.index]
    }

    pub fn name(self) -> &'a str {
        self.definition().name
    }

    /// What comes before the name.
    pub fn head(self) -> Span<'a> {
        self.code.span(self.definition().head.clone())
    }

    pub fn name_token(self) -> Token<'a> {
        self.head().end
    }

    /// With its brackets.
    pub fn parameter_list(self) -> Span<'a> {
        let bracket = self.name_token().next();
        bracket.up_to(bracket.after_group())
    }

    /// `None` for one that has no name.
    pub fn parameters(self) -> impl ExactSizeIterator<Item = Option<Variable<'a>>> {
        self.definition().parameters.iter().map(move |&index| Some(Variable { code: self.code, index: index? }))
    }

    /// Between the braces.
    pub fn body(self) -> Span<'a> {
        self.code.span(self.definition().body.clone())
    }

    pub fn returns_integer(self) -> bool {
        self.head().has("enum") || self.code.is_integer_type(self.definition().head.clone())
    }
}

impl<'a> Variable<'a> {
    fn declaration(self) -> &'a Declaration<'a> {
        &self.code.variables[self.index]
    }

    pub fn name(self) -> &'a str {
        self.declaration().name
    }

    pub fn home(self) -> Home {
        self.declaration().home
    }

    pub fn kind(self) -> TypeKind {
        self.declaration().kind
    }

    pub fn is_number(self) -> bool {
        self.kind() == TypeKind::Number
    }

    /// Whether it is a number, or an array of them or a pointer to them.
    pub fn is_of_numbers(self) -> bool {
        self.declaration().is_of_numbers
    }

    /// Whether it is an array of numbers whose length is written out. A parameter is only a pointer.
    pub fn is_array(self) -> bool {
        self.declaration().is_array
    }

    pub fn outlives_a_call(self) -> bool {
        matches!(self.home(), Home::Global | Home::Member | Home::Static)
    }
}
