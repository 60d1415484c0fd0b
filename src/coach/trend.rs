//! How a player's results on one kind of board have changed.

use super::tally::RECENT_GAMES;
use crate::record::{Figures, History, Outcome, Standing};

/// The mean at a game is that of this many games up to it.
const GAMES_IN_A_MEAN: usize = 10;
/// Fewer points than this show no trend.
const FEWEST_POINTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The time of each win.
    Seconds,
    /// The 3BV/s of each win.
    Speed,
    /// 100 for each win, and 0 for any other game.
    WinPercent,
}

/// One measure of the latest games. Each point is a game's number, counted from 1, and a figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub measure: Measure,
    pub points: Vec<(f64, f64)>,
    pub means: Vec<(f64, f64)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    /// One with too few points is left out.
    pub series: Vec<Series>,
}

impl Trend {
    /// Only ranked games count, unless none is ranked. False starts never do.
    pub fn of(history: &History, standing: &Standing) -> Self {
        let newest_first = history
            .played_out(standing)
            .map(|place| &history.games[place])
            .filter(|game| game.ranked || standing.played == 0)
            .map(|game| game.figures);
        let all_wins = newest_first.clone().filter(is_win);
        let wins: Vec<Figures> = all_wins.take(RECENT_GAMES).collect();
        let games: Vec<Figures> = newest_first.take(RECENT_GAMES).collect();

        let seconds = wins.iter().rev().map(|win| win.time.0 as f64 / 1000.0);
        let speeds = wins.iter().rev().filter_map(Figures::speed);
        let percents = games.iter().rev().map(win_percent);
        let mut series = vec![
            Series::new(Measure::Seconds, seconds.collect()),
            Series::new(Measure::Speed, speeds.collect()),
            Series::new(Measure::WinPercent, percents.collect()),
        ];
        series.retain(|series| series.points.len() >= FEWEST_POINTS);
        Self { series }
    }
}

fn is_win(game: &Figures) -> bool {
    game.outcome == Outcome::Won
}

fn win_percent(game: &Figures) -> f64 {
    if is_win(game) { 100.0 } else { 0.0 }
}

impl Series {
    fn new(measure: Measure, values: Vec<f64>) -> Self {
        // Over the first few games, a mean would only swing about.
        let fewest_in_a_mean = GAMES_IN_A_MEAN.min(values.len() / 2);
        let mut points = Vec::new();
        let mut means = Vec::new();
        for (index, &value) in values.iter().enumerate() {
            let number = index + 1;
            points.push((number as f64, value));
            let latest = &values[number.saturating_sub(GAMES_IN_A_MEAN)..number];
            if latest.len() >= fewest_in_a_mean {
                let mean = latest.iter().sum::<f64>() / latest.len() as f64;
                means.push((number as f64, mean));
            }
        }
        Self {
            measure,
            points,
            means,
        }
    }
}
