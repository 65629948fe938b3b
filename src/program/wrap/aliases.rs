//! The variables through which the board might be reached.

use std::collections::BTreeSet;

use super::roles::Roles;
use crate::program::syntax::{Access, Code, Function, Span, Token, Use, Variable};

/// What a pointer can be handed through.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holder<'a> {
    Variable(Variable<'a>),
    ResultOf(Function<'a>),
}

/// Every variable that is ever assigned, passed or returned to or from one that holds the board. Too many cost only
/// speed, so neither the direction nor the order of statements matters.
pub fn of_board<'a>(code: &'a Code, roles: &Roles<'a>) -> BTreeSet<Variable<'a>> {
    let groups = connected_groups(code);
    let mut found: BTreeSet<Holder> = roles.board_holders().map(Holder::Variable).collect();
    while let Some(group) = groups.iter().find(|group| !group.is_disjoint(&found) && !group.is_subset(&found)) {
        found.extend(group);
    }
    let variable = |holder: Holder<'a>| if let Holder::Variable(variable) = holder { Some(variable) } else { None };
    found.into_iter().filter_map(variable).collect()
}

/// For each assignment, argument and return, the holders that it connects.
fn connected_groups<'a>(code: &'a Code) -> Vec<BTreeSet<Holder<'a>>> {
    let mut flows: Vec<(Span, Holder)> = Vec::new();
    for token in code.all().tokens() {
        for (value, variable) in token.arguments().into_iter().chain(assignment(token)) {
            if !variable.is_number() {
                flows.push((value, Holder::Variable(variable)));
            }
        }
    }
    for function in code.functions() {
        let returned = function.body().tokens().filter_map(Token::returned);
        flows.extend(returned.map(|value| (value, Holder::ResultOf(function))));
    }
    flows.into_iter().map(|(value, target)| holders_in(value).into_iter().chain([target]).collect()).collect()
}

/// If the token names a variable that is given a value: that value, and the variable.
fn assignment(token: Token) -> Option<(Span, Variable)> {
    let variable = token.variable().or(token.declared())?;
    let sign = token.path().end;
    // C++ also has `T a(b)`, `T a{b}` and `for (T &a : b)`.
    let is_assigned = sign.is("=") || token.declared().is_some() && sign.is_among("( { :");
    is_assigned.then(|| (sign.up_to(sign.next_of(&[";", ","])), variable))
}

/// Those whose address an expression may give.
fn holders_in(expression: Span) -> Vec<Holder> {
    let (mut holders, mut token) = (Vec::new(), expression.start);
    while token < expression.end {
        if let Some(function) = token.function() {
            if !function.returns_number() {
                holders.push(Holder::ResultOf(function));
            }
            // Its arguments flow to its parameters, and not to this expression.
            token = token.next().after_group();
            continue;
        }
        if let Some(variable) = token.variable()
            && !variable.is_number()
            && (Use { token, variable }).access() == Access::Update
        {
            holders.push(Holder::Variable(variable));
        }
        token = token.next();
    }
    holders
}
