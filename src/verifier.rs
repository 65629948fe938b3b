//! The library's way to check one output: facts, the decision, and then words.

use crate::assess::decide;
use crate::error::Error;
use crate::facts::{Facts, NoOutput, Submission};
use crate::report::Report;
use crate::seed::StudentId;
use crate::settings::{Owner, Settings};
use crate::verify::{OtherSeeds, Replayer};

/// Checks outputs against their seeds. Threads can share one, and it does each long search once.
///
/// ```
/// use nqueens::{Settings, Verdict, Verifier};
///
/// let output = "n min max mean\n4 3 29 12.5\n5 3 50 19.5\n6 34 719 239.4\n";
/// let verifier = Verifier::new(&Settings::default())?;
/// let report = verifier.verify(output.as_bytes(), Some("G00001234".parse()?));
/// assert_eq!((report.verdict, report.checked_through), (Verdict::Reproduced, Some(6)));
/// assert_eq!((report.coverage.agreed, report.coverage.asked), (9, 68));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Verifier {
    replayer: Replayer,
}

impl Verifier {
    /// A verifier for one assignment.
    ///
    /// # Errors
    ///
    /// The sizes or trials are out of range, or the CPU lacks the instruction set.
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        Ok(Self { replayer: Replayer::new(settings)? })
    }

    /// Judges a file's bytes, in any layout and encoding. With no ID, it finds the seed and judges the file by that.
    pub fn verify(&self, bytes: &[u8], id: Option<StudentId>) -> Report {
        self.judge(bytes, id.into())
    }

    /// The same for any owner.
    pub fn judge(&self, bytes: &[u8], owner: Owner) -> Report {
        let output = self.replayer.examine(bytes, owner, &OtherSeeds::ALL).map_err(NoOutput::from);
        let facts = Facts::Submission(Box::new(Submission::new(owner, output)));
        Report::of(&decide(&facts, &self.replayer.settings), &[])
    }

    /// The assignment.
    pub fn settings(&self) -> &Settings {
        &self.replayer.settings
    }
}
