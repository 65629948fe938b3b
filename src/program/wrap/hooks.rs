//! Hooks in the rest of the program. While a search is skipped, the board and the scratch variables lag behind the
//! calls, so whatever could see them must first tell the run-time library.

use std::collections::BTreeSet;

use super::aliases;
use super::edits::Edits;
use super::effects::Effects;
use super::resets::ResetLoop;
use super::roles::Roles;
use crate::program::syntax::{Access, Code, Function, Span, Token, TypeKind, Use, Variable};

struct Hooks<'a, 'b> {
    roles: &'b Roles<'a>,
    effects: &'b Effects<'a>,
    board_aliases: BTreeSet<Variable<'a>>,
    edits: &'b mut Edits<'a>,
}

pub fn insert<'a>(code: &'a Code, roles: &Roles<'a>, effects: &Effects<'a>, edits: &mut Edits<'a>) {
    for &effect in &effects.guarded {
        edits.surround(effect, &format!("{{ __nq_effect({}); ", effect.start.line()), " }");
    }
    let mut hooks = Hooks { roles, effects, board_aliases: aliases::of_board(code, roles), edits };
    for function in code.functions().filter(|&function| !roles.has(function)) {
        if effects.functions.contains(&function) {
            hooks.hook_helper(function);
        } else {
            hooks.hook_ends_of_scope(function.body());
            hooks.hook_resets(function.body());
            hooks.hook_uses(function.body());
        }
    }
}

impl<'a> Hooks<'a, '_> {
    /// A helper of the shuffle or the check, such as `swap`, must stay quick. One hook at its top does for all its uses.
    fn hook_helper(&mut self, helper: Function<'a>) {
        let body = helper.body();
        if body.uses().any(|it| self.board_aliases.contains(&it.variable)) {
            self.edits.append(body.start.previous(), &format!(" __nq_look({});", body.start.line()));
        }
    }

    /// A skip must not write to a local board that is gone.
    fn hook_ends_of_scope(&mut self, body: Span<'a>) {
        for (number, Use { token, variable }) in body.locals().enumerate() {
            let (name, line) = (variable.name(), token.line());
            let extent = match variable.kind() {
                TypeKind::Indirect(1..) => format!("&{name}, sizeof {name}"),
                // A vector keeps its cells elsewhere.
                TypeKind::Other => "0, 0".into(),
                TypeKind::Indirect(0) | TypeKind::Number => continue,
            };
            if self.board_aliases.contains(&variable)
                && let Some(semicolon) = token.semicolon()
            {
                let guard = format!("struct __nq_scope __nq_scope{number} __attribute__((cleanup(__nq_scope_ends)))");
                self.edits.append(semicolon, &format!(" {guard} = {{ {extent}, {line} }};"));
            }
        }
    }

    /// A reset before each shuffle becomes a step of the skip, so that it costs nothing either.
    fn hook_resets(&mut self, body: Span<'a>) {
        for ResetLoop { statement, board, size, outer_row } in body.tokens().filter_map(ResetLoop::at) {
            let as_loop_leaves_it = outer_row.map(|row| format!("{row} = {size}")).unwrap_or_default();
            let skipped = format!("if (__nq_skips(__NQ_RESET, &{board}[0], {size})) {{ {as_loop_leaves_it}; }}");
            self.edits.surround(statement, &format!("{{ {skipped} else "), " }");
        }
    }

    /// `b[i]` becomes `(*(hook, &b))[i]`, which can still be assigned to.
    fn hook_uses(&mut self, body: Span<'a>) {
        let handed_on = self.handed_on(body);
        for it in body.uses() {
            let Some(hook) = self.hook_for(it, handed_on.contains(&it.token)) else { continue };
            let path = it.token.path().start.up_to(it.token.next());
            // In `{ .count = 0 }` the member is of a new structure, and has no address yet.
            if path.start.is_word() || path.start.is("(") {
                self.edits.surround(path, &format!("(*({hook}, &"), "))");
            }
        }
    }

    fn hook_for(&self, it: Use<'a>, is_handed_on: bool) -> Option<String> {
        let (access, line) = (it.access(), it.token.line());
        if access == Access::Through {
            return None;
        }
        if let Some(bit) = self.effects.scratch.iter().position(|&scratch| scratch == it.variable) {
            let is_set = access == Access::Assign && it.variable.is_number();
            return Some(if is_set { format!("__nq_sets({bit})") } else { format!("__nq_reads({bit}, {line})") });
        }
        let is_input = self.effects.inputs.contains(&it.variable);
        let touches_board = self.board_aliases.contains(&it.variable) && !is_handed_on;
        if touches_board && !is_input && only_writes_cells(it) {
            Some(format!("__nq_write({line})"))
        } else if touches_board || is_input && access != Access::Read {
            Some(format!("__nq_look({line})"))
        } else {
            None
        }
    }

    /// The uses that only hand an address to one of the program's functions, which has hooks of its own.
    fn handed_on(&self, body: Span<'a>) -> BTreeSet<Token<'a>> {
        let mut handed_on = BTreeSet::new();
        for (argument, parameter) in body.tokens().flat_map(Token::arguments) {
            if !matches!(parameter.kind(), TypeKind::Indirect(_)) {
                continue;
            }
            for token in argument.outermost() {
                let Some(variable) = token.variable() else { continue };
                // `swap(&b[i], &b[j])` changes cells, and only the two functions may be given one row of several boards.
                let is_whole = !token.next().is("[") || self.roles.is_board(parameter);
                if is_whole && (Use { token, variable }).access() == Access::Update {
                    handed_on.insert(token);
                }
            }
        }
        handed_on
    }
}

/// As in `b[i] = i` or `memcpy(b, ...)`. To assign a whole vector may free its cells.
fn only_writes_cells(it: Use) -> bool {
    it.access() == Access::Assign && it.token.next().is_among("[ ,")
}
