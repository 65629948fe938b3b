//! Imports point one way: down the table in `docs/development.md`.

use std::path::{Path, PathBuf};

use crate::common::*;

/// The folders and files that the table names, from the top.
fn layers() -> Vec<String> {
    let page = read("docs/development.md");
    let table = text(&page).split("| Path in `src/` |").nth(1).unwrap().lines().skip(2);
    let cells = table.take_while(|line| line.starts_with('|')).map(|line| line.split('|').nth(1).unwrap());
    let names = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    names.map(|name| name.trim_end_matches('/').trim_end_matches(".rs").to_owned()).collect()
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().filter(|&it| it == "rs").map(|_| path.to_owned())),
    }
}

/// What follows each `crate::`, outside comments and unit tests.
fn imports(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let name = |path: &str| path.trim().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let names = |path: &str| match path.strip_prefix('{') {
        Some(several) => several.split(',').map(name).collect(),
        None => vec![name(path)],
    };
    lines.flat_map(|line| line.split("crate::").skip(1)).flat_map(names).collect()
}

#[test]
fn no_module_imports_one_above_it() {
    let (layers, src) = (layers(), root().join("src"));
    let rank = |name: &str| layers.iter().position(|it| it == name).unwrap_or_else(|| panic!("the table lacks {name}"));
    let mut upward = Vec::new();
    for file in sources(&src) {
        let path = file.strip_prefix(&src).unwrap().with_extension("");
        if path.iter().any(|part| part == "tests") {
            continue;
        }
        let own = rank(path.iter().next().unwrap().to_str().unwrap());
        for name in imports(&std::fs::read_to_string(&file).unwrap()) {
            if rank(&name) < own {
                upward.push(format!("{} imports {name}", path.display()));
            }
        }
    }
    assert_eq!(upward, [""; 0]);
}
