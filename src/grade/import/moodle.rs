//! Moodle's grading worksheet. It is one assignment's, so there is no column to choose.

use anyhow::{Result, ensure};

use super::{Column, Field, Import, needed};
use crate::class::{Gradebook, Student};

const MODIFIED: &str = "Last modified (grade)";
const COMMENTS: &str = "Feedback comments";

pub fn import(book: &Gradebook, students: &[Student]) -> Result<Import> {
    ensure!(book.titled("Scale").is_none(), "the assignment is graded on a scale; have Moodle grade it in points");
    let at = needed(book, "Grade")?;
    let most = book.titled("Maximum Grade").zip(students.first()).map_or("", |(at, student)| student.line.cell(at));
    let column = Column { at, title: book.header.cell(at).to_owned(), most: most.to_owned() };
    let identity = book.names.iter().copied().chain([book.id]);
    let mut import = Import::cut(book, vec![needed(book, "Identifier")?], identity, column);
    import.status = book.titled("Status");
    // By this, Moodle spares a grade that was changed after the download.
    import.add(MODIFIED, Field::Kept(needed(book, MODIFIED)?));
    if let Some(at) = book.titled(COMMENTS) {
        import.add(COMMENTS, Field::HtmlComment(Some(at)));
    }
    Ok(import)
}
