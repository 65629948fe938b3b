//! What the shuffle and the check do besides their jobs, read from the source.
//!
//! Watching a search cannot show that the millionth call is like the first thousand. The source can: it is so if the
//! functions are made wholly of what is known to be harmless, and keep nothing from call to call but counters that they
//! never read.

use std::collections::{BTreeMap, BTreeSet};

use super::branches::{is_special_case, mention};
use super::harmless::is_harmless;
use super::roles::{Role, Roles};
use super::{counters, guarded};
use crate::facts::WhyNotSkipped;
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
    pub fn find(code: &'a Code, roles: &Roles<'a>) -> Result<Self, WhyNotSkipped> {
        if let Some(line) = code.unfollowed {
            return Err(WhyNotSkipped::NotPlainFunction { line });
        }
        if !roles.check.function.returns_integer() {
            return Err(WhyNotSkipped::AnswerNotWhole { check: roles.check.function.name().into() });
        }
        let mut effects = Self {
            shuffle_result: constant_result(&roles.shuffle)?,
            guarded: Vec::from_iter(guarded::on_success(&roles.check)),
            counters: roles.both().map(|role| (role.function, counters::counters(role))).into(),
            ..Self::default()
        };
        for (variable, uses) in effects.read_functions(code, roles)? {
            // A wrapper reads the size again in each call.
            let is_size = roles.is_size(variable) && variable.home() != Home::Parameter;
            if !is_size && !effects.can_follow(code, variable) {
                let first_use = uses.values().flatten().next().expect("it was found by a use");
                return Err(WhyNotSkipped::SharesVariable(mention(code, first_use.token)));
            }
            let keeps_state = |token: Token<'a>| WhyNotSkipped::KeepsState(mention(code, token));
            effects.add_outside_variable(code, variable, &uses, is_size).map_err(keeps_state)?;
        }
        let mut left_out = effects.functions.iter().flat_map(|&function| effects.left_out(function));
        if let Some(token) = left_out.find(|&token| is_special_case(token, roles)) {
            return Err(WhyNotSkipped::SpecialCase(mention(code, token)));
        }
        effects.refuse_private_counters_in_use(code)?;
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
        code: &'a Code,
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
                if !is_harmless(token) && !guarded::is_steady_assertion(token, function, roles) {
                    return Err(WhyNotSkipped::HasEffect(mention(code, token)));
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
    fn add_outside_variable(
        &mut self,
        code: &'a Code,
        variable: Variable<'a>,
        uses: &UsesByFunction<'a>,
        is_size: bool,
    ) -> Result<(), Token<'a>> {
        let mut in_counters = self.counters.values().flatten().flat_map(|counter| counter.uses());
        let is_counted = in_counters.any(|it| it.variable == variable && it.access() == Access::Update);
        let is_only_read = !is_counted && uses.values().flatten().all(|it| it.access() == Access::Read);
        if is_only_read && (is_size || self.is_steady_input(code, variable, uses)) {
            self.inputs.insert(variable);
            return Ok(());
        }
        for uses in uses.values() {
            if is_counted || self.scratch.len() == MAX_SCRATCH || !is_set_before_use(uses) {
                return Err(uses[0].token);
            }
        }
        self.scratch.push(variable);
        Ok(())
    }

    /// The probes tried the functions with one value of it, so it may change only if it does nothing but guard effects.
    fn is_steady_input(&self, code: &'a Code, variable: Variable<'a>, uses: &UsesByFunction<'a>) -> bool {
        let is_guard = |it: &Use<'a>| {
            let mut tests = it.token.preceding().filter_map(Token::as_if);
            tests.any(|test| test.condition.contains(it.token) && self.guarded.contains(&test.then))
        };
        uses.values().flatten().all(is_guard) || code.all().only_reads(variable)
    }

    /// A wrapper cannot repeat a counter that only its function can see, so no guarded effect may use one.
    fn refuse_private_counters_in_use(&self, code: &'a Code) -> Result<(), WhyNotSkipped> {
        let private = self.counters.values().flatten().filter(|&&counter| counters::is_private(counter));
        let counted: BTreeSet<Variable> = private.flat_map(|counter| counter.uses()).map(|it| it.variable).collect();
        let mut in_guarded = self.guarded.iter().flat_map(|effect| effect.uses());
        match in_guarded.find(|it| it.variable.home() == Home::Static && counted.contains(&it.variable)) {
            Some(it) => Err(WhyNotSkipped::KeepsState(mention(code, it.token))),
            None => Ok(()),
        }
    }

    /// Whether the hooks see every use of a variable. One that a pointer can reach may be used under any name.
    fn can_follow(&self, code: &'a Code, variable: Variable<'a>) -> bool {
        let mut uses = code.all().uses().filter(|it| it.variable == variable);
        if !matches!(variable.home(), Home::Global | Home::Static) {
            false
        } else if variable.is_array() {
            uses.all(|it| self.functions.iter().any(|function| function.body().contains(it.token)))
        } else {
            variable.is_number() && !uses.any(Use::is_lent)
        }
    }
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
