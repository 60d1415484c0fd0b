//! The little that play needs to know of the history: best times, streaks and the latest game.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Dailies, GameId, Millis, Outcome, Recency, Rules, Summary};

/// The ranked wins in a row on one kind of board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub wins: usize,
    /// When the last ranked game ended.
    pub ended: Timestamp,
    /// The games that ended in that millisecond. With these, none is counted twice.
    pub last_games: Vec<GameId>,
}

impl Streak {
    /// A game that ended before the last one is taken to be counted already.
    fn add(&mut self, game: &Summary, now: Timestamp) {
        if self.last_games.is_empty() || self.is_before(game, now) {
            (self.ended, self.last_games) = (game.ended, Vec::new());
        } else if game.ended != self.ended || self.last_games.contains(&game.id) {
            return;
        }
        self.last_games.push(game.id.clone());
        self.wins = if game.is_ranked_win() {
            self.wins.saturating_add(1)
        } else {
            0
        };
    }

    fn is_before(&self, game: &Summary, now: Timestamp) -> bool {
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
        games.into_iter().for_each(|game| bests.add(game, now));
        bests
    }

    pub fn add(&mut self, game: &Summary, now: Timestamp) {
        let recency = |game: &Summary| Recency::of(game.ended, now);
        if game.is_ranked_win()
            && self
                .time(game.rules)
                .is_none_or(|best| game.figures.time < best)
        {
            self.fastest.insert(game.rules, game.clone());
        }
        self.has_won |= game.figures.outcome == Outcome::Won;
        if game.ranked {
            self.streaks.entry(game.rules).or_default().add(game, now);
        }
        if game.figures.outcome != Outcome::Abandoned
            && game.daily.is_none()
            && self
                .latest
                .as_ref()
                .is_none_or(|latest| recency(latest) <= recency(game))
        {
            self.latest = Some(game.clone());
        }
        if let Some(daily_try) = game.daily_try() {
            self.dailies.add(daily_try);
        }
    }

    /// Whether adding this new game gives what a reading of the whole history would give.
    pub fn can_add(&self, game: &Summary, now: Timestamp) -> bool {
        let streak = self.streaks.get(&game.rules).filter(|_| game.ranked);
        streak.is_none_or(|streak| streak.is_before(game, now))
            && game
                .daily_try()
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
