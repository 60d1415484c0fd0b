//! Which games are tries at a daily board, and the days and streaks that follow from them.

use std::collections::BTreeMap;
use std::iter::successors;

use jiff::Timestamp;
use jiff::civil::Date;
use strum::{Display, EnumString};

use super::time::utc_date;
use super::{Act, GameId, Millis, Origin, Outcome, Play, Record};
use crate::engine::{Spec, Status};
use crate::generate::{self, BoardKind};

/// A daily board may lie open for this many days before its first reveal, and still get its date.
const LONGEST_WAIT: usize = 100;
/// The same for a branch. It is short because most branches are of other boards.
const LONGEST_WAIT_OF_A_BRANCH: usize = 1;

/// What a game on a daily board can count for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Merit {
    Unaided,
    /// A hint, the odds or an undo was used.
    Helped,
    /// A retry, a branch, or a game of version 0.1.0 that was lost at its first reveal.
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
        let longest_wait = longest_wait(record)?;
        let minefield = &record.board.as_ref()?.minefield;

        let mut days_played = Vec::new();
        days_played.extend(begun.map(utc_date));
        days_played.push(utc_date(last_played));
        days_played.dedup();

        let dates = days_played
            .iter()
            .flat_map(|&day| possible_dates(day, longest_wait));
        Some(Self {
            date: generate::date_of_daily(minefield, dates)?,
            merit: Merit::of(play),
        })
    }

    /// Whether a game could be a try at a daily board. This needs no moves, and deals no board.
    pub fn may_be_try(record: &Record) -> bool {
        match record.origin {
            Origin::Daily => true,
            Origin::Retry => begins_like_a_daily(record),
            _ => false,
        }
    }
}

fn begins_like_a_daily(record: &Record) -> bool {
    let start = record.board.as_ref().and_then(|board| board.start);
    record.rules.kind == BoardKind::NoGuess
        && record.rules.spec == Spec::NORMAL
        && start == Some(Spec::NORMAL.size().centre())
}

/// How many days back the game's board is looked for. It is `None` if that is no daily board.
fn longest_wait(record: &Record) -> Option<usize> {
    if DailyGame::may_be_try(record) {
        Some(LONGEST_WAIT)
    } else if record.origin == Origin::Branch && record.rules.kind == BoardKind::NoGuess {
        Some(LONGEST_WAIT_OF_A_BRANCH)
    } else {
        None
    }
}

/// The dates whose board a game on the day `played` may have, with the likeliest first. The day
/// after comes last: it is the board's date if the clock was set back meanwhile.
fn possible_dates(played: Date, longest_wait: usize) -> impl Iterator<Item = Date> {
    days_back_from(played)
        .take(longest_wait + 1)
        .chain(played.tomorrow().ok())
}

impl Merit {
    fn of(play: &Play) -> Self {
        if play.record().origin != Origin::Daily || is_lost_at_first_reveal(play) {
            Self::NoTry
        } else if play.is_assisted() {
            Self::Helped
        } else {
            Self::Unaided
        }
    }
}

fn is_lost_at_first_reveal(play: &Play) -> bool {
    let entries = &play.record().entries;
    play.game().status() == Status::Lost
        && play.position().status() == Status::Fresh
        && entries.iter().all(|entry| entry.act != Act::Undo)
}

fn days_back_from(date: Date) -> impl Iterator<Item = Date> {
    successors(Some(date), |date| date.yesterday().ok())
}

/// The time until the next daily board, which comes at midnight UTC.
#[derive(Clone, Copy, Debug)]
pub struct TimeLeft {
    pub exact: Millis,
}

impl TimeLeft {
    const MINUTE: u64 = 60_000;
    const DAY: i64 = 86_400_000;

    pub fn at(now: Timestamp) -> Self {
        let into_day = now.as_millisecond().rem_euclid(Self::DAY);
        Self {
            exact: Millis((Self::DAY - into_day) as u64),
        }
    }

    /// They are rounded up, so that the count reaches nought only as the board comes.
    pub fn minutes(self) -> u64 {
        self.exact.0.div_ceil(Self::MINUTE)
    }

    pub fn until_next_minute(self) -> Millis {
        self.exact - Millis((self.minutes() - 1) * Self::MINUTE)
    }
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

    /// A date has several tries if version 0.2 or another computer played on it. They are ordered
    /// by their first reveals. An id gives that only to the second, and a renamed file not at all,
    /// so the end decides the rest.
    fn order(&self) -> (Timestamp, Timestamp) {
        let end = self.end.map_or(Timestamp::MAX, |end| end.at);
        let begun = self.id.begun().unwrap_or(end);
        (begun, end)
    }

    /// Whether this takes the place of `first` as the first try of its date. It does if it is
    /// earlier, or if it is the same game and `first` is unfinished.
    fn replaces(&self, first: &Self) -> bool {
        let continues_it = first.end.is_none() && first.id.original() == self.id.original();
        continues_it || self.order() < first.order()
    }
}

/// A try that has begun and not ended. It may be practice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfinishedTry {
    pub id: GameId,
    pub game: DailyGame,
}

