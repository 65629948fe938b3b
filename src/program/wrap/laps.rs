//! Search loops that do nothing but count. All laps of such a loop are alike, so one lap can stand for millions: it
//! repeats each counting statement that many times, which a compiler turns into one addition.
//!
//! Any other loop goes round once for each skipped board, at a nanosecond or two.

use std::ops::Range;

use super::counters::counts;
use super::effects::Effects;
use super::roles::Roles;
use super::{Edits, guards};
use crate::program::syntax::{Access, Code, Shape, is_among, is_word};

/// Longer loops are not looked into.
const MAX_TOKENS: usize = 1000;

/// A counting statement, as often as the lap's weight says.
pub const REPEATED: [&str; 2] = ["({ long long __nq_k = __nq.weight; while (__nq_k--) ", "; })"];

struct Loop<'a> {
    code: &'a Code<'a>,
    roles: &'a Roles,
    whole: Range<usize>,
    parts: Parts,
}

#[derive(Clone, Default)]
struct Parts {
    checks: usize,
    counters: Vec<Range<usize>>,
    /// Branches that do something else, such as showing the solution. A lap that takes one is not like the next.
    unusual: Vec<Range<usize>>,
    /// The variables whose values a usual lap depends on.
    read: Vec<usize>,
}

pub fn insert(code: &Code, roles: &Roles, effects: &Effects, edits: &mut Edits) {
    let tokens = &code.tokens;
    let callers = code.functions.iter().enumerate().filter(|(index, _)| !effects.functions.contains(index));
    let mut taken = 0..0;
    for at in callers.flat_map(|(_, function)| function.body.clone()) {
        let (heads, body) = match tokens.at(at) {
            _ if taken.contains(&at) => continue,
            "do" => (vec![tokens.inside(tokens.statement_end(at + 1) + 1)], at + 1),
            "while" if tokens.at(tokens.after(at + 1)) != ";" => (vec![tokens.inside(at + 1)], tokens.after(at + 1)),
            "for" => {
                let test = tokens.next_of(at + 2, &[";"]) + 1;
                let step = tokens.next_of(test, &[";"]) + 1;
                (vec![test..step - 1, step..tokens.after(at + 1) - 1], tokens.after(at + 1))
            }
            _ => continue,
        };
        let (whole, body) = (at..tokens.statement_end(at), body..tokens.statement_end(body));
        let mut found = Loop { code, roles, whole: whole.clone(), parts: Parts::default() };
        if whole.len() > MAX_TOKENS
            || heads.iter().any(|head| head.end > whole.end)
            || !found.only_counts(&heads, body.clone(), effects)
        {
            continue;
        }
        edits.around(whole.clone(), "{ long long __nq_last = 0; ", " }");
        edits.around(body, "{ __nq_lap(&__nq_last); ", " }");
        found.parts.unusual.into_iter().for_each(|branch| edits.around(branch, "{ __nq_last = 0; ", " }"));
        found.parts.counters.into_iter().for_each(|counter| edits.around(counter, REPEATED[0], REPEATED[1]));
        taken = whole;
    }
}

