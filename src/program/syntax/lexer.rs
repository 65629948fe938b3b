//! The tokens of C or C++, before or after the preprocessor.

use std::ops::Range;

const OPERATORS: [&str; 24] = [
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=", "-=", "*=", "/=",
    "%=", "&=", "|=", "^=", "::", "##",
];

/// The most characters between the quote and the bracket of a raw string.
const MAX_FENCE: usize = 16;

#[derive(Clone, Debug)]
pub struct Lexeme<'a> {
    pub text: &'a str,
    /// Which text it is from, and where in that.
    pub unit: usize,
    pub start: usize,
    /// Where the author would look for it.
    pub file: &'a str,
    pub line: u32,
}

/// The author's own tokens in some texts, with their brackets paired. Past either end is the empty token.
#[derive(Default)]
pub struct Tokens<'a> {
    pub all: Vec<Lexeme<'a>>,
    /// For an opening bracket, its closing one. Any other token stands for itself.
    closers: Vec<usize>,
    /// Whether every bracket has its closer.
    pub is_balanced: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(units: impl IntoIterator<Item = &'a str>) -> Self {
        let mut tokens = Self { is_balanced: true, ..Self::default() };
        for (unit, text) in units.into_iter().enumerate() {
            let first = tokens.all.len();
            scan(text, unit, &mut tokens.all);
            tokens.pair(first);
        }
        tokens
    }

    fn pair(&mut self, first: usize) {
        let mut open = Vec::new();
        for at in first..self.all.len() {
            self.closers.push(at);
            match self.all[at].text {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => open.pop().into_iter().for_each(|opener| self.closers[opener] = at),
                _ => {}
            }
        }
        self.is_balanced &= open.is_empty();
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn at(&self, at: usize) -> &'a str {
        self.all.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.at(at.wrapping_sub(1))
    }

    /// The place after a token, or after the whole group that it opens.
    pub fn after(&self, at: usize) -> usize {
        self.closers.get(at).map_or(at, |&closer| closer) + 1
    }

    /// What lies between a bracket and its closer.
    pub fn inside(&self, opener: usize) -> Range<usize> {
        opener + 1..self.after(opener) - 1
    }

    /// The tokens of a range that are in none of its brackets, and the opening brackets themselves.
    pub fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |&at| Some(self.after(at))).take_while(move |&at| at < range.end)
    }

    /// The first of these outside any bracket, from `start` to the end of the group that holds it.
    pub fn next_of(&self, start: usize, wanted: &[&str]) -> usize {
        let is_end = |text: &str| wanted.contains(&text) || matches!(text, ")" | "]" | "}");
        self.outermost(start..self.len()).find(|&at| is_end(self.at(at))).unwrap_or(self.len())
    }

    /// A list's items, such as the arguments of a call.
    pub fn items(&self, list: Range<usize>) -> Vec<Range<usize>> {
        let commas = self.outermost(list.clone()).filter(|&at| self.at(at) == ",");
        let mut start = list.start;
        let items = commas.chain([list.end]).map(|end| std::mem::replace(&mut start, end + 1)..end);
        items.filter(|item| !item.is_empty()).collect()
    }

    /// The place after the statement that begins at `start`.
    pub fn statement_end(&self, start: usize) -> usize {
        // The `if`s and `do`s that the statement so far is the body of.
        let (mut at, mut open) = (start, Vec::new());
        loop {
            while let head @ ("if" | "for" | "while" | "switch" | "do") = self.at(at) {
                open.push(head);
                at = if head == "do" { at + 1 } else { self.after(at + 1) };
            }
            at = if self.at(at) == "{" { self.after(at) } else { self.next_of(at, &[";"]) + 1 };
            loop {
                match open.pop() {
                    None => return at.min(self.len()),
                    Some("do") => at = self.after(at + 1) + 1,
                    Some("if") if self.at(at) == "else" => break at += 1,
                    Some(_) => {}
                }
            }
        }
    }

    pub fn texts(&self, range: Range<usize>) -> Vec<&'a str> {
        range.map(|at| self.at(at)).collect()
    }
}

/// Whether a word is in a list that spaces divide.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

pub fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| is_letter(c) && !c.is_ascii_digit())
}

