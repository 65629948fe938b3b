//! Blackboard's Grade Center, whose grade columns are `Title [Total Pts: 10 Score] |409581`.

use anyhow::{Result, ensure};

use super::{Field, Import, column, needed};
use crate::class::Gradebook;

/// A column's feedback is in these four, straight after it.
const FEEDBACK: [&str; 4] = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"];

pub fn import(book: &Gradebook, wanted: Option<&str>) -> Result<Import> {
    // Under a title without its number, Blackboard would make a new column of text. Totals it works out itself.
    let column = column::choose(book, wanted, |_, title| {
        let is_total =
            title.contains("Pts: up to") || ["Total [", "Weighted Total ["].iter().any(|it| title.starts_with(it));
        let has_number = title.rsplit_once('|')?.1.trim().parse::<u64>().is_ok();
        (has_number && !is_total).then(|| column::word_after(title, "Total Pts:").unwrap_or_default())
    })?;
    ensure!(
        !["Percentage]", "Letter]", "Incomplete]"].iter().any(|display| column.title.contains(display)),
        "the column {:?} does not show points; set its primary display to Score, and download it again",
        column.title
    );
    let after = |place: usize| Some(column.at + 1 + place).filter(|&at| book.header.cell(at) == FEEDBACK[place]);
    let fields = [
        after(0).map_or(Field::Fixed(""), Field::Kept),
        after(1).map_or(Field::Fixed("SMART_TEXT"), |at| Field::KeptOr(at, "SMART_TEXT")),
        Field::HtmlComment(after(2)),
        Field::Fixed("HTML"),
    ];
    let identity = book.names.iter().copied().chain(book.titled("Student ID"));
    let mut import = Import::cut(book, vec![needed(book, "Username")?], identity, column);
    FEEDBACK.into_iter().zip(fields).for_each(|(title, field)| import.add(title, field));
    import.saving.quotes_all = true;
    Ok(import)
}
