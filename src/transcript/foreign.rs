//! Files that are not a program's output, and what to say about them.

use super::Unreadable;

const HAND_IN: &str = "Hand in what the program prints, as plain text: ./a.out > output.txt";

/// Where a format's signature stands, the signature, and what to call the format.
const SIGNATURES: &[(usize, &[u8], &str)] = &[
    (0, b"%PDF-", "a PDF"),
    (0, b"%!PS", "a PostScript document"),
    (0, b"\x89PNG", "a screenshot or a photo (a PNG image)"),
    (0, b"\xff\xd8\xff", "a screenshot or a photo (a JPEG image)"),
    (0, b"GIF8", "a screenshot or a photo (a GIF image)"),
    (0, b"II*\0", "a screenshot or a photo (a TIFF image)"),
    (0, b"MM\0*", "a screenshot or a photo (a TIFF image)"),
    (8, b"WEBP", "a screenshot or a photo (a WebP image)"),
    (4, b"ftyp", "a screenshot, a photo or a video"),
    (6, b"\0\0\0\0\x36\0\0\0", "a screenshot or a photo (a BMP image)"),
    (0, b"gpch", "a precompiled header"),
    (0, b"PK\x03\x04", "a zip archive"),
    (0, b"PK\x05\x06", "a zip archive"),
    (0, b"\x1f\x8b", "a gzip archive"),
    (0, b"BZh", "a bzip2 archive"),
    (0, b"\xfd7zXZ", "an xz archive"),
    (0, b"\x28\xb5\x2f\xfd", "a zstd archive"),
    (0, b"7z\xbc\xaf", "a 7-Zip archive"),
    (0, b"Rar!\x1a", "a RAR archive"),
    (257, b"ustar", "a tar archive"),
    (0, b"\xd0\xcf\x11\xe0", "an office document"),
    (0, b"\x7fELF", "an executable"),
    (0, b"MZ\x90", "an executable"),
    (0, b"MZx\0", "an executable"),
    (0, b"\xcf\xfa\xed\xfe", "an executable"),
    (0, b"\xca\xfe\xba\xbe", "an executable"),
];

/// Office documents are zip archives that start with one of these.
const OFFICE_PARTS: [&str; 6] = ["[Content_Types].xml", "_rels/", "word/", "xl/", "opendocument", "Index/Document"];

pub(super) fn refuse(what: &str) -> Unreadable {
    Unreadable(format!("{what}. {HAND_IN}"))
}

/// Refuses a file whose first bytes show that it is not text.
pub(super) fn check_signature(bytes: &[u8]) -> Result<(), Unreadable> {
    let signed = |(at, signature, _): &&(usize, &[u8], _)| bytes.get(*at..).is_some_and(|b| b.starts_with(signature));
    if matches!(bytes, [b'P', b'1'..=b'7', b'\n' | b'\r' | b' ', b'#' | b'\n' | b'0'..=b'9', ..]) {
        return Err(refuse("The file is a Netpbm image"));
    }
    let Some(&(_, _, format)) = SIGNATURES.iter().find(signed) else { return Ok(()) };
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(2048)]);
    let office = bytes.starts_with(b"PK") && OFFICE_PARTS.iter().any(|part| head.contains(part));
    Err(refuse(&format!("The file is {}", if office { "an office document" } else { format })))
}

/// Refuses binary data, in which something can always be taken for a board. One character in ten of random bytes is
/// a control that no terminal session has, and a damaged text has a few.
pub(super) fn check_text(text: &str) -> Result<(), Unreadable> {
    // A file can be padded with zeros.
    let text = if text.contains('\n') { text.trim_matches('\0') } else { text };
    let controls = text.bytes().filter(|byte| matches!(byte, 0..=6 | 0x10..=0x1a)).count();
    if controls > 16 && 50 * controls > text.len() { Err(refuse("The file is binary data, not text")) } else { Ok(()) }
}

impl Unreadable {
    /// "C source" or "an executable", if the file is a program rather than its output.
    #[doc(hidden)]
    pub fn program_kind(&self) -> Option<&'static str> {
        ["C source", "an executable"].into_iter().find(|kind| self.0.starts_with(&format!("The file is {kind}")))
    }
}

/// Says what a text with no boards or statistics seems to be.
pub(super) fn explain(text: &str, has_source: bool) -> Unreadable {
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    refuse(if text.trim().is_empty() {
        "The file is empty"
    } else if has(&[": error", ": fatal error", "undefined reference", "Undefined symbols"]) {
        "The file holds compiler errors, so the program has to be fixed and run first"
    } else if has(&["Segmentation fault", "core dumped", "Floating point exception"]) {
        "The file shows a program that crashed before it printed a board"
    } else if has_source {
        "The file is C source, not its output"
    } else if has(&[": warning"]) {
        "The file holds compiler warnings, not the program's output"
    } else {
        "No boards or statistics were found in the file"
    })
}
