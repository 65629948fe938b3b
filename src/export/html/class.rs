//! The class page.

use std::path::Path;

use maud::{Markup, html};

use super::card::card;
use super::filter::{self, Filter};
use super::page::{count, page};
use super::provenance::Provenance;
use super::{charts, legend, overview, pairs};
use crate::class::Class;
use crate::submission::CLASS_PAGE;
use crate::text::printable;

/// The page, with those who need a look first.
pub fn class(class: &Class, roster: &Path, submissions: &Path, provenance: &Provenance) -> String {
    let filters = filter::filters(class);
    let title = format!("{CLASS_PAGE}{}", if class.is_partial() { " (partial)" } else { "" });
    let path = |path: &Path| html! { code { (printable(&path.to_string_lossy())) } };
    let body = html! {
        a.skip href="#students" { "Skip to the students" }
        header #top {
            h1 { (CLASS_PAGE) }
            p.quiet #origin {
                (count(class.rows.len() + class.unchecked.len(), "student")) ". Roster: " (path(roster))
                ". Submissions: " (path(submissions)) ". Checked on " (provenance.made()) ": " (provenance.assignment()) "."
            }
            @if class.is_partial() {
                p.notice {
                    strong { "Partial report." } " The run was interrupted, and did not reach "
                    a href="#unchecked" { (count(class.unchecked.len(), "student")) } "."
                }
            }
            (overview::tally(class))
        }
        main {
            div.overview {
                div.lists { (overview::needs_a_look(class)) (overview::scores(class)) }
                div.figures { (charts::requirements(class)) (charts::findings(class)) }
            }
            (contents(class, &filters))
            section #students {
                h2 { "Students" }
                p.quiet {
                    "For the instructor only: this page shows G numbers and names classmates. A match shows the seed, "
                    "not the author, and a failed check is no proof of misconduct."
                }
                (filter::chooser(class, &filters))
                @for row in class.by_urgency() { (filter::filtered(class, row, card(class, row))) }
            }
            (pairs::section(class))
            (overview::index(class))
            (legend::section(&Vec::from_iter(class.assessments()), class.strict))
            (appendix(class, provenance))
        }
    };
    page(&title, &filters.iter().map(Filter::rules).collect::<String>(), body)
}

/// It stays at the top of the window.
fn contents(class: &Class, filters: &[Filter]) -> Markup {
    let pairs = class.similar.flagged().len();
    html! {
        nav.contents aria-label="Contents" {
            a href="#top" { "Top" }
            (filter::way_back(filters))
            a href="#index" { "Index" }
            @if pairs > 0 { a href="#similar" { (count(pairs, "similar pair")) } }
            a href="#legend" { "Legend" }
            @if !class.unmatched.is_empty() { a href="#unmatched" { strong { (count(class.unmatched.len(), "unmatched file")) } } }
            a.wide href="#method" { "How the files were read" }
        }
    }
}

fn appendix(class: &Class, provenance: &Provenance) -> Markup {
    html! {
        @if class.is_partial() {
            section #unchecked {
                h2 { "Not reached" }
                ul { @for student in &class.unchecked { li { (student.label()) } } }
            }
        }
        @if !class.unmatched.is_empty() {
            section #unmatched {
                h2 { "Unmatched files" }
                ul { @for stray in &class.unmatched { li { code { (stray.file) } ": " (stray.reason) } } }
            }
        }
        section #method {
            h2 { "How the files were read" }
            ul { @for note in &class.notes { li { (note) } } }
            p { "To repeat the check: " (provenance.command()) }
        }
    }
}
