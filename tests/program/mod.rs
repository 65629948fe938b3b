//! `exec` and `--build`. Only Linux can confine, so only there do these run.

#![cfg(target_os = "linux")]

mod attempts;
mod cheats;
mod commands;
mod earned;
mod exactness;
mod exec;
mod fairness;
mod generated;
mod guards;
mod kept;
mod marks;
mod planted;
mod platforms;
mod reports;
mod stuck;
mod toolchains;
mod verdicts;

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::*;

/// A program with this as the body of its `main`.
pub fn source(body: &str) -> String {
    let headers = "stdio stdlib string signal unistd fcntl netinet/in sys/ptrace sys/resource sys/socket sys/stat sys/time sys/un";
    let includes: String = headers.split(' ').map(|header| format!("#include <{header}.h>\n")).collect();
    format!("{includes}int main(int argc, char **argv) {{\n{body}\n}}\n")
}

/// A plain solution for the ID G00001234, through size 10, with some of its text replaced.
pub fn queens(changes: &[(&str, &str)]) -> String {
    changed(include_str!("../data/programs/plain.c"), changes)
}

pub fn changed(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.into(), |source: String, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replacen(old, new, 1)
    })
}

/// A temporary folder of files.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, bytes)| folder.write(name.as_ref(), bytes));
        folder
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let file = self.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }

    pub fn exec(&self, flags: &str) -> Command {
        let mut command = nqueens("exec");
        command.arg(self.path()).args(flags.split_whitespace());
        command
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}
