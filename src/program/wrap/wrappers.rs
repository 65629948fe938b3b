//! The wrappers that stand in for the shuffle and the check. Each function becomes three:
//!
//! | Name | Does |
//! |---|---|
//! | its own | takes a step of a skipped search, or else calls the next. It is small enough to vanish into the caller's loop |
//! | `__nq_watched_` and its own | tells the run-time library before and after each call of the next, which may probe it |
//! | `__nq_real_` and its own | what the student wrote |

use super::edits::Edits;
use super::effects::Effects;
use super::roles::{Role, Roles};
use crate::program::syntax::{Function, Variable};

/// The C in which the two functions' wrappers differ.
struct Bodies {
    /// The step of a search that it is, and the hook that comes before it.
    step: &'static str,
    hook_before: &'static str,
    /// What a call that is left out returns.
    left_out: String,
    /// Calls the real function, as often as the hook after it asks.
    called: String,
}

pub fn insert<'a>(roles: &Roles<'a>, effects: &Effects<'a>, edits: &mut Edits<'a>) {
    for (role, bodies) in
        [(&roles.shuffle, shuffle_bodies(&roles.shuffle, effects)), (&roles.check, check_bodies(&roles.check))]
    {
        rename_to_real(role, edits);
        edits.append(role.function.body().end, &wrappers(role, &bodies, effects));
    }
}

fn shuffle_bodies(shuffle: &Role, effects: &Effects) -> Bodies {
    let (call, return_type) = (real_call(shuffle.function), &shuffle.return_type);
    let (left_out, called) = if return_type == "void" {
        ("return;".into(), format!("do {call}; while (__nq_after_shuffle());"))
    } else {
        (
            format!("return {};", effects.shuffle_result.as_deref().unwrap_or("0")),
            format!(
                "{return_type} __nq_value; do __nq_value = {call}; while (__nq_after_shuffle()); return __nq_value;"
            ),
        )
    };
    Bodies { step: "__NQ_SHUFFLE", hook_before: "__nq_before_shuffle", left_out, called }
}

fn check_bodies(check: &Role) -> Bodies {
    let (call, return_type) = (real_call(check.function), &check.return_type);
    let left_out = format!("return ({return_type})__nq.answer;");
    // The hook changes the answer only to end a probing run's search. Otherwise a fraction must come through whole.
    let called = format!(
        "for (;;) {{ {return_type} __nq_value = {call}; if (__nq_after_check(__nq_value)) continue; \
         if (__nq.answer == (long long)__nq_value) return __nq_value; {left_out} }}"
    );
    Bodies { step: "__NQ_CHECK", hook_before: "__nq_before_check", left_out, called }
}

fn arguments(function: Function) -> String {
    function.parameters().flatten().map(Variable::name).collect::<Vec<_>>().join(", ")
}

fn real_call(function: Function) -> String {
    format!("__nq_real_{}({})", function.name(), arguments(function))
}

fn parameter_list(function: Function) -> String {
    function.parameter_list().source().replace("register ", "")
}

/// The definition's head becomes a prototype of the wrapper, so that its linkage and attributes stay as they were.
fn rename_to_real<'a>(Role { function, return_type, .. }: &Role<'a>, edits: &mut Edits<'a>) {
    let (name, parameters) = (function.name(), parameter_list(*function));
    edits.replace(function.name_token(), &format!("{name}{parameters}; static {return_type} __nq_real_{name}"));
    for token in function.body().tokens() {
        if token.function() == Some(*function) {
            edits.replace(token, &format!("__nq_real_{name}"));
        } else if token.is_among("__func__ __FUNCTION__") {
            edits.replace(token, &format!("\"{name}\""));
        }
    }
}

/// They are one line, so that the lines after them keep their numbers.
fn wrappers<'a>(role: &Role<'a>, bodies: &Bodies, effects: &Effects<'a>) -> String {
    let Bodies { step, hook_before, left_out, called } = bodies;
    let (function, return_type, size) = (role.function, &role.return_type, &role.size.source);
    let (head, name) = (function.head().source(), function.name());
    let (parameters, arguments) = (parameter_list(function), arguments(function));

    let cell = format!("({})[0]", role.board.source);
    let is_floating = format!("(__typeof__({cell} + 0))0.5 != 0");
    let counters = effects.counters.get(&function).into_iter().flatten();
    let counters: String = counters.map(|counter| counter.source() + "; ").collect();
    let mark_scratch_stale = if effects.scratch.is_empty() { "" } else { "__nq.stale = -1;" };
    format!(
        " static __attribute__((noinline)) {return_type} __nq_watched_{name}{parameters} {{ \
            if ({hook_before}(&{cell}, sizeof {cell}, {is_floating}, {size})) {{ {counters} {left_out} }} \
            {called} \
        }} \
        __attribute__((always_inline, used)) {head} {name}{parameters} {{ \
            {mark_scratch_stale} \
            if (__nq_skips({step}, &{cell}, {size})) {{ {counters} {left_out} }} \
            return __nq_watched_{name}({arguments}); \
        }}"
    )
}
