//! The machine's C or C++ compiler, run confined.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::toolchain::{self, Toolchain, on_path};
use crate::cache::stamp;
use crate::program::confine::{Confined, Rules};
use crate::program::idleness::Patience;
use crate::program::process::{Exit, MAX_OUTPUT, Process};
use crate::program::sources::Language;
use crate::program::workspace::Workspace;

/// For one step of a build. An honest one takes a second or two at most.
const CPU_LIMIT: Duration = Duration::from_secs(20);
/// It sleeps while its parts work, which on a busy machine may be long. Nothing that it can read would block it.
const PATIENCE: Patience = Patience { asleep: Duration::from_secs(600), silent: None, output: MAX_OUTPUT };
const MAX_FILE_BYTES: u64 = 64 << 20;

/// The variables with which a module system or an SDK points a compiler at its parts. It gets no others.
const VARIABLES: &str = "PATH LD_LIBRARY_PATH LD_RUN_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH \
                         COMPILER_PATH GCC_EXEC_PREFIX SDKROOT DEVELOPER_DIR CONDA_BUILD_SYSROOT";

/// A compiler as the user named it.
pub struct Compiler {
    language: Language,
    pub program: PathBuf,
    /// Those that followed its name in `CC`.
    flags: Vec<String>,
    prepared: OnceLock<Result<Tool, String>>,
}

/// A program of the toolchain, and all that it needs to run confined.
pub struct Tool {
    program: PathBuf,
    flags: Vec<String>,
    pub toolchain: Toolchain,
    links_whole: OnceLock<bool>,
}

/// How a tool ended, and all that it said.
pub struct Finished {
    pub exit: Exit,
    pub messages: String,
}

impl Compiler {
    /// The error says what to install.
    pub fn find(language: Language) -> Result<Self, String> {
        let (names, package) = match language {
            Language::C => (["cc", "gcc", "clang"], "gcc"),
            Language::Cxx => (["c++", "g++", "clang++"], "g++"),
        };
        let variable = language.variable();
        let asked = env::var(variable).unwrap_or_default();
        let mut words = asked.split_whitespace();
        let program = match words.next() {
            Some(name) => on_path(name).ok_or(format!("{variable} names {name}, which was not found")),
            None => names.into_iter().find_map(on_path).ok_or(format!("no {} compiler was found", language.name())),
        };
        let program = program.map_err(|missing| {
            format!(
                "{missing}: install {package} or clang (`apt install build-essential` on Debian and Ubuntu, \
                 `xcode-select --install` on macOS), or set {variable}"
            )
        })?;
        Ok(Self { language, program, flags: words.map(String::from).collect(), prepared: OnceLock::new() })
    }

    /// What tells it from another compiler, or from another version of itself.
    pub fn identity(&self) -> String {
        // Behind ccache, the compiler is named among the flags, or comes later on the PATH.
        let names = self.flags.iter().map(OsStr::new).chain(self.program.file_name());
        let others = Vec::from_iter(names.flat_map(toolchain::all_on_path).map(|program| stamp(&program)));
        let variables = Vec::from_iter(variables().filter(|&(name, _)| name != "PATH"));
        format!("{:?} {:?} {:?} {others:?} {variables:?}", self.program, stamp(&self.program), self.flags)
    }

    /// Whether it may read there, whatever else it turns out to need.
    pub fn always_reads(&self, folder: &Path) -> bool {
        Toolchain::usual(&self.program).includes(folder)
    }

    /// Finds out what it needs, once.
    pub fn tool(&self, workspace: &Workspace) -> Result<&Tool> {
        let prepared = self.prepared.get_or_init(|| self.prepare(workspace).map_err(|error| format!("{error:#}")));
        prepared.as_ref().map_err(|why| anyhow!(why.clone()))
    }

    /// A wrapper may need what no compiler does, such as its own settings. Then the compiler behind it is run instead.
    fn prepare(&self, workspace: &Workspace) -> Result<Tool> {
        let (folder, mut command) = (workspace.folder()?, Command::new(&self.program));
        command.args(&self.flags);
        let survey = toolchain::survey(command, self.language, folder.path())?;
        let toolchain = Toolchain::usual(&self.program).with(&survey);
        let as_named = Tool::new(self.program.clone(), self.flags.clone(), toolchain);
        let is_another = |driver: &PathBuf| driver.canonicalize().ok() != self.program.canonicalize().ok();
        match survey.driver.filter(is_another) {
            Some(driver) if !as_named.builds_empty_program(workspace, self.language, &[])? => {
                let flags = self.flags.iter().skip_while(|word| !word.starts_with('-')).cloned();
                Ok(Tool::new(driver, survey.driver_flags.into_iter().chain(flags).collect(), as_named.toolchain))
            }
            _ => Ok(as_named),
        }
    }
}

impl Tool {
    fn new(program: PathBuf, flags: Vec<String>, toolchain: Toolchain) -> Self {
        Self { program, flags, toolchain, links_whole: OnceLock::new() }
    }

    /// Another program of the same toolchain.
    pub fn sibling(&self, name: &str) -> Option<Self> {
        Some(Self::new(on_path(name)?, Vec::new(), self.toolchain.clone()))
    }

    /// Runs it in a folder. It may read `shared` too.
    pub fn run<S: AsRef<OsStr>>(
        &self,
        workspace: &Workspace,
        [folder, shared]: [&Path; 2],
        arguments: impl IntoIterator<Item = S>,
    ) -> Result<Finished> {
        let mut command = Command::new(&self.program);
        command.args(&self.flags).args(arguments).env_clear().envs(variables());
        toolchain::keep_within(&mut command, folder);
        // Even when it is disabled, ccache stops if there is no home.
        command.env("HOME", folder);
        let rules = Rules {
            confined: Confined::Compiler,
            readable: [&self.toolchain.readable[..], &[self.program.clone(), shared.into()]].concat(),
            folder: folder.into(),
            cpu: CPU_LIMIT,
            max_file_bytes: MAX_FILE_BYTES,
        };
        let mut process = Process::start(workspace, &mut command, &rules, PATIENCE, Vec::new())
            .with_context(|| format!("cannot start {}", self.program.display()))?;
        drop(process.input());
        let mut messages = Vec::new();
        let exit = loop {
            match process.next() {
                Ok((_, bytes)) => messages.extend(bytes),
                Err(exit) => break exit,
            }
        };
        // Neither Ctrl-C nor a full disk is the source's fault.
        workspace.ensure_open()?;
        let messages = String::from_utf8_lossy(&messages).into_owned();
        ensure!(!messages.contains(": No space left on device"), "the temporary folder is full; set TMPDIR to another");
        Ok(Finished { exit, messages })
    }

    /// Whether it can optimise across files, for which clang needs a plug-in in the linker.
    pub fn links_whole(&self, workspace: &Workspace, language: Language) -> bool {
        *self.links_whole.get_or_init(|| self.builds_empty_program(workspace, language, &["-flto"]).unwrap_or(false))
    }

    fn builds_empty_program(&self, workspace: &Workspace, language: Language, flags: &[&str]) -> Result<bool> {
        let folder = workspace.folder()?;
        let source = toolchain::write_empty_program(folder.path(), language)?;
        let finished = self.run(workspace, [folder.path(); 2], flags.iter().copied().chain([source.as_str()]));
        Ok(finished.is_ok_and(|finished| finished.exit == Exit::Status(0)))
    }
}

fn variables() -> impl Iterator<Item = (&'static str, OsString)> {
    VARIABLES.split_whitespace().filter_map(|name| Some((name, env::var_os(name)?)))
}
