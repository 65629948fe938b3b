//! Why the verdict is what it is, and what to do next. The sentences describe the program, and accuse no one.

use super::files::{self, Reader};
use super::lists::{paragraph, sizes};
use super::program::source_result;
use super::replay::{description, expected, whose_seed};
use crate::assess::{Assessment, Baseline, ProgramStatus, Reason};
use crate::facts::{Compared, Doubt, DoubtfulLine, LayoutCause, NotCompared, Spread};
use crate::seed::SeedRule;
use crate::settings::Owner;
use crate::text::printable;
use crate::transcript::UnreadKind;

const WHOLE_RUN: &str = "The output of a whole run, from the smallest size on, can settle it.";
const RUN_AGAIN: &str = "The output of a new run, saved straight to a file, can settle it.";

/// The reason, and then the advice.
pub fn message(assessment: &Assessment, reader: Reader) -> String {
    printable(&paragraph([reason(assessment), advice(assessment, reader).unwrap_or_default()]))
}

fn reason(assessment: &Assessment) -> String {
    let (whose, through) = (whose(assessment), assessment.checked_through.unwrap_or(0));
    let (trials, program) = (assessment.settings.trials, program(assessment));
    let gives = match assessment.program_status() {
        Some(ProgramStatus::OnlySource) => "The source runs",
        _ => "The source gives the output",
    };
    let source = assessment.program.as_ref().map(|program| source_result(&program.result)).unwrap_or_default();
    match &assessment.reason {
        Reason::NothingHandedIn => "No submission was found.".into(),
        Reason::NoId(error) => error.clone(),
        Reason::CheckFailed(Some(error)) => format!("The program could not be run: {error}."),
        Reason::CheckFailed(None) => "A fault in nqueens stopped this check.".into(),
        Reason::NoOutput(why) => files::no_output(why),
        Reason::PrintsNoOutput(why) => files::printed_no_output(why),
        Reason::NeitherOutputNorRun => format!("{source} There is no output to judge."),
        Reason::AnotherAssignment => {
            "This does not seem to be the n-Queens assignment: the program has no shuffle and check of a board, and \
             prints no solution and no table."
                .into()
        }

        &Reason::TooShort { agrees_with_own_seed, fits_endless_shuffle } => {
            too_short(assessment, agrees_with_own_seed, fits_endless_shuffle)
        }
        Reason::TooMuchUntried { .. } => {
            "Nothing that was tried gives these numbers, but too much was left untried to tell.".into()
        }
        Reason::Unexplained => {
            "No seed and no known way to write the program gives these boards and counts. The program may still be a \
             correct one that works in another way."
                .into()
        }

        Reason::Identical => format!("Identical to the C reference's output for {whose}, through n = {through}."),
        Reason::Follows => paragraph([&follows("The output", assessment), sizes_not_checked(assessment)]),
        Reason::FollowsOtherSeed => follows("The output", assessment),
        Reason::Differs(spread) => paragraph([differs(spread, assessment), program]),
        Reason::Doubt(why) => paragraph([doubt(why), follows("The rest", assessment)]),
        &Reason::DoubtfulLayout(line) => doubtful_layout(line),
        Reason::OtherTrials(_) => paragraph([format!("The output follows {whose}."), program]),

        Reason::NotFromSource => not_from_source(assessment),
        Reason::SplitAttempts => {
            "The latest source does not give the latest output. But they were handed in with different attempts, so the \
             program may have been changed in between."
                .into()
        }
        Reason::SourceUnsettled => format!("{source} What there is to judge follows its seed."),
        Reason::BoardsVary => "The program's boards change from run to run, so the output cannot be compared.".into(),

        Reason::ClockSeed => {
            let output = |seed: u32| format!("The output that was handed in follows {}.", whose_seed(seed, assessment));
            paragraph([
                "The program seeds from the clock, or from something else that changes, so no two runs are alike.",
                &assessment.output_seed.map(output).unwrap_or_default(),
            ])
        }
        Reason::DrawsFromOtherSeed(seed) => match assessment.own_seed() {
            Some(right) => format!("The program draws from seed {seed}, not from {right}."),
            None => format!("The program draws from seed {seed}."),
        },
        Reason::SeedNotFound => {
            "The program draws from neither random() nor rand(), and its seed was not found.".into()
        }

        Reason::SourceGivesOutput => paragraph([
            &format!("The source gives these boards and statistics through n = {through}, from its own seed."),
            &program,
            sizes_not_checked(assessment),
        ]),
        Reason::FollowsButForCheck => paragraph([
            "The source shuffles and counts in a known way, from its own seed, but its check accepts boards that are no \
             solutions.",
            sizes_not_checked(assessment),
        ]),
        Reason::SearchesUnseen => format!(
            "{gives}, from its own seed. But its searches could not be watched, and no known way to write the program \
             gives its numbers, so nothing shows that they are right."
        ),
        Reason::GivesUp => format!("{gives}, from its own seed, but gives up on long searches."),
        Reason::ShowsOtherBoards => {
            format!("{gives}, from its own seed, but shows other boards than its searches find.")
        }
        Reason::TooFewSearches(solves) => format!(
            "{gives}, but makes only {solves} of the {trials} searches of a size, and shows \
             statistics that those do not give."
        ),
        Reason::TooLittleSearching => {
            format!("{gives}, but does far too little searching for the counts that it shows.")
        }

        Reason::StoredBoards(at) => stored("boards", at),
        Reason::StoredStatistics(at) => stored("statistics", at),
        Reason::IgnoresSeed(at) => {
            format!("{gives}, but its values for {} do not change with its seed.", sizes(at.clone()))
        }
        Reason::UntestedUnderOtherSeeds => format!("{gives}, but does not show all those values with another seed."),
    }
}

