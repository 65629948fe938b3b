//! Which row of a sheet is the header, and which column holds what.

use std::collections::{BTreeSet, HashSet};

use super::RosterError;
use super::export::Export;
use super::id_cell::{self, digits, is_g_number, looks_like_id};
use super::line::SheetRow;
use crate::class::spelling::{squash, words};

/// What a column's title says that it holds.
#[derive(Clone, Copy, PartialEq)]
enum Title {
    Name,
    LastName,
    FirstName,
    Login,
    GNumber,
    /// Some ID, perhaps the G number.
    Id,
    /// A course system's own number.
    Account,
    /// Something that is neither a name nor an ID, however much it looks like one.
    Other,
}

impl Title {
    fn of(cell: &str) -> Option<Self> {
        let has = |wanted: &[&str]| words(cell).iter().any(|word| wanted.contains(&word.as_str()));
        Some(match squash(cell).as_str() {
            "name" | "names" | "student" | "students" | "studentname" | "fullname" | "sortablename" => Self::Name,
            "last" | "lastname" | "surname" | "familyname" | "studentlastname" => Self::LastName,
            "first" | "firstname" | "givenname" | "forename" | "studentfirstname" => Self::FirstName,
            "login" | "loginid" | "sisloginid" | "user" | "username" | "netid" => Self::Login,
            "email" | "emailaddress" | "studentemail" | "mail" => Self::Login,
            "g" | "gnumber" | "gnum" | "gno" | "gid" | "sid" | "sisid" | "sisuserid" => Self::GNumber,
            "studentid" | "studentnumber" | "studentno" | "bannerid" | "masonid" | "orgdefinedid" => Self::GNumber,
            "canvasid" | "canvasuserid" | "submissionid" => Self::Account,
            "id" | "ids" | "userid" | "idnumber" | "number" | "seed" => Self::Id,
            _ if words(cell).len() > 3 => return None,
            _ if has(&["section", "course", "crn", "term", "phone", "date", "birth", "dob", "zip"]) => Self::Other,
            _ if has(&["score", "points", "grade", "total", "status", "major"]) => Self::Other,
            _ if has(&["id"]) => Self::Id,
            _ => return None,
        })
    }
}

/// Moodle has groups for sections, and Blackboard the courses that were merged.
fn names_sections(title: &str) -> bool {
    let has_the_word = words(title).iter().any(|word| word == "section" || word == "sections");
    has_the_word && words(title).len() <= 2 || ["group", "groups", "childcourseid"].contains(&squash(title).as_str())
}

/// Where things are in a sheet. Columns count from 0.
#[derive(Debug)]
pub struct Columns {
    pub header: Option<SheetRow>,
    pub id: usize,
    /// One column, or two that make a name between them.
    pub name: Vec<usize>,
    /// Whether those two are known to be the last name and the first.
    pub last_first: bool,
    pub logins: Vec<usize>,
    pub sections: Vec<usize>,
    pub export: Export,
}

impl Columns {
    /// Finds the columns by content. `wanted` is the ID column's title or number, if the user gave one.
    pub fn find(lines: &[SheetRow], wanted: Option<&str>) -> Result<Self, RosterError> {
        let table = StudentTable::new(lines, wanted);
        if table.body.is_empty() {
            return Err(RosterError::Empty);
        }
        let export = table.header.map(|header| Export::recognise(header, table.body)).unwrap_or_default();
        let id = match wanted {
            Some(wanted) => table.named(wanted)?,
            None => table.id_column(&export)?,
        };
        if let Some((system, _)) = export.accounts.filter(|&(_, column)| column == id) {
            return Err(RosterError::OwnNumbers(system));
        }
        let mut logins: Vec<usize> = table.titled(Title::Login).collect();
        logins.extend(table.columns().filter(|&column| table.title(column).is_none() && table.holds_logins(column)));
        let first = |title| table.titled(title).find(|&column| column != id);
        let (name, last_first) = match (first(Title::LastName), first(Title::FirstName), first(Title::Name)) {
            (Some(last), Some(first), _) | (None, Some(first), Some(last)) => (vec![last, first], true),
            (_, _, Some(name)) | (Some(name), ..) | (_, Some(name), _) => (vec![name], false),
            _ => (table.name_columns(&logins).unwrap_or_else(|| logins.iter().copied().take(1).collect()), false),
        };
        let is_of_sections = |&column: &usize| table.header.is_some_and(|header| names_sections(header.cell(column)));
        let sections = table.columns().filter(is_of_sections).collect();
        Ok(Self { header: table.header.cloned(), id, name, last_first, logins, sections, export })
    }

