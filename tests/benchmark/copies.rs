//! How well copied source is found, beside compare50 if that is on the PATH, and how the time grows with the class.

use std::fs;
use std::path::Path;

use crate::common::copies::{Program, hand_in, id, is_copied, programs, ranking, tuning_class, unseen_class};
use crate::common::{nqueens, program};
use crate::measure::{best_of, once};

const LISTED: usize = 50;

pub fn copies() {
    for (label, class) in [("unseen", unseen_class()), ("tuning", tuning_class())] {
        let folder = tempfile::tempdir().unwrap();
        hand_in(&class, folder.path());
        let run = once(nqueens("class roster in --format json --sources sources").current_dir(&folder));
        let pairs = ranking(&class, &serde_json::from_slice(&run.stdout).unwrap());
        let flagged = |kind: bool| pairs.iter().filter(|&&pair| pair == (kind, true)).count();
        let (ours, theirs) = (Vec::from_iter(pairs.iter().map(|pair| pair.0)), compare50(&class, folder.path()));
        println!("the {label} class of {}", class.len());
        println!(
            "  nqueens    {}; flagged: {} copied, {} independent",
            found(&class, &ours),
            flagged(true),
            flagged(false)
        );
        println!("  compare50  {}", theirs.map_or("did not run".to_owned(), |ranks| found(&class, &ranks)));
    }
    for students in [500, 2000, 8000] {
        let folder = tempfile::tempdir().unwrap();
        hand_in_patchworks(students, folder.path());
        let cost = best_of(3, nqueens("class roster in --format json").current_dir(&folder));
        cost.print(&format!("{students} sources"), &format!("{:.2} ms each", 1000.0 * cost.seconds / students as f64));
    }
}

/// `ranks` says of each pair, from the closest, whether it is copied.
fn found(class: &[Program], ranks: &[bool]) -> String {
    let copies = class.iter().filter(|program| program.copy_of.is_some()).count();
    let among = |top: usize| ranks.iter().take(top).filter(|&&is_copied| is_copied).count();
    format!("{} copied pairs in the top {copies}, {} in the top {LISTED}", among(copies), among(LISTED))
}

fn compare50(class: &[Program], folder: &Path) -> Option<Vec<bool>> {
    let sources = fs::read_dir(folder.join("sources")).unwrap().map(|entry| entry.unwrap().path());
    let mut command = program("compare50", &format!("-n {LISTED} -o matches"));
    command.args(sources).current_dir(folder).output().ok().filter(|run| run.status.success())?;
    let judged = |rank: usize| {
        let page = fs::read_to_string(folder.join(format!("matches/match_{rank}.html"))).ok()?;
        let ids: Vec<String> = (0..class.len()).map(id).filter(|id| page.contains(&format!("_{id}"))).collect();
        Some(is_copied(class, [&ids[0], &ids[1]]))
    };
    (1..=LISTED).map(judged).collect()
}

/// Each student has five functions, each from any of our programs. So far more is shared than in a real class.
fn hand_in_patchworks(students: usize, folder: &Path) {
    let mut functions = Vec::new();
    for file in programs("bcdt").iter().flat_map(|program| fs::read_dir(program.folder()).unwrap()) {
        let text = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned();
        functions.extend(text.split_inclusive("\n}\n").map(str::to_owned));
    }
    let (mut random, mut roster) = (fastrand::Rng::with_seed(8), "name,G number\n".to_owned());
    fs::create_dir(folder.join("in")).unwrap();
    for student in 0..students {
        roster += &format!("Student {student},{}\n", id(student));
        let source: String = (0..5).map(|_| random.choice(&functions).unwrap().as_str()).collect();
        fs::write(folder.join(format!("in/{}.c", id(student))), format!("#include <stdio.h>\n{source}")).unwrap();
    }
    fs::write(folder.join("roster"), roster).unwrap();
}
