//! The name of a file, cut into the pieces that a student's name may be made of.

use std::ops::Range;

use crate::class::spelling::cased_words;
use crate::seed::StudentId;

/// Words of a file's name that say nothing of its owner.
const FILLER: &str = "output out result results run final late copy v hw homework lab project proj assignment p cs \
                      n nqueens queens nqueen queen main typescript script assignsubmission file \
                      txt text log c h zip tar gz tgz html md csv pdf docx rtf";

/// The most pieces that one name or login is looked for in.
const LONGEST: usize = 12;

/// A word, or the part of one up to a change of case or between letters and digits.
pub struct NamePiece {
    pub text: String,
    pub starts_word: bool,
}

pub fn pieces(name: &str) -> Vec<NamePiece> {
    let joined = |a: &u8, b: &u8| {
        a.is_ascii_digit() == b.is_ascii_digit() && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    let piece = |(at, bytes): (usize, &[u8])| NamePiece {
        text: String::from_utf8_lossy(bytes).to_ascii_lowercase(),
        starts_word: at == 0,
    };
    cased_words(name).iter().flat_map(|word| word.as_bytes().chunk_by(joined).enumerate().map(piece)).collect()
}

pub fn spans(pieces: usize) -> impl Iterator<Item = Range<usize>> {
    (0..pieces).flat_map(move |start| (start + 1..=pieces.min(start + LONGEST)).map(move |end| start..end))
}

pub fn spaced(run: &[NamePiece]) -> String {
    let text: String = run.iter().flat_map(|piece| [if piece.starts_word { " " } else { "" }, &piece.text]).collect();
    text.trim_start().to_owned()
}

/// Whether a word in lower case says nothing of a file's owner.
pub fn is_filler(word: &str) -> bool {
    FILLER.split(' ').any(|filler| filler == word)
}

/// The G numbers written out in a path.
pub fn g_numbers(path: &str) -> Vec<StudentId> {
    let is_g_number = |pair: &&[NamePiece]| pair[0].text == "g" && pair[1].text.len() == 8;
    pieces(path).windows(2).filter(is_g_number).filter_map(|pair| pair[1].text.parse().ok()).collect()
}