impl Loop<'_> {
    fn only_counts(&mut self, heads: &[Range<usize>], body: Range<usize>, effects: &Effects) -> bool {
        let code = self.code;
        if !(self.test(heads[0].clone())
            && heads[1..].iter().all(|step| self.steps(step.clone()))
            && self.statement(body))
        {
            return false;
        }
        let counters = || self.parts.counters.iter().chain(effects.counters.values().flatten());
        let uses = || counters().flat_map(|counter| code.uses(counter.clone()));
        let is_counted = |variable: usize| uses().any(|(at, it)| it == variable && code.access(at) == Access::Update);
        let mut subscripts = uses().filter(|&(at, _)| code.tokens.before(at) == "[").map(|(_, variable)| variable);
        self.parts.checks == 1 && !self.parts.read.iter().any(|&it| is_counted(it)) && !subscripts.any(is_counted)
    }

    fn statement(&mut self, statement: Range<usize>) -> bool {
        let (tokens, start) = (&self.code.tokens, statement.start);
        match tokens.at(start) {
            "{" => self.code.statements(tokens.inside(start)).all(|inner| self.statement(inner)),
            "if" => {
                let then = tokens.after(start + 1)..tokens.statement_end(tokens.after(start + 1));
                let otherwise = then.end + 1..statement.end;
                [then, otherwise]
                    .into_iter()
                    .filter(|branch| !branch.is_empty())
                    .for_each(|branch| self.branch(branch));
                self.test(tokens.inside(start + 1))
            }
            "for" => guards::reset(self.code, start).is_some(),
            "continue" => true,
            _ => self.steps(start..statement.end - 1),
        }
    }

    fn branch(&mut self, branch: Range<usize>) {
        let before = self.parts.clone();
        if !self.statement(branch.clone()) {
            self.parts = before;
            self.parts.unusual.push(branch);
        }
    }

    /// Expressions with commas between, each a shuffle, a reset, a count, or the keeping of the check's answer.
    fn steps(&mut self, list: Range<usize>) -> bool {
        let (code, tokens) = (self.code, &self.code.tokens);
        tokens.items(list).into_iter().all(|step| {
            let equals = tokens.next_of(step.start, &["="]).min(step.end);
            match code.function(step.start) {
                Some(function) => {
                    let is_wanted = function == self.roles.shuffle.function || only_resets(code, function);
                    is_wanted && tokens.after(step.start + 1) == step.end && self.call(step.start)
                }
                None if counts(code, step.clone()) => {
                    self.parts.counters.push(step);
                    true
                }
                None => {
                    let (is_name, checks) = ((step.start..equals).all(|at| is_word(tokens.at(at))), self.parts.checks);
                    is_name && equals < step.end && self.test(equals + 1..step.end) && self.parts.checks > checks
                }
            }
        })
    }

    /// Whether an expression depends only on the check's answer, now or as it was kept.
    fn test(&mut self, test: Range<usize>) -> bool {
        let (code, mut at) = (self.code, test.start);
        while at < test.end {
            if code.function(at) == Some(self.roles.check.function) && self.call(at) {
                (self.parts.checks, at) = (self.parts.checks + 1, code.tokens.after(at + 1));
                continue;
            }
            let is_usual = match code.used(at) {
                Some(variable) => self.is_flag(variable),
                None => code.function(at).is_none() && !code.calls_library(at) && !is_change(code.tokens.at(at)),
            };
            if !is_usual {
                return false;
            }
            at += 1;
        }
        true
    }

    /// Whether it is a number that the loop sets, and that nothing anywhere counts with or points to.
    fn is_flag(&self, variable: usize) -> bool {
        let code = self.code;
        let mut uses = code.uses(0..code.tokens.len()).filter(|&(_, it)| it == variable);
        code.variables[variable].shape == Shape::Number
            && self.whole.clone().any(|at| code.named(at) == Some(variable) && code.tokens.at(at + 1) == "=")
            && uses.all(|(at, _)| code.access(at) != Access::Update)
    }

    /// Whether the arguments of a call are the same in every lap.
    fn call(&mut self, name: usize) -> bool {
        let (code, arguments) = (self.code, self.code.tokens.inside(name + 1));
        let read = code.uses(arguments.clone()).filter(|&(at, _)| code.access(at) == Access::Read);
        self.parts.read.extend(read.map(|(_, variable)| variable));
        let is_plain =
            |at: usize| code.function(at).is_none() && !code.calls_library(at) && !is_change(code.tokens.at(at));
        code.tokens.at(name + 1) == "(" && arguments.into_iter().all(is_plain)
    }
}

fn is_change(text: &str) -> bool {
    is_among(text, "++ -- { << >>") || text.ends_with('=') && !is_among(text, "== != <= >=")
}

/// Whether a function is nothing but a loop that resets a board, and its declarations.
fn only_resets(code: &Code, function: usize) -> bool {
    code.statements(code.functions[function].body.clone()).all(|statement| {
        let is_declaration = matches!(code.tokens.texts(statement.clone())[..], ["int", _, ";"]);
        is_declaration || code.tokens.at(statement.start) == "for" && guards::reset(code, statement.start).is_some()
    })
}
