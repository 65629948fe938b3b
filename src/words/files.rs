//! A student's files: why one holds no output, and the remarks on them.

use std::fmt;

use super::lists::{paragraph, some_of};
use crate::assess::Remark;
use crate::facts::{NoOutput, Rejection};
use crate::signature::Signature;
use crate::transcript::{FileKind, Transcript, UnreadKind, Unreadable};

/// Who is told what to hand in.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// Whoever made the files, or may have.
    Author,
    Instructor,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let why = NoOutput::from(self.clone());
        f.write_str(&paragraph([no_output(&why)].into_iter().chain(what_to_hand_in(&why, Reader::Author))))
    }
}

impl std::error::Error for Unreadable {}

pub fn no_output(why: &NoOutput) -> String {
    match why {
        NoOutput::NoFiles => "The submission is empty, or is only a receipt.".into(),
        NoOutput::Rejected(file) => rejection(&file.cause),
    }
}

pub fn rejection(rejection: &Rejection) -> String {
    match rejection {
        Rejection::NotRead(error) => format!("The file was not read: {error}."),
        Rejection::Pictures { is_pdf, has_text } => {
            let name = if *is_pdf { "PDF" } else { "document" };
            if *has_text {
                format!("The {name} has no output in its text, and its pictures may be screenshots or scans.")
            } else {
                format!("The {name} is only a scan or a screenshot.")
            }
        }
        Rejection::OurReport => "The file is a report by nqueens, not a program's output.".into(),
        Rejection::Unreadable(Unreadable(kind)) => file_kind(kind),
    }
}

pub fn what_to_hand_in(why: &NoOutput, reader: Reader) -> Option<String> {
    let NoOutput::Rejected(file) = why else { return None };
    let request = match reader {
        Reader::Author => "Hand in",
        Reader::Instructor => "Ask the student for",
    };
    let request = format!("{request} what the program prints, as plain text: ./a.out > output.txt");
    match file.cause {
        Rejection::Pictures { .. } => Some(format!("Pictures are not read. {request}")),
        Rejection::Unreadable(_) => Some(request),
        Rejection::NotRead(_) | Rejection::OurReport => None,
    }
}

fn file_kind(kind: &FileKind) -> String {
    match kind {
        FileKind::TooLarge => {
            format!("The file is over {} MiB, far more than one run prints.", Transcript::MAX_BYTES >> 20)
        }
        FileKind::Signed(signature) => format!("The file is {}.", signed(*signature)),
        FileKind::OfficeDocument => "The file is an office document.".into(),
        FileKind::Binary => "The file is binary data, not text.".into(),
        FileKind::Empty => "The file is empty.".into(),
        FileKind::CompilerErrors => {
            "The file holds compiler errors, so the program has to be fixed and run first.".into()
        }
        FileKind::CompilerWarnings => "The file holds compiler warnings, not the program's output.".into(),
        FileKind::CrashMessage => "The file shows a program that crashed before it printed a board.".into(),
        FileKind::Source => "The file is C source, not its output.".into(),
        FileKind::Damaged(first) => {
            format!(
                "No whole board or statistics could be read, from line {} on: `{}`.",
                first.line,
                unread(&first.kind)
            )
        }
        FileKind::OtherText => "No boards or statistics were found in the file.".into(),
    }
}

fn signed(signature: Signature) -> String {
    match signature {
        Signature::Zip => "a zip archive".into(),
        Signature::Gzip => "a gzip archive".into(),
        Signature::Tar => "a tar archive".into(),
        Signature::OtherArchive(method) => format!("an archive ({method})"),
        Signature::Pdf => "a PDF".into(),
        Signature::PostScript => "a PostScript document".into(),
        Signature::Rtf | Signature::OldOffice => "an office document".into(),
        Signature::Picture(format) => format!("a screenshot or a photo (a {format} image)"),
        Signature::PictureOrVideo => "a screenshot, a photo or a video".into(),
        Signature::Executable => "an executable".into(),
        Signature::PrecompiledHeader => "a precompiled header".into(),
    }
}

/// For a program that was run, whose output is no file of the student's.
pub fn printed_no_output(Unreadable(kind): &Unreadable) -> String {
    match kind {
        FileKind::Empty => "The program printed nothing.".into(),
        FileKind::Damaged(first) => format!(
            "No whole board or statistics could be read in what the program printed, from line {} on: `{}`.",
            first.line,
            unread(&first.kind)
        ),
        _ => "The program printed no boards or statistics.".into(),
    }
}

pub fn unread(kind: &UnreadKind) -> String {
    match kind {
        UnreadKind::Line(text) | UnreadKind::Block(text) => text.clone(),
        UnreadKind::LostBoard(size) => format!("the board of size {size}, which should follow this one"),
        UnreadKind::TooMuch => "more from here on than any run prints".into(),
    }
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::FileChecked(path) => format!("The file is {path}."),
        Remark::MatchedOnlyBy(basis) => format!("The file was matched only by {basis}."),
        Remark::EarlierAttempt => {
            "The latest attempt holds no output that could be read, so an earlier one was checked.".into()
        }
        Remark::SourceOfOtherAttempt { is_later: true } => "The source is from a later attempt than the output.".into(),
        Remark::SourceOfOtherAttempt { is_later: false } => {
            "Some or all of the source is from an earlier attempt than the output.".into()
        }
        Remark::Joined(paths) => {
            format!("The output was joined from {}. Its lines are counted in that order.", paths.join(", "))
        }
        Remark::StillRunning { size, has_all_of_it } => {
            let lacking = if *has_all_of_it { "" } else { " It had not printed all of that size's results yet." };
            format!("The program was still running, and was read only as far as size {size} needs.{lacking}")
        }
        Remark::OtherOutput { path, verdict, classmates } if classmates.is_empty() => {
            format!("{path} also holds output: {verdict}.")
        }
        Remark::OtherOutput { path, verdict, classmates } => {
            format!("{path} also holds output: {verdict}, from the seed of {}.", some_of(classmates, " and of "))
        }
        Remark::NotRead { path, error } => format!("{path} was not read: {error}."),
        Remark::NoOutputIn(paths) => format!("Nor was any output found in {}.", paths.join(", ")),
        Remark::MayBeElsewhere(why) => (*why).into(),
        Remark::Group(group) => {
            format!("It seems to be the work of a group ({group}), so the seed may be another member's.")
        }
        Remark::NamedAfterOtherId { in_name, on_roster } => {
            format!("The file's name has {in_name}, but the roster has {on_roster}.")
        }
        Remark::Disputed(paths) => format!("Unmatched, but perhaps this student's: {}.", some_of(paths, ", ")),
        Remark::SharedId(place) => format!("Roster {place} has the same ID for another student."),
        Remark::ClassmatesSeed { seed, classmates } => {
            format!("Seed {seed} is that of {}.", some_of(classmates, " and of "))
        }
        Remark::SameBytes { output, source, classmates } => {
            let what = match (output, source) {
                (true, true) => "The output and a source file are",
                (false, _) => "A source file is",
                (true, false) => "The output is",
            };
            format!("{what} the same, byte for byte, as handed in by {}.", some_of(classmates, "; "))
        }
        Remark::SimilarSource(others) => {
            format!(
                "The source is much like that of {}. That is a reason to look, and no proof.",
                some_of(others, "; ")
            )
        }
    }
}
