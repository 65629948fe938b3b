//! Source that only Windows or macOS would take, in words that the compiler here does. Lines keep their numbers.

use crate::facts::System;
use crate::program::sources::{Sources, base_name, included};
use crate::program::syntax::{is_among, is_number, pieces, with_standard_sizes};

/// What a program tests to tell where it is built. The headers here test them too, so they cannot be changed for all.
/// The program gets ours instead, which have `__NQ` in front.
const SYSTEM_MACROS: &str = "_WIN32 _WIN64 WIN32 __WIN32 __WIN32__ _MSC_VER __MINGW32__ __MINGW64__ __APPLE__ __MACH__ \
                             __linux __linux__ __gnu_linux__ __unix __unix__ __GLIBC__";

/// The headers that `headers/windows_library.h` stands in for, with those of Visual Studio's wizard.
const WINDOWS_LIBRARY: &str = "conio.h tchar.h io.h direct.h dos.h process.h intrin.h crtdbg.h crtdefs.h corecrt.h \
    corecrt_math.h corecrt_math_defines.h vcruntime.h sal.h _mingw.h stdafx.h pch.h targetver.h sdkddkver.h winsdkver.h";
/// Those that `headers/windows_api.h` stands in for.
const WINDOWS_API: &str = "windows.h framework.h windef.h minwindef.h winbase.h wincon.h winnt.h winuser.h basetsd.h \
                           synchapi.h profileapi.h sysinfoapi.h processthreadsapi.h mmsystem.h timeapi.h winsock.h winsock2.h";
/// Those that `headers/macos_api.h` stands in for, and the starts of more. Editors there add them by themselves.
const MACOS_API: &str = "libc.h mactypes.h availability.h availabilitymacros.h targetconditionals.h xlocale.h ntsid.h \
                         sys/malloc.h sys/syslimits.h";
const MACOS_STARTS: &str = "_ sys/_ secure/_ mach/ malloc/ machine/ i386/ arm/ libkern/ corefoundation/";

impl Sources {
    /// Whether it may be another program on another system.
    pub fn tests_for_system(&self) -> bool {
        let tests = |text: &str| pieces(text).any(|piece| is_among(piece, SYSTEM_MACROS));
        self.paths.iter().any(|path| tests(&String::from_utf8_lossy(&self.files[path])))
    }
}

pub fn for_system(system: System, text: &str, sources: &Sources) -> String {
    if matches!(system, System::Linux | System::StrictC99) {
        return text.to_owned();
    }
    let lines = text.split_inclusive('\n');
    let text: String = lines.map(|line| with_known_header(system, line, sources).unwrap_or(line.to_owned())).collect();

    let pieces = Vec::from_iter(pieces(&text));
    let mut respelt = String::new();
    for (at, &piece) in pieces.iter().enumerate() {
        if is_among(piece, SYSTEM_MACROS) || is_among(piece, "int64_t uint64_t") {
            respelt.extend(["__NQ", piece]);
        } else if system == System::Windows {
            respelt += &without_microsoft_extension(piece, &pieces[at + 1..]);
        } else {
            respelt += piece;
        }
    }
    respelt
}

/// `None` for a line that is no `#include`. Both systems ignore the case of a file's name.
fn with_known_header(system: System, line: &str, sources: &Sources) -> Option<String> {
    // A byte order mark or a comment may come first.
    let (before, directive) = line.split_at(line.find('#')?);
    let named = included(directive, ['<', '>']).or_else(|| included(directive, ['"', '"']))?;
    let name = if system == System::Windows { named.replace('\\', "/") } else { named.to_owned() };
    let is_own = sources.files.keys().any(|path| base_name(path) == base_name(&name));
    let lower = name.to_ascii_lowercase();
    let is_of_macos = || is_among(&lower, MACOS_API) || MACOS_STARTS.split(' ').any(|it| lower.starts_with(it));
    let known = match system {
        _ if is_own => &name,
        System::Windows if is_among(&lower, WINDOWS_LIBRARY) => "nq_windows_library.h",
        System::Windows if is_among(&lower, WINDOWS_API) => "nq_windows_api.h",
        System::MacOs if is_of_macos() => "nq_macos_api.h",
        _ => &lower,
    };
    let (keyword, rest) = directive.split_at(directive.find(['<', '"'])?);
    Some([before, keyword, &rest.replacen(named, known, 1)].concat())
}

fn without_microsoft_extension(piece: &str, following: &[&str]) -> String {
    let is_before_main =
        || following.iter().find(|it| !it.trim().is_empty()).is_some_and(|it| is_among(it, "main _tmain"));
    if piece.starts_with('"') {
        with_standard_sizes(piece)
    } else if is_number(piece) {
        piece.replace("i64", "LL").replace("I64", "LL")
    } else if piece == "void" && is_before_main() {
        "int".to_owned()
    } else {
        piece.to_owned()
    }
}