    /// The ID column, as a message names it.
    pub fn describe_id(&self) -> String {
        describe(self.header.as_ref(), self.id)
    }
}

/// Puts `Doe, Jane` together again where, typed without quotation marks, it pushed the ID a column to the right.
pub fn rejoin_names(lines: &mut [SheetRow]) {
    let table = StudentTable::new(lines, None);
    let id = table.titled(Title::GNumber).chain(table.titled(Title::Id)).next();
    let (Some(header), Some(name), Some(id)) = (table.header, table.titled(Title::Name).next(), id) else { return };
    let width = header.width();
    for line in lines.iter_mut().filter(|line| name < id && line.width() == width + 1) {
        let is_given_name = !line.cell(name + 1).is_empty() && !line.cell(name + 1).contains(char::is_numeric);
        if is_given_name && !looks_like_id(line.cell(id)) && looks_like_id(line.cell(id + 1)) {
            line.rejoin(name);
        }
    }
}

fn describe(header: Option<&SheetRow>, column: usize) -> String {
    match header.map_or("", |header| header.cell(column)) {
        "" => format!("column {}", column + 1),
        title => format!("column {} (\"{title}\")", column + 1),
    }
}

struct StudentTable<'a> {
    header: Option<&'a SheetRow>,
    body: &'a [SheetRow],
}

impl<'a> StudentTable<'a> {
    /// The header is the first row with the most titles, which sets it apart from `Name: ...` among course details.
    fn new(lines: &'a [SheetRow], wanted: Option<&str>) -> Self {
        let is_wanted = |cell: &str| wanted.is_some_and(|wanted| same_title(cell, wanted) && digits(cell).is_none());
        let is_title = |cell: &str| is_wanted(cell) || Title::of(cell).is_some_and(|title| title != Title::Other);
        let has_id = |line: &SheetRow| line.filled().any(looks_like_id);
        let titles = |line: &SheetRow| match line.filled().filter(|cell| is_title(cell)).count() {
            // A student may be called First or Last.
            1 if has_id(line) => 0,
            count => count,
        };
        let last_id = lines.iter().rposition(has_id).unwrap_or(lines.len());
        let is_student = |line: &SheetRow| line.filled().any(is_g_number) && titles(line) == 0;
        let first_student = lines.windows(2).position(|pair| pair.iter().all(is_student)).unwrap_or(lines.len());
        let above = lines[..first_student].iter().enumerate().rev();
        match above
            .filter(|&(at, line)| titles(line) > usize::from(at >= last_id))
            .max_by_key(|(_, line)| (titles(line), line.width()))
        {
            Some((at, header)) => Self { header: Some(header), body: &lines[at + 1..] },
            None => Self { header: None, body: lines },
        }
    }

    /// Those that hold anything.
    fn columns(&self) -> impl Iterator<Item = usize> + use<> {
        self.body.iter().chain(self.header).flat_map(SheetRow::columns).collect::<BTreeSet<_>>().into_iter()
    }

    fn title(&self, column: usize) -> Option<Title> {
        Title::of(self.header?.cell(column))
    }

    fn titled(&self, title: Title) -> impl Iterator<Item = usize> {
        self.columns().filter(move |&column| self.title(column) == Some(title))
    }

    fn count(&self, column: usize, test: impl Fn(&str) -> bool) -> usize {
        self.body.iter().map(|line| line.cell(column)).filter(|cell| !cell.is_empty() && test(cell)).count()
    }

