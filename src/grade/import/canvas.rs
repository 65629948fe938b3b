//! Canvas's gradebook. It finds the columns that say who a student is by their places, and takes no comments.

use anyhow::{Result, ensure};
use encoding_rs::UTF_8;

use super::{Field, Import, column, needed};
use crate::class::Gradebook;

/// Canvas takes a column with any of these in its title for one of its own totals, and drops it without a word.
const TOTALS: [&str; 8] = [
    "Current Score",
    "Current Points",
    "Current Grade",
    "Final Score",
    "Final Points",
    "Final Grade",
    "Override Score",
    "Override Grade",
];

pub fn import(book: &Gradebook, wanted: Option<&str>) -> Result<Import> {
    // Under a title without its number, Canvas would make and publish a new assignment.
    let column = column::choose(book, wanted, |at, title| {
        let number = title.strip_suffix(')')?.rsplit_once('(')?.1;
        let most = book.points.as_ref().map_or("", |points| points.cell(at));
        (number.parse::<u64>().is_ok() && !most.contains("read only")).then_some(most)
    })?;
    let key = needed(book, "ID")?;
    ensure!(book.has_accounts, "its column \"ID\" no longer holds Canvas's own numbers; export the gradebook again");

    let warning = TOTALS.iter().find(|words| column.title.contains(*words)).map(|words| {
        format!(
            "Canvas will drop the column {:?} from the import, as its title has \"{words}\" in it. Rename the assignment \
             in Canvas, and export the gradebook again",
            column.title
        )
    });
    let mut import = Import { warning, ..Import::cut(book, vec![key], [], column) };
    let identity = identity(book);
    // Canvas reads only UTF-8 with commas or semicolons, and a mark would hide the title `LastName` from it.
    let saving = &mut import.saving;
    saving.has_bom &= saving.encoding == UTF_8 && identity[0].0 == "Student";
    saving.encoding = UTF_8;
    saving.separator = if saving.separator == b';' { b';' } else { b',' };
    import.fields.splice(..1, identity.into_iter().map(|(title, field)| (title.to_owned(), field)));
    Ok(import)
}

/// From the name through `Section`, in the only order that Canvas takes, whatever was added or cut since the export.
fn identity(book: &Gradebook) -> Vec<(&'static str, Field)> {
    let kept = |title| (title, book.titled(title).map_or(Field::Fixed(""), Field::Kept));
    let has = |title: &&str| book.titled(title).is_some();
    let mut fields = match (book.titled("LastName"), book.titled("FirstName")) {
        (Some(last), Some(first)) => vec![("LastName", Field::KeptName(last)), ("FirstName", Field::KeptName(first))],
        _ => vec![("Student", Field::Name)],
    };
    fields.push(kept("ID"));
    if has(&"SIS User ID") {
        fields.extend(["SIS User ID", "SIS Login ID"].map(kept));
        fields.extend(["Integration ID", "Root Account"].into_iter().filter(has).map(kept));
    } else if has(&"SIS Login ID") {
        fields.push(kept("SIS Login ID"));
    }
    fields.push(kept("Section"));
    fields
}
