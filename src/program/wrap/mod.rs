//! Rewriting preprocessed source, so that its searches can be watched and skipped. Lines keep their numbers.
//!
//! | Step | File |
//! |---|---|
//! | find the shuffle and the check | `roles` |
//! | see whether calls of them can be left out | `effects`, with `counters` and `guarded` for the effects that are allowed |
//! | put a wrapper in place of each | `wrappers` |
//! | let one iteration of a loop that only counts stand for many | `counting_loops` |
//! | hook whatever else could see the board in mid-search | `hooks`, with `aliases` for what could, and `resets` |
//! | give unset variables a known value | `fill` |
//!
//! What is put in calls `runtime/hooks.h`. `docs/development.md` has the invariants that all this keeps.

mod aliases;
mod counters;
mod counting_loops;
mod edits;
mod effects;
mod fill;
mod guarded;
mod hooks;
mod literals;
mod resets;
mod roles;
mod wrappers;

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use edits::Edits;
use effects::Effects;
pub use fill::Filling;
pub use literals::with_literal;
use roles::Roles;

use super::syntax::Code;
use crate::facts::WhyNotSkipped;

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
    /// The numbers written in the shuffle, which it may compare a draw with.
    pub literals: Vec<u32>,
}

pub struct Rewritten {
    pub units: Vec<String>,
    /// Or why the two functions are not wrapped.
    pub wrapping: Result<Wrapping, WhyNotSkipped>,
}

pub fn rewrite(units: &[String], filling: Filling) -> Rewritten {
    let ((sender, receiver), copy) = (mpsc::channel(), units.to_vec());
    // Source that is made to be hard to follow must not hold up a class.
    thread::Builder::new().spawn(move || sender.send(try_rewrite(&copy, filling)).is_ok()).ok();
    let rewritten = receiver.recv_timeout(TIME_LIMIT).ok().flatten();
    rewritten.unwrap_or_else(|| Rewritten { units: units.to_vec(), wrapping: Err(WhyNotSkipped::TooIntricate) })
}

/// `None` if the source is too long, or its brackets do not pair.
fn try_rewrite(units: &[String], filling: Filling) -> Option<Rewritten> {
    let code = Code::read(units, MAX_TOKENS)?;
    let mut edits = Edits::default();
    let wrapping = match Roles::find(&code) {
        Some(roles) => Ok(wrap(&code, &roles, &mut edits)),
        None => Err(WhyNotSkipped::NoFunctions),
    };
    fill::insert(&code, filling, &mut edits);
    // What is put in takes the addresses of variables, which `register` forbids.
    for token in code.all().tokens().filter(|token| token.is("register")) {
        edits.replace(token, "");
    }
    Some(Rewritten { units: edits.apply(units), wrapping })
}

fn wrap<'a>(code: &'a Code, roles: &Roles<'a>, edits: &mut Edits<'a>) -> Wrapping {
    let (effects, objection) = match Effects::find(code, roles) {
        Ok(effects) => (effects, None),
        Err(why) => (Effects::default(), Some(why)),
    };
    wrappers::insert(roles, &effects, edits);
    if objection.is_none() {
        counting_loops::insert(code, roles, &effects, edits);
        hooks::insert(code, roles, &effects, edits);
    }
    let (shuffle, check) = (roles.shuffle.function, roles.check.function);
    let literals = shuffle.body().with_reached().filter_map(literals::value).collect();
    Wrapping { shuffle: shuffle.name().into(), check: check.name().into(), objection, literals }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::syntax::Tokens;

    #[test]
    fn one_iteration_stands_for_many_only_in_a_loop_that_does_nothing_but_count() {
        let plain = include_str!("../../../tests/data/programs/plain.c");
        let search = "do { randperm(b, n); count++; } while (!checkboard(b, n));";
        for (instead, only_counts) in [
            (search, true),
            ("for (count = 1; randperm(b, n), !checkboard(b, n); count++) {}", false),
            ("while (1) { randperm(b, n); count += 1; if (checkboard(b, n)) break; }", true),
            ("for (int found = 0; !found; count++) { randperm(b, n); found = checkboard(b, n); }", true),
            ("do { randperm(b, n); count++; } while (!checkboard(b, n) && count < 9999);", false),
            ("do { randperm(b, n); total += count++; } while (!checkboard(b, n));", false),
        ] {
            let source = plain.replace(search, instead).replace("#include", "//");
            let rewritten = rewrite(&[source], Filling { byte: 0, is_c: true });
            assert_eq!(rewritten.units[0].contains("__nq_iterate"), only_counts, "{instead}");
        }
    }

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
            let rewritten = try_rewrite(&[words.join(" ")], Filling { byte: 0, is_c: true });
            wrapped += usize::from(rewritten.is_some_and(|it| it.wrapping.is_ok()));
        }
        assert!(wrapped > cases / 5, "{wrapped}");
    }
}
