//! Who is in the class.

mod columns;
mod export;
mod file;
mod gradebook;
mod html;
mod id_cell;
mod line;
mod sheet;
#[cfg(test)]
mod tests;
mod workbook;

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use self::columns::Columns;
pub use self::gradebook::Gradebook;
use self::id_cell::{has_g_number, is_g_number};
use self::line::SheetRow;
pub use self::sheet::Form;
use self::sheet::Sheet;
use super::spelling::{squash, words};
use super::system::System;
use super::time::Arrival;
use crate::seed::StudentId;
use crate::text::is_digits;

const MAX_BYTES: u64 = 32 << 20;

/// The students of a class.
#[derive(Debug, Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// Which column was taken for the G number, and which rows were at fault or left out.
    pub notes: Vec<String>,
    /// For each sheet that was read, what its course system needs back, if one exported it.
    pub gradebooks: Vec<Option<Gradebook>>,
}

/// One row of a roster.
#[derive(Clone, Debug)]
pub struct Student {
    /// Empty if the roster has no names.
    pub name: String,
    /// The G number, or why the row gives none.
    pub id: Result<StudentId, String>,
    /// Whether the roster gives no more than the last four digits.
    pub is_ending: bool,
    /// Where the row is: `line 7`.
    pub place: String,
    /// Where a row with another name has the same ID, which may therefore not be this student's.
    pub rival: Option<String>,
    /// In lower case, and without the domain of an address.
    pub logins: Vec<String>,
    /// A course system's own number for the student, which its downloads use.
    account: Option<(System, u64)>,
    /// What the roster says of when the work came.
    pub arrival: Arrival,
    pub sections: Vec<String>,
    /// The whole row.
    pub line: SheetRow,
}

/// Why a file gives no roster.
#[derive(Debug, thiserror::Error)]
pub enum RosterError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is over {} MiB; the roster comes first, then the submissions", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is an archive, or a damaged or protected workbook; the roster comes first, then the submissions")]
    Workbook,
    #[error("a quotation mark on line {0} is not closed, and hides the students after it")]
    OpenQuote(usize),
    #[error("no column holds G numbers; if one does, give its title or number with --id-column")]
    NoIds,
    #[error("its IDs are {}'s own numbers, not G numbers; {}", .0.name(), advice(*.0))]
    OwnNumbers(System),
    #[error("more than one column could hold the G numbers: {0}; choose one with --id-column")]
    Ambiguous(String),
    #[error("--id-column \"{wanted}\" is none of its columns: {columns}")]
    NoSuchColumn { wanted: String, columns: String },
    #[error("it lists no students")]
    Empty,
}

/// How to get G numbers without anyone's leave.
fn advice(system: System) -> String {
    let withheld = if system == System::Canvas { "Canvas gives SIS User ID only to some roles, so " } else { "" };
    format!(
        "{withheld}add a column \"G Number\" to this file, or give another list of names and G numbers as the roster, \
         such as Banner's class list: the download is then matched by name"
    )
}

impl Student {
    /// The student's number in this system, if the roster has it.
    pub fn account_in(&self, system: System) -> Option<u64> {
        self.account.filter(|&(of, _)| of == system).map(|(_, number)| number)
    }

    /// The student's ID, unless the roster gives it to another student too.
    pub fn own_id(&self) -> Option<StudentId> {
        if self.rival.is_none() { self.id.clone().ok() } else { None }
    }

    /// It puts names in the alphabet's order.
    pub fn sort_key(&self) -> String {
        deunicode::deunicode(&self.label()).to_lowercase()
    }

    /// The G number, or nothing.
    pub fn id_text(&self) -> String {
        self.id.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    /// What to call the student in a sentence.
    pub fn label(&self) -> String {
        match &self.id {
            _ if !self.name.is_empty() => self.name.clone(),
            Ok(id) => id.to_string(),
            Err(_) => format!("the student on {}", self.place),
        }
    }
}

impl Roster {
    /// Reads a text file or a workbook. `id_column` is a title, or a number from 1.
    pub fn open(path: &Path, id_column: Option<&str>) -> Result<Self, RosterError> {
        let mut bytes = Vec::new();
        if File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
            return Err(RosterError::TooLarge);
        }
        Self::parse(&bytes, id_column)
    }

