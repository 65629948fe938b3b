//! The ways in which one source may be built.

use crate::facts::System;

/// How a program is compiled.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum BuildMode {
    /// Optimised.
    #[default]
    Usual,
    Unoptimised,
    /// It crashes where C leaves the result to the compiler or the machine.
    Trapping,
    /// It does not build if a `printf` has the wrong type of argument, which prints what a register happens to hold.
    FormatChecked,
    /// It stops with a report at an invalid access, and reports a leak at its end.
    Sanitized,
}

/// The choices that a student's own build may have made otherwise.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipe {
    pub mode: BuildMode,
    /// Whether it is to have Windows's generator, and the `RAND_MAX` and `LONG_MAX` that go with that.
    pub is_for_windows: bool,
    /// The system to build it as, even if another would take it.
    pub system: Option<System>,
    pub replacement: Option<Replacement>,
    pub substitute: Option<Substitute>,
}

/// A part of the program that one of ours takes the place of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Substitute {
    /// `runtime/driver.c` calls the handout's functions.
    Main,
    Displayboard,
}

/// A number to write in the source, wherever it has one of some others.
#[derive(Clone, Debug, PartialEq)]
pub struct Replacement {
    pub old: Vec<u32>,
    pub new: u32,
}

impl Recipe {
    /// The same, as its author would build it.
    pub fn plain(&self) -> Self {
        Self { is_for_windows: self.is_for_windows, system: self.system, ..Self::default() }
    }
}

impl BuildMode {
    pub(super) fn flags(self) -> &'static str {
        match self {
            Self::Usual => "-w -O2",
            Self::Unoptimised => "-w -O0",
            Self::Trapping => "-w -O1 -fsanitize=bounds,float-cast-overflow -fsanitize-undefined-trap-on-error",
            Self::FormatChecked => {
                "-O0 -Werror=format -Wno-format-extra-args -Wno-format-security -Wno-format-zero-length"
            }
            // At fixed addresses, so that those of a report can be looked up as they are.
            Self::Sanitized => {
                "-w -O0 -gdwarf-4 -g1 -fno-pie -no-pie -fsanitize=address,bounds -fsanitize-undefined-trap-on-error"
            }
        }
    }
}
