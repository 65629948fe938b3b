//! `nqueens diff --build`.

use std::path::Path;

use anyhow::{Context, Result};

use super::args::PlanArgs;
use super::build::ProgramArgs;
use super::output::{TROUBLE, note, print};
use super::{exec, progress, run};
use crate::export::unified;
use crate::program::{self, Reference};
use crate::seed::StudentId;
use crate::text::printable;
use crate::words;

pub fn main(source: &Path, program: &ProgramArgs, args: &PlanArgs, id: Option<StudentId>) -> Result<u8> {
    let (plan, options, programs) = (args.plan(id)?, args.options(), exec::programs(source)?);
    let sandbox = program.open(&options, Some(Default::default()))?;
    let (sources, _) = exec::build(&sandbox, &programs)?;
    let (run, mut text) = (run::start(&plan, &options)?, Vec::new());
    args.announce(id, &plan);
    let outcome = run::transcribe(run, &plan, run::collect(&mut text))?.context("the reference did not finish")?;

    let reference = Reference { plan: &plan, id, text: &text, outcome: &outcome };
    let compared = progress::spin("running its source", || program::beside_reference(&sandbox, sources, &reference))?;
    let mut remarks = words::program::faults(&compared.faults);
    remarks.extend(compared.input.as_ref().map(words::program::given_input));
    remarks.extend(compared.faults.stop.as_ref().map(words::program::stop));
    let names = ["reference".into(), printable(&source.to_string_lossy())];
    if compared.printed == text {
        remarks.iter().for_each(|remark| note(format!("note: {remark}")));
        note(format!("{} and what {} prints are the same, byte for byte", names[0], names[1]));
        return Ok(0);
    }
    let (cause, status) = match (&compared.departure, &compared.faults.stop) {
        (Some(departure), _) => (words::departure::departure(departure), 1),
        (None, None) => ("Its boards and statistics are the reference's: only the layout differs.".into(), 1),
        (None, Some(_)) => ("It follows the reference as far as it got.".into(), TROUBLE),
    };
    print(format!("{}\n", printable(&cause)).as_bytes())?;
    remarks.iter().for_each(|remark| note(format!("note: {remark}")));
    let first = unified::first_change(&names, &text, &compared.printed);
    print(format!("{first}For every line that differs, pipe `nqueens exec` into `nqueens diff`.\n").as_bytes())
        .map(|()| status)
}
