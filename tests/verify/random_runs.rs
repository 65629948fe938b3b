//! Runs under random readings, slips and layouts. `CASES=500` makes a long run, which starts at `FIRST_CASE`.

use fastrand::Rng as Dice;
use nqueens::{Event, Field, Options, Order, Plan, Reset, Rng, Run, Shuffle, StudentId, Verdict};

use super::*;
use crate::common::layout::{self, SizeData};

const SLIPS: [&str; 11] = [
    "count-accumulates",
    "count-off-by-one",
    "integer-mean",
    "last-solution",
    "max-carried",
    "mean-carried",
    "min-carried",
    "one-based",
    "transposed",
    "wrong-factorial",
    "wrong-power",
];

fn random_plan(dice: &mut Dice, id: StudentId) -> Plan {
    let mut plan = Plan::new(dice.choice(id.seeds()).unwrap());
    let reading = &mut plan.reading;
    reading.shuffle =
        *dice.choice(Shuffle::ALL[..8].iter().filter(|&&it| it != Shuffle::Sattolo).collect::<Vec<_>>()).unwrap();
    reading.order = *dice.choice(Order::ALL).unwrap();
    reading.reset = *dice.choice(&Reset::ALL[usize::from(reading.order == Order::Trial)..]).unwrap();
    reading.rng =
        dice.choice([Rng::Glibc, Rng::Glibc, Rng::Musl, Rng::Freebsd, Rng::MacosRand, Rng::WindowsRand]).unwrap();
    plan.sizes =
        4..=if (reading.shuffle, reading.reset) == (Shuffle::Last, Reset::Shuffle) { 9 } else { dice.usize(9..=11) };
    plan
}

/// What a C program with these slips would print, worked out as it would.
fn results(plan: &Plan, has: impl Fn(&str) -> bool) -> Vec<SizeData> {
    let mut solves = vec![Vec::new(); plan.sizes.end() + 1];
    for event in Run::new(plan, &Options::default()).unwrap() {
        if let Event::Solved { size, board, count, .. } = event.unwrap() {
            solves[size].push((board, count));
        }
    }
    let (mut min, mut max, mut mean) = (u64::MAX, 0, 0.0_f64);
    let of_size = |size: usize| {
        min = if has("min-carried") { min } else { u64::MAX };
        max = if has("max-carried") { max } else { 0 };
        mean = if has("mean-carried") { mean } else { 0.0 };
        let mut counter = 0;
        for (_, count) in &solves[size] {
            counter = if has("count-accumulates") { counter } else { 0 } + count - u64::from(has("count-off-by-one"));
            (min, max, mean) = (min.min(counter), max.max(counter), mean + counter as f64);
        }
        mean = if has("integer-mean") { (mean / 10.0).floor() } else { mean / 10.0 };
        let board =
            solves[size][if has("last-solution") { 9 } else { 0 }].0.iter().map(|&column| column as usize).collect();
        let power = (size as f64).powi(if has("wrong-power") { 2 } else { size as i32 });
        let factorial = (1..=size - usize::from(has("wrong-factorial"))).product::<usize>() as f64;
        SizeData { size, board, min, max, mean, power, factorial }
    };
    plan.sizes.clone().map(of_size).collect()
}

#[test]
fn honest_runs_are_explained_and_altered_ones_fail() {
    let setting = |name, default: u64| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let (first, cases) = (setting("FIRST_CASE", 1250), setting("CASES", 60));
    let (mut failures, mut located, mut too_short) = (Vec::new(), 0, 0);
    for case in first..first + cases {
        let mut dice = Dice::with_seed(case);
        let id = format!("G0{:03}{:04}", dice.u32(..1000), [dice.u32(..10_000), dice.u32(..1000)][dice.usize(..2)]);
        let plan = random_plan(&mut dice, id.parse().unwrap());
        let slips: Vec<&str> = SLIPS.into_iter().filter(|_| dice.u8(..4) == 0).collect();
        let has = |slip: &str| slips.contains(&slip);
        let options = layout::Options { transposed: has("transposed"), one_based: has("one-based") };
        let write = |sizes: &[SizeData]| layout::write(&mut Dice::with_seed(!case), sizes, options);

        let mut sizes = results(&plan, has);
        let written = write(&sizes);
        let report = verify(&written.bytes, Some(&id), *plan.sizes.end());
        // Six sizes with several values carried over can hold too little to rule out chance.
        if report.verdict == Verdict::Inconclusive && report.message.contains("chance could") {
            too_short += 1;
            continue;
        }
        // A slip can hide, as when the min happens to fall at every size. But none may be made up.
        let is_true = |code: &&str| has(code) || code.ends_with("-seed");
        let certain = report.findings.iter().filter(|finding| !finding.message.contains(" may "));
        let shows = |slip: &&str| match *slip {
            "transposed" => written.grids,
            "one-based" => written.vectors,
            _ => !["integer-mean", "max-carried"].contains(slip),
        };
        if report.status(false) != 0
            || report.plan.as_ref() != Some(&plan)
            || !certain.map(|finding| finding.code.name()).all(|code| is_true(&code))
            || !slips.iter().copied().filter(shows).all(|slip| slip == "min-carried" || codes(&report).contains(&slip))
        {
            failures.push(format!("honest case {case}, {plan:?}, {slips:?}: {report:?}"));
            println!("{}", String::from_utf8_lossy(&written.bytes));
        }

        // Finding the seed is slow for the rarer generators, and out of reach where only the last round is shown.
        let is_findable = plan.reading.order == Order::Size || !has("last-solution");
        if is_findable && plan.seed < 10_000 && plan.seed > 0 && plan.reading.rng == Rng::Glibc {
            let found = verify(&written.bytes, None, *plan.sizes.end()).plan;
            failures.extend((found.as_ref() != Some(&plan)).then(|| format!("case {case} with no ID: {found:?}")));
        }

        let (at, field) = (dice.usize(..sizes.len()), *dice.choice(Field::ALL).unwrap());
        let data = &mut sizes[at];
        match field {
            // The mirror image is a solution too.
            Field::Board => data.board.iter_mut().for_each(|column| *column = data.size - 1 - *column),
            Field::Min => data.min += 1,
            Field::Max => data.max -= 1,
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
            failures.push(format!("case {case} with the {field} of size {size} altered, {slips:?}: {report:?}"));
            println!("{}", String::from_utf8_lossy(&altered));
        }
    }
    println!("{cases} runs: {too_short} too short to tell, {} misjudged, {located} changes located", failures.len());
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(10 * located >= 9 * cases && 200 * too_short <= cases);
}
