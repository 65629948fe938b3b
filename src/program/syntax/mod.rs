//! As much of C and C++ as wrapping needs: the functions, and which variable each name stands for.
//!
//! It is no parser. What it cannot follow it reports, and the compiler has the last word on what is made from it.
//!
//! `lexer` and `declare` read the source into a [`Code`], which holds indexes. Everything else asks its questions
//! through the handles in `tree`: a [`Token`], a [`Span`], a [`Function`] or a [`Variable`].

mod access;
mod code;
mod declare;
mod lexer;
mod outline;
mod spelling;
mod traits;
mod tree;

pub use access::Access;
pub use code::{Code, Home, TypeKind};
pub use lexer::{Tokens, is_among, is_number, is_word, number, pieces};
pub use outline::outline;
pub use spelling::{stray_character, with_plain_spaces, with_standard_sizes};
pub use traits::SourceTraits;
pub use tree::{Function, If, Span, Token, Use, Variable};
