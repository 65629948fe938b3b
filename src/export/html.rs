//! One self-contained page for the instructor.

use minijinja::value::Serde;
use minijinja::{Environment, Error};
use nqueens::IllegalBoard;
use serde_json::{Value, json};

use super::json;
use crate::class::{Class, Row};

/// The page, with those who need a look first.
pub fn class(class: &Class) -> Result<String, Error> {
    let counts: Value = class.counts().map(|(verdict, count)| json!([verdict.name(), count])).collect();
    let unmatched: Value = class.unmatched.iter().map(|stray| json!([stray.file, stray.reason])).collect();
    let page = json!({
        "summary": class.summary(),
        "counts": counts,
        "students": class.by_urgency().into_iter().map(|row| student(row, class.strict)).collect::<Value>(),
        "unmatched": unmatched,
        "unchecked": class.unchecked.iter().map(|student| student.label()).collect::<Value>(),
        "notes": class.notes,
    });
    // The name's ending turns on escaping.
    Environment::new().render_named_str("class.html", include_str!("class.html"), Serde(&page))
}

fn student(row: &Row, strict: bool) -> Value {
    let illegal = row.report.findings.iter().find_map(|finding| finding.board.as_ref());
    let mut student = json::row(row);
    student["status"] = row.report.status(strict).into();
    student["board"] = illegal.map(board).into();
    student
}

fn board(board: &IllegalBoard) -> Value {
    let square = |at| match (board.queens.contains(&at), board.clashing.contains(&at)) {
        (_, true) => "clash",
        (true, false) => "queen",
        (false, false) => "",
    };
    let rank = |row| (0..board.size).map(|column| square((row, column))).collect::<Value>();
    json!({"size": board.size, "line": board.line, "rows": (0..board.size).map(rank).collect::<Value>()})
}
