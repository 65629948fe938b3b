//! Which course system exported a roster, and the columns that only that system has.

use super::id_cell::{self, is_g_number};
use super::line::SheetRow;
use crate::class::spelling::{squash, words};
use crate::class::system::System;
use crate::class::time::{Arrival, Time, days_begun};

/// What a system's own export tells besides names and IDs. Columns count from 0.
#[derive(Clone, Debug, Default)]
pub struct Export {
    pub system: Option<System>,
    /// The column of the numbers that a system's downloads use for students, none of which is a G number.
    pub accounts: Option<(System, usize)>,
    /// The column that says who was late.
    lateness: Option<usize>,
    /// The one that says when the work came.
    time: Option<usize>,
}

impl Export {
    pub fn recognise(header: &SheetRow, body: &[SheetRow]) -> Self {
        let titled = |titles: &[&str]| header.columns().find(|&at| titles.contains(&squash(header.cell(at)).as_str()));
        let has = |titles: &[&str]| titled(titles).is_some();
        // Someone may have typed G numbers over the system's own.
        let accounts = |system, titles: &[&str]| {
            let cells = |column| body.iter().map(move |line| line.cell(column)).filter(|cell| !cell.is_empty());
            let is_kept =
                |&column: &usize| 2 * cells(column).filter(|it| is_g_number(it)).count() < cells(column).count();
            Some((system, titled(titles).filter(is_kept)?))
        };
        let has_points = body.iter().flat_map(|line| line.filled().take(3)).any(|it| squash(it) == "pointspossible");
        let is_participant = |column| body.iter().any(|line| participant(line.cell(column)).is_some());

        let (system, accounts, lateness) = if has(&["sisid", "sisuserid", "sisloginid"]) || has_points {
            (System::Canvas, accounts(System::Canvas, &["id", "canvasid", "canvasuserid"]), None)
        } else if has(&["orgdefinedid", "endoflineindicator"]) {
            (System::Brightspace, None, None)
        } else if titled(&["identifier"]).is_some_and(is_participant) {
            (System::Moodle, accounts(System::Moodle, &["identifier"]), titled(&["status"]))
        } else if has(&["lastdownloadedfromthiscourse"]) || header.filled().any(|it| it.ends_with(" (Real)")) {
            (System::Moodle, None, None)
        } else if has(&["submissionid"]) {
            (System::Gradescope, accounts(System::Gradescope, &["submissionid"]), titled(&["latenesshms"]))
        } else if has(&["username"]) && (has(&["lastaccess"]) || header.filled().any(|it| it.contains("[Total Pts"))) {
            (System::Blackboard, None, None)
        } else {
            return Self { accounts: accounts(System::Canvas, &["canvasid", "canvasuserid"]), ..Self::default() };
        };
        let time = titled(&["lastmodifiedsubmission", "submissiontime"]);
        Self { system: Some(system), accounts, lateness, time }
    }

    /// The column of Canvas's own numbers.
    pub fn canvas_users(&self) -> Option<usize> {
        self.accounts.filter(|&(system, _)| system == System::Canvas).map(|(_, column)| column)
    }

    pub fn account(&self, line: &SheetRow) -> Option<(System, u64)> {
        let (system, column) = self.accounts?;
        Some((system, id_cell::number(line.cell(column)).or_else(|| participant(line.cell(column)))?))
    }

    /// Moodle writes `Submitted for grading - 2 hours late`, and Gradescope `02:00:00`.
    pub fn arrival(&self, line: &SheetRow) -> Arrival {
        let time =
            self.time.map(|column| line.cell(column)).and_then(|cell| Time::parse(cell).or(Time::in_words(cell)));
        let lateness = self.lateness.map_or("", |column| line.cell(column));
        let (is_late, is_known, seconds) = match self.system {
            Some(System::Gradescope) => {
                (lateness.contains(|c| matches!(c, '1'..='9')), !lateness.is_empty(), on_a_stopwatch(lateness))
            }
            // In another language, the lack of the word says nothing.
            _ => (words(lateness).iter().any(|it| it == "late"), lateness.starts_with("Submitted"), in_units(lateness)),
        };
        let days_late = seconds.filter(|&seconds| seconds > 0).map(days_begun);
        Arrival { time, is_late: (is_late || is_known).then_some(is_late), days_late }
    }
}

/// The seconds of `26:00:00`.
fn on_a_stopwatch(cell: &str) -> Option<i64> {
    let parts: Vec<u32> = cell.split(':').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [hours, minutes, seconds] = <[u32; 3]>::try_from(parts).ok()?.map(i64::from);
    Some((hours * 60 + minutes) * 60 + seconds)
}

/// The seconds of `2 days 3 hours late`.
fn in_units(cell: &str) -> Option<i64> {
    let length = cell.split(" - ").find_map(|part| part.strip_suffix(" late"))?;
    humantime::parse_duration(length).ok()?.as_secs().try_into().ok()
}

/// The number in `Participant 1234`.
fn participant(cell: &str) -> Option<u64> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    // One letter would be a G number's.
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    if letters > 1 { cell[word.len()..].parse().ok() } else { None }
}
