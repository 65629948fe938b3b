//! Why a mark was lost, and what to do about it. Instructors and students read the same words.
//!
//! Whatever comes from the files that were handed in is quoted only if `may_quote` allows it, as they may be a
//! classmate's. The other examples are of our own making, and belong to no seed.

use super::findings::{self, product_name};
use super::lists::{paragraph, sizes};
use super::program;
use super::replay::expected;
use super::student;
use crate::assess::{Assessment, FindingDetail, Flaw, Mark, OtherBoards, Requirement, WhyUnchecked};
use crate::facts::{
    Bias, Breakdown, Chance, Compared, Definition, HandoutFunction, LostColumn, MemoryFault, Misdrawn, ProductMistake,
    Slip, SourceLine, Stop, Unset, Warning, WrongProduct,
};
use crate::text::printable;

const WARNINGS_QUOTED: usize = 3;

/// Says whether a text from the student's files may go to the reader.
pub type MayQuote<'a> = &'a dyn Fn(&str) -> bool;

/// What it asks for.
pub fn title(requirement: Requirement) -> &'static str {
    match requirement {
        Requirement::Seed => "srandom is called once, with the right seed, and random() draws",
        Requirement::Functions => "the three functions exist as asked, and are used",
        Requirement::Randperm => "the shuffle gives each permutation an equal chance",
        Requirement::Checkboard => "the check accepts exactly the solutions",
        Requirement::Displayboard => "a board is drawn as it is",
        Requirement::Trials => "each size has its own searches, each counted afresh",
        Requirement::Solutions => "each size shows its first solution, and only that",
        Requirement::Min => "the min is shown, and right",
        Requirement::Max => "the max is shown, and right",
        Requirement::Mean => "the mean is shown, and right",
        Requirement::Power => "n^n is shown, and right",
        Requirement::Factorial => "n! is shown, and right",
        Requirement::Warnings => "-Wall -Wextra -O2 gives no warning",
        Requirement::Memory => "no invalid access, leak or unset value",
    }
}

/// Why a requirement is not met, or was not checked. It is empty for one that is met.
pub fn reason(requirement: Requirement, assessment: &Assessment, may_quote: MayQuote) -> String {
    let writer = Writer { requirement, assessment, may_quote };
    printable(&match &assessment.marks[&requirement] {
        Mark::Checked { flaws, .. } => paragraph(flaws.iter().map(|flaw| writer.flaw(flaw))),
        Mark::Unchecked(why) => unchecked(*why).into(),
    })
}

fn unchecked(why: WhyUnchecked) -> &'static str {
    match why {
        WhyUnchecked::NeedsSource => "It takes the source, and --build.",
        WhyUnchecked::NothingToGoBy => "There is no program that runs to check it on.",
        WhyUnchecked::NoId => "No ID was given.",
        WhyUnchecked::SearchesUnseen => "The program's searches could not be followed.",
        WhyUnchecked::NotReached => "The program does not get that far.",
        WhyUnchecked::NotRead => "It may be in a part of the output that could not be read.",
        WhyUnchecked::NoSanitizer => "The compiler's address sanitizer did not run here.",
        WhyUnchecked::CompilerFailed => "The compiler did not finish.",
    }
}

struct Writer<'a> {
    requirement: Requirement,
    assessment: &'a Assessment,
    may_quote: MayQuote<'a>,
}

