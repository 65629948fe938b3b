//! Blackboard: `<assignment>_<username>_attempt_<time>_<file>`, and for each attempt a receipt, `..._<time>.txt`.

use std::collections::HashMap;

use super::{Context, Uploader, Uploads};
use crate::class::time::Time;
use crate::submission::Entry;
use crate::text::decode;

struct Name<'a> {
    /// The assignment's title and the username, either of which may hold underscores.
    label: &'a str,
    time: Time,
    /// `None` for a receipt.
    original: Option<&'a str>,
}

/// What a receipt says. Its labels may be translated, so it is read by its shape.
#[derive(Default)]
struct Receipt {
    name: String,
    username: String,
    /// What was typed or pasted into the box.
    text: Option<String>,
}

pub fn read(context: &Context) -> Uploads {
    let named = context.named(parse);
    let mut receipts: HashMap<usize, Receipt> = HashMap::new();
    let mut uploaders: HashMap<&str, Uploader> = HashMap::new();
    for (place, name) in named.iter().filter(|(_, name)| name.original.is_none()) {
        // One that cannot be read stays a file, so that the student's row says why.
        let Ok(bytes) = context.entries[place.file].read() else { continue };
        let receipt = Receipt::parse(&decode(&bytes).replace("\r\n", "\n").replace('\r', "\n")).unwrap_or_default();
        uploaders.entry(name.label).or_insert_with(|| uploader(context, name.label, &receipt));
        receipts.insert(place.file, receipt);
    }
    let mut uploads = Vec::new();
    for (place, Name { label, time, original }) in named {
        let uploader = uploaders.get(label).cloned().unwrap_or_else(|| uploader(context, label, &Receipt::default()));
        let mut upload = context.upload(place, label, uploader, original.unwrap_or_default()).at(time);
        if let Some(receipt) = receipts.remove(&place.file) {
            let path = context.entries[place.file].path.clone();
            upload.claim.entry = receipt.text.map(|text| Entry::holding(path, text.into_bytes()));
        }
        uploads.push(upload);
    }
    uploads.into()
}

fn parse(name: &str) -> Option<Name<'_>> {
    const TIME: &str = "0000-00-00-00-00-00";
    name.match_indices("_attempt_").find_map(|(at, marker)| {
        let (time, rest) = name[at + marker.len()..].split_at_checked(TIME.len())?;
        if time.replace(|c: char| c.is_ascii_digit(), "0") != TIME {
            return None;
        }
        let (date, clock) = time.split_at("0000-00-00".len());
        let time = Time::parse(&format!("{date}T{}", clock[1..].replace('-', ":")))?;
        Some(Name { label: &name[..at], time, original: (rest != ".txt").then_some(rest) })
    })
}

/// The receipt says where the username starts. Without it, the longest that is on the roster is taken.
fn uploader(context: &Context, label: &str, receipt: &Receipt) -> Uploader {
    let usernames: Vec<&str> = label.match_indices('_').map(|(at, _)| &label[at + 1..]).collect();
    let is_stated = |username: &&str| username.eq_ignore_ascii_case(&receipt.username);
    let candidates = usernames.iter().copied().find(is_stated).map_or(usernames, |stated| vec![stated]);
    let known = candidates.into_iter().find_map(|username| context.directory.by_login(username));
    known.map_or_else(|| Uploader::Named(context.directory.by_name(&receipt.name)), Uploader::Known)
}

impl Receipt {
    /// `Name: Jane Doe (jdoe)` and other details, then three sections: the box, the comments and the files.
    fn parse(receipt: &str) -> Option<Self> {
        let (name, username) = receipt.lines().next()?.split_once([':', '：'])?.1.rsplit_once('(')?;
        let lines: Vec<&str> = receipt.lines().collect();
        let is_label = |&at: &usize| lines[at - 1].trim().is_empty() && lines[at].trim_end().ends_with([':', '：']);
        let labels: Vec<usize> = (1..lines.len()).filter(is_label).collect();
        let text = labels.split_first().map(|(&start, later)| {
            // The student's own text may have lines that look like labels, so its end is found from the far side.
            let mut later = later.iter().rev().copied().filter(|&at| !lines[at].contains(char::is_numeric));
            let comments = later.clone().find(|&at| lines[at].trim() == "Comments:").or_else(|| later.nth(1));
            lines[start + 1..comments.unwrap_or(lines.len())].join("\n")
        });
        // An empty box is one plain sentence that says so.
        let text = text.filter(|text| text.trim().contains(['\n', '<']));
        Some(Self { name: name.to_owned(), username: username.trim_end().trim_end_matches(')').to_owned(), text })
    }
}
