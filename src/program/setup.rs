//! Whether a program that is known to be good builds and runs here. If not, no student's is blamed.

use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::build::{Dialect, Failure, Recipe, Rejection};
use super::extent::Extent;
use super::platform::Platform;
use super::run::run;
use super::sandbox::Sandbox;
use super::session::Launch;
use super::sources::{Language, Sources};
use crate::facts::BuildError;

/// Both print the first draw of seed 1, and a power that takes the maths library.
const GOOD_C: &str = "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>
int main(int argc, char **argv) { srandom(1); printf(\"%ld %.0f\", random(), pow(argc + 3, argc + 3)); }\n";
const GOOD_CXX: &str = "#include <cmath>\n#include <cstdlib>\n#include <iostream>\n#include <vector>
int main(int argc, char **argv) {
    std::vector<long> draws;
    srandom(1);
    draws.push_back(random());
    std::cout << draws[0] << ' ' << std::pow(argc + 3, argc + 3);
}\n";
const PRINTED: &[u8] = b"1804289383 256";

const CPU_LIMIT: Duration = Duration::from_secs(10);

/// A fault of the machine that would cost every student of a language, so the command stops.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SetupFault(String);

/// Tries each language once.
pub fn check(sandbox: &Sandbox, language: Language) -> Result<(), SetupFault> {
    // The run-time library is C, whatever the program is.
    if language == Language::Cxx {
        check(sandbox, Language::C)?;
    }
    let compiler = sandbox.builder.compiler(language).map_err(SetupFault)?;
    let describe = |error: anyhow::Error| {
        let (error, name, variable) = (format!("{error:#}"), language.name(), language.variable());
        let is_header_missing = ["stdio.h", "crt1.o"].iter().any(|words| error.contains(words));
        let advice =
            if is_header_missing { "Install the C library's headers (libc6-dev on Debian)" } else { "Mend it" };
        format!(
            "the {name} compiler, {}, does not work here, even on a program of nqueens's own: {error}. This is no \
             student's fault. {advice}, or set {variable} to another",
            compiler.program.display()
        )
    };
    let checked = sandbox.checks[language as usize].get_or_init(|| build_and_run(sandbox, language).map_err(describe));
    checked.clone().map_err(SetupFault)
}

/// A machine with no C++ compiler can still check a class that wrote none.
pub fn check_for_class(sandbox: &Sandbox) -> Result<(), SetupFault> {
    let is_named = std::env::var(Language::Cxx.variable()).is_ok_and(|name| !name.trim().is_empty());
    let has_cxx = is_named || sandbox.builder.compiler(Language::Cxx).is_ok();
    check(sandbox, if has_cxx { Language::Cxx } else { Language::C })
}

fn build_and_run(sandbox: &Sandbox, language: Language) -> Result<()> {
    let text = if language == Language::C { GOOD_C } else { GOOD_CXX };
    let sources = Sources::of_one_file(format!("good.{}", language.extension()), text);
    let executable = match sandbox.builder.build(&sources, &Recipe::default(), Dialect::all(language)[0]) {
        Ok(executable) => executable,
        Err(Failure::Machine(error)) => return Err(error),
        Err(Failure::Source(Rejection { error: BuildError::Message(message), .. })) => bail!(message),
        Err(Failure::Source(_)) => bail!("it ran out of time, memory or room, or failed without a word"),
    };
    let launch = Launch { platform: Platform::LINUX, ..Launch::plain(CPU_LIMIT) };
    let result = run(sandbox, &executable, &launch, &Extent::whole(false), &|_, _| true)?;
    let errors = String::from_utf8_lossy(&result.stderr);
    ensure!(
        result.has_succeeded() && result.stdout == PRINTED,
        "what it builds does not run ({})",
        errors.lines().next().unwrap_or("it printed no error")
    );
    Ok(())
}
