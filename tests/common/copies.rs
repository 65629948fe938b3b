//! Classes in which some students have copied, made of the programs in `tests/data`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{read, root};

pub struct Program {
    pub name: String,
    pub copy_of: Option<String>,
}

impl Program {
    pub fn folder(&self) -> PathBuf {
        let set = if self.name.starts_with(['b', 'c', 'd']) { "marked" } else { "copies" };
        root().join("tests/data").join(set).join(&self.name)
    }
}

/// Those whose names start with one of these letters.
pub fn programs(letters: &str) -> Vec<Program> {
    let [marked, copies] = ["marked/marks.json", "copies/index.json"]
        .map(|file| serde_json::from_slice::<Value>(&read(&format!("tests/data/{file}"))).unwrap());
    let marked = marked.as_object().unwrap().keys().map(|name| Program { name: name.clone(), copy_of: None });
    let listed = |it: &Value| Program {
        name: it["name"].as_str().unwrap().to_owned(),
        copy_of: it["copy_of"].as_str().map(str::to_owned),
    };
    let all = marked.chain(copies.as_array().unwrap().iter().map(listed));
    all.filter(|program| letters.contains(&program.name[..1])).collect()
}

/// 118 programs. The 26 copies and their originals were written apart from the method, which was not tuned on them.
pub fn unseen_class() -> Vec<Program> {
    programs("tf").into_iter().chain(programs("d").into_iter().take(40)).collect()
}

/// 216 programs, with the 36 copies that the method was tuned on.
pub fn tuning_class() -> Vec<Program> {
    programs("bcde")
}

pub fn id(place: usize) -> String {
    format!("G0100{:04}", 1000 + place)
}

/// Writes a `roster`, and each student's files to a folder in `in`.
pub fn hand_in(class: &[Program], folder: &Path) {
    let mut roster = "name,G number\n".to_owned();
    for (place, program) in class.iter().enumerate() {
        roster += &format!("Student {},{}\n", program.name, id(place));
        let own = folder.join("in").join(id(place));
        fs::create_dir_all(&own).unwrap();
        for file in fs::read_dir(program.folder()).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), own.join(file.file_name())).unwrap();
        }
    }
    fs::write(folder.join("roster"), roster).unwrap();
}

/// Whether one of the students with these IDs copied from the other.
pub fn is_copied(class: &[Program], ids: [&str; 2]) -> bool {
    let [a, b] = ids.map(|wanted| &class[(0..class.len()).find(|&place| id(place) == wanted).unwrap()]);
    a.copy_of.as_ref() == Some(&b.name) || b.copy_of.as_ref() == Some(&a.name)
}

/// For each of a report's pairs, whether it is copied and whether it is flagged.
pub fn ranking(class: &[Program], report: &Value) -> Vec<(bool, bool)> {
    let judged =
        |pair: &Value| (is_copied(class, ["a", "b"].map(|it| pair[it].as_str().unwrap())), pair["flagged"] == true);
    report["similar"].as_array().unwrap().iter().map(judged).collect()
}
