//! Where an output came from. `docs/verdicts.md` says what the verdicts mean, and `docs/development.md` how they are
//! reached.

mod align;
mod boards;
mod compare;
mod doubts;
mod evidence;
mod fit;
mod guesses;
mod inspect;
mod pattern;
mod printed;
mod program;
mod replay;
mod report;
mod search;
mod seeds;
mod settings;
mod settle;
mod shares;
mod shown;
mod sieve;
mod slips;
mod verdict;
mod wording;

use std::sync::Arc;

pub use compare::{boards_of, compare};
pub use program::{Program, ProgramStatus};
pub use report::{Coverage, Difference, Field, Finding, FindingCode, IllegalBoard, Report, Value, Verdict};
pub use settings::{Owner, Settings};
pub use wording::list as list_of_sizes;

use crate::engine::{Engine, Memo};
use crate::error::Error;
use crate::plan::Plan;
use crate::record::Record;
use crate::seed::StudentId;
use crate::transcript::Transcript;
use boards::Solves;
use fit::Fit;
use search::{Proof, Search};
use shown::Shown;
use verdict::Case;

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
    settings: Settings,
    memo: Arc<Memo>,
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
        Ok(Self { settings, memo: Arc::default() })
    }

    /// Judges a file's bytes, in any layout and encoding. With no ID, it finds the seed and judges the file by that.
    pub fn verify(&self, bytes: &[u8], id: Option<StudentId>) -> Report {
        self.judge(bytes, id.into())
    }

    /// The same for any owner.
    pub fn judge(&self, bytes: &[u8], owner: Owner) -> Report {
        self.with_runs(bytes, |transcript, runs| {
            let seeds = owner.seeds(self.settings.seed_rule);
            let mut searches: Vec<Search> =
                runs.iter().map(|run| Search::new(run, &self.settings, &self.memo)).collect();
            let own = searches.iter_mut().enumerate().find_map(|(at, search)| Some((at, search.own_seeds(&seeds)?)));
            let (at, proof) =
                own.map_or_else(|| (0, elsewhere(&mut searches[0], &seeds)), |(at, proof)| (at, Some(proof)));
            let (search, case) = (&mut searches[at], Case { settings: &self.settings, owner, bytes, shown: &runs[at] });
            let mut report = match proof.map(|proof| search.settle(proof)) {
                Some(found) => case.explained(&found),
                None => case.unexplained(search),
            };
            report.notes.splice(..0, wording::notes(transcript, at));
            report
        })
    }

    /// Judges a file by the record of a program that ran with this seed. Of several runs, the one that fits best is judged.
    ///
    /// No evidence is asked for, and there is no plan. Statistics that differ are findings, and do not count as agreed.
    #[doc(hidden)]
    pub fn judge_record(&self, bytes: &[u8], owner: Owner, seed: u32, record: &Record) -> Report {
        self.with_runs(bytes, |transcript, runs| {
            // A program may make fewer trials at its larger sizes.
            let solves = Solves { record, rounds: record.sizes().map(|(_, solves)| solves.len()).min().unwrap_or(1) };
            let fits = runs.iter().map(|run| Fit::new(run, solves, None, self.settings.trials)).enumerate();
            let (at, fit) = fits.rev().max_by_key(|(_, fit)| fit.agreed()).expect("a transcript has a run");
            let mut report = Case { settings: &self.settings, owner, bytes, shown: &runs[at] }.recorded(seed, &fit);
            report.notes.splice(..0, wording::notes(transcript, at));
            report
        })
    }

    /// The searches that it has done.
    #[doc(hidden)]
    pub fn memo(&self) -> Arc<Memo> {
        self.memo.clone()
    }

    /// The assignment.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Reads the file, and has `judge` report on its runs.
    fn with_runs(&self, bytes: &[u8], judge: impl FnOnce(&Transcript, &[Shown]) -> Report) -> Report {
        let mut report = match Transcript::parse(bytes) {
            Ok(transcript) => {
                let limit = *self.settings.judged_sizes().end();
                judge(&transcript, &transcript.runs.iter().map(|run| Shown::new(run, limit)).collect::<Vec<_>>())
            }
            Err(why) => Report::new(Verdict::Unreadable, why.to_string()),
        };
        report.coverage.asked = self.settings.asked();
        report.findings.sort_by_key(|finding| finding.code);
        report
    }
}

/// The slower searches: other seeds, and then the programs that the sieve cannot tell apart.
fn elsewhere(search: &mut Search, own: &[u32]) -> Option<Proof> {
    if !search.has_enough {
        return None;
    }
    search.all_seeds(!own.is_empty()).or_else(|| search.by_rounds(own))
}
