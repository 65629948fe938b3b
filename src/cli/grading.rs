//! `class --grades` and `--feedback`. Whatever can go wrong is tried before the long work.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::args::CheckArgs;
use super::build::BuildArgs;
use super::output::{OutputFile, make_folder, note, place};
use crate::class::{Class, Job, Roster, Student, StudentResult, System, file_stems};
use crate::grade::feedback::Feedback;
use crate::grade::import::Import;
use crate::grade::{Assignment, Scheme, decisions, late, reupload};
use crate::words::some_of;

/// What to make of the scores.
#[derive(clap::Args)]
pub struct GradingArgs {
    /// Also write a file of grades to import, in the format of the roster's own system
    #[arg(long, value_name = "FILE")]
    grades: Option<PathBuf>,
    /// Also write a text for each student, safe to send to that student, and for Canvas a zip to re-upload
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
}

/// The grading of one class.
pub struct Grading<'a> {
    args: &'a GradingArgs,
    scheme: Scheme<'a>,
    /// Without `--grades`, a roster need not make one.
    import: Option<Import>,
    feedback: Feedback,
    names: Vec<String>,
}

/// The files that are waiting for the scores.
#[derive(Default)]
pub struct Files {
    grades: Option<OutputFile>,
    /// In the roster's order.
    letters: Vec<OutputFile>,
    zip: Option<OutputFile>,
}

impl<'a> Grading<'a> {
    /// `is_wanted` says which of the roster's students are graded.
    pub fn new(
        args: &'a GradingArgs,
        check: &'a CheckArgs,
        build: &BuildArgs,
        roster: &Roster,
        is_wanted: &[bool],
    ) -> Result<Self> {
        let (assignment, students) = (check.assignment(), &roster.students);
        check_digits(assignment, students)?;
        let mut notes = decisions::check_entries(assignment, students)?;
        let import = Import::new(roster, assignment.column.as_deref());
        let import = match import.context("cannot make a file of grades from the roster") {
            Err(error) if args.grades.is_some() => return Err(error),
            import => import.ok(),
        };
        let column = import.as_ref().and_then(|import| import.column.as_ref());
        let mut worth = column.and_then(|column| column.points());
        if let Some(column) = column
            && args.grades.is_some()
        {
            let title = &column.title;
            if let (None, Some(usual)) = (assignment.points, column.usual_points) {
                worth = Some(usual);
                notes.push(format!(
                    "warning: the roster does not say what {title:?} is worth, so it is taken to be the usual {usual}. If \
                     it is not, set `points` under [grade] in the assignment file"
                ));
            }
            let points = assignment.points.or(worth);
            let points = points.with_context(|| {
                format!(
                    "the roster does not say what {title:?} is worth; set `points` under [grade] in the assignment file"
                )
            })?;
            notes.push(format!("Grades are for the column {title:?}, out of {points}."));
            let other = worth.filter(|&worth| worth != points);
            notes.extend(other.map(|worth| format!("warning: in the gradebook, that column is worth {worth}")));
        }
        let feedback = Feedback::new(students, check.settings(), check.strict);
        if args.is_wanted() {
            let cut = check.through.filter(|through| through < check.settings().sizes.end());
            notes.extend(cut.map(|size| {
                format!(
                    "warning: these scores rest on the sizes up to {size} alone; to grade them all, leave out --through"
                )
            }));
            notes.extend(students.iter().filter_map(|student| withheld_comment(assignment, &feedback, student)));
        }
        let points = assignment.points.or(worth).unwrap_or_else(|| {
            let advice = "Scores are out of 1. To change that, set `points` under [grade] in the assignment file.";
            notes.extend(args.is_wanted().then(|| advice.to_owned()));
            Scheme::POINTS
        });
        let scheme = Scheme { assignment, points, strict: check.strict, builds: build.wanted().is_some() };
        notes.iter().chain(&scheme.left_out()).for_each(note);
        let names = file_stems(students).into_iter().zip(is_wanted).filter(|(_, is_wanted)| **is_wanted);
        Ok(Self { args, scheme, import, feedback, names: names.map(|(name, _)| name + ".txt").collect() })
    }

