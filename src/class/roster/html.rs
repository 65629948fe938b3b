//! A roster that is an HTML table, as student-records systems export under the name `.xls`.

use super::line::Line;

/// No table that people read has a cell wider than this.
const MAX_SPAN: usize = 256;

/// Whether the text is markup with a table in it.
pub fn is_table(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.to_ascii_lowercase().contains("<tr")
}

/// The rows of all tables, numbered as a spreadsheet that opens the file would. End tags may be missing.
pub fn rows(text: &str) -> Vec<Line> {
    let mut rows: Vec<Vec<(usize, String)>> = Vec::new();
    let (mut next_column, mut in_cell) = (0, false);
    for (tag, text) in without_comments(text).split('<').filter_map(|part| part.split_once('>')) {
        let tag = tag.to_ascii_lowercase();
        let mut gap = "";
        match (tag.split([' ', '\t', '\n']).next().unwrap_or_default().trim_end_matches('/'), rows.last_mut()) {
            ("tr", _) => {
                rows.push(Vec::new());
                (next_column, in_cell) = (0, false);
            }
            ("td" | "th", Some(row)) => {
                row.push((next_column, String::new()));
                (next_column, in_cell) = (next_column + span(&tag), true);
            }
            ("/td" | "/th" | "/tr" | "/table" | "script" | "style", _) => in_cell = false,
            ("br" | "p" | "div", _) => gap = " ",
            _ => {}
        }
        if let Some((_, cell)) = rows.last_mut().and_then(|row| row.last_mut()).filter(|_| in_cell) {
            *cell += &format!("{gap}{}", html_escape::decode_html_entities(text));
        }
    }
    rows.into_iter().zip(1..).filter_map(|(cells, number)| Line::sparse(number, cells)).collect()
}

fn without_comments(text: &str) -> String {
    let mut parts = text.split("<!--");
    let first = parts.next();
    first.into_iter().chain(parts.filter_map(|part| Some(part.split_once("-->")?.1))).collect()
}

fn span(tag: &str) -> usize {
    let value = tag.split_once("colspan").map_or("", |(_, value)| value.trim_start_matches([' ', '=', '"', '\'']));
    value.split(|c: char| !c.is_ascii_digit()).next().and_then(|it| it.parse().ok()).unwrap_or(1).clamp(1, MAX_SPAN)
}
