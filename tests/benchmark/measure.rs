//! The time and peak memory of a command.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

pub struct Cost {
    pub seconds: f64,
    pub mebibytes: f64,
    pub stdout: Vec<u8>,
}

impl Cost {
    pub fn print(&self, label: &str, remark: &str) {
        println!("{label:48} {:8.2} s {:6.1} MiB  {remark}", self.seconds, self.mebibytes);
    }
}

/// The quickest of some runs, as noise only ever adds time.
pub fn best_of(runs: usize, command: &mut Command) -> Cost {
    (0..runs).map(|_| once(command)).min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap()
}

#[allow(unsafe_code, clippy::zombie_processes, reason = "only wait4 gives one child's peak memory")]
pub fn once(command: &mut Command) -> Cost {
    let (began, mut stdout) = (Instant::now(), Vec::new());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdout.take().unwrap().read_to_end(&mut stdout).unwrap();
    // SAFETY: `rusage` is plain integers, and both pointers are valid for the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert!(libc::wait4(child.id().cast_signed(), &mut 0, 0, &mut usage) > 0);
        usage
    };
    assert!(!stdout.is_empty(), "{command:?} printed nothing");
    let unit = if cfg!(target_os = "macos") { 1 << 20 } else { 1 << 10 };
    Cost { seconds: began.elapsed().as_secs_f64(), mebibytes: usage.ru_maxrss as f64 / f64::from(unit), stdout }
}
