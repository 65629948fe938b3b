//! What the shuffle and the check do besides their jobs, read from the source.
//!
//! Watching a search cannot show that the millionth call is like the first thousand. The source can: it is so if the
//! functions keep nothing from call to call, but for counters that they never read.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::literal;
use super::roles::{Role, Roles};
use crate::program::syntax::{Access, Code, Home, Shape, is_among, is_number, is_word};

/// Library functions whose call leaves no trace but in its result and its arguments, and the draws.
const HARMLESS: &str = "random rand random_shuffle abs labs llabs fabs fabsf fabsl floor ceil trunc round fmod sqrt \
    pow min max fmin fmax malloc calloc free alloca __builtin_alloca memset memcpy memmove memcmp swap iota fill \
    begin end __builtin_expect __builtin_abs __assert_fail __assert_rtn";
const STREAMS: &str = "cout cerr clog cin asm __asm__ throw";
/// One bit each tells whether they are stale.
const MAX_WORKING: usize = 64;

/// What must be kept up while the two functions are not run.
#[derive(Default)]
pub struct Effects {
    /// The two and their helpers.
    pub functions: BTreeSet<usize>,
    /// By function: expressions such as `count++`, which a skipped call repeats.
    pub counters: BTreeMap<usize, Vec<Range<usize>>>,
    /// What the shuffle returns, every time.
    pub returned: String,
    /// Statements with effects whose condition no board or draw can change, or that only a solution reaches. Running
    /// one is reported.
    pub dormant: Vec<Range<usize>>,
    /// Outside variables that they only read.
    pub inputs: BTreeSet<usize>,
    /// Outside variables that they set before each use, such as a global `i`.
    pub working: Vec<usize>,
}

impl Effects {
    /// The error says why calls cannot be left out.
    pub fn find(code: &Code, roles: &Roles) -> Result<Self, String> {
        if let Some(line) = code.unfollowed {
            return Err(format!("line {line} begins code that is in no plain function"));
        }
        let mut effects = Self { returned: returned(code, &roles.shuffle)?, ..Self::default() };
        effects.dormant.extend(on_success(code, &roles.check));
        for role in roles.both() {
            effects.counters.insert(role.function, counters(code, role));
        }
        // For each outside variable, its uses in each function.
        let mut uses: BTreeMap<usize, BTreeMap<usize, Vec<usize>>> = BTreeMap::new();
        let mut unread = roles.both().map(|role| role.function).to_vec();
        while let Some(function) = unread.pop() {
            if !effects.functions.insert(function) {
                continue;
            }
            effects.dormant.extend(conditionals(code, roles, function));
            for at in code.functions[function].body.clone().filter(|&at| effects.is_live(at)) {
                if has_effect(code, at) {
                    return Err(blame(code, function, "uses", at));
                }
                unread.extend(code.function(at));
                if let Some(variable) = code.used(at).filter(|&it| is_outside(code, roles, at, it)) {
                    uses.entry(variable).or_default().entry(function).or_default().push(at);
                }
            }
        }
        uses.into_iter().try_for_each(|(variable, uses)| effects.sort(code, variable, &uses))?;
        for &function in &effects.functions {
            if let Some(at) = singles_out(code, roles, function, &effects) {
                return Err(blame(code, function, "makes a special case with", at));
            }
        }
        effects.counters.values_mut().for_each(|counters| counters.retain(|it| !is_private(code, it.clone())));
        Ok(effects)
    }

    fn is_live(&self, at: usize) -> bool {
        !self.dormant.iter().chain(self.counters.values().flatten()).any(|range| range.contains(&at))
    }

    /// Files a variable under inputs or working variables, if it is either.
    fn sort(&mut self, code: &Code, variable: usize, uses: &BTreeMap<usize, Vec<usize>>) -> Result<(), String> {
        let mut counted = self.counters.values().flatten().flat_map(|counter| code.uses(counter.clone()));
        let is_counter = counted.any(|(at, it)| it == variable && code.access(at) == Access::Update);
        let is_free = !is_counter && code.variables[variable].home != Home::Parameter;
        if is_free && uses.values().flatten().all(|&at| code.access(at) == Access::Read) {
            self.inputs.insert(variable);
            return Ok(());
        }
        let is_set_first = |uses: &[usize]| is_free && self.working.len() < MAX_WORKING && sets(code, uses);
        match uses.iter().find(|(_, uses)| !is_set_first(uses)) {
            Some((&function, uses)) => Err(blame(code, function, "depends on or changes", uses[0])),
            None => {
                self.working.push(variable);
                Ok(())
            }
        }
    }
}

