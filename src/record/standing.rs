//! The sums of the games on one kind of board.

use super::{Figures, Millis, Outcome, Rules, Summary};

const BEST_TIMES: usize = 10;
const PODIUM: usize = 3;
const WINS_IN_A_MEAN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestTime {
    pub time: Millis,
    /// The index of its game in the history.
    pub place: usize,
}

/// The mean time of some wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeanTime {
    pub wins: usize,
    pub time: Millis,
}

impl MeanTime {
    fn of(times: &[Millis]) -> Self {
        let total = times.iter().fold(Millis::ZERO, |sum, &time| sum + time);
        Self {
            wins: times.len(),
            time: Millis(total.0 / times.len() as u64),
        }
    }
}

/// How the player has done on one kind of board. Only ranked games count.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub rules: Rules,
    pub played: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The times of the wins, oldest first.
    pub wins: Vec<Millis>,
    /// Up to `BEST_TIMES` of them, fastest first.
    pub best_times: Vec<BestTime>,
    pub best_speed: Option<f64>,
    /// The indexes of its games in the history, oldest first. Unranked games are included.
    pub games: Vec<usize>,
    /// How many of `games` were false starts.
    pub false_starts: usize,
    daily_games: usize,
}

impl Standing {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            played: 0,
            streak: 0,
            best_streak: 0,
            wins: Vec::new(),
            best_times: Vec::new(),
            best_speed: None,
            games: Vec::new(),
            false_starts: 0,
            daily_games: 0,
        }
    }

    pub fn win_percent(&self) -> Option<usize> {
        // Adding half of the divisor rounds to the nearest.
        (self.wins.len() * 100 + self.played / 2).checked_div(self.played)
    }

    /// The few best times, for where there is no room for all.
    pub fn podium(&self) -> &[BestTime] {
        &self.best_times[..self.best_times.len().min(PODIUM)]
    }

    pub fn is_only_daily(&self) -> bool {
        self.daily_games == self.games.len()
    }

    /// The mean of the last ten wins, and that of the ten before them. Either may have fewer.
    pub fn latest_means(&self) -> [Option<MeanTime>; 2] {
        let mut means = self.wins.rchunks(WINS_IN_A_MEAN).map(MeanTime::of);
        [means.next(), means.next()]
    }

    pub(super) fn add(&mut self, place: usize, game: &Summary) {
        self.games.push(place);
        self.false_starts += usize::from(game.figures.is_false_start());
        self.daily_games += usize::from(game.daily.is_some());
        if !game.ranked {
            return;
        }

        self.played += 1;
        if game.figures.outcome == Outcome::Won {
            self.add_win(place, &game.figures);
        } else {
            self.streak = 0;
        }
    }

    fn add_win(&mut self, place: usize, figures: &Figures) {
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);

        self.wins.push(figures.time);
        self.best_times.push(BestTime {
            time: figures.time,
            place,
        });
        self.best_times.sort_by_key(|best| best.time);
        self.best_times.truncate(BEST_TIMES);

        if let Some(speed) = figures.speed()
            && self.best_speed.is_none_or(|best| speed > best)
        {
            self.best_speed = Some(speed);
        }
    }
}
