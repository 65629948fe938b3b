//! Limits and process groups, which every Unix has.

#![allow(unsafe_code, reason = "a child is confined between fork and exec")]

use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use super::cage::{Cage, die_with_parent};
use super::{Confined, Layers, MAX_MEMORY, Rules, Signal};
use crate::facts::Crash;

const MAX_OPEN_FILES: u64 = 256;

/// Those that this system has. It tries each, as a container may forbid what the kernel has.
pub fn available_layers() -> Result<Layers, String> {
    try_layers(Layers::NONE).map_err(|error| format!("this system cannot start a program with limits: {error}"))?;
    Ok(Layers {
        landlock: try_layers(Layers { landlock: true, ..Layers::NONE }).is_ok(),
        seccomp: try_layers(Layers { seccomp: true, ..Layers::NONE }).is_ok(),
    })
}

fn try_layers(layers: Layers) -> io::Result<()> {
    let (readable, folder, cpu) = (Vec::new(), std::env::temp_dir(), Duration::from_secs(1));
    let rules = Rules { confined: Confined::Program, readable, folder, cpu, max_file_bytes: 0 };
    let mut command = Command::new("");
    restrict(&mut command, &rules, layers, Vec::new())?;
    // No file has an empty name, so a child that gets as far as looking for it has been confined.
    match command.status() {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// Makes the command lead a group of its own, within the rules. It gets the open files that are `kept`.
pub fn restrict(command: &mut Command, rules: &Rules, layers: Layers, kept: Vec<i32>) -> io::Result<()> {
    let mut cage = Cage::new(rules, layers)?;
    let seconds = rules.cpu.as_secs();
    let addresses = if rules.confined == Confined::SanitizedProgram { u64::MAX } else { MAX_MEMORY };
    let limits = [
        // The first limit sends a signal that can be caught, and the second one that cannot.
        (libc::RLIMIT_CPU, seconds, seconds + 1),
        (libc::RLIMIT_AS, addresses, addresses),
        (libc::RLIMIT_FSIZE, rules.max_file_bytes, rules.max_file_bytes),
        (libc::RLIMIT_NOFILE, MAX_OPEN_FILES, MAX_OPEN_FILES),
        // A limit of 0 would not stop a core that is piped to a crash reporter.
        (libc::RLIMIT_CORE, 1, 1),
    ];
    let prepare = move || {
        die_with_parent();
        cage.close_inherited();
        for &descriptor in &kept {
            // SAFETY: it only changes a flag of an open file.
            unsafe { libc::fcntl(descriptor, libc::F_SETFD, 0) };
        }
        for (resource, soft, hard) in limits {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: the pointer is valid for both calls.
            let failed = unsafe {
                libc::getrlimit(resource, &mut limit);
                limit.rlim_max = limit.rlim_max.min(hard as _);
                limit.rlim_cur = limit.rlim_max.min(soft as _);
                libc::setrlimit(resource, &limit) != 0
            };
            // macOS has no limit on address space.
            if failed && cfg!(target_os = "linux") {
                return Err(io::Error::last_os_error());
            }
        }
        cage.enter()
    };
    // SAFETY: between fork and exec it makes only system calls, and neither allocates nor takes a lock.
    unsafe { command.process_group(0).pre_exec(prepare) };
    Ok(())
}

pub fn descriptor(file: &impl AsRawFd) -> i32 {
    file.as_raw_fd()
}

/// Ends a process that `restrict` prepared, and all that it started.
pub fn end_group(leader: u32) {
    // SAFETY: it takes no pointers.
    unsafe { libc::kill(-leader.cast_signed(), libc::SIGKILL) };
}

/// Sends the signal of the limit on CPU time, on which the run-time library writes out its buffers and ends.
pub fn ask_to_stop(process: u32) {
    // SAFETY: it takes no pointers.
    unsafe { libc::kill(process.cast_signed(), libc::SIGXCPU) };
}

pub fn signal(status: ExitStatus) -> Option<Signal> {
    Some(match status.signal()? {
        libc::SIGXCPU => Signal::CpuLimit,
        libc::SIGXFSZ => Signal::FileLimit,
        libc::SIGKILL => Signal::Crash(Crash::Killed),
        libc::SIGSEGV | libc::SIGBUS => Signal::Crash(Crash::SegmentationFault),
        libc::SIGFPE => Signal::Crash(Crash::DivisionByZero),
        libc::SIGABRT => Signal::Crash(Crash::Abort),
        libc::SIGILL | libc::SIGTRAP => Signal::Crash(Crash::IllegalInstruction),
        other => Signal::Crash(Crash::Other(other)),
    })
}

/// Starts a process that removes the folder once its standard input closes: when this process ends, even if killed.
pub fn sweeper(folder: &Path) -> Option<Child> {
    let mut command = Command::new("/bin/sh");
    // A compiler may still be writing the first time.
    command.args(["-c", "read _; [ ! -d \"$0\" ] || rm -rf \"$0\" || { sleep 1; rm -rf \"$0\"; }"]).arg(folder);
    command.env_clear().env("PATH", "/usr/bin:/bin").process_group(0);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
}
