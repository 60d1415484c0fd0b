//! No subcommand: plays.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::args::Common;
use super::board_options::{KindOptions, SizeOptions, seed};
use super::setup::{Setup, random_seed};
use crate::app::{Launch, Opening};
use crate::engine::Board;
use crate::formats::{text, text_layout};
use crate::generate::Seed;
use crate::runtime;
use crate::store::{self, SizeLimit};

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Board")]
pub struct PlayArgs {
    #[command(flatten)]
    size: SizeOptions,
    #[command(flatten)]
    kind: KindOptions,
    /// Deal the first board as `generate --seed N` does
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Play exactly the layout in this file
    #[arg(long, value_name = "SOURCE", conflicts_with_all = ["size", "seed"])]
    board: Option<PathBuf>,
    /// Play today's board, the same for everyone
    #[arg(long, conflicts_with_all = ["size", "seed", "board"])]
    daily: bool,
}

pub fn run(common: &Common, args: PlayArgs) -> Result<ExitCode> {
    let Setup { config, mut settings, warnings, terminal } = Setup::load(common)?;
    args.kind.apply(&mut settings);
    let opening = match &args.board {
        Some(source) => Opening::Board(read_board(source).with_context(|| store::shown(source))?),
        None if args.daily => Opening::Daily,
        None if args.size.asks_for_the_form() => Opening::CustomForm,
        None if args.size.is_empty() && args.seed.is_none() => Opening::Menu,
        None => Opening::Deal(args.size.spec(&settings, None)?),
    };
    runtime::require_terminal()?;
    let (entropy, first_seed) = (random_seed(), args.seed.map(Seed));
    runtime::run(Launch { settings, warnings, terminal, opening, entropy, first_seed }, config)
}

fn read_board(path: &Path) -> Result<Board> {
    let bytes = store::read_limited(path, SizeLimit { mebibytes: 1 })?;
    Ok(text_layout::read(&text::decode(&bytes))?)
}
