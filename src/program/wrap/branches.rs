//! Branches that may be taken too seldom for any probe to meet them, such as a second shuffle of a board that is still
//! mostly in order.

use std::collections::BTreeSet;

use super::literals;
use super::roles::{DRAWS, Roles};
use crate::facts::Mention;
use crate::program::syntax::{Access, Code, Home, If, Span, Token, TypeKind, Use, Variable};

const COMPARISONS: &str = "? < > <= >= == != ! && ||";

pub fn mention<'a>(code: &'a Code, token: Token<'a>) -> Mention {
    let function = code.functions().find(|function| function.body().contains(token));
    Mention { function: function.map_or("", |it| it.name()).into(), word: token.text().into(), line: token.line() }
}

/// A right shuffle or check has no need to name a row, as in `b[3]`, or to test for one value, as in `== 7`.
pub fn is_special_case<'a>(token: Token<'a>, roles: &Roles<'a>) -> bool {
    names_a_row(token, roles) || tests_for_one_value(token, roles)
}

fn names_a_row<'a>(token: Token<'a>, roles: &Roles<'a>) -> bool {
    let may_be_board =
        |variable: Variable<'a>| variable.home() == Home::Parameter || roles.check.board.variable == Some(variable);
    if !token.variable().is_some_and(may_be_board) || !token.next().is("[") {
        return false;
    }
    let (row, after) = (token.next().inside(), token.next().after_group());
    // A recursive function works on its first row, but has no reason to compare it.
    let is_recursion = row.texts() == ["0"] && !after.is_among(COMPARISONS);
    row.uses().next().is_none() && !is_recursion
}

/// 0, 1 and 2 are flags and bounds, and a test of the size is the same for every board.
fn tests_for_one_value<'a>(token: Token<'a>, roles: &Roles<'a>) -> bool {
    let is_test =
        |sign: Token, other: Token<'a>| sign.is_among("== !=") && !other.variable().is_some_and(|it| roles.is_size(it));
    let (before, after) = (token.previous(), token.next());
    literals::value(token).is_some_and(|value| value > 2)
        && (is_test(before, before.previous()) || is_test(after, after.next()))
}

/// For each test in the shuffle or its helpers that depends on the board or on a draw, the word that makes it so.
pub fn of_shuffle<'a>(code: &'a Code, roles: &Roles<'a>, guarded: &[Span<'a>]) -> Vec<Mention> {
    let shuffle = roles.shuffle.function;
    let functions: BTreeSet<_> = shuffle.body().reached().into_iter().chain([shuffle]).collect();
    let is_guarded = |token: &Token| guarded.iter().any(|effect| effect.contains(*token));
    let tokens: Vec<Token> = functions.iter().flat_map(|it| it.body().tokens()).filter(|it| !is_guarded(it)).collect();
    let swap_guards: Vec<Token> =
        functions.iter().filter_map(|it| it.body().tokens().find(|&it| is_swap_guard(it))).collect();
    let random = random_variables(&tokens, &swap_guards);

    let (mut found, mut last_test) = (Vec::new(), None::<Span>);
    for &token in &tokens {
        if last_test.is_some_and(|test| test.contains(token)) {
            continue;
        }
        let Some(test) = test_at(token) else { continue };
        last_test = Some(test);
        if !swap_guards.contains(&token)
            && let Some(word) = test.tokens().find(|&token| is_random(token, &random))
        {
            found.push(mention(code, word));
        }
    }
    found
}

/// `if (i != j)` or `if (*a == *b)`. A row is so often swapped with itself that the probes meet both ways, so each
/// function may have one such test.
fn is_swap_guard(keyword: Token) -> bool {
    let Some(If { condition, .. }) = keyword.as_if() else { return false };
    let signs = condition.tokens().filter(|token| token.variable().is_none() && !token.is_among("* [ ]"));
    matches!(Vec::from_iter(signs.map(Token::text))[..], ["==" | "!=" | "<" | ">"])
}

/// The code that an `if` decides whether to run. If it jumps, that is the rest of its block too.
fn decided_by(keyword: Token) -> Span {
    let statement = keyword.statement();
    let jumps = statement.tokens().any(|token| token.is_among("continue break return goto"));
    if jumps { keyword.up_to(keyword.next_of(&[])) } else { statement }
}

/// The condition that a keyword has, or the expression that a comparison stands in.
fn test_at(token: Token) -> Option<Span> {
    match token.text() {
        "if" | "while" | "switch" => Some(token.next().inside()),
        "for" => {
            let condition = token.next().next().next_of(&[";"]).next();
            Some(condition.up_to(condition.next_of(&[";"]).min(token.next().inside().end)))
        }
        _ if token.is_among(COMPARISONS) => {
            let before = token.preceding().find(|token| token.is_among("; { } = return"))?;
            Some(before.next().up_to(before.next().next_of(&[";"])))
        }
        _ => None,
    }
}

/// The variables that are ever given a value which depends on the board or on a draw, or under a test that does.
fn random_variables<'a>(tokens: &[Token<'a>], swap_guards: &[Token<'a>]) -> BTreeSet<Variable<'a>> {
    let decided = swap_guards.iter().flat_map(|&keyword| decided_by(keyword).uses());
    let changed = decided.filter(|it| it.variable.is_number() && it.access() != Access::Read);
    let (mut random, mut flows) = (BTreeSet::from_iter(changed.map(|it| it.variable)), Vec::new());
    for &token in tokens {
        flows.extend(token.arguments());
        let Some(variable) = token.variable().or(token.declared()) else { continue };
        let sign = token.next();
        if sign.text().ends_with('=') && !sign.is_among(COMPARISONS) || sign.is_among("( {") {
            flows.push((sign.up_to(sign.next_of(&[";", ","])), variable));
        } else if variable.is_number() && (Use { token, variable }).is_lent() {
            random.insert(variable);
        }
    }
    while let Some(&(_, variable)) = flows
        .iter()
        .find(|(value, variable)| !random.contains(variable) && value.tokens().any(|token| is_random(token, &random)))
    {
        random.insert(variable);
    }
    random
}

/// Whatever is read from an array, through a pointer or from a container may be a cell of the board.
fn is_random<'a>(token: Token<'a>, random: &BTreeSet<Variable<'a>>) -> bool {
    let draws_or_reads_cell = |token: Token<'a>| {
        let Some(variable) = token.variable().filter(|it| !it.is_number()) else { return token.is_among(DRAWS) };
        let is_after_star = token.preceding().find(|token| !token.is("(")).is_some_and(|token| token.is("*"));
        let is_dereferenced = token.next().is("[") || is_after_star;
        let is_mere_address = matches!(variable.kind(), TypeKind::Indirect(1..)) && !is_dereferenced;
        !is_mere_address && (Use { token, variable }).access() != Access::Through
    };
    match token.function() {
        Some(function) => function.body().with_reached().any(draws_or_reads_cell),
        None => draws_or_reads_cell(token) || token.variable().is_some_and(|variable| random.contains(&variable)),
    }
}
