//! Running a program under the compiler's address sanitizer, and reading its report.

use std::time::Duration;

use anyhow::Result;

use crate::facts::{MemoryFault, SourceLine};
use crate::program::build::BuildMode;
use crate::program::confine;
use crate::program::runner::{Conditions, Effort, Runner, TestRun};

const TIME: Effort = Effort::Limited(Duration::from_secs(3));
/// The program's own code is among the first few frames of a report.
const MAX_FRAMES: usize = 16;

type Fault = (MemoryFault, Option<SourceLine>);

/// Whether a sanitized build ran, and what it found. A crash that the `short` run does not have is sought in the `real` one.
pub fn first_fault(runner: &Runner, short: &TestRun, real: &TestRun) -> Result<(bool, Option<Fault>)> {
    // Nothing else would bound its memory.
    if confine::memory_in_use(std::process::id()).is_none() {
        return Ok((false, None));
    }
    let mut has_run = false;
    for run in [short].into_iter().chain(real.faults.has_crashed().then_some(real)) {
        let conditions = Conditions { joins_errors: false, ..run.conditions.built_as(BuildMode::Sanitized) };
        let Some(sanitized) = runner.run(&conditions, run.extent.clone(), TIME)? else { break };
        if let Some(fault) = fault(runner, &sanitized)? {
            return Ok((true, Some(fault)));
        }
        // A sanitizer that cannot start ends the program before it has done anything.
        has_run |= !sanitized.result.seeds.drawn.is_empty() || !sanitized.result.stdout.is_empty();
    }
    Ok((has_run, None))
}

fn fault(runner: &Runner, run: &TestRun) -> Result<Option<Fault>> {
    let errors = String::from_utf8_lossy(&run.result.stderr);
    let Some((_, report)) = errors.split_once("ERROR: AddressSanitizer: ") else { return Ok(None) };
    let Some(kind) = kind(report) else { return Ok(None) };
    let lines = runner.sandbox.builder.lines_at(&run.executable, &addresses(report))?;
    Ok(Some((kind, lines.lines().find_map(|line| own_line(runner, line)))))
}

/// `None` for the sanitizer's own troubles.
fn kind(report: &str) -> Option<MemoryFault> {
    Some(match report.split([' ', ':', '\n']).next()? {
        "heap-buffer-overflow" => MemoryFault::OutsideHeapBlock,
        "stack-buffer-overflow" | "stack-buffer-underflow" | "dynamic-stack-buffer-overflow" => {
            MemoryFault::OutsideArray
        }
        // The check of a subscript ends the program with one of the last two.
        "global-buffer-overflow" | "ILL" | "TRAP" => MemoryFault::OutsideArray,
        "SEGV" | "BUS" => MemoryFault::BadPointer,
        "heap-use-after-free" => MemoryFault::UseAfterFree,
        "stack-use-after-scope" | "stack-use-after-return" => MemoryFault::UseAfterScope,
        "attempting" | "alloc-dealloc-mismatch" => MemoryFault::BadFree,
        "stack-overflow" => MemoryFault::StackOverflow,
        "leak" => MemoryFault::Leak,
        "FPE" => MemoryFault::DivisionByZero,
        "ABRT" => MemoryFault::Abort,
        other if other == "unknown-crash" || other.ends_with("-param-overlap") => MemoryFault::OtherAccess,
        _ => return None,
    })
}

/// Those of the report's first stack, whose lines begin as `#0 0x4011d6` does.
fn addresses(report: &str) -> Vec<&str> {
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let frames = report.lines().skip_while(|line| !is_frame(line)).take_while(is_frame).take(MAX_FRAMES);
    let is_address = |word: &&str| word.strip_prefix("0x").is_some_and(|it| u64::from_str_radix(it, 16).is_ok());
    frames.filter_map(|frame| frame.split_whitespace().nth(1)).filter(is_address).collect()
}

/// From `/folder/./queens.c:52 (discriminator 3)`, if that is one of the student's files.
fn own_line(runner: &Runner, located: &str) -> Option<SourceLine> {
    let (path, line) = located.split(" (discriminator").next()?.rsplit_once(':')?;
    let files = runner.sources.files.keys().filter(|file| path.ends_with(&format!("/{file}")));
    Some(SourceLine { file: files.max_by_key(|file| file.len())?.clone(), line: line.parse().ok()? })
}
