//! One try at a build: preprocess, wrap, compile, and link with the run-time library.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;

use super::compiler::Tool;
use super::dialect::Dialect;
use super::errors::{Failure, Rejection, Stage};
use super::recipe::{BuildMode, Recipe, Replacement, Substitute};
use super::{own_names, respell};
use crate::facts::{BuildError, HandoutFunction, Outline, System, Unset, WhyNotSkipped};
use crate::program::process::Exit;
use crate::program::sources::{self, Language, Sources};
use crate::program::syntax::{SourceTraits, outline};
use crate::program::workspace::Workspace;
use crate::program::wrap::{self, Rewritten, Wrapping};

/// As lenient as an old gcc, and as literal about overflow and pointers as one that does not optimise. Each compiler
/// ignores the other's flags.
const LENIENT: &str = "-fpermissive -Wno-everything -fcommon -fwrapv -fno-strict-aliasing -U_FORTIFY_SOURCE";
/// Some warnings come only from the optimiser, so it is not enough to check the syntax.
const WARNINGS: &str = "-Wall -Wextra -O2 -S -o /dev/null";

/// The files that a build makes. No source file's name has this sign.
const PREPROCESSED: &str = "%unit";
pub const EXECUTABLE: &str = "%program";

pub struct Compilation<'a> {
    pub workspace: &'a Workspace,
    pub compiler: &'a Tool,
    /// That of this build, and the one with the run-time library and our headers.
    pub folder: &'a Path,
    pub shared: &'a Path,
    pub sources: &'a Sources,
    pub dialect: Dialect,
    /// Whether it is to have Windows's generator.
    pub is_for_windows: bool,
}

/// What a build has learnt from the source.
pub struct Parsed {
    pub wrapping: Result<Wrapping, WhyNotSkipped>,
    pub traits: SourceTraits,
    pub outline: Outline,
    pub filled: Vec<Unset>,
    pub renamed: Vec<String>,
}

