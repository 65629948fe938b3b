//! The compiler's warnings.

use anyhow::Result;

use crate::facts::{SourceLine, System, Warning};
use crate::program::build::{Executable, MAX_QUOTED};
use crate::program::runner::Runner;

const MAX_WARNINGS: usize = 20;

/// `None` if the compiler did not finish.
pub fn find(runner: &Runner, built: &Executable) -> Result<Option<Vec<Warning>>> {
    let Some(messages) = runner.sandbox.builder.warnings(runner.sources, built)? else { return Ok(None) };
    let mut warnings = Vec::new();
    for warning in messages.lines().filter_map(warning).filter(|warning| !is_of_this_machine(warning, built)) {
        // A header is compiled with each file that includes it.
        if warnings.len() < MAX_WARNINGS && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    Ok(Some(warnings))
}

/// Whether it comes only of building here what was written for another system.
fn is_of_this_machine(Warning { text, .. }: &Warning, built: &Executable) -> bool {
    let names = |name: &str| text.contains(&format!("'{name}'")) || text.contains(&format!(" {name}("));
    match built.dialect.system {
        System::Windows if built.renamed.iter().any(|name| names(name)) => true,
        System::StrictC99 if names("random") || names("srandom") => true,
        system => (system == System::Windows || built.is_for_windows) && text.contains("unknown-pragmas"),
    }
}

/// From `./queens.c:12:9: warning: unused variable 'x'`. What one compiler warns of, a stricter one calls an error.
fn warning(line: &str) -> Option<Warning> {
    // The lines that quote the source are indented.
    let (place, text) =
        line.split_once(": warning: ").or(line.split_once(": error: ")).filter(|_| !line.starts_with(' '))?;
    let at = match place.strip_prefix("./").map(|place| place.rsplitn(3, ':').collect::<Vec<&str>>()).as_deref() {
        Some(&[_column, line, file]) => line.parse().ok().map(|line| SourceLine { file: file.into(), line }),
        _ => None,
    };
    Some(Warning { at, text: text.chars().take(MAX_QUOTED).collect() })
}
