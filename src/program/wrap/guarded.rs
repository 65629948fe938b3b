//! Effects in the shuffle or the check that a guard keeps every skipped board from setting off, such as
//! `if (verbose) printf(...)`. If one runs all the same, a hook reports it and that search is not skipped.

use super::harmless::is_harmless;
use super::roles::{Role, Roles};
use crate::program::syntax::{Access, Function, If, Span, Token, is_word};

/// What a check does only for a solution, if that has an effect. No board that is skipped is a solution.
pub fn on_success<'a>(check: &Role<'a>) -> Option<Span<'a>> {
    let statements = check.function.body().statements();
    let (&last, earlier) = statements.split_last()?;
    let answer = last.start.returned()?;
    let for_solution = match answer.uses().next() {
        // ... return 0; ... displayboard(b, n); return 1;
        None => earlier.iter().rfind(|statement| statement.has("return"))?.end.up_to(last.start),
        // if (ok) displayboard(b, n); return ok;
        Some(flag) => {
            let If { condition, then } = earlier.last()?.start.as_if()?;
            let tests_only_flag = condition.tokens().all(|token| !token.is_word() || token.is(flag.token.text()));
            (answer.len() == 1 && tests_only_flag).then_some(then)?
        }
    };
    let is_felt = |token: Token| !is_harmless(token) || token.variable().is_some_and(|it| it.outlives_a_call());
    for_solution.with_reached().any(is_felt).then_some(for_solution)
}

/// The branches with an effect whose condition is the same for every board.
pub fn branches<'a>(function: Function<'a>, roles: &Roles<'a>) -> Vec<Span<'a>> {
    let mut branches = Vec::new();
    for If { condition, then } in function.body().tokens().filter_map(Token::as_if) {
        let is_steady = |token: Token<'a>| is_steady(token, then, function, roles);
        let is_same_for_every_board = is_range_test(condition, &roles.check) || condition.tokens().all(is_steady);
        if is_same_for_every_board && !then.with_reached().all(is_harmless) {
            branches.push(then);
        }
    }
    branches
}

/// Whether this is the call that a failed `assert` makes, and its condition is the same for every board.
pub fn is_steady_assertion<'a>(call: Token<'a>, function: Function<'a>, roles: &Roles<'a>) -> bool {
    // glibc writes `if (condition) ; else __assert_fail(...)`.
    let ends_statement = |token: &Token| token.is_among("; { }") && !token.next().is("else");
    let mut condition = call.preceding().take_while(|token| !ends_statement(token));
    call.is_among("__assert_fail __assert_rtn")
        && condition.all(|token| is_steady(token, call.alone(), function, roles))
}

/// Whether a token of a branch's condition means the same in every call: `verbose`, `n`, or `p` in `p == NULL`.
fn is_steady<'a>(token: Token<'a>, branch: Span<'a>, function: Function<'a>, roles: &Roles<'a>) -> bool {
    let Some(variable) = token.variable() else { return !token.calls_library() && token.function().is_none() };
    if !variable.is_number() {
        let reads_contents = token.next().is("[") || token.previous().is("*");
        return !reads_contents;
    }
    let mut uses = function.body().uses().filter(|it| it.variable == variable);
    let changes_only_in_branch = uses.all(|it| branch.contains(it.token) || it.access() == Access::Read);
    (variable.outlives_a_call() || roles.is_size(variable)) && changes_only_in_branch
}

/// `b[i] < 0 || b[i] >= n`, which is false for every permutation.
fn is_range_test(condition: Span, check: &Role) -> bool {
    let is_cell =
        |texts: &[&str]| matches!(texts, [board, "[", row, "]"] if *board == check.board.source && is_word(row));
    condition.texts().split(|text| *text == "||").all(|test| match test {
        [cell @ .., "<", "0"] => is_cell(cell),
        [cell @ .., ">=", limit] | [cell @ .., ">", limit, "-", "1"] => is_cell(cell) && *limit == check.size.source,
        _ => false,
    })
}
