//! The time and peak memory of a command, alone or in turns with another build's.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::common::{program, stdout, text};

const PIPE_BYTES: usize = 128 << 10;

pub struct Cost {
    pub seconds: f64,
    /// With that of the processes which it started.
    pub cpu_seconds: f64,
    pub mebibytes: f64,
    pub stdout: Vec<u8>,
    /// The seconds that the other binary took for the same.
    pub other: Option<f64>,
}

impl Cost {
    pub fn print(&self, label: &str, remark: &str) {
        let against = |other| format!("other {other:7.2} s {:5.2}x  ", other / self.seconds);
        let other = self.other.map_or(String::new(), against);
        println!("{label:52} {:8.2} s {:6.1} MiB  {other}{remark}", self.seconds, self.mebibytes);
    }
}

/// How often to run a command that is `usually` run so often.
fn runs(usually: usize) -> usize {
    std::env::var("RUNS").map_or(usually, |runs| runs.parse().ok().filter(|&runs| runs > 0).expect("RUNS is a count"))
}

/// The quickest of some runs, as noise only ever adds time.
fn best(costs: impl IntoIterator<Item = Cost>) -> Option<Cost> {
    costs.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds))
}

pub fn best_of(usually: usize, command: &mut Command) -> Cost {
    best((0..runs(usually)).map(|_| once(command))).unwrap()
}

/// The best of this build's runs, and of the other binary's between them, so that both meet the same noise.
pub fn in_turns(usually: usize, arguments: &str, paths: &[PathBuf]) -> Cost {
    let mut own = uncached(env!("CARGO_BIN_EXE_nqueens").as_ref(), arguments, paths);
    let mut other = std::env::var_os("OTHER").map(|binary| uncached(binary.as_ref(), arguments, paths));
    let turn = |_| (once(&mut own), other.as_mut().map(once));
    let (own, others): (Vec<Cost>, Vec<Option<Cost>>) = (0..runs(usually)).map(turn).unzip();
    let (own, other) = (best(own).unwrap(), best(others.into_iter().flatten()));
    if let Some(other) = other.as_ref().filter(|_| arguments.starts_with("run ")) {
        assert_eq!(counts(&own.stdout), counts(&other.stdout), "the two binaries differ on {arguments}");
    }
    Cost { other: other.map(|other| other.seconds), ..own }
}

/// Each size of a run in JSON, with the boards that its trials took.
pub fn counts(json: &[u8]) -> Vec<(f64, f64)> {
    let run: serde_json::Value = serde_json::from_slice(json).unwrap();
    let of_size = |size: &serde_json::Value| {
        let boards = size["counts"].as_array().unwrap().iter().flat_map(serde_json::Value::as_f64).sum();
        (size["size"].as_f64().unwrap(), boards)
    };
    run["sizes"].as_array().unwrap().iter().map(of_size).collect()
}

/// The command, with `--no-cache` if this binary has a cache for it.
fn uncached(binary: &Path, arguments: &str, paths: &[PathBuf]) -> Command {
    let help = stdout(program(binary, arguments.split(' ').next().unwrap()).arg("--help"));
    let mut command = program(binary, arguments);
    command.args(paths).args(text(&help).contains("--no-cache").then_some("--no-cache"));
    command
}

fn peak_mebibytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes / 1024.0)
}

#[allow(unsafe_code, clippy::zombie_processes, reason = "only wait4 gives one child's peak memory")]
pub fn once(command: &mut Command) -> Cost {
    let (began, mut stdout) = (Instant::now(), Vec::new());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut pipe = child.stdout.take().unwrap();
    // A report that is longer than a pipe holds keeps the command alive at its end, so its own peak can be read. The
    // one from wait4 may be a compiler's.
    pipe.by_ref().take(1).read_to_end(&mut stdout).unwrap();
    let own_peak = peak_mebibytes(child.id());
    pipe.read_to_end(&mut stdout).unwrap();
    // SAFETY: `rusage` is plain integers, and both pointers are valid for the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert!(libc::wait4(child.id().cast_signed(), &mut 0, 0, &mut usage) > 0);
        usage
    };
    assert!(!stdout.is_empty(), "{command:?} printed nothing");
    let unit = if cfg!(target_os = "macos") { 1 << 20 } else { 1 << 10 };
    Cost {
        seconds: began.elapsed().as_secs_f64(),
        cpu_seconds: [usage.ru_utime, usage.ru_stime].iter().map(|it| it.tv_sec as f64 + it.tv_usec as f64 / 1e6).sum(),
        mebibytes: own_peak.filter(|_| stdout.len() > PIPE_BYTES).unwrap_or(usage.ru_maxrss as f64 / f64::from(unit)),
        stdout,
        other: None,
    }
}
