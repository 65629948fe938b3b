//! Putting a right drawing in place of the program's `displayboard`, so that a wrong one hides nothing else.

use super::MAX_TOKENS;
use super::edits::Edits;
use crate::program::syntax::Code;

/// The function of this name, which takes a board and its size, then calls the run-time library and no more.
pub fn with_right_display(units: &[String], name: &str) -> Vec<String> {
    let Some(code) = Code::read(units, MAX_TOKENS) else { return units.to_vec() };
    let mut edits = Edits::default();
    for function in code.functions().filter(|function| function.name() == name) {
        if let [Some(board), Some(size)] = Vec::from_iter(function.parameters())[..] {
            let result = if function.head().has("void") { "" } else { "0" };
            let body = format!(" __nq_draw({}, {}); return {result};", board.name(), size.name());
            edits.append(function.body().start.previous(), &body);
        }
    }
    edits.apply(units)
}