    pub(super) fn parse(bytes: &[u8], id_column: Option<&str>) -> Result<Self, RosterError> {
        let mut roster = Self::default();
        let mut refusal = None;
        for sheet in file::read(bytes)?.iter_mut().filter(|sheet| !sheet.lines.is_empty()) {
            columns::rejoin_names(&mut sheet.lines);
            let name = sheet.name.as_deref().unwrap_or_default();
            match Columns::find(&sheet.lines, id_column) {
                _ if sheet.hidden => roster.notes.push(format!("Roster sheet \"{name}\" is left out: it is hidden.")),
                Ok(columns) => roster.add(sheet, &columns),
                Err(error @ RosterError::Ambiguous(_)) => return Err(error),
                Err(error) => {
                    roster.notes.push(format!("Roster sheet \"{name}\" is left out: {error}."));
                    refusal = refusal.or(Some(error));
                }
            }
        }
        if roster.students.is_empty() {
            return Err(refusal.unwrap_or(RosterError::Empty));
        }
        roster.settle_repeats();
        let faults = roster.students.iter().filter_map(|student| student.id.clone().err());
        roster.notes.extend(faults);
        Ok(roster)
    }

    fn add(&mut self, sheet: &Sheet, columns: &Columns) {
        let of_sheet = sheet.name.as_ref().map(|name| format!(" of sheet \"{name}\"")).unwrap_or_default();
        let whose = columns.export.system.map(|system| format!("{}'s, as ", system.name())).unwrap_or_default();
        let (column, form) = (columns.describe_id(), sheet.form);
        self.notes.push(format!("G numbers are from {column}{of_sheet} of the roster ({whose}{form})."));
        self.gradebooks.push(Gradebook::of(sheet, columns));
        // Without a header, the list starts at the first ID, good or bad.
        let first = || sheet.lines.iter().find(|line| id_cell::is_meant_as_id(line.cell(columns.id)));
        let first = first().map_or(0, |line| line.number);
        // Rows just above it that are as wide, and whose ID is blank or a placeholder, are students too.
        let lacks_id = |line: &&SheetRow| {
            let cell = squash(line.cell(columns.id));
            line.width() > columns.id.max(1) && ["", "tbd", "na", "none", "unknown"].contains(&cell.as_str())
        };
        let above = sheet.lines.iter().rev().skip_while(|line| line.number >= first).take_while(lacks_id).last();
        let start = columns.header.as_ref().map_or(above.map_or(first, |line| line.number), |header| header.number + 1);
        for line in &sheet.lines {
            let place = format!("line {}{of_sheet}", line.number);
            let note = format!("Roster {place} is not taken for a student: \"{}\".", line.excerpt());
            if line.number < start {
                if columns.header.is_none() || line.filled().any(has_g_number) {
                    self.notes.push(note);
                }
                continue;
            }
            let mut student = student(line, columns, place);
            // A workbook may have a sheet for each section.
            if student.sections.is_empty() {
                student.sections.extend(sheet.name.clone());
            }
            if is_furniture(line, columns, &student) {
                continue;
            }
            if is_remark(line, columns, &student) { self.notes.push(note) } else { self.students.push(student) }
        }
    }

    /// A student listed twice is checked once. Of two students with one ID, the later goes without.
    fn settle_repeats(&mut self) {
        let sorted = |name: &str| words(name).into_iter().collect::<BTreeSet<_>>();
        let mut holders = HashMap::new();
        for mut student in std::mem::take(&mut self.students) {
            let next = self.students.len();
            // In a list of endings, two students may well have the same.
            let key = |id| (id, student.is_ending.then(|| sorted(&student.name)));
            let holder = student.id.as_ref().map_or(next, |&id| *holders.entry(key(id)).or_insert(next));
            if let Some(first) = self.students.get_mut(holder) {
                let repeat = format!("Roster {} repeats the ID {} of {}", student.place, first.id_text(), first.place);
                let one_account = first.account.zip(student.account).is_none_or(|(a, b)| a == b);
                if one_account && (student.name.is_empty() || sorted(&student.name) == sorted(&first.name)) {
                    self.notes.push(format!("{repeat}, for the same student, who is checked once."));
                    first.logins.append(&mut student.logins);
                    first.sections.append(&mut student.sections);
                    first.account = first.account.or(student.account);
                    continue;
                }
                first.rival = Some(student.place.clone());
                student.id = Err(format!("{repeat}, for another student."));
            }
            self.students.push(student);
        }
    }
}