    /// Whether at least half of the filled cells pass.
    fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.count(column, test) >= self.count(column, |_| true).max(1)
    }

    fn named(&self, wanted: &str) -> Result<usize, RosterError> {
        let has_title = |&column: &usize| self.header.is_some_and(|header| same_title(header.cell(column), wanted));
        let numbered =
            || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&column| self.columns().any(|it| it >= column));
        let found: Vec<usize> = self.columns().filter(has_title).collect();
        self.only(&found)?.or_else(numbered).ok_or_else(|| RosterError::NoSuchColumn {
            wanted: wanted.escape_debug().to_string(),
            columns: self.describe_all(self.columns().take(12)),
        })
    }

    /// A column of G numbers, or failing that the one column of numbers that could be nothing else.
    fn id_column(&self, export: &Export) -> Result<usize, RosterError> {
        let valid = |column| self.count(column, |cell| id_cell::parse(cell).is_ok());
        let is_long = |cell: &str| matches!(digits(cell), Some(7 | 8));
        let is_likely = |column| match self.title(column) {
            _ if export.canvas_users().is_some() => false,
            Some(Title::Id) => self.mostly(column, looks_like_id),
            None | Some(Title::Name) => self.mostly(column, is_long),
            Some(_) => false,
        };
        // An `ID` that lost its Gs has as good a claim as an adviser's number that kept them.
        let best_title = if self.titled(Title::GNumber).next().is_some() { Title::GNumber } else { Title::Id };
        let is_certain = |column| match self.title(column).filter(|&title| title == best_title) {
            _ if self.count(column, is_g_number) > 0 => true,
            Some(Title::GNumber) => valid(column) > 0,
            title => title.is_some() && is_likely(column),
        };
        let is_possible =
            |column| self.header.is_none() && self.mostly(column, |cell| matches!(digits(cell), Some(4..=8)));
        for test in [&is_certain as &dyn Fn(usize) -> bool, &is_likely, &is_possible] {
            let mut found: Vec<usize> = self.columns().filter(|&column| test(column)).collect();
            // A stray G number among remarks, or in a row that slipped sideways, makes no column.
            let fullest = found.iter().map(|&column| valid(column)).max().unwrap_or(0);
            found.retain(|&column| 2 * valid(column) > fullest || self.title(column) == Some(best_title));
            if let Some(column) = self.only(&found)? {
                return Ok(column);
            }
        }
        Err(export.accounts.map_or(RosterError::NoIds, |(system, _)| RosterError::OwnNumbers(system)))
    }

    /// The one column among `found`. Copies of it leave nothing to choose.
    fn only(&self, found: &[usize]) -> Result<Option<usize>, RosterError> {
        let ids = |column| self.body.iter().map(move |line| id_cell::parse(line.cell(column)).ok());
        match found {
            [first, rest @ ..] if rest.iter().any(|&other| !ids(other).eq(ids(*first))) => {
                Err(RosterError::Ambiguous(self.describe_all(found.iter().copied())))
            }
            _ => Ok(found.first().copied()),
        }
    }

    fn describe_all(&self, columns: impl Iterator<Item = usize>) -> String {
        columns.map(|column| describe(self.header, column)).collect::<Vec<_>>().join(", ")
    }

    /// Addresses or, where there are no titles, single words in lower case.
    fn holds_logins(&self, column: usize) -> bool {
        let is_login = |cell: &str| {
            let is_word = cell.starts_with(char::is_lowercase) && !cell.contains([' ', ',']) && !is_g_number(cell);
            cell.contains('@') || (is_word && self.header.is_none())
        };
        self.mostly(column, is_login)
    }

    /// With no title to go by: the first column of words, and the next as well if the first has only one a cell.
    fn name_columns(&self, logins: &[usize]) -> Option<Vec<usize>> {
        let is_words = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_ascii_digit());
        let varies = |column| {
            let distinct: HashSet<&str> = self.body.iter().map(|line| line.cell(column)).collect();
            2 * distinct.len() > self.body.len()
        };
        let is_name = |column| {
            self.title(column).is_none() && !logins.contains(&column) && self.mostly(column, is_words) && varies(column)
        };
        let first = self.columns().find(|&column| is_name(column))?;
        let is_half = is_name(first + 1) && !self.mostly(first, |cell| cell.contains(' '));
        Some((first..=first + usize::from(is_half)).collect())
    }
}

fn same_title(cell: &str, wanted: &str) -> bool {
    !squash(cell).is_empty() && squash(cell) == squash(wanted)
}
