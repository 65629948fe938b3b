//! The author's own helpers, written out where they are called. So it makes no difference which helpers a copy has.

use std::collections::{HashMap, HashSet};

use super::expression::Expression;
use super::steps::{Block, Step};
use super::vocabulary::Symbol;

/// These bound the work, as helpers can call one another many times over.
const MAX_DEPTH: usize = 4;
const MAX_STEPS: usize = 3000;
const MAX_VALUE_SYMBOLS: usize = 30;

/// The steps of each block that is no helper, with those of its helpers in their places.
pub fn inlined<'a>(blocks: &[Block<'a>]) -> Vec<Vec<Step<'a>>> {
    let functions = blocks.iter().filter_map(|block| Some((block.name?, block))).collect();
    let mut inliner =
        Inliner { functions, steps_left: MAX_STEPS, open: Vec::new(), steps: Vec::new(), helpers: HashSet::new() };
    let mut bodies = Vec::new();
    for block in blocks {
        inliner.open = Vec::from_iter(block.name);
        block.steps.iter().for_each(|step| inliner.add(step, &step.expression));
        bodies.push((block.name, std::mem::take(&mut inliner.steps)));
    }
    bodies.retain(|(name, _)| name.is_none_or(|name| !inliner.helpers.contains(name)));
    bodies.into_iter().map(|(_, steps)| steps).collect()
}

struct Inliner<'a, 'b> {
    functions: HashMap<&'a str, &'b Block<'a>>,
    steps_left: usize,
    /// The functions that are being written out, the outermost first.
    open: Vec<&'a str>,
    steps: Vec<Step<'a>>,
    /// Those that have been written out somewhere.
    helpers: HashSet<&'a str>,
}

impl<'a, 'b> Inliner<'a, 'b> {
    /// Adds the steps of the helpers that the expression calls, and then what is left of it.
    fn add(&mut self, step: &Step<'a>, expression: &Expression<'a>) {
        let expression = self.without_calls(expression);
        // `count = solve()` comes to this, where the helper has a `count` too.
        let is_idle = expression.is("=") && expression.operands.first() == expression.operands.last();
        if !expression.is("") && !is_idle {
            self.steps.push(Step { expression, tokens: step.tokens.clone(), is_declaration: step.is_declaration });
        }
    }

    fn without_calls(&mut self, expression: &Expression<'a>) -> Expression<'a> {
        let operands: Vec<Expression> = expression.operands.iter().map(|it| self.without_calls(it)).collect();
        match self.helper_called_by(expression) {
            Some((name, helper)) => self.write_out(name, helper, &operands[1..]),
            None => expression.with_operands(operands),
        }
    }

    fn helper_called_by(&self, call: &Expression<'a>) -> Option<(&'a str, &'b Block<'a>)> {
        let Symbol::Name(name) = call.operands.first()?.head else { return None };
        let helper = *self.functions.get(name)?;
        let has_room = self.open.len() <= MAX_DEPTH && helper.steps.len() < self.steps_left;
        (call.is("call") && has_room && !self.open.contains(&name)).then_some((name, helper))
    }

    /// Gives what the helper returns last.
    fn write_out(&mut self, name: &'a str, helper: &Block<'a>, arguments: &[Expression<'a>]) -> Expression<'a> {
        let values = helper.parameters.iter().copied().zip(arguments).filter(|(_, value)| is_small(value)).collect();
        self.steps_left -= helper.steps.len() + 1;
        self.helpers.insert(name);
        self.open.push(name);
        let mut returned = Expression::fixed("");
        for step in &helper.steps {
            let expression = substituted(&step.expression, &values);
            match expression.operands.first() {
                Some(value) if expression.is("return") && is_small(value) => returned = self.without_calls(value),
                _ => self.add(step, &expression),
            }
        }
        self.open.pop();
        if is_small(&returned) { returned } else { Expression::fixed("") }
    }
}

fn is_small(value: &Expression) -> bool {
    value.symbols().len() <= MAX_VALUE_SYMBOLS
}

fn substituted<'a>(expression: &Expression<'a>, values: &HashMap<&str, &Expression<'a>>) -> Expression<'a> {
    if let Symbol::Name(name) = expression.head
        && let Some(&value) = values.get(name)
    {
        return value.clone();
    }
    expression.with_operands(expression.operands.iter().map(|operand| substituted(operand, values)).collect())
}