impl Compilation<'_> {
    pub fn build(&self, recipe: &Recipe) -> Result<Parsed, Failure> {
        self.save_sources()?;
        let flags = [LENIENT, self.dialect.flags, recipe.mode.flags(), self.flag_across_units(recipe.mode)].join(" ");
        let mut units = Vec::new();
        for unit in &self.sources.units {
            units.push(self.preprocess(&flags, unit, recipe)?);
        }
        if let Some(Replacement { old, new }) = &recipe.replacement {
            units = wrap::with_literal(&units, old, *new);
        }
        let outline = outline(&units);
        match (recipe.substitute, outline.taking_a_board(HandoutFunction::Displayboard)) {
            (Some(Substitute::Main), _) => units[0] += &driver(&outline),
            (Some(Substitute::Displayboard), Some(name)) => units = wrap::with_right_display(&units, name),
            _ => {}
        }

        let clashing = own_names::clashing(&units, self.dialect);
        // Renaming must not mend a clash that the student's own compiler would have found.
        if !clashing.is_empty() && self.dialect.system != System::Windows {
            self.run(Stage::Compiling, &flags, [self.save_units(&units)?, vec!["-fsyntax-only".into()]].concat())?;
        }
        let link = |units: &[String]| self.link(&flags, &own_names::rename(units, &clashing, self.dialect.language));
        let Rewritten { units: wrapped, wrapping, filled } =
            wrap::rewrite(&units, self.dialect.language == Language::C);
        let wrapping = match link(&wrapped) {
            Err(Failure::Source(rejection)) if wrapped != units && rejection.error != BuildError::OverLimit => {
                link(&units)?;
                wrapping.and_then(|Wrapping { shuffle, check, .. }| {
                    Err(WhyNotSkipped::WrappersDoNotCompile { shuffle, check })
                })
            }
            linked => linked.map(|()| wrapping)?,
        };
        let renamed = clashing.into_iter().map(String::from).collect();
        Ok(Parsed { wrapping, traits: SourceTraits::of(&units), outline, filled, renamed })
    }

    /// For a folder in which the source has been built. `None` if the compiler did not finish.
    pub fn warnings(&self) -> Result<Option<String>> {
        let mut messages = String::new();
        for unit in &self.sources.units {
            let flags = self.dialect.flags.split_whitespace().chain(WARNINGS.split(' ')).map(String::from);
            let finished =
                self.compiler.run(self.workspace, [self.folder, self.shared], flags.chain(self.input(unit)))?;
            if !matches!(finished.exit, Exit::Status(_) | Exit::OutputLimit) {
                return Ok(None);
            }
            messages += &finished.messages;
        }
        Ok(Some(messages))
    }

    fn save_sources(&self) -> Result<(), Failure> {
        for (path, bytes) in &self.sources.files {
            let respelt = respell::for_system(self.dialect.system, &text_of(bytes), self.sources);
            let made = fs::create_dir_all(self.folder.join(sources::folder(path)));
            if let Err(error) = made.and_then(|()| fs::write(self.folder.join(path), bytes_of(&respelt))) {
                let message = format!("{path} could not be saved under that name: {error}");
                return Err(Failure::Source(Rejection::before_compiling(message)));
            }
        }
        Ok(())
    }

    fn flag_across_units(&self, mode: BuildMode) -> &'static str {
        match (self.sources.units.len(), mode == BuildMode::Sanitized) {
            // The sanitizer guards no global that another file could define too.
            (1, true) => "-fno-common",
            // The wrappers are quick only once they are inlined, from whatever file.
            (2.., false) if self.compiler.links_whole(self.workspace, self.dialect.language) => "-flto",
            _ => "",
        }
    }

    fn run(&self, stage: Stage, flags: &str, arguments: Vec<String>) -> Result<(), Failure> {
        let arguments = flags.split_whitespace().map(String::from).chain(arguments);
        let finished = self.compiler.run(self.workspace, [self.folder, self.shared], arguments)?;
        if finished.exit == Exit::Status(0) {
            return Ok(());
        }
        Err(Failure::Source(Rejection::new(stage, &finished, self.sources)))
    }

    fn shared(&self, name: &str) -> String {
        self.shared.join(name).to_string_lossy().into_owned()
    }

    /// The arguments that name a unit, and all that it needs to be read.
    fn input(&self, unit: &str) -> Vec<String> {
        let language = if self.dialect.language == Language::C { "c" } else { "c++" };
        let mut arguments =
            vec!["-idirafter".into(), self.shared(""), "-x".into(), language.into(), format!("./{unit}")];
        // For a header of the program's that it names in angle brackets.
        let folders = BTreeSet::from_iter(self.sources.files.keys().map(|path| sources::folder(path)));
        arguments.extend(folders.iter().map(|folder| format!("-idirafter./{folder}")));
        for header in self.dialect.preincluded().into_iter().chain(self.is_for_windows.then_some("nq_windows_limits.h"))
        {
            arguments.extend(["-include".into(), self.shared(header)]);
        }
        arguments.extend(self.dialect.defines(self.sources));
        arguments.extend(self.sources.defines.clone());
        arguments
    }

    fn preprocess(&self, flags: &str, unit: &str, recipe: &Recipe) -> Result<String, Failure> {
        let mut arguments = ["-E", "-include", &self.shared("hooks.h"), "-o", PREPROCESSED].map(String::from).to_vec();
        arguments.extend((recipe.substitute == Some(Substitute::Main)).then(|| "-Dmain=__nq_own_main".into()));
        self.run(Stage::Preprocessing, flags, [arguments, self.input(unit)].concat())?;
        Ok(text_of(&fs::read(self.folder.join(PREPROCESSED))?))
    }

    /// Gives the files' names.
    fn save_units(&self, units: &[String]) -> Result<Vec<String>, Failure> {
        let mut names = Vec::new();
        for (index, text) in units.iter().enumerate() {
            let name = format!("%{index}.{}", if self.dialect.language == Language::C { "i" } else { "ii" });
            fs::write(self.folder.join(&name), bytes_of(text))?;
            names.push(name);
        }
        Ok(names)
    }

    fn link(&self, flags: &str, units: &[String]) -> Result<(), Failure> {
        let mut arguments = self.save_units(units)?;
        arguments.extend([&self.shared("runtime.o"), "-o", EXECUTABLE, "-lm", "-ldl"].map(String::from));
        for folder in &self.compiler.toolchain.run_path {
            // With the old tag, the folder also serves the libraries that a library needs.
            arguments.extend([
                "-Wl,--disable-new-dtags".into(),
                "-Xlinker".into(),
                format!("-rpath={}", folder.display()),
            ]);
        }
        self.run(Stage::Compiling, flags, arguments)
    }
}

/// A character for each byte, so that strings in any encoding come back as they were.
fn text_of(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn bytes_of(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

/// A `main` of ours, with the program's own names for the handout's functions.
fn driver(outline: &Outline) -> String {
    let call = |function| outline.taking_a_board(function).map_or("0".to_owned(), |name| format!("{name}(b, n)"));
    include_str!("../runtime/driver.c")
        .replace("SHUFFLE(b, n)", &call(HandoutFunction::Randperm))
        .replace("CHECK(b, n)", &call(HandoutFunction::Checkboard))
        .replace("DISPLAY(b, n)", &call(HandoutFunction::Displayboard))
}
