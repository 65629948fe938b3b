//! The sentences of a report. They describe the program, and accuse no one.

use super::align::own_field;
use super::doubts::Doubt;
use super::fit::Fit;
use super::pattern::Pattern;
use super::printed::agrees;
use super::report::{Field, Finding, FindingCode, Report, Value, Verdict};
use super::search::Untried;
use super::settings::Owner;
use super::settle::Match;
use crate::plan::Plan;
use crate::reading::{Check, Extra, Order, Reset, Rng, Seeding, Start};
use crate::seed::SeedRule;
use crate::shuffle::{Pick, Shuffle};
use crate::transcript::{Transcript, Unread};

pub const UNEXPLAINED: &str = "No seed and no known reading gives these boards and counts. The program may still be \
                               a correct one that works in another way.";
pub const TOO_MUCH_UNTRIED: &str = "Nothing that was tried gives these numbers, but too much was left untried to tell.";

pub const ASK: &str = "Running its source, with --build, can settle it.";
pub const WHOLE_RUN: &str = "The output of a whole run, from the smallest size on, can settle it.";
pub const RUN_AGAIN: &str = "The output of a new run, saved straight to a file, can settle it.";

pub fn after_unexplained(owner: Owner) -> String {
    let rare = if owner == Owner::Unknown { "The rarer readings are tried only with --id or --seed. " } else { "" };
    format!("{rare}{ASK}")
}

pub fn use_own_seed(SeedRule { digits, offset }: SeedRule) -> String {
    let plus = if offset == 0 { String::new() } else { format!(", plus {}", offset.cast_signed()) };
    format!("The program should call srandom once, with the last {digits} digits of the ID and no leading zero{plus}.")
}

/// `hangs` is there if the file agrees with the student's seed, and tells whether that reading stops at the next size.
pub fn too_little(is_cut: bool, hangs: Option<bool>) -> String {
    let subject = if is_cut { "The sizes that are judged show" } else { "The file shows" };
    let agreement = hangs.map_or("", |_| " It agrees with this ID's seed, but chance could do as much.");
    let hang = if hangs == Some(true) {
        " It fits a shuffle, such as one by r % i, that never finishes the next size."
    } else {
        ""
    };
    format!("{subject} too little to tell where the output came from.{agreement}{hang}")
}

/// How a program differs from the reference, which makes so many trials. Each phrase follows "The program".
fn phrases(Plan { reading, trials, .. }: &Plan, asked: usize) -> Vec<String> {
    let when = |applies: bool, phrase: &'static str| if applies { phrase } else { "" };
    let reset = match (reading.reset, reading.order) {
        (Reset::Shuffle, _) => "resets the board before every shuffle",
        (Reset::Never, Order::Size) => "does not reset the board between sizes",
        (Reset::Trial, Order::Size) => "resets the board before every trial",
        _ => "",
    };
    let seeding = match reading.seeding {
        Seeding::Once => "",
        Seeding::Size => "seeds again for each size",
        Seeding::Trial => "seeds again for each trial",
    };
    let extra = match reading.extra {
        Extra::None => "",
        Extra::Before => "solves each size once more before the trials that it counts",
        Extra::After => "solves each size once more after the trials that it counts",
    };
    let rng = match reading.rng {
        Rng::Host | Rng::Glibc => "",
        Rng::Macos => "draws from random() on macOS",
        Rng::Musl => "draws from musl's random()",
        Rng::Freebsd => "draws from random() on FreeBSD",
        Rng::MacosRand => "draws from rand() on macOS",
        Rng::WindowsRand => "draws from rand() on Windows",
        Rng::MuslRand => "draws from rand() on musl",
    };
    let trials = match reading.extra {
        _ if *trials == asked => String::new(),
        Extra::None => format!("solves each size {trials} times"),
        _ => format!("counts {trials} trials"),
    };
    let all = [
        when(reading.shuffle != Shuffle::Down, reading.shuffle.phrase()),
        when(reading.pick != Pick::Remainder, reading.pick.phrase()),
        when(
            reading.start == Start::Reversed,
            "starts from the reversed board n-1..0 (or shows each board's mirror image)",
        ),
        reset,
        when(reading.order == Order::Trial, "has the loop over trials outermost"),
        when(reading.check == Check::First, "checks the board before it shuffles"),
        seeding,
        extra,
        &trials,
        rng,
    ];
    all.into_iter().filter(|phrase| !phrase.is_empty()).map(str::to_owned).collect()
}

