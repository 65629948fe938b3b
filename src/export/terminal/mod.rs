//! Results for a terminal, within its width.

mod class;
mod student;
mod wrap;

pub use class::class;
pub use student::student;
