//! Excel's old binary workbooks. The library reads them only as grids, so the empty rows are taken out first.

use std::collections::BTreeSet;
use std::io::{Cursor, Read, Seek, Write};

use calamine::{Reader, Xls};

use super::{Cells, Sheet, tabs};

/// The kinds of record that hold a cell's value, and start with its row: `Formula`, `MulRk`, `RString`, `LabelSst`,
/// `Number`, `Label`, `BoolErr` and `RK`.
const CELL_RECORDS: [u16; 8] = [0x06, 0xbd, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e];

pub fn read(bytes: &[u8]) -> Option<Vec<Sheet>> {
    // The library opens some files that are not quite in order, so those go to it as they are.
    let (bytes, rows) = close_up(bytes).unwrap_or_else(|| (bytes.to_vec(), (0..=u16::MAX).collect()));
    let mut book = Xls::new(Cursor::new(bytes)).ok()?;
    let tabs = tabs(book.sheets_metadata());
    let sheet = |(name, hidden): (String, bool)| {
        let (range, mut cells) = (book.worksheet_range(&name).ok()?, Cells::default());
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, cell) in range.used_cells() {
            cells.put(((*rows.get(top as usize + row)?).into(), left as usize + column), cell.to_string());
        }
        Some(cells.into_sheet(&name, hidden))
    };
    tabs.into_iter().map(sheet).collect()
}

/// The file with the rows that are in use numbered from 0, and the numbers that they had.
fn close_up(bytes: &[u8]) -> Option<(Vec<u8>, Vec<u16>)> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes.to_vec())).ok()?;
    let (mut stream, mut records) = (file.open_stream("Workbook").ok()?, Vec::new());
    stream.read_to_end(&mut records).ok()?;

    let word = |at: usize| Some(u16::from_le_bytes(*records.get(at..)?.first_chunk()?));
    // A record is its kind, its length and its data.
    let starts = std::iter::successors(Some(0), |&at| Some(at + 4 + usize::from(word(at + 2)?)));
    let cells = starts.filter(|&at| word(at).is_some_and(|kind| CELL_RECORDS.contains(&kind)));
    let cells: Vec<(usize, u16)> = cells.filter_map(|at| Some((at + 4, word(at + 4)?))).collect();
    let rows = Vec::from_iter(cells.iter().map(|&(_, row)| row).collect::<BTreeSet<u16>>());
    for (at, row) in cells {
        records[at..at + 2].copy_from_slice(&(rows.partition_point(|&used| used < row) as u16).to_le_bytes());
    }

    stream.rewind().and_then(|()| stream.write_all(&records)).and_then(|()| stream.flush()).ok()?;
    drop(stream);
    Some((file.into_inner().into_inner(), rows))
}
