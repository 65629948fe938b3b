//! What came of building and running a student's source.

use super::lists::{paragraph, sizes};
use crate::assess::{ProgramStatus, ProgramSummary, SourceResult};
use crate::facts::{
    BuildError, BuiltAs, CheckDoubt, Crash, Endless, Execution, Faults, GivenInput, Idle, LostColumn, Mention,
    NoSource, NotPortable, Obstacle, Refusal, Stage, Stop, StopCause, System, WhyNotSkipped, WrongCheck,
};
use crate::text::printable;

/// What came of the source, and how it was run.
pub fn message(program: &ProgramSummary) -> String {
    printable(&paragraph([source_result(&program.result), how_it_ran(program, true)]))
}

pub fn source_result(result: &SourceResult) -> String {
    match result {
        SourceResult::NotFound(why) => format!("Nothing was built: {}.", no_source(why)),
        SourceResult::NotBuilt(error) => {
            let error = build_error(error);
            format!("The program does not compile: {error}{}", if error.ends_with('?') { "" } else { "." })
        }
        SourceResult::ClockSeeded => "Two runs of the program differ.".into(),
        SourceResult::Unsettled(why) => obstacle(why),
        SourceResult::Differs => "The source gives other boards or statistics than the output has.".into(),
        SourceResult::SomeValuesVary => {
            "Some of the program's values change from one run, or one machine, to another.".into()
        }
        SourceResult::Same => "The source gives the output's boards and statistics.".into(),
        SourceResult::OnlySource { has_other_files: false } => {
            "No output was handed in, so what the source prints was judged.".into()
        }
        SourceResult::OnlySource { has_other_files: true } => {
            "No output could be read from the other files, so what the source prints was judged.".into()
        }
    }
}

/// Whatever was unusual about the run, and is not said by its result or by a finding.
pub fn how_it_ran(ProgramSummary { result, execution, .. }: &ProgramSummary, may_show_input: bool) -> String {
    let (faults, circumstances) = (&execution.faults, &execution.circumstances);
    let is_stop_said = matches!(result, SourceResult::Unsettled(Obstacle::Stopped(_))) || faults.has_crashed();
    let mut sentences = Vec::from_iter(sizes_run(result, execution));
    // A program that varies may have been given only a short run.
    if !is_stop_said && result.status() != ProgramStatus::Varies {
        sentences.extend(faults.stop.as_ref().map(stop));
    }
    sentences.extend(
        faults.not_skipped.iter().map(|why| format!("Its searches were slow to check, as {}.", not_skipped(why))),
    );
    sentences.extend(faults.refused.iter().copied().map(refusal));
    sentences.extend(built_as(circumstances.built_as));
    sentences.extend(circumstances.platform.as_ref().map(|platform| format!("It had the generators of {platform}.")));
    if circumstances.is_unoptimised {
        sentences.push("It was built without optimisation.".into());
    }
    if may_show_input {
        sentences.extend(circumstances.input.as_ref().map(given_input));
    }
    paragraph(sentences)
}

fn sizes_run(result: &SourceResult, execution: &Execution) -> Option<String> {
    let real = execution.real_sizes.clone().map(sizes);
    let Some(planted) = execution.planted_sizes.clone().map(sizes) else {
        return real.filter(|_| *result != SourceResult::ClockSeeded).map(|real| format!("It ran for real at {real}."));
    };
    let ran = match real {
        Some(real) => {
            format!(
                "It ran for real at {real}, and at {planted} with random numbers that were chosen to keep each search short."
            )
        }
        None => format!("It ran at {planted} only with random numbers that were chosen to keep each search short."),
    };
    let consequence = match result {
        _ if execution.faults.wrong_check.is_some() => "No replay can say what its check would give there.",
        SourceResult::OnlySource { .. } => {
            "Its values there are those of the short searches, so no large count was tested."
        }
        SourceResult::Same | SourceResult::SomeValuesVary => "The output's values there were compared with the replay.",
        _ => "",
    };
    Some(paragraph([ran, consequence.into()]))
}

/// For `exec` and `diff`, which have no findings: all that is wrong with a run, but for how it ended.
pub fn faults(faults: &Faults) -> Vec<String> {
    let mut sentences = Vec::new();
    sentences.extend(faults.wrong_check.as_ref().map(wrong_check));
    sentences.extend(faults.lost_column.as_ref().map(lost_column));
    sentences.extend(faults.endless.as_ref().map(|(size, why)| endless(*size, why)));
    let why_slow = faults.not_skipped.as_ref().map(not_skipped);
    sentences.extend(why_slow.map(|why| format!("Its searches ran in its own code, with no skipping, as {why}.")));
    sentences.extend(faults.refused.iter().copied().map(refusal));
    sentences
}

fn refusal(refusal: Refusal) -> String {
    let what = match refusal {
        Refusal::Command => "run a command, with system() or popen()",
        Refusal::Process => "start a process, with fork()",
        Refusal::Thread => "start a thread",
    };
    format!("It tried to {what}, which is refused here, so whatever that would print or do is missing.")
}