/// What to do next, where there is more to say than the manual's table does. It names no seed and no expected value.
pub fn advice(assessment: &Assessment, reader: Reader) -> Option<String> {
    let source_settles_it = source_settles_it(assessment);
    Some(match &assessment.reason {
        Reason::NoId(_) => "Mend the roster to check this student.".into(),
        Reason::NoOutput(why) => return files::what_to_hand_in(why, reader),
        Reason::AnotherAssignment => "The wrong file may have been handed in.".into(),
        Reason::TooShort { .. } if has_sizes_past_limit(assessment) => widen(assessment),
        Reason::TooMuchUntried { needs_larger_sizes: true } => widen(assessment),
        Reason::TooShort { .. } | Reason::TooMuchUntried { .. } => WHOLE_RUN.into(),
        Reason::Unexplained if assessment.owner == Owner::Unknown => {
            format!("The rarer kinds of program are tried only with --id or --seed. {source_settles_it}")
        }
        Reason::Unexplained | Reason::SearchesUnseen => source_settles_it.into(),
        Reason::FollowsOtherSeed | Reason::DrawsFromOtherSeed(_) => how_to_seed(assessment.settings.seed_rule),
        Reason::Differs(spread) => match spread {
            Spread::FromSize(_) => format!(
                "The later sizes may be from another run, or the program may give up on long searches. {source_settles_it}"
            ),
            Spread::Fields(_) => format!("A slip in the program is the likely cause. {source_settles_it}"),
            Spread::TwoTables => format!("The file has the seed's statistics, and others too. {RUN_AGAIN}"),
            Spread::Few { look_edited: true } => {
                format!("No bug is a likely cause, so the file may have been edited. {RUN_AGAIN}")
            }
            Spread::Few { look_edited: false } => {
                format!("A slip in the program could cause this. {source_settles_it}")
            }
        },
        Reason::Doubt(doubt) => match doubt {
            Doubt::Unread(unread) if matches!(unread.kind, UnreadKind::Block(_)) => {
                "Compare its boards by eye with those of the command that reproduces the run.".into()
            }
            Doubt::Unread(_) | Doubt::Crowded | Doubt::Stray { .. } => RUN_AGAIN.into(),
            Doubt::NotCompared(_, NotCompared::Garbled) => RUN_AGAIN.into(),
            Doubt::NotCompared(_, NotCompared::NeedsLargerSizes) => widen(assessment),
            Doubt::NotCompared(_, NotCompared::TooSlow | NotCompared::NotSearched) => source_settles_it.into(),
            Doubt::Leftovers { .. } | Doubt::Rounding { .. } => source_settles_it.into(),
        },
        Reason::DoubtfulLayout(_) => RUN_AGAIN.into(),
        Reason::SplitAttempts => "The source and its output, handed in together, can settle it.".into(),
        Reason::OtherTrials(trials) => format!("If that was allowed, check it with --trials {trials}."),
        Reason::UntestedUnderOtherSeeds => "If it ran out of time, raise --time-limit.".into(),
        _ => return None,
    })
}

fn doubtful_layout(DoubtfulLine { line, cause }: DoubtfulLine) -> String {
    let cause = match cause {
        LayoutCause::Bullet => "has been made an item of a list, and its bullet may have replaced a square",
        LayoutCause::PageEdge => "stands apart at the edge of a page, and may be a header or a footer",
        LayoutCause::Rejoined => "was broken at the margin, and may have been joined wrongly",
        LayoutCause::Garbled => "could not be read, as a word processor may have changed it",
    };
    format!("The document's layout leaves the output in doubt: line {line} of its text {cause}.")
}

fn source_settles_it(assessment: &Assessment) -> &'static str {
    match assessment.program_status() {
        None => "Running its source, with --build, can settle it.",
        Some(ProgramStatus::NoSource) => "Ask for the source, which can settle it.",
        Some(_) => "Read the source to settle it.",
    }
}

fn how_to_seed(SeedRule { digits, offset }: SeedRule) -> String {
    let plus = if offset == 0 { String::new() } else { format!(", plus {}", offset.cast_signed()) };
    format!("The program should call srandom once, with the last {digits} digits of the ID and no leading zero{plus}.")
}

