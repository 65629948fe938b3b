//! The class page and one student's page: what they say, and how a browser shows them.

mod browser;
mod chromium;
mod class;
mod evidence;
mod firefox;
mod shown;
mod source;

use std::fs;
use std::path::PathBuf;
use std::process::Output;

use nqueens::{Options, Plan, Rng, Run, displayboard};
use tempfile::TempDir;

use crate::common::{nqueens, read, text};

const SIZES: &str = "4..9";

/// What the reference program prints for sizes 4 to `largest`.
fn output(seed: u32, largest: usize) -> String {
    let mut plan = Plan::new(seed);
    (plan.sizes, plan.reading.rng) = (4..=largest, Rng::Glibc);
    let (outcome, mut text) = (Run::new(&plan, &Options::default()).unwrap().finish().unwrap(), Vec::new());
    outcome.sizes.iter().for_each(|size| displayboard(&size.board, &mut text).unwrap());
    outcome.write_table(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// Seed 1234's run, with another solution for size 8 on line 5, and other means for sizes 8 and 9 on lines 12 and 13.
fn altered() -> String {
    let whole = output(1234, 9);
    let vectors = whole.lines().filter(|line| line.contains('[')).map(|line| &line[line.find('[').unwrap()..]);
    let mut lines: Vec<String> = vectors.map(str::to_owned).collect();
    lines[4] = "[ 0 4 7 5 2 6 1 3 ]".to_owned();
    lines.push("size min max mean".to_owned());
    for (size, [min, max, mean]) in (4..).zip(statistics(&whole)) {
        lines.push(format!("{size} {min} {max} {}{mean}", if size >= 8 { "1" } else { "" }));
    }
    lines.join("\n") + "\n"
}

/// Each size's min, max and mean in the reference's table.
fn statistics(output: &str) -> Vec<[&str; 3]> {
    let rows = output.lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>());
    rows.filter(|cells| cells.len() > 5 && cells[1].parse::<u8>().is_ok()).map(|it| [it[2], it[3], it[4]]).collect()
}

/// A scratch folder, where the binary is run.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, bytes)| desk.write(name, bytes));
        desk
    }

    /// A `roster.csv`, and a folder `in` with each student's output, if there is one.
    fn class(students: &[(String, u32, Option<Vec<u8>>)]) -> Self {
        let (desk, mut roster) = (Self::with(&[]), "name,id\n".to_owned());
        for (name, id, output) in students {
            roster += &format!("\"{name}\",G{id:08}\n");
            output.iter().for_each(|output| desk.write(&format!("in/G{id:08}.txt"), output));
        }
        desk.write("roster.csv", roster.as_bytes());
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn run(&self, arguments: &str) -> Output {
        nqueens(arguments).current_dir(self.0.path()).output().unwrap()
    }

    /// What the command writes to `page.html`.
    fn page(&self, arguments: &str) -> String {
        let run = self.run(&format!("{arguments} --html page.html"));
        fs::read_to_string(self.path("page.html")).unwrap_or_else(|_| panic!("{}", text(&run.stderr)))
    }

    fn class_page(&self) -> String {
        self.page(&format!("class roster.csv in --sizes {SIZES}"))
    }
}

/// A class of 150, of whom 23 need a look. Their names are long, and the roster is not in their order.
fn large_class() -> Desk {
    let given = ["Zoë", "Oluwaseun", "Wu", "Ines", "Théodore", "Mina", "Sam", "Noor", "Alejandra", "Priyanka"];
    let family =
        "Okonkwo Abara Castellanos Élie Haddad Brandt Nguyen Lindqvist Farouk Whitfield Chen Petrov Iyer Moreau Sato";
    let family: Vec<&str> = family.split(' ').collect();
    let student = |at: usize| {
        let seed = 2000 + 37 * at as u32;
        let handed_in = match at {
            0..6 => Some((output(seed + 37 * 100, 9) + "Done.\n").into_bytes()),
            6..10 => Some(output(seed, 9).replace(" | 3.874205e+08", "1 | 3.874205e+08").into_bytes()),
            10..13 => Some(format!("[ 0 1 2 3 ]\n[ 4 2 0 1 {} ]\n", at - 10).into_bytes()),
            13..16 => Some(b"\x89PNG\r\n\x1a\n".to_vec()),
            16..23 => None,
            23..40 => Some(output(seed, 7).into_bytes()),
            _ => Some(output(seed, 9).into_bytes()),
        };
        (format!("{}, {}", family[at % 15], given[(at / 15 + at % 15) % 10]), seed, handed_in)
    };
    Desk::class(&(0..150).map(student).collect::<Vec<_>>())
}

/// The part of a page from `start` to the next `end`.
#[track_caller]
fn part<'a>(page: &'a str, start: &str, end: &str) -> &'a str {
    let rest = &page[page.find(start).unwrap_or_else(|| panic!("no {start} in {page}"))..];
    &rest[..rest.find(end).unwrap()]
}

/// Markup without its tags. Cells are set apart by `|`.
fn words(markup: &str) -> String {
    let markup = markup.replace("</td>", "|");
    markup.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, after)| after)).collect()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in {text}"));
}

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(!text.contains(part), "{part:?} in {text}"));
}

/// What a page would hold if it had a script or an outside request, or let hostile text through.
const UNSAFE: &[&str] = &["<script", "<img", "<link", "<i>", "http:", "https:", "url(", "\x1b", "\x07", "\u{202e}"];
