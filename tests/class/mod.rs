//! `nqueens class`, from the files that an instructor has to the reports.

mod archives;
mod choosing;
mod documents;
mod reports;
mod similar;
mod submissions;
mod systems;
mod whole;

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{nqueens, read, stdout, text, with_stdin};

/// Enough to tell every seed apart, and quick.
const SIZES: &str = "4..8";

const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
\"Abara, Zoë\",501,G00001111,zabara,001
\"Brandt, Ola\",502,G00002222,obrandt,001
\"Chen, Wu\",503,G00003333,wchen,001
\"Student, Test\",504,,9f2c,001
";

/// The same students, as no course system would list them.
const PLAIN: &str = "Name,G Number,Email
Zoë Abara,G00001111,zabara@example.edu
Ola Brandt,G00002222,o_brandt@example.edu
Wu Chen,G00003333,wchen@example.edu
";

const SOURCE: &[u8] = b"#include <stdio.h>\nint main(void) { return 0; }\n";

/// What the reference program prints.
pub fn output(seed: u32) -> Vec<u8> {
    output_for(seed, SIZES)
}

pub fn output_for(seed: u32, sizes: &str) -> Vec<u8> {
    stdout(&mut nqueens(&format!("run --seed {seed} --sizes {sizes} --rng glibc")))
}

/// The same with a digit added to the mean of size 8.
pub fn altered(seed: u32) -> String {
    let mut output = String::from_utf8(output(seed)).unwrap();
    output.insert(output.rfind(" | 1.677722e+07").unwrap() - 2, '1');
    output
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn docx(body: &str) -> Vec<u8> {
    let document = format!("<w:document xmlns:w=\"w\"><w:body>{body}</w:body></w:document>");
    zip(&[("[Content_Types].xml", b"<Types/>"), ("word/document.xml", document.as_bytes())])
}

/// A docx's body, with a paragraph for each line.
pub fn paragraphs(text: &str) -> String {
    text.lines().map(|line| format!("<w:p><w:r><w:t>{}</w:t></w:r></w:p>", html_escape::encode_text(line))).collect()
}

/// A scratch folder with a `roster` and, as a folder or a zip, what was handed `in`.
pub struct Course(TempDir);

impl Course {
    pub fn new(roster: &str) -> Self {
        let course = Self(TempDir::new().unwrap());
        fs::write(course.path("roster"), roster).unwrap();
        course
    }

    pub fn with_folder(roster: &str, files: &[(&str, &[u8])]) -> Self {
        let course = Self::new(roster);
        fs::create_dir(course.path("in")).unwrap();
        for (name, bytes) in files {
            let path = course.path("in").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        course
    }

    fn with_zip(roster: &str, files: &[(&str, &[u8])]) -> Self {
        let course = Self::new(roster);
        fs::write(course.path("in"), zip(files)).unwrap();
        course
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self) -> Command {
        let mut command = nqueens("class roster in");
        command.current_dir(self.0.path());
        command
    }

    pub fn run(&self, flags: &[&str]) -> Output {
        self.command().args(["--sizes", SIZES]).args(flags).output().unwrap()
    }

    /// `verify`'s report on a file or a folder here.
    fn verify(&self, path: &str, id: u32) -> Value {
        let mut command = nqueens(&format!("verify --sizes {SIZES} --format json --id {id}"));
        serde_json::from_slice(&command.arg(self.path(path)).output().unwrap().stdout).unwrap()
    }

    pub fn json(&self) -> Value {
        let run = self.run(&["--format", "json"]);
        serde_json::from_slice(&run.stdout).unwrap_or_else(|_| panic!("{}", text(&run.stderr)))
    }
}

/// One column of a CSV file, from 0, with its title.
pub fn column(table: &[u8], index: usize) -> Vec<String> {
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(table).into_records();
    rows.map(|row| row.unwrap()[index].to_owned()).collect()
}

/// One key of every student, as text.
pub fn each(report: &Value, key: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    report["students"].as_array().unwrap().iter().map(|student| text(&student[key])).collect()
}
