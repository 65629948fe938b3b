//! Runs under random readings, slips and layouts. `CASES=500` makes a long run, which starts at `FIRST_CASE`.

use fastrand::Rng as Dice;
use nqueens::{
    Check, Event, Extra, Field, Options, Order, Pick, Plan, Reset, Rng, Run, Seeding, Shuffle, Start, StudentId,
    Verdict,
};

use super::*;
use crate::common::layout::{self, SizeData};

/// A program has at most one slip of each group.
const SLIPS: [&[&str]; 12] = [
    &["count-accumulates"],
    &["count-off-by-one", "count-from-one"],
    &["min-carried", "min-from-constant"],
    &["max-carried"],
    &["else-if"],
    &["mean-carried", "total-carried"],
    &["integer-mean"],
    &["last-solution"],
    &["one-based"],
    &["transposed"],
    &["wrong-factorial"],
    &["wrong-power"],
];

/// The findings that tell of a reading.
const HABITS: [&str; 5] = ["octal-seed", "whole-id-seed", "reseeded", "reused-board", "trial-count"];

/// Half of the programs are common ones, on any platform and seed. The others have rare shuffles and habits.
fn random_plan(dice: &mut Dice, id: StudentId, is_common: bool) -> Plan {
    let mut plan = Plan::new(if is_common { dice.choice(id.seeds()).unwrap() } else { id.seed() });
    let reading = &mut plan.reading;
    // These never finish size 5, or from a fresh board size 4.
    let finishes =
        |it: &&Shuffle| !it.name().ends_with("sattolo") && ![Shuffle::DownToTwo, Shuffle::UpShrinking].contains(it);
    let shuffles = if is_common { &Shuffle::ALL[..8] } else { Shuffle::ALL };
    reading.shuffle = *dice.choice(shuffles.iter().filter(finishes).collect::<Vec<_>>()).unwrap();
    reading.order = *dice.choice(Order::ALL).unwrap();
    reading.reset = *dice.choice(&Reset::ALL[usize::from(reading.order == Order::Trial)..3]).unwrap();
    let platforms = [Rng::Glibc, Rng::Glibc, Rng::Musl, Rng::Freebsd, Rng::MacosRand, Rng::WindowsRand, Rng::MuslRand];
    reading.rng = if is_common { dice.choice(platforms).unwrap() } else { Rng::Glibc };
    if !is_common {
        let mut sometimes = || dice.u8(..5) == 0;
        reading.pick = if sometimes() { Pick::Scaled } else { Pick::Remainder };
        reading.start = if sometimes() { Start::Reversed } else { Start::Rising };
        reading.check = if sometimes() { Check::First } else { Check::After };
        reading.seeding = [Seeding::Size, Seeding::Trial].into_iter().find(|_| sometimes()).unwrap_or_default();
        reading.extra = [Extra::Before, Extra::After].into_iter().find(|_| sometimes()).unwrap_or_default();
    }
    let is_slow = (reading.shuffle, reading.reset) == (Shuffle::Last, Reset::Shuffle);
    plan.sizes = 4..=if is_slow { 10 } else { dice.usize(10..=12) };
    plan
}

/// What a C program with these slips would print, worked out as it would.
fn results(plan: &Plan, slips: &[&str]) -> Vec<SizeData> {
    let has = |slip: &str| slips.contains(&slip);
    let (mut solves, mut extras) = (vec![Vec::new(); plan.sizes.end() + 1], vec![None; plan.sizes.end() + 1]);
    for event in Run::new(plan, &Options::default()).unwrap() {
        match event.unwrap() {
            Event::Solved { size, board, count, .. } => solves[size].push((board, count)),
            Event::Extra { size, board, .. } => extras[size] = Some(board),
            _ => {}
        }
    }
    let (mut min, mut max, mut total, mut mean) = (u64::MAX, 0, 0.0_f64, 0.0_f64);
    let of_size = |size: usize| {
        min = if has("min-carried") {
            min
        } else if has("min-from-constant") {
            100
        } else {
            u64::MAX
        };
        max = if has("max-carried") { max } else { 0 };
        total = if has("total-carried") {
            total
        } else if has("mean-carried") {
            mean
        } else {
            0.0
        };
        let mut counter = u64::from(has("count-from-one"));
        for (_, count) in &solves[size] {
            counter = if has("count-accumulates") { counter } else { has("count-from-one").into() } + count
                - u64::from(has("count-off-by-one"));
            max = if has("else-if") && counter < min { max } else { max.max(counter) };
            (min, total) = (min.min(counter), total + counter as f64);
        }
        let trials = plan.trials as f64;
        mean = if has("integer-mean") { (total / trials).floor() } else { total / trials };
        let board =
            extras[size].as_ref().unwrap_or(&solves[size][if has("last-solution") { plan.trials - 1 } else { 0 }].0);
        let board = board.iter().map(|&column| column as usize).collect();
        let power = (size as f64).powi(if has("wrong-power") { 2 } else { size as i32 });
        let factorial = (1..=size - usize::from(has("wrong-factorial"))).product::<usize>() as f64;
        SizeData { size, board, min, max, mean, power, factorial }
    };
    plan.sizes.clone().map(of_size).collect()
}

