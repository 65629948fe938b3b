//! The decision as a table: what is changed in a flawless student, and the verdict, findings and coverage that follow.

mod facts;

use self::facts::*;
use super::Verdict::{self, *};
use super::{FindingCode, Standing, decide};
use crate::board::IDENTITY;
use crate::facts::*;
use crate::reading::Seeding;
use crate::settings::Owner;
use crate::shuffle::Shuffle;
use crate::transcript::{FileKind, Unread, UnreadKind, Unreadable as NotOutput};

/// A name, the change, and then the verdict, the findings' codes and how many of the 20 values count as agreed.
type Case = (&'static str, fn(&mut Student), Verdict, &'static str, usize);

#[rustfmt::skip]
const OUTPUT_ALONE: &[Case] = &[
    ("flawless", |_| {}, Reproduced, "", 20),
    ("the reference's bytes", |it| it.explanations()[0].is_identical = true, Identical, "", 20),
    ("another shuffle", |it| it.plan().reading.shuffle = Shuffle::Last, Variant, "", 20),
    ("an octal seed", |it| it.plan().seed = 0o127, Variant, "octal-seed", 20),
    ("seeded for each size", |it| it.plan().reading.seeding = Seeding::Size, Variant, "reseeded", 20),
    ("a known slip", |it| it.replay().slips = vec![Slip::IntegerMean], Variant, "integer-mean", 20),
    ("two slips of one code", |it| it.replay().slips = vec![Slip::CountRunsOverTrials, Slip::CountRunsOverSizes], Variant, "count-accumulates", 20),
    ("a rounding", |it| it.replay().slips = vec![Slip::FloatMean], Reproduced, "", 20),
    ("a matter of layout", |it| it.replay().orientation = Orientation::Transposed, Reproduced, "transposed", 20),
    ("a trial too few", |it| it.plan().trials = 9, Variant, "trial-count", 20),
    ("half the trials", |it| it.plan().trials = 5, Inconclusive, "trial-count", 20),
    ("another's seed", |it| it.plan().seed = 2718, OtherSeed, "", 20),
    ("no seeding", |it| it.plan().seed = 1, OtherSeed, "unseeded", 20),
    ("another's seed, and an ID that may be wrong", |it| (it.plan().seed, it.submission.is_id_shared) = (2718, true), Inconclusive, "", 20),
    ("any seed, and no ID", |it| (it.plan().seed, it.submission.owner) = (2718, Owner::Unknown), Reproduced, "", 20),
    ("one value edited", |it| differ(it.replay(), Spread::Few { look_edited: true }, |v| v.place() == (8, Field::Max)), Diverges, "", 19),
    ("made up from a size on", |it| differ(it.replay(), Spread::FromSize(7), |v| v.size >= 7), Diverges, "", 12),
    ("every mean wrong", |it| differ_in(it.replay(), &[Field::Mean]), Inconclusive, "unknown-slip", 15),
    ("a grid that was not understood", |it| it.replay().doubt = Some(Doubt::Unread(unread())), Inconclusive, "", 20),
    ("an illegal board", |it| it.contents().illegal_boards = vec![illegal_board(5)], Reproduced, "illegal-board", 19),
    ("no seed fits", |it| _ = it.unexplained(), Unexplained, "", 0),
    ("too short to tell", |it| _ = it.find_no_seed(NoMatch { is_too_short: true, ..NoMatch::default() }), Inconclusive, "", 0),
    ("too much was not tried", |it| _ = it.find_no_seed(NoMatch { untried: vec![Untried::Readings], ..NoMatch::default() }), Inconclusive, "", 0),
    ("no output", |it| it.submission.output = Err(NoOutput::NoFiles), Unreadable, "", 0),
];

