//! The text of a docx, odt or PDF file, with its lines and columns as a reader would see them.

mod bullets;
mod child;
mod office;
mod pdf;
pub mod xml;

pub use child::{become_reader_if_asked, read};

use crate::facts::DoubtfulLine;
use crate::signature::Signature;

/// What a document shows.
#[derive(Default)]
pub struct Document {
    pub text: String,
    pub has_pictures: bool,
    pub doubtful_lines: Vec<DoubtfulLine>,
}

/// Whether a file is a PDF, or is packed as a docx or odt file is. Archives are unpacked before this is asked, so a zip
/// that is left is a document.
pub fn is_document(bytes: &[u8]) -> bool {
    matches!(Signature::of(bytes), Some(Signature::Pdf | Signature::Zip))
}

/// Reads a document in this process. The error is a clause, such as "it is encrypted".
fn extract(bytes: Vec<u8>) -> Result<Document, String> {
    let is_pdf = Signature::of(&bytes) == Some(Signature::Pdf);
    let mut document = if is_pdf { pdf::read(bytes) } else { office::read(&bytes) }?;
    bullets::undo(&mut document);
    Ok(document)
}
