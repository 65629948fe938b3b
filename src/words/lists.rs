//! Lists in a sentence.

use std::collections::BTreeSet;

use crate::facts::{Field, Places};

/// `size 4`, or `sizes 4, 7 to 20`.
pub fn sizes(sizes: impl IntoIterator<Item = usize>) -> String {
    let sizes = Vec::from_iter(BTreeSet::from_iter(sizes));
    let ranges = sizes.chunk_by(|a, b| a + 1 == *b).map(|range| match range {
        [first, .., last] => format!("{first} to {last}"),
        _ => range[0].to_string(),
    });
    format!("size{} {}", if sizes.len() == 1 { "" } else { "s" }, ranges.collect::<Vec<_>>().join(", "))
}

/// `min for size 4`, and the like for each other field.
pub fn by_field(places: &Places) -> Vec<String> {
    let mut parts = Vec::new();
    for &field in Field::ALL {
        let of_field: Vec<usize> = places.iter().filter(|place| place.1 == field).map(|place| place.0).collect();
        if !of_field.is_empty() {
            parts.push(format!("{field} for {}", sizes(of_field)));
        }
    }
    parts
}

/// `a`, or `a, b, and c`.
pub fn with_and(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{}, and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// The first few of `items`, and how many more there are.
pub fn some_of(items: &[String], separator: &str) -> String {
    match items.split_at_checked(4) {
        Some((first, rest)) if !rest.is_empty() => {
            format!("{}{separator}and {} more", first.join(separator), rest.len())
        }
        _ => items.join(separator),
    }
}

/// Sentences as one paragraph. Any may be empty.
pub fn paragraph<S: AsRef<str>>(sentences: impl IntoIterator<Item = S>) -> String {
    let sentences: Vec<S> = sentences.into_iter().filter(|sentence| !sentence.as_ref().is_empty()).collect();
    sentences.iter().map(S::as_ref).collect::<Vec<&str>>().join(" ")
}
