//! Files that are not a program's output, and what they seem to be.

use super::Unread;
use crate::signature::Signature;

/// Why a file holds no output, and what to hand in instead.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[non_exhaustive]
pub struct Unreadable(pub(crate) FileKind);

/// What a file with no boards or statistics is.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub(crate) enum FileKind {
    TooLarge,
    OfficeDocument,
    Binary,
    Empty,
    CompilerErrors,
    CompilerWarnings,
    CrashMessage,
    Source,
    /// It has what looks like data, and none of that is whole.
    Damaged(Unread),
    OtherText,
    /// Facts with this in them are not kept. It must stay last, as serde numbers the others without it.
    #[serde(skip)]
    Signed(Signature),
}

/// Office documents are zip archives that start with one of these.
const OFFICE_PARTS: [&str; 6] = ["[Content_Types].xml", "_rels/", "word/", "xl/", "opendocument", "Index/Document"];

/// Refuses a file whose first bytes show that it is not text.
pub(super) fn check_signature(bytes: &[u8]) -> Result<(), Unreadable> {
    let has_office_part = || {
        let head = String::from_utf8_lossy(&bytes[..bytes.len().min(2048)]);
        OFFICE_PARTS.iter().any(|part| head.contains(part))
    };
    match Signature::of(bytes) {
        None | Some(Signature::Rtf) => Ok(()),
        Some(Signature::Zip) if has_office_part() => Err(Unreadable(FileKind::OfficeDocument)),
        Some(signature) => Err(Unreadable(FileKind::Signed(signature))),
    }
}

/// Refuses binary data, in which something can always be taken for a board. One character in ten of random bytes is
/// a control that no terminal session has, and a damaged text has a few.
pub(super) fn check_text(text: &str) -> Result<(), Unreadable> {
    // A file can be padded with zeros.
    let text = if text.contains('\n') { text.trim_matches('\0') } else { text };
    let controls = text.bytes().filter(|byte| matches!(byte, 0..=6 | 0x10..=0x1a)).count();
    if controls > 16 && 50 * controls > text.len() { Err(Unreadable(FileKind::Binary)) } else { Ok(()) }
}

/// What a text with no boards or statistics seems to be.
pub(super) fn classify(text: &str, has_source: bool) -> Unreadable {
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    Unreadable(if text.trim().is_empty() {
        FileKind::Empty
    } else if has(&[": error", ": fatal error", "undefined reference", "Undefined symbols"]) {
        FileKind::CompilerErrors
    } else if has(&["Segmentation fault", "core dumped", "Floating point exception"]) {
        FileKind::CrashMessage
    } else if has_source {
        FileKind::Source
    } else if has(&[": warning"]) {
        FileKind::CompilerWarnings
    } else {
        FileKind::OtherText
    })
}
