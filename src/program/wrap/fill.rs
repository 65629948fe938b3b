//! Giving variables a value where the program gives them none.
//!
//! Compilers have a flag for it, but gcc only since 12, and its pattern is negative: a `max` that starts so is as right
//! as one that starts at 0.

use super::Edits;
use crate::program::syntax::{Code, Shape, Variable};

/// What each byte holds before the program sets it, and whether the source is C, whose structures are plain bytes.
#[derive(Clone, Copy)]
pub struct Filling {
    pub byte: u8,
    pub is_c: bool,
}

pub fn insert(code: &Code, filling: Filling, edits: &mut Edits) {
    for (at, variable) in code.functions.iter().flat_map(|function| code.locals(function.body.clone())) {
        let Variable { name, shape, is_of_numbers, .. } = code.variables[variable];
        if !matches!(code.tokens.at(code.path(at).end), "," | ";") {
            continue;
        }
        if shape == Shape::Number {
            let value = u32::from_ne_bytes([filling.byte; 4]);
            edits.around(at..at + 1, "", format!(" = (__typeof__({name})){value}"));
        } else if let Some(end) = code.semicolon(at).filter(|_| filling.is_c || is_of_numbers) {
            let memset = format!(" __builtin_memset((void *)&{name}, {}, sizeof {name});", filling.byte);
            edits.around(end..end + 1, "", memset);
        }
    }
}
