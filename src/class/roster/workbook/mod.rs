//! The sheets of a workbook, read cell by cell: a grid as large as one stray cell makes it would fill the memory.

mod ods;
mod xls;

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Cell, Data, DataRef, Reader, SheetType, SheetVisible, Xlsb, Xlsx};

use super::RosterError;
use super::line::SheetRow;
use super::sheet::{Form, Sheet};
use crate::signature::Signature;
use crate::text::printable;

/// The filled cells of a sheet, by row and column from 0.
#[derive(Default)]
struct Cells(BTreeMap<usize, Vec<(usize, String)>>);

/// Reads an xlsx, xlsb, ods or xls file.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, RosterError> {
    let zipped = || xlsx(bytes).or_else(|| xlsb(bytes)).or_else(|| ods::read(bytes));
    let mut sheets = if Signature::of(bytes) == Some(Signature::Zip) { zipped() } else { xls::read(bytes) }
        .ok_or(RosterError::Workbook)?;
    if let [only] = &mut sheets[..] {
        only.name = None;
    }
    Ok(sheets)
}

impl Cells {
    fn put(&mut self, (row, column): (usize, usize), text: String) {
        if !text.is_empty() {
            self.0.entry(row).or_default().push((column, text));
        }
    }

    /// From a reader that gives the next cell, or `None` at the end.
    fn gather<'a, E>(mut next: impl FnMut() -> Result<Option<Cell<DataRef<'a>>>, E>) -> Option<Self> {
        let mut cells = Self::default();
        while let Some(cell) = next().ok()? {
            let (row, column) = cell.get_position();
            cells.put((row as usize, column as usize), Data::from(cell.get_value().clone()).to_string());
        }
        Some(cells)
    }

    fn into_sheet(self, name: &str, hidden: bool) -> Sheet {
        let lines =
            self.0.into_iter().filter_map(|(row, cells)| SheetRow::sparse(row.saturating_add(1), cells)).collect();
        Sheet { name: Some(printable(name)), hidden, form: Form::Workbook, lines }
    }
}

/// Each worksheet's name, and whether it is hidden.
fn tabs(sheets: &[calamine::Sheet]) -> Vec<(String, bool)> {
    let worksheets = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    worksheets.map(|sheet| (sheet.name.clone(), sheet.visible != SheetVisible::Visible)).collect()
}

fn xlsx(bytes: &[u8]) -> Option<Vec<Sheet>> {
    let mut book = Xlsx::new(Cursor::new(bytes)).ok()?;
    let tabs = tabs(book.sheets_metadata());
    let sheet = |(name, hidden): (String, bool)| {
        let mut reader = book.worksheet_cells_reader(&name).ok()?;
        Some(Cells::gather(|| reader.next_cell())?.into_sheet(&name, hidden))
    };
    tabs.into_iter().map(sheet).collect::<Option<Vec<_>>>().filter(|sheets| !sheets.is_empty())
}

fn xlsb(bytes: &[u8]) -> Option<Vec<Sheet>> {
    let mut book = Xlsb::new(Cursor::new(bytes)).ok()?;
    let tabs = tabs(book.sheets_metadata());
    let sheet = |(name, hidden): (String, bool)| {
        let mut reader = book.worksheet_cells_reader(&name).ok()?;
        Some(Cells::gather(|| reader.next_cell())?.into_sheet(&name, hidden))
    };
    tabs.into_iter().map(sheet).collect()
}
