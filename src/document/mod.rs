//! The text of a docx, odt or PDF file, with its lines and columns as a reader would see them.

mod child;
mod office;
mod pdf;
pub mod xml;

pub use child::{become_reader_if_asked, read};

/// The kinds of document that are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Pdf,
    /// A docx or odt file, or another that is packed as they are.
    Office,
}

/// What a document shows.
#[derive(Default)]
pub struct Document {
    pub text: String,
    pub has_pictures: bool,
}

impl Kind {
    /// Archives are unpacked before this is asked, so a zip that is left is a document.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if bytes.trim_ascii_start().starts_with(b"%PDF-") {
            Some(Self::Pdf)
        } else {
            bytes.starts_with(b"PK\x03\x04").then_some(Self::Office)
        }
    }

    /// What to call it in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pdf => "PDF",
            Self::Office => "document",
        }
    }
}

/// Reads a document in this process. The error is a clause, such as "it is encrypted".
fn extract(bytes: Vec<u8>) -> Result<Document, String> {
    if Kind::of(&bytes) == Some(Kind::Pdf) { pdf::read(bytes) } else { office::read(&bytes) }
}
