//! Statements that only count, which can be repeated for the boards that are skipped.

use std::ops::Range;

use super::roles::Role;
use crate::program::syntax::{Access, Code, Home, Shape, is_among, is_number, is_word};

/// Whether an expression does nothing but add a constant to one variable or element: `c++`, `(*p) += 1`, `c = c + 1`.
pub fn counts(code: &Code, expression: Range<usize>) -> bool {
    let texts = code.tokens.texts(expression.clone());
    let target = match texts[..] {
        // `*p++` moves the pointer.
        ["*", .., "++" | "--"] => return false,
        ["++" | "--", ref target @ ..] | [ref target @ .., "++" | "--"] => target,
        [ref target @ .., "+=" | "-=", step] if is_number(step) => target,
        [ref assignment @ .., "+", step] if is_number(step) => match assignment.split_at(assignment.len() / 2) {
            (target, ["=", value @ ..]) if value == target => target,
            _ => return false,
        },
        _ => return false,
    };
    let is_plain = |text: &&str| is_word(text) || is_number(text) || is_among(text, "* ( ) [ ] . -> - +");
    let mut words = expression.filter(|&at| is_word(code.tokens.at(at)));
    let is_element = |at: usize| {
        let is_pointer = code.used(at).is_some_and(|it| matches!(code.variables[it].shape, Shape::Indirect(1..)));
        !is_pointer || code.tokens.before(at) == "*" || is_among(code.tokens.at(at + 1), "[ ->")
    };
    target.iter().all(is_plain) && words.all(|at| code.used(at).is_some() && !code.calls_library(at) && is_element(at))
}

/// What counts something outside the function, the same thing in every call. They end before their semicolons.
pub fn counters(code: &Code, role: &Role) -> Vec<Range<usize>> {
    let (tokens, body) = (&code.tokens, code.functions[role.function].body.clone());
    if code.reached(body.clone()).contains(&role.function) || tokens.texts(body.clone()).contains(&"goto") {
        return Vec::new();
    }
    let is_fixed =
        |variable: usize| code.uses(body.clone()).all(|(at, it)| it != variable || code.access(at) == Access::Read);
    let is_outer = |(at, variable): (usize, usize)| match code.variables[variable].home {
        _ if Some(variable) == role.board.variable => false,
        _ if Some(variable) == role.size.variable || code.access(at) == Access::Read && tokens.before(at) != "=" => {
            is_fixed(variable) && code.variables[variable].home != Home::Local
        }
        home => home != Home::Local,
    };
    let certain = code.statements(body.clone()).take_while(|it| !tokens.texts(it.clone()).contains(&"return"));
    let expressions = certain.map(|statement| statement.start..statement.end - 1);
    expressions.filter(|it| counts(code, it.clone()) && code.uses(it.clone()).all(is_outer)).collect()
}

/// Whether only its own function can see a counter, which is then not worth keeping.
pub fn is_private(code: &Code, counter: Range<usize>) -> bool {
    code.uses(counter).any(|(_, variable)| code.variables[variable].home == Home::Static)
}
