//! Speed and memory, as ratios measured side by side: `cargo bench`, or `cargo bench -- engine`, `kernels`, `readings`,
//! `verify`, `class`, `cache`, `copies`, `exec` or `build` for one part. Run it while nothing else runs.
//!
//! `OTHER=path/to/nqueens` runs that binary in turns with this one, and `RUNS=9` keeps the best of so many runs of each.

mod build;
mod checks;
#[path = "../common/mod.rs"]
#[allow(dead_code, reason = "shared with the tests")]
mod common;
mod copies;
mod engine;
mod measure;
mod programs;

fn main() {
    let parts: [(&str, fn()); 9] = [
        ("engine", engine::reference),
        ("kernels", engine::kernels),
        ("readings", engine::readings),
        ("verify", checks::verify),
        ("class", checks::class),
        ("cache", checks::cache),
        ("copies", copies::copies),
        ("exec", programs::exec),
        ("build", build::class),
    ];
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, part) in parts.into_iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|it| it == name)) {
        println!("\n{name}");
        part();
    }
}
