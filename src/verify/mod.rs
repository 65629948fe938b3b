//! Where an output came from. `docs/verdicts.md` explains the method.

mod boards;
mod evidence;
mod fit;
mod guesses;
mod inspect;
mod observed;
mod printed;
mod replay;
mod report;
mod search;
mod settings;
mod sieve;
mod slips;
mod statistics;
mod verdict;
mod wording;

pub use report::{Difference, Field, Finding, FindingCode, IllegalBoard, Report, Verdict};
pub use settings::Settings;

use crate::engine::Engine;
use crate::error::Error;
use crate::plan::Plan;
use crate::seed::StudentId;
use crate::transcript::Transcript;
use observed::Observed;
use replay::Replays;
use search::Search;
use verdict::Case;

/// Checks outputs against their seeds. Threads can share one, and it replays each seed and reading once.
///
/// ```
/// use nqueens::{Settings, Verdict, Verifier};
///
/// let output = "n min max mean\n4 3 29 12.5\n5 3 50 19.5\n6 34 719 239.4\n";
/// let verifier = Verifier::new(&Settings::default())?;
/// let report = verifier.verify(output.as_bytes(), Some("G00001234".parse()?));
/// assert_eq!((report.verdict, report.checked_through), (Verdict::Reproduced, Some(6)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Verifier {
    settings: Settings,
    replays: Replays,
}

impl Verifier {
    /// A verifier for one assignment.
    ///
    /// # Errors
    ///
    /// The sizes or trials are out of range, or the CPU lacks the instruction set.
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let mut settings = settings.clone();
        settings.options.engine = Engine::Auto;
        Plan { sizes: settings.sizes.clone(), trials: settings.trials, ..Plan::new(0) }.validate()?;
        if !settings.options.isa.is_available() {
            return Err(Error::Isa(settings.options.isa));
        }
        Ok(Self { settings, replays: Replays::default() })
    }

    /// Judges a file's bytes, in any layout and encoding. With no ID, it finds the seed and judges the file by that.
    pub fn verify(&self, bytes: &[u8], id: Option<StudentId>) -> Report {
        let transcript = match Transcript::parse(bytes) {
            Ok(transcript) => transcript,
            Err(why) => return Report::new(Verdict::Unreadable, why.to_string()),
        };
        let settings = &self.settings;
        let whole = Observed::new(&transcript);
        let checked = whole.excerpt(settings.through.unwrap_or(usize::MAX), usize::MAX);
        let programs = if checked.sizes.is_empty() { Vec::new() } else { guesses::programs(&whole, settings) };
        let found = Search::new(settings, &self.replays, &checked).run(&programs, id);

        let case = Case { settings, id, bytes, transcript: &transcript, whole: &whole, checked: &checked };
        let mut report = case.report(found);
        report.findings.extend(inspect::findings(&transcript, &whole, &settings.sizes));
        report.findings.sort_by_key(|finding| finding.code);
        report.notes.splice(..0, wording::notes(&transcript));
        report
    }
}
