//! Finding the functions and the variables, and tying each name to its variable.

use std::collections::HashMap;
use std::ops::Range;

use super::code::{Code, Declaration, Definition, Home, TypeKind};
use super::lexer::{Tokens, is_among, is_word};

const NUMBERS: &str = "void char short int long float double signed unsigned _Bool bool __int128 uint ulong";
const QUALIFIERS: &str = "const volatile static extern register inline __inline __inline__ restrict __restrict \
                          __restrict__ constexpr typedef __extension__ _Thread_local thread_local _Noreturn";
const STATEMENTS: &str = "return else do goto case default break continue delete throw new using sizeof";

/// What comes before the names in a declaration.
struct Specifiers {
    end: usize,
    kind: TypeKind,
    is_static: bool,
    is_extern: bool,
    is_typedef: bool,
    is_integer: bool,
}

#[derive(Default)]
struct Declarer<'a> {
    code: Code<'a>,
    types: HashMap<&'a str, TypeKind>,
    globals: HashMap<&'a str, usize>,
    members: HashMap<&'a str, usize>,
    /// The variables of the function being read, each with the end of its scope.
    locals: Vec<(usize, usize)>,
    /// The braces of structures, whose members are yet to be read.
    structures: Vec<usize>,
    /// What lies between the braces of those that have been read.
    member_lists: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    /// Reads the units, unless they have more tokens than `limit` or their brackets do not pair.
    pub fn read(units: &'a [String], limit: usize) -> Option<Self> {
        let code = Self::of_tokens(units);
        (code.tokens.len() <= limit && code.tokens.is_balanced).then(|| declare_all(code))
    }

    /// Whether these words before a name make it a whole number. With no type, it is an `int`.
    pub(super) fn is_integer_type(&self, words: Range<usize>) -> bool {
        let is_integer = |word: &str| {
            // The library's names for numbers end in `_t`.
            let is_number = is_among(word, NUMBERS) || word.ends_with("_t") && !self.own_names.contains(word);
            is_number && !is_among(word, "float double float_t double_t") || self.integer_types.contains(word)
        };
        self.tokens.texts(words).into_iter().all(|word| is_among(word, QUALIFIERS) || is_integer(word))
    }
}

fn declare_all(code: Code) -> Code {
    let mut declarer = Declarer { code, ..Declarer::default() };
    let mut at = 0;
    while at < declarer.code.tokens.len() {
        at = declarer.top_level(at).max(at + 1);
    }
    // A prototype reads like a variable.
    for function in &declarer.code.definitions {
        declarer.globals.remove(function.name);
    }
    declarer.read_members();
    for function in 0..declarer.code.definitions.len() {
        declarer.body(function);
    }
    // The values that globals start with.
    declarer.locals.clear();
    let bodies: Vec<Range<usize>> = declarer.code.definitions.iter().map(|it| it.head.start..it.body.end).collect();
    (0..declarer.code.tokens.len())
        .filter(|at| !bodies.iter().any(|it| it.contains(at)))
        .for_each(|at| declarer.resolve(at));
    declarer.code
}

