//! Canvas: `<name>[_LATE]_<user>_<attachment>_<file>`, and the like for text entries, quizzes and anonymous grading.
//!
//! A download holds only the current attempt, so no file replaces another. A group's work has the group's name and one
//! member's number.

use std::collections::{HashMap, HashSet};

use super::{Anonymity, Context, PathPart, Upload, Uploader, Uploads, number};
use crate::class::directory::{Directory, is_filler};
use crate::class::spelling::words;
use crate::class::system::System;
use crate::plan::Plan;
use crate::submission::{Entry, Refusal};
use crate::text::is_digits;

const ANONYMOUS: Anonymity = Anonymity {
    cause: "the download is anonymous",
    remedy: "in Canvas post the grades or turn off anonymous grading, or \"Hide student names\" in SpeedGrader, and \
             download it again",
};

const GROUPS: &str = "Canvas lists a group's work under one member, so this student may be in one of the groups.";

/// Canvas's own numbers for a file, which "Re-Upload Submissions" asks for. Later uploads sort later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attachment {
    pub user: u64,
    /// `None` for a text entry or a link.
    pub number: Option<u64>,
}

struct Name<'a> {
    /// The student's name or the group's.
    label: &'a str,
    late: bool,
    /// `None` in an anonymous download.
    ids: Option<Attachment>,
    original: &'a str,
}

pub fn read(context: &Context) -> Uploads {
    let directory = context.directory;
    let mut named = context.named(|name| anonymous(name).or_else(|| likeliest(name, directory)));
    drop_shared_numbers(&mut named, directory);
    // People put numbers in names too, so the roster must bear one out, or they must be the rule.
    let is_borne_out = |name: &Name| {
        name.ids.is_none_or(|Attachment { user, .. }| {
            let by_name = directory.by_name(name.label).certain();
            directory.by_account(System::Canvas, user).is_some()
                || by_name.is_some_and(|at| directory.student(at).account_in(System::Canvas).is_none())
        })
    };
    if 2 * named.len() < context.entries.len() && !named.iter().any(|(_, name)| is_borne_out(name)) {
        return Uploads::default();
    }
    let mut reading = Uploads::from(Vec::from_iter(named.iter().map(|(place, name)| upload(context, *place, name))));
    if reading.uploads.iter().any(|upload| upload.claim.group.is_some()) {
        reading.caveat = Some(GROUPS);
    }
    reading
}

fn upload(context: &Context, place: PathPart, name: &Name) -> Upload {
    let directory = context.directory;
    let Some(Attachment { user, .. }) = name.ids else {
        return context.upload(place, name.label, Uploader::Hidden(ANONYMOUS), name.original);
    };
    let (known, by_name) = (directory.by_account(System::Canvas, user), directory.by_name(name.label));
    let member = known.as_ref().and_then(|fit| fit.certain());
    let uploader = match known {
        Some(fit) => Uploader::Known(fit.unless_contradicted(by_name)),
        None => Uploader::Named(by_name),
    };
    let mut upload = context.upload(place, user, uploader, name.original);
    (upload.claim.late, upload.claim.canvas) = (Some(name.late), name.ids);
    let is_group =
        member.map_or_else(|| sounds_like_a_group(name.label), |at| !directory.may_be_called(at, name.label));
    upload.claim.group = is_group.then(|| name.label.to_owned());
    if name.original == "link.html" && name.ids.is_some_and(|ids| ids.number.is_none()) {
        upload.claim.entry = Some(Entry::refused(context.entries[place.file].path.clone(), Refusal::Link));
    }
    upload
}

fn sounds_like_a_group(label: &str) -> bool {
    label.contains("group") || label.starts_with("team")
}

/// An account has one name, so `doe_262_2026_out.txt` beside `roe_262_2026_out.txt` was named by people.
fn drop_shared_numbers(named: &mut Vec<(PathPart, Name)>, directory: &Directory) {
    let mut labels: HashMap<u64, HashSet<&str>> = HashMap::new();
    for (ids, label) in named.iter().filter_map(|(_, name)| Some((name.ids?, name.label))) {
        labels.entry(ids.user).or_default().insert(label);
    }
    let is_account = |user| labels[&user].len() == 1 || directory.by_account(System::Canvas, user).is_some();
    named.retain(|(_, name)| name.ids.is_none_or(|ids| is_account(ids.user)));
}

