//! CSV for a spreadsheet.

use crate::class::{Class, Line, StudentResult, two_decimals};
use crate::outcome::Outcome;
use crate::spreadsheet::as_text;
use crate::words::{self, Reader};

const TITLES: [&str; 17] = [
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
    "submission",
    "days_late",
    "needs_a_look",
    "decided",
    "marks_lost",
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
/// last, with no verdict. The last columns are the requirements.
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
    let lines = class.rows.first().map_or(&[][..], |row| &row.grade.lines);
    writer
        .write_record(TITLES.map(String::from).into_iter().chain(lines.iter().map(|line| as_text(line_title(line)))))?;
    for row in &class.rows {
        writer.write_record(record(class, row).map(as_text).into_iter().chain(row.grade.lines.iter().map(mark)))?;
    }
    for record in unchecked {
        writer.write_record(record.map(as_text).into_iter().chain(lines.iter().map(|_| String::new())))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// The name alone could be another column's, as `seed` is.
fn line_title(line: &Line) -> String {
    format!("{}_{}", line.name, if line.worth.is_some() { "points" } else { "share" })
}

fn mark(line: &Line) -> String {
    line.points().or(line.share).map(|mark| two_decimals(mark).to_string()).unwrap_or_default()
}

fn record(class: &Class, row: &StudentResult) -> [String; TITLES.len()] {
    let (assessment, grade) = (&row.assessment, &row.grade);
    let lost = grade.lines.iter().filter(|line| line.has_lost());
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
        grade.is_late.to_string(),
        grade.score.as_ref().map(|score| score.value.to_string()).unwrap_or_default(),
        row.submission.clone().unwrap_or_default(),
        grade.days_late.map(|days| days.to_string()).unwrap_or_default(),
        class.needs_a_look(row).to_string(),
        grade.is_decided.to_string(),
        lost.map(|line| line.sentences(assessment, &|_| true)).collect::<Vec<String>>().join(" "),
    ]
}
