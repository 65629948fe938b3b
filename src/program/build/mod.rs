//! From sources to an executable, in one dialect.
//!
//! | Step | File |
//! |---|---|
//! | find the compiler, and the files that it needs | `compiler`, `toolchain` |
//! | choose a language, a standard and a system; and how to build | `dialect`, `recipe` |
//! | respell what only Windows or macOS would take | `respell` |
//! | preprocess, wrap, compile, and link with the run-time library | `compilation` |
//! | keep the program's own names apart from the libraries' | `own_names` |
//! | say what went wrong | `errors` |

mod compilation;
mod compiler;
mod dialect;
mod errors;
mod own_names;
mod recipe;
mod respell;
mod toolchain;

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow, bail};
use compilation::{Compilation, EXECUTABLE, Parsed};
pub use compiler::Compiler;
use compiler::Tool;
pub use dialect::Dialect;
pub use errors::{Failure, MAX_QUOTED, Rejection};
pub use recipe::{BuildMode, Recipe, Replacement, Substitute};
use tempfile::TempDir;

use super::process::Exit;
use super::sources::{Language, Sources};
use super::syntax::SourceTraits;
use super::workspace::Workspace;
use super::wrap::Wrapping;
use crate::facts::{BuiltAs, Outline, Unset, WhyNotSkipped};

const HOOKS: &str = include_str!("../runtime/hooks.h");
const RUNTIME: [&str; 10] = [
    HOOKS,
    include_str!("../runtime/channel.c"),
    include_str!("../runtime/system.c"),
    include_str!("../runtime/random.c"),
    include_str!("../runtime/clock.c"),
    include_str!("../runtime/board.c"),
    include_str!("../runtime/skip.c"),
    include_str!("../runtime/rehearse.c"),
    include_str!("../runtime/search.c"),
    include_str!("../runtime/memory.c"),
];
const RUNTIME_FLAGS: &str = "-O1 -w -std=gnu11 -D_GNU_SOURCE -fPIC -c runtime.c";

pub struct Executable {
    folder: TempDir,
    pub libraries: Vec<PathBuf>,
    /// Or why it is not wrapped.
    pub wrapping: Result<Wrapping, WhyNotSkipped>,
    pub traits: SourceTraits,
    pub outline: Outline,
    /// The variables that are declared with no value, in the order in which they are poisoned.
    pub filled: Vec<Unset>,
    /// Its own names that a library here has a use for.
    pub renamed: Vec<String>,
    pub is_for_windows: bool,
    pub is_sanitized: bool,
    /// What the source was taken for.
    pub dialect: Dialect,
    has_wide_spaces: bool,
}

/// The compilers, and what every build shares.
pub struct Builder {
    c: Compiler,
    /// Or why there is none.
    cxx: Result<Compiler, String>,
    shared: TempDir,
    /// Whether the run-time library compiled. A run that finds every student's facts kept never needs it.
    runtime: OnceLock<Result<(), String>>,
    workspace: Arc<Workspace>,
}

impl Executable {
    pub fn path(&self) -> PathBuf {
        self.folder.path().join(EXECUTABLE)
    }

    pub fn built_as(&self) -> BuiltAs {
        BuiltAs { system: self.dialect.system, has_wide_spaces: self.has_wide_spaces }
    }

    /// Whether nothing in its source speaks against skipping.
    pub fn may_be_skipped(&self) -> bool {
        self.wrapping.as_ref().is_ok_and(|wrapping| wrapping.objection.is_none())
    }
}

impl Builder {
    pub fn new(workspace: Arc<Workspace>) -> Result<Self> {
        let (c, shared) = (Compiler::find(Language::C).map_err(|why| anyhow!(why))?, workspace.folder()?);
        fs::write(shared.path().join("hooks.h"), HOOKS)?;
        fs::write(shared.path().join("runtime.c"), RUNTIME.concat())?;
        for (name, text) in dialect::HEADERS {
            fs::write(shared.path().join(name), text)?;
        }
        Ok(Self { c, cxx: Compiler::find(Language::Cxx), shared, runtime: OnceLock::new(), workspace })
    }

    pub fn compilers(&self) -> impl Iterator<Item = &Compiler> {
        [&self.c].into_iter().chain(&self.cxx)
    }

