//! What the shuffle and the check do besides their jobs, read from the source.
//!
//! Watching a search cannot show that the millionth call is like the first thousand. The source can: it is so if the
//! functions keep nothing from call to call, but for counters that they never read.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::counters::{counters, is_private};
use super::dormant::{conditionals, has_effect, on_success};
use super::literal;
use super::roles::{Role, Roles};
use crate::program::syntax::{Access, Code, Home, is_among};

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
