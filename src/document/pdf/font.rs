//! What a font's codes say, and how wide they are.

use std::collections::HashMap;

use hayro_cmap::{BfString, CMap};
use hayro_syntax::object::{Array, Dict, Name, Object, Stream};

use crate::text::decode;

/// Adobe's names for the ASCII characters from the space on. A letter's name is itself.
const ASCII_NAMES: &str = "space exclam quotedbl numbersign dollar percent ampersand quotesingle parenleft parenright \
    asterisk plus comma hyphen period slash zero one two three four five six seven eight nine colon semicolon less \
    equal greater question at";

/// The other names that the text of an output may need.
const OTHER_NAMES: [(&str, &str); 22] = [
    ("bracketleft", "["),
    ("backslash", "\\"),
    ("bracketright", "]"),
    ("asciicircum", "^"),
    ("circumflex", "^"),
    ("underscore", "_"),
    ("braceleft", "{"),
    ("bar", "|"),
    ("braceright", "}"),
    ("asciitilde", "~"),
    ("quoteleft", "'"),
    ("quoteright", "'"),
    ("minus", "-"),
    ("endash", "-"),
    ("emdash", "-"),
    ("asteriskmath", "*"),
    ("multiply", "x"),
    ("periodcentered", "·"),
    ("bullet", "•"),
    ("visiblespace", " "),
    ("fi", "fi"),
    ("fl", "fl"),
];

pub struct Font {
    /// Composite fonts have codes of two bytes.
    pub code_bytes: usize,
    unicode: Option<CMap>,
    /// For a font that names its glyphs.
    named: HashMap<u32, String>,
    /// In ems.
    widths: HashMap<u32, f64>,
    default_width: f64,
}

impl Font {
    pub fn new(font: &Dict) -> Self {
        let unicode = font.get::<Stream>("ToUnicode").and_then(|map| CMap::parse(&map.decoded().ok()?, |_| None));
        if let Some(glyphs) = font.get::<Array>("DescendantFonts").and_then(|fonts| fonts.iter::<Dict>().next()) {
            let default_width = glyphs.get("DW").unwrap_or(1000.0) / 1000.0;
            return Self {
                code_bytes: 2,
                unicode,
                named: HashMap::new(),
                widths: composite_widths(&glyphs),
                default_width,
            };
        }
        // Only a Type 3 font has a scale of its own.
        let scale = font.get::<Array>("FontMatrix").and_then(|matrix| matrix.iter::<f64>().next()).unwrap_or(0.001);
        let widths = font.get::<Array>("Widths").into_iter().flat_map(|widths| widths.iter::<f64>());
        let widths = (font.get::<u32>("FirstChar").unwrap_or(0)..).zip(widths.map(|width| width * scale)).collect();
        // The standard fonts may come without widths. These are Courier's, and those of the digits of Times.
        let is_courier = font.get::<Name>("BaseFont").is_some_and(|name| name.as_str().contains("Courier"));
        let named = built_in_names(font).into_iter().flatten().chain(differences(font)).collect();
        Self { code_bytes: 1, unicode, named, widths, default_width: if is_courier { 0.6 } else { 0.5 } }
    }

    pub fn text(&self, code: u32) -> String {
        match self.unicode.as_ref().and_then(|map| map.lookup_bf_string(code)) {
            Some(BfString::Char(c)) => c.to_string(),
            Some(BfString::String(text)) => text,
            None if self.code_bytes > 1 => char::REPLACEMENT_CHARACTER.to_string(),
            None => match self.named.get(&code) {
                Some(text) => text.clone(),
                // The one place where PDF's WinAnsi is not Windows-1252.
                None if code == 0x7f => "•".to_owned(),
                None => decode(&[code as u8]).into_owned(),
            },
        }
    }

    pub fn width(&self, code: u32) -> f64 {
        self.widths.get(&code).copied().unwrap_or(self.default_width)
    }
}

/// `W` lists `first [width ...]` and `first last width`.
fn composite_widths(glyphs: &Dict) -> HashMap<u32, f64> {
    let items: Vec<Object> = glyphs.get::<Array>("W").into_iter().flat_map(|list| list.iter::<Object>()).collect();
    let (mut widths, mut rest) = (HashMap::new(), &items[..]);
    loop {
        rest = match rest {
            [Object::Number(first), Object::Array(list), rest @ ..] => {
                widths.extend((first.as_i64() as u16 as u32..).zip(list.iter::<f64>().map(|width| width / 1000.0)));
                rest
            }
            [Object::Number(first), Object::Number(last), Object::Number(width), rest @ ..] => {
                let codes = first.as_i64() as u16..=last.as_i64() as u16;
                widths.extend(codes.map(|code| (code.into(), width.as_f64() / 1000.0)));
                rest
            }
            _ => return widths,
        };
    }
}

/// `Differences` lists a code, then the names of the glyphs from there on.
fn differences(font: &Dict) -> Vec<(u32, String)> {
    let list = font.get::<Dict>("Encoding").and_then(|encoding| encoding.get::<Array>("Differences"));
    let (mut named, mut code) = (Vec::new(), 0_u32);
    for item in list.into_iter().flat_map(|list| list.iter::<Object>()) {
        match item {
            Object::Number(number) => code = u32::from(number.as_i64() as u8),
            Object::Name(name) => {
                named.extend(glyph_text(name.as_str()).map(|text| (code, text)));
                code += 1;
            }
            _ => {}
        }
    }
    named
}

/// TeX's fonts keep their encoding in the clear part of the font program, as lines of `dup 3 /asteriskmath put`.
fn built_in_names(font: &Dict) -> Option<Vec<(u32, String)>> {
    let program = font.get::<Dict>("FontDescriptor")?.get::<Stream>("FontFile")?.decoded().ok()?;
    let name = |line: &str| {
        let (code, name) = line.trim().strip_prefix("dup ")?.strip_suffix(" put")?.split_once('/')?;
        Some((code.trim().parse().ok()?, glyph_text(name)?))
    };
    Some(String::from_utf8_lossy(&program).split(['\r', '\n']).filter_map(name).collect())
}

fn glyph_text(name: &str) -> Option<String> {
    let ascii = (' '..).zip(ASCII_NAMES.split(' ')).find_map(|(c, known)| (known == name).then_some(c));
    let numbered = || char::from_u32(u32::from_str_radix(name.strip_prefix("uni")?, 16).ok()?);
    let other = || OTHER_NAMES.iter().find(|(known, _)| *known == name).map(|&(_, text)| text.to_owned());
    ascii.or_else(numbered).map(String::from).or_else(other).or_else(|| (name.len() == 1).then(|| name.to_owned()))
}
