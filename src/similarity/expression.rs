//! An expression as a tree, in one form for all the ways to write it: `n > i` is `i < n`, and `k++` is `k = k + 1`.
//!
//! The source need not compile. What is no expression comes out as a row of its tokens.

use std::ops::Range;

use super::vocabulary::{Symbol, TYPES, Vocabulary, is_text};
use crate::program::{Tokens, is_among, is_number, is_word};

/// The operators between two operands, the loosest first.
const LEVELS: [&str; 13] = [
    ",",
    "= += -= *= /= %= &= |= ^= <<= >>=",
    "?",
    ":",
    "||",
    "&&",
    "|",
    "^ &",
    "== !=",
    "< > <= >=",
    "<< >>",
    "+ -",
    "* / %",
];
/// The levels of assignments and of `? :`.
const RIGHT_TO_LEFT: Range<usize> = 1..4;
const PREFIXES: &str = "! - + * & ~ ++ --";
const COMMUTATIVE: &str = "+ * == && & | ^";

#[derive(Clone, Debug, PartialEq)]
pub struct Expression<'a> {
    pub head: Symbol<'a>,
    pub operands: Vec<Self>,
}

pub struct Parser<'a> {
    pub tokens: &'a Tokens<'a>,
    pub vocabulary: &'a Vocabulary<'a>,
}

impl<'a> Parser<'a> {
    /// It recurses as deep as the range is long.
    pub fn parse(&self, range: Range<usize>) -> Expression<'a> {
        let (tokens, Range { start, end }) = (self.tokens, range.clone());
        let Some(last) = tokens.outermost(range.clone()).last() else { return Expression::fixed("") };
        if tokens.at(start) == "return" {
            return Expression::unary("return", self.parse(start + 1..end));
        }
        if let Some(at) = self.loosest_operator(range.clone()) {
            return Expression::binary(tokens.at(at), self.parse(start..at), self.parse(at + 1..end));
        }
        let inside = |opener: usize| opener + 1..tokens.inside(opener).end.min(end);
        match (tokens.at(start), tokens.at(last)) {
            ("std", _) if tokens.at(start + 1) == "::" && start + 2 < end => self.parse(start + 2..end),
            ("(", _) if last == start => self.parse(inside(start)),
            _ if last == start => Expression::leaf(self.vocabulary.symbol(tokens.at(start))),
            ("(", _) if is_among(tokens.at(start + 1), TYPES) => {
                Expression::node("cast", vec![self.row(inside(start)), self.parse(tokens.after(start)..end)])
            }
            (prefix, _) if is_among(prefix, PREFIXES) => Expression::unary(prefix, self.parse(start + 1..end)),
            (_, suffix @ ("++" | "--")) => Expression::unary(suffix, self.parse(start..last)),
            (_, "[") => Expression::node("index", vec![self.parse(start..last), self.parse(inside(last))]),
            (_, "(") => {
                let parts = std::iter::once(start..last).chain(tokens.items(inside(last)));
                Expression::node("call", parts.map(|part| self.parse(part)).collect())
            }
            _ => self.row(range),
        }
    }

    pub fn row(&self, range: Range<usize>) -> Expression<'a> {
        let leaves = range.map(|at| Expression::leaf(self.vocabulary.symbol(self.tokens.at(at))));
        Expression::node("row", leaves.collect())
    }

    fn loosest_operator(&self, range: Range<usize>) -> Option<usize> {
        let tokens = self.tokens;
        let ends_operand = |it: &str| is_word(it) || is_number(it) || is_text(it) || is_among(it, ") ] ++ --");
        let level = |at: usize| LEVELS.iter().position(|operators| is_among(tokens.at(at), operators));
        let after_operands = tokens.outermost(range).skip(1).filter(|&at| ends_operand(tokens.before(at)));
        let operators: Vec<(usize, usize)> = after_operands.filter_map(|at| Some((level(at)?, at))).collect();
        let &(loosest, first) = operators.iter().min()?;
        let &(_, last) = operators.iter().rfind(|(level, _)| *level == loosest)?;
        Some(if RIGHT_TO_LEFT.contains(&loosest) { first } else { last })
    }
}

impl<'a> Expression<'a> {
    pub fn leaf(head: Symbol<'a>) -> Self {
        Self { head, operands: Vec::new() }
    }

    pub fn fixed(text: &'a str) -> Self {
        Self::leaf(Symbol::Fixed(text))
    }

    pub fn node(operator: &'a str, operands: Vec<Self>) -> Self {
        Self { head: Symbol::Fixed(operator), operands }
    }

    pub fn is(&self, operator: &str) -> bool {
        self.head == Symbol::Fixed(operator)
    }

    /// A negation is dropped, since a copier can always swap the branches.
    fn unary(operator: &'a str, operand: Self) -> Self {
        match operator {
            "!" => operand,
            "++" => Self::node("+=", vec![operand, Self::fixed("1")]),
            "--" => Self::node("-=", vec![operand, Self::fixed("1")]),
            _ => Self::node(operator, vec![operand]),
        }
    }

    pub fn binary(operator: &'a str, left: Self, right: Self) -> Self {
        match operator {
            "==" | "!=" if right.is("0") => left,
            "==" | "!=" if left.is("0") => right,
            "!=" => Self::binary("==", left, right),
            ">" | "<=" => Self::node("<", vec![right, left]),
            ">=" => Self::node("<", vec![left, right]),
            "||" => Self::binary("&&", left, right),
            "=" => Self::assignment(left, right),
            _ if is_among(operator, COMMUTATIVE) && right.shape() < left.shape() => {
                Self::node(operator, vec![right, left])
            }
            _ => Self::node(operator, vec![left, right]),
        }
    }

    /// `x = x + y` is `x += y`.
    fn assignment(target: Self, mut value: Self) -> Self {
        let compounds = [("+", "+="), ("-", "-="), ("*", "*="), ("/", "/=")];
        let compound = compounds.into_iter().find(|(plain, _)| value.is(plain) && value.operands.len() == 2);
        match (compound, value.operands.iter().position(|operand| *operand == target)) {
            (Some((plain, compound)), Some(at)) if at == 0 || is_among(plain, COMMUTATIVE) => {
                Self::node(compound, vec![target, value.operands.remove(1 - at)])
            }
            _ => Self::node("=", vec![target, value]),
        }
    }

    /// The same operator on other operands, which may call for another form.
    pub fn with_operands(&self, operands: Vec<Self>) -> Self {
        match (self.head, <[Self; 2]>::try_from(operands)) {
            (Symbol::Fixed(operator), Ok([left, right])) => Self::binary(operator, left, right),
            (head, Ok(operands)) => Self { head, operands: operands.into() },
            (head, Err(operands)) => Self { head, operands },
        }
    }

    /// Each operator before its operands.
    pub fn symbols(&self) -> Vec<Symbol<'a>> {
        let (mut symbols, mut unread) = (Vec::new(), vec![self]);
        while let Some(expression) = unread.pop() {
            symbols.push(expression.head);
            unread.extend(expression.operands.iter().rev());
        }
        symbols
    }

    /// The same without the names, which gives an order that no renaming changes.
    fn shape(&self) -> Vec<&'a str> {
        self.symbols().into_iter().map(|it| if let Symbol::Fixed(text) = it { text } else { "" }).collect()
    }
}
