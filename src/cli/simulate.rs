//! `simulate`: plays classic boards as `analyze --best` advises, and prints the win rate.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::Serialize;

use super::board_options::{SizeOptions, last_played, parse_count, parse_seed, start_cell};
use super::common::Common;
use super::meter::Meter;
use super::setup::{Setup, random_seed};
use crate::engine::{Pos, Spec};
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::i18n::Words;
use crate::solver::{Autoplayer, Playout};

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
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = parse_count, allow_negative_numbers = true)]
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
    fn of(playout: Playout) -> Self {
        Self {
            games: 1,
            won: playout.is_won.into(),
            guesses: playout.guesses.into(),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            won: self.won + other.won,
            guesses: self.guesses + other.guesses,
        }
    }

    fn win_rate(&self) -> f64 {
        self.won as f64 / self.games as f64
    }

    fn guesses_per_game(&self) -> f64 {
        self.guesses as f64 / self.games as f64
    }

    /// The lowest and highest win rate of Wilson's score interval. Unlike the usual interval, it
    /// also holds for few games, and for rates near 0 or 1.
    fn win_rate_interval(&self) -> [f64; 2] {
        let rate = self.win_rate();
        // The fewer the games, the more the interval is pulled towards a rate of one half.
        let pull = DEVIATIONS * DEVIATIONS / self.games as f64;
        let centre = rate + pull / 2.0;
        let margin = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();

        let low = (centre - margin) / (1.0 + pull);
        let high = (centre + margin) / (1.0 + pull);
        [low.clamp(0.0, 1.0), high.clamp(0.0, 1.0)]
    }
}

pub fn run(common: &Common, args: &SimulateArgs) -> Result<ExitCode> {
    let setup = Setup::load(common)?;
    let spec = args.size.spec(&setup.settings, last_played)?;
    let start = start_cell(args.start.as_deref(), spec.size())?;
    let rule = setup.settings.game.first_reveal;
    let seed = args.seed.map_or_else(random_seed, Seed);

    let totals = play_games(args.count, spec, rule, start, seed);

    let report = if args.json {
        serde_json::to_string(&totals)?
    } else {
        describe(&totals, spec, setup.words())
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

fn play_games(count: u32, spec: Spec, rule: FirstReveal, start: Pos, seed: Seed) -> Totals {
    let mut dice = Dice::new(seed);
    let player = Autoplayer::default();
    let meter = Meter::new(count.into());

    // Boards are dealt in order, one at a time, to whichever thread is free.
    let boards = (0..count).map(|_| deal_classic(spec, rule, start, &mut dice));
    boards
        .par_bridge()
        .map(|minefield| {
            let playout = player.play(&minefield, start);
            meter.step();
            Totals::of(playout)
        })
        .reduce(Totals::default, Totals::plus)
}

fn describe(totals: &Totals, spec: Spec, words: Words) -> String {
    let rate = percent(totals.win_rate());
    let [low, high] = totals.win_rate_interval().map(percent);
    let guesses = format!("{:.2}", totals.guesses_per_game());

    let size = words.size_and_mines(spec.size().rows(), spec.size().cols(), spec.mines());
    let result = words.simulated(totals.won, totals.games, rate, low, high, guesses);
    format!("{size}\n{result}")
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}
