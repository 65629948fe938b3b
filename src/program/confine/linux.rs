//! Landlock, for files, and seccomp, for everything else.

#![allow(unsafe_code, reason = "a child is confined between fork and exec")]

use std::collections::BTreeMap;
use std::error::Error;
use std::io;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetStatus, path_beneath_rules,
};
use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

use super::{Confined, Layers, Rules};

/// The newest Landlock that is asked for. Seccomp covers what older ones leave open, and all that newer ones add.
/// RHEL 9's kernels claim a newer one, and then reject its scope for signals.
const NEWEST: ABI = ABI::V3;
/// Stands in a filter for the child's own process ID, which is not known before the fork.
const OWN_ID: u32 = 0x7e57_1d00;

/// The bit that is `O_TMPFILE`'s own.
const NAMELESS: c_int = O_TMPFILE & !O_DIRECTORY;

/// What a program needs to compute, read its input, write its output and end. Without `stat`, the loader would pass
/// over the folders in which a compiler keeps its own libraries.
#[rustfmt::skip]
const PROGRAM_CALLS: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close, SYS_dup, SYS_dup3,
    SYS_fstat, SYS_newfstatat, SYS_fsync, SYS_getcwd,
    SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_setitimer, SYS_getrandom, SYS_getpid, SYS_gettid, SYS_sched_yield,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_execve, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_exit, SYS_exit_group,
];

/// What a compiler, or a script around it, needs besides: to start its parts, and to find and make their files.
#[rustfmt::skip]
const COMPILER_CALLS: &[c_long] = &[
    SYS_clone, SYS_clone3, SYS_wait4, SYS_waitid, SYS_pipe2, SYS_futex, SYS_ppoll, SYS_pselect6, SYS_madvise,
    SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64,
    SYS_chdir, SYS_unlinkat, SYS_mkdirat, SYS_renameat2, SYS_ftruncate, SYS_fallocate, SYS_fchmod, SYS_fchmodat, SYS_umask,
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getppid, SYS_uname, SYS_sysinfo, SYS_sched_getaffinity,
    SYS_getpgid, SYS_getgroups, SYS_getresuid, SYS_getresgid, SYS_rt_sigsuspend, SYS_fchdir,
];

/// The older forms of those two lists' calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLD_CALLS: [&[c_long]; 2] = [
    &[SYS_arch_prctl, SYS_creat, SYS_dup2, SYS_stat, SYS_time, SYS_alarm, SYS_pause],
    &[
        SYS_fork, SYS_vfork, SYS_pipe, SYS_poll, SYS_lstat, SYS_access, SYS_readlink, SYS_rename, SYS_unlink, SYS_chmod,
        SYS_mkdir, SYS_rmdir, SYS_getpgrp,
    ],
];
/// Here only `renameat`, which the `libc` crate does not name for every C library.
#[cfg(target_arch = "aarch64")]
const OLD_CALLS: [&[c_long]; 2] = [&[], &[38]];

/// All that confines one child, made ready before the fork.
pub struct Cage {
    files: Option<RulesetCreated>,
    calls: Option<BpfProgram>,
    reads_own_map: bool,
}

impl Cage {
    pub fn new(rules: &Rules, layers: Layers) -> io::Result<Self> {
        let files = layers.landlock.then(|| files(rules)).transpose().map_err(io::Error::other)?;
        let calls = layers.seccomp.then(|| calls(rules.confined)).transpose();
        let calls = calls.map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self { files, calls, reads_own_map: rules.confined == Confined::SanitizedProgram })
    }

    /// Keeps from the child whatever this process was itself started with, such as an open roster.
    pub fn close_inherited(&self) {
        // SAFETY: no call takes a pointer. They only set a flag, so what Rust owns stays open until the exec.
        unsafe {
            if syscall(SYS_close_range, 3, c_uint::MAX, CLOSE_RANGE_CLOEXEC) != 0 {
                // Some containers forbid the quick way.
                for descriptor in 3..sysconf(_SC_OPEN_MAX).min(1 << 20) {
                    fcntl(descriptor as c_int, F_SETFD, FD_CLOEXEC);
                }
            }
        }
    }

    /// Confines the calling process for good.
    pub fn enter(&mut self) -> io::Result<()> {
        if let Some(files) = self.files.take() {
            let files = if self.reads_own_map { with_own_map(files) } else { Some(files) };
            let status = files.and_then(|files| files.restrict_self().ok());
            if status.is_none_or(|status| status.ruleset == RulesetStatus::NotEnforced || !status.no_new_privs) {
                return Err(io::Error::from_raw_os_error(ENOSYS));
            }
        }
        let Some(calls) = &mut self.calls else { return Ok(()) };
        for instruction in calls.iter_mut().filter(|instruction| instruction.k == OWN_ID) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(calls).map_err(|_| io::Error::from_raw_os_error(ENOSYS))
    }
}

