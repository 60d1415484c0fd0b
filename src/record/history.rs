//! All the ended games, and the statistics made from them.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;

use super::daily::Dailies;
use super::{Outcome, Play, Recency, Record, Standing, Summary, utc_date};
use crate::engine::Status;

/// The games that ended on one day, on any board, ranked or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayCount {
    pub games: usize,
    pub won: usize,
    pub false_starts: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlagUse {
    WithFlags,
    NoFlags,
}

impl FlagUse {
    /// Replays the game, to see whether a flag ever stood while its clock ran.
    fn of(record: &Record) -> Self {
        let mines = i32::from(record.rules.spec.mines());
        let mut play = Play::start_of(record);
        for entry in &record.entries {
            // A record also holds clicks that changed nothing.
            let _ = play.apply(entry);
            if play.game().status() == Status::Playing && play.game().counter() != mines {
                return Self::WithFlags;
            }
        }
        Self::NoFlags
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// In the order in which they ended.
    pub games: Vec<Summary>,
    pub standings: Vec<Standing>,
    pub dailies: Dailies,
    /// The indexes of the best games whose right clicks were found to set no flag.
    flagless_bests: BTreeSet<usize>,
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

    /// The indexes of a standing's games that were no false start, with the newest first.
    pub fn played_out(&self, standing: &Standing) -> impl Iterator<Item = usize> + Clone {
        let newest_first = standing.games.iter().rev().copied();
        newest_first.filter(|&place| !self.games[place].figures.is_false_start())
    }

    /// The index of the standing that was played last. A daily game counts only if all are daily.
    pub fn last_played(&self) -> Option<usize> {
        let not_daily = self.games.iter().rfind(|game| game.daily.is_none());
        let rules = not_daily.or(self.games.last())?.rules;
        let mut standings = self.standings.iter();
        standings.position(|standing| standing.rules == rules)
    }

    pub fn day(&self, date: Date) -> DayCount {
        let mut count = DayCount::default();
        for game in &self.games {
            if utc_date(game.ended) == date {
                count.games += 1;
                count.won += usize::from(game.figures.outcome == Outcome::Won);
                count.false_starts += usize::from(game.figures.is_false_start());
            }
        }
        count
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
            flagless_bests: BTreeSet::new(),
        }
    }

    /// A right click is taken for a flag, unless `check_flags` has found otherwise.
    pub fn flag_use(&self, place: usize) -> FlagUse {
        let has_right_clicks = self.games[place].figures.clicks.right > 0;
        if has_right_clicks && !self.flagless_bests.contains(&place) {
            FlagUse::WithFlags
        } else {
            FlagUse::NoFlags
        }
    }

    /// The indexes of the best games that seem to have flags. A summary cannot tell a flag from a
    /// stray right click, and a best time without flags is worth reading its game for.
    pub fn bests_with_flags(&self) -> Vec<usize> {
        let bests = self
            .standings
            .iter()
            .flat_map(|standing| &standing.best_times);
        let mut places: Vec<usize> = bests.map(|best| best.place).collect();
        places.retain(|&place| self.flag_use(place) == FlagUse::WithFlags);
        places
    }

    pub fn check_flags(&mut self, place: usize, record: &Record) {
        if FlagUse::of(record) == FlagUse::NoFlags {
            self.flagless_bests.insert(place);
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
