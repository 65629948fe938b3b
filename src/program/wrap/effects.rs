//! What the shuffle and the check do besides their jobs, read from the source.
//!
//! Watching a search cannot show that the millionth call is like the first thousand. The source can: it is so if the
//! functions keep nothing from call to call, but for counters that they never read.

use std::collections::{BTreeMap, BTreeSet};

use super::roles::{Role, Roles};
use super::{counters, guarded, literals};
use crate::facts::{Mention, WhyNotSkipped};
use crate::program::syntax::{Access, Code, Function, Home, Span, Token, Use, Variable, is_among};

/// The run-time library has one bit for each.
const MAX_SCRATCH: usize = 64;

/// What must be kept up while the two functions are not run.
#[derive(Default)]
pub struct Effects<'a> {
    /// The two and their helpers.
    pub functions: BTreeSet<Function<'a>>,
    /// Expressions such as `count++`, which a call that is left out repeats.
    pub counters: BTreeMap<Function<'a>, Vec<Span<'a>>>,
    /// What the shuffle returns, every time.
    pub shuffle_result: Option<String>,
    /// Statements with effects that no skipped board can reach.
    pub guarded: Vec<Span<'a>>,
    /// Outside variables that they only read. To change one ends a skip.
    pub inputs: BTreeSet<Variable<'a>>,
    /// Outside variables that they set before each use, such as a global `i`. A skip leaves these stale.
    pub scratch: Vec<Variable<'a>>,
}

/// The uses of one variable, in each function that has any.
type UsesByFunction<'a> = BTreeMap<Function<'a>, Vec<Use<'a>>>;

impl<'a> Effects<'a> {
    /// The error says why calls cannot be left out.
    pub fn find(code: &Code, roles: &Roles<'a>) -> Result<Self, WhyNotSkipped> {
        if let Some(line) = code.unfollowed {
            return Err(WhyNotSkipped::NotPlainFunction { line });
        }
        let mut effects = Self {
            shuffle_result: constant_result(&roles.shuffle)?,
            guarded: Vec::from_iter(guarded::on_success(&roles.check)),
            counters: roles.both().map(|role| (role.function, counters::counters(role))).into(),
            ..Self::default()
        };
        for (variable, uses) in effects.read_functions(roles)? {
            effects.add_outside_variable(variable, &uses)?;
        }
        effects.refuse_special_cases(roles)?;
        for counters in effects.counters.values_mut() {
            counters.retain(|&counter| !counters::is_private(counter));
        }
        Ok(effects)
    }

