//! From verdicts to grades: the assignment file, scores, a file to import and a text for each student.

pub mod assignment;
pub mod decisions;
pub mod feedback;
pub mod import;
pub mod late;
mod privacy;
pub mod reupload;
mod scheme;

pub use assignment::Assignment;
pub use privacy::Privacy;
pub use scheme::{Scheme, Work};
