//! From sources to an executable: preprocess, wrap, compile, and link with the run-time library.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::compiler::{Compiler, Language};
use super::process::Exit;
use super::sources::{self, Sources};
use super::syntax::{SourceTraits, outline};
use super::workspace::Workspace;
use super::wrap::{self, Rewritten, Wrapping};
use crate::facts::{BuildError, HandoutFunction, Outline, Unset, WhyNotSkipped};

const RUNTIME: [&str; 10] = [
    include_str!("runtime/hooks.h"),
    include_str!("runtime/channel.c"),
    include_str!("runtime/system.c"),
    include_str!("runtime/random.c"),
    include_str!("runtime/clock.c"),
    include_str!("runtime/board.c"),
    include_str!("runtime/skip.c"),
    include_str!("runtime/rehearse.c"),
    include_str!("runtime/search.c"),
    include_str!("runtime/memory.c"),
];

/// As lenient as an old gcc, and as literal about overflow and pointers as one that does not optimise. Each compiler
/// ignores the other's flags.
const LENIENT: &str = "-fpermissive -Wno-everything -fcommon -fwrapv -fno-strict-aliasing -U_FORTIFY_SOURCE";
/// Tried in turn on C source, as a student's compiler may have taken it for any of them.
const C_DIALECTS: [(Language, &str); 3] =
    [(Language::C, "-std=gnu17 -fgnu89-inline"), (Language::C, "-std=gnu2x -include stdbool.h"), CXX_DIALECTS[0]];
const CXX_DIALECTS: [(Language, &str); 3] =
    [(Language::Cxx, "-std=gnu++17"), (Language::Cxx, "-std=gnu++2a"), (Language::Cxx, "-std=gnu++11")];

/// Some warnings come only from the optimiser, so it is not enough to check the syntax.
const WARNINGS: &str = "-Wall -Wextra -O2 -S -o /dev/null";

/// The files that a build makes. No source file's name has this sign.
const PREPROCESSED: &str = "%unit";
const EXECUTABLE: &str = "%program";

/// How a program is compiled.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum BuildMode {
    /// Optimised.
    #[default]
    Usual,
    Unoptimised,
    /// It crashes where C leaves the result to the compiler or the machine.
    Trapping,
    /// It does not build if a `printf` has the wrong type of argument, which prints what a register happens to hold.
    FormatChecked,
    /// It stops with a report at an invalid access, and reports a leak at its end.
    Sanitized,
}

/// The choices that a student's own build may have made otherwise.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipe {
    pub mode: BuildMode,
    /// Windows has a `RAND_MAX` of 32767.
    pub is_for_windows: bool,
    pub replacement: Option<Replacement>,
    pub substitute: Option<Substitute>,
}

/// A part of the program that one of ours takes the place of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Substitute {
    /// `runtime/driver.c` calls the handout's functions.
    Main,
    Displayboard,
}

/// A number to write in the source, wherever it has one of some others.
#[derive(Clone, Debug, PartialEq)]
pub struct Replacement {
    pub old: Vec<u32>,
    pub new: u32,
}

pub struct Executable {
    folder: TempDir,
    pub libraries: Vec<PathBuf>,
    /// Or why it is not wrapped.
    pub wrapping: Result<Wrapping, WhyNotSkipped>,
    pub traits: SourceTraits,
    pub outline: Outline,
    /// The variables that are declared with no value, in the order in which they are poisoned.
    pub filled: Vec<Unset>,
    pub is_sanitized: bool,
    /// What the source was taken for.
    dialect: (Language, &'static str),
}

/// What a build has learnt from the source.
struct Parsed {
    wrapping: Result<Wrapping, WhyNotSkipped>,
    traits: SourceTraits,
    outline: Outline,
    filled: Vec<Unset>,
}

/// The compilers, and what every build shares.
pub struct Builder {
    c: Compiler,
    cxx: Result<Compiler, String>,
    shared: TempDir,
    /// Whether the run-time library compiled. A run that finds every student's facts kept never needs it.
    runtime: OnceLock<Result<(), String>>,
}

/// One try at a build.
struct Compilation<'a> {
    workspace: &'a Workspace,
    compiler: &'a Compiler,
    /// That of this build, and the shared one.
    folders: [&'a Path; 2],
    language: Language,
    flags: String,
}

/// Why a build failed.
enum Failure {
    Source(BuildError),
    Machine(anyhow::Error),
}

impl BuildMode {
    fn flags(self) -> &'static str {
        match self {
            Self::Usual => "-w -O2",
            Self::Unoptimised => "-w -O0",
            Self::Trapping => "-w -O1 -fsanitize=bounds,float-cast-overflow -fsanitize-undefined-trap-on-error",
            Self::FormatChecked => {
                "-O0 -Werror=format -Wno-format-extra-args -Wno-format-security -Wno-format-zero-length"
            }
            // At fixed addresses, so that those of a report can be looked up as they are.
            Self::Sanitized => {
                "-w -O0 -gdwarf-4 -g1 -fno-pie -no-pie -fsanitize=address,bounds -fsanitize-undefined-trap-on-error"
            }
        }
    }
}