pub fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// The value of a literal, as C reads it. `None` for one with a signed exponent, which is several tokens.
pub fn number(text: &str) -> Option<f64> {
    let digits = text.replace('\'', "");
    let whole = |digits: &str, radix: u32| u64::from_str_radix(digits, radix).ok().map(|value| value as f64);
    let digits = digits.trim_end_matches(['u', 'U', 'l', 'L']);
    match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => whole(&digits[2..], 16),
        [b'0', b'0'..=b'9', ..] => whole(&digits[1..], 8),
        [b'0'..=b'9', ..] => digits.trim_end_matches(['f', 'F']).parse().ok(),
        _ => None,
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '$') || !c.is_ascii()
}

fn scan<'a>(text: &'a str, unit: usize, tokens: &mut Vec<Lexeme<'a>>) {
    let (mut start, mut file, mut line) = (0, "", 1_u32);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let length = if first == '#' { line_length(rest) } else { piece_length(rest, first) };
        let is_token = first != '#' && !first.is_ascii_whitespace() && !is_comment(rest);
        // The author's files are named relative to the folder of the build.
        if is_token && !file.starts_with(['/', '<']) {
            tokens.push(Lexeme { text: &rest[..length], unit, start, file, line });
        }
        line = line.wrapping_add(rest[..length].matches('\n').count() as u32);
        if let Some((next_line, next_file)) = line_marker(&rest[..length]) {
            (file, line) = (next_file, next_line.wrapping_sub(1));
        }
        start += length;
    }
}

/// All of a text in order: its tokens, those of its directives too, its comments, and each space.
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, text) = text.split_at(piece_length(text, text.chars().next()?));
        Some(piece)
    })
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*")
}

fn piece_length(text: &str, first: char) -> usize {
    match first {
        _ if first.is_ascii_whitespace() => 1,
        '/' if text.starts_with("//") => line_length(text),
        '/' if text.starts_with("/*") => text[2..].find("*/").map_or(text.len(), |end| end + 4),
        _ => token_length(text, first),
    }
}

/// The preprocessor's `# 12 "file"`.
fn line_marker(directive: &str) -> Option<(u32, &str)> {
    let (line, file) = directive.strip_prefix("# ")?.split_once(" \"")?;
    Some((line.parse().ok()?, file.split('"').next()?))
}

fn line_length(text: &str) -> usize {
    let is_continued = |end: usize| text[..end].trim_end_matches('\r').ends_with('\\');
    text.match_indices('\n').map(|(end, _)| end).find(|&end| !is_continued(end)).unwrap_or(text.len())
}

fn token_length(text: &str, first: char) -> usize {
    if let Some(raw) = text.strip_prefix("R\"")
        && let Some(length) = raw.bytes().take(MAX_FENCE + 1).position(|byte| byte == b'(')
    {
        let fence = &raw[..length];
        let end = format!("){fence}\"");
        return text.find(&end).map_or(text.len(), |at| at + end.len());
    }
    match first {
        '"' | '\'' => {
            let mut is_escaped = false;
            let closes = |c: char| {
                !std::mem::replace(&mut is_escaped, false) && {
                    is_escaped = c == '\\';
                    c == first || c == '\n'
                }
            };
            text[1..].find(closes).map_or(text.len(), |end| end + 2)
        }
        '0'..='9' => text.find(|c: char| !is_letter(c) && c != '.' && c != '\'').unwrap_or(text.len()),
        _ if is_letter(first) => text.find(|c: char| !is_letter(c)).unwrap_or(text.len()),
        _ => OPERATORS.iter().find(|operator| text.starts_with(**operator)).map_or(1, |operator| operator.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_authors_tokens_with_their_lines() {
        let text =
            "# 1 \"/usr/include/a.h\" 3\nint abs(int);\n# 7 \"a.c\"\nx->y /* } */ +=\n'\\'' \"a\\\"{\" // (\n1.5;";
        let tokens = Tokens::new([text]);
        assert_eq!(tokens.texts(0..tokens.len()), ["x", "->", "y", "+=", "'\\''", "\"a\\\"{\"", "1.5", ";"]);
        assert_eq!(tokens.all.iter().map(|token| token.line).collect::<Vec<_>>(), [7, 7, 7, 7, 8, 8, 9, 9]);
    }

    #[test]
    fn finds_where_a_statement_ends() {
        for statement in ["a = f(b);", "if (a) if (b) c; else { d; } else e;", "do for (;;) a; while (b);", "{ a; }"] {
            let text = format!("{statement} next;");
            let tokens = Tokens::new([text.as_str()]);
            assert_eq!(tokens.at(tokens.statement_end(0)), "next", "{statement}");
        }
    }
}
