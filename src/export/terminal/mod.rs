//! Results for a terminal, within its width.

mod class;
mod marks;
mod student;
mod wrap;

pub use class::class;
pub use student::student;