/// The seed that the values were compared for. A program may make its seeds of the owner's, and not use that itself.
fn whose(assessment: &Assessment) -> String {
    let seed = match assessment.baseline {
        Baseline::Searches => assessment.own_seed().or(assessment.seed),
        _ => assessment.seed,
    };
    seed.map_or("its own seed".into(), |seed| whose_seed(seed, assessment))
}

/// What the replay shows of the program.
fn program(assessment: &Assessment) -> String {
    match (&assessment.replay, assessment.baseline) {
        (Some(replay), Baseline::Replay) => description(replay, assessment.settings.trials),
        _ => String::new(),
    }
}

fn follows(subject: &str, assessment: &Assessment) -> String {
    let (whose, through) = (whose(assessment), assessment.checked_through.unwrap_or(0));
    match assessment.baseline {
        Baseline::Searches => {
            format!("{subject} follows the program's own searches through n = {through}, from {whose}.")
        }
        _ => paragraph([format!("{subject} follows {whose} through n = {through}."), program(assessment)]),
    }
}

fn has_sizes_past_limit(assessment: &Assessment) -> bool {
    assessment.largest_size > *assessment.settings.judged_sizes().end()
}

fn sizes_not_checked(assessment: &Assessment) -> &'static str {
    if !has_sizes_past_limit(assessment) {
        ""
    } else if assessment.settings.judged_sizes() != assessment.settings.sizes {
        "The rest was not checked, as the replay stops at --through."
    } else {
        "The larger sizes were not checked, as they are outside --sizes."
    }
}

/// How to have all of the file judged.
fn widen(assessment: &Assessment) -> String {
    let asked = &assessment.settings.sizes;
    if assessment.largest_size > *asked.end() {
        format!("To judge all of it, check it with --sizes {}..{}.", asked.start(), assessment.largest_size)
    } else {
        "To judge all of it, check it without --through.".into()
    }
}

fn too_short(assessment: &Assessment, agrees_with_own_seed: bool, fits_endless_shuffle: bool) -> String {
    let subject = if has_sizes_past_limit(assessment) { "The sizes that are judged show" } else { "The file shows" };
    let mut text = format!("{subject} too little to tell where the output came from.");
    if agrees_with_own_seed {
        text += " It agrees with this ID's seed, but chance could do as much.";
    }
    if fits_endless_shuffle {
        text += " It fits a shuffle, such as one by r % i, that never finishes the next size.";
    }
    text
}

fn differs(spread: &Spread, assessment: &Assessment) -> String {
    let until = if let Spread::FromSize(size) = spread { format!(" through n = {}", size - 1) } else { String::new() };
    let mut differences = assessment.differences();
    let Some(Compared { field, size, line, found, expected: Some(right), .. }) = differences.next() else {
        return String::new();
    };
    let others = match differences.count() {
        0 => "No other value differs.".to_owned(),
        1 => "One more value differs.".to_owned(),
        more => format!("{more} more values differ."),
    };
    format!(
        "The output follows {}{until}, but the {field} for n = {size} on line {line} is {found}, where the seed gives {}. \
         {others}",
        whose(assessment),
        expected(right)
    )
}

fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Unread(unread) if matches!(unread.kind, UnreadKind::Block(_)) => format!(
            "The lines from line {} on seem to show boards, in a form that could not be read, and were not compared.",
            unread.line
        ),
        Doubt::Unread(unread) => format!("Line {} could not be read.", unread.line),
        Doubt::Crowded => "The file has too many kinds of line with numbers to find the statistics in.".into(),
        Doubt::NotCompared(Compared { size, field, line, .. }, why) => {
            let why = match why {
                NotCompared::Garbled => "it is no number",
                NotCompared::TooSlow => "this kind of program takes too long at that size",
                NotCompared::NeedsLargerSizes => "with trials outermost, it depends on sizes that were not replayed",
                NotCompared::NotSearched => "the program's run did not get that far",
            };
            format!("The {field} for n = {size} on line {line} was not compared: {why}.")
        }
        Doubt::Leftovers { field, line } => {
            format!("No {field} was found, and the numbers from line {line} on are not the seed's.")
        }
        Doubt::Stray { size, line, .. } => {
            format!("Line {line} may hold statistics for n = {size}, and could not be read.")
        }
        Doubt::Rounding { line, mean } => {
            format!("The mean {mean} on line {line} is off in its last digits, as another rounding could make it.")
        }
    }
}

fn not_from_source(assessment: &Assessment) -> String {
    let mut differences = assessment.differences();
    let detail = match differences.next() {
        Some(Compared { line, found, field, size, expected: Some(printed), .. }) => {
            let more = match differences.count() {
                0 => String::new(),
                more => format!(", and {more} more differ"),
            };
            let printed = expected(printed);
            format!("line {line} has {found} for the {field} of size {size}, where the program prints {printed}{more}")
        }
        _ => "it prints no boards or statistics".into(),
    };
    format!("The source that was handed in does not give this output: {detail}.")
}

fn stored(what: &str, at: &[usize]) -> String {
    let at = sizes(at.iter().copied());
    format!("The program shows the same {what} for {at} whatever its seed, so no search of its own finds them.")
}
