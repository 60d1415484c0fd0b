//! The part of the history that is needed during play: best times, streaks and the latest game.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::{Dailies, GameId, Millis, Outcome, Recency, Rules, Summary};

/// The ranked wins in a row on one kind of board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub wins: usize,
    /// When the last ranked game ended.
    pub ended: Timestamp,
    /// The games that ended in that millisecond. With these, none is counted twice.
    pub last_games: BTreeSet<GameId>,
}

impl Streak {
    /// A game that ended before the last one is taken to be counted already.
    fn add(&mut self, game: &Summary, now: Timestamp) {
        if self.last_games.is_empty() || self.ended_before(game, now) {
            self.ended = game.ended;
            self.last_games.clear();
        } else if game.ended != self.ended || self.last_games.contains(&game.id) {
            return;
        }

        self.last_games.insert(game.id.clone());
        self.wins = if game.is_ranked_win() {
            self.wins.saturating_add(1)
        } else {
            0
        };
    }

    fn ended_before(&self, game: &Summary, now: Timestamp) -> bool {
        Recency::of(self.ended, now) < Recency::of(game.ended, now)
    }
}

/// Games must be added in the order in which they ended. Adding one again changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    /// The fastest ranked win on each kind of board.
    pub fastest: BTreeMap<Rules, Summary>,
    pub streaks: BTreeMap<Rules, Streak>,
    /// The last game won or lost, which sets the default level. An abandoned game never counts,
    /// since a newer one replaced it, and nor does one on a daily board.
    pub latest: Option<Summary>,
    pub dailies: Dailies,
    /// Whether any game was won, ranked or not. Until then the player is coached.
    pub has_won: bool,
}

impl Bests {
    /// A game that claims to have ended after `now` is taken to be older than the others.
    pub fn as_of<'a>(games: impl IntoIterator<Item = &'a Summary>, now: Timestamp) -> Self {
        let mut bests = Self::default();
        for game in games {
            bests.add(game, now);
        }
        bests
    }

    pub fn add(&mut self, game: &Summary, now: Timestamp) {
        if self.is_new_fastest(game) {
            self.fastest.insert(game.rules, game.clone());
        }
        if game.figures.outcome == Outcome::Won {
            self.has_won = true;
        }
        if game.ranked {
            self.streaks.entry(game.rules).or_default().add(game, now);
        }
        if self.is_new_latest(game, now) {
            self.latest = Some(game.clone());
        }
        if let Some(daily_try) = game.daily_try() {
            self.dailies.add(daily_try);
        }
    }

    fn is_new_fastest(&self, game: &Summary) -> bool {
        if !game.is_ranked_win() {
            return false;
        }
        self.time(game.rules)
            .is_none_or(|best| game.figures.time < best)
    }

    fn is_new_latest(&self, game: &Summary, now: Timestamp) -> bool {
        if game.figures.outcome == Outcome::Abandoned || game.daily.is_some() {
            return false;
        }
        match &self.latest {
            Some(latest) => Recency::of(latest.ended, now) <= Recency::of(game.ended, now),
            None => true,
        }
    }

    /// Whether adding this new game gives what a reading of the whole history would give.
    pub fn can_add(&self, game: &Summary, now: Timestamp) -> bool {
        if game.ranked
            && let Some(streak) = self.streaks.get(&game.rules)
            && !streak.ended_before(game, now)
        {
            return false;
        }
        game.daily_try()
            .is_none_or(|daily_try| self.dailies.covers(daily_try.date))
    }

    pub fn time(&self, rules: Rules) -> Option<Millis> {
        self.fastest.get(&rules).map(|game| game.figures.time)
    }

    /// The ranked wins in a row on this kind of board.
    pub fn streak(&self, rules: Rules) -> usize {
        self.streaks.get(&rules).map_or(0, |streak| streak.wins)
    }
}
