//! Why a build failed.

use std::io;

use super::compiler::Finished;
use super::own_names;
use crate::facts::BuildError;
use crate::program::process::Exit;
use crate::program::sources::Sources;
use crate::program::syntax::stray_character;
use crate::text::decode;

/// The most of a compiler's error that is quoted.
pub const MAX_QUOTED: usize = 300;

const OF_LINKER: [&str; 5] =
    ["undefined reference", "multiple definition", "undefined symbol", "duplicate symbol", "cannot find "];
const OF_LIMITS: [&str; 3] = ["limit exceeded", "out of memory", "memory exhausted"];

pub enum Failure {
    Source(Rejection),
    Machine(anyhow::Error),
}

/// The first error, and what tells how near the source came to building.
pub struct Rejection {
    pub error: BuildError,
    pub stage: Stage,
    pub errors: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Preprocessing,
    Compiling,
    Linking,
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Machine(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Machine(error.into())
    }
}

impl Rejection {
    pub(super) fn before_compiling(message: String) -> Self {
        Self { error: BuildError::Message(message), stage: Stage::Preprocessing, errors: 1 }
    }

    pub(super) fn new(stage: Stage, Finished { exit, messages }: &Finished, sources: &Sources) -> Self {
        let error = match (exit, first_error(messages)) {
            (Exit::Status(_) | Exit::OutputLimit, Some(message)) => {
                BuildError::Message(message.replace(own_names::PREFIX, ""))
            }
            _ => BuildError::OverLimit,
        };
        let has_linked = OF_LINKER.iter().any(|words| messages.contains(words));
        Self {
            error: as_stray_character(&error, sources).unwrap_or(error),
            stage: if has_linked { Stage::Linking } else { stage },
            errors: messages.lines().filter_map(error_in).count(),
        }
    }
}

/// As `queens.c:14:15: error: expected ';' before 'for'`, or the linker's reason. `None` if it met a limit.
pub(super) fn first_error(messages: &str) -> Option<String> {
    if OF_LIMITS.iter().any(|words| messages.contains(words)) {
        return None;
    }
    let error = messages.lines().find_map(error_in).or(messages.lines().rfind(|line| !line.trim().is_empty()))?;
    Some(error.trim().trim_start_matches("./").chars().take(MAX_QUOTED).collect())
}

fn error_in(line: &str) -> Option<&str> {
    match OF_LINKER.iter().find_map(|words| line.find(words)) {
        Some(start) => line[start..].split(';').next(),
        None => line.to_ascii_lowercase().contains("error:").then_some(line),
    }
}

/// Of a curly quotation mark, gcc says only `stray '\342' in program`.
fn as_stray_character(error: &BuildError, sources: &Sources) -> Option<BuildError> {
    let at = error.line()?;
    let (column, character) = stray_character(&decode(sources.files.get(&at.file)?), at.line)?;
    let plain = deunicode::deunicode_char(character).unwrap_or_default().to_owned();
    Some(BuildError::StrayCharacter { at, column, character, plain })
}
