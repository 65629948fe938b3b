//! Where an output came from.

mod report;

pub use report::{Difference, Field, Finding, FindingCode, IllegalBoard, Report, Verdict};
