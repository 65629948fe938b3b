//! Which column of a gradebook takes the grades.

use anyhow::{Result, bail};

use crate::class::{Gradebook, System};

/// A column of grades.
#[derive(Clone)]
pub struct Column {
    /// From 0.
    pub at: usize,
    pub title: String,
    /// What it is worth, as the export writes that. It may be empty.
    pub most: String,
    /// What to take it to be worth, if the system never says.
    pub usual_points: Option<f64>,
}

impl Column {
    /// What it is worth.
    pub fn points(&self) -> Option<f64> {
        number(&self.most).filter(|&points| points > 0.0)
    }
}

/// The one column whose title starts as `wanted`. `worth` is `None` for a column that takes no grades.
pub fn choose<'a>(
    book: &'a Gradebook,
    wanted: Option<&str>,
    worth: impl Fn(usize, &'a str) -> Option<&'a str>,
) -> Result<Column> {
    let column = |(at, title)| {
        Some(Column { at, most: worth(at, title)?.to_owned(), title: title.to_owned(), usual_points: None })
    };
    let all: Vec<Column> = book.header.columns().zip(book.header.filled()).filter_map(column).collect();
    let fits = |column: &&Column| {
        // Moodle puts the kind of activity first, as in `Assignment: Project 1`.
        let name = column.title.split_once(": ").filter(|_| book.system == System::Moodle).map(|(_, name)| name);
        wanted.is_none_or(|start| starts(&column.title, start) || name.is_some_and(|name| starts(name, start)))
    };
    let fitting: Vec<&Column> = all.iter().filter(fits).collect();
    let list = |columns: &[&Column]| Vec::from_iter(columns.iter().map(|it| format!("{:?}", it.title))).join(", ");
    let how = "set `column` under [grade] in the assignment file to the start of one of these";
    match (&fitting[..], wanted) {
        ([only], _) => Ok((*only).clone()),
        _ if all.is_empty() => bail!(
            "it has no column{} that {system} would take grades for; make the assignment in {system}, and export the \
             gradebook again",
            wanted.map(|start| format!(" {start:?}, nor any other")).unwrap_or_default(),
            system = book.system.name()
        ),
        (_, None) => bail!("it has several columns of grades; {how}: {}", list(&fitting)),
        ([], Some(start)) => bail!("no column of grades starts with {start:?}; {how}: {}", list(&Vec::from_iter(&all))),
        (_, Some(start)) => bail!("several columns of grades start with {start:?}; {how}: {}", list(&fitting)),
    }
}

/// Case and spacing aside. `Project 1` is not the start of `Project 10`.
fn starts(title: &str, start: &str) -> bool {
    let plain = |text: &str| deunicode::deunicode(text).to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    let (title, start, is_digit) = (plain(title), plain(start), |c: char| c.is_ascii_digit());
    title.strip_prefix(&start).is_some_and(|rest| !(start.ends_with(is_digit) && rest.starts_with(is_digit)))
}

/// The word that follows a label in a title: the `10` of `<Numeric MaxPoints:10>`.
pub fn word_after<'a>(title: &'a str, label: &str) -> Option<&'a str> {
    title.rsplit_once(label)?.1.trim_start().split([' ', '>', ']']).next()
}

/// A gradebook's figure: `9.5`, `9,50`, `1,000.00` or `1,000`.
pub fn number(cell: &str) -> Option<f64> {
    let plain = if has_decimal_comma(cell) { cell.replace('.', "").replace(',', ".") } else { cell.replace(',', "") };
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Three digits after a comma are thousands.
pub fn has_decimal_comma(cell: &str) -> bool {
    let is_fraction = |digits: &str| ![0, 3].contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
    cell.rsplit_once(',').is_some_and(|(_, digits)| is_fraction(digits))
}
