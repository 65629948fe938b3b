//! Checking a whole class: who is on the roster, which file is whose, and what each output shows.

mod check;
mod copies;
mod directory;
mod downloads;
mod earlier;
mod evidence;
mod file_names;
mod fingerprints;
mod matching;
mod results;
mod roster;
mod score;
mod section;
mod similar;
mod spelling;
mod student;
mod system;
mod time;
mod whole;

pub use check::Job;
pub use downloads::Download;
pub use earlier::Earlier;
pub use evidence::{Digest, Evidence, LinesOf};
pub use file_names::{FileNames, file_stems};
pub use fingerprints::submission_id;
pub use results::{Class, Concern, StudentResult};
pub use roster::{Form, Gradebook, Roster, Student};
pub use score::{Basis, Grade, Hold, Line, Score, two_decimals};
pub use section::members;
pub use similar::{CLOSEST, Party, SimilarPair};
pub use spelling::words;
pub use system::System;
pub use time::{Arrival, Time};
pub use whole::{is_named_as_a_class, seeds_suggest_a_class};
