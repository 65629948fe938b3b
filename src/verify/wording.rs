//! The sentences of a report. They describe the program, and accuse no one.

use super::report::{Difference, Finding, FindingCode};
use super::search::Untried;
use super::slips::Arithmetic;
use crate::reading::{Order, Reading, Reset, Rng};
use crate::seed::StudentId;
use crate::shuffle::Shuffle;
use crate::transcript::{Transcript, Unread};

pub const UNEXPLAINED: &str = "No seed and no known reading gives these boards and counts. The program may still be \
                               a correct one that works in another way.";
pub const TOO_MUCH_UNTRIED: &str = "Nothing that was tried gives these numbers, but too much was left untried to tell.";

/// `hangs` is there if the file agrees with the student's seed, and tells whether that reading stops at the next size.
pub fn too_little(is_cut: bool, hangs: Option<bool>) -> String {
    let subject = if is_cut { "The sizes up to --through show" } else { "The file shows" };
    let agreement = hangs.map_or("", |_| " It agrees with this ID's seed, but chance could do as much.");
    let hang = if hangs == Some(true) { " It fits a shuffle by r % i, which never finishes size 5." } else { "" };
    format!("{subject} too little to tell where the output came from.{agreement}{hang}")
}

/// How a reading differs from the reference, with a space before it; empty if it does not.
pub fn reading(reading: Reading) -> String {
    let shuffle = if reading.shuffle == Shuffle::Down { "" } else { reading.shuffle.phrase() };
    let reset = match (reading.reset, reading.order) {
        (Reset::Shuffle, _) => "resets the board before every shuffle",
        (Reset::Trial, Order::Size) => "resets the board before every trial",
        _ => "",
    };
    let order = if reading.order == Order::Trial { "has the loop over trials outermost" } else { "" };
    let rng = match reading.rng {
        Rng::Host | Rng::Glibc => "",
        Rng::Macos => "draws from random() on macOS",
        Rng::Musl => "draws from musl's random()",
        Rng::Freebsd => "draws from random() on FreeBSD",
        Rng::MacosRand => "draws from rand() on macOS",
        Rng::WindowsRand => "draws from rand() on Windows",
        Rng::MuslRand => "draws from musl's rand()",
    };
    match [shuffle, reset, order, rng].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().split_last() {
        None => String::new(),
        Some((only, [])) => format!(" The program {only}."),
        Some((last, others)) => format!(" The program {}, and {last}.", others.join(", ")),
    }
}

/// How the program came to its seed, if not as it was told to.
pub fn seed_findings(seed: u32, id: StudentId) -> Vec<Finding> {
    let octal = |literal: String| {
        Finding::new(
            FindingCode::OctalSeed,
            format!("The program seeded with {seed}, because C reads {literal} as octal."),
        )
    };
    let whole = Finding::new(FindingCode::WholeIdSeed, "The program seeded with all eight digits, not the last four.");
    match Some(seed) {
        _ if seed == id.seed() => vec![],
        it if it == id.octal_seed() => vec![octal(format!("{:04}", id.seed()))],
        _ if seed == id.number() => vec![whole],
        it if it == id.octal_number() => vec![octal(format!("{:08}", id.number())), whole],
        Some(1) => vec![Finding::new(
            FindingCode::Unseeded,
            "The program never seeded its generator, which then acts as with seed 1.",
        )],
        _ => vec![],
    }
}

/// A finding that a replay brings out.
pub fn slip(code: FindingCode) -> Finding {
    let message = match code {
        FindingCode::IntegerMean => "Its mean uses integer division.",
        FindingCode::MinCarried => "Its min is not reset between sizes.",
        FindingCode::MaxCarried => "Its max is not reset between sizes.",
        FindingCode::MeanCarried => "Its mean adds the counts on to the mean of the size before.",
        FindingCode::CountAccumulates => "Its count is not reset between the trials of a size.",
        FindingCode::CountOffByOne => "Its count leaves out the solving board.",
        FindingCode::Transposed => "Its grids are transposed: b[i] is drawn as a row, not a column.",
        FindingCode::LastSolution => "It shows the last solution of each size, not the first.",
        other => other.name(),
    };
    Finding::new(code, message)
}

pub fn perhaps_integer_mean((mean, printed): (f64, String)) -> Finding {
    let message = format!(
        "Its mean may use integer division: {mean} is shown as {printed}, though printf's rounding gives that too."
    );
    Finding::new(FindingCode::IntegerMean, message)
}

pub fn arithmetic(arithmetic: Arithmetic) -> Option<&'static str> {
    match arithmetic {
        Arithmetic::Double | Arithmetic::Integer => None,
        Arithmetic::Rounded => Some("The mean is rounded to a whole number."),
        Arithmetic::FloatMean | Arithmetic::FloatTotal | Arithmetic::FloatSum => {
            Some("The mean is worked out in a float, which keeps about seven digits.")
        }
        Arithmetic::Overflow | Arithmetic::IntegerOverflow => Some("The total behind the mean overflows an int."),
    }
}

pub fn difference(Difference { size, field, line, expected, found }: &Difference, others: usize) -> String {
    let others = match others {
        0 => "No other value differs.".to_owned(),
        1 => "One more value differs.".to_owned(),
        _ => format!("{others} more values differ."),
    };
    format!("the {field} for n = {size} on line {line} is {found}, where the seed gives {expected}. {others}")
}

pub fn untried(untried: Untried) -> &'static str {
    match untried {
        Untried::Readings => "Not every reading was tried: the file lacks the small sizes, which rule one out quickly.",
        Untried::TrialOrderThrough => {
            "Readings with trials outermost were not tried: they need the sizes past --through."
        }
        Untried::TrialOrder => {
            "Not every reading with trials outermost was tried: with no early boards, each is slow to rule out."
        }
        Untried::TrialOrderLast => {
            "Not tried in full: programs that have trials outermost and show the last solution. They need every size."
        }
        Untried::Seeds => {
            "Other seeds were not tried under every reading: the file has too little to rule them out quickly."
        }
    }
}

pub fn unread(Unread { line, text, .. }: &Unread) -> String {
    format!("Could not read what looks like data at line {line}: {text}")
}

/// How the file was read.
pub fn notes(transcript: &Transcript) -> Vec<String> {
    const LISTED: usize = 5;
    let Transcript { runs, first_line, unread: lines, .. } = transcript;
    let runs = (*runs > 1)
        .then(|| format!("The file holds {runs} runs. The most complete, from line {first_line}, was judged."));
    let more = (lines.len() > LISTED).then(|| format!("Nor could {} more such lines be read.", lines.len() - LISTED));
    runs.into_iter().chain(lines.iter().take(LISTED).map(unread)).chain(more).collect()
}
