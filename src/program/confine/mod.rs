//! Starting a compiler or a program with limits, and, on Linux, shut off from the rest of the machine.

#[cfg(unix)]
#[cfg_attr(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")), path = "linux.rs")]
#[cfg_attr(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))), path = "none.rs")]
mod cage;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::path::PathBuf;
use std::time::Duration;

pub use system::{availability, descriptor, end_group, restrict, signal, sweeper};

use crate::facts::Crash;

/// The address space of each process.
pub const MAX_MEMORY: u64 = 1 << 30;

/// What a process may do.
#[allow(dead_code, reason = "not every system can enforce all of them")]
pub struct Rules {
    pub confined: Confined,
    /// Files and folders that it may read and run.
    pub readable: Vec<PathBuf>,
    /// Where it starts, and the only place where it may write.
    pub folder: PathBuf,
    pub cpu: Duration,
    pub max_file_bytes: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Confined {
    /// It starts an assembler and a linker.
    Compiler,
    Program,
}

/// A signal that ended a process.
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum Signal {
    CpuLimit,
    FileLimit,
    Crash(Crash),
}
