//! `simulate`: plays classic boards as `analyze --best` advises, and prints the win rate.

use std::io::{self, Write};

use anyhow::Result;
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::Serialize;

use super::board_options::{SizeOptions, count, seed, start};
use super::common::Common;
use super::meter::Meter;
use super::setup::{Setup, random_seed};
use crate::generate::{Dice, Seed, deal_classic};
use crate::solver::{Player, Playout};
use crate::store::{DataFolder, GameStore};

/// 95% of a normal distribution lies within this many standard deviations.
const DEVIATIONS: f64 = 1.96;

#[derive(Debug, clap::Args)]
pub struct SimulateArgs {
    #[command(flatten)]
    size: SizeOptions,
    /// The first cell to reveal [default: the centre]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    start: Option<String>,
    /// Play the boards that generate --classic deals from this seed
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = count, allow_negative_numbers = true)]
    count: u32,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Totals {
    games: u64,
    won: u64,
    guesses: u64,
}

impl Totals {
    fn of(Playout { is_won, guesses }: Playout) -> Self {
        Self {
            games: 1,
            won: is_won.into(),
            guesses: guesses.into(),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            won: self.won + other.won,
            guesses: self.guesses + other.guesses,
        }
    }

    fn rate(&self) -> f64 {
        self.won as f64 / self.games as f64
    }

    /// Wilson's interval, which also holds for few games, and for rates near 0 or 1.
    fn interval(&self) -> [f64; 2] {
        let (rate, pull) = (self.rate(), DEVIATIONS * DEVIATIONS / self.games as f64);
        let reach = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
        [-reach, reach].map(|side| ((rate + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0))
    }
}

pub fn run(common: &Common, args: &SimulateArgs) -> Result<()> {
    let setup = Setup::load(common)?;
    let last_played = || GameStore::new(DataFolder::locate()).survey().last_played;
    let spec = args.size.spec(&setup.settings, last_played)?;
    let start = start(args.start.as_deref(), spec.size())?;
    let rule = setup.settings.game.first_reveal;
    let mut dice = Dice::new(args.seed.map_or_else(random_seed, Seed));

    let (player, meter) = (Player::default(), Meter::new(args.count.into()));
    // Boards are dealt in order, one at a time, to whichever thread is free.
    let boards = (0..args.count)
        .map(|_| deal_classic(spec, rule, start, &mut dice))
        .par_bridge();
    let playouts = boards
        .map(|minefield| player.play(&minefield, start))
        .inspect(|_| meter.step());
    let totals = playouts
        .map(Totals::of)
        .reduce(Totals::default, Totals::plus);
    drop(meter);

    let report = if args.json {
        serde_json::to_string(&totals)?
    } else {
        let (words, percent) = (setup.words(), |share: f64| format!("{:.2}%", share * 100.0));
        let ([low, high], rate) = (totals.interval().map(percent), percent(totals.rate()));
        let guesses = format!("{:.2}", totals.guesses as f64 / totals.games as f64);
        let size = words.size_and_mines(spec.size().rows(), spec.size().cols(), spec.mines());
        format!(
            "{size}\n{}",
            words.simulated(totals.won, totals.games, rate, low, high, guesses)
        )
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}
