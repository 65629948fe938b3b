//! The variables through which the board might be reached.

use std::collections::BTreeSet;
use std::ops::Range;

use super::roles::Roles;
use crate::program::syntax::{Access, Code, Shape};

/// What a pointer can be handed through.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holder {
    Variable(usize),
    ResultOf(usize),
}

/// Every variable that is ever assigned, passed or returned to or from one that holds the board. Too many cost only
/// speed, so the order of statements is ignored.
pub fn of_board(code: &Code, roles: &Roles) -> BTreeSet<usize> {
    let flows = flows(code);
    // A structure that holds the board can be copied whole.
    let boards = roles.both().into_iter().flat_map(|role| [role.board.variable, role.board.root]);
    let mut found: BTreeSet<Holder> = boards.flatten().map(Holder::Variable).collect();
    while let Some(flow) = flows.iter().find(|flow| !flow.is_disjoint(&found) && !flow.is_subset(&found)) {
        found.extend(flow);
    }
    found
        .into_iter()
        .filter_map(|holder| if let Holder::Variable(variable) = holder { Some(variable) } else { None })
        .collect()
}

/// Sets of holders that one assignment, argument or return connects.
fn flows(code: &Code) -> Vec<BTreeSet<Holder>> {
    let tokens = &code.tokens;
    let mut flows = Vec::new();
    let mut flow = |to: Holder, from: Range<usize>| {
        if !matches!(to, Holder::Variable(variable) if code.variables[variable].shape == Shape::Number) {
            flows.push(holders(code, from).chain([to]).collect());
        }
    };
    for at in 0..tokens.len() {
        for (argument, parameter) in code.arguments(at) {
            flow(Holder::Variable(parameter), argument);
        }
        if let Some(variable) = code.named(at) {
            let end = code.path(at).end;
            let is_declared = code.used(at).is_none();
            if tokens.at(end) == "=" || is_declared && matches!(tokens.at(end), "(" | "{" | ":") {
                flow(Holder::Variable(variable), end..tokens.next_of(end, &[";", ","]));
            }
        }
    }
    for (index, function) in code.functions.iter().enumerate() {
        for at in function.body.clone().filter(|&at| tokens.at(at) == "return") {
            flow(Holder::ResultOf(index), at..tokens.next_of(at, &[";"]));
        }
    }
    flows
}

/// Those whose address an expression may give. What goes into a call to the program's own function flows there.
fn holders(code: &Code, expression: Range<usize>) -> impl Iterator<Item = Holder> {
    let step = |&at: &usize| Some(if code.function(at).is_some() { code.tokens.after(at + 1) } else { at + 1 });
    let outside_calls = std::iter::successors(Some(expression.start), step).take_while(move |&at| at < expression.end);
    outside_calls.filter_map(|at| match (code.used(at), code.function(at)) {
        (Some(variable), _) => {
            let is_lent = code.variables[variable].shape != Shape::Number && code.access(at) == Access::Update;
            is_lent.then_some(Holder::Variable(variable))
        }
        (_, function) => function.filter(|&it| !code.returns_number(it)).map(Holder::ResultOf),
    })
}
