//! Puts the daily board's state, results and calendar into words.

use jiff::civil::Date;

use super::words::Words;
use crate::record::{Dailies, Millis, Summary, TryResult};

impl Words {
    /// Today's state and the streak, short enough for a menu row.
    pub fn daily_state(&self, dailies: &Dailies, today: Date) -> String {
        let state = self.day_state(dailies, today);
        match dailies.streak(today) {
            0 => state,
            streak => self.daily_state_and_streak(state, streak),
        }
    }

    pub fn day_state(&self, dailies: &Dailies, date: Date) -> String {
        let Some(first) = dailies.first_try(date) else {
            return self.daily_new().into();
        };
        let Some(end) = first.end else {
            return self.daily_in_progress().into();
        };
        match end.result {
            TryResult::Won => self.daily_state_won(end.time.in_seconds()),
            TryResult::Helped => self.daily_state_helped().into(),
            TryResult::Lost => self.daily_state_lost().into(),
        }
    }

    /// Says what choosing today's board does, and that the day is counted in UTC.
    pub fn daily_about(&self, dailies: &Dailies, today: Date) -> String {
        match dailies.first_try(today) {
            None => self.daily_about_new(today),
            Some(first) if first.end.is_none() => self.daily_about_in_progress(today),
            Some(_) => self.daily_about_ended(today),
        }
    }

    /// A result as it is told to a friend.
    pub fn try_result(&self, result: TryResult, time: Millis) -> String {
        match result {
            TryResult::Won => self.daily_shared_won(time.in_seconds()),
            TryResult::Helped => self.daily_shared_helped(time.in_seconds()),
            TryResult::Lost => self.daily_shared_lost(time.in_seconds()),
        }
    }

    /// The labelled figures of the daily board.
    pub fn daily_figures(&self, dailies: &Dailies, today: Date) -> [(&str, usize); 4] {
        [
            (self.daily_played(), dailies.played()),
            (self.wins(), dailies.won()),
            (self.streak(), dailies.streak(today)),
            (self.best_streak(), dailies.best_streak()),
        ]
    }

    /// Marks a game of the history as daily or unranked. It is empty for any other game.
    pub fn game_tag(&self, game: &Summary) -> &'static str {
        if game.daily.is_some() {
            self.daily_name()
        } else if game.ranked {
            ""
        } else {
            self.unranked()
        }
    }

    pub fn month_of(&self, date: Date) -> String {
        let name = self.month_names().split(' ').nth(date.month() as usize - 1);
        self.month_and_year(name.unwrap_or_default(), date.year())
    }
}
