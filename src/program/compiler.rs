//! The machine's C or C++ compiler, run confined.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::confine::{Confined, Rules};
use super::idleness::Patience;
use super::process::{Exit, MAX_OUTPUT, Process};
use super::workspace::Workspace;
use crate::cache::stamp;
use crate::facts::BuildError;

/// For one step of a build. An honest one takes a second or two at most.
const CPU_LIMIT: Duration = Duration::from_secs(20);
/// It sleeps while its parts work, which on a busy machine may be long. Nothing that it can read would block it.
const PATIENCE: Patience = Patience { asleep: Duration::from_secs(600), silent: None, output: MAX_OUTPUT };
const MAX_FILE_BYTES: u64 = 64 << 20;
/// The most of a compiler's error that is quoted.
pub const MAX_QUOTED: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C,
    Cxx,
}

pub struct Compiler {
    program: PathBuf,
    /// Those that followed its name in `CC`.
    flags: Vec<String>,
    /// The folders that it and the system are installed under, such as `/usr`.
    prefixes: Vec<PathBuf>,
    links_whole: OnceLock<bool>,
}

impl Compiler {
    /// The error says what to install.
    pub fn find(language: Language) -> Result<Self, String> {
        let (variable, names, what, package) = match language {
            Language::C => ("CC", ["cc", "gcc", "clang"], "C", "gcc"),
            Language::Cxx => ("CXX", ["c++", "g++", "clang++"], "C++", "g++"),
        };
        let asked = env::var(variable).unwrap_or_default();
        let mut words = asked.split_whitespace();
        let program = match words.next() {
            Some(name) => on_path(name).ok_or(format!("{variable} names {name}, which was not found")),
            None => names.into_iter().find_map(on_path).ok_or(format!("no {what} compiler was found")),
        };
        let program = program.map_err(|missing| {
            format!(
                "{missing}: install {package} or clang (`apt install build-essential` on Debian and Ubuntu, \
                 `xcode-select --install` on macOS), or set {variable}"
            )
        })?;
        let installed = [Some(program.clone()), program.canonicalize().ok()].into_iter().flatten();
        let home = env::home_dir();
        let prefix = |file: PathBuf| file.parent().filter(|it| it.ends_with("bin"))?.parent().map(Path::to_owned);
        let own = installed.filter_map(prefix).filter(|prefix| Some(prefix) != home.as_ref());
        let prefixes = ["/", "/usr", "/usr/local"].map(PathBuf::from).into_iter().chain(own).collect();
        Ok(Self { program, flags: words.map(String::from).collect(), prefixes, links_whole: OnceLock::new() })
    }

    /// What tells it from another compiler, or from another version of itself.
    pub fn identity(&self) -> String {
        format!("{:?} {:?} {:?}", self.program, stamp(&self.program), self.flags)
    }

    /// What a program that it has built needs, to start.
    pub fn libraries(&self) -> Vec<PathBuf> {
        let system = ["/etc/ld.so.cache", "/nix/store", "/gnu/store"].map(PathBuf::from);
        self.beneath_prefixes(&["lib", "lib32", "lib64"]).chain(system).collect()
    }

    fn beneath_prefixes(&self, names: &[&str]) -> impl Iterator<Item = PathBuf> {
        self.prefixes.iter().flat_map(move |prefix| names.iter().map(|name| prefix.join(name)))
    }

    pub fn readable(&self) -> Vec<PathBuf> {
        // A toolchain may keep its linker and its headers in a folder named for its target.
        let folders = self.prefixes.iter().flat_map(fs::read_dir).flatten().flatten();
        let targets = folders.filter(|it| it.file_name().to_string_lossy().contains("-linux-")).map(|it| it.path());
        let tools = self.beneath_prefixes(&["bin", "libexec", "include"]).chain(targets);
        tools.chain(self.libraries()).chain([self.program.clone()]).collect()
    }

    /// Another tool of its toolchain, to be run as it is.
    pub fn tool(&self, name: &str) -> Option<Self> {
        let (program, prefixes) = (on_path(name)?, self.prefixes.clone());
        Some(Self { program, flags: Vec::new(), prefixes, links_whole: OnceLock::new() })
    }

    /// Runs it in a folder, from which it may also read `shared`. The inner error is its first, for the author.
    pub fn run<S: AsRef<OsStr>>(
        &self,
        workspace: &Workspace,
        folders: [&Path; 2],
        arguments: impl IntoIterator<Item = S>,
    ) -> Result<Result<(), BuildError>> {
        let (exit, messages) = self.output(workspace, folders, arguments)?;
        Ok(match (exit, first_error(&messages)) {
            (Exit::Status(0), _) => Ok(()),
            (Exit::Status(_) | Exit::OutputLimit, Some(error)) => Err(BuildError::Message(error)),
            _ => Err(BuildError::OverLimit),
        })
    }

    /// The same, but gives how it ended and all that it said.
    pub fn output<S: AsRef<OsStr>>(
        &self,
        workspace: &Workspace,
        [folder, shared]: [&Path; 2],
        arguments: impl IntoIterator<Item = S>,
    ) -> Result<(Exit, String)> {
        let mut command = Command::new(&self.program);
        command.args(&self.flags).args(arguments).env_clear();
        command.env("PATH", env::var_os("PATH").unwrap_or_default()).env("TMPDIR", folder);
        command.env("LC_ALL", "C").env("CCACHE_DISABLE", "1");
        let readable = [self.readable(), vec![shared.into()]].concat();
        let rules = Rules {
            confined: Confined::Compiler,
            readable,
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
        let messages = String::from_utf8_lossy(&messages);
        ensure!(!messages.contains(": No space left on device"), "the temporary folder is full; set TMPDIR to another");
        Ok((exit, messages.into()))
    }

    /// Whether it can optimise across files, for which clang needs a plug-in in the linker.
    pub fn links_whole(&self, workspace: &Workspace) -> bool {
        let builds = || -> Result<bool> {
            let folder = workspace.folder()?;
            fs::write(folder.path().join("empty.c"), "int main(void) { return 0; }\n")?;
            Ok(self.run(workspace, [folder.path(); 2], ["-flto", "empty.c"])?.is_ok())
        };
        *self.links_whole.get_or_init(|| builds().unwrap_or(false))
    }
}

fn on_path(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = if name.contains('/') { vec![PathBuf::new()] } else { env::split_paths(&path).collect() };
    std::path::absolute(folders.into_iter().map(|folder| folder.join(name)).find(|file| file.is_file())?).ok()
}

/// As `queens.c:14:15: error: expected ';' before 'for'`, or the linker's reason.
fn first_error(messages: &str) -> Option<String> {
    if ["limit exceeded", "out of memory", "memory exhausted"].iter().any(|words| messages.contains(words)) {
        return None;
    }
    let linker = ["undefined reference", "multiple definition", "undefined symbol", "duplicate symbol"];
    let error = messages.lines().find_map(|line| match linker.iter().find_map(|words| line.find(words)) {
        Some(start) => line[start..].split(';').next(),
        None => line.to_ascii_lowercase().contains("error:").then_some(line),
    });
    let error = error.or(messages.lines().find(|line| !line.trim().is_empty()))?;
    Some(error.trim().trim_start_matches("./").chars().take(MAX_QUOTED).collect())
}
