//! CSV for a spreadsheet.

use crate::class::{Class, StudentResult};
use crate::outcome::Outcome;
use crate::spreadsheet::as_text;
use crate::words::{self, Reader};

const TITLES: [&str; 12] = [
    "name",
    "id",
    "verdict",
    "seed",
    "checked_through",
    "findings",
    "classmates",
    "file",
    "message",
    "remarks",
    "late",
    "score",
];

/// A row for each size: the table's cells, and the board.
pub fn run(outcome: &Outcome) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(Outcome::TITLES.iter().chain(&["board"]))?;
    for size in &outcome.sizes {
        let board = size.board.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
        writer.write_record(size.cells().iter().chain([&board]))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// A row for each student, in the roster's order. Those whom an interrupted run did not reach come
/// last, with no verdict.
pub fn class(class: &Class) -> csv::Result<Vec<u8>> {
    let unchecked = class.unchecked.iter().map(|student| {
        TITLES.map(|title| match title {
            "name" => student.name.clone(),
            "id" => student.id_text(),
            "message" => "Not checked: the run was interrupted, and this report is partial.".to_owned(),
            _ => String::new(),
        })
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(TITLES)?;
    for record in class.rows.iter().map(record).chain(unchecked) {
        writer.write_record(record.map(as_text))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn record(row: &StudentResult) -> [String; TITLES.len()] {
    let assessment = &row.assessment;
    [
        row.student.name.clone(),
        row.student.id_text(),
        assessment.verdict.to_string(),
        assessment.seed.map(|seed| seed.to_string()).unwrap_or_default(),
        assessment.checked_through.map(|size| size.to_string()).unwrap_or_default(),
        row.finding_codes().join(" "),
        row.classmates.join(" / "),
        row.file.clone().unwrap_or_default(),
        words::message(assessment, Reader::Instructor),
        row.remarks.iter().map(words::remark).collect::<Vec<String>>().join(" "),
        row.late.to_string(),
        row.score.as_ref().map(|score| score.value.to_string()).unwrap_or_default(),
    ]
}
