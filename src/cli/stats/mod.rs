//! `stats`: the history, or some files, and their summary.

mod files;
mod games;
mod json;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::common::Common;
use super::setup::Setup;
use games::Games;

/// The JSON lists every game, so it can be long.
const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;

#[derive(Debug, clap::Args)]
pub struct StatsArgs {
    /// Sum up these games and folders of games, in place of the history
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Add why the latest 100 games of each kind of board were lost
    #[arg(long)]
    review: bool,
    /// Print one JSON object, with every game
    #[arg(long)]
    json: bool,
}

pub fn run(common: &Common, args: &StatsArgs) -> Result<ExitCode> {
    let setup = Setup::load(common)?;
    let mut games = if args.paths.is_empty() {
        Games::of_history()
    } else {
        Games::of_files(&args.paths)?
    };
    if args.review {
        games.review();
    }

    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout().lock());
    if args.json {
        json::write(&games, &mut out)?;
    } else {
        text::write(&games, &setup, &mut out)?;
    }
    out.flush()?;

    if games.has_faults {
        Ok(ExitCode::FAILURE)
    } else {
        Ok(ExitCode::SUCCESS)
    }
}