impl<'a> Declarer<'a> {
    fn tokens(&self) -> &Tokens<'a> {
        &self.code.tokens
    }

    /// Reads one definition or declaration, and gives its end.
    fn top_level(&mut self, start: usize) -> usize {
        let tokens = self.tokens();
        if tokens.at(start) == "extern" && tokens.at(start + 1).starts_with('"') {
            return start + 2 + usize::from(tokens.at(start + 2) == "{");
        }
        if tokens.texts(start..start + 2) == ["namespace", "{"] {
            return start + 2;
        }
        let stop = tokens.next_of(start, &[";", "{", "="]);
        let opener = tokens.outermost(start..stop).last().filter(|&at| tokens.at(at) == "(");
        let is_plain = |opener: &usize| {
            let name = opener.wrapping_sub(1);
            is_word(tokens.at(name))
                && !is_among(tokens.at(name), "__attribute__")
                && tokens.before(name) != "::"
                && !tokens.texts(start..name).iter().any(|text| is_among(text, "template operator :"))
        };
        match (tokens.at(stop), opener.filter(is_plain)) {
            ("{", Some(opener)) => {
                let (name, body) = (tokens.before(opener), tokens.inside(stop));
                let end = body.end + 1;
                self.code.definitions.push(Definition { name, head: start..opener - 1, parameters: Vec::new(), body });
                end
            }
            ("{", None) if !tokens.texts(start..stop).iter().any(|text| is_among(text, "struct union enum class")) => {
                let end = tokens.after(stop);
                self.unfollowed(start);
                end
            }
            _ => {
                let end = tokens.next_of(start, &[";"]);
                self.declaration(start, end, Home::Global);
                end + 1
            }
        }
    }

    fn unfollowed(&mut self, at: usize) {
        self.code.unfollowed = self.code.unfollowed.or(Some(self.code.line(at)));
    }

    fn read_members(&mut self) {
        while let Some(brace) = self.structures.pop() {
            let inside = self.tokens().inside(brace);
            self.member_lists.push(inside.clone());
            let mut at = inside.start;
            while at < inside.end {
                at += if is_among(self.tokens().at(at), "public private protected") { 2 } else { 0 };
                let end = self.tokens().next_of(at, &[";"]);
                if self.tokens().texts(at..end).windows(2).any(|pair| matches!(pair, [")" | "const", "{"])) {
                    self.unfollowed(at);
                }
                self.declaration(at, end, Home::Member);
                at = end + 1;
            }
        }
    }

    fn body(&mut self, function: usize) {
        let Definition { head, body, .. } = &self.code.definitions[function];
        let (list, body) = (self.tokens().inside(head.end + 1), body.clone());
        self.locals.clear();
        let mut at = list.start;
        while at < list.end {
            let specifiers = self.specifiers(at);
            let end = self.tokens().next_of(specifiers.end, &[","]);
            let parameter = self.declarator(specifiers.end..end, &specifiers, Home::Parameter, body.end);
            if self.tokens().texts(at..end) != ["void"] {
                self.code.definitions[function].parameters.push(parameter);
            }
            at = end + 1;
        }

        let mut blocks = vec![body.end];
        for at in body {
            blocks.retain(|&end| end >= at);
            let tokens = self.tokens();
            let scope = match (tokens.at(at.wrapping_sub(2)), tokens.before(at)) {
                _ if self.member_lists.iter().any(|members| members.contains(&at)) => None,
                ("for", "(") => Some(tokens.statement_end(at - 2)),
                (_, "{" | "}" | ";") => blocks.last().copied(),
                _ => None,
            };
            if tokens.at(at) == "{" {
                blocks.push(tokens.after(at) - 1);
            } else if let Some(scope) = scope
                && self.begins_declaration(at)
            {
                self.declaration(at, scope, Home::Local);
                self.read_members();
            }
            self.resolve(at);
        }
    }

    fn begins_declaration(&self, at: usize) -> bool {
        let (tokens, first) = (self.tokens(), self.tokens().at(at));
        let is_known = self.code.declarations.contains_key(&at) || self.variable(at).is_some();
        if !is_word(first) || is_among(first, STATEMENTS) || is_known {
            return false;
        }
        let name = (self.after_type_name(at)..).find(|&at| !is_among(tokens.at(at), "* & const")).unwrap_or(at);
        [NUMBERS, QUALIFIERS, "struct union enum"].iter().any(|words| is_among(first, words))
            || is_word(tokens.at(name)) && is_among(tokens.at(name + 1), "= ; , [ ( { :")
    }

    /// The place after a name such as `std::vector<int>`.
    fn after_type_name(&self, start: usize) -> usize {
        let (tokens, mut at, mut depth) = (self.tokens(), start + 1, 0);
        loop {
            match tokens.at(at) {
                "<" => depth += 1,
                ">" if depth > 0 => depth -= 1,
                ">>" if depth > 1 => depth -= 2,
                "::" => at += 1,
                "" | ";" | "{" | "}" => return at,
                _ if depth == 0 => return at,
                _ => {}
            }
            at = tokens.after(at);
        }
    }

    fn specifiers(&mut self, start: usize) -> Specifiers {
        let (mut at, mut kind) = (start, None);
        loop {
            let tokens = &self.code.tokens;
            match tokens.at(at) {
                word if is_among(word, QUALIFIERS) => at += 1,
                word if is_among(word, NUMBERS) => (at, kind) = (at + 1, Some(TypeKind::Number)),
                "__attribute__" => at = tokens.after(at + 1),
                keyword @ ("struct" | "union" | "class" | "enum") => {
                    at += 1 + usize::from(is_word(tokens.at(at + 1)));
                    self.code.own_names.insert(tokens.before(at));
                    kind = Some(if keyword == "enum" { TypeKind::Number } else { TypeKind::Other });
                    if tokens.at(at) == "{" {
                        if keyword == "enum" {
                            self.code.own_names.extend(tokens.texts(tokens.inside(at)));
                        } else {
                            self.structures.push(at);
                        }
                        at = tokens.after(at);
                    }
                }
                // With no type before it, a name is a type unless it is a variable that is an `int` by default.
                word if kind.is_none() && is_word(word) && !is_among(tokens.at(at + 1), "= ; , [ )") => {
                    at = self.after_type_name(at);
                    // The library's names for numbers end so.
                    let usual = if tokens.before(at).ends_with("_t") { TypeKind::Number } else { TypeKind::Other };
                    kind = Some(self.types.get(word).copied().unwrap_or(usual));
                }
                _ => break,
            }
        }
        let has = |word: &str| self.tokens().outermost(start..at).any(|at| self.tokens().at(at) == word);
        let kind = kind.unwrap_or(TypeKind::Number);
        Specifiers {
            end: at,
            kind,
            is_static: has("static"),
            is_extern: has("extern"),
            is_typedef: has("typedef"),
            is_integer: has("enum") || self.code.is_integer_type(start..at),
        }
    }

    fn declaration(&mut self, start: usize, scope: usize, home: Home) {
        let specifiers = self.specifiers(start);
        let home = match home {
            Home::Local if specifiers.is_static => Home::Static,
            Home::Local if specifiers.is_extern => Home::Global,
            _ => home,
        };
        for declarator in self.tokens().items(specifiers.end..self.tokens().next_of(specifiers.end, &[";"])) {
            self.declarator(declarator, &specifiers, home, scope);
        }
    }

    fn declarator(&mut self, range: Range<usize>, specifiers: &Specifiers, home: Home, scope: usize) -> Option<usize> {
        let tokens = &self.code.tokens;
        let at = range.clone().find(|&at| is_word(tokens.at(at)) && !is_among(tokens.at(at), QUALIFIERS))?;
        let name = tokens.at(at);
        let is_prototype = tokens.at(at + 1) == "(" && self.code.definitions.iter().any(|it| it.name == name);
        let stars = (range.start..at).filter(|&at| tokens.at(at) == "*").count();
        let suffixes = tokens.outermost(at + 1..range.end).map(|at| tokens.at(at));
        let brackets = suffixes.take_while(|&text| text == "[" || text == ")").filter(|&text| text == "[").count();
        let kind = match (specifiers.kind, stars + brackets) {
            (TypeKind::Indirect(depth), more) => TypeKind::Indirect(depth + more),
            (kind, 0) if tokens.before(at) != "&" => kind,
            (_, depth) => TypeKind::Indirect(depth),
        };
        if specifiers.is_typedef {
            self.types.insert(name, kind);
            self.code.own_names.insert(name);
            if specifiers.is_integer && kind == TypeKind::Number {
                self.code.integer_types.insert(name);
            }
        }
        if specifiers.is_typedef || is_prototype {
            return None;
        }

        let is_of_numbers = specifiers.kind == TypeKind::Number;
        let is_array =
            is_of_numbers && stars == 0 && brackets > 0 && tokens.at(at + 2) != "]" && home != Home::Parameter;
        let new = self.code.variables.len();
        let variable = match home {
            Home::Global => *self.globals.entry(name).or_insert(new),
            Home::Member => *self.members.entry(name).or_insert(new),
            _ => new,
        };
        match self.code.variables.get_mut(variable) {
            None => self.code.variables.push(Declaration { name, home, kind, is_of_numbers, is_array }),
            Some(namesake) => {
                namesake.is_array &= is_array;
                if kind != TypeKind::Number {
                    namesake.kind = kind;
                }
            }
        }
        if !matches!(home, Home::Global | Home::Member) {
            self.locals.push((variable, scope));
        }
        self.code.declarations.insert(at, variable);
        Some(variable)
    }

    fn variable(&self, at: usize) -> Option<usize> {
        let name = self.tokens().at(at);
        let is_meant = |&&(local, end): &&(usize, usize)| at < end && self.code.variables[local].name == name;
        match self.tokens().before(at) {
            "." | "->" => self.members.get(name).copied(),
            "struct" | "union" | "enum" | "goto" => None,
            "::" if is_word(self.tokens().at(at.wrapping_sub(2))) => None,
            "::" => self.globals.get(name).copied(),
            _ => self.locals.iter().rev().find(is_meant).map(|&(local, _)| local).or(self.globals.get(name).copied()),
        }
    }

    fn resolve(&mut self, at: usize) {
        if !self.code.declarations.contains_key(&at)
            && let Some(variable) = self.variable(at)
        {
            self.code.uses.insert(at, variable);
        }
    }
}
