//! `class --evidence` and `--sources`: a page and a folder for each student.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::output::{OutputFile, make_folder, place};
use crate::class::{Class, Evidence, Student, file_stems};
use crate::export::html::{EvidencePage, Provenance};
use crate::export::sources;
use crate::grade::Privacy;
use crate::seed::SeedRule;
use crate::words::some_of;

#[derive(clap::Args)]
pub struct FolderArgs {
    /// Also write a page of the evidence on each student, to attach to a regrade or a referral
    #[arg(long, value_name = "DIR")]
    pub evidence: Option<PathBuf>,
    /// Also write the source that was judged, a folder for each student, for MOSS, JPlag, compare50 or --earlier
    #[arg(long, value_name = "DIR")]
    sources: Option<PathBuf>,
}

pub struct Folders<'a> {
    args: &'a FolderArgs,
    inputs: &'a [&'a Path],
    /// What each of the roster's students' files are called.
    names: Vec<String>,
    privacy: Privacy,
}

impl<'a> Folders<'a> {
    /// Makes the folders, and tries them before the long work.
    pub fn open(args: &'a FolderArgs, inputs: &'a [&'a Path], students: &[Student], rule: SeedRule) -> Result<Self> {
        let names = file_stems(students);
        if let Some(folder) = &args.evidence {
            make_folder(folder, inputs).with_context(|| format!("cannot write evidence in {}", folder.display()))?;
            for name in &names {
                OutputFile::create_apart_from(&page_path(folder, name), inputs)?;
            }
        }
        if let Some(folder) = &args.sources {
            make_folder(folder, inputs).with_context(|| format!("cannot write sources in {}", folder.display()))?;
            OutputFile::create(&folder.join("queens.c"))?;
        }
        Ok(Self { args, inputs, names, privacy: Privacy::new(students, rule) })
    }

    /// Whether one of the students' pages goes there.
    pub fn has_page(&self, path: &Path) -> bool {
        let is_in = |folder: &Path| self.names.iter().any(|name| place(&page_path(folder, name)) == place(path));
        self.args.evidence.as_deref().is_some_and(is_in)
    }

    /// Writes the files, and gives what to say of them. An interrupted run writes none.
    pub fn write(&self, class: &Class, provenance: impl Fn(&Student) -> Provenance) -> Result<Vec<String>> {
        let FolderArgs { evidence, sources } = self.args;
        let mut said = Vec::new();
        if class.is_partial() {
            let none = "No evidence or sources were written, as the run is partial.";
            said.extend((evidence.is_some() || sources.is_some()).then(|| none.to_owned()));
            return Ok(said);
        }
        if let Some(folder) = evidence {
            self.write_evidence(folder, class, provenance)?;
            said.push(format!("Wrote a page for each student in {}.", folder.display()));
        }
        if let Some(folder) = sources {
            let written = self.write_sources(folder, class)?;
            let students = class.rows.iter().filter(|row| row.listing.is_some()).count();
            said.push(format!("Wrote the source of {students} of {} in {}.", class.rows.len(), folder.display()));
            said.extend(left_over(class.rows.iter().map(|row| folder.join(&self.names[row.number])), &written));
        }
        Ok(said)
    }

    fn write_evidence(&self, folder: &Path, class: &Class, provenance: impl Fn(&Student) -> Provenance) -> Result<()> {
        let none = Evidence::default();
        for row in &class.rows {
            let listing = row.listing.as_ref().map(|listing| self.privacy.without_classmates(listing, &row.student));
            let page = EvidencePage {
                student: Some(&row.student),
                assessment: &row.assessment,
                grade: &row.grade,
                evidence: row.evidence.as_ref().unwrap_or(&none),
                listing: listing.as_ref(),
                archive: None,
                provenance: provenance(&row.student),
            };
            let file = OutputFile::create_apart_from(&page_path(folder, &self.names[row.number]), self.inputs)?;
            file.commit(page.html().as_bytes())?;
        }
        Ok(())
    }

    fn write_sources(&self, folder: &Path, class: &Class) -> Result<BTreeSet<PathBuf>> {
        let mut written = BTreeSet::new();
        for row in &class.rows {
            let Some(listing) = &row.listing else { continue };
            let own = folder.join(&self.names[row.number]);
            make_folder(&own, self.inputs).with_context(|| format!("cannot write sources in {}", own.display()))?;
            for (name, text) in sources::files(listing) {
                OutputFile::create_apart_from(&own.join(&name), self.inputs)?.commit(text.as_bytes())?;
                written.insert(own.join(name));
            }
        }
        Ok(written)
    }
}

fn page_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.html"))
}

/// A file of an earlier submission would be compared too. It is not deleted, as it may be the only copy.
fn left_over(folders: impl Iterator<Item = PathBuf>, written: &BTreeSet<PathBuf>) -> Option<String> {
    let present = folders.flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let others: Vec<String> = present.filter(|it| !written.contains(it)).map(|it| it.display().to_string()).collect();
    (!others.is_empty())
        .then(|| format!("warning: left as they were, and not from this run: {}", some_of(&others, ", ")))
}
