//! Source that was handed in within a document. It is named and not built, as a word processor changes its text.

use super::gather::defines_main;
use super::{Sources, find};
use crate::document;
use crate::facts::NoSource;
use crate::submission::{File, MAX_DOCUMENTS, is_report_page};
use crate::text::decode;
use crate::transcript::without_markup;

/// As [`find`], but where there is no program, it looks for one in the documents, which takes longer.
pub fn find_to_build(files: &[File]) -> Result<Vec<Sources>, NoSource> {
    find(files).map_err(|why| match why {
        NoSource::NoneAmongFiles => document_with_source(files).map_or(why, NoSource::InDocument),
        other => other,
    })
}

fn document_with_source(files: &[File]) -> Option<String> {
    let mut documents = 0;
    for file in files {
        let Some(bytes) = file.bytes.as_deref().ok().filter(|bytes| !is_report_page(bytes)) else { continue };
        let text = if document::is_document(bytes) {
            documents += 1;
            (documents <= MAX_DOCUMENTS).then(|| document::read(bytes).ok()).flatten().map(|document| document.text)
        } else {
            let shown = without_markup(bytes);
            (*shown != *bytes).then(|| decode(&shown).into_owned())
        };
        // Prose has brackets and quotation marks that do not pair, so the reading begins at `main`.
        if text.is_some_and(|text| text.match_indices("main").any(|(at, _)| defines_main(start_of(&text[at..])))) {
            return Some(file.path.clone());
        }
    }
    None
}

/// Enough for a function's name, its parameters and its brace.
fn start_of(text: &str) -> &str {
    &text[..text.floor_char_boundary(100)]
}
