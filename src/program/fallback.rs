//! Building a source in one dialect after another, until one takes it as the student's compiler did.

use std::cmp::Reverse;

use anyhow::Result;

use super::build::{Dialect, Executable, Failure, Recipe, Rejection};
use super::sandbox::Sandbox;
use super::setup;
use super::sources::{Language, Sources};
use crate::facts::{BuildError, System};

/// The outer error is the machine's, and the inner the source's.
pub type Built = Result<Result<Executable, BuildError>>;

pub fn build(sandbox: &Sandbox, sources: &Sources, recipe: &Recipe) -> Built {
    let of_system = |system: System| Dialect::all(sources.language()).iter().filter(move |it| it.system == system);
    if let Some(system) = recipe.system {
        return build_in(sandbox, sources, recipe, of_system(system));
    }
    let systems = if recipe.is_for_windows {
        [System::Linux, System::Windows, System::StrictC99, System::MacOs]
    } else {
        [System::Linux, System::StrictC99, System::MacOs, System::Windows]
    };
    let built = build_in(sandbox, sources, recipe, systems.into_iter().flat_map(of_system))?;
    // `%I64d` builds anywhere, but only on Windows does it print all of a number.
    if built.as_ref().is_ok_and(|executable| executable.traits.has_microsoft_sizes) {
        return Ok(build_in(sandbox, sources, recipe, of_system(System::Windows))?.or(built));
    }
    Ok(built)
}

/// In the first of these that takes the source. If none does, the error is from the one that came nearest.
pub fn build_in<'a>(
    sandbox: &Sandbox,
    sources: &Sources,
    recipe: &Recipe,
    dialects: impl IntoIterator<Item = &'a Dialect>,
) -> Built {
    let mut rejections: Vec<(Rejection, Language)> = Vec::new();
    for &dialect in dialects {
        match setup::check(sandbox, dialect.language) {
            Err(_) if dialect.language == Language::Cxx && !sources.needs_cxx() => continue,
            checked => checked?,
        }
        match sandbox.builder.build(sources, recipe, dialect) {
            Ok(executable) => return Ok(Ok(executable)),
            Err(Failure::Machine(error)) => return Err(error),
            Err(Failure::Source(Rejection { error: BuildError::OverLimit, .. })) => break,
            Err(Failure::Source(rejection)) => rejections.push((rejection, dialect.language)),
        }
    }
    let nearest = rejections.into_iter().min_by_key(|(rejection, language)| {
        (Reverse(rejection.stage), *language != sources.language(), rejection.errors)
    });
    Ok(Err(nearest.map_or(BuildError::OverLimit, |(rejection, _)| rejection.error)))
}
