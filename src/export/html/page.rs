//! What every page is set in.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// Were anything to get past the escaping, it could still neither run nor fetch.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// `rules` are added to the style sheet. They are escaped too, so they can use none of `<>&"`.
pub fn page(title: &str, rules: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) (rules) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// `1 file`, or `2 files`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
