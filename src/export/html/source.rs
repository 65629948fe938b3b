//! A student's source, with its line numbers.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::page::count;
use crate::assess::Assessment;
use crate::program::{Listing, SourceFile};
use crate::similarity::Excerpt;
use crate::text::printable;

/// These keep a page small, whatever was handed in. A line that a finding names is always shown.
const MAX_LINES: usize = 600;
const MAX_PASSAGE_LINES: usize = 300;
const MAX_LINE_CHARS: usize = 240;

/// For some of a file's lines, the names of the requirements whose findings are there.
type Named = BTreeMap<u32, BTreeSet<&'static str>>;

/// Every file. With an assessment, the lines that its findings name are marked.
pub fn whole(listing: &Listing, assessment: Option<&Assessment>) -> Markup {
    let (mut files, mut room) = (Vec::new(), MAX_LINES);
    for file in &listing.files {
        let named = assessment.map(|assessment| named_in(file, assessment)).unwrap_or_default();
        files.push(file_with_marks(file, &named, room));
        room = room.saturating_sub(file.text.lines().count());
    }
    html! { @for file in files { (file) } }
}

/// The same, folded, so that a page of many students stays short.
pub fn folded(listing: &Listing, assessment: &Assessment) -> Markup {
    let lines = listing.files.iter().map(|file| file.text.lines().count()).sum();
    let marked: usize = listing.files.iter().map(|file| named_in(file, assessment).len()).sum();
    html! {
        details.folded-source {
            summary { "Source: " (count(lines, "line")) @if marked > 0 { ", " (marked) " marked" } }
            (whole(listing, Some(assessment)))
        }
    }
}

/// Some functions, with the lines that another program shares marked.
pub fn passage(listing: &Listing, excerpts: &[Excerpt]) -> Markup {
    let room = MAX_PASSAGE_LINES / excerpts.len().max(1);
    html! {
        @for of_file in excerpts.chunk_by(|a, b| a.file == b.file) {
            @let file = &listing.files[of_file[0].file];
            p.file { code { (file.name) } }
            @for Excerpt { lines, shared, .. } in of_file {
                ol.source start=(lines.start()) {
                    @for (number, text) in numbered(file).filter(|(number, _)| lines.contains(number)).take(room) {
                        li.shared[shared.contains(&number)] { (line(text)) }
                    }
                }
                @if lines.clone().count() > room { p.quiet { "The rest of it is not shown." } }
            }
        }
    }
}

fn named_in(file: &SourceFile, assessment: &Assessment) -> Named {
    let mut named = Named::new();
    for (at, name) in assessment.named_lines().into_iter().filter(|(at, _)| file.paths.contains(&at.file)) {
        named.entry(at.line).or_default().insert(name);
    }
    named
}

fn file_with_marks(file: &SourceFile, named: &Named, room: usize) -> Markup {
    let (shown, hidden): (Vec<_>, Vec<_>) =
        numbered(file).partition(|(number, _)| *number as usize <= room || named.contains_key(number));
    html! {
        p.file { code { (file.name) } }
        ol.source {
            @for (number, text) in shown {
                @match named.get(&number) {
                    Some(names) => li.named value=(number) {
                        (line(text)) " " b { "◂ " (Vec::from_iter(names.iter().copied()).join(", ")) }
                    },
                    None => li { (line(text)) },
                }
            }
        }
        @if !hidden.is_empty() { p.quiet { "Not shown: " (count(hidden.len(), "more line")) "." } }
    }
}

fn numbered(file: &SourceFile) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(file.text.lines())
}

fn line(text: &str) -> String {
    let start: String = text.trim_end().chars().take(MAX_LINE_CHARS).collect();
    let more = if start.len() < text.trim_end().len() { " …" } else { "" };
    Vec::from_iter(start.split('\t').map(printable)).join("\t") + more
}
