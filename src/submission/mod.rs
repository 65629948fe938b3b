//! One student's files, wherever they are and however they are packed, and which of them hold output.

mod archive;
mod entry;
mod files;
mod join;
mod names;
mod outputs;
mod pages;
mod refusal;

pub use entry::Entry;
pub use files::{File, is_program_name, unpack};
pub use join::joined;
pub use names::without_copy_number;
pub use outputs::{MAX_DOCUMENTS, Output, find_outputs};
pub use pages::{CLASS_PAGE, EVIDENCE_PAGE, is_report_page};
pub use refusal::{MAX_PACKED_BYTES, Refusal};

/// Equal for the same bytes, and otherwise once in 2^64. It is not stable from one build to the next.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes)
}
