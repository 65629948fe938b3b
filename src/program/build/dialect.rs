//! What a student's compiler may have taken a source for: a language, a standard, and a system's headers.

use crate::facts::System::{self, Linux, MacOs, StrictC99, Windows};
use crate::program::sources::Language::{self, C, Cxx};
use crate::program::sources::Sources;
use crate::program::syntax::{is_among, is_word, pieces};
use crate::text::decode;

pub const LONG_LONG: &str = include_str!("../headers/long_long.h");
pub const WINDOWS_LIBRARY: &str = include_str!("../headers/windows_library.h");
pub const WINDOWS_API: &str = include_str!("../headers/windows_api.h");

/// Our stand-ins for other systems' headers, by the names that they are saved under.
pub const HEADERS: [(&str, &str); 7] = [
    ("nq_long_long.h", LONG_LONG),
    ("nq_windows_limits.h", include_str!("../headers/windows_limits.h")),
    ("nq_windows_library.h", WINDOWS_LIBRARY),
    ("nq_windows_api.h", WINDOWS_API),
    ("nq_macos_library.h", include_str!("../headers/macos_library.h")),
    ("nq_macos_api.h", include_str!("../headers/macos_api.h")),
    ("nq_through_iostream.h", include_str!("../headers/through_iostream.h")),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dialect {
    pub system: System,
    pub language: Language,
    pub flags: &'static str,
    /// Whether it has the headers that `<iostream>` brings in elsewhere. Their names can clash with a program's.
    has_more_headers: bool,
}

const C17: &str = "-std=gnu17 -fgnu89-inline";
const C23: &str = "-std=gnu2x -include stdbool.h";
const CXX11: &str = "-std=gnu++11";
const CXX17: &str = "-std=gnu++17";
const CXX20: &str = "-std=gnu++2a";

/// In the order in which they are tried.
const FOR_C: &[Dialect] = &[
    Dialect::new(Linux, C, C17),
    Dialect::new(Linux, C, C23),
    Dialect::new(Linux, Cxx, CXX17),
    Dialect::new(StrictC99, C, "-std=c99 -fgnu89-inline"),
    Dialect::new(MacOs, C, C17),
    Dialect::new(MacOs, C, C23),
    Dialect::new(Windows, C, C17),
    Dialect::new(Windows, C, C23),
    Dialect::new(Windows, Cxx, CXX17),
];

const FOR_CXX: &[Dialect] = &[
    Dialect::new(Linux, Cxx, CXX17),
    Dialect::new(Linux, Cxx, CXX20),
    Dialect::new(Linux, Cxx, CXX11),
    Dialect::new(MacOs, Cxx, CXX17),
    Dialect::new(MacOs, Cxx, CXX17).with_more_headers(),
    Dialect::new(Windows, Cxx, CXX17),
    Dialect::new(Windows, Cxx, CXX17).with_more_headers(),
    Dialect::new(Windows, Cxx, CXX20),
    Dialect::new(Windows, Cxx, CXX11),
];

impl Dialect {
    const fn new(system: System, language: Language, flags: &'static str) -> Self {
        Self { system, language, flags, has_more_headers: false }
    }

    const fn with_more_headers(self) -> Self {
        Self { has_more_headers: true, ..self }
    }

    /// Those to try on files that are named as this language's, the usual one first.
    pub fn all(language: Language) -> &'static [Self] {
        if language == C { FOR_C } else { FOR_CXX }
    }

    /// The headers that come before the program's first line.
    pub(super) fn preincluded(self) -> Vec<&'static str> {
        let mut headers = match self.system {
            Linux | StrictC99 => Vec::new(),
            MacOs => vec!["nq_long_long.h", "nq_macos_library.h"],
            Windows => vec!["nq_long_long.h", "nq_windows_library.h"],
        };
        headers.extend(self.has_more_headers.then_some("nq_through_iostream.h"));
        headers
    }

    /// In C, Visual Studio has `min` and `max` as macros. MinGW has not, so its programs may have their own.
    pub(super) fn defines(self, sources: &Sources) -> Vec<String> {
        if (self.system, self.language) != (Windows, C) {
            return Vec::new();
        }
        let lacking = ["min", "max"].into_iter().filter(|name| !has_own_function(sources, name));
        lacking.map(|name| format!("-D{name}(a,b)=__{name}(a,b)")).collect()
    }
}

/// Whether a type or `define` comes before this name and a bracket.
fn has_own_function(sources: &Sources, name: &str) -> bool {
    sources.files.values().any(|bytes| {
        let text = decode(bytes);
        let tokens = Vec::from_iter([""].into_iter().chain(pieces(&text).filter(|piece| !piece.trim().is_empty())));
        let is_type = |word: &str| is_word(word) && !is_among(word, "return else");
        // In `#define MOST max(a, b)` the word before it is no type.
        tokens.windows(4).any(|four| four[0] != "define" && is_type(four[1]) && four[2..] == [name, "("])
    })
}
