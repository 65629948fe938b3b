//! Where programs are built and run.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::build::{Builder, Executable, Recipe};
use super::compiler::Compiler;
use super::confine;
use super::sources::Sources;
use super::workspace::Workspace;
use crate::engine::{Memo, Options, Searcher};
use crate::facts::BuildError;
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
    builder: Builder,
    pub(super) workspace: Arc<Workspace>,
    pub limits: Limits,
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
        let is_confined = match confine::availability(true) {
            Err(_) if limits.may_be_unconfined => confine::availability(false).map(|()| false),
            available => available.map(|()| true),
        };
        let is_confined = is_confined.map_err(|why| anyhow!(why))?;
        let workspace = Arc::new(Workspace::new(is_confined).context("cannot make a temporary folder")?);
        let closable = Arc::downgrade(&workspace);
        on_opening(Box::new(move || closable.upgrade().iter().for_each(|workspace| workspace.close())))?;
        Ok(Self { builder: Builder::new(&workspace)?, workspace, limits, options: options.clone(), memo })
    }

    pub fn is_confined(&self) -> bool {
        self.workspace.is_confined
    }

    /// All of it that a program's facts depend on.
    pub fn identity(&self) -> String {
        format!("{:?} {:?}", self.limits, Vec::from_iter(self.builder.compilers().map(Compiler::identity)))
    }

    /// Whether a student's code could read or write there, as it is compiled or as it runs.
    pub fn exposes(&self, folder: &Path) -> bool {
        let folder = folder.ancestors().find_map(|known| known.canonicalize().ok()).unwrap_or_default();
        let mut readable = self.builder.compilers().flat_map(Compiler::readable).flat_map(|path| path.canonicalize());
        !self.is_confined() || readable.any(|path| folder.starts_with(path))
    }

    /// Fails if the compiler does not work.
    pub fn prepare(&self) -> Result<()> {
        self.builder.prepare(&self.workspace)
    }

    /// Ends all processes and removes all files, though other threads may still hold the sandbox.
    pub fn close(&self) {
        self.workspace.close();
    }

    /// The outer error is the machine's, and the inner the source's.
    pub fn build(&self, sources: &Sources, recipe: &Recipe) -> Result<Result<Executable, BuildError>> {
        self.builder.build(&self.workspace, sources, recipe)
    }

    pub(super) fn warnings(&self, sources: &Sources, built: &Executable) -> Result<Option<String>> {
        self.builder.warnings(&self.workspace, sources, built)
    }

    pub(super) fn lines_at(&self, built: &Executable, addresses: &[&str]) -> Result<String> {
        self.builder.lines_at(&self.workspace, built, addresses)
    }
}
