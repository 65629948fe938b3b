//! The findings: a sentence on what was found, a title, and what the student can do about it.

use super::lists::{by_field, sizes, with_and};
use super::program;
use super::replay::expected;
use crate::assess::{Assessment, FindingCode, FindingDetail};
use crate::facts::{
    Compared, Gap, IllegalBoard, Lacking, Product, ProductMistake, SharedLine, Slip, WrongProduct, shared_line,
};
use crate::outcome::exponential;
use crate::text::printable;

/// What was found, with its values and lines.
pub fn finding(detail: &FindingDetail, assessment: &Assessment) -> String {
    let mut text = sentence(detail, assessment);
    if assessment.uncertain.contains(&detail.code()) {
        text += " That is the likeliest cause, though the program may have another mistake that gives the same values.";
    }
    printable(&text)
}

fn sentence(detail: &FindingDetail, assessment: &Assessment) -> String {
    let settings = &assessment.settings;
    match detail {
        FindingDetail::OctalSeed { seed, literal } => {
            format!("The program seeded with {seed}, because C reads {literal} as octal.")
        }
        FindingDetail::WholeIdSeed => {
            format!("The program seeded with all eight digits, not the last {}.", settings.seed_rule.digits)
        }
        FindingDetail::Unseeded => "The numbers are those of seed 1. The program calls srandom(1), or draws from a \
                                    generator that it does not seed: on macOS, srandom does not seed rand()."
            .into(),
        FindingDetail::ClockSeed => "It must seed with the G number, and not with the time.".into(),
        FindingDetail::Reseeded => "It seeds more than once, and so draws the same numbers again.".into(),

        FindingDetail::ReusedBoard => {
            "Its later trials find the first one's solution still on the board, and try no board of their own.".into()
        }
        FindingDetail::TrialCount(1) => format!("It counts 1 trial of each size, not {}.", settings.trials),
        FindingDetail::TrialCount(trials) => {
            format!("It counts {trials} trials of each size, not {}.", settings.trials)
        }
        FindingDetail::GivesUp(at) => format!("It gives up on some of its trials at {}.", sizes(at.clone())),

        FindingDetail::Slip { slip: kind, min_start, .. } => slip(*kind, *min_start),
        FindingDetail::PerhapsIntegerMean { mean, printed } => format!(
            "Its mean may use integer division: {mean} is shown as {printed}, though printf's rounding gives that too."
        ),
        FindingDetail::LabelsSwapped(one, other) => format!("Its {one} and its {other} are under each other's names."),
        FindingDetail::WrongStatistic { values, .. } => wrong_statistic(values),
        FindingDetail::UnknownSlip(places) => format!("No known slip gives the {}.", by_field(places).join("; the ")),
        FindingDetail::UnexplainedNumbers { field, line } => {
            format!("Numbers recur at every size, as on line {line}, and no known slip makes them a {field}.")
        }
        FindingDetail::Uninitialised(places) => {
            let values: Vec<String> = by_field(places).iter().map(|values| format!("its {values}")).collect();
            format!("A variable is used before it is given a value, which affects {}.", with_and(&values))
        }
        FindingDetail::WrongProduct(wrong) => wrong_product(wrong),

        FindingDetail::Transposed => "Its grids are transposed: b[i] is drawn as a row, not a column.".into(),
        FindingDetail::UpsideDown => "Its grids have row 0 at the bottom.".into(),
        FindingDetail::OneBased => "Its vectors number the columns from 1.".into(),
        FindingDetail::LastSolution => "It shows the last solution of each size, not the first.".into(),
        FindingDetail::IllegalBoards(boards) => illegal_boards(boards),
        FindingDetail::Incomplete(gaps) => format!("It lacks {}.", Vec::from_iter(gaps.iter().map(gap)).join("; ")),

        FindingDetail::WrongCheck(wrong) => program::wrong_check(wrong),
        FindingDetail::LostColumn(lost) => program::lost_column(lost),
        FindingDetail::NeverFinishes(size, why) => program::endless(*size, why),
        FindingDetail::Crash(stop) => program::stop(stop),
    }
}

