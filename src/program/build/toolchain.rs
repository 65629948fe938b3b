//! Which files a compiler needs, so that it can be confined to them.
//!
//! A wrapper script, ccache or a module system may have put its parts anywhere. So it builds an empty program of ours
//! once, unconfined, while it and the loader say what they use.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail};

use super::errors::first_error;
use crate::cache::{Cache, FACTS};
use crate::program::sources::Language;

const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
/// Nix and Guix keep each library in a folder of its own there.
const SYSTEM_LIBRARIES: [&str; 3] = ["/etc/ld.so.cache", "/nix/store", "/gnu/store"];
const LIBRARY_FOLDERS: [&str; 3] = ["lib", "lib32", "lib64"];
const TOOL_FOLDERS: [&str; 3] = ["bin", "libexec", "include"];

#[derive(Clone, Default)]
pub struct Toolchain {
    /// What the compiler may read.
    pub readable: Vec<PathBuf>,
    /// What a program that it has built may read, to start.
    pub libraries: Vec<PathBuf>,
    /// The folders of `LD_LIBRARY_PATH`. A program gets no environment, so they are linked into it.
    pub run_path: Vec<PathBuf>,
}

/// What a build was seen to use.
#[derive(Default)]
pub struct Survey {
    /// The compiler itself, behind any wrapper, and the flags that stand in for the name that it was called by.
    pub driver: Option<PathBuf>,
    pub driver_flags: Vec<String>,
    files: BTreeSet<PathBuf>,
    header_folders: Vec<PathBuf>,
    library_folders: Vec<PathBuf>,
}

impl Toolchain {
    /// The system's folders, and those of the prefix that a program is installed under.
    pub fn usual(program: &Path) -> Self {
        let mut toolchain = Self::default();
        toolchain.add_libraries(SYSTEM_LIBRARIES.map(PathBuf::from));
        for prefix in SYSTEM_PREFIXES.map(PathBuf::from).into_iter().chain(prefixes(program)) {
            toolchain.add_prefix(&prefix);
        }
        toolchain.readable.push(program.into());
        toolchain
    }

    /// With all that the survey found, but for any folder that holds the user's own files.
    pub fn with(mut self, survey: &Survey) -> Self {
        let loader_folders = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let loader_folders = Vec::from_iter(env::split_paths(&loader_folders).filter(|it| it.is_absolute()));
        let mut found = Self::default();
        for prefix in BTreeSet::from_iter(survey.files.iter().flat_map(|file| prefixes(file))) {
            found.add_prefix(&prefix);
        }
        found.add_libraries(survey.library_folders.iter().chain(&loader_folders).cloned());
        found.readable.extend(survey.files.iter().chain(&survey.header_folders).cloned());

        let private = private_folders();
        let is_public = |path: &PathBuf| {
            path.canonicalize().is_ok_and(|path| !private.iter().any(|folder| folder.starts_with(&path)))
        };
        self.readable.extend(found.readable.into_iter().filter(is_public));
        self.libraries.extend(found.libraries.into_iter().filter(is_public));
        Self {
            readable: outermost(&self.readable),
            libraries: outermost(&self.libraries),
            run_path: loader_folders.into_iter().filter(is_public).collect(),
        }
    }

    pub fn includes(&self, folder: &Path) -> bool {
        nearest_existing(folder).is_some_and(|folder| outermost(&self.readable).iter().any(|it| folder.starts_with(it)))
    }

    fn add_prefix(&mut self, prefix: &Path) {
        self.add_libraries(LIBRARY_FOLDERS.map(|name| prefix.join(name)));
        self.readable.extend(TOOL_FOLDERS.map(|name| prefix.join(name)));
        // A toolchain may keep its linker and its headers in a folder named for its target.
        let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
        let targets = entries.filter(|entry| entry.file_name().to_string_lossy().contains("-linux-"));
        self.readable.extend(targets.map(|entry| entry.path()));
    }

    fn add_libraries(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            self.readable.push(path.clone());
            self.libraries.push(path);
        }
    }
}

/// `/opt/gcc` for `/opt/gcc/bin/cc`, and the same for what that links to. The user's home is no prefix.
fn prefixes(program: &Path) -> Vec<PathBuf> {
    let installed = [Some(program.to_owned()), program.canonicalize().ok()].into_iter().flatten();
    let prefix = |file: PathBuf| file.parent().filter(|folder| folder.ends_with("bin"))?.parent().map(Path::to_owned);
    installed.filter_map(prefix).filter(|prefix| Some(prefix) != env::home_dir().as_ref()).collect()
}