fn student(line: &SheetRow, columns: &Columns, place: String) -> Student {
    let filled = |wanted: &[usize]| -> Vec<&str> {
        wanted.iter().map(|&column| line.cell(column)).filter(|cell| !cell.is_empty()).collect()
    };
    let name = filled(&columns.name).join(if columns.last_first { ", " } else { " " });
    let whose = if name.is_empty() { String::new() } else { format!(" ({name})") };
    let cell = line.cell(columns.id);
    let id = match id_cell::parse(cell) {
        _ if cell.is_empty() => Err(format!("Roster {place}{whose} has no ID in column {}.", columns.id + 1)),
        Ok(id) if id.number() == 0 && !is_g_number(cell) => Err(format!("Roster {place}{whose} has 0 for an ID.")),
        Ok(id) => Ok(id),
        Err(error) => Err(format!("Roster {place}{whose} has the bad ID \"{cell}\": {error}.")),
    };
    let login = |cell: &str| cell.split('@').next().unwrap_or(cell).trim_start_matches('#').to_lowercase();
    Student {
        name,
        id,
        is_ending: id_cell::digits(cell).is_some_and(|digits| digits <= 4),
        place,
        rival: None,
        logins: filled(&columns.logins).into_iter().map(login).collect(),
        account: columns.export.account(line),
        arrival: columns.export.arrival(line),
        sections: filled(&columns.sections).into_iter().map(String::from).collect(),
        line: line.clone(),
    }
}

/// The rows of an export that are known to be no students.
fn is_furniture(line: &SheetRow, columns: &Columns, student: &Student) -> bool {
    let name = squash(&student.name);
    let is_header = columns.header.as_ref().is_some_and(|header| header.cell(columns.id) == line.cell(columns.id));
    let is_rule = !line.filled().any(|cell| cell.contains(char::is_alphanumeric));
    let is_canvas_extra = name.is_empty() && is_nobody_to_canvas(line, columns, student);
    let is_dummy = ["pointspossible", "studenttest", "teststudent"].contains(&name.as_str())
        || student.logins.iter().any(|login| login.ends_with("_previewuser"));
    student.id.is_err() && ((is_header && !line.cell(columns.id).is_empty()) || is_rule || is_canvas_extra || is_dummy)
}

/// A total, a subtitle, a footnote or a stray cell, rather than a student with no ID.
fn is_remark(line: &SheetRow, columns: &Columns, student: &Student) -> bool {
    let mut filled = line.filled();
    let first = filled.next().unwrap_or_default();
    let opening = words(first);
    let is_total = opening.first().is_some_and(|word| ["total", "totals", "count", "average"].contains(&word.as_str()));
    let is_prose = opening.len() > 5 || opening.iter().any(|word| is_digits(word)) || first.contains([':', '#']);
    let is_alone = filled.next().is_none() && !id_cell::is_meant_as_id(line.cell(columns.id));
    let has_id = line.filled().any(has_g_number) || is_g_number(line.cell(columns.id));
    let is_stray = student.name.is_empty()
        && student.logins.is_empty()
        && student.account.is_none()
        && line.cell(columns.id).is_empty();
    !has_id && (is_total || is_stray || (is_alone && is_prose) || is_nobody_to_canvas(line, columns, student))
}

fn is_nobody_to_canvas(line: &SheetRow, columns: &Columns, student: &Student) -> bool {
    let is_blank = |column| line.cell(column).is_empty();
    columns.export.canvas_users().is_some_and(is_blank) && is_blank(columns.id) && student.logins.is_empty()
}
