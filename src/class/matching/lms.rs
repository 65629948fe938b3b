//! The names that Canvas and Blackboard give to files.

use super::Claim;
use super::directory::{Directory, Key};
use crate::class::words::{is_number, squash};

/// Who uploaded a file, as the download says it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Account<'a> {
    Canvas {
        name: &'a str,
        user: u64,
    },
    /// The assignment's title and the username, either of which may hold underscores.
    Blackboard(&'a str),
}

/// A file name, taken apart.
pub struct Upload<'a> {
    pub account: Account<'a>,
    /// The name that the student gave it.
    pub original: &'a str,
    pub claim: Claim,
}

impl<'a> Upload<'a> {
    pub fn parse(name: &'a str, directory: &Directory) -> Option<Self> {
        Self::blackboard(name).or_else(|| Self::canvas(name, directory))
    }

    /// `<assignment>_<username>_attempt_<time>_<original>`, or `<time>.txt` for a receipt.
    fn blackboard(name: &'a str) -> Option<Self> {
        const TIME: &str = "0000-00-00-00-00-00";
        name.match_indices("_attempt_").find_map(|(at, marker)| {
            let (time, rest) = name[at + marker.len()..].split_at_checked(TIME.len())?;
            (time.replace(|c: char| c.is_ascii_digit(), "0") == TIME).then(|| Self {
                account: Account::Blackboard(&name[..at]),
                original: rest,
                claim: Claim { attempt: time.to_owned(), is_receipt: rest == ".txt", ..Claim::default() },
            })
        })
    }

    /// Numbers may be part of the student's name too, so a reading that the roster bears out comes first.
    fn canvas(name: &'a str, directory: &Directory) -> Option<Self> {
        let readings = || name.match_indices('_').filter_map(|(at, _)| Self::canvas_at(&name[..at], &name[at + 1..]));
        let is_borne_out = |upload: &Self| {
            let Account::Canvas { name, user } = upload.account else { return false };
            let students = directory.get(Key::CanvasUser(user)).zip(directory.get(Key::Name(squash(name))));
            students.is_some_and(|(by_user, by_name)| !by_user.is_disjoint(by_name))
        };
        readings().find(is_borne_out).or_else(|| readings().next().filter(|upload| !upload.is_a_date()))
    }

    /// `<name>[_LATE]`, then `<user>_<attachment>_<original>` or `<user>_text.html`.
    fn canvas_at(name: &'a str, rest: &'a str) -> Option<Self> {
        let number = |text: &str| text.parse::<u64>().ok().filter(|_| is_number(text));
        let (user, rest) = rest.split_once('_')?;
        let user = number(user)?;
        let (attachment, original) = match rest {
            "text.html" | "link.html" => (0, rest),
            _ => rest.split_once('_').and_then(|(attachment, original)| Some((number(attachment)?, original)))?,
        };
        let on_time = name.strip_suffix("_LATE").or_else(|| name.strip_suffix("_late"));
        let claim = Claim {
            attempt: on_time.map_or("", |_| "late").to_owned(),
            canvas_user: Some(user),
            upload: Some(attachment),
            ..Claim::default()
        };
        Some(Self { account: Account::Canvas { name: on_time.unwrap_or(name), user }, original, claim })
    }

    /// `doe_2026_12_01_out.txt` was named by a person.
    fn is_a_date(&self) -> bool {
        matches!((&self.account, &self.claim.upload), (Account::Canvas { user: 2000..2100, .. }, Some(1..=12)))
    }
}

/// The student's name in a Blackboard receipt, which starts `Name: Jane Doe (jdoe)`.
pub fn name_in_receipt(receipt: &str) -> Option<&str> {
    Some(receipt.lines().next()?.strip_prefix("Name:")?.rsplit_once('(')?.0)
}
