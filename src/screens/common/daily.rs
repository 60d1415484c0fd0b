//! What several screens do and say about the daily board.

use jiff::civil::Date;

use super::context::Context;
use super::effect::Effect;
use super::route::Route;
use super::screen::Nav;
use crate::engine::Status;
use crate::record::{Dailies, Millis, TryResult};
use crate::store::Query;
use crate::widgets::Tone;

impl Context {
    pub fn dailies(&self) -> &Dailies {
        &self.game.bests().dailies
    }

    /// Goes on with today's unfinished try, or else deals today's board.
    pub fn play_daily(&mut self) -> Nav {
        if !self.game.resume_daily() {
            // A stored try takes this board's place before the next key or frame.
            self.game.deal_daily();
            self.request(Effect::Ask(Query::Daily(self.now.today())));
        }
        Nav::Play
    }

    /// The live game's name, if it is on a daily board.
    pub fn daily_name(&self) -> Option<&'static str> {
        let (words, daily) = (self.words(), self.game.daily()?);
        Some(if daily.is_practice {
            words.daily_practice_name()
        } else {
            words.menu_daily()
        })
    }

    /// The message line before and after a game on a daily board, where it is not the usual one.
    pub fn daily_message(&self) -> Option<(Tone, String)> {
        let (words, play, daily) = (self.words(), self.game.play(), self.game.daily()?);
        let (seconds, practice) = (
            play.time().in_seconds(),
            words.daily_is_practice().to_owned(),
        );
        Some(match (play.game().status(), daily.is_practice) {
            (Status::Fresh, is_practice) => {
                let start = self.start_message();
                // A narrow window cuts the end off, and must still say that this is practice.
                let first_try = words.daily_first_try().into();
                (
                    Tone::Plain,
                    words.join(if is_practice {
                        [practice, start]
                    } else {
                        [start, first_try]
                    }),
                )
            }
            (Status::Won, true) => (
                Tone::Good,
                words.join([words.daily_practice_won(seconds), practice]),
            ),
            (Status::Won, false) if play.is_assisted() => {
                (Tone::Plain, words.daily_helped(seconds))
            }
            (Status::Won, false) => (
                Tone::Good,
                words.daily_won(seconds, self.dailies().streak(self.now.today())),
            ),
            (Status::Lost, true) => (Tone::Bad, words.join([words.lost().into(), practice])),
            (Status::Lost, false) | (Status::Playing, _) => return None,
        })
    }

    /// Shares the live game's result, if it has ended and is on a daily board.
    pub fn share_daily_game(&self) -> Option<Route> {
        let (daily, figures) = (self.game.daily()?, self.game.ending()?.figures);
        let result = TryResult::of(figures.outcome, self.game.play().is_assisted());
        Some(self.share_result(daily.date, result, figures.time, daily.is_practice))
    }

    /// Shares the result of today's first try, if it has ended.
    pub fn share_today(&self) -> Option<Route> {
        let end = self.dailies().first_try(self.now.today())?.end?;
        Some(self.share_result(self.now.today(), end.result, end.time, false))
    }

    fn share_result(
        &self,
        date: Date,
        result: TryResult,
        time: Millis,
        is_practice: bool,
    ) -> Route {
        let words = self.words();
        let result = words.try_result(result, time);
        let result = if is_practice {
            words.daily_shared_practice(result)
        } else {
            result
        };
        let streak = self.dailies().streak(date);
        Route::ShareResult {
            line: words.daily_shared(date, result, streak),
        }
    }
}