/// Where rosters, other students' work and the facts about it are likely to be.
fn private_folders() -> Vec<PathBuf> {
    let cache = Cache::of_user(FACTS).map(|cache| cache.folder().to_owned());
    let folders = [env::home_dir(), env::current_dir().ok(), Some(env::temp_dir()), cache].into_iter().flatten();
    folders.filter_map(|folder| nearest_existing(&folder)).collect()
}

/// The real path of a folder or, if it is yet to be made, of the one that it will lie in.
fn nearest_existing(folder: &Path) -> Option<PathBuf> {
    folder.ancestors().find_map(|ancestor| ancestor.canonicalize().ok())
}

/// Each path costs a rule in every process, so those within another are left out.
fn outermost(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(BTreeSet::from_iter(paths.iter().flat_map(|path| path.canonicalize())));
    paths.dedup_by(|later, earlier| later.starts_with(earlier));
    paths
}

/// Has a compiler leave its files in this folder, and speak English.
pub fn keep_within(compiler: &mut Command, folder: &Path) {
    compiler.current_dir(folder).env("TMPDIR", folder).env("LC_ALL", "C").env("CCACHE_DISABLE", "1");
}

/// Gives its file's name.
pub fn write_empty_program(folder: &Path, language: Language) -> Result<String> {
    let name = format!("empty.{}", language.extension());
    fs::write(folder.join(&name), "int main(void) { return 0; }\n")?;
    Ok(name)
}

/// Runs the compiler in an empty folder.
pub fn survey(mut compiler: Command, language: Language, folder: &Path) -> Result<Survey> {
    let (source, logs) = (write_empty_program(folder, language)?, folder.join("loader"));
    fs::create_dir(&logs)?;
    keep_within(&mut compiler, folder);
    compiler.args(["-v", &source]).env("LD_DEBUG", "libs").env("LD_DEBUG_OUTPUT", logs.join("log"));
    let output = compiler.stdin(Stdio::null()).output().context("it cannot be started")?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if !output.status.success() {
        bail!(first_error(&said).unwrap_or_else(|| format!("it ended with {}", output.status)));
    }

    let mut survey = Survey::default();
    said.lines().for_each(|line| survey.read_compilers_line(line, language));
    for log in fs::read_dir(&logs)? {
        String::from_utf8_lossy(&fs::read(log?.path())?).lines().for_each(|line| survey.read_loaders_line(line));
    }
    survey.files.extend(survey.driver.clone());
    Ok(survey)
}

impl Survey {
    /// gcc and clang indent the commands that they run, and the folders that they look for headers in.
    fn read_compilers_line(&mut self, line: &str, language: Language) {
        let words: Vec<&str> = line.split_whitespace().map(|word| word.trim_matches('"')).collect();
        if let Some(driver) = line.strip_prefix("COLLECT_GCC=") {
            self.driver = on_path(driver);
        } else if let [driver, "-cc1", ..] = words[..] {
            self.driver = on_path(driver);
            self.driver_flags = Vec::from_iter((language == Language::Cxx).then(|| "--driver-mode=g++".to_owned()));
        } else if line.starts_with(" /") && Path::new(line.trim()).is_dir() {
            self.header_folders.push(line.trim().into());
        }
        let absolute = |word: &str| Some(PathBuf::from(word)).filter(|path| path.is_absolute());
        for (at, word) in words.iter().enumerate() {
            self.files.extend(absolute(word).filter(|path| path.is_file()));
            self.library_folders.extend(word.strip_prefix("-L").or(word.strip_prefix("-rpath=")).and_then(absolute));
            if matches!(*word, "-L" | "-rpath") {
                self.library_folders.extend(words.get(at + 1).copied().and_then(absolute));
            }
        }
    }

    /// glibc's loader names each library that it has loaded, and then the program.
    fn read_loaders_line(&mut self, line: &str) {
        let named = line.split_once("calling init: ").or(line.split_once("initialize program: "));
        self.files.extend(named.and_then(|(_, name)| on_path(name)));
    }
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    all_on_path(OsStr::new(name)).into_iter().next()
}

/// A name with a `/` in it is a path already.
pub fn all_on_path(name: &OsStr) -> Vec<PathBuf> {
    let (path, has_folder) = (env::var_os("PATH").unwrap_or_default(), name.as_encoded_bytes().contains(&b'/'));
    let folders = if has_folder { vec![PathBuf::new()] } else { env::split_paths(&path).collect() };
    let files = folders.into_iter().map(|folder| folder.join(name)).filter(|file| file.is_file());
    files.flat_map(std::path::absolute).collect()
}
