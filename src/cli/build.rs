//! What `exec` and `--build` share: their flags, and Ctrl-C.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::output::{INTERRUPTED, note};
use super::signals;
use crate::engine::{Memo, Options};
use crate::program::{Layers, Limits, Sandbox};

const USUAL_SECONDS: u64 = 120;

/// How a student's program is run.
#[derive(clap::Args)]
#[group(id = "program", multiple = true)]
pub struct ProgramArgs {
    /// Run every board in the program's own code
    #[arg(long, help_heading = "Program")]
    no_skip: bool,
    /// CPU time for one program's own code
    #[arg(long, help_heading = "Program", value_name = "SECONDS", default_value_t = USUAL_SECONDS, value_parser = seconds, allow_negative_numbers = true)]
    time_limit: u64,
    /// Allow a run where the system lacks Landlock or seccomp. Whichever it has is still used
    #[arg(long, help_heading = "Program")]
    unconfined: bool,
}

/// Whether to run the source at all, and how.
#[derive(clap::Args)]
#[command(mut_group("program", |group| group.requires("build")))]
pub struct BuildArgs {
    /// Build the student's source, and run it confined
    #[arg(long, help_heading = "Program")]
    build: bool,
    #[command(flatten)]
    program: ProgramArgs,
}

impl BuildArgs {
    pub fn wanted(&self) -> Option<&ProgramArgs> {
        self.build.then_some(&self.program)
    }

    /// Those that bear on a result, to give again. Whether to run a program unconfined is each user's own choice.
    pub fn flags(&self) -> Vec<String> {
        let Some(&ProgramArgs { no_skip, time_limit, .. }) = self.wanted() else { return Vec::new() };
        let mut flags = vec!["--build".to_owned()];
        flags.extend(no_skip.then(|| "--no-skip".to_owned()));
        flags.extend((time_limit != USUAL_SECONDS).then(|| format!("--time-limit={time_limit}")));
        flags
    }
}

impl ProgramArgs {
    fn limits(&self) -> Limits {
        Limits {
            may_skip: !self.no_skip,
            cpu: Duration::from_secs(self.time_limit),
            may_be_unconfined: self.unconfined,
        }
    }

    /// A sandbox that Ctrl-C clears away before it ends the command.
    pub fn open(&self, options: &Options, memo: Option<Arc<Memo>>) -> Result<Sandbox> {
        self.open_with(options, memo, |close| {
            signals::on_interrupt(move || {
                // With it locked, no other thread can report on the program that this has killed.
                let _silence = std::io::stderr().lock();
                close();
                std::process::exit(INTERRUPTED.into())
            })
        })
    }

    /// For a command that has a use of its own for Ctrl-C, and must close the sandbox itself.
    pub fn open_with(
        &self,
        options: &Options,
        memo: Option<Arc<Memo>>,
        on_opening: impl FnOnce(Box<dyn Fn() + Send>) -> Result<()>,
    ) -> Result<Sandbox> {
        let sandbox = Sandbox::open(self.limits(), options, memo, on_opening)?;
        missing_layers(sandbox.layers()).iter().for_each(note);
        Ok(sandbox)
    }
}

/// What a program can do for want of a layer, and what still holds it.
fn missing_layers(layers: Layers) -> Option<String> {
    let (missing, consequence, on) = match (layers.landlock, layers.seccomp) {
        (true, true) => return None,
        (false, true) => ("Landlock", "have all your rights to read and write files", "seccomp and "),
        (true, false) => ("seccomp", "have all your rights to the network and to your processes", "Landlock and "),
        (false, false) => ("Landlock and seccomp", "run with all your rights", "only "),
    };
    // macOS does not enforce a limit on memory.
    let limits = if cfg!(target_os = "linux") { "time, memory and output" } else { "time and output" };
    Some(format!("note: this system lacks {missing}, so programs {consequence}. Still on: {on}the limits on {limits}"))
}

/// The limit on CPU time is in whole seconds.
fn seconds(text: &str) -> Result<u64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| *seconds > 0.0 && *seconds <= 1e6);
    seconds.map(|seconds| seconds.ceil() as u64).ok_or("a time limit is a number of seconds, from 1 to 1000000")
}