fn blame(code: &Code, function: usize, verb: &str, at: usize) -> String {
    format!("{} {verb} `{}` on line {}", code.functions[function].name, code.tokens.at(at), code.line(at))
}

fn has_effect(code: &Code, at: usize) -> bool {
    let text = code.tokens.at(at);
    code.calls_library(at) && !is_among(text, HARMLESS) || is_among(text, STREAMS)
}

/// Whether a use is of something that lasts from call to call, other than the board and its size.
fn is_outside(code: &Code, roles: &Roles, at: usize, variable: usize) -> bool {
    let is_board = roles.both().iter().any(|role| [role.board.variable, role.board.root].contains(&Some(variable)));
    let is_size = roles.both().iter().any(|role| role.size.variable == Some(variable));
    let is_given = roles.both().iter().any(|role| code.functions[role.function].parameters.contains(&Some(variable)));
    let is_kept = code.variables[variable].lasts();
    (is_kept || is_given && !is_size) && !is_board && code.access(at) != Access::Through
}

/// Whether the first of a function's uses sets the variable, whatever the conditions around the others.
fn sets(code: &Code, uses: &[usize]) -> bool {
    let tokens = &code.tokens;
    let conditions = (0..uses[0]).filter(|&at| matches!(tokens.at(at), "if" | "else"));
    let branch = |at: usize| if tokens.at(at) == "if" { tokens.after(at + 1) } else { at + 1 };
    let mut around =
        conditions.map(|at| branch(at)..tokens.statement_end(branch(at))).filter(|it| it.contains(&uses[0]));
    code.access(uses[0]) == Access::Assign && around.all(|branch| uses.iter().all(|at| branch.contains(at)))
}

/// Whether an expression does nothing but add a constant to one variable or element: `c++`, `(*p) += 1`, `c = c + 1`.
pub fn counts(code: &Code, expression: Range<usize>) -> bool {
    let texts = code.tokens.texts(expression.clone());
    let target = match texts[..] {
        // `*p++` moves the pointer.
        ["*", .., "++" | "--"] => return false,
        ["++" | "--", ref target @ ..] | [ref target @ .., "++" | "--"] => target,
        [ref target @ .., "+=" | "-=", step] if is_number(step) => target,
        [ref assignment @ .., "+", step] if is_number(step) => match assignment.split_at(assignment.len() / 2) {
            (target, ["=", value @ ..]) if value == target => target,
            _ => return false,
        },
        _ => return false,
    };
    let is_plain = |text: &&str| is_word(text) || is_number(text) || is_among(text, "* ( ) [ ] . -> - +");
    let mut words = expression.filter(|&at| is_word(code.tokens.at(at)));
    let is_element = |at: usize| {
        let is_pointer = code.used(at).is_some_and(|it| matches!(code.variables[it].shape, Shape::Indirect(1..)));
        !is_pointer || code.tokens.before(at) == "*" || is_among(code.tokens.at(at + 1), "[ ->")
    };
    target.iter().all(is_plain) && words.all(|at| code.used(at).is_some() && !code.calls_library(at) && is_element(at))
}

/// What counts something outside the function, the same thing in every call. They end before their semicolons.
fn counters(code: &Code, role: &Role) -> Vec<Range<usize>> {
    let (tokens, body) = (&code.tokens, code.functions[role.function].body.clone());
    if code.reached(body.clone()).contains(&role.function) || tokens.texts(body.clone()).contains(&"goto") {
        return Vec::new();
    }
    let is_fixed =
        |variable: usize| code.uses(body.clone()).all(|(at, it)| it != variable || code.access(at) == Access::Read);
    let is_outer = |(at, variable): (usize, usize)| match code.variables[variable].home {
        _ if Some(variable) == role.board.variable => false,
        _ if Some(variable) == role.size.variable || code.access(at) == Access::Read && tokens.before(at) != "=" => {
            is_fixed(variable) && code.variables[variable].home != Home::Local
        }
        home => home != Home::Local,
    };
    let certain = code.statements(body.clone()).take_while(|it| !tokens.texts(it.clone()).contains(&"return"));
    let expressions = certain.map(|statement| statement.start..statement.end - 1);
    expressions.filter(|it| counts(code, it.clone()) && code.uses(it.clone()).all(is_outer)).collect()
}

