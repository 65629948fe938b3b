//! The flagged pairs, side by side.

use maud::{Markup, html};

use super::overview::anchor;
use super::page::count;
use super::source;
use crate::class::{Class, Party, SimilarPair};
use crate::similarity::{Passage, Trait};

/// How many flagged pairs are listed at all.
const LISTED: usize = 300;
/// How many of one student's pairs their card links to, and how many passages of a pair are shown.
const LINKED: usize = 4;
const PASSAGES: usize = 8;

pub fn section(class: &Class) -> Markup {
    let (similar, flagged) = (&class.similar, class.similar.flagged());
    html! {
        @if similar.programs > 1 {
            section #similar {
                h2 { "Similar source: " (count(flagged.len(), "pair")) }
                p.quiet {
                    "Of " (similar.programs) " programs, a pair is flagged if it shares much that few others have, "
                    "whatever the names, the layout and the kinds of loop. That is a reason to look, and no proof: "
                    "honest programs can be alike, and nothing here says who wrote first. It changes no verdict or score."
                }
                @for note in &similar.notes { p { (note) } }
                @for (rank, pair) in flagged.iter().enumerate().take(LISTED) { (side_by_side(rank, pair)) }
                @if flagged.len() > LISTED { p { "Not shown: " (count(flagged.len() - LISTED, "more pair")) "." } }
            }
        }
    }
}

/// For a student's card.
pub fn links(class: &Class, number: usize) -> Markup {
    let mut own = Vec::new();
    for (rank, SimilarPair { a, b, .. }) in class.similar.flagged().iter().enumerate().take(LISTED) {
        let other = [(a, b), (b, a)].into_iter().find(|(party, _)| party.number == Some(number));
        own.extend(other.map(|(_, other)| (rank, other)));
    }
    html! {
        @for (rank, other) in own.into_iter().take(LINKED) {
            a href={ "#" (pair_anchor(rank)) } { "Beside the source of " bdi { (other.name) } } " "
        }
    }
}

fn pair_anchor(rank: usize) -> String {
    format!("pair-{}", rank + 1)
}

fn side_by_side(rank: usize, pair: &SimilarPair) -> Markup {
    let SimilarPair { a, b, similarity, traits, passages, .. } = pair;
    html! {
        section.pair.sheet id=(pair_anchor(rank)) {
            header { div.heading { h3 { (name(a)) " and " (name(b)) } span.score { "similarity " (format!("{similarity:.2}")) } } }
            div {
                @if !traits.is_empty() {
                    ul { @for &(shared, others) in traits { li { "Both " (what_both_do(shared)) ". " (rarity(others, "is known to", "are known to")) } } }
                }
                @match passages {
                    Some(passages) => {
                        @for it in passages.iter().take(PASSAGES) { (passage(it, a, b)) }
                        // The others' source is on their cards.
                        @for party in [a, b].into_iter().filter(|party| party.number.is_none()) {
                            details.folded-source { summary { "All the source of " (name(party)) } (source::whole(&party.listing, None)) }
                        }
                    }
                    None => p.quiet { "There are too many pairs to show each side by side." },
                }
            }
        }
    }
}

fn name(party: &Party) -> Markup {
    html! {
        @match party.number {
            Some(number) => a href={ "#" (anchor(number)) } { bdi { (party.name) } },
            None => bdi { (party.name) },
        }
    }
}

fn what_both_do(shared: Trait) -> Markup {
    html! {
        @match shared {
            Trait::Bug(code) => { "have the mistake " code { (code) } }
            Trait::Reading(_) => "shuffle and loop in the same way",
            Trait::Layout(_) => "print the same words and signs",
        }
    }
}

/// `one` follows "No other program", and `several` follows "3 other programs".
fn rarity(others: usize, one: &str, several: &str) -> String {
    match others {
        0 => format!("No other program {one}."),
        1 => format!("1 other program {one}."),
        _ => format!("{others} other programs {several}."),
    }
}

fn passage(passage: &Passage, a: &Party, b: &Party) -> Markup {
    html! {
        div.passage {
            h4 { (rarity(passage.others, "has much the same passage", "have much the same passage")) }
            div.sides {
                @for (party, excerpts) in [(a, &passage.a), (b, &passage.b)] {
                    div { b { bdi { (party.name) } } (source::passage(&party.listing, excerpts)) }
                }
            }
        }
    }
}
