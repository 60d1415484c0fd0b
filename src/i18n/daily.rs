//! Puts the daily board's state, results and calendar into words.

use jiff::Timestamp;
use jiff::civil::Date;

use super::words::Words;
use crate::record::{Dailies, DailyCard, Summary, Tenth, TimeLeft, TryResult, utc_date};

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

    /// Says what choosing today's board does, and how long the UTC day lasts if that matters.
    pub fn daily_about(&self, dailies: &Dailies, now: Timestamp) -> String {
        let today = utc_date(now);
        let time_left = self.time_left(TimeLeft::at(now));
        let about = match dailies.first_try(today) {
            None => self.daily_about_new(today),
            Some(first) if first.end.is_none() => self.daily_about_in_progress(today),
            Some(_) => return self.daily_about_ended(time_left),
        };
        if dailies.streak(today) > 0 {
            self.daily_about_streak(about, time_left)
        } else {
            about
        }
    }

    /// Such as "7 h 20 min".
    pub fn time_left(&self, time_left: TimeLeft) -> String {
        let hours = time_left.minutes() / 60;
        let minutes = time_left.minutes() % 60;
        if hours == 0 {
            self.daily_minutes(minutes)
        } else if minutes == 0 {
            self.daily_hours(hours)
        } else {
            self.daily_hours_and_minutes(hours, minutes)
        }
    }

    /// The card as plain text, with this character for each square.
    pub fn card_text(&self, card: &DailyCard, square: fn(Tenth) -> char) -> String {
        let mut lines = vec![self.card_title(card.date), self.card_result(card)];
        if let Some(tenths) = card.tenths {
            lines.push(tenths.each.into_iter().map(square).collect());
        }
        lines.extend(self.card_footer(card));
        lines.join("\n")
    }

    pub fn card_result(&self, card: &DailyCard) -> String {
        let seconds = card.time.in_seconds();
        match (card.result, card.tenths) {
            (TryResult::Won, _) => self.card_won(seconds),
            (TryResult::Helped, _) => self.card_helped(seconds),
            (TryResult::Lost, Some(tenths)) => self.card_lost_at(seconds, tenths.percent_cleared),
            (TryResult::Lost, None) => self.card_lost(seconds),
        }
    }

    /// The streak, and whether the game was practice. A lost day has neither.
    pub fn card_footer(&self, card: &DailyCard) -> Option<String> {
        match (card.is_practice, card.streak) {
            (false, 0) => None,
            (false, streak) => Some(self.card_streak(streak)),
            (true, 0) => Some(self.card_practice().into()),
            (true, streak) => Some(self.card_practice_and_streak(streak)),
        }
    }

    pub fn tenth_name(&self, tenth: Tenth) -> &'static str {
        match tenth {
            Tenth::Quick => self.tenth_quick(),
            Tenth::Slow => self.tenth_slow(),
            Tenth::Stuck => self.tenth_stuck(),
            Tenth::Helped => self.tenth_helped(),
            Tenth::Fatal => self.tenth_fatal(),
            Tenth::Unreached => self.tenth_unreached(),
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
