//! For `diff --build`: the first place where a program leaves the reference.

use anyhow::Result;

use super::conditions::{Goal, with_best_answers};
use crate::board::{Board, IDENTITY, MAX_SIZE};
use crate::engine::{Options, Searcher, Shuffler};
use crate::facts::{Departure, Faults, GivenInput, Printed, SearchDeparture, UNSEEDED};
use crate::outcome::Outcome;
use crate::plan::Plan;
use crate::program::answers::AnswerKey;
use crate::program::extent::Extent;
use crate::program::message::Message;
use crate::program::platform::Platform;
use crate::program::probe::{KnownShuffle, Probed};
use crate::program::runner::{Conditions, Effort, Runner, TestRun, built_before};
use crate::program::sandbox::Sandbox;
use crate::program::sources::Sources;
use crate::program::watch::Watched;
use crate::reading::{Extra, Order, Reset, Seeding, Start};
use crate::seed::StudentId;
use crate::settings::Settings;
use crate::shuffle::{Moves, Swap};
use crate::sorting::Sort;
use crate::transcript::Transcript;
use crate::verify::{Replayer, compare};

/// The reference run.
pub struct Reference<'a> {
    pub plan: &'a Plan,
    pub id: Option<StudentId>,
    pub text: &'a [u8],
    pub outcome: &'a Outcome,
}

/// The program's run.
pub struct BesideReference {
    pub printed: Vec<u8>,
    pub input: Option<GivenInput>,
    pub faults: Faults,
    pub departure: Option<Departure>,
}

/// Runs a program that is known to build.
pub fn beside_reference(sandbox: &Sandbox, sources: &Sources, reference: &Reference) -> Result<BesideReference> {
    let (plan, transcript) = (reference.plan, Transcript::parse(reference.text)?);
    let replayer = Replayer::new(&Settings { sizes: plan.sizes.clone(), trials: plan.trials, ..Settings::default() })?;
    let runner = Runner::new(sandbox, sources, &replayer);
    let goal = Goal { output: Some(&transcript), replay: None, own_seeds: &[plan.seed] };
    let key = AnswerKey { seeds: vec![plan.seed], id: reference.id, sizes: plan.sizes.clone(), trials: plan.trials };
    let conditions =
        with_best_answers(&runner, goal, &Conditions::on(Platform::with(plan.reading.rng)), &key)?.conditions;
    let run = built_before(runner.run(&conditions, Extent::whole(sandbox.limits.may_skip), Effort::Full)?)?;

    let walk = Walk { reference, run: &run, options: &sandbox.options };
    let departure = in_seed(&run, plan.seed).or_else(|| walk.in_searches()).or_else(|| in_values(&run, &transcript));
    Ok(BesideReference { printed: run.text, input: conditions.answers.given(), faults: run.faults, departure })
}

fn in_seed(run: &TestRun, expected: u32) -> Option<Departure> {
    let found = *run.result.seeds.drawn.first()?;
    (found.unwrap_or(UNSEEDED) != expected).then_some(Departure::Seed { found, expected })
}

/// The first value that the program prints otherwise, or that only one of the two has.
fn in_values(run: &TestRun, reference: &Transcript) -> Option<Departure> {
    let own = run.transcript.as_ref().map_or_else(Vec::new, |own| compare(own, reference, MAX_SIZE));
    if let Some(value) = own.into_iter().find(|value| !value.agrees) {
        return Some(Departure::Value(value));
    }
    let lacking = run.expected_of(reference, MAX_SIZE).into_iter().find(|value| !value.was_compared())?;
    run.result.has_finished().then_some(Departure::Lacks(lacking.size, lacking.field))
}

/// Goes through the program's searches beside the reference's.
struct Walk<'a> {
    reference: &'a Reference<'a>,
    run: &'a TestRun,
    options: &'a Options,
}

/// One of the reference's searches.
struct ReferenceSearch {
    size: usize,
    /// From 1.
    trial: usize,
    count: u64,
}

