//! Checking a whole class: who is on the roster, which file is whose, and what each output shows.

mod check;
mod copies;
mod download;
mod matching;
mod results;
mod roster;
mod student;
mod words;

pub use check::Job;
pub use download::Download;
pub use results::{Class, Row};
pub use roster::{Roster, Student};
