//! Checking a whole class: who is on the roster, which file is whose, and what each output shows.

mod check;
mod copies;
mod directory;
mod downloads;
mod matching;
mod results;
mod roster;
mod score;
mod student;
mod system;
mod words;

pub use check::Job;
pub use downloads::Download;
pub use results::{Class, Row};
pub use roster::{Form, Gradebook, Roster, Student};
pub use score::{Basis, Score};
pub use student::Checker;
pub use system::System;
pub use words::{some_of, words};
