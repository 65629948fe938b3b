//! What the paths of source files tell.

use std::collections::BTreeMap;

use crate::submission::without_copy_number;

pub const DRAFTS: [&str; 8] = ["old", "draft", "backup", "bak", "copy", "test", "tmp", "temp"];

/// Course systems rename files, and Windows ignores case: `doejane_41001_880101_Queens-1.h` was `queens.h`.
pub fn is_renamed_from(path: &str, original: &str) -> bool {
    let (name, original) = (base_name(path).to_lowercase(), base_name(original).to_lowercase());
    let is_prefix = |start: &str| start.is_empty() || start.ends_with(['_', ' ']);
    [without_copy_number(&name), name].iter().any(|name| name.strip_suffix(&original).is_some_and(is_prefix))
}

pub fn is_draft(path: &str) -> bool {
    let name = base_name(path).to_lowercase();
    DRAFTS.iter().any(|word| name.contains(word) || folder(path).split('/').any(|part| part == *word))
}

/// A path that leads nowhere but down, and is not taken.
pub fn safe_path(path: &str, taken: &BTreeMap<String, Vec<u8>>) -> String {
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let tidy = |part: &str| part.chars().take(80).map(|c| if c.is_control() || c == '%' { '_' } else { c }).collect();
    let parts: Vec<String> = parts.map(tidy).collect();
    let mut path = parts[parts.len().saturating_sub(8)..].join("/");
    while path.is_empty() || taken.contains_key(&path) {
        path.insert(0, '_');
    }
    path
}

pub fn extension(path: &str) -> String {
    base_name(path).rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default()
}

pub fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}