/// `min_start` matters only to [`Slip::MinFromConstant`].
pub fn slip(slip: Slip, min_start: f64) -> String {
    let sentence = match slip {
        Slip::SkipsFirstSolve => "Its first solve of each size is not counted.",
        Slip::SkipsLastSolve => "Its last solve of each size is not counted.",
        Slip::CountRunsOverTrials => "Its count is not reset between the trials of a size.",
        Slip::CountRunsOverSizes => "Its count is never reset.",
        Slip::SolutionNotCounted => "It counts the boards before the solution, which the handout allows.",
        Slip::CountFromOne => "Its count is one more than the boards that it shuffled.",
        Slip::MinCarried => "Its min is not reset between sizes.",
        Slip::MinFromConstant => {
            return format!("Its min starts at {min_start:.0}, and stays there when no count is lower.");
        }
        Slip::MaxCarried => "Its max is not reset between sizes.",
        Slip::MinElseMax => {
            "It tests for a new max only where it found no new min, as with `else if`, and so misses some."
        }
        Slip::MaxElseMin => {
            "It tests for a new min only where it found no new max, as with `else if`, and so misses some."
        }
        Slip::TotalCarried => "The total behind its mean is not reset between sizes.",
        Slip::MeanCarried => "Its mean adds the counts on to the mean of the size before.",
        Slip::DivisorTooLarge => "Its mean divides by one more than the number of counts.",
        Slip::DivisorTooSmall => "Its mean divides by one less than the number of counts.",
        Slip::DivisorOfTen => "Its mean divides by 10, which is not the number of counts.",
        Slip::IntegerMean => "Its mean uses integer division.",
        Slip::RoundedMean => "The mean is rounded to a whole number.",
        Slip::FloatMean => "The mean is worked out in a float, which keeps about seven digits.",
        Slip::TotalOverflows => "The total behind its mean overflows an int.",
        Slip::IntegerMeanOverflows => "Its mean uses integer division, of a total that overflows an int.",
    };
    sentence.into()
}

fn wrong_statistic(values: &[Compared]) -> String {
    let Some(Compared { size, field, found, expected: Some(right), .. }) = values.first() else { return String::new() };
    let (at, right) = (sizes(values.iter().map(|value| value.size)), expected(right));
    format!("Its {field} is wrong for {at}: for n = {size} it prints {found}, where its own counts give {right}.")
}

pub fn product_name(product: Product) -> &'static str {
    match product {
        Product::Power => "n^n",
        Product::Factorial => "n!",
    }
}

/// What its first wrong value should be. From size 13, neither fits an `int`, and few programs print all their digits.
pub fn right_product(WrongProduct { sizes, expected, .. }: &WrongProduct) -> String {
    if sizes[0] < 13 { expected.to_string() } else { exponential(*expected, 6) }
}

fn wrong_product(wrong: &WrongProduct) -> String {
    let (WrongProduct { product, sizes: at, line, found, cause, .. }, right) = (wrong, right_product(wrong));
    let cause = match cause {
        Some(ProductMistake::Overflow32) => " That is 32-bit integer overflow.",
        Some(ProductMistake::Overflow64) => " That is 64-bit integer overflow.",
        Some(ProductMistake::Squared) => " That is n times n.",
        None => "",
    };
    format!(
        "Its {} is wrong for {}: line {line} has {found} for {right}.{cause}",
        product_name(*product),
        sizes(at.clone())
    )
}

fn illegal_boards(boards: &[IllegalBoard]) -> String {
    let Some(IllegalBoard { line, queens, .. }) = boards.first() else { return String::new() };
    let at = sizes(boards.iter().map(|board| board.size));
    let fault = first_clash(queens).unwrap_or_else(|| format!("it has {} queens on its squares", queens.len()));
    format!("It shows a board that is no solution for {at}. On line {line}, {fault}.")
}

fn first_clash(queens: &[(usize, usize)]) -> Option<String> {
    for (index, &a) in queens.iter().enumerate() {
        for &b in &queens[index + 1..] {
            let shared = match shared_line(a, b) {
                Some(SharedLine::Row) => "row",
                Some(SharedLine::Column) => "column",
                Some(SharedLine::Diagonal) => "diagonal",
                None => continue,
            };
            let [a, b] = [a, b].map(|(row, column)| format!("row {row}, column {column}"));
            return Some(format!("the queens at {a} and {b} (from 0) share a {shared}"));
        }
    }
    None
}

fn gap(Gap { lacking, sizes: at }: &Gap) -> String {
    let at = sizes(at.clone());
    match *lacking {
        Lacking::WholeSize => at,
        Lacking::Statistics => format!("the statistics for {at}"),
        Lacking::Field(field) => format!("the {field} for {at}"),
        Lacking::Product(product) => format!("{} for {at}", product_name(product)),
    }
}

/// What is said of every finding with one code. It names no student and no value.
pub struct CodeWords {
    /// For a legend or a chart.
    pub title: &'static str,
    /// What it means and how to mend it.
    pub for_student: &'static str,
    pub quote: Quote,
}

/// When the student may also read the finding's own sentence. An expected value would tell a forger what to type.
#[derive(Clone, Copy, PartialEq)]
pub enum Quote {
    Never,
    /// It shows values from the output, which are surely the student's own only in a pass.
    IfPassed,
    Always,
}

