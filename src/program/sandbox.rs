//! Where programs are built and run.

use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::build::{Builder, Compiler};
use super::confine::{self, Layers};
use super::workspace::Workspace;
use crate::engine::{Memo, Options, Searcher};
use crate::reading::Rng;

/// What the user allows.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub may_skip: bool,
    /// For one run of a program's own code.
    pub cpu: Duration,
    pub may_be_unconfined: bool,
}

/// The compilers, the private folder and the engine. Threads can share one.
pub struct Sandbox {
    pub(super) builder: Builder,
    /// For each language, whether a program that is known to be good was built and ran.
    pub(super) checks: [OnceLock<Result<(), String>>; 2],
    pub(super) workspace: Arc<Workspace>,
    pub limits: Limits,
    /// All of it that a program's facts depend on.
    pub identity: String,
    pub(super) options: Options,
    pub(super) memo: Option<Arc<Memo>>,
}

impl Sandbox {
    /// Refuses if programs cannot be confined, or there is no compiler. `on_opening` is given a way to end all
    /// processes and remove all files, before there are any.
    pub fn open(
        limits: Limits,
        options: &Options,
        memo: Option<Arc<Memo>>,
        on_opening: impl FnOnce(Box<dyn Fn() + Send>) -> Result<()>,
    ) -> Result<Self> {
        // An instruction set that the CPU lacks is refused now, and not in the middle of a run.
        Searcher::new(Rng::Glibc, 1, options, None)?;
        let layers = confine::available_layers().map_err(|why| anyhow!(why))?;
        ensure!(
            layers == Layers::ALL || limits.may_be_unconfined,
            "this system cannot confine a program: {}. With --unconfined it runs all the same, so use that only for \
             source that you trust, or on a machine with nothing to lose",
            what_is_lacking(layers)
        );
        let workspace = Arc::new(Workspace::new(layers).context("cannot make a temporary folder")?);
        let closable = Arc::downgrade(&workspace);
        on_opening(Box::new(move || closable.upgrade().iter().for_each(|workspace| workspace.close())))?;
        let (builder, checks) = (Builder::new(workspace.clone())?, Default::default());
        let identity = format!("{limits:?} {:?}", Vec::from_iter(builder.compilers().map(Compiler::identity)));
        Ok(Self { builder, checks, workspace, limits, identity, options: options.clone(), memo })
    }

    pub fn layers(&self) -> Layers {
        self.workspace.layers
    }

    /// Whether a student's code could read or write there, as it is compiled or as it runs.
    pub fn exposes(&self, folder: &Path) -> bool {
        self.layers() != Layers::ALL || self.builder.compilers().any(|compiler| compiler.always_reads(folder))
    }

    /// Ends all processes and removes all files, though other threads may still hold the sandbox.
    pub fn close(&self) {
        self.workspace.close();
    }
}

fn what_is_lacking(layers: Layers) -> &'static str {
    if !cfg!(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))) {
        "that takes Linux, on x86-64 or 64-bit Arm"
    } else if layers.landlock {
        "seccomp is missing or forbidden"
    } else {
        "Landlock is missing or forbidden. It came with Linux 5.13, and to RHEL only with 9.6"
    }
}
