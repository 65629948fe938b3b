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

pub use system::{ask_to_stop, available_layers, descriptor, end_group, restrict, signal, sweeper};

use crate::facts::Crash;

/// The address space of each process, or the memory that a sanitized one has in use.
pub const MAX_MEMORY: u64 = 1 << 30;

/// What shuts a process off from the machine, besides its limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layers {
    /// For files.
    pub landlock: bool,
    /// For the network, other processes and all else.
    pub seccomp: bool,
}

impl Layers {
    pub const ALL: Self = Self { landlock: true, seccomp: true };
    #[cfg(unix)]
    const NONE: Self = Self { landlock: false, seccomp: false };
}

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
    /// It reserves terabytes of addresses, so its memory is watched instead. It reads the map of them.
    SanitizedProgram,
}

/// What a process is doing.
pub struct Usage {
    /// It is blocked or stopped. One that waits for a CPU or a disk is not.
    pub is_asleep: bool,
    pub cpu: Duration,
}

/// `None` on a system that does not say, as only Linux does.
pub fn usage(process: u32) -> Option<Usage> {
    const TICK: Duration = Duration::from_millis(10);
    let stat = std::fs::read(format!("/proc/{process}/stat")).ok()?;
    // Its name comes first, in brackets, and may hold anything.
    let after_name = String::from_utf8_lossy(stat.rsplit(|&byte| byte == b')').next()?);
    let fields: Vec<&str> = after_name.split_whitespace().collect();
    let (state, user_ticks, system_ticks) = (*fields.first()?, fields.get(11)?, fields.get(12)?);
    let ticks = user_ticks.parse::<u32>().ok()?.saturating_add(system_ticks.parse().ok()?);
    Some(Usage { is_asleep: matches!(state, "S" | "T" | "Z"), cpu: ticks * TICK })
}

/// In bytes, with the tables of its pages. `None` on a system that does not say.
pub fn memory_in_use(process: u32) -> Option<u64> {
    let status = std::fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let kibibytes = |name: &str| -> Option<u64> {
        status.lines().find_map(|line| line.strip_prefix(name))?.trim_end_matches("kB").trim().parse().ok()
    };
    Some((kibibytes("VmRSS:")? + kibibytes("VmPTE:").unwrap_or(0) + kibibytes("VmSwap:").unwrap_or(0)) << 10)
}

/// A signal that ended a process.
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum Signal {
    CpuLimit,
    FileLimit,
    Crash(Crash),
}
