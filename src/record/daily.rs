//! Which games are tries at a daily board, and the days and streaks that follow from them.

use std::collections::BTreeMap;
use std::iter::successors;

use jiff::Timestamp;
use jiff::civil::Date;
use strum::{Display, EnumString};

use super::time::utc_date;
use super::{Act, GameId, Millis, Origin, Outcome, Play};
use crate::engine::Status;
use crate::generate::{self, BoardKind};

/// A daily board may lie open for this many days before its first reveal, and still get its date.
const LONGEST_WAIT: usize = 100;
/// The same for a branch or a retry. It is short because most of those are of other boards.
const LONGEST_WAIT_OF_A_BRANCH: usize = 1;

/// What a game on a daily board can count for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Merit {
    Unaided,
    /// A hint, the odds or an undo was used.
    Helped,
    /// A branch, or one of the first release's retries or losses at the first reveal.
    NoTry,
}

/// The part of a game's summary that only a game on a daily board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyGame {
    pub date: Date,
    pub merit: Merit,
}

impl DailyGame {
    /// A game file holds no date. So the mines are compared with the boards of the days before the
    /// game was begun, and of those before `last_played`, in case its file was renamed.
    pub fn of(play: &Play, begun: Option<Timestamp>, last_played: Timestamp) -> Option<Self> {
        let record = play.record();
        let longest_wait = match (record.origin, record.rules.kind) {
            (Origin::Daily, _) => LONGEST_WAIT,
            (Origin::Branch | Origin::Retry, BoardKind::NoGuess) => LONGEST_WAIT_OF_A_BRANCH,
            _ => return None,
        };
        let mut ends = Vec::from_iter(begun.into_iter().chain([last_played]).map(utc_date));
        ends.dedup();
        let days_up_to = |end: &Date| {
            // The day after comes last. It is the board's if the clock was set back meanwhile.
            days_back_from(*end)
                .take(longest_wait + 1)
                .chain(end.tomorrow().ok())
        };
        let dates = ends.iter().flat_map(days_up_to);
        let date = generate::date_of_daily(&record.board.as_ref()?.minefield, dates)?;
        Some(Self {
            date,
            merit: Merit::of(play),
        })
    }
}

impl Merit {
    fn of(play: &Play) -> Self {
        let is_lost_at_once = play.game().status() == Status::Lost
            && play.position().status() == Status::Fresh
            && play
                .record()
                .entries
                .iter()
                .all(|entry| entry.act != Act::Undo);
        if play.record().origin != Origin::Daily || is_lost_at_once {
            Self::NoTry
        } else if play.is_assisted() {
            Self::Helped
        } else {
            Self::Unaided
        }
    }
}

fn days_back_from(date: Date) -> impl Iterator<Item = Date> {
    successors(Some(date), |date| date.yesterday().ok())
}

/// How a try ended. One that was given up is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TryResult {
    Won,
    /// The board was cleared, but that is no win.
    Helped,
    Lost,
}

impl TryResult {
    pub fn of(outcome: Outcome, is_helped: bool) -> Self {
        match outcome {
            Outcome::Won if is_helped => Self::Helped,
            Outcome::Won => Self::Won,
            Outcome::Lost | Outcome::Abandoned => Self::Lost,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TryEnd {
    pub at: Timestamp,
    pub result: TryResult,
    pub time: Millis,
}

/// One try at the board of one date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyTry {
    pub date: Date,
    pub id: GameId,
    /// `None` while the try is unfinished.
    pub end: Option<TryEnd>,
}

impl DailyTry {
    pub fn result(&self) -> Option<TryResult> {
        self.end.map(|end| end.result)
    }

    /// Tries are ordered by their first reveals. An id gives that only to the second, and a
    /// renamed file not at all, so the end decides the rest.
    fn order(&self) -> (Timestamp, Timestamp) {
        let end = self.end.map_or(Timestamp::MAX, |end| end.at);
        (self.id.begun().unwrap_or(end), end)
    }
}

/// What a shortened [`Dailies`] keeps of its older days: the streak as it stood on the last of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OlderDays {
    pub last: Date,
    pub streak: usize,
}

/// The first try of each date. Adding a try again changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    first_tries: BTreeMap<Date, DailyTry>,
    pub older: Option<OlderDays>,
}

impl Dailies {
    pub fn add(&mut self, new: DailyTry) {
        if !self.covers(new.date) {
            return;
        }
        let is_first = self.first_try(new.date).is_none_or(|first| {
            let is_its_end = first.end.is_none() && first.id.original() == new.id.original();
            is_its_end || new.order() < first.order()
        });
        if is_first {
            self.first_tries.insert(new.date, new);
        }
    }

