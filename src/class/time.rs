//! When work was handed in, and when it was due.

use std::time::UNIX_EPOCH;

use super::spelling::words;
use crate::text::is_digits;

const DAY: i64 = 24 * 60 * 60;
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A time on a clock, whose zone may not be known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time {
    /// Since that clock showed 1970.
    pub seconds: i64,
    /// How many seconds the clock is ahead of UTC.
    pub offset: Option<i64>,
}

/// What a course system says of when one student's work came.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrival {
    pub time: Option<Time>,
    /// By the system's own deadline. `None` where it says nothing of that.
    pub is_late: Option<bool>,
    pub days_late: Option<u32>,
}

impl Time {
    /// `2026-09-01T23:59:00`, with or without a zone such as `Z` or `-04:00`. A date alone is the end of that day.
    pub fn parse(text: &str) -> Option<Self> {
        let (date, rest) = text.trim().split_at_checked("2026-09-01".len())?;
        let rest = rest.trim_start_matches(['T', 't', ' ']);
        let (clock, zone) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && !":.".contains(c)).unwrap_or(rest.len()));
        let clock = match clock.len() {
            0 => "23:59:59".to_owned(),
            5 => format!("{clock}:00"),
            _ => clock.to_owned(),
        };
        let since_1970 =
            humantime::parse_rfc3339_weak(&format!("{date} {clock}")).ok()?.duration_since(UNIX_EPOCH).ok()?;
        let offset = if zone.is_empty() { None } else { Some(offset(zone.trim())?) };
        Some(Self { seconds: since_1970.as_secs().try_into().ok()?, offset })
    }

    /// In English, with the day before or after the month, and a clock of 12 or 24 hours.
    pub fn in_words(text: &str) -> Option<Self> {
        let words = words(text);
        let month = words.iter().find_map(|word| MONTHS.iter().position(|month| word.starts_with(month)))? + 1;
        let numbers: Vec<&str> =
            words.iter().map(|word| word.trim_end_matches(['a', 'p', 'm'])).filter(|it| is_digits(it)).collect();
        let [day, year, ref clock @ ..] = numbers[..] else { return None };
        // A colon cannot be in a file's name, so it may be left out.
        let clock: u32 = clock.concat().parse().ok()?;
        let is_half = |half: &str| words.concat().ends_with(half);
        let clock = if is_half("am") || is_half("pm") { clock % 1200 + 1200 * u32::from(is_half("pm")) } else { clock };
        Self::parse(&format!("{year}-{month:02}-{day:0>2}T{:02}:{:02}", clock / 100, clock % 100))
    }

    /// Unless both have a zone, they are taken to be on one clock.
    pub fn seconds_after(self, due: Self) -> i64 {
        self.seconds - due.seconds - self.offset.zip(due.offset).map_or(0, |(own, other)| own - other)
    }

    pub fn days_after(self, due: Self) -> u32 {
        days_begun(self.seconds_after(due))
    }
}

pub fn days_begun(seconds: i64) -> u32 {
    u32::try_from(seconds.max(0).unsigned_abs().div_ceil(DAY.unsigned_abs())).unwrap_or(u32::MAX)
}

/// From `Z`, `-04:00` or `-0400`.
fn offset(zone: &str) -> Option<i64> {
    if ["Z", "z", "UTC"].contains(&zone) {
        return Some(0);
    }
    let is_offset = zone.starts_with(['+', '-']) && zone.replace(':', "").len() == "-0400".len();
    let hours_and_minutes: i64 = zone.replace(':', "").parse().ok().filter(|_| is_offset)?;
    Some(hours_and_minutes / 100 * 3600 + hours_and_minutes % 100 * 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(text: &str) -> Time {
        Time::parse(text).unwrap_or_else(|| panic!("{text}"))
    }

    #[test]
    fn dates_are_read_as_each_locale_writes_them() {
        for (date, expected) in [
            ("Mar 29, 2018 1205 AM", "2018-03-29T00:05"),
            ("Mar 29, 2018 1205 PM", "2018-03-29T12:05"),
            ("Sep 2, 2026 902\u{202f}PM", "2026-09-02T21:02"),
            ("September 02, 2026 9_02 p.m.", "2026-09-02T21:02"),
            ("2 December 2026 2026", "2026-12-02T20:26"),
            ("Tuesday, 1 September 2026, 11:58 PM", "2026-09-01T23:58"),
        ] {
            assert_eq!(Time::in_words(date), Some(time(expected)), "{date}");
        }
        for unknown in ["2 août 2026 0902", "-", "31 February 2026 0902"] {
            assert_eq!(Time::in_words(unknown), None);
        }
    }

    #[test]
    fn each_day_that_is_begun_counts() {
        for (handed_in, due, days) in [
            ("2026-09-01T23:59:00", "2026-09-01T23:59:00", 0),
            ("2026-09-01T23:59:01", "2026-09-01T23:59:00", 1),
            ("2026-09-02T23:59:00", "2026-09-01T23:59", 1),
            ("2026-09-02T23:59:01", "2026-09-01T23:59", 2),
            ("2026-09-01T23:59:59", "2026-09-01", 0),
            ("2026-09-02 03:00:00.5 Z", "2026-09-01T23:59:00-04:00", 0),
            ("2026-09-02 00:10:00 -0400", "2026-09-01T23:59:00", 1),
            ("2026-08-01T00:00:00", "2026-09-01", 0),
        ] {
            assert_eq!(time(handed_in).days_after(time(due)), days, "{handed_in}");
        }
    }
}
