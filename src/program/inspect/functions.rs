//! What the shuffle and the check do on their own.

use super::rehearse::Followed;
use crate::facts::{CheckTest, Planted, ShuffleTest};
use crate::plan::Plan;
use crate::program::faults::{function_names, lost_column, wrong_check};
use crate::program::plant::Planting;
use crate::program::probe::{Fairness, boards};
use crate::program::rehearsal::Step;
use crate::program::runner::Runner;
use crate::verify::bias_of_reading;

/// Each is `None` if the function was not tried at any size.
pub fn by_probes(Followed { run, breakdown }: &Followed) -> (Option<ShuffleTest>, Option<CheckTest>) {
    let breakdown_of = |wanted: Step| breakdown.filter(|&(step, _)| step == wanted).map(|(_, how)| how);
    let mut shuffle = ShuffleTest { breakdown: breakdown_of(Step::Shuffle), ..ShuffleTest::default() };
    let mut check = CheckTest { breakdown: breakdown_of(Step::Check), ..CheckTest::default() };
    let (shuffle_name, check_name) = function_names(&run.executable);

    for (&size, probed) in run.result.probed.range(Plan::SIZES) {
        if let Some(fairness) = &probed.fairness {
            shuffle.sizes.insert(size);
            match fairness {
                Fairness::Broken(board) => {
                    shuffle.broken_sizes.insert(size);
                    shuffle.lost_column = shuffle.lost_column.or(lost_column(shuffle_name, size, board));
                }
                Fairness::Biased(bias) => shuffle.bias = shuffle.bias.or(Some(bias.clone())),
                Fairness::NothingAmiss => {}
            }
        }
        if !probed.is_assumed() {
            check.sizes.insert(size);
        }
        if let Some(board) = &probed.misjudged {
            check.wrong_sizes.insert(size);
            check.example.get_or_insert_with(|| wrong_check(check_name, size, board));
        }
    }
    // The probes cannot vary the draws of a generator that is the program's own.
    let is_shuffle_tried =
        !shuffle.sizes.is_empty() && (shuffle.bias.is_none() || run.executable.traits.draws_only_ours);
    let is_check_tried = !check.sizes.is_empty();
    (
        (is_shuffle_tried || shuffle.breakdown.is_some()).then_some(shuffle),
        (is_check_tried || check.breakdown.is_some()).then_some(check),
    )
}

/// To take planted draws, a program must have the reading's shuffle, and a check that accepts the solutions.
pub fn by_planting(
    runner: &Runner,
    planting: &Planting,
    planted: &Planted,
) -> (Option<ShuffleTest>, Option<CheckTest>) {
    let bias = bias_of_reading(planting.plan.reading, [runner.smallest, runner.largest]);
    let shuffle = ShuffleTest { sizes: planted.sizes.clone().collect(), bias, ..ShuffleTest::default() };
    let check = CheckTest {
        breakdown: None,
        sizes: planted.sizes.clone().filter(|&size| !boards::with_one_clash(size).is_empty()).collect(),
        wrong_sizes: planted.lax_sizes.clone(),
        example: planted.accepted_clash.clone(),
    };
    (Some(shuffle), Some(check))
}