impl Writer<'_> {
    /// `queens.c:12: `, where there is a line, and then the sentences.
    fn flaw(&self, flaw: &Flaw) -> String {
        let place = self.assessment.line_of(self.requirement, flaw).map(|at| self.place(at) + ": ");
        place.unwrap_or_default() + &self.sentences(flaw)
    }

    fn place(&self, SourceLine { file, line }: &SourceLine) -> String {
        let name = file.rsplit('/').next().unwrap_or(file);
        if (self.may_quote)(name) { format!("{name}:{line}") } else { format!("Line {line}") }
    }

    fn quoted(&self, text: String) -> Option<String> {
        (self.may_quote)(&text).then_some(text)
    }

    fn sentences(&self, flaw: &Flaw) -> String {
        let seed = student::seed_from("the G number", self.assessment.settings.seed_rule);
        let part = if self.requirement == Requirement::Randperm { "shuffle" } else { "check" };
        match flaw {
            Flaw::Seeding(FindingDetail::OctalSeed { literal, .. }) => {
                format!("C reads {literal} as octal. Write the seed without its leading zeros.")
            }
            Flaw::Seeding(FindingDetail::WholeIdSeed) => format!("It seeds with the whole G number. Use {seed}."),
            Flaw::Seeding(FindingDetail::ClockSeed) => format!("Its seed changes from run to run. Use {seed}."),
            Flaw::Seeding(FindingDetail::Unseeded) => {
                format!("The generator is not seeded. Call srandom first, with {seed}.")
            }
            Flaw::Seeding(_) => {
                "It seeds more than once, and so draws the same numbers again. Seed once, at the start.".into()
            }
            Flaw::OtherSeed => format!("Its numbers come from another seed. Use {seed}."),
            Flaw::UsesRand => "It uses rand() or srand(). Use random() and srandom().".into(),
            Flaw::OwnGenerator => "It never calls random().".into(),

            Flaw::NoFunction(function) => format!("There is no {}.", signature(*function)),
            Flaw::OtherFunction(function, found) => other_function(*function, found),

            Flaw::Breakdown(Breakdown::DividesByZero) => {
                format!("The {part} divides by zero, as in r % 0, and crashes.")
            }
            Flaw::Breakdown(Breakdown::Hangs) => format!("The {part} has a loop that never ends."),
            Flaw::LostColumn(lost, _) => program::lost_column(lost) + " Each column must be there once.",
            Flaw::BoardNotSetUp(LostColumn { board, column, .. }, _) => format!(
                "The board is no permutation before it is shuffled: {board} lacks column {column}. Set b[i] = i for \
                 every row of each size first."
            ),
            Flaw::Biased(bias) => biased(bias),
            Flaw::WrongCheck(wrong, at) => {
                format!("{} It is wrong for {}.", program::wrong_check(wrong), sizes(at.clone()))
            }

            Flaw::TrialCount { made, asked, sizes: at } => {
                let trials = if *made == 1 { "trial" } else { "trials" };
                format!("It makes {made} {trials}, not {asked}, for {}. Look at that loop.", sizes(at.clone()))
            }
            Flaw::ReusedBoard => {
                "Its later trials find the last solution still on the board. Shuffle before the first check.".into()
            }
            Flaw::GivesUp(at) => format!("It gives up on some of its trials at {}.", sizes(at.clone())),
            Flaw::NeverFinishes(size, why, _) => program::endless(*size, why),

            Flaw::Lacking(at, stop) => self.lacking(&sizes(at.clone()), stop.as_ref()),
            Flaw::Misdrawn(misdrawn, _) => self.misdrawn(misdrawn),
            Flaw::DrawsNothing => "It prints the same for every board, so it shows no queen's place.".into(),
            Flaw::OtherBoards(which) => other_boards(*which).into(),
            Flaw::Slip { slip: slip @ Slip::MinFromConstant, stuck_min: (start, at) } => {
                format!("Its min starts at {start:.0}, and stays there for {}. {}", sizes(at.clone()), remedy(*slip))
            }
            Flaw::Slip { slip, .. } => paragraph([&findings::slip(*slip, 0.0), example(*slip), remedy(*slip)]),
            Flaw::LabelsSwapped => "It is printed under another statistic's name. Look at printf's arguments.".into(),
            Flaw::WrongStatistic(first, counts, at) => {
                self.wrong_statistic(first, counts.as_deref(), &sizes(at.clone()))
            }
            Flaw::Unreliable(unset, _) | Flaw::Unset(unset) => self.unset(unset),
            Flaw::WrongProduct(wrong) => self.wrong_product(wrong),

            Flaw::Warnings(warnings) => self.warnings(warnings),
            Flaw::Memory(fault, _) => memory_fault(*fault).into(),
            Flaw::Crash(stop) => program::stop(stop),
        }
    }

    fn lacking(&self, at: &str, stop: Option<&Stop>) -> String {
        let what = match self.requirement {
            Requirement::Trials => "no search",
            Requirement::Displayboard | Requirement::Solutions => "no board",
            Requirement::Power => "no n^n",
            Requirement::Factorial => "no n!",
            statistic => &format!("no {statistic}"),
        };
        match stop {
            Some(stop) if stop.cause.is_crash() => format!("There is {what} for {at}, as the program crashes first."),
            Some(_) => format!("There is {what} for {at}, as the program gets stuck first."),
            None => format!("There is {what} for {at}."),
        }
    }

    fn misdrawn(&self, Misdrawn { drawn, first, .. }: &Misdrawn) -> String {
        let drawn = drawn.to_string();
        let legend = if drawn.contains('?') { ", where ? is a row with no queen or several" } else { "" };
        let example = self.quoted(format!("Its first solution is {first}, and it shows {drawn}{legend}."));
        paragraph(["It draws a board that it does not hold.".into(), example.unwrap_or_default()])
    }

    /// What a real run should give would tell a forger what to type.
    fn wrong_statistic(&self, first: &Compared, counts: Option<&[u64]>, at: &str) -> String {
        let Compared { size, field, found, line, .. } = first;
        let example = match (counts, &first.expected) {
            (Some(counts), Some(right)) => {
                let counts = Vec::from_iter(counts.iter().take(12).map(u64::to_string)).join(", ");
                format!(
                    "Where the searches of size {size} take {counts} boards, it prints {found}, not {}.",
                    expected(right)
                )
            }
            _ => format!("The first is on line {line} of the output."),
        };
        format!("The {field} is wrong for {at}. {example}")
    }

    fn wrong_product(&self, wrong: &WrongProduct) -> String {
        let (name, right) = (product_name(wrong.product), findings::right_product(wrong));
        let example = self.quoted(format!("For n = {} it prints {}, not {right}.", wrong.sizes[0], wrong.found));
        let advice = match wrong.cause {
            Some(ProductMistake::Overflow32 | ProductMistake::Overflow64) => "An integer overflows: use a double.",
            Some(ProductMistake::Squared) => "That is n times n.",
            None => "",
        };
        paragraph([
            format!("{name} is wrong for {}.", sizes(wrong.sizes.clone())),
            example.unwrap_or_default(),
            advice.into(),
        ])
    }

    fn unset(&self, unset: &Unset) -> String {
        let what = match unset {
            Unset::Variable { name, .. } => self.quoted(format!("`{name}`")).unwrap_or("A variable".into()),
            Unset::Elsewhere => "Memory, such as that from malloc,".into(),
        };
        format!("{what} is used before it is given a value.")
    }

    /// The first one's line is the flaw's own.
    fn warnings(&self, warnings: &[Warning]) -> String {
        let quotable = warnings.iter().take(WARNINGS_QUOTED).take_while(|warning| (self.may_quote)(&warning.text));
        let mut sentences = Vec::new();
        for (index, Warning { at, text }) in quotable.enumerate() {
            let place = at.as_ref().filter(|_| index > 0).map(|at| self.place(at) + ": ").unwrap_or_default();
            sentences.push(format!("{place}{text}."));
        }
        if sentences.len() < warnings.len() {
            sentences.push("Compile with -Wall -Wextra -O2 to see every warning.".into());
        }
        paragraph(sentences)
    }
}

