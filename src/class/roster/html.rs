//! A roster that is an HTML table, as student-records systems export under the name `.xls`.

use super::line::SheetRow;
use crate::html::{self, Piece};

/// No table that people read has a cell wider than this.
const MAX_SPAN: usize = 256;

/// Whether the text is markup with a table in it.
pub fn is_table(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.to_ascii_lowercase().contains("<tr")
}

/// The rows of all tables, numbered as a spreadsheet that opens the file would. End tags may be missing.
pub fn rows(text: &str) -> Vec<SheetRow> {
    let mut rows: Vec<Vec<(usize, String)>> = Vec::new();
    let (mut next_column, mut in_cell) = (0, false);
    for piece in html::pieces(text) {
        let mut shown = String::new();
        match piece {
            Piece::Text(text) => shown = html_escape::decode_html_entities(text).into_owned(),
            Piece::Tag { name, attributes } => match (name.as_str(), rows.last_mut()) {
                ("tr", _) => {
                    rows.push(Vec::new());
                    (next_column, in_cell) = (0, false);
                }
                ("td" | "th", Some(row)) => {
                    row.push((next_column, String::new()));
                    (next_column, in_cell) = (next_column + span(&attributes.to_ascii_lowercase()), true);
                }
                ("/td" | "/th" | "/tr" | "/table" | "script" | "style", _) => in_cell = false,
                ("br" | "p" | "div", _) => shown.push(' '),
                _ => {}
            },
        }
        if in_cell && let Some((_, cell)) = rows.last_mut().and_then(|row| row.last_mut()) {
            *cell += &shown;
        }
    }
    rows.into_iter().zip(1..).filter_map(|(cells, number)| SheetRow::sparse(number, cells)).collect()
}

fn span(attributes: &str) -> usize {
    let value =
        attributes.split_once("colspan").map_or("", |(_, value)| value.trim_start_matches([' ', '=', '"', '\'']));
    value.split(|c: char| !c.is_ascii_digit()).next().and_then(|it| it.parse().ok()).unwrap_or(1).clamp(1, MAX_SPAN)
}
