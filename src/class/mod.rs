//! Checking a whole class: who is on the roster, which file is whose, and what each output shows.

mod check;
mod matching;
mod results;
mod roster;
mod student;
mod submissions;
mod words;

pub use check::Job;
pub use results::{Class, Row};
pub use roster::{Roster, Student};
pub use submissions::Download;
