//! Search loops that do nothing but count, as `do { randperm(b, n); count++; } while (!checkboard(b, n));` does.
//!
//! Going round once for each skipped board would cost a whole run some seconds of its time limit. But all iterations of
//! such a loop are alike, so one can stand for millions. It repeats each counter that many times, which a compiler turns
//! into one addition.

use super::counters::{REPEAT, is_count};
use super::edits::Edits;
use super::effects::Effects;
use super::resets::ResetLoop;
use super::roles::Roles;
use crate::program::syntax::{Access, Code, Span, Token, Use, Variable};

/// Longer loops are not looked into.
const MAX_TOKENS: usize = 1000;

/// A `do`, `while` or `for` statement.
struct Loop<'a> {
    whole: Span<'a>,
    condition: Span<'a>,
    /// The third part of a `for`.
    step: Option<Span<'a>>,
    body: Span<'a>,
}

/// What one iteration of a loop does.
#[derive(Clone, Default)]
struct Iteration<'a> {
    /// How often it calls the check.
    checks: usize,
    counters: Vec<Span<'a>>,
    /// Branches that do something else, such as showing the solution. An iteration that takes one is not like the next.
    other_branches: Vec<Span<'a>>,
    /// The variables that its calls are given.
    arguments: Vec<Variable<'a>>,
}

/// Reads a loop. Each method takes in one part, and says whether that is the same in every iteration.
struct LoopReader<'a, 'b> {
    code: &'a Code<'a>,
    roles: &'b Roles<'a>,
    whole: Span<'a>,
    iteration: Iteration<'a>,
}

pub fn insert<'a>(code: &'a Code, roles: &Roles<'a>, effects: &Effects<'a>, edits: &mut Edits<'a>) {
    let callers = code.functions().filter(|function| !effects.functions.contains(function));
    let mut last_rewritten: Option<Span> = None;
    for found in callers.flat_map(|function| function.body().tokens()).filter_map(Loop::at) {
        if last_rewritten.is_some_and(|outer| outer.contains(found.whole.start)) {
            continue;
        }
        let mut reader = LoopReader { code, roles, whole: found.whole, iteration: Iteration::default() };
        if reader.whole_loop(&found) && reader.iteration.only_counts(effects) {
            rewrite(&found, &reader.iteration, edits);
            last_rewritten = Some(found.whole);
        }
    }
}

fn rewrite<'a>(found: &Loop<'a>, iteration: &Iteration<'a>, edits: &mut Edits<'a>) {
    edits.surround(found.whole, "{ long long __nq_last = 0; ", " }");
    edits.surround(found.body, "{ __nq_iterate(&__nq_last); ", " }");
    for &branch in &iteration.other_branches {
        edits.surround(branch, "{ __nq_last = 0; ", " }");
    }
    for &counter in &iteration.counters {
        edits.surround(counter, REPEAT[0], REPEAT[1]);
    }
}

impl<'a> Loop<'a> {
    fn at(keyword: Token<'a>) -> Option<Self> {
        if !keyword.is_among("do while for") {
            return None;
        }
        let (whole, bracket) = (keyword.statement(), keyword.next());
        let (condition, step, body) = match keyword.text() {
            "do" => {
                let body = keyword.next().statement();
                (body.end.next().inside(), None, body)
            }
            // The end of a `do` loop, or a loop with no body.
            "while" if bracket.after_group().is(";") => return None,
            "while" => (bracket.inside(), None, bracket.after_group().statement()),
            _ => {
                let first_semicolon = bracket.next().next_of(&[";"]);
                let second_semicolon = first_semicolon.next().next_of(&[";"]);
                let step = second_semicolon.next().up_to(bracket.inside().end);
                (first_semicolon.next().up_to(second_semicolon), Some(step), bracket.after_group().statement())
            }
        };
        let is_well_formed = condition.end <= whole.end && step.is_none_or(|step| step.end <= whole.end);
        (is_well_formed && whole.len() <= MAX_TOKENS).then_some(Self { whole, condition, step, body })
    }
}