impl UnfinishedTry {
    pub fn is_practice(&self) -> bool {
        self.game.merit == Merit::NoTry
    }

    /// The try, unless it began as practice.
    pub fn counted(&self) -> Option<DailyTry> {
        if self.is_practice() {
            return None;
        }
        Some(DailyTry {
            date: self.game.date,
            id: self.id.clone(),
            end: None,
        })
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
        let is_first = self
            .first_try(new.date)
            .is_none_or(|first| new.replaces(first));
        if is_first {
            self.first_tries.insert(new.date, new);
        }
    }

    pub fn add_unfinished(&mut self, begun: &UnfinishedTry) {
        if let Some(daily_try) = begun.counted() {
            self.add(daily_try);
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
        let Some(first) = self.first_try(date) else {
            return false;
        };
        id.is_none_or(|id| id.original() != first.id.original())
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
        if self.result_on(today).is_some() {
            return self.streak_up_to(today);
        }
        today
            .yesterday()
            .map_or(0, |yesterday| self.streak_up_to(yesterday))
    }

    pub fn best_streak(&self) -> usize {
        let mut best = 0;
        let mut streak = 0;
        let mut day_after_last_win = None;
        for date in self.won_dates() {
            if day_after_last_win != Some(date) {
                streak = 0;
            }
            streak += 1;
            best = best.max(streak);
            day_after_last_win = date.tomorrow().ok();
        }
        best
    }

    /// Keeps the latest `days` tries, and of the others only what the streak needs.
    pub fn shorten(&mut self, days: usize) {
        let Some(&last_dropped) = self.first_tries.keys().nth_back(days) else {
            return;
        };
        self.older = Some(OlderDays {
            last: last_dropped,
            streak: self.streak_up_to(last_dropped),
        });
        self.first_tries.retain(|&date, _| date > last_dropped);
    }

    pub fn result_on(&self, date: Date) -> Option<TryResult> {
        self.first_try(date)?.result()
    }

    fn won_dates(&self) -> impl Iterator<Item = Date> {
        self.first_tries()
            .filter(|first| first.result() == Some(TryResult::Won))
            .map(|first| first.date)
    }

    fn streak_up_to(&self, last: Date) -> usize {
        for (wins, date) in days_back_from(last).enumerate() {
            if self.result_on(date) != Some(TryResult::Won) {
                return wins + self.dropped_streak_up_to(date);
            }
        }
        self.won()
    }

    /// The wins in a row that shortening dropped, if `date` is the last day that it dropped.
    fn dropped_streak_up_to(&self, date: Date) -> usize {
        match self.older {
            Some(older) if older.last == date => older.streak,
            _ => 0,
        }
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

    /// Days in a row. Each has up to two tries, and `true` stands for a win.
    fn runs_of_days() -> impl Strategy<Value = Vec<Vec<bool>>> {
        let day = prop::collection::vec(prop::bool::weighted(0.8), 0..3);
        prop::collection::vec(day, 1..20)
    }

    fn tries_of(days: &[Vec<bool>]) -> Vec<DailyTry> {
        let mut tries = Vec::new();
        for (day, results) in days.iter().enumerate() {
            for (hour, &is_won) in results.iter().enumerate() {
                let at = time(day, hour);
                let result = if is_won {
                    TryResult::Won
                } else {
                    TryResult::Lost
                };
                tries.push(DailyTry {
                    date: utc_date(at),
                    id: GameId::new(at, Seed(0)),
                    end: Some(TryEnd {
                        at,
                        result,
                        time: Millis::SECOND,
                    }),
                });
            }
        }
        tries
    }

    /// The letter for a day's first try: won, lost, or not played.
    fn letter(results: &[bool]) -> char {
        match results.first() {
            Some(true) => 'W',
            Some(false) => 'L',
            None => '-',
        }
    }

    fn winning_runs(letters: &str) -> impl Iterator<Item = usize> {
        letters.split(['-', 'L']).map(str::len)
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn streaks_agree_with_a_plain_count_however_much_is_shortened(
            days in runs_of_days(),
            is_reversed: bool,
            kept in 1..6_usize,
        ) {
            let mut tries = tries_of(&days);
            if is_reversed {
                tries.reverse();
            }
            let mut dailies = Dailies::default();
            for daily_try in tries {
                dailies.add(daily_try);
            }

            let letters: String = days.iter().map(|results| letter(results)).collect();
            prop_assert_eq!(dailies.played(), letters.matches(['W', 'L']).count());
            prop_assert_eq!(dailies.won(), letters.matches('W').count());
            prop_assert_eq!(Some(dailies.best_streak()), winning_runs(&letters).max());

            // If today was not played, the streak is yesterday's.
            let counted = letters.strip_suffix('-').unwrap_or(&letters);
            let streak = winning_runs(counted).last().unwrap();
            let today = utc_date(time(days.len() - 1, 0));
            prop_assert_eq!(dailies.streak(today), streak);

            dailies.shorten(kept + 2);
            dailies.shorten(kept);
            prop_assert!(dailies.first_tries().count() <= kept);
            prop_assert_eq!(dailies.streak(today), streak);
        }
    }
}