/// Only the child can name its own folder in `/proc`. With so short a path, this allocates nothing.
fn with_own_map(files: RulesetCreated) -> Option<RulesetCreated> {
    match PathFd::new("/proc/self/maps") {
        Ok(map) => files.add_rule(PathBeneath::new(map, AccessFs::ReadFile)).ok(),
        Err(_) => Some(files),
    }
}

pub fn die_with_parent() {
    // SAFETY: it takes no pointers.
    unsafe { prctl(PR_SET_PDEATHSIG, SIGKILL) };
}

fn files(rules: &Rules) -> Result<RulesetCreated, landlock::RulesetError> {
    let reading = AccessFs::ReadFile | AccessFs::ReadDir | AccessFs::Execute;
    let writing = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    let mut making = writing | AccessFs::MakeReg;
    if rules.confined == Confined::Compiler {
        making |= AccessFs::RemoveFile | AccessFs::ReadDir | AccessFs::MakeDir | AccessFs::RemoveDir;
    }
    // Left to itself, the crate would do nothing, in silence, on a kernel without Landlock.
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let ruleset = required.handle_access(AccessFs::from_all(ABI::V1))?.set_compatibility(CompatLevel::BestEffort);
    let ruleset = ruleset.handle_access(AccessFs::from_all(NEWEST))?.create()?;
    ruleset
        .add_rules(path_beneath_rules(&rules.readable, reading))?
        .add_rules(path_beneath_rules(["/dev/urandom", "/dev/random"], AccessFs::ReadFile))?
        .add_rules(path_beneath_rules(["/dev/null"], writing))?
        .add_rules(path_beneath_rules([&rules.folder], making))
}

/// Any call that is not listed fails, as one that the kernel lacks does. So `system("pause")` does no harm.
fn calls(confined: Confined) -> Result<BpfProgram, Box<dyn Error>> {
    let is = |argument: u8, mask: c_int, value: c_int| {
        let masked = SeccompCmpOp::MaskedEq(mask.cast_unsigned().into());
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            masked,
            value.cast_unsigned().into(),
        )?])
    };
    // Before Linux 6.2, Landlock lets a file that may only be read be opened so as to empty it.
    // A file with no name, made so or removed while open, would take room that is not counted.
    let opening = |flags: u8| {
        [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)]
            .map(|(mask, value)| is(flags, mask | NAMELESS, value))
    };
    let reads_limit = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
    let own = || vec![is(0, !0, OWN_ID.cast_signed())];
    let conditional = [
        (SYS_openat, opening(2).into()),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1).into()),
        // Other commands can have a signal sent to another process.
        (SYS_fcntl, [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL].map(|it| is(1, !0, it)).into()),
        (SYS_futex, vec![is(1, FUTEX_PRIVATE_FLAG, FUTEX_PRIVATE_FLAG)]),
        (SYS_prlimit64, vec![SeccompRule::new(vec![reads_limit])]),
        (SYS_kill, own()),
        (SYS_tkill, own()),
        (SYS_tgkill, own()),
    ];
    let mut allowed = BTreeMap::new();
    for (call, rules) in conditional {
        allowed.insert(call, rules.into_iter().collect::<Result<Vec<_>, _>>()?);
    }
    let mut always = [PROGRAM_CALLS, OLD_CALLS[0]].concat();
    if confined == Confined::Compiler {
        always.extend([COMPILER_CALLS, OLD_CALLS[1]].concat());
    }
    allowed.extend(always.into_iter().map(|call| (call, Vec::new())));
    let refuse = SeccompAction::Errno(ENOSYS.cast_unsigned());
    Ok(SeccompFilter::new(allowed, refuse, SeccompAction::Allow, std::env::consts::ARCH.try_into()?)?.try_into()?)
}
