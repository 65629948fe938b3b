//! Self-contained pages: one for the class, and one for a student. `html!` escapes all that is put into it.

mod board;
mod class;
mod evidence;
mod legend;
mod marks;
mod overview;
mod page;
mod provenance;
mod result;
mod values;

pub use class::class;
pub use evidence::Evidence;
pub use provenance::Provenance;
