//! Checking a whole class: who is on the roster, which file is whose, and what each output shows.

mod check;
mod copies;
mod directory;
mod downloads;
mod fingerprints;
mod matching;
mod results;
mod roster;
mod score;
mod spelling;
mod student;
mod system;
mod whole;

pub use check::Job;
pub use downloads::Download;
pub use results::{Class, StudentResult};
pub use roster::{Form, Gradebook, Roster, Student};
pub use score::{Basis, Score};
pub use spelling::words;
pub use system::System;
pub use whole::{is_named_as_a_class, seeds_suggest_a_class};
