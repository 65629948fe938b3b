//! A text for each student, which is safe to send to that student.
//!
//! A submission may be a classmate's, so none of its values is quoted unless it passed. A row's remarks are not used at
//! all. What is quoted, from an assessment or from the instructor, must pass [`Privacy`] too.

use super::privacy::Privacy;
use crate::assess::{FindingDetail, Standing};
use crate::class::{Hold, Line, Student, StudentResult};
use crate::seed::SeedRule;
use crate::settings::Settings;
use crate::text::printable;
use crate::words::student;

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
    pub fn letter(&self, row: &StudentResult) -> String {
        let name = Some(&row.student.name).filter(|name| !name.is_empty()).map(|name| format!(" for {name}"));
        let (mistakes, choices) = self.findings(row);
        let list = |items: Vec<String>| items.iter().map(|item| format!("- {item}")).collect();
        let sections = [
            (format!("n-Queens: feedback{}", name.unwrap_or_default()), vec![String::new(), score(row)]),
            ("From your instructor:".to_owned(), self.instructors_lines(row)),
            ("The result:".to_owned(), self.result(row)),
            ("The requirements:".to_owned(), self.requirements(row)),
            ("What to look at:".to_owned(), list(mistakes)),
            ("Also noticed:".to_owned(), list(choices)),
            ("What was checked:".to_owned(), self.checked(row)),
            ("To check it yourself:".to_owned(), self.how_to_check(row)),
        ];
        let filled = sections.iter().filter(|(_, lines)| !lines.is_empty());
        filled.map(|(title, lines)| format!("{title}\n{}\n", lines.join("\n"))).collect::<Vec<_>>().join("\n")
    }

    /// The gist on one line, for a gradebook's comment.
    pub fn comment(&self, row: &StudentResult) -> String {
        let (mistakes, choices) = self.findings(row);
        let lost =
            row.grade.lines.iter().filter(|line| line.has_lost()).map(|line| self.requirement(line, row)).collect();
        let gist = [vec![score(row)], self.instructors_lines(row), self.result(row), lost, mistakes, choices];
        gist.concat().iter().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ")
    }

    fn instructors_lines(&self, row: &StudentResult) -> Vec<String> {
        let comment = row.grade.comment.iter().filter(|comment| self.may_quote(comment, &row.student));
        comment.flat_map(|comment| comment.lines()).map(|line| printable(&line.replace('\t', " "))).collect()
    }

    fn result(&self, row: &StudentResult) -> Vec<String> {
        let assessment = &row.assessment;
        if row.student.own_id().is_none() && !assessment.passed() {
            return vec!["Your work could not be checked, because of a fault in the class list and not in it.".into()];
        }
        let mut lines = student::result(assessment, self.strict);
        if assessment.standing(self.strict) == Standing::Passed && assessment.is_faultless() {
            lines[0] += " Well done.";
        }
        // A compiler's error holds names that came with the file.
        let why = student::why_not_built(assessment).or_else(|| student::why_unreadable(assessment));
        lines.extend(why.filter(|why| !self.privacy.may_be_breached(why, &row.student)));
        lines
    }

    /// A row for each, unless there was nothing to mark.
    fn requirements(&self, row: &StudentResult) -> Vec<String> {
        let lines = row.grade.has_marks().then_some(&row.grade.lines).into_iter().flatten();
        lines.map(|line| format!("- {}", self.requirement(line, row))).collect()
    }

    fn requirement(&self, line: &Line, row: &StudentResult) -> String {
        let may_quote = |text: &str| row.assessment.is_own_work && !self.privacy.may_be_breached(text, &row.student);
        line.sentences(&row.assessment, &may_quote)
    }

    /// Those that no requirement's row has told of: the mistakes, and then what the handout allows.
    fn findings(&self, row: &StudentResult) -> (Vec<String>, Vec<String>) {
        let word = |finding: &FindingDetail| {
            student::finding(finding, &row.assessment, |text| self.may_quote(text, &row.student))
        };
        let (mistakes, choices): (Vec<&FindingDetail>, Vec<&FindingDetail>) =
            row.assessment.other_findings().partition(|finding| finding.code().is_mistake());
        (mistakes.into_iter().map(word).collect(), choices.into_iter().map(word).collect())
    }

    fn checked(&self, row: &StudentResult) -> Vec<String> {
        let Settings { sizes, trials, seed_rule, .. } = &self.settings;
        let asked = format!(
            "The assignment asks for a board and for the min, max and mean of {trials} trials, for n = {} to {}. \
             Your seed, {}, fixes all of these.",
            sizes.start(),
            sizes.end(),
            student::seed(*seed_rule)
        );
        let compared = row.assessment.checked_through.map(|size| {
            format!(
                "They were worked out again and compared with your output through n = {size}. Layout does not matter."
            )
        });
        let program = row.assessment.program_status().map(|status| student::source(status).to_owned());
        let late = match row.grade.days_late {
            _ if !row.grade.is_late => None,
            None => Some("The course system marks your submission as late.".to_owned()),
            Some(days) => Some(format!("Your submission is late by {days} day{}.", if days == 1 { "" } else { "s" })),
        };
        [asked].into_iter().chain(compared).chain(program).chain(late).collect()
    }

    fn how_to_check(&self, row: &StudentResult) -> Vec<String> {
        let (settings, usual) = (&self.settings, Settings::default());
        let flags = [
            Some(match row.student.own_id() {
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
        let what = if row.assessment.program.is_some() { ". --build" } else { "out.txt" };
        vec![
            "Save all that your program prints. Every run should give the same. With nqueens, this is the same check:"
                .to_owned(),
            "  ./a.out > out.txt".to_owned(),
            format!("  nqueens verify {what} {}", flags.into_iter().flatten().collect::<Vec<_>>().join(" ")),
        ]
    }
}

fn score(row: &StudentResult) -> String {
    match row.grade.hold {
        None | Some(Hold::Unmarked(_)) => row.grade.sentence(),
        Some(_) => "You have no score yet. That is not a zero: your instructor will decide it.".to_owned(),
    }
}
