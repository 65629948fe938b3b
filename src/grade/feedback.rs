//! A text for each student, which is safe to send to that student.
//!
//! A submission may be a classmate's, so none of its values is quoted unless it passed. A row's remarks are not used at
//! all. What is quoted, from a report or from the instructor, must pass [`Privacy`] too.

use std::collections::HashSet;

use nqueens::internal::ProgramStatus;
use nqueens::internal::text::printable;
use nqueens::{SeedRule, Settings, StudentId, Verdict};

use super::privacy::Privacy;
use super::wording;
use crate::class::{Row, Student, words};
use crate::vocabulary::Standing;

/// How much of a name goes into a file's name, well within any file system's limit.
const NAME_LENGTH: usize = 60;

/// Writes to the students of one class.
pub struct Feedback {
    settings: Settings,
    strict: bool,
    privacy: Privacy,
}

impl Feedback {
    pub fn new(students: &[Student], settings: Settings, strict: bool) -> Self {
        Self { privacy: Privacy::new(students, settings.seed_rule), settings, strict }
    }

    /// Whether a text may go to this student.
    pub fn may_quote(&self, text: &str, student: &Student) -> bool {
        !self.privacy.is_breached(text, student)
    }

    /// The whole text.
    pub fn letter(&self, row: &Row) -> String {
        let name = Some(&row.student.name).filter(|name| !name.is_empty()).map(|name| format!(" for {name}"));
        let findings = self.findings(row).into_iter().map(|finding| format!("- {finding}"));
        let sections = [
            (format!("n-Queens: feedback{}", name.unwrap_or_default()), vec![String::new(), score(row)]),
            ("From your instructor:".to_owned(), self.instructors_lines(row)),
            ("The result:".to_owned(), self.result(row)),
            ("What to look at:".to_owned(), findings.collect()),
            ("What was checked:".to_owned(), self.checked(row)),
            ("To check it yourself:".to_owned(), self.how_to_check(row)),
        ];
        let filled = sections.iter().filter(|(_, lines)| !lines.is_empty());
        filled.map(|(title, lines)| format!("{title}\n{}\n", lines.join("\n"))).collect::<Vec<_>>().join("\n")
    }

    /// The gist on one line, for a gradebook's comment.
    pub fn comment(&self, row: &Row) -> String {
        let gist = [vec![score(row)], self.instructors_lines(row), self.result(row), self.findings(row)];
        gist.concat().iter().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ")
    }

    fn instructors_lines(&self, row: &Row) -> Vec<String> {
        let comment = row.comment.iter().filter(|comment| self.may_quote(comment, &row.student));
        comment.flat_map(|comment| comment.lines()).map(|line| printable(&line.replace('\t', " "))).collect()
    }

    fn result(&self, row: &Row) -> Vec<String> {
        let report = &row.report;
        let Some(id) = own_id(&row.student).or(row.student.id.clone().ok().filter(|_| report.status(false) == 0))
        else {
            return vec!["Your work could not be checked, because of a fault in the class list and not in it.".into()];
        };
        let mut lines = wording::result(report, self.settings.seed_rule, self.strict, Some(id));
        if Standing::of(report, self.strict) == Standing::Passed {
            lines[0] += " Well done.";
        }
        // Why a file could not be read, or built. A compiler's error holds names that came with the file.
        let failed_build = report.program.as_ref().filter(|program| program.status == ProgramStatus::BuildFailed);
        let unread = (report.verdict == Verdict::Unreadable).then_some(&report.message);
        let why = failed_build.filter(|_| report.status(false) != 1).map(|program| &program.message).or(unread);
        lines.extend(why.filter(|why| !self.privacy.may_be_breached(why, &row.student)).cloned());
        lines
    }

    fn findings(&self, row: &Row) -> Vec<String> {
        wording::findings(&row.report, |message| self.may_quote(message, &row.student))
    }

    fn checked(&self, row: &Row) -> Vec<String> {
        let Settings { sizes, trials, seed_rule, .. } = &self.settings;
        let asked = format!(
            "The assignment asks for a board and for the min, max and mean of {trials} trials, for n = {} to {}. \
             Your seed, {}, fixes all of these.",
            sizes.start(),
            sizes.end(),
            wording::seed(*seed_rule)
        );
        let compared = row.report.checked_through.map(|size| {
            format!(
                "They were worked out again and compared with your output through n = {size}. Layout does not matter."
            )
        });
        let program = wording::program(&row.report).map(str::to_owned);
        let late = row.late.then(|| "The course system marks your submission as late.".to_owned());
        [asked].into_iter().chain(compared).chain(program).chain(late).collect()
    }

    fn how_to_check(&self, row: &Row) -> Vec<String> {
        let (settings, usual) = (&self.settings, Settings::default());
        let flags = [
            Some(match own_id(&row.student) {
                Some(id) if settings.seed_rule == SeedRule::default() => format!("--id {id}"),
                Some(id) => format!("--seed {}", settings.seed_rule.seed(id)),
                None => "--seed YOUR_SEED".to_owned(),
            }),
            (settings.sizes != usual.sizes)
                .then(|| format!("--sizes {}..{}", settings.sizes.start(), settings.sizes.end())),
            (settings.trials != usual.trials).then(|| format!("--trials {}", settings.trials)),
            settings.through.map(|size| format!("--through {size}")),
            self.strict.then(|| "--strict".to_owned()),
        ];
        // The folder holds the source as well as the output.
        let what = if row.report.program.is_some() { ". --build" } else { "out.txt" };
        vec![
            "Save all that your program prints. Every run should give the same. With nqueens, this is the same check:"
                .to_owned(),
            "  ./a.out > out.txt".to_owned(),
            format!("  nqueens verify {what} {}", flags.into_iter().flatten().collect::<Vec<_>>().join(" ")),
        ]
    }
}

fn score(row: &Row) -> String {
    match &row.score {
        Some(score) => format!("Score: {score}. {}", score.how()),
        None => "You have no score yet. That is not a zero: your instructor will decide it.".to_owned(),
    }
}

/// The student's ID, unless the roster gives it to another student too.
fn own_id(student: &Student) -> Option<StudentId> {
    student.id.clone().ok().filter(|_| student.rival.is_none())
}

/// A file's name for each student, such as `abara-zoe_G00002718.txt`. No two are the same, in either case.
pub fn file_names(students: &[Student]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |student: &Student| {
        let name: String = words(&student.name).join("-").chars().take(NAME_LENGTH).collect();
        let whose = own_id(student).map_or_else(|| words(&student.place).join("-"), |id| id.to_string());
        let stem = if name.is_empty() { whose } else { format!("{name}_{whose}") };
        let mut names = (1..).map(|copy| if copy == 1 { format!("{stem}.txt") } else { format!("{stem}_{copy}.txt") });
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    students.iter().map(name).collect()
}