/// Whether only its own function can see a counter, which is then not worth keeping.
fn is_private(code: &Code, counter: Range<usize>) -> bool {
    code.uses(counter).any(|(_, variable)| code.variables[variable].home == Home::Static)
}

fn returned(code: &Code, shuffle: &Role) -> Result<String, String> {
    let (tokens, function) = (&code.tokens, &code.functions[shuffle.function]);
    let returns = function.body.clone().filter(|&at| tokens.at(at) == "return");
    let values: BTreeSet<String> = returns.map(|at| tokens.spell(at + 1..tokens.next_of(at, &[";"]))).collect();
    let value = values.first().filter(|value| !value.is_empty()).map_or("0", String::as_str);
    let is_constant = value.parse::<i32>().is_ok() || is_among(value, "true false") || value == shuffle.board.text;
    match shuffle.returns.as_str() {
        "void" => Ok(String::new()),
        _ if values.len() <= 1 && is_constant => Ok(value.into()),
        _ => Err(format!("{} returns a value that may vary", function.name)),
    }
}

/// What a check does after its last early return, if that has effects: `displayboard(b, n); return 1;`.
fn on_success(code: &Code, check: &Role) -> Option<Range<usize>> {
    let statements: Vec<Range<usize>> = code.statements(code.functions[check.function].body.clone()).collect();
    let (last, earlier) = statements.split_last()?;
    let early = earlier.iter().rfind(|it| code.tokens.texts((*it).clone()).contains(&"return"))?;
    let is_felt = |at: usize| has_effect(code, at) || code.used(at).is_some_and(|it| code.variables[it].lasts());
    let is_constant = code.tokens.at(last.start) == "return" && code.uses(last.clone()).next().is_none();
    Some(early.end..last.start).filter(|tail| is_constant && code.with_reached(tail.clone()).any(is_felt))
}

/// The branches with effects whose condition is the same for every board: `if (verbose)`, `if (p == NULL)`.
fn conditionals(code: &Code, roles: &Roles, function: usize) -> Vec<Range<usize>> {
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
        (tokens.inside(at + 1).all(|at| is_steady(at, &branch)) && is_felt()).then_some(branch)
    };
    ifs.filter_map(dormant).collect()
}

/// A function that names a row, as in `b[3]`, or tests for one value, as in `== 7`, may treat specially a board or a draw
/// that is too rare for any probe. Right ones have no need of either.
fn singles_out(code: &Code, roles: &Roles, function: usize, effects: &Effects) -> Option<usize> {
    let tokens = &code.tokens;
    let is_size =
        |at: usize| code.used(at).is_some_and(|it| roles.both().iter().any(|role| role.size.variable == Some(it)));
    let is_board = |it: usize| code.variables[it].home == Home::Parameter || roles.check.board.variable == Some(it);
    let names_row = |at: usize| {
        let row = tokens.inside(at + 1);
        let is_constant = tokens.at(at + 1) == "[" && code.uses(row.clone()).next().is_none();
        // A recursive function works on its first row.
        let is_first = tokens.texts(row.clone()) == ["0"] && !is_among(tokens.at(row.end + 1), "== != < > <= >=");
        code.used(at).is_some_and(is_board) && is_constant && !is_first
    };
    let tests_value = |at: usize| {
        let is_test = |sign: usize, other: usize| is_among(tokens.at(sign), "== !=") && !is_size(other);
        literal(tokens.at(at)).is_some_and(|value| value > 2) && (is_test(at - 1, at - 2) || is_test(at + 1, at + 2))
    };
    code.functions[function].body.clone().find(|&at| effects.is_live(at) && (names_row(at) || tests_value(at)))
}
