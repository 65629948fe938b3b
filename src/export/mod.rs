//! Results in each format, as text to print or to save. A file for each format.

pub mod csv;
pub mod gradescope;
pub mod html;
pub mod json;
pub mod plot;
pub mod sources;
pub mod terminal;
pub mod unified;
