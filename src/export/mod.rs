//! Reports for other programs, a file for each format.

pub mod csv;
pub mod gradescope;
pub mod html;
pub mod json;
