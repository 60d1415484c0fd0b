//! The arguments. Their doc comments are the text of `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::analyze::AnalyzeArgs;
use super::config::ConfigCommand;
use super::export::ExportArgs;
use super::generate::GenerateArgs;
use super::info::InfoArgs;
use super::play::PlayArgs;
use super::stats::StatsArgs;
use crate::config::{GlyphChoice, Keyword, LanguageChoice};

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
    /// Print the history and its summary
    Stats(StatsArgs),
    /// Review a game, move by move
    Replay {
        /// last, an id of the history, or a file
        #[arg(default_value = "last")]
        game: PathBuf,
    },
    /// Print the figures of games and boards
    Info(InfoArgs),
    /// Write a game, or its board, in another format
    Export(ExportArgs),
    /// Print boards as text layouts
    Generate(GenerateArgs),
    /// Print the odds of a mine under each covered cell of a position
    Analyze(AnalyzeArgs),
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

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Settings for this run")]
pub struct Common {
    /// Use this config file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The language of the game
    #[arg(long, global = true, ignore_case = true, value_parser = keyword::<LanguageChoice>())]
    pub lang: Option<LanguageChoice>,
    /// dark, light, classic, colorblind, mono, or a file in themes/ beside the config
    #[arg(long, global = true, value_name = "NAME")]
    pub theme: Option<String>,
    /// The characters to draw with
    #[arg(long, global = true, value_name = "SET", ignore_case = true, value_parser = keyword::<GlyphChoice>())]
    pub glyphs: Option<GlyphChoice>,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    pub no_mouse: bool,
}

pub fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::keywords())
        .try_map(|word| K::from_keyword(&word).ok_or("not a known value"))
}
