//! `nqueens verify`.

mod cases;
mod chatter;
mod checked;
mod habits;
mod layouts;
mod random_runs;
mod samples;
mod understood;

use nqueens::{Report, Settings, Verifier};

use crate::common::{nqueens, stdout};

const ID: Option<&str> = Some("G00001234");

fn run(flags: &str) -> String {
    let rng = if flags.contains("--rng") { "" } else { "--rng glibc" };
    String::from_utf8(stdout(&mut nqueens(&format!("run {flags} {rng}")))).unwrap()
}

fn boards(output: &str) -> &str {
    &output[..output.find('+').unwrap()]
}

fn table(output: &str) -> &str {
    &output[output.find('+').unwrap()..]
}

/// A number from the environment, for a longer run of a test.
fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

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
