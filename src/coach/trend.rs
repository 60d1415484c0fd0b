//! How a player's results on one kind of board have changed.

use crate::record::{Figures, Outcome, Summary};

/// The win rate at a game is that of this many games up to it.
const WIN_RATE_GAMES: usize = 10;

/// Each point is a game's number, counted from 1, and a figure of that game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    pub games: usize,
    /// The time of each win.
    pub seconds: Vec<(f64, f64)>,
    /// The 3BV/s of each win.
    pub speed: Vec<(f64, f64)>,
    pub win_percent: Vec<(f64, f64)>,
}

impl Trend {
    /// The oldest game comes first. Only ranked games count, unless none is ranked.
    pub fn of(games: &[Summary]) -> Self {
        let has_ranked = games.iter().any(|game| game.ranked);
        let figures: Vec<Figures> = games
            .iter()
            .filter(|game| game.ranked || !has_ranked)
            .map(|game| game.figures)
            .collect();
        // Over the first few games, the win rate would only swing between 0% and 100%.
        let fewest_for_a_rate = WIN_RATE_GAMES.min(figures.len() / 2);

        let mut trend = Self {
            games: figures.len(),
            ..Self::default()
        };
        for (index, game) in figures.iter().enumerate() {
            let number = index + 1;
            let x = number as f64;
            if game.outcome == Outcome::Won {
                trend.seconds.push((x, game.time.0 as f64 / 1000.0));
                if let Some(speed) = game.speed() {
                    trend.speed.push((x, speed));
                }
            }

            let latest = &figures[number.saturating_sub(WIN_RATE_GAMES)..number];
            if latest.len() >= fewest_for_a_rate {
                trend.win_percent.push((x, win_percent(latest)));
            }
        }
        trend
    }
}

fn win_percent(games: &[Figures]) -> f64 {
    let wins = games.iter().filter(|game| game.outcome == Outcome::Won);
    100.0 * wins.count() as f64 / games.len() as f64
}
