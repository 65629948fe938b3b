//! Facts about a student's own program, which is found, rewritten, built, confined and run.
//!
//! | Step | Where |
//! |---|---|
//! | find the programs among the files | `sources/`; `listing` has their text, to show or compare |
//! | read and rewrite the source | `syntax/`, `wrap/` |
//! | build it, with the C in `runtime/` and the stand-ins in `headers/` | `build/`; `fallback` finds its dialect |
//! | see that the machine can build and run anything | `setup` |
//! | start it, confined | `session`, `process`, `idleness`, `workspace`, `confine/` |
//! | follow its searches, and skip the long ones | `run`, `watch`, `searches`, `probe/`, `skip`, `draws`, `message` |
//! | run it under one set of conditions or another | `runner`, `answers` |
//! | lead it through every size with draws of our choosing | `plant/` |
//! | have its searches go as if its shuffle and check were right | `rehearsal` |
//! | try each of its parts, for the marks | `inspect/` |
//! | run it in as many ways as the facts need | `examine/` |

mod answers;
mod build;
mod confine;
mod draws;
mod examine;
mod extent;
mod fallback;
mod faults;
mod idleness;
mod input;
mod inspect;
mod listing;
mod message;
mod plant;
mod platform;
mod probe;
mod process;
mod rehearsal;
mod run;
mod runner;
mod sandbox;
mod searches;
mod session;
mod setup;
mod skip;
mod sources;
mod syntax;
mod watch;
mod workspace;
mod wrap;

pub use build::{Executable, Recipe};
pub use confine::Layers;
pub use examine::{Reference, beside_reference, examine};
pub use extent::Extent;
pub use fallback::build;
pub use faults::faults;
pub use input::Input;
pub use listing::{Listing, SourceFile};
pub use process::Pipe;
pub use run::run;
pub use sandbox::{Limits, Sandbox};
pub use session::Launch;
pub use setup::{SetupFault, check_for_class};
pub use sources::{Sources, find, find_to_build, has_main, may_be_source, named_seeds};
pub use syntax::{Tokens, is_among, is_number, is_word, number};
