//! `[rubric]` and `[late]`.

use std::collections::BTreeMap;

use super::entry::TomlEntry;
use super::{LATE_RULE, Result, unknown};
use crate::assess::Requirement;
use crate::class::Time;
use crate::text::printable;

const BY_HAND: &str = "by-hand";

/// The weights that are scaled to the assignment's points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rubric {
    /// Those that are not the default.
    weights: BTreeMap<Requirement, f64>,
    /// The lines that only a person can mark, in the file's order.
    pub by_hand: Vec<(String, f64)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LateRule {
    pub due: Option<Time>,
    /// Points for each day that is begun, and the most in all.
    pub per_day: f64,
    pub most: Option<f64>,
}

impl Rubric {
    pub(super) fn read(table: &TomlEntry) -> Result<Self> {
        let mut rubric = Self::default();
        for entry in table.table()? {
            match entry.key.parse() {
                Ok(requirement) => drop(rubric.weights.insert(requirement, entry.points()?)),
                Err(_) if entry.key == BY_HAND => {
                    entry.table()?.iter().try_for_each(|line| rubric.read_by_hand(line))?
                }
                Err(_) => return Err(unknown(&entry, &keys()).with("; a line of your own goes under [rubric.by-hand]")),
            }
        }
        if rubric.names().all(|name| rubric.weight(name) == Some(0.0)) {
            return Err(table.mistake("every weight of the rubric is 0".to_owned()));
        }
        Ok(rubric)
    }

    fn read_by_hand(&mut self, line: &TomlEntry) -> Result<()> {
        let name = line.key;
        if name.parse::<Requirement>().is_ok() {
            return Err(line.mistake(format!("`{name}` is marked by nqueens, so its weight belongs under [rubric]")));
        } else if name.trim().is_empty() || printable(name) != name {
            return Err(line.mistake("a line of the rubric needs a plain name".to_owned()));
        }
        self.by_hand.push((name.to_owned(), line.points()?));
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        Requirement::ALL.iter().map(|it| it.name()).chain(self.by_hand.iter().map(|(name, _)| name.as_str()))
    }

    /// `None` if it has no line of that name.
    pub fn weight(&self, name: &str) -> Option<f64> {
        match name.parse() {
            Ok(requirement) => Some(self.weights.get(&requirement).copied().unwrap_or(default_weight(requirement))),
            Err(_) => self.by_hand.iter().find(|(other, _)| other == name).map(|&(_, weight)| weight),
        }
    }
}

pub fn default_weight(requirement: Requirement) -> f64 {
    use Requirement::*;
    match requirement {
        Randperm | Checkboard => 15.0,
        Seed | Functions | Displayboard | Trials => 10.0,
        Solutions | Min | Max | Mean | Power | Factorial => 5.0,
        Warnings | Memory => 0.0,
    }
}

pub(super) fn keys() -> Vec<&'static str> {
    Requirement::ALL.iter().map(|it| it.name()).chain([BY_HAND]).collect()
}

impl LateRule {
    pub(super) fn read(table: &TomlEntry) -> Result<Self> {
        let mut rule = Self::default();
        for entry in table.table()? {
            match entry.key {
                "due" => rule.due = Some(entry.time()?),
                "per-day" => rule.per_day = entry.points()?,
                "most" => rule.most = Some(entry.points()?),
                _ => return Err(unknown(&entry, LATE_RULE.1)),
            }
        }
        Ok(rule)
    }
}
