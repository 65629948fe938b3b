//! The results of a class, for a terminal.

use prettytable::format::consts::FORMAT_NO_LINESEP_WITH_TITLE;
use prettytable::{Cell, Table};
use textwrap::core::display_width;

use super::wrap::wrapping;
use crate::assess::{Flaw, Standing, Status};
use crate::class::{Class, Concern, Grade, Hold, StudentResult};
use crate::text::printable;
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
    for (is_decided, title) in [(false, "Needs a look"), (true, "Needed a look, and decided")] {
        let group = rows.iter().filter(|row| class.needs_a_look(row) && row.grade.is_decided == is_decided);
        let details: Vec<String> = group.map(|row| detail(class, row, width)).collect();
        if !details.is_empty() {
            parts.push(format!("{title}: {}\n", details.len()));
            parts.extend(details);
        }
    }
    if !class.unmatched.is_empty() {
        let files = class.unmatched.iter().map(|stray| format!("{}: {}", stray.file, stray.reason));
        parts.push(paragraph("Unmatched files", files, width));
    }
    if class.is_partial() {
        let names: Vec<String> = class.unchecked.iter().map(|student| student.label()).collect();
        parts.push(paragraph("Not reached", [names.join("; ")], width));
    }
    parts.extend(requirements(class, width));
    parts.extend(legend(class, width));
    parts.push(paragraph(&class.summary(), [], width));
    parts.join("\n")
}

/// How many students have each mark for each requirement, of those who had anything to mark.
fn requirements(class: &Class, width: usize) -> Option<String> {
    let grades: Vec<&Grade> = class.rows.iter().map(|row| &row.grade).filter(|grade| grade.has_marks()).collect();
    let row = |name: &str, cells: [String; 4]| {
        format!("{name:14}{:>4}{:>7}{:>6}{:>10}\n", cells[0], cells[1], cells[2], cells[3])
    };
    let mut text = row("Requirements", Status::ALL.map(|status| status.name().to_owned()));
    for (index, line) in grades.first()?.lines.iter().enumerate() {
        let count = |status: Status| grades.iter().filter(|grade| grade.lines[index].status() == status).count();
        text += &row(&format!("  {}", line.name), Status::ALL.map(|status| count(status).to_string()));
    }
    Some(textwrap::fill(&text, wrapping(width)))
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
        let entries = class.headings(standing).into_iter().map(|(name, meaning, count)| entry(count, name, meaning));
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
    let mut findings: Vec<&str> = row.finding_codes();
    for code in row.assessment.flaws().map(Flaw::code) {
        if !findings.contains(&code) {
            findings.push(code);
        }
    }
    let mut findings: Vec<String> = findings.into_iter().map(str::to_owned).collect();
    if let Some(classmate) = row.classmates.first() {
        findings.insert(0, format!("seed of {classmate}{}", if row.classmates.len() > 1 { " and others" } else { "" }));
    }
    findings.extend(row.grade.is_late.then(|| "late".to_owned()));
    let file = row.file.clone().unwrap_or_default();
    let score = row.grade.score.as_ref().map(|score| score.value.to_string()).unwrap_or_default();
    [
        row.student.label(),
        row.student.id_text(),
        legend::heading(&row.assessment).to_owned(),
        score,
        findings.join(", "),
        file,
    ]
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

fn detail(class: &Class, row: &StudentResult, width: usize) -> String {
    let (assessment, grade) = (&row.assessment, &row.grade);
    let mut lines = vec![words::message(assessment, Reader::Instructor)];
    lines.extend(row.remarks.iter().map(words::remark));
    let is_waiting = matches!(grade.hold, Some(Hold::Unmarked(_)));
    let open = grade.lines.iter().filter(|line| line.has_lost()).chain(grade.unmarked().filter(|_| is_waiting));
    lines.extend(open.map(|line| line.sentences(assessment, &|_| true)));
    lines.extend(assessment.other_findings().map(|it| format!("{}: {}", it.code(), words::finding(it, assessment))));
    lines.extend(words::notes(assessment));
    lines.extend(row.file.iter().map(|file| format!("File: {file}")));
    lines.extend(grade.by.iter().map(|by| printable(&format!("Entry by {by}."))));
    let outcome = legend::outcome(assessment, class.standing(row), grade.score.is_some());
    let mut title = format!("{} {outcome}: {}", row.student.label(), legend::heading(assessment));
    title.extend(grade.score.as_ref().map(|score| format!(", with {score}")));
    let concern = class.concern(row).filter(|concern| !matches!(concern, Concern::NoPass(..) | Concern::Remark));
    title.extend(concern.map(|concern| format!(" ({})", concern.name())));
    paragraph(&title, lines, width)
}

fn paragraph(title: &str, lines: impl IntoIterator<Item = String>, width: usize) -> String {
    let indented = wrapping(width).initial_indent("  ").subsequent_indent("    ");
    let body: String = lines.into_iter().map(|line| textwrap::fill(&line, &indented) + "\n").collect();
    format!("{}\n{body}", textwrap::fill(title, width))
}
