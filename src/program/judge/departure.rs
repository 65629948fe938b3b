//! `diff --build`: the first place where a program leaves the reference.

use std::time::Duration;

use anyhow::{Context, Result};
use nqueens::internal::{Board, IDENTITY, Moves, Searcher, Shuffler, Swap, compare};
use nqueens::{Extra, Field, Order, Outcome, Plan, Reset, Seeding, SizeOutcome, Start, StudentId, Transcript, Value};

use super::fairness::Target;
use super::lab::{Lab, Setting, Trial};
use super::offers::Facts;
use crate::program::faults::vector;
use crate::program::message::MAX_SIZE;
use crate::program::watch::Watched;
use crate::program::{Platform, Reach, Sources, Workshop};

/// What a program printed, and what there is to say of it.
pub struct Compared {
    pub printed: Vec<u8>,
    /// How it was run, and what is wrong with it.
    pub remarks: Vec<String>,
    /// `None` if it ran to its end.
    pub cut_short: Option<String>,
    /// Where it first leaves the reference, if it does.
    pub departure: Option<String>,
}

/// The reference run.
pub struct Reference<'a> {
    pub plan: &'a Plan,
    pub id: Option<StudentId>,
    pub text: &'a [u8],
    pub outcome: &'a Outcome,
}

/// Runs a program that is known to build.
pub fn beside_reference(workshop: &Workshop, sources: &Sources, reference: &Reference) -> Result<Compared> {
    let (plan, transcript) = (reference.plan, Transcript::parse(reference.text)?);
    let lab = Lab::new(workshop, sources, plan.sizes.clone().into_inner());
    let target = Target { output: Some(&transcript), seeds: &[plan.seed] };
    let facts = Facts { seeds: vec![plan.seed], id: reference.id, sizes: plan.sizes.clone(), trials: plan.trials };
    let setting = target.with_offer(&lab, &Setting::on(Platform::with(plan.reading.rng)), &facts)?.setting;
    let trial = lab
        .run(&setting, Reach::whole(workshop.terms.may_skip), Duration::MAX)?
        .context("the program no longer builds")?;

    let walk = Walk { workshop, reference, trial: &trial };
    let departure = walk.seed().or_else(|| walk.searches()).or_else(|| statistic(&trial, &transcript));
    let faults = trial.faults();
    let remarks =
        [setting.offer.sentence(), faults.wrong_check(), faults.lost_columns(), faults.endless(), faults.why_real()];
    let (remarks, cut_short) = (remarks.into_iter().flatten().collect(), faults.cut_short());
    Ok(Compared { printed: trial.text, remarks, cut_short, departure })
}

/// The first value that the program prints otherwise, or that only one of the two has.
fn statistic(trial: &Trial, reference: &Transcript) -> Option<String> {
    let own = trial.transcript.as_ref().map_or_else(Vec::new, |own| compare(own, reference, MAX_SIZE));
    if let Some(Value { field, size, line, found, expected, .. }) = own.into_iter().find(|value| !value.agrees) {
        let what = if field == Field::Board { "a board" } else { "a statistic" };
        let expected = expected.unwrap_or("none".into());
        return Some(format!(
            "{what}. Line {line} has {found} for the {field} of size {size}, and the reference has {expected}."
        ));
    }
    let lacking = trial.against(reference, MAX_SIZE).into_iter().find(|value| value.expected.is_none());
    lacking
        .filter(|_| trial.ran.has_finished())
        .map(|it| format!("what it shows. It lacks the {} of size {}.", it.field, it.size))
}

fn first_swap(own: &Moves, reference: &Moves) -> Option<String> {
    let (Moves::Swaps(own), Moves::Swaps(reference)) = (own, reference) else { return None };
    let (number, (own, reference)) =
        (1..).zip(own.iter().zip(reference)).find(|(_, (own, reference))| own != reference)?;
    let spell = |&Swap { row, offset, modulus }: &Swap| match offset {
        0 => format!("b[{row}] and b[r % {modulus}]"),
        _ => format!("b[{row}] and b[{offset} + r % {modulus}]"),
    };
    Some(format!(" Its swap number {number} is of {}, and the reference's of {}.", spell(own), spell(reference)))
}

struct Walk<'a> {
    workshop: &'a Workshop,
    reference: &'a Reference<'a>,
    trial: &'a Trial,
}

