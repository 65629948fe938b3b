//! When and how a page was made.

use std::path::PathBuf;
use std::time::SystemTime;

use maud::{Markup, html};

use super::page::count;
use crate::seed::SeedRule;
use crate::settings::Settings;
use crate::text::printable;

/// The check that a page reports.
pub struct Provenance {
    pub settings: Settings,
    pub strict: bool,
    /// The assignment's files.
    pub files: Vec<PathBuf>,
    /// Whether sources were built and run.
    pub builds: bool,
    /// The command's own, less `--html`, so that repeating it leaves the page alone.
    pub arguments: Vec<String>,
    pub time: SystemTime,
}

impl Provenance {
    /// `2026-09-01 14:05 UTC, by nqueens 1.2.0`.
    pub(super) fn made(&self) -> Markup {
        let time = humantime::format_rfc3339_seconds(self.time).to_string();
        html! { time datetime=(time) { (time[..10]) " " (time[11..16]) " UTC" } ", by nqueens " (env!("CARGO_PKG_VERSION")) }
    }

    /// The settings, in words.
    pub(super) fn assignment(&self) -> String {
        let Settings { sizes, trials, seed_rule: SeedRule { digits, offset, .. }, through, .. } = &self.settings;
        let plus = if *offset == 0 { String::new() } else { format!(" plus {}", offset.cast_signed()) };
        let mut parts = vec![
            format!("sizes {} to {}", sizes.start(), sizes.end()),
            count(*trials, "trial"),
            format!("seed from the ID's last {}{plus}", count(*digits as usize, "digit")),
        ];
        parts.extend(through.filter(|size| size < sizes.end()).map(|size| format!("checked only through size {size}")));
        parts.extend(self.strict.then(|| "strict: variants and findings fail".to_owned()));
        parts.extend(self.builds.then(|| "source built and run".to_owned()));
        parts.extend(self.files.iter().map(|file| format!("assignment file {}", printable(&file.to_string_lossy()))));
        parts.join(", ")
    }

    pub(super) fn command(&self) -> Markup {
        command(&self.arguments)
    }
}

/// An `nqueens` command, to paste into a POSIX shell.
pub fn command(arguments: &[String]) -> Markup {
    html! { code.command { "nqueens" @for argument in arguments { " " span { (quoted(&printable(argument))) } } } }
}

fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./=:,+@".contains(c));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
