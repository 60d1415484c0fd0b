//! How a player's results on one kind of board have changed.

use crate::record::{Outcome, Summary};

/// The win rate at a game is that of this many games up to it.
const WIN_RATE_GAMES: usize = 10;

/// Each point is a game's number, counted from 1, and a figure of that game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    pub games: usize,
    /// These two are of the wins alone.
    pub seconds: Vec<(f64, f64)>,
    pub speed: Vec<(f64, f64)>,
    pub win_percent: Vec<(f64, f64)>,
}

impl Trend {
    /// The oldest game comes first. Only ranked games count, unless none is ranked.
    pub fn of(games: &[Summary]) -> Self {
        let has_ranked = games.iter().any(|game| game.ranked);
        let counted = games.iter().filter(|game| game.ranked == has_ranked);
        let figures = Vec::from_iter(counted.map(|game| game.figures));
        let mut trend = Self {
            games: figures.len(),
            ..Self::default()
        };
        for (number, game) in (1..).zip(&figures) {
            let x = number as f64;
            if game.outcome == Outcome::Won {
                trend.seconds.push((x, game.time.0 as f64 / 1000.0));
                trend.speed.extend(game.speed().map(|speed| (x, speed)));
            }
            let lately = &figures[number - WIN_RATE_GAMES.min(number)..number];
            let won = lately
                .iter()
                .filter(|game| game.outcome == Outcome::Won)
                .count();
            // The first few games would only swing between 0% and 100%.
            if lately.len() >= WIN_RATE_GAMES.min(figures.len() / 2) {
                trend
                    .win_percent
                    .push((x, 100.0 * won as f64 / lately.len() as f64));
            }
        }
        trend
    }
}
