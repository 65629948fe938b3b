//! An entry under `[students]`: what the instructor says of one student.

use std::collections::BTreeMap;

use super::entry::TomlEntry;
use super::rubric::Rubric;
use super::{Result, STUDENT, nearest, unknown};
use crate::assess::Requirement;
use crate::class::Time;

/// The `submission` of a student who handed in nothing.
pub const NO_SUBMISSION: &str = "none";

/// More days than any course lasts.
const MAX_DAYS: u32 = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decision {
    /// Where it is: `line 7 of project.toml`.
    pub place: String,
    pub score: Option<f64>,
    /// By the name of the rubric's line, each out of its weight.
    pub marks: BTreeMap<String, f64>,
    pub adjust: Option<f64>,
    pub comment: Option<String>,
    /// An extension.
    pub due: Option<Time>,
    pub days_late: Option<u32>,
    /// The one that it was written for. With none, it holds for any.
    pub submission: Option<String>,
    pub by: Option<String>,
}

impl Decision {
    pub(super) fn read(table: &TomlEntry, place: String, rubric: Option<&Rubric>) -> Result<Self> {
        let mut decision = Self { place, ..Self::default() };
        for entry in table.table()? {
            match entry.key {
                "score" => decision.score = Some(entry.points()?),
                "marks" => decision.marks = marks(&entry, rubric)?,
                "adjust" => decision.adjust = Some(entry.signed_points()?),
                "comment" => decision.comment = entry.text()?,
                "due" => decision.due = Some(entry.time()?),
                "late" => decision.days_late = Some(entry.days(MAX_DAYS)?),
                "submission" => decision.submission = entry.text()?.map(|text| text.to_lowercase()),
                "by" => decision.by = entry.text()?,
                _ => return Err(unknown(&entry, STUDENT.1)),
            }
        }
        Ok(decision)
    }

    pub fn is_for(&self, submission: Option<&str>) -> bool {
        self.submission.as_deref().is_none_or(|own| own == submission.unwrap_or(NO_SUBMISSION))
    }

    /// What is left of it for another submission. An extension is the student's, whatever they hand in.
    pub fn held_back(self) -> Self {
        Self { score: None, marks: BTreeMap::new(), adjust: None, comment: None, ..self }
    }

    /// Whether it says more than the marks that every student needs.
    pub fn shows_a_look(&self) -> bool {
        let marks_a_requirement = self.marks.keys().any(|name| name.parse::<Requirement>().is_ok());
        let sets_lateness = self.days_late.is_some() || self.due.is_some();
        self.score.is_some() || self.adjust.is_some() || self.comment.is_some() || marks_a_requirement || sets_lateness
    }
}

fn marks(table: &TomlEntry, rubric: Option<&Rubric>) -> Result<BTreeMap<String, f64>> {
    let rubric =
        rubric.ok_or_else(|| table.mistake("`marks` needs a [rubric]; without one, give `score`".to_owned()))?;
    let mut marks = BTreeMap::new();
    for entry in table.table()? {
        let (name, mark) = (entry.key, entry.points()?);
        let Some(weight) = rubric.weight(name) else {
            let nearest = nearest(name, rubric.names()).unwrap_or_default();
            return Err(entry.mistake(format!("the rubric has no line `{name}`; the nearest is `{nearest}`")));
        };
        if mark > weight {
            return Err(
                entry.mistake(format!("`{name}` is out of its weight, {weight}; for extra points use `adjust`"))
            );
        }
        marks.insert(name.to_owned(), mark);
    }
    Ok(marks)
}