impl Executable {
    pub fn path(&self) -> PathBuf {
        self.folder.path().join(EXECUTABLE)
    }

    /// Whether nothing in its source speaks against skipping.
    pub fn may_be_skipped(&self) -> bool {
        self.wrapping.as_ref().is_ok_and(|wrapping| wrapping.objection.is_none())
    }
}

impl Builder {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let (c, shared) = (Compiler::find(Language::C).map_err(|why| anyhow!(why))?, workspace.folder()?);
        fs::write(shared.path().join("hooks.h"), RUNTIME[0])?;
        fs::write(shared.path().join("runtime.c"), RUNTIME.concat())?;
        for name in ["windows.h", "Windows.h", "conio.h"] {
            fs::write(shared.path().join(name), include_str!("runtime/windows.h"))?;
        }
        Ok(Self { c, cxx: Compiler::find(Language::Cxx), shared, runtime: OnceLock::new() })
    }

    pub fn compilers(&self) -> impl Iterator<Item = &Compiler> {
        [&self.c].into_iter().chain(&self.cxx)
    }

    /// Compiles the run-time library, once.
    pub fn prepare(&self, workspace: &Workspace) -> Result<()> {
        let compile = || {
            let flags = "-O1 -w -std=gnu11 -D_GNU_SOURCE -fPIC -c runtime.c".split(' ');
            self.c
                .run(workspace, [self.shared.path(); 2], flags)?
                .map_err(|error| match error {
                    BuildError::Message(message) => anyhow!(message),
                    BuildError::OverLimit => anyhow!("it ran out of time, memory or room"),
                })
                .context("the C compiler does not work here; it may lack the C library's headers (libc6-dev on Debian)")
        };
        self.runtime.get_or_init(|| compile().map_err(|error| format!("{error:#}"))).clone().map_err(|why| anyhow!(why))
    }

    /// The inner error is the compiler's first.
    pub fn build(
        &self,
        workspace: &Workspace,
        sources: &Sources,
        recipe: &Recipe,
    ) -> Result<Result<Executable, BuildError>> {
        self.prepare(workspace)?;
        let folder = workspace.folder()?;
        for (path, bytes) in &sources.files {
            let made = fs::create_dir_all(folder.path().join(sources::folder(path)));
            if let Err(error) = made.and_then(|()| fs::write(folder.path().join(path), bytes)) {
                return Ok(Err(BuildError::Message(format!("{path} could not be saved under that name: {error}"))));
            }
        }
        let is_c = sources.units.iter().all(|unit| sources::language(unit) == Language::C);
        let (mut errors, is_sanitized) = (Vec::new(), recipe.mode == BuildMode::Sanitized);
        for (language, dialect) in if is_c { C_DIALECTS } else { CXX_DIALECTS } {
            let built = self.compiler(language).and_then(|compiler| {
                let across = match sources.units.len() {
                    // The sanitizer guards no global that another file could define too.
                    1 if is_sanitized => "-fno-common",
                    // The wrappers are quick only once they are inlined, from whatever file.
                    2.. if !is_sanitized && compiler.links_whole(workspace) => "-flto",
                    _ => "",
                };
                let flags = [LENIENT, dialect, recipe.mode.flags(), across].join(" ");
                let compilation =
                    Compilation { workspace, compiler, folders: [folder.path(), self.shared.path()], language, flags };
                Ok((compilation.build(sources, recipe)?, compiler.libraries()))
            });
            match built {
                Ok((Parsed { wrapping, traits, outline, filled }, libraries)) => {
                    let dialect = (language, dialect);
                    return Ok(Ok(Executable {
                        folder,
                        libraries,
                        wrapping,
                        traits,
                        outline,
                        filled,
                        is_sanitized,
                        dialect,
                    }));
                }
                Err(Failure::Machine(error)) => return Err(error),
                Err(Failure::Source(error)) => errors.push(error),
            }
            if errors.contains(&BuildError::OverLimit) {
                break;
            }
        }
        Ok(Err(errors.swap_remove(0)))
    }

    /// All that the compiler says of the source as it was written, with the warnings on. `None` if it did not finish.
    pub fn warnings(&self, workspace: &Workspace, sources: &Sources, built: &Executable) -> Result<Option<String>> {
        let (language, dialect) = built.dialect;
        let Ok(compiler) = self.compiler(language) else { return Ok(None) };
        let folders = [built.folder.path(), self.shared.path()];
        let compilation =
            Compilation { workspace, compiler, folders, language, flags: format!("{dialect} {WARNINGS}") };
        let mut messages = String::new();
        for unit in &sources.units {
            let flags = compilation.flags.split_whitespace().map(String::from);
            match compiler.output(workspace, folders, flags.chain(compilation.input(unit, sources)))? {
                (Exit::Status(_) | Exit::OutputLimit, said) => messages += &said,
                _ => return Ok(None),
            }
        }
        Ok(Some(messages))
    }

    /// A `file:line` for each address in a sanitized program. It is empty where there is no `addr2line`.
    pub fn lines_at(&self, workspace: &Workspace, built: &Executable, addresses: &[&str]) -> Result<String> {
        let Some(tool) = self.c.tool("addr2line") else { return Ok(String::new()) };
        Ok(tool.output(workspace, [built.folder.path(); 2], ["-e", EXECUTABLE].iter().chain(addresses))?.1)
    }

    /// A missing C++ compiler costs only the programs that need it.
    fn compiler(&self, language: Language) -> Result<&Compiler, Failure> {
        match language {
            Language::C => Ok(&self.c),
            Language::Cxx => self.cxx.as_ref().map_err(|why| Failure::Source(BuildError::Message(why.clone()))),
        }
    }
}

