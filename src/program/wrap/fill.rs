//! Giving variables a value where the program gives them none.
//!
//! Compilers have a flag for it, but gcc only since 12, and its pattern is negative: a `max` that starts so is as right
//! as one that starts at 0.

use super::edits::Edits;
use crate::program::syntax::{Code, Use};

#[derive(Clone, Copy)]
pub struct Filling {
    /// What each byte holds before the program sets it.
    pub byte: u8,
    /// Whether the source is C, whose structures are plain bytes. One in C++ may have a constructor.
    pub is_c: bool,
}

pub fn insert<'a>(code: &'a Code, Filling { byte, is_c }: Filling, edits: &mut Edits<'a>) {
    for Use { token, variable } in code.functions().flat_map(|function| function.body().locals()) {
        let (name, is_initialised) = (variable.name(), !token.path().end.is_among(", ;"));
        if is_initialised {
            continue;
        }
        if variable.is_number() {
            edits.append(token, &format!(" = (__typeof__({name})){}", u32::from_ne_bytes([byte; 4])));
        } else if (is_c || variable.is_of_numbers())
            && let Some(semicolon) = token.semicolon()
        {
            edits.append(semicolon, &format!(" __builtin_memset((void *)&{name}, {byte}, sizeof {name});"));
        }
    }
}
