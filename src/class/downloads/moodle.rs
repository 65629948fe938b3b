//! Moodle: `<full name>_<participant>_assignsubmission_<kind>`, as a folder or before the file's own name.
//!
//! The number is the grading worksheet's `Participant <n>`, and never a G number.

use super::{Anonymity, Context, Uploader, Uploads, number};
use crate::class::directory::Candidates;
use crate::class::system::System;

const BLIND: Anonymity = Anonymity {
    cause: "the download is anonymous",
    remedy: "in Moodle choose \"Reveal student identities\", and download it again",
};

pub fn read(context: &Context) -> Uploads {
    let mut reading = Uploads::default();
    for (place, (label, participant, original)) in context.named(parse) {
        let (group, by_name) = group_and_member(context, label);
        let uploader = match context.directory.by_account(System::Moodle, participant) {
            Some(fit) => Uploader::Known(fit.unless_contradicted(by_name)),
            None if label == "Participant" => Uploader::Hidden(BLIND),
            None => Uploader::Named(by_name),
        };
        let mut upload = context.upload(place, participant, uploader, original);
        upload.claim.group = group.map(str::to_owned);
        reading.uploads.push(upload);
    }
    reading
}

fn parse(name: &str) -> Option<(&str, u64, &str)> {
    let (start, rest) = name.split_once("_assignsubmission")?;
    let (label, participant) = start.rsplit_once('_')?;
    Some((label, number(participant)?, rest.splitn(3, '_').nth(2).unwrap_or_default()))
}

/// A group's work is there for each member, as `<group>-<full name>`.
fn group_and_member<'a>(context: &Context, label: &'a str) -> (Option<&'a str>, Candidates) {
    let whole = context.directory.by_name(label);
    let mut members =
        label.match_indices('-').map(|(at, _)| (&label[..at], context.directory.by_name(&label[at + 1..])));
    match members.find(|(_, fit)| fit.certain().is_some()) {
        Some((group, fit)) if whole.certain().is_none() => {
            (Some(group), Candidates { doubt: Some("part of its name"), ..fit })
        }
        _ => (None, whole),
    }
}