/// A `main` of ours, with the program's own names for the handout's functions.
fn driver(outline: &Outline) -> String {
    let call = |function| outline.taking_a_board(function).map_or("0".to_owned(), |name| format!("{name}(b, n)"));
    include_str!("runtime/driver.c")
        .replace("SHUFFLE(b, n)", &call(HandoutFunction::Randperm))
        .replace("CHECK(b, n)", &call(HandoutFunction::Checkboard))
        .replace("DISPLAY(b, n)", &call(HandoutFunction::Displayboard))
}

impl Compilation<'_> {
    fn build(&self, sources: &Sources, recipe: &Recipe) -> Result<Parsed, Failure> {
        let mut units =
            sources.units.iter().map(|unit| self.preprocess(unit, sources, recipe)).collect::<Result<Vec<_>, _>>()?;
        if let Some(Replacement { old, new }) = &recipe.replacement {
            units = wrap::with_literal(&units, old, *new);
        }
        let outline = outline(&units);
        match (recipe.substitute, outline.taking_a_board(HandoutFunction::Displayboard)) {
            (Some(Substitute::Main), _) => units[0] += &driver(&outline),
            (Some(Substitute::Displayboard), Some(name)) => units = wrap::with_right_display(&units, name),
            _ => {}
        }
        let Rewritten { units: wrapped, wrapping, filled } = wrap::rewrite(&units, self.language == Language::C);
        let wrapping = match self.link(&wrapped) {
            Err(Failure::Source(BuildError::Message(_))) if wrapped != units => {
                self.link(&units)?;
                wrapping.and_then(|Wrapping { shuffle, check, .. }| {
                    Err(WhyNotSkipped::WrappersDoNotCompile { shuffle, check })
                })
            }
            linked => linked.map(|()| wrapping)?,
        };
        Ok(Parsed { wrapping, traits: SourceTraits::of(&units), outline, filled })
    }

    fn run<'s>(&'s self, arguments: impl IntoIterator<Item = &'s str>) -> Result<(), Failure> {
        let ran = self.compiler.run(self.workspace, self.folders, self.flags.split_whitespace().chain(arguments));
        ran.map_err(Failure::Machine)?.map_err(Failure::Source)
    }

    fn shared(&self, name: &str) -> String {
        self.folders[1].join(name).to_string_lossy().into_owned()
    }

    /// The arguments that name a unit, and all that it needs to be read.
    fn input(&self, unit: &str, sources: &Sources) -> Vec<String> {
        let language = if self.language == Language::C { "c" } else { "c++" };
        // For a header of the program's that it names in angle brackets.
        let folders: BTreeSet<String> =
            sources.files.keys().map(|it| format!("-idirafter./{}", sources::folder(it))).collect();
        let named = ["-idirafter".into(), self.shared(""), "-x".into(), language.into(), format!("./{unit}")];
        named.into_iter().chain(folders).chain(sources.defines.clone()).collect()
    }

    /// The text has a character for each byte, so that strings in any encoding come back as they were.
    fn preprocess(&self, unit: &str, sources: &Sources, recipe: &Recipe) -> Result<String, Failure> {
        let (hooks, input) = (self.shared("hooks.h"), self.input(unit, sources));
        let mut arguments = vec!["-E", "-include", &hooks, "-o", PREPROCESSED];
        arguments.extend(recipe.is_for_windows.then_some("-D__NQ_RAND_MAX=32767"));
        arguments.extend((recipe.substitute == Some(Substitute::Main)).then_some("-Dmain=__nq_own_main"));
        self.run(arguments.into_iter().chain(input.iter().map(String::as_str)))?;
        let bytes = fs::read(self.folders[0].join(PREPROCESSED)).map_err(|error| Failure::Machine(error.into()))?;
        Ok(bytes.into_iter().map(char::from).collect())
    }

    fn link(&self, units: &[String]) -> Result<(), Failure> {
        let mut inputs = Vec::new();
        for (index, text) in units.iter().enumerate() {
            let name = format!("%{index}.{}", if self.language == Language::C { "i" } else { "ii" });
            let bytes: Vec<u8> = text.chars().map(|c| c as u8).collect();
            fs::write(self.folders[0].join(&name), bytes).map_err(|error| Failure::Machine(error.into()))?;
            inputs.push(name);
        }
        inputs.push(self.shared("runtime.o"));
        self.run(inputs.iter().map(String::as_str).chain(["-o", EXECUTABLE, "-lm", "-ldl"]))
    }
}
