//! The assignment file.
//!
//! Instructors keep it from term to term, so every later release must read it alike: keys and codes may be added, but
//! none is ever dropped, and no meaning or default changes. `tests/data/assignments` has a sample from each release.

mod entry;
mod syntax;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use self::entry::TomlEntry;
use crate::assess::{FindingCode, Verdict};
use crate::plan::Plan;
use crate::seed::StudentId;
use crate::settings::Settings;

/// A thousand students' decisions take a tenth of this.
const MAX_BYTES: u64 = 1 << 20;

/// The deduction that is no finding.
pub const LATE: &str = "late";

/// Where each key belongs, and the keys that belong there.
const TOP: (&str, &[&str]) = ("at the top, before any [table]", &["sizes", "trials", "seed", "grade", "students"]);
const SEED: (&str, &[&str]) = ("under [seed]", &["digits", "offset"]);
const GRADE: (&str, &[&str]) = ("under [grade]", &["points", "column", "missing", "deductions"]);
const STUDENT: (&str, &[&str]) = ("under a student, as in [students.G01234567]", &["score", "comment"]);

/// What the instructor set. The default is the assignment with no file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assignment {
    /// The file that it is from.
    pub path: Option<PathBuf>,
    /// The sizes, the trials and the seed rule.
    pub settings: Settings,
    pub points: Option<f64>,
    /// The start of the gradebook column's title.
    pub column: Option<String>,
    /// The score for handing in nothing.
    pub missing: Option<f64>,
    /// By finding code, or [`LATE`].
    pub deductions: BTreeMap<String, f64>,
    pub students: BTreeMap<StudentId, Decision>,
}

/// What the instructor says of one student.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decision {
    /// Where it is in the file, from 1.
    pub line: usize,
    pub score: Option<f64>,
    pub comment: Option<String>,
}

/// Why a file gives no assignment.
#[derive(Debug, thiserror::Error)]
pub enum AssignmentError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is over {} MiB, so it is no assignment file; `nqueens init` writes one", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it was saved as a word processor's document; save it as plain text")]
    Document,
    #[error("line {line}: {message}")]
    Mistake { line: usize, message: String },
}

type Result<T> = std::result::Result<T, AssignmentError>;

impl Assignment {
    /// The commented file that `init` writes. As it stands, it changes nothing.
    pub fn template() -> String {
        let codes = Vec::from_iter(FindingCode::ALL.iter().map(|code| code.name())).join(", ");
        let lines = textwrap::Options::new(116).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let codes = textwrap::fill(&codes, lines.initial_indent("#   ").subsequent_indent("#   "));
        include_str!("template.toml").replace("{codes}", &codes)
    }

    pub fn open(path: PathBuf) -> Result<Self> {
        let mut bytes = Vec::new();
        if File::open(&path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
            return Err(AssignmentError::TooLarge);
        }
        Ok(Self { path: Some(path), ..Self::parse(&bytes)? })
    }

