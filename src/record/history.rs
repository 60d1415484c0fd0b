//! Summaries of ended games, and the statistics made from them.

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
        let DailyGame { date, merit } = self.daily.filter(|daily| daily.merit != Merit::NoTry)?;
        let result = TryResult::of(self.figures.outcome, merit == Merit::Helped);
        let end = TryEnd {
            at: self.ended,
            result,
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
    /// The places of its games in the history, oldest first. Unranked games are included.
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
        (self.wins.len() * 100 + self.played / 2).checked_div(self.played)
    }

    fn add(&mut self, index: usize, game: &Summary) {
        self.games.push(index);
        self.played += usize::from(game.ranked);
        if game.is_ranked_win() {
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
            self.wins.push(game.figures.time);
            self.best_times.push(game.figures.time);
            self.best_times.sort();
            self.best_times.truncate(BEST_TIMES);
            self.best_speed = self
                .best_speed
                .into_iter()
                .chain(game.figures.speed())
                .reduce(f64::max);
        } else if game.ranked {
            self.streak = 0;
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
        // An abandoned game comes first in a tie: the reveal that ended it may also end the next.
        let order = |game: &Summary| {
            (
                Recency::of(game.ended, now),
                game.figures.outcome != Outcome::Abandoned,
            )
        };
        games.sort_unstable_by(|one, other| {
            order(one)
                .cmp(&order(other))
                .then_with(|| one.id.cmp(&other.id))
        });
        Self::in_order(games)
    }

    /// The latest games on one kind of board, ranked or not. The oldest comes first.
    pub fn latest(&self, standing: &Standing, most: usize) -> Vec<Summary> {
        let places = &standing.games[standing.games.len().saturating_sub(most)..];
        places
            .iter()
            .map(|&place| self.games[place].clone())
            .collect()
    }

    /// Takes the games as they come, with the oldest first.
    pub fn in_order(games: Vec<Summary>) -> Self {
        let mut standings = BTreeMap::new();
        for (index, game) in games.iter().enumerate() {
            standings
                .entry(game.rules)
                .or_insert_with(|| Standing::new(game.rules))
                .add(index, game);
        }
        let mut dailies = Dailies::default();
        games
            .iter()
            .filter_map(Summary::daily_try)
            .for_each(|daily_try| dailies.add(daily_try));
        Self {
            games,
            standings: standings.into_values().collect(),
            dailies,
        }
    }
}
