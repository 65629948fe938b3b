//! Brightspace: `<user>-<assignment> - <name> - Mar 29, 2018 1205 PM - <file>`, or a folder so named, for each attempt.

use super::{Context, Uploader, Uploads, number};
use crate::class::spelling::words;
use crate::class::time::Time;
use crate::text::is_digits;

struct Name<'a> {
    user: u64,
    name: String,
    /// `None` in a language whose months are not known here.
    time: Option<Time>,
    original: &'a str,
}

pub fn read(context: &Context) -> Uploads {
    let named = context.named(parse);
    // An order that is only partly known could pass an old attempt off as the latest.
    let is_ordered = named.iter().all(|(_, name)| name.time.is_some());
    let mut reading = Uploads::default();
    for (place, Name { user, name, time, original }) in &named {
        let upload = context.upload(*place, user, Uploader::Named(context.directory.by_name(name)), original);
        reading.uploads.push(match time {
            Some(time) if is_ordered => upload.at(*time),
            _ => upload,
        });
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
    Some(Name { user: number(user)?, name: parts[1..date].join(" "), time: Time::in_words(parts[date]), original })
}

fn is_year(word: &str) -> bool {
    matches!(number(word), Some(2000..2100))
}