#[rustfmt::skip]
const WITH_SOURCE: &[Case] = &[
    ("flawless", |_| {}, Reproduced, "", 20),
    ("only a source", |it| _ = it.without_output(), Reproduced, "", 20),
    ("a source that prints nothing", |it| it.without_output().program().own_output = Some(Err(NotOutput(FileKind::Empty))), Unreadable, "", 0),
    ("no source", |it| it.submission.source = Some(SourceFacts::NotFound(NoSource::NoneAmongFiles)), Inconclusive, "", 20),
    ("no source, and another's seed", |it| (it.plan().seed, it.submission.source) = (2718, Some(SourceFacts::NotFound(NoSource::NoneAmongFiles))), OtherSeed, "", 20),
    ("a crash", crash, Inconclusive, "crash", 20),
    ("a source that gives other values", give_other_values, NotFromSource, "", 15),
    ("the same, where no search gives those that match", |it| { give_other_values(it); it.unexplained().unwatched(); }, NotFromSource, "", 0),
    ("seeded from the clock", |it| it.submission.source = Some(SourceFacts::ClockSeeded(Box::default(), Box::default())), OtherSeed, "clock-seed", 0),
    ("another lab's program", another_lab, Inconclusive, "", 0),
    ("the same, with output that no seed gives", |it| it.unexplained().program().execution.is_another_assignment = true, Inconclusive, "", 0),
    ("stored boards", |it| it.program().stored.boards = vec![8], Canned, "", 0),
    ("stored statistics that a seed gives", |it| it.program().stored.statistics = vec![8], Canned, "", 0),
    ("constant statistics that none gives", |it| it.unexplained().program().stored.statistics = vec![8], Inconclusive, "", 20),
    ("an unknown shuffle, watched", |it| _ = it.unexplained(), Variant, "", 20),
    ("an unknown shuffle on another's seed", |it| it.unexplained().program().execution.seeds.drawn = vec![Some(2718)], OtherSeed, "", 20),
    ("a mean that its searches do not give", |it| differ_in(&mut it.unexplained().searches().comparison, &[Field::Mean]), Variant, "wrong-mean", 15),
    ("one trial", |it| _ = it.unexplained().solving_each_size(1), Variant, "trial-count", 20),
    ("one trial, and statistics of more", |it| differ_in(&mut it.unexplained().solving_each_size(1).searches().comparison, &[Field::Max]), Inconclusive, "trial-count wrong-max", 15),
    ("unwatched, and a replay agrees", |it| _ = it.unwatched(), Reproduced, "", 20),
    ("unwatched, and a replay gives all but the mean", |it| differ_in(it.unwatched().replay(), &[Field::Mean]), Variant, "unknown-slip", 15),
    ("unwatched, and a replay gives only the start", |it| differ(it.unwatched().replay(), Spread::FromSize(7), |v| v.size >= 7), Inconclusive, "", 12),
    ("unwatched, and no replay", |it| _ = it.unexplained().unwatched(), Inconclusive, "", 0),
    ("unwatched, with too few draws to have searched", |it| it.unwatched().program().draws = 10, Inconclusive, "", 20),
    ("the same, but it searched under planted draws", |it| { it.unwatched().program().draws = 10; it.planted_from(7); }, Reproduced, "", 20),
    ("planted, and a replay gives all but the mean", |it| differ_in(it.planted_from(7).replay(), &[Field::Mean]), Variant, "unknown-slip", 15),
    ("unwatched, with a clash that planted draws found", accept_a_clash, Variant, "wrong-checkboard", 0),
    ("a stored statistic that its own seed gives", |it| { let stored = &mut it.unexplained().program().stored; (stored.statistics, stored.are_true) = (vec![8], true); }, Canned, "", 0),
    ("searches that end on no solution", |it| it.unexplained().program().execution.faults.unsound_sizes = SIZES.collect(), Variant, "", 0),
    ("a min that was never set", |it| it.program().uninitialised = [(4, Field::Min)].into(), Variant, "uninitialised", 20),
    ("boards that vary", |it| it.program().varying = [(8, Field::Board)].into(), Inconclusive, "", 20),
];

fn accept_a_clash(student: &mut Student) {
    let accepted = WrongCheck { check: "check".into(), board: Printed::held(&IDENTITY, 4), clash: Some((0, 1)) };
    let program = student.unexplained().unwatched().program();
    program.execution.faults.wrong_check = Some(accepted.clone());
    let (accepted_clash, lax_sizes) = (Some(accepted), SIZES.collect());
    program.planted = Some(Planted { sizes: SIZES, printed: None, stop: None, accepted_clash, lax_sizes });
}

