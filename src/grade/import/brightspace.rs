//! Brightspace's grades, whose columns are `Title Points Grade <Numeric MaxPoints:10>`. It takes no comments, and
//! its help says to leave names out.

use anyhow::{Result, ensure};

use super::{Field, Import, column};
use crate::class::Gradebook;

pub fn import(book: &Gradebook, wanted: Option<&str>) -> Result<Import> {
    let column = column::choose(book, wanted, |_, title| {
        let is_points = title.contains(" Points Grade <") || title.ends_with(" Points Grade");
        is_points.then(|| column::word_after(title, "MaxPoints:").unwrap_or_default())
    })?;
    let keys: Vec<usize> = ["OrgDefinedId", "Username"].iter().filter_map(|title| book.titled(title)).collect();
    ensure!(!keys.is_empty(), "Brightspace needs the column \"OrgDefinedId\" or \"Username\"; export it again");
    let mut import = Import::cut(book, keys, [], column);
    for (_, field) in &mut import.fields {
        if let Field::Kept(key) = *field {
            *field = Field::Hashed(key);
        }
    }
    import.add("End-of-Line Indicator", Field::Fixed("#"));
    Ok(import)
}
