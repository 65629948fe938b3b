//! Giving variables a value where the program gives them none. Which value is chosen for each run.
//!
//! Compilers have a flag for it, but gcc only since 12, and its pattern is negative: a `max` that starts so is as right
//! as one that starts at 0.

use super::edits::Edits;
use crate::facts::Unset;
use crate::program::syntax::{Code, Use};

/// Gives the variables, in the order of their numbers. A structure is filled only in C, where it is plain bytes. One in
/// C++ may have a constructor.
pub fn insert<'a>(code: &'a Code, is_c: bool, edits: &mut Edits<'a>) -> Vec<Unset> {
    let mut filled = Vec::new();
    for Use { token, variable } in code.functions().flat_map(|function| function.body().locals()) {
        let (name, is_initialised) = (variable.name(), !token.path().end.is_among(", ;"));
        if is_initialised {
            continue;
        }
        let fill = format!("__nq_fill_of({})", filled.len());
        filled.push(Unset::Variable { name: name.into(), at: token.source_line() });
        if variable.is_number() {
            edits.append(token, &format!(" = (__typeof__({name})){fill}"));
        } else if (is_c || variable.is_of_numbers())
            && let Some(semicolon) = token.semicolon()
        {
            edits.append(semicolon, &format!(" __builtin_memset((void *)&{name}, {fill}, sizeof {name});"));
        }
    }
    filled
}
