//! `generate`: prints boards as text layouts, or drills as positions.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::board_options::{
    KindOptions, SizeOptions, last_played, parse_count, parse_seed, start_cell,
};
use super::common::Common;
use super::report::wrong_arguments;
use super::setup::{Setup, random_seed};
use crate::coach::Drill;
use crate::config::GameOptions;
use crate::engine::{Board, Pos, Spec};
use crate::formats::{position, text_layout};
use crate::generate::{BoardKind, DEALING_STEPS, Dice, NoBoard, Seed, deal_classic, deal_promised};
use crate::solver::{Budget, Pattern};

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
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = pattern_parser(), conflicts_with_all = ["size", "kind", "start"])]
    pattern: Option<Pattern>,
    /// With the same size, kind and start, deal the same boards every time
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many boards to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_count, allow_negative_numbers = true)]
    count: u32,
}

pub fn run(common: &Common, args: &GenerateArgs) -> Result<ExitCode> {
    let mut settings = Setup::load(common)?.settings;
    let mut dice = Dice::new(args.seed.map_or_else(random_seed, Seed));
    if let Some(pattern) = args.pattern {
        return print_each(args.count, || Ok(deal_drill(pattern, &mut dice)));
    }

    // A config's no-luck is dealt as classic, which is how such a game begins.
    if args.kind.named.is_some_and(BoardKind::is_no_luck) {
        bail!(wrong_arguments(
            "a no-luck game has no fixed board, since its mines move; play one with \
             `tui-mines --kind no-luck`, or use --classic",
        ));
    }
    args.kind.apply(&mut settings);
    let spec = args.size.spec(&settings, last_played)?;
    let start = start_cell(args.start.as_deref(), spec.size())?;
    print_each(args.count, || {
        let board = deal_board(spec, start, settings.game, &mut dice)?;
        Ok(text_layout::write(&board))
    })
}

/// Prints `count` texts, with an empty line between one and the next.
fn print_each(count: u32, mut next_text: impl FnMut() -> Result<String>) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    for index in 0..count {
        let text = next_text()?;
        if index > 0 {
            writeln!(out)?;
        }
        write!(out, "{text}")?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn deal_board(spec: Spec, start: Pos, options: GameOptions, dice: &mut Dice) -> Result<Board> {
    let minefield = if let Some(promise) = options.kind.promise() {
        let mut budget = Budget::new(DEALING_STEPS, None);
        deal_promised(promise, spec, start, dice, &mut budget)
            .map_err(|cause| refusal(options.kind, cause))?
    } else {
        deal_classic(spec, options.first_reveal, start, dice)
    };
    Ok(Board {
        minefield,
        start: Some(start),
    })
}

/// Deals a drill, and writes it as a `.mine` position.
fn deal_drill(pattern: Pattern, dice: &mut Dice) -> String {
    let drill = Drill::deal(pattern, dice);
    position::write_faces(drill.minefield().spec(), |pos| drill.faces()[pos])
}

fn pattern_parser() -> impl TypedValueParser<Value = Pattern> {
    let names = Pattern::VARIANTS.iter().map(<&str>::from);
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Pattern>())
}

fn refusal(kind: BoardKind, cause: NoBoard) -> anyhow::Error {
    match cause {
        NoBoard::TooDense { most_mines: 0 } => anyhow!(
            "{kind} boards start with an opening, which would fill this whole board; \
             use a larger one, or --classic"
        ),
        NoBoard::TooDense { most_mines } => anyhow!(
            "{kind} boards start with an opening, so --mines can be at most {most_mines} \
             here; use fewer, a larger board, or --classic"
        ),
        NoBoard::NoneFound { nearest } => anyhow!(
            "no {kind} board was found within the work limit; change the size or the mines, \
             or use --kind {nearest}"
        ),
    }
}
