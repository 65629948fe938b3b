//! Clean lines from whatever a terminal or a word processor left.

/// Longer lines come in pieces, which bounds the work and the memory for each.
const LONGEST: usize = 4096;

/// The lines that are not blank, with their numbers. The only control character left is the tab.
pub(super) fn clean(text: &str) -> impl Iterator<Item = (usize, String)> {
    let numbered = text.split(end(text)).zip(1..).filter(|(line, _)| !line.is_empty());
    // What a carriage return would overwrite is kept, so that nothing can hide behind one.
    let parts = numbered.flat_map(|(line, number)| line.split('\r').flat_map(pieces).map(move |part| (number, part)));
    parts
        .map(|(number, part)| (number, super::locale::normalise(render(part))))
        .filter(|(_, line)| !line.trim().is_empty())
}

/// What the text's lines end with.
pub(super) fn end(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (piece, tail) = rest.split_at(rest.floor_char_boundary(LONGEST));
        rest = tail;
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

fn render(raw: &str) -> String {
    if raw.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return raw.into();
    }
    // A parser for each line, so that an unfinished escape sequence cannot swallow the file.
    let mut screen = Screen(String::new());
    vte::Parser::new().advance(&mut screen, raw.as_bytes());
    screen.0
}

struct Screen(String);

impl vte::Perform for Screen {
    fn print(&mut self, c: char) {
        match c {
            '…' => self.0.push_str("..."),
            'ⁿ' => self.0.push_str("^n"),
            '！'..='～' => self.0.extend(char::from_u32(u32::from(c) - u32::from('！') + u32::from('!'))),
            '×' => self.0.push('x'),
            '∗' => self.0.push('*'),
            '‐'..='―' | '−' | '─' | '━' | '═' | '┄' | '┈' | '╌' => self.0.push('-'),
            '│' | '┃' | '║' | '¦' | '┆' | '┊' | '╎' => self.0.push('|'),
            '┌'..='╰' => self.0.push('+'),
            // Invisible: soft hyphens, joiners, direction marks and overrides, variation selectors.
            '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => {}
            '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
            _ if c.is_control() => {}
            _ if c.is_whitespace() => self.0.push(' '),
            _ => self.0.push(c),
        }
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\t' => self.0.push('\t'),
            b'\x08' => drop(self.0.pop()),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &vte::Params, _: &[u8], _: bool, action: char) {
        // Windows terminals move the cursor forward in place of spaces.
        if action == 'C' {
            let columns = params.iter().flatten().next().map_or(1, |&count| count.clamp(1, 16));
            self.0.extend(std::iter::repeat_n(' ', columns.into()));
        }
    }
}

/// The start of a clean line, fit for a message.
pub(super) fn excerpt(line: &str) -> String {
    let spaced = line.split_whitespace().flat_map(|word| " ".chars().chain(word.chars()));
    spaced.skip(1).take(60).collect()
}

/// Where a shell's prompt starts: mid-line, after output that did not end with a newline.
pub(super) fn prompt_start(line: &str) -> Option<usize> {
    let after_name = |at: usize| line[..at].ends_with(|c: char| c.is_alphanumeric() || "]~/)".contains(c));
    let sign = line.match_indices(['@', '$']).map(|(at, _)| at).find(|&at| {
        let next = line[at + 1..].chars().next();
        after_name(at)
            && if line[at..].starts_with('@') {
                next.is_some_and(char::is_alphabetic)
            } else {
                next.is_none_or(|c| c == ' ')
            }
    });
    if let Some(sign) = sign {
        let word = line[..sign].rfind([' ', '\t']).map_or(0, |at| at + 1);
        let is_name = |&(at, c): &(usize, char)| {
            let exponent = c == 'e' && line[word + at + 1..].starts_with(['+', '-']);
            (c.is_alphabetic() || "[(~".contains(c)) && !exponent
        };
        return Some(line[word..sign].char_indices().find(is_name).map_or(sign, |(at, _)| word + at));
    }
    let start = line.trim_start();
    let command =
        ["$ ", "% "].iter().any(|sign| start.strip_prefix(sign).is_some_and(|rest| rest.contains(char::is_lowercase)));
    let opens = ["Script started", "Script done", "PS ", "C:\\", "./", "^C"].iter().any(|sign| start.starts_with(sign));
    (command || opens || line.contains(" ./") || line.contains("a.out")).then_some(0)
}

/// Where a shell's word that it stopped the program starts.
pub(super) fn stop_sign(line: &str) -> Option<usize> {
    let signs = ["Killed", "Terminated", "^C", "^Z", "Segmentation fault", "Aborted", "CPU time limit"];
    signs.iter().filter_map(|sign| line.find(sign)).min()
}

/// Whether the line is C, or a compiler's message about C.
pub(super) fn is_source(line: &str) -> bool {
    const OPENINGS: [&str; 11] =
        ["#define", "int ", "long ", "double ", "float ", "void ", "unsigned ", "const ", "static ", "if (", "if("];
    // `cat -n` and compilers number the lines.
    let line = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches([' ', '|']).trim();
    let code = line.split("//").next().and_then(|code| code.split("/*").next()).unwrap_or(line).trim_end();
    let comment = code.len() < line.len() && line.contains(char::is_alphabetic) && !line.contains("://");
    // Output may end with a semicolon too, but then it lists values.
    let statement = code.strip_suffix(';').is_some_and(|body| {
        let assigns = body.contains('=') && !body.contains([',', ';', ':']);
        assigns || body.ends_with(')') && !body.contains(") (") || body.contains("return") || body.contains("] = {")
    });
    statement
        || ["/*", "/**", "*/"].contains(&line)
        || comment && code.is_empty() && !line.ends_with("//")
        || OPENINGS.iter().any(|opening| code.starts_with(opening))
        || ["#include", "printf", ".c:", "for (int", "++)"].iter().any(|sign| line.contains(sign))
}
