//! From one student's files to an assessment.
//!
//! `pipeline` gathers the facts, and `decide` is the one function that says what they come to. It does no I/O, and
//! nothing changes its result afterwards.

mod assessment;
#[cfg(feature = "cli")]
mod attempts;
mod case;
#[cfg(feature = "cli")]
mod choose;
mod coverage;
mod decide;
mod excuses;
mod finding;
mod finding_rules;
mod honest;
#[cfg(feature = "cli")]
mod kept;
mod marks;
mod notes;
mod output_rules;
#[cfg(feature = "cli")]
mod pipeline;
mod remark;
mod ruling;
mod source_rules;
#[cfg(test)]
mod tests;
mod verdict;

pub use assessment::{Assessment, ProgramSummary, Replayed, SourceResult};
pub use coverage::Coverage;
pub use decide::decide;
pub use finding::{FindingCode, FindingDetail};
pub use marks::{Flaw, Mark, OtherBoards, Requirement, Status, WhyUnchecked};
pub use notes::Note;
#[cfg(feature = "cli")]
pub use pipeline::{Author, Judgement, Pipeline, Selection};
pub use remark::Remark;
pub use ruling::{Baseline, Reason};
pub use verdict::{ProgramStatus, Standing, Verdict};
