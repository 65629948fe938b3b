//! The zip for Canvas's "Re-Upload Submissions", which attaches each of its files to a submission as a comment.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::class::StudentResult;

/// Its name in the folder of feedback.
pub const NAME: &str = "canvas-reupload.zip";

/// A file for each row that has an attachment to answer.
pub fn zip(rows: &[StudentResult], letter: impl Fn(&StudentResult) -> String) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for row in rows {
        let Some((user, attachment)) = row.attachment else { continue };
        // Canvas takes the first two parts that are all digits, so no name of a student's may come before them.
        zip.start_file(format!("nqueens_{user}_{attachment}_feedback.txt"), SimpleFileOptions::default())?;
        zip.write_all(letter(row).as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
