//! The whole C program, `main` and `printf` included, run as a child of this binary.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::progress::Progress;
use crate::plan::Plan;

/// The first argument that turns this binary into the C program.
const AS_C: &str = "--as-c-reference";

/// Runs the C program, and hands each board and then the table to `emit`, until that gives `false`.
pub fn run(plan: &Plan, mut emit: impl FnMut(&[u8]) -> Result<bool>) -> Result<()> {
    let arguments = [plan.seed as usize, *plan.sizes.start(), *plan.sizes.end(), plan.trials].map(|n| n.to_string());
    let mut child = (std::env::current_exe())
        .and_then(|this| Command::new(this).arg(AS_C).args(arguments).stdout(Stdio::piped()).spawn())
        .context("cannot start the C reference")?;
    let mut stdout = BufReader::new(child.stdout.take().context("the C reference has no output")?);
    let mut relay = || {
        let (mut progress, mut sizes, mut part) = (Progress::new(plan), plan.sizes.clone(), Vec::new());
        while stdout.read_until(b'\n', &mut part)? > 0 {
            if let Some(size) = part.ends_with(b"\n\n").then(|| sizes.next()).flatten() {
                if !progress.suspend(|| emit(&std::mem::take(&mut part)))? {
                    return Ok(false);
                }
                // A board is shown after its size's first trial, when the size before it is complete.
                if size > *plan.sizes.start() {
                    progress.solved(size - 1, plan.trials - 1);
                }
                progress.solved(size, 1);
            }
        }
        drop(progress);
        emit(&part)
    };
    let relayed = relay();
    if !matches!(relayed, Ok(true)) {
        child.kill().ok();
    }
    let status = child.wait()?;
    ensure!(!relayed? || status.success(), "the C reference failed: {status}");
    Ok(())
}

/// In the child, runs C's `main` and exits.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn become_c_if_asked() {
    use std::ffi::{CString, c_char, c_int};
    use std::os::unix::ffi::OsStringExt;

    unsafe extern "C" {
        fn nqueens_ref_main(argc: c_int, argv: *const *const c_char) -> c_int;
    }
    let arguments: Vec<CString> = std::env::args_os().skip(1).flat_map(|text| CString::new(text.into_vec())).collect();
    if arguments.first().is_some_and(|first| first.as_bytes() == AS_C.as_bytes()) {
        let argv: Vec<*const c_char> = arguments.iter().map(|text| text.as_ptr()).collect();
        // SAFETY: `argv` holds `argc` strings that outlive the call, and C only reads them. No other thread runs yet.
        std::process::exit(unsafe { nqueens_ref_main(argv.len() as c_int, argv.as_ptr()) });
    }
}

#[cfg(not(unix))]
pub fn become_c_if_asked() {}
