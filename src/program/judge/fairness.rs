//! All that is tried before a program is said not to give an output.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Context, Result};
use nqueens::{Field, Transcript, Value};

use super::lab::{Lab, Setting, Trial};
use super::offers::{Facts, Offer};
use crate::program::build::Style;
use crate::program::{Platform, Reach};

const NARROW: &str = "`long` and `long double` are other types on Windows";

/// Values, by size and field.
pub type Places = BTreeSet<(usize, Field)>;

/// What a run is hoped to show.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub output: Option<&'a Transcript>,
    /// The seeds that are the student's own; none if any will do.
    pub seeds: &'a [u32],
}

/// The values that are not the same in every run.
#[derive(Default)]
pub struct Varying {
    pub places: Places,
    /// Those of them that depend on a variable that was never set.
    pub uninitialised: Places,
}

pub fn places<'a>(values: impl IntoIterator<Item = &'a Value>) -> Places {
    values.into_iter().map(|value| (value.size, value.field)).collect()
}

/// An edit leaves most values alone, and another stream leaves almost none.
pub fn is_unlike(values: &[Value]) -> bool {
    2 * values.iter().filter(|value| value.agrees).count() < values.len()
}

impl Target<'_> {
    pub fn is_own(self, seed: Option<u32>) -> bool {
        self.seeds.is_empty() || seed.is_some_and(|seed| self.seeds.contains(&seed))
    }

    /// Whether a run leaves nothing to wish for as far as it went, and how near it comes.
    fn score(self, lab: &Lab, trial: &Trial) -> (bool, usize, usize) {
        let is_over = trial.ran.has_finished() || trial.faults().is_crash();
        let Some(output) = self.output else {
            let shown = trial.values(lab.largest).len();
            let is_own = trial.ran.seeds.drawn.first().is_some_and(|&seed| self.is_own(seed));
            let is_whole = shown >= Field::ALL.len() * (lab.smallest..=lab.largest).count() || !is_over && shown > 0;
            return (is_own && is_whole, usize::from(is_own && shown > 0), shown);
        };
        let values = trial.against(output, lab.largest);
        let real = || values.iter().filter(|value| value.size <= trial.ran.through);
        let (agreed, shown) =
            (real().filter(|it| it.agrees).count(), values.iter().filter(|it| it.expected.is_some()).count());
        (agreed > 0 && !real().any(Value::differs) && (shown == values.len() || !is_over), agreed, shown)
    }

    /// A value or two can agree by chance, which is no reason to think of another platform.
    fn is_better(self, lab: &Lab, trial: &Trial, other: &Trial) -> bool {
        let mut values = self.output.map_or_else(Vec::new, |output| trial.against(output, trial.ran.through));
        values.retain(|value| value.expected.is_some());
        let is_chance = trial.setting.platform != other.setting.platform && is_unlike(&values);
        !is_chance && self.score(lab, trial) > self.score(lab, other)
    }

    /// The first of these settings whose quick run is as hoped, or else the best, which may be the one so far.
    fn best(self, lab: &Lab, mut best: Trial, settings: impl IntoIterator<Item = Setting>) -> Result<Trial> {
        for setting in settings {
            if self.score(lab, &best).0 {
                break;
            } else if setting != best.setting {
                best = lab.quick(&setting)?.filter(|it| self.is_better(lab, it, &best)).unwrap_or(best);
            }
        }
        Ok(best)
    }

    /// A quick run with the input that the program seems to want.
    pub fn with_offer(self, lab: &Lab, first: &Setting, facts: &Facts) -> Result<Trial> {
        let plain = lab.quick(first)?.context("the program no longer builds")?;
        let offers = facts.offers(plain.built.habits);
        let settings = || offers.iter().map(|offer| Setting { offer: offer.clone(), ..first.clone() });
        let best = self.best(lab, plain, settings())?;
        // It may go on to a size of its own choosing only because it was told too little.
        let overshoots = |trial: &Trial| trial.ran.size_shown().is_some_and(|size| size > *facts.sizes.end());
        for setting in settings().filter(|it| overshoots(&best) && it.offer.extends(&best.setting.offer)) {
            if let Some(exact) = lab.quick(&setting)?.filter(|it| self.score(lab, it).0 && !overshoots(it)) {
                return Ok(exact);
            }
        }
        Ok(best)
    }

    /// A quick run in the circumstances that the student's seems to have had.
    pub fn likeliest(self, lab: &Lab, first: &Setting, facts: &Facts) -> Result<Trial> {
        let mut best = self.with_offer(lab, first, facts)?;
        let joined = Setting { joins_errors: best.built.habits.prints_errors, ..best.setting.clone() };
        best = self.best(lab, best, [joined])?;
        if self.output.is_some() {
            let so_far = best.setting.clone();
            best = self.best(lab, best, Platform::ALL.map(|platform| Setting { platform, ..so_far.clone() }))?;
            // On the wrong platform the right offer looked no better than the others.
            let offers = facts.offers(best.built.habits).into_iter().skip(1).take(4);
            let on_each = |offer: Offer| {
                Platform::ALL.map(|platform| Setting { offer: offer.clone(), platform, ..so_far.clone() })
            };
            best = self.best(lab, best, offers.flat_map(on_each))?;
        }
        let unoptimised = best.setting.styled(Style::Unoptimised);
        self.best(lab, best, [unoptimised])
    }

    /// The whole run. Optimisation changes what an undefined program does, so one that goes wrong is tried without.
    pub fn whole(self, lab: &Lab, setting: &Setting, needed: usize) -> Result<Trial> {
        let trial = lab.whole(setting, needed)?.context("the program no longer builds")?;
        let differs = self.output.is_some_and(|it| trial.against(it, trial.ran.through).iter().any(Value::differs));
        if setting.style == Style::Unoptimised || !differs && !trial.faults().is_crash() {
            return Ok(trial);
        }
        let merit = |trial: &Trial| (self.score(lab, trial), trial.ran.has_finished());
        Ok(lab
            .whole(&setting.styled(Style::Unoptimised), needed)?
            .filter(|it| merit(it) > merit(&trial))
            .unwrap_or(trial))
    }
}

