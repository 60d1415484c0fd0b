//! Summaries of ended games, and the statistics made from them.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use jiff::Timestamp;

use super::daily::{Dailies, DailyGame, DailyTry, Merit, TryEnd, TryResult};
use super::{Figures, GameId, Millis, Outcome, Play, Recency, Rules};

const BEST_TIMES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub ended: Timestamp,
    pub rules: Rules,
    pub ranked: bool,
    pub figures: Figures,
    pub daily: Option<DailyGame>,
}

impl Summary {
    pub fn of(id: GameId, play: &Play, ended: Timestamp) -> Self {
        Self {
            daily: DailyGame::of(play, id.begun(), ended),
            id,
            // A summary must equal the one that is read back, and files hold milliseconds.
            ended: Timestamp::from_millisecond(ended.as_millisecond()).unwrap_or(ended),
            rules: play.record().rules,
            ranked: play.is_ranked(),
            figures: Figures::of(play),
        }
    }

    pub fn daily_try(&self) -> Option<DailyTry> {
        let DailyGame { date, merit } = self.daily?;
        if merit == Merit::NoTry {
            return None;
        }

        let end = TryEnd {
            at: self.ended,
            result: TryResult::of(self.figures.outcome, merit == Merit::Helped),
            time: self.figures.time,
        };
        Some(DailyTry {
            date,
            id: self.id.clone(),
            end: Some(end),
        })
    }

    pub(super) fn is_ranked_win(&self) -> bool {
        self.ranked && self.figures.outcome == Outcome::Won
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
    pub best_times: Vec<Millis>,
    pub best_speed: Option<f64>,
    /// The indexes of its games in the history, oldest first. Unranked games are included.
    pub games: Vec<usize>,
}

impl Standing {
    fn new(rules: Rules) -> Self {
        Self {
            rules,
            played: 0,
            streak: 0,
            best_streak: 0,
            wins: Vec::new(),
            best_times: Vec::new(),
            best_speed: None,
            games: Vec::new(),
        }
    }

    pub fn win_percent(&self) -> Option<usize> {
        // Adding half of the divisor rounds to the nearest.
        (self.wins.len() * 100 + self.played / 2).checked_div(self.played)
    }

    fn add(&mut self, index: usize, game: &Summary) {
        self.games.push(index);
        if !game.ranked {
            return;
        }

        self.played += 1;
        if game.figures.outcome == Outcome::Won {
            self.add_win(&game.figures);
        } else {
            self.streak = 0;
        }
    }

    fn add_win(&mut self, figures: &Figures) {
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);

        self.wins.push(figures.time);
        self.best_times.push(figures.time);
        self.best_times.sort();
        self.best_times.truncate(BEST_TIMES);

        if let Some(speed) = figures.speed()
            && self.best_speed.is_none_or(|best| speed > best)
        {
            self.best_speed = Some(speed);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// In the order in which they ended.
    pub games: Vec<Summary>,
    pub standings: Vec<Standing>,
    pub dailies: Dailies,
}

impl History {
    /// Trusts the time of every game's end.
    #[cfg(test)]
    pub fn new(games: Vec<Summary>) -> Self {
        Self::as_of(games, Timestamp::MAX)
    }

    /// A game that claims to have ended after `now` is taken to be older than the others.
    pub fn as_of(mut games: Vec<Summary>, now: Timestamp) -> Self {
        games.sort_unstable_by(|one, other| compare_ends(one, other, now));
        Self::in_order(games)
    }

    /// The latest games on one kind of board, ranked or not. The oldest comes first.
    pub fn latest(&self, standing: &Standing, most: usize) -> Vec<Summary> {
        let first = standing.games.len().saturating_sub(most);
        standing.games[first..]
            .iter()
            .map(|&index| self.games[index].clone())
            .collect()
    }

    /// Takes the games as they come, with the oldest first.
    pub fn in_order(games: Vec<Summary>) -> Self {
        let mut standings = BTreeMap::new();
        let mut dailies = Dailies::default();
        for (index, game) in games.iter().enumerate() {
            let standing = standings
                .entry(game.rules)
                .or_insert_with(|| Standing::new(game.rules));
            standing.add(index, game);
            if let Some(daily_try) = game.daily_try() {
                dailies.add(daily_try);
            }
        }

        Self {
            games,
            standings: standings.into_values().collect(),
            dailies,
        }
    }
}

/// Orders games by when they ended. An abandoned game comes first in a tie, because the reveal
/// that ended it may also have ended the next game.
fn compare_ends(one: &Summary, other: &Summary, now: Timestamp) -> Ordering {
    let has_result = |game: &Summary| game.figures.outcome != Outcome::Abandoned;
    Recency::of(one.ended, now)
        .cmp(&Recency::of(other.ended, now))
        .then_with(|| has_result(one).cmp(&has_result(other)))
        .then_with(|| one.id.cmp(&other.id))
}
