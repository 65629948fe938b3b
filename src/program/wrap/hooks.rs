//! Hooks in the rest of the program. While a search is skipped, the board and the scratch variables lag behind the
//! calls, so whatever could see them must first tell the run-time library.
//!
//! No attempt is made to follow the board's address through the source, as C has too many ways to pass it on. Every
//! array, pointer and object is hooked.

use std::collections::BTreeSet;

use super::edits::Edits;
use super::effects::Effects;
use super::resets::ResetLoop;
use super::roles::Roles;
use crate::program::syntax::{Access, Code, Function, Span, Token, TypeKind, Use};

struct Hooks<'a, 'b> {
    effects: &'b Effects<'a>,
    edits: &'b mut Edits<'a>,
}

pub fn insert<'a>(code: &'a Code, roles: &Roles<'a>, effects: &Effects<'a>, edits: &mut Edits<'a>) {
    for &effect in &effects.guarded {
        edits.surround(effect, &format!("{{ __nq_effect({}); ", effect.start.line()), " }");
    }
    let mut hooks = Hooks { effects, edits };
    // A guarded effect may read what an earlier call has left in a scratch variable.
    for &effect in &effects.guarded {
        hooks.hook_uses(effect);
    }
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
        if body.uses().any(|it| !it.variable.is_number() || it.variable.outlives_a_call()) {
            self.edits.append(body.start.previous(), &format!(" __nq_look({});", body.start.line()));
        }
    }

    /// A skip must not write to a local board that is gone.
    fn hook_ends_of_scope(&mut self, body: Span<'a>) {
        for (number, Use { token, variable }) in body.locals().enumerate() {
            let (name, line) = (variable.name(), token.line());
            let is_handed_on = body.uses().any(|it| it.variable == variable && it.element().is_none());
            let extent = match variable.kind() {
                TypeKind::Indirect(1..) if is_handed_on => format!("&{name}, sizeof {name}"),
                // A vector keeps its cells elsewhere.
                TypeKind::Other => "0, 0".into(),
                TypeKind::Indirect(_) | TypeKind::Number => continue,
            };
            if let Some(semicolon) = token.semicolon() {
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

    /// What a hook makes of a use can still be assigned to.
    fn hook_uses(&mut self, body: Span<'a>) {
        let handed_on = handed_on(body);
        for it in body.uses().filter(|it| it.access() != Access::Through && !handed_on.contains(&it.token)) {
            let Some(name) = with_address(it) else { continue };
            if let Some(element) = it.element().filter(|_| !self.effects.scratch.contains(&it.variable)) {
                // Only its address tells whether it is one of the board's cells. An array keeps its own subscript,
                // which a trapping build checks.
                let (is_write, line) = (u8::from(it.access() == Access::Assign), it.token.line());
                let used = if it.variable.is_array() { name } else { element };
                let source = used.source();
                let before = format!("(*(__typeof__(&{source}))__nq_uses(&");
                self.edits.surround(used, &before, &format!(", sizeof {source}, {is_write}, {line}))"));
            } else if let Some(hook) = self.hook_for_whole(it) {
                self.edits.surround(name, &format!("(*({hook}, &"), "))");
            }
        }
    }

    fn hook_for_whole(&self, it: Use<'a>) -> Option<String> {
        let (access, line) = (it.access(), it.token.line());
        if let Some(bit) = self.effects.scratch.iter().position(|&scratch| scratch == it.variable) {
            let is_set = access == Access::Assign && it.variable.is_number();
            return Some(if is_set { format!("__nq_sets({bit})") } else { format!("__nq_reads({bit}, {line})") });
        }
        if it.variable.is_number() {
            let changes_input = self.effects.inputs.contains(&it.variable) && access != Access::Read;
            // An address may be kept in a number, as in `((int *)address)[i]`.
            let becomes_pointer = it.token.previous().is(")") && it.token.previous().previous().is("*");
            return (changes_input || becomes_pointer).then(|| format!("__nq_look({line})"));
        }
        // As in `v[i] = i` or `memcpy(b, ...)`. To assign a whole vector may free its cells.
        let only_writes_cells = access == Access::Assign && it.token.next().is_among("[ ,");
        Some(if only_writes_cells { format!("__nq_write({line})") } else { format!("__nq_look({line})") })
    }
}

/// The expression that names the variable, such as `s->cells`, if its address can be taken there as the program runs.
fn with_address(it: Use) -> Option<Span> {
    let name = it.token.path().start.up_to(it.token.next());
    // In `{ .count = 0 }` and in `make().count`, the member is of a new structure.
    let is_new = !name.start.is_word() && !name.start.is("(") || name.start.function().is_some() && !name.has("->");
    // What a static variable starts with is worked out before the program runs. The head of a function is no statement.
    let ends_statement = |token: &Token| token.is(";") || token.is("{") && token.previous().is(")");
    let is_constant = name.start.preceding().take_while(|token| !ends_statement(token)).any(|token| token.is("static"));
    if is_new || is_constant {
        return None;
    }
    Some(if name.start.previous().is("::") { name.start.previous().up_to(name.end) } else { name })
}

/// The uses that only hand an address to one of the program's functions, which has hooks of its own.
fn handed_on(body: Span) -> BTreeSet<Token> {
    let only_gives_address = |it: &Use| {
        let calls_method = it.token.next().is_among(". ->") && !it.token.next().next().is("data");
        !it.variable.is_number() && it.access() == Access::Update && it.element().is_none() && !calls_method
    };
    let mut handed_on = BTreeSet::new();
    for (argument, parameter) in body.tokens().flat_map(Token::arguments) {
        if matches!(parameter.kind(), TypeKind::Indirect(_)) {
            let uses = argument.outermost().filter_map(|token| Some(Use { token, variable: token.variable()? }));
            handed_on.extend(uses.filter(only_gives_address).map(|it| it.token));
        }
    }
    handed_on
}
