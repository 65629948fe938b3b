//! Names that a program defines, and that a library here has a use for. The program's are renamed.

use std::collections::BTreeSet;

use super::dialect::{Dialect, LONG_LONG, WINDOWS_API, WINDOWS_LIBRARY};
use crate::facts::System;
use crate::program::sources::Language;
use crate::program::syntax::{Tokens, is_among, is_word};

pub const PREFIX: &str = "__nq_own_";

/// All that the run-time library takes from the C library. A program's `write` would get its messages.
pub const RUNTIME_IMPORTS: &str = "read write dup2 fork _exit raise sigaction sigaltstack dlsym mallopt stdin stdout \
    setvbuf fflush dprintf putc putchar fputc fputs fwrite memcpy memmove memset memcmp bcmp";

/// What the standard headers declare here, and leave free on Windows.
const FREE_ON_WINDOWS: &str = "random srandom initstate setstate rand_r drand48 srand48 lrand48 arc4random \
    arc4random_uniform index rindex bzero bcopy ffs strsep strndup getline getdelim select gamma finite significand \
    exp10 sincos y0 y1 yn j0 j1 jn uint ulong ushort u_int u_long key_t id_t link pause nice sync";

/// A name with file scope, which is not only declared.
struct Definition<'a> {
    name: &'a str,
    is_function: bool,
}

pub fn clashing(units: &[String], dialect: Dialect) -> BTreeSet<&str> {
    let is_windows = dialect.system == System::Windows;
    let stand_ins = if is_windows { definitions([LONG_LONG, WINDOWS_LIBRARY, WINDOWS_API]) } else { Vec::new() };
    let clashes = |own: &Definition| {
        // The linker knows a C++ function by its parameters too.
        let is_linked_by_name = dialect.language == Language::C || !own.is_function;
        is_linked_by_name && is_among(own.name, RUNTIME_IMPORTS)
            || is_windows && is_among(own.name, FREE_ON_WINDOWS)
            || stand_ins.iter().any(|stand_in| stand_in.name == own.name)
    };
    definitions(units.iter().map(String::as_str)).into_iter().filter(clashes).map(|own| own.name).collect()
}

/// In the author's own lines only, so that the headers still declare the library's.
pub fn rename(units: &[String], names: &BTreeSet<&str>, language: Language) -> Vec<String> {
    let mut renamed = units.to_vec();
    if names.is_empty() {
        return renamed;
    }
    let tokens = Tokens::new(units.iter().map(String::as_str));
    // As in `cin.read` and `std::getline`. In C, a member of the same name is the program's own.
    let is_of_library = |at: usize| {
        language == Language::Cxx
            && (is_among(tokens.before(at), ". ->")
                || tokens.before(at) == "::" && tokens.at(at.wrapping_sub(2)) == "std")
    };
    for (at, token) in tokens.all.iter().enumerate().rev() {
        if names.contains(token.text) && !is_of_library(at) {
            renamed[token.unit].insert_str(token.start, PREFIX);
        }
    }
    renamed
}

fn definitions<'a>(units: impl IntoIterator<Item = &'a str>) -> Vec<Definition<'a>> {
    let tokens = Tokens::new(units);
    let (mut definitions, mut is_extern) = (Vec::new(), false);
    for at in tokens.outermost(0..tokens.len()) {
        let (text, previous, next) = (tokens.at(at), tokens.before(at), tokens.at(at + 1));
        let variable = |name: &'a str| (!is_extern).then_some(Definition { name, is_function: false });
        match text {
            "extern" => is_extern = true,
            ";" | "{" => is_extern = false,
            // A pointer to a function.
            "(" if next == "*" => definitions.extend(variable(tokens.at(at + 2))),
            _ if !is_word(text) || is_among(previous, "= & :: namespace struct union enum class") => {}
            _ if is_among(next, "; = , [") => definitions.extend(variable(text)),
            // An old-style definition has its parameters' types before its body.
            _ if next == "("
                && is_among(tokens.at(tokens.after(at + 1)), "{ int long char unsigned register noexcept") =>
            {
                definitions.push(Definition { name: text, is_function: true });
            }
            _ => {}
        }
    }
    definitions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_clash_with_the_stand_ins() {
        let windows = Dialect::all(Language::Cxx).iter().find(|dialect| dialect.system == System::Windows).unwrap();
        let source = "using namespace std; enum { N }; typedef struct { int a; } T; int size, count, Sleep;";
        assert_eq!(clashing(&[source.to_owned()], *windows), ["Sleep"].into());
    }

    #[test]
    fn a_name_is_the_programs_own_only_if_it_defines_it() {
        let is_own = |source: &str| clashing(&[source.to_owned()], Dialect::all(Language::C)[0]).contains("write");
        for own in [
            "void write(int b[], int n) {}",
            "write(b, n) int *b; {}",
            "extern int other; long count = 1, write[20];",
            "struct { int a; } write = {1};",
            "void (*write)(int *, int);",
        ] {
            assert!(is_own(own), "{own}");
        }
        for borrowed in [
            "long write(int, const void *, unsigned long); int main() { write(1, \"\", 0); }",
            "extern long (*write)();",
            "long (*output)() = write;",
            "struct write { int write; }; int main() { int write; }",
        ] {
            assert!(!is_own(borrowed), "{borrowed}");
        }
    }
}
