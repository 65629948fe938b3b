//! Giving variables a value where the program gives them none.
//!
//! Compilers have a flag for it, but gcc only since 12, and its pattern is negative: a `max` that starts so is as right
//! as one that starts at 0.

use super::Edits;
use crate::program::syntax::{Code, Home, Shape};

/// What each byte holds before the program sets it, and whether the source is C, whose structures are plain bytes.
#[derive(Clone, Copy)]
pub struct Filling {
    pub byte: u8,
    pub is_c: bool,
}

pub fn insert(code: &Code, filling: Filling, edits: &mut Edits) {
    let tokens = &code.tokens;
    let declared =
        code.functions.iter().flat_map(|function| function.body.clone()).filter(|&at| code.used(at).is_none());
    for (at, variable) in declared.filter_map(|at| Some((at, &code.variables[code.named(at)?]))) {
        if variable.home != Home::Local || !matches!(tokens.at(code.path(at).end), "," | ";") {
            continue;
        }
        let (name, end) = (variable.name, tokens.next_of(at, &[";"]));
        let is_in_for = tokens.at(tokens.next_of(at, &[])) != "}";
        if variable.shape == Shape::Number {
            let value = u32::from_ne_bytes([filling.byte; 4]);
            edits.around(at..at + 1, "", format!(" = (__typeof__({name})){value}"));
        } else if (filling.is_c || variable.is_of_numbers) && !is_in_for {
            edits.around(
                end..end + 1,
                "",
                format!(" __builtin_memset((void *)&{name}, {}, sizeof {name});", filling.byte),
            );
        }
    }
}
