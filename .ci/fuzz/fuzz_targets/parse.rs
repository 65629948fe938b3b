//! The parser must not panic, hang or pass on a control character.
//!
//! ```text
//! mkdir -p .ci/fuzz/corpus/parse
//! cargo +nightly fuzz run --fuzz-dir .ci/fuzz -s none parse .ci/fuzz/corpus/parse tests/data/samples -- -max_len=2048
//! ```
#![no_main]

use nqueens::Transcript;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Transcript::parse(bytes) {
        Ok(transcript) => assert!(transcript.completeness() > 0),
        Err(why) => {
            assert!(!why.to_string().contains(|c: char| c.is_control() || ('\u{202a}'..='\u{202e}').contains(&c)))
        }
    }
});
