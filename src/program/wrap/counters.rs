//! Statements that only count, such as `checks++`. A call that is left out can repeat them.

use super::roles::Role;
use crate::program::syntax::{Access, Home, Span, Token, TypeKind, Use, is_number};

/// The expressions in a function that count something outside it, the same thing in every call.
pub fn counters<'a>(role: &Role<'a>) -> Vec<Span<'a>> {
    let body = role.function.body();
    // Either could run a statement more than once in a call.
    if body.reached().contains(&role.function) || body.has("goto") {
        return Vec::new();
    }
    let always_run = body.statements().into_iter().take_while(|statement| !statement.has("return"));
    let expressions = always_run.map(|statement| statement.start.up_to(statement.last()));
    expressions.filter(|&it| is_count(it) && it.uses().all(|used| is_same_in_every_call(used, role))).collect()
}

/// Whether only its own function can see a counter, which is then not worth keeping.
pub fn is_private(counter: Span) -> bool {
    counter.uses().any(|it| it.variable.home() == Home::Static)
}

/// Whether an expression does nothing but add a constant to one variable or element.
fn is_count(expression: Span) -> bool {
    let is_plain = |token: Token| token.is_word() || is_number(token.text()) || token.is_among("* ( ) [ ] . -> - +");
    let Some(target) = counted(expression) else { return false };
    target.tokens().all(is_plain) && target.tokens().filter(|token| token.is_word()).all(is_number_or_element)
}

/// The `c` of `c++`, `--c`, `c += 1` or `c = c + 1`.
fn counted(expression: Span) -> Option<Span> {
    let (start, last) = (expression.start, expression.last());
    match expression.texts()[..] {
        // `*p++` moves the pointer.
        ["*", .., "++" | "--"] => None,
        ["++" | "--", ..] => Some(start.next().up_to(expression.end)),
        [.., "++" | "--"] => Some(start.up_to(last)),
        [.., "+=" | "-=", step] if is_number(step) => Some(start.up_to(last.previous())),
        [.., "+", step] if is_number(step) => {
            let equals = expression.tokens().find(|token| token.is("="))?;
            let (target, value) = (start.up_to(equals), equals.next().up_to(last.previous()));
            (target.texts() == value.texts()).then_some(target)
        }
        _ => None,
    }
}

/// To count a pointer itself would move it.
fn is_number_or_element(word: Token) -> bool {
    let Some(variable) = word.variable() else { return false };
    let is_pointer = matches!(variable.kind(), TypeKind::Indirect(1..));
    !word.calls_library() && (!is_pointer || word.previous().is("*") || word.next().is_among("[ ->"))
}

/// What is counted must outlast the call. What chooses it, as `n` does in `tries[n]++`, must not change within it.
fn is_same_in_every_call<'a>(it: Use<'a>, role: &Role<'a>) -> bool {
    if it.variable.home() == Home::Local || Some(it.variable) == role.board.variable {
        return false;
    }
    // In `c = c + 1`, the second `c` is what is counted.
    let chooses = it.access() == Access::Read && !it.token.previous().is("=");
    let must_not_change = chooses || Some(it.variable) == role.size.variable;
    !must_not_change || role.function.body().only_reads(it.variable)
}
