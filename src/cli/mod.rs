//! The command line.
//!
//! `args` defines the arguments, and each subcommand has a file with a `run` function. `setup`
//! loads the settings, `source` finds the game that an argument names, and `report` prints errors.

mod analyze;
mod args;
mod board_options;
mod common;
mod config;
mod export;
mod generate;
mod info;
mod json;
mod manual;
mod meter;
mod play;
mod report;
mod setup;
mod simulate;
mod source;
mod stats;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use args::{Args, Command};

pub fn main() -> ExitCode {
    match Args::try_parse() {
        Ok(args) => run(args).unwrap_or_else(|error| report::refusal(&error)),
        Err(error) => report::usage(&error),
    }
}

fn run(args: Args) -> Result<ExitCode> {
    match args.command {
        None => return play::run(&args.common, args.play),
        Some(_) if args.play != Default::default() => {
            return Err(report::wrong_arguments(
                "board options go after the subcommand, or without one",
            )
            .into());
        }
        Some(Command::Config(command)) => config::run(&args.common, command)?,
        Some(Command::Analyze(options)) => return analyze::run(&args.common, &options),
        Some(Command::Info(options)) => return info::run(&args.common, &options),
        Some(Command::Learn) => return play::learn(&args.common),
        Some(Command::Replay { game }) => return play::replay(&args.common, &game),
        Some(Command::Stats(options)) => return stats::run(&args.common, &options),
        Some(Command::Export(options)) => export::run(&options)?,
        Some(Command::Completions { shell }) => manual::completions(shell)?,
        Some(Command::Man) => manual::page()?,
        Some(Command::Simulate(options)) => simulate::run(&args.common, &options)?,
        Some(Command::Generate(options)) => generate::run(&args.common, &options)?,
    }
    Ok(ExitCode::SUCCESS)
}