pub fn no_source(why: &NoSource) -> String {
    match why {
        NoSource::NoneAmongFiles => "no C or C++ source was found".into(),
        NoSource::NotRead { path, error } => format!("{path} was not read: {error}"),
        NoSource::InDocument(path) => {
            format!("{path} holds C, but it is a document, which no compiler reads; the .c file itself is needed")
        }
    }
}

pub fn build_error(error: &BuildError) -> String {
    match error {
        BuildError::Message(message) => message.clone(),
        BuildError::StrayCharacter { at, column, character, plain } => {
            let (code, plain) = (u32::from(*character), plain.trim());
            let what = match plain {
                "\"" | "'" => "a curly quotation mark",
                "-" | "--" => "a dash",
                "" => "an invisible character",
                _ => "a sign",
            };
            let mend = match plain {
                "" => "Delete it, or type a space in its place".to_owned(),
                _ => format!("Type {plain} in its place"),
            };
            format!(
                "{}:{}:{column}: {character} (U+{code:04X}) is {what}, which C does not have. Word processors and web \
                 pages put such characters in. {mend}",
                at.file, at.line
            )
        }
        BuildError::OverLimit => "the compiler ran out of time, memory or room".into(),
    }
}

/// Nothing, for a source that builds as it is.
pub fn built_as(BuiltAs { system, has_wide_spaces }: BuiltAs) -> Vec<String> {
    let system = match system {
        System::Linux => None,
        System::StrictC99 => Some(
            "It was built with -std=c99, which, like MinGW on Windows, leaves names such as index and random to the program.",
        ),
        System::MacOs => Some("It was built as on macOS, with stand-ins for the headers there."),
        System::Windows => Some("It was built as on Windows, with stand-ins for what Visual Studio and MinGW have."),
    };
    let spaces = has_wide_spaces.then_some("Its no-break spaces were read as spaces, as clang on macOS reads them.");
    system.into_iter().chain(spaces).map(String::from).collect()
}

pub fn given_input(GivenInput { words, as_arguments }: &GivenInput) -> String {
    let way = if *as_arguments { "on its command line" } else { "on standard input" };
    format!("It was given {} {way}.", words.join(" "))
}

fn obstacle(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::UsesThreads => "The program starts threads or processes, which it may not do here.".into(),
        Obstacle::NeedsInput => "The program asks for input, and none that was tried makes it give the output.".into(),
        Obstacle::NotPortable(why) => {
            format!("Here the program gives other values than the output's, but {}.", not_portable(*why))
        }
        Obstacle::Unconfirmed(size, field) => format!(
            "With nqueens doing its long searches, the program does not give the output's {field} for size {size}, but its \
             own code was not run that far. To confirm it, add --no-skip, with a --time-limit that allows minutes."
        ),
        Obstacle::Stopped(how) => stop(how),
        Obstacle::Lacks(size, field) => {
            format!("The program ends without showing the {field} of size {size}, which the output has.")
        }
    }
}

fn not_portable(why: NotPortable) -> String {
    const NARROW: &str = "`long` and `long double` are other types on Windows";
    match why {
        NotPortable::UnorderedDraws(line) => {
            format!("line {line} draws twice in one expression, in an order that compilers differ on")
        }
        NotPortable::OtherGenerator => "it uses a generator that differs from one system to another".into(),
        NotPortable::LongInGenerator => format!("it may have a generator of its own, and {NARROW}"),
        NotPortable::LongInTotal => NARROW.into(),
        NotPortable::UndefinedBehaviour => {
            "it goes past the end of an array, or converts a number that does not fit".into()
        }
    }
}

pub fn wrong_check(WrongCheck { check, board, clash }: &WrongCheck) -> String {
    match clash {
        Some((high, low)) => {
            format!("Its {check} accepts {board}, though the queens in rows {high} and {low} share a diagonal.")
        }
        None => format!("Its {check} rejects {board}, which is a solution."),
    }
}

pub fn lost_column(LostColumn { shuffle, board, column, .. }: &LostColumn) -> String {
    format!("Its {shuffle} leaves boards that are no permutation: {board} has lost column {column}.")
}

pub fn endless(size: usize, why: &Endless) -> String {
    let why = match why {
        Endless::NoSolutionExists => "that size has no solution".into(),
        Endless::CheckAcceptsNone { check } => format!("{check} accepts no solution"),
        Endless::ShuffleLosesColumns { shuffle } => format!("{shuffle} loses columns"),
        Endless::SeedsForEachBoard => "it seeds the generator again for each board".into(),
        Endless::OutOfReach { shuffle, check } => format!("{shuffle} never reaches a board that {check} accepts"),
        Endless::Stalls => "its shuffle never reaches a board that its check accepts".into(),
    };
    format!("Its search at size {size} can never finish: {why}.")
}