fn unread() -> Unread {
    Unread { line: 2, size: Some(4), kind: UnreadKind::Block("<> {} <> <>".into()) }
}

fn crash(student: &mut Student) {
    let stop = Stop { cause: StopCause::Crash(Crash::SegmentationFault), stage: None };
    student.program().execution.faults.stop = Some(stop.clone());
    student.program().agreement = Agreement::Unsettled(Obstacle::Stopped(stop));
}

fn give_other_values(student: &mut Student) {
    let mut beside_source = student.replay().clone();
    differ_in(&mut beside_source, &[Field::Max]);
    student.program().agreement = Agreement::Differs(beside_source.values);
}

fn another_lab(student: &mut Student) {
    student.submission.output = Err(NoOutput::NoFiles);
    let execution = Execution { is_another_assignment: true, ..Execution::default() };
    student.submission.source = Some(SourceFacts::ClockSeeded(Box::new(execution), Box::default()));
}

fn assert_table(cases: &[Case], flawless: fn() -> Student) {
    let mut wrong = Vec::new();
    for &(name, change, verdict, codes, agreed) in cases {
        let mut student = flawless();
        change(&mut student);
        let assessment = student.assessed();
        let found_codes = assessment.codes().map(FindingCode::name).collect::<Vec<_>>().join(" ");
        let found = (assessment.verdict, found_codes.as_str(), assessment.coverage.agreed, assessment.coverage.asked);
        if found != (verdict, codes, agreed, 20) {
            wrong.push(format!("{name}: {found:?}, for the reason {:?}", assessment.reason));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn an_output_alone() {
    assert_table(OUTPUT_ALONE, output);
}

#[test]
fn an_output_with_its_source() {
    assert_table(WITH_SOURCE, with_source);
}

#[test]
fn work_that_was_not_looked_at_is_neither_passed_nor_failed() {
    for (facts, verdict) in [
        (Facts::NothingHandedIn, Missing),
        (Facts::NoId("no ID".into()), Inconclusive),
        (Facts::CheckFailed(None), Inconclusive),
    ] {
        let assessment = decide(&facts, &Default::default());
        assert_eq!((assessment.verdict, assessment.standing(true)), (verdict, Standing::Unsettled));
        assert_eq!((assessment.coverage.agreed, assessment.coverage.asked), (0, 68));
    }
}

#[test]
fn only_work_that_was_checked_in_full_can_have_nothing_amiss() {
    assert!(output().assessed().is_fully_checked && with_source().assessed().is_fully_checked);
    let changes: [fn(&mut Student); 5] = [
        |it| it.submission.has_unread_files = true,
        |it| it.settings.through = Some(7),
        |it| it.contents().unread = vec![unread()],
        |it| it.contents().garbled_products = vec![30],
        |it| it.program().varying = [(4, Field::Min)].into(),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut student = with_source();
        change(&mut student);
        assert!(!student.assessed().is_fully_checked, "change {index}");
    }
}

#[test]
fn leaving_the_solving_board_out_of_the_count_is_no_mistake() {
    let standing = |slip| {
        let mut student = output();
        student.replay().slips = vec![slip];
        student.assessed().standing(false)
    };
    assert_eq!(standing(Slip::SolutionNotCounted), Standing::Passed);
    assert_eq!(standing(Slip::CountFromOne), Standing::PassedWithFindings);
}

#[test]
fn of_two_explanations_the_kinder_one_counts() {
    let mut student = output();
    let mut kinder = student.explanations()[0].clone();
    kinder.plan.reading.shuffle = Shuffle::Last;
    student.replay().slips = vec![Slip::MinCarried];
    student.explanations().push(kinder);
    assert_eq!(student.assessed().codes().count(), 0);
}

#[test]
fn a_replay_is_offered_only_if_it_gives_what_was_agreed() {
    let mut student = with_source();
    differ_in(student.replay(), &[Field::Min, Field::Max, Field::Mean]);
    let assessment = student.assessed();
    assert_eq!((assessment.verdict, assessment.coverage.agreed), (Variant, 20));
    assert_eq!(crate::words::reproduce(&assessment), None);
}