/// `[LATE_]anon_<code>_<attachment>_<file>`.
fn anonymous(name: &str) -> Option<Name<'_>> {
    let (label, rest) = name.strip_prefix("LATE_").unwrap_or(name).strip_prefix("anon_")?.split_once('_')?;
    Some(Name { label, late: name.starts_with("LATE_"), ids: None, original: attachment(rest)?.1 })
}

/// Numbers may be part of a name too, so the reading that the roster bears out comes first.
fn likeliest<'a>(name: &'a str, directory: &Directory) -> Option<Name<'a>> {
    let mut readings = quiz(name);
    if readings.is_empty() {
        readings.extend(name.match_indices('_').filter_map(|(at, _)| assignment(&name[..at], &name[at + 1..])));
    }
    let known = |name: &Name| directory.by_account(System::Canvas, name.ids?.user);
    let is_own = |name: &Name| {
        known(name).is_some_and(|known| !known.students.is_disjoint(&directory.by_name(name.label).students))
    };
    // A group's name may end in a number of its own, as `group_31` does.
    let groups = || readings.iter().position(|name| sounds_like_a_group(name.label) && known(name).is_some());
    let plausible = || readings.iter().position(|name| !name.is_a_persons(known(name).is_some()));
    let chosen = readings.iter().position(is_own).or_else(groups).or_else(plausible)?;
    Some(readings.swap_remove(chosen))
}

/// `<name>[_LATE]`, then `<user>_<attachment>_<file>`.
fn assignment<'a>(label: &'a str, rest: &'a str) -> Option<Name<'a>> {
    let (user, rest) = rest.split_once('_')?;
    let (attachment, original) = attachment(rest)?;
    let unmarked = label.strip_suffix("_LATE").or_else(|| label.strip_suffix("_late"));
    let ids = Some(Attachment { user: number(user)?, number: attachment });
    Some(Name { label: unmarked.unwrap_or(label), late: unmarked.is_some(), ids, original })
}

/// `<name><user>_question_<question>_<attachment>_<file>`. A name may end in digits, so there are several readings.
fn quiz(name: &str) -> Vec<Name<'_>> {
    let Some((start, rest)) = name.split_once("_question_") else { return Vec::new() };
    let rest = rest.split_once('_').filter(|(question, _)| is_digits(question));
    let Some((attachment, original)) = rest.and_then(|(_, rest)| attachment(rest)) else { return Vec::new() };
    let reading = |at| {
        let ids = Some(Attachment { user: number(&start[at..])?, number: attachment });
        Some(Name { label: start[..at].trim_end_matches('_'), late: false, ids, original })
    };
    (start.trim_end_matches(|c: char| c.is_ascii_digit()).len()..start.len()).filter_map(reading).collect()
}

/// `<attachment>_<file>`, or the page that Canvas makes of a text entry or a link.
fn attachment(rest: &str) -> Option<(Option<u64>, &str)> {
    match rest {
        "text.html" | "link.html" => Some((None, rest)),
        _ => rest.split_once('_').and_then(|(attachment, original)| Some((Some(number(attachment)?), original))),
    }
}

impl Name<'_> {
    /// Whether the numbers are board sizes or a date, or the label is no name, as in `queens_4_20_out.txt`.
    fn is_a_persons(&self, is_known_user: bool) -> bool {
        let Some(Attachment { user, number }) = self.ids else { return false };
        let is_size = |number: u64| number <= *Plan::SIZES.end() as u64;
        let is_nameless = words(self.label).iter().all(|word| is_filler(word) || is_digits(word));
        // A group may well be called `project_1`. Its files' numbers are then longer than a year or a section is.
        let is_sure = is_known_user && number.is_none_or(|number| number > 9999);
        number.is_some_and(is_size) || (is_size(user) && !is_known_user) || (is_nameless && !is_sure)
    }
}