/// Whether all that would be said of `other` is true of `plan`.
pub fn includes(plan: &Plan, other: &Plan, asked: usize) -> bool {
    let own = phrases(plan, asked);
    phrases(other, asked).iter().all(|phrase| own.contains(phrase))
}

/// What the plan and all its rivals do, with a space before it; empty for the reference.
pub fn program(plan: &Plan, rivals: &[Plan], asked: usize) -> String {
    let mut certain = phrases(plan, asked);
    certain.retain(|phrase| rivals.iter().all(|rival| phrases(rival, asked).contains(phrase)));
    let said = match certain.split_last() {
        None => String::new(),
        Some((only, [])) => format!(" The program {only}."),
        Some((last, others)) => format!(" The program {}, and {last}.", others.join(", ")),
    };
    said + if rivals.is_empty() {
        ""
    } else {
        " Its loops are not the reference's, and more than one kind gives these values."
    }
}

/// The habits of a reading that are faults too, where the file singles them out.
pub fn habits(plan: &Plan, found: &Match, asked: usize) -> Vec<Finding> {
    let all = |has: &dyn Fn(&Plan) -> bool| has(plan) && found.rivals.iter().all(has);
    let statistics = found.fit.values().filter(|value| value.field != Field::Board);
    let has_statistics = 2 * statistics.clone().filter(|value| value.agrees).count() > statistics.count();
    let reused = "Its later trials find the first one's solution still on the board, and try no board of their own.";
    let findings = [
        (all(&|it| it.reading.check == Check::First), FindingCode::ReusedBoard, reused.to_owned()),
        (
            all(&|it| it.reading.seeding != Seeding::Once),
            FindingCode::Reseeded,
            "It seeds more than once, and so draws the same numbers again.".to_owned(),
        ),
        (
            has_statistics && all(&|it| it.trials != asked),
            FindingCode::TrialCount,
            format!("It counts {} trials of each size, not {asked}.", plan.trials),
        ),
    ];
    findings
        .into_iter()
        .filter(|(applies, ..)| *applies)
        .map(|(_, code, message)| Finding::new(code, message))
        .collect()
}

/// How the program came to its seed, if not as it was told to.
pub fn seed_findings(seed: u32, owner: Owner, rule: SeedRule) -> Vec<Finding> {
    let unseeded = "The numbers are those of seed 1. The program calls srandom(1), or draws from a generator that it does \
                    not seed: on macOS, srandom does not seed rand().";
    let id = match owner {
        Owner::Id(id) if rule.seeds(id).contains(&seed) => id,
        Owner::Id(_) | Owner::Seed(2..) if seed == 1 => return vec![Finding::new(FindingCode::Unseeded, unseeded)],
        _ => return Vec::new(),
    };
    let octal = |rule: SeedRule| {
        let message = format!("The program seeded with {seed}, because C reads {} as octal.", rule.literal(id));
        Finding::new(FindingCode::OctalSeed, message)
    };
    let whole = Finding::new(
        FindingCode::WholeIdSeed,
        format!("The program seeded with all eight digits, not the last {}.", rule.digits),
    );
    match Some(seed) {
        _ if seed == rule.seed(id) => vec![],
        it if it == rule.octal_seed(id) => vec![octal(rule)],
        _ if seed == rule.whole().seed(id) => vec![whole],
        _ => vec![octal(rule.whole()), whole],
    }
}

/// The slips in the statistics and in how the boards are shown.
pub fn slips(fit: &Fit) -> Vec<Finding> {
    let tally = &fit.alignment.tally;
    let constant = format!("{:.0}", tally.constant);
    let known = tally
        .slips
        .iter()
        .filter_map(|slip| Some(Finding::new(slip.code?, slip.sentence.replace("{constant}", &constant))));
    let last = (fit.styles.shows_last() && !tally.skips_last)
        .then_some((FindingCode::LastSolution, "It shows the last solution of each size, not the first."));
    let shown = fit.styles.finding().into_iter().chain(last).map(|(code, message)| Finding::new(code, message));
    known.chain(shown).chain(swapped_labels(fit)).collect()
}

