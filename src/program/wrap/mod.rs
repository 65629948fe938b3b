//! Rewriting preprocessed source, so that its searches can be watched and skipped. Lines keep their numbers.
//!
//! | Step | File |
//! |---|---|
//! | find the shuffle and the check | `roles` |
//! | see whether calls of them can be left out | `effects`; `harmless`, `counters` and `guarded` have what is allowed |
//! | find the branches that a probe could miss | `branches` |
//! | put a wrapper in place of each | `wrappers` |
//! | hook whatever else could see the board in mid-search | `hooks`, `resets` |
//! | give unset variables a known value | `fill` |
//!
//! What is put in calls `runtime/hooks.h`. `docs/development.md` has the invariants that all this keeps.

mod branches;
mod counters;
mod display;
mod edits;
mod effects;
mod fill;
mod guarded;
mod harmless;
mod hooks;
mod literals;
mod resets;
mod roles;
mod wrappers;

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub use display::with_right_display;
use edits::Edits;
use effects::Effects;
pub use literals::with_literal;
use roles::Roles;

use super::syntax::{Code, Home, Token};
use crate::facts::{Mention, Unset, WhyNotSkipped};

/// Reading more than any solution of the assignment holds would take long.
const MAX_TOKENS: usize = 30_000;
/// A solution takes milliseconds.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// What is known of a wrapped program from its source.
#[derive(Clone, Debug)]
pub struct Wrapping {
    /// The names of the two functions.
    pub shuffle: String,
    pub check: String,
    /// Why no call of them may be left out. They are still watched.
    pub objection: Option<WhyNotSkipped>,
    /// Each test in the shuffle that depends on the board or on a draw.
    pub branches: Vec<Mention>,
    /// The numbers written in the shuffle, which it may compare a draw with.
    pub literals: Vec<u32>,
    /// Whether anything that `main` leads to uses a global.
    pub uses_globals: bool,
}

pub struct Rewritten {
    pub units: Vec<String>,
    /// Or why the two functions are not wrapped.
    pub wrapping: Result<Wrapping, WhyNotSkipped>,
    /// The variables that are declared with no value.
    pub filled: Vec<Unset>,
}

/// `is_c` says that the source is not C++.
pub fn rewrite(units: &[String], is_c: bool) -> Rewritten {
    let ((sender, receiver), copy) = (mpsc::channel(), units.to_vec());
    // Source that is made to be hard to follow must not hold up a class.
    thread::Builder::new().spawn(move || sender.send(try_rewrite(&copy, is_c)).is_ok()).ok();
    let rewritten = receiver.recv_timeout(TIME_LIMIT).ok().flatten();
    rewritten.unwrap_or_else(|| Rewritten {
        units: units.to_vec(),
        wrapping: Err(WhyNotSkipped::TooIntricate),
        filled: Vec::new(),
    })
}

/// `None` if the source is too long, or its brackets do not pair.
fn try_rewrite(units: &[String], is_c: bool) -> Option<Rewritten> {
    let code = Code::read(units, MAX_TOKENS)?;
    let mut edits = Edits::default();
    let wrapping = match Roles::find(&code) {
        Some(roles) => Ok(wrap(&code, &roles, &mut edits)),
        None => Err(WhyNotSkipped::NoFunctions),
    };
    let filled = fill::insert(&code, is_c, &mut edits);
    // What is put in takes the addresses of variables, which `register` forbids.
    for token in code.all().tokens().filter(|token| token.is("register")) {
        edits.replace(token, "");
    }
    Some(Rewritten { units: edits.apply(units), wrapping, filled })
}

fn wrap<'a>(code: &'a Code, roles: &Roles<'a>, edits: &mut Edits<'a>) -> Wrapping {
    let (effects, objection) = match Effects::find(code, roles) {
        Ok(effects) => (effects, None),
        Err(why) => (Effects::default(), Some(why)),
    };
    wrappers::insert(roles, &effects, edits);
    if objection.is_none() {
        hooks::insert(code, roles, &effects, edits);
    }
    let (shuffle, check) = (roles.shuffle.function, roles.check.function);
    let literals = shuffle.body().with_reached().filter_map(literals::value).collect();
    let branches = branches::of_shuffle(code, roles, &effects.guarded);
    let from_main = code.functions().filter(|it| it.name() == "main").flat_map(|main| main.body().with_reached());
    let uses_globals = from_main.filter_map(Token::variable).any(|variable| variable.home() == Home::Global);
    Wrapping { shuffle: shuffle.name().into(), check: check.name().into(), objection, branches, literals, uses_globals }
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
            let rewritten = try_rewrite(&[words.join(" ")], true);
            wrapped += usize::from(rewritten.is_some_and(|it| it.wrapping.is_ok()));
        }
        assert!(wrapped > cases / 5, "{wrapped}");
    }
}
