//! `generate`: prints boards as text layouts.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use super::args::Common;
use super::board_options::{SizeOptions, seed};
use super::report::{WrongArguments, wrong_arguments};
use super::setup::{Setup, random_seed};
use crate::engine::{Board, Pos, Size};
use crate::formats::{text, text_layout};
use crate::generate::{Dice, Seed, deal_classic};

#[derive(Debug, clap::Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    size: SizeOptions,
    /// The first cell to reveal [default: the centre]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    start: Option<String>,
    /// Deal the same boards every time
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many boards to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count, allow_negative_numbers = true)]
    count: u32,
}

pub fn run(common: &Common, args: &GenerateArgs) -> Result<()> {
    let Setup { settings, .. } = Setup::load(common)?;
    let spec = args.size.spec(&settings, None)?;
    let start = start(args.start.as_deref(), spec.size())?;
    let mut dice = Dice::new(args.seed.map_or_else(random_seed, Seed));
    let mut out = BufWriter::new(io::stdout().lock());
    for number in 0..args.count {
        let minefield = deal_classic(spec, settings.game.first_reveal, start, &mut dice);
        let gap = if number == 0 { "" } else { "\n" };
        write!(out, "{gap}{}", text_layout::write(&Board { minefield, start: Some(start) }))?;
    }
    Ok(out.flush()?)
}

fn count(typed: &str) -> Result<u32, String> {
    let count = typed.parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| format!("a count is a whole number from 1 to {}", u32::MAX))
}

fn start(typed: Option<&str>, size: Size) -> Result<Pos, WrongArguments> {
    let Some(typed) = typed else { return Ok(size.centre()) };
    text::coordinates(typed).and_then(|(row, col)| size.cell(row, col)).ok_or_else(|| {
        let (rows, cols, typed) = (size.rows(), size.cols(), text::excerpt(typed));
        wrong_arguments(format!("--start must be ROW,COL with a row from 1 to {rows} and a column from 1 to {cols}, not \"{typed}\""))
    })
}
