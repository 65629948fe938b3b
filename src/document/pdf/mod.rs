//! The text of a PDF.
//!
//! A PDF only says where each glyph goes. The libraries that make text of that are meant for prose, and lose the
//! spacing that tells an empty square from none. So a library parses the file, and the lines are set here.

mod content;
mod font;
mod lines;
mod margins;
mod wraps;

use hayro_syntax::{LoadPdfError, Pdf};

use super::Document;

pub fn read(bytes: Vec<u8>) -> Result<Document, String> {
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(_) => "it is encrypted",
        LoadPdfError::Invalid => "it is a damaged PDF",
    })?;
    let mut painter = content::Painter::default();
    let mut pages: Vec<_> = pdf.pages().iter().map(|page| lines::gather(painter.paint(page))).collect();
    let heights = Vec::from_iter(pdf.pages().iter().map(|page| f64::from(page.render_dimensions().1)));
    margins::trim(&mut pages, &heights);
    for (lines, page) in pages.iter_mut().zip(pdf.pages().iter()) {
        wraps::mend(lines, page.render_dimensions().0.into());
    }
    let (text, doubtful_lines) = lines::text(&pages);
    Ok(Document { text, has_pictures: painter.has_pictures, doubtful_lines })
}
