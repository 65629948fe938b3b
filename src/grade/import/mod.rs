//! A file of grades for a course system to import: its own export, cut to the columns that say who a student is and
//! one column of grades, with only the rows that get a score. A file for each system.

mod blackboard;
mod brightspace;
mod canvas;
mod column;
mod moodle;
mod saving;

use anyhow::{Result, bail, ensure};

use self::column::Column;
use self::saving::Saving;
use crate::class::{Gradebook, Roster, Student, StudentResult, System};
use crate::sorting::Sort;
use crate::spreadsheet::as_text;

/// Starts our part of a comment, so that a later run can replace it and keep what the instructor wrote before it.
const OURS: &str = "n-Queens check:";

/// The shape of an import.
pub struct Import {
    /// `None` for plain CSV.
    pub system: Option<System>,
    /// The gradebook's column that it fills.
    pub column: Option<Column>,
    /// What would keep the system from taking it.
    pub warning: Option<String>,
    fields: Vec<(String, Field)>,
    /// The columns by which the system knows a student. One that is filled is enough.
    keys: Vec<usize>,
    /// The column that says whether something was handed in.
    status: Option<usize>,
    saving: Saving,
}

/// What a column of the import holds. The numbers are columns of the export.
#[derive(Clone, Copy)]
enum Field {
    Kept(usize),
    /// The same, where it is a name, which a student may have chosen.
    KeptName(usize),
    /// The same, or this where it is blank.
    KeptOr(usize, &'static str),
    /// The same, with a leading `#`.
    Hashed(usize),
    Fixed(&'static str),
    Name,
    Id,
    Score,
    /// As plain text.
    Comment,
    /// As HTML, after any that the export has in this column.
    HtmlComment(Option<usize>),
}

impl Import {
    /// The import for a roster. `wanted` is the start of the grade column's title.
    pub fn new(roster: &Roster, wanted: Option<&str>) -> Result<Self> {
        let Some(book) = roster.gradebooks.iter().flatten().next() else { return Ok(Self::plain()) };
        let import = match book.system {
            System::Canvas => canvas::import(book, wanted)?,
            System::Blackboard => blackboard::import(book, wanted)?,
            System::Moodle => moodle::import(book, &roster.students, wanted)?,
            System::Brightspace => brightspace::import(book, wanted)?,
            System::Gradescope | System::Autolab => return Ok(Self::plain()),
        };
        let is_alike = |sheet: &Option<Gradebook>| sheet.as_ref().is_some_and(|sheet| sheet.is_like(book));
        ensure!(roster.gradebooks.iter().all(is_alike), "its sheets differ in their columns; give one sheet at a time");
        Ok(import.with_decimal_mark_of(&roster.students))
    }

    fn plain() -> Self {
        let fields = [("name", Field::Name), ("id", Field::Id), ("score", Field::Score), ("comment", Field::Comment)];
        let fields = fields.map(|(title, field)| (title.to_owned(), field)).into();
        Self {
            system: None,
            column: None,
            warning: None,
            fields,
            keys: Vec::new(),
            status: None,
            saving: Saving::default(),
        }
    }

    /// These columns of the export, and then the grade's.
    fn cut(book: &Gradebook, keys: Vec<usize>, identity: impl IntoIterator<Item = usize>, column: Column) -> Self {
        let mut identity: Vec<usize> = identity.into_iter().chain(keys.clone()).collect();
        identity.order_by(Ord::cmp);
        identity.dedup();
        let field = |at| if book.names.contains(&at) && !keys.contains(&at) { Field::KeptName } else { Field::Kept };
        let title = |at| book.header.as_saved(at).to_owned();
        let mut fields: Vec<_> = identity.into_iter().map(|at| (title(at), field(at)(at))).collect();
        fields.push((title(column.at), Field::Score));
        Self {
            system: Some(book.system),
            column: Some(column),
            warning: None,
            fields,
            keys,
            status: None,
            saving: Saving::of(book.form),
        }
    }

    fn add(&mut self, title: &str, field: Field) {
        self.fields.push((title.to_owned(), field));
    }

    /// A system that writes `9,5` may take the point in `9.5` for a mark of thousands.
    fn with_decimal_mark_of(mut self, students: &[Student]) -> Self {
        let most = self.column.iter().map(|column| column.most.as_str());
        let mut figures = most.chain(students.iter().map(|student| self.present(student)));
        self.saving.has_decimal_comma = figures.any(column::has_decimal_comma);
        self
    }

    /// What the gradebook has for the student now.
    pub fn present<'a>(&self, student: &'a Student) -> &'a str {
        self.column.as_ref().map_or("", |column| student.line.cell(column.at))
    }