pub fn swapped_labels(fit: &Fit) -> Option<Finding> {
    let stated = fit.alignment.claimed.iter().filter(|(_, slot)| !slot.is_presumed());
    let names: Vec<(Field, Field)> = stated.filter_map(|&(field, slot)| Some((field, own_field(slot)?))).collect();
    let (field, name) = names.iter().find(|&&(field, name)| field != name && names.contains(&(name, field)))?;
    Some(Finding::new(FindingCode::LabelsSwapped, format!("Its {field} and its {name} are under each other's names.")))
}

/// A mean that ends in .5 and is printed without it, if integer division would give every mean shown as well as true
/// division does. `printf` rounds such a value to even, so the file cannot tell the two apart.
pub fn perhaps_integer_mean(fit: &Fit) -> Option<Finding> {
    let means = || {
        fit.numbers(Field::Mean).filter_map(|(row, number)| Some((fit.alignment.series.get(&row.size)?.mean, number)))
    };
    let (mean, number) = means().find(|(mean, number)| mean - number.value == 0.5 && number.unit == 1.0)?;
    let message = format!(
        "Its mean may use integer division: {mean} is shown as {}, though printf's rounding gives that too.",
        number.text
    );
    means()
        .all(|(mean, number)| agrees(number, mean.trunc(), fit.ties))
        .then(|| Finding::new(FindingCode::IntegerMean, message))
}

/// A statistic that a program's own counts do not give.
pub fn wrong(fit: &Fit, field: Field, code: FindingCode) -> Option<Finding> {
    let wrong = fit.differences().filter(|value| value.field == field);
    let Value { size, expected, found, .. } = wrong.clone().next()?;
    let (sizes, expected) = (list(wrong.map(|value| value.size)), expected.as_deref()?);
    Some(Finding::new(
        code,
        format!(
            "Its {field} is wrong for {sizes}: for n = {size} it prints {found}, where its own counts give {expected}."
        ),
    ))
}

/// The report on a run that follows a seed, though not in all its values.
pub fn differing(verdict: Verdict, pattern: &Pattern, fit: &Fit, whose: &str, program: &str) -> Report {
    let mut differences = fit.differences().filter_map(Value::difference);
    let first = differences.next().map_or_else(String::new, |it| {
        format!(
            "the {} for n = {} on line {} is {}, where the seed gives {}.",
            it.field, it.size, it.line, it.found, it.expected
        )
    });
    let others = match differences.count() {
        0 => "No other value differs.".to_owned(),
        1 => "One more value differs.".to_owned(),
        more => format!("{more} more values differ."),
    };
    let (until, advice) = match pattern {
        Pattern::Stops(size) => (
            format!(" through n = {}", size - 1),
            format!("The later sizes may be from another run, or the program may give up on long searches. {ASK}"),
        ),
        Pattern::Slip(_) => (String::new(), format!("A slip in the program is the likely cause. {ASK}")),
        Pattern::TwoTables => {
            (String::new(), format!("The file has the seed's statistics, and others too. {RUN_AGAIN}"))
        }
        Pattern::Few { looks_edited: true } => {
            (String::new(), format!("No slip is a likely cause, so the file may have been edited. {RUN_AGAIN}"))
        }
        Pattern::Few { looks_edited: false } => {
            (String::new(), format!("A slip in the program could cause this. {ASK}"))
        }
    };
    let report =
        Report::advising(verdict, &format!("The output follows {whose}{until}, but {first} {others}{program}"), advice);
    let Pattern::Slip(fields) = pattern else { return report };
    let sizes = |field: Field| list(fit.differences().filter(|value| value.field == field).map(|value| value.size));
    let parts: Vec<String> = fields.iter().map(|&field| format!("the {field} for {}", sizes(field))).collect();
    report.finding(FindingCode::UnknownSlip, format!("No known slip gives {}.", parts.join("; ")))
}

