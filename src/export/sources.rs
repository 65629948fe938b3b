//! A student's source as the files that MOSS, JPlag and compare50 take.

use crate::class::FileNames;
use crate::program::Listing;

const NAME_LENGTH: usize = 80;
const EXTENSIONS: [&str; 9] = ["c", "cc", "cpp", "cxx", "c++", "h", "hh", "hpp", "hxx"];

/// Each file's name and text. A name is safe in any shell and on any file system, and no two are the same in either
/// case.
pub fn files(listing: &Listing) -> Vec<(String, &str)> {
    let (mut files, mut names) = (Vec::new(), FileNames::default());
    for file in &listing.files {
        let (stem, extension) = safe_name(&file.name);
        files.push((names.take(&stem, &format!(".{extension}")), file.text.as_str()));
    }
    files
}

/// Those tools go by the extension, so source that was pasted into a `.txt` gets `.c`.
fn safe_name(path: &str) -> (String, String) {
    let name = deunicode::deunicode(path.rsplit(['/', '\\']).next().unwrap_or(path));
    let (stem, extension) = match name.rsplit_once('.').map(|(stem, it)| (stem, it.to_ascii_lowercase())) {
        Some((stem, extension)) if EXTENSIONS.contains(&extension.as_str()) => (stem, extension.replace("++", "pp")),
        _ => (name.as_str(), "c".to_owned()),
    };
    let words = stem.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = Vec::from_iter(words).join("_").chars().take(NAME_LENGTH).collect();
    (if stem.is_empty() || is_device(&stem) { format!("source_{stem}") } else { stem }, extension)
}

/// Windows keeps these names, whatever their extension.
fn is_device(stem: &str) -> bool {
    let name = stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_ascii_lowercase();
    ["con", "prn", "aux", "nul", "com", "lpt"].contains(&name.as_str())
}