    /// What in the gradebook speaks against a score for handing in nothing: `EX`, `Needs Grading`, `Submitted`.
    pub fn objection<'a>(&self, student: &'a Student) -> Option<&'a str> {
        let word = Some(self.present(student)).filter(|cell| cell.contains(char::is_alphabetic));
        let status = self.status.map(|at| student.line.cell(at));
        word.or(status.filter(|status| ["Submitted", "Draft", "Reopened"].iter().any(|it| status.starts_with(it))))
    }

    /// Whether the import would put this score in place of another grade.
    pub fn replaces(&self, student: &Student, score: f64) -> bool {
        let cell = self.present(student);
        let is_excused = ["ex", "exempt", "excused"].contains(&cell.to_lowercase().as_str());
        column::number(cell).map_or(is_excused, |grade| grade != score)
    }

    /// Whether the system could tell whose row this is.
    pub fn knows(&self, student: &Student) -> bool {
        let is_filled = |&key: &usize| !student.line.cell(key).trim_start_matches('#').is_empty();
        self.keys.is_empty() || self.keys.iter().any(is_filled)
    }

    /// The rows that go in. The others are left out, since a blank cell can erase a grade.
    pub fn rows<'a>(&self, rows: &'a [StudentResult]) -> impl Iterator<Item = (&'a StudentResult, f64)> {
        rows.iter()
            .filter(|row| self.knows(&row.student))
            .filter_map(|row| Some((row, row.grade.score.as_ref()?.value)))
    }

    /// The file.
    pub fn write(&self, rows: &[StudentResult], comment: impl Fn(&StudentResult) -> String) -> Result<Vec<u8>> {
        let mut records = vec![Vec::from_iter(self.fields.iter().map(|(title, _)| title.clone()))];
        for (row, score) in self.rows(rows) {
            let comment = comment(row);
            records
                .push(self.fields.iter().map(|&(_, field)| self.cell(field, &row.student, score, &comment)).collect());
        }
        self.saving.save(&records)
    }

    fn cell(&self, field: Field, student: &Student, score: f64, comment: &str) -> String {
        match field {
            Field::KeptOr(at, text) if student.line.cell(at).is_empty() => text.to_owned(),
            Field::Kept(at) | Field::KeptOr(at, _) => student.line.as_saved(at).to_owned(),
            Field::KeptName(at) => as_text(student.line.cell(at).to_owned()),
            Field::Hashed(at) => format!("#{}", student.line.cell(at).trim_start_matches('#')),
            Field::Fixed(text) => text.to_owned(),
            Field::Name => as_text(student.name.clone()),
            Field::Id => student.id_text(),
            Field::Score if self.saving.has_decimal_comma => score.to_string().replace('.', ","),
            Field::Score => score.to_string(),
            Field::Comment => as_text(comment.to_owned()),
            Field::HtmlComment(at) => {
                let earlier = at.and_then(|at| student.line.as_saved(at).split(OURS).next()).unwrap_or_default();
                as_text(format!("{} {OURS} {}", earlier.trim(), html_escape::encode_text(comment)).trim().to_owned())
            }
        }
    }
}

/// A column that the system cannot do without.
fn needed(book: &Gradebook, title: &str) -> Result<usize> {
    let Some(column) = book.titled(title) else {
        bail!("{} needs the column \"{title}\", which it lacks; export the gradebook again", book.system.name())
    };
    Ok(column)
}
