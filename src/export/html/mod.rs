//! Self-contained pages: one for the class, and one for a student. `html!` escapes all that is put into it.

mod board;
mod card;
mod charts;
mod class;
mod evidence;
mod filter;
mod legend;
mod marks;
mod overview;
mod page;
mod pairs;
mod provenance;
mod result;
mod source;
mod values;

pub use class::class;
pub use evidence::EvidencePage;
pub use provenance::Provenance;
