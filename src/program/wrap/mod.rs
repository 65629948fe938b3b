//! Rewriting preprocessed source, so that its searches can be watched and skipped. Lines keep their numbers.

mod aliases;
mod counters;
mod dormant;
mod effects;
mod fill;
mod guards;
mod laps;
mod roles;

use std::ops::Range;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use effects::Effects;
pub use fill::Filling;
use roles::{Role, Roles};

use super::syntax::Code;

/// Reading more than any solution of the assignment holds would take long.
const MAX_TOKENS: usize = 30_000;
/// A solution takes milliseconds.
const PATIENCE: Duration = Duration::from_secs(10);
const TOO_HARD: &str = "its source is too long or too intricate to follow";

/// What is known of a wrapped program from its source.
#[derive(Clone, Debug)]
pub struct Wrapping {
    /// The names of the two functions.
    pub shuffle: String,
    pub check: String,
    /// Why no call of them may be left out.
    pub objection: Option<String>,
    /// The numbers written in the shuffle, which it may compare a draw with.
    pub literals: Vec<u32>,
}

/// Text to put before and after tokens, and in their place.
struct Edits {
    before: Vec<String>,
    instead: Vec<Option<String>>,
    after: Vec<String>,
}

impl Edits {
    fn new(code: &Code) -> Self {
        let count = code.tokens.len();
        Self { before: vec![String::new(); count], instead: vec![None; count], after: vec![String::new(); count] }
    }

    /// Later calls go inside earlier ones.
    fn around(&mut self, range: Range<usize>, before: impl AsRef<str>, after: impl AsRef<str>) {
        self.before[range.start] += before.as_ref();
        self.after[range.end - 1].insert_str(0, after.as_ref());
    }

    fn apply(&self, code: &Code, units: &[String]) -> Vec<String> {
        let edit = |(unit, text): (usize, &String)| {
            let (mut edited, mut copied) = (String::new(), 0);
            for (at, token) in code.tokens.all.iter().enumerate().filter(|(_, token)| token.unit == unit) {
                let middle = self.instead[at].as_deref().unwrap_or(token.text);
                edited.extend([&text[copied..token.start], &self.before[at], middle, &self.after[at]]);
                copied = token.start + token.text.len();
            }
            edited + &text[copied..]
        };
        units.iter().enumerate().map(edit).collect()
    }
}

/// The units with their variables filled, and with the shuffle and the check wrapped, or why they cannot be.
pub fn wrap(units: &[String], filling: Filling) -> (Vec<String>, Result<Wrapping, String>) {
    let ((sender, wrapped), copy) = (mpsc::channel(), units.to_vec());
    // Source that is made to be hard to follow must not hold up a class.
    thread::Builder::new().spawn(move || sender.send(rewrite(&copy, filling))).ok();
    wrapped.recv_timeout(PATIENCE).unwrap_or_else(|_| (units.to_vec(), Err(TOO_HARD.into())))
}

fn rewrite(units: &[String], filling: Filling) -> (Vec<String>, Result<Wrapping, String>) {
    let Some(code) = Code::within(units.iter().map(String::as_str), MAX_TOKENS) else {
        return (units.to_vec(), Err(TOO_HARD.into()));
    };
    let mut edits = Edits::new(&code);
    let wrapping = Roles::find(&code).map(|roles| wrap_roles(&code, &roles, &mut edits));
    fill::insert(&code, filling, &mut edits);
    // What is put in takes the addresses of variables.
    for at in (0..code.tokens.len()).filter(|&at| code.tokens.at(at) == "register") {
        edits.instead[at] = Some(String::new());
    }
    (edits.apply(&code, units), wrapping.ok_or("it has no functions like randperm(b, n) and checkboard(b, n)".into()))
}

fn wrap_roles(code: &Code, roles: &Roles, edits: &mut Edits) -> Wrapping {
    let found = Effects::find(code, roles);
    let (objection, effects) = (found.as_ref().err().cloned(), found.unwrap_or_default());
    for role in roles.both() {
        wrap_function(code, role, role.function == roles.check.function, &effects, edits);
    }
    if objection.is_none() {
        laps::insert(code, roles, &effects, edits);
        guards::insert(code, roles, &effects, edits);
    }
    let [shuffle, check] = roles.both().map(|role| &code.functions[role.function]);
    let literals = code.with_reached(shuffle.body.clone()).filter_map(|at| literal(code.tokens.at(at))).collect();
    Wrapping { shuffle: shuffle.name.into(), check: check.name.into(), objection, literals }
}

/// The units with one number written in place of some others.
pub fn with_literal(units: &[String], old: &[u32], new: u32) -> Vec<String> {
    let code = Code::of_tokens(units.iter().map(String::as_str));
    let mut edits = Edits::new(&code);
    for at in (0..code.tokens.len()).filter(|&at| literal(code.tokens.at(at)).is_some_and(|it| old.contains(&it))) {
        edits.instead[at] = Some(new.to_string());
    }
    edits.apply(&code, units)
}

