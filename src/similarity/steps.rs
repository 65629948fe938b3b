//! A program as plain steps: its assignments, calls and tests, in the order in which they run.
//!
//! No trace is left of which kind of loop held them, of braces, or of where a variable was declared.

use std::ops::Range;

use super::expression::{Expression, Parser};
use super::vocabulary::{QUALIFIERS, TYPES};
use crate::program::{is_among, is_word};

/// The rest of a longer statement, such as a table of numbers, is not parsed.
const MAX_STATEMENT_TOKENS: usize = 120;

#[derive(Clone)]
pub struct Step<'a> {
    pub expression: Expression<'a>,
    pub tokens: Range<usize>,
    /// Whether it only gives a variable's type, and so has no place in the order.
    pub is_declaration: bool,
}

/// A function, or what stands between two functions.
pub struct Block<'a> {
    pub name: Option<&'a str>,
    pub parameters: Vec<&'a str>,
    pub tokens: Range<usize>,
    pub steps: Vec<Step<'a>>,
}

pub fn blocks<'a>(parser: &Parser<'a>) -> Vec<Block<'a>> {
    let (tokens, mut blocks) = (parser.tokens, Vec::new());
    let between = |range: Range<usize>| Block {
        name: None,
        parameters: Vec::new(),
        steps: steps(parser, range.clone()),
        tokens: range,
    };
    let (mut start, mut at) = (0, 0);
    while at < tokens.len() {
        let (name, after_list) = (tokens.at(at), tokens.after(at + 1));
        let body = if tokens.at(after_list) == "const" { after_list + 1 } else { after_list };
        let is_name = is_word(name) && !is_among(name, "if for while switch");
        if is_name && tokens.at(at + 1) == "(" && tokens.at(body) == "{" {
            let last_word =
                |item: Range<usize>| tokens.outermost(item).map(|at| tokens.at(at)).filter(|it| is_word(it)).last();
            let parameters = tokens.items(tokens.inside(at + 1)).into_iter().filter_map(last_word).collect();
            let end = tokens.after(body);
            blocks.push(between(start..at));
            blocks.push(Block { name: Some(name), parameters, tokens: at..end, steps: steps(parser, body..end) });
            (start, at) = (end, end);
        } else {
            at += 1;
        }
    }
    blocks.push(between(start..tokens.len()));
    blocks
}

fn steps<'a>(parser: &Parser<'a>, range: Range<usize>) -> Vec<Step<'a>> {
    let (tokens, mut reader, mut at) = (parser.tokens, Reader { parser, steps: Vec::new() }, range.start);
    // For each `for` that is open, the end of its body and its third clause, which runs there.
    let mut increments: Vec<(usize, Range<usize>)> = Vec::new();
    while at < range.end {
        match tokens.at(at) {
            "for" if tokens.at(at + 1) == "(" => {
                let (clauses, first) = (tokens.inside(at + 1), tokens.next_of(at + 2, &[";"]));
                let second = tokens.next_of(first + 1, &[";"]).min(clauses.end);
                reader.statement(clauses.start..first);
                reader.test(first + 1..second);
                increments.push((tokens.statement_end(at), second + 1..clauses.end));
                at = tokens.after(at + 1);
            }
            "if" | "while" | "switch" if tokens.at(at + 1) == "(" => {
                reader.test(tokens.inside(at + 1));
                at = tokens.after(at + 1);
            }
            "{" | "}" | ";" | "else" | "do" | "break" | "continue" | "public" | "private" | ":" => at += 1,
            _ => {
                let end = tokens.next_of(at, &[";", "{"]).clamp(at + 1, range.end);
                reader.statement(at..end);
                at = end;
            }
        }
        while let Some((_, increment)) = increments.pop_if(|(end, _)| *end <= at) {
            reader.statement(increment);
        }
    }
    reader.steps
}

struct Reader<'a, 'p> {
    parser: &'p Parser<'a>,
    steps: Vec<Step<'a>>,
}

impl<'a> Reader<'a, '_> {
    fn statement(&mut self, range: Range<usize>) {
        let (tokens, range) = (self.parser.tokens, capped(range));
        let is_specifier = |at: usize| {
            let word = tokens.at(at);
            let is_own_type = word != "return" && is_word(word) && is_word(tokens.at(at + 1));
            is_among(word, TYPES) || is_among(word, QUALIFIERS) || is_own_type
        };
        let specifiers = range.start..range.clone().find(|&at| !is_specifier(at)).unwrap_or(range.end);
        for item in tokens.items(specifiers.end..range.end) {
            if specifiers.is_empty() {
                self.push(self.parser.parse(item.clone()), item, false);
            } else {
                self.declarator(specifiers.clone(), item);
            }
        }
    }

    /// `long count = 0` is `long count` and `count = 0`. Prototypes are left out.
    fn declarator(&mut self, specifiers: Range<usize>, item: Range<usize>) {
        let (parser, tokens) = (self.parser, self.parser.tokens);
        let Some(name) = item.clone().find(|&at| is_word(tokens.at(at))) else { return };
        let equals = tokens.next_of(item.start, &["="]).min(item.end);
        if tokens.at(name + 1) == "(" {
            return;
        }
        let declaration = Expression::node("type", vec![parser.row(specifiers), parser.parse(item.start..equals)]);
        self.push(declaration, item.clone(), true);
        if equals + 1 < item.end {
            let assignment = Expression::binary("=", parser.parse(name..name + 1), parser.parse(equals + 1..item.end));
            self.push(assignment, item, false);
        }
    }

    /// `if (a && b)` is `if (a) if (b)`, and `while (1)` tests nothing.
    fn test(&mut self, range: Range<usize>) {
        let range = capped(range);
        let mut conditions = vec![self.parser.parse(range.clone())];
        while let Some(condition) = conditions.pop() {
            if condition.is("&&") {
                conditions.extend(condition.operands.into_iter().rev());
            } else if !condition.is("1") && !condition.is("") {
                self.push(Expression::node("if", vec![condition]), range.clone(), false);
            }
        }
    }

    fn push(&mut self, expression: Expression<'a>, tokens: Range<usize>, is_declaration: bool) {
        self.steps.push(Step { expression, tokens, is_declaration });
    }
}

fn capped(range: Range<usize>) -> Range<usize> {
    range.start..range.end.min(range.start + MAX_STATEMENT_TOKENS)
}
