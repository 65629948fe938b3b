//! Word's and OpenDocument's text files.

use std::io::Cursor;

use zip::ZipArchive;

use super::Document;
use super::bullets::BULLET;
use super::xml::{self, Node};

/// No line of an output has a longer run of spaces.
const MAX_SPACES: usize = 1000;

/// Tab stops; former settings; text that was moved or deleted; and a text box's copy for old readers.
const UNSEEN_IN_DOCX: [&str; 5] = ["tabs", "pPrChange", "moveFrom", "del", "Fallback"];

/// Styles, deleted text, comments, footnotes and what describes a picture.
const UNSEEN_IN_ODT: [&str; 6] = ["automatic-styles", "tracked-changes", "annotation", "note", "title", "desc"];

pub fn read(bytes: &[u8]) -> Result<Document, String> {
    let damaged = |error: &dyn std::fmt::Display| format!("it is damaged ({error})");
    let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    let names: Vec<_> = zip.file_names().flatten().collect();
    // Word for the web calls it `document2.xml`.
    let is_main = |name: &str| name.starts_with("word/document") && name.ends_with(".xml");
    let mut page = Page::default();
    let walked = match names.iter().find(|name| is_main(name) || *name == "content.xml") {
        Some(part) if is_main(part) => xml::walk(bytes, part, &UNSEEN_IN_DOCX, &mut |node| page.docx(node)),
        Some(part) => xml::walk(bytes, part, &UNSEEN_IN_ODT, &mut |node| page.odt(node)),
        None if names.iter().any(|name| *name == "encrypted-package") => return Err("it is encrypted".to_owned()),
        None => return Err("it is an office file, but neither a docx nor an odt document".to_owned()),
    };
    walked.map_err(|error| format!("it is damaged or encrypted ({error})"))?;
    Ok(page.document)
}

/// The text so far.
#[derive(Default)]
struct Page {
    document: Document,
    /// The cells of each table row that is open, the innermost last.
    rows: Vec<Vec<String>>,
    /// How many elements that hold text are open. Elsewhere, white space only lays out the XML.
    in_text: usize,
    /// Whether the text that comes next begins an item of a list.
    is_item_due: bool,
}

impl Page {
    fn docx(&mut self, node: Node) {
        match node {
            Node::Open("t", _) => self.in_text += 1,
            Node::Close("t") => self.in_text -= 1,
            Node::Text(text) if self.in_text > 0 => self.write(text),
            Node::Open("p", _) => self.is_item_due = false,
            Node::Open("pStyle", style) => {
                self.is_item_due = style.get("val").is_some_and(|it| it.starts_with("ListB"))
            }
            Node::Open("numId", list) => self.is_item_due = list.get("val").is_some_and(|number| number != "0"),
            Node::Open("br" | "cr", _) | Node::Close("p") => self.write("\n"),
            Node::Open("tab" | "ptab", _) => self.write("\t"),
            Node::Open("noBreakHyphen", _) => self.write("-"),
            Node::Open("blip" | "imagedata", _) => self.document.has_pictures = true,
            Node::Open("tr", _) => self.rows.push(Vec::new()),
            Node::Open("tc", _) => self.add_cell(),
            Node::Close("tr") => self.end_row(),
            _ => {}
        }
    }

    fn odt(&mut self, node: Node) {
        match node {
            Node::Open("list-item", _) => self.is_item_due = true,
            Node::Open("p" | "h", _) => self.in_text += 1,
            Node::Close("p" | "h") => {
                self.in_text -= 1;
                self.write("\n");
            }
            Node::Text(text) if self.in_text > 0 => self.write(&text.replace(['\r', '\n'], " ")),
            Node::Open("s", attributes) => self.write(&" ".repeat(attributes.count("c").min(MAX_SPACES))),
            Node::Open("line-break", _) => self.write("\n"),
            Node::Open("tab", _) => self.write("\t"),
            Node::Open("image", _) => self.document.has_pictures = true,
            Node::Open("table-row", _) => self.rows.push(Vec::new()),
            Node::Open("table-cell", _) => self.add_cell(),
            Node::Close("table-row") => self.end_row(),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        let written = self.rows.last_mut().and_then(|row| row.last_mut()).unwrap_or(&mut self.document.text);
        if std::mem::take(&mut self.is_item_due) {
            written.push(BULLET);
        }
        written.push_str(text);
    }

    fn add_cell(&mut self) {
        if let Some(row) = self.rows.last_mut() {
            row.push(String::new());
        }
    }

    /// A row of short cells is a line of a table. Any other is a frame around text, which stands as it is.
    fn end_row(&mut self) {
        let cells = self.rows.pop().unwrap_or_default();
        if cells.len() < 2 || cells.iter().any(|cell| cell.trim().lines().count() > 2) {
            cells.iter().for_each(|cell| self.write(cell));
        } else {
            let cells: Vec<String> =
                cells.iter().map(|cell| format!("| {:1} ", cell.trim().replace('\n', " "))).collect();
            self.write(&(cells.concat() + "|\n"));
        }
    }
}