impl Walk<'_> {
    fn in_searches(&self) -> Option<Departure> {
        let own_searches = self.run.result.searches.iter().filter(|search| !search.opening.is_empty());
        let mut previous = None;
        for (search, ReferenceSearch { size, trial, count }) in own_searches.zip(self.reference_searches()) {
            let how = if search.size == size {
                self.at_start(search, previous).or_else(|| self.at_end(search, count))
            } else {
                Some(SearchDeparture::OtherSize(search.size))
            };
            if let Some(how) = how {
                return Some(Departure::Search { size, trial, how });
            }
            previous = Some(search);
        }
        None
    }

    /// In the order in which they are made. A trial that counts 0 makes none.
    fn reference_searches(&self) -> Vec<ReferenceSearch> {
        let reading = self.reference.plan.reading;
        // The outcome does not have the counts of extra solves, so the rest could not be lined up.
        if reading.extra != Extra::None {
            return Vec::new();
        }
        let mut searches = Vec::new();
        for of_size in &self.reference.outcome.sizes {
            for (trial, &count) in (1..).zip(&of_size.counts).filter(|(_, count)| **count > 0) {
                searches.push(ReferenceSearch { size: of_size.size, trial, count });
            }
        }
        if reading.order == Order::Trial {
            searches.order_by_key(|search| search.trial);
        }
        searches
    }

    fn probed(&self, size: usize) -> Option<&Probed> {
        self.run.result.probed.get(&size)
    }

    /// The board that the reference starts a search from. Up to here, the program has found the same solutions.
    fn start_board(&self, size: usize, previous: Option<&Watched>) -> Board {
        let reading = self.reference.plan.reading;
        if let Some(last) = previous.and_then(Watched::solve) {
            let is_kept = reading.reset == Reset::Never || reading.reset == Reset::Size && last.size == size;
            if is_kept && reading.order == Order::Size {
                return last.board;
            }
        }
        let mut board = IDENTITY;
        if reading.start == Start::Reversed {
            board[..size].reverse();
        }
        board
    }

    /// What goes otherwise in the first shuffle of a search, or just before or after it.
    fn at_start(&self, search: &Watched, previous: Option<&Watched>) -> Option<SearchDeparture> {
        let (size, plan) = (search.size, self.reference.plan);
        let [before, after, next @ ..] = &search.opening[..] else { return None };
        let probed = self.probed(size)?;
        let rng = self.run.conditions.platform.streams[probed.stream?];
        let mut generator = Searcher::new(rng, plan.seed, self.options, None).ok()?;

        let just_seeded = generator.state();
        let previous_end = previous.and_then(|previous| previous.end.as_deref());
        let expected_state = previous_end.map_or(&just_seeded[..], |end| &end.words[..just_seeded.len()]);
        // A program that seeds inside its shuffle has not done so before its first.
        let has_drawn = previous.is_some() || before.has_drawn();
        if has_drawn && !before.words.starts_with(expected_state) {
            return match (before.words.starts_with(&just_seeded), plan.reading.seeding) {
                (true, Seeding::Once) => Some(SearchDeparture::SeedsAgain),
                (true, _) => None,
                (false, _) => Some(SearchDeparture::DrawsBeforeSearch),
            };
        }
        generator.set_state(expected_state);
        let reference = ReferenceShuffle { shuffler: Shuffler::new(plan.reading, size), generator, size };
        let own = OwnShuffle { before, after, before_next: next.first(), known: probed.shuffle.as_ref() };
        reference.against(&own, self.start_board(size, previous))
    }

    fn at_end(&self, search: &Watched, expected: u64) -> Option<SearchDeparture> {
        let solve = search.solve().filter(|solve| solve.count != expected)?;
        let is_check_wrong = self.probed(search.size).is_some_and(|probed| probed.misjudged.is_some());
        let board = Printed::held(&solve.board, search.size);
        Some(SearchDeparture::OtherEnd { board, found: solve.count, expected, is_check_wrong })
    }
}

/// The reference's first shuffle of a search.
struct ReferenceShuffle {
    shuffler: Shuffler,
    generator: Searcher,
    size: usize,
}

/// The program's, as the snapshots around it show it.
struct OwnShuffle<'a> {
    before: &'a Message,
    after: &'a Message,
    before_next: Option<&'a Message>,
    known: Option<&'a KnownShuffle>,
}

impl ReferenceShuffle {
    /// The board that it makes of this one, and its draws.
    fn apply(&self, mut board: Board) -> (Board, Vec<u32>) {
        let (mut generator, mut draws) = (self.generator.clone(), Vec::new());
        self.shuffler.apply(&mut board, self.generator.max(), || {
            let draw = generator.draw();
            draws.push(draw);
            draw
        });
        (board, draws)
    }

    fn against(&self, own: &OwnShuffle, start: Board) -> Option<SearchDeparture> {
        let printed = |board: &Board| Printed::held(board, self.size);
        let ((expected, draws), found) = (self.apply(start), own.after.rows(self.size));
        if own.after.value != draws.len() as i64 {
            return Some(SearchDeparture::DrawCount { found: own.after.value, expected: draws.len() });
        }
        if found == expected {
            return self.before_next_shuffle(own);
        }
        let other_start =
            [own.before.rows(self.size), IDENTITY].into_iter().find(|&board| self.apply(board).0 == found);
        Some(match other_start {
            Some(other) => SearchDeparture::OtherStart { found: printed(&other), expected: printed(&start) },
            None => SearchDeparture::OtherShuffle {
                start: printed(&start),
                draws,
                found: printed(&found),
                expected: printed(&expected),
                first_swap: own.known.and_then(|known| first_other_swap(&known.moves, self.shuffler.moves())),
            },
        })
    }

    fn before_next_shuffle(&self, own: &OwnShuffle) -> Option<SearchDeparture> {
        let next = own.before_next.filter(|next| next.count == 1)?;
        let shuffled = own.after.rows(self.size);
        let starts_anew = next.rows(self.size) != shuffled || own.known.is_some_and(|known| known.is_fresh);
        if next.words != own.after.words {
            Some(SearchDeparture::DrawsBetweenShuffles)
        } else if starts_anew && !self.shuffler.is_fresh() {
            Some(SearchDeparture::ResetsBetweenShuffles(Printed::held(&shuffled, self.size)))
        } else {
            None
        }
    }
}

/// Its number from 1, the program's swap and the reference's.
fn first_other_swap(own: &Moves, reference: &Moves) -> Option<(usize, Swap, Swap)> {
    let (Moves::Swaps(own), Moves::Swaps(reference)) = (own, reference) else { return None };
    let index = own.iter().zip(reference).position(|(own, reference)| own != reference)?;
    Some((index + 1, own[index], reference[index]))
}
