//! Every sentence about a student's work. Each function matches on a type of `facts/` or `assess/` in full, so a new
//! reason, finding or fault does not compile until it has its words. Nothing is decided here.
//!
//! | Reader | Sees | File |
//! |---|---|---|
//! | the instructor, or whoever runs `verify` | all, with seeds and expected values | `reasons`, `findings`, `program`, `notes` |
//! | the student | no classmate's seed or values, and nothing that was expected | `student` |
//! | both of them | why a mark was lost | `marks` |
//! | an outsider, on the evidence page | the instructor's words, and what they do not prove | `outsider` |

pub mod departure;
mod files;
mod findings;
pub mod legend;
mod lists;
pub mod marks;
mod notes;
pub mod outsider;
pub mod program;
mod reasons;
mod replay;
pub mod student;

pub use files::{Reader, remark};
pub use findings::finding;
pub use lists::some_of;
pub use notes::notes;
pub use reasons::{advice, message};
pub use replay::{expected, reproduce};
