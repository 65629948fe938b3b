//! The assignment file.
//!
//! Instructors keep it from term to term, so every later release must read it alike: keys and codes may be added, but
//! none is ever dropped, and no meaning or default changes. `tests/data/assignments` has a sample from each release.

mod decision;
mod entry;
mod rubric;
mod syntax;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub use self::decision::{Decision, NO_SUBMISSION};
use self::entry::TomlEntry;
use self::rubric::default_weight;
pub use self::rubric::{LateRule, Rubric};
use crate::assess::{FindingCode, Requirement, Verdict};
use crate::plan::Plan;
use crate::seed::StudentId;
use crate::settings::Settings;
use crate::text::printable;
use crate::words::marks;

/// A thousand students' decisions take a tenth of this.
const MAX_BYTES: u64 = 1 << 20;

/// The deduction that is no finding.
pub const LATE: &str = "late";

/// Where each key belongs, and the keys that belong there.
const TOP: (&str, &[&str]) =
    ("at the top, before any [table]", &["sizes", "trials", "seed", "grade", "rubric", "students"]);
const SEED: (&str, &[&str]) = ("under [seed]", &["digits", "offset"]);
const GRADE: (&str, &[&str]) = ("under [grade]", &["points", "column", "missing", "deductions"]);
const STUDENT: (&str, &[&str]) = (
    "under a student, as in [students.G01234567]",
    &["score", "comment", "marks", "adjust", "due", "late", "submission", "by"],
);
const LATE_RULE: (&str, &[&str]) = ("under [late]", &["due", "per-day", "most"]);

/// What the instructor set. The default is the assignment with no file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assignment {
    /// The files that it is from. Those after the first only add students' entries.
    pub paths: Vec<PathBuf>,
    /// The sizes, the trials and the seed rule.
    pub settings: Settings,
    pub points: Option<f64>,
    /// The start of the gradebook column's title.
    pub column: Option<String>,
    /// The score for handing in nothing.
    pub missing: Option<f64>,
    /// By finding code, or [`LATE`].
    pub deductions: BTreeMap<String, f64>,
    /// With none, a pass is scored by how many of its values are right.
    pub rubric: Option<Rubric>,
    pub late: Option<LateRule>,
    pub students: BTreeMap<StudentId, Decision>,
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
    /// The commented file that `init` writes.
    pub fn template() -> String {
        let codes = Vec::from_iter(FindingCode::ALL.iter().map(|code| code.name())).join(", ");
        let lines = textwrap::Options::new(116).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let codes = textwrap::fill(&codes, lines.initial_indent("#   ").subsequent_indent("#   "));
        let weight =
            |&it: &Requirement| format!("{:27} # {}", format!("{it} = {}", default_weight(it)), marks::title(it));
        let weights = Vec::from_iter(Requirement::ALL.iter().map(weight)).join("\n");
        include_str!("template.toml").replace("{codes}", &codes).replace("{weights}", &weights)
    }

    /// Reads the first file, or adds the entries of a later one.
    pub fn add_file(&mut self, path: &Path) -> Result<()> {
        let mut bytes = Vec::new();
        if File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
            return Err(AssignmentError::TooLarge);
        }
        self.add(&bytes, &printable(&path.to_string_lossy()))?;
        self.paths.push(path.into());
        Ok(())
    }

    /// The files, and the other inputs of a command.
    pub fn among<'a>(&'a self, inputs: &[&'a Path]) -> Vec<&'a Path> {
        inputs.iter().copied().chain(self.paths.iter().map(PathBuf::as_path)).collect()
    }

    /// What the instructor says of this student, if anything.
    pub fn decision(&self, id: Option<StudentId>) -> Option<&Decision> {
        self.students.get(&id?)
    }

    fn add(&mut self, bytes: &[u8], name: &str) -> Result<()> {
        let source = syntax::TomlFile::new(bytes)?;
        let file = source.parse()?;
        // Marks are held to the rubric, wherever in the file that is.
        let (students, rules): (Vec<TomlEntry>, _) =
            TomlEntry::all(&file, &source).into_iter().partition(|entry| entry.key == "students");
        let mut with_rules = self.clone();
        for entry in &rules {
            with_rules.read_rule(entry)?;
            // A grader may start from a copy of the first file.
            if !self.paths.is_empty() && with_rules != *self {
                let key = entry.key;
                return Err(
                    entry.mistake(format!("`{key}` is not as in the first file; a later one only adds [students]"))
                );
            }
        }
        *self = with_rules;
        if let Some(late) = rules.iter().find(|entry| entry.key == LATE && self.deductions.contains_key(LATE)) {
            return Err(
                late.mistake("[late] and `late` under [grade.deductions] would both deduct; keep one".to_owned())
            );
        }
        for table in &students {
            table.table()?.iter().try_for_each(|student| self.read_student(student, name))?;
        }
        Ok(())
    }

    fn read_rule(&mut self, entry: &TomlEntry) -> Result<()> {
        match entry.key {
            "sizes" => self.settings.sizes = entry.parsed(sizes)?,
            "trials" => self.settings.trials = entry.whole(Plan::TRIALS)?,
            "seed" => self.read_seed(entry)?,
            "grade" => self.read_grade(entry)?,
            "rubric" => self.rubric = Some(Rubric::read(entry)?),
            LATE if entry.table().is_ok() => self.late = Some(LateRule::read(entry)?),
            _ => return Err(unknown(entry, TOP.1)),
        }
        Ok(())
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

    fn read_student(&mut self, table: &TomlEntry, file: &str) -> Result<()> {
        let key = table.key;
        let id = key.parse().map_err(|why| table.mistake(format!("`{key}` is no student's ID: {why}")))?;
        let decision = Decision::read(table, format!("line {} of {file}", table.line), self.rubric.as_ref())?;
        match self.students.insert(id, decision) {
            Some(first) => Err(table.mistake(format!("{id} is on {} already", first.place))),
            None => Ok(()),
        }
    }
}

impl AssignmentError {
    /// The same mistake, with more said.
    fn with(self, more: &str) -> Self {
        match self {
            Self::Mistake { line, message } => Self::Mistake { line, message: message + more },
            other => other,
        }
    }
}

fn codes() -> Vec<&'static str> {
    FindingCode::ALL.iter().map(|code| code.name()).chain([LATE]).collect()
}

/// A key that is none of `known`. A line that is added at the end of the file often lands in the wrong table.
fn unknown(entry: &TomlEntry, known: &[&str]) -> AssignmentError {
    let (key, codes, weights) = (entry.key, codes(), rubric::keys());
    let homes =
        [TOP, SEED, GRADE, ("under [grade.deductions]", &codes), LATE_RULE, STUDENT, ("under [rubric]", &weights)];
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
