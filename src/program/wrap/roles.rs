//! Which functions are the shuffle and the check, and where each finds its board.

use crate::program::syntax::{Access, Code, Function, Home, Span, Token, TypeKind, Use, Variable};
use crate::sorting::Sort;

pub const DRAWS: &str = "random rand random_shuffle";
/// Words before a function's name that are no part of its type.
const STORAGE: &str = "static extern inline __inline __inline__ constexpr";

pub struct Roles<'a> {
    pub shuffle: Role<'a>,
    pub check: Role<'a>,
}

/// One of the two functions.
pub struct Role<'a> {
    pub function: Function<'a>,
    pub return_type: String,
    pub board: Operand<'a>,
    pub size: Operand<'a>,
}

/// An expression that is valid from the top of the function, such as `b`, `s->n` or `v.size()`.
pub struct Operand<'a> {
    pub source: String,
    /// The `n` of `s->n`. There is none for a call.
    pub variable: Option<Variable<'a>>,
    /// The `s` of `s->n`.
    pub root: Option<Variable<'a>>,
}

impl<'a> Roles<'a> {
    /// Goes by the handout's names, or else by the smallest loop that calls both kinds of function.
    pub fn find(code: &'a Code) -> Option<Self> {
        let (shuffle, check) = (called_by_name(code, "randperm"), called_by_name(code, "checkboard"));
        if let Some(roles) = shuffle.zip(check).and_then(|(shuffle, check)| Self::of(shuffle, check)) {
            return Some(roles);
        }
        let loops = in_bodies(code).filter(|token| token.is_among("for while do"));
        let mut loops: Vec<Span> = loops.map(Token::statement).collect();
        loops.order_by_key(|statement| statement.len());
        let in_loop = loops.into_iter().find_map(|statement| Self::in_loop(statement, shuffle, check));
        // They may be called from a C++ method, whose body is not read.
        let defined =
            |name: &str| code.functions().find(|function| function.name() == name && code.unfollowed.is_some());
        in_loop.or_else(|| Self::of(defined("randperm")?, defined("checkboard")?))
    }

    /// A function that has the handout's name keeps its role.
    fn in_loop(statement: Span<'a>, randperm: Option<Function<'a>>, checkboard: Option<Function<'a>>) -> Option<Self> {
        let may_shuffle = |function: &Function<'a>| Some(*function) == randperm || draws(*function);
        let may_check = |function: &Function<'a>| match checkboard {
            Some(checkboard) => *function == checkboard,
            None => function.parameters().len() <= 2 && !draws(*function),
        };
        // A call that is a statement of its own throws its answer away.
        let is_answer_used = |token: &Token| !token.previous().is_among("; { } ) else do");
        for shuffle in statement.tokens().filter_map(Token::function).filter(may_shuffle) {
            let mut checks = statement.tokens().filter(is_answer_used).filter_map(Token::function).filter(may_check);
            if let Some(roles) = checks.find_map(|check| Self::of(shuffle, check)) {
                return Some(roles);
            }
        }
        None
    }

    fn of(shuffle: Function<'a>, check: Function<'a>) -> Option<Self> {
        let roles = Self { shuffle: Role::of(shuffle)?, check: Role::of(check)? };
        let has_answer = roles.check.return_type != "void" && !roles.check.return_type.contains('*');
        let are_apart = shuffle != check
            && !shuffle.body().reached().contains(&check)
            && !check.body().reached().contains(&shuffle);
        (has_answer && are_apart).then_some(roles)
    }

    pub fn both(&self) -> [&Role<'a>; 2] {
        [&self.shuffle, &self.check]
    }

    pub fn has(&self, function: Function<'a>) -> bool {
        self.both().iter().any(|role| role.function == function)
    }

    pub fn is_size(&self, variable: Variable<'a>) -> bool {
        self.both().iter().any(|role| role.size.variable == Some(variable))
    }

    /// The boards, and the structures that hold them.
    pub fn board_holders(&self) -> impl Iterator<Item = Variable<'a>> {
        self.both().into_iter().flat_map(|role| [role.board.variable, role.board.root]).flatten()
    }
}

fn in_bodies<'a>(code: &'a Code) -> impl Iterator<Item = Token<'a>> {
    code.functions().flat_map(|function| function.body().tokens())
}

/// `rand_perm` and `randPerm` are `randperm` too.
fn called_by_name<'a>(code: &'a Code, name: &str) -> Option<Function<'a>> {
    in_bodies(code)
        .filter_map(Token::function)
        .find(|function| function.name().replace('_', "").eq_ignore_ascii_case(name))
}

fn draws(function: Function) -> bool {
    function.body().with_reached().any(|token| token.is_among(DRAWS))
}

impl<'a> Role<'a> {
    fn of(function: Function<'a>) -> Option<Self> {
        // A wrapper must name every parameter, to pass it on.
        let parameters: Vec<Variable> = function.parameters().collect::<Option<_>>()?;
        let board = board(function.body(), &parameters)?;
        let size = size(function.body(), &parameters, &board)?;
        let has_two_dimensions = matches!(board.variable?.kind(), TypeKind::Indirect(2..));
        if has_two_dimensions || function.name() == "main" {
            return None;
        }
        let words: Vec<&str> =
            function.head().tokens().filter(|word| !word.is_among(STORAGE)).map(Token::text).collect();
        let return_type = if words.is_empty() { "int".into() } else { words.join(" ") };
        Some(Self { function, return_type, board, size })
    }
}

/// The first parameter that is neither a number nor a structure, or else the first global or member that is indexed.
fn board<'a>(body: Span<'a>, parameters: &[Variable<'a>]) -> Option<Operand<'a>> {
    let is_structure = |parameter: Variable<'a>| {
        let has_member = |token: Token| token.next().is_among(". ->") && token.next().next().variable().is_some();
        body.uses().any(|it| it.variable == parameter && has_member(it.token))
    };
    match parameters.iter().find(|&&parameter| !parameter.is_number() && !is_structure(parameter)) {
        Some(&parameter) => Some(Operand::whole(parameter)),
        None => body.uses().filter(|it| it.token.next().is("[")).find_map(Operand::from_outside),
    }
}

/// The first parameter that is a number, the length of a vector, or else the first global or member that is only read.
fn size<'a>(body: Span<'a>, parameters: &[Variable<'a>], board: &Operand<'a>) -> Option<Operand<'a>> {
    if let Some(&parameter) = parameters.iter().find(|parameter| parameter.is_number()) {
        return Some(Operand::whole(parameter));
    }
    if body.uses().any(|it| Some(it.variable) == board.variable && it.token.next().next().is("size")) {
        return Some(Operand { source: format!("{}.size()", board.source), variable: None, root: None });
    }
    body.uses().filter(|it| it.variable.is_number() && body.only_reads(it.variable)).find_map(Operand::from_outside)
}

impl<'a> Operand<'a> {
    fn whole(variable: Variable<'a>) -> Self {
        Self { source: variable.name().into(), variable: Some(variable), root: Some(variable) }
    }

    /// A global, or a member of a global or of a parameter.
    fn from_outside(it: Use<'a>) -> Option<Self> {
        let path = it.token.path().start.up_to(it.token.next());
        let root = path.start.variable()?;
        let is_valid_at_top = matches!(root.home(), Home::Parameter | Home::Global) && !path.has("[");
        (is_valid_at_top && it.access() != Access::Through).then(|| Self {
            source: path.source(),
            variable: Some(it.variable),
            root: Some(root),
        })
    }
}