impl<'a> Iteration<'a> {
    /// Whether it tries one board, and nothing that it does depends on what is counted.
    fn only_counts(&self, effects: &Effects<'a>) -> bool {
        let counters = self.counters.iter().chain(effects.counters.values().flatten());
        let uses: Vec<Use> = counters.flat_map(|counter| counter.uses()).collect();
        let is_counted = |variable| uses.iter().any(|it| it.variable == variable && it.access() == Access::Update);
        let subscripts = uses.iter().filter(|it| it.token.previous().is("[")).map(|it| it.variable);
        self.checks == 1 && !self.arguments.iter().copied().chain(subscripts).any(is_counted)
    }
}

impl<'a> LoopReader<'a, '_> {
    fn whole_loop(&mut self, found: &Loop<'a>) -> bool {
        self.condition(found.condition)
            && found.step.is_none_or(|step| self.expressions(step))
            && self.statement(found.body)
    }

    fn statement(&mut self, statement: Span<'a>) -> bool {
        let start = statement.start;
        if let Some(test) = start.as_if() {
            let otherwise = test.then.end.next().up_to(statement.end);
            for branch in [test.then, otherwise].into_iter().filter(|branch| branch.len() > 0) {
                self.branch(branch);
            }
            return self.condition(test.condition);
        }
        match start.text() {
            "{" => start.inside().statements().into_iter().all(|inner| self.statement(inner)),
            "for" => ResetLoop::at(start).is_some(),
            "continue" => true,
            _ => self.expressions(start.up_to(statement.last())),
        }
    }

    /// A branch may do anything, as long as it is marked.
    fn branch(&mut self, branch: Span<'a>) {
        let before = self.iteration.clone();
        if !self.statement(branch) {
            self.iteration = before;
            self.iteration.other_branches.push(branch);
        }
    }

    fn expressions(&mut self, list: Span<'a>) -> bool {
        list.items().into_iter().all(|expression| self.expression(expression))
    }

    /// It must be a shuffle, a reset, a count, or the keeping of the check's answer.
    fn expression(&mut self, expression: Span<'a>) -> bool {
        let start = expression.start;
        if let Some(function) = start.function() {
            let is_step = function == self.roles.shuffle.function || ResetLoop::is_all_of(function);
            return is_step && start.next().after_group() == expression.end && self.call(start);
        }
        if is_count(expression) {
            self.iteration.counters.push(expression);
            return true;
        }
        let (equals, checks_before) = (start.next_of(&["="]), self.iteration.checks);
        equals < expression.end
            && start.up_to(equals).tokens().all(Token::is_word)
            && self.condition(equals.next().up_to(expression.end))
            && self.iteration.checks > checks_before
    }

    /// It may depend only on the check's answer, now or as it was kept.
    fn condition(&mut self, condition: Span<'a>) -> bool {
        let mut token = condition.start;
        while token < condition.end {
            if token.function() == Some(self.roles.check.function) && self.call(token) {
                self.iteration.checks += 1;
                token = token.next().after_group();
            } else if token.variable().map_or(is_passive(token), |variable| self.is_flag(variable)) {
                token = token.next();
            } else {
                return false;
            }
        }
        true
    }

    /// Whether it is a number that the loop sets, and that nothing anywhere counts with or points to.
    fn is_flag(&self, variable: Variable<'a>) -> bool {
        let sets_it =
            |token: Token<'a>| token.variable().or(token.declared()) == Some(variable) && token.next().is("=");
        variable.is_number()
            && self.whole.tokens().any(sets_it)
            && self.code.all().uses().all(|it| it.variable != variable || it.access() != Access::Update)
    }

    /// Its arguments must have no effect.
    fn call(&mut self, name: Token<'a>) -> bool {
        let arguments = name.next().inside();
        let read = arguments.uses().filter(|it| it.access() == Access::Read);
        self.iteration.arguments.extend(read.map(|it| it.variable));
        name.next().is("(") && arguments.tokens().all(is_passive)
    }
}

/// Whether a token neither calls anything nor changes anything. In C++, `<<` may print.
fn is_passive(token: Token) -> bool {
    let assigns = token.text().ends_with('=') && !token.is_among("== != <= >=");
    token.function().is_none() && !token.calls_library() && !assigns && !token.is_among("++ -- { << >>")
}