/// How a run that did not reach its end ended, and how far it got.
pub fn stop(Stop { cause, stage }: &Stop) -> String {
    let stage = match stage {
        Some(Stage::Searching(size)) => format!(" at size {size}"),
        Some(Stage::AfterSearch(size)) => format!(" after a search of size {size}"),
        Some(Stage::AfterShowing(size)) => format!(" after it showed size {size}"),
        None => String::new(),
    };
    let why_stopped = match *cause {
        StopCause::Crash(how) => return format!("The program crashed{stage}, with {}.", crash(how)),
        StopCause::OutOfMemory { gibibytes } => {
            return format!("The program crashed{stage}, out of memory: the limit is {gibibytes} GiB.");
        }
        StopCause::Corrupted => "as it wrote over what nqueens watches it with".into(),
        StopCause::CpuLimit { seconds } => format!("at the time limit of {seconds} s (--time-limit)"),
        StopCause::Idle(Idle::Asleep { seconds }) => format!("asleep or waiting, after {seconds} s on the clock"),
        StopCause::Idle(Idle::Silent { seconds: 0 }) => "in a loop that neither drew a number nor printed".into(),
        StopCause::Idle(Idle::Silent { seconds }) => {
            format!("in a loop that neither drew a number nor printed for {seconds} s")
        }
        StopCause::OutputLimit { mebibytes } => format!("at the output limit of {mebibytes} MiB or 64 files"),
        StopCause::EngineLimit { boards } => {
            format!("at the limit on long searches, after {} million boards (--time-limit)", boards / 1_000_000)
        }
        StopCause::Stalled { draws } => format!("after {} million draws with nothing more to show", draws / 1_000_000),
        StopCause::Hopeless { boards } => format!("after {} million boards with no solution", boards / 1_000_000),
        StopCause::PastOutput => "as its larger sizes would take long, and are not compared".into(),
        StopCause::TooManySearches(searches) => format!("after {searches} searches"),
    };
    format!("The program was stopped{stage}, {why_stopped}.")
}

fn crash(crash: Crash) -> String {
    match crash {
        Crash::SegmentationFault => "a segmentation fault".into(),
        Crash::DivisionByZero => "a division by zero".into(),
        Crash::Abort => "an abort".into(),
        Crash::IllegalInstruction => "an illegal instruction".into(),
        Crash::Killed => "a signal to kill it".into(),
        Crash::Other(signal) => format!("signal {signal}"),
    }
}

fn not_skipped(why: &WhyNotSkipped) -> String {
    let mention =
        |Mention { function, word, line }: &Mention, verb: &str| format!("{function} {verb} `{word}` on line {line}");
    match why {
        WhyNotSkipped::TooIntricate => "its source is too long or too intricate to follow".into(),
        WhyNotSkipped::NoFunctions => "it has no functions like randperm(b, n) and checkboard(b, n)".into(),
        WhyNotSkipped::WrappersDoNotCompile { shuffle, check } => format!("{shuffle} and {check} could not be wrapped"),
        WhyNotSkipped::NotPlainFunction { line } => format!("line {line} begins code that is in no plain function"),
        WhyNotSkipped::ReturnVaries { function } => format!("{function} returns a value that may vary"),
        WhyNotSkipped::AnswerNotWhole { check } => format!("{check} returns no whole number"),
        WhyNotSkipped::HasEffect(word) => mention(word, "uses"),
        WhyNotSkipped::KeepsState(word) => mention(word, "depends on or changes"),
        WhyNotSkipped::SharesVariable(word) => mention(word, "uses") + ", which a pointer may reach too",
        WhyNotSkipped::Branches(word) => mention(word, "branches on"),
        WhyNotSkipped::SpecialCase(word) => mention(word, "makes a special case with"),
        WhyNotSkipped::UnknownShuffle { shuffle } => format!("{shuffle} is no shuffle that nqueens knows"),
        WhyNotSkipped::Check { check, doubt } => format!("{check} {}", check_doubt(*doubt)),
        WhyNotSkipped::ReadsStaleVariable { line } => {
            format!("line {line} reads a variable that the shuffle or the check has set")
        }
        WhyNotSkipped::EffectInSearch { line } => format!("line {line} has an effect in mid-search"),
        WhyNotSkipped::SearchInterrupted { line: Some(line) } => {
            format!("line {line} uses the board, or what the search depends on, in mid-search")
        }
        WhyNotSkipped::SearchInterrupted { line: None } => "its search does more than shuffle and check in turn".into(),
        WhyNotSkipped::BoardsDoNotFollow => "its boards do not follow from its shuffle alone".into(),
        WhyNotSkipped::LeftTheEngine { size } => {
            format!("a search of size {size} went otherwise than nqueens expected")
        }
    }
}

fn check_doubt(doubt: CheckDoubt) -> &'static str {
    match doubt {
        CheckDoubt::AcceptsClash => "accepts boards that are no solutions",
        CheckDoubt::NotProbed => "could not be probed",
        CheckDoubt::SeveralWaysToReject => "has more than one way to say no",
        CheckDoubt::ChangesBoard => "changes the board",
        CheckDoubt::Draws => "draws numbers",
        CheckDoubt::HasEffect => "prints, or has some other effect",
    }
}
