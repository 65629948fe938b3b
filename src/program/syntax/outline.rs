//! Whether the source has the handout's three functions, and where it seeds and draws.
//!
//! It goes by the tokens alone, so that it finds old-style definitions and methods too.

use super::code::Code;
use super::tree::{Span, Token};
use crate::facts::{Definition, HandoutFunction, Outline};

/// Words that change nothing for a caller.
const QUALIFIERS: &str = "const volatile static extern register inline __inline __inline__ restrict __restrict \
                          __restrict__ signed typedef";
/// How many `typedef`s of a `typedef` are followed.
const MAX_ALIASES: usize = 4;

/// A type, as far as it matters here: its words, and how many stars and brackets it has.
#[derive(Default)]
struct Type<'a> {
    words: Vec<&'a str>,
    indirections: usize,
}

pub fn outline(units: &[String]) -> Outline {
    let code = Code::of_tokens(units);
    let calls = |names: &'static str| {
        code.all().tokens().filter(move |token| token.is_among(names) && token.next().is("(") && !is_declared(*token))
    };
    let defined = |function: HandoutFunction| Some((function, definition(code.all(), function)?));
    Outline {
        functions: HandoutFunction::ALL.into_iter().filter_map(defined).collect(),
        seeding: calls("srandom srand").last().map(Token::source_line),
        draw: calls("random rand").next().map(Token::source_line),
    }
}

/// The nearest to what the handout asks for, if there are several.
fn definition(all: Span, function: HandoutFunction) -> Option<Definition> {
    let named = all.tokens().filter(|token| token.text().replace('_', "").eq_ignore_ascii_case(function.name()));
    let definitions = named.filter_map(|name| {
        let (parameters, body) = parameters_and_body(all, name)?;
        let is_use =
            |token: Token| token.is(name.text()) && !is_declared(token) && token != name && !body.contains(token);
        let returned = Type::of(all, head(name), None);
        let may_be_void = function != HandoutFunction::Checkboard;
        let may_be_int = function != HandoutFunction::Randperm;
        Some(Definition {
            name: name.text().into(),
            at: name.source_line(),
            has_parameters: matches!(&parameters[..], [board, size] if board.is_int(1) && size.is_int(0)),
            has_return_type: may_be_void && returned.is_void() || may_be_int && returned.is_int(0),
            is_used: all.tokens().any(is_use),
        })
    });
    definitions.max_by_key(|it| (it.name == function.name(), it.has_parameters, it.has_return_type))
}

/// Whether a type comes before this name, as it does in a prototype and not in a call.
fn is_declared(name: Token) -> bool {
    name.previous().is_word() && !name.previous().is_among("return else do not and or")
}

/// What comes before a function's name, without any attribute.
fn head(name: Token) -> Span {
    let words = name.preceding().take_while(|token| token.is_word() || token.is_among("* & ::"));
    words.last().unwrap_or(name).up_to(name)
}

/// `None` unless a function's definition has its name here.
fn parameters_and_body<'a>(all: Span<'a>, name: Token<'a>) -> Option<(Vec<Type<'a>>, Span<'a>)> {
    if !name.next().is("(") {
        return None;
    }
    let (parameters, after_list) = (name.next().inside().items(), name.next().after_group());
    let brace = after_list.next_of(&["{"]);
    let between = after_list.up_to(brace);
    if !brace.is("{") {
        None
    } else if between.tokens().all(|token| token.is_among("const noexcept")) {
        Some((parameters.into_iter().map(|it| Type::of(all, it, declared_name(it))).collect(), brace.inside()))
    } else if after_list.is_word() && between.last().is(";") && parameters.iter().all(|it| it.len() == 1) {
        Some((parameters.into_iter().map(|it| old_style_type(all, it.start, between)).collect(), brace.inside()))
    } else {
        None
    }
}

fn declared_name(declaration: Span) -> Option<Token> {
    declaration.outermost().filter(|token| token.is_word()).last()
}

/// As in `randperm(b, n) int b[], n; {`. A parameter that is not declared is an `int`.
fn old_style_type<'a>(all: Span<'a>, parameter: Token<'a>, declarations: Span<'a>) -> Type<'a> {
    for statement in declarations.statements() {
        let declarators = statement.start.up_to(statement.last()).items();
        if let Some(own) = declarators.iter().find(|declarator| declarator.has(parameter.text())) {
            let words = Type::of(all, declarators[0], declared_name(declarators[0])).words;
            return Type { words, ..Type::of(all, *own, declared_name(*own)) };
        }
    }
    Type::default()
}

impl<'a> Type<'a> {
    /// That of a declaration, with or without a name in it.
    fn of(all: Span<'a>, mut declaration: Span<'a>, mut name: Option<Token<'a>>) -> Self {
        let mut found = Self::default();
        for _ in 0..=MAX_ALIASES {
            found.indirections += declaration.outermost().filter(|token| token.is_among("* [ &")).count();
            let words =
                declaration.outermost().filter(|it| it.is_word() && !it.is_among(QUALIFIERS) && Some(*it) != name);
            found.words = words.map(Token::text).collect();
            let typedefs = all.tokens().filter(|token| token.is("typedef"));
            let is_its_own = |it: &Span| declared_name(*it).is_some_and(|alias| found.words == [alias.text()]);
            let Some(typedef) = typedefs.map(|it| it.up_to(it.next_of(&[";"]))).find(is_its_own) else { break };
            (declaration, name) = (typedef, declared_name(typedef));
        }
        found
    }

    fn is_int(&self, indirections: usize) -> bool {
        self.indirections == indirections && matches!(self.words[..], [] | ["int" | "int32_t" | "INT" | "BOOL"])
    }

    fn is_void(&self) -> bool {
        self.indirections == 0 && self.words == ["void"]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_is_the_handouts_however_it_is_spelt() {
        let has_signature = |source: &str| {
            let found = &outline(&[source.to_owned()]).functions[&HandoutFunction::Checkboard];
            found.has_parameters && found.has_return_type
        };
        for right in [
            "int checkboard(int b[], int n) {}",
            "int checkboard(); static inline int checkboard(const int *const b, const int n) {}",
            "typedef int Board[2 * 10]; typedef Board B; int checkboard(B b, register int n) {}",
            "checkboard(b, n) int n, b[]; {}",
        ] {
            assert!(has_signature(right), "{right}");
        }
        for wrong in [
            "char checkboard(int b[], int n) {}",
            "int checkboard(int n, int b[]) {}",
            "int checkboard(int b[][20], int n) {}",
            "int checkboard(long b[], int n) {}",
            "int checkboard(void) {}",
            "int checkboard(std::vector<int> &b, int n) {}",
            "int checkboard(b, n) char *b; {}",
        ] {
            assert!(!has_signature(wrong), "{wrong}");
        }
    }

    #[test]
    fn a_prototype_or_a_call_of_itself_is_no_use() {
        let is_used = |rest: &str| {
            let source =
                format!("void randperm(int *, int); void randperm(int *b, int n) {{ randperm(b, 1); }} {rest}");
            outline(&[source]).functions[&HandoutFunction::Randperm].is_used
        };
        assert!(!is_used("int main() { void randperm(int *, int); }"));
        assert!(is_used("int main() { do randperm(b, n); while (1); }"));
        assert!(is_used("int main() { solve(randperm); }"));
    }
}
