//! Which programs share what few others have. The handout dictates most of a solution, so mere likeness says little.
//!
//! Nothing is built or run, and the source need not compile.
//!
//! | Step | Where |
//! |---|---|
//! | bring the source to a form that the usual disguises do not change | `vocabulary`, `expression`, `steps`, `inline` |
//! | cut that into features, and add how the program behaves | `features`, `profile` |
//! | leave out what was given out, and weigh the rest by how few have it | `corpus` |
//! | rank the pairs | `pairs` |
//! | find the lines that a pair shares | `passages` |

mod corpus;
mod expression;
mod features;
mod inline;
mod pairs;
mod passages;
mod profile;
mod steps;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use corpus::{Corpus, FEWEST_FOR_RARITY, is_most_of_a_class};
pub use features::MAX_BYTES;
pub use pairs::{Pair, closest_pairs};
pub use passages::{Excerpt, Passage, passages};
pub use profile::{Profile, Trait};
