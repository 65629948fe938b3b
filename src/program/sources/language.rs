//! C or C++.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C,
    Cxx,
}

impl Language {
    pub fn name(self) -> &'static str {
        if self == Self::C { "C" } else { "C++" }
    }

    pub fn extension(self) -> &'static str {
        if self == Self::C { "c" } else { "cpp" }
    }

    /// The one that names its compiler.
    pub fn variable(self) -> &'static str {
        if self == Self::C { "CC" } else { "CXX" }
    }
}