    /// The file, and the other inputs of a command.
    pub fn among<'a>(&'a self, inputs: &[&'a Path]) -> Vec<&'a Path> {
        inputs.iter().copied().chain(self.path.as_deref()).collect()
    }

    /// What the instructor says of this student, if anything.
    pub fn decision(&self, id: Option<StudentId>) -> Option<&Decision> {
        self.students.get(&id?)
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let source = syntax::TomlFile::new(bytes)?;
        let mut assignment = Self::default();
        for entry in TomlEntry::all(&source.parse()?, &source) {
            match entry.key {
                "sizes" => assignment.settings.sizes = entry.parsed(sizes)?,
                "trials" => assignment.settings.trials = entry.whole(Plan::TRIALS)?,
                "seed" => assignment.read_seed(&entry)?,
                "grade" => assignment.read_grade(&entry)?,
                "students" => entry.table()?.iter().try_for_each(|student| assignment.read_student(student))?,
                _ => return Err(unknown(&entry, TOP.1)),
            }
        }
        Ok(assignment)
    }

    fn read_seed(&mut self, table: &TomlEntry) -> Result<()> {
        let rule = &mut self.settings.seed_rule;
        for entry in table.table()? {
            match entry.key {
                "digits" => rule.digits = entry.whole(1..=8)?,
                // One below zero wraps, as it does in C on its way to `srandom`.
                "offset" => rule.offset = entry.whole(i64::from(i32::MIN)..=u32::MAX.into())? as u32,
                _ => return Err(unknown(&entry, SEED.1)),
            }
        }
        Ok(())
    }

    fn read_grade(&mut self, table: &TomlEntry) -> Result<()> {
        for entry in table.table()? {
            match entry.key {
                "points" => self.points = Some(entry.points()?),
                "column" => self.column = entry.text()?,
                "missing" => self.missing = Some(entry.points()?),
                "deductions" => entry.table()?.iter().try_for_each(|deduction| self.read_deduction(deduction))?,
                _ => return Err(unknown(&entry, GRADE.1)),
            }
        }
        Ok(())
    }

    fn read_deduction(&mut self, entry: &TomlEntry) -> Result<()> {
        if !codes().contains(&entry.key) {
            return Err(unknown(entry, &codes()));
        }
        self.deductions.insert(entry.key.to_owned(), entry.points()?);
        Ok(())
    }

    fn read_student(&mut self, table: &TomlEntry) -> Result<()> {
        let key = table.key;
        let id = key.parse().map_err(|why| table.mistake(format!("`{key}` is no student's ID: {why}")))?;
        let mut decision = Decision { line: table.line, ..Decision::default() };
        for entry in table.table()? {
            match entry.key {
                "score" => decision.score = Some(entry.points()?),
                "comment" => decision.comment = entry.text()?,
                _ => return Err(unknown(&entry, STUDENT.1)),
            }
        }
        match self.students.insert(id, decision) {
            Some(first) => Err(table.mistake(format!("{id} is on line {} already", first.line))),
            None => Ok(()),
        }
    }
}

fn codes() -> Vec<&'static str> {
    FindingCode::ALL.iter().map(|code| code.name()).chain([LATE]).collect()
}

/// A key that is none of `known`. A line that is added at the end of the file often lands in the wrong table.
fn unknown(entry: &TomlEntry, known: &[&str]) -> AssignmentError {
    let (key, codes) = (entry.key, codes());
    let homes = [TOP, SEED, GRADE, STUDENT, ("under [grade.deductions]", &codes)];
    let nearest = nearest(&key.to_lowercase(), known.iter().copied()).unwrap_or_default();
    entry.mistake(match homes.iter().find(|(_, keys)| keys.contains(&key)) {
        Some((home, _)) => format!("`{key}` is unknown here: it belongs {home}"),
        None if key.parse::<Verdict>().is_ok() => {
            format!("`{key}` is a verdict, and no key or finding code; the nearest valid name is `{nearest}`")
        }
        None => format!("`{key}` is unknown; the nearest valid name is `{nearest}`"),
    })
}

/// The name that is most like a mistyped one.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let likeness = |name: &str| strsim::jaro_winkler(typed, name) + strsim::sorensen_dice(typed, name);
    names.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// One board size.
pub fn size(text: &str) -> std::result::Result<usize, &'static str> {
    text.trim().parse().ok().filter(|size| Plan::SIZES.contains(size)).ok_or("a size is a whole number from 4 to 24")
}

/// `4..20`, `4-20` or `8`, in the file and in `--sizes`. A word processor makes `4–20` of the second.
pub fn sizes(text: &str) -> std::result::Result<RangeInclusive<usize>, &'static str> {
    let (smallest, largest) =
        ["..=", "..", "-", "–"].iter().find_map(|between| text.split_once(between)).unwrap_or((text, text));
    Some(size(smallest)?..=size(largest)?).filter(|sizes| !sizes.is_empty()).ok_or("the smallest size comes first")
}
