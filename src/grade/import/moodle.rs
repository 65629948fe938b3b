//! Moodle's grading worksheet, and the export of its gradebook. Each goes back through an import of its own.

use anyhow::{Result, ensure};

use super::{Column, Field, Import, column, needed};
use crate::class::{Gradebook, Student};

const MODIFIED: &str = "Last modified (grade)";
const COMMENTS: &str = "Feedback comments";
const DOWNLOADED: &str = "Last downloaded from this course";
/// What Moodle makes an assignment worth. Scores out of 1 would be imported as next to nothing.
const USUAL_POINTS: f64 = 100.0;

pub fn import(book: &Gradebook, students: &[Student], wanted: Option<&str>) -> Result<Import> {
    if book.titled("Identifier").is_some() { worksheet(book, students) } else { gradebook(book, wanted) }
}

/// Its columns are `Assignment: Title (Real)`, and do not say what they are worth.
fn gradebook(book: &Gradebook, wanted: Option<&str>) -> Result<Import> {
    ensure!(
        book.header.filled().any(|title| in_points(title).is_some()),
        "it does not show points; export the gradebook again, with \"Real\" among the display types"
    );
    let column = column::choose(book, wanted, |_, title| {
        in_points(title).filter(|name| !name.to_lowercase().ends_with(" total")).map(|_| "")
    })?;
    let feedback = format!("{} (Feedback)", in_points(&column.title).unwrap_or_default());
    let identity =
        book.names.iter().copied().chain(["Username", "Email address"].iter().flat_map(|it| book.titled(it)));
    let column = Column { usual_points: Some(USUAL_POINTS), ..column };
    // Moodle would give the grade of a row with a blank key to the student above it.
    let mut import = Import::cut(book, vec![book.id], identity, column);
    if let Some(at) = book.titled(&feedback) {
        import.add(&feedback, Field::HtmlComment(Some(at)));
    }
    // By this, Moodle refuses to replace a grade that was changed after the export.
    if let Some(at) = book.titled(DOWNLOADED) {
        import.add(DOWNLOADED, Field::Kept(at));
    }
    Ok(import)
}

/// The name of a column that shows points.
fn in_points(title: &str) -> Option<&str> {
    let (name, display) = title.rsplit_once(" (")?;
    display.eq_ignore_ascii_case("Real)").then_some(name)
}

/// It is one assignment's, so there is no column to choose.
fn worksheet(book: &Gradebook, students: &[Student]) -> Result<Import> {
    ensure!(book.titled("Scale").is_none(), "the assignment is graded on a scale; have Moodle grade it in points");
    let at = needed(book, "Grade")?;
    let most = book.titled("Maximum Grade").zip(students.first()).map_or("", |(at, student)| student.line.cell(at));
    let column = Column { at, title: book.header.cell(at).to_owned(), most: most.to_owned(), usual_points: None };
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
