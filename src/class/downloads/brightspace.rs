//! Brightspace: `<user>-<assignment> - <name> - Mar 29, 2018 1205 PM - <file>`, or a folder so named, for each attempt.

use super::{Context, Uploader, Uploads, number};
use crate::class::spelling::words;
use crate::text::is_digits;

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

struct Name<'a> {
    user: u64,
    name: String,
    /// `None` in a language whose months are not known here.
    time: Option<u64>,
    original: &'a str,
}

pub fn read(context: &Context) -> Uploads {
    let named = context.named(parse);
    // An order that is only partly known could pass an old attempt off as the latest.
    let is_ordered = named.iter().all(|(_, name)| name.time.is_some());
    let mut reading = Uploads::default();
    for (place, Name { user, name, time, original }) in &named {
        let upload = context.upload(*place, user, Uploader::Named(context.directory.by_name(name)), original);
        reading.uploads.push(upload.in_attempt(if is_ordered { time.unwrap_or(0) } else { 0 }));
    }
    let is_index = |&file: &usize| {
        context.entries[file].path.rsplit('/').next() == Some("index.html") && named.iter().all(|it| it.0.file != file)
    };
    reading.records = (0..context.entries.len()).filter(is_index).collect();
    if !is_ordered {
        reading.notes.push("Its dates could not be read, so all of a student's attempts count as one.".to_owned());
    }
    reading
}

fn parse(name: &str) -> Option<Name<'_>> {
    let parts: Vec<&str> = name.split(" - ").collect();
    let (user, _) = parts[0].split_once('-').filter(|(_, assignment)| is_digits(assignment))?;
    let date = (2..parts.len()).find(|&at| words(parts[at]).iter().any(|word| is_year(word)))?;
    let start: usize = parts[..=date].iter().map(|part| part.len() + " - ".len()).sum();
    let original = name.get(start..).unwrap_or_default();
    Some(Name { user: number(user)?, name: parts[1..date].join(" "), time: time(parts[date]), original })
}

fn is_year(word: &str) -> bool {
    matches!(number(word), Some(2000..2100))
}

/// `YYYYMMDDhhmm`, from a date with its day before or after the month, and a clock of 12 or 24 hours.
fn time(date: &str) -> Option<u64> {
    let words = words(date);
    let month = words.iter().find_map(|word| MONTHS.iter().position(|month| word.starts_with(month)))? as u64 + 1;
    let numbers: Vec<&str> =
        words.iter().map(|word| word.trim_end_matches(['a', 'p', 'm'])).filter(|it| is_digits(it)).collect();
    let (day, year, clock) = match numbers[..] {
        [day, year, ref clock @ ..] if is_year(year) => (day, year, clock),
        _ => return None,
    };
    // A colon cannot be in a file's name, so it is left out or replaced.
    let clock: u64 = clock.concat().parse().ok().filter(|&clock| clock < 2400)?;
    let is_half = |half: &str| words.concat().ends_with(half);
    let clock = if is_half("am") || is_half("pm") { clock % 1200 + 1200 * u64::from(is_half("pm")) } else { clock };
    Some(((number(year)? * 100 + month) * 100 + u64::from(day.parse::<u8>().ok()?)) * 10_000 + clock)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_as_each_locale_writes_them() {
        for (date, expected) in [
            ("Mar 29, 2018 1205 AM", 201803290005),
            ("Mar 29, 2018 1205 PM", 201803291205),
            ("Sep 2, 2026 902\u{202f}PM", 202609022102),
            ("September 02, 2026 9_02 p.m.", 202609022102),
            ("2 December 2026 2026", 202612022026),
        ] {
            assert_eq!(time(date), Some(expected), "{date}");
        }
        assert_eq!(time("2 août 2026 0902"), None);
    }
}
