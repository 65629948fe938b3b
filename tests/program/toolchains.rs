//! Compilers as instructors have them, and set-ups that do not work.

use std::path::PathBuf;
use std::process::{Command, Output};

use super::{Folder, queens, source};
use crate::class::{Course, each};
use crate::common::*;

const CXX: &str = "#include <iostream>\n#include <string>\nint main() { std::cout << std::to_string(7); }";

/// Made by another process, as a file that this one has written could still be open in another test's child.
fn script(folder: &Folder, name: &str, text: &str) -> PathBuf {
    folder.write(&format!("{name}.txt"), text.replace("HERE", folder.path().to_str().unwrap()));
    stdout(program("install", &format!("{name}.txt {name}")).current_dir(folder.path()));
    folder.path().join(name)
}

#[track_caller]
fn prints(command: &mut Command, expected: &str) {
    assert_eq!(text(&stdout(command)), expected);
}

#[track_caller]
fn blames_the_setup(output: &Output, words: &str) {
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""), "{}", text(&output.stderr));
    assert!(text(&output.stderr).contains(words) && !text(&output.stderr).contains("libc6-dev"), "{output:?}");
}

#[test]
fn a_wrapper_script_adds_its_flags_and_is_still_confined() {
    let tools = Folder::with(&[("elsewhere/extra.h", "#define EXTRA 7\n"), ("roster.csv", "8\n")]);
    for shell in ["/bin/sh", "/usr/bin/env bash"] {
        let wrapper = script(&tools, "wrapper", &format!("#!{shell}\nexec cc -IHERE/elsewhere \"$@\"\n"));
        let student = Folder::with(&[("a.c", "#include <extra.h>\nint main() { printf(\"%d\", EXTRA); }")]);
        prints(student.exec("").env("CC", &wrapper), "7");
        student.write("a.c", format!("int n =\n#include {:?}\n; int main() {{}}", tools.path().join("roster.csv")));
        let output = student.exec("").env("CC", &wrapper).output().unwrap();
        assert!(text(&output.stderr).contains("Permission denied"), "{output:?}");
    }
}

#[test]
fn a_wrapper_that_cannot_run_confined_gives_way_to_the_compiler_behind_it() {
    let tools = Folder::with(&[("settings", "compiler=c++\n")]);
    let wrapper =
        script(&tools, "wrapper", "#!/bin/sh -e\n. HERE/settings\necho used >>HERE/log\nexec $compiler \"$@\"\n");
    prints(Folder::with(&[("a.cpp", CXX)]).exec("").env("CXX", wrapper), "7");
}

#[test]
fn a_module_may_keep_the_libraries_of_its_compiler_and_of_its_programs_anywhere() {
    let driver =
        "int seven(void); int main(int argc, char **argv) { argv[0] = \"cc\"; seven(); execvp(\"cc\", argv); }";
    let module = Folder::with(&[("parts/seven.c", "int seven(void) { return 7; }"), ("driver.c", driver)]);
    let build = |arguments: &str| stdout(program("cc", arguments).current_dir(module.path()));
    build("-shared -fPIC parts/seven.c -o parts/libseven.so");
    build("-include unistd.h driver.c -Lparts -lseven -o driver");
    let (parts, secret) = (module.path().join("parts"), module.path().join("driver.c"));
    let body = format!("printf(\"%d %d\", seven(), !!fopen({secret:?}, \"r\"));");
    let student = Folder::with(&[("a.c", source(&body))]);
    let mut command = student.exec("");
    command.env("CC", format!("{}/driver -Wl,--no-as-needed -lseven", module.path().display()));
    // A folder that holds the user's own is never opened up.
    command.env("LD_LIBRARY_PATH", std::env::join_paths([&parts, &std::env::temp_dir()]).unwrap());
    prints(command.env("LIBRARY_PATH", &parts), "7 0");
}

#[test]
#[ignore = "needs ccache; .ci/run runs it"]
fn a_compiler_may_be_behind_ccache() {
    let student = Folder::with(&[("a.cpp", CXX)]);
    prints(student.exec("").env("CC", "ccache gcc").env("CXX", "ccache clang++"), "7");
    prints(student.exec("").env("PATH", "/usr/lib/ccache:/usr/bin:/bin"), "7");
}

#[test]
#[ignore = "needs conda-forge's clangxx, which .ci/run installs"]
fn a_program_finds_the_library_that_its_compiler_keeps() {
    // Debian 12's C++ library is too old for this one.
    prints(Folder::with(&[("a.cpp", CXX)]).exec("").env("CXX", root().join("target/conda-clang/bin/clang++")), "7");
}

#[test]
fn a_fault_in_the_setup_stops_a_class_and_is_no_students_verdict() {
    let tools = Folder::with(&[("gone.c", "int gone;")]);
    stdout(program("cc", "-shared -fPIC gone.c -Wl,-soname,libnowhere.so -o libgone.so").current_dir(tools.path()));
    let cannot_run = format!("c++ -Wl,--no-as-needed -L{} -lgone", tools.path().display());
    let fails = script(&tools, "fails", "#!/bin/sh\necho 'error: the licence has expired' >&2\nexit 1\n");
    let course = Course::with_folder("G00001234\n", &[("G00001234.c", queens(&[]).as_bytes())]);
    for (variable, value, words) in [
        ("CC", fails.to_str().unwrap(), "the licence has expired"),
        ("CXX", &cannot_run, "libnowhere.so"),
        ("CXX", "no-such-c++", "CXX names no-such-c++"),
    ] {
        let mut command = course.command();
        blames_the_setup(&command.args(["--build", "--grades", "out"]).env(variable, value).output().unwrap(), words);
        assert!(!course.path("out").exists());
    }
    let student = Folder::with(&[("a.cpp", CXX)]);
    blames_the_setup(
        &nqueens("verify --build").arg(student.path()).env("CXX", &cannot_run).output().unwrap(),
        "no student's",
    );
}

#[test]
fn with_no_cxx_compiler_only_a_class_that_wrote_cxx_stops() {
    let tools = Folder::with(&[("keep", "")]);
    for tool in ["cc", "as", "ld"] {
        std::os::unix::fs::symlink(format!("/usr/bin/{tool}"), tools.path().join(tool)).unwrap();
    }
    let class = |name: &str, source: &str| {
        let course = Course::with_folder("G00001234\n", &[(name, source.as_bytes())]);
        course.command().args(["--build", "--format", "json"]).env("PATH", tools.path()).output().unwrap()
    };
    let report = serde_json::from_slice(&class("G00001234.c", "#include <stdio>").stdout).unwrap();
    assert!(each(&report, "program")[0].contains("build-failed"));
    blames_the_setup(&class("G00001234.cpp", CXX), "no C++ compiler");
    blames_the_setup(&class("G00001234.c", CXX), "no C++ compiler");
}