fn example(slip: Slip) -> &'static str {
    match slip {
        Slip::CountRunsOverTrials | Slip::CountRunsOverSizes => "Trials of 5 and 7 boards come out as 5 and 12.",
        Slip::CountFromOne => "A trial of 5 boards comes out as 6.",
        Slip::MinCarried => "After a min of 3, a min of 8 comes out as 3.",
        Slip::MaxCarried => "After a max of 8, a max of 3 comes out as 8.",
        Slip::MinElseMax => "Counts of 8 and then 3 never make 8 the max.",
        Slip::MaxElseMin => "Counts of 3 and then 8 never make 3 the min.",
        Slip::IntegerMean | Slip::IntegerMeanOverflows => "25 / 10 is 2, not 2.5.",
        _ => "",
    }
}

fn remedy(slip: Slip) -> &'static str {
    match slip {
        Slip::CountRunsOverTrials | Slip::CountRunsOverSizes | Slip::CountFromOne => "Start it at 0 for each trial.",
        Slip::MinCarried | Slip::MaxCarried | Slip::TotalCarried | Slip::MeanCarried => "Reset it for each size.",
        Slip::MinElseMax | Slip::MaxElseMin => "Give each test an `if` of its own.",
        Slip::DivisorTooLarge | Slip::DivisorTooSmall | Slip::DivisorOfTen => "Divide by the number of trials.",
        Slip::IntegerMean => "Cast the total to double first.",
        Slip::TotalOverflows | Slip::IntegerMeanOverflows => "Keep the total in a double.",
        Slip::MinFromConstant => "Start it at the first count.",
        Slip::SkipsFirstSolve
        | Slip::SkipsLastSolve
        | Slip::SolutionNotCounted
        | Slip::RoundedMean
        | Slip::FloatMean => "",
    }
}

