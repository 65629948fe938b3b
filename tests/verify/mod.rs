//! `nqueens verify`.

mod cases;
mod random_runs;
mod samples;

use nqueens::{Report, Settings, Verifier};

/// Judges a file for an assignment of sizes 4 to `largest`.
fn verify(bytes: impl AsRef<[u8]>, id: Option<&str>, largest: usize) -> Report {
    let mut settings = Settings::default();
    settings.sizes = 4..=largest;
    Verifier::new(&settings).unwrap().verify(bytes.as_ref(), id.map(|id| id.parse().unwrap()))
}

fn codes(report: &Report) -> Vec<&'static str> {
    let mut codes: Vec<&str> = report.findings.iter().map(|finding| finding.code.name()).collect();
    codes.sort();
    codes
}
