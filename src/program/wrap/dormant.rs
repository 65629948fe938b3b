//! Effects in the shuffle or the check that no board of a search can set off. If one runs all the same, it is reported.

use std::ops::Range;

use super::roles::{Role, Roles};
use crate::program::syntax::{Access, Code, Shape, is_among, is_word};

/// Library functions whose call leaves no trace but in its result and its arguments, and the draws.
const HARMLESS: &str = "random rand random_shuffle abs labs llabs fabs fabsf fabsl floor ceil trunc round fmod sqrt \
    pow min max fmin fmax malloc calloc free alloca __builtin_alloca memset memcpy memmove memcmp swap iota fill \
    begin end __builtin_expect __builtin_abs __builtin_FILE __builtin_LINE __assert_fail __assert_rtn";
const STREAMS: &str = "cout cerr clog cin asm __asm__ throw";

pub fn has_effect(code: &Code, at: usize) -> bool {
    let text = code.tokens.at(at);
    code.calls_library(at) && !is_among(text, HARMLESS) || is_among(text, STREAMS)
}

/// What a check does last for a solution, if that has effects: `displayboard(b, n); return 1;` after its last early
/// return, or `if (ok) displayboard(b, n); return ok;`.
pub fn on_success(code: &Code, check: &Role) -> Option<Range<usize>> {
    let tokens = &code.tokens;
    let statements: Vec<Range<usize>> = code.statements(code.functions[check.function].body.clone()).collect();
    let (last, earlier) = statements.split_last().filter(|it| tokens.at(it.0.start) == "return")?;
    let tail = match code.uses(last.clone()).next() {
        None => earlier.iter().rfind(|it| tokens.texts((*it).clone()).contains(&"return"))?.end..last.start,
        Some((answer, _)) => {
            let test = earlier.last().filter(|it| tokens.at(it.start) == "if" && last.len() == 3)?.start + 1;
            let is_answer = |at: usize| !is_word(tokens.at(at)) || tokens.at(at) == tokens.at(answer);
            tokens.inside(test).all(is_answer).then(|| tokens.after(test)..tokens.statement_end(tokens.after(test)))?
        }
    };
    let is_felt = |at: usize| has_effect(code, at) || code.used(at).is_some_and(|it| code.variables[it].lasts());
    Some(tail).filter(|tail| code.with_reached(tail.clone()).any(is_felt))
}

/// The branches with effects whose condition is the same for every board: `if (verbose)`, `if (p == NULL)`, and
/// `if (b[i] < 0 || b[i] >= n)`, since boards that are skipped are permutations.
pub fn conditionals(code: &Code, roles: &Roles, function: usize) -> Vec<Range<usize>> {
    let tokens = &code.tokens;
    let is_steady = |at: usize, branch: &Range<usize>| match code.used(at).map(|it| (it, &code.variables[it])) {
        Some((_, variable)) if variable.shape != Shape::Number => tokens.at(at + 1) != "[" && tokens.before(at) != "*",
        Some((index, variable))
            if variable.lasts() || roles.both().iter().any(|it| it.size.variable == Some(index)) =>
        {
            let mut uses = code.uses(code.functions[function].body.clone()).filter(|&(_, it)| it == index);
            uses.all(|(at, _)| branch.contains(&at) || code.access(at) == Access::Read)
        }
        Some(_) => false,
        None => !code.calls_library(at) && code.function(at).is_none(),
    };
    let ifs = code.functions[function].body.clone().filter(|&at| tokens.at(at) == "if");
    let dormant = |at: usize| {
        let branch = tokens.after(at + 1)..tokens.statement_end(tokens.after(at + 1));
        let is_felt = || code.with_reached(branch.clone()).any(|at| has_effect(code, at));
        let test = tokens.inside(at + 1);
        let is_same = is_range_test(code, roles, test.clone()) || test.into_iter().all(|at| is_steady(at, &branch));
        (is_same && is_felt()).then_some(branch)
    };
    ifs.filter_map(dormant).collect()
}

fn is_range_test(code: &Code, roles: &Roles, test: Range<usize>) -> bool {
    let is_cell = |texts: &[&str]| match texts {
        [board, "[", row, "]"] => *board == roles.check.board.text && is_word(row),
        _ => false,
    };
    let texts = code.tokens.texts(test);
    texts.split(|text| *text == "||").all(|side| match side {
        [cell @ .., "<", "0"] => is_cell(cell),
        [cell @ .., ">=", limit] | [cell @ .., ">", limit, "-", "1"] => {
            is_cell(cell) && *limit == roles.check.size.text
        }
        _ => false,
    })
}