fn signature(function: HandoutFunction) -> String {
    let returned = if function == HandoutFunction::Randperm { "void" } else { "int" };
    format!("{returned} {}(int b[], int n)", function.name())
}

fn other_function(function: HandoutFunction, found: &Definition) -> String {
    let name = &found.name;
    if name != function.name() {
        format!("{name} should be called {}.", function.name())
    } else if !found.has_parameters || !found.has_return_type {
        format!("{name} should be {}.", signature(function))
    } else {
        format!("{name} is never called.")
    }
}

fn biased(bias: &Bias) -> String {
    if let Some(board) = bias.only_board() {
        return format!("The shuffle always gives {board}. Swap each b[i] with a row picked from 0 to i.");
    }
    let Bias { size, shuffles, rarest, commonest, fair } = bias;
    let outcome = |(chance, times): &(Chance, usize)| match chance {
        Chance::Board(board) => format!("{board} came {times} times"),
        Chance::Queen { row, column } => format!("row {row} had column {column} {times} times"),
    };
    format!(
        "The shuffle is biased. In {shuffles} shuffles of size {size}, {} and {}, where a fair one gives each about \
         {fair}. Swap b[i] with a row picked from 0 to i.",
        outcome(commonest),
        outcome(rarest)
    )
}

fn other_boards(which: OtherBoards) -> &'static str {
    match which {
        OtherBoards::Last => "It shows the last solution of each size. Show the first trial's.",
        OtherBoards::Later => "It shows a later solution than the first. Show the first trial's.",
        OtherBoards::Unsolved => {
            "It shows the board before it is solved, or after it is reset. Show the first solution."
        }
        OtherBoards::Besides => "It shows more than one solution of a size. Show only the first trial's.",
    }
}

fn memory_fault(fault: MemoryFault) -> &'static str {
    match fault {
        MemoryFault::OutsideHeapBlock => {
            "It goes outside a block from malloc. Look at the block's size, and the index."
        }
        MemoryFault::OutsideArray => "It goes outside an array. Look at the array's size, and the index.",
        MemoryFault::BadPointer => "It crashes on a pointer that is null, or that leads to no memory of its own.",
        MemoryFault::UseAfterFree => "It uses memory that it has freed.",
        MemoryFault::UseAfterScope => "It uses a variable whose block has ended.",
        MemoryFault::BadFree => "It frees memory twice, or memory that it did not allocate in that way.",
        MemoryFault::StackOverflow => "It runs out of stack, by too deep a recursion or too large an array.",
        MemoryFault::OtherAccess => "It uses memory that it may not.",
        MemoryFault::Leak => "The memory that is allocated here is never freed.",
        MemoryFault::DivisionByZero => "It divides by zero.",
        MemoryFault::Abort => "It aborts.",
    }
}
