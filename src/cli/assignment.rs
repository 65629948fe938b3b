//! `--assignment`, whose files are read together as the arguments are parsed.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::grade::Assignment;
use crate::text::printable;

const NAME: &str = "assignment";

pub struct AssignmentArg(pub Assignment);

impl clap::Args for AssignmentArg {
    fn augment_args(command: Command) -> Command {
        let help = "The assignment's sizes, trials, seed rule and grading, in a file as `nqueens init` writes it. Flags \
                    outrank it. Given again, a file adds its [students]";
        let files = Arg::new(NAME).long(NAME).value_name("FILE").action(ArgAction::Append);
        command.arg(files.value_parser(value_parser!(PathBuf)).help(help))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for AssignmentArg {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut assignment = Assignment::default();
        for path in matches.get_many::<PathBuf>(NAME).into_iter().flatten() {
            assignment.add_file(path).map_err(|why| {
                let message = format!("invalid value '{}' for '--{NAME} <FILE>': {why}", path.display());
                clap::Error::raw(ErrorKind::ValueValidation, printable(&message))
            })?;
        }
        Ok(Self(assignment))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}