/// Whether a run in a later second draws from other seeds, or finds other boards.
pub fn follows_the_clock(lab: &Lab, target: Target, quick: &Trial) -> Result<bool> {
    let drawn = &quick.ran.seeds.drawn;
    if !target.seeds.is_empty() && !drawn.is_empty() && drawn.iter().all(|&seed| target.is_own(seed)) {
        return Ok(false);
    }
    std::thread::sleep(Duration::from_millis(1050));
    let Some(again) = lab.quick(&quick.setting)? else { return Ok(false) };
    let is_other = |value: &&Value| value.field == Field::Board && value.differs();
    let seeds_differ = drawn.iter().zip(&again.ran.seeds.drawn).any(|(first, second)| first != second);
    Ok(seeds_differ || quick.beside(&again, lab.largest).iter().filter(is_other).count() > 1)
}

/// What changes from run to run, and with what unset variables hold. Unless there is `cause` to look further, small
/// sizes settle it.
pub fn varying(lab: &Lab, quick: &Trial, whole: &Trial, cause: bool) -> Result<Varying> {
    let changed = |first: &Trial, second: Option<Trial>| {
        let Some(second) = second else { return Places::new() };
        let is_lost = first.ran.has_finished() && (second.ran.has_finished() || second.faults().is_crash());
        places(first.beside(&second, lab.largest).iter().filter(|it| it.differs() || is_lost && it.expected.is_none()))
    };
    let littered = whole.setting.styled(Style::Littered);
    // An unoptimised program may differ from an optimised one for other reasons.
    let is_usual = quick.setting.style == Style::Usual;
    if !cause && (!is_usual || changed(quick, lab.quick(&littered)?).is_empty()) {
        return Ok(Varying::default());
    }
    let needed = whole.ran.through.min(lab.largest);
    let with_litter = changed(whole, lab.whole(&littered, needed)?);
    let anyway = changed(whole, lab.whole(&whole.setting, needed)?);
    // Garbage that differs at some sizes can be the same at others.
    let is_unset = |place: &&(usize, Field)| anyway.iter().all(|other| other.1 != place.1);
    Ok(Varying {
        uninitialised: with_litter.iter().filter(is_unset).copied().collect(),
        places: &with_litter | &anyway,
    })
}

/// The statistics that a `printf` with the wrong format may have made: those that the run's searches do not give.
pub fn misprinted(lab: &Lab, trial: &Trial, by_record: &[Value]) -> Result<Places> {
    let wrong = places(by_record.iter().filter(|value| value.field != Field::Board && value.differs()));
    let is_fussed_over = !wrong.is_empty() && lab.build(&trial.setting.styled(Style::Fussy))?.is_err();
    Ok(if is_fussed_over { wrong } else { Places::new() })
}

/// Why another compiler or machine might give the output, though this one does not.
pub fn excuse(lab: &Lab, trial: &Trial, values: &[Value]) -> Result<Option<String>> {
    let habits = trial.built.habits;
    if is_unlike(values) {
        if let Some(line) = habits.unordered_draws {
            return Ok(Some(format!(
                "line {line} draws twice in one expression, in an order that compilers differ on"
            )));
        } else if habits.has_other_generator {
            return Ok(Some("it uses a generator that differs from one system to another".into()));
        } else if habits.has_long && trial.ran.seeds.drawn.is_empty() {
            return Ok(Some(format!("it may have a generator of its own, and {NARROW}")));
        }
    }
    // Only a total is large enough for it to matter.
    let is_mean_alone = values.iter().filter(|value| value.differs()).all(|value| value.field == Field::Mean);
    if habits.has_long && trial.setting.platform.is_windows() && is_mean_alone {
        return Ok(Some(NARROW.into()));
    }
    let largest = values.iter().map(|value| value.size).max().unwrap_or(lab.largest);
    let trapping = lab.whole(&trial.setting.styled(Style::Trapping), largest)?;
    let has_trapped = trapping.is_some_and(|it| it.ran.has_trapped() && !trial.ran.has_trapped());
    Ok(has_trapped.then(|| "it goes past the end of an array, or converts a number that does not fit".into()))
}

/// The same run with nothing skipped, as far as the first difference.
pub fn unskipped(lab: &Lab, trial: &Trial, size: usize) -> Result<Trial> {
    let run = lab.run(&trial.setting, Reach::new(size.max(lab.smallest), false), Duration::MAX)?;
    run.context("the program no longer builds")
}