#[rustfmt::skip]
pub fn of_code(code: FindingCode) -> CodeWords {
    use {FindingCode::*, Quote::*};
    let (title, quote, for_student) = match code {
        OctalSeed => ("a leading zero makes the seed octal", Never,
            "C reads a number that starts with 0 as octal, so write your seed without its leading zeros."),
        WholeIdSeed => ("seeded with the whole ID", Never,
            "Your program seeds with your whole G number, where only its last digits were asked for."),
        Unseeded => ("the generator is not seeded", Never,
            "Your numbers are those of a generator that was not seeded. Call srandom before the first random()."),
        IntegerMean => ("integer division in the mean", Never,
            "Your mean seems to lose its fraction to integer division. Cast the total to double first."),
        MinCarried => ("min not reset between sizes", Never,
            "Your min is carried over from one size to the next. Reset it for each size."),
        MaxCarried => ("max not reset between sizes", Never,
            "Your max is carried over from one size to the next. Reset it for each size."),
        MeanCarried => ("mean not reset between sizes", Never,
            "Your mean adds the counts on to the mean of the size before. Start each size's total at 0."),
        CountAccumulates => ("count not reset between trials", Never,
            "Your count of boards runs on from one trial to the next. Reset it for each trial."),
        CountOffByOne => ("counts the boards before the solution, as is allowed", Never,
            "Your count is of the boards before the one that solves the puzzle. The handout allows that."),
        Transposed => ("grid drawn transposed", Never,
            "Your grid has its rows and columns swapped: b[i] is the column of the queen in row i."),
        OneBased => ("columns numbered from 1", Never,
            "Your boards number their columns from 1, where they should start at 0."),
        LastSolution => ("shows the last solution, not the first", Never,
            "Your program shows the last solution of each size, where the first was asked for."),
        WrongPower => ("wrong n^n", IfPassed,
            "Not every n^n is right. It soon outgrows C's integers, so work it out in a double."),
        WrongFactorial => ("wrong n!", IfPassed,
            "Not every n! is right. It soon outgrows an int, so work it out in a double."),
        IllegalBoard => ("shows a board that is no solution", IfPassed,
            "Not every board in your output is a solution. Look at how you check boards and print them."),
        Incomplete => ("lacks sizes, boards or statistics", Always,
            "Your output does not have all that was asked for."),
        CountFromOne => ("counts one board too many", Never,
            "Your count is one more than the boards that were shuffled."),
        MinFromConstant => ("min starts too low", Never,
            "Your min starts at a constant that some sizes never get below. Start it at the first count."),
        ElseIf => ("else-if between the tests for min and max", Never,
            "One count can be both the new min and the new max, so test for each with an if of its own."),
        TotalCarried => ("total not reset between sizes", Never,
            "The total behind your mean is carried over from one size to the next. Start it at 0 for each."),
        MeanDivisor => ("mean divided by the wrong number", Never,
            "Your mean divides by one more or one less than the number of trials."),
        MeanOverflow => ("the total overflows an int", Never,
            "The total behind your mean overflows an int. Keep it in a long long or a double."),
        LabelsSwapped => ("statistics under each other's names", IfPassed,
            "Two statistics have changed places. Look at the order of printf's arguments."),
        UpsideDown => ("grid drawn upside down", Never,
            "Your grid is drawn with row 0 at the bottom, where it should be at the top."),
        TrialCount => ("wrong number of trials", IfPassed,
            "Your program does not make the number of trials that was asked for. Look at that loop's bounds."),
        ReusedBoard => ("checks the last solution again", Never,
            "Your later trials find the last solution still on the board. Shuffle before the first check."),
        Reseeded => ("seeds more than once", Never,
            "Your program seeds more than once, and so draws the same numbers again. Seed once, at the start."),
        UnknownSlip => ("a slip of no known kind", Never,
            "Some of your output is not what your searches give. Look at how you work it out and print it."),
        ClockSeed => ("seeded from the clock", Never,
            "Your program's seed changes from run to run, as time(NULL) does. Use your G number."),
        Uninitialised => ("uses an uninitialised variable", Never,
            "Some of your output depends on a variable that was never given a value. cc -O2 -Wall may find it."),
        WrongCheckboard => ("checkboard misjudges a board", Always,
            "Your check of a board is not always right."),
        NotAPermutation => ("the shuffle loses columns", IfPassed,
            "Your shuffle loses columns. A swap must keep both of its values."),
        Crash => ("crashes", Always,
            "Your program crashed when it was run. cc -g -fsanitize=address may show where."),
        NeverFinishes => ("a search never finishes", Always,
            "Your program has a search that cannot end."),
        WrongMin => ("wrong min", Never,
            "Your min is not the smallest of your program's own counts."),
        WrongMax => ("wrong max", Never,
            "Your max is not the largest of your program's own counts."),
        WrongMean => ("wrong mean", Never,
            "Your mean is not the mean of your program's own counts."),
    };
    CodeWords { title, for_student, quote }
}