fn random_slips(dice: &mut Dice, plan: &Plan, is_common: bool) -> Vec<&'static str> {
    let mut slips: Vec<&str> =
        SLIPS.into_iter().filter_map(|group| dice.choice(group).copied().filter(|_| dice.u8(..4) == 0)).collect();
    // A reused board counts 0, and no count is negative. With trials outermost, the last boards are tried only for
    // common programs, and only by a max that no count exceeds.
    let has_true_max = !slips.contains(&"else-if");
    slips.retain(|&slip| match slip {
        "count-off-by-one" => plan.reading.check == Check::After,
        "last-solution" => is_common && has_true_max || plan.reading.order == Order::Size,
        _ => true,
    });
    slips
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn honest_runs_are_explained_and_altered_ones_fail() {
    let (first, cases) = (setting("FIRST_CASE", 0), setting("CASES", 80));
    let (mut failures, mut located, mut too_short) = (Vec::new(), 0, 0);
    for case in first..first + cases {
        let (mut dice, is_common) = (Dice::with_seed(case), case % 2 == 0);
        let id = format!("G0{:03}{:04}", dice.u32(..1000), [dice.u32(..10_000), dice.u32(..1000)][dice.usize(..2)]);
        let mut plan = random_plan(&mut dice, id.parse().unwrap(), is_common);
        if (plan.reading.order, plan.reading.extra) == (Order::Trial, Extra::After) {
            plan.reading.extra = Extra::None;
        }
        let slips = random_slips(&mut dice, &plan, is_common);
        let has = |slip: &str| slips.contains(&slip);
        let options = layout::Options { transposed: has("transposed"), one_based: has("one-based") };
        let write = |sizes: &[SizeData]| layout::write(&mut Dice::with_seed(!case), sizes, options);

        let mut sizes = results(&plan, &slips);
        let written = write(&sizes);
        let report = verify(&written.bytes, Some(&id), *plan.sizes.end());
        // Six sizes with several values carried over can hold too little to rule out chance.
        if report.verdict == Verdict::Inconclusive && report.message.contains("chance could") {
            too_short += 1;
            continue;
        }
        // A slip can hide, as when the min happens to fall at every size. It shows if the file is another without it.
        let shows = |slip: &&str| match *slip {
            "transposed" => written.grids,
            "one-based" => written.vectors,
            _ => {
                write(&results(&plan, &slips.iter().copied().filter(|other| other != slip).collect::<Vec<_>>())).bytes
                    != written.bytes
            }
        };
        // A count that accumulates over a reused board looks like a seed that is given again.
        let is_in_doubt = |slip: &str| slip == "count-accumulates" && report.reading.is_none();
        let certain = report.findings.iter().filter(|finding| !finding.message.contains(" may "));
        let is_told = certain.map(|finding| finding.code.name()).all(|code| has(code) || HABITS.contains(&code))
            && slips.iter().copied().filter(shows).all(|slip| codes(&report).contains(&slip) || is_in_doubt(slip));
        // Rare readings come in sets that give the same numbers, so there one that is named must give these.
        let is_the_plan = |named: &Plan| {
            *named == plan
                || !is_common && (report.reading.is_none() || write(&results(named, &slips)).bytes == written.bytes)
        };
        if report.status(false) != 0
            || report.coverage.agreed != report.coverage.asked
            || !report.plan.as_ref().is_some_and(is_the_plan)
            || !is_told
        {
            let file = format!("{}/case-{case}.txt", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(&file, &written.bytes).unwrap();
            failures.push(format!(
                "{file}, {id}, {plan:?}, {slips:?}: {} {:?} {:?}",
                report.message,
                report.reproduce,
                codes(&report)
            ));
        }

        // Finding the seed is slow for the rarer generators, and out of reach where only the last round is shown.
        let is_findable = is_common && (plan.reading.order == Order::Size || !has("last-solution"));
        let is_sifted = plan.reading.shuffle == Shuffle::Down || !has("else-if") && !has("count-from-one");
        if is_findable && is_sifted && plan.seed < 10_000 && plan.seed > 0 && plan.reading.rng == Rng::Glibc {
            let found = verify(&written.bytes, None, *plan.sizes.end()).plan;
            failures.extend(
                (found.as_ref() != Some(&plan)).then(|| format!("case {case} with no ID, {slips:?}: {found:?}")),
            );
        }

        let (at, field) = (dice.usize(..sizes.len()), *dice.choice(Field::ALL).unwrap());
        let data = &mut sizes[at];
        match field {
            // The mirror image is a solution too.
            Field::Board => data.board.iter_mut().for_each(|column| *column = data.size - 1 - *column),
            Field::Min => data.min += 1,
            Field::Max => data.max = data.max.abs_diff(1),
            _ => {
                let unit = written.mean.unit(data.mean);
                data.mean = ((data.mean / unit).round() + 1.0) * unit;
                // %g prints 7.0 as 7, and at that precision 6.9 is 7 too.
                data.mean += if written.mean.unit(data.mean) > unit { written.mean.unit(data.mean) } else { 0.0 };
            }
        }
        let size = data.size;
        let altered = write(&sizes).bytes;
        assert!(altered != written.bytes, "case {case}");
        let report = verify(&altered, Some(&id), *plan.sizes.end());
        let difference = report.first_difference.as_ref().map(|difference| (difference.size, difference.field));
        located += u64::from(report.verdict == Verdict::Diverges && difference == Some((size, field)));
        if report.status(false) == 0 {
            failures
                .push(format!("case {case} with the {field} of size {size} altered, {slips:?}: {}", report.message));
        }
    }
    println!("{cases} runs: {too_short} too short to tell, {} misjudged, {located} changes located", failures.len());
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(10 * located >= 9 * cases && 200 * too_short <= cases);
}

/// The plan that an `nqueens run` command has.
fn plan_of(arguments: &[String]) -> Plan {
    let run = stdout(nqueens("").args(arguments).args(["--format", "json"]));
    let run: serde_json::Value = serde_json::from_slice(&run).unwrap();
    let size = |size: Option<&serde_json::Value>| size.unwrap()["size"].as_u64().unwrap() as usize;
    let (mut plan, sizes) = (Plan::new(run["seed"].as_u64().unwrap() as u32), run["sizes"].as_array().unwrap());
    (plan.sizes, plan.trials) = (size(sizes.first())..=size(sizes.last()), run["trials"].as_u64().unwrap() as usize);
    let reading = &mut plan.reading;
    for (choice, value) in run["reading"].as_object().unwrap() {
        let value = value.as_str().unwrap();
        match choice.as_str() {
            "shuffle" => reading.shuffle = value.parse().unwrap(),
            "pick" => reading.pick = value.parse().unwrap(),
            "reset" => reading.reset = value.parse().unwrap(),
            "order" => reading.order = value.parse().unwrap(),
            "start" => reading.start = value.parse().unwrap(),
            "check" => reading.check = value.parse().unwrap(),
            "seeding" => reading.seeding = value.parse().unwrap(),
            "extra" => reading.extra = value.parse().unwrap(),
            _ => reading.rng = value.parse().unwrap(),
        }
    }
    plan
}

/// The report is all that a reader has: its command, with the slips that its findings name, must give what it agreed.
#[test]
fn reproduce_gives_the_values_that_were_agreed() {
    let (first, cases) = (setting("FIRST_CASE", 0), setting("CASES", 24));
    let mut compared = 0;
    for case in first..first + cases {
        let mut dice = Dice::with_seed(case);
        let id = format!("G0000{:04}", dice.u32(1000..10_000));
        let mut plan = random_plan(&mut dice, id.parse().unwrap(), case % 2 == 0);
        (plan.seed, plan.sizes, plan.reading.rng) = (id[5..].parse().unwrap(), 4..=10, Rng::Glibc);
        plan.trials = dice.choice([1, 1, 2, 5, 9, 10, 10, 11]).unwrap();
        let slips = dice.choice([&[][..], &[], &["integer-mean"], &["count-from-one"], &["max-carried"]]).unwrap();
        let shown = results(&plan, slips);
        let report = verify(layout::write(&mut dice, &shown, layout::Options::default()).bytes, Some(&id), 10);
        let Some(arguments) = &report.reproduce else { continue };

        let replayed = results(&plan_of(arguments), &codes(&report));
        for value in report.values.iter().filter(|value| value.agrees) {
            let [own, other] = [&shown, &replayed].map(|sizes| sizes.iter().find(|it| it.size == value.size).unwrap());
            let is_same = match value.field {
                Field::Board => own.board == other.board,
                Field::Min => own.min == other.min,
                Field::Max => own.max == other.max,
                // Integer division does not show in a mean that is printed short.
                _ => (own.mean - other.mean).abs() < 1.0,
            };
            assert!(is_same, "case {case}, {plan:?}, {slips:?}: {value:?} under {arguments:?}, {:?}", codes(&report));
            compared += 1;
        }
    }
    assert!(compared >= 16 * cases, "only {compared} values were agreed");
}
