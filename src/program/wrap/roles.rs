//! Which functions are the shuffle and the check, and where each finds its board.

use std::ops::Range;

use crate::program::syntax::{Access, Code, Home, Shape, is_among};

const DRAWS: &str = "random rand random_shuffle";
/// Words before a function's name that are no part of its type.
const STORAGE: &str = "static extern inline __inline __inline__ constexpr";

/// One of the two functions.
pub struct Role {
    pub function: usize,
    /// The type that it returns.
    pub returns: String,
    pub board: Place,
    pub size: Place,
}

/// An expression that holds at the top of the function, such as `b` or `s->n`, and its last and first variables.
#[derive(Clone)]
pub struct Place {
    pub text: String,
    pub variable: Option<usize>,
    pub root: Option<usize>,
}

pub struct Roles {
    pub shuffle: Role,
    pub check: Role,
}

impl Roles {
    /// Goes by the handout's names, or else by the smallest loop that calls both kinds of function.
    pub fn find(code: &Code) -> Option<Self> {
        let bodies = || code.functions.iter().flat_map(|function| function.body.clone());
        let loops = bodies().filter(|&at| is_among(code.tokens.at(at), "for while do"));
        let mut loops: Vec<Range<usize>> = loops.map(|at| at..code.tokens.statement_end(at)).collect();
        loops.sort_by_key(Range::len);

        let called = |range: Range<usize>| range.filter_map(|at| code.function(at));
        let named = |name: &str| {
            let is_named =
                |&function: &usize| code.functions[function].name.replace('_', "").eq_ignore_ascii_case(name);
            bodies().filter_map(|at| code.function(at)).find(is_named)
        };
        let (shuffle, check) = (named("randperm"), named("checkboard"));
        let draws = |function: usize| {
            code.with_reached(code.functions[function].body.clone()).any(|at| is_among(code.tokens.at(at), DRAWS))
        };
        let is_plain = |function: usize| code.functions[function].parameters.len() <= 2;
        let by_loop = |range: &Range<usize>| {
            let shuffles = called(range.clone()).filter(|&it| Some(it) == shuffle || draws(it));
            let is_asked = |&at: &usize| !is_among(code.tokens.before(at), "; { } ) else do");
            let is_check = |&it: &usize| check.map_or(is_plain(it) && !draws(it), |check| check == it);
            let checks = || range.clone().filter(is_asked).filter_map(|at| code.function(at)).filter(is_check);
            shuffles.flat_map(|shuffle| checks().map(move |check| (shuffle, check))).find_map(|it| Self::of(code, it))
        };
        shuffle.zip(check).and_then(|pair| Self::of(code, pair)).or_else(|| loops.iter().find_map(by_loop))
    }

    fn of(code: &Code, (shuffle, check): (usize, usize)) -> Option<Self> {
        let reaches = |from: usize, to: usize| code.reached(code.functions[from].body.clone()).contains(&to);
        let roles = Self { shuffle: Role::of(code, shuffle)?, check: Role::of(code, check)? };
        let answers = roles.check.returns != "void" && !roles.check.returns.contains('*');
        (answers && shuffle != check && !reaches(shuffle, check) && !reaches(check, shuffle)).then_some(roles)
    }

    pub fn both(&self) -> [&Role; 2] {
        [&self.shuffle, &self.check]
    }
}

impl Role {
    fn of(code: &Code, index: usize) -> Option<Self> {
        let function = &code.functions[index];
        let parameters: Vec<usize> = function.parameters.iter().copied().collect::<Option<_>>()?;
        let shape = |variable: usize| code.variables[variable].shape;
        let whole = |variable: usize| Place {
            text: code.variables[variable].name.into(),
            variable: Some(variable),
            root: Some(variable),
        };
        // A variable, or a member of one, that is known before the body begins.
        let outer = |(at, variable): (usize, usize)| {
            let path = code.path(at).start..at + 1;
            let root = code.variables[code.used(path.start)?].home;
            let is_fixed = !code.tokens.texts(path.clone()).contains(&"[");
            (matches!(root, Home::Parameter | Home::Global) && is_fixed && code.access(at) != Access::Through)
                .then(|| Place { root: code.used(path.start), text: code.tokens.spell(path), variable: Some(variable) })
        };
        let uses = || code.uses(function.body.clone());

        let is_structure = |variable: usize| {
            uses().any(|(at, used)| {
                used == variable && is_among(code.tokens.at(at + 1), ". ->") && code.used(at + 2).is_some()
            })
        };
        let given = parameters.iter().copied().find(|&it| shape(it) != Shape::Number && !is_structure(it));
        let indexed = || uses().filter(|&(at, _)| code.tokens.at(at + 1) == "[").find_map(outer);
        let board = given.map(whole).or_else(indexed)?;

        let given = parameters.iter().copied().find(|&it| shape(it) == Shape::Number);
        let is_fixed = |variable: usize| uses().all(|(at, used)| used != variable || code.access(at) == Access::Read);
        let read = || uses().filter(|&(_, it)| shape(it) == Shape::Number && is_fixed(it)).find_map(outer);
        let is_vector = uses().any(|(at, it)| Some(it) == board.variable && code.tokens.at(at + 2) == "size");
        let length = is_vector.then(|| Place { text: format!("{}.size()", board.text), variable: None, root: None });
        let size = given.map(whole).or(length).or_else(read)?;

        let words = code.tokens.texts(function.head.clone()).into_iter().filter(|word| !is_among(word, STORAGE));
        let returns = Some(words.collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty()).unwrap_or("int".into());
        let is_flat = !matches!(shape(board.variable?), Shape::Indirect(2..));
        (is_flat && function.name != "main").then_some(Self { function: index, returns, board, size })
    }
}
