//! An output's values beside those of a run that is not theirs. They are only shown, and no verdict rests on them.

use super::origin::Replayer;
use super::printed::{Ties, agrees};
use crate::board::columns;
use crate::error::Error;
use crate::facts::{Compared, Expected, Field, Printed};
use crate::outcome::SizeOutcome;
use crate::plan::Plan;
use crate::reading::Extra;
use crate::record::Record;
use crate::transcript::Number;

impl Replayer {
    /// The same values, with what the plan gives as the expected ones.
    pub fn beside(&self, plan: &Plan, values: &[Compared]) -> Result<Vec<Compared>, Error> {
        let largest = values.iter().map(|value| value.size).max().unwrap_or(0);
        let record = self.record_of(plan, largest)?;
        let beside = |value: &Compared| match outcome(&record, plan, value.size) {
            Some(outcome) => compared(value, &outcome),
            None => value.clone().uncompared(),
        };
        Ok(values.iter().map(beside).collect())
    }
}

/// `None` unless the record has every solve of this size.
fn outcome(record: &Record, plan: &Plan, size: usize) -> Option<SizeOutcome> {
    let solves = record.of(size).get(..plan.rounds())?;
    let (shown, trials) = match plan.reading.extra {
        Extra::None => (solves.first()?, solves),
        Extra::Before => solves.split_first()?,
        Extra::After => solves.split_last()?,
    };
    Some(SizeOutcome { size, board: columns(&shown.board, size), counts: trials.iter().map(|it| it.count).collect() })
}

fn compared(value: &Compared, outcome: &SizeOutcome) -> Compared {
    let (expected, agrees) = match &value.found {
        Printed::Board { columns, base } => {
            (Printed::Board { columns: outcome.board.clone(), base: *base }, *columns == outcome.board)
        }
        Printed::Number { text, .. } => {
            let right = Number::read(&match value.field {
                Field::Min => outcome.min().to_string(),
                Field::Max => outcome.max().to_string(),
                Field::Mean | Field::Board => format!("{:.1}", outcome.mean()),
            });
            (Printed::number(&right), agrees(&Number::read(text), right.value, Ties::Either))
        }
    };
    Compared { expected: Some(Expected::Exactly(expected)), agrees, ..value.clone() }
}
