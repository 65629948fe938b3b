//! Checking a whole class: who is on the roster, which file is whose, and what each output shows.

mod check;
mod copies;
mod directory;
mod downloads;
mod matching;
mod results;
mod roster;
mod student;
mod system;
mod words;

pub use check::Job;
pub use downloads::Download;
pub use results::{Class, Row};
pub use roster::{Roster, Student};
pub use student::Checker;