    /// The error says what to install.
    pub fn compiler(&self, language: Language) -> Result<&Compiler, String> {
        match language {
            Language::C => Ok(&self.c),
            Language::Cxx => self.cxx.as_ref().map_err(String::clone),
        }
    }

    pub fn build(&self, sources: &Sources, recipe: &Recipe, dialect: Dialect) -> Result<Executable, Failure> {
        let runtime = self.runtime.get_or_init(|| self.compile_runtime().map_err(|error| format!("{error:#}")));
        runtime.clone().map_err(|why| anyhow!(why))?;
        let folder = self.workspace.folder()?;
        let compilation = self.compilation(&folder, sources, dialect, recipe.is_for_windows)?;
        let Parsed { wrapping, traits, outline, filled, renamed } = compilation.build(recipe)?;
        Ok(Executable {
            libraries: compilation.compiler.toolchain.libraries.clone(),
            folder,
            wrapping,
            traits,
            outline,
            filled,
            renamed,
            is_for_windows: recipe.is_for_windows,
            is_sanitized: recipe.mode == BuildMode::Sanitized,
            dialect,
            has_wide_spaces: sources.has_wide_spaces,
        })
    }

    /// All that the compiler says of the source, unwrapped and with the warnings on. `None` if it did not finish.
    pub fn warnings(&self, sources: &Sources, built: &Executable) -> Result<Option<String>> {
        self.compilation(&built.folder, sources, built.dialect, built.is_for_windows)?.warnings()
    }

    /// A `file:line` for each address in a sanitized program. It is empty where there is no `addr2line`.
    pub fn lines_at(&self, built: &Executable, addresses: &[&str]) -> Result<String> {
        let Some(tool) = self.tool(Language::C)?.sibling("addr2line") else { return Ok(String::new()) };
        let arguments = ["-e", EXECUTABLE].into_iter().chain(addresses.iter().copied());
        Ok(tool.run(&self.workspace, [built.folder.path(); 2], arguments)?.messages)
    }

    fn tool(&self, language: Language) -> Result<&Tool> {
        self.compiler(language).map_err(|why| anyhow!(why))?.tool(&self.workspace)
    }

    fn compile_runtime(&self) -> Result<()> {
        let finished =
            self.tool(Language::C)?.run(&self.workspace, [self.shared.path(); 2], RUNTIME_FLAGS.split(' '))?;
        if finished.exit != Exit::Status(0) {
            bail!(errors::first_error(&finished.messages).unwrap_or("it ran out of time, memory or room".into()));
        }
        Ok(())
    }

    fn compilation<'a>(
        &'a self,
        folder: &'a TempDir,
        sources: &'a Sources,
        dialect: Dialect,
        is_for_windows: bool,
    ) -> Result<Compilation<'a>> {
        Ok(Compilation {
            workspace: &self.workspace,
            compiler: self.tool(dialect.language)?,
            folder: folder.path(),
            shared: self.shared.path(),
            sources,
            dialect,
            is_for_windows,
        })
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::program::syntax::is_among;

    #[test]
    fn every_name_that_the_runtime_takes_from_the_library_is_kept_from_programs() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("runtime.c"), RUNTIME.concat()).unwrap();
        let run = |program: &str, arguments: &str| {
            let output = Command::new(program).args(arguments.split(' ')).current_dir(&folder).output().ok()?;
            assert!(output.status.success(), "{output:?}");
            String::from_utf8(output.stdout).ok()
        };
        run("cc", RUNTIME_FLAGS).unwrap();
        let mut symbols = run("nm", "-u runtime.o").unwrap();
        if run("clang", RUNTIME_FLAGS).is_some() {
            symbols += &run("nm", "-u runtime.o").unwrap();
        }
        let names = Vec::from_iter(symbols.lines().filter_map(|line| line.trim().strip_prefix("U ")));
        assert!(names.contains(&"write"));
        for name in names.iter().filter(|name| !name.starts_with("__") && **name != "_GLOBAL_OFFSET_TABLE_") {
            assert!(is_among(name, own_names::RUNTIME_IMPORTS), "{name}");
        }
    }
}
