//! Windows, where programs are not run at all: the run-time library is written for Unix.

use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use super::{Layers, Rules, Signal};

pub fn available_layers() -> Result<Layers, String> {
    Err("programs cannot be built and run on Windows, even with --unconfined; use WSL".into())
}

pub fn restrict(_: &mut Command, _: &Rules, _: Layers, _kept: Vec<i32>) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn descriptor<T>(_: &T) -> i32 {
    -1
}

pub fn end_group(_leader: u32) {}

pub fn ask_to_stop(_process: u32) {}

pub fn signal(_: ExitStatus) -> Option<Signal> {
    None
}

pub fn sweeper(_: &Path) -> Option<Child> {
    None
}
