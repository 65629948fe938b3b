//! Running the binary and C programs.

pub mod copies;
pub mod layout;

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use nqueens::Isa;

/// The C reference, built as its header says.
pub static C: LazyLock<PathBuf> = LazyLock::new(|| compile("ref/nqueens.c", "nqueens-c", &[]));

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn read(path: &str) -> Vec<u8> {
    std::fs::read(root().join(path)).unwrap()
}

/// The binary with these arguments, split at spaces, to be run in the project's folder.
pub fn nqueens(arguments: &str) -> Command {
    program(env!("CARGO_BIN_EXE_nqueens"), arguments)
}

pub fn program(path: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(path);
    command.current_dir(root()).env_remove("COLUMNS").args(arguments.split_whitespace());
    // No folder can be made there, so the user's cache is left alone and every search is really done.
    command.env(if cfg!(target_os = "macos") { "HOME" } else { "XDG_CACHE_HOME" }, "/dev/null");
    command
}

/// Builds a C file. The result is moved into place whole, as another test process may be running it.
pub fn compile(source: &str, name: &str, flags: &[&str]) -> PathBuf {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (built, path) = (folder.path().join(name), Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    stdout(program("cc", "-O2").arg(source).arg("-o").arg(&built).args(flags));
    std::fs::rename(built, &path).unwrap();
    path
}

/// The output of a command that must succeed.
#[track_caller]
pub fn stdout(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

pub fn with_stdin(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The command may refuse before it has read everything.
    child.stdin.take().unwrap().write_all(input).ok();
    child.wait_with_output().unwrap()
}

pub fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

/// The instruction sets that this CPU has.
pub fn isas() -> Vec<Isa> {
    Isa::ALL.iter().copied().filter(|&isa| isa != Isa::Auto && isa.is_available()).collect()
}
