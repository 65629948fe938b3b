//! The text of a student's source, to show or to compare.

use super::sources::{Sources, find};
use crate::submission::File;
use crate::text::decode;

#[derive(Clone)]
pub struct Listing {
    /// One with `main` comes first.
    pub files: Vec<SourceFile>,
}

#[derive(Clone)]
pub struct SourceFile {
    /// As it was handed in.
    pub name: String,
    /// What the compiler may call it. A header that a course system renamed has its old name too.
    pub paths: Vec<String>,
    /// Its lines end in LF.
    pub text: String,
}

impl Listing {
    /// The program that was made of the files named in `built`. If none was, any could be the one that was meant, so
    /// all are listed. `None` if there is no source.
    pub fn of(handed_in: &[File], built: &[String]) -> Option<Self> {
        let mut programs = find(handed_in).ok()?;
        if programs.iter().any(|program| program.names == built) {
            programs.retain(|program| program.names == built);
        }
        let mut files: Vec<SourceFile> = Vec::new();
        for file in programs.iter().flat_map(source_files) {
            if !file.text.trim().is_empty() && files.iter().all(|listed| listed.text != file.text) {
                files.push(file);
            }
        }
        (!files.is_empty()).then_some(Self { files })
    }

    /// One file, with no name.
    pub fn of_text(bytes: &[u8]) -> Self {
        Self { files: vec![SourceFile { name: String::new(), paths: Vec::new(), text: lines(bytes) }] }
    }

    pub fn bytes(&self) -> usize {
        self.files.iter().map(|file| file.text.len()).sum()
    }
}

fn source_files(program: &Sources) -> impl Iterator<Item = SourceFile> {
    program.names.iter().zip(&program.paths).map(|(name, path)| {
        let bytes = &program.files[path];
        let paths = program.files.iter().filter(|(_, other)| *other == bytes).map(|(path, _)| path.clone()).collect();
        SourceFile { name: name.clone(), paths, text: lines(bytes) }
    })
}

/// A compiler ends a line at any of the three endings.
fn lines(bytes: &[u8]) -> String {
    decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
}
