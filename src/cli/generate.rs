//! `generate`: prints boards as text layouts, or drills as positions.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::board_options::{KindOptions, SizeOptions, count, seed, start};
use super::common::Common;
use super::setup::{Setup, random_seed};
use crate::coach::Drill;
use crate::engine::Board;
use crate::formats::{position, text_layout};
use crate::generate::{DEALING_STEPS, Dice, NoBoard, Seed, deal_classic, deal_no_guess};
use crate::solver::{Budget, Pattern};
use crate::store::{DataFolder, GameStore};

#[derive(Debug, clap::Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    size: SizeOptions,
    #[command(flatten)]
    kind: KindOptions,
    /// The first cell to reveal [default: the centre]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    start: Option<String>,
    /// Print drills of this pattern, as .mine positions
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = pattern(), conflicts_with_all = ["size", "kind", "start"])]
    pattern: Option<Pattern>,
    /// With the same size, kind and start, deal the same boards every time
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many boards to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count, allow_negative_numbers = true)]
    count: u32,
}

pub fn run(common: &Common, args: &GenerateArgs) -> Result<()> {
    let Setup { mut settings, .. } = Setup::load(common)?;
    let mut dice = Dice::new(args.seed.map_or_else(random_seed, Seed));
    if let Some(pattern) = args.pattern {
        return print_drills(pattern, args.count, &mut dice);
    }
    args.kind.apply(&mut settings);
    let spec = args.size.spec(&settings, || {
        GameStore::new(DataFolder::locate()).survey().last_played
    })?;
    let start = start(args.start.as_deref(), spec.size())?;
    let mut out = BufWriter::new(io::stdout().lock());
    for number in 0..args.count {
        let minefield = match settings.game.no_guess {
            true => deal_no_guess(
                spec,
                start,
                &mut dice,
                &mut Budget::new(DEALING_STEPS, None),
            )
            .map_err(refusal)?,
            false => deal_classic(spec, settings.game.first_reveal, start, &mut dice),
        };
        let gap = if number == 0 { "" } else { "\n" };
        write!(
            out,
            "{gap}{}",
            text_layout::write(&Board {
                minefield,
                start: Some(start)
            })
        )?;
    }
    Ok(out.flush()?)
}

fn print_drills(pattern: Pattern, count: u32, dice: &mut Dice) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for number in 0..count {
        let drill = Drill::deal(pattern, dice);
        let gap = if number == 0 { "" } else { "\n" };
        let position = position::write_faces(drill.minefield().spec(), |pos| drill.faces()[pos]);
        write!(out, "{gap}{position}")?;
    }
    Ok(out.flush()?)
}

fn pattern() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::VARIANTS.iter().map(<&str>::from))
        .try_map(|name| name.parse::<Pattern>())
}

fn refusal(cause: NoBoard) -> anyhow::Error {
    match cause {
        NoBoard::TooDense { most_mines } => anyhow!(
            "a no-guess board starts with an opening, which leaves room for {most_mines} mines here; use fewer, a larger board, or --classic"
        ),
        NoBoard::NoneFound => anyhow!(
            "no no-guess board was found within the work limit; use fewer mines, or --classic"
        ),
    }
}