fn literal(text: &str) -> Option<u32> {
    let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
    match digits.strip_prefix('0').filter(|rest| !rest.is_empty()) {
        Some(rest) => {
            rest.strip_prefix(['x', 'X']).map_or(u32::from_str_radix(rest, 8), |it| u32::from_str_radix(it, 16))
        }
        None => digits.parse(),
    }
    .ok()
}

/// Renames the function, and gives its name to a wrapper that is small enough to vanish into the caller's loop.
fn wrap_function(code: &Code, role: &Role, is_check: bool, effects: &Effects, edits: &mut Edits) {
    let (tokens, function) = (&code.tokens, &code.functions[role.function]);
    let (name, returns, size) = (function.name, &role.returns, &role.size.text);
    let name_at = function.head.end;
    let head = tokens.spell(function.head.clone());
    let parameters = tokens.spell(name_at + 1..tokens.after(name_at + 1)).replace("register ", "");
    let arguments: Vec<&str> = function.parameters.iter().flatten().map(|&it| code.variables[it].name).collect();
    let arguments = arguments.join(", ");

    let cell = format!("({})[0]", role.board.text);
    let board = format!("&{cell}, sizeof {cell}, (__typeof__({cell} + 0))0.5 != 0, {size}");
    let counters = effects.counters.get(&role.function).into_iter().flatten();
    let counters: String = counters.map(|it| laps::REPEATED.join(&tokens.spell(it.clone())) + ";").collect();
    let stale = if effects.working.is_empty() { "" } else { "__nq.stale = -1;" };
    let real = format!("__nq_real_{name}({arguments})");
    let (step, kind, unrun, run) = if is_check {
        let answer = format!("return ({returns})__nq.answer;");
        ("__NQ_CHECK", "check", answer.clone(), format!("while (__nq_after_check({real})) {{}} {answer}"))
    } else if returns == "void" {
        ("__NQ_SHUFFLE", "shuffle", "return;".into(), format!("do {real}; while (__nq_after_shuffle());"))
    } else {
        let unrun = format!("return {};", if effects.returned.is_empty() { "0" } else { &effects.returned });
        let run =
            format!("{returns} __nq_value; do __nq_value = {real}; while (__nq_after_shuffle()); return __nq_value;");
        ("__NQ_SHUFFLE", "shuffle", unrun, run)
    };
    let wrappers = format!(
        " static __attribute__((noinline)) {returns} __nq_watched_{name}{parameters} {{ \
            if (__nq_before_{kind}({board})) {{ {counters} {unrun} }} {run} }} \
        __attribute__((always_inline, used)) {head} {name}{parameters} {{ {stale} \
            if (__nq_skips({step}, &{cell}, {size})) {{ {counters} {unrun} }} \
            return __nq_watched_{name}({arguments}); }}"
    );

    edits.instead[name_at] = Some(format!("{name}{parameters}; static {returns} __nq_real_{name}"));
    edits.around(function.body.end..function.body.end + 1, "", wrappers);
    for at in function.body.clone() {
        if code.function(at) == Some(role.function) {
            edits.instead[at] = Some(format!("__nq_real_{name}"));
        } else if matches!(tokens.at(at), "__func__" | "__FUNCTION__") {
            edits.instead[at] = Some(format!("\"{name}\""));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::syntax::Tokens;

    /// Source is wrapped before the compiler has seen it, so it may be anything.
    #[test]
    fn mangled_source_is_rewritten_without_a_panic() {
        let programs = [
            include_str!("../../../tests/data/programs/plain.c"),
            include_str!("../../../tests/data/programs/structure.c"),
            include_str!("../../../tests/data/programs/no_arguments.c"),
            include_str!("../../../tests/data/programs/careful.c"),
            include_str!("../../../tests/data/programs/vectors.cpp"),
        ];
        let (mut random, mut wrapped) = (fastrand::Rng::with_seed(1), 0);
        let cases = std::env::var("CASES").map_or(1500, |cases| cases.parse().unwrap());
        for case in 0..cases {
            let tokens = Tokens::new([programs[case % programs.len()]]);
            let mut words = tokens.texts(0..tokens.len());
            for _ in 0..random.usize(1..6) {
                let (at, other) = (random.usize(..words.len()), words[random.usize(..words.len())]);
                match random.u8(..4) {
                    0 => drop(words.drain(at..words.len().min(at + random.usize(1..9)))),
                    1 => words.insert([0, at, words.len()][random.usize(..3)], other),
                    _ => words[at] = other,
                }
            }
            wrapped += usize::from(rewrite(&[words.join(" ")], Filling { byte: 0, is_c: true }).1.is_ok());
        }
        assert!(wrapped > cases / 5, "{wrapped}");
    }
}
