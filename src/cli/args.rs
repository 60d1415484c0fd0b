//! The arguments. Their doc comments are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::analyze::AnalyzeArgs;
use super::common::Common;
use super::config::ConfigCommand;
use super::export::ExportArgs;
use super::generate::GenerateArgs;
use super::info::InfoArgs;
use super::play::PlayArgs;
use super::simulate::SimulateArgs;
use super::stats::StatsArgs;
use super::study::StudyArgs;

/// Minesweeper for the terminal. With no arguments it opens the main menu.
#[derive(Debug, Parser)]
#[command(version, after_help = "In the game, ? shows the rules and the keys.")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Take the course: from the rules, through the patterns, to guessing well
    Learn,
    /// Print the summary of the history, or of some files
    Stats(StatsArgs),
    /// Open the report on a game, and its replay
    Replay {
        /// last, an id of the history, or a file
        #[arg(default_value = "last")]
        game: PathBuf,
    },
    /// Open a position to edit, and ask about any cell
    Study(StudyArgs),
    /// Print the figures of games and boards
    Info(InfoArgs),
    /// Write a game, or its board, in another format
    Export(ExportArgs),
    /// Print boards as text layouts
    Generate(GenerateArgs),
    /// Print the odds of a mine under each covered cell of a position
    Analyze(AnalyzeArgs),
    /// Play classic boards as analyze --best advises, and print the win rate
    Simulate(SimulateArgs),
    /// Show, find or create the config file
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Print completions for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the manual page
    Man,
}
