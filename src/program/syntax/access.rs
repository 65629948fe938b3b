//! What one use of a variable does to it.

use super::code::{Home, TypeKind};
use super::tree::{Span, Token, Use, Variable};

const UPDATES: &str = "++ -- += -= *= /= %= &= |= ^= <<= >>=";
/// How far before `>> x` the `cin` may stand, as in `cin >> a >> b >> x`.
const STREAM_DISTANCE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Only leads to a member or a length, as `s` does in `s->count`.
    Through,
    Read,
    /// Gives it, or one of its elements, a value that does not depend on its own.
    Assign,
    /// Anything else, which may read and write it.
    Update,
}

impl<'a> Token<'a> {
    /// The whole of `a->b[i].c[j]`, for the token `c`.
    pub fn path(self) -> Span<'a> {
        let mut start = self;
        while start.is_member() && start.preceding().nth(1).is_some() {
            start = start.previous().previous();
            // Back over subscripts and calls, to the name that they follow.
            while start.is_among("] )") {
                let Some(opener) = start.preceding().find(|opener| opener.after_group() == start.next()) else { break };
                let before = opener.previous();
                start = if before.is_word() || before.is_among("] )") { before } else { opener };
            }
        }
        let mut end = self.next();
        while end.is("[") {
            end = end.after_group();
        }
        start.up_to(end)
    }
}

impl<'a> Span<'a> {
    /// Whether none of its uses of the variable may change it.
    pub fn only_reads(self, variable: Variable<'a>) -> bool {
        self.uses().all(|it| it.variable != variable || it.access() == Access::Read)
    }
}

impl<'a> Use<'a> {
    pub fn access(self) -> Access {
        let path = self.token.path();
        if path.end.is_among(". ->") {
            let next = path.end.next();
            let is_member = next.variable().is_some_and(|member| member.home() == Home::Member);
            return if is_member || next.is("size") { Access::Through } else { Access::Update };
        }
        let (expression, depth) = self.dereferenced(path);
        let (before, after) = (expression.start.previous(), expression.end);
        let is_argument_of = |functions: &str| before.is("(") && before.previous().is_among(functions);
        // An array or a structure that is handed on whole may be changed wherever it goes.
        let is_whole = match self.variable.kind() {
            TypeKind::Indirect(levels) => depth < levels.max(1),
            TypeKind::Other => depth == 0,
            TypeKind::Number => false,
        };
        if after.is("=") {
            let value = after.next().up_to(after.next_of(&[";", ","]));
            if value.uses().any(|it| it.variable == self.variable) { Access::Update } else { Access::Assign }
        } else if is_argument_of("memset memcpy") {
            Access::Assign
        } else if before.is("sizeof") || is_argument_of("sizeof") {
            Access::Through
        } else if is_whole || after.is_among(UPDATES) || before.is_among("++ --") || is_lent(expression) {
            Access::Update
        } else {
            Access::Read
        }
    }

    /// Whether something is handed its address, or a reference to it.
    pub fn is_lent(self) -> bool {
        is_lent(self.dereferenced(self.token.path()).0)
    }

    /// The one number that it reads or writes through an array or a pointer: the whole of `b[i]`, `t[n][k]` or `*p`.
    pub fn element(self) -> Option<Span<'a>> {
        let (TypeKind::Indirect(levels @ 1..), path) = (self.variable.kind(), self.token.path()) else { return None };
        let (expression, depth) = self.dereferenced(path);
        // `*p++` moves the pointer too.
        let moves_pointer = expression.start.is("*") && expression.end.is_among("++ --");
        (self.variable.is_of_numbers() && depth == levels && !moves_pointer && !self.is_lent()).then_some(expression)
    }

    /// The path with the stars and plain brackets around it, and how many stars and subscripts that makes.
    fn dereferenced(self, path: Span<'a>) -> (Span<'a>, usize) {
        let (mut expression, mut depth) = (path, self.token.next().up_to(path.end).outermost().count());
        loop {
            let before = expression.start.previous();
            if before.is("*") && !ends_operand(before.previous()) {
                expression.start = before;
                depth += 1;
            } else if before.is("(") && expression.end.is(")") && !before.previous().is_word() {
                expression = before.up_to(expression.end.next());
            } else {
                return (expression, depth);
            }
        }
    }
}

/// Whether something is handed a pointer or a reference to the expression.
fn is_lent(expression: Span) -> bool {
    let (start, before) = (expression.start, expression.start.previous());
    match before.text() {
        "&" => !ends_operand(before.previous()),
        ">>" => start.preceding().take(STREAM_DISTANCE).any(|token| token.is("cin")),
        // int &name = expression
        "=" => before.previous().previous().is("&"),
        "(" | "," => {
            let Some(bracket) = start.preceding().find(|token| token.after_group() > start) else { return false };
            let callee = bracket.previous();
            let takes_reference = |(argument, parameter): &(Span, Variable)| {
                *argument == expression && parameter.kind() == TypeKind::Indirect(0)
            };
            callee.arguments().iter().any(takes_reference) || callee.is("swap") && callee.calls_library()
        }
        _ => false,
    }
}

/// Whether a `*` or `&` after this token has two operands. After a round bracket it may not: `if (a) *b = 0`.
fn ends_operand(token: Token) -> bool {
    let is_name_or_number = token.text().starts_with(|c: char| c.is_alphanumeric() || c == '_');
    token.is("]") || is_name_or_number && !token.is_among("return else do sizeof")
}
