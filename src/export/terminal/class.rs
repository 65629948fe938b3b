//! The results of a class, for a terminal.

use prettytable::format::consts::FORMAT_NO_LINESEP_WITH_TITLE;
use prettytable::{Cell, Table};
use textwrap::core::display_width;

use super::wrap::wrapping;
use crate::assess::Standing;
use crate::class::{Class, StudentResult};
use crate::words::legend::{self, Scope};
use crate::words::{self, Reader};

const COLUMNS: usize = 6;
const TITLES: [&str; COLUMNS] = ["student", "id", "verdict", "score", "findings", "file"];

/// The width below which a column is not worth showing, or wrapping.
const LEAST: usize = 18;

/// The table, the reasons for those who need a look, a legend and the counts, within `width` columns.
pub fn class(class: &Class, width: usize) -> String {
    let rows = class.by_urgency();
    let mut parts = vec![table(&rows, width)];
    parts.extend(rows.iter().filter(|row| class.needs_a_look(row)).map(|row| detail(row, class.standing(row), width)));
    if !class.unmatched.is_empty() {
        let files = class.unmatched.iter().map(|stray| format!("{}: {}", stray.file, stray.reason));
        parts.push(paragraph("Unmatched files", files, width));
    }
    if class.is_partial() {
        let names: Vec<String> = class.unchecked.iter().map(|student| student.label()).collect();
        parts.push(paragraph("Not reached", [names.join("; ")], width));
    }
    parts.extend(legend(class, width));
    parts.push(paragraph(&class.summary(), [], width));
    parts.join("\n")
}

/// What the words in the table mean, and how many students have each.
fn legend(class: &Class, width: usize) -> Vec<String> {
    let entry = |count: usize, name: &str, meaning: &str| format!("{count:3} {name:17} {meaning}");
    let findings = class.commonest_findings().into_iter();
    let findings: Vec<String> =
        findings.map(|(code, count)| entry(count, code.name(), legend::finding(code))).collect();
    let scope = Scope::of(class.assessments(), class.strict);
    let mut standings = String::new();
    for standing in Standing::ALL.into_iter().filter(|&standing| class.count(standing) > 0) {
        let verdicts = class.verdicts(standing).into_iter();
        let entries = verdicts.map(|(verdict, count)| entry(count, verdict.name(), legend::verdict(verdict)));
        standings += &paragraph(&legend::definition(standing, scope), entries, width);
    }
    let findings = (!findings.is_empty()).then(|| paragraph("Findings: what else is off", findings, width));
    findings.into_iter().chain([standings]).collect()
}

fn table(rows: &[&StudentResult], width: usize) -> String {
    let cells: Vec<[String; COLUMNS]> = rows.iter().map(|row| cells(row)).collect();
    let widest =
        |column: usize| cells.iter().map(|row| display_width(&row[column])).fold(TITLES[column].len(), usize::max);
    let widths = fit(std::array::from_fn(widest), width);
    let line = |cells: [&str; COLUMNS]| {
        let shown = cells.into_iter().zip(widths).enumerate().filter(|(_, (_, width))| *width > 0);
        let text = |column, cell, width| {
            if TITLES[column] == "file" { tail(cell, width) } else { textwrap::fill(cell, wrapping(width)) }
        };
        shown.map(|(column, (cell, width))| Cell::new(&text(column, cell, width))).collect()
    };
    let mut table = Table::new();
    table.set_format(*FORMAT_NO_LINESEP_WITH_TITLE);
    table.set_titles(prettytable::Row::new(line(TITLES)));
    for row in &cells {
        table.add_row(prettytable::Row::new(line(row.each_ref().map(String::as_str))));
    }
    table.to_string()
}

fn cells(row: &StudentResult) -> [String; COLUMNS] {
    let mut findings: Vec<String> = row.finding_codes().into_iter().map(str::to_owned).collect();
    if let Some(classmate) = row.classmates.first() {
        findings.insert(0, format!("seed of {classmate}{}", if row.classmates.len() > 1 { " and others" } else { "" }));
    }
    findings.extend(row.late.then(|| "late".to_owned()));
    let file = row.file.clone().unwrap_or_default();
    let score = row.score.as_ref().map(|score| score.value.to_string()).unwrap_or_default();
    [row.student.label(), row.student.id_text(), row.assessment.verdict.to_string(), score, findings.join(", "), file]
}

/// Narrows the widest of the columns that can give, then drops columns. A width of 0 is a column left out.
fn fit(natural: [usize; COLUMNS], room: usize) -> [usize; COLUMNS] {
    let total =
        |widths: &[usize; COLUMNS]| widths.iter().filter(|&&width| width > 0).map(|width| width + 3).sum::<usize>() + 1;
    let narrowed = |(dropped, least): (&[&str], usize)| {
        let mut widths = std::array::from_fn(|at| if dropped.contains(&TITLES[at]) { 0 } else { natural[at] });
        while total(&widths) > room {
            let widest = widths.iter_mut().max()?;
            *widest = widest.checked_sub(1).filter(|&width| width >= least)?;
        }
        Some(widths)
    };
    let choices: [(&[&str], usize); 5] = [
        (&[], LEAST),
        (&["file"], LEAST),
        (&["file", "score"], LEAST),
        (&["file", "findings"], LEAST),
        (&["file", "findings", "id", "score"], 4),
    ];
    choices.into_iter().find_map(narrowed).unwrap_or([4, 0, 4, 0, 0, 0])
}

/// The end of a path, which is the part that tells a student's files apart.
fn tail(path: &str, width: usize) -> String {
    if display_width(path) <= width {
        return path.to_owned();
    }
    let endings = path.char_indices().rev().map(|(at, _)| &path[at..]);
    format!("…{}", endings.take_while(|ending| display_width(ending) < width).last().unwrap_or_default())
}

fn detail(row: &StudentResult, standing: Standing, width: usize) -> String {
    let assessment = &row.assessment;
    let mut lines = vec![words::message(assessment, Reader::Instructor)];
    lines.extend(row.remarks.iter().map(words::remark));
    lines.extend(assessment.findings.iter().map(|it| format!("{}: {}", it.code(), words::finding(it, assessment))));
    lines.extend(words::notes(assessment));
    lines.extend(row.file.iter().map(|file| format!("File: {file}")));
    paragraph(&format!("{} {standing}: {}", row.student.label(), assessment.verdict), lines, width)
}

fn paragraph(title: &str, lines: impl IntoIterator<Item = String>, width: usize) -> String {
    let indented = wrapping(width).initial_indent("  ").subsequent_indent("    ");
    let body: String = lines.into_iter().map(|line| textwrap::fill(&line, &indented) + "\n").collect();
    format!("{}\n{body}", textwrap::fill(title, width))
}
