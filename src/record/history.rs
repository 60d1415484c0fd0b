//! Summaries of ended games, and the statistics made from them.

use std::collections::BTreeMap;
use std::fmt;

use jiff::Timestamp;
use jiff::tz::Offset;

use super::{Figures, Millis, Outcome, Play, Recency, Rules};
use crate::generate::Seed;

/// A game's name. It is safe as a file name, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(String);

/// What `GameId::new` makes: the date, the time and a random part.
const SHAPE: &str = "00000000-000000-000000";

fn is_plain(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || matches!(sign, '-' | '_')
}

impl GameId {
    pub fn new(begun: Timestamp, Seed(noise): Seed) -> Self {
        let digits: String = Offset::UTC
            .to_datetime(begun)
            .to_string()
            .chars()
            .filter(char::is_ascii_digit)
            .collect();
        Self(format!("{}-{}-{:06x}", &digits[..8], &digits[8..14], noise >> 40))
    }

    pub fn parse(written: &str) -> Option<Self> {
        (!written.is_empty() && written.chars().all(is_plain)).then(|| Self(written.into()))
    }

    /// The id of a file with this name, less its extension. A copy may have any signs in its name.
    pub fn of_file(name: &str) -> Option<Self> {
        Self::parse(name)
            .or_else(|| Some(Self(name.replace(|sign| !is_plain(sign), "-"))).filter(Self::is_copy))
    }

    /// Whether this is an id made by `new` with something added, such as the name of a computer.
    /// Sync tools name their conflict copies like that.
    pub fn is_copy(&self) -> bool {
        let fits = |(sign, shape): (u8, u8)| match shape {
            b'-' => matches!(sign, b'-' | b'_'),
            _ => sign.is_ascii_hexdigit(),
        };
        self.0.len() > SHAPE.len() && self.0.bytes().zip(SHAPE.bytes().chain(*b"-")).all(fits)
    }

    /// The game that this is a copy of, or else itself.
    pub fn original(&self) -> Self {
        Self(if self.is_copy() { &self.0[..SHAPE.len()] } else { &self.0 }.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub ended: Timestamp,
    pub rules: Rules,
    pub ranked: bool,
    pub figures: Figures,
}

impl Summary {
    pub fn of(id: GameId, play: &Play, ended: Timestamp) -> Self {
        Self {
            id,
            ended,
            rules: play.record().rules,
            ranked: play.is_ranked(),
            figures: Figures::of(play),
        }
    }

    fn is_ranked_win(&self) -> bool {
        self.ranked && self.figures.outcome == Outcome::Won
    }
}

/// The fastest ranked win on each kind of board, and the latest game. Start-up needs no others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    fastest: BTreeMap<Rules, Summary>,
    /// The last game won or lost. An abandoned one never counts, since a newer game replaced it.
    pub latest: Option<Summary>,
}

impl Bests {
    /// A game that claims to have ended after `now` is taken to be older than the others.
    pub fn as_of<'a>(games: impl IntoIterator<Item = &'a Summary>, now: Timestamp) -> Self {
        let mut bests = Self::default();
        games.into_iter().for_each(|game| bests.add_as_of(game, now));
        bests
    }

    /// Adds a game, and trusts the time of its end.
    pub fn add(&mut self, game: &Summary) {
        self.add_as_of(game, Timestamp::MAX);
    }

    fn add_as_of(&mut self, game: &Summary, now: Timestamp) {
        let recency = |game: &Summary| Recency::of(game.ended, now);
        if game.is_ranked_win() && self.time(game.rules).is_none_or(|best| game.figures.time < best)
        {
            self.fastest.insert(game.rules, game.clone());
        }
        if game.figures.outcome != Outcome::Abandoned
            && self.latest.as_ref().is_none_or(|latest| recency(latest) <= recency(game))
        {
            self.latest = Some(game.clone());
        }
    }

    pub fn time(&self, rules: Rules) -> Option<Millis> {
        self.fastest.get(&rules).map(|game| game.figures.time)
    }

    pub fn games(&self) -> impl Iterator<Item = &Summary> {
        self.fastest.values().chain(&self.latest)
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
    /// Up to three, fastest first.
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
            self.best_times.truncate(3);
            self.best_speed =
                self.best_speed.into_iter().chain(game.figures.speed()).reduce(f64::max);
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
            (Recency::of(game.ended, now), game.figures.outcome != Outcome::Abandoned)
        };
        games.sort_unstable_by(|one, other| {
            order(one).cmp(&order(other)).then_with(|| one.id.cmp(&other.id))
        });
        let mut standings = BTreeMap::new();
        for (index, game) in games.iter().enumerate() {
            standings
                .entry(game.rules)
                .or_insert_with(|| Standing::new(game.rules))
                .add(index, game);
        }
        Self { games, standings: standings.into_values().collect() }
    }
}
