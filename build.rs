//! Compiles the C reference into the crate, so that an installed binary can run it.

fn main() {
    println!("cargo::rerun-if-changed=ref/nqueens.c");
    // Only Unix systems have `random()`.
    if std::env::var_os("CARGO_CFG_UNIX").is_none() {
        return;
    }
    let mut build = cc::Build::new();
    // Prefixed, so that they clash with nothing in a program that links this crate.
    for name in ["main", "randperm", "checkboard", "displayboard", "solve"] {
        build.define(name, format!("nqueens_ref_{name}").as_str());
    }
    build.file("ref/nqueens.c").std("c99").opt_level(2).compile("nqueens_ref");
}
