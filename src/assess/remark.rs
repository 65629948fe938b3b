//! What to know of a student's files besides the assessment. In a class, any remark means that the student needs a look.

use super::verdict::Verdict;
use crate::seed::StudentId;

/// Those that name classmates are for the instructor only.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    // Which file was checked.
    /// For `verify`, which has no table to show the file in.
    FileChecked(String),
    /// The file was given to this student only on this basis, such as part of a name.
    MatchedOnlyBy(&'static str),
    EarlierAttempt,
    /// The source is from a later attempt than the output, or else from an earlier one.
    SourceOfOtherAttempt {
        is_later: bool,
    },
    Joined(Vec<String>),
    /// Standard input was read only as far as this size needs.
    StillRunning {
        size: usize,
        has_all_of_it: bool,
    },

    // The other files.
    OtherOutput {
        path: String,
        verdict: Verdict,
        classmates: Vec<String>,
    },
    /// `error` is the reader's.
    NotRead {
        path: String,
        error: String,
    },
    NoOutputIn(Vec<String>),

    // The roster and the download.
    /// Why a student with no file may have handed one in all the same.
    MayBeElsewhere(&'static str),
    Group(String),
    NamedAfterOtherId {
        in_name: StudentId,
        on_roster: StudentId,
    },
    /// Unmatched files that may be this student's.
    Disputed(Vec<String>),
    /// This place on the roster has the same ID.
    SharedId(String),

    // Signs of copying.
    ClassmatesSeed {
        seed: u32,
        classmates: Vec<String>,
    },
    SameBytes {
        output: bool,
        source: bool,
        classmates: Vec<String>,
    },
    /// With the classmates' names, or the paths of other terms' programs.
    SimilarSource(Vec<String>),
}
