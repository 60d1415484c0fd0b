//! The command line.
//!
//! `args` defines the arguments, and each subcommand has a file with a `run` function. `setup`
//! loads the settings, `source` finds the game that an argument names, and `report` prints errors.

mod analyze;
mod args;
mod board_options;
mod common;
mod config;
mod diagram_options;
mod export;
mod generate;
mod info;
mod json;
mod manual;
mod meter;
mod play;
mod report;
mod review_text;
mod setup;
mod simulate;
mod source;
mod stats;
mod study;

use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::Parser;

use args::{Args, Command};
use play::PlayArgs;

pub fn main() -> ExitCode {
    match Args::try_parse() {
        Ok(args) => run(args).unwrap_or_else(|error| report::refusal(&error)),
        Err(error) => report::usage(&error),
    }
}

fn run(args: Args) -> Result<ExitCode> {
    let common = &args.common;
    let Some(command) = args.command else {
        return play::run(common, &args.play);
    };
    if args.play != PlayArgs::default() {
        bail!(report::wrong_arguments(
            "board options go after the subcommand, or without one"
        ));
    }

    match command {
        Command::Learn => play::learn(common),
        Command::Stats(options) => stats::run(common, &options),
        Command::Replay { game } => play::replay(common, &game),
        Command::Study(options) => study::run(common, &options),
        Command::Info(options) => info::run(common, &options),
        Command::Export(options) => export::run(&options),
        Command::Generate(options) => generate::run(common, &options),
        Command::Analyze(options) => analyze::run(common, &options),
        Command::Simulate(options) => simulate::run(common, &options),
        Command::Config(command) => config::run(common, command),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::page(),
    }
}
