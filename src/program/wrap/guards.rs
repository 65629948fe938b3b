//! Hooks in the rest of the program, so that it never sees a board or a variable that a skip has left behind.

use std::collections::BTreeSet;
use std::ops::Range;

use super::effects::Effects;
use super::roles::Roles;
use super::{Edits, aliases};
use crate::program::syntax::{Access, Code, Shape, Variable, is_word};

pub fn insert(code: &Code, roles: &Roles, effects: &Effects, edits: &mut Edits) {
    let (tokens, board) = (&code.tokens, aliases::of_board(code, roles));
    for dormant in &effects.dormant {
        edits.around(dormant.clone(), format!("{{ __nq_effect({}); ", code.line(dormant.start)), " }");
    }
    for (index, function) in code.functions.iter().enumerate() {
        let body = function.body.clone();
        if roles.both().iter().any(|role| role.function == index) {
            continue;
        }
        // A helper of the two is kept quick: one hook does for all its uses.
        if effects.functions.contains(&index) {
            if code.uses(body.clone()).any(|(_, variable)| board.contains(&variable)) {
                edits.around(body.start - 1..body.start, "", format!(" __nq_look({});", code.line(body.start)));
            }
            continue;
        }
        code.locals(body.clone()).filter(|it| board.contains(&it.1)).for_each(|(at, it)| scope(code, at, it, edits));
        let passed = passed_on(code, roles, body.clone());
        for at in body.clone() {
            if let Some((end, skipped)) = reset(code, at).filter(|_| tokens.at(at) == "for") {
                edits.around(at..end, format!("{{ {skipped} else "), " }");
            }
        }
        for (at, variable) in code.uses(body) {
            let (access, line) = (code.access(at), code.line(at));
            let is_look = board.contains(&variable) && !passed.contains(&at)
                || effects.inputs.contains(&variable) && access != Access::Read;
            let is_set = access == Access::Assign && code.variables[variable].shape == Shape::Number;
            let hook = match effects.working.iter().position(|&it| it == variable) {
                _ if access == Access::Through => continue,
                Some(bit) if is_set => format!("__nq_sets({bit})"),
                Some(bit) => format!("__nq_reads({bit}, {line})"),
                None if is_look && only_writes_cells(code, at) && !effects.inputs.contains(&variable) => {
                    format!("__nq_write({line})")
                }
                None if is_look => format!("__nq_look({line})"),
                None => continue,
            };
            // In `{ .count = 0 }` the member is of a new structure.
            let path = code.path(at).start..at + 1;
            if is_word(tokens.at(path.start)) || tokens.at(path.start) == "(" {
                edits.around(path, format!("(*({hook}, &"), "))");
            }
        }
    }
}

/// Has the end of a local variable reported, since a skip must not write to a board that is gone.
fn scope(code: &Code, at: usize, variable: usize, edits: &mut Edits) {
    let (Variable { name, shape, .. }, line) = (&code.variables[variable], code.line(at));
    let extent = match shape {
        Shape::Indirect(1..) => format!("&{name}, sizeof {name}"),
        // A vector keeps its cells elsewhere.
        Shape::Other => "0, 0".into(),
        _ => return,
    };
    if let Some(end) = code.semicolon(at) {
        let guard = format!("struct __nq_scope __nq_scope{at} __attribute__((cleanup(__nq_scope_ends)))");
        edits.around(end..end + 1, "", format!(" {guard} = {{ {extent}, {line} }};"));
    }
}

/// As in `b[i] = i` or `memcpy(b, ...)`. To assign a whole vector may free its cells.
fn only_writes_cells(code: &Code, at: usize) -> bool {
    let end = code.path(at).end;
    code.access(at) == Access::Assign && (end > at + 1 || code.tokens.at(end) == ",")
}

/// The uses that only hand an address to one of the program's functions, which has hooks of its own.
fn passed_on(code: &Code, roles: &Roles, body: Range<usize>) -> BTreeSet<usize> {
    let mut passed = BTreeSet::new();
    for (argument, parameter) in body.flat_map(|call| code.arguments(call)) {
        let is_board = roles.both().iter().any(|role| role.board.variable == Some(parameter));
        let outermost = code.tokens.outermost(argument.clone()).filter(|&at| code.used(at).is_some());
        let gives_address =
            |&at: &usize| code.access(at) == Access::Update && (is_board || code.path(at).end == at + 1);
        if matches!(code.variables[parameter].shape, Shape::Indirect(_)) {
            passed.extend(outermost.filter(gives_address));
        }
    }
    passed
}

/// For `for (i = 0; i < n; i++) b[i] = i;`: its end, and the `if` that does it as a step of a skipped search.
pub fn reset(code: &Code, start: usize) -> Option<(usize, String)> {
    let tokens = &code.tokens;
    let head = tokens.texts(tokens.inside(start + 1));
    let [ref kind @ .., row, "=", "0", ";", tested, "<", size, ";", one, other] = head[..] else { return None };
    let (body, end) = (tokens.after(start + 1), tokens.statement_end(start));
    let body = tokens.texts(if tokens.at(body) == "{" { tokens.inside(body) } else { body..end });
    let [board, "[", index, "]", "=", value, ";"] = body[..] else { return None };
    let counts = [tested, index, value] == [row; 3] && ([one, other] == [row, "++"] || [one, other] == ["++", row]);
    let is_plain = kind.iter().all(|word| is_word(word)) && size != row;
    let ending = if kind.is_empty() { format!("{row} = {size}") } else { String::new() };
    (counts && is_plain).then(|| (end, format!("if (__nq_skips(__NQ_RESET, &{board}[0], {size})) {{ {ending}; }}")))
}
