//! The assignment file as TOML, whatever editor saved it.

use toml::de::DeTable;

use super::{AssignmentError, Result};
use crate::signature::Signature;
use crate::text::{decode, printable, without_marks};

/// What editors and web pages put in place of TOML's own marks, the least likely to be meant first.
const TYPOGRAPHY: [(&[char], &str); 4] = [
    (&['\u{a0}', '\u{2009}', '\u{202f}', '\u{3000}'], " "),
    (&['“', '”', '„'], "\""),
    (&['‘', '’'], "'"),
    (&['‐', '‑', '–', '−'], "-"),
];

/// The text of the file.
pub struct TomlFile {
    text: String,
    line_ends: Vec<usize>,
}

impl TomlFile {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        if matches!(Signature::of(bytes), Some(Signature::Rtf | Signature::Zip | Signature::OldOffice)) {
            return Err(AssignmentError::Document);
        }
        let mut text = decode(bytes).trim_end_matches(['\x1a', '\0']).replace("\r\n", "\n").replace('\r', "\n");
        if DeTable::parse(&text).is_err() {
            text = text.split('\n').map(straightened).collect::<Vec<_>>().join("\n");
        }
        Ok(Self { line_ends: text.match_indices('\n').map(|(at, _)| at).collect(), text })
    }

    pub fn parse(&self) -> Result<DeTable<'_>> {
        DeTable::parse(&self.text).map(toml::Spanned::into_inner).map_err(|error| {
            let line = self.line_at(error.span().map_or(0, |span| span.start));
            let text = self.text.lines().nth(line - 1).unwrap_or_default().trim();
            let excerpt: String = text.chars().take(60).collect();
            let message = format!("cannot read `{excerpt}`: {}", hint(text).unwrap_or(error.message()));
            AssignmentError::Mistake { line, message: printable(&message) }
        })
    }

    /// The line, from 1, that holds this byte.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }
}

/// The line with no more of its typography undone than makes it TOML, so that a comment keeps its own.
fn straightened(line: &str) -> String {
    // A line may open a text of several lines.
    let is_toml = |line: &str| ["", "\"\"\"", "'''"].iter().any(|end| DeTable::parse(&format!("{line}{end}")).is_ok());
    if is_toml(line) {
        return line.to_owned();
    }
    let mut mended = without_marks(line);
    for (marks, plain) in TYPOGRAPHY {
        if !is_toml(&mended) {
            mended = mended.replace(marks, plain);
        }
    }
    if is_toml(&mended) { mended } else { line.to_owned() }
}

/// The usual slips, which the parser's own words would not explain.
fn hint(line: &str) -> Option<&'static str> {
    if DeTable::parse(line).is_ok() {
        return None;
    }
    let (key, value) = line.split_once('=')?;
    let value = value.split('#').next()?.trim();
    let is_text = ["sizes", "column", "comment", "submission", "by"].contains(&key.trim());
    match value.chars().next() {
        None => Some("it needs a value after the ="),
        Some('"' | '\'') => None,
        _ if key.trim() == "due" => Some("write a time as in 2026-09-01T23:59:00"),
        Some('{') => Some("write marks as in { style = 8, min = 5 }"),
        _ if is_text => Some("put the value in straight quotation marks"),
        _ if value.contains(|c: char| c.is_ascii_digit()) => Some("write a number plainly, as in 10 or 0.5"),
        _ => None,
    }
}