/// The report on a run that cannot pass, though nothing differs. The last two say why a value was not compared, if that
/// is the doubt, and what to do about it.
pub fn doubtful(doubt: &Doubt, rest: &str, (cause, remedy): (&str, String)) -> Report {
    let (what, advice) = match *doubt {
        Doubt::Unread(Unread { line, .. }) => (format!("Line {line} could not be read."), RUN_AGAIN),
        Doubt::Crowded => {
            ("The file has too many kinds of line with numbers to find the statistics in.".to_owned(), RUN_AGAIN)
        }
        Doubt::NotCompared(Value { size, field, line, .. }) => {
            (format!("The {field} for n = {size} on line {line} was not compared: {cause}."), &*remedy)
        }
        Doubt::Leftovers(field, row) => {
            (format!("No {field} was found, and the numbers from line {} on are not the seed's.", row.line), ASK)
        }
        Doubt::Stray(row) => {
            (format!("Line {} may hold statistics for n = {}, and could not be read.", row.line, row.size), RUN_AGAIN)
        }
        Doubt::Rounding(row, text) => (
            format!(
                "The mean {text} on line {} is off in its last digits, as another rounding could make it.",
                row.line
            ),
            ASK,
        ),
    };
    let mut report = Report::advising(Verdict::Inconclusive, &format!("{what} {rest}"), advice);
    match *doubt {
        Doubt::Leftovers(field, row) => {
            let message = format!(
                "Numbers recur at every size, as on line {}, and no known slip makes them a {field}.",
                row.line
            );
            return report.finding(FindingCode::UnknownSlip, message);
        }
        Doubt::NotCompared(Value { line, found, .. }) => {
            report.notes.push(format!("Not compared, at line {line}: {found}"))
        }
        Doubt::Stray(row) => report.notes.push(unread(row.line, &row.excerpt())),
        _ => {}
    }
    report
}

pub fn untried(untried: Untried) -> &'static str {
    match untried {
        Untried::Readings => "Not every reading was tried: the file lacks the small sizes, which rule one out quickly.",
        Untried::TrialOrderCut => {
            "Readings with trials outermost were not tried: they need the sizes that are not replayed."
        }
        Untried::TrialOrder => {
            "Not every reading with trials outermost was tried: with no early boards, each is slow to rule out."
        }
        Untried::TrialOrderLast => {
            "Not tried in full: programs that have trials outermost and show the last solution. They need every size."
        }
        Untried::Rare => "Not every rare reading was tried: each is slow to rule out on this file.",
        Untried::Seeds => {
            "Other seeds were not tried under every reading: the file has too little to rule them out quickly."
        }
    }
}

fn unread(line: usize, text: &str) -> String {
    format!("Could not read what looks like data at line {line}: {text}")
}

/// How the file was read, if the run at this place was judged.
pub fn notes(Transcript { runs, run_count }: &Transcript, judged: usize) -> Vec<String> {
    const LISTED: usize = 5;
    let (first_line, lines) = (runs[judged].first_line, &runs[judged].unread);
    let which = match judged {
        0 => format!("The most complete, from line {first_line}, was judged."),
        _ => format!(
            "The one from line {first_line} was judged. The one from line {} was not found to follow this seed, and does not count.",
            runs[0].first_line
        ),
    };
    let several = (*run_count > 1).then(|| format!("The file holds {run_count} runs. {which}"));
    let more = (lines.len() > LISTED).then(|| format!("Nor could {} more such lines be read.", lines.len() - LISTED));
    several.into_iter().chain(lines.iter().take(LISTED).map(|it| unread(it.line, &it.text))).chain(more).collect()
}

/// `size 4`, or `sizes 4, 7 to 20`.
pub fn list(sizes: impl Iterator<Item = usize>) -> String {
    let sizes: Vec<usize> = sizes.collect();
    let runs = sizes.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    format!("size{} {}", if sizes.len() == 1 { "" } else { "s" }, runs.collect::<Vec<_>>().join(", "))
}
