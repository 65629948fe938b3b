//! The rows of a roster, and how they were saved.

use std::fmt;

use encoding_rs::Encoding;

use super::line::SheetRow;

/// A text file, or one sheet of a workbook.
#[derive(Debug)]
pub struct Sheet {
    /// Only in a workbook of several sheets.
    pub name: Option<String>,
    pub hidden: bool,
    pub form: Form,
    /// The rows that are not empty.
    pub lines: Vec<SheetRow>,
}

/// How a roster was saved.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// With no separator, cells end at spaces.
    Text {
        separator: Option<u8>,
        encoding: &'static Encoding,
        has_bom: bool,
        has_crlf: bool,
    },
    Html,
    Workbook,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { separator: Some(b','), encoding, .. } => write!(f, "CSV in {}", encoding.name()),
            Self::Text { separator: Some(b'\t'), encoding, .. } => write!(f, "{} with tabs", encoding.name()),
            Self::Text { separator: Some(mark), encoding, .. } => {
                write!(f, "{} with {}", encoding.name(), char::from(*mark))
            }
            Self::Text { separator: None, encoding, .. } => write!(f, "{} with spaces", encoding.name()),
            Self::Html => f.write_str("an HTML table"),
            Self::Workbook => f.write_str("a workbook"),
        }
    }
}