    /// The tokens of a function that a skipped call would have run, and that nothing makes up for.
    fn left_out(&self, function: Function<'a>) -> Vec<Token<'a>> {
        let accounted_for = || self.guarded.iter().chain(self.counters.values().flatten());
        function.body().tokens().filter(|&token| !accounted_for().any(|span| span.contains(token))).collect()
    }

    /// Reads the two functions and all that they call, refuses any effect, and gives their uses of outside variables.
    fn read_functions(
        &mut self,
        roles: &Roles<'a>,
    ) -> Result<BTreeMap<Variable<'a>, UsesByFunction<'a>>, WhyNotSkipped> {
        let mut outside: BTreeMap<Variable, UsesByFunction> = BTreeMap::new();
        let mut unread = vec![roles.shuffle.function, roles.check.function];
        while let Some(function) = unread.pop() {
            if !self.functions.insert(function) {
                continue;
            }
            self.guarded.extend(guarded::branches(function, roles));
            for token in self.left_out(function) {
                if guarded::has_effect(token) {
                    return Err(WhyNotSkipped::HasEffect(mention(function, token)));
                }
                unread.extend(token.function());
                if let Some(variable) = token.variable()
                    && is_outside(Use { token, variable }, roles)
                {
                    outside.entry(variable).or_default().entry(function).or_default().push(Use { token, variable });
                }
            }
        }
        Ok(outside)
    }

    /// An outside variable must be an input or scratch. Any other could carry something from one call to the next.
    fn add_outside_variable(&mut self, variable: Variable<'a>, uses: &UsesByFunction<'a>) -> Result<(), WhyNotSkipped> {
        let mut in_counters = self.counters.values().flatten().flat_map(|counter| counter.uses());
        let is_counted = in_counters.any(|it| it.variable == variable && it.access() == Access::Update);
        // A further parameter can differ in each call, and no hook could see that.
        let can_be_hooked = !is_counted && variable.home() != Home::Parameter;
        if can_be_hooked && uses.values().flatten().all(|it| it.access() == Access::Read) {
            self.inputs.insert(variable);
            return Ok(());
        }
        for (&function, uses) in uses {
            if !can_be_hooked || self.scratch.len() == MAX_SCRATCH || !is_set_before_use(uses) {
                return Err(WhyNotSkipped::KeepsState(mention(function, uses[0].token)));
            }
        }
        self.scratch.push(variable);
        Ok(())
    }

    /// A function that names a row, as in `b[3]`, or tests for one value, as in `== 7`, may treat specially a board or a
    /// draw that is too rare for any probe. Right ones have no need of either.
    fn refuse_special_cases(&self, roles: &Roles<'a>) -> Result<(), WhyNotSkipped> {
        for &function in &self.functions {
            for token in self.left_out(function) {
                if names_a_row(token, roles) || tests_for_one_value(token, roles) {
                    return Err(WhyNotSkipped::SpecialCase(mention(function, token)));
                }
            }
        }
        Ok(())
    }
}

fn mention(function: Function, token: Token) -> Mention {
    Mention { function: function.name().into(), word: token.text().into(), line: token.line() }
}

/// A wrapper must know what to return for a call that it leaves out.
fn constant_result(shuffle: &Role) -> Result<Option<String>, WhyNotSkipped> {
    if shuffle.return_type == "void" {
        return Ok(None);
    }
    let returned = shuffle.function.body().tokens().filter_map(Token::returned);
    let results: BTreeSet<String> = returned.map(Span::source).collect();
    let is_constant = |result: &str| {
        result.parse::<i32>().is_ok() || is_among(result, "true false") || result == shuffle.board.source
    };
    match Vec::from_iter(results.iter().map(String::as_str))[..] {
        [] | [""] => Ok(None),
        [result] if is_constant(result) => Ok(Some(result.into())),
        _ => Err(WhyNotSkipped::ReturnVaries { function: shuffle.function.name().into() }),
    }
}

/// Whether a use is of something from outside the call, other than the board and its size.
fn is_outside<'a>(it: Use<'a>, roles: &Roles<'a>) -> bool {
    let is_parameter = roles.both().iter().any(|role| role.function.parameters().any(|own| own == Some(it.variable)));
    let is_from_outside = it.variable.outlives_a_call() || is_parameter && !roles.is_size(it.variable);
    is_from_outside && !roles.board_holders().any(|board| board == it.variable) && it.access() != Access::Through
}

/// Whether the first of a function's uses sets the variable, in no branch that the others are outside of.
fn is_set_before_use(uses: &[Use]) -> bool {
    let first = uses[0];
    let branches = first.token.preceding().filter_map(|token| match token.text() {
        "else" => Some(token.next().statement()),
        _ => Some(token.as_if()?.then),
    });
    let mut around_first = branches.filter(|branch| branch.contains(first.token));
    first.access() == Access::Assign && around_first.all(|branch| uses.iter().all(|it| branch.contains(it.token)))
}

fn names_a_row<'a>(token: Token<'a>, roles: &Roles<'a>) -> bool {
    let may_be_board =
        |variable: Variable<'a>| variable.home() == Home::Parameter || roles.check.board.variable == Some(variable);
    if !token.variable().is_some_and(may_be_board) || !token.next().is("[") {
        return false;
    }
    let (row, after) = (token.next().inside(), token.next().after_group());
    // A recursive function works on its first row, but has no reason to compare it.
    let is_recursion = row.texts() == ["0"] && !after.is_among("== != < > <= >=");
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