    /// Tries every file. `page` is the one other output.
    pub fn open(&self, job: &Job, inputs: &[&Path], page: Option<&Path>) -> Result<Files> {
        let create = |path: &Path| OutputFile::create_apart_from(path, inputs);
        let mut files = Files::default();
        if let Some(folder) = &self.args.feedback {
            make_folder(folder, inputs).with_context(|| format!("cannot write feedback in {}", folder.display()))?;
            files.letters = self.names.iter().map(|name| create(&folder.join(name))).collect::<Result<_>>()?;
            let is_canvas = job.system() == Some(System::Canvas);
            files.zip = is_canvas.then(|| create(&folder.join(reupload::NAME))).transpose()?;
        }
        if let Some(path) = &self.args.grades {
            ensure!(page.is_none_or(|page| place(page) != place(path)), "--grades and --html name the same file");
            files.grades = Some(create(path)?);
        }
        Ok(files)
    }

    /// Gives each row its score.
    pub fn score(&self, class: &mut Class) {
        self.scheme.grade_class(class, self.import.as_ref());
    }

    /// Writes the files, and gives what to say of them. An interrupted run writes none.
    pub fn write(&self, files: Files, class: &Class, download: Option<System>) -> Result<Vec<String>> {
        if class.is_partial() {
            let none =
                "No grades or feedback were written, as the run is partial. Any from an earlier run are as they were.";
            return Ok(Vec::from_iter(self.args.is_wanted().then(|| none.to_owned())));
        }
        let import = if files.grades.is_some() { self.import.as_ref() } else { None };
        let mut said = decisions::warnings(class, import);
        let systems = [download, self.import.as_ref().and_then(|import| import.system)];
        said.extend(late::warnings(class, self.scheme.assignment, systems));
        if let (Some(file), Some(path), Some(import)) = (files.grades, &self.args.grades, import) {
            file.commit(&import.write(&class.rows, |row| self.feedback.comment(row))?)?;
            let (count, all) = (import.rows(&class.rows).count(), class.rows.len());
            let kind = import.system.map_or("as plain CSV".to_owned(), |it| format!("to import into {}", it.name()));
            said.push(format!("Wrote {}, {kind}, with a grade for {count} of {all}.", path.display()));
        }
        let Some(folder) = &self.args.feedback else { return Ok(said) };
        for (file, row) in files.letters.into_iter().zip(&class.rows) {
            file.commit(self.feedback.letter(row).as_bytes())?;
        }
        said.push(format!("Wrote a text for each student in {}.", folder.display()));
        if let Some(file) = files.zip {
            file.commit(&reupload::zip(&class.rows, |row| self.feedback.letter(row))?)?;
            said.push(format!("Wrote {}, for \"Re-Upload Submissions\".", folder.join(reupload::NAME).display()));
            let others = class.rows.iter().filter(|row| row.attachment.is_none());
            let others: Vec<String> = others.map(|StudentResult { student, .. }| student.label()).collect();
            if !others.is_empty() {
                said.push(format!("Not in it, with no attachment that is surely theirs alone: {}.", others.join("; ")));
            }
        }
        Ok(said)
    }

    /// Who still needs a decision, if the run is whole and is for grading.
    pub fn summary(&self, class: &Class) -> Option<String> {
        let assignment = self.scheme.assignment;
        let is_due = !class.is_partial() && (self.args.is_wanted() || !assignment.paths.is_empty());
        is_due.then(|| decisions::summary(class, assignment, self.import.as_ref()))
    }
}

impl GradingArgs {
    /// Whether anything is written for a gradebook or for students.
    pub fn is_wanted(&self) -> bool {
        self.grades.is_some() || self.feedback.is_some()
    }
}

/// Too few digits would give everyone a wrong seed, and so a verdict against them.
fn check_digits(assignment: &Assignment, students: &[Student]) -> Result<()> {
    let digits = assignment.settings.seed_rule.digits;
    let endings: Vec<String> = students.iter().filter(|it| it.is_ending).map(Student::label).collect();
    // In a list of whole IDs, a short one has only lost its zeros.
    ensure!(
        digits <= 4 || 2 * endings.len() <= students.len(),
        "the seed takes {digits} digits, and the roster has only the last four for {}; give it whole G numbers",
        some_of(&endings, "; ")
    );
    Ok(())
}

fn withheld_comment(assignment: &Assignment, feedback: &Feedback, student: &Student) -> Option<String> {
    let decision = assignment.decision(student.id.clone().ok())?;
    (!feedback.may_quote(decision.comment.as_ref()?, student)).then(|| {
        format!(
            "warning: the comment for {} ({}) is left out, as it holds another student's name, login, ID or seed",
            student.label(),
            decision.place
        )
    })
}