impl Walk<'_> {
    fn seed(&self) -> Option<String> {
        let right = self.reference.plan.seed;
        match *self.trial.ran.seeds.drawn.first()? {
            Some(seed) if seed == right => None,
            Some(seed) => Some(format!("the seed. It seeds with {seed}, and the reference with {right}.")),
            None if right == 1 => None,
            None => {
                Some(format!("the seed. It draws before it has seeded, and the reference seeds with {right} first."))
            }
        }
    }

    fn generator(&self, size: usize) -> Option<Searcher> {
        let rng = self.trial.launch.platform.streams[self.trial.ran.lessons.get(&size)?.stream?];
        Searcher::new(rng, self.reference.plan.seed, &self.workshop.options, None).ok()
    }

    /// Goes through the program's searches beside the reference's.
    fn searches(&self) -> Option<String> {
        let Reference { plan, outcome, .. } = self.reference;
        let mut solves = Vec::new();
        for SizeOutcome { size, counts, .. } in outcome.sizes.iter().filter(|_| plan.reading.extra == Extra::None) {
            solves.extend((1..).zip(counts).filter(|it| *it.1 > 0).map(|(trial, &count)| (*size, trial, count)));
        }
        if plan.reading.order == Order::Trial {
            solves.sort_by_key(|&(_, trial, _)| trial);
        }
        let is_carried = matches!(plan.reading.reset, Reset::Size | Reset::Never) && plan.reading.order == Order::Size;
        let searches = self.trial.ran.searches.iter().filter(|search| !search.opening.is_empty());
        let mut last: Option<&Watched> = None;
        for (search, (size, trial, count)) in searches.zip(solves) {
            let carried = last
                .and_then(Watched::solve)
                .filter(|last| is_carried && (last.size == size || plan.reading.reset == Reset::Never));
            let start = carried.map_or(self.fresh(size), |last| last.board);
            let departure = match search.size {
                other if other != size => Some(("the loops", format!("It searches at size {other} there."))),
                _ => self.opening(search, last, start).or_else(|| self.ending(search, count)),
            };
            if let Some((what, how)) = departure {
                return Some(format!("{what}, in trial {trial} of size {size}. {how}"));
            }
            last = Some(search);
        }
        None
    }

    fn fresh(&self, size: usize) -> Board {
        let mut board = IDENTITY;
        if self.reference.plan.reading.start == Start::Reversed {
            board[..size].reverse();
        }
        board
    }

    /// What goes otherwise in the first shuffle of a search, or just before or after it.
    fn opening(&self, search: &Watched, last: Option<&Watched>, start: Board) -> Option<(&'static str, String)> {
        let (size, reading) = (search.size, self.reference.plan.reading);
        let ([before, after, rest @ ..], mut generator) = (&search.opening[..], self.generator(size)?) else {
            return None;
        };
        let (seeded, words) = (generator.state(), generator.state().len());
        let left_at = last.and_then(|last| last.end.as_deref()).map_or(&seeded[..], |end| &end.words[..words]);
        let is_seeded = before.words[..words] == seeded;
        // A program that seeds inside its shuffle has not done so yet.
        if before.words[..words] != *left_at && (last.is_some() || before.flags != 0) {
            return match is_seeded {
                true if reading.seeding != Seeding::Once => None,
                true => Some(("the seed", "It seeds again, and the reference goes on with the same stream.".into())),
                false => Some(("a draw", "It draws, or seeds, outside its shuffle before this search.".into())),
            };
        }
        generator.set_state(left_at);
        let (shuffler, max) = (Shuffler::new(reading, size), generator.max());
        let learnt = self.trial.ran.lessons.get(&size).and_then(|lesson| lesson.shuffle.as_ref());
        let shuffled = |mut board: Board| {
            let (mut generator, mut draws) = (generator.clone(), Vec::new());
            shuffler.apply(&mut board, max, || {
                let draw = generator.draw();
                draws.push(draw);
                draw
            });
            (board, draws)
        };
        let ((expected, draws), found) = (shuffled(start), after.rows(size));
        let (shown, reference) = (vector(&found, size), vector(&expected, size));
        if after.value != draws.len() as i64 {
            return Some((
                "a draw",
                format!("Its shuffle draws {} numbers, and the reference's draws {}.", after.value, draws.len()),
            ));
        } else if found == expected {
            let again = rest.first().filter(|again| again.count == 1)?;
            let is_fresh = learnt.is_some_and(|learnt| learnt.is_fresh);
            let is_reset = (again.rows(size) != found || is_fresh) && !shuffler.is_fresh();
            return match () {
                () if again.words != after.words => {
                    Some(("a draw", "It draws, or seeds, between one shuffle and the next.".into()))
                }
                () if is_reset => Some((
                    "a reset",
                    format!("Its second shuffle starts anew, and the reference's goes on from {shown}."),
                )),
                () => None,
            };
        }
        let own_start = [before.rows(size), IDENTITY].into_iter().find(|&board| shuffled(board).0 == found);
        Some(match own_start {
            Some(own) => (
                "a reset",
                format!(
                    "Its shuffle starts from {}, and the reference's from {}.",
                    vector(&own, size),
                    vector(&start, size)
                ),
            ),
            None => (
                "a swap",
                format!(
                    "From {} and the draws {draws:?}, its shuffle makes {shown}, and the reference's makes {reference}.{}",
                    vector(&start, size),
                    learnt.and_then(|learnt| first_swap(&learnt.moves, shuffler.moves())).unwrap_or_default()
                ),
            ),
        })
    }

    fn ending(&self, search: &Watched, count: u64) -> Option<(&'static str, String)> {
        let (own, size) = (search.solve().filter(|own| own.count != count)?, search.size);
        let is_misjudged = self.trial.ran.lessons.get(&size).is_some_and(|lesson| lesson.misjudged.is_some());
        let board = vector(&own.board, size);
        let how = format!("It stops at {board} after {} boards, and the reference stops after {count}.", own.count);
        Some((if is_misjudged { "a check" } else { "a later draw or swap" }, how))
    }
}
