//! A student's own program: found, wrapped, built, confined and run. `docs/programs.md` explains the method.

mod build;
mod compiler;
mod confine;
mod faults;
mod input;
mod judge;
mod message;
mod platform;
mod probe;
mod process;
mod run;
mod session;
mod skip;
mod sources;
mod syntax;
mod watch;
mod workspace;
mod wrap;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use build::Builder;
pub use build::{Built, Recipe};
pub use faults::Faults;
pub use input::Input;
pub use judge::{Reference, beside_reference, examine};
use nqueens::Options;
use nqueens::internal::Memo;
pub use platform::Platform;
use process::Exit;
pub use process::Pipe;
pub use run::{Ran, Reach};
pub use session::Launch;
pub use sources::{Sources, find};
use workspace::Workspace;

/// What the user allows.
#[derive(Clone, Copy)]
pub struct Terms {
    pub may_skip: bool,
    /// For one run of a program's own code.
    pub cpu: Duration,
    pub may_be_unconfined: bool,
}

/// Builds and runs programs. Threads can share one.
pub struct Workshop {
    builder: Builder,
    workspace: Arc<Workspace>,
    pub terms: Terms,
    options: Options,
    memo: Option<Arc<Memo>>,
}

/// Why a run ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Exit(Exit),
    NoMemory,
    /// It sent what the run-time library would not.
    Garbled,
    Hopeless,
    EngineLimit,
    TooManySearches,
    /// Nobody is reading its output any more.
    Unwanted,
    /// What was skipped has turned out to matter, for this reason.
    Unsound(String),
    /// It went back to real searches after stand-ins, which drew no numbers.
    Tangled,
    /// Through no fault of the program's.
    Failed(String),
}

impl Workshop {
    /// Refuses if programs cannot be confined, or there is no compiler. `on_opening` is given a way to end all
    /// processes and remove all files, before there are any.
    pub fn open(
        terms: Terms,
        options: &Options,
        memo: Option<Arc<Memo>>,
        on_opening: impl FnOnce(Box<dyn Fn() + Send>) -> Result<()>,
    ) -> Result<Self> {
        nqueens::internal::Searcher::new(nqueens::Rng::Glibc, 1, options, None)?;
        let is_confined = match confine::availability(true) {
            Err(_) if terms.may_be_unconfined => confine::availability(false).map(|()| false),
            available => available.map(|()| true),
        };
        let is_confined = is_confined.map_err(|why| anyhow!(why))?;
        let workspace = Arc::new(Workspace::new(is_confined).context("cannot make a temporary folder")?);
        let closable = Arc::downgrade(&workspace);
        on_opening(Box::new(move || closable.upgrade().iter().for_each(|workspace| workspace.close())))?;
        Ok(Self { builder: Builder::new(&workspace)?, workspace, terms, options: options.clone(), memo })
    }

    pub fn is_confined(&self) -> bool {
        self.workspace.is_confined
    }

    /// Ends all processes and removes all files, though other threads may still hold the workshop.
    pub fn close(&self) {
        self.workspace.close();
    }

    /// The inner error is the compiler's first.
    pub fn build(&self, sources: &Sources, recipe: &Recipe) -> Result<Result<Built, String>> {
        self.builder.build(&self.workspace, sources, recipe)
    }

    /// With no arguments and no input, as on this machine.
    pub fn launch(&self) -> Launch {
        Launch {
            platform: Platform::host(),
            arguments: Vec::new(),
            input: Input::default(),
            cpu: self.terms.cpu,
            seed_shift: 0,
            is_hurried: false,
            joins_errors: false,
        }
    }

    pub fn run(
        &self,
        built: &Built,
        launch: &Launch,
        reach: Reach,
        listener: &dyn Fn(Pipe, &[u8]) -> bool,
    ) -> Result<Ran> {
        run::run(self, built, launch, reach, listener)
    }
}
