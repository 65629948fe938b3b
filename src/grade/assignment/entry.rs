//! A key of the assignment file and its value, which is read as one kind or another.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::de::{DeTable, DeValue};

use super::syntax::TomlFile;
use super::{AssignmentError, Result};
use crate::class::Time;
use crate::sorting::Sort;
use crate::text::printable;

/// More points than any gradebook gives, and few enough for a float to hold their hundredths.
const MAX_POINTS: f64 = 1e6;

pub struct TomlEntry<'a> {
    pub key: &'a str,
    pub line: usize,
    value: &'a DeValue<'a>,
    source: &'a TomlFile,
}

impl<'a> TomlEntry<'a> {
    /// A table's entries, in the order of the file.
    pub fn all(table: &'a DeTable<'a>, source: &'a TomlFile) -> Vec<Self> {
        let entries = table.iter().map(|(key, value)| Self {
            key: key.get_ref(),
            line: source.line_at(key.span().start),
            value: value.get_ref(),
            source,
        });
        let mut entries: Vec<Self> = entries.collect();
        entries.order_by_key(|entry| entry.line);
        entries
    }

    pub fn table(&self) -> Result<Vec<Self>> {
        let table = self.value.as_table().ok_or_else(|| self.must_be("a [table], with its keys on the lines below"))?;
        Ok(Self::all(table, self.source))
    }

    /// `None` for a text that is blank.
    pub fn text(&self) -> Result<Option<String>> {
        let text = self.value.as_str().ok_or_else(|| self.must_be("text in quotation marks"))?.trim();
        Ok((!text.is_empty()).then(|| text.to_owned()))
    }

    /// A text or a whole number, as a flag would take it.
    pub fn parsed<T>(&self, parse: fn(&str) -> std::result::Result<T, &'static str>) -> Result<T> {
        let text = self.integer().map(|number| number.to_string()).map_or_else(|| self.text(), |it| Ok(Some(it)))?;
        parse(&text.unwrap_or_default()).map_err(|why| self.mistake(format!("`{}` is wrong: {why}", self.key)))
    }

    pub fn whole<T: TryFrom<i64> + PartialOrd + Display>(&self, range: RangeInclusive<T>) -> Result<T> {
        let number = self.integer().and_then(|number| T::try_from(number).ok()).filter(|it| range.contains(it));
        number.ok_or_else(|| self.must_be_number(format!("a whole number from {} to {}", range.start(), range.end())))
    }

    pub fn points(&self) -> Result<f64> {
        // `abs` is for -0.0, which would be shown with its sign.
        let points = self.number().filter(|points| (0.0..=MAX_POINTS).contains(points)).map(f64::abs);
        points.ok_or_else(|| self.must_be_number(format!("a number of points from 0 to {MAX_POINTS}")))
    }

    pub fn signed_points(&self) -> Result<f64> {
        let points = self.number().filter(|points| points.abs() <= MAX_POINTS);
        points.ok_or_else(|| self.must_be_number("a number of points, such as 2 or -0.5".to_owned()))
    }

    /// `false` is 0, and `true` is 1.
    pub fn days(&self, most: u32) -> Result<u32> {
        let days = self.value.as_bool().map(u32::from).or(self.whole(0..=most).ok());
        days.ok_or_else(|| self.must_be_number("false, or a whole number of days".to_owned()))
    }

    pub fn time(&self) -> Result<Time> {
        let text = self.value.as_datetime().map(ToString::to_string).or(self.value.as_str().map(String::from));
        text.and_then(|text| Time::parse(&text))
            .ok_or_else(|| self.must_be("a date and time, as in 2026-09-01T23:59:00"))
    }

    pub fn mistake(&self, message: String) -> AssignmentError {
        AssignmentError::Mistake { line: self.line, message: printable(&message) }
    }

    fn number(&self) -> Option<f64> {
        self.integer().map(|it| it as f64).or_else(|| self.value.as_float()?.as_str().parse().ok())
    }

    fn integer(&self) -> Option<i64> {
        self.value.as_integer().and_then(|integer| i64::from_str_radix(integer.as_str(), integer.radix()).ok())
    }

    fn must_be(&self, kind: &str) -> AssignmentError {
        self.mistake(format!("`{}` must be {kind}", self.key))
    }

    fn must_be_number(&self, kind: String) -> AssignmentError {
        self.must_be(&(kind + if self.value.is_str() { ", without quotation marks" } else { "" }))
    }
}