    /// Whether the tries of this date are known. They are not if shortening dropped it.
    pub fn covers(&self, date: Date) -> bool {
        self.older.is_none_or(|older| older.last < date)
    }

    pub fn first_try(&self, date: Date) -> Option<&DailyTry> {
        self.first_tries.get(&date)
    }

    pub fn first_tries(&self) -> impl Iterator<Item = &DailyTry> {
        self.first_tries.values()
    }

    /// Whether another try at this date came before the game. A game not yet begun has no id.
    pub fn is_practice(&self, date: Date, id: Option<&GameId>) -> bool {
        let id = id.map(GameId::original);
        self.first_try(date)
            .is_some_and(|first| Some(first.id.original()) != id)
    }

    /// The number of first tries that have ended.
    pub fn played(&self) -> usize {
        self.first_tries().filter_map(DailyTry::result).count()
    }

    pub fn won(&self) -> usize {
        self.won_dates().count()
    }

    /// The days in a row that were won. Today does not end the streak until its try has ended.
    pub fn streak(&self, today: Date) -> usize {
        match self.first_try(today).and_then(DailyTry::result) {
            Some(_) => self.streak_up_to(today),
            None => today
                .yesterday()
                .map_or(0, |yesterday| self.streak_up_to(yesterday)),
        }
    }

    pub fn best_streak(&self) -> usize {
        let won = Vec::from_iter(self.won_dates());
        let streaks = won.chunk_by(|one, next| one.tomorrow().is_ok_and(|day| day == *next));
        streaks.map(<[_]>::len).max().unwrap_or(0)
    }

    /// Keeps the latest `days` tries, and of the others only what the streak needs.
    pub fn shorten(&mut self, days: usize) {
        if let Some(&last) = self.first_tries.keys().nth_back(days) {
            self.older = Some(OlderDays {
                last,
                streak: self.streak_up_to(last),
            });
            self.first_tries.retain(|&date, _| date > last);
        }
    }

    fn won_dates(&self) -> impl Iterator<Item = Date> {
        let won = self
            .first_tries()
            .filter(|first| first.result() == Some(TryResult::Won));
        won.map(|first| first.date)
    }

    fn streak_up_to(&self, last: Date) -> usize {
        let is_won = |date| self.first_try(date).and_then(DailyTry::result) == Some(TryResult::Won);
        let Some((wins, gap)) = days_back_from(last).enumerate().find(|day| !is_won(day.1)) else {
            return self.won();
        };
        wins + self
            .older
            .filter(|older| older.last == gap)
            .map_or(0, |older| older.streak)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::generate::Seed;
    use crate::tests::generators::seeded;

    fn time(day: usize, hour: usize) -> Timestamp {
        Timestamp::from_second((day * 24 + hour) as i64 * 3600).unwrap()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        /// Each day has up to two tries, which are added in either order.
        #[test]
        fn streaks_agree_with_a_plain_count_however_much_is_shortened(
            days in prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.8), 0..3), 1..20),
            is_reversed: bool,
            kept in 1..6_usize,
        ) {
            let mut tries = Vec::new();
            for (day, results) in days.iter().enumerate() {
                for (hour, &is_won) in results.iter().enumerate() {
                    let (at, date) = (time(day, hour), utc_date(time(day, 0)));
                    let result = if is_won { TryResult::Won } else { TryResult::Lost };
                    let end = Some(TryEnd { at, result, time: Millis::SECOND });
                    tries.push(DailyTry { date, id: GameId::new(at, Seed(0)), end });
                }
            }
            if is_reversed {
                tries.reverse();
            }
            let mut dailies = Dailies::default();
            tries.into_iter().for_each(|one| dailies.add(one));

            let letter = |day: &Vec<bool>| day.first().map_or('-', |&won| if won { 'W' } else { 'L' });
            let text: String = days.iter().map(letter).collect();
            let runs = |text: &str| Vec::from_iter(text.split(['-', 'L']).map(str::len));
            let streak = runs(text.strip_suffix('-').unwrap_or(&text)).pop().unwrap();
            let today = utc_date(time(days.len() - 1, 0));
            prop_assert_eq!(dailies.played(), text.matches(['W', 'L']).count());
            prop_assert_eq!(dailies.won(), text.matches('W').count());
            prop_assert_eq!(Some(dailies.best_streak()), runs(&text).into_iter().max());
            prop_assert_eq!(dailies.streak(today), streak);
            dailies.shorten(kept + 2);
            dailies.shorten(kept);
            prop_assert!(dailies.first_tries().count() <= kept);
            prop_assert_eq!(dailies.streak(today), streak);
        }
    }
}
