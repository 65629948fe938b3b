//! The limits on what is read, and the reasons for passing a file over.

use std::io;

use zip::result::ZipError;

use crate::text::printable;

/// For an archive or a document, which may hold screenshots beside the output.
pub const MAX_PACKED_BYTES: usize = 64 << 20;
pub const MAX_UNPACKED_BYTES: usize = 256 << 20;
pub const MAX_ENTRIES: usize = 10_000;
pub const MAX_DEPTH: usize = 4;

/// Why a file was not read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("it is over the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("the submission is over the limit of {} MiB unpacked or {MAX_ENTRIES} files", MAX_UNPACKED_BYTES >> 20)]
    TooMuch,
    #[error("archives are nested beyond the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("it is a link, which is not followed")]
    Link,
    #[error("it is not a regular file")]
    Special,
    #[error("it is encrypted")]
    Encrypted,
    #[error("it is packed by a method that is not supported ({0}); unpack it first")]
    Unsupported(&'static str),
    #[error("the zip holds several files under one name, and only the last can be read")]
    Hidden,
    #[error("it cannot be opened ({0})")]
    Closed(String),
    #[error("it is damaged ({0})")]
    Damaged(String),
}

impl Refusal {
    /// For a fault of the disk or of permissions, which says nothing of the contents.
    pub(super) fn closed(error: io::Error) -> Self {
        Self::Closed(printable(&error.to_string()))
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Damaged(printable(&error.to_string()))
    }
}

impl From<ZipError> for Refusal {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(feature) => Self::Unsupported(feature),
            _ => Self::Damaged(printable(&error.to_string())),
        }
    }
}
