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
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match args.json {
        true => json::write(&games, &mut out)?,
        false => text::write(&games, &setup, &mut out)?,
    }
    out.flush()?;
    Ok(if games.has_faults {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}
