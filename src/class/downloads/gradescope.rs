//! Gradescope: `submission_<id>/`, with `submission_metadata.yml` to say whose each is.
//!
//! The number is the `Submission ID` of the grades CSV, and never a G number.

use std::collections::HashMap;

use yaml_rust2::{Yaml, YamlLoader};

use super::{Anonymity, Context, Uploader, Uploads, number};
use crate::class::directory::Candidates;
use crate::class::system::System;
use crate::class::time::Time;
use crate::seed::StudentId;
use crate::text::{decode, printable};
use crate::words::some_of;

const METADATA: &str = "submission_metadata.yml";

/// It holds the autograder's results for every attempt of every student.
const MAX_METADATA_BYTES: usize = 256 << 20;

/// Gradescope numbers submissions across all courses. A person's `submission_2` is not one of them.
const LEAST_ID: u64 = 1000;

const UNLISTED: Anonymity = Anonymity {
    cause: "nothing says whose it is",
    remedy: "give the whole export, with submission_metadata.yml, or use Gradescope's grades CSV as the roster",
};

/// What the metadata says of one submission.
struct Listing {
    submitters: Vec<Submitter>,
    time: Option<Time>,
}

/// One of those who handed a submission in. Any of these may be empty.
struct Submitter {
    name: String,
    sid: String,
    email: String,
}

pub fn read(context: &Context) -> Uploads {
    let mut reading = Uploads::default();
    let mut listings = HashMap::new();
    for (file, entry) in context.entries.iter().enumerate() {
        // One in a submission's folder is a student's file.
        if entry.path.rsplit('/').next() == Some(METADATA) && !entry.path.split('/').any(|part| id(part).is_some()) {
            reading.records.push(file);
            let bytes = entry.read_within(MAX_METADATA_BYTES).map_err(|refusal| refusal.to_string());
            match bytes.and_then(|bytes| parse_metadata(&decode(&bytes))) {
                Ok(listed) => listings.extend(listed),
                Err(why) => reading.notes.push(format!("{} was not read: {why}.", entry.path)),
            }
        }
    }
    let is_submission = |name| listings.contains_key(name) || id(name).is_some_and(|id| id >= LEAST_ID);
    for (place, name) in context.named(|name| is_submission(name).then_some(name)) {
        // A PDF assignment's files are `<id>.pdf`.
        let id = id(name).or_else(|| number(name.split('.').next()?)).unwrap_or(0);
        let listed = listings.get(name).map_or(&[][..], |listing| &listing.submitters);
        let mut uploaders: Vec<(String, Uploader)> =
            listed.iter().map(|it| (it.label(), it.uploader(context))).collect();
        if uploaders.is_empty() {
            uploaders = by_roster(context, id);
        }
        let labels: Vec<String> = uploaders.iter().map(|(label, _)| label.clone()).collect();
        for (at, (_, uploader)) in uploaders.into_iter().enumerate() {
            let mut upload = context.upload(place, format!("{name} {at}"), uploader, "").in_attempt(id);
            upload.claim.time = listings.get(name).and_then(|listing| listing.time);
            upload.claim.group = (labels.len() > 1).then(|| some_of(&labels, "; "));
            reading.uploads.push(upload);
        }
    }
    reading
}

fn id(folder: &str) -> Option<u64> {
    number(folder.strip_prefix("submission_")?)
}

/// The members of a group share a `Submission ID`.
fn by_roster(context: &Context, id: u64) -> Vec<(String, Uploader)> {
    let Some(members) = context.directory.by_account(System::Gradescope, id) else {
        return vec![(id.to_string(), Uploader::Hidden(UNLISTED))];
    };
    let member = |&at: &usize| (context.directory.student(at).label(), Uploader::Known(Candidates::from(&[at].into())));
    members.students.iter().map(member).collect()
}

fn parse_metadata(text: &str) -> Result<Vec<(String, Listing)>, String> {
    let documents = YamlLoader::load_from_str(text).map_err(|error| printable(&error.to_string()))?;
    let text = |value: &Yaml| match value {
        Yaml::String(text) => printable(text),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    };
    let submitter =
        |it: &Yaml| Submitter { name: text(&it[":name"]), sid: text(&it[":sid"]), email: text(&it[":email"]) };
    let listing = |details: &Yaml| Listing {
        submitters: details[":submitters"].as_vec().into_iter().flatten().map(submitter).collect(),
        time: Time::parse(&text(&details[":created_at"])),
    };
    let submissions = documents.iter().filter_map(Yaml::as_hash).flatten();
    Ok(submissions.map(|(folder, details)| (text(folder), listing(details))).collect())
}

impl Submitter {
    fn label(&self) -> String {
        [&self.name, &self.email, &self.sid].into_iter().find(|it| !it.is_empty()).cloned().unwrap_or_default()
    }

    /// Students may type their own `sid`, so it does not outrank an address or a name that is someone else's.
    fn uploader(&self, context: &Context) -> Uploader {
        let directory = context.directory;
        let id = self.sid.parse::<StudentId>().ok();
        let (by_id, by_name) = (id.and_then(|id| directory.by_id(id)), directory.by_name(&self.name));
        match [by_id, directory.by_login(&self.email)].into_iter().flatten().reduce(Candidates::and) {
            Some(fit) => Uploader::Known(fit.unless_contradicted(by_name)),
            None if self.sid.starts_with(['G', 'g']) => Uploader::Named(Candidates { stranger: id, ..by_name }),
            None => Uploader::Named(Candidates { stranger: None, ..by_name }),
        }
    }
}
