//! OpenDocument workbooks, which the library reads only as grids.

use super::{Cells, Sheet};
use crate::document::xml::{self, Node};

/// How often OpenDocument's "this cell again" is believed, for a cell that is not empty.
const MAX_REPEATS: usize = 256;

pub fn read(bytes: &[u8]) -> Option<Vec<Sheet>> {
    let mut book = OpenBook::default();
    xml::walk(bytes, "content.xml", &["annotation", "shapes"], &mut |node| book.visit(node)).ok()?;
    Some(book.sheets).filter(|sheets| !sheets.is_empty())
}

/// An OpenDocument workbook, so far.
#[derive(Default)]
struct OpenBook {
    sheets: Vec<Sheet>,
    /// The style that is being defined, and those that hide a sheet.
    style: Option<String>,
    hiding: Vec<String>,
    /// The sheet that is being read: its name, whether it is hidden, and its cells.
    tab: (String, bool),
    cells: Cells,
    /// The row and column that are being read, and how many of each this one stands for.
    at: (usize, usize),
    repeats: (usize, usize),
    /// The cell's number, which has all its digits however it is shown; and its text.
    value: Option<String>,
    text: String,
}

impl OpenBook {
    fn visit(&mut self, node: Node) {
        match node {
            Node::Open("style", it) => self.style = it.get("name"),
            Node::Open("table-properties", it) if it.get("display").as_deref() == Some("false") => {
                self.hiding.extend(self.style.take());
            }
            Node::Open("table", it) => {
                let hidden = it.get("style-name").is_some_and(|style| self.hiding.contains(&style));
                (self.tab, self.at) = ((it.get("name").unwrap_or_default(), hidden), (0, 0));
            }
            Node::Open("table-row", it) => self.repeats.0 = it.count("number-rows-repeated"),
            Node::Open("table-cell" | "covered-table-cell", it) => {
                (self.repeats.1, self.value) = (it.count("number-columns-repeated"), it.get("value"));
                self.text.clear();
            }
            Node::Text(text) => self.text += text,
            Node::Open("p" | "s" | "tab" | "line-break", _) => self.text.push(' '),
            Node::Close("table-cell" | "covered-table-cell") => self.end_cell(),
            Node::Close("table-row") => self.at = (self.at.0.saturating_add(self.repeats.0), 0),
            Node::Close("table") => {
                self.sheets.push(std::mem::take(&mut self.cells).into_sheet(&self.tab.0, self.tab.1))
            }
            _ => {}
        }
    }

    /// Of rows that are all the same, one says it all.
    fn end_cell(&mut self) {
        let text = self.value.take().unwrap_or_else(|| self.text.trim().to_owned());
        let (row, first) = self.at;
        for column in first..first.saturating_add(self.repeats.1.min(MAX_REPEATS)) {
            self.cells.put((row, column), text.clone());
        }
        self.at.1 = first.saturating_add(self.repeats.1);
    }
}
